"""What reaches the provider when nothing is in doubt for long."""

import pytest

from policies.balance import Elsewhere
from tests.support.shop import CUSTOMER, line, units
from tests.workflow.payouts.faults.steps import approved, card, goodwill, left, paid_by_card, pay_by_hand, statuses
from workflow.refusal import Refusal
from workflow.store import orders


@pytest.mark.parametrize("fault", ["lose the reply", "pay and answer 500"])
async def test_a_lost_reply_does_not_pay_twice(shop, bank, fault):
    bank.on_pay = [fault]
    case = await approved(shop, paid_by_card("100.00"), **goodwill("30.00"))
    assert (statuses(shop, case), shop.told(case)) == (["unknown"], ["approved"])

    await shop.wait(seconds=2)

    assert (bank.paid(), len(bank.calls), await left(shop)) == (["30.00"], 1, 7000)
    assert shop.told(case) == ["approved", "refunded"]


async def test_a_key_that_the_provider_has_forgotten_is_found_by_look_up(shop, bank):
    bank.honours_keys, bank.on_pay = True, ["lose the reply"]
    case = await approved(shop, paid_by_card("100.00"), **goodwill("30.00"))
    bank.known_keys.clear()

    await shop.wait(days=2)

    assert (shop.case(case).status, bank.paid(), len(bank.calls)) == ("refunded", ["30.00"], 1)


async def test_what_is_available_is_what_was_captured_less_what_is_paid_or_pending(shop, bank):
    part_captured = paid_by_card("100.00", payments=[card("70.00")])
    bank.on_pay = [None, "pending"]
    for amount in ("20.00", "30.00"):
        await approved(shop, part_captured, **goodwill(amount))

    with pytest.raises(Refusal, match=r"at most \$20\.00"):
        await shop.open(**goodwill("25.00"))

    assert [(r["amount"], r["status"]) for r in bank.refunds] == [("20.00", "succeeded"), ("30.00", "pending")]


async def test_two_returns_of_the_same_amount_are_two_refunds_though_one_is_retried(shop, bank):
    bank.on_pay = ["lose the reply"]
    both = [await approved(shop, paid_by_card("36.00", line("Mug", "9.00", 4)), items=units()) for _ in range(2)]
    await shop.wait(minutes=1)
    assert (bank.paid(), [shop.case(case).status for case in both]) == (["9.00", "9.00"], ["refunded"] * 2)


@pytest.mark.parametrize(("price", "amount", "currency"), [("90.00", "12.50", "USD"), ("900", "300", "JPY")])
async def test_the_provider_receives_exactly_the_approved_amount(shop, bank, price, amount, currency):
    case = await approved(shop, paid_by_card(price, currency=currency), **goodwill(amount))
    to = {"key": shop.payouts(case)[0].key, "order_id": "A123", "payment_reference": "pi_1", "method": "card"}
    assert bank.calls == [to | {"amount": amount, "currency": currency}]


async def test_no_payment_gets_more_than_is_left_on_it(shop, bank):
    bank.book("A123", "5.00", payment_reference="pi_2")
    two_cards = paid_by_card("50.00", payments=[card("30.00"), card("20.00", "pi_2")])
    case = await approved(shop, two_cards, **goodwill("40.00"))
    assert (case.status, bank.calls) == ("needs_review", [])

    await shop.act(case, "approve")

    assert [(c["payment_reference"], c["amount"]) for c in bank.calls] == [("pi_1", "26.67"), ("pi_2", "13.33")]
    assert await left(shop) == 500


async def test_shipping_goes_back_once(shop, bank):
    order = paid_by_card("46.00", line("Cap", "15.00"), line("Scarf", "25.00"), shipping="6.00")
    for line_id in "12":
        await approved(shop, order, items=units(line_id=line_id))
    assert bank.paid() == ["21.00", "25.00"]


async def test_goodwill_caps_a_later_return(shop, bank):
    await approved(shop, paid_by_card("35.00"), **goodwill("10.00"))
    await approved(shop, paid_by_card("35.00"))
    assert bank.paid() == ["10.00", "25.00"]


async def test_an_edit_to_nothing_or_too_much_is_refused(shop, bank):
    case = await shop.case_for(paid_by_card())
    for amount in ("0", "-1.00", "40.01"):
        with pytest.raises((Refusal, ValueError)):
            await shop.act(case, "edit", note="Try", amount=amount)
    await shop.act(case, "approve")
    assert bank.paid() == ["40.00"]


@pytest.mark.parametrize("change", ["refunded outside", "disputed"])
async def test_a_refund_or_dispute_at_the_provider_sends_the_case_back_to_staff(shop, bank, change):
    case = await shop.case_for(paid_by_card(), CUSTOMER)
    bank.disputed.add("A123") if change == "disputed" else bank.book("A123", "15.00")

    case = await shop.act(case, "approve")

    assert (case.status, bank.calls, shop.told(case)) == ("needs_review", [], ["approved", "back_in_review"])
    assert change in case.warning


@pytest.mark.parametrize(
    "payment",
    [*(card("10.00", "x_1", method) for method in ("gift_card", "cash", "store_credit")), card("10.00", None)],
)
async def test_a_share_that_the_provider_cannot_refund_goes_to_staff(shop, bank, payment):
    case = await approved(shop, paid_by_card(payments=[card("30.00"), payment]))
    assert (case.status, bank.paid(), shop.told(case)) == ("needs_payment", ["30.00"], ["approved"])

    case = await pay_by_hand(shop, case)

    assert (case.status, bank.paid(), shop.told(case)) == ("refunded", ["30.00"], ["approved", "refunded"])


async def test_of_two_payments_only_the_one_that_failed_is_tried_again(shop, bank):
    bank.on_pay = [None, 402]
    case = await approved(shop, paid_by_card(payments=[card("30.00"), card("10.00", "pi_2")]))
    assert (statuses(shop, case), shop.told(case)) == (["succeeded", "failed"], ["approved"])
    with pytest.raises(Refusal, match="already have been paid"):
        await shop.act(case, "reject", note="No")

    case = await shop.act(case, "retry_payout")

    assert (case.status, bank.paid()) == ("refunded", ["30.00", "10.00"])
    assert len({call["key"] for call in bank.calls}) == 3
    assert shop.read(orders.get, "A123").elsewhere == Elsewhere()
