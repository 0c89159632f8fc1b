"""The one calculation behind a quote, a staff card and a payout."""

from collections.abc import Callable
from dataclasses import replace

from policies.adding import Assessment, assess, cap, distinct
from policies.balance import Balance, Share
from policies.fields import local_day
from policies.matching import category_of
from policies.money import display
from policies.order import Line, Order
from policies.paid import Paid, what_was_paid
from policies.reconciling import reconcile
from policies.request import MAX_LINES_LISTED, History, Request, problem_with_items
from policies.rules import Policy, problem_with_facts
from policies.situation import Situation
from policies.verdict import Clause, Quote, Step
from policies.worlds import MAX_JUDGEMENTS, Worlds, explore, most_worlds

STAFF_AMOUNT = Clause(id="staff-amount", text="The amount was set by staff.")
MAX_CATEGORIES_TRIED = 20


def quote(order: Order, request: Request, policy: Policy, balance: Balance, history: History | None = None) -> Quote:
    paid = what_was_paid(order)
    available = balance.available_minor(order, paid)

    def worlds_of(asked: Request) -> Worlds[Assessment]:
        most = most_worlds(len(asked.items))
        return explore(
            lambda world: assess(Situation(order, asked, policy, history, world, balance), paid, balance), most
        )

    worlds = worlds_of(request)
    outcome = reconcile(worlds)
    items = outcome.items
    items_problem = problem_with_items(request.items, order, balance)
    notes = [note for item in items for note in item.notes]
    notes += _balance_notes(order, balance, available)
    notes += _payment_notes(order, paid, balance, outcome)
    notes += _order_notes(order, request, paid, balance)
    notes += _category_notes(order, request, policy, worlds, worlds_of)
    if problem := problem_with_facts(request.facts.answers, policy.facts):
        notes.append(problem)
    if request.return_waived and any(item.return_required for item in items):
        items = [item.model_copy(update={"return_required": False}) for item in items]
        notes.append("Staff have said that the goods need not come back.")
    policy_verdict, policy_amount = outcome.verdict, outcome.amount_minor
    taken = [item.line_id for item in items if item.verdict == outcome.verdict == "eligible"]
    clauses = distinct(clause for item in items for clause in item.clauses)

    if request.staff_amount_minor is not None and available and not items_problem:
        change = Step(label="Changed by staff", amount_minor=request.staff_amount_minor - policy_amount)
        steps = [*outcome.steps, change]
        outcome = replace(outcome, verdict="eligible", why=STAFF_AMOUNT.text, items=items, steps=steps, missing=[])
        cap(outcome, available)
        # Giving back a double charge leaves the goods with the customer.
        taken = [] if request.reason == "duplicate_charge" else [item.line_id for item in items]
        clauses.append(STAFF_AMOUNT)

    deciding = [item for item in items if item.verdict == policy_verdict] or items
    return Quote(
        verdict=outcome.verdict,
        amount_minor=outcome.amount_minor,
        currency=order.currency,
        why=outcome.why,
        items=items,
        clauses=clauses,
        deadline=min((item.deadline for item in deciding if item.deadline), default=None),
        arithmetic=outcome.steps,
        missing=outcome.missing,
        notes=distinct(notes),
        taken=taken,
        shipping_minor=outcome.shipping_minor,
        extras_minor=outcome.extras_minor,
        notes_a_debt=_has_a_debt(order, paid, balance),
        shares=_shares(outcome, taken, order, paid, balance),
        available_minor=available,
        refunded_elsewhere_minor=balance.elsewhere.amount_minor,
        policy_verdict=policy_verdict,
        policy_amount_minor=policy_amount,
        questions={name: policy.facts[name] for name in outcome.missing if name in policy.facts},
    ).with_legal_deadline(request.goods_back_at and local_day(request.goods_back_at, policy.timezone))


def _shares(outcome: Assessment, taken: list[str], order: Order, paid: Paid, balance: Balance) -> list[Share]:
    """Shipping and staff's changes are store credit only where every item is."""
    items = [item for item in outcome.items if item.line_id in taken]
    credit = sum(item.value_minor - item.fee_minor for item in items if item.store_credit)
    if credit > outcome.amount_minor or (items and all(item.store_credit for item in items)):
        credit = outcome.amount_minor
    money = balance.share_out(outcome.amount_minor - credit, order, paid)
    return [*money, Share.of_credit(credit)] if credit else money


def _category_notes(
    order: Order,
    request: Request,
    policy: Policy,
    worlds: Worlds[Assessment],
    worlds_of: Callable[[Request], Worlds[Assessment]],
) -> list[str]:
    """An item with no category matches no category's rule. Says so where one of those would change the answer."""
    asked = {item.line_id for item in request.items}
    bare = [line for line in order.lines if line.id in asked and not category_of(line, request)]
    if not bare or request.staff_rule:
        return []
    answers = {outcome.gist for outcome in worlds.results}
    unknown = f"No category is known for {', '.join(line.title for line in bare)}."
    # The categories of one condition are interchangeable there, so its first stands for all.
    categories = distinct(when.category[0] for when in policy.conditions if when.category)[:MAX_CATEGORIES_TRIED]
    affordable = MAX_JUDGEMENTS // (len(worlds.results) * len(request.items))
    for category in categories[:affordable]:
        supposed = request.model_copy(
            update={"guessed_categories": request.guessed_categories | {line.id: category for line in bare}}
        )
        if {outcome.gist for outcome in worlds_of(supposed).results} != answers:
            return [f"{unknown} One such as '{category}' would change the answer."]
    return [f"{unknown} That may change the answer."] if categories[affordable:] else []


def _balance_notes(order: Order, balance: Balance, available: int) -> list[str]:
    def money(minor: int) -> str:
        return display(minor, order.currency)

    notes = []
    if elsewhere := balance.elsewhere.amount_minor:
        what = "" if any(balance.elsewhere.units.values()) else ", for unknown items"
        if shipping := balance.elsewhere.shipping_minor:
            what = f", {money(shipping)} of it for shipping"
        notes.append(f"{money(elsewhere)} was refunded outside this desk{what}. {money(available)} is left.")
    if ours := sum(balance.by_payment_minor.values()):
        notes.append(f"Other cases on this order account for {money(ours)}. {money(available)} is left.")
    if overlap := balance.elsewhere.overlap_assumed_minor:
        notes.append(f"{money(overlap)} of the refunds in the shop's export was assumed to be this desk's own payouts.")
    return notes


def _has_a_debt(order: Order, paid: Paid, balance: Balance) -> bool:
    return any(payment.amount for payment in paid.payments) and balance.outstanding_minor(order, paid) > 0


def _payment_notes(order: Order, paid: Paid, balance: Balance, outcome: Assessment) -> list[str]:
    def money(minor: int) -> str:
        return display(minor, order.currency)

    captured = sum(order.minor(payment.amount) for payment in paid.payments)
    outstanding, notes = balance.outstanding_minor(order, paid), []
    figures = f"{money(captured)} was paid for an order of {money(captured + paid.outstanding_minor)}"
    if _has_a_debt(order, paid, balance):
        notes.append(f"{figures}: {money(outstanding)} is outstanding, and comes off any refund for goods.")
    elif captured and paid.outstanding_minor > 0 and outcome.amount_minor:
        notes.append(f"{figures}. The rest came off another refund: if its goods are not back yet, wait for them.")
    elif outstanding < 0 and not outcome.extras_minor:
        notes.append(f"{figures}. The customer is owed {money(-outstanding)} more, which this amount leaves out.")
    if (
        order.duties
        and outcome.amount_minor
        and not outcome.extras_minor
        and any(i.cancellation for i in outcome.items)
    ):
        duties = money(order.minor(order.duties))
        notes.append(f"The order has {duties} of duties. Add any part of them that was for the cancelled items.")
    return notes


def _order_notes(order: Order, request: Request, paid: Paid, balance: Balance) -> list[str]:
    """What the order leaves in doubt about these items."""
    asked = {item.line_id: item.quantity for item in request.items}
    going = [line for line in order.lines if line.id in asked]
    staying = [line for line in order.lines if balance.units_left(line) > asked.get(line.id, 0)]
    notes = [*order.doubts, *(f"{line.title}: {doubt}" for line in going for doubt in line.doubts)]
    notes += (
        f"Only some of the {line.quantity} × {line.title} have shipped. Check how many, and whether this request is "
        "about those."
        if line.quantity > 1
        else f"Only part of the order has shipped. Check whether {line.title} has."
        for line in going
        if line.partly_shipped
    )
    if order.discount_is_guessed and order.discount and going and staying:
        notes.append(
            f"The order doesn't say which items its discount of {display(order.minor(order.discount), order.currency)} "
            "was for, so sharing it over all of them is a guess. It may be a free gift, or on one item only."
        )
    bought = {line.name for line in going if paid.lines[line.id].total_minor}
    keeps_paid_goods = any(paid.lines[line.id].total_minor for line in staying)
    free = [
        line.title
        for line in staying
        if paid.lines[line.id].price_minor == order.minor(line.discount)
        # A sample that never had a price says little, unless it is the same product or all that is kept.
        and (line.unit_price or line.name in bought or not keeps_paid_goods)
    ]
    if bought and free:
        notes.append(
            f"The customer keeps {', '.join(distinct(free)[:MAX_LINES_LISTED])}, which came free with this order. "
            "If that depended on buying these items, ask for it back or lower the amount."
        )
    elif cheaper := _cheaper_twin(going, staying):
        notes.append(
            f"The customer keeps {cheaper.title} at a discount, and gives back one that had none. If the discount was "
            "for buying both, lower the amount."
        )
    return notes


def _cheaper_twin(going: list[Line], staying: list[Line]) -> Line | None:
    """As after "the second at half price"."""
    at_full_price = {line.name for line in going if line.unit_price and not line.discount}
    return next((line for line in staying if line.discount and line.name in at_full_price), None)
