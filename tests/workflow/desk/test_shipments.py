"""Staff's word that a line has shipped, and cancellations that have no quote yet."""

import pytest

from tests.support.databases import on_both
from tests.support.shop import CUSTOMER, EXAMPLE_POLICY, OTHER_AGENT, Gate, line, order, units
from workflow.case import queue
from workflow.case.acts import ACT
from workflow.conversations import messages
from workflow.payouts.provider import Manual
from workflow.refusal import Refusal

UNSHIPPED = order(line(quantity=2), line("Lamp"), status="paid", delivered_at=None)
BY_LINE = {"shipped": {"1": "2026-03-09"}}


@pytest.fixture
async def pair(shop):
    """A case for one kettle, and another for the other kettle and the lamp."""
    shop.policy_file.write_text(EXAMPLE_POLICY)
    first = await shop.case_for(UNSHIPPED, items=units(), reason="changed_mind")
    return first, await shop.open(CUSTOMER, items=units() + units(1, "2"), reason="changed_mind")


async def say(shop, case, facts=BY_LINE):
    return await shop.act(shop.case(case), "edit", note="From the warehouse", facts=facts)


def cancels(case):
    return [item.cancellation for item in case.proposal.items]


@pytest.mark.parametrize("facts", [BY_LINE, {"shipped_at": "2026-03-09"}, {"delivered_at": "2026-03-09"}])
async def test_it_reaches_a_proposed_case_for_that_line_alone(shop, pair, facts):
    first, second = pair
    await say(shop, first, facts)
    with pytest.raises(Refusal, match="has changed"):
        await shop.act(second, "approve")
    second = shop.case(second)
    assert (cancels(second), second.proposal.return_required) == ([False, True], True)
    assert shop.read(messages.of_case, second.id)[-1].body["because"] == ["shipped"]


async def test_it_ends_an_offer_and_leaves_a_question_open(shop, pair):
    first, second = pair
    await shop.act(second, "offer", amount="80.00")
    await say(shop, first)
    assert (shop.case(second).status, shop.told(second)[1]) == ("needs_review", "offer_withdrawn")

    await shop.act(await say(shop, second, {"shipped": {"1": None}}), "ask", text="Which colour?")
    await say(shop, first, {"shipped": {"1": None}})
    await say(shop, first)
    second = shop.case(second)
    assert (second.status, cancels(second)) == ("needs_customer", [False, True])
    assert (await shop.act(second, "answer", CUSTOMER, text="Red")).status == "needs_review"


@on_both
async def test_it_stops_a_payout_that_is_about_to_be_sent(shop, pair):
    first, second = pair
    shop.orders.before = gate = Gate()
    await shop.desk.decide(
        OTHER_AGENT, second.id, ACT.validate_python({"action": "approve", "revision": second.revision})
    )
    await gate.reached.wait()
    edit = {"action": "edit", "revision": first.revision, "note": "Gone", "facts": BY_LINE}
    await shop.desk.decide(OTHER_AGENT, first.id, ACT.validate_python(edit))
    gate.opened.set()
    await shop.rest()
    second = shop.case(second)
    assert (second.status, cancels(second), shop.paid()) == ("needs_review", [False, True], [])
    assert f"On case {first.id}, staff recorded that Kettle had already shipped" in second.warning


async def test_whoever_is_paying_by_hand_is_warned_and_the_next_claim_lapses(shop, pair):
    first, second = pair
    shop.provider = Manual()
    await shop.restart()
    await shop.act(await shop.act(second, "approve"), "claim")
    await say(shop, first)
    second = shop.case(second)
    assert (second.status, "had already shipped" in second.alarm) == ("needs_payment", True)
    with pytest.raises(Refusal, match="has shipped since"):
        await shop.act(await shop.act(second, "release"), "claim")


async def test_the_unshipped_line_of_a_partly_shipped_case_can_be_marked(shop):
    case = await shop.case_for(order(line(), line("Lamp", shipped=False)), reason="changed_mind")
    with pytest.raises(Refusal, match="itself shows line 1 as shipped"):
        await say(shop, case)
    case = await say(shop, case, {"shipped": {"2": "2026-03-09"}})
    assert (case.urgent, cancels(case)) == (False, [False, False])


@pytest.mark.parametrize("facts", [{"shipped": dict.fromkeys("12", "2026-03-09")}, {"shipped_at": "2026-03-09"}])
async def test_it_is_taken_back_line_by_line(shop, pair, facts):
    _, second = pair
    await say(shop, second, facts)
    assert cancels(await say(shop, second, {"shipped": {"2": None}})) == [False, True]
    second = await say(shop, second, {"shipped": {"1": None}})
    assert (cancels(second), shop.read(messages.of_case, second.id)[-1].body["because"]) == (
        [True, True],
        ["not_shipped"],
    )


async def test_a_delivery_date_is_noted_at_once_on_an_earlier_case(shop):
    first = await shop.case_for(order(line(quantity=2)), items=units())
    second = await say(shop, await shop.open(items=units()), {"delivered_at": "2026-03-03"})
    assert any(f"On case {second.id}" in note for note in shop.case(first).proposal.notes)


async def test_a_cancellation_that_waits_for_a_policy_is_urgent(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY.replace("    return_required: true\n", "    when: {tag: [other]}\n"))
    case = await shop.case_for(order(line(), line("Lamp", shipped=False)), reason="changed_mind")
    assert (case.status, case.urgent, shop.read(queue.counts).urgent) == ("needs_policy", True, 1)
