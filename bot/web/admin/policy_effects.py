"""What a policy's rules add up to, for any order at all. The form shows that, and compares it across an edit.

A sample order would miss the rules that it doesn't meet, so this goes by the rules' conditions themselves.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from policies.rules import Exchanges, Policy, Reason, Rule, Terms, When

Effect = dict[str, object]
# What a term comes to where no rule sets it.
UNSET: Effect = dict.fromkeys(Terms.model_fields) | {
    "extra_days": 0,
    "refundable": True,
    "fee": "none",
    "refund_shipping": False,
    "return_required": False,
    "photo_required": False,
    "exchange": Exchanges(),
    "pay_on": "inspection",
    "label": "free",
    "bonus": "none",
}
# Nothing comes back or can be shown, and its shipping is always refunded.
_NOT_FOR_A_LOST_PARCEL = ("label", "refund_shipping", "return_required", "photo_required")


class Change(NamedTuple):
    reason: Reason
    term: str
    was: object
    now: object
    exception: Rule | None
    """It is for the items that this rule picks out."""


def _holds(when: When, reason: Reason) -> bool | None:
    """For an item that has shipped. None where that depends on more than the reason."""
    alternatives = [_holds(each, reason) for each in when.any or ()]
    if (when.reason is not None and reason not in when.reason) or when.shipped is False:
        return False
    if alternatives and all(each is False for each in alternatives):
        return False
    asks_more = any(value is not None for key, value in when if key not in ("reason", "shipped", "any"))
    return None if asks_more or (alternatives and not any(alternatives)) else True


def _applies(rule: Rule, reason: Reason) -> bool | None:
    holds = _holds(rule.when, reason) if rule.when else True
    is_excepted = _holds(rule.unless, reason) if rule.unless else False
    if holds is False or is_excepted:
        return False
    return True if holds and is_excepted is False else None


def counts(term: str, reason: Reason) -> bool:
    return reason != "not_received" or term not in _NOT_FOR_A_LOST_PARCEL


def combined(rules: Iterable[Rule]) -> Effect:
    return UNSET | {term: value for rule in rules for term, value in rule if term in UNSET and value is not None}


class Effects:
    def __init__(self, policy: Policy, reason: Reason) -> None:
        self._places = {rule.id: (place, rule) for place, rule in enumerate(policy.rules)}
        self._always = {rule.id for rule in policy.rules if _applies(rule, reason)}
        self.exceptions = [rule for rule in policy.rules if _applies(rule, reason) is None]

    def meeting(self, *rules: Rule | None) -> Effect:
        """For an item that meets the conditions of these, and of no other exception."""
        ids = (self._always | {rule.id for rule in rules if rule}) & self._places.keys()
        return combined(rule for _, rule in sorted(self._places[each] for each in ids))


def changes(before: Policy, after: Policy, standard: Rule | None, but_for: Rule | None) -> Iterator[Change]:
    """One rule has the last say on a term, so trying each exception alone finds all that any set of them would."""
    for reason in get_args(Reason):
        old, new = Effects(before, reason), Effects(after, reason)
        exceptions = [rule for rule in old.exceptions if rule is not standard and rule is not but_for]
        for exception in (None, *exceptions):
            for general in (standard, None) if exception and standard and standard.when else (standard,):
                was, now = old.meeting(general, exception), new.meeting(general, exception)
                for term in UNSET:
                    if was[term] != now[term] and counts(term, reason):
                        yield Change(reason, term, was[term], now[term], exception)
