"""The staff's queue. Each page is merged from a few runs of an index, so closed cases cost it nothing."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache, cached_property, reduce
from typing import Annotated, Literal, NamedTuple

from pydantic import AwareDatetime, Field
from sqlalchemy import ColumnElement, Integer, Select, and_, bindparam, exists, false, func, or_, select, true, tuple_

from policies.verdict import Verdict
from workflow.case.announcements import CHANGES
from workflow.case.cases import WAITS_ON
from workflow.case.events import TrackingGiven
from workflow.case.status import CLOSED, Status
from workflow.store import storable, tables
from workflow.store.database import Tx
from workflow.store.orders import lookup_key, tracking_key

MOST_COUNTED = 1_000
MOST_ORDERS = 200
SHORTEST_PREFIX = 3
SHORTEST_BARCODE, SHORTEST_NUMBER = 22, 12
_SEPARATORS = " -./\u00a0"
# Some scanners first say what kind of barcode they read, such as "]C1".
_SYMBOLOGY = re.compile(r"^\][A-Za-z][0-9]")
NO_DEADLINE = datetime(2000, 1, 1, tzinfo=UTC)

Shelf = Literal["to_do", "open", Status]
_Condition = ColumnElement[bool]
_cases, _orders, _handovers = tables.cases.c, tables.orders.c, tables.handovers.c
_WAITING = select(_handovers.id).where(_handovers.closed_at.is_(None))
_IS_A_CHANGE = _handovers.why.in_(list(CHANGES))
_SIZE = bindparam("size", type_=Integer)
_BEFORE_THE_CASES = -1


class Place(NamedTuple):
    """Where a row sorts. A page starts after a place, so deciding the cases on one page skips none of the next."""

    rank: Annotated[int, Field(ge=_BEFORE_THE_CASES, le=9)]
    due_at: AwareDatetime
    number: Annotated[int, Field(gt=-(2**31), lt=2**31)]
    """Negative where the newest comes first."""


@dataclass(frozen=True)
class Wanted:
    shelf: Shelf = "to_do"
    verdict: Verdict | None = None
    assignee: str | None = None
    search: str = ""
    """Looks through every case, whatever the other three say."""


@dataclass(frozen=True)
class Page:
    ids: list[str]
    next: Place | None
    total: int
    """Counting stops just past MOST_COUNTED."""


@dataclass(frozen=True)
class Counts:
    cases: int
    urgent: int
    conversations: int
    changes: int = 0
    """The conversations that ask for an order to be changed before it ships."""


def _counting(rows: Select[int]) -> Select[int]:
    return select(func.count()).select_from(rows.subquery())


@dataclass(frozen=True, eq=False)
class _Run:
    """It keeps its statements, which take longer to build than to run."""

    rank: int
    holds: _Condition
    by_deadline: bool = True

    @cached_property
    def rows(self) -> Select[str, datetime | None, int]:
        order = (_cases.due_at, _cases.number) if self.by_deadline else (_cases.number.desc(),)
        return select(_cases.id, _cases.due_at, _cases.number).where(self.holds).order_by(*order).limit(_SIZE)

    @cached_property
    def size(self) -> Select[int]:
        return _counting(select(_cases.number).where(self.holds).limit(MOST_COUNTED + 1))


def _waiting_on(party: str, *, urgent: bool) -> _Condition:
    return and_(_cases.waits_on == party, _cases.urgent == (true() if urgent else false()))


def _alarmed() -> _Condition:
    # A subquery, or SQLite would walk the whole table to save itself a sort.
    return _cases.number.in_(select(_cases.number).where(_cases.alarm.is_not(None)).correlate(None))


def _escalated() -> list[_Condition]:
    late = and_(_cases.due_at <= bindparam("now"), _cases.overdue == true(), _cases.alarm.is_(None))
    return [and_(_waiting_on(party, urgent=False), late) for party in ("goods", "provider")]


@cache
def _on_shelf(shelf: Shelf) -> list[_Run]:
    if shelf == "to_do":
        no_alarm = _cases.alarm.is_(None)
        return [
            _Run(0, and_(_waiting_on("staff", urgent=True), no_alarm)),
            _Run(1, _alarmed(), by_deadline=False),
            _Run(2, and_(_waiting_on("staff", urgent=False), no_alarm)),
            *(_Run(2, late) for late in _escalated()),
        ]
    if shelf != "open" and shelf not in WAITS_ON:
        return [_Run(0, _cases.status == shelf, by_deadline=False)]
    parties = set(WAITS_ON.values()) if shelf == "open" else {WAITS_ON[shelf]}
    # Goods may still be owed on a case that is refunded or exchanged.
    has_status = true() if shelf in ("open", "needs_return") else _cases.status == shelf
    return [_Run(rank, and_(_waiting_on(party, urgent=not rank), has_status)) for party in parties for rank in (0, 1)]


def _orders_with_cases(tx: Tx, text: str) -> list[str]:
    """Those with this number or e-mail, or else those whose number or e-mail starts so."""
    keys = [(_orders.lookup_key, lookup_key(text)), (_orders.email, text.casefold())]
    exact = [column == key for column, key in keys]
    begins = [
        and_(column >= key, column < key + "\U0010ffff", column.startswith(key, autoescape=True))
        for column, key in keys
        if len(key) >= SHORTEST_PREFIX
    ]
    with_cases = select(_orders.id).where(exists().where(_cases.order_id == _orders.id)).limit(MOST_ORDERS)
    for matches in (exact, begins):
        if found := [order_id for match in matches for order_id in tx.sql.scalars(with_cases.where(match))]:
            return found
    return []


def _readings(text: str) -> list[str]:
    """The tracking numbers that typed or scanned text may be.

    A label's barcode often holds more than its printed number, which comes last: USPS puts 420 and a ZIP code first,
    and FedEx up to 22 digits of its own.
    """
    key = tracking_key(text)
    is_a_barcode = key.isdecimal() and len(key) >= SHORTEST_BARCODE
    return [key[start:] for start in range(len(key) - SHORTEST_NUMBER + 1 if is_a_barcode else 1)] if key else []


def cases_numbered(tx: Tx, text: str) -> list[str]:
    """Those with this id or return's tracking number, in any letter case and spacing, or as a scanner reads it."""
    text = _SYMBOLOGY.sub("", storable.text(text).strip())
    if "@" in text or not (keys := _readings(text)):
        return []
    # A scanner that is set for another keyboard types some other sign for the hyphen.
    letters = tracking_key(text.encode("ascii", "ignore").decode())
    named = select(_cases.id).where(_cases.id.in_([f"R-{letters}", f"R-{letters.removeprefix('R')}"]))
    event, number, label = tables.events.c, tables.event_texts.c, tables.dispatches.c
    plain = reduce(lambda typed, sign: func.replace(typed, sign, ""), _SEPARATORS, func.upper(number.text))
    given = (
        select(event.case_id).join(tables.event_texts).where(event.kind == TrackingGiven.kind, number.name == "text")
    )
    bought = select(label.case_id).where(label.kind == "label", label.tracking_key.in_(keys))
    queries = (named, bought, given.where(plain.in_(keys)))
    return list(dict.fromkeys(case_id for query in queries for case_id in tx.sql.scalars(query.limit(MOST_ORDERS))))


def _runs(tx: Tx, wanted: Wanted) -> list[_Run]:
    if text := wanted.search.strip():
        named = or_(_cases.id.in_(cases_numbered(tx, text)), _cases.order_id.in_(_orders_with_cases(tx, text)))
        states = (_cases.waits_on.is_not(None), _cases.waits_on.is_(None))
        # Looked up first, so that the sort does not lure the planner away from the indexes of the names.
        found = _cases.number.in_(list(tx.sql.scalars(select(_cases.number).where(named).limit(MOST_COUNTED + 1))))
        return [_Run(rank, and_(found, state), by_deadline=False) for rank, state in enumerate(states)]
    # Most of a person's cases are closed, so their index would be the long way to the open ones.
    holder = _cases.assignee if wanted.shelf in CLOSED else func.coalesce(_cases.assignee, "")
    filters = [
        column == value for column, value in ((_cases.verdict, wanted.verdict), (holder, wanted.assignee)) if value
    ]
    return [replace(run, holds=and_(run.holds, *filters)) if filters else run for run in _on_shelf(wanted.shelf)]


def _head_of(tx: Tx, run: _Run, after: Place | None, size: int) -> list[tuple[Place, str]]:
    if after and after.rank > run.rank:
        return []
    query, values = run.rows, {"now": tx.now, "size": size}
    start = after if after and after.rank == run.rank else None
    if not run.by_deadline:
        query = query.where(_cases.number < -start.number) if start else query
        rows = tx.sql.execute(query, values)
        return [(Place(run.rank, NO_DEADLINE, -row.number), row.id) for row in rows]
    query = query.where(tuple_(_cases.due_at, _cases.number) > (start.due_at, start.number)) if start else query
    rows = tx.sql.execute(query, values)
    return [(Place(run.rank, row.due_at or NO_DEADLINE, row.number), row.id) for row in rows]


_CHANGES_AFTER = _WAITING.where(_IS_A_CHANGE, _handovers.id > bindparam("id")).order_by(_handovers.id).limit(_SIZE)
_ALL_WAITING, _ALL_CHANGES = _counting(_WAITING), _counting(_WAITING.where(_IS_A_CHANGE))
_STRAY_ALARMS = and_(_alarmed(), _cases.waits_on.is_distinct_from("staff"))
_ALL_TO_DO = [
    _counting(select(_cases.number).where(kind))
    for kind in (_waiting_on("staff", urgent=True), _waiting_on("staff", urgent=False), _STRAY_ALARMS, *_escalated())
]


def _count(tx: Tx, counting: Select[int]) -> int:
    return tx.sql.scalar(counting, {"now": tx.now}) or 0


def _page(found: list[tuple[Place, str]], size: int, total: int) -> Page:
    return Page([key for _, key in found[:size]], found[size - 1][0] if len(found) > size else None, total)


def _cases_from(tx: Tx, wanted: Wanted, after: Place | None, size: int) -> tuple[list[tuple[Place, str]], int]:
    runs = _runs(tx, wanted)
    found = sorted(row for run in runs for row in _head_of(tx, run, after, size + 1))
    if after is None and len(found) <= size:
        return found, len(found)
    return found, sum(_count(tx, run.size) for run in runs)


def of_cases(tx: Tx, wanted: Wanted, after: Place | None, size: int) -> Page:
    """Cancellations first, then alarms, then by deadline. Closed cases and search results are newest first."""
    found, total = _cases_from(tx, wanted, after, size)
    return _page(found, size, total)


def to_do(tx: Tx, after: Place | None, size: int) -> Page:
    """Every change before shipping, by the number of its hand-over, and then the cases."""
    start = after or Place(_BEFORE_THE_CASES, NO_DEADLINE, 0)
    later = {"id": start.number, "size": size + 1}
    numbers = list(tx.sql.scalars(_CHANGES_AFTER, later)) if start.rank == _BEFORE_THE_CASES else []
    changes = [(Place(_BEFORE_THE_CASES, NO_DEADLINE, number), str(number)) for number in numbers]
    found, total = _cases_from(tx, Wanted(), after, size)
    return _page(changes + found, size, _count(tx, _ALL_CHANGES) + total)


def of_conversations(tx: Tx, after: Place | None, size: int) -> Page:
    """Those that wait for a person: changes before shipping, and then the oldest."""
    found, start = [], after or Place(0, NO_DEADLINE, 0)
    for rank, holds in list(enumerate((_IS_A_CHANGE, ~_IS_A_CHANGE)))[max(0, start.rank) :]:
        later = _WAITING.where(holds, _handovers.id > (start.number if rank == start.rank else 0))
        numbers = tx.sql.scalars(later.order_by(_handovers.id).limit(size + 1))
        found += [(Place(rank, NO_DEADLINE, number), str(number)) for number in numbers]
    return _page(found, size, _count(tx, _ALL_WAITING))


def counts(tx: Tx) -> Counts:
    """Of what is to do."""
    sizes = [_count(tx, kind) for kind in _ALL_TO_DO]
    return Counts(sum(sizes), sizes[0], _count(tx, _ALL_WAITING), _count(tx, _ALL_CHANGES))


def orders_of_customer(tx: Tx, email: str, limit: int) -> list[str]:
    theirs = select(_orders.id).where(_orders.email == email.casefold())
    return list(tx.sql.scalars(theirs.order_by(_orders.id.desc()).limit(limit)))


def who_can_hold_a_case(tx: Tx) -> list[str]:
    account = tables.staff.c
    return list(tx.sql.scalars(select(account.name).where(account.disabled_at.is_(None)).order_by(account.name)))
