"""Builds and makes a `refundCreate` call."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from policies.money import to_text
from workflow.integrations.shopify import ids
from workflow.integrations.shopify.answers import Shape
from workflow.integrations.shopify.client import Client
from workflow.integrations.shopify.faults import Denied, Fault
from workflow.integrations.shopify.notes import note_for
from workflow.integrations.shopify.payout_answers import UserError, after_a_failed_mutation, after_user_errors
from workflow.integrations.shopify.payout_reading import REFUND_FIELDS, MoneyBag, MoneyRefund, Named, State
from workflow.payouts.provider import Goods, Refused, Unclear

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


class _SuggestedLine(Shape):
    quantity: int
    restock_type: str
    line_item: Named
    location: Named | None


class _SuggestedShipping(Shape):
    maximum_refundable_set: MoneyBag


class _Suggestion(Shape):
    refund_line_items: list[_SuggestedLine]
    shipping: _SuggestedShipping


class _Created(Shape):
    refund: MoneyRefund | None
    user_errors: list[UserError]


@dataclass(frozen=True)
class Outstanding:
    """The part of a case's goods that Shopify still has on the order. Units are counted by their LineItem's gid."""

    units: Counter[str]
    cancelled: Counter[str]
    shipping_minor: int

    @classmethod
    def of(cls, goods: Goods, state: State) -> "Outstanding":
        """A refund whose transaction failed keeps its lines, so what counts is the record and not the money."""
        for_this_case = [
            refund
            for refund in state.refunds
            if (refund.key.startswith(goods.key_prefix) if refund.key else refund.created_at >= goods.since)
        ]
        wanted = Counter({ids.line_gid(each.line_id): each.quantity for each in goods.units})
        for refund in for_this_case:
            for each in refund.refund_line_items.nodes:
                wanted[each.line_item.id] -= each.quantity
        units = wanted & Counter({line.id: line.refundable_quantity for line in state.line_items.nodes})
        cancelled = Counter({ids.line_gid(each.line_id): each.quantity for each in goods.units if each.cancelled})
        for line in state.line_items.nodes:
            # Of a line that has partly shipped, any more units than the customer has must be ones still to be sent.
            with_the_customer = max(0, line.refundable_quantity - line.unfulfilled_quantity)
            if line.unfulfilled_quantity and line.requires_shipping:
                cancelled[line.id] = max(cancelled[line.id], units[line.id] - with_the_customer)
        shipping_is_off = any(refund.refund_shipping_lines.nodes for refund in for_this_case)
        return cls(units, units & cancelled, 0 if shipping_is_off else goods.shipping_minor)


async def refund_input(client: Client, goods: Goods, state: State, key: str) -> dict[str, Any]:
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
        shipping_minor = min(left.shipping_minor, suggestion.shipping.maximum_refundable_set.minor)
        for line in suggestion.refund_line_items:
            gid = line.line_item.id
            # Only this type is documented to take units off what the warehouse is to ship, and it needs their place.
            if line.restock_type == "CANCEL" and line.location and (quantity := min(line.quantity, rest[gid])):
                rest[gid] -= quantity
                lines.append(
                    {"lineItemId": gid, "quantity": quantity, "restockType": "CANCEL", "locationId": line.location.id}
                )
    # Whether goods that left can be sold again is for whoever unpacks them to say.
    lines += [{"lineItemId": gid, "quantity": n, "restockType": "NO_RESTOCK"} for gid, n in rest.items() if n]
    duties = []
    if goods.with_extras and left.units:
        for part in state.line_items.nodes:
            if part.id in left.units:
                duties += [{"dutyId": duty.id, "refundType": "FULL"} for duty in part.duties]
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


async def create(client: Client, key: str, refund: dict[str, Any]) -> MoneyRefund | Refused | Unclear:
    try:
        created = _Created.model_validate((await client.call(CREATE, {"input": refund, "key": key}))["refundCreate"])
    except Fault as fault:
        return after_a_failed_mutation(fault)
    # A refund that exists outranks any error beside it.
    return created.refund or after_user_errors(created.user_errors)
