"""Where a payout provider tells us that a refund has changed."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import JSONResponse

from bot.app import Shop
from bot.web.errors import ErrorBody, Problem
from telemetry import names
from telemetry.spans import new_trace
from workflow.payouts.recording import prompt

router = APIRouter(prefix="/webhooks", include_in_schema=False)


@router.post("/stripe")
async def stripe_event(request: Request) -> JSONResponse:
    shop: Shop = request.app.state.shop
    secret = shop.settings.stripe_webhook_secret
    if secret is None:
        raise HTTPException(404, "This shop takes no webhooks from Stripe.")
    # Only a shop that uses Stripe loads its SDK.
    from workflow.integrations.stripe import events

    body = await request.body()
    if not events.is_signed(body, request.headers.get("stripe-signature"), secret.get_secret_value()):
        problem = Problem(code="bad_signature", message="The Stripe-Signature header is missing, wrong or too old.")
        return JSONResponse(ErrorBody(error=problem).model_dump(exclude_none=True), 400)
    # Saved before the answer, so that Stripe delivers again if the database is unavailable.
    if key := events.payout_key(body):
        with new_trace(names.RECOVERY_SPAN, {names.TRIGGER: "webhook"}):
            await shop.db.write(prompt, key)
    return JSONResponse({"received": True})
