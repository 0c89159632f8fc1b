"""Replays past cases under a draft policy. It only reads."""

import dataclasses
import math
import time
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from policies.balance import Balance
from policies.order import Order
from policies.rules import Policy, in_force
from policies.verdict import Cause, Quote
from workflow.assessing import elsewhere_as_seen, quote_now
from workflow.case import cases, events, policy_versions, timeline
from workflow.case.cases import Case
from workflow.case.house_rules import HouseRules
from workflow.desk import deciding
from workflow.ledger import ledger
from workflow.payouts.provider import Provider
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder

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
    period: tuple[datetime, datetime] | None = None
    """When the first and the last of them were opened."""
    is_whole: bool = True
    changes: list[Change] = field(default_factory=list)
    cost_minor: dict[str, int] = field(default_factory=dict)
    """By currency: how much more the draft gives."""
    undecided: int = 0
    """Changes to or from `needs_info`, whose cost can't be known."""
    need_a_person_before: int = 0
    need_a_person: int = 0
    held_by: Counter[Cause] = field(default_factory=Counter)
    """Of those that need a person under the draft, the first cause of each."""


@dataclass
class _Desk:
    """Decides the cases again, as they were first asked and in their order, under one policy and today's limits."""

    tx: Tx
    rules: HouseRules
    provider: Provider
    approved: deque[tuple[datetime, str, int]] = field(default_factory=deque)

    def first_hold(self, case: Case, quote: Quote, given_before_minor: int) -> Cause | None:
        while self.approved and self.approved[0][0] <= case.opened_at - deciding.CAP_PERIOD:
            self.approved.popleft()
        if case.reopened_from:
            return "with_staff"
        lately = sum(worth for _, currency, worth in self.approved if currency == quote.currency)
        holds = deciding.of_the_request(
            self.tx, dataclasses.replace(case, quote=quote), self.rules, self.provider, as_it_was=True
        )
        holds += deciding.of_the_limits(self.rules, quote, given_before_minor + quote.worth_minor, lately)
        if not holds and self.rules.auto_approve_limit:
            self.approved.append((case.opened_at, quote.currency, quote.worth_minor))
        return holds[0].cause if holds else None


def backtest(
    tx: Tx,
    draft: list[Policy],
    rules: HouseRules,
    provider: Provider,
    latest: int | None = None,
    seconds: float = math.inf,
) -> Backtest:
    """Compares the two policies' own answers. What staff then made of them is left out.

    For someone who is waiting, it takes only the `latest` cases, and stops after `seconds`.
    """
    result, old_desk, new_desk = Backtest(), _Desk(tx, rules, provider), _Desk(tx, rules, provider)
    after_number, until = cases.number_before_the_latest(tx, latest) if latest else 0, time.monotonic() + seconds
    result.is_whole = not after_number
    for case in _every_case(tx, after_number):
        if time.monotonic() > until:
            result.is_whole = False
            break
        result.period = (result.period[0] if result.period else case.opened_at, case.opened_at)
        # A draft is usually dated in the future, so a single one is tried on every order.
        version = draft[0] if len(draft) == 1 else in_force(draft, case.order.placed_at)
        (stored, balance), versions = _as_it_was(tx, case), (policy_versions.get(tx, case.policy_id), version)
        request = case.request.model_copy(update={"staff_amount_minor": None})
        before, after = (quote_now(tx, stored, request, policy, balance) for policy in versions)
        first, at_first = _as_first_asked(tx, case), [before, after]
        if (first.request, first.order) != (request.model_copy(update={"return_stage": None}), case.order):
            stored = dataclasses.replace(stored, order=first.order)
            at_first = [quote_now(tx, stored, first.request, policy, balance) for policy in versions]
        given = balance.elsewhere.amount_minor + sum(balance.by_payment_minor.values())
        given += balance.exchanged_minor + balance.bonus_minor
        result.replayed += 1
        result.need_a_person_before += old_desk.first_hold(first, at_first[0], given) is not None
        if cause := new_desk.first_hold(first, at_first[1], given):
            result.need_a_person += 1
            result.held_by[cause] += 1
        if (before.verdict, before.amount_minor) == (after.verdict, after.amount_minor):
            continue
        result.changes.append(Change(case.id, case.order_id, before, after))
        if "needs_info" in (before.verdict, after.verdict):
            result.undecided += 1
        else:
            more = after.amount_minor - before.amount_minor
            result.cost_minor[after.currency] = result.cost_minor.get(after.currency, 0) + more
    return result


def _every_case(tx: Tx, after: int) -> Iterator[Case]:
    while page := cases.page(tx, None, None, after, _PAGE):
        yield from (case for case in page if case.order_snapshot)
        after = page[-1].number


def _as_first_asked(tx: Tx, case: Case) -> Case:
    """What staff added took a person. A photo and a guessed category did not."""
    opened = timeline.latest(tx, case.id, events.Opened)
    later = {"has_photo": case.request.has_photo, "guessed_categories": case.request.guessed_categories}
    request = opened.data.request.model_copy(update=later) if opened else case.request
    earlier = (event.data.before for event in timeline.of_kind(tx, case.id, events.OrderFound) if event.data.before)
    order = next((Order.model_validate(each | {"email": case.order.email}) for each in earlier), case.order)
    return dataclasses.replace(case, request=request, order_snapshot=order)


def _as_it_was(tx: Tx, case: Case) -> tuple[StoredOrder, Balance]:
    """The order as the case saw it, before its own refund and those of later cases."""
    stored = orders.get(tx, case.order_id)
    later = {other.id for other in cases.of_order(tx, case.order_id) if other.number >= case.number}
    if quote := case.quote:
        elsewhere = elsewhere_as_seen(stored.elsewhere, quote.refunded_elsewhere_minor, quote)
        stored = dataclasses.replace(stored, elsewhere=elsewhere)
    stored = dataclasses.replace(stored, order=case.order, flag=quote.flag if quote else None)
    return stored, ledger.balance(tx, stored, leaving_out=later)
