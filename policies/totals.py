"""Adds up a request's items, fees and shipping, with every fact that it needs known or supposed.

Amounts are integers in the currency's minor unit. A refund divides what was paid, and never prices again.

1. A group's discounts are split over its lines by price. The order's discount is then split over all lines by value:
largest remainder, ties to the earlier line. Its tax is split likewise over the taxable lines.
2. A line's paid amount is price × quantity − discounts + tax, with no tax added where prices include it.
3. After k of q units, ⌊paid × k ÷ q⌋ has gone back in all. Three returns from 20.00 give 6.66, 6.67 and 6.67.
4. A fee is its percentage, rounded down, plus the flat amount: at least the minimum, and at most the item's refund.
5. Shipping goes back at most once: by a rule or the law, for a lost parcel, or when nothing is left to ship. Duties,
tip and fees go back when the whole order is undone. What is unpaid comes off, and the total is capped at what is
left.
6. Money is split over the payments by what is left on each, so gift-card value never becomes cash.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TypeVar

from policies import remedies
from policies.balance import Balance, Paid
from policies.judging import PAYMENT_CHECK, judge
from policies.law import citing_its_right
from policies.money import display, split
from policies.order import Line, Order
from policies.request import MAX_LINES_LISTED, money_left_for, problem_with_items
from policies.rules import Fee
from policies.situation import Scenarios, Situation, explore, most_scenarios
from policies.values import price_minor
from policies.verdict import Exchange, ItemQuote, Judged, Step, Verdict

T = TypeVar("T")

GRANTED = "Staff have granted the exchange."
ALL_REFUNDED = "All that was paid for this order has been refunded or is on its way back."
ALL_USED = "All that was paid for this order has been refunded, or has paid for goods sent in exchange."
MAY_BE_REFUNDED = "These goods appear to have been refunded already, outside this desk."
CAPPED = "Capped at what is left to refund"
UNPAID = "Not paid yet"
ONLY_WHOLE = "It can only go back with the rest of its bundle."
PART_ELSEWHERE = "Another case has part of this bundle. Check that it comes back, or the goods sent in its place."
SEVERAL_ADDRESSES = (
    "These items go back to different addresses, so the customer would get a slip that lists them, and no prepaid "
    "label. For a label each, keep one address's items here and open another case for the rest."
)
ADJUSTMENT_LABELS = {
    "shipping": "Shipping",
    "goodwill": "Goodwill",
    "price": "Price correction",
    "return_postage": "Return postage",
}


@dataclass
class Assessment:
    verdict: Verdict
    why: str
    items: list[ItemQuote] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    shipping_minor: int = 0
    missing: list[str] = field(default_factory=list)
    extras_minor: int = 0
    exchange: Exchange | None = None
    label_fee_minor: int = 0
    bonus_minor: int = 0
    credit_minor: int = 0
    """Of an exchange's difference, what comes from lines that give only store credit."""

    @property
    def amount_minor(self) -> int:
        return sum(step.amount_minor for step in self.steps)

    @property
    def capped_minor(self) -> int:
        return -sum(step.amount_minor for step in self.steps if step.label == CAPPED)

    @property
    def gist(self) -> Hashable:
        """What it comes to for the customer. A fact that leaves this as it is needn't be asked for."""
        goods = [gist_of(item) for item in self.items if item.verdict == "eligible"]
        gaps = [(fact, *(i.line_id for i in self.items if fact in i.missing)) for fact in self.missing]
        gives = self.amount_minor or self.exchange
        due = self.exchange and self.exchange.due_minor
        return self.verdict, self.amount_minor, due, tuple(gaps), tuple(goods) if gives else ()


def gist_of(item: ItemQuote) -> Hashable:
    place = item.return_address, item.return_instructions
    coming_back = item.return_required and (item.pay_on, item.ships, item.label == "none", *place)
    return item.line_id, coming_back, item.store_credit


def scenarios_of(situation: Situation, paid: Paid) -> Scenarios[Assessment]:
    most = most_scenarios(len(situation.request.items))
    return explore(lambda scenario: _assess(replace(situation, scenario=scenario), paid), most)


def _assess(situation: Situation, paid: Paid) -> Assessment:
    order, request, balance = situation.order, situation.request, situation.balance
    available = money_left_for(request, order, paid, balance)
    lines = {line.id: line for line in order.lines}
    units = [(line, item.quantity) for item in request.items if (line := lines.get(item.line_id))]
    judged = [judge(situation, *each, value) for each, value in zip(units, balance.values_of(units, paid), strict=True)]
    items = _charge_fees(_keep_groups_whole(judged, situation, paid), order.currency, situation.policy.currency)
    if request.exchange_granted:
        items = [_granted(item) if item.line_id in request.wanted else item for item in items]
    items = _with_one_label(items)
    if problem := problem_with_items(request.items, order, balance):
        return Assessment("needs_info", problem, items, missing=["items"])
    add_up = _exchange if request.remedy == "exchange" else _add_up
    outcome = _obstacle(situation, paid, items, available) or add_up(situation, paid, items)
    outcome.items = outcome.items or items
    cap(outcome, available)
    if request.remedy == "store_credit" and outcome.amount_minor:
        # After the cap, since it is no part of what was paid.
        eligible = [item for item in outcome.items if item.verdict == "eligible"]
        credited = outcome.amount_minor + outcome.label_fee_minor
        outcome.bonus_minor = min(remedies.bonus(eligible, situation, paid, credited), outcome.amount_minor)
        outcome.steps += [Step(label=remedies.BONUS, amount_minor=outcome.bonus_minor)] if outcome.bonus_minor else []
    return outcome


def _keep_groups_whole(judged: list[Judged], situation: Situation, paid: Paid) -> list[Judged]:
    order, balance = situation.order, situation.balance
    if not any(each.whole_group for each in judged):
        return judged
    resized = {line_id for line_id, new in situation.request.wanted.items() if not new.is_another_product}
    staying = resized | {each.item.line_id for each in judged if each.item.verdict == "ineligible"}
    going = {each.item.line_id: each.item.quantity for each in judged if each.item.line_id not in staying}
    in_other_cases = {line.group for line in order.lines if line.id in balance.units}
    group_of = {line.id: str(line.group) for line in order.lines}
    kept = {
        name: {line.id: left for line in tied if (left := balance.units_left(line) - going.get(line.id, 0)) > 0}
        for name, tied in paid.groups.items()
    }

    def held_to_it(each: Judged) -> Judged:
        item, name = each.item, group_of[each.item.line_id]
        if not each.whole_group or item.verdict != "eligible":
            return each
        if rest := kept[name]:
            goes_with = rest if staying.isdisjoint(rest) and len(rest) <= MAX_LINES_LISTED else {}
            refusal = {"verdict": "ineligible", "why": ONLY_WHOLE, "ground": each.whole_group, "goes_with": goes_with}
            return Judged(item.model_copy(update=refusal))
        return replace(each, item=item.holding("promotion", PART_ELSEWHERE)) if name in in_other_cases else each

    return [held_to_it(each) for each in judged]


def _with_one_label(items: list[ItemQuote]) -> list[ItemQuote]:
    """A case has one label, so goods for several addresses get none, and pay no fee for it."""
    if len({item.return_address for item in items if item.verdict == "eligible" and item.return_required}) < 2:
        return items
    return [
        item.model_copy(update={"label": "free"}).holding("addresses", SEVERAL_ADDRESSES)
        if item.return_required
        else item
        for item in items
    ]


def _granted(item: ItemQuote) -> ItemQuote:
    if item.verdict == "eligible" or item.cancellation:
        return item
    return item.model_copy(update={"verdict": "eligible", "why": GRANTED, "ground": None, "missing": []})


def _obstacle(situation: Situation, paid: Paid, items: list[ItemQuote], available: int) -> Assessment | None:
    """What stands in the way of working out any amount."""
    order, request, exchanged = situation.order, situation.request, situation.balance.exchanged_minor
    if paid.problem:
        return Assessment("needs_info", f"The order doesn't add up: {paid.problem}.", missing=["total"])
    if not any(payment.amount for payment in paid.payments):
        why = "Nothing was paid for this order, so there is nothing to refund."
        if order.status != "cancelled" and items and all(i.cancellation and i.verdict == "eligible" for i in items):
            why += " It has not shipped, so it can still be cancelled."
        return Assessment("ineligible", why)
    if not available:
        return Assessment("ineligible", ALL_USED if exchanged else ALL_REFUNDED)
    if order.disputed:
        return Assessment("needs_info", "The payment is disputed, so a refund could pay twice.", missing=["dispute"])
    if order.status == "cancelled" and not order.payments:
        return Assessment("needs_info", "The order was cancelled and lists no payment.", missing=["payments"])
    if request.reason == "duplicate_charge":
        return Assessment("needs_info", PAYMENT_CHECK, missing=["payment_check"])
    if unclear := [item for item in items if item.verdict == "needs_info"]:
        missing = distinct(fact for item in unclear for fact in item.missing)
        return Assessment("needs_info", _reasons(unclear), missing=missing)
    return None


def _exchange(situation: Situation, paid: Paid, items: list[ItemQuote]) -> Assessment:
    """The customer keeps what the order paid for, so neither the shipping nor any extras go back."""
    if not (eligible := [item for item in items if item.verdict == "eligible"]):
        return Assessment("ineligible", _reasons(items))
    order, balance = situation.order, situation.balance
    if _may_be_refunded(eligible, order, paid, balance) and not situation.request.exchange_granted:
        return Assessment("ineligible", MAY_BE_REFUNDED)
    exchange, steps, fee, bonus = remedies.exchange(eligible, situation, paid)
    if (unpaid := min(sum(step.amount_minor for step in steps), balance.outstanding_minor(order, paid))) > 0:
        steps.append(Step(label=UNPAID, amount_minor=-unpaid))
    why = _reasons(items)
    outcome = Assessment("eligible", why, items, steps, exchange=exchange, label_fee_minor=fee, bonus_minor=bonus)
    return replace(outcome, credit_minor=remedies.difference_in_credit(eligible, situation, paid))


def _may_be_refunded(items: list[ItemQuote], order: Order, paid: Paid, balance: Balance) -> bool:
    """What is left no longer pays for them, after an outside refund of at least a whole unit that names none."""
    unexplained = balance.unexplained_minor(order, paid)
    left = balance.available_minor(order, paid) - balance.exchanged_minor
    fits_a_unit = any(0 < item.value_minor <= unexplained * item.quantity for item in items)
    return fits_a_unit and left < sum(item.value_minor for item in items)


def _add_up(situation: Situation, paid: Paid, items: list[ItemQuote]) -> Assessment:
    order, request, balance = situation.order, situation.request, situation.balance
    eligible = [item for item in items if item.verdict == "eligible"]
    lines = {line.id: line for line in order.lines}
    steps = [step for item in eligible for step in _item_steps(order, lines[item.line_id], item, paid)]
    # The shipping and the extras are the buyer's, and no part of a gift.
    shipping_left = 0 if request.gift else max(0, paid.shipping_minor - balance.shipping_minor)
    shipping = shipping_left if _shipping_goes_back(order, eligible, balance) else 0
    if shipping_left and not shipping and _is_a_full_withdrawal(order, eligible, balance):
        shipping, items = shipping_left, [citing_its_right(item) for item in items]
    goods = sum(step.amount_minor for step in steps) + shipping
    undone = _nothing_will_ship(order, eligible, balance) or _is_a_full_withdrawal(order, eligible, balance)
    undone = not request.gift and (undone or (request.reason == "not_received" and _is_all_lost(order, eligible)))
    outstanding = balance.outstanding_minor(order, paid)
    extras = _extras(order, -outstanding, balance.available_minor(order, paid) - goods) if undone else []
    # Nothing says which goods a part payment was for, so it goes first to those that the customer keeps.
    unpaid = min(goods, outstanding - (paid.extras_minor if undone else 0))
    adjustment = request.adjustment
    if adjustment and adjustment.kind == "shipping":
        shipping = max(shipping, min(order.minor(adjustment.amount), shipping_left))
    elif adjustment:
        steps.append(Step(label=ADJUSTMENT_LABELS[adjustment.kind], amount_minor=order.minor(adjustment.amount)))
    if shipping:
        steps.append(Step(label="Shipping", amount_minor=shipping))
    steps += extras
    if unpaid > 0:
        steps.append(Step(label=UNPAID, amount_minor=-unpaid))
    if label_fee := remedies.label_fee(eligible, situation, sum(step.amount_minor for step in steps)):
        steps.append(Step(label=remedies.LABEL, amount_minor=-label_fee))

    why = _reasons(items) or "An adjustment, which uses up no item."
    outcome = Assessment("eligible", why, items, steps, shipping, extras_minor=sum(s.amount_minor for s in extras))
    if outcome.amount_minor:
        return replace(outcome, label_fee_minor=label_fee)
    if unpaid > 0:
        owed = display(outstanding, order.currency)
        return Assessment("ineligible", f"{owed} of this order is outstanding, so there is nothing to give back.")
    return Assessment("ineligible", _reasons(items) if items and not eligible else "There is nothing to give back.")


def _extras(order: Order, overpaid: int, room: int) -> list[Step]:
    """They go back with the last of the goods, out of what is then left on the order, and so only once."""
    named = {"Duties": order.duties, "Tip": order.tip, "Payment and other fees": order.fees}
    amounts = {label: order.minor(amount) for label, amount in named.items()} | {"Paid above the total": overpaid}
    steps = []
    for label, amount in amounts.items():
        if (part := min(amount, room)) > 0:
            steps.append(Step(label=label, amount_minor=part))
            room -= part
    return steps


def _item_steps(order: Order, line: Line, item: ItemQuote, paid: Paid) -> list[Step]:
    unit_price = order.minor(line.unit_price)
    price = unit_price * item.quantity
    # Rounding falls on the discount where there is one, so that the steps add up to what was really paid.
    discounted = paid.lines[line.id].discount_minor > 0
    tax = paid.lines[line.id].tax_minor * item.quantity // line.quantity if discounted else item.value_minor - price
    parts = {"Its share of discounts": item.value_minor - price - tax, "Its tax": tax, "Fee": -item.fee_minor}
    return [
        Step(label=f"{item.quantity} × {item.title} at {display(unit_price, order.currency)}", amount_minor=price),
        *(Step(label=label, amount_minor=amount) for label, amount in parts.items() if amount),
    ]


def _shipping_goes_back(order: Order, eligible: list[ItemQuote], balance: Balance) -> bool:
    return _nothing_will_ship(order, eligible, balance) or any(item.refund_shipping for item in eligible)


def _is_all_lost(order: Order, eligible: list[ItemQuote]) -> bool:
    return sum(item.quantity for item in eligible) == sum(line.quantity for line in order.lines)


def _nothing_will_ship(order: Order, eligible: list[ItemQuote], balance: Balance) -> bool:
    cancelled = {item.line_id: item.quantity for item in eligible if item.cancellation}
    return bool(cancelled) and all(
        not order.has_shipped(line) and balance.units_left(line) == cancelled.get(line.id, 0) for line in order.lines
    )


def _is_a_full_withdrawal(order: Order, eligible: list[ItemQuote], balance: Balance) -> bool:
    going = {i.line_id: i.quantity for i in eligible if i.right and i.right.shipping_if_all_goes_back}
    keeps_new_goods = balance.exchanged_minor > 0
    return (
        bool(going)
        and not keeps_new_goods
        and all(balance.units_left(line) == going.get(line.id, 0) for line in order.lines)
    )


def cap(outcome: Assessment, available: int) -> None:
    if outcome.amount_minor > available:
        outcome.steps.append(Step(label=CAPPED, amount_minor=available - outcome.amount_minor))


def _reasons(items: list[ItemQuote]) -> str:
    if len({item.why for item in items}) == 1:
        return items[0].why
    return " ".join(f"{item.title}: {item.why}" for item in items)


def distinct(values: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(values))


def _charge_fees(judged: list[Judged], currency: str, policy_currency: str | None) -> list[ItemQuote]:
    """A fee is rounded down, and is never more than what it is taken from.

    One `per: return` is worked out once over all the items that its rule covers, and shared by their value.
    """
    groups: dict[tuple[str, str], tuple[Fee, list[ItemQuote]]] = {}
    for each in judged:
        if each.fee and each.item.verdict == "eligible":
            key = (each.fee_rule_id, each.item.line_id if each.fee.per == "item" else "")
            groups.setdefault(key, (each.fee, []))[1].append(each.item)

    charged = {}
    for (rule_id, _), (fee, items) in groups.items():
        total = _fee_minor(fee, items, currency, policy_currency)
        why = f"The rule '{rule_id}' gives no fee in {currency}."
        unknown = {"verdict": "needs_info", "why": why, "missing": ["currency"]}
        for item, share in zip(items, split(total or 0, [item.value_minor for item in items]), strict=True):
            charged[item.line_id] = item.model_copy(update=unknown if total is None else {"fee_minor": share})
    return [charged.get(each.item.line_id, each.item) for each in judged]


def _fee_minor(fee: Fee, items: list[ItemQuote], currency: str, policy_currency: str | None) -> int | None:
    flat, minimum = (0 if p is None else price_minor(p, currency, policy_currency) for p in (fee.flat, fee.minimum))
    if flat is None or minimum is None:
        return None
    times = sum(item.quantity for item in items) if fee.per == "item" else 1
    percentage = sum(item.value_minor * Fraction(fee.percent or 0) // 100 for item in items)
    return min(max(percentage + flat * times, minimum * times), sum(item.value_minor for item in items))
