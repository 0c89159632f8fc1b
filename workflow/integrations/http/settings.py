from pydantic import BaseModel, HttpUrl

from workflow.signing import SigningSecret


class Settings(BaseModel):
    order_url: HttpUrl | None = None
    """Of your order service."""
    order_secret: SigningSecret | None = None
    """The signing secret for your order and product services."""
    payout_url: HttpUrl | None = None
    """Of your payout service. A payout that was sent to one address is never sent to another."""
    payout_secret: SigningSecret | None = None
    """Its signing secret."""
    payout_store_credit: bool = False
    """Whether it issues store credit too."""
    product_url: HttpUrl | None = None
    """Of a service that gives current variants and stock, for exchanges."""
    label_url: HttpUrl | None = None
    """Of your label service."""
    label_secret: SigningSecret | None = None
    """Its signing secret."""
    exchange_url: HttpUrl | None = None
    """Of your exchange service."""
    exchange_secret: SigningSecret | None = None
    """Its signing secret."""
