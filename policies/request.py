"""What is asked for, with the corrections that staff have made to it."""

from typing import Annotated, Literal, Self

from pydantic import Field

from policies.balance import Balance, Paid
from policies.fields import Count, Moment, Rare, Strict
from policies.money import Amount
from policies.order import MAX_QUANTITY, Id, Label, Order
from policies.rules import Answers, Reason, Remedy, Rule, Stage
from policies.values import Country, country_code

MAX_LINES_LISTED = 10
Fit = Literal["too_small", "too_big"]


class Item(Strict):
    line_id: Id
    quantity: Annotated[Count, Field(ge=1, le=MAX_QUANTITY)]
    exchange_sku: Annotated[Label, Field(min_length=1)] | None = Field(None, exclude_if=lambda sku: sku is None)
    """The new goods. A fault may leave it out for the same item again. Unknown is 422, and sold out 409."""


class Wanted(Strict):
    """What is to be sent for a line. Its prices are those of the day that it was chosen, which the customer saw."""

    sku: str | None
    title: str
    price_minor: int
    old_price_minor: int | None = None
    """The same day's price of the variant that goes back, where that is known."""
    is_the_same: bool = False
    is_another_product: bool = False


class Adjustment(Strict):
    """Money back that uses up no unit."""

    kind: Literal["shipping", "goodwill", "price", "return_postage"]
    amount: Amount


class Facts(Strict):
    """Facts that the customer or staff know better than the order does."""

    shipped_at: Moment | None = None
    delivered_at: Moment | None = None
    shipped_lines: dict[str, Moment] = Field(default_factory=dict)
    """By line id, when a line left that the order shows as unshipped."""
    categories: dict[str, Label] = Field(default_factory=dict)
    country: Country | None = None
    region: Label | None = None
    photo_waived: bool = False
    answers: Answers = Field(default_factory=dict)
    """To the questions that the policy declares. Each holds for all of the request's items."""

    def region_of(self, order: Order) -> str | None:
        """The order's own is no part of another country."""
        prefix, dash, _ = (order.region or "").partition("-")
        was = country_code(order.country or (prefix if dash else None))
        return self.region or (None if was and self.country and self.country != was else order.region)


class History(Strict):
    """What the customer did in the year up to a request, leaving that request out."""

    orders: int = 0
    returns: int = 0
    orders_with_a_return: int = 0
    may_have_more_orders: bool = False


class Request(Strict):
    items: list[Item]
    reason: Reason
    fit: Rare[Fit | None] = None
    """Which way it doesn't fit, where the customer has said."""
    reason_doubt: Rare[Literal["unread", "changed"] | None] = None
    """The chat could not read their words for it, or they gave it after being shown a refusal."""
    gift: Rare[bool] = False
    """Asked by whoever was given the goods. They have none of the buyer's rights, and get no money."""
    asked_at: Moment
    adjustment: Adjustment | None = None
    remedy: Remedy = "refund"
    wanted: dict[str, Wanted] = Field(default_factory=dict)
    """For an exchange, by line id."""
    exchange_granted: bool = False
    """By staff, whatever the policy says."""
    sold_out: list[str] = Field(default_factory=list)
    """The lines for which the customer has to choose again."""
    was_sold_out: bool = False
    """The shop could not send what was first chosen, and that must cost the customer nothing."""
    prepaid_label: bool = False
    """Whether the shop buys labels, so that a policy's fee for one applies."""
    wants_replacement: bool = False
    """A wish for goods that staff arrange by themselves."""
    has_photo: bool = False
    facts: Facts = Facts()
    guessed_categories: dict[str, str] = Field(default_factory=dict)
    """By line id, for items that no rule covers as they stand."""
    staff_rule: Rule | None = None
    """What staff chose for items that no rule covers."""
    staff_amount_minor: int | None = None
    return_waived: bool = False
    goods_are_back: bool = False
    goods_back_at: Moment | None = None
    return_stage: Stage | None = None
    """While an approval stands."""

    def for_money(self) -> Self:
        return self.model_copy(update={"remedy": "refund", "wanted": {}, "exchange_granted": False, "sold_out": []})

    def order_as_known(self, order: Order) -> Order:
        """With staff's word on the lines that have shipped. Once the order says so itself, its own date holds."""
        if not (days := self.facts.shipped_lines):
            return order
        lines = [
            line.model_copy(update={"shipped": True, "shipped_at": days[line.id]})
            if line.id in days and not order.has_shipped(line)
            else line
            for line in order.lines
        ]
        return order.model_copy(update={"lines": lines})

    def unshipped_lines(self, order: Order) -> set[str]:
        """Where none of the request is known to have shipped, a date for the whole of it says that all has."""
        known, asked = self.order_as_known(order), {item.line_id for item in self.items}
        has_left = {line.id: known.has_shipped(line) for line in known.lines if line.id in asked}
        if (self.facts.shipped_at or self.facts.delivered_at) and not any(has_left.values()):
            return set()
        return {line_id for line_id, left in has_left.items() if not left}


def money_left_for(request: Request, order: Order, paid: Paid, balance: Balance) -> int:
    """What pays for goods that were sent in exchange can't go back for other units. An adjustment can return it."""
    available = balance.available_minor(order, paid)
    if request.remedy == "exchange" or request.adjustment or request.reason == "duplicate_charge":
        return available
    return max(0, available - balance.exchanged_minor)


def all_that_is_left(order: Order, balance: Balance) -> list[Item]:
    return [Item(line_id=line.id, quantity=left) for line in order.lines if (left := balance.units_left(line))]


def problem_with_items(items: list[Item], order: Order, balance: Balance) -> str | None:
    if len({item.line_id for item in items}) < len(items):
        return "A line is named twice."
    lines = {line.id: line for line in order.lines}
    for item in items:
        line = lines.get(item.line_id)
        if line is None:
            listed = ", ".join(f"{other.id} ({other.title})" for other in order.lines[:MAX_LINES_LISTED])
            more = " and more" if len(order.lines) > MAX_LINES_LISTED else ""
            gone = next((former for former in balance.elsewhere.former_lines if former.id == item.line_id), None)
            was = f" It was {gone.title}, which is no longer on the order under that number." if gone else ""
            return f"Order {order.id} has no line {item.line_id}.{was} It has {listed}{more}."
        if item.quantity > (left := balance.units_left(line)):
            return f"{line.title}: {item.quantity} asked for, but {left} of {line.quantity} can still be refunded."
    return None
