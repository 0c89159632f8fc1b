"""A case's events in words."""

from dataclasses import dataclass
from datetime import datetime
from typing import assert_never

from bot.presenting import labels
from policies.money import display
from policies.verdict import Quote
from workflow.case import events
from workflow.case.cases import Offer
from workflow.case.events import SYSTEM, Event, TextName
from workflow.case.story import Fate, in_words, message_fates

_STILL = {"reserved": "Not sent yet", "pending": "Still pending", "failed": "The refund failed"}
_OF_CREDIT = {
    events.PayoutSending.kind: "The provider was asked to issue the credit",
    events.PayoutSucceeded.kind: "The provider has issued the credit",
    events.Refunded.kind: "Store credit issued",
}
_UNREMARKABLE = (events.OrderFound, events.Closed, events.PayoutQueued)
_SAID: dict[TextName, str] = {"text": "", "note": "Staff only", "message": "To the customer"}
_FATES: dict[Fate, str] = {
    "held": "To go with the approval (not sent yet)",
    "sent": "Went to the customer with the approval",
    "sent_at_the_end": "Went to the customer when the case was closed",
    "not_sent": "For the customer, but never sent",
}


@dataclass
class Entry:
    id: int
    at: datetime
    what: str
    said: list[tuple[str, str]]
    """What people wrote, each with its label."""
    times: int = 1
    last_at: datetime | None = None


def _edited(edit: events.Edited, currency: str) -> str:
    facts = edit.facts.model_dump(mode="json", exclude_none=True) if edit.facts else {}
    changes = {name: value for name, value in facts.items() if isinstance(value, str | bool)}
    said = [] if edit.amount is None else [f"amount: {edit.amount} {currency}"]
    for name, value in (changes | (edit.facts.answers if edit.facts else {})).items():
        shown = ("yes" if value else "no") if isinstance(value, bool) else value[:10] if name.endswith("_at") else value
        said.append(f"{name.removesuffix('_at')}: {shown}".replace("_", " "))
    if edit.facts and edit.facts.shipped:
        said += [f"shipped: {day.date() if day else 'no'}" for day in dict.fromkeys(edit.facts.shipped.values())]
    if edit.keep_items is not None:
        said.append("the customer keeps the goods" if edit.keep_items else "the return is as the policy says")
    if edit.grant_exchange is not None:
        said.append("the exchange is granted" if edit.grant_exchange else "the exchange is as the policy says")
    if edit.items is not None:
        said.append(f"units: {sum(item.quantity for item in edit.items)}")
        said += [f"to send: {item.exchange_sku}" for item in edit.items if item.exchange_sku]
    return ", ".join(said)


def _told(data: events.Data, currency: str) -> tuple[str | None, str | None]:
    """The particulars, and the cause."""
    match data:
        case events.Approved(final=False):
            return "the first of two", None
        case events.Approved() | events.Rejected():
            return "an override" if data.override else None, None
        case Offer():
            return in_words(data), None
        case events.ChangedToRefund():
            return f"in place of the {data.how.replace('_', ' ')}", None
        case events.SettlementAgreed():
            return f"{data.how}, the first of two", None
        case events.Resolved():
            return ", ".join(filter(None, (data.how, data.reference))), None
        case events.LineShipped() | events.LineDated():
            return data.case_id, None
        case events.PolicySet():
            return data.rule.text, None
        case events.Assigned():
            return f"to {data.to}", None
        case events.Reopened():
            return f"as {data.case_id}", None
        case events.ReturnReceived():
            state = "worn or damaged" if data.condition == "worse" else "as expected"
            state += {True: ", to restock", False: ", not to restock", None: ""}[data.restock]
            return f"{'a correction: in all, ' * data.corrects}{sum(data.received.values())} arrived, {state}", None
        case events.Edited():
            return _edited(data, currency), None
        case events.Proposed():
            amount = f", {display(data.amount_minor, currency)}" if data.amount_minor else ""
            return labels.VERDICT[data.verdict].lower() + amount, None
        case events.MarkedPaid():
            day = f", {data.paid_on}" if data.paid_on else ""
            return f"{data.reference}, {display(data.amount_minor, currency)}{day}", None
        case events.PaymentCorrected():
            changes = ((data.was.reference, data.reference), (data.was.paid_on, data.paid_on))
            return ", ".join(f"from {old} to {new}" for old, new in changes if old != new), None
        case events.LabelBought():
            return data.carrier, None
        case events.LabelFailed() | events.ExchangeHeld():
            return None, data.detail
        case events.Scanned():
            doubt = "" if data.vouched else ", under a number that only the customer has given"
            return f"{data.status.replace('_', ' ')} at {data.at:%Y-%m-%d %H:%M %Z}{doubt}", None
        case events.Chose():
            return ", ".join(new.title for new in data.wanted.values()) or data.remedy.replace("_", " "), None
        case events.DifferenceSettled():
            return f"{display(data.amount_minor, currency)}, {'waived' if data.waived else data.reference}", None
        case events.ExchangeMade() | events.MarkedSent():
            return data.reference, None
        case events.Exchanged():
            return "a replacement" if data.is_a_replacement else None, None
        case events.SoldOut():
            return None, None
        case events.Reminded():
            return data.who, None
        case events.PayoutPending():
            return data.reference, data.detail
        # These two still carry the detail of the try before.
        case events.PayoutSucceeded():
            return data.reference, None
        case events.PayoutSending():
            return None, None
        case events.PayoutMoved() | events.PayoutUnchanged():
            return None, data.detail
        case events.OrderUnchecked() | events.PolicyMissing() | events.ApprovalLapsed():
            return None, data.why
        case events.AlarmRaised():
            return None, data.alarm
        case events.Restored():
            return None, data.alarm or data.detail
        case events.Bare() | events.Opened() | events.OrderFound() | events.PhotoAdded() | events.ApprovalWithdrawn():
            return None, None
        case events.PayoutQueued() | events.PayoutRetried() | events.Expired() | events.Closed() | events.Escalated():
            return None, None
        case events.Taken() | events.Unassigned():
            return None, None
        case _:
            assert_never(data)


def _what(event: Event, currency: str, after_no_answer: bool) -> str:
    match data := event.data:
        case events.Approved() if event.actor == SYSTEM:
            return "Approved automatically"
        case events.Rejected() if event.actor == SYSTEM:
            return "Refused automatically"
        case events.PayoutUnchanged():
            what = _STILL.get(data.status, data.label)
        case events.PayoutSending() if after_no_answer:
            what = "A look-up found no such refund, so the same request was sent again"
        case events.PayoutPending() if after_no_answer:
            what = "A look-up found the refund, pending"
        case events.PayoutSucceeded() if after_no_answer:
            what = "A look-up found the refund, paid"
        case _:
            what = data.label if event.actor == SYSTEM else f"{data.label} by {event.who}"
    particulars, cause = _told(data, currency)
    return what + (f" ({particulars})" if particulars else "") + (f". {cause}" if cause else "")


def entry(event: Event, currency: str, fate: Fate | None = None, after_no_answer: bool = False) -> Entry:
    names = _SAID | {"message": _FATES[fate]} if fate else _SAID
    said = [(label, event.texts[name]) for name, label in names.items() if name in event.texts]
    return Entry(event.id, event.at, _what(event, currency, after_no_answer), said)


def entries(history: list[Event], currency: str, closed: bool) -> list[Entry]:
    fates = message_fates(history, closed)
    found: list[Entry] = []
    unanswered = set()
    quote: Quote | None = None
    # An outage repeats the same few steps for days. Each is told once, until something else happens.
    told: dict[tuple[str | None, str], Entry] = {}
    for event in history:
        if event.is_a(events.Approved, events.Exchanged, events.ExchangeMade, events.MarkedSent):
            quote = event.data.quote if isinstance(event.data, events.Approved) else None
        # An exchange's own events say why it waits for staff, and there is no payout to speak of before it is sent.
        if event.is_a(*_UNREMARKABLE) or (quote and quote.exchange and event.is_a(events.NeedsPayment, events.Paying)):
            continue
        payout_id = event.data.payout_id if isinstance(event.data, events.OfAPayout) else None
        line = entry(event, currency, fates.get(event.id), payout_id in unanswered)
        if quote and 0 < quote.amount_minor == quote.store_credit_minor and event.kind in _OF_CREDIT:
            line.what = line.what.replace(event.data.label, _OF_CREDIT[event.kind])
        if payout_id is None:
            told.clear()
        elif event.is_a(events.PayoutUnknown):
            unanswered.add(payout_id)
        elif not event.is_a(events.PayoutUnchanged):
            unanswered.discard(payout_id)
        first = told.setdefault((payout_id, line.what), line)
        if first is line:
            found.append(line)
        else:
            first.times, first.last_at = first.times + 1, line.at
    return found
