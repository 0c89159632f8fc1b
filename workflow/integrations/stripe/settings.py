from pydantic import BaseModel, HttpUrl, SecretStr


class Settings(BaseModel):
    stripe_api_key: SecretStr | None = None
    stripe_webhook_secret: SecretStr | None = None
    stripe_api_base: HttpUrl | None = None
