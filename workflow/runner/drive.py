"""Brings one case's graph up to its tables. Nothing else invokes the graph, since LangGraph does not guard a thread."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from langchain_core.runnables import RunnableConfig
from langgraph.types import Command, StateSnapshot
from sqlalchemy import bindparam, select, union_all

from telemetry import names, spans
from telemetry.spans import Attributes, span
from workflow.case import case_traces, cases
from workflow.case.cases import Case, Superseded
from workflow.case.status import PAUSE_OF
from workflow.graph import RefundGraph
from workflow.ledger import dispatches, payouts
from workflow.nodes import send_what_is_due
from workflow.payouts import outcome
from workflow.state import CaseState, Context, from_the_tables
from workflow.store import orders, tables
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx

Trigger = Literal["restart", "retry", "sweep", "payout_poll"]

log = logging.getLogger(__name__)

MAX_CRASHES = 5
"""Failures in a row before a case gets an alarm."""
FIRST_CRASH_WAIT = timedelta(seconds=1)
# The longest honest run is three policy tries, three drafts and a lapse: about 25 steps.
MAX_STEPS = 50
# Each further run in one drive means that an act came in meanwhile. At the limit the sweep takes over.
MAX_RUNS = 10
_DUE_TIMES = union_all(
    *(
        select(row.next_check_at).where(row.case_id == bindparam("id"), row.next_check_at <= bindparam("now"))
        for row in (tables.payouts.c, tables.dispatches.c)
    )
)


@dataclass
class DriveTrace:
    """Chooses the trace for each piece of a drive: that of the act which caused it, or a recovery's own."""

    db: Database
    _so_far: str | None = None
    """Work that the drive itself makes due, such as an automatic approval, stays in its trace."""

    @asynccontextmanager
    async def of(self, case: Case, due_at: datetime, otherwise: Trigger) -> AsyncIterator[None]:
        if case.caused_at and due_at <= case.caused_at and otherwise != "restart":
            self._so_far = case.cause_trace
        if self._so_far:
            with spans.continued(self._so_far, case.id):
                yield
            return
        with spans.new_trace(names.RECOVERY_SPAN, {names.TRIGGER: otherwise}):
            if spans.is_joinable():
                await self.db.write_on(orders.lock(case.order_id), case_traces.join, case.id)
            self._so_far = spans.join(case.id, None)
            yield


def thread_of(case_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": case_id}, "recursion_limit": MAX_STEPS}


async def drive(graph: RefundGraph, context: Context, case_id: str, on_look: Callable[[], None] = lambda: None) -> None:
    """`on_look` is called before each look at the tables, which will see every change that was known by then."""
    db = context.db
    trace = DriveTrace(db)
    try:
        on_look()
        case, payout_due_at = await db.glance(_what_is_due, case_id)
        lock = orders.lock(case.order_id)
        for runs in range(MAX_RUNS):
            rests_at = None
            if case.next_run_at and case.next_run_at <= db.clock():
                rests_at = await _run(graph, context, case, trace, case.next_run_at)
            elif payout_due_at:
                async with trace.of(case, payout_due_at, "payout_poll"):
                    await send_what_is_due(context, case_id)
            else:
                # Only now, since a graph at rest says nothing of a payout that crashes beside it.
                if runs and case.crashes:
                    await db.write_on(lock, cases.forget_crashes, case_id)
                return
            # Nothing is done about what the last look finds.
            if runs + 1 < MAX_RUNS:
                on_look()
            case, payout_due_at = await (
                db.write_on(lock, _rest, case_id, rests_at) if rests_at else db.glance(_what_is_due, case_id)
            )
    except StorageUnavailable:
        raise
    except Exception:
        log.exception("Case %s crashed", case_id)
        await db.write_on(cases.lock(case_id), _count_crash, case_id)


def _what_is_due(tx: Tx, case_id: str) -> tuple[Case, datetime | None]:
    times = tx.sql.scalars(_DUE_TIMES, {"id": case_id, "now": tx.now}).all()
    return cases.get(tx, case_id), min(times, default=None)


def _rest(tx: Tx, case_id: str, revision: int) -> tuple[Case, datetime | None]:
    cases.rest(tx, case_id, revision)
    return _what_is_due(tx, case_id)


async def _run(graph: RefundGraph, context: Context, case: Case, trace: DriveTrace, due_at: datetime) -> int | None:
    """Returns the revision at which the graph is at rest, unless an act overtook it."""
    thread = thread_of(case.id)
    snapshot = await graph.aget_state(thread)
    revision: int = case.revision
    if not _waits_where_it_should(snapshot, case):
        attributes: Attributes = {names.OPERATION: "invoke_workflow", names.TRY: case.crashes + 1}
        async with trace.of(case, due_at, _trigger(snapshot, case)):
            try:
                with span(names.WORKFLOW_SPAN, attributes, expected={Superseded: names.SUPERSEDED}) as run:
                    given = _input(snapshot, case)
                    state = (await graph.ainvoke(given, thread, context=context, durability="sync", version="v2")).value
                    run.set_attribute(names.CASE_STATUS, state["status"])
            except Superseded:
                return None
        revision = state["revision"]
    return revision


def _trigger(snapshot: StateSnapshot, case: Case) -> Trigger:
    """Why the graph runs, if not for an act."""
    if case.crashes:
        return "retry"
    # A run that an act overtook is unfinished too, but at a revision before that act's.
    since_the_act = snapshot.values.get("revision", 0) >= (case.last_act.revision if case.last_act else 1)
    return "restart" if snapshot.next and not snapshot.interrupts and since_the_act else "sweep"


def _paused_at(snapshot: StateSnapshot) -> str | None:
    return snapshot.next[0] if snapshot.interrupts and snapshot.next else None


def _waits_where_it_should(snapshot: StateSnapshot, case: Case) -> bool:
    return case.status in PAUSE_OF and _paused_at(snapshot) == PAUSE_OF[case.status]


def _input(snapshot: StateSnapshot, case: Case) -> Command[Any] | CaseState | None:
    pause = _paused_at(snapshot)
    if case.last_act and pause == case.last_act.pause and _follows_from_the_act(case):
        answer = {"act": case.last_act.action, "status": case.status, "revision": case.revision}
        return Command(resume={snapshot.interrupts[0].id: answer})
    if snapshot.next and not pause and snapshot.values.get("revision") == case.revision and not case.crashes:
        return None
    # The checkpoint is missing or disagrees with the tables, and the tables are the record.
    return from_the_tables(case)


def _follows_from_the_act(case: Case) -> bool:
    """False if the graph has moved the case since, which means that this checkpoint is an old one."""
    return case.last_act is not None and case.last_act.revision == case.revision


def _count_crash(tx: Tx, case_id: str) -> None:
    case = cases.get(tx, case_id)
    crashes = case.crashes + 1
    again_at = tx.now + FIRST_CRASH_WAIT * 2 ** (crashes - 1) if crashes < MAX_CRASHES else None
    case = cases.change(tx, case, crashes=crashes, next_run_at=again_at)
    # Payouts wait as well, or the sweep would bring the case straight back. They are never dropped.
    for payout in payouts.due_of_case(tx, case_id):
        payouts.change(tx, payout, next_check_at=again_at or tx.now + timedelta(hours=1))
    for row in dispatches.due_of_case(tx, case_id):
        dispatches.change(tx, row, next_check_at=again_at or tx.now + timedelta(hours=1))
    if again_at is None:
        alarm = f"Work on this case failed {MAX_CRASHES} times in a row, at revision {case.revision}."
        advice = "The fault is the desk's own, and the server's log has the details. Acknowledge this to try again."
        outcome.raise_alarm(tx, case, f"{alarm} {advice}")
