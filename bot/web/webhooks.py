"""Where a vendor tells us that a refund has changed, or that a parcel has moved."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import JSONResponse

from bot.app import Shop
from bot.web.errors import ErrorBody, Problem
from telemetry import names
from telemetry.spans import new_trace
from workflow.integrations import registry
from workflow.integrations.registry import VENDORS
from workflow.integrations.vendor import BadSignature, News
from workflow.payouts.recording import prompt

router = APIRouter(prefix="/webhooks", include_in_schema=False)


def _listen_to(name: str, setting: str) -> None:
    @router.post(f"/{name}")
    async def receive(request: Request) -> JSONResponse:
        shop: Shop = request.app.state.shop
        if (secret := getattr(shop.settings, setting)) is None:
            raise HTTPException(404, f"This shop takes no webhooks from {VENDORS[name].title}.")
        read = registry.part(name, "webhook").read
        news: News | BadSignature = read(await request.body(), request.headers, secret.get_secret_value())
        if isinstance(news, BadSignature):
            problem = Problem(code="bad_signature", message=news.why)
            return JSONResponse(ErrorBody(error=problem).model_dump(exclude_none=True), 400)
        # Saved before the answer, so that the vendor delivers again if the database is unavailable.
        if news.payout_key:
            with new_trace(names.RECOVERY_SPAN, {names.TRIGGER: "webhook"}):
                await shop.db.write_on(None, prompt, news.payout_key)
        if news.scan:
            await shop.desk.scan(news.scan)
        return JSONResponse({"received": True})


for _name, _vendor in VENDORS.items():
    if _vendor.webhook_secret:
        _listen_to(_name, _vendor.webhook_secret)
