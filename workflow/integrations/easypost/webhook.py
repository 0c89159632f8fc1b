"""Reads an EasyPost webhook for one thing only: where a parcel has been seen."""

from collections.abc import Mapping

from easypost.errors import SignatureVerificationError
from easypost.util import validate_webhook

from workflow.integrations.easypost.labels import Tracker
from workflow.integrations.vendor import BadSignature, News

SIGNATURE = "X-Hmac-Signature"


def read(body: bytes, headers: Mapping[str, str], secret: str) -> News | BadSignature:
    """The signature has no time in it. A replay does no harm, since a scan that is known is no news."""
    try:
        event = validate_webhook(body, {SIGNATURE: headers.get(SIGNATURE)}, secret)
    except (SignatureVerificationError, TypeError):
        return BadSignature(f"The {SIGNATURE} header is missing or wrong.")
    except (ValueError, RecursionError):
        return News()
    try:
        is_tracking = event["description"].startswith("tracker.")
        return News(scan=Tracker.model_validate(event["result"]).scan() if is_tracking else None)
    except (ValueError, LookupError, TypeError, AttributeError):
        return News()
