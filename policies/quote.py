"""The one calculation behind a quote, a staff card and a payout."""

from collections.abc import Hashable
from dataclasses import replace
from datetime import date
from typing import Any

from policies.balance import BONUS, Balance, Elsewhere, Paid, Share, what_was_paid
from policies.doubts import Doubts
from policies.fields import local_day
from policies.order import Order
from policies.request import History, Request, money_left_for, problem_with_items
from policies.rules import Policy
from policies.situation import Scenario, Scenarios, Situation
from policies.totals import Assessment, cap, distinct, gist_of, scenarios_of
from policies.verdict import Clause, ItemQuote, Quote, Step

STAFF_AMOUNT = Clause(id="staff-amount", text="The amount was set by staff.")
STAFF_CHANGE = "Changed by staff"

_UNKNOWN = {
    "country": "the customer's country",
    "region": "the customer's state or region",
    "shipped_at": "the date of shipment",
    "delivered_at": "the date of delivery",
    "order_count": "how many orders the customer has placed in the last year",
    "payments": "how the order was paid",
    "currency": "a price that the policy does not give in this currency",
}


def quote(order: Order, request: Request, policy: Policy, balance: Balance, history: History | None = None) -> Quote:
    paid = what_was_paid(order)
    available = money_left_for(request, order, paid, balance)
    situation = Situation(order, request, policy, history, Scenario({}), balance)
    scenarios = scenarios_of(situation, paid)
    outcome = _one_answer(scenarios)
    items = outcome.items
    items_problem = problem_with_items(request.items, order, balance)
    doubts = Doubts(situation, paid, scenarios, outcome)
    notes, holds = doubts.notes(), doubts.holds()
    facts = [*outcome.missing, *scenarios.facts_that_change(lambda result: tuple(i.decide for i in result.items))]
    if request.return_waived and any(item.return_required for item in items):
        items = [item.model_copy(update={"return_required": False}) for item in items]
        notes.append("Staff have said that the goods need not come back.")
    policy_verdict, policy_amount = outcome.verdict, outcome.amount_minor
    if request.exchange_granted:
        by_the_policy = replace(situation, request=request.model_copy(update={"exchange_granted": False}))
        policy_verdict = _one_answer(scenarios_of(by_the_policy, paid)).verdict
    taken = [item.line_id for item in items if item.verdict == outcome.verdict == "eligible"]
    clauses = distinct(clause for item in items for clause in item.clauses)

    if request.staff_amount_minor is not None and available and not items_problem and request.remedy != "exchange":
        change = Step(label=STAFF_CHANGE, amount_minor=request.staff_amount_minor - policy_amount)
        steps = [*outcome.steps, change]
        outcome = replace(outcome, verdict="eligible", why=STAFF_AMOUNT.text, items=items, steps=steps, missing=[])
        outcome = replace(outcome, label_fee_minor=0, bonus_minor=0)
        cap(outcome, available)
        # Giving back a double charge leaves the goods with the customer.
        taken = [] if request.reason == "duplicate_charge" else [item.line_id for item in items]
        clauses.append(STAFF_AMOUNT)

    elsewhere = balance.elsewhere.model_copy(update={"former_lines": []})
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
        holds=holds,
        taken=taken,
        shipping_minor=outcome.shipping_minor,
        extras_minor=outcome.extras_minor,
        notes_a_debt=doubts.has_a_debt,
        shares=_shares(outcome, taken, request, order, paid, balance),
        exchange=outcome.exchange,
        label_fee_minor=outcome.label_fee_minor,
        bonus_minor=outcome.bonus_minor,
        available_minor=available,
        refunded_elsewhere_minor=balance.elsewhere.amount_minor,
        elsewhere=None if elsewhere == Elsewhere() else elsewhere,
        policy_verdict=policy_verdict,
        policy_amount_minor=policy_amount,
        questions={name: policy.facts[name] for name in facts if name in policy.facts},
    ).with_legal_deadline(request.goods_back_at and local_day(request.goods_back_at, policy.timezone))


def _shares(
    outcome: Assessment, taken: list[str], request: Request, order: Order, paid: Paid, balance: Balance
) -> list[Share]:
    """Shipping and staff's changes are store credit only where every item is."""
    if request.remedy == "store_credit" or request.gift:
        bonus = 0 if outcome.exchange else outcome.bonus_minor
        parts = Share.of_credit(outcome.amount_minor - bonus), Share.of_credit(bonus, BONUS)
        return [share for share in parts if share.amount_minor]
    items = [item for item in outcome.items if item.line_id in taken]
    credit = sum(item.value_minor - item.fee_minor for item in items if item.store_credit)
    credit = outcome.credit_minor if outcome.exchange else credit
    if credit > outcome.amount_minor or (items and all(item.store_credit for item in items)):
        credit = outcome.amount_minor
    money = balance.share_out(outcome.amount_minor - credit, order, paid)
    return [*money, Share.of_credit(credit)] if credit else money


def _one_answer(scenarios: Scenarios[Assessment]) -> Assessment:
    """Out of those that a request's unknown facts allow. It never rests on a supposed fact."""
    if scenarios.complete and len(scenarios.results) == 1:
        return scenarios.results[0]
    # The answer that leans on the fewest clauses, and promises the least time.
    plainest = min(
        scenarios.results,
        key=lambda result: (
            sum(len(item.clauses) for item in result.items),
            min((item.deadline or date.max for item in result.items), default=date.max),
        ),
    )
    versions = list(zip(*(result.items for result in scenarios.results), strict=True))
    items = [_what_is_sure(item, others) for item, others in zip(plainest.items, versions, strict=True)]
    missing = scenarios.facts_that_change(lambda result: result.gist)
    if not missing:
        return replace(plainest, items=items)

    why = f"The answer depends on {' and '.join(_UNKNOWN.get(fact, f'the fact {fact!r}') for fact in missing)}."
    unclear = {"verdict": "needs_info", "why": why, "missing": missing, "fee_minor": 0, "ground": None}
    varying = [len(set(map(_gist, others))) > 1 for others in versions]
    for position, others in enumerate(versions):
        if varying[position] or not any(varying):
            at_stake = list(dict.fromkeys(clause for other in others for clause in other.clauses))
            items[position] = items[position].model_copy(update=unclear | {"clauses": at_stake})
    return Assessment("needs_info", why, items, missing=missing)


def _gist(item: ItemQuote) -> Hashable:
    return item.verdict, item.fee_minor, gist_of(item), item.refund_shipping


def _what_is_sure(item: ItemQuote, versions: tuple[ItemQuote, ...]) -> ItemQuote:
    sure: dict[str, Any] = {"clauses": [c for c in item.clauses if all(c in other.clauses for other in versions)]}
    if len(deciders := {other.decide for other in versions}) > 1:
        sure["decide"] = "staff" if "staff" in deciders else None
    if any(other.right != item.right for other in versions):
        note = "A legal deadline for this refund may apply, depending on facts that are not known, such as the country."
        sure |= {"right": None, "notes": [*item.notes, note]}
    return item.model_copy(update=sure)
