import pytest

from tests.support.shop import CUSTOMER, EXAMPLE_POLICY, line, order, units
from workflow.case import cases
from workflow.conversations import messages
from workflow.refusal import Refusal


@pytest.fixture
async def case(shop):
    """Two kettles, approved and awaited."""
    shop.policy_file.write_text(EXAMPLE_POLICY)
    return await shop.act(await shop.case_for(order(line(quantity=2)), CUSTOMER), "approve")


@pytest.mark.parametrize("action", ["return_received", "waive_return"])
async def test_money_waits_for_the_goods(shop, case, action):
    await shop.wait(days=5)
    assert (shop.case(case).status, shop.told(case), shop.paid()) == ("needs_return", ["send_it_back"], [])
    assert ((await shop.act(case, action)).status, shop.paid()) == ("refunded", ["80.00"])


@pytest.mark.parametrize(("fields", "amount"), [({"items": units()}, "40.00"), ({"condition": "worse"}, "80.00")])
async def test_a_short_or_worse_return_needs_a_new_approval(shop, case, fields, amount):
    case = await shop.act(case, "return_received", **fields)
    assert (case.status, shop.paid()) == ("needs_review", [])
    await shop.act(case, "approve")
    assert shop.paid() == [amount]


async def test_units_added_after_a_short_return_must_come_back_too(shop, case):
    case = await shop.act(case, "return_received", items=units())
    case = await shop.act(case, "edit", note="The other is in the post", items=units(2))
    assert ((await shop.act(case, "approve")).status, shop.paid()) == ("needs_return", [])


async def test_more_cannot_come_back_than_was_approved(shop, case):
    with pytest.raises(Refusal, match="no more of each"):
        await shop.act(case, "return_received", items=units(3))
    assert shop.case(case) == case


async def test_withdrawing_releases_the_reservation(shop, case):
    await shop.act(case, "withdraw", CUSTOMER)
    assert ((await shop.open()).quote.amount_minor, shop.paid()) == (8000, [])


@pytest.mark.parametrize(
    ("changed", "why"),
    [
        (order(line(quantity=2), refunded="10.00"), "$10.00 was refunded outside"),
        (order(line(quantity=2, refunded_quantity=1)), "Kettle was refunded outside"),
        (order(line(quantity=2), disputed=True), "disputed"),
        (order(line(quantity=2, unit_price="30.00")), "other lines or payments"),
    ],
)
async def test_an_approval_lapses_if_the_order_changes_before_the_payout(shop, case, changed, why):
    await shop.imports(changed)
    case = await shop.act(case, "return_received")
    assert (case.status, shop.paid(), shop.told(case)[-1]) == ("needs_review", [], "back_in_review")
    assert why in case.warning


@pytest.mark.parametrize(("lamp_goes", "paid"), [("return_received", ["10.00", "30.00"]), ("withdraw", [])])
async def test_unpaid_goods_are_not_refunded_once_the_return_that_covered_them_is_withdrawn(shop, lamp_goes, paid):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    goods = [line("Lamp", "40.00", category="home"), line("Mug", "30.00", category="home")]
    partly_paid = order(*goods, payments=[{"method": "card", "amount": "40.00"}])
    lamp = await shop.act(await shop.case_for(partly_paid, items=units()), "approve")
    mug = await shop.act(await shop.open(items=units(1, "2")), "approve")
    assert any("came off another refund" in note for note in mug.proposal.notes)
    await shop.act(lamp, lamp_goes)
    await shop.act(mug, "return_received")
    assert shop.paid() == paid


async def test_after_a_lapse_a_new_approval_pays_what_is_left(shop, case):
    await shop.imports(order(line(quantity=2), refunded="10.00"))
    await shop.act(await shop.act(case, "return_received"), "approve")
    assert shop.paid() == ["70.00"]


async def test_a_parcel_without_the_goods_goes_back_to_review_and_they_are_still_owed(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.act(await shop.act(await shop.case_for(order()), "approve"), "return_received", items=[])
    assert (case.status, "without the goods" in case.warning) == ("needs_review", True)
    assert ((await shop.act(case, "approve")).status, shop.paid()) == ("needs_return", [])


async def test_every_fault_of_a_return_is_told_and_outlives_a_reopening(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.act(await shop.case_for(order(line(quantity=3))), "approve")
    case = await shop.act(case, "return_received", items=units(2), condition="worse")
    assert ("Less came back" in case.warning, "worse state" in case.warning) == (True, True)
    assert shop.read(messages.of_case, case.id)[-1].body["because"] == ["short", "worse"]
    await shop.act(await shop.act(case, "reject", note="Worn"), "reopen")
    assert "already back (worn or damaged)" in shop.read(cases.of_order, "A123")[-1].warning
