"""Asks the order source before staff act on an order. This waits on the network, so it precedes the transaction."""

from workflow.orders.source import OrderSource, SourceDown
from workflow.refusal import Refusal


async def has_order(source: OrderSource, order_id: str) -> bool:
    try:
        return await source.refresh(order_id)
    except SourceDown as error:
        raise Refusal("unavailable", f"The order could not be checked, so nothing was done. {error}") from None


async def fetch_order(source: OrderSource, typed_id: str) -> None:
    """For a quote or a new case."""
    if not await has_order(source, typed_id):
        raise Refusal("not_found", f"There is no order {typed_id}.")


async def confirm_order(source: OrderSource, order_id: str) -> None:
    """For an act that promises or frees money."""
    if not await has_order(source, order_id):
        raise Refusal("conflict", f"The shop's system says that it has no order {order_id}, so nothing was done.")
