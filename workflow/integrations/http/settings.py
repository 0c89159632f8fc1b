from pydantic import BaseModel, HttpUrl

from workflow.signing import SigningSecret


class Settings(BaseModel):
    order_url: HttpUrl | None = None
    order_secret: SigningSecret | None = None
    payout_url: HttpUrl | None = None
    payout_secret: SigningSecret | None = None
