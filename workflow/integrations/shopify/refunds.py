"""Reads an order's refunds and goods from Shopify, and says what they and its errors mean for a payout."""

import re
from collections import defaultdict
from collections.abc import Awaitable
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from typing import Literal, TypeVar

from policies.money import to_minor
from workflow.integrations.shopify import ids
from workflow.integrations.shopify.client import (
    MAX_DETAIL_LENGTH,
    Client,
    Denied,
    Fault,
    Json,
    MaybeExecuted,
    Paged,
    Shape,
    at,
)
from workflow.integrations.shopify.ids import GOODS_ONLY, key_in
from workflow.integrations.shopify.marks import MARKS
from workflow.integrations.shopify.records import (
    FAILED,
    MONEY,
    NEVER_LEFT,
    REFUNDED_UNITS,
    Dispute,
    Units,
    returns_if_allowed,
)
from workflow.payouts.provider import Refund, Refused, Statement, Unclear

T = TypeVar("T")

# An order's refunds are a plain list, with no sign of having been cut short. One this long may have been.
MAX_REFUNDS = 250

_TRANSACTION = f"kind status errorCode parentTransaction {{ id }} amountSet {MONEY}"
_LINE = "id quantity refundableQuantity unfulfilledQuantity nonFulfillableQuantity requiresShipping duties { id }"
TRANSACTIONS = Paged("MoreTransactions", "refund", "transactions", _TRANSACTION, 100)
GOODS = Paged("MoreGoods", "order", "lineItems", _LINE, 250)
REFUND_FIELDS = f"id note {TRANSACTIONS.first(10)}"

BOOKS = f"""
query RefundsOfOrder($id: ID!) {{
  order(id: $id) {{
    id presentmentCurrencyCode disputes {{ status }} refunds {{ {REFUND_FIELDS} }} {MARKS.first(10)}
  }}
}}
"""
STATE = f"""
query GoodsOfOrder($id: ID!) {{
  order(id: $id) {{
    id cancelledAt edited
    totalReceivedSet {MONEY}
    totalRefundedSet {MONEY}
    fulfillments {{ status }}
    transactions {{ id gateway manualPaymentGateway }}
    {GOODS.first(100)}
    refunds {{ id note createdAt {REFUNDED_UNITS.first(25)} refundShippingLines(first: 1) {{ nodes {{ id }} }} }}
  }}
}}
"""

# The errors of `refundCreate` have no code, only words.
_RUNNING = re.compile(r"concurrent|in progress|being processed|timed? ?out", re.IGNORECASE)
_MAY_HAVE_RUN = re.compile(
    r"idempoten|try again|internal|unexpected|went wrong|temporar|unavailable|connection", re.IGNORECASE
)
_EARLIER_CALL_FAILED = re.compile(r"previous (request|attempt).* failed", re.IGNORECASE)


class MoneyBag(Shape):
    amount: Decimal = at("presentmentMoney.amount")
    currency: str = at("presentmentMoney.currencyCode")

    @property
    def minor(self) -> int:
        return to_minor(self.amount, self.currency)


class _Fulfilment(Shape):
    status: str


class Transaction(Shape):
    kind: str
    status: str
    error_code: str | None
    parent_gid: str | None = at("parentTransaction.id", None)
    amount_set: MoneyBag


class _Noted(Shape):
    id: str
    note: str | None

    @property
    def key(self) -> str | None:
        return key_in(self.note)


class MoneyRefund(_Noted):
    transactions: list[Transaction]


class Books(Shape):
    presentment_currency_code: str
    disputes: list[Dispute]
    refunds: list[MoneyRefund]
    marks: list[Json]


class Payment(Shape):
    id: str
    gateway: str | None
    manual_payment_gateway: bool


class Line(Shape):
    id: str
    quantity: int
    refundable_quantity: int
    unfulfilled_quantity: int
    non_fulfillable_quantity: int
    requires_shipping: bool
    duties: list[Json]

    @property
    def is_a_tip(self) -> bool:
        return not self.requires_shipping and self.non_fulfillable_quantity >= self.quantity


class GoodsRefund(_Noted):
    created_at: datetime
    units: list[Units]
    shipping: list[Json] = at("refundShippingLines.nodes")


class State(Shape):
    id: str
    cancelled_at: datetime | None
    edited: bool
    total_received_set: MoneyBag
    total_refunded_set: MoneyBag
    fulfillments: list[_Fulfilment]
    transactions: list[Payment]
    lines: list[Line]
    refunds: list[GoodsRefund]

    @property
    def has_shipped(self) -> bool:
        return any(each.status not in NEVER_LEFT for each in self.fulfillments)


async def read_books(client: Client, name: str) -> Books:
    order = await read_order(client, BOOKS, name)
    refunds = [await whole_refund(client, each) for each in order["refunds"]]
    return Books.model_validate(order | {"refunds": refunds, "marks": await MARKS.whole(client, order)})


async def whole_refund(client: Client, refund: Json) -> MoneyRefund:
    return MoneyRefund.model_validate(refund | {"transactions": await TRANSACTIONS.whole(client, refund)})


async def read_state(client: Client, name: str) -> State:
    order = await read_order(client, STATE, name)
    lines = await GOODS.whole(client, order)
    refunds = [each | {"units": await REFUNDED_UNITS.whole(client, each)} for each in order["refunds"]]
    if any(each["units"] and not key_in(each["note"]) for each in refunds):
        # What one of our Returns has taken off is that case's, and must not pass for staff's work on another.
        tied = {gid for each in await returns_if_allowed(client, order["id"]) for gid in each.refund_gids}
        refunds = [each for each in refunds if each["id"] not in tied or key_in(each["note"])]
    return State.model_validate(order | {"lines": lines, "refunds": refunds})


async def read_order(client: Client, query: str, name: str) -> Json:
    gid = await ids.order_gid_as_typed(client, name)
    order: Json | None = (await client.call(query, {"id": gid}))["order"] if gid else None
    if not order:
        # Not an empty list: in another store, a refund that we did make would look like this too.
        raise Fault(
            f"Shopify shows no order {name}. Check REFUNDBOT_SHOPIFY_STORE, and that the app has the scope "
            "read_all_orders if the order is over 60 days old."
        )
    if len(order.get("refunds", ())) >= MAX_REFUNDS:
        raise Fault("Shopify has too many refunds on this order to be sure that it lists them all.")
    return order


class UserError(Shape):
    message: str
    code: str | None = None


def statement_of(books: Books) -> Statement:
    currency = books.presentment_currency_code
    refunds = [part for refund in books.refunds for part in refunds_in(refund, currency)]
    return Statement(refunds, disputed=any(dispute.blocks_a_refund for dispute in books.disputes))


def refunds_in(refund: MoneyRefund, currency: str) -> list[Refund]:
    """One for each payment that it goes back to. A Refund at Shopify is only a record: its transactions move money."""
    by_payment: dict[str | None, list[Transaction]] = defaultdict(list)
    for transaction in refund.transactions:
        if transaction.kind == "REFUND":
            by_payment[transaction.parent_gid].append(transaction)
    if not by_payment and refund.key and not refund.key.endswith(GOODS_ONLY):
        # No payout is for nothing, so this raises the alarm for a wrong amount, and is never sent again.
        return [Refund(refund.id, refund.key, "pending", 0, currency)]
    parts = []
    for payment, transactions in by_payment.items():
        # Staff can repeat a failed transaction in Shopify's admin, and then the refund has both.
        counted = [each for each in transactions if each.status not in FAILED] or transactions[-1:]
        status, detail = _standing(counted)
        amount_minor = sum(each.amount_set.minor for each in counted)
        parts.append(
            Refund(refund.id, refund.key, status, amount_minor, counted[0].amount_set.currency, payment, detail)
        )
    return parts


def _standing(transactions: list[Transaction]) -> tuple[Literal["succeeded", "pending", "failed"], str | None]:
    statuses = {transaction.status for transaction in transactions}
    if statuses == {"SUCCESS"}:
        return "succeeded", None
    why = (transactions[0].error_code or "no reason given").replace("_", " ").lower()
    if statuses == {"FAILURE"}:
        return "failed", f"Shopify reports that the refund failed ({why})."
    if statuses == {"ERROR"}:
        return "failed", f"Shopify reports an error at the gateway ({why}). Check there that nothing was paid."
    # Pending is the one reading that neither tells the customer nor lets anyone pay again.
    odd = statuses - {"SUCCESS", "PENDING", "AWAITING_RESPONSE"}
    return "pending", f"Shopify gives the refund's status as {min(odd)}." if odd else None


def after_user_errors(errors: list[UserError]) -> Refused | Unclear:
    """Only a verdict on the request itself is a refusal."""
    if not errors:
        return Unclear("Shopify answered with neither a result nor an error.")
    whole = " ".join(f"{error.message.rstrip('.')}." for error in errors)
    words = whole[:MAX_DETAIL_LENGTH]
    running = _RUNNING.search(whole) is not None
    doubtful = _MAY_HAVE_RUN.search(whole) and not _EARLIER_CALL_FAILED.search(whole)
    if running or doubtful or any(error.code == "INTERNAL_ERROR" for error in errors):
        return Unclear(f"Shopify answered: {words}", in_flight=running)
    return Refused(f"Shopify refused: {words}")


async def answered(work: Awaitable[T]) -> T | Unclear:
    try:
        return await work
    except Fault as fault:
        return Unclear(str(fault))
    except (ValueError, LookupError, TypeError):
        return Unclear("Shopify's answer could not be read.")


async def mutate(
    client: Client, mutation: str, variables: Json, *, only_once: bool = False
) -> Json | Refused | Unclear:
    """The result of a mutation that has `userErrors`, if it gave none.

    With `only_once`, nothing at Shopify would stop a repeat, so a call that may have run is taken to be running still.
    """
    try:
        (result,) = (await client.call(mutation, variables)).values()
    except MaybeExecuted as fault:
        return Unclear(str(fault), in_flight=only_once or fault.in_flight)
    except Fault as fault:
        return after_a_failed_mutation(fault)
    if not result["userErrors"]:
        return dict(result)
    answer = after_user_errors([UserError.model_validate(error) for error in result["userErrors"]])
    return replace(answer, in_flight=True) if only_once and isinstance(answer, Unclear) else answer


def after_a_failed_mutation(fault: Fault) -> Refused | Unclear:
    """A call that never ran is not a refusal if waiting may help: `settle` then repeats it under the same key."""
    if isinstance(fault, Denied):
        return Refused(str(fault))
    return Unclear(str(fault), in_flight=isinstance(fault, MaybeExecuted) and fault.in_flight)
