"""Staff's word that goods have shipped, which is about the order's line and so reaches all of its open cases."""

from datetime import datetime

from policies.request import Request
from workflow.assessing import quote_now
from workflow.case import cases, events, policy_versions
from workflow.case.cases import Case
from workflow.case.status import CLOSED, UNDECIDED
from workflow.conversations import messages
from workflow.drafting import template_draft
from workflow.ledger import ledger
from workflow.payouts import lapsing, outcome
from workflow.store import orders
from workflow.store.database import Tx


def pass_on(tx: Tx, source: Case, shipped: dict[str, datetime], dated: set[str]) -> None:
    """`shipped` has the lines that were taken for unshipped until now, and `dated` all that staff gave a date."""
    order = orders.get(tx, source.order_id).order
    for case in cases.of_order(tx, source.order_id):
        if case.id == source.id or case.status in CLOSED:
            continue
        cancelled = case.request.unshipped_lines(order) if case.status in UNDECIDED else _approved_to_cancel(case)
        if news := {line_id: moment for line_id, moment in shipped.items() if line_id in cancelled}:
            learn(tx, case, news, source.id)
        elif case.status == "needs_review" and dated & {item.line_id for item in case.request.items}:
            # Quoted again, it carries a note of the date.
            events.add(tx, cases.move(tx, case, "edit", "working"), "line_dated", data={"case_id": source.id})


def _approved_to_cancel(case: Case) -> set[str]:
    return {item.line_id for item in case.proposal.taken_items if item.cancellation}


def with_shipped(request: Request, shipped: dict[str, datetime]) -> Request:
    facts = request.facts.model_copy(update={"shipped_lines": request.facts.shipped_lines | shipped})
    return request.model_copy(update={"facts": facts})


def learn(tx: Tx, case: Case, shipped: dict[str, datetime], source_id: str) -> None:
    stored, request = orders.get(tx, case.order_id), with_shipped(case.request, shipped)
    data = {"case_id": source_id, "shipped": {line_id: moment.isoformat() for line_id, moment in shipped.items()}}
    if case.status not in UNDECIDED:
        case = cases.change(tx, case, request=request)
        events.add(tx, case, "line_shipped", data=data)
        titles = ", ".join(item.title for item in case.proposal.items if item.line_id in shipped)
        why = f"On case {source_id}, staff recorded that {titles} had already shipped."
        # Whoever holds the claim may have paid already, and not yet recorded it.
        if ledger.nothing_was_paid(tx, case) and not case.claimed_by:
            lapsing.lapse(tx, case, why, because=["shipped"])
        else:
            outcome.raise_alarm(tx, case, f"{why} This cancellation is being paid: stop that, or get the goods back.")
        return
    if case.status == "needs_customer" and not case.offer:
        # The question still wants its answer.
        quote = quote_now(tx, stored, request, policy_versions.get(tx, case.policy_id))
        case = cases.move(tx, case, "edit", case.status, request=request, quote=quote, draft=template_draft(quote))
        events.add(tx, case, "line_shipped", data=data)
        return
    had_an_offer, case = case.offer, cases.move(tx, case, "edit", "working", request=request)
    events.add(tx, case, "line_shipped", data=data)
    if had_an_offer:
        messages.notify(tx, case, "offer_withdrawn")
    messages.notify(tx, case, "back_in_review", because=["shipped"])
