"""Runs a copy of a case on the real graph. It is given a `Record` and stand-ins, and so can reach nothing real."""

from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, Concatenate

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.memory import InMemorySaver
from sqlalchemy import StaticPool, create_engine, update

from policies.balance import Share
from policies.money import display
from policies.order import Order
from policies.rules import NO_POLICY, Policy
from workflow.case import cases, events, timeline
from workflow.case.cases import Case
from workflow.case.events import Event
from workflow.case.status import UNDECIDED
from workflow.desk.desk import Desk
from workflow.graph import build_graph
from workflow.ledger.payouts import BY_HAND, Payout
from workflow.nodes import MAX_POLICY_TRIES
from workflow.orders.source import Imported
from workflow.payouts.provider import Refund, Statement
from workflow.policy_source import PolicySource, PolicyUnavailable
from workflow.refusal import Refusal
from workflow.returns.ports import Job, Made, Makers
from workflow.runner.drive import drive, thread_of
from workflow.state import Context
from workflow.store import tables
from workflow.store.database import Database, P, Subject, T, Tx
from workflow.store.sqlite import Sqlite
from workflow.time_travel import surroundings, turns
from workflow.time_travel.record import Record
from workflow.time_travel.steps import START_OF_A_RUN, Step, steps_in
from workflow.time_travel.what_if import WhatIf

WHAT_IF = "what_if"
_BEFORE_THE_QUOTE = ("lookup_order", "collect_policy", "assess")


class Scratch(Database):
    """Empty tables in memory, with no file, thread or listener, on a clock that is set by hand."""

    def __init__(self, now: datetime) -> None:
        self.now = now
        self.clock = lambda: self.now
        self._listeners, self._known = [], {}
        self.backend = Sqlite(Path(":memory:"), lock_timeout_s=0)
        self.backend.engine = create_engine("sqlite://", poolclass=StaticPool, hide_parameters=True)
        tables.metadata.create_all(self.backend.engine)

    def close(self) -> None:
        self.backend.close()

    async def read(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self.reading() as tx:
            return work(tx, *args, **kwargs)

    glance = read

    async def write_on(
        self, subject: Subject, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        with self.writing() as tx:
            return work(tx, *args, **kwargs)


class RecordedPolicy(PolicySource):
    """Fetches nothing. It is down as often as the real source was."""

    def __init__(self, versions: list[Policy], failures: int) -> None:
        super().__init__("")
        self.last_good = versions
        self._failures = failures

    async def versions(self) -> list[Policy]:
        if self._failures:
            self._failures -= 1
            raise PolicyUnavailable("It was down for the real case.")
        return self.last_good


class NoBank:
    """Has no account and no connection. Every payout stays pending until the record says what became of it."""

    def __init__(self, real: list[Payout], when_asked: Callable[[], Awaitable[None]]) -> None:
        sent = [payout for payout in real if payout.provider != BY_HAND]
        self.name = sent[0].provider if sent else "none"
        self._payments = {payout.payment_index for payout in sent}
        self._when_asked = when_asked

    def can_refund(self, share: Share) -> bool:
        return share.payment_index in self._payments

    def issues_credit(self, order: Order) -> bool:
        return any(index < 0 for index in self._payments)

    async def look_up(self, order: Order) -> Statement:
        await self._when_asked()
        return Statement([])

    async def send(self, payout: Payout) -> Refund:
        return Refund("none", payout.key, "pending", payout.amount_minor, payout.currency)

    async def close(self) -> None:
        """There is nothing to close."""


class NoWarehouse:
    """Sends nothing. Every exchange waits until the record says what became of it."""

    name = surroundings.WAREHOUSE

    def __init__(self, when_asked: Callable[[], Awaitable[None]]) -> None:
        self._when_asked = when_asked

    async def look_up(self, job: Job) -> list[Made]:
        await self._when_asked()
        return []

    async def send(self, job: Job) -> Made:
        return Made("none", job.key, "pending")

    async def close(self) -> None:
        """There is nothing to close."""


@dataclass(frozen=True)
class Run:
    case: Case
    events: list[Event]
    steps: list[Step]
    stopped: str | None = None
    """Why the rest of the record could not be repeated."""

    @property
    def path(self) -> list[Step]:
        """Without restarts and a model's failed drafts, since a fork has neither."""
        return [step for step in self.steps if step.node != START_OF_A_RUN and not step.state["draft_problem"]]


async def run_fork(record: Record, real_steps: list[Step], what_if: WhatIf, at: Step | None) -> Run:
    """Repeats the case from its opening, and supposes `what_if` from the step `at`, or from the start."""
    with closing(Scratch(record.events[0].at)) as db:
        return await _Fork(db, record, real_steps, what_if, at).run()


class _Watched(InMemorySaver):
    """The runner saves each step before it starts the next, so `after_step` comes between the two."""

    def __init__(self, after_step: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self._after_step = after_step

    async def aput(self, *args: Any, **kwargs: Any) -> RunnableConfig:
        saved = await super().aput(*args, **kwargs)
        await self._after_step()
        return saved


class _Fork:
    def __init__(self, db: Scratch, record: Record, real_steps: list[Step], what_if: WhatIf, at: Step | None) -> None:
        self._db, self._record, self._what_if, self._at = db, record, what_if, at
        self._turns = deque(turns.turns_of(record))
        self._supposing = False
        self._steps_kept: int | None = None
        self._settled_at_once = {step.state["revision"] for step in real_steps if step.node == "issue_refund"}
        policy = RecordedPolicy([] if record.policy is NO_POLICY else [record.policy], _outages(record, real_steps))
        self._desk = Desk(db, NoBank(record.payouts, self._provider_is_asked), policy)
        makers = Makers(exchange=NoWarehouse(self._warehouse_is_asked))
        self._context = Context(db, Imported(), policy, self._desk.provider, drafter=None, makers=makers)
        self._graph = build_graph(_Watched(self._after_step))
        with db.writing() as tx:
            self._id = _open(tx, record).id

    async def run(self) -> Run:
        if self._at is None:
            await self._suppose(reassess=False)
        await self._carry_on(self._record.events[0])
        stopped = None
        while self._turns and not stopped:
            if self._is_past_the_step():
                await self._suppose(reassess=True)
                await self._drive()
            turn = self._turns.popleft()
            try:
                await self._repeat(turn)
            except Refusal as refusal:
                stopped = f"'{turn.kind}', by {turn.who}, was not repeated. {refusal.message}"
            else:
                await self._carry_on(turn)
        await self._suppose(reassess=True)
        await self._drive()
        case = await self._case()
        return Run(case, await self._db.read(timeline.of_case, self._id), self._steps(), stopped)

    def _steps(self) -> list[Step]:
        """With no pause to answer, a change cuts the run short and starts another. That start is the `what_if`."""
        steps, kept = steps_in(self._graph, self._id), self._steps_kept
        changed = next((step for step in steps if step.state["act"] == WHAT_IF), None)
        if kept is None or changed is None or changed.node != START_OF_A_RUN:
            return steps
        return [*steps[:kept], replace(changed, node=WHAT_IF), *steps[changed.number + 1 :]]

    async def _case(self) -> Case:
        return await self._db.read(cases.get, self._id)

    async def _go_to(self, moment: Event) -> None:
        self._db.now = moment.at
        await self._db.write(surroundings.turn_to, self._record, moment, self._id)

    async def _repeat(self, turn: Event) -> None:
        await self._go_to(turn)
        if self._supposing and turn.is_a(*turns.DECISIONS):
            _check_same_proposal(self._record, turn, await self._case())
        await turns.repeat(self._desk, self._record, self._id, turn)
        # What is supposed outranks what staff went on to correct.
        if self._supposing:
            await self._db.write(self._what_if.apply, await self._case())

    async def _go_to_what_followed(self, event: Event) -> bool:
        """False if the next turn came before the real graph could make its proposal."""
        later = (e for e in self._record.events if e.id > event.id)
        following = next((e for e in later if e.revision > event.revision or e in self._turns), None)
        if following and following.is_a(events.Proposed):
            await self._go_to(following)
        overtaken = following is not None and following.is_a(events.PhotoAdded, events.Rejected)
        return not (overtaken and (await self._case()).status == "working")

    async def _carry_on(self, event: Event) -> None:
        if await self._go_to_what_followed(event):
            await self._drive()

    async def _drive(self) -> None:
        await drive(self._graph, self._context, self._id)
        if (await self._case()).crashes:
            raise Refusal(
                "conflict", "The graph failed in the fork, as the line above says. The real case is untouched."
            )
        with self._db.writing() as tx:
            for table in (tables.payouts, tables.dispatches):
                tx.sql.execute(update(table), {"next_check_at": None})

    async def _provider_is_asked(self) -> None:
        """The real payout may have ended inside `issue_refund`, with no pause."""
        if self._turns and not self._turns[0].is_a(*turns.FROM_THE_WAREHOUSE):
            await self._repeat_if_at_once(self._turns[0].revision)

    async def _warehouse_is_asked(self) -> None:
        """So may the real exchange. Only a sell-out is recorded at the revision that it leads to."""
        turn = self._turns[0] if self._turns else None
        if turn and turn.is_a(*turns.FROM_THE_WAREHOUSE):
            await self._repeat_if_at_once(turn.revision + (not turn.is_a(events.SoldOut)))

    async def _repeat_if_at_once(self, revision: int) -> None:
        if revision in self._settled_at_once and self._turns[0].actor == events.SYSTEM:
            turn = self._turns.popleft()
            await turns.repeat(self._desk, self._record, self._id, turn)
            await self._go_to_what_followed(turn)

    def _is_past_the_step(self) -> bool:
        """Whether every turn that led to the step has been repeated."""
        return self._at is not None and not (self._turns and self._turns[0].revision <= self._at.state["revision"])

    async def _after_step(self) -> None:
        if self._supposing or self._at is None or not self._is_past_the_step():
            return
        here = await self._graph.aget_state(thread_of(self._id))
        if here.next == (self._at.next,) and here.values["policy_tries"] >= self._at.state["policy_tries"]:
            await self._suppose(reassess=self._at.next not in _BEFORE_THE_QUOTE)

    async def _suppose(self, *, reassess: bool) -> None:
        case = await self._case()
        if self._supposing or not self._what_if.changes_something or case.status not in UNDECIDED:
            return
        self._supposing = True
        with self._db.writing() as tx:
            case = self._what_if.apply(tx, case)
            if reassess:
                self._steps_kept = len(steps_in(self._graph, self._id))
                cases.move(tx, case, WHAT_IF, "working", warning=None)


def _open(tx: Tx, record: Record) -> Case:
    """Under an id of its own, so that not even a span can pass for the real case's."""
    surroundings.furnish(tx, record)
    (opened,) = events.only(record.events, events.Opened)
    case = cases.add(tx, "fork", "", record.case.order_id, surroundings.CONVERSATION, opened.data.request)
    # The customer's proof is not copied. With none, the look-up fails as the real one did.
    unproved = any(event.is_a(events.OwnershipUnconfirmed) for event in record.events)
    timeline.add(tx, case, opened.data, events.CUSTOMER if unproved else events.SYSTEM)
    surroundings.turn_to(tx, record, opened, case.id)
    return cases.change(tx, case, reopened_from=record.case.reopened_from)


def _outages(record: Record, real_steps: list[Step]) -> int:
    gave_up = any(event.data.source_down for event in events.only(record.events, events.PolicyMissing))
    failures: int = max((step.state["policy_failures"] for step in real_steps), default=0)
    return MAX_POLICY_TRIES if gave_up else failures


def _check_same_proposal(record: Record, decision: Event, fork: Case) -> None:
    seen = [e.data for e in record.events if e.is_a(events.Proposed, events.PolicyMissing) and e.id < decision.id]
    real = seen[-1] if seen and isinstance(seen[-1], events.Proposed) else None
    if (fork.quote and (fork.quote.verdict, fork.quote.digest())) != (real and (real.verdict, real.digest)):
        was = "a case with no proposal"
        if real:
            was = f"another proposal: {real.verdict}, {display(real.amount_minor, record.stored.order.currency)}"
        raise Refusal("conflict", f"It was about {was}. Staff would have to decide afresh.")
