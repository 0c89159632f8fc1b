"""Reads a Stripe webhook for one thing only: which payout it is about."""

import json
from collections.abc import Mapping

from stripe import SignatureVerificationError, WebhookSignature

from workflow.integrations.stripe.payouts import KEY_FIELD
from workflow.integrations.vendor import BadSignature, News

# Stripe signs each delivery afresh, so an older signature is a replay.
TOLERANCE_S = 300
"""The age of a webhook's signature."""


def read(body: bytes, headers: Mapping[str, str], secret: str) -> News | BadSignature:
    try:
        WebhookSignature.verify_header(body, headers.get("stripe-signature"), secret, TOLERANCE_S)
    except (SignatureVerificationError, ValueError, TypeError):
        return BadSignature("The Stripe-Signature header is missing, wrong or too old.")
    try:
        subject = json.loads(body)["data"]["object"]
        key = subject["metadata"][KEY_FIELD] if subject["object"] == "refund" else None
    except (ValueError, LookupError, TypeError, RecursionError):
        key = None
    return News(payout_key=key if isinstance(key, str) else None)
