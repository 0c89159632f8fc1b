"""Gets return labels from the shop's own service, over signed HTTP."""

from typing import Any

from policies.rules import ReturnAddress
from workflow.integrations.http.making import HttpMaker
from workflow.payouts.provider import Refused, Unclear
from workflow.returns.ports import Job

_BUSY = (408, 409, 425, 429)


class HttpCarrier(HttpMaker):
    def __init__(self, url: str, secret: str, home: ReturnAddress | None) -> None:
        super().__init__("label", url, secret)
        self._home = home

    def body(self, job: Job) -> dict[str, Any]:
        """The service may know an address that the desk doesn't, so a missing one is for it to refuse."""
        order, to = job.order, job.to or self._home
        street = order.address.model_dump() if order.address else dict.fromkeys(("name", "line1", "line2", "city"))
        return {
            "from": street | {"region": order.region, "postcode": order.postcode, "country": order.country},
            "to": to.model_dump(exclude=None if to.phone else {"phone"}) if to else None,
            "items": [{"line_id": units.line_id, "sku": units.sku, "quantity": units.quantity} for units in job.items],
        }

    async def void(self, job: Job) -> Refused | Unclear | None:
        answer = await self._service.delete(job.reference or job.key, self._secret)
        if isinstance(answer, Unclear) or answer.response.is_success:
            return answer if isinstance(answer, Unclear) else None
        is_final = answer.status not in _BUSY and (answer.response.is_client_error or answer.status == 501)
        return self.refusal(answer) if is_final else Unclear(f"The label service answered {answer.status}.")


def connect(settings: Any) -> HttpCarrier:
    return HttpCarrier(str(settings.label_url), settings.label_secret.get_secret_value(), settings.return_address)
