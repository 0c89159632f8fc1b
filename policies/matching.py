"""Which rules apply to an item, and the wider searches for one that no rule covers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from policies.order import Line, Order
from policies.request import History, Request
from policies.rules import Event, Habits, Policy, Rule, Terms, When
from policies.situation import FACT_OF_EVENT, Situation, explore, most_scenarios
from policies.values import CountRange, Price, PriceRange, price_minor

# Chinese and Japanese are written without spaces, so only other letters mark the edge of a word.
_SPACED_LETTER = r"[^\W\u2e80-\u9fff]"


@dataclass(frozen=True)
class Applied:
    rules: list[Rule]
    terms: Terms

    def rule_behind(self, term: str) -> Rule:
        """The rule that had the last say on this term."""
        return next(rule for rule in reversed(self.rules) if getattr(rule, term) is not None)


def category_of(line: Line, request: Request) -> str | None:
    return request.facts.categories.get(line.id) or request.guessed_categories.get(line.id) or line.category


def _holds(when: When, line: Line, situation: Situation) -> bool:
    """What is always known comes first, so that an unknown fact is only supposed where the rest holds."""
    order, request = situation.order, situation.request
    return (
        product_fits(when, line, category_of(line, request))
        and (when.reason is None or request.reason in when.reason)
        and (when.remedy is None or request.remedy in when.remedy)
        and (when.email is None or any_in_common(when.email, [order.email]))
        and (when.discount_code is None or any_in_common(when.discount_code, order.discount_codes))
        and (when.discount_percent is None or when.discount_percent.holds(_percent_off(line, situation), Fraction))
        and (when.shipped is None or when.shipped == situation.has_left(line))
        and (when.purchased is None or when.purchased.holds(situation.local(order.placed_at)))
        and (when.customer_tag is None or any_in_common(when.customer_tag, order.customer_tags))
        and (when.history is None or _has_habits(when.history, situation))
        and (when.price is None or _costs(when.price, line, situation))
        and _was_paid_so(when, situation)
        and all(_days_since(event, days, line, situation) for event, days in (when.days_since or {}).items())
        and (when.region is None or any(map(situation.is_in, when.region)))
        and (when.any is None or any(_holds(alternative, line, situation) for alternative in when.any))
        and all(_answer(fact, situation) == wanted for fact, wanted in (when.facts or {}).items())
    )


def _answer(fact: str, situation: Situation) -> bool:
    answers = situation.request.facts.answers
    return answers[fact] if fact in answers else situation.scenario.whether(fact)


def _percent_off(line: Line, situation: Situation) -> Fraction:
    """Half off 19.99 is 50%, whichever way the shop rounded the cent."""
    bought = situation.paid.lines[line.id]
    exact = Fraction(100 * bought.discount_minor, bought.price_minor or 1)
    whole = (2 * exact + 1) // 2
    is_rounded = abs(Fraction(bought.price_minor * whole, 100) - bought.discount_minor) < line.quantity
    return Fraction(whole) if is_rounded else exact


def _has_habits(habits: Habits, situation: Situation) -> bool:
    history = situation.history or History()
    counts = [history.orders]
    if history.may_have_more_orders:
        # The answer can only turn at a count that meets one of the bounds.
        turns = list(habits.orders.bounds if habits.orders else ())
        rates = habits.return_rate.bounds if habits.return_rate else ()
        turns += [100 * history.orders_with_a_return // Fraction(rate) for rate in rates if rate]
        counts += [count for turn in turns for count in (turn, turn + 1) if count > history.orders]
    answers = {_fit(habits, history, count) for count in counts}
    return answers.pop() if len(answers) == 1 else situation.scenario.whether("order_count", repr(habits))


def _fit(habits: Habits, history: History, orders: int) -> bool:
    rate = Fraction(100 * history.orders_with_a_return, orders or 1)
    return (
        (habits.orders is None or habits.orders.holds(orders, int))
        and (habits.returns is None or habits.returns.holds(history.returns, int))
        and (habits.return_rate is None or habits.return_rate.holds(rate, Fraction))
    )


def _costs(prices: PriceRange, line: Line, situation: Situation) -> bool:
    def minor(price: Price) -> int | None:
        return price_minor(price, situation.order.currency, situation.policy.currency)

    if None in map(minor, prices.bounds):
        return situation.scenario.whether("currency", repr(prices))
    return prices.holds(situation.order.minor(line.unit_price), lambda price: minor(price) or 0)


def _was_paid_so(when: When, situation: Situation) -> bool:
    if when.payment is None and when.card_brand is None:
        return True
    if not situation.order.payments:
        return situation.scenario.whether("payments", repr((when.payment, when.card_brand)))
    return any(
        (when.payment is None or payment.method in when.payment)
        and (when.card_brand is None or any_in_common(when.card_brand, [payment.brand]))
        for payment in situation.order.payments
    )


def _days_since(event: Event, days: CountRange, line: Line, situation: Situation) -> bool:
    if event != "purchase" and not situation.has_left(line):
        return False
    start = situation.day_of(event, line)
    if start.day is None:
        return situation.scenario.whether(FACT_OF_EVENT[start.event], repr(days))
    return days.holds(max(0, (situation.asked_on - start.day).days), int)


def _applies(rule: Rule, line: Line, situation: Situation) -> bool:
    return (rule.when is None or _holds(rule.when, line, situation)) and not (
        rule.unless and _holds(rule.unless, line, situation)
    )


def _combine(rules: list[Rule]) -> Applied:
    terms = {name: value for rule in rules for name in Terms.model_fields if (value := getattr(rule, name)) is not None}
    # An earlier rule's instructions may name that rule's address.
    placing = next((rule for rule in reversed(rules) if rule.return_address or rule.return_instructions), None)
    if placing:
        terms["return_instructions"] = placing.return_instructions
    return Applied(rules, Terms.model_construct(**terms))


def rules_for(line: Line, situation: Situation) -> Applied:
    applied = _combine([rule for rule in situation.policy.rules if _applies(rule, line, situation)])
    if not applied.terms.are_enough and (staff_rule := situation.request.staff_rule):
        # It stands in for the missing base rule, so the shop's exceptions (no fee for damage) still come after it.
        return _combine([staff_rule, *applied.rules])
    return applied


def lines_without_policy(order: Order, request: Request, policy: Policy, history: History | None = None) -> list[Line]:
    """Those that no rule covers, however the unknown facts turn out. A cancellation and a payment check need none."""
    if request.reason == "duplicate_charge":
        return []

    def is_covered(line: Line, situation: Situation) -> bool:
        return not situation.has_left(line) or rules_for(line, situation).terms.are_enough

    def may_be_covered(line: Line) -> bool:
        most = most_scenarios(len(request.items))
        scenarios = explore(
            lambda scenario: is_covered(line, Situation(order, request, policy, history, scenario)), most
        )
        return any(scenarios.results) or not scenarios.complete

    asked = {item.line_id for item in request.items}
    return [line for line in order.lines if line.id in asked and not may_be_covered(line)]


def _category_path(category: str) -> list[str]:
    return [part.strip() for part in re.split(r"[/>]", category.casefold())]


def is_within(category: str, parent: str) -> bool:
    wanted = _category_path(parent)
    return _category_path(category)[: len(wanted)] == wanted


def any_in_common(wanted: Iterable[str], found: Iterable[str | None]) -> bool:
    return not {word.casefold() for word in wanted}.isdisjoint(word.casefold() for word in found if word)


def _mentions(name: str, words: str) -> bool:
    before = f"(?<!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, words[0]) else ""
    after = f"(?:e?s)?(?!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, words[-1]) else ""
    return bool(re.search(before + re.escape(words.casefold()) + after, name.casefold()))


def product_fits(when: When, line: Line, category: str | None) -> bool:
    """The conditions that a product meets or fails by itself."""
    # One that staff have chosen stands in for all of the shop's.
    categories = [category or "", *(line.other_categories if category == line.category else ())]
    return (
        (when.category is None or any(is_within(each, parent) for each in categories for parent in when.category))
        and (when.tag is None or any_in_common(when.tag, line.tags))
        and (when.sku is None or any_in_common(when.sku, [line.sku]))
        and (when.name is None or any(_mentions(line.title, words) for words in when.name if words))
    )


def _categories_with_terms(policy: Policy) -> set[str]:
    conditions = [w for rule in policy.rules if rule.are_enough and rule.when for w in rule.when.with_alternatives()]
    return {name for when in conditions for name in when.category or []}


def _only(candidates: set[str]) -> str | None:
    return candidates.pop() if len(candidates) == 1 else None


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"\w+", text.casefold())}


def guess_by_parent(line: Line, policy: Policy) -> str | None:
    """The one category with terms that shares the item's parent. Staff are shown it as a guess."""
    if not line.category:
        return None
    path = _category_path(line.category)
    parent = path[:-1] or path
    return _only({name for name in _categories_with_terms(policy) if _category_path(name)[: len(parent)] == parent})


def guess_by_name(line: Line, policy: Policy) -> str | None:
    """The one category with terms that the product's name mentions."""
    words = _stems(line.name)
    return _only({name for name in _categories_with_terms(policy) if _stems(_category_path(name)[-1]) <= words})
