"""Who must agree to a refund. Limits count all of an order's refunds, so that splitting one doesn't get round them."""

from collections.abc import Sequence
from dataclasses import dataclass

from policies.money import display
from workflow.payouts import ledger
from workflow.store import events, house_rules, orders, staff
from workflow.store.cases import Case
from workflow.store.database import Tx
from workflow.store.house_rules import ByCurrency
from workflow.store.orders import StoredOrder


@dataclass(frozen=True)
class Standing:
    """What one person's approval of the proposal would come to."""

    approved_by: list[str]
    may_approve: bool
    would_be_final: bool
    explanation: str | None


def exceeds(limit: ByCurrency, total_minor: int, currency: str) -> bool:
    """A currency that the shop forgot is over the limit, not free of it."""
    return bool(limit) and total_minor > limit.get(currency, 0)


def total_with(tx: Tx, stored: StoredOrder, amount_minor: int) -> int:
    balance = ledger.balance(tx, stored)
    return balance.elsewhere.amount_minor + sum(balance.by_payment_minor.values()) + amount_minor


def _over(limit: ByCurrency, total_minor: int, currency: str) -> str:
    if currency not in limit:
        return f"the shop has set no limit for {currency}"
    total, most = display(total_minor, currency), display(limit[currency], currency)
    return f"this order's refunds come to {total}, and the limit is {most}"


def lacks_a_manager(tx: Tx, names: Sequence[str], total_minor: int, currency: str) -> str | None:
    limit = house_rules.current(tx).agent_limit
    accounts = (staff.active(tx, name) for name in names)
    if exceeds(limit, total_minor, currency) and not any(a and a.role != "agent" for a in accounts):
        return f"A manager must agree: {_over(limit, total_minor, currency)}."
    return None


def _lacks_a_second(tx: Tx, names: Sequence[str], total_minor: int, currency: str) -> str | None:
    limit = house_rules.current(tx).two_person_limit
    if exceeds(limit, total_minor, currency) and len(set(names)) < 2:
        return f"Two different people must agree: {_over(limit, total_minor, currency)}."
    return None


def lacking(tx: Tx, names: Sequence[str], total_minor: int, currency: str) -> str | None:
    """Why these people's word is not enough."""
    return _lacks_a_second(tx, names, total_minor, currency) or lacks_a_manager(tx, names, total_minor, currency)


def approved_by(tx: Tx, case: Case) -> list[str]:
    """Every edit, answer and lapse ends in a new proposal, which starts with no approvals."""
    names: list[str] = []
    for event in events.of_case(tx, case.id, "proposed", "approve"):
        if event.kind == "proposed":
            names = []
        elif event.kind == "approve" and event.data.get("final", True):
            names = event.data.get("approvers", [event.actor])
        elif event.kind == "approve" and staff.active(tx, event.actor):
            names.append(event.actor)
    return list(dict.fromkeys(names))


def standing(tx: Tx, case: Case, viewer_name: str) -> Standing:
    quote, earlier, rules = case.proposal, approved_by(tx, case), house_rules.current(tx)
    if not (rules.agent_limit or rules.two_person_limit):
        return Standing(earlier, may_approve=True, would_be_final=True, explanation=None)
    total = total_with(tx, orders.get(tx, case.order_id), quote.amount_minor)
    why = lacking(tx, [*earlier, viewer_name], total, quote.currency)
    first_of_two = not earlier and _lacks_a_second(tx, [viewer_name], total, quote.currency) is not None
    if first_of_two and lacks_a_manager(tx, [viewer_name], total, quote.currency):
        why = f"{why} One of them must be a manager."
    return Standing(earlier, why is None or first_of_two, why is None, why)


def what_is_lost(tx: Tx, case: Case) -> str | None:
    """Why the case's approval could not be given now, by the same people."""
    latest = {event.kind: event for event in events.of_case(tx, case.id, "approve", "waive_return")}
    approval, waiver = latest.get("approve"), latest.get("waive_return")
    if approval is None:
        return "No approval is on record."
    names = approval.data.get("approvers", [approval.actor])
    total, currency = approval.data.get("total_minor", case.proposal.amount_minor), case.proposal.currency
    if names == [events.SYSTEM]:
        if total > house_rules.current(tx).auto_approve_limit.get(currency, 0):
            return "The shop no longer approves this amount automatically."
    elif gone := [name for name in names if staff.active(tx, name) is None]:
        return f"It was approved by {gone[0]}, whose account has since been disabled."
    why = lacking(tx, names, total, currency)
    if waiver and waiver.id > approval.id:
        if staff.active(tx, waiver.actor) is None:
            return f"The return was waived by {waiver.actor}, whose account has since been disabled."
        why = why or lacking(tx, [waiver.actor], total, currency)
    return why and f"The approvers' rights have changed. {why}"
