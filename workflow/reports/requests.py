"""How the requests of a period ended: with staff or without, why, how soon, and what customers thought of it.

A request is a case, with any that reopen it, or a chat that asked something and was about no case.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import groupby
from math import ceil
from statistics import median
from typing import Any, Literal, NamedTuple, get_args

from sqlalchemy import Row, case, func, or_, select, union

from policies.fields import with_zone
from workflow.case import events as kinds
from workflow.case.announcements import CHANGES
from workflow.case.events import CUSTOMER, SYSTEM
from workflow.case.status import UNDECIDED
from workflow.conversations.messages import Outcome
from workflow.erasure.erasing import NOBODY
from workflow.reports.period import Period
from workflow.reports.selection import ROWS_AT_A_TIME, within
from workflow.store.database import Tx
from workflow.store.tables import cases, conversations, events, handovers, messages, ratings

NoTouch = Literal["settled", "approved", "answered"]
Ending = NoTouch | Literal["staff", "unfinished", "not_understood", "withdrawn", "undecided"]
Touch = Literal["opened_by_staff", "reopened", "no_policy", "by_hand", "parcel", "not_recorded", "other_act"]
"""The causes that are neither a proposal's holds nor a hand-over's."""
HANDED_OVER = "handover:"
# One conversation may last for years, as when its id is a phone number.
SILENCE_ENDS_A_CHAT = timedelta(days=7)

_ENDS = (kinds.Refunded.kind, kinds.Exchanged.kind, kinds.Resolved.kind, kinds.Rejected.kind)
_NEEDS_STAFF = {
    kinds.Reopened.kind: "reopened",
    kinds.PolicySet.kind: "no_policy",
    kinds.AlarmRaised.kind: "trouble",
    kinds.Restored.kind: "trouble",
    **{
        data.kind: "by_hand"
        for data in (kinds.NeedsPayment, kinds.Claimed, kinds.MarkedPaid, kinds.MarkedSent, kinds.DifferenceSettled)
    },
}
# Unless such a hand-over names a case, it is a request of its own, whatever else the chat was about.
_OWN_REQUESTS = (*CHANGES, "shipped_change", "gift")
_WAITS_FOR = {"needs_policy": "no_policy", "needs_payment": "by_hand"}
_OF_A_CHAT: dict[Outcome, Ending] = {
    "answered": "answered",
    "unfinished": "unfinished",
    "not_understood": "not_understood",
}


class Waits(list[float]):
    """In seconds."""

    @property
    def median(self) -> float | None:
        return median(self) if self else None

    @property
    def nine_in_ten(self) -> float | None:
        return sorted(self)[ceil(len(self) * 9 / 10) - 1] if self else None


@dataclass
class Requests:
    endings: Counter[Ending] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    """Of those that needed staff. One may have several."""
    only_causes: Counter[str] = field(default_factory=Counter)
    checked_in: int = 0
    """Those with no touch whose parcel someone checked in."""
    waits_alone: Waits = field(default_factory=Waits)
    waits_with_staff: Waits = field(default_factory=Waits)
    still_open: int = 0
    rated_good: int = 0
    rated_bad: int = 0
    unrecorded_chats: int = 0
    """From a release that did not note how a chat ended. They are in no other figure."""
    has_erased_chats: bool = False

    @property
    def no_touch(self) -> int:
        return sum(self.endings[ending] for ending in get_args(NoTouch))

    @property
    def waits(self) -> Waits:
        return Waits([*self.waits_alone, *self.waits_with_staff])

    def add_with_staff(self, causes: set[str]) -> None:
        self.endings["staff"] += 1
        self.causes.update(causes)
        self.only_causes.update(causes if len(causes) == 1 else ())


@dataclass(slots=True)
class _Course:
    """What a case's events say."""

    causes: set[str] = field(default_factory=set)
    staff_acted: bool = False
    checked_in: bool = False
    ended_at: datetime | None = None
    reopened_as: str | None = None


class _Turn(NamedTuple):
    at: datetime
    outcome: Outcome | None = None
    case_id: str | None = None
    handed_over: str | None = None


def of_period(tx: Tx, period: Period) -> Requests:
    found = Requests()
    courses = _courses(tx, period)
    _add_chats(tx, period, found, courses)
    _add_cases(tx, period, found, courses)
    rated = Counter(tx.sql.scalars(select(ratings.c.good).where(within(period, ratings.c.at))))
    found.rated_good, found.rated_bad = rated[True], rated[False]
    found.has_erased_chats = _has_erased_chats(tx, period)
    return found


def _courses(tx: Tx, period: Period) -> dict[str, _Course]:
    kind, actor = events.c.kind, events.c.actor
    with_data = (kinds.Proposed.kind, kinds.ReturnReceived.kind, kinds.Reopened.kind)
    reopening = (cases.c.opened_at >= period.start) & cases.c.reopened_from.is_not(None)
    theirs = select(cases.c.id).where(or_(within(period, cases.c.opened_at), reopening))
    query = select(
        events.c.case_id,
        kind,
        actor,
        case((kind.in_(_ENDS), events.c.at)),
        case((kind.in_(with_data), events.c.data)),
    ).where(
        events.c.case_id.in_(theirs),
        or_(kind.in_([*with_data, *_ENDS, *_NEEDS_STAFF]), actor.not_in((SYSTEM, CUSTOMER))),
    )
    courses: dict[str, _Course] = defaultdict(_Course)
    for case_id, what, who, ended_at, data in tx.sql.execute(query.execution_options(yield_per=ROWS_AT_A_TIME)):
        course = courses[case_id]
        if ended_at:
            course.ended_at = max(ended_at, course.ended_at or ended_at)
        if what in _NEEDS_STAFF:
            course.causes.add(_NEEDS_STAFF[what])
            course.reopened_as = data["case_id"] if data else course.reopened_as
        elif what == kinds.Proposed.kind:
            if not data["automatic"]:
                course.causes.update([hold["cause"] for hold in data.get("holds") or ()] or ["not_recorded"])
        elif what == kinds.ReturnReceived.kind:
            course.checked_in = True
            if data["condition"] != "as_expected" or data.get("corrects"):
                course.causes.add("parcel")
        elif who not in (SYSTEM, CUSTOMER):
            course.staff_acted = True
            if what == kinds.Opened.kind:
                course.causes.add("opened_by_staff")
    return courses


def _add_cases(tx: Tx, period: Period, found: Requests, courses: dict[str, _Course]) -> None:
    reopening = select(cases.c.id, cases.c.status).where(
        cases.c.opened_at >= period.start, cases.c.reopened_from.is_not(None)
    )
    status_of = {row.id: row.status for row in tx.sql.execute(reopening)}
    asked = cases.c.request["asked_at"].as_string()
    gift = cases.c.request["gift"].as_boolean()
    query = select(cases.c.id, cases.c.status, cases.c.waits_on, cases.c.opened_at, asked, gift)
    query = query.where(within(period, cases.c.opened_at), cases.c.reopened_from.is_(None))
    for case_id, status, waits_on, opened_at, asked_at, is_a_gift in tx.sql.execute(
        query.execution_options(yield_per=ROWS_AT_A_TIME)
    ):
        course = last = courses[case_id]
        causes = course.causes | ({_WAITS_FOR[status]} if status in _WAITS_FOR else set())
        # A proposal that is made again after an act of staff names that act, which the first cause brought about.
        causes = causes - {"with_staff"} or causes
        if is_a_gift:
            # Staff open, decide and pay every gift, so no other cause could be removed to spare them one.
            causes = {"gift"}
        elif not causes and (course.staff_acted or waits_on == "staff"):
            causes = {"other_act"}
        while last.reopened_as and last.reopened_as in status_of:
            status, last = status_of[last.reopened_as], courses[last.reopened_as]
        is_settled = status in ("refunded", "resolved", "rejected")
        if causes:
            found.add_with_staff(causes)
        else:
            found.endings[_with_no_touch(status, is_settled)] += 1
            found.checked_in += course.checked_in and status != "withdrawn"
        if is_settled and last.ended_at:
            began = min(opened_at, with_zone(datetime.fromisoformat(asked_at), period.timezone))
            waits = found.waits_with_staff if causes else found.waits_alone
            waits.append(max(0.0, (last.ended_at - began).total_seconds()))
        found.still_open += not is_settled and status != "withdrawn"


def _with_no_touch(status: str, is_settled: bool) -> Ending:
    if is_settled:
        return "settled"
    return "withdrawn" if status == "withdrawn" else "undecided" if status in UNDECIDED else "approved"


def _add_chats(tx: Tx, period: Period, found: Requests, courses: dict[str, _Course]) -> None:
    """A hand-over goes into the course of the case that it names, or else of those that its chat is about."""
    since = period.start - SILENCE_ENDS_A_CHAT
    handed: dict[str, list[_Turn]] = defaultdict(list)
    for row in tx.sql.execute(select(handovers).where(handovers.c.opened_at >= since)):
        if row.case_id:
            courses[row.case_id].causes.add(HANDED_OVER + row.why)
        if row.conversation_id != NOBODY:
            handed[row.conversation_id].append(_Turn(row.opened_at, "small_talk", row.case_id, row.why))
    own: dict[str, list[Row[Any]]] = defaultdict(list)
    lately = or_(cases.c.closed_at.is_(None), cases.c.closed_at >= since - SILENCE_ENDS_A_CHAT)
    opened = select(cases.c.conversation_id, cases.c.id, cases.c.opened_at, cases.c.closed_at)
    for row in tx.sql.execute(opened.where(cases.c.conversation_id.is_not(None), lately)):
        own[row.conversation_id].append(row)

    for conversation_id, turns in _turns(tx, period, since):
        for chat in _chats(sorted([*turns, *handed.get(conversation_id, ())], key=lambda turn: turn.at)):
            began, ended = chat[0].at, chat[-1].at
            unnamed = [turn for turn in chat if turn.handed_over and not turn.case_id]
            about = {turn.case_id for turn in chat if turn.case_id} | {
                one.id
                for one in own.get(conversation_id, ())
                if one.opened_at <= ended and began <= (one.closed_at or began) + SILENCE_ENDS_A_CHAT
            }
            if about:
                for case_id in about:
                    courses[case_id].causes |= _causes(t for t in unnamed if t.handed_over not in _OWN_REQUESTS)
                if not (unnamed := [turn for turn in unnamed if turn.handed_over in _OWN_REQUESTS]):
                    continue
                began = unnamed[0].at
            if not period.start <= began < period.end:
                continue
            said = [turn.outcome for turn in chat if turn.outcome != "small_talk"]
            if unnamed:
                found.add_with_staff(_causes(unnamed))
            elif said and said[-1] in _OF_A_CHAT:
                found.endings[_OF_A_CHAT[said[-1]]] += 1
            else:
                found.unrecorded_chats += bool(said)


def _causes(handed_over: Iterable[_Turn]) -> set[str]:
    return {"gift" if turn.handed_over == "gift" else f"{HANDED_OVER}{turn.handed_over}" for turn in handed_over}


def _turns(tx: Tx, period: Period, since: datetime) -> Iterator[tuple[str, list[_Turn]]]:
    """By conversation, for each that spoke in the period or has been handed over since it began."""
    said = messages.c
    in_use = select(conversations.c.id).where(conversations.c.updated_at >= period.start)
    spoke = select(said.conversation_id).where(said.conversation_id.in_(in_use), within(period, said.at))
    chosen = union(spoke, select(handovers.c.conversation_id).where(handovers.c.opened_at >= period.start))
    query = select(said.conversation_id, said.at, said.body["outcome"].as_string(), said.body["follows"].as_string())
    query = query.where(said.conversation_id.in_(chosen), said.kind == "reply", said.at >= since)
    rows = tx.sql.execute(query.order_by(said.conversation_id, said.number).execution_options(yield_per=ROWS_AT_A_TIME))
    for conversation_id, its in groupby(rows, key=lambda row: row[0]):
        yield conversation_id, [_Turn(at, outcome, follows) for _, at, outcome, follows in its]


def _chats(turns: list[_Turn]) -> list[list[_Turn]]:
    chats: list[list[_Turn]] = []
    for turn in turns:
        if not chats or turn.at - chats[-1][-1].at > SILENCE_ENDS_A_CHAT:
            chats.append([])
        chats[-1].append(turn)
    return chats


def _has_erased_chats(tx: Tx, period: Period) -> bool:
    """Nothing is left of a chat once it is erased, so this goes by what was erased with it, and by what is left."""
    first_erasure = tx.sql.scalar(select(conversations.c.updated_at).filter_by(id=NOBODY))
    if first_erasure is None:
        return False
    oldest = tx.sql.scalar(select(func.min(conversations.c.updated_at)).where(conversations.c.id != NOBODY))
    signs = (
        select(handovers.c.id).where(handovers.c.conversation_id == NOBODY, within(period, handovers.c.opened_at)),
        select(events.c.id).join(cases).where(events.c.kind == kinds.Erased.kind, within(period, cases.c.opened_at)),
    )
    return oldest is None or oldest > period.start or any(tx.sql.scalar(sign.limit(1)) for sign in signs)
