import asyncio

import pytest

from tests.support.shop import AGENT, CUSTOMER, OTHER_AGENT, line, order, units
from workflow.refusal import Refusal


async def test_money_moves_only_after_an_approval(shop):
    case = await shop.case_for(order(shipping="5.00"), CUSTOMER)
    assert (case.status, shop.paid()) == ("needs_review", [])
    assert shop.told(case, "step") == ["order_found", "policy_found", "amount_worked_out", "with_staff"]

    case = await shop.act(case, "approve")

    assert (case.status, shop.paid()) == ("refunded", ["45.00"])
    assert shop.told(case) == ["approved", "refunded"]
    assert shop.history(case).count("closed") == 1
    assert case.next_run_at is None
    assert (await shop.checkpoint(case)).next == ()


@pytest.mark.parametrize("actions", [("approve", "reject"), ("reject", "approve"), ("approve", "approve")])
async def test_two_decisions_on_one_revision_have_one_winner(shop, actions):
    case = await shop.case_for(order())

    people = AGENT, OTHER_AGENT
    acts = (shop.act(case, action, by, note="mine") for action, by in zip(actions, people, strict=True))
    told = await asyncio.gather(*acts, return_exceptions=True)

    first = int(isinstance(told[0], Refusal))
    won, lost, action = told[first], told[1 - first], actions[first]
    assert (won.status, shop.paid()) == {"approve": ("refunded", ["40.00"]), "reject": ("rejected", [])}[action]
    assert lost.code == "stale_revision"
    assert f"{people[first].name} chose '{action}' first" in lost.message


async def test_two_refunds_approved_together_never_exceed_what_was_paid(shop):
    await shop.imports(order(line(unit_price="80.00")))
    both = [await shop.open(adjustment={"kind": "goodwill", "amount": "50.00"}) for _ in range(2)]

    told = await asyncio.gather(*(shop.act(case, "approve") for case in both), return_exceptions=True)
    (lost,) = (each for each in told if isinstance(each, Refusal))

    assert (lost.code, shop.paid()) == ("conflict", ["50.00"])
    second = shop.case(both[1])
    assert (second.status, second.quote.amount_minor) == ("needs_review", 3000)


async def test_an_approval_does_not_carry_over_to_a_changed_order(shop):
    case = await shop.case_for(order())
    await shop.imports(order(line(unit_price="90.00")))

    with pytest.raises(Refusal, match="order changed"):
        await shop.act(case, "approve")

    case = shop.case(case)
    assert (case.status, case.quote.amount_minor, shop.paid()) == ("needs_review", 9000, [])


async def test_an_ineligible_request_goes_to_staff_and_cannot_be_approved_as_it_is(shop):
    case = await shop.case_for(order(line(tags=["final-sale"])), reason="changed_mind")
    assert (case.status, case.quote.verdict) == ("needs_review", "ineligible")

    with pytest.raises(Refusal, match="no amount to approve"):
        await shop.act(case, "approve")

    assert shop.paid() == []


async def test_separate_returns_give_back_every_cent_and_the_shipping_once(shop):
    await shop.imports(order(line("Sock", "7.00", 3), discount="1.00", shipping="6.00"))
    for _ in range(3):
        await shop.act(await shop.open(items=units()), "approve")
    assert shop.paid() == ["12.66", "6.67", "6.67"]


async def test_goodwill_takes_no_unit_and_caps_a_later_return(shop):
    await shop.imports(order(line("Hoodie", "35.00")))
    await shop.act(await shop.open(adjustment={"kind": "goodwill", "amount": "10.00"}), "approve")
    await shop.act(await shop.open(), "approve")
    assert shop.paid() == ["10.00", "25.00"]


async def test_shipping_given_back_as_an_adjustment_is_not_given_again(shop):
    await shop.imports(order(shipping="5.00"))
    await shop.act(await shop.open(adjustment={"kind": "shipping", "amount": "5.00"}), "approve")
    await shop.act(await shop.open(), "approve")
    assert shop.paid() == ["5.00", "40.00"]


async def test_each_payment_gets_a_payout_of_its_own(shop):
    payments = [
        {"method": "card", "amount": "30.00", "reference": "pi_1"},
        {"method": "gift_card", "amount": "10.00", "reference": "gift_1"},
    ]
    await shop.act(await shop.case_for(order(payments=payments)), "approve")
    assert [(r.payment_reference, r.amount_minor) for r in shop.bank.refunds("A123")] == [
        ("pi_1", 3000),
        ("gift_1", 1000),
    ]


async def test_yen_reach_the_bank_as_whole_yen(shop):
    await shop.act(await shop.case_for(order(line(unit_price="300"), currency="JPY")), "approve")
    assert [(r.amount_minor, r.currency) for r in shop.bank.refunds("A123")] == [(300, "JPY")]
