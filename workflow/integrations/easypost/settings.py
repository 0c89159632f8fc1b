from typing import Annotated

from pydantic import BaseModel, Field, HttpUrl, SecretStr


class Settings(BaseModel):
    easypost_api_key: SecretStr | None = None
    """A production key, or a test key for trying it out."""
    easypost_webhook_secret: SecretStr | None = None
    """Of a webhook that points at `/webhooks/easypost`. Without one, scans are polled."""
    easypost_api_base: HttpUrl | None = None
    """Another address for its API, with its `/v2`."""
    easypost_ounces_per_item: Annotated[float, Field(gt=0, le=2_400)] = 16
    """What one item weighs, packed, since orders give no weights."""
    easypost_carrier: str | None = None
    """One carrier to keep to, such as `USPS`. Otherwise the cheapest rate of any is bought."""
