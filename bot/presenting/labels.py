"""The staff's words for the desk's names."""

from bot.dialogue.wording import say
from policies.request import Fit
from policies.verdict import Cause
from workflow.case.status import Status

STATUS: dict[Status, str] = {
    "working": "Working…",
    "needs_review": "Needs review",
    "needs_policy": "Needs a policy",
    "needs_payment": "Needs payment",
    "needs_customer": "Waiting for the customer",
    "needs_return": "Waiting for the goods",
    "paying": "Paying…",
    "refunded": "Refunded",
    "rejected": "Rejected",
    "resolved": "Resolved",
    "withdrawn": "Withdrawn",
}
OF_CREDIT: dict[Status, str] = {
    "needs_payment": "Credit to issue",
    "paying": "Issuing credit…",
    "refunded": "Credit issued",
}
OF_ANY_REMEDY: dict[Status, str] = {
    "needs_payment": "To pay or send by hand",
    "paying": "Paying or sending…",
    "resolved": "Exchanged or resolved",
}
VERDICT = {"eligible": "Eligible", "ineligible": "Not eligible", "needs_info": "Needs information"}
ADJUSTMENT = {
    "shipping": "A refund of shipping",
    "goodwill": "A goodwill payment",
    "price": "A price correction",
    "return_postage": "Return postage",
}
HANDOVER = {
    "asked": "Asked for a person",
    "misunderstood": "The bot didn't understand",
    "by_mail": "Wrote by e-mail",
    "unanswered": "Began a request by e-mail, and didn't finish it",
    "no_order": "Couldn't find their order",
    "source_down": "Their order couldn't be checked",
    "withdrawal": "Withdrew from the contract (no case yet)",
    "contest": "Contests a rejection",
    "gift": "Wants to return a gift",
    "change_address": "Change the address before it ships",
    "change_variant": "Change the size or colour before it ships",
    "change_item": "Add an item before it ships",
    "change_code": "Apply a discount code before it ships",
    "change_other": "Change the order before it ships",
    "shipped_change": "Wants a change, but it has shipped",
}
CAUSE: dict[Cause, str] = {
    "switched_off": "Automatic approval was off",
    "rule": "A rule asks for a person",
    "limit": "Above a limit",
    "daily_cap": "The daily cap was used up",
    "refusal": "A refusal that is left to staff",
    "legal_right": "The law may give a right",
    "missing_fact": "A fact, a photo or a rule was missing",
    "date": "A date in doubt",
    "product": "A gift card, or an unknown category",
    "order": "The order's records in doubt",
    "promotion": "A discount or a free gift in doubt",
    "lost_parcel": "A lost or late parcel",
    "cancellation": "A cancellation",
    "change": "A change before shipping",
    "gift": "A gift",
    "adjustment": "Money back with no goods",
    "replacement": "A replacement to arrange",
    "reason": "The reason in doubt",
    "addresses": "Several return addresses",
    "customer": "The customer's other requests",
    "with_staff": "Already with staff",
    "trouble": "Something went wrong",
}


def reason(name: str, fit: Fit | None = None) -> str:
    return say(f"reason_{name}") + (f": {say(f'reason_{fit}').lower()}" if fit else "")
