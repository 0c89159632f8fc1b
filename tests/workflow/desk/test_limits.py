import pytest

from tests.support.databases import on_both
from tests.support.shop import AGENT, EXAMPLE_POLICY, MANAGER, OTHER_AGENT, Gate, line, order, units
from workflow import staff
from workflow.case import events, house_rules, timeline
from workflow.case.acts import ACT
from workflow.case.house_rules import HouseRules
from workflow.payouts.provider import Manual
from workflow.refusal import Refusal
from workflow.store import tables

LIMITS = HouseRules(agent_limit={"USD": 100_00}, two_person_limit={"USD": 500_00})


@pytest.fixture
async def shop(shop):
    await shop.db.write(house_rules.keep, LIMITS)
    return shop


def priced(amount, quantity=1, **fields):
    return order(line(unit_price=amount, quantity=quantity), **fields)


async def refused(shop, case, action, by=AGENT, **fields):
    before = shop.every_row()
    with pytest.raises(Refusal) as refusal:
        await shop.act(case, action, by, **fields)
    assert refusal.value.code == "forbidden"
    assert shop.every_row() == before
    return str(refusal.value)


def demote(tx):
    tx.sql.execute(tables.staff.update().where(tables.staff.c.name == "meg").values(role="agent"))


def disable(tx, name):
    staff.disable(tx, staff.find(tx, name))


async def test_with_no_limits_one_agent_approves_any_amount(shop):
    await shop.db.write(house_rules.keep, HouseRules())
    await shop.act(await shop.case_for(priced("9000.00")), "approve")
    assert shop.paid() == ["9000.00"]


async def test_an_agent_approves_up_to_the_limit_and_a_manager_a_cent_above(shop):
    await shop.act(await shop.case_for(priced("100.00")), "approve")
    above = await shop.case_for(priced("100.01", id="B1"))
    assert "$100.01, and the limit is $100.00" in await refused(shop, above, "approve")
    await shop.act(above, "approve", MANAGER)
    assert (shop.paid(), shop.paid("B1")) == (["100.00"], ["100.01"])


@on_both
async def test_splitting_a_refund_does_not_get_round_the_limit(shop):
    first = await shop.case_for(priced("60.00", 2), items=units())
    second = await shop.open(items=units())
    await shop.act(first, "approve")
    assert "$120.00" in await refused(shop, second, "approve")


async def test_refunds_made_outside_the_desk_count_too(shop):
    case = await shop.case_for(priced("60.00", 3, refunded="50.00"), items=units())
    assert "$110.00" in await refused(shop, case, "approve")


async def test_a_currency_with_no_limit_is_over_every_limit(shop):
    case = await shop.act(await shop.case_for(priced("1.00", currency="EUR")), "approve")
    assert "no limit for EUR" in await refused(shop, case, "approve", OTHER_AGENT)
    await shop.act(case, "approve", MANAGER)
    assert shop.paid() == ["1.00"]


@pytest.mark.parametrize(("first", "second"), [(AGENT, MANAGER), (MANAGER, AGENT)])
async def test_over_the_second_limit_two_different_people_must_agree(shop, first, second):
    case = await shop.act(await shop.case_for(priced("600.00")), "approve", first)
    assert (case.status, shop.payouts(case), shop.told(case)) == ("needs_review", [], [])
    assert "Two different people" in await refused(shop, case, "approve", first)
    await shop.restart()
    case = await shop.act(case, "approve", second)
    assert (case.status, shop.paid()) == ("refunded", ["600.00"])
    assert shop.read(timeline.latest, case.id, events.Approved).data.approvers == [first.name, second.name]


async def test_two_agents_are_not_a_manager(shop):
    case = await shop.act(await shop.case_for(priced("600.00")), "approve")
    assert "A manager must agree" in await refused(shop, case, "approve", OTHER_AGENT)


async def test_an_edit_voids_the_first_approval_even_if_it_is_then_undone(shop):
    case = await shop.act(await shop.case_for(priced("600.00")), "approve", MANAGER)
    case = await shop.act(case, "edit", note="Less", amount="550.00")
    case = await shop.act(case, "edit", note="As it was", amount="600.00")
    case = await shop.act(case, "approve")
    assert (case.status, shop.paid()) == ("needs_review", [])


async def test_a_first_approval_goes_with_its_account(shop):
    case = await shop.act(await shop.case_for(priced("600.00")), "approve")
    await shop.db.write(disable, "ann")
    case = await shop.act(case, "approve", MANAGER)
    assert (case.status, shop.paid()) == ("needs_review", [])


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (demote, "A manager must agree"),
        (lambda tx: disable(tx, "meg"), "has since been disabled"),
        (lambda tx: house_rules.keep(tx, HouseRules(two_person_limit={"USD": 1})), "Two different people"),
    ],
    ids=["demoted", "disabled", "limit lowered"],
)
async def test_rights_lost_just_before_the_payout_stop_it(shop, change, why):
    case = await shop.act(await shop.case_for(priced("300.00")), "edit", note="Worn", amount="200.00")
    shop.orders.before = gate = Gate()
    await shop.desk.decide(MANAGER, case.id, ACT.validate_python({"action": "approve", "revision": case.revision}))
    await gate.reached.wait()
    await shop.db.write(change)
    gate.opened.set()
    await shop.rest()
    case = shop.case(case)
    assert (case.status, case.proposal.amount_minor, shop.paid()) == ("needs_review", 200_00, [])
    assert why in case.warning


async def test_rights_are_checked_before_paying_by_hand(shop):
    shop.provider = Manual()
    await shop.restart()
    case = await shop.act(await shop.case_for(priced("300.00")), "approve", MANAGER)
    await shop.db.write(demote)
    with pytest.raises(Refusal, match="lapsed"):
        await shop.act(case, "claim")
    assert shop.case(case).status == "needs_review"


async def test_an_agent_cannot_offer_or_free_what_they_could_not_approve(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.case_for(priced("300.00"))
    await refused(shop, case, "offer", amount="200.00", note="Keep it")
    case = await shop.act(case, "approve", MANAGER)
    await refused(shop, case, "waive_return")
    await shop.act(case, "return_received")
    assert shop.paid() == ["300.00"]


async def test_one_person_cannot_drop_a_return_that_two_agreed_on(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.act(await shop.act(await shop.case_for(priced("900.00")), "approve"), "approve", MANAGER)
    case = await shop.act(await shop.act(case, "waive_return", MANAGER), "approve", MANAGER)
    assert (case.status, shop.paid()) == ("needs_review", [])
    await shop.act(case, "approve")
    assert shop.paid() == ["900.00"]


@pytest.mark.parametrize("leaver", ["ann", "bob"])
async def test_a_waiver_is_checked_again_and_outlives_a_lapse(shop, leaver):
    shop.provider = Manual()
    shop.policy_file.write_text(EXAMPLE_POLICY)
    await shop.restart()
    case = await shop.act(await shop.act(await shop.case_for(order()), "approve"), "waive_return", OTHER_AGENT)
    await shop.db.write(disable, leaver)
    with pytest.raises(Refusal, match=f"by {leaver}, whose account"):
        await shop.act(case, "claim", MANAGER)
    assert (await shop.act(shop.case(case), "approve", MANAGER)).status == "needs_payment"


@pytest.mark.parametrize("action", ["offer", "resolve"])
@pytest.mark.parametrize("how", ["replacement", "exchange", "repair"])
async def test_goods_above_the_agents_limit_take_a_manager(shop, action, how):
    case = await shop.case_for(priced("100.01"))
    assert "$100.01, and the limit is $100.00" in await refused(shop, case, action, how=how)
    assert (await shop.act(case, action, MANAGER, how=how)).status != "needs_review"


@pytest.mark.parametrize("first", [["resolve"], ["offer"], ["offer", "accept_offer"], ["resolve", "reopen"]])
async def test_goods_that_are_given_or_promised_count_with_the_orders_other_cases(shop, first):
    case = await shop.case_for(priced("60.00", 2), items=units())
    second = await shop.open(items=units())
    for action in first:
        await shop.act(shop.case(case), action, **({"how": "repair"} if action in ("resolve", "offer") else {}))
    assert "$120.00" in await refused(shop, second, "approve")
    assert "$120.00" in await refused(shop, second, "resolve", how="replacement")


async def test_goods_take_the_place_of_their_own_cases_refund(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.act(await shop.case_for(priced("100.00")), "approve")
    assert (await shop.act(case, "resolve", how="replacement")).status == "resolved"


@pytest.mark.parametrize("approved", [False, True])
async def test_goods_above_the_second_limit_take_two_people(shop, approved):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.case_for(priced("600.00"))
    if approved:
        case = await shop.act(await shop.act(case, "approve"), "approve", MANAGER)
    status, told = case.status, shop.told(case)
    case = await shop.act(case, "resolve", MANAGER, how="replacement")
    assert (case.status, shop.told(case)) == (status, told)
    assert "Two different people" in await refused(shop, case, "resolve", MANAGER, how="replacement")
    await shop.restart()
    case = await shop.act(case, "resolve", how="replacement")
    assert (case.status, case.closed_at is not None) == ("resolved", True)
    assert shop.read(timeline.latest, case.id, events.Resolved).data.approvers == ["meg", "ann"]


async def test_whoever_offered_goods_has_agreed_to_those_and_to_no_more(shop):
    case = await shop.case_for(priced("200.00", 2), items=units())
    case = await shop.act(await shop.act(case, "offer", MANAGER, how="exchange"), "accept_offer")
    case = await shop.act(case, "edit", note="Both", items=units(2))
    await refused(shop, case, "resolve")
    case = await shop.act(case, "edit", note="One", items=units())
    assert (await shop.act(case, "resolve")).status == "resolved"


async def test_one_person_cannot_offer_and_settle_goods_that_take_two(shop):
    case = await shop.act(await shop.case_for(priced("600.00")), "offer", MANAGER, how="exchange")
    assert "Two different people" in await refused(shop, await shop.act(case, "accept_offer"), "resolve", MANAGER)
