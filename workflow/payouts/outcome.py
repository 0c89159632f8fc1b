"""Brings a case's status into line with its payouts, and tells the customer, in the same transaction."""

from itertools import takewhile
from typing import Unpack

from policies.balance import BONUS
from workflow.case import cases, events, timeline
from workflow.case.cases import Case
from workflow.case.status import PAYABLE, Status
from workflow.case.story import Story
from workflow.conversations import messages
from workflow.ledger import dispatches, payouts
from workflow.ledger.payouts import BY_HAND, Payout
from workflow.store.database import Tx

_BECAME: dict[Status, events.Data] = {
    "paying": events.Paying(),
    "needs_payment": events.NeedsPayment(),
    "refunded": events.Refunded(),
    "needs_return": events.AwaitingGoods(),
}


def status_for(current: list[Payout]) -> Status:
    if current and all(payout.status == "succeeded" for payout in current):
        return "refunded"
    return "needs_payment" if any(payout.needs_staff for payout in current) else "paying"


def money_is_due(tx: Tx, case: Case) -> bool:
    """In an exchange it follows the goods, so that the customer can still choose again if those run out."""
    exchange = dispatches.exchange_of(tx, case)
    if exchange and exchange.status != "succeeded":
        return False
    return case.has_reached(case.proposal.pay_on) or (case.status in PAYABLE and case.request.return_stage is None)


def release_payouts(tx: Tx, case: Case) -> None:
    if money_is_due(tx, case):
        for payout in payouts.current_of_case(tx, case.id):
            if payout.status == "reserved" and payout.provider != BY_HAND:
                payouts.change(tx, payout, next_check_at=tx.now)
            elif payout.status == "reserved" and not payout.needs_staff:
                payouts.change(tx, payout, needs_staff=True)


def status_of(tx: Tx, case: Case) -> Status:
    """For a case whose approval stands."""
    exchange, current = dispatches.exchange_of(tx, case), payouts.current_of_case(tx, case.id)
    if exchange and exchange.status != "succeeded":
        if not case.has_reached(case.proposal.ships):
            return "needs_return"
        return "needs_payment" if exchange.needs_staff else "paying"
    if (
        any(payout.status == "reserved" for payout in current)
        and case.request.return_stage
        and not money_is_due(tx, case)
    ):
        return "needs_return"
    status = status_for(current)
    return "resolved" if exchange and (status == "refunded" or not current) else status


def about_the_exchange(case: Case, story: Story) -> messages.Details:
    quote = case.proposal
    if quote.exchange is None:
        return {}
    return {
        "how": "replacement" if quote.exchange.is_a_replacement else "exchange",
        "new_items": [{"title": new.title, "quantity": new.quantity} for new in quote.exchange.items],
        "amount_due_minor": story.difference_owed(quote),
        "amount_minor": quote.amount_minor,
        "store_credit_minor": quote.store_credit_minor,
        "currency": quote.currency,
        "ships": quote.ships,
    }


def tell(tx: Tx, case: Case, name: messages.Notice, about: list[Payout], **more: Unpack[messages.Details]) -> None:
    shares = [
        {"method": p.method, "amount_minor": p.amount_minor, "provider": p.provider, "reference": p.reference}
        for p in about
    ]
    total = sum(payout.amount_minor for payout in about)
    paid: messages.Details = {"amount_minor": total, "currency": case.order.currency, "shares": shares, "text": None}
    if bonus := sum(payout.amount_minor for payout in about if payout.payment_index == BONUS):
        paid["bonus_minor"] = bonus
    messages.notify(tx, case, name, **paid | more)


def reflect(tx: Tx, case: Case) -> Case:
    current = payouts.current_of_case(tx, case.id)
    failed = [payout for payout in current if payout.status == "failed"]
    failed_late = bool(failed) and case.status in ("refunded", "resolved")
    if not (case.status in PAYABLE or failed_late) or (status := status_of(tx, case)) == case.status:
        return case
    case = cases.move(tx, case, "settled", status, claimed_by=None)
    exchange = case.proposal.exchange
    ended = exchange and status == "resolved" and events.Exchanged(is_a_replacement=exchange.is_a_replacement)
    is_paid = status in ("refunded", "resolved") and bool(current)
    said = _said_with_payments(tx, case) if is_paid and any(p.provider == BY_HAND for p in current) else None
    timeline.add(tx, case, ended or _BECAME[status])
    if is_paid:
        tell(tx, case, "refunded", current, text=said)
    elif failed_late:
        tell(tx, case, "payout_failed", failed)
    return case


def _said_with_payments(tx: Tx, case: Case) -> str | None:
    """What staff wrote for the customer, who hears of no payment until the last. Each is passed on once."""
    history = timeline.of_case(tx, case.id, events.MarkedPaid, events.Refunded, events.Exchanged)
    untold = list(takewhile(lambda event: event.is_a(events.MarkedPaid), reversed(history)))
    texts = (event.texts.get("message") for event in reversed(untold))
    return "\n\n".join(dict.fromkeys(filter(None, texts))) or None


def tell_of_another_failure(tx: Tx, case: Case, payout: Payout) -> None:
    """For a late failure that leaves the status as it is, because another payout has already reopened the case."""
    if payout.current and timeline.latest(tx, case.id, events.Refunded):
        tell(tx, cases.move(tx, case, "settled", case.status), "payout_failed", [payout])


def raise_alarm(tx: Tx, case: Case, alarm: str) -> Case:
    """Each alarm is raised once, so that one which staff have dealt with stays quiet."""
    if any(event.data.alarm == alarm for event in timeline.of_kind(tx, case.id, events.AlarmRaised)):
        return case
    case = cases.change(tx, case, alarm=f"{case.alarm} {alarm}" if case.alarm else alarm)
    timeline.add(tx, case, events.AlarmRaised(alarm=alarm))
    return case
