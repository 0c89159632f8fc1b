"""Signs requests to a shop's own services, as in the Standard Webhooks specification."""

import base64
import hashlib
import uuid
from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator, SecretStr
from standardwebhooks import Webhook


def _can_sign(secret: SecretStr) -> SecretStr:
    try:
        usable = not secret or bool(base64.b64decode(secret.get_secret_value().removeprefix("whsec_") + "=="))
    except ValueError:
        usable = False
    if not usable:
        raise ValueError("must be whsec_ followed by base64, such as the output of 'openssl rand -base64 32'")
    return secret


SigningSecret = Annotated[SecretStr, AfterValidator(_can_sign)]


def signed_headers(secret: str, body: str, message_id: str | None = None) -> dict[str, str]:
    message_id, now = message_id or f"msg_{uuid.uuid4().hex}", datetime.now(UTC)
    signature = Webhook(secret).sign(message_id, now, body)
    return {"webhook-id": message_id, "webhook-timestamp": str(int(now.timestamp())), "webhook-signature": signature}


def signed_question(secret: str, about: str) -> dict[str, str]:
    """For a GET. A signature leaves out the URL, so its id names the order or e-mail address that it is good for."""
    return signed_headers(secret, "", f"msg_{uuid.uuid4().hex}_{hashlib.sha256(about.encode()).hexdigest()}")
