"""Pays through Shopify, which passes each refund on to the gateway that took the payment."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from policies.balance import BONUS, Share
from policies.money import to_text
from policies.order import Order
from workflow.integrations.shopify import credit, ids, offers, returns
from workflow.integrations.shopify.client import Client, Denied, Fault, Json, Shape, at
from workflow.integrations.shopify.ids import GOODS_ONLY, KEPT_GOODS, UNPAID_GOODS, note_for
from workflow.integrations.shopify.records import LINES, LineItem
from workflow.integrations.shopify.refunds import (
    REFUND_FIELDS,
    MoneyBag,
    State,
    UserError,
    after_a_failed_mutation,
    after_user_errors,
    answered,
    read_books,
    read_state,
    refunds_in,
    statement_of,
    whole_refund,
)
from workflow.integrations.shopify.settings import Settings
from workflow.integrations.vendor import Finding, worst_of
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Call, Goods, Refund, Refused, Return, Started, Statement, Unclear

_REFERENCE = re.compile(r"gid://shopify/OrderTransaction/[0-9]+")
_BY_HAND = ("cash", "bank")

CREATE = f"""
mutation CreateRefund($input: RefundInput!, $key: String!) {{
  refundCreate(input: $input) @idempotent(key: $key) {{
    refund {{ {REFUND_FIELDS} }}
    userErrors {{ message }}
  }}
}}
"""
SUGGEST = """
query SuggestRefund($id: ID!, $lines: [RefundLineItemInput!]) {
  order(id: $id) {
    suggestedRefund(refundLineItems: $lines) {
      refundLineItems { quantity restockType lineItem { id } location { id } }
      shipping { maximumRefundableSet { presentmentMoney { amount currencyCode } } }
    }
  }
}
"""

CANCEL = """
mutation CancelOrder($id: ID!, $restock: Boolean!, $note: String) {
  orderCancel(
    orderId: $id, reason: CUSTOMER, restock: $restock, staffNote: $note, notifyCustomer: false,
    refundMethod: {originalPaymentMethodsRefund: false}
  ) {
    jobResult { id status errors { code message } }
    orderCancelUserErrors { code message }
  }
}
"""
JOB = """
query CancellationJob($id: ID!) {
  node(id: $id) { ... on OrderCancelJobResult { id status errors { code message } } }
}
"""


def _is_shopifys(reference: str | None) -> bool:
    return _REFERENCE.fullmatch(reference or "") is not None


def _was_paid_there(order: Order) -> bool:
    return any(_is_shopifys(payment.reference) for payment in order.payments)


class ShopifyProvider:
    name = "shopify"

    def __init__(self, client: Client) -> None:
        self._client = client

    def can_refund(self, share: Share) -> bool:
        return share.method not in _BY_HAND and _is_shopifys(share.reference)

    def issues_credit(self, order: Order) -> bool:
        return _was_paid_there(order)

    async def look_up(self, order: Order) -> Statement | Unclear:
        # Nothing can have been sent for an order that came from a file.
        if not _was_paid_there(order):
            return Statement([])
        return await answered(self._look_up(order))

    async def _look_up(self, order: Order) -> Statement | Unclear:
        books = await read_books(self._client, order.id)
        if (charged_in := books.presentment_currency_code) != order.currency:
            return Unclear(f"Shopify charged in {charged_in}, but the order is in {order.currency}.")
        statement = statement_of(books)
        return replace(statement, refunds=statement.refunds + await credit.bonuses_in(self._client, books.marks))

    async def prepare(self, payout: Payout, goods: Goods) -> Call | Refused | Unclear:
        return await answered(self._prepare(payout, goods))

    async def _prepare(self, payout: Payout, goods: Goods) -> Call | Refused:
        state = await read_state(self._client, payout.order_id)
        if payout.share.is_new_credit:
            money = await credit.prepare(self._client, payout, state.id)
        else:
            money = _to_its_payment(payout, state)
        if isinstance(money, Refused) or payout.payment_index == BONUS:
            return money
        goods = await _as_the_app_can(self._client, goods)
        call = await _refund_input(self._client, goods, state, payout.key)
        has_lines = any(not units.on_a_return for units in goods.units)
        differs = (payout.amount_minor, "refundLineItems" in call) != (goods.value_minor, has_lines)
        if differs or await _splits_a_group(self._client, call, state):
            call["discrepancyReason"] = "RESTOCK" if goods.has_fee else "OTHER"
        return call | money

    async def send(self, payout: Payout, call: Call | None = None) -> Refund | Refused | Unclear:
        if call is None:
            return Refused("This payout was not prepared for Shopify.")
        return await answered(self._send(payout, call))

    async def _send(self, payout: Payout, call: Call) -> Refund | Refused | Unclear:
        if payout.payment_index == BONUS:
            return await credit.give_bonus(self._client, payout, call)
        created = await _create(self._client, payout.key, call)
        if isinstance(created, Refused | Unclear):
            return created
        match refunds_in(await whole_refund(self._client, created), payout.currency):
            case [refund] if refund.key == payout.key and refund.amount_minor:
                return refund
        return Unclear("Shopify answered with a refund that lacks our key or its transaction.")

    async def update_order(self, goods: Goods, job: str | None) -> Started | Refused | Unclear | None:
        return await answered(_update(self._client, goods, job))

    async def update_return(self, wanted: Return) -> Refused | Unclear | None:
        return await answered(_update_return(self._client, wanted))

    async def check(self) -> Finding:
        scopes = await self._client.scopes()
        for scope, deed in (("write_orders", "refund"), ("read_locations", "cancel")):
            if scope not in scopes:
                return Finding("failed", f"The Shopify app lacks {scope}, so it can't {deed}. Add that to its scopes.")
        lacks = []
        if returns.SCOPE not in scopes:
            lacks.append(f"The Shopify app lacks {returns.SCOPE}, so it opens no Returns and restocks nothing.")
        if obstacle := await credit.obstacle(self._client):
            lacks.append(f"Staff issue store credit by hand. {obstacle}")
        all_there = Finding(
            "ok", "The Shopify app has the scopes for refunds, cancellations, returns and store credit."
        )
        return worst_of([Finding("warning", lack) for lack in lacks], all_there)

    async def close(self) -> None:
        await self._client.close()


def connect(settings: Settings) -> ShopifyProvider:
    return ShopifyProvider(Client.of(settings))


def _to_its_payment(payout: Payout, state: State) -> Call | Refused:
    parent = next((each for each in state.transactions if each.id == payout.payment_reference), None)
    if parent is None:
        return Refused("Shopify's order does not have this payment.")
    if parent.manual_payment_gateway or not parent.gateway:
        # Shopify would report success, and the customer would get nothing.
        return Refused("This was paid by a manual method, so Shopify can't send the money back. Pay it by hand.")
    transaction = {"orderId": state.id, "parentId": parent.id, "gateway": parent.gateway, "kind": "REFUND"}
    return {"transactions": [transaction | {"amount": to_text(payout.amount_minor, payout.currency)}]}


async def _splits_a_group(client: Client, call: Call, state: State) -> bool:
    """Shopify values tied lines as it charged them, so a part of a group is worth another amount there."""
    going = Counter[str]()
    for each in call.get("refundLineItems", ()):
        going[each["lineItemId"]] += each["quantity"]
    staying = {line.id for line in state.lines if going[line.id] < line.quantity}
    if not (going and staying) or len(state.lines) == 1:
        return False
    currency = call["currency"]
    items = [LineItem.model_validate(each, context=currency) for each in await LINES.whole(client, {"id": state.id})]
    groups = offers.ties_among(items, currency, edited=state.edited).groups
    reduced = {groups.get(item.id) for item in items if item.discount} - {None}
    return bool(reduced.intersection(map(groups.get, going), map(groups.get, staying)))


async def _as_the_app_can(client: Client, goods: Goods) -> Goods:
    """An app that may open no Return takes returned units off with their money."""
    if any(units.on_a_return for units in goods.units) and await client.lacking(returns.SCOPE):
        return goods.model_copy(update={"units": [u.model_copy(update={"on_a_return": False}) for u in goods.units]})
    return goods


class _SuggestedLine(Shape):
    quantity: int
    restock_type: str
    line_gid: str = at("lineItem.id")
    location: str | None = at("location.id", None)


class _Suggestion(Shape):
    refund_line_items: list[_SuggestedLine]
    most_shipping: MoneyBag = at("shipping.maximumRefundableSet")


class _Created(Shape):
    refund: Json | None
    user_errors: list[UserError]


@dataclass(frozen=True)
class Outstanding:
    """The part of a case's goods that Shopify still has on the order. Units are counted by their LineItem's gid."""

    units: Counter[str]
    cancelled: Counter[str]
    shipping_minor: int
    returning: frozenset[str]
    """The lines that are left to the Return, while no refund for the case has had their duties."""

    @classmethod
    def of(cls, goods: Goods, state: State) -> "Outstanding":
        """A refund whose transaction failed keeps its lines, so what counts is the record and not the money."""
        for_this_case = [
            refund
            for refund in state.refunds
            if (refund.key.startswith(goods.key_prefix) if refund.key else refund.created_at >= goods.since)
        ]
        wanted = Counter({ids.line_gid(each.line_id): each.quantity for each in goods.units if not each.on_a_return})
        for refund in for_this_case:
            for each in refund.units:
                wanted[each.line_gid] -= each.quantity or 0
        units = wanted & Counter({line.id: line.refundable_quantity for line in state.lines})
        cancelled = Counter({ids.line_gid(each.line_id): each.quantity for each in goods.units if each.cancelled})
        for line in state.lines:
            # Of a line that has partly shipped, any more units than the customer has must be ones still to be sent.
            with_the_customer = max(0, line.refundable_quantity - line.unfulfilled_quantity)
            if line.unfulfilled_quantity and line.requires_shipping:
                cancelled[line.id] = max(cancelled[line.id], units[line.id] - with_the_customer)
        shipping_is_off = any(refund.shipping for refund in for_this_case)
        returning = frozenset(ids.line_gid(u.line_id) for u in goods.units if u.on_a_return and not for_this_case)
        return cls(units, units & cancelled, 0 if shipping_is_off else goods.shipping_minor, returning)


async def _refund_input(client: Client, goods: Goods, state: State, key: str) -> dict[str, Any]:
    """With no transaction yet. Shopify is asked only where cancelled units belong, never what to pay."""
    left = Outstanding.of(goods, state)
    lines: list[dict[str, Any]] = []
    shipping_minor, rest = 0, left.units.copy()
    if left.cancelled or left.shipping_minor:
        asked = [{"lineItemId": gid, "quantity": n, "restockType": "CANCEL"} for gid, n in left.cancelled.items()]
        try:
            answer = await client.call(SUGGEST, {"id": state.id, "lines": asked})
        except Denied:
            raise Fault("The Shopify app needs the scope read_locations to cancel items. Add that.") from None
        suggestion = _Suggestion.model_validate((answer["order"] or {}).get("suggestedRefund"))
        shipping_minor = min(left.shipping_minor, suggestion.most_shipping.minor)
        for line in suggestion.refund_line_items:
            gid = line.line_gid
            # Only this type is documented to take units off what the warehouse is to ship, and it needs their place.
            if line.restock_type == "CANCEL" and line.location and (quantity := min(line.quantity, rest[gid])):
                rest[gid] -= quantity
                lines.append(
                    {"lineItemId": gid, "quantity": quantity, "restockType": "CANCEL", "locationId": line.location}
                )
    # Whether goods that left can be sold again is for whoever unpacks them to say.
    lines += [{"lineItemId": gid, "quantity": n, "restockType": "NO_RESTOCK"} for gid, n in rest.items() if n]
    duties = []
    if goods.with_extras and (left.units or left.returning):
        for part in state.lines:
            if part.id in left.units or part.id in left.returning:
                duties += [{"dutyId": duty["id"], "refundType": "FULL"} for duty in part.duties]
            elif part.is_a_tip and part.refundable_quantity:
                lines.append({"lineItemId": part.id, "quantity": part.refundable_quantity, "restockType": "NO_RESTOCK"})
    return {
        "orderId": state.id,
        "currency": goods.currency,
        "note": note_for(goods.case_id, key),
        "notify": False,
        **({"refundLineItems": lines} if lines else {}),
        **({"refundDuties": duties} if duties else {}),
        **({"shipping": {"amount": to_text(shipping_minor, goods.currency)}} if shipping_minor else {}),
    }


async def _create(client: Client, key: str, refund: dict[str, Any]) -> Json | Refused | Unclear:
    try:
        created = _Created.model_validate((await client.call(CREATE, {"input": refund, "key": key}))["refundCreate"])
    except Fault as fault:
        return after_a_failed_mutation(fault)
    # A refund that exists outranks any error beside it.
    return created.refund or after_user_errors(created.user_errors)


class _Job(Shape):
    id: str
    status: str
    errors: list[UserError]

    @property
    def outcome(self) -> Started | Refused | None:
        if self.status == "FAILED":
            return Refused(after_user_errors(self.errors).why if self.errors else "Shopify's job failed.")
        return None if self.status == "SUCCEEDED" else Started(self.id)


class _Cancelling(Shape):
    job_result: _Job | None
    order_cancel_user_errors: list[UserError]


async def _update(client: Client, goods: Goods, job: str | None) -> Started | Refused | Unclear | None:
    """Brings an order into line with a case that is paid or cancelled. Nothing here moves money."""
    state = await read_state(client, goods.order_id)
    if state.cancelled_at:
        return None
    if job and (running := (await client.call(JOB, {"id": job}))["node"]):
        return _Job.model_validate(running).outcome
    goods = await _as_the_app_can(client, goods)
    left = Outstanding.of(goods, state)
    if why := _obstacle(goods, state, left):
        return Refused(why)
    lines = state.lines
    stays = any(line.refundable_quantity > left.cancelled[line.id] for line in lines if not line.is_a_tip)
    if goods.cancels and not stays and not state.has_shipped:
        return await _cancel(client, goods, state, restock=bool(left.cancelled))
    key = goods.key_prefix + (UNPAID_GOODS if goods.unpaid else GOODS_ONLY)
    refund = await _refund_input(client, goods, state, key)
    if "refundLineItems" in refund or "shipping" in refund:
        if isinstance(answer := await _create(client, key, refund), Refused | Unclear):
            return answer
        lines = (await read_state(client, goods.order_id)).lines
    to_ship = {line.id for line in lines if line.unfulfilled_quantity > line.refundable_quantity}
    titles = [each.title for each in goods.units if each.cancelled and ids.line_gid(each.line_id) in to_ship]
    return Refused(f"Shopify still means to ship {', '.join(titles)}.") if titles else None


async def _update_return(client: Client, wanted: Return) -> Refused | Unclear | None:
    """Units that were paid for come off once: with the Return if they came back, and otherwise when none is awaited."""
    if await client.lacking(returns.SCOPE):
        return None
    state = await read_state(client, wanted.order_id)
    paid_for = _of_the_return(wanted.paid_for, Counter())
    work = returns.Work(client, wanted, state, Outstanding.of(paid_for, state).units if paid_for else Counter())
    if unclear := await work.bring_into_line():
        return unclear
    if not wanted.awaited and (kept := _of_the_return(wanted.paid_for, work.processed)):
        key = wanted.key_prefix + KEPT_GOODS
        refund = await _refund_input(client, kept, await read_state(client, wanted.order_id), key)
        if "refundLineItems" in refund and isinstance(answer := await _create(client, key, refund), Refused | Unclear):
            return answer
    return Refused(" ".join(work.problems)) if work.problems else None


def _of_the_return(goods: Goods | None, less: Counter[str]) -> Goods | None:
    units = [
        each.model_copy(update={"on_a_return": False, "quantity": quantity})
        for each in (goods.units if goods else ())
        if each.on_a_return and (quantity := each.quantity - less[ids.line_gid(each.line_id)]) > 0
    ]
    only_units = {"units": units, "shipping_minor": 0, "with_extras": False}
    return goods.model_copy(update=only_units) if goods and units else None


def _obstacle(goods: Goods, state: State, left: Outstanding) -> str | None:
    lines = {line.id: line for line in state.lines}
    for units in goods.units:
        line = lines.get(ids.line_gid(units.line_id))
        if line is None:
            return f"Shopify's order has no such line as {units.title}."
        if state.has_shipped and line.unfulfilled_quantity < left.cancelled[line.id]:
            return f"{units.title} has shipped."
    if goods.unpaid and left.units and state.total_received_set.minor > state.total_refunded_set.minor:
        return "The order has been paid for meanwhile, so the customer is owed that money."
    return None


async def _cancel(client: Client, goods: Goods, state: State, *, restock: bool) -> Started | Refused | Unclear | None:
    """Units that a refund has cancelled are back in stock already, and must not be counted in twice."""
    variables = {"id": state.id, "restock": restock, "note": f"Request {goods.case_id}"}
    try:
        answer = _Cancelling.model_validate((await client.call(CANCEL, variables))["orderCancel"])
    except Fault as fault:
        return after_a_failed_mutation(fault)
    if answer.job_result and not answer.order_cancel_user_errors:
        return answer.job_result.outcome
    # An earlier call whose reply was lost may have cancelled it just now.
    if (await read_state(client, goods.order_id)).cancelled_at:
        return None
    return after_user_errors(answer.order_cancel_user_errors)
