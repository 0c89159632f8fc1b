"""All that a fork may know of the real shop. It is read in one transaction, and holds no way back to the tables."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import select

from policies.order import Product
from policies.rules import Policy
from workflow.case import cases, customer_history, house_rules, policy_versions, timeline
from workflow.case.cases import Case
from workflow.case.events import Chose, Edited, Event, Opened, Proposed, only
from workflow.case.house_rules import HouseRules
from workflow.ledger import dispatches, payouts
from workflow.ledger.payouts import Payout
from workflow.store import orders, products, tables
from workflow.store.database import Tx
from workflow.store.orders import OrderRow, StoredOrder


@dataclass(frozen=True)
class OtherCase:
    case: Case
    events: list[Event]
    payouts: list[Payout]
    reservations: list[dict[str, Any]]


@dataclass(frozen=True)
class Record:
    case: Case
    events: list[Event]
    payouts: list[Payout]
    exchanged_by_hand: bool
    products: list[Product]
    """Those that were sold or asked for, as they are today."""
    stored: StoredOrder
    policy: Policy
    house_rules: HouseRules
    photos: dict[str, datetime]
    other_orders: list[OrderRow]
    """The customer's, where a policy asks about their history."""
    history_is_patchy: bool
    other_cases: list[OtherCase]

    def proposal_at(self, revision: int) -> Event[Proposed] | None:
        return next((e for e in only(self.events, Proposed) if e.revision == revision), None)

    def is_automatic(self, decision: Event) -> bool:
        proposal = self.proposal_at(decision.revision - 1)
        return proposal is not None and proposal.data.automatic


def read_record(tx: Tx, case: Case, drafts: Iterable[Policy] = ()) -> Record:
    stored, policy = orders.get(tx, case.order_id), policy_versions.get(tx, case.policy_id)
    other_ids: list[str] = []
    if stored.order.email and any(when.history for version in (policy, *drafts) for when in version.conditions):
        order = tables.orders.c
        theirs = select(order.id).where(order.email == stored.order.email.casefold(), order.id != case.order_id)
        other_ids = list(
            tx.sql.scalars(theirs.order_by(order.updated_at.desc(), order.id).limit(customer_history.MAX_ORDERS))
        )
    others = [one for order_id in (case.order_id, *other_ids) for one in cases.of_order(tx, order_id)]
    photos = select(tables.photos.c.id, tables.photos.c.at).where(tables.photos.c.case_id == case.id)
    history, exchanges = timeline.of_case(tx, case.id), dispatches.of_case(tx, case.id, "exchange")
    skus = {line.sku for line in stored.order.lines} | set(_skus_asked_for(history))
    return Record(
        case=case,
        events=history,
        payouts=payouts.of_case(tx, case.id),
        exchanged_by_hand=bool(exchanges) and exchanges[0].provider == payouts.BY_HAND,
        products=list({found.sku: found for sku in skus if sku and (found := products.by_sku(tx, sku))}.values()),
        stored=stored,
        policy=policy,
        house_rules=house_rules.current(tx),
        photos=dict(tx.sql.execute(photos).all()),
        other_orders=list(orders.rows(tx, other_ids).values()),
        history_is_patchy=customer_history.is_patchy(tx, stored.order, case.request, policy.timezone),
        other_cases=[_other(tx, other) for other in others if other.id != case.id],
    )


def _skus_asked_for(history: list[Event]) -> Iterator[str | None]:
    for event in history:
        match event.data:
            case Opened(request=request):
                yield from (new.sku for new in request.wanted.values())
            case Chose(wanted=wanted):
                yield from (new.sku for new in wanted.values())
            case Edited(items=items):
                yield from (item.exchange_sku for item in items or ())


def _other(tx: Tx, case: Case) -> OtherCase:
    held = select(tables.reservations).filter_by(case_id=case.id, released_at=None)
    reservations = [row._asdict() for row in tx.sql.execute(held)]
    return OtherCase(case, timeline.of_case(tx, case.id), payouts.of_case(tx, case.id), reservations)
