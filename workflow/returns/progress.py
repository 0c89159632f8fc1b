"""How far a return has come, and what that sets going: the new goods, the money, or both in turn."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from sqlalchemy import select

from policies.fields import local_day, with_zone
from policies.rules import latest
from workflow.case import cases, events, house_rules, timeline
from workflow.case.cases import Case
from workflow.case.status import CLOSED, Status
from workflow.case.story import Story, story_of
from workflow.conversations import messages
from workflow.ledger import dispatches, ledger, payouts
from workflow.ledger.payouts import BY_HAND
from workflow.payouts import outcome
from workflow.returns.ports import Progress, Scan
from workflow.store import tables
from workflow.store.database import Tx

SENT_BACK = "The carrier is taking the return back to the customer. Find out why, and buy a new label."


def set_going(tx: Tx, case: Case, owed_minor: int) -> Status:
    """For an approved case as it is about to be, with what the customer owes. Returns the status that it then has."""
    release(tx, case, owed_minor)
    return outcome.status_of(tx, case)


def release(tx: Tx, case: Case, owed_minor: int) -> None:
    exchange = dispatches.exchange_of(tx, case)
    if exchange and exchange.status == "reserved" and case.has_reached(case.proposal.ships):
        by_hand = exchange.provider == BY_HAND or owed_minor > 0
        dispatches.change(tx, exchange, needs_staff=by_hand, tries=0, next_check_at=None if by_hand else tx.now)
    outcome.release_payouts(tx, case)


def tell_it_has_begun(tx: Tx, case: Case, message: str | None = None, because: Sequence[str] = ()) -> None:
    """For a case that has just stopped waiting for its goods, or never had to."""
    exchange = dispatches.exchange_of(tx, case)
    if exchange and exchange.status != "succeeded":
        details = outcome.about_the_exchange(case, story_of(tx, case))
        messages.notify(tx, case, "exchange_approved", **details | {"text": message, "because": list(because)})
    else:
        outcome.tell(tx, case, "approved", payouts.current_of_case(tx, case.id), text=message, because=list(because))


def cases_tracked_by(tx: Tx, number: str) -> dict[str, bool]:
    """By case id, whether the shop itself vouches for the number. A customer could give that of any parcel."""
    key, event, texts = dispatches.tracking_key(number), tables.events.c, tables.event_texts
    found: dict[str, bool] = {}
    # Only cases that still wait for something, which keeps this short.
    given = select(event.case_id, event.actor, texts.c.text).join(texts).join(tables.cases)
    waiting = tables.cases.c.waits_on.is_not(None)
    for row in tx.sql.execute(given.where(event.kind == events.TrackingGiven.kind, texts.c.name == "text", waiting)):
        if key and dispatches.tracking_key(row.text) == key:
            found[row.case_id] = found.get(row.case_id, False) or row.actor != events.CUSTOMER
    return found | {row.case_id: True for row in dispatches.by_tracking_number(tx, number) if row.kind == "label"}


def record_scan(tx: Tx, scan: Scan) -> list[str]:
    """Returns the ids of the cases that it is about. A repeat, or one that a later scan has overtaken, is no news."""
    found = cases_tracked_by(tx, scan.tracking_number)
    labels = {r.case_id: r.id for r in dispatches.by_tracking_number(tx, scan.tracking_number) if r.kind == "label"}
    for case_id, vouched in found.items():
        scanned(tx, cases.get(tx, case_id), scan.status, scan.at, vouched, labels.get(case_id))
    return list(found)


def scanned(tx: Tx, case: Case, status: Progress, at: datetime | None, vouched: bool, label_id: str | None) -> None:
    story = story_of(tx, case)
    earlier = [event.data for event in story.scans]
    if any(old.status in (status, "delivered") and old.vouched >= vouched for old in earlier):
        return
    when = min(with_zone(at, story.timezone), tx.now) if at else tx.now
    event, waited = events.Scanned(status=status, at=when, vouched=vouched, label_id=label_id), case.waits_for_goods
    if waited and vouched and story.scans_count_for(story.awaited):
        stage = latest([event.stage, case.request.return_stage or "approval"])
        case = cases.change(tx, case, request=case.request.model_copy(update={"return_stage": stage}))
        if case.status == "needs_return" and messages.sending_counts(case.quote) and not earlier:
            # A scan is the proof of sending, after which the law no longer lets a shop wait for the goods.
            case = cases.change(tx, case, quote=case.proposal.with_legal_deadline(local_day(when, story.timezone)))
    now = set_going(tx, case, story.difference_owed(case.proposal)) if case.status == "needs_return" else case.status
    begins = now != case.status
    case = cases.move(tx, case, event.kind, now) if begins else cases.change(tx, case)
    timeline.add(tx, case, event)
    if waited and not any(old.status in (status, "delivered") for old in earlier):
        messages.notify(tx, case, "return_delivered" if status == "delivered" else "return_in_transit")
    if begins:
        tell_it_has_begun(tx, case)
    else:
        _bring_the_clock_forward(tx, case, status)


def go_by_earlier_scans(tx: Tx, case: Case, story: Story) -> Case:
    """For an approval of goods that were on their way already."""
    first_day = next((local_day(scan.data.at, story.timezone) for scan in story.scans if scan.data.vouched), None)
    if first_day and case.status == "needs_return" and messages.sending_counts(case.quote):
        case = cases.change(tx, case, quote=case.proposal.with_legal_deadline(first_day))
    return _bring_the_clock_forward(tx, case, scan.status) if (scan := story.furthest_scan) else case


def sent_back(tx: Tx, case: Case) -> None:
    """From here on, only an inspection releases anything."""
    if case.status == "needs_return" and ledger.nothing_was_paid(tx, case):
        case = cases.change(tx, case, request=case.request.model_copy(update={"return_stage": "approval"}))
    timeline.add(tx, case := cases.change(tx, case), events.ReturnedToSender())
    if case.waits_for_goods or case.status not in CLOSED:
        outcome.raise_alarm(tx, case, SENT_BACK)


def _bring_the_clock_forward(tx: Tx, case: Case, status: Progress) -> Case:
    if case.waits_on != "goods" or case.due_at is None:
        return case
    return cases.change(tx, case, due_at=min([case.due_at, *_times_for_staff(tx, case, status)]))


def _times_for_staff(tx: Tx, case: Case, status: Progress) -> Iterator[datetime]:
    """When they must hear of a parcel that lies unopened, or of a refund that the law wants paid."""
    if status == "delivered":
        yield tx.now + house_rules.current(tx).escalate_after
    if case.status == "needs_return" and (by_law := cases.legal_deadline(tx, case)):
        yield max(by_law, tx.now)
