"""Holding a case, notes, overrides, cancellations and reopening."""

import pytest

from tests.support.shop import AGENT, CUSTOMER, MANAGER, OTHER_AGENT, order
from workflow.case import cases, events, timeline
from workflow.refusal import Refusal

UNSHIPPED = {"status": "paid", "delivered_at": None}


async def test_a_case_is_taken_passed_on_and_released(shop):
    case = await shop.case_for(order())
    assert (await shop.act(case, "take")).assignee == "ann"
    for action in ("take", "unassign"):
        with pytest.raises(Refusal, match="ann has this case"):
            await shop.act(case, action, OTHER_AGENT)
    with pytest.raises(Refusal, match="no active account"):
        await shop.act(case, "assign", to="nobody")
    assert (await shop.act(case, "assign", to="Bob")).assignee == "bob"
    assert (await shop.act(case, "unassign", MANAGER)).assignee is None


async def test_a_note_reaches_no_customer_and_spoils_no_colleagues_click(shop):
    seen = await shop.case_for(order(), CUSTOMER)
    await shop.act(seen, "note", OTHER_AGENT, note="Rang them")
    assert (shop.read(timeline.latest, seen.id, events.Noted).texts, shop.told(seen)) == ({"note": "Rang them"}, [])
    assert (await shop.act(seen, "approve", AGENT)).status == "refunded"


@pytest.mark.parametrize(
    ("late", "amount", "action", "override"),
    [
        (False, None, "approve", False),
        (False, "30.00", "approve", True),
        (False, None, "reject", True),
        (True, None, "reject", False),
        (True, "40.00", "approve", True),
    ],
)
async def test_going_against_the_suggestion_is_recorded(shop, late, amount, action, override):
    dates = {"placed_at": "2025-01-01T00:00:00Z", "delivered_at": "2025-01-04T00:00:00Z"} if late else {}
    case = await shop.case_for(order(**dates))
    if amount:
        case = await shop.act(case, "edit", note="A good customer", amount=amount)
    await shop.act(case, action, note="Because")
    assert shop.read(timeline.latest, case.id, events.KINDS[action]).data.override is override


async def test_a_cancellation_is_urgent_until_it_turns_out_to_have_shipped(shop):
    case = await shop.case_for(order(**UNSHIPPED), reason="changed_mind")
    assert case.urgent
    case = await shop.act(case, "edit", note="It has gone", facts={"shipped_at": "2026-03-09"})
    assert (case.urgent, case.proposal.items[0].cancellation, case.verdict) == (False, False, "eligible")


async def test_only_an_unpaid_order_is_cancelled_with_no_payout(shop):
    unpaid = await shop.case_for(order(status="unpaid", delivered_at=None), reason="changed_mind")
    assert unpaid.urgent
    assert ((await shop.act(unpaid, "resolve", how="cancelled")).status, shop.payouts(unpaid)) == ("resolved", [])
    paid = await shop.case_for(order(id="B1", **UNSHIPPED), reason="changed_mind")
    with pytest.raises(Refusal, match="was paid for"):
        await shop.act(paid, "resolve", how="cancelled")


async def test_a_reopened_case_is_new_linked_and_keeps_the_day_first_asked(shop):
    old = await shop.act(await shop.case_for(order(), CUSTOMER), "reject", note="A mistake")
    await shop.wait(days=60)
    old = await shop.act(old, "reopen")
    new = shop.read(cases.of_order, "A123")[-1]
    assert (old.status, new.reopened_from, new.verdict, shop.told(new)) == (
        "rejected",
        old.id,
        "eligible",
        ["reopened"],
    )
    assert (new.request.asked_at, new.conversation_id) == (old.request.asked_at, old.conversation_id)
    await shop.act(new, "approve")
    with pytest.raises(Refusal):
        await shop.act(old, "reopen")
    assert shop.paid() == ["40.00"]


async def test_units_refunded_since_cannot_be_reopened(shop):
    old = await shop.act(await shop.case_for(order()), "withdraw")
    await shop.act(await shop.open(), "approve")
    with pytest.raises(Refusal, match="0 of 1 can still be refunded"):
        await shop.act(old, "reopen")
