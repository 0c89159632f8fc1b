"""Reads a Stripe webhook for one thing only: which payout it is about."""

import json

from stripe import SignatureVerificationError, WebhookSignature

from workflow.integrations.stripe.answers import KEY_FIELD

# Stripe signs each delivery afresh, so an older signature is a replay.
TOLERANCE_S = 300


def is_signed(body: bytes, signature: str | None, secret: str) -> bool:
    try:
        WebhookSignature.verify_header(body, signature, secret, TOLERANCE_S)
    except (SignatureVerificationError, ValueError, TypeError):
        return False
    return True


def payout_key(body: bytes) -> str | None:
    """None for any event that is not about one of our refunds."""
    try:
        subject = json.loads(body)["data"]["object"]
        key = subject["metadata"][KEY_FIELD] if subject["object"] == "refund" else None
    except (ValueError, LookupError, TypeError):
        return None
    return key if isinstance(key, str) else None
