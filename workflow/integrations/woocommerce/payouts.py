"""Pays through WooCommerce, which passes each refund on to the gateway that took the payment.

It has no idempotency keys, and it deletes a refund's record on any error, even if the gateway has paid. So its list can
show that a call worked, and never that it didn't. A refund is therefore sent once, and any doubt goes to a manager.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Awaitable, Iterator
from decimal import Decimal
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field

from policies.balance import Share
from policies.money import display, split, to_text
from policies.order import NOT_BY_A_GATEWAY, Order
from workflow.integrations.vendor import Finding
from workflow.integrations.woocommerce import records
from workflow.integrations.woocommerce.client import URL_SETTING, Answer, Client, Fault, Json, NeverLeft
from workflow.integrations.woocommerce.orders import payment_reference
from workflow.integrations.woocommerce.records import Charge, Item, Orders, Record, Shape, Words, minor, reading
from workflow.integrations.woocommerce.settings import Settings
from workflow.ledger.payouts import Payout
from workflow.payouts.provider import Call, Goods, Refund, Refused, Statement, Unclear, Units

T = TypeVar("T")

GOODS_ONLY = "items"
ASK_THE_GATEWAY = (
    "The gateway may have paid it, so it is never sent again. A manager must look in the gateway's own dashboard, and "
    "refund by hand only if it is not there."
)
NEVER_CONFIRMED = (
    "WooCommerce has saved this refund, but its gateway has not confirmed it. If that lasts, a manager must look in "
    "the gateway's own dashboard. If it is not there, delete it from the order, and refund by hand: #{0}."
)
_GATEWAY_ERROR = "woocommerce_rest_cannot_create_order_refund"
# Errors that come before the refund is begun.
_TURNED_AWAY = re.compile(
    r"rest_(no_route|invalid_param|invalid_json|forbidden)"
    r"|woocommerce_rest_(authentication_\w+|cannot_create|invalid_order_id|invalid_order_refund)"
)
# A gateway's error has no code, only words in the shop's language. Any but these may be a time-out after it has paid.
_A_PLAIN_NO = re.compile(
    r"invalid refund amount|gateway for this order does not|declined|insufficient (funds|balance)|greater than"
    r"|exceeds the|no transaction id|charged back",
    re.IGNORECASE,
)
_A_BROKEN_CALL = re.compile(r"time[ds]? ?-?out|curl|connect|try again", re.IGNORECASE)
# PHP gives a list that has lost an entry as a map.
_Features = Annotated[list[str], BeforeValidator(lambda given: [*given.values()] if isinstance(given, dict) else given)]


class _Gateway(Shape):
    id: str
    title: Words = ""
    enabled: bool = False
    method_supports: _Features = Field(default_factory=list)

    @property
    def can_refund(self) -> bool:
        return "refunds" in self.method_supports


async def _answered(work: Awaitable[T]) -> T | Unclear:
    try:
        with reading():
            return await work
    except Fault as fault:
        return Unclear(str(fault))


class WooCommerceProvider:
    name = "woocommerce"
    why_not_again = f"WooCommerce lists no such refund, but it deletes one that ends in an error. {ASK_THE_GATEWAY}"

    def __init__(self, client: Client) -> None:
        self._client, self._orders = client, Orders(client)

    def can_refund(self, share: Share) -> bool:
        return share.method not in NOT_BY_A_GATEWAY and share.reference is not None

    async def _record_of(self, order_id: str, currency: str) -> Record:
        record = await self._orders.find(order_id)
        if record is None:
            raise Fault(f"WooCommerce has no such order: {order_id}.")
        if record.currency != currency:
            raise Fault(f"WooCommerce charged in {record.currency}, but the order is in {currency}.")
        return record

    async def look_up(self, order: Order) -> Statement | Unclear:
        record = await _answered(self._record_of(order.id, order.currency))
        if isinstance(record, Unclear):
            return record
        with_money = [each for each in record.refunds if each.amount]
        unconfirmed = {each.key: each.id for each in with_money if each.key and not each.refunded_payment}
        reference = payment_reference(record)
        return Statement(
            [_as_refund(each, order.currency, reference) for each in with_money if each.id not in unconfirmed.values()],
            record.is_disputed,
            dispute_is_over=record.is_paid and not record.is_in_question,
            # A staging copy has the same orders, and perhaps the same gateway.
            service=hashlib.sha256(self._client.home.encode()).hexdigest()[:16],
            setting=URL_SETTING,
            undecided={key: NEVER_CONFIRMED.format(refund_id) for key, refund_id in unconfirmed.items()},
        )

    async def prepare(self, payout: Payout, goods: Goods) -> Call | Refused | Unclear:
        return await _answered(self._prepare(payout, goods))

    async def _prepare(self, payout: Payout, goods: Goods) -> Call | Refused:
        gateways = await self._gateways()
        record = await self._record_of(payout.order_id, payout.currency)
        if why := _why_not(payout, goods, record, gateways.get(record.payment_method)):
            return Refused(why)
        body = _refund_of(goods, record, payout.key, payout.amount_minor)
        return {"order": record.id, "refund": body | {"api_refund": True}}

    async def send(self, payout: Payout, call: Call | None = None) -> Refund | Refused | Unclear:
        if call is None:
            return Refused("This payout was not prepared for WooCommerce.")
        try:
            answer = await self._client.write("POST", f"orders/{call['order']}/refunds", call["refund"])
            if isinstance(answer.data, dict):
                with reading():
                    refund = records.Refund.model_validate(answer.data)
                # The reply leaves `refunded_payment` out, but it comes only once the gateway has said yes.
                if refund.key == payout.key and answer.data.get("refunded_payment", True):
                    return _as_refund(refund, payout.currency, payout.payment_reference)
                raise Fault("WooCommerce's answer does not show that this refund was paid.")
        except NeverLeft as fault:
            return Refused(f"Nothing was sent: {fault}")
        except Fault as fault:
            return Unclear(f"{ASK_THE_GATEWAY} What went wrong: {fault}", in_flight=True)
        if _moved_nothing(answer):
            is_the_gateways = answer.code == _GATEWAY_ERROR
            return Refused(f"WooCommerce refused the refund: {answer.words}" if is_the_gateways else answer.problem)
        words = answer.words or "no reason was given."
        return Unclear(f"{ASK_THE_GATEWAY} WooCommerce answered {answer.status}: {words}", in_flight=True)

    async def update_order(self, goods: Goods, job: str | None) -> Refused | Unclear | None:
        return await _answered(self._update(goods))

    async def _update(self, goods: Goods) -> Refused | Unclear | None:
        record = await self._record_of(goods.order_id, goods.currency)
        if strangers := [each.title for each in goods.units if _item_for(each, record) is None]:
            return Refused(f"WooCommerce's order has no such line: {strangers[0]}.")
        if any(each.cancelled for each in goods.units) and record.has_shipped:
            return Refused("WooCommerce shows that the order has shipped.")
        if record.status in ("cancelled", "refunded"):
            return None
        if goods.unpaid and record.is_paid and record.total:
            return Refused("The order has been paid for meanwhile, so the customer is owed that money.")
        left, on_the_order = _still_on_the_order(goods, record), _units_left(record)
        if goods.cancels and not on_the_order - left:
            # This puts back into stock whatever a refund has not.
            answer = await self._client.write("PUT", f"orders/{record.id}", {"status": "cancelled"})
        elif goods.unpaid:
            return Refused("Only editing the order lowers what the customer has to pay.")
        elif left and record.left_minor > 0:
            body = _refund_of(goods, record, goods.key_prefix + GOODS_ONLY, 0) | {"api_refund": False}
            answer = await self._client.write("POST", f"orders/{record.id}/refunds", body)
        else:
            # With nothing left to refund, one more record would mark the whole order as refunded.
            return Refused("WooCommerce still means to ship these items.") if left and goods.cancels else None
        return None if isinstance(answer.data, dict) else Unclear(answer.problem)

    async def _gateways(self) -> dict[str, _Gateway]:
        """Not their settings, which hold their own secrets."""
        answer = await self._client.ask("payment_gateways", _fields=",".join(_Gateway.model_fields))
        if not isinstance(answer.data, list):
            raise Fault(answer.problem)
        return {each.id: each for each in map(_Gateway.model_validate, answer.data)}

    async def check(self) -> Finding:
        with reading():
            gateways = [each for each in (await self._gateways()).values() if each.enabled]
        # No order has the id 0. The key's permission is checked first, and a firewall has its say before that.
        answer = await self._client.write("POST", "orders/0/refunds", {"amount": "0", "api_refund": False})
        if answer.code and answer.status in (401, 403):
            advice = "Set its permissions to Read/Write, under WooCommerce, Settings, Advanced, REST API."
            return Finding("failed", f"The WooCommerce key may read, but not refund. {advice}")
        if not (answer.code or "").startswith("woocommerce_rest_"):
            return Finding("failed", f"A refund would not get through. {answer.problem}")
        able, unable = (", ".join(g.title or g.id for g in gateways if g.can_refund is can) for can in (True, False))
        if not able:
            return Finding("warning", "None of the shop's payment methods can refund, so staff will pay by hand.")
        by_hand = f" Staff pay by hand for: {unable}." if unable else ""
        return Finding("ok", f"WooCommerce can refund through: {able}.{by_hand}")

    async def close(self) -> None:
        await self._client.close()


def connect(settings: Settings) -> WooCommerceProvider:
    return WooCommerceProvider(Client.of(settings))


def _as_refund(refund: records.Refund, currency: str, reference: str | None) -> Refund:
    return Refund(str(refund.id), refund.key, "succeeded", minor(abs(refund.amount), currency), currency, reference)


def _moved_nothing(answer: Answer) -> bool:
    """A firewall's page is no such proof, since some block the answer and not the request."""
    if answer.code == _GATEWAY_ERROR:
        return bool(_A_PLAIN_NO.search(answer.words)) and not _A_BROKEN_CALL.search(answer.words)
    return answer.is_redirect or answer.status == 429 or bool(_TURNED_AWAY.fullmatch(answer.code or ""))


def _why_not(payout: Payout, goods: Goods, record: Record, gateway: _Gateway | None) -> str | None:
    for refund in record.refunds:
        if refund.key_prefix == goods.key_prefix and refund.amount:
            if not refund.refunded_payment:
                return NEVER_CONFIRMED.format(refund.id)
            # An order has one gateway, so a case has one refund there.
            return f"WooCommerce already has a refund for this case: #{refund.id}."
    if payment_reference(record) != payout.payment_reference or not record.is_paid:
        return "WooCommerce's order does not have this payment."
    if record.is_in_question:
        return "WooCommerce has the order on hold or as failed, which may be a dispute. See its notes there."
    if gateway is None or not gateway.can_refund:
        how = record.payment_method_title or record.payment_method
        return f"WooCommerce can't send money back by this payment method. Pay it by hand: {how}."
    if payout.amount_minor > record.left_minor:
        return f"WooCommerce has only {display(max(0, record.left_minor), record.currency)} left to refund."
    return None


def _item_for(units: Units, record: Record) -> Item | None:
    """A line that was imported before the shop was connected may have kept its row number."""
    by_title = [item for item in record.goods if item.title == units.title]
    by_id = [item for item in by_title or record.goods if str(item.id) == units.line_id]
    return next(iter(by_id or by_title), None)


def _units_left(record: Record) -> Counter[str]:
    gone = sum((refund.units for refund in record.refunds), Counter[str]())
    return Counter({str(item.id): item.units for item in record.goods}) - gone


def _still_on_the_order(goods: Goods, record: Record) -> Counter[str]:
    wanted = Counter[str]()
    for units in goods.units:
        if item := _item_for(units, record):
            wanted[str(item.id)] += units.quantity
    for refund in record.refunds:
        if refund.key_prefix == goods.key_prefix if refund.key else refund.date_created_gmt >= goods.since:
            wanted -= refund.units
    return wanted & _units_left(record)


def _shares(goods: Goods, record: Record, units: Counter[str]) -> Iterator[tuple[Charge, Decimal]]:
    """How much of each of the order's charges goes back."""
    yield from ((item, Decimal(units[str(item.id)]) / item.units) for item in record.goods if units[str(item.id)])
    shown = sum((line.gross if record.prices_include_tax else line.total for line in record.shipping_lines), Decimal(0))
    if goods.shipping_minor and (whole := minor(shown, record.currency)) > 0:
        yield from ((line, min(Decimal(1), Decimal(goods.shipping_minor) / whole)) for line in record.shipping_lines)
    if goods.with_extras:
        yield from ((fee, Decimal(1)) for fee in record.fee_lines if fee.gross > 0)


def _refund_of(goods: Goods, record: Record, key: str, amount_minor: int) -> Json:
    """Only `amount` is paid. The lines are for the shop's stock and tax reports, and never come to more than that."""
    currency, units = record.currency, _still_on_the_order(goods, record)
    shares = list(_shares(goods, record, units))
    exact = [
        max(Decimal(0), part * figure)
        for charge, part in shares
        for figure in (charge.total, *(tax.total for tax in charge.taxes))
    ]
    worth = minor(sum(exact, Decimal(0)), currency)
    booked = amount_minor if amount_minor <= worth + len(exact) else worth
    amounts = (to_text(each, currency) for each in split(booked, [int(each * 10**records.DECIMALS) for each in exact]))
    lines = []
    for charge, _ in shares:
        line: Json = {"id": charge.id, "refund_total": float(next(amounts))}
        line["refund_tax"] = [{"id": tax.id, "refund_total": float(next(amounts))} for tax in charge.taxes]
        if isinstance(charge, Item):
            line["quantity"] = float(charge.quantity) if charge.quantity % 1 else units[str(charge.id)]
        lines.append(line)
    return {
        "amount": to_text(amount_minor, currency),
        "reason": records.reason_for(goods.case_id, key),
        "line_items": lines,
        # It is all lines or none. Whether goods that left can be sold again is for whoever unpacks them to say.
        "api_restock": bool(goods.units) and all(each.cancelled for each in goods.units),
    }
