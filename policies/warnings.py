"""Rules that are valid, but surely not what their writer meant."""

from collections.abc import Collection, Iterable
from decimal import Decimal

from policies.matching import any_in_common, is_within, product_fits
from policies.order import Line
from policies.rules import Policy, Rule, Terms, When
from policies.values import CountRange, PercentRange, PriceRange, recurs

_PRODUCT_KEYS = ("category", "tag", "sku", "name")


def warnings_for(
    policy: Policy, lines: Iterable[Line] | None, codes: Collection[str] | None = None
) -> list[tuple[int, str]]:
    """Each as (the rule's index, the cause).

    `lines` are the imported products, and `codes` the imported orders' discount codes. None is for nothing imported.
    """
    causes = {
        index: cause for index, rule in enumerate(policy.rules) if (cause := _why_idle(rule, policy.rules[index + 1 :]))
    }
    if lines is not None:
        unmatched = {
            index: rule.when
            for index, rule in enumerate(policy.rules)
            if index not in causes and rule.when and _names_products(rule.when)
        }
        for line in lines:
            unmatched = {index: when for index, when in unmatched.items() if not _may_fit(when, line)}
            if not unmatched:
                break
        causes |= dict.fromkeys(unmatched, "matches no imported product")
    for index, rule in enumerate(policy.rules):
        named = dict.fromkeys(code for when in rule.conditions for code in when.discount_code or ())
        if codes is not None and (unused := [f"'{code}'" for code in named if not any_in_common([code], codes)]):
            causes.setdefault(index, f"names a discount code that matches no imported order: {', '.join(unused)}")
    return [(index, f"rule '{policy.rules[index].id}' {causes[index]}") for index in sorted(causes)]


def _why_idle(rule: Rule, later: list[Rule]) -> str | None:
    terms = [name for name in Terms.model_fields if getattr(rule, name) is not None]
    if not terms:
        return "sets no term, so it changes nothing"
    if rule.when and (why := _why_never(rule.when)):
        return f"can never apply: {why}"
    if rule.unless and _implies(rule.when, rule.unless):
        return "can never apply: its 'unless' holds whenever its 'when' does"
    wider = [other for other in later if other.unless in (None, rule.unless) and _implies(rule.when, other.when)]
    winners = [next((other.id for other in wider if getattr(other, name) is not None), None) for name in terms]
    if all(winners):
        ids = ", ".join(f"'{winner}'" for winner in dict.fromkeys(winners))
        return f"can never apply: all that it sets is overridden further down, by {ids}. Put general rules first"
    return None


def _why_never(when: When) -> str | None:
    if empty := next((key for key, value in when if value == []), None):
        return f"'{empty}' is an empty list"
    ranges = {"price": when.price, "discount_percent": when.discount_percent, **dict(when.history or {})}
    ranges |= {f"days_since {event}": days for event, days in (when.days_since or {}).items()}
    if key := next((key for key, bounds in ranges.items() if bounds and _is_empty(bounds)), None):
        return f"no value is within the range of '{key}'"
    period = when.purchased
    if period and period.first and period.last and not recurs(period.first) and period.first > period.last:
        return "'purchased' ends before it begins"
    if when.shipped is False and (when.days_since or {}).keys() - {"purchase"}:
        return "what has not shipped has no days since shipment or delivery"
    if when.any and all(map(_why_never, when.any)):
        return "none of its alternatives can hold"
    return None


def _is_empty(bounds: CountRange | PercentRange | PriceRange) -> bool:
    given = {key: value if isinstance(value, dict) else {"": value} for key, value in bounds if value is not None}
    gap = 1 if isinstance(bounds, CountRange) else 0
    for currency in {currency for values in given.values() for currency in values}:
        at = {key: Decimal(values[currency]) for key, values in given.items() if currency in values}
        least, over = at.get("at_least", Decimal(0)), at.get("over", Decimal(-1))
        most, under = at.get("at_most", Decimal("Infinity")), at.get("under", Decimal("Infinity"))
        if least > most or least >= under or over >= most or over + gap >= under:
            return True
    return False


def _implies(narrow: When | None, wide: When | None) -> bool:
    """Whether `wide` surely holds wherever `narrow` does."""
    narrow = narrow or When()
    for key, wanted in wide or When():
        given = getattr(narrow, key)
        if wanted is None or given == wanted:
            continue
        if key == "any":
            within = any(_implies(narrow, alternative) for alternative in wanted)
        elif given is None:
            within = False
        elif key == "category":
            within = all(any(is_within(category, parent) for parent in wanted) for category in given)
        elif key == "facts":
            within = wanted.items() <= given.items()
        else:
            within = isinstance(wanted, list) and set(map(str.casefold, given)) <= set(map(str.casefold, wanted))
        if not within:
            return False
    return True


def _names_products(when: When) -> bool:
    return any(getattr(each, key) for each in when.with_alternatives() for key in _PRODUCT_KEYS)


def _may_fit(when: When, line: Line) -> bool:
    return product_fits(when, line, line.category) and (not when.any or any(_may_fit(each, line) for each in when.any))
