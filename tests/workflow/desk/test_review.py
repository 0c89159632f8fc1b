import pytest

from tests.support.shop import CUSTOMER, line, order, units
from workflow.conversations import messages
from workflow.refusal import Refusal


async def test_an_edit_makes_a_new_proposal_and_never_approves(shop):
    first = await shop.case_for(order(line(quantity=2)))
    second = await shop.act(first, "edit", note="Only one", items=units())
    assert (second.status, shop.paid()) == ("needs_review", [])

    with pytest.raises(Refusal, match="Too late"):
        await shop.act(first, "approve")
    await shop.act(second, "approve")

    assert shop.paid() == ["40.00"]


async def test_staff_can_refund_against_the_policy_by_setting_an_amount(shop):
    case = await shop.case_for(order(line(tags=["final-sale"])), reason="changed_mind")
    case = await shop.act(await shop.act(case, "edit", note="Loyal", amount="12.50"), "approve")
    assert (shop.paid(), case.quote.policy_verdict) == (["12.50"], "ineligible")


@pytest.mark.parametrize(
    "fields",
    [
        {"amount": "0"},
        {"amount": "40.01"},
        {"amount": "1.001"},
        {"items": units(2)},
        {"items": []},
        {"facts": {"delivered_at": "2030-01-01"}},
    ],
    ids=str,
)
async def test_an_impossible_edit_changes_nothing(shop, fields):
    case = await shop.case_for(order())
    before = shop.every_row()
    with pytest.raises(Refusal) as refused:
        await shop.act(case, "edit", note="Try", **fields)
    assert (refused.value.code, shop.every_row()) == ("invalid", before)


async def test_corrected_facts_change_the_quote(shop):
    case = await shop.case_for(order(delivered_at=None))
    assert case.quote.verdict == "needs_info"
    facts = {"delivered_at": "2026-03-05", "category": "electronics", "reason": "changed_mind"}
    await shop.act(await shop.act(case, "edit", note="From the courier", facts=facts), "approve")
    assert shop.paid() == ["34.00"]


async def test_an_amount_set_by_staff_does_not_outlive_its_items(shop):
    case = await shop.act(await shop.case_for(order(line(quantity=2))), "edit", note="Most", amount="70.00")
    case = await shop.act(case, "edit", note="Only one", items=units())
    assert case.quote.amount_minor == 4000


async def test_the_day_of_asking_counts_however_late_the_answer_comes(shop):
    case = await shop.act(await shop.case_for(order(), CUSTOMER), "ask", text="Is the box dented?")
    assert (case.status, shop.told(case)) == ("needs_customer", ["question"])
    await shop.wait(days=60)

    await shop.act(await shop.act(case, "answer", CUSTOMER, text="Yes"), "approve")

    assert shop.paid() == ["40.00"]


async def test_a_rejection_gives_the_policys_words_and_never_the_internal_note(shop):
    case = await shop.case_for(order(line(tags=["final-sale"])), CUSTOMER, reason="changed_mind")
    await shop.act(case, "reject", note="Serial returner")
    told = shop.read(messages.of_case, case.id)
    assert told[-1].body["text"] == "Final-sale items can't be returned for a change of mind."
    assert "Serial" not in str(told)


@pytest.mark.parametrize(
    ("action", "fields", "status"),
    [("reject", {"note": "No"}, "rejected"), ("withdraw", {"by": CUSTOMER}, "withdrawn")],
)
async def test_a_case_that_ends_unpaid_frees_its_units(shop, action, fields, status):
    case = await shop.act(await shop.case_for(order(), CUSTOMER), action, **fields)
    assert (case.status, shop.told(case), shop.history(case)[-1], shop.paid()) == (status, [status], "closed", [])
    assert (await shop.open()).quote.amount_minor == 4000


async def test_a_replaced_item_cannot_be_refunded_too(shop):
    case = await shop.act(await shop.case_for(order()), "resolve", how="replacement")
    with pytest.raises(Refusal):
        await shop.open(items=units())
    assert (case.status, shop.paid()) == ("resolved", [])
