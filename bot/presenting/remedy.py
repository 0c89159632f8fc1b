"""What a case gives, in staff's words, and how far that and its return have come."""

from bot.presenting import labels
from bot.presenting.summary import Summary
from policies.doubts import UNTIL_IT_IS_PAID
from policies.fields import local_day
from policies.money import display
from policies.order import Order
from policies.rules import Stage
from policies.verdict import NewItem, Quote
from workflow.case import events
from workflow.case.events import Event
from workflow.case.status import UNDECIDED
from workflow.case.story import listed
from workflow.ledger import dispatches
from workflow.ledger.dispatches import SLIP, Dispatch
from workflow.ledger.payouts import BY_HAND

WHEN: dict[Stage, str] = {
    "approval": "On approval",
    "first_scan": "At the carrier's first scan",
    "delivery": "When the carrier delivers the return",
    "inspection": "When the return is checked in",
}
AFTER_THE_GOODS = ", and never before the new goods"
_STATE: dict[dispatches.Status, str] = {
    "reserved": "Not sent yet",
    "sending": "Being created",
    "unknown": "Outcome unknown",
    "pending": "Pending",
    "succeeded": "Sent",
    "failed": "Failed",
    "cancelled": "Cancelled",
    "voided": "Void",
}
_LABEL_STATE = _STATE | {"reserved": "Being bought", "sending": "Being bought", "succeeded": "Bought"}
_MAY_EXIST = (
    "It may have been created already, so don't send it yet. Trying again looks for it first. Only a manager can "
    "settle it by hand, after looking in the shop's own system."
)


def is_credit(quote: Quote | None) -> bool:
    return quote is not None and not quote.exchange and 0 < quote.amount_minor == quote.store_credit_minor


def gives(quote: Quote) -> str | None:
    """Short enough for a button."""
    money = display(quote.amount_minor, quote.currency) if quote.amount_minor else None
    if quote.exchange:
        return " + ".join(filter(None, ("replacement" if quote.exchange.is_a_replacement else "exchange", money)))
    return f"{money} credit" if is_credit(quote) else money


def new_goods(items: list[NewItem]) -> str:
    return ", ".join(f"{new.quantity} × {new.title}" + (f" [{new.sku}]" if new.sku else "") for new in items)


def status_text(shown: Summary) -> str:
    """The statuses are named for money, and serve for goods and credit too."""
    case, row = shown.case, shown.exchange
    if case.is_choosing:
        return "Sold out: choosing again"
    if row and row.status == "succeeded" and case.status == "resolved":
        return "Replaced" if case.proposal.exchange and case.proposal.exchange.is_a_replacement else "Exchanged"
    if row and row.status != "succeeded" and case.status == "paying":
        return "Sending the goods…"
    if row and row.status != "succeeded" and case.status == "needs_payment":
        if shown.story.difference_owed(case.proposal):
            return "Difference to collect"
        return "Goods to send" if row.provider == BY_HAND else "Exchange is stuck"
    return (labels.STATUS | labels.OF_CREDIT if is_credit(case.quote) else labels.STATUS)[case.status]


def notes(shown: Summary, quote: Quote) -> list[str]:
    """The quote's, less the one about a difference in price that an approval or a payment has since overtaken."""
    is_news = shown.case.status in UNDECIDED and shown.story.difference_owed(quote)
    return [note for note in quote.notes if is_news or not note.endswith(UNTIL_IT_IS_PAID)]


def advice(shown: Summary) -> str | None:
    """What an exchange needs from staff."""
    case, row = shown.case, shown.exchange
    if row is None or row.status == "succeeded":
        return None
    if owed := shown.story.difference_owed(case.proposal):
        money = display(owed, case.proposal.currency)
        return f"Collect {money} from the customer, or waive it. The desk charges nobody, and sends nothing until then."
    if not row.needs_staff:
        return row.detail
    if case.claimed_by:
        return f"{case.claimed_by} is sending the goods by hand."
    if row.provider == BY_HAND:
        return "These goods are sent by hand. Claim the case first, so that no one else sends them too."
    way_out = "Nothing was sent. Put the cause right and try again, or send it by hand."
    return " ".join(filter(None, (row.detail, way_out if row.surely_unmade else _MAY_EXIST)))


def parcel_text(shown: Summary, parcel: Event[events.ReturnReceived]) -> str:
    data = parcel.data
    if not data.received:
        return "Nothing"
    state = "worn or damaged" if data.condition == "worse" else "as expected"
    restock = {True: ", to restock", False: ", not to restock", None: ""}[data.restock]
    return f"{listed(shown.order, data.received)}, {state}{restock}"


def _parts(*parts: str | None) -> str:
    return ", ".join(filter(None, parts))


def _parcel_of(row: Dispatch) -> str:
    return " ".join(filter(None, (row.carrier, row.tracking_number)))


def _address(shown: Summary) -> str | None:
    if shown.case.request.gift:
        return shown.recipient.address or "Ask the gift's recipient. Don't use the order's address"
    return address_of(shown.stored.order)


def address_of(order: Order) -> str | None:
    if not (to := order.address):
        return None
    return _parts(to.name, to.line1, to.line2, to.city, order.region, order.postcode, order.country)


def _holder(shown: Summary) -> str:
    return f"{shown.recipient.email or 'The recipient'}, by hand. Never the buyer's account"


def _label(shown: Summary, row: Dispatch) -> str:
    if row.provider == SLIP:
        return "A return slip, with no postage"
    state = _LABEL_STATE[row.status]
    if row.status == "succeeded" and not row.wanted and not (shown.scan or shown.story.parcels):
        state = "No longer needed"
    return _parts(state, _parcel_of(row), row.detail)


def _difference(shown: Summary, quote: Quote) -> str | None:
    if not (quote.exchange and quote.exchange.due_minor):
        return None
    owed, settled = shown.story.difference_owed(quote), events.last(shown.story.history, events.DifferenceSettled)
    if owed or settled is None:
        return f"The customer owes {display(owed, quote.currency)}"
    how = "waived" if settled.data.waived else f"paid, {settled.data.reference}"
    return f"{display(quote.exchange.due_minor, quote.currency)} {how}"


def _given(shown: Summary, quote: Quote) -> dict[str, str | None]:
    def money(minor: int) -> str | None:
        return display(minor, quote.currency) if minor else None

    exchange, row, bonus = quote.exchange, shown.exchange, money(quote.bonus_minor)
    is_sent = row is not None and row.status == "succeeded"
    waits = quote.return_required and shown.case.status in (*UNDECIDED, "needs_return")
    released = WHEN[quote.pay_on] + (AFTER_THE_GOODS if exchange and not is_sent else "")
    credit = money(quote.store_credit_minor)
    return {
        "New goods": new_goods(exchange.items) if exchange else None,
        "Exchange": _parts(_STATE[row.status], row.reference, _parcel_of(row)) if row else None,
        "Send to": _address(shown) if row and row.needs_staff else None,
        "Goods released": WHEN[quote.ships] if exchange and waits and not is_sent else None,
        "Difference": _difference(shown, quote),
        "Money back": money(quote.amount_minor - quote.store_credit_minor) if exchange else None,
        "Store credit": f"{credit}, with a bonus of {bonus} in it" if credit and bonus else credit,
        "Credit goes to": _holder(shown) if credit and shown.case.request.gift else None,
        "Bonus": f"{bonus} off the difference" if exchange and bonus else None,
        "Credit released" if is_credit(quote) else "Money released": released if waits and quote.amount_minor else None,
    }


def facts(shown: Summary) -> list[tuple[str, str]]:
    """Empty for a plain refund with nothing to send back."""
    case, story, quote, scan = shown.case, shown.story, shown.suggestion, shown.scan
    ended = case.status in ("rejected", "withdrawn") or (case.status == "resolved" and not shown.exchange)
    stands = quote and not (ended or story.goods or case.is_choosing)
    rows = _given(shown, quote) if quote and stands else {}
    if case.is_choosing:
        wanted = case.request.wanted
        rows["Sold out"] = ", ".join(new.title for line_id, new in wanted.items() if line_id in case.request.sold_out)
    if shown.label:
        rows["Label"] = _label(shown, shown.label)
    elif stands and quote and quote.has_a_label and case.request.gift and case.status in UNDECIDED:
        # A clause that is cited for its other terms may still promise a label.
        rows["Label"] = "None for a gift: a return slip, with no postage"
    if scan:
        doubt = None if scan.vouched else "under the customer's own number, which releases nothing"
        day = local_day(scan.at, story.timezone)
        rows["Carrier's scan"] = _parts(scan.status.replace("_", " ").capitalize(), str(day), doubt)
    rows["Came back"] = "; ".join(parcel_text(shown, parcel) for parcel in story.parcels)
    rows["Still to come"] = listed(shown.order, story.awaited) if case.waits_for_goods else None
    return [(label, value) for label, value in rows.items() if value]
