from pydantic import BaseModel, HttpUrl, SecretStr


class Settings(BaseModel):
    stripe_api_key: SecretStr | None = None
    """A restricted key."""
    stripe_webhook_secret: SecretStr | None = None
    """Of a webhook that points at `/webhooks/stripe`. That answers 400 to a bad signature, and 404 while this is
    unset."""
    stripe_api_base: HttpUrl | None = None
    """For tests: an address to call in place of Stripe's."""
