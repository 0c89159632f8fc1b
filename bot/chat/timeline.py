"""A case's events in words."""

from typing import Any

from bot.chat import labels
from policies.money import display
from workflow.case.events import SYSTEM, Event
from workflow.case.story import Fate, in_words, message_fates
from workflow.payouts.recording import UNCHANGED

DEEDS = {
    "opened": "Opened",
    "approve": "Approved",
    "reject": "Rejected",
    "edit": "Edited",
    "feedback": "Feedback",
    "ask": "Question",
    "answer": "Answer",
    "photo": "Photo added",
    "set_policy": "Policy supplied",
    "return_received": "Goods received",
    "waive_return": "Return waived",
    "resolve": "Resolved",
    "withdraw": "Request taken back",
    "withdrawal_statement": "Withdrawal from the contract declared",
    "claim": "Claimed for payment by hand",
    "release": "Claim released",
    "look_again": "Provider checked again",
    "mark_paid": "Paid by hand",
    "correct_payment": "Payment corrected",
    "retry_payout": "New attempt approved",
    "acknowledge": "Alarm acknowledged",
    "take": "Taken",
    "unassign": "Released",
    "assign": "Assigned",
    "note": "Note",
    "tracking": "Tracking number given",
    "offer": "Offer made",
    "accept_offer": "Offer accepted",
    "decline_offer": "Offer declined",
    "withdraw_offer": "Offer taken back",
    "withdraw_question": "Question taken back",
    "withdraw_approval": "Approval taken back",
    "refund_instead": "Changed to a refund",
    "settlement_agreed": "Settlement agreed",
    "reopened": "Reopened",
}
_HAPPENINGS = {
    "proposed": "Suggestion made",
    "policy_missing": "No policy was found",
    "ownership_unconfirmed": "The order could not be shown to be this customer's",
    "order_unchecked": "The order could not be checked with the shop's system",
    "proposal_changed": "The order changed, so the approval was not taken",
    "lapsed": "The approval lapsed",
    "line_shipped": "Another case showed that it had already shipped",
    "line_dated": "Another case gave a date for these goods",
    "restored": "Restored from a backup",
    "escalated": "Became overdue",
    "expired": "Closed, since the customer's time ran out",
    "offer_expired": "The offer ran out unanswered",
    "paying": "The desk is seeing to the payout again",
    "needs_payment": "Handed to staff, since the payout needs a person",
    "cancellation_passed_on": "The order was cancelled in the shop's system",
    "refunded_items_passed_on": "The refunded items were noted in the shop's system",
    "payout_sending": "Refund sent to the provider",
    "payout_unknown": "No clear answer, so it may or may not have been paid",
    "payout_pending": "The provider has the refund as pending",
    "payout_succeeded": "The provider has paid the refund",
    "payout_failed": "The refund failed",
    "payout_held": "The refund was held back",
}
_STILL = {"reserved": "Not sent yet", "pending": "Still pending", "failed": "The refund failed"}
_FOUND_BY_LOOKING = {"payout_pending": "pending", "payout_succeeded": "paid"}
_SENT_AGAIN = "A look-up found no such refund, so the same request was sent again"
_UNREMARKABLE = {"order_found", "closed", "payout_queued"}
_SAID = {"text": "", "note": "Staff only", "message": "To the customer"}
_FATES: dict[Fate, str] = {
    "held": "To go with the approval (not sent yet)",
    "sent": "Went to the customer with the approval",
    "sent_at_the_end": "Went to the customer when the case was closed",
    "not_sent": "For the customer, but never sent",
}


def _edited(data: dict[str, Any], currency: str) -> str:
    facts = data.get("facts", {})
    changes = {name: value for name, value in facts.items() if isinstance(value, str | bool)} | facts.get("answers", {})
    said = [f"amount: {data['amount']} {currency}"] if "amount" in data else []
    for name, value in changes.items():
        shown = ("yes" if value else "no") if isinstance(value, bool) else value[:10] if name.endswith("_at") else value
        said.append(f"{name.removesuffix('_at')}: {shown}".replace("_", " "))
    said += [f"shipped: {day[:10] if day else 'no'}" for day in dict.fromkeys(facts.get("shipped", {}).values())]
    if "keep_items" in data:
        said.append("the customer keeps the goods" if data["keep_items"] else "the return is as the policy says")
    if "items" in data:
        said.append(f"units: {sum(item['quantity'] for item in data['items'])}")
    return ", ".join(said)


def _particulars(event: Event, currency: str) -> str | None:
    data = event.data
    match event.kind:
        case "approve" if not data.get("final", True):
            return "the first of two"
        case "approve" | "reject" if data.get("override"):
            return "an override"
        case "offer" | "accept_offer" | "decline_offer" | "withdraw_offer":
            return in_words(data)
        case "refund_instead":
            return f"in place of the {data['how']}"
        case "settlement_agreed":
            return f"{data['how']}, the first of two"
        case "line_shipped" | "line_dated":
            return str(data["case_id"])
        case "set_policy":
            return str(data["rule"]["text"])
        case "assign":
            return f"to {data['to']}"
        case "reopened":
            return f"as {data['case_id']}"
        case "resolve":
            return ", ".join(filter(None, (data["how"], data.get("reference"))))
        case "return_received":
            state = "worn or damaged" if data["condition"] == "worse" else "as expected"
            correction = "a correction: in all, " if data.get("corrects") else ""
            return f"{correction}{sum(data['received'].values())} arrived, {state}"
        case "edit":
            return _edited(data, currency)
        case "proposed":
            amount = f", {display(data['amount_minor'], currency)}" if data.get("amount_minor") else ""
            return labels.VERDICT.get(data.get("verdict", ""), "").lower() + amount
        case "mark_paid":
            paid = display(data["amount_minor"], currency) if "amount_minor" in data else None
            return ", ".join(filter(None, (data.get("reference"), paid, data.get("paid_on"))))
        case "correct_payment":
            return ", ".join(f"from {old} to {data[name]}" for name, old in data["was"].items() if old != data[name])
        case "payout_pending" | "payout_succeeded":
            return data.get("reference")
        case "reminded":
            return data.get("who")
    return None


def _what(event: Event, currency: str, after_no_answer: bool) -> str:
    if event.kind == "approve" and event.actor == SYSTEM:
        return "Approved automatically"
    if event.kind in DEEDS:
        what = f"{DEEDS[event.kind]} by {event.who}"
    elif event.kind == UNCHANGED:
        what = _STILL.get(event.data["status"], "Still no clear outcome")
    elif after_no_answer and event.kind == "payout_sending":
        what = _SENT_AGAIN
    elif after_no_answer and event.kind in _FOUND_BY_LOOKING:
        what = f"A look-up found the refund, {_FOUND_BY_LOOKING[event.kind]}"
    else:
        what = _HAPPENINGS.get(event.kind, event.kind.replace("_", " ").capitalize())
    if particulars := _particulars(event, currency):
        what += f" ({particulars})"
    return f"{what}. {event.cause}" if event.cause else what


def entry(event: Event, currency: str, fate: Fate | None = None, after_no_answer: bool = False) -> dict[str, Any]:
    names = _SAID | ({"message": _FATES[fate]} if fate else {})
    said = [(label, event.texts[name]) for name, label in names.items() if name in event.texts]
    return {"id": event.id, "at": event.at.isoformat(), "what": _what(event, currency, after_no_answer), "said": said}


def timeline(history: list[Event], currency: str, closed: bool) -> list[dict[str, Any]]:
    fates = message_fates(history, closed)
    entries: list[dict[str, Any]] = []
    unanswered = set()
    # An outage repeats the same few steps for days. Each is told once, until something else happens.
    told: dict[tuple[str | None, str], dict[str, Any]] = {}
    for event in history:
        if event.kind in _UNREMARKABLE:
            continue
        payout_id = event.data.get("payout_id")
        line = entry(event, currency, fates.get(event.id), payout_id in unanswered)
        if not event.kind.startswith("payout_"):
            told.clear()
        elif event.kind == "payout_unknown":
            unanswered.add(payout_id)
        elif event.kind != UNCHANGED:
            unanswered.discard(payout_id)
        first = told.setdefault((payout_id, line["what"]), line)
        if first is line:
            entries.append(line)
        else:
            first.update(times=first.get("times", 1) + 1, lastAt=line["at"])
    return entries
