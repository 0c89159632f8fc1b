"""A complete service for REFUNDBOT_ORDERS, _PAYOUTS and _EXCHANGES set to http. You can use any part alone.

Put your own queries in `find_the_order` and `find_their_orders`, and calls in `move_the_money` and `send_the_goods`.
Set the secrets of the parts that you use, and run: python shop_service.py PORT refunds.sqlite orders.jsonl
"""

import hashlib
import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import uvicorn
from fastapi import Depends, FastAPI, HTTPException, Request
from pydantic import BaseModel
from standardwebhooks import Webhook, WebhookVerificationError

PORT, BOOKS = int(sys.argv[1]), sys.argv[2]
RECORDS = "SELECT rowid AS id, key, status, amount, currency, payment_reference FROM refunds"
EXCHANGES = "SELECT rowid AS id, key, status FROM exchanges"


class Payout(BaseModel):
    key: str
    order_id: str
    payment_reference: str | None
    method: str
    amount: str
    currency: str


class Exchange(BaseModel):
    key: str
    order_id: str
    case_id: str
    items: list[dict]


def plain(order_id: str) -> str:
    return order_id.lstrip("#").casefold()


def every_order() -> list[dict]:
    return [json.loads(line) for line in Path(sys.argv[3]).read_text("utf-8").splitlines() if line.strip()]


def find_the_order(order_id: str) -> dict | None:
    """Customers leave out the #, and type in any case. If your database fails, raise: None means "no such order"."""
    return next((order for order in every_order() if plain(order["id"]) == plain(order_id)), None)


def find_their_orders(email: str) -> list[dict]:
    """The latest 50 with this address, in any letter case."""
    theirs = [order for order in every_order() if (order.get("email") or "").casefold() == email.casefold()]
    return sorted(theirs, key=lambda order: order["placed_at"], reverse=True)[:50]


def move_the_money(payout: Payout) -> str:
    """Returns succeeded, pending or failed. Pass `payout.key` on as your payment provider's idempotency key.

    With REFUNDBOT_PAYOUT_STORE_CREDIT=true, the method `store_credit` with no reference asks for new credit.
    """
    print(f"Refunding {payout.amount} {payout.currency} to {payout.payment_reference}", flush=True)
    return "succeeded"


def send_the_goods(exchange: Exchange) -> str:
    """Returns succeeded, pending or failed. Charge nothing, and send them to the order's address."""
    print(f"Sending {exchange.items} for {exchange.order_id}", flush=True)
    return "succeeded"


def signed(secret_name: str, *asks_about: str):
    async def verify(request: Request) -> None:
        try:
            Webhook(os.environ[secret_name]).verify(await request.body(), dict(request.headers), json_parse=False)
        except WebhookVerificationError:
            raise HTTPException(401) from None
        # A signature doesn't cover the address. A GET's id, which it does cover, ends with a digest of the question.
        if asks_about:
            asked = [value for name in asks_about for value in request.query_params.getlist(name)]
            digest = hashlib.sha256("".join(asked).encode()).hexdigest()
            if len(asked) != 1 or not request.headers["webhook-id"].endswith(f"_{digest}"):
                raise HTTPException(401)

    return [Depends(verify)]


def open_books():
    with closing(sqlite3.connect(BOOKS, isolation_level=None, check_same_thread=False)) as books:
        books.row_factory = sqlite3.Row
        books.execute(
            "CREATE TABLE IF NOT EXISTS refunds (key UNIQUE, order_id, payment_reference, amount, currency, status)"
        )
        books.execute("CREATE TABLE IF NOT EXISTS exchanges (key UNIQUE, order_id, status)")
        yield books


Books = Annotated[sqlite3.Connection, Depends(open_books)]
app = FastAPI(openapi_url=None)


@app.get("/orders", dependencies=signed("REFUNDBOT_ORDER_SECRET", "id", "email"))
def orders(books: Books, id: str = "", email: str | None = None):
    if email is not None:
        return {"orders": [with_refunds(order, books) for order in find_their_orders(email)]}
    order = find_the_order(id)
    if order is None:
        raise HTTPException(404)
    return with_refunds(order, books)


def with_refunds(order: dict, books: sqlite3.Connection) -> dict:
    """Under its key, the desk knows a refund for its own."""
    made_here = "SELECT key AS reference, amount FROM refunds WHERE order_id = ? AND status = 'succeeded'"
    return order | {"refunds": [*order.get("refunds", []), *map(dict, books.execute(made_here, (order["id"],)))]}


@app.post("/refunds", dependencies=signed("REFUNDBOT_PAYOUT_SECRET"))
def refund(payout: Payout, books: Books):
    # The key is written before the money moves, so a repeat never pays again, even after a crash in between.
    # A row that a crash leaves as pending is yours to settle with your payment provider.
    first = books.execute(
        "INSERT OR IGNORE INTO refunds VALUES (:key, :order_id, :payment_reference, :amount, :currency, 'pending')",
        payout.model_dump(),
    ).rowcount
    if first:
        books.execute("UPDATE refunds SET status = ? WHERE key = ?", (move_the_money(payout), payout.key))
    return dict(books.execute(f"{RECORDS} WHERE key = ?", (payout.key,)).fetchone())


@app.get("/refunds", dependencies=signed("REFUNDBOT_PAYOUT_SECRET", "order_id"))
def refunds_of_an_order(order_id: str, books: Books):
    return {"refunds": [dict(row) for row in books.execute(f"{RECORDS} WHERE order_id = ?", (order_id,))]}


@app.post("/exchanges", dependencies=signed("REFUNDBOT_EXCHANGE_SECRET"))
def exchange(asked: Exchange, books: Books):
    # If there is no stock, answer 422 with "out_of_stock" before writing the key. The customer then chooses again.
    if books.execute("INSERT OR IGNORE INTO exchanges VALUES (?, ?, 'pending')", (asked.key, asked.order_id)).rowcount:
        books.execute("UPDATE exchanges SET status = ? WHERE key = ?", (send_the_goods(asked), asked.key))
    return dict(books.execute(f"{EXCHANGES} WHERE key = ?", (asked.key,)).fetchone())


@app.get("/exchanges", dependencies=signed("REFUNDBOT_EXCHANGE_SECRET", "order_id"))
def exchanges_of_an_order(order_id: str, books: Books):
    return {"exchanges": [dict(row) for row in books.execute(f"{EXCHANGES} WHERE order_id = ?", (order_id,))]}


if __name__ == "__main__":
    uvicorn.run(app, host="127.0.0.1", port=PORT)
