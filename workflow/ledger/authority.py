"""Who must agree to a refund or to goods. Limits count all that an order gives back, so splitting gets round none."""

from collections.abc import Sequence
from dataclasses import dataclass

from policies.balance import Balance, what_was_paid
from policies.money import display
from policies.order import Order
from policies.request import Request
from workflow import staff
from workflow.case import cases, events, house_rules, timeline
from workflow.case.cases import Case
from workflow.case.house_rules import ByCurrency
from workflow.case.status import UNDECIDED
from workflow.case.story import GOODS, Story, story_of
from workflow.ledger import dispatches, ledger, payouts
from workflow.store import orders
from workflow.store.database import Tx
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


def goods_value(order: Order, request: Request) -> int:
    """A replacement, exchange or repair is worth what was paid for the units that it settles."""
    if not request.items:
        return order.minor(request.adjustment.amount) if request.adjustment else 0
    paid, lines = what_was_paid(order), {line.id: line for line in order.lines}
    return sum(Balance().values_of([(lines[i.line_id], i.quantity) for i in request.items if i.line_id in lines], paid))


def _in_goods(tx: Tx, order: Order, case: Case) -> int:
    """What a case has given or promised in goods. A settlement counts even if it was reopened: they may have gone."""
    if dispatches.exchange_of(tx, case) and (exchange := case.proposal.exchange):
        return exchange.value_minor
    if case.status == "resolved":
        settled = timeline.latest(tx, case.id, events.Resolved)
        paid = sum(payout.amount_minor for payout in payouts.of_case(tx, case.id) if payout.counts)
        return max(0, goods_value(order, case.request) - paid) if settled and settled.data.how in GOODS else 0
    offers = (case.offer, story_of(tx, case).accepted) if case.status in UNDECIDED else ()
    return goods_value(order, case.request) if any(offer and offer.how in GOODS for offer in offers) else 0


def total_with(tx: Tx, stored: StoredOrder, case: Case, amount_minor: int, *, in_its_place: bool = False) -> int:
    """The order's refunds and goods, and this amount, which may take the place of the case's own refund."""
    balance = ledger.balance(tx, stored, [case.id] if in_its_place else ())
    goods = sum(
        _in_goods(tx, stored.order, other) for other in cases.of_order(tx, case.order_id) if other.id != case.id
    )
    if not in_its_place and dispatches.exchange_of(tx, case):
        goods += _in_goods(tx, stored.order, case)
    refunds = balance.elsewhere.amount_minor + sum(balance.by_payment_minor.values())
    return refunds + balance.bonus_minor + goods + amount_minor


def room_for(tx: Tx, stored: StoredOrder, case: Case, name: str) -> int | None:
    """The most that this person can offer, or None if they have no limit."""
    limit, account = house_rules.current(tx).agent_limit, staff.active(tx, name)
    if not limit or (account and account.role != "agent"):
        return None
    return max(0, limit.get(stored.order.currency, 0) - total_with(tx, stored, case, 0))


def _over(limit: ByCurrency, total_minor: int, currency: str) -> str:
    if currency not in limit:
        return f"the shop has set no limit for {currency}"
    total, most = display(total_minor, currency), display(limit[currency], currency)
    return f"this order's refunds and replacements come to {total}, and the limit is {most}"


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
    for event in timeline.of_case(tx, case.id, events.Proposed, events.Approved):
        if not isinstance(event.data, events.Approved):
            names = []
        elif event.data.final:
            names = list(event.data.approvers)
        elif staff.active(tx, event.actor):
            names.append(event.actor)
    return list(dict.fromkeys(names))


def standing(tx: Tx, case: Case, viewer_name: str) -> Standing:
    quote, earlier, rules = case.proposal, approved_by(tx, case), house_rules.current(tx)
    if not (rules.agent_limit or rules.two_person_limit):
        return Standing(earlier, may_approve=True, would_be_final=True, explanation=None)
    total = total_with(tx, orders.get(tx, case.order_id), case, quote.worth_minor)
    return _standing(tx, earlier, viewer_name, total, quote.currency)


def standing_on_goods(tx: Tx, stored: StoredOrder, story: Story, how: str, viewer_name: str) -> Standing:
    """Whoever offered the goods that were accepted has agreed to them, as with an accepted amount."""
    case, offer = story.case, story.accepted
    value = goods_value(stored.order, case.request)
    covering = [e.actor for e in story.agreements if e.data.how == how and e.data.value_minor >= value]
    if offer and offer.how == how and offer.value_minor >= value:
        covering.append(offer.by)
    earlier = [name for name in dict.fromkeys(covering) if staff.active(tx, name)]
    total = total_with(tx, stored, case, value, in_its_place=True)
    return _standing(tx, earlier, viewer_name, total, stored.order.currency)


def _standing(tx: Tx, earlier: list[str], viewer_name: str, total: int, currency: str) -> Standing:
    why = lacking(tx, [*earlier, viewer_name], total, currency)
    first_of_two = not earlier and _lacks_a_second(tx, [viewer_name], total, currency) is not None
    if first_of_two and lacks_a_manager(tx, [viewer_name], total, currency):
        why = f"{why} One of them must be a manager."
    return Standing(earlier, why is None or first_of_two, why is None, why)


def what_is_lost(tx: Tx, case: Case) -> str | None:
    """Why the case's approval could not be given now, by the same people."""
    history = timeline.of_case(tx, case.id, events.Approved, events.ReturnWaived)
    approval, waiver = events.last(history, events.Approved), events.last(history, events.ReturnWaived)
    if approval is None:
        return "No approval is on record."
    names, total, currency = approval.data.approvers, approval.data.total_minor, case.proposal.currency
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
