"""A return's label: bought once, followed while the parcel travels, and voided if it was never used."""

from dataclasses import dataclass
from datetime import timedelta

from policies.money import display
from policies.rules import ReturnAddress
from policies.verdict import Quote
from workflow.case import cases, events, house_rules, timeline
from workflow.case.cases import Case
from workflow.case.status import GIVEN
from workflow.case.story import Story, story_of, to_come_back
from workflow.conversations import messages
from workflow.ledger import dispatches, ledger, payouts
from workflow.ledger.dispatches import SLIP, Dispatch
from workflow.payouts import lapsing, outcome, schedule
from workflow.payouts.provider import Refused, Unclear
from workflow.payouts.settle import ask
from workflow.returns import progress
from workflow.returns.ports import Carrier, Job, Made, SandboxMaker, Scan, SentBack, Tracking, Units
from workflow.returns.sending import Errand
from workflow.store import orders
from workflow.store.database import Tx

# Webhooks are quicker. This is for a shop that has none, and for one that was lost.
TRACK_EVERY = timedelta(hours=4)
"""How often a carrier is asked for scans."""
TRACK_FOR = timedelta(days=120)
# USPS refunds an unused label only within 30 days. A case with more than a week left gets a new one.
VOID_AFTER, WORTH_A_NEW_ONE = timedelta(days=28), timedelta(days=7)
VOID_WAITS = (*schedule.RETRY_WAITS, *[timedelta(hours=1)] * 24)


def slip_path(row: Dispatch) -> str:
    return f"/returns/{row.token}"


def link_to(row: Dispatch) -> str:
    """What the customer prints. The desk's own page stands in where there is no carrier's label to use."""
    return row.url if row.url and row.wanted and row.status == "succeeded" else slip_path(row)


def provide(tx: Tx, case: Case, approval_id: int) -> messages.Details:
    """For an approval that asks for goods. Later ones keep the label if its address holds. Returns what to tell."""
    if not case.proposal.has_a_label:
        return {}
    row, addresses = dispatches.label_of(tx, case.id), case.proposal.return_addresses
    if row and row.wanted and row.provider != SLIP and _addresses_of(tx, row) != addresses:
        dispatches.drop(tx, row)
        row = None
    if row is None:
        is_prepaid = case.request.prepaid_label and len(addresses) == 1
        buy(tx, case, approval_id, house_rules.current(tx).labels if is_prepaid else SLIP)
        if not is_prepaid and (fee := _about_the_fee(case)):
            outcome.raise_alarm(tx, case, f"The goods now go to several addresses, so there is no label.{fee}")
    return to_print(tx, case)


def _approved(tx: Tx, row: Dispatch) -> Quote | None:
    return next(e.data.quote for e in timeline.of_kind(tx, row.case_id, events.Approved) if e.id == row.approval_id)


def _addresses_of(tx: Tx, row: Dispatch) -> list[ReturnAddress | None]:
    return quote.return_addresses if (quote := _approved(tx, row)) else []


def to_print(tx: Tx, case: Case) -> messages.Details:
    """What the customer has for the goods that are still awaited. A label that a first parcel has used is spent."""
    row = dispatches.label_of(tx, case.id)
    if row is None or not case.proposal.has_a_label:
        return {}
    is_spent = story_of(tx, case).has_used_the_label_of(row.created_at)
    if row.provider == SLIP or not row.wanted or is_spent:
        return {"label": "slip", "link": slip_path(row)}
    return {"label": "ready", **_about(row)} if row.status == "succeeded" else {"label": "coming"}


def buy(tx: Tx, case: Case, approval_id: int, provider: str) -> Dispatch:
    if provider == SLIP:
        return dispatches.add(tx, case, "label", approval_id, SLIP, status="succeeded")
    return dispatches.add(tx, case, "label", approval_id, provider, next_check_at=tx.now)


def retire(tx: Tx, case_id: str) -> None:
    """The case expects no more parcels."""
    row = dispatches.label_of(tx, case_id)
    if row and row.wanted and row.provider != SLIP:
        dispatches.drop(tx, row)
    elif row and row.status == "voided" and (fee := _about_the_fee(case := cases.get(tx, case_id))):
        outcome.raise_alarm(tx, case, f"The return label was never used, and is void.{fee}")


def _about(row: Dispatch) -> messages.Details:
    qr_link = f"{slip_path(row)}/qr.svg" if row.provider == SandboxMaker.name else row.qr_url
    return {"link": link_to(row), "qr_link": qr_link, "carrier": row.carrier, "tracking_number": row.tracking_number}


@dataclass
class LabelErrand(Errand):
    maker: Carrier | None

    def items(self, tx: Tx, row: Dispatch) -> list[Units]:
        order, quote = cases.get(tx, row.case_id).order, _approved(tx, row)
        units = to_come_back(quote) if quote else {}
        return [Units(line.id, line.sku, line.title, units[line.id]) for line in order.lines if line.id in units]

    def address(self, tx: Tx, row: Dispatch) -> ReturnAddress | None:
        return next(iter(_addresses_of(tx, row)), None)

    def may_send(self, tx: Tx, row: Dispatch, others: list[Made]) -> bool:
        """One that a restored backup has forgotten is the customer's label already."""
        known = dispatches.of_case(tx, row.case_id)
        keys, prefix = {each.key for each in known}, payouts.key_prefix(tx, row.case_id)
        references = {each.reference for each in known}
        for made in others:
            is_forgotten = made.key not in keys and made.id not in references
            if is_forgotten and made.key and made.key.startswith(prefix) and made.status == "succeeded":
                self.adopt(tx, row, made)
                return False
        return True

    def made(self, tx: Tx, row: Dispatch) -> None:
        case = cases.change(tx, cases.get(tx, row.case_id))
        timeline.add(tx, case, events.LabelBought(carrier=row.carrier))
        if not row.wanted:
            dispatches.change(tx, row, next_check_at=tx.now)
            return
        dispatches.change(tx, row, next_check_at=tx.now + TRACK_EVERY if isinstance(self.maker, Tracking) else None)
        messages.notify(tx, case, "label_ready", about=row.id, **_about(row))

    def given_up(self, tx: Tx, row: Dispatch, refusal: Refused | None = None) -> None:
        why = row.detail or "It was refused."
        row, case = dispatches.drop(tx, row), cases.get(tx, row.case_id)
        case = cases.change(tx, case, request=case.request.model_copy(update={"prepaid_label": False}))
        timeline.add(tx, case, events.LabelFailed(detail=why))
        messages.notify(tx, case, "label_failed", about=row.id, link=slip_path(row))
        alarm = f"No return label could be bought, at {tx.now:%Y-%m-%d %H:%M} UTC. {why} The customer was given a slip."
        if case.status == "needs_return" and case.proposal.label_fee_minor and ledger.nothing_was_paid(tx, case):
            case = lapsing.lapse(tx, case, events.ApprovalLapsed(why="It kept a fee for a label.", only_rights=True))
        outcome.raise_alarm(tx, case, alarm + _about_the_fee(case))

    async def advance(self, row: Dispatch, case: Case, job: Job) -> None:
        if row.status != "succeeded":
            return await super().advance(row, case, job)
        carrier, lock = self.maker_of(row), orders.lock(row.order_id)
        if row.in_flight_until:
            # An earlier call may have voided it, whatever has been scanned since.
            listing = carrier if isinstance(carrier, Unclear) else await ask(carrier.look_up(job))
            if isinstance(listing, Unclear):
                return await self.db.write_on(lock, _record_voiding, row, listing)
            if any((made.id, made.status) == (row.reference, "voided") for made in listing):
                return await self.db.write_on(lock, _record_voiding, row, None)
        found = carrier if isinstance(carrier, Unclear) else None
        scan = await ask(carrier.track(job)) if isinstance(carrier, Tracking) else found
        if await self.db.write_on(lock, self._follow, row, scan) and self.maker:
            await self.db.write_on(lock, _record_voiding, row, await ask(self.maker.void(job)))
        return None

    def _follow(self, tx: Tx, seen: Dispatch, scan: Scan | Unclear | None) -> bool:
        """Returns whether to void it now."""
        row = dispatches.get(tx, seen.id)
        if row.version != seen.version:
            return False
        if isinstance(scan, SentBack):
            dispatches.change(tx, row, wanted=False, next_check_at=None)
            progress.sent_back(tx, cases.get(tx, row.case_id))
            return False
        if isinstance(scan, Scan):
            progress.scanned(tx, cases.get(tx, row.case_id), scan.status, scan.at, vouched=True, label_id=row.id)
        story = story_of(tx, cases.get(tx, row.case_id))
        if row.wanted and scan is None and isinstance(self.maker, Tracking) and tx.now - row.created_at > VOID_AFTER:
            row = dispatches.drop(tx, row)
        if row.wanted:
            travels = story.stage != "delivery" and tx.now - row.created_at < TRACK_FOR
            dispatches.change(tx, row, next_check_at=tx.now + TRACK_EVERY if travels else None)
            return False
        if isinstance(scan, Scan) or _counts_as_used(tx, row, story, is_tracked=isinstance(self.maker, Tracking)):
            dispatches.change(tx, row, next_check_at=None)
            return False
        if isinstance(scan, Unclear):
            _record_voiding(tx, row, scan)
            return False
        dispatches.change(tx, row, in_flight_until=schedule.call_over_at(tx.now))
        return True


def _counts_as_used(tx: Tx, row: Dispatch, story: Story, *, is_tracked: bool) -> bool:
    """With no word from the carrier, goods that came are taken to have come with it, unless they can't have."""
    scanned = {event.data.label_id for event in story.scans if event.data.vouched}
    if row.id in scanned:
        return True
    later = {each.id for each in dispatches.of_case(tx, row.case_id, "label") if each.number > row.number}
    own = {dispatches.tracking_key(number) for number in story.tracking_numbers} - {row.tracking_key}
    # One that turned up after it was given up on never reached the customer.
    if own or (scanned and scanned <= later) or not messages.has_told(tx, row.case_id, "label_ready", about=row.id):
        return False
    return bool(scanned or (story.parcels and not is_tracked))


def _record_voiding(tx: Tx, seen: Dispatch, answer: Refused | Unclear | None) -> None:
    row = dispatches.get(tx, seen.id)
    case = cases.get(tx, row.case_id)
    if row.status != "succeeded":
        return
    if answer is None:
        dispatches.change(tx, row, status="voided", detail=None, next_check_at=None)
        timeline.add(tx, case := cases.change(tx, case), events.LabelVoided())
        if not story_of(tx, case).parcels:
            messages.notify(tx, case, "label_voided", about=row.id)
        has_time = case.waits_on == "goods" and case.due_at and case.due_at - tx.now > WORTH_A_NEW_ONE
        if has_time and dispatches.label_of(tx, case.id) == dispatches.get(tx, row.id):
            buy(tx, case, row.approval_id, row.provider)
        elif not case.waits_for_goods:
            retire(tx, case.id)
    elif isinstance(answer, Unclear) and row.tries < len(VOID_WAITS):
        dispatches.change(tx, row, detail=answer.why, tries=row.tries + 1, next_check_at=tx.now + VOID_WAITS[row.tries])
    else:
        dispatches.change(tx, row, detail=answer.why, next_check_at=None)
        outcome.raise_alarm(tx, case, f"The unused return label could not be voided. {answer.why} Void it by hand.")


def _about_the_fee(case: Case) -> str:
    stands = case.status == "needs_return" or (case.status in GIVEN and case.request.return_stage)
    if not (stands and case.quote and case.quote.label_fee_minor):
        return ""
    fee = display(case.quote.label_fee_minor, case.quote.currency)
    return f" The refund keeps {fee} for it: give that back with an adjustment for return postage."
