import pytest

from tests.support.model_server import GOOD_TEXT, faithful
from tests.support.shop import CUSTOMER, EMAIL, order
from workflow.drafting import ModelDrafter


@pytest.fixture
async def model(shop, model_server):
    shop.drafter = ModelDrafter("small-model")
    await shop.restart()
    return model_server


async def test_with_no_model_the_template_words_the_draft(shop):
    case = await shop.case_for(order())
    assert case.drafted_by == "template"
    assert case.draft.startswith("Suggest refunding $40.00.")


async def test_a_faithful_draft_is_used_and_the_model_learns_nothing_of_the_customer(shop, model):
    case = await shop.case_for(order(), CUSTOMER)
    assert (case.draft, case.drafted_by, len(model.requests)) == (GOOD_TEXT, "small-model", 1)
    assert EMAIL not in str(model.requests)


async def test_a_wrong_amount_gets_three_rounds_then_the_template_and_is_never_paid(shop, model):
    model.script = [faithful(amount="400.00")]
    case = await shop.case_for(order())
    assert (case.drafted_by, len(model.requests)) == ("template", 3)
    await shop.act(case, "approve")
    assert shop.paid() == ["40.00"]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"verdict": "ineligible"}, "The verdict must be eligible"),
        ({"clause_ids": ["invented"]}, "The clause ids must be"),
        ({"text": "Refund 55.00."}, "a number that the quote does not"),
        ({"text": "Refund $30."}, "an amount that the quote does not"),
    ],
)
async def test_a_failed_draft_goes_back_with_the_reason(shop, model, changes, reason):
    model.script = [faithful(**changes), faithful()]
    case = await shop.case_for(order())
    assert case.draft == GOOD_TEXT
    assert reason in model.requests[1]["messages"][-1]["content"]


@pytest.mark.parametrize("garbage", ["Sure!", '{"verdict": 1}', b"<html>", b"{}", b'{"choices": []}'], ids=repr)
async def test_garbage_leaves_the_wording_to_the_template(shop, model, garbage):
    model.script = [garbage]
    case = await shop.case_for(order())
    assert (case.status, case.drafted_by) == ("needs_review", "template")
    assert 1 <= len(model.requests) <= 3


@pytest.mark.parametrize(("status", "calls"), [(500, 2), (401, 1)])
async def test_a_model_that_is_down_gets_no_second_round(shop, model, status, calls):
    model.script = [status]
    case = await shop.case_for(order())
    assert (case.status, case.drafted_by, len(model.requests)) == ("needs_review", "template", calls)


async def test_feedback_changes_only_the_wording_and_carries_no_address(shop, model):
    model.script = [faithful(), faithful(text="Refund it.")]
    before = await shop.case_for(order())
    case = await shop.act(before, "feedback", text=f"Shorter, for {EMAIL}")
    assert (case.draft, case.quote) == ("Refund it.", before.quote)
    assert model.requests[1]["messages"][-1]["content"].endswith("Shorter, for [removed]")
