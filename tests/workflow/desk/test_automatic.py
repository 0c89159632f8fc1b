import asyncio

import pytest

from bot.presenting.views import case_view
from tests.support.databases import on_both
from tests.support.shop import CUSTOMER, EXAMPLE_POLICY, NO_RETURN_POLICY, line, order, units
from tests.workflow.time_travel.replaying import replayed
from workflow import signals
from workflow.case import cases, events, house_rules, timeline
from workflow.case.house_rules import HouseRules
from workflow.conversations import messages
from workflow.desk import deciding
from workflow.orders.source import SourceDown

OPTED_IN = {"auto_approve_limit": {"USD": 40_00}, "auto_approve_daily_cap": {"USD": 100_00}}


@pytest.fixture
async def opted_in(shop):
    await shop.db.write(house_rules.keep, HouseRules(**OPTED_IN))
    return shop


def publish(shop, terms):
    shop.policy_file.write_text(NO_RETURN_POLICY + f"  - {{id: last, text: The last rule., {terms}}}\n")


def held_by(shop, case):
    return [hold.cause for hold in shop.read(case_view, case).held_by]


def strangers(number):
    return order(id=f"S{number}", email=f"s{number}@example.com")


async def test_it_is_off_by_default(shop):
    assert (await shop.case_for(order(line(unit_price="0.50")))).status == "needs_review"


async def test_a_small_eligible_case_is_paid_and_recorded_like_any_decision(opted_in):
    case = await opted_in.case_for(order(), CUSTOMER)
    assert (case.status, opted_in.paid(), opted_in.told(case)) == ("refunded", ["40.00"], ["approved", "refunded"])
    approval = opted_in.read(timeline.latest, case.id, events.Approved)
    assert (approval.actor, opted_in.payouts(case)[0].approval_id) == (events.SYSTEM, approval.id)
    assert "approve" in (await opted_in.checkpoint(case)).values["evidence"]


@pytest.mark.parametrize(
    ("the_order", "fields"),
    [
        (order(line(unit_price="40.01")), {}),
        (order(line(unit_price="5.00"), currency="EUR"), {}),
        (order(placed_at="2025-01-01T00:00:00Z", delivered_at="2025-01-04T00:00:00Z"), {}),
        (order(status="paid", delivered_at=None), {}),
        (order(disputed=True), {}),
        (order(), {"reason": "not_received"}),
        (order(), {"wants_replacement": True}),
        (order(), {"adjustment": {"kind": "goodwill", "amount": "5.00"}}),
    ],
    ids=["large", "other currency", "late", "cancellation", "disputed", "shown delivered", "replacement", "goodwill"],
)
async def test_anything_else_waits_for_a_person(opted_in, the_order, fields):
    case = await opted_in.case_for(the_order, **fields)
    assert (case.status, opted_in.paid()) == ("needs_review", [])


@pytest.mark.parametrize("reason", ["not_received", "late"])
@pytest.mark.parametrize(
    "parcel",
    [
        {"status": "shipped", "shipped_at": "2026-03-10T12:00:00Z"},
        {"status": "shipped", "shipped_at": "2026-03-01T16:00:00Z"},
        {"status": "delivered", "shipped_at": "2026-03-01T16:00:00Z"},
    ],
    ids=["on its way", "overdue", "marked delivered"],
)
async def test_a_parcel_is_never_refunded_as_lost_without_a_person(opted_in, parcel, reason):
    opted_in.policy_file.write_text("name: Shop\nrules: [{id: all, text: Any time., window: unlimited}]")
    case = await opted_in.case_for(order(delivered_at=None, **parcel), reason=reason)
    paid_at_once = reason == "late" and parcel["status"] == "delivered"
    assert case.status == ("refunded" if paid_at_once else "needs_review")


@pytest.mark.parametrize(
    ("goods", "status"),
    [
        *(({"name": name}, "needs_review") for name in ("Gift card", "E-Gift $40", "Geschenkgutschein", "礼品卡")),
        ({"name": "Treat a friend", "tags": ["gift-card"]}, "needs_review"),
        ({"name": "Cadeaubon"}, "needs_review"),
        ({"name": "Store credit"}, "needs_review"),
        ({"name": "Gift card holder"}, "refunded"),
    ],
)
async def test_a_person_checks_that_a_gift_card_is_unspent(opted_in, goods, status):
    case = await opted_in.case_for(order(line(category="home", **goods)))
    assert (case.status, any("unspent" in note for note in case.proposal.notes)) == (status, status != "refunded")


async def test_an_edit_never_approves(opted_in):
    case = await opted_in.case_for(order(line(quantity=2)))
    assert (await opted_in.act(case, "edit", note="One only", items=units())).status == "needs_review"


async def test_it_does_not_skip_the_return(opted_in):
    opted_in.policy_file.write_text(EXAMPLE_POLICY)
    assert ((await opted_in.case_for(order())).status, opted_in.paid()) == ("needs_return", [])


async def test_it_has_no_more_right_than_an_agent(shop):
    await shop.db.write(house_rules.keep, HouseRules(**OPTED_IN, agent_limit={"USD": 10_00}))
    assert (await shop.case_for(order())).status == "needs_review"


@on_both
async def test_the_cap_holds_for_cases_that_arrive_together_and_frees_after_a_day(opted_in):
    opened = await asyncio.gather(*(opted_in.case_for(strangers(number)) for number in range(5)))
    assert sorted(opted_in.case(case).status for case in opened) == ["needs_review"] * 3 + ["refunded"] * 2
    await opted_in.wait(hours=24)
    assert (await opted_in.case_for(strangers(9))).status == "refunded"
    assert [opted_in.case(case).status for case in opened].count("needs_review") == 3


@on_both
async def test_an_approval_that_was_undone_lends_its_amount_to_no_other(opted_in):
    small = await opted_in.case_for(order(line(unit_price="1.00")))
    approval = opted_in.read(timeline.latest, small.id, events.Approved).data

    def approve_again(tx, amount_minor, undone):
        quote = approval.quote.model_copy(update={"amount_minor": amount_minor})
        timeline.add(tx, small, approval.model_copy(update={"quote": quote}))
        assert deciding._approved_lately(tx, "USD") == 1_00 + amount_minor
        if undone:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        await opted_in.db.write(approve_again, 1_00, undone=True)
    await opted_in.wait(seconds=1)
    await opted_in.db.write(approve_again, 90_00, undone=False)
    assert held_by(opted_in, await opted_in.case_for(strangers(1))) == ["daily_cap"]


async def test_one_small_earlier_refund_is_shown_and_holds_nothing(opted_in):
    lost = await opted_in.case_for(order(id="B1"), reason="not_received")
    await opted_in.act(lost, "approve")
    await opted_in.case_for(strangers(1))
    case = await opted_in.case_for(order(email="AVA@example.com"))
    assert (case.status, opted_in.paid()) == ("refunded", ["40.00"])
    assert opted_in.read(signals.of_case, case) == [
        "This customer has had 1 other refund within a year: $40.00.",
        "This customer has reported 1 other order as not received within a year.",
    ]


async def test_orders_with_no_address_are_not_one_customers(shop):
    await shop.act(await shop.case_for(order(id="B1", email=None)), "approve")
    assert shop.read(signals.of_case, await shop.case_for(order(email=None))) == []


async def test_withdrawing_and_asking_again_with_a_better_reason_goes_to_a_person(opted_in):
    first = await opted_in.case_for(order(line(tags=["final-sale"])), CUSTOMER, reason="changed_mind")
    await opted_in.act(first, "withdraw", CUSTOMER)
    assert (await opted_in.open(CUSTOMER, reason="damaged")).status == "needs_review"


@pytest.mark.parametrize(
    ("earlier", "terms", "causes"),
    [
        (["5.00", "5.00"], "", []),
        (["5.00", "5.00", "5.00"], "", ["customer"]),
        (["40.01"], "", ["customer"]),
        (["40.01"], "decide: automatic", []),
    ],
)
async def test_many_or_large_earlier_refunds_bring_in_a_person(opted_in, earlier, terms, causes):
    publish(opted_in, terms)
    await opted_in.imports(*(order(line(unit_price=a), id=f"B{n}", refunded=a) for n, a in enumerate(earlier)))
    assert held_by(opted_in, await opted_in.case_for(order())) == causes


async def test_refunds_that_wait_for_their_goods_count_as_earlier_ones(opted_in):
    opted_in.policy_file.write_text(EXAMPLE_POLICY)
    found = [await opted_in.case_for(order(line(unit_price="5.00"), id=f"B{n}")) for n in range(4)]
    assert [held_by(opted_in, case) for case in found] == [[], [], [], ["customer"]]


async def test_a_second_item_of_an_order_needs_no_person(opted_in):
    await opted_in.case_for(order(line(unit_price="15.00"), line("Mug", "10.00")), items=units())
    assert ((await opted_in.open()).status, opted_in.paid()) == ("refunded", ["15.00", "10.00"])


async def test_a_price_that_was_corrected_is_not_given_back_again_unseen(opted_in):
    bought = order(line(unit_price="15.00"), line("Mug", "10.00"))
    await opted_in.act(await opted_in.case_for(bought, adjustment={"kind": "price", "amount": "5.00"}), "approve")
    assert held_by(opted_in, await opted_in.open(items=units())) == ["customer"]


async def test_taking_a_request_back_for_another_remedy_needs_no_person(opted_in):
    opted_in.policy_file.write_text(EXAMPLE_POLICY)
    await opted_in.act(await opted_in.case_for(order(), CUSTOMER), "withdraw", CUSTOMER)
    assert (await opted_in.open(CUSTOMER, remedy="store_credit")).status == "needs_return"


async def test_a_rule_can_ask_for_a_person_and_the_case_says_so(opted_in):
    publish(opted_in, "when: {email: AVA@example.com}, decide: staff")
    case = await opted_in.case_for(order())
    assert [(hold.cause, hold.why) for hold in opted_in.read(case_view, case).held_by] == [
        ("rule", "The rule 'last' leaves it to staff.")
    ]
    assert (await opted_in.case_for(strangers(1))).status == "refunded"


FINAL_SALE = line("Scarf", "10.00", category="home", tags=["final-sale"])


@on_both
async def test_a_rule_can_let_the_desk_refuse_and_staff_can_reopen(opted_in):
    publish(opted_in, "decide: automatic")
    case = await opted_in.case_for(order(FINAL_SALE), CUSTOMER, reason="changed_mind")
    (notice,) = [message.body for message in opted_in.read(messages.of_case, case.id) if message.kind == "notice"]
    assert (case.status, bool(case.closed_at), opted_in.paid()) == ("rejected", True, [])
    assert (notice["text"], notice["automatic"]) == ("Final-sale items can't be returned for a change of mind.", True)
    assert opted_in.read(timeline.latest, case.id, events.Rejected).actor == events.SYSTEM
    await opted_in.act(case, "reopen")
    assert [each.status for each in opted_in.read(cases.of_order, "A123")] == ["rejected", "needs_review"]


@pytest.mark.parametrize(("rules", "cause"), [({}, "switched_off"), (OPTED_IN, "limit")])
@pytest.mark.parametrize("tags", [[], ["final-sale"]])
async def test_no_rule_gets_round_the_limits(shop, rules, cause, tags):
    await shop.db.write(house_rules.keep, HouseRules(**rules))
    publish(shop, "decide: automatic")
    case = await shop.case_for(order(line(unit_price="40.01", category="home", tags=tags)), reason="changed_mind")
    assert (case.status, held_by(shop, case)) == ("needs_review", [cause])


async def test_refusing_some_of_a_request_is_a_refusal_too(opted_in):
    bought = {"lines": [line(unit_price="20.00", category="home"), FINAL_SALE]}
    assert held_by(opted_in, await opted_in.case_for(order(id="B1", **bought), reason="size_fit")) == ["refusal"]
    publish(opted_in, "decide: automatic")
    case = await opted_in.case_for(order(**bought), CUSTOMER, reason="size_fit")
    assert (opted_in.paid(), opted_in.told(case)) == (["20.00"], ["approved", "partly_refused", "refunded"])
    assert held_by(opted_in, await opted_in.open(CUSTOMER, reason="damaged")) == ["customer"]


async def test_asking_again_after_the_desks_refusal_reaches_a_person(opted_in):
    publish(opted_in, "decide: automatic")
    await opted_in.case_for(order(FINAL_SALE), CUSTOMER, reason="changed_mind")
    assert held_by(opted_in, await opted_in.open(CUSTOMER, reason="damaged")) == ["customer"]


UNSHIPPED = {"status": "paid", "delivered_at": None}


@pytest.mark.parametrize(
    ("unshipped", "terms", "status", "is_alarmed"),
    [
        ("assumed", "decide: automatic", "needs_review", False),
        ("confirmed", "", "needs_review", False),
        ("confirmed", "decide: automatic", "refunded", True),
        ("stoppable", "", "refunded", False),
        ("stoppable", "when: {shipped: false}, decide: staff", "needs_review", False),
    ],
)
async def test_a_cancellation_is_automatic_only_on_a_live_sources_word(shop, unshipped, terms, status, is_alarmed):
    await shop.db.write(house_rules.keep, HouseRules(**OPTED_IN, unshipped=unshipped))
    publish(shop, terms)
    case = await shop.case_for(order(**UNSHIPPED), reason="changed_mind")
    assert (case.status, case.alarm is not None) == (status, is_alarmed)


@pytest.mark.parametrize("trouble", ["source down", "label printed", "wants goods", "reports a fault"])
async def test_a_cancellation_in_doubt_waits_for_a_person(shop, trouble):
    async def fail():
        raise SourceDown("No answer.")

    await shop.db.write(house_rules.keep, HouseRules(**OPTED_IN, unshipped="stoppable"))
    publish(shop, "decide: automatic")
    shop.orders.before = fail if trouble == "source down" else None
    bought = order(**UNSHIPPED, shipments=[{"tracking_number": "1Z"}] * (trouble == "label printed"))
    case = await shop.case_for(
        bought,
        reason="damaged" if trouble == "reports a fault" else "size_fit",
        wants_replacement=trouble == "wants goods",
    )
    assert (case.status, case.urgent, shop.paid()) == ("needs_review", True, [])


@pytest.mark.parametrize("news", [{"shipments": [{"tracking_number": "1Z"}]}, {"lines": [line(doubts=["Picked."])]}])
async def test_a_cancellation_is_not_paid_once_the_warehouse_has_started(shop, news):
    async def the_warehouse_starts():
        if len(shop.orders.look_ups) > 1:
            await shop.imports(order(**UNSHIPPED, **news))

    await shop.db.write(house_rules.keep, HouseRules(**OPTED_IN, unshipped="stoppable"))
    shop.orders.before = the_warehouse_starts
    case = await shop.case_for(order(**UNSHIPPED), reason="changed_mind")
    assert (case.status, "warehouse may have started" in case.warning, shop.paid()) == ("needs_review", True, [])


@pytest.mark.parametrize(("bought", "status"), [(order(FINAL_SALE), "rejected"), (order(**UNSHIPPED), "refunded")])
async def test_a_replay_decides_as_the_desk_did(shop, bought, status):
    await shop.db.write(house_rules.keep, HouseRules(**OPTED_IN, unshipped="stoppable"))
    publish(shop, "decide: automatic")
    case = await shop.case_for(bought, reason="changed_mind")
    await shop.db.write(house_rules.keep, HouseRules())
    again = await replayed(shop, case)
    assert (again.fork.case.status, again.same_path, again.warning) == (status, True, None)


async def test_a_cancellation_that_waits_for_a_return_needs_a_person_to_stop_it(shop):
    await shop.db.write(house_rules.keep, HouseRules(**OPTED_IN, unshipped="stoppable"))
    shop.policy_file.write_text(
        "name: Shop\nrules: [{id: all, text: Any time., window: unlimited, return_required: true}]"
    )
    case = await shop.case_for(order(line(unit_price="9.00"), line("Mug", "9.00", shipped=False)), reason="size_fit")
    assert (held_by(shop, case), case.urgent) == (["cancellation"], True)


async def test_what_is_approved_and_what_is_refused_count_together(opted_in):
    publish(opted_in, "decide: automatic")
    case = await opted_in.case_for(order(line(category="home"), FINAL_SALE), reason="size_fit")
    assert held_by(opted_in, case) == ["limit"]


async def test_a_refund_of_years_ago_is_no_habit(opted_in):
    await opted_in.imports(order(line(unit_price="160.00"), id="B1", placed_at="2019-03-01", refunded="160.00"))
    assert (await opted_in.case_for(order())).status == "refunded"


@pytest.mark.parametrize(("amount", "causes"), [("3.00", []), ("10.00", ["customer"])])
async def test_goodwill_holds_a_later_return_only_if_it_was_large(opted_in, amount, causes):
    bought = order(line(unit_price="20.00"), line("Mug", "20.00"))
    await opted_in.act(await opted_in.case_for(bought, adjustment={"kind": "goodwill", "amount": amount}), "approve")
    assert held_by(opted_in, await opted_in.open(items=units())) == causes


A_SET = order(*(line(name, "15.00", category="home", group="set") for name in ("Top", "Bottoms")))


async def test_whoever_is_told_to_return_a_bundle_whole_can_then_do_so(opted_in):
    publish(opted_in, "whole_group: true, decide: automatic")
    assert (await opted_in.case_for(A_SET, reason="size_fit", items=units())).status == "rejected"
    assert ((await opted_in.open(reason="size_fit")).status, opted_in.paid()) == ("refunded", ["30.00"])


async def test_the_desk_does_not_refuse_half_a_bundle_whose_other_half_waits_for_staff(opted_in):
    publish(opted_in, "whole_group: true, decide: automatic")
    await opted_in.case_for(A_SET, items=units())
    assert held_by(opted_in, await opted_in.open(reason="size_fit")) == ["customer"]


async def test_an_approval_stands_when_the_order_gains_a_group(opted_in):
    opted_in.policy_file.write_text(EXAMPLE_POLICY)
    lines = [line(unit_price="20.00"), line(unit_price="20.00", discount="20.00")]
    case = await opted_in.case_for(order(*lines))
    await opted_in.imports(order(*(each | {"group": "offer"} for each in lines)))
    assert ((await opted_in.act(case, "return_received")).status, opted_in.paid()) == ("refunded", ["20.00"])
