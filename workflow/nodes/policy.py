import asyncio

from langgraph.runtime import Runtime
from opentelemetry.trace import get_current_span

from policies import guessing
from policies.matching import lines_without_policy
from policies.rules import NO_POLICY, Policy, in_force
from telemetry import metrics, spans
from workflow.assessing import history_for
from workflow.case import cases, events, policy_versions
from workflow.case.cases import Case
from workflow.conversations import messages
from workflow.policy_source import PolicyUnavailable
from workflow.state import CaseState, Context, Update, position
from workflow.store.database import Tx

MAX_POLICY_TRIES = 3
# Brief, because the customer is watching. A longer outage is for staff.
FIRST_BACK_OFF_S = 0.5

_WIDER_SEARCHES = (guessing.by_parent_category, guessing.by_name)
_SEARCH_NAMES = ("the item's own category", "its parent category", "words in its name")


async def collect_policy(state: CaseState, runtime: Runtime[Context]) -> Update:
    """One try. The next has a reason: the source failed, or the search widens."""
    db = runtime.context.db
    case = await db.read(cases.at_revision, state["case_id"], state["revision"])
    tries, failures = state["policy_tries"] + 1, state["policy_failures"]
    if tries > 1:
        metrics.count_policy_retry("source_down" if failures == tries - 1 else "wider_search")
    policy: Policy | None
    if case.policy_id:
        policy = await db.read(policy_versions.get, case.policy_id)
    else:
        if failures:
            await asyncio.sleep(FIRST_BACK_OFF_S * 2 ** (failures - 1))
        try:
            policy = in_force(await runtime.context.policy.versions(), case.order.placed_at)
        except PolicyUnavailable as error:
            spans.fail(get_current_span(), type(error).__name__, str(error))
            policy, failures, problem = None, failures + 1, f"The policy could not be fetched. {error}"

    if policy is not None:
        width = tries - failures - 1
        case, problem = await db.write(_search, case, policy, width)
        if problem:
            spans.explain("No rule covers all of the items.")
    found = not problem
    evidence = f"policy try {tries}: {problem or 'found by ' + _SEARCH_NAMES[tries - failures - 1]}"
    if not found and tries >= MAX_POLICY_TRIES:
        case = await db.write(_hand_over, case, problem, tries)
    counters = {"policy_found": found, "policy_tries": tries, "policy_failures": failures}
    return position(case) | counters | {"evidence": [evidence]}


def _search(tx: Tx, case: Case, policy: Policy, width: int) -> tuple[Case, str]:
    """Returns the case, and what is still missing."""
    request = case.request
    order = request.order_as_known(case.order)
    past = history_for(tx, case.order, request, policy)
    for search in _WIDER_SEARCHES[:width]:
        for line in lines_without_policy(order, request, policy, past):
            if guess := search(line, policy):
                guessed = request.model_copy(
                    update={"guessed_categories": request.guessed_categories | {line.id: guess}}
                )
                if line not in lines_without_policy(order, guessed, policy, past):
                    request = guessed
    policy_id = None if policy is NO_POLICY else policy_versions.keep(tx, policy)
    case = cases.change(tx, case, request=request, policy_id=policy_id)
    if uncovered := lines_without_policy(order, request, policy, past):
        return case, f"No rule covers {', '.join(line.title for line in uncovered)}."
    messages.show_step(tx, case, "policy_found")
    return case, ""


def _hand_over(tx: Tx, case: Case, problem: str, tries: int) -> Case:
    case = cases.advance(tx, case, status="needs_policy", warning=problem, quote=None, draft=None)
    events.add(tx, case, "policy_missing", data={"tries": tries, "why": problem})
    messages.show_step(tx, case, "policy_missing")
    messages.show_step(tx, case, "with_staff")
    return case
