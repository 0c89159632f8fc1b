from langgraph.runtime import Runtime

from workflow.case import cases, events
from workflow.case.cases import Case, Superseded
from workflow.case.status import CLOSED, PAYABLE
from workflow.payouts.settle import settle_what_is_due
from workflow.state import CaseState, Context, Update, position
from workflow.store.database import Tx


async def issue_refund(state: CaseState, runtime: Runtime[Context]) -> Update:
    context = runtime.context
    await settle_what_is_due(context.db, context.provider, context.orders, state["case_id"])
    case = await context.db.read(cases.get, state["case_id"])
    if not _is_where_paying_leaves_it(case):
        raise Superseded(case.id)
    return position(case) | {"evidence": [f"after the payout: {case.status}"]}


def _is_where_paying_leaves_it(case: Case) -> bool:
    """Anywhere else, another worker has taken the case further while this one stood still."""
    lapsed = case.status == "working" and case.last_act is not None and case.last_act["action"] == "lapsed"
    return lapsed or case.status in PAYABLE or case.status in CLOSED


async def close_case(state: CaseState, runtime: Runtime[Context]) -> Update:
    await runtime.context.db.write(_close, state)
    return {"evidence": [f"closed as {state['status']}"]}


def _close(tx: Tx, state: CaseState) -> None:
    case = cases.at_revision(tx, state["case_id"], state["revision"])
    if case.closed_at is None:
        events.add(tx, cases.change(tx, case, closed_at=tx.now), "closed", data={"status": case.status})
