"""What the shop's other systems are told of a case. Each message is written with its event, and holds the whole state.

The body is public: fields and types are only ever added. It is never erased, so nothing personal may go into it.

A message is `{type, timestamp, data}`, and gives the case as it stood then. These are the types:

- `case.opened`: a request was taken.
- `case.cancellation_requested`: it reached staff with units that have not shipped. Hold them.
- `case.changed`: its items were edited or have shipped after all, or the return was waived.
- `case.approved`: the final approval. Cancel what is in `items`, release the rest, and expect any return.
- `case.approval_lapsed`: the approval no longer stands, and the case is reviewed again. Keep holding.
- `case.refunded`: every payout has succeeded.
- `case.refund_failed`: a payout failed after the case had closed, and staff pay another way.
- `case.rejected`, `case.withdrawn`: release the hold.
- `case.resolved`: it was settled with no refund. Cancel if `resolution` is `cancelled`.

`data` has the case's `id`, `revision`, `status`, `order_id` and `reason`, and these:

- `items`: the approved units while an approval stands, and otherwise those asked for. Each has `line_id`, `sku`,
  `quantity`, `cancellation` (it had not shipped), `return_required`, and in an exchange `exchange_sku`.
- `amount`, `currency`: the approved refund, or null while no approval stands.
- `resolution`: in `case.resolved`, one of `replacement`, `exchange`, `repair`, `cancelled` and `other`.
- `remedy`: only for an exchange or store credit. A resolved `exchange` is already on its way.
- `gift`: only for a gift's return. Don't tell the order's customer of it.
"""

import secrets
from typing import Any

from sqlalchemy import select

from policies.money import to_text
from workflow.case import events
from workflow.case.cases import Case
from workflow.case.status import CLOSED, PAYABLE
from workflow.outbox import channels, deliveries
from workflow.store import orders, tables
from workflow.store.database import Tx

KIND = "webhook"
_APPROVED = ("needs_return", *PAYABLE, "refunded")
_ASSESSED = (events.Proposed, events.PolicyMissing)
_ALWAYS: dict[type[events.Data], str] = {
    events.Opened: "opened",
    events.ApprovalLapsed: "approval_lapsed",
    events.Refunded: "refunded",
    events.Rejected: "rejected",
    events.OwnershipUnconfirmed: "rejected",
    events.Resolved: "resolved",
    events.Exchanged: "resolved",
    events.Withdrawn: "withdrawn",
    events.Expired: "withdrawn",
}
_AFTER_APPROVAL = (
    events.ReturnReceived,
    events.ReturnWaived,
    events.ApprovalWithdrawn,
    events.NeedsPayment,
    events.SoldOut,
)

Item = dict[str, Any]


def note(tx: Tx, case: Case, event_id: int, event: events.Data) -> None:
    """Takes every event, just after it is written."""
    if type(event) not in (*_ALWAYS, *_ASSESSED, events.Approved, *_AFTER_APPROVAL) or not _are_on(tx):
        return
    items = _items(tx, case)
    what = _ALWAYS.get(type(event)) or _what(tx, case, event_id, event, items)
    if what is None:
        return
    quote = case.proposal if case.status in _APPROVED or isinstance(event, events.Exchanged) else None
    data = {
        "id": case.id,
        "revision": case.revision,
        "status": case.status,
        "order_id": case.order_id,
        "reason": case.request.reason,
        "items": items,
        "amount": quote and to_text(quote.amount_minor, quote.currency),
        "currency": quote and quote.currency,
        "resolution": _resolution(event),
    }
    if case.request.remedy != "refund":
        data["remedy"] = case.request.remedy
    if case.request.gift:
        data["gift"] = True
    body = {"type": f"case.{what}", "timestamp": tx.now.isoformat().replace("+00:00", "Z"), "data": data}
    # Random, since a restored backup would count up to ids that the receiver has seen.
    deliveries.add(tx, _prefix(case) + secrets.token_hex(8), KIND, body)
    tx.changes.cases.add(case.id)


def _resolution(event: events.Data) -> str | None:
    if isinstance(event, events.Exchanged):
        return "replacement" if event.is_a_replacement else "exchange"
    return event.how if isinstance(event, events.Resolved) else None


def send_again(tx: Tx, case: Case | None = None) -> int:
    """Those of a case, or all, that were given up on. Each keeps its id and body. Returns how many."""
    return deliveries.revive(tx, KIND, _prefix(case) if case else "") if _are_on(tx) else 0


def _are_on(tx: Tx) -> bool:
    return KIND in channels.switched_on(tx)


def _prefix(case: Case) -> str:
    return f"msg_{case.id}_"


def _what(tx: Tx, case: Case, event_id: int, event: events.Data, items: list[Item]) -> str | None:
    approved = case.status in _APPROVED
    if isinstance(event, _ASSESSED):
        return _news_in(items, deliveries.last_starting(tx, _prefix(case)))
    if isinstance(event, events.Approved):
        return "approved" if approved else None
    if isinstance(event, events.NeedsPayment):
        return "refund_failed" if _was_settled(tx, case, event_id) else None
    if case.status in CLOSED:
        return None
    if not approved:
        # A further parcel, or the first of two approvals taken back, ends no approval that was told.
        ended_one = case.last_act is not None and case.last_act.pause in ("await_return", "await_payout")
        return "approval_lapsed" if ended_one else None
    return "changed" if isinstance(event, events.ReturnWaived) else None


def _news_in(items: list[Item], last: deliveries.Delivery | None) -> str | None:
    """With no last message, which may have been cleared away, anything could be news."""
    told = last.body["data"]["items"] if last else None
    held = {item["line_id"]: item["quantity"] for item in told or () if item["cancellation"]}
    if any(item["cancellation"] and item["quantity"] > held.get(item["line_id"], 0) for item in items):
        return "cancellation_requested"
    return None if items == told else "changed"


def _was_settled(tx: Tx, case: Case, event_id: int) -> bool:
    row, settled = tables.events.c, (events.Refunded.kind, events.Resolved.kind, events.Exchanged.kind)
    kinds = row.kind.in_([*settled, events.NeedsPayment.kind])
    before = select(row.kind).where(row.case_id == case.id, row.id != event_id, kinds)
    return tx.sql.scalar(before.order_by(row.revision.desc()).limit(1)) in settled


def _items(tx: Tx, case: Case) -> list[Item]:
    """What is approved or, with no approval, what is asked for. No product's name: one may be made to order."""
    order = case.order_snapshot or orders.get(tx, case.order_id).order
    skus = {line.id: line.sku for line in order.lines}
    cancelled = case.cancelled_lines
    approved = case.proposal.taken_items if case.status in _APPROVED else None
    to_return = {item.line_id for item in approved or () if item.return_required and not case.request.return_waived}
    return [
        {
            "line_id": item.line_id,
            "sku": skus.get(item.line_id),
            "quantity": item.quantity,
            "cancellation": item.line_id in cancelled,
            "return_required": item.line_id in to_return,
            **({"exchange_sku": new.sku} if (new := case.request.wanted.get(item.line_id)) else {}),
        }
        for item in (case.request.items if approved is None else approved)
    ]
