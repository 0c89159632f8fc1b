"""Brings a case's Return at Shopify into line with the case. None of these calls takes a key, so each step reads first.

Goods that came are disposed of at once, which is what moves stock. They are processed, which is what takes them out of
the sales, only once they have been paid for. So an exchange or a rejection leaves the sale standing.

The money goes through `refundCreate` and names none of the Return's items, because `returnProcess` takes no key.

Shopify's documentation doesn't settle these, so they are assumed:

- Units can be restocked first and processed later with no refund, and a Return can be closed with units unprocessed.
  If not, the case gets an alarm.
- Processing with no refund, and a refund that names no units, come to one return in the sales reports.
- A Return that is never processed is not counted in the sales. If it is, an exchanged order shows a refund as owed.
- A Return lowers a line's quantity either when it is opened or when it is processed. The tests run on both.
- Return reasons have handles such as `damaged-or-defective`. If not, the Return's note still gives ours.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from policies.rules import Reason
from workflow.integrations.shopify import ids
from workflow.integrations.shopify.client import Client, Denied, Fault, Json, Paged, Shape, at, still_there
from workflow.integrations.shopify.records import OwnReturn, ReturnLine, own_returns
from workflow.integrations.shopify.refunds import State, mutate
from workflow.payouts.provider import Refused, Return, Unclear

T = TypeVar("T")

SCOPE = "write_returns"
_OTHER = "other-reason"
# Shopify has no reason for a size that may be too small or too big. The note has the desk's own.
_HANDLES: dict[Reason, str] = {
    "damaged": "damaged-or-defective",
    "defective": "damaged-or-defective",
    "wrong_item": "received-the-wrong-item",
    "not_as_described": "item-not-as-described",
    "late": "arrived-late",
    "changed_mind": "changed-my-mind",
}

REASONS = """
query ReturnReasons($handles: [String!]) {
  returnReasonDefinitions(first: 5, handles: $handles) { nodes { id handle deleted } }
}
"""
RETURNABLE = """
query Returnable($id: ID!) { returnableFulfillments(orderId: $id, first: 100) { nodes { id } } }
"""
_SHIPPED = "fulfillmentLineItem { id lineItem { id restockable } }"
RETURNABLE_UNITS = Paged(
    "ReturnableUnits", "returnableFulfillment", "returnableFulfillmentLineItems", f"quantity {_SHIPPED}", 100
)
_DELIVERIES = """
  id reverseDeliveries(first: 1) {
    nodes { id deliverable { ... on ReverseDeliveryShippingDeliverable { tracking { number } } } }
  }
"""
INBOUND = Paged("Inbound", "return", "reverseFulfillmentOrders", _DELIVERIES, 20)
INBOUND_UNITS = Paged(
    "InboundUnits",
    "reverseFulfillmentOrder",
    "lineItems",
    f"id totalQuantity {_SHIPPED} dispositions {{ type quantity }}",
    50,
)
PLACES = "query Places($id: ID!) { location { id } order(id: $id) { fulfillments { id location { id isActive } } } }"
SHIPPED = Paged("ShippedLines", "fulfillment", "fulfillmentLineItems", "id", 250)

_ERRORS = "userErrors { code message }"
OPEN = f"mutation OpenReturn($input: ReturnInput!) {{ returnCreate(returnInput: $input) {{ {_ERRORS} }} }}"
TRACK = f"""
mutation TrackReturn($id: ID!, $number: String!) {{
  reverseDeliveryCreateWithShipping(
    reverseFulfillmentOrderId: $id, reverseDeliveryLineItems: [], trackingInput: {{number: $number}},
    notifyCustomer: false
  ) {{ {_ERRORS} }}
}}
"""
RETRACK = f"""
mutation RetrackReturn($id: ID!, $number: String!) {{
  reverseDeliveryShippingUpdate(reverseDeliveryId: $id, trackingInput: {{number: $number}}, notifyCustomer: false) {{
    {_ERRORS}
  }}
}}
"""
DISPOSE = f"""
mutation DisposeOfReturn($units: [ReverseFulfillmentOrderDisposeInput!]!) {{
  reverseFulfillmentOrderDispose(dispositionInputs: $units) {{ {_ERRORS} }}
}}
"""
PROCESS = f"""
mutation ProcessReturn($id: ID!, $lines: [ReturnProcessReturnLineItemInput!]) {{
  returnProcess(input: {{returnId: $id, returnLineItems: $lines, notifyCustomer: false}}) {{ {_ERRORS} }}
}}
"""
REMOVE = f"""
mutation ShortenReturn($id: ID!, $lines: [ReturnLineItemRemoveFromReturnInput!]) {{
  removeFromReturn(returnId: $id, returnLineItems: $lines) {{ {_ERRORS} }}
}}
"""
CANCEL = f"mutation CancelReturn($id: ID!) {{ returnCancel(id: $id) {{ {_ERRORS} }} }}"
CLOSE = f"mutation CloseReturn($id: ID!) {{ returnClose(id: $id) {{ {_ERRORS} }} }}"


class _Shipped(Shape):
    shipped_gid: str = at("fulfillmentLineItem.id")
    line_gid: str = at("fulfillmentLineItem.lineItem.id")
    restockable: bool = at("fulfillmentLineItem.lineItem.restockable")


class _Returnable(_Shipped):
    quantity: int


class _Disposition(Shape):
    type: str
    quantity: int


class _Inbound(_Shipped):
    """Units as the warehouse has them: a line of a reverse fulfilment order."""

    id: str
    return_gid: str
    total_quantity: int
    dispositions: list[_Disposition]

    def disposed(self, kind: str | None = None) -> int:
        return sum(each.quantity for each in self.dispositions if kind in (None, each.type))


class _Stop(Exception):
    def __init__(self, answer: Unclear) -> None:
        self.answer = answer


@dataclass
class Work:
    """One try. A step that Shopify refuses is noted in `problems`, and the others are still taken."""

    client: Client
    wanted: Return
    state: State
    paid_for: Counter[str]
    """Units that were paid for, and that no refund has taken off. Here all units are counted by their line's gid."""
    problems: list[str] = field(default_factory=list)
    _returns: list[OwnReturn] = field(default_factory=list)
    _inbound: list[_Inbound] = field(default_factory=list)
    _parcels: list[Json] = field(default_factory=list)
    _is_stale: bool = True

    @property
    def processed(self) -> Counter[str]:
        return sum((each.processed for each in self._returns), Counter())

    async def bring_into_line(self) -> Unclear | None:
        try:
            for step in (self._open, self._track, self._dispose, self._process, self._shorten, self._close):
                if self._is_stale:
                    await self._read()
                await step()
        except _Stop as stop:
            return stop.answer
        return None

    async def _read(self) -> None:
        self._returns = await own_returns(self.client, self.state.id, self.wanted.key_prefix)
        self._inbound, self._parcels, self._is_stale = [], [], False
        for each in self._returns:
            for parcel in await INBOUND.whole(self.client, {"id": each.id}):
                lines = await INBOUND_UNITS.whole(self.client, {"id": parcel["id"]})
                self._inbound += [_Inbound.model_validate(line | {"returnGid": each.id}) for line in lines]
                self._parcels += [parcel] if each.status == "OPEN" else []

    async def _change(self, mutation: str, **variables: object) -> None:
        answer, self._is_stale = await mutate(self.client, mutation, variables), True
        if isinstance(answer, Unclear):
            raise _Stop(answer)
        if isinstance(answer, Refused):
            self.problems.append(answer.why)

    @property
    def _expected(self) -> Counter[str]:
        return _by_gid(self.wanted.awaited) + _by_gid(self.wanted.received)

    @property
    def _listed(self) -> Counter[str]:
        return sum((each.units for each in self._returns), Counter())

    async def _open(self) -> None:
        missing = self._expected - self._listed
        # As when the money went while the app could open no Return.
        for refund in self.state.refunds:
            if refund.key and refund.key.startswith(self.wanted.key_prefix):
                missing -= _total((units.line_gid, units.quantity or 0) for units in refund.units)
        if not missing:
            return
        returnable = []
        for each in (await self.client.call(RETURNABLE, {"id": self.state.id}))["returnableFulfillments"]["nodes"]:
            returnable += [_Returnable.model_validate(line) for line in await RETURNABLE_UNITS.whole(self.client, each)]
        lines = [
            {"fulfillmentLineItemId": line.shipped_gid, "quantity": quantity}
            for line, quantity in _shared(missing, ((line, line.line_gid, line.quantity) for line in returnable))
        ]
        if +missing:
            self.problems.append("Some of the items are on another return there, are refunded, or have not shipped.")
        if lines:
            why = await self._reason()
            await self._change(
                OPEN, input={"orderId": self.state.id, "returnLineItems": [line | why for line in lines]}
            )

    async def _reason(self) -> Json:
        wanted = self.wanted
        handles = [_HANDLES.get(wanted.reason, _OTHER), _OTHER]
        found = (await self.client.call(REASONS, {"handles": handles}))["returnReasonDefinitions"]["nodes"]
        gids = {each["handle"]: each["id"] for each in found if not each["deleted"]}
        words = wanted.reason.replace("_", " ").capitalize()
        return {
            "returnReasonDefinitionId": next((gids[handle] for handle in handles if handle in gids), None),
            "returnReasonNote": f"{words}. {ids.note_for(wanted.case_id, wanted.key_prefix + ids.RETURN)}",
        }

    async def _track(self) -> None:
        number = self.wanted.tracking_number
        for parcel in self._parcels if number and self.wanted.awaited else ():
            match parcel["reverseDeliveries"]["nodes"]:
                case []:
                    await self._change(TRACK, id=parcel["id"], number=number)
                case [delivery] if ((delivery["deliverable"] or {}).get("tracking") or {}).get("number") != number:
                    await self._change(RETRACK, id=delivery["id"], number=number)

    async def _dispose(self) -> None:
        if not self.wanted.has_parcels:
            return
        tracked = {line.line_gid for line in self._inbound if line.restockable}
        restocked = Counter({gid: n for gid, n in _by_gid(self.wanted.restocked).items() if gid in tracked})
        targets = {"RESTOCKED": restocked, "NOT_RESTOCKED": _by_gid(self.wanted.received) - restocked}
        done = {kind: _total((line.line_gid, line.disposed(kind)) for line in self._inbound) for kind in targets}
        if any(done[kind] - targets[kind] for kind in targets):
            self.problems.append(
                f"Shopify has {done['RESTOCKED'].total()} restocked and {done['NOT_RESTOCKED'].total()} not, which "
                f"can't be undone, but the record here is {restocked.total()} and {targets['NOT_RESTOCKED'].total()}."
            )
        # Never more in all than came, or a correction would dispose of units that are still on their way.
        most = _by_gid(self.wanted.received) - _total((line.line_gid, line.disposed()) for line in self._inbound)
        room, units = {line.id: line.total_quantity - line.disposed() for line in self._inbound}, []
        for kind, target in targets.items():
            due = (target - done[kind]) & most
            most -= due
            for line, quantity in _shared(due, [(line, line.line_gid, room[line.id]) for line in self._inbound]):
                room[line.id] -= quantity
                place = {"locationId": await self._place_of(line)} if kind == "RESTOCKED" else {}
                units.append(
                    {"reverseFulfillmentOrderLineItemId": line.id, "quantity": quantity, "dispositionType": kind}
                    | place
                )
        if units:
            await self._change(DISPOSE, units=units)

    async def _place_of(self, line: _Inbound) -> str:
        """Where it was shipped from, or else the store's main location."""
        try:
            answer = await self.client.call(PLACES, {"id": self.state.id})
        except Denied:
            raise Fault("The Shopify app needs the scope read_locations to restock. Add that.") from None
        for parcel in still_there(answer["order"])["fulfillments"]:
            place = parcel["location"]
            if place and place["isActive"] and {"id": line.shipped_gid} in await SHIPPED.whole(self.client, parcel):
                return str(place["id"])
        return str(answer["location"]["id"])

    def _came(self, of: OwnReturn, line: ReturnLine) -> int:
        place = of.id, line.shipped_gid
        return sum(each.disposed() for each in self._inbound if (each.return_gid, each.shipped_gid) == place)

    async def _process(self) -> None:
        due = (self.paid_for & _by_gid(self.wanted.received)) - self.processed
        for each in self._open_ones():
            ready = ((line, line.line_gid, line.quantity - line.processed_quantity) for line in each.lines)
            if lines := [{"id": line.id, "quantity": quantity} for line, quantity in _shared(due, ready)]:
                await self._change(PROCESS, id=each.id, lines=lines)

    async def _shorten(self) -> None:
        """Takes off what is no longer expected."""
        surplus = self._listed - self._expected
        for each in self._open_ones():
            untouched = (
                (line, line.line_gid, line.quantity - max(line.processed_quantity, self._came(each, line)))
                for line in each.lines
            )
            gone = list(_shared(surplus, untouched))
            if sum(quantity for _, quantity in gone) == each.units.total():
                await self._change(CANCEL, id=each.id)
            elif gone:
                await self._change(
                    REMOVE, id=each.id, lines=[{"returnLineItemId": line.id, "quantity": n} for line, n in gone]
                )

    async def _close(self) -> None:
        """After a problem it stays open, where staff will see it."""
        if self.wanted.is_decided and not (self.wanted.awaited or self.problems):
            for each in self._open_ones():
                await self._change(CLOSE, id=each.id)

    def _open_ones(self) -> list[OwnReturn]:
        return [each for each in self._returns if each.status == "OPEN"]


def _total(units: Iterable[tuple[str, int]]) -> Counter[str]:
    return sum((Counter({gid: quantity}) for gid, quantity in units), Counter())


def _by_gid(units: Mapping[str, int]) -> Counter[str]:
    return _total((ids.line_gid(line_id), quantity) for line_id, quantity in units.items())


def _shared(due: Counter[str], places: Iterable[tuple[T, str, int]]) -> Iterator[tuple[T, int]]:
    """Takes units out of `due` for each place, which comes with its line's gid and the room that it has."""
    for place, gid, room in places:
        if (quantity := min(due[gid], room)) > 0:
            due[gid] -= quantity
            yield place, quantity
