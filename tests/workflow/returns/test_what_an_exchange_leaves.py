"""An exchange beside what else happens on its order: debts, other refunds, the law, late parcels and sell-outs."""

from dataclasses import replace

import pytest

from tests.support.shop import CUSTOMER, line, order, units
from tests.workflow.returns.tees import POLICY, approved, publish, swap, tees
from workflow.case import cases
from workflow.conversations import messages
from workflow.refusal import Refusal

EU = "law: [eu]\n"
EXCHANGE_ONLY = """\
  - id: sale
    text: Exchange only.
    when: {tag: [sale]}
    refundable: false
    exchange: true
    law_exempt: true
"""


async def exchanged(shop, **request):
    case = await shop.open(CUSTOMER, **swap() | request)
    return await shop.act(await shop.act(case, "approve"), "return_received")


async def called_off(shop, warehouse):
    warehouse.sends = ["pending"]
    case = await shop.act(await approved(shop, **swap()), "return_received")
    warehouse.made = [replace(made, status="voided") for made in warehouse.made]
    await shop.wait(minutes=10)
    return shop.case(case)


async def test_an_exchange_that_the_warehouse_called_off_is_sent_again_under_a_new_key(shop, warehouse):
    case = await shop.act(await called_off(shop, warehouse), "retry_exchange")
    assert (case.status, warehouse.statuses) == ("resolved", ["voided", "succeeded"])


async def test_an_exchange_that_the_warehouse_called_off_can_become_a_refund(shop, warehouse):
    case = await shop.act(await called_off(shop, warehouse), "sold_out")
    await shop.act(await shop.act(case, "choose", CUSTOMER, remedy="refund"), "approve")
    assert shop.paid() == ["20.00"]


@pytest.mark.parametrize(
    "money", [{"payments": [{"method": "card", "amount": "20.00", "reference": "ch_1"}]}, {"refunded": "20.00"}]
)
async def test_money_that_pays_for_the_new_goods_is_not_refunded_for_another_unit(shop, warehouse, money):
    publish(shop)
    await shop.imports(tees(2, **money))
    await exchanged(shop)
    case = await shop.open(CUSTOMER, reason="size_fit", items=units(1))
    assert (case.proposal.verdict, case.proposal.amount_minor) == ("ineligible", 0)
    await shop.act(case, "reject", note="No")
    assert shop.read(messages.of_case, case.id)[-1].body["grounds"] == [{"code": "all_used"}]


@pytest.mark.parametrize(("sku", "paid"), [("TEE-L", []), ("TEE-S", ["5.00"])])
async def test_the_other_unit_of_a_paid_order_is_refunded_in_full(shop, warehouse, sku, paid):
    publish(shop)
    await shop.imports(tees(2))
    await exchanged(shop, **swap(sku))
    await shop.act(await shop.act(await shop.open(CUSTOMER, reason="size_fit"), "approve"), "return_received")
    assert shop.paid() == [*paid, "20.00"]


@pytest.mark.parametrize(("refunded", "verdict"), [("20.00", "ineligible"), ("5.00", "eligible")])
async def test_a_unit_that_may_have_been_refunded_elsewhere_is_not_exchanged(shop, warehouse, refunded, verdict):
    publish(shop)
    assert (await shop.case_for(tees(shipping="4.00", refunded=refunded), CUSTOMER, **swap())).verdict == verdict


async def test_someone_who_keeps_new_goods_has_not_withdrawn_from_the_whole_order(shop, warehouse):
    publish(shop, top=EU)
    await shop.imports(tees(2, shipping="6.00", tip="3.00", country="DE"))
    await exchanged(shop)
    assert (await shop.open(CUSTOMER, reason="changed_mind")).proposal.amount_minor == 2000


async def test_a_replacement_that_the_law_demands_has_no_fee(shop, warehouse):
    publish(shop, "fee: {percent: 15}", top=EU)
    await shop.wait(days=15)
    case = await shop.case_for(tees(country="DE"), CUSTOMER, reason="defective", remedy="exchange")
    assert case.proposal.exchange.due_minor == 0


@pytest.mark.parametrize(("skus", "credit"), [(("TEE-S", "TEE-M"), 0), (("TEE-L", "TEE-S"), 500)])
async def test_a_difference_is_credit_only_where_its_own_line_gives_no_money(shop, warehouse, skus, credit):
    shop.policy_file.write_text(EU + POLICY + EXCHANGE_ONLY)
    lines = line("Tee", "20.00", variant="M", sku="TEE-M"), line("Tee", "20.00", sku="TEE-L", tags=["sale"])
    items = [{"line_id": str(n), "quantity": 1, "exchange_sku": sku} for n, sku in enumerate(skus, 1)]
    quote = (await shop.case_for(order(*lines, country="DE"), CUSTOMER, **swap() | {"items": items})).proposal
    assert (quote.amount_minor, quote.store_credit_minor) == (500, credit)


async def test_a_late_parcel_pays_the_difference_once_the_new_goods_have_left(shop, warehouse):
    terms = "exchange: {ships: approval}", "goods_back_within: {days: 7, from: request}"
    case = await approved(shop, *terms, **swap("TEE-S"))
    await shop.wait(days=9)
    await shop.act(shop.case(case), "return_received")
    assert shop.paid() == ["5.00"]


async def test_a_parcel_that_comes_while_the_customer_chooses_leaves_them_the_choice(shop, warehouse):
    case = await shop.act(await shop.act(await approved(shop, **swap()), "sold_out"), "return_received")
    assert case.is_choosing
    await shop.act(await shop.act(case, "choose", CUSTOMER, remedy="refund"), "approve")
    assert shop.paid() == ["20.00"]


async def test_a_difference_that_was_given_back_is_owed_again_on_the_reopened_case(shop, warehouse):
    case = await shop.act(await approved(shop, **swap("TEE-XL")), "settle_difference", reference="INV-7")
    case = await shop.act(await shop.act(case, "withdraw", CUSTOMER), "acknowledge", note="Given back")
    await shop.act(case, "reopen", note="Wanted after all")
    case = await shop.act(await shop.act(shop.read(cases.of_order, "A123")[-1], "approve"), "return_received")
    assert (case.status, warehouse.sent) == ("needs_payment", [])


@pytest.mark.parametrize("remedy", ["refund", "store_credit"])
async def test_an_item_that_can_only_be_exchanged_gives_credit_after_a_sell_out(shop, warehouse, remedy):
    case = await approved(shop, "refundable: false", "exchange: true", **swap())
    await shop.stocks(L=0)
    case = await shop.act(await shop.act(case, "return_received"), "choose", CUSTOMER, remedy=remedy)
    assert (case.verdict, case.proposal.store_credit_minor) == ("eligible", 2000)


async def test_a_sell_out_costs_the_customer_no_fee_for_the_label(shop, warehouse, post):
    case = await approved(shop, "label: {fee: 6.00}", **swap())
    await shop.stocks(L=0)
    case = await shop.act(await shop.act(case, "return_received"), "choose", CUSTOMER, remedy="refund")
    await shop.act(case, "approve")
    assert shop.paid() == ["20.00"]


async def test_a_difference_that_is_set_off_against_a_debt_counts_once(shop, warehouse):
    publish(shop)
    await shop.imports(tees(2, payments=[{"method": "card", "amount": "30.00", "reference": "ch_1"}]))
    await exchanged(shop, **swap("TEE-S"))
    assert (shop.paid(), (await shop.open(CUSTOMER, reason="size_fit")).proposal.amount_minor) == ([], 1500)


async def test_only_an_adjustment_gives_back_what_pays_for_the_new_goods(shop, warehouse):
    publish(shop)
    await shop.imports(tees(2))
    await exchanged(shop)
    with pytest.raises(Refusal, match=r"at most \$20.00"):
        await shop.act(await shop.open(reason="size_fit"), "edit", amount="40.00", note="The order's total")
    goodwill = await shop.open(reason="other", adjustment={"kind": "goodwill", "amount": "40.00"})
    assert goodwill.proposal.amount_minor == 4000


async def test_a_difference_stays_paid_where_the_goods_were_handed_over(shop, warehouse):
    case = await shop.act(await approved(shop, **swap("TEE-XL")), "settle_difference", reference="INV-7")
    case = await shop.act(case, "resolve", how="exchange", reference="At the counter")
    assert (case.alarm, shop.told(case)[-1]) == (None, "resolved")
