"""Compares the ledger with the provider's own books. It only reads."""

import asyncio
from dataclasses import dataclass, field
from typing import Literal

from sqlalchemy import select

from policies.money import display
from workflow.ledger import payouts
from workflow.ledger.payouts import BY_HAND, Payout
from workflow.payouts import recording
from workflow.payouts.provider import Provider, Refund, Statement, Unclear
from workflow.store import orders, shop, tables
from workflow.store.database import Database, Tx
from workflow.store.orders import StoredOrder

# Well inside any provider's rate limit.
AT_ONCE = 4
# A running server may pay between our two reads, which would look like a difference.
TRIES = 3

Kind = Literal[
    "missing",  # The provider has no such refund.
    "status",  # It has another status.
    "amount",  # It has another amount.
    "duplicate",  # It has two refunds for one payout.
    "unclear",  # The ledger doesn't know this payout's outcome yet.
    "forgotten",  # It has a refund or an exchange of ours that the ledger lacks. `--record` puts it back.
    "outside",  # It has refunds that the order's refunded total lacks. Import a newer export.
    "unchecked",  # It gave no answer, or is not the provider that the payout went through.
]


@dataclass(frozen=True)
class Difference:
    order_id: str
    case_id: str | None
    kind: Kind
    text: str
    refund: Refund | None = None
    """The provider's side of it, where there is one."""


@dataclass
class Reconciliation:
    orders: int = 0
    differences: list[Difference] = field(default_factory=list)


async def reconcile(db: Database, provider: Provider, *, every_order: bool = False) -> Reconciliation:
    order_ids, prefix = await db.read(scope, every_order)
    result = Reconciliation(len(order_ids))
    waiting = iter(order_ids)

    async def work() -> None:
        for order_id in waiting:
            result.differences.extend(await _check(db, provider, order_id, prefix))

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))
    result.differences.sort(key=lambda difference: difference.order_id)
    return result


def scope(tx: Tx, every_order: bool) -> tuple[list[str], str]:
    ids = select(tables.orders.c.id) if every_order else select(tables.cases.c.order_id).distinct()
    return sorted(tx.sql.scalars(ids)), f"{shop.payout_prefix(tx)}_"


def _ledger(tx: Tx, order_id: str) -> tuple[StoredOrder, list[Payout]]:
    return orders.get(tx, order_id), payouts.of_order(tx, order_id)


def _sent_elsewhere(tx: Tx, ours: list[Payout], statement: Statement) -> list[Payout]:
    return [payout for payout in ours if recording.went_elsewhere(tx, payout, statement)]


async def _check(db: Database, provider: Provider, order_id: str, prefix: str) -> list[Difference]:
    why = "Its payouts kept changing while it was checked."
    for _ in range(TRIES):
        stored, ours = before = await db.read(_ledger, order_id)
        statement = await provider.look_up(stored.order)
        if isinstance(statement, Unclear):
            why = statement.why
        elif await db.read(_ledger, order_id) == before:
            moved = await db.read(_sent_elsewhere, ours, statement)
            found = [_compare(p, statement, provider.name, p in moved) for p in ours if p.provider != BY_HAND]
            return [*filter(None, found), *_not_in_the_ledger(stored, ours, statement, prefix)]
    return [Difference(order_id, None, "unchecked", f"Not checked. {why}")]


def _named(refund: Refund) -> str:
    return f"{refund.id} ({display(refund.amount_minor, refund.currency)}, {refund.status})"


def _compare(payout: Payout, statement: Statement, provider_name: str, moved: bool) -> Difference | None:
    under_key = [refund for refund in statement.refunds if refund.key == payout.key]
    live = [refund for refund in under_key if refund.status != "failed"]

    def differs(kind: Kind, theirs: str) -> Difference:
        ours = f"{display(payout.amount_minor, payout.currency)} as {payout.status}"
        text = f"The ledger has payout {payout.id} of {ours}; {theirs}."
        return Difference(payout.order_id, payout.case_id, kind, text, next(iter(live or under_key), None))

    if payout.provider != provider_name:
        return differs("unchecked", f"it went through '{payout.provider}'") if payout.sent_at else None
    if moved:
        return differs("unchecked", f"it was sent to another {statement.setting}")
    theirs = f"the provider has {', '.join(map(_named, under_key)) or 'no such refund'}"
    if len(live) > 1:
        return differs("duplicate", theirs)
    if payout.unclear and (live or not payout.replaced):
        return differs("unclear", theirs)
    if not live:
        gone = payout.status in ("succeeded", "pending")
        return differs("status" if under_key else "missing", theirs) if gone else None
    if (live[0].amount_minor, live[0].currency) != (payout.amount_minor, payout.currency):
        return differs("amount", theirs)
    # A cancelled row with a refund is one that staff recorded by hand under the provider's reference.
    return differs("status", theirs) if payout.status not in (live[0].status, "cancelled") else None


def _not_in_the_ledger(stored: StoredOrder, ours: list[Payout], statement: Statement, prefix: str) -> list[Difference]:
    order = stored.order
    keys = {payout.key for payout in ours if payout.status != "cancelled"}
    references = {payout.reference for payout in ours if payout.counts}
    unknown = [r for r in statement.refunds if r.status != "failed" and r.key not in keys and r.id not in references]
    if sum(refund.amount_minor for refund in unknown) <= stored.elsewhere.amount_minor:
        # The order already counts that much as refunded elsewhere, but a refund with our key is still news.
        unknown = [refund for refund in unknown if (refund.key or "").startswith(prefix)]
    found = []
    for refund in unknown:
        if refund.key and refund.key.startswith(prefix):
            case_id = refund.key.removeprefix(prefix).partition("_")[0]
            text = f"The provider has {_named(refund)}, which this desk paid but has no record of. Do not pay it again."
            found.append(Difference(order.id, case_id, "forgotten", text, refund))
        else:
            text = (
                f"The provider has {_named(refund)}, which was made elsewhere and is not in the order's refunded total."
            )
            found.append(Difference(order.id, None, "outside", text, refund))
    return found
