from langgraph.runtime import Runtime

from telemetry import metrics, spans
from workflow.assessing import keep_what_it_saw, quote_now
from workflow.case import cases, events, policy_versions
from workflow.case.cases import Case
from workflow.case.story import GOODS, story_of
from workflow.conversations import messages
from workflow.desk import automatic
from workflow.drafting import Draft, DraftingFailed, brief_for, draft_for_goods, problem_with, template_draft
from workflow.state import CaseState, Context, Update, position
from workflow.store import orders
from workflow.store.database import Tx

MAX_DRAFT_ROUNDS = 3
TEMPLATE = "template"
OFF_THE_QUOTE = "The model's wording did not keep to the quote, and was not used."
UNREADABLE = "The model's answer was not in the required form, and was not used."


async def assess(state: CaseState, runtime: Runtime[Context]) -> Update:
    case = await runtime.context.db.write(_quote, state)
    verdict = {"evidence": [f"assessed as {case.proposal.verdict}"]}
    if "policy" in case.proposal.missing:
        # An edit has brought in an item or a category that no rule covers.
        return verdict | {"policy_found": False, "policy_tries": 0, "policy_failures": 0}
    return verdict | {"policy_found": True}


def _quote(tx: Tx, state: CaseState) -> Case:
    case = cases.at_revision(tx, state["case_id"], state["revision"])
    stored = orders.get(tx, case.order_id)
    quote = quote_now(tx, stored, case.request, policy_versions.get(tx, case.policy_id))
    messages.show_step(tx, case, "amount_worked_out")
    keep_what_it_saw(tx, case, stored)
    return cases.change(tx, case, quote=quote, order_snapshot=stored.order)


async def draft_suggestion(state: CaseState, runtime: Runtime[Context]) -> Update:
    """A draft of None leaves the wording to the template."""
    drafter = runtime.context.drafter
    if drafter is None:
        return {"draft": None}
    case, feedback = await runtime.context.db.read(_case_and_feedback, state)
    try:
        draft = await drafter.draft(brief_for(case.proposal, case.request.reason), feedback, state["draft_problem"])
    except DraftingFailed as error:
        return {"draft": None, "evidence": [f"the model failed: {error}"]}
    return {"draft": draft.model_dump() if draft else {}, "draft_rounds": state["draft_rounds"] + 1}


def _case_and_feedback(tx: Tx, state: CaseState) -> tuple[Case, str | None]:
    case = cases.at_revision(tx, state["case_id"], state["revision"])
    feedback = events.latest(tx, case.id, "feedback") if state["act"] == "feedback" else None
    return case, feedback.texts.get("text") if feedback else None


async def check_draft(state: CaseState, runtime: Runtime[Context]) -> Update:
    db, drafter = runtime.context.db, runtime.context.drafter
    text, author, evidence = None, TEMPLATE, []
    if state["draft"] is not None and drafter:
        case = await db.read(cases.at_revision, state["case_id"], state["revision"])
        draft = Draft.model_validate(state["draft"]) if state["draft"] else None
        if problem := problem_with(draft, brief_for(case.proposal, case.request.reason)):
            spans.explain(OFF_THE_QUOTE if draft else UNREADABLE)
            evidence = [f"draft {state['draft_rounds']} failed: {problem}"]
            if state["draft_rounds"] < MAX_DRAFT_ROUNDS:
                return {"draft_problem": problem, "evidence": evidence}
        elif draft:
            text, author = draft.text.strip(), drafter.name
    case = await db.write(_put_before_staff, state, text, author, runtime.context)
    if drafter and text is None:
        metrics.count_fallback("draft")
    return position(case) | {"draft": None, "draft_rounds": 0, "draft_problem": None, "evidence": evidence}


def _put_before_staff(tx: Tx, state: CaseState, text: str | None, author: str, context: Context) -> Case:
    """Returns the case as proposed. An approval made here resumes the pause like anyone else's."""
    case = cases.at_revision(tx, state["case_id"], state["revision"])
    quote = case.proposal
    if how := story_of(tx, case).goods:
        text, author = draft_for_goods(GOODS[how], quote), TEMPLATE
    case = cases.advance(tx, case, status="needs_review", draft=text or template_draft(quote), drafted_by=author)
    approver = automatic.approver_of(tx, case)
    data = {
        "automatic": approver is not None,
        "verdict": quote.verdict,
        "amount_minor": quote.amount_minor,
        "digest": quote.digest(),
        "drafted_by": author,
    }
    events.add(tx, case, "proposed", data=data)
    if approver is None:
        messages.show_step(tx, case, "with_staff")
    automatic.follow_up(tx, case, approver, context.provider, context.policy.last_good)
    return case
