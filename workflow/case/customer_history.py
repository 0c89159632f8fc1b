"""A customer's earlier orders and returns, found by their e-mail address."""

import json
from datetime import datetime, timedelta

from sqlalchemy import select

from policies.fields import local_day, with_zone
from policies.order import Order
from policies.request import History, Request
from policies.verdict import Quote
from workflow.case.status import PAYABLE
from workflow.store import shop
from workflow.store.database import Tx
from workflow.store.orders import last_check
from workflow.store.tables import cases, orders

LOOK_BACK = timedelta(days=365)
# A marketplace may give all of its buyers one address.
MAX_ORDERS = 1_000
_APPROVED = ("needs_return", *PAYABLE, "refunded")


def of_customer(tx: Tx, order: Order, request: Request, timezone: str) -> History:
    """As it stood on the day of the request, so a replay gets the same answer and no case counts itself."""
    if not order.email:
        return History(orders=1)
    last_day = local_day(request.asked_at, timezone)

    def counts(moment: datetime) -> bool:
        return last_day - LOOK_BACK <= local_day(moment, timezone) <= last_day

    theirs = select(orders.c.id, orders.c.body).where(orders.c.email == order.email.casefold())
    rows = tx.sql.execute(theirs.order_by(orders.c.updated_at.desc(), orders.c.id).limit(MAX_ORDERS))
    placed = {row.id: datetime.fromisoformat(json.loads(row.body)["placed_at"]) for row in rows}
    order_ids = {order.id} | {order_id for order_id, moment in placed.items() if counts(moment)}

    approved = select(cases.c.order_id, cases.c.request, cases.c.quote).where(
        cases.c.order_id.in_(order_ids), cases.c.status.in_(_APPROVED)
    )
    returned = []
    for row in tx.sql.execute(approved):
        earlier = Request.model_validate(row.request)
        itself = (row.order_id, earlier.asked_at) == (order.id, request.asked_at)
        goods = any(not item.cancellation for item in Quote.model_validate(row.quote).taken_items)
        if goods and not (itself or earlier.gift) and earlier.reason != "not_received" and counts(earlier.asked_at):
            returned.append(row.order_id)
    return History(
        orders=len(order_ids),
        returns=len(returned),
        orders_with_a_return=len(set(returned)),
        may_have_more_orders=is_patchy(tx, order, timezone),
    )


def is_patchy(tx: Tx, order: Order, timezone: str) -> bool:
    """A live source gives only the orders that someone asks about. An import since this one was placed fills in."""
    imported_at = shop.setting(tx, "last_import")
    filled_in = imported_at is not None and datetime.fromisoformat(imported_at) >= with_zone(order.placed_at, timezone)
    return not filled_in and last_check(tx, order.id) is not None
