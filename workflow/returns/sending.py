"""The one way that a label or an exchange is made: commit a key, look for it, write `sending`, and only then call.

What is particular to each kind is its `Errand`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from opentelemetry.trace import SpanKind

from policies.order import web_address
from policies.rules import ReturnAddress
from telemetry import names
from telemetry.spans import explain, fail, span
from workflow.case import cases
from workflow.case.cases import Case
from workflow.ledger import dispatches
from workflow.ledger.dispatches import Change, Dispatch
from workflow.payouts import schedule
from workflow.payouts.provider import Refused, Unclear
from workflow.payouts.settle import ask
from workflow.returns.ports import Drafting, Job, Made, Maker, SoldOut, Units
from workflow.store import orders
from workflow.store.database import Database, Tx

LOOK_EVERY = timedelta(hours=1)


@dataclass
class Errand(ABC):
    """One step of one dispatch."""

    db: Database
    maker: Maker | None

    @abstractmethod
    def items(self, tx: Tx, row: Dispatch) -> list[Units]: ...

    async def look_around(self, case: Case) -> str | None:
        """Asks other systems for what `may_send` needs. Returns why that could not be done."""
        return None

    @abstractmethod
    def may_send(self, tx: Tx, row: Dispatch, others: list[Made]) -> bool:
        """Just before each call. `others` is what the list has under other keys. If not, it records why."""

    @abstractmethod
    def made(self, tx: Tx, row: Dispatch) -> None: ...

    @abstractmethod
    def given_up(self, tx: Tx, row: Dispatch, refusal: Refused | None = None) -> None:
        """It was refused, or is out of tries. In the second case it is still looked for."""

    async def step(self, row_id: str) -> None:
        """Safe to call at any time, any number of times."""
        row, case, job = await self.db.read(self._load, row_id)
        attributes = {names.CASE_ID: case.id, names.DISPATCH_ID: row.id, names.PROVIDER: row.provider}
        with span(names.DISPATCH_SPANS[row.kind], attributes):
            await self.advance(row, case, job)

    def maker_of(self, row: Dispatch) -> Maker | Unclear:
        if self.maker is None or self.maker.name != row.provider:
            setting = f"REFUNDBOT_{row.kind.upper()}S"
            return Unclear(
                f"The settings have changed: it was approved for '{row.provider}', and {setting} is not that."
            )
        return self.maker

    async def advance(self, row: Dispatch, case: Case, job: Job) -> None:
        maker, looked_at = self.maker_of(row), self.db.clock()
        listing = maker if isinstance(maker, Unclear) else await ask(maker.look_up(job))
        draft: str | Refused | Unclear | None = None
        if isinstance(listing, list) and _could_be_sent(row, listing, looked_at):
            if problem := await self.look_around(case):
                draft = Unclear(problem)
            elif isinstance(maker, Drafting) and row.handle is None:
                draft = await ask(maker.draft(job))
        for trouble in (listing, draft):
            if isinstance(trouble, Unclear | Refused):
                explain(trouble.why)
        sending = await self.db.write_on(orders.lock(row.order_id), self._decide, row, listing, draft, looked_at)
        if (
            not sending
            or isinstance(maker, Unclear)
            or schedule.too_late_to_call(self.db.clock(), sending.in_flight_until)
        ):
            return
        with span(names.DISPATCH_SEND_SPAN, {names.PROVIDER: row.provider}, kind=SpanKind.CLIENT) as call:
            answer = await ask(maker.send(replace(job, handle=sending.handle)))
            if isinstance(answer, Unclear):
                fail(call, "unclear", answer.why)
            elif isinstance(answer, Refused):
                explain(answer.why)
        await self.db.write_on(orders.lock(row.order_id), self._record, sending, answer, row.unclear)

    def _load(self, tx: Tx, row_id: str) -> tuple[Dispatch, Case, Job]:
        row = dispatches.get(tx, row_id)
        case = cases.get(tx, row.case_id)
        job = Job(row.key, case.id, case.order, case.request.reason, self.items(tx, row), row.handle, row.reference)
        return row, case, replace(job, to=self.address(tx, row))

    def address(self, tx: Tx, row: Dispatch) -> ReturnAddress | None:
        return None

    def _decide(
        self,
        tx: Tx,
        seen: Dispatch,
        listing: list[Made] | Unclear,
        draft: str | Refused | Unclear | None,
        looked_at: datetime,
    ) -> Dispatch | None:
        """Records what the list showed. Returns the dispatch, marked `sending`, if it is to be sent now."""
        row = dispatches.get(tx, seen.id)
        if row.version != seen.version:
            return None
        if row.status not in ("reserved", "sending", "unknown", "pending"):
            dispatches.change(tx, row, next_check_at=None)
        elif isinstance(listing, Unclear):
            self._set_back(tx, row, listing.why)
        elif ours := [made for made in listing if made.key == row.key]:
            self.adopt(tx, row, min(ours, key=lambda made: made.status != "succeeded"))
        elif tx.now - looked_at > schedule.LIST_KEEPS:
            dispatches.change(tx, row, next_check_at=tx.now)
        elif row.in_flight(looked_at):
            soon = schedule.poll_at(tx.now, row.sent_at or tx.now, LOOK_EVERY)
            dispatches.change(tx, row, next_check_at=min(soon, row.in_flight_until or soon))
        elif row.unclear and row.resend_refused:
            why = row.detail or "It was refused."
            self._fail(tx, row, Refused(why) if row.sold_out is None else SoldOut(why, tuple(row.sold_out)))
        elif not _could_be_sent(row, listing, looked_at):
            self._set_back(tx, row, row.detail or "The other side does not list it.")
        elif isinstance(draft, Unclear):
            self._set_back(tx, row, draft.why)
        elif not self.may_send(tx, row, listing):
            pass
        elif isinstance(draft, Refused):
            self._record(tx, row, draft, resend=row.unclear)
        else:
            over_at = schedule.call_over_at(tx.now)
            sending = Change(status="sending", handle=row.handle or draft, sent_at=row.sent_at or tx.now)
            look_at = tx.now + schedule.RETRY_WAITS[0]
            return dispatches.change(
                tx, row, **sending | Change(tries=row.tries + 1, in_flight_until=over_at, next_check_at=look_at)
            )
        return None

    def _record(self, tx: Tx, sent: Dispatch, answer: Made | Refused | Unclear, resend: bool) -> None:
        row = dispatches.get(tx, sent.id)
        if row.status != sent.status:
            return
        if isinstance(answer, Made) and answer.key == row.key:
            self.adopt(tx, row, answer)
        elif isinstance(answer, Refused) and not resend:
            self._fail(tx, row, answer)
        elif isinstance(answer, Refused):
            # It may be because the first call went through, so the list is given time to show that.
            refused = Change(resend_refused=True, sold_out=list(answer.skus) if isinstance(answer, SoldOut) else None)
            wait = Change(in_flight_until=schedule.call_over_at(tx.now), next_check_at=schedule.call_over_at(tx.now))
            dispatches.change(tx, row, **refused | wait | Change(status="unknown", detail=answer.why))
        else:
            is_running = isinstance(answer, Unclear) and (answer.in_flight or answer.queued)
            until = tx.now + schedule.IN_FLIGHT_LIMIT if is_running else None
            why = "The answer was for another key." if isinstance(answer, Made) else answer.why
            row = dispatches.change(tx, row, status="unknown", tries=row.tries - 1, in_flight_until=until)
            self._set_back(tx, row, why)

    def adopt(self, tx: Tx, row: Dispatch, made: Made) -> None:
        """Takes on what the other side has."""
        since = row.sent_at or tx.now
        # An exchange that was called off before it left has failed like any other.
        status = "failed" if (row.kind, made.status) == ("exchange", "voided") else made.status
        known = Change(status=status, reference=made.id, detail=made.detail, sent_at=since, in_flight_until=None)
        known |= Change(carrier=made.carrier, tracking_number=made.tracking_number, next_check_at=None)
        row = dispatches.change(tx, row, **known | Change(url=web_address(made.url), qr_url=web_address(made.qr_url)))
        if made.status == "succeeded":
            self.made(tx, dispatches.change(tx, row, needs_staff=False, tries=0))
        elif made.status != "pending":
            self._end(tx, row, Refused(made.detail or f"The other side lists it as not made: {made.status}."))
        else:
            row = dispatches.change(tx, row, next_check_at=_next_look(tx, row))
            if tx.now - since > LOOK_EVERY and not row.needs_staff:
                self._end(tx, dispatches.change(tx, row, detail="It is still pending."))

    def _set_back(self, tx: Tx, row: Dispatch, why: str) -> None:
        waits, tries = schedule.RETRY_WAITS, row.tries + 1
        status = "unknown" if row.status == "sending" else row.status
        again_at = tx.now + waits[tries - 1] if tries < len(waits) else _next_look(tx, row)
        row = dispatches.change(tx, row, status=status, detail=why, tries=tries, next_check_at=again_at)
        if tries >= len(waits) and not row.needs_staff:
            self._end(tx, row)

    def _fail(self, tx: Tx, row: Dispatch, refusal: Refused) -> None:
        failed = Change(status="failed", detail=refusal.why, next_check_at=None, in_flight_until=None)
        self._end(tx, dispatches.change(tx, row, **failed), refusal)

    def _end(self, tx: Tx, row: Dispatch, refusal: Refused | None = None) -> None:
        if row.wanted:
            self.given_up(tx, row, refusal)


def _could_be_sent(row: Dispatch, listing: list[Made], now: datetime) -> bool:
    """A resend counts, since the first call may never have arrived."""
    if any(made.key == row.key for made in listing) or row.in_flight(now) or row.reference or row.resend_refused:
        return False
    has_tries = row.tries < len(schedule.RETRY_WAITS) and not row.needs_staff
    return row.wanted and has_tries and (row.status == "reserved" or row.unclear)


def _next_look(tx: Tx, row: Dispatch) -> datetime | None:
    """What was never sent can't turn up by itself, and what was is looked for over a long weekend."""
    if row.sent_at is None or not schedule.may_resume(tx.now, row.sent_at):
        return None
    return schedule.poll_at(tx.now, row.sent_at, LOOK_EVERY)
