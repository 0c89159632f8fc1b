"""What a decision rests on stays until the case closes, and every step has a way back."""

from datetime import timedelta

import pytest

from bot.cli.case_text import record_text
from bot.dialogue.notices import read_out
from bot.dialogue.wording import shipped
from bot.presenting.summary import Summary
from bot.presenting.views import case_view
from tests.support.databases import on_both
from tests.support.shop import AGENT, CUSTOMER, EXAMPLE_POLICY, MANAGER, OTHER_AGENT, line, order, units
from workflow.case import cases, events, house_rules, queue, timeline
from workflow.case.house_rules import HouseRules
from workflow.conversations import messages
from workflow.payouts.provider import Manual
from workflow.refusal import Refusal

MUGS = order(line("Mug", "20.00", 3))
ONLY_ELECTRONICS = EXAMPLE_POLICY.replace("    return_required: true\n", "    when: {category: [electronics]}\n")


@pytest.fixture
async def case(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    return await shop.case_for(MUGS, CUSTOMER)


async def steps(shop, case, *acts):
    for action, fields in ((act, {}) if isinstance(act, str) else act for act in acts):
        await shop.act(case, action, **fields)
        case = shop.read(cases.of_order, case.order_id)[-1]
    return case


def view(shop, case):
    return shop.read(case_view, shop.case(case))


def printed(shop, case):
    return shop.read(lambda tx: record_text(Summary(tx, shop.case(case)), "UTC"))


def last_read(shop, case):
    notice = [message for message in shop.read(messages.of_case, case.id) if message.kind == "notice"][-1]
    return read_out(shipped("en"), notice).text


def edit(**fields):
    return "edit", {"note": "Why not", **fields}


def parcel(count, **fields):
    return "return_received", {"items": units(count) if count else [], **fields}


OFFER = ("offer", {"amount": "10.00", "note": "Less"})
ASK = ("ask", {"text": "When?"})
REJECT = ("reject", {"note": "No", "message": "No."})
DETOURS = {
    "edit": [edit(facts={"reason": "defective"})],
    "declined offer": [OFFER, "decline_offer"],
    "offer taken back": [OFFER, "withdraw_offer"],
    "question": [ASK, ("answer", {"text": "Today"})],
    "question taken back": [ASK, "withdraw_question"],
    "reopening": [REJECT, "reopen", edit(items=units(3))],
}
each_detour = pytest.mark.parametrize("detour", DETOURS.values(), ids=DETOURS)


@each_detour
async def test_a_worn_return_stays_in_view(shop, case, detour):
    case = await steps(shop, case, "approve", parcel(3, condition="worse", note="Chipped rims"), *detour)
    for shown in (view(shop, case).warning, printed(shop, case).partition("Timeline")[0]):
        assert shown.count("worse state than expected") == 1
        assert "Chipped rims" in shown
    case = await shop.act(case, "approve")
    assert (shop.paid(), view(shop, case).warning) == (["60.00"], None)


@each_detour
async def test_accepted_goods_are_never_paid_for_by_a_plain_approval(shop, case, detour):
    case = await steps(shop, case, ("offer", {"how": "exchange"}), "accept_offer", *detour)
    shown = view(shop, case)
    assert (shown.accepted_offer.how, "approve" in shown.actions) == ("exchange", False)
    assert "accepted an exchange" in shown.warning
    with pytest.raises(Refusal, match="expects an exchange, not money"):
        await shop.act(case, "approve", MANAGER)
    case = await shop.act(case, "resolve")
    assert (shop.paid(), last_read(shop, case).endswith("settled with an exchange.")) == ([], True)


async def test_changing_accepted_goods_to_money_is_a_step_of_its_own_and_is_told(shop, case):
    case = await steps(shop, case, ("offer", {"how": "replacement"}), "accept_offer", edit(items=units(2)))
    assert "The offer was for 3 × Mug" in view(shop, case).warning
    case = await shop.act(case, "refund_instead", message="They are sold out.")
    told = last_read(shop, case)
    assert ("with a replacement after all" in told, "sold out" in told, shop.paid()) == (True, True, [])
    assert "ann changed that to a refund" in view(shop, case).warning
    await steps(shop, case, "approve", "waive_return")
    assert shop.paid() == ["40.00"]


async def test_settling_for_other_than_what_was_accepted_is_deliberate_and_told(shop, case):
    case = await steps(shop, case, ("offer", {"how": "exchange"}), "accept_offer", edit(items=units(2)))
    with pytest.raises(Refusal, match="accepted an exchange"):
        await shop.act(case, "resolve", how="replacement")
    told = last_read(shop, await shop.act(case, "resolve", how="replacement", note="They rang"))
    assert ("changed the terms" in told, "2 × Mug" in told) == (True, True)


async def test_an_accepted_amount_stays_in_view_and_a_change_is_told(shop, case):
    await shop.db.write(house_rules.keep, HouseRules(two_person_limit={"USD": 50_00}))
    offer = ("offer", {"amount": "55.00", "keep_items": True, "note": "Dented"})
    case = await steps(shop, case, offer, "accept_offer", edit(amount="40.00"), edit(amount="40.00"))
    assert view(shop, case).warning == (
        "The customer has accepted $55.00, keeping the goods. The case now gives $40.00, with the goods coming back."
    )
    assert "changed the terms of the offer" in last_read(shop, await shop.act(case, "approve"))


async def test_a_mistaken_offer_is_corrected_and_only_the_new_one_can_be_accepted(shop, case):
    wrong = await shop.act(case, "offer", amount="60.00", keep_items=True)
    await shop.wait(days=5)
    right = await shop.act(wrong, "offer", amount="6.00", keep_items=True, note="A slip")
    assert (shop.told(case), (right.due_at - wrong.due_at).days) == (["offer", "offer_withdrawn", "offer"], 5)
    with pytest.raises(Refusal, match="Too late"):
        await shop.act(wrong, "accept_offer", CUSTOMER)
    await shop.restart()
    await shop.act(right, "accept_offer", CUSTOMER)
    assert shop.paid() == ["6.00"]


async def test_an_offer_that_was_taken_back_cannot_be_accepted(shop, case):
    case = await steps(shop, case, OFFER, "withdraw_offer")
    assert (case.status, case.proposal.amount_minor) == ("needs_review", 60_00)
    assert "taken back" in last_read(shop, case)
    with pytest.raises(Refusal, match="not possible"):
        await shop.act(case, "accept_offer", CUSTOMER)


@pytest.mark.parametrize("between", [[], [ASK], [REJECT, "reopen"], [edit(items=units(3))]])
async def test_a_second_parcel_is_recorded_and_all_is_paid(shop, case, between):
    case = await steps(shop, case, "approve", parcel(2), *between)
    assert "Not back: 1 × Mug" in view(shop, case).warning
    case = await shop.act(case, "return_received")
    assert (case.status, view(shop, case).returned[0].quantity) == ("needs_review", 3)
    assert "Not back" not in (view(shop, case).warning or "")
    await shop.act(case, "approve")
    assert shop.paid() == ["60.00"]


@pytest.mark.parametrize("named", [None, units(1), units(3)])
async def test_the_customer_is_only_asked_for_what_has_not_come(shop, case, named):
    case = await steps(shop, case, "approve", parcel(2), edit(items=units(3)), "approve")
    assert ("1 × Mug" in last_read(shop, case), shop.paid()) == (True, [])
    case = await shop.act(case, "return_received", items=named)
    assert (shop.paid(), view(shop, case).returned[0].quantity) == (["60.00"], 3)


async def test_editing_down_and_up_again_does_not_ask_for_goods_that_are_back(shop, case):
    worn = parcel(3, condition="worse")
    await steps(shop, case, "approve", worn, edit(items=units(1)), edit(items=units(3)), "approve")
    assert shop.paid() == ["60.00"]


async def test_parcels_of_different_lines_add_up_to_the_amount_that_was_agreed(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    case = await shop.case_for(order(line("Mug", "20.00"), line("Lamp", "60.00")))
    case = await steps(shop, case, ("offer", {"amount": "40.00", "note": "Used"}), "accept_offer", parcel(1))
    assert case.proposal.amount_minor == 10_00
    await steps(shop, case, ("return_received", {"items": units(1, "2")}), "approve")
    assert shop.paid() == ["40.00"]


@pytest.mark.parametrize(
    ("count", "status", "amount"), [(3, "refunded", 60), (1, "refunded", 20), (0, "needs_return", 60)]
)
async def test_a_wrong_record_of_a_return_is_corrected(shop, case, count, status, amount):
    case = await steps(shop, case, "approve", parcel(2, condition="worse"), parcel(count, corrects=True))
    assert "worse" not in (view(shop, case).warning or "")
    case = await shop.act(case, "approve")
    assert (case.status, case.proposal.amount_minor) == (status, amount * 100)


async def test_a_case_does_not_run_out_while_the_shop_holds_part_of_the_return(shop, case):
    case = await steps(shop, case, "approve", parcel(2), edit(items=units(3)), "approve")
    for _ in range(3):
        await shop.wait(days=30)
    assert (shop.case(case).status, shop.case(case).overdue) == ("needs_return", True)


@pytest.mark.parametrize(("tracked", "status"), [(True, "refunded"), (False, "needs_review")])
async def test_someone_who_withdraws_by_law_has_time_to_send_and_the_day_of_sending_counts(shop, tracked, status):
    terms = "    return_required: true\n    goods_back_within: {days: 3, from: request}\n"
    shop.policy_file.write_text(EXAMPLE_POLICY.replace("[]", "[eu]").replace("    return_required: true\n", terms))
    await shop.db.write(house_rules.keep, HouseRules(return_within=timedelta(days=5)))
    case = await steps(shop, await shop.case_for(order(country="DE"), CUSTOMER, reason="changed_mind"), "approve")
    if tracked:
        await shop.act(case, "tracking", CUSTOMER, number="1Z999")
    for _ in range(4):
        await shop.wait(days=5)
    case = await shop.act(shop.case(case), "return_received")
    assert case.status == status
    assert tracked or ("check the postmark" in case.warning and "last day" not in last_read(shop, case))


@pytest.mark.parametrize("detour", [detour for name, detour in DETOURS.items() if name != "reopening"])
async def test_a_message_waits_for_the_approval_and_goes_once(shop, case, detour):
    case = await steps(shop, case, edit(items=units(3), message="Sorry for the wait."), *detour)
    assert view(shop, case).held_message == "Sorry for the wait."
    assert "(not sent yet) | Sorry" in printed(shop, case)
    case = await shop.act(case, "approve")
    assert "Sorry for the wait." in last_read(shop, case)
    assert "Went to the customer with the approval | Sorry" in printed(shop, case)
    case = await steps(shop, case, parcel(2), "approve")
    bodies = [message.body for message in shop.read(messages.of_case, case.id)]
    assert [body.get("text") for body in bodies].count("Sorry for the wait.") == 1


@pytest.mark.parametrize(("second", "sent"), [("Another.", "Another."), ("", None)])
async def test_a_held_message_is_replaced_or_removed(shop, case, second, sent):
    case = await steps(shop, case, edit(amount="9.00", message="One."), edit(amount="9.00", message=second), "approve")
    assert shop.read(messages.of_case, case.id)[-1].body["text"] == sent
    assert "never sent | One." in printed(shop, case)


async def test_why_an_approval_lapsed_outlives_an_edit(shop, case):
    case = await shop.act(case, "approve")
    await shop.imports(order(line("Mug", "20.00", 3), refunded="10.00"))
    case = await steps(shop, case, "return_received", edit(items=units(2)))
    assert "$10.00 was refunded outside this desk since the approval" in view(shop, case).warning


@pytest.mark.parametrize("waived", [False, True])
async def test_an_approval_is_taken_back_while_nothing_is_paid(shop, case, waived):
    shop.provider = Manual()
    await shop.restart()
    case = await steps(shop, case, "approve", *["waive_return"] * waived, "withdraw_approval")
    assert (case.status, shop.told(case)[-1]) == ("needs_review", "back_in_review")
    assert [payout.status for payout in shop.payouts(case)] == ["cancelled"]
    case = await steps(shop, case, edit(items=units(1), keep_items=False), "approve")
    assert (case.status, case.proposal.amount_minor) == ("needs_return", 20_00)


async def test_an_approval_that_a_colleague_is_paying_cannot_be_taken_back(shop, case):
    shop.provider = Manual()
    await shop.restart()
    case = await steps(shop, case, "approve", "waive_return", "claim")
    with pytest.raises(Refusal, match="ann is paying"):
        await shop.act(case, "withdraw_approval", MANAGER)


async def test_the_first_of_two_approvals_is_taken_back(shop, case):
    await shop.db.write(house_rules.keep, HouseRules(two_person_limit={"USD": 1}))
    case = await steps(shop, case, "approve", "withdraw_approval")
    case = await shop.act(case, "approve", OTHER_AGENT)
    assert (case.status, view(shop, case).approved_by, shop.told(case)) == ("needs_review", ["bob"], [])


async def test_a_settlement_is_reopened_and_money_still_takes_a_deliberate_step(shop, case):
    case = await steps(shop, case, ("resolve", {"how": "replacement", "reference": "NEW-1"}), "reopen")
    assert "settled with a replacement (NEW-1). Check that it was not sent" in view(shop, case).warning
    with pytest.raises(Refusal, match="expects a replacement"):
        await shop.act(case, "approve")
    await steps(shop, case, "refund_instead", "approve", "waive_return")
    assert shop.paid() == ["60.00"]


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"window": {"days": 1}}, "This item can be returned within 1 day of delivery."),
        ({"refundable": False}, "This item can't be returned for a refund."),
        ({"refundable": False, "text": "Classes are not refunded."}, "Classes are not refunded."),
    ],
)
@pytest.mark.parametrize("message", [None, " "])
async def test_terms_that_refuse_give_their_reason(shop, terms, reason, message):
    shop.policy_file.write_text(ONLY_ELECTRONICS)
    case = await shop.act(await shop.case_for(MUGS, CUSTOMER), "set_policy", terms=terms)
    assert last_read(shop, await shop.act(case, "reject", note="No", message=message)).endswith(reason)


async def test_a_rejection_that_no_rule_explains_is_never_left_bare(shop, case):
    with pytest.raises(Refusal, match="tell the customer why"):
        await shop.act(case, "reject", note="Secret", message="")
    assert "ask for a person" in last_read(shop, await shop.act(case, "reject", note="Secret"))
    worn = await steps(
        shop, await shop.open(CUSTOMER), "approve", parcel(3, condition="worse"), ("reject", {"note": "X"})
    )
    assert "worse state" in last_read(shop, worn)


async def test_mistaken_terms_are_supplied_again(shop):
    shop.policy_file.write_text(ONLY_ELECTRONICS)
    case = await shop.act(await shop.case_for(MUGS), "set_policy", terms={"window": {"days": 1}})
    assert (case.verdict, "set_policy" in view(shop, case).actions) == ("ineligible", True)
    assert (await shop.act(case, "set_policy", terms={"window": {"days": 10}})).verdict == "eligible"


async def test_an_edit_that_leaves_no_rule_is_undone_by_another(shop):
    shop.policy_file.write_text(ONLY_ELECTRONICS)
    case = await steps(shop, await shop.case_for(order(line(category="electronics"))), edit(facts={"category": "toys"}))
    assert case.status == "needs_policy"
    assert (await steps(shop, case, edit(facts={"category": "electronics"}))).verdict == "eligible"


@on_both
async def test_a_tracking_number_finds_its_case(shop, case):
    case = await steps(shop, case, "approve", ("tracking", {"number": "1Z 999-aa1"}))
    found = [shop.read(queue.of_cases, queue.Wanted(search=text), None, 5).ids for text in ("1z999AA1", "1Z 999", "-")]
    assert found == [[case.id], [], []]


async def test_a_note_that_is_sent_again_is_stored_once(shop, case):
    for by, text in ((AGENT, "Rang"), (AGENT, "Rang"), (OTHER_AGENT, "Rang"), (AGENT, "Rang again")):
        await shop.act(case, "note", by, note=text)
    await shop.wait(hours=1)
    await shop.act(case, "note", note="Rang again")
    assert len(shop.read(timeline.of_case, case.id, events.Noted)) == 4


@pytest.mark.parametrize(
    "facts",
    [
        {"delivered_at": "2026-03-02"},
        {"shipped_at": "2026-03-06"},
        {"shipped_at": "2026-03-08", "delivered_at": "2026-03-07"},
    ],
)
async def test_nothing_is_delivered_before_it_is_shipped(shop, facts):
    case = await shop.case_for(order(shipped_at="2026-03-03T15:00:00Z"))
    with pytest.raises(Refusal, match="before it was shipped"):
        await steps(shop, case, edit(facts=facts))
    assert (await steps(shop, case, edit(facts={"shipped_at": "2026-03-02", "delivered_at": "2026-03-02"}))).verdict


@pytest.mark.parametrize(("sent", "fate"), [("Sorry", "when the case was closed"), (None, "never sent")])
async def test_the_record_says_whether_a_held_message_went_with_a_settlement(shop, case, sent, fate):
    await steps(shop, case, edit(items=units(3), message="Sorry"), ("resolve", {"how": "repair", "message": sent}))
    assert f"{fate} | Sorry" in printed(shop, case)
    assert ("Sorry" in last_read(shop, case)) == bool(sent)
