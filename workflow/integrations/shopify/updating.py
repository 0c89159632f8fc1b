"""Brings an order at Shopify into line with a case that is paid or cancelled. Nothing here moves money."""

from workflow.integrations.shopify import ids, payout_reading
from workflow.integrations.shopify.answers import Shape
from workflow.integrations.shopify.client import Client
from workflow.integrations.shopify.faults import Fault
from workflow.integrations.shopify.notes import GOODS_ONLY, UNPAID_GOODS
from workflow.integrations.shopify.payout_answers import UserError, after_a_failed_mutation, after_user_errors
from workflow.integrations.shopify.payout_reading import State
from workflow.integrations.shopify.refunding import Outstanding, create, refund_input
from workflow.payouts.provider import Goods, Refused, Started, Unclear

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


async def update(client: Client, goods: Goods, job: str | None) -> Started | Refused | Unclear | None:
    state = await payout_reading.state(client, goods.order_id)
    if state.cancelled_at:
        return None
    if job and (running := (await client.call(JOB, {"id": job}))["node"]):
        return _Job.model_validate(running).outcome
    left = Outstanding.of(goods, state)
    if why := _obstacle(goods, state, left):
        return Refused(why)
    lines = state.line_items.nodes
    stays = any(line.refundable_quantity > left.cancelled[line.id] for line in lines if not line.is_a_tip)
    if goods.cancels and not stays and not state.has_shipped:
        return await _cancel(client, goods, state, restock=bool(left.cancelled))
    key = goods.key_prefix + (UNPAID_GOODS if goods.unpaid else GOODS_ONLY)
    refund = await refund_input(client, goods, state, key)
    if "refundLineItems" in refund or "shipping" in refund:
        if isinstance(answer := await create(client, key, refund), Refused | Unclear):
            return answer
        lines = (await payout_reading.state(client, goods.order_id)).line_items.nodes
    to_ship = {line.id for line in lines if line.unfulfilled_quantity > line.refundable_quantity}
    titles = [each.title for each in goods.units if each.cancelled and ids.line_gid(each.line_id) in to_ship]
    return Refused(f"Shopify still means to ship {', '.join(titles)}.") if titles else None


def _obstacle(goods: Goods, state: State, left: Outstanding) -> str | None:
    lines = {line.id: line for line in state.line_items.nodes}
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
    if (await payout_reading.state(client, goods.order_id)).cancelled_at:
        return None
    return after_user_errors(answer.order_cancel_user_errors)
