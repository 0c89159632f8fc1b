"""The graph's nodes, in the order that a case meets them. Any of them may run twice."""

import asyncio
from collections.abc import Awaitable, Callable

from langgraph.runtime import Runtime
from langgraph.types import interrupt
from opentelemetry.trace import get_current_span

from policies import matching
from policies.matching import lines_without_policy
from policies.ownership import owns
from policies.rules import NO_POLICY, Policy, in_force
from telemetry import metrics, spans
from workflow.assessing import history_for, keep_what_it_saw, quote_now
from workflow.case import cases, events, policy_versions, timeline
from workflow.case.cases import Case, Superseded
from workflow.case.status import CLOSED, PAYABLE
from workflow.case.story import GOODS, story_of
from workflow.conversations import messages
from workflow.desk import deciding
from workflow.drafting import Draft, DraftingFailed, brief_for, draft_for_goods, problem_with, template_draft
from workflow.ledger import dispatches, payouts
from workflow.orders.source import Imported, why_history_is_unchecked, why_unchecked
from workflow.payouts import disputes, outcome
from workflow.payouts.settle import settle
from workflow.policy_source import PolicyUnavailable
from workflow.returns import exchanges, labels
from workflow.state import CaseState, Context, Update, position
from workflow.store import orders
from workflow.store.database import Tx

ON_THE_STORED_COPY = "This suggestion rests on the stored copy. Approving it checks the order again."
ON_THE_STORED_HISTORY = "Their history here may lack orders and refunds."
MAX_POLICY_TRIES = 3
# Brief, because the customer is watching. A longer outage is for staff.
FIRST_BACK_OFF_S = 0.5
_WIDER_SEARCHES = (matching.guess_by_parent, matching.guess_by_name)
_SEARCH_NAMES = ("the item's own category", "its parent category", "words in its name")
MAX_DRAFT_ROUNDS = 3
TEMPLATE = "template"
_LEFT_BY_PAYING = (("working", "lapsed"), ("needs_return", "settled"), ("needs_customer", events.SoldOut.kind))
OFF_THE_QUOTE = "The model's wording did not keep to the quote, and was not used."
UNREADABLE = "The model's answer was not in the required form, and was not used."


async def lookup_order(state: CaseState, runtime: Runtime[Context]) -> Update:
    db = runtime.context.db
    case = await db.glance(cases.at_revision, state["case_id"], state["revision"])
    problem = None
    if case.order_snapshot is None:
        source, caveat = runtime.context.orders, ON_THE_STORED_COPY
        problem = await why_unchecked(source, case.order_id)
        if not (problem or isinstance(source, Imported)):
            order = (await db.glance(orders.get, case.order_id)).order
            problem, caveat = await why_history_is_unchecked(source, order), ON_THE_STORED_HISTORY
        case = await db.write_on(orders.lock(case.order_id), _confirm_and_keep, case, problem, caveat)
    if case.order_snapshot and case.order_snapshot.disputed:
        await disputes.ask_how_it_ended(db, runtime.context.provider, case.order_id)
    found = case.order_snapshot is not None
    evidence = [*([problem] if problem else []), "order found" if found else "order not the customer's"]
    return position(case) | {"order_found": found, "evidence": evidence}


def _confirm_and_keep(tx: Tx, case: Case, problem: str | None, caveat: str) -> Case:
    """With a `problem`, the case goes to staff on what is stored. Approving it asks for the order again."""
    order = orders.get(tx, case.order_id).order
    opened = timeline.of_case(tx, case.id)[0]
    if opened.actor == events.CUSTOMER and not owns(order, opened.texts.get("proof", "")):
        case = cases.advance(tx, case, status="rejected")
        timeline.add(tx, case, events.OwnershipUnconfirmed())
        messages.notify(tx, case, "unconfirmed")
        return case
    case = cases.change(tx, case, order_snapshot=order)
    timeline.add(tx, case, events.OrderFound())
    if problem:
        case = cases.change(tx, case, warning=f"{problem} {caveat}")
        timeline.add(tx, case, events.OrderUnchecked(why=problem))
    messages.show_step(tx, case, "order_found")
    return case


async def collect_policy(state: CaseState, runtime: Runtime[Context]) -> Update:
    """One try. The next has a reason: the source failed, or the search widens."""
    db = runtime.context.db
    case = await db.glance(cases.at_revision, state["case_id"], state["revision"])
    tries, failures = state["policy_tries"] + 1, state["policy_failures"]
    if tries > 1:
        metrics.count_policy_retry("source_down" if failures == tries - 1 else "wider_search")
    policy: Policy | None
    if case.policy_id:
        policy = await db.glance(policy_versions.get, case.policy_id)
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
        case, problem = await db.write_on(orders.lock(case.order_id), _search, case, policy, width)
        if problem:
            spans.explain("No rule covers all of the items.")
    found = not problem
    evidence = f"policy try {tries}: {problem or 'found by ' + _SEARCH_NAMES[tries - failures - 1]}"
    if not found and tries >= MAX_POLICY_TRIES:
        missing = events.PolicyMissing(tries=tries, why=problem, source_down=policy is None)
        case = await db.write_on(orders.lock(case.order_id), _hand_over, case, missing)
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


def _hand_over(tx: Tx, case: Case, missing: events.PolicyMissing) -> Case:
    case = cases.advance(tx, case, status="needs_policy", warning=missing.why, quote=None, draft=None)
    timeline.add(tx, case, missing)
    messages.show_step(tx, case, "policy_missing")
    messages.show_step(tx, case, "with_staff")
    return case


async def assess(state: CaseState, runtime: Runtime[Context]) -> Update:
    case = await runtime.context.db.write_on(cases.lock(state["case_id"]), _quote, state)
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
    case, feedback = await runtime.context.db.glance(_case_and_feedback, state)
    if case.request.remedy == "exchange":
        return {"draft": None}
    try:
        draft = await drafter.draft(brief_for(case.proposal, case.request.reason), feedback, state["draft_problem"])
    except DraftingFailed as error:
        return {"draft": None, "evidence": [f"the model failed: {error}"]}
    return {"draft": draft.model_dump() if draft else {}, "draft_rounds": state["draft_rounds"] + 1}


def _case_and_feedback(tx: Tx, state: CaseState) -> tuple[Case, str | None]:
    case = cases.at_revision(tx, state["case_id"], state["revision"])
    feedback = timeline.latest(tx, case.id, events.FeedbackGiven) if state["act"] == "feedback" else None
    return case, feedback.texts.get("text") if feedback else None


async def check_draft(state: CaseState, runtime: Runtime[Context]) -> Update:
    db, drafter = runtime.context.db, runtime.context.drafter
    text, author, evidence = None, TEMPLATE, []
    if state["draft"] is not None and drafter:
        case = await db.glance(cases.at_revision, state["case_id"], state["revision"])
        draft = Draft.model_validate(state["draft"]) if state["draft"] else None
        if problem := problem_with(draft, brief_for(case.proposal, case.request.reason)):
            spans.explain(OFF_THE_QUOTE if draft else UNREADABLE)
            evidence = [f"draft {state['draft_rounds']} failed: {problem}"]
            if state["draft_rounds"] < MAX_DRAFT_ROUNDS:
                return {"draft_problem": problem, "evidence": evidence}
        elif draft:
            text, author = draft.text.strip(), drafter.name
    case = await db.write_on(cases.lock(state["case_id"]), _put_before_staff, state, text, author, runtime.context)
    if drafter and text is None:
        metrics.count_fallback("draft")
    return position(case) | {"draft": None, "draft_rounds": 0, "draft_problem": None, "evidence": evidence}


def _put_before_staff(tx: Tx, state: CaseState, text: str | None, author: str, context: Context) -> Case:
    """Returns the case as proposed. A decision made here resumes the pause like anyone else's."""
    case = cases.at_revision(tx, state["case_id"], state["revision"])
    quote = case.proposal
    if how := story_of(tx, case).goods:
        text, author = draft_for_goods(GOODS[how], quote), TEMPLATE
    case = cases.advance(tx, case, status="needs_review", draft=text or template_draft(quote), drafted_by=author)
    decision = deciding.decide(tx, case, context.provider, context.policy.last_good)
    proposed = events.Proposed(
        automatic=decision.by is not None,
        holds=decision.holds or None,
        verdict=quote.verdict,
        amount_minor=quote.amount_minor,
        digest=quote.digest(),
        drafted_by=author,
    )
    timeline.add(tx, case, proposed)
    if decision.by is None:
        messages.show_step(tx, case, "with_staff")
    deciding.carry_out(tx, case, decision, context.provider, context.policy.last_good)
    return case


def pause(name: str) -> Callable[[CaseState], Awaitable[Update]]:
    """A pause holds one interrupt and does nothing else, because a node runs again from its start when resumed."""

    async def wait(state: CaseState) -> Update:
        answer = interrupt({"case_id": state["case_id"], "status": state["status"], "revision": state["revision"]})
        now = {"status": answer["status"], "revision": answer["revision"]}
        return {"act": answer["act"], **now, "evidence": [answer["act"]]}

    wait.__name__ = name
    return wait


async def send_what_is_due(context: Context, case_id: str) -> None:
    db, makers = context.db, context.makers
    goods, money = await db.glance(lambda tx: (dispatches.due_of_case(tx, case_id), payouts.due_of_case(tx, case_id)))
    for row in goods:
        if row.kind == "label":
            await labels.LabelErrand(db, makers.label).step(row.id)
        else:
            await exchanges.ExchangeErrand(db, makers.exchange, context.orders, context.provider).step(row.id)
    # In an exchange, the money follows the goods.
    for payout in await db.glance(payouts.due_of_case, case_id) if goods else money:
        await settle(db, context.provider, context.orders, payout.id)


async def issue_refund(state: CaseState, runtime: Runtime[Context]) -> Update:
    context = runtime.context
    await send_what_is_due(context, state["case_id"])
    case = await context.db.glance(cases.get, state["case_id"])
    if not _is_where_paying_leaves_it(case):
        raise Superseded(case.id)
    return position(case) | {"evidence": [f"after the payout: {case.status}"]}


def _is_where_paying_leaves_it(case: Case) -> bool:
    """Anywhere else, another worker has taken the case further while this one stood still."""
    left_by = (case.status, case.last_act and case.last_act.action)
    return left_by in _LEFT_BY_PAYING or case.status in PAYABLE or case.status in CLOSED


async def close_case(state: CaseState, runtime: Runtime[Context]) -> Update:
    await runtime.context.db.write_on(cases.lock(state["case_id"]), _close, state)
    return {"evidence": [f"closed as {state['status']}"]}


def _close(tx: Tx, state: CaseState) -> None:
    case = cases.at_revision(tx, state["case_id"], state["revision"])
    if case.closed_at is None:
        timeline.add(tx, cases.change(tx, case, closed_at=tx.now), events.Closed(status=case.status))
        if not case.waits_for_goods:
            labels.retire(tx, case.id)
        if case.quote:
            _say_what_was_overpaid(tx, case)


def _say_what_was_overpaid(tx: Tx, case: Case) -> None:
    story = story_of(tx, case)
    by_hand = any(event.data.how in GOODS for event in events.only(story.own, events.Resolved))
    given = case.quote if by_hand or dispatches.exchange_of(tx, case) else None
    if alarm := story.difference_to_give_back(given):
        outcome.raise_alarm(tx, cases.get(tx, case.id), alarm)
        spare = story.overpaid_minor(given)
        messages.notify(tx, case, "difference_returns", amount_minor=spare, currency=case.order.currency)
