"""A customer's earlier orders and returns, found by their e-mail address."""

import json
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from policies.fields import local_day, with_zone
from policies.order import Order
from policies.request import History, Request
from policies.verdict import Quote
from workflow.case.status import PAYABLE
from workflow.store import shop, tables
from workflow.store.database import Tx
from workflow.store.locks import Lock, On
from workflow.store.orders import last_check, latest_of_address
from workflow.store.tables import cases, orders

LOOK_BACK = timedelta(days=365)
"""How far back a customer's history goes."""
# A marketplace may give all of its buyers one address.
MAX_ORDERS = 1_000
"""Stored orders that count in it."""
# Of one address, from a live source. Each may take several calls.
MOST_FETCHED = 25
"""Orders of one address that are fetched from a live source. With more in a year, staff decide."""
# A chat searches when it learns who the customer is, and their request follows a while later.
SEARCH_HOLDS_FOR = timedelta(hours=1)
_APPROVED = ("needs_return", *PAYABLE, "refunded")


class Search(NamedTuple):
    """The last time that the live source gave the orders of an order's customer."""

    at: datetime
    too_many: bool
    """They had more within a year than are fetched."""


def hold(tx: Tx, order: Order) -> None:
    """For a rule that goes by the customer's other orders, which two writers would each find untouched."""
    if order.email:
        tx.hold(Lock(On.CUSTOMER, order.email.casefold()))


def of_customer(tx: Tx, order: Order, request: Request, timezone: str) -> History:
    """As it stood on the day of the request, so a replay gets the same answer and no case counts itself."""
    if not order.email:
        return History(orders=1)
    hold(tx, order)
    last_day = local_day(request.asked_at, timezone)

    def counts(moment: datetime) -> bool:
        return last_day - LOOK_BACK <= local_day(moment, timezone) <= last_day

    theirs = select(orders.c.id, orders.c.body).where(orders.c.email == order.email.casefold())
    rows = tx.sql.execute(theirs.order_by(orders.c.updated_at.desc(), orders.c.id).limit(MAX_ORDERS))
    bodies = ((row.id, json.loads(row.body)) for row in rows)
    # Anyone can add orders that they never pay for, which would thin out their rate of returns.
    placed = {key: datetime.fromisoformat(body["placed_at"]) for key, body in bodies if body["status"] != "unpaid"}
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
        may_have_more_orders=is_patchy(tx, order, request, timezone),
    )


def is_patchy(tx: Tx, order: Order, request: Request, timezone: str) -> bool:
    """A live source gives only the orders that it is asked for. A search, or an import since this one, fills in."""
    imported_at = shop.setting(tx, "last_import")
    filled_in = imported_at is not None and datetime.fromisoformat(imported_at) >= with_zone(order.placed_at, timezone)
    if filled_in or last_check(tx, order.id) is None:
        return False
    search = last_search(tx, order.id)
    return search is None or search.too_many or search.at < with_zone(request.asked_at, timezone) - SEARCH_HOLDS_FOR


def _key(order_id: str) -> str:
    """By order and not by address, so that it holds nothing that would have to be erased."""
    return f"searched {order_id}"


def last_search(tx: Tx, order_id: str) -> Search | None:
    if shop.setting(tx, "last_search") is None:
        return None
    if value := tx.sql.scalar(select(tables.shop.c.value).filter_by(key=_key(order_id))):
        at, too_many = json.loads(value)
        return Search(datetime.fromisoformat(at), too_many)
    return None


def note_search(tx: Tx, email: str, search: Search) -> None:
    if keys := [_key(order_id) for order_id in latest_of_address(tx, email, MAX_ORDERS)]:
        value = json.dumps([search.at.isoformat(), search.too_many])
        tx.sql.execute(delete(tables.shop).where(tables.shop.c.key.in_(keys)))
        tx.sql.execute(insert(tables.shop), [{"key": key, "value": value} for key in keys])
