from pathlib import Path

from pydantic import BaseModel, SecretStr


class Settings(BaseModel):
    acme_store: Path | None = None
    acme_webhook_secret: SecretStr | None = None
