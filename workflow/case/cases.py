"""Cases, and whom each waits for until when. Every change is conditional on the revision that the writer read."""

import dataclasses
import hashlib
import secrets
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, Literal, TypedDict, Unpack
from zoneinfo import ZoneInfo

from pydantic import BaseModel
from sqlalchemy import Row, Select, bindparam, false, insert, select, update

from policies.fields import local_day
from policies.order import Order
from policies.request import Request
from policies.rules import STAGES, Stage
from policies.verdict import Quote, Verdict
from workflow.case import house_rules, policy_versions
from workflow.case.acts import OfferOf
from workflow.case.status import GIVEN, PAUSE_OF, UNDECIDED, Status
from workflow.store import orders
from workflow.store.columns import as_text, made, parsed
from workflow.store.database import Subject, Tx
from workflow.store.tables import cases

# No 0, O, 1, I or L, since customers read these ids aloud.
_ID_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
Party = Literal["staff", "customer", "goods", "provider"]
_NAMES = tuple(str(column.name) for column in cases.c)
# With no order to keep, PostgreSQL would bet on meeting enough of them early in the table.
_DUE, _PAST_DUE, _TO_REMIND = (
    select(cases.c.id).where(time <= bindparam("now")).order_by(time).limit(bindparam("most"))
    for time in (cases.c.next_run_at, cases.c.due_at, cases.c.remind_at)
)
_RAN_OUT = _PAST_DUE.where(cases.c.overdue == false())
_CHANGE = update(cases).where(cases.c.id == bindparam("case_id"), cases.c.revision == bindparam("seen"))
# The graph's own few seconds count as staff's, so that an edit does not set their clock back.
WAITS_ON: dict[Status, Party] = {
    "working": "staff",
    "needs_policy": "staff",
    "needs_review": "staff",
    "needs_payment": "staff",
    "needs_customer": "customer",
    "needs_return": "goods",
    "paying": "provider",
}
# A case that arrives with its legal deadline past is not overdue before anyone could have seen it.
SHORTEST_WAIT = timedelta(hours=1)
# Whatever the shop has set, someone who withdraws has 14 days to send the goods, and the post needs a week.
LEAST_TIME_BY_LAW = timedelta(days=21)
"""The least time for which a return under a statutory right stays open."""


class LastAct(BaseModel, frozen=True):
    action: str
    pause: str
    """The one that it answers, if any."""
    revision: int
    """The one that it made."""


class Offer(BaseModel, frozen=True):
    how: OfferOf
    amount_minor: int
    currency: str
    keep_items: bool
    units: dict[str, int]
    """What the case was for when the offer was made, by line id."""
    by: str
    value_minor: int = 0
    """What the goods are worth, where goods are offered."""
    return_required: bool = False
    store_credit_minor: int = 0


_MODELS: dict[str, type[BaseModel]] = {
    "request": Request,
    "order_snapshot": Order,
    "quote": Quote,
    "last_act": LastAct,
    "offer": Offer,
}

_COLUMNS = [as_text(column) if column.name in _MODELS else column for column in cases.c]
_ADD = insert(cases).returning(*_COLUMNS)
_ALL = select(*_COLUMNS).order_by(cases.c.number)
_BY_ID = _ALL.where(cases.c.id == bindparam("id"))
_ORDER_ID = select(cases.c.order_id).where(cases.c.id == bindparam("id"))
_BY_REQUEST = _ALL.where((cases.c.request_id == bindparam("given")) | (cases.c.request_id == bindparam("erased")))
_OF_ORDER = _ALL.where(cases.c.order_id == bindparam("id"))
_OF_CONVERSATION = _ALL.where(cases.c.conversation_id == bindparam("id"))


class Superseded(Exception):
    """The case moved on after the writer read it."""


@dataclasses.dataclass(frozen=True)
class Case:
    number: int
    id: str
    request_id: str
    request_digest: str
    order_id: str
    conversation_id: str | None
    status: Status
    revision: int
    request: Request
    order_snapshot: Order | None
    policy_id: str | None
    quote: Quote | None
    draft: str | None
    drafted_by: str | None
    warning: str | None
    """Why the case is before staff now, where that isn't routine."""
    alarm: str | None
    """A fault that someone must look into, whatever the status."""
    last_act: LastAct | None
    claimed_by: str | None
    crashes: int
    next_run_at: datetime | None
    opened_at: datetime
    updated_at: datetime
    closed_at: datetime | None
    assignee: str | None
    reopened_from: str | None
    offer: Offer | None
    """The offer that awaits the customer's answer."""
    verdict: Verdict | None
    waits_on: Party | None
    urgent: bool
    """An undecided cancellation, which races the warehouse."""
    overdue: bool
    waiting_since: datetime | None
    remind_at: datetime | None
    due_at: datetime | None
    """When the wait runs out: for staff the case is then overdue, and for the customer it closes."""
    last_trace: str | None = dataclasses.field(compare=False)
    """The `traceparent` that the case's next trace links to."""
    cause_trace: str | None = dataclasses.field(compare=False)
    caused_at: datetime | None = dataclasses.field(compare=False)
    """Work that was due by then belongs to `cause_trace`."""

    @property
    def order(self) -> Order:
        if self.order_snapshot is None:
            raise LookupError(f"case {self.id} has not looked up its order")
        return self.order_snapshot

    @property
    def proposal(self) -> Quote:
        if self.quote is None:
            raise LookupError(f"case {self.id} has not been assessed")
        return self.quote

    def has_reached(self, stage: Stage) -> bool:
        return STAGES.index(self.request.return_stage or "approval") >= STAGES.index(stage)

    @property
    def waits_for_goods(self) -> bool:
        """Where the policy gives the remedy before the inspection, this outlasts the rest of the case."""
        is_owed = self.status in GIVEN and self.request.return_stage not in (None, "inspection")
        return is_owed or self.status == "needs_return"

    @property
    def is_choosing(self) -> bool:
        return self.status == "needs_customer" and bool(self.request.sold_out) and not self.offer

    @property
    def has_a_question(self) -> bool:
        """From staff, which the customer's next words answer."""
        return self.status == "needs_customer" and not (self.offer or self.request.sold_out)

    @property
    def cancelled_lines(self) -> set[str]:
        """The ids of its lines that have not shipped. The order tells that before there is any quote."""
        if self.quote:
            return {item.line_id for item in self.quote.items if item.cancellation}
        if self.order_snapshot is None or self.request.reason == "duplicate_charge":
            return set()
        return self.request.unshipped_lines(self.order_snapshot)


class Change(TypedDict, total=False):
    request: Request
    order_snapshot: Order | None
    policy_id: str | None
    quote: Quote | None
    draft: str | None
    drafted_by: str | None
    warning: str | None
    alarm: str | None
    claimed_by: str | None
    assignee: str | None
    reopened_from: str | None
    offer: Offer | None
    waits_on: Party | None
    overdue: bool
    remind_at: datetime | None
    due_at: datetime | None


class Progress(Change, total=False):
    """With what `move` decides by itself."""

    status: Status
    revision: int
    last_act: LastAct | None
    crashes: int
    next_run_at: datetime | None
    closed_at: datetime | None


def _case(row: Row[Any]) -> Case:
    values = dict(zip(_NAMES, row, strict=True))
    for name, model in _MODELS.items():
        values[name] = values[name] and parsed(model, values[name])
    return made(Case, values)


def _columns(values: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value.model_dump(mode="json", by_alias=True, exclude_none=isinstance(value, Order))
        if isinstance(value, BaseModel)
        else value
        for name, value in values.items()
    }


def lock(case_id: str) -> Subject:
    """Its order's."""
    return lambda tx: map(orders.lock, tx.sql.scalars(_ORDER_ID, {"id": case_id}).all())


def _found(tx: Tx, query: Select[*tuple[Any, ...]], **parameters: str) -> list[Case]:
    rows = tx.sql.rows(cases, query, **parameters)
    if tx.beside and orders.hold(tx, *(row.order_id for row in rows)):
        return _found(tx, query, **parameters)
    return list(map(_case, rows))


def find(tx: Tx, case_id: str) -> Case | None:
    return next(iter(_found(tx, _BY_ID, id=case_id)), None)


def get(tx: Tx, case_id: str) -> Case:
    (case,) = _found(tx, _BY_ID, id=case_id)
    return case


def at_revision(tx: Tx, case_id: str, revision: int) -> Case:
    case = get(tx, case_id)
    if case.revision != revision:
        raise Superseded(case_id)
    return case


def erased_request_id(request_id: str) -> str:
    """A caller's id may name the customer. Its digest is enough to know a repeat."""
    if request_id.startswith("erased:"):
        return request_id
    return f"erased:{hashlib.sha256(request_id.encode()).hexdigest()}"


def by_request(tx: Tx, request_id: str) -> Case | None:
    return next(iter(_found(tx, _BY_REQUEST, given=request_id, erased=erased_request_id(request_id))), None)


def of_order(tx: Tx, order_id: str) -> list[Case]:
    orders.hold(tx, order_id)
    return _found(tx, _OF_ORDER, id=order_id)


def of_conversation(tx: Tx, conversation_id: str) -> list[Case]:
    return _found(tx, _OF_CONVERSATION, id=conversation_id)


def page(tx: Tx, statuses: Sequence[Status] | None, order_id: str | None, after: int, size: int) -> list[Case]:
    """A writer holds none of these."""
    conditions = [cases.c.number > after]
    if statuses:
        conditions.append(cases.c.status.in_(statuses))
    if order_id:
        conditions.append(cases.c.order_id == order_id)
    return list(map(_case, tx.sql.execute(_ALL.where(*conditions).limit(size)).all()))


def number_before_the_latest(tx: Tx, count: int) -> int:
    """0 if there are no more cases than that."""
    return tx.sql.scalar(select(cases.c.number).order_by(cases.c.number.desc()).offset(count).limit(1)) or 0


def ids_due(tx: Tx, limit: int) -> list[str]:
    return list(tx.sql.scalars(_DUE, {"now": tx.now, "most": limit}))


def ids_on_the_clock(tx: Tx, limit: int) -> list[str]:
    """Those whose reminder is due, or whose wait has run out."""
    found = (tx.sql.scalars(query, {"now": tx.now, "most": limit}).all() for query in (_RAN_OUT, _TO_REMIND))
    return list(dict.fromkeys(case_id for ids in found for case_id in ids))


def add(
    tx: Tx,
    request_id: str,
    digest: str,
    order_id: str,
    conversation_id: str | None,
    request: Request,
    *,
    case_id: str | None = None,
) -> Case:
    # Random, not counted, so that a restored backup never gives an old case's id to a new one.
    case_id = case_id or "R-" + "".join(secrets.choice(_ID_LETTERS) for _ in range(8))
    values = {
        "id": case_id,
        "request_id": request_id,
        "request_digest": digest,
        "order_id": order_id,
        "conversation_id": conversation_id,
        "request": request,
        "status": "working",
        "revision": 1,
        "crashes": 0,
        **dict.fromkeys(("next_run_at", "opened_at", "updated_at"), tx.now),
        **_first_wait(tx),
    }
    tx.changes.cases.add(case_id)
    return _case(tx.sql.execute(_ADD, _columns(values)).one())


def change(tx: Tx, case: Case, **changes: Unpack[Progress]) -> Case:
    """Unless the case has moved on since it was read."""
    values: dict[str, Any] = dict(changes)
    if values.get("status") in UNDECIDED and (request := values.get("request", case.request)).return_stage:
        values["request"] = request.model_copy(update={"return_stage": None})
    if values.keys() & {"status", "quote", "order_snapshot"}:
        values |= _next_wait(tx, made(Case, vars(case) | values), was=case.status)
    values["updated_at"] = tx.now
    if tx.sql.execute(_CHANGE, {"case_id": case.id, "seen": case.revision, **_columns(values)}).rowcount != 1:
        raise Superseded(case.id)
    tx.changes.cases.add(case.id)
    return made(Case, vars(case) | values)


def advance(tx: Tx, case: Case, **changes: Unpack[Progress]) -> Case:
    """A change that people must see before they act, so it starts a new revision."""
    return change(tx, case, **changes | {"revision": case.revision + 1})


def move(tx: Tx, case: Case, action: str, status: Status, **changes: Unpack[Change]) -> Case:
    """A change from outside the graph, which the runner must then bring the graph up to."""
    last_act = LastAct(action=action, pause=PAUSE_OF.get(case.status, ""), revision=case.revision + 1)
    return advance(tx, case, status=status, last_act=last_act, next_run_at=tx.now, crashes=0, closed_at=None, **changes)


def rest(tx: Tx, case_id: str, revision: int) -> bool:
    """Marks the case as needing no run, unless an act has come in."""
    return tx.sql.execute(_CHANGE, {"case_id": case_id, "seen": revision, "next_run_at": None}).rowcount == 1


def forget_crashes(tx: Tx, case_id: str) -> None:
    tx.sql.execute(update(cases).where(cases.c.id == case_id), {"crashes": 0})


def _first_wait(tx: Tx) -> dict[str, Any]:
    rules = house_rules.current(tx)
    times = {"remind_at": tx.now + rules.remind_after, "due_at": tx.now + rules.escalate_after}
    return {"waits_on": "staff", "waiting_since": tx.now, "urgent": False, "overdue": False, **times}


def _next_wait(tx: Tx, case: Case, was: Status) -> dict[str, Any]:
    """For a case whose status or quote has just changed, and whose other columns have not."""
    party, quote = WAITS_ON.get(case.status, "goods" if case.waits_for_goods else None), case.quote
    cancels = bool(case.cancelled_lines)
    values: dict[str, Any] = {"verdict": quote and quote.verdict, "urgent": cancels and case.status in UNDECIDED}
    if case.status != "needs_customer":
        values["offer"] = None
    since = case.waiting_since or tx.now
    # Paying by hand is a new job for staff, with reminders of its own.
    if party != case.waits_on or (case.status == "needs_payment" and was != "needs_payment"):
        since = tx.now
        values |= {"waits_on": party, "waiting_since": party and since, "overdue": False}
        values |= {"remind_at": None, "due_at": None}
        if party == "staff":
            values["remind_at"] = since + house_rules.current(tx).remind_after
        elif party in ("customer", "goods"):
            due_at = _closing_time(tx, case, party)
            values |= {"due_at": due_at, "remind_at": since + (due_at - since) / 2}
    if party in ("staff", "provider"):
        values["due_at"] = since + house_rules.current(tx).escalate_after
        if by_law := legal_deadline(tx, case):
            values["due_at"] = min(values["due_at"], max(by_law, since + SHORTEST_WAIT))
    return values


def legal_deadline(tx: Tx, case: Case) -> datetime | None:
    """The start of the last day on which the law lets the refund be paid."""
    return _start_of(case.quote.refund_due, _zone(tx, case)) if case.quote and case.quote.refund_due else None


def last_day(tx: Tx, case: Case) -> str | None:
    """The last day on which the customer can still answer, or the goods arrive."""
    if case.due_at is None:
        return None
    return local_day(case.due_at - timedelta(seconds=1), _zone(tx, case)).isoformat()


def end_of_day(tx: Tx, case: Case, moment: datetime) -> datetime:
    zone = _zone(tx, case)
    return _start_of(local_day(moment, zone) + timedelta(days=1), zone)


def _closing_time(tx: Tx, case: Case, party: Party) -> datetime:
    rules, zone = house_rules.current(tx), _zone(tx, case)
    last = local_day(tx.now, zone) + (rules.answer_within if party == "customer" else rules.return_within)
    if party == "goods" and case.quote:
        last = max(last, case.quote.return_by or last)
        if any(item.right for item in case.quote.taken_items):
            last = max(last, local_day(tx.now, zone) + LEAST_TIME_BY_LAW)
    return _start_of(last + timedelta(days=1), zone)


def _zone(tx: Tx, case: Case) -> str:
    return policy_versions.get(tx, case.policy_id).timezone


def _start_of(day: date, zone: str) -> datetime:
    return datetime.combine(day, time(), ZoneInfo(zone)).astimezone(UTC)
