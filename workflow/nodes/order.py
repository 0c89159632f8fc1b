from langgraph.runtime import Runtime

from workflow.case import cases, events
from workflow.case.cases import Case
from workflow.conversations import messages
from workflow.orders.ownership import owns
from workflow.orders.source import why_unchecked
from workflow.payouts import disputes
from workflow.state import CaseState, Context, Update, position
from workflow.store import orders
from workflow.store.database import Tx

ON_THE_STORED_COPY = "This suggestion rests on the stored copy. Approving it checks the order again."


async def lookup_order(state: CaseState, runtime: Runtime[Context]) -> Update:
    db = runtime.context.db
    case = await db.read(cases.at_revision, state["case_id"], state["revision"])
    problem = None
    if case.order_snapshot is None:
        problem = await why_unchecked(runtime.context.orders, case.order_id)
        case = await db.write(_confirm_and_keep, case, problem)
    if case.order_snapshot and case.order_snapshot.disputed:
        await disputes.ask_how_it_ended(db, runtime.context.provider, case.order_id)
    found = case.order_snapshot is not None
    evidence = [*([problem] if problem else []), "order found" if found else "order not the customer's"]
    return position(case) | {"order_found": found, "evidence": evidence}


def _confirm_and_keep(tx: Tx, case: Case, problem: str | None) -> Case:
    """With a `problem`, the case goes to staff on the stored copy. Approving it asks the source again."""
    order = orders.get(tx, case.order_id).order
    opened = events.of_case(tx, case.id)[0]
    if opened.actor == events.CUSTOMER and not owns(order, opened.texts.get("proof", "")):
        case = cases.advance(tx, case, status="rejected")
        events.add(tx, case, "ownership_unconfirmed")
        messages.notify(tx, case, "unconfirmed")
        return case
    case = cases.change(tx, case, order_snapshot=order)
    events.add(tx, case, "order_found")
    if problem:
        case = cases.change(tx, case, warning=f"{problem} {ON_THE_STORED_COPY}")
        events.add(tx, case, "order_unchecked", data={"why": problem})
    messages.show_step(tx, case, "order_found")
    return case
