"""Buys, follows and voids return labels on EasyPost's own SDK.

EasyPost has no idempotency keys. But a shipment costs nothing until it is bought, and can be bought only once.
"""

import asyncio
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from typing import Any, Protocol

from easypost import EasyPostClient, errors
from pydantic import BaseModel, Field, SecretStr, ValidationError

from policies.rules import ReturnAddress
from policies.values import country_code
from workflow.integrations.vendor import Finding
from workflow.payouts.provider import Refused, Unclear
from workflow.returns.ports import Job, Made, Progress, Scan, SentBack

TIMEOUT_S = 15
MAX_DETAIL_LENGTH = 300
QR_CODE = "label_qr_code"
NO_ADDRESS = "The order has no street address to send it from."
_NOT_FOUND = 404
_REFUSALS = (400, 401, 402, 403, 404, 422)
# These come as refusals, though the postage is bought or may be.
_MAY_BE_BOUGHT = ("POSTAGE.EXISTS", "POSTAGE.TIMED_OUT", "POSTAGE.NO_RESPONSE", "PURCHASE.IN_PROGRESS")
_PROGRESS: dict[str | None, Progress] = {
    "in_transit": "in_transit",
    "out_for_delivery": "in_transit",
    "available_for_pickup": "in_transit",
    "delivered": "delivered",
}
_UNUSED = (None, "unknown", "pre_transit", "cancelled")


class _Checkpoint(BaseModel):
    status: str | None = None
    at: datetime | None = Field(None, alias="datetime")


class Tracker(BaseModel):
    tracking_code: str | None = None
    status: str | None = None
    tracking_details: list[_Checkpoint] = Field(default_factory=list)

    @property
    def is_sent_back(self) -> bool:
        return "return_to_sender" in (self.status, *(each.status for each in self.tracking_details))

    def scan(self, number: str | None = None) -> Scan | None:
        """A parcel that is going back to the customer may well end as `delivered`, so that releases nothing."""
        progress, number = _PROGRESS.get(self.status), self.tracking_code or number
        if not (progress and number) or self.is_sent_back:
            return None
        times = [each.at for each in self.tracking_details if each.at and _PROGRESS.get(each.status) == progress]
        return Scan(number, progress, times[0] if times else None)


class _Rate(BaseModel):
    id: str
    carrier: str | None = None
    rate: Decimal


class _Label(BaseModel):
    label_url: str


class _Form(BaseModel):
    form_type: str
    form_url: str | None = None


class _Message(BaseModel):
    message: Any = None


class _Shipment(BaseModel):
    id: str
    rates: list[_Rate] = Field(default_factory=list)
    selected_rate: _Rate | None = None
    postage_label: _Label | None = None
    tracking_code: str | None = None
    tracker: Tracker | None = None
    refund_status: str | None = None
    forms: list[_Form] = Field(default_factory=list)
    messages: list[_Message] = Field(default_factory=list)

    @property
    def carrier(self) -> str | None:
        return self.selected_rate.carrier if self.selected_rate else None

    @property
    def qr_url(self) -> str | None:
        return next((form.form_url for form in self.forms if form.form_type == QR_CODE), None)

    @property
    def is_void(self) -> bool:
        """`not_applicable` is a label that is paid for only when it is used."""
        return self.refund_status in ("submitted", "refunded", "not_applicable")


class _Missing(Refused):
    """There is no such shipment."""


class EasyPostCarrier:
    name = "easypost"

    def __init__(self, client: EasyPostClient, home: ReturnAddress, ounces: float, carrier: str | None = None) -> None:
        self._client, self._home, self._ounces, self._carrier = client, home, ounces, carrier

    async def _call(self, request: Callable[..., Any], *args: Any, **values: Any) -> _Shipment | Refused | Unclear:
        try:
            return _Shipment.model_validate((await asyncio.to_thread(request, *args, **values)).to_dict())
        except errors.EasyPostError as error:
            return _trouble(error)
        except ValidationError:
            return Unclear("EasyPost's answer could not be read.")

    async def _shipment(self, job: Job) -> _Shipment | Refused | Unclear:
        """A restored backup may have lost the id. The key is the shipment's `reference`, which stands in for it."""
        return await self._call(self._client.shipment.retrieve, job.reference or job.handle or job.key)

    async def look_up(self, job: Job) -> list[Made] | Unclear:
        shipment = await self._shipment(job)
        if isinstance(shipment, _Shipment):
            return [await self._made(shipment, job)] if shipment.postage_label else []
        return [] if isinstance(shipment, _Missing) and not job.handle else Unclear(shipment.why)

    async def draft(self, job: Job) -> str | Refused | Unclear:
        order, home, address = job.order, job.to or self._home, job.order.address
        if not (address and address.line1):
            return Refused(NO_ADDRESS)
        country = country_code(order.country) or order.country or home.country
        theirs = _address(address, order.region, order.postcode, country, order.phone)
        # For a return, EasyPost takes the addresses of the parcel that went out, and swaps them itself.
        shipment = await self._call(
            self._client.shipment.create,
            is_return=True,
            reference=job.key,
            to_address=theirs,
            from_address=_address(home, home.region, home.postcode, home.country, home.phone),
            parcel={"weight": round(self._ounces * sum(units.quantity for units in job.items), 1)},
            options={"print_custom_1": job.case_id, "label_format": "PDF"},
        )
        return shipment.id if isinstance(shipment, _Shipment) else shipment

    async def send(self, job: Job) -> Made | Refused | Unclear:
        shipment = await self._shipment(job)
        if not isinstance(shipment, _Shipment):
            return Unclear(shipment.why)
        if shipment.postage_label:
            return await self._made(shipment, job)
        wanted = self._carrier and self._carrier.casefold()
        rates = [rate for rate in shipment.rates if wanted in (None, (rate.carrier or "").casefold())]
        if not rates:
            said = " ".join(str(each.message) for each in shipment.messages if each.message) or "none was given"
            return Refused(f"No carrier offers a rate for it. Their reasons: {said[:MAX_DETAIL_LENGTH]}")
        cheapest = min(rates, key=lambda rate: rate.rate)
        bought = await self._call(self._client.shipment.buy, shipment.id, rate={"id": cheapest.id})
        return await self._made(bought, job) if isinstance(bought, _Shipment) else bought

    async def _made(self, shipment: _Shipment, job: Job) -> Made:
        qr_url = shipment.qr_url
        # Only USPS makes one for any account. The label is good without it.
        if shipment.carrier and shipment.carrier.startswith("USPS") and not (qr_url or shipment.is_void):
            with_form = await self._call(self._client.shipment.generate_form, shipment.id, QR_CODE)
            qr_url = with_form.qr_url if isinstance(with_form, _Shipment) else None
        url = shipment.postage_label.label_url if shipment.postage_label else None
        is_void = shipment.refund_status in ("submitted", "refunded")
        where = (shipment.carrier, shipment.tracking_code, url, qr_url)
        return Made(shipment.id, job.key, "voided" if is_void else "succeeded" if url else "pending", *where)

    async def track(self, job: Job) -> Scan | Unclear | None:
        shipment = await self._shipment(job)
        if not isinstance(shipment, _Shipment):
            return Unclear(shipment.why)
        if shipment.tracker is None or shipment.tracker.status in _UNUSED:
            return None
        if shipment.tracker.is_sent_back:
            return SentBack("The carrier is taking the parcel back to the customer.")
        astray = Unclear("The carrier has the parcel, and reports trouble with it.")
        return shipment.tracker.scan(shipment.tracking_code) or astray

    async def void(self, job: Job) -> Refused | Unclear | None:
        shipment = await self._shipment(job)
        if isinstance(shipment, _Shipment) and not shipment.is_void:
            shipment = await self._call(self._client.shipment.refund, shipment.id)
        if not isinstance(shipment, _Shipment):
            return shipment
        return Refused("The carrier refused to refund it.") if shipment.refund_status == "rejected" else None

    async def check(self) -> Finding:
        found = await self._call(self._client.shipment.retrieve, "shp_refundbot_check")
        if not isinstance(found, _Missing):
            why = "EasyPost has a made-up shipment." if isinstance(found, _Shipment) else found.why
            return Finding("failed", f"{why} Check REFUNDBOT_EASYPOST_API_KEY.")
        if self._client.api_key.startswith("EZTK"):
            return Finding("warning", "EasyPost accepts the key, but it is a test key: no carrier takes its labels.")
        return Finding("ok", "EasyPost accepts the key.")

    async def close(self) -> None:
        """The SDK has no way to close its session."""


class _Street(Protocol):
    @property
    def name(self) -> str | None: ...
    @property
    def line1(self) -> str | None: ...
    @property
    def line2(self) -> str | None: ...
    @property
    def city(self) -> str | None: ...


def _address(at: _Street, region: str | None, postcode: str | None, country: str, phone: str | None) -> dict[str, str]:
    state = region and region.removeprefix(f"{country}-")
    parts = {"name": at.name, "street1": at.line1, "street2": at.line2, "city": at.city, "state": state}
    return {
        name: part for name, part in (parts | {"zip": postcode, "country": country, "phone": phone}).items() if part
    }


def _trouble(error: errors.EasyPostError) -> Refused | Unclear:
    """After a colon, since what EasyPost says may quote an address."""
    status, code = getattr(error, "http_status", None), str(getattr(error, "code", None))
    if isinstance(error, errors.TimeoutError | errors.GatewayTimeoutError):
        return Unclear("EasyPost did not answer in time.")
    if status is None:
        return Unclear("The connection to EasyPost failed.")
    said = f"{str(error.message)[:MAX_DETAIL_LENGTH].rstrip('.')} ({status})."
    if status not in _REFUSALS or code.endswith(_MAY_BE_BOUGHT):
        return Unclear(f"EasyPost gave no clear answer: {said}")
    return (_Missing if status == _NOT_FOUND else Refused)(f"EasyPost refused: {said}")


def connect(settings: Any) -> EasyPostCarrier:
    key: SecretStr = settings.easypost_api_key
    base = {"api_base": str(settings.easypost_api_base).rstrip("/")} if settings.easypost_api_base else {}
    client = EasyPostClient(key.get_secret_value(), timeout=TIMEOUT_S, **base)
    return EasyPostCarrier(
        client, settings.return_address, settings.easypost_ounces_per_item, settings.easypost_carrier
    )
