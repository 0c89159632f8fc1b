import pytest

from tests.support.shop import CUSTOMER, EXAMPLE_POLICY, MANAGER, line, order, units
from workflow import staff
from workflow.case import events, house_rules, timeline
from workflow.case.house_rules import HouseRules
from workflow.refusal import Refusal

KEEP_IT = {"amount": "15.00", "keep_items": True, "note": "Only a dent"}


@pytest.fixture
async def case(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    return await shop.case_for(order(), CUSTOMER)


async def test_an_accepted_refund_is_paid_as_offered_in_its_makers_name(shop, case):
    case = await shop.act(case, "offer", **KEEP_IT)
    assert (case.status, shop.payouts(case)) == ("needs_customer", [])
    await shop.restart()
    case = await shop.act(case, "accept_offer", CUSTOMER)
    assert (case.status, shop.paid(), shop.told(case)) == ("refunded", ["15.00"], ["offer", "approved", "refunded"])
    approval = shop.read(timeline.latest, case.id, events.Approved)
    assert (approval.actor, approval.data.override) == ("ann", True)


async def test_the_goods_still_go_back_unless_the_offer_says_otherwise(shop, case):
    case = await shop.act(await shop.act(case, "offer", amount="30.00", note="Used"), "accept_offer", CUSTOMER)
    assert (case.status, shop.paid()) == ("needs_return", [])


@pytest.mark.parametrize(("action", "fields"), [("decline_offer", {}), ("answer", {"text": "Why so little?"})])
async def test_an_offer_not_taken_leaves_the_request_as_it_was(shop, case, action, fields):
    case = await shop.act(await shop.act(case, "offer", **KEEP_IT), action, CUSTOMER, **fields)
    assert (case.status, case.proposal.amount_minor, case.proposal.return_required) == ("needs_review", 40_00, True)
    case = await shop.act(case, "ask", text="Anything else?")
    with pytest.raises(Refusal, match="not possible"):
        await shop.act(case, "accept_offer", CUSTOMER)


async def test_only_the_offer_that_was_seen_can_be_accepted(shop, case):
    first = await shop.act(case, "offer", **KEEP_IT)
    await shop.act(await shop.act(first, "decline_offer"), "offer", amount="5.00", note="Less")
    with pytest.raises(Refusal, match="Too late"):
        await shop.act(first, "accept_offer", CUSTOMER)


async def test_an_accepted_replacement_goes_to_staff_and_pays_nothing(shop, case):
    case = await shop.act(await shop.act(case, "offer", how="replacement"), "accept_offer", CUSTOMER)
    assert (case.status, shop.told(case), shop.paid()) == ("needs_review", ["offer", "offer_accepted"], [])
    assert "accepted a replacement" in case.warning


@pytest.mark.parametrize("change", ["order", "account", "limit"])
async def test_an_accepted_offer_waits_for_a_person_if_things_have_changed(shop, case, change):
    case = await shop.act(case, "offer", **KEEP_IT)
    if change == "order":
        await shop.imports(order(refunded="10.00"))
    elif change == "account":
        await shop.db.write(staff.disable, shop.read(staff.find, "ann"))
    else:
        await shop.db.write(house_rules.keep, HouseRules(two_person_limit={"USD": 1}))
    case = await shop.act(case, "accept_offer", CUSTOMER)
    assert (case.status, case.proposal.amount_minor, shop.paid()) == ("needs_review", 15_00, [])
    assert shop.told(case) == ["offer", "offer_accepted"]


async def test_an_edit_ends_the_promise_to_keep_the_goods(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    await shop.db.write(house_rules.keep, HouseRules(two_person_limit={"USD": 1}))
    case = await shop.act(await shop.case_for(order(line()), CUSTOMER), "offer", **KEEP_IT)
    case = await shop.act(await shop.act(case, "accept_offer", CUSTOMER), "edit", MANAGER, note="All", amount="40.00")
    assert case.proposal.return_required


@pytest.mark.parametrize(
    ("fields", "why"), [({"amount": "15.00"}, "give your reason"), ({"amount": "40.01", "note": "More"}, "at most")]
)
async def test_a_bad_offer_is_refused(shop, case, fields, why):
    with pytest.raises(Refusal, match=why):
        await shop.act(case, "offer", **fields)
    assert shop.case(case) == case


@pytest.mark.parametrize(("came_back", "amount"), [({"condition": "worse"}, 15_00), ({"items": units()}, 7_50)])
async def test_a_poor_return_never_raises_the_agreed_amount(shop, came_back, amount):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.act(await shop.case_for(order(line(quantity=2))), "offer", amount="15.00", note="Used")
    case = await shop.act(await shop.act(case, "accept_offer"), "return_received", **came_back)
    assert (case.status, case.proposal.amount_minor) == ("needs_review", amount)
    assert "$15.00" in case.warning


async def test_a_lapse_never_raises_the_agreed_amount(shop, case):
    case = await shop.act(await shop.act(case, "offer", amount="15.00", note="Used"), "accept_offer")
    await shop.imports(order(refunded="1.00"))
    case = await shop.act(case, "return_received")
    assert (case.status, case.proposal.amount_minor) == ("needs_review", 15_00)


async def test_an_edit_keeps_an_accepted_offer_with_its_amount_and_warns_without(shop, case):
    await shop.db.write(house_rules.keep, HouseRules(two_person_limit={"USD": 1}))
    case = await shop.act(await shop.act(case, "offer", **KEEP_IT), "accept_offer", CUSTOMER)
    redated = {"note": "A day later", "facts": {"delivered_at": "2026-03-05"}}
    case = await shop.act(case, "edit", amount="15.00", **redated)
    assert (case.proposal.amount_minor, case.proposal.return_required) == (15_00, False)
    case = await shop.act(case, "edit", **redated)
    assert ("$15.00" in case.warning, "need not come back" in case.warning) == (True, True)
