"""Shopify never gives back an idempotency key, so each of our refunds has its key in its note."""

import re

# Ends the key of a refund that only takes goods off the order. A payout's key ends in hex digits.
GOODS_ONLY = "items"
UNPAID_GOODS = f"unpaid_{GOODS_ONLY}"
_KEY = re.compile(r"\[refundbot:([\w-]+)\]")


def note_for(case_id: str, key: str) -> str:
    return f"Request {case_id} [refundbot:{key}]"


def key_in(note: str | None) -> str | None:
    found = _KEY.search(note or "")
    return found[1] if found else None
