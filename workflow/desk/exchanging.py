"""Choosing new goods, and what people do about an exchange: its difference in price, and sending it by hand."""

from collections import Counter
from decimal import Decimal

from policies.money import digits
from policies.order import Line, Order, Product
from policies.request import Item, Request, Wanted
from policies.rules import FAULTS, Remedy
from workflow.case import acts, events
from workflow.desk.context import ActContext, CaseContext, is_manager
from workflow.ledger import dispatches, ledger, restores, stock
from workflow.ledger.dispatches import Dispatch
from workflow.ledger.payouts import BY_HAND
from workflow.payouts import lapsing
from workflow.refusal import Refusal
from workflow.returns import exchanges, progress
from workflow.store import products
from workflow.store.database import Tx

SOLD_OUT = "The new goods have run out, so the customer has been asked to choose again."


def price_for(product: Product, own: Product | None, line: Line, order: Order) -> int | None:
    """In the order's currency, if that can be told. `own` is the variant on the line."""
    if product.price is None:
        return None
    price = Decimal(product.price)
    alike = Decimal(own.price) if own and own.price is not None and own.currency == product.currency else None
    # A sheet that names no currency shows which it means by having this line's own price.
    if product.currency == order.currency or (product.currency is None and alike == line.unit_price):
        return int(price.scaleb(digits(order.currency)))
    return order.minor(line.unit_price) if alike == price and own and own.family == product.family else None


def choices_for(tx: Tx, order: Order, line: Line, quantity: int, case_id: str | None = None) -> list[Product]:
    """The variants of the line's product that there are enough of, its own included."""
    family = products.family_of(tx, line.sku) if line.sku else []
    own = products.by_sku(tx, line.sku) if line.sku else None
    priced = [product for product in family if product.sku and price_for(product, own, line, order) is not None]
    return [each for each in priced if (left := stock.left_of(tx, each, case_id)) is None or left >= quantity]


def _wanted(tx: Tx, order: Order, line: Line, sku: str | None) -> Wanted:
    own = products.by_sku(tx, line.sku) if line.sku else None
    if sku is None or (line.sku and products.key_of_sku(sku) == products.key_of_sku(line.sku)):
        sku = own.sku if own else line.sku
        return Wanted(sku=sku, title=line.title, price_minor=order.minor(line.unit_price), is_the_same=True)
    new = products.by_sku(tx, sku)
    if new is None:
        raise Refusal("invalid", f"No product has the SKU {sku}.")
    if (price := price_for(new, own, line, order)) is None:
        raise Refusal("invalid", f"{new.title} has no price in {order.currency}.")
    is_another = not (own and own.family and own.family == new.family)
    old_price = price_for(own, own, line, order) if own and not is_another else None
    return Wanted(
        sku=new.sku, title=new.title, price_minor=price, old_price_minor=old_price, is_another_product=is_another
    )


def with_remedy(
    tx: Tx, order: Order, request: Request, remedy: Remedy, named: list[Item], case_id: str | None = None
) -> Request:
    """`named` gives new goods for some of the request's lines. The others keep what they had, or get the same again."""
    skus = {item.line_id: item.exchange_sku for item in named if item.exchange_sku}
    items = [item.model_copy(update={"exchange_sku": None}) for item in request.items]
    if request.gift and remedy == "refund":
        remedy = "store_credit"
    if skus and remedy != "exchange":
        raise Refusal("invalid", "An exchange_sku goes with the remedy 'exchange'.")
    if remedy != "refund" and request.reason == "duplicate_charge":
        raise Refusal("invalid", "A double charge is given back as money.")
    if remedy != "exchange":
        return request.for_money().model_copy(update={"remedy": remedy, "items": items})
    if request.adjustment:
        raise Refusal("invalid", "An adjustment can't be part of an exchange. Open a case of its own for it.")
    if strangers := skus.keys() - {item.line_id for item in items}:
        raise Refusal("invalid", f"Line {min(strangers)} is not part of this case.")
    wanted, units = dict[str, Wanted](), Counter[str]()
    for item, line in ((item, line) for item in items if (line := order.line(item.line_id))):
        kept = None if line.id in skus else request.wanted.get(line.id)
        if not (kept or line.id in skus or request.reason in FAULTS):
            raise Refusal("invalid", f"Say what to send in place of {line.title}, with exchange_sku.")
        new = wanted[line.id] = kept or _wanted(tx, order, line, skus.get(line.id))
        units.update({new.sku: item.quantity} if new.sku else {})
    if short := stock.short_of(tx, units, case_id):
        titles = dict.fromkeys(new.title for new in wanted.values() if new.sku in short)
        raise Refusal("conflict", f"There is not enough of {', '.join(titles)} in stock.")
    changes = {"remedy": remedy, "items": items, "wanted": wanted, "sold_out": [], "staff_amount_minor": None}
    return request.model_copy(update=changes)


def choose(ctx: ActContext, act: acts.Choose) -> None:
    """The customer's answer when the new goods have run out. It is assessed and approved like any request."""
    case = ctx.case
    named = [Item(line_id=each.line_id, quantity=1, exchange_sku=each.exchange_sku) for each in act.items]
    request = with_remedy(ctx.tx, ctx.stored.order, case.request, act.remedy, named, case.id)
    chosen = events.Chose(remedy=request.remedy, wanted=request.wanted)
    ctx.record("working", chosen, request=request, warning=None)
    ctx.tell("choice_received", how=request.remedy)


def settle_difference(ctx: ActContext, act: acts.SettleDifference) -> None:
    """The desk charges nobody. Staff collect the money their own way, or let it go."""
    case, owed = ctx.case, ctx.story.difference_owed(ctx.case.proposal)
    if act.waived:
        ctx.check_role(owed)
    settled = events.DifferenceSettled(amount_minor=owed, waived=act.waived, reference=act.reference)
    ctx.record(progress.set_going(ctx.tx, case, owed_minor=0), settled, claimed_by=None)


def to_send_by_hand(ctx: CaseContext) -> Dispatch | None:
    row = dispatches.exchange_of(ctx.tx, ctx.case)
    return row if row and row.needs_staff and row.status != "succeeded" else None


def check_may_send(ctx: CaseContext, row: Dispatch) -> None:
    if ctx.story.difference_owed(ctx.case.proposal):
        raise Refusal("conflict", "Record first that the customer has paid the difference, or waive it.")
    if not row.surely_unmade and not is_manager(ctx.tx, ctx.actor):
        raise Refusal("forbidden", "This exchange may have been made already. Only a manager can settle it by hand.")


def claim(ctx: ActContext) -> None:
    """The last look before goods leave by hand."""
    tx, case = ctx.tx, ctx.case
    change = lapsing.what_changed(tx, case, ctx.stored)
    is_unsent = ledger.nothing_was_paid(tx, case) and not restores.why_not_unpaid(tx, case)
    if is_unsent and change:
        ctx.case = lapsing.lapse(tx, case, change)
        ctx.overtaken = ctx.case.warning
    elif is_unsent and (gone := stock.sold_out(tx, case.id, case.proposal.exchange, only_sent=True)):
        ctx.case, ctx.overtaken = exchanges.hand_back(tx, case, gone), SOLD_OUT
    else:
        ctx.record(
            "needs_payment", events.ExchangeClaimed(), claimed_by=ctx.name, warning=change.why if change else None
        )


def mark_sent(ctx: ActContext, reference: str | None, message: str | None = None) -> None:
    tx, row = ctx.tx, to_send_by_hand(ctx)
    assert row, "`rights` allows this only while an exchange waits for staff"
    ctx.record("needs_payment", events.MarkedSent(reference=reference), message, claimed_by=None, warning=None)
    if row.provider != BY_HAND:
        dispatches.drop(tx, row)
        row = dispatches.add(tx, ctx.case, "exchange", row.approval_id, BY_HAND)
    sent = dispatches.Change(status="succeeded", reference=reference, needs_staff=False, sent_at=tx.now)
    ctx.case = exchanges.note_as_sent(tx, dispatches.change(tx, row, **sent), message)


def sold_out(ctx: ActContext) -> None:
    """Staff find the shelf empty. Of several goods, they don't say which."""
    exchange = ctx.case.proposal.exchange
    assert exchange, "`rights` allows this only for an exchange"
    lines = stock.sold_out(ctx.tx, ctx.case.id, exchange) or [new.line_id for new in exchange.items]
    if len(skus := {new.sku for new in exchange.items}) == 1 and (sku := skus.pop()):
        stock.note_as_gone(ctx.tx, sku)
    ctx.case = exchanges.hand_back(ctx.tx, ctx.case, lines, ctx.name)


def try_again(ctx: ActContext) -> None:
    """Under the same key, unless the last attempt surely failed."""
    tx, row = ctx.tx, to_send_by_hand(ctx)
    assert row, "`rights` allows this only while an exchange waits for staff"
    if row.status == "failed":
        dispatches.drop(tx, row)
        row = dispatches.add(tx, ctx.case, "exchange", row.approval_id, row.provider)
    dispatches.change(tx, row, needs_staff=False, tries=0, next_check_at=tx.now)
    ctx.record("paying", events.ExchangeRetried())
