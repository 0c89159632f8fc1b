"""Replays past cases under a draft policy. It only reads."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, field

from policies.balance import Elsewhere
from policies.quote import quote
from policies.rules import Policy, in_force
from policies.verdict import Quote
from workflow.assessing import history_for
from workflow.case import cases, policy_versions
from workflow.case.cases import Case
from workflow.ledger import ledger
from workflow.store import orders
from workflow.store.database import Tx

_PAGE = 200


@dataclass(frozen=True)
class Change:
    case_id: str
    order_id: str
    before: Quote
    after: Quote


@dataclass
class Backtest:
    replayed: int = 0
    changes: list[Change] = field(default_factory=list)
    cost_minor: dict[str, int] = field(default_factory=dict)
    """By currency: how much more the draft gives."""
    undecided: int = 0
    """Changes to or from `needs_info`, whose cost can't be known."""


def backtest(tx: Tx, draft: list[Policy]) -> Backtest:
    """Compares the two policies' own answers. What staff then made of them is left out."""
    result = Backtest()
    for case in _every_case(tx):
        # A draft is usually dated in the future, so a single one is tried on every order.
        version = draft[0] if len(draft) == 1 else in_force(draft, case.order.placed_at)
        before, after = (_replay(tx, case, policy) for policy in (policy_versions.get(tx, case.policy_id), version))
        result.replayed += 1
        if (before.verdict, before.amount_minor) == (after.verdict, after.amount_minor):
            continue
        result.changes.append(Change(case.id, case.order_id, before, after))
        if "needs_info" in (before.verdict, after.verdict):
            result.undecided += 1
        else:
            more = after.amount_minor - before.amount_minor
            result.cost_minor[after.currency] = result.cost_minor.get(after.currency, 0) + more
    return result


def _every_case(tx: Tx) -> Iterator[Case]:
    after = 0
    while page := cases.page(tx, None, None, after, _PAGE):
        yield from (case for case in page if case.order_snapshot)
        after = page[-1].number


def _replay(tx: Tx, case: Case, policy: Policy) -> Quote:
    """On the order as the case saw it, before its own refund and those of later cases."""
    stored = orders.get(tx, case.order_id)
    later = {other.id for other in cases.of_order(tx, case.order_id) if other.number >= case.number}
    balance = ledger.balance(tx, stored, leaving_out=later)
    if case.quote and case.quote.refunded_elsewhere_minor != stored.elsewhere.amount_minor:
        balance = dataclasses.replace(balance, elsewhere=Elsewhere(amount_minor=case.quote.refunded_elsewhere_minor))
    request = case.request.model_copy(update={"staff_amount_minor": None})
    return quote(case.order, request, policy, balance, history_for(tx, case.order, request, policy))
