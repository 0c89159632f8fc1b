"""Settings, from the environment or from `.env` in the data folder. The environment wins."""

import base64
import ipaddress
import os
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import UserError
from bot.house_settings import HouseSettings
from bot.mail.addresses import mailbox, sender
from bot.mail.relay import relay_at
from bot.origins import origin
from bot.shopify_settings import ShopifySettings
from workflow.store.database import Place
from workflow.store.postgres import Postgres
from workflow.store.processes import MoneySettings
from workflow.store.sqlite import checkpoints_beside

PREFIX = "REFUNDBOT_"
SQLITE = "sqlite:///"
MIN_SECRET_LENGTH = 32
_NEEDED_BY_ORDERS = {"http": ("order_url", "order_secret"), "shopify": ("shopify_store",)}
_NEEDED_BY_PAYOUTS = {"http": ("payout_url", "payout_secret"), "stripe": ("stripe_api_key",)}


class Settings(BaseSettings, HouseSettings, ShopifySettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    data_dir: Path
    database_url: str | None = Field(None, repr=False)
    policy: str | None = None
    orders: Literal["imported", "http", "shopify"] = "imported"
    order_url: HttpUrl | None = None
    order_secret: SecretStr | None = None
    payouts: Literal["manual", "sandbox", "http", "stripe", "shopify"] = "manual"
    payout_url: HttpUrl | None = None
    payout_secret: SecretStr | None = None
    stripe_api_key: SecretStr | None = None
    stripe_webhook_secret: SecretStr | None = None
    stripe_api_base: HttpUrl | None = None
    model: str | None = None
    smtp_url: SecretStr | None = None
    mail_from: str | None = None
    public_url: str | None = None
    announce_email: str | None = None
    announce_url: SecretStr | None = None
    webhook_url: SecretStr | None = None
    webhook_secret: SecretStr | None = None
    customer_secret: SecretStr | None = None
    metrics_token: SecretStr | None = None
    embed_origins: Annotated[tuple[str, ...], NoDecode] = ()
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = ()
    trace_url: str | None = None
    retention_days: Annotated[int, Field(ge=1, le=36_500)] | None = None

    @field_validator("database_url")
    @classmethod
    def _names_a_database(cls, url: str | None) -> str | None:
        if url and not (url.startswith(SQLITE) or Postgres.named_by(url)):
            raise ValueError(f"leave it unset, or give {SQLITE}PATH or postgresql://USER:PASSWORD@HOST/NAME")
        return url

    @field_validator("payout_secret", "order_secret", "webhook_secret")
    @classmethod
    def _signing_secret(cls, secret: SecretStr | None) -> SecretStr | None:
        try:
            usable = not secret or bool(base64.b64decode(secret.get_secret_value().removeprefix("whsec_") + "=="))
        except ValueError:
            usable = False
        if not usable:
            raise ValueError("must be whsec_ followed by base64, such as the output of 'openssl rand -base64 32'")
        return secret

    @field_validator("smtp_url")
    @classmethod
    def _names_a_relay(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            relay_at(url.get_secret_value())
        return url

    @field_validator("mail_from")
    @classmethod
    def _one_sender(cls, text: str | None) -> str | None:
        return text and str(sender(text))

    @field_validator("announce_email")
    @classmethod
    def _one_mailbox(cls, text: str | None) -> str | None:
        if text and not mailbox(text):
            raise ValueError("must be one address, such as support@shop.example")
        return text

    @field_validator("announce_url", "webhook_url")
    @classmethod
    def _names_a_webhook(cls, url: SecretStr | None) -> SecretStr | None:
        try:
            return url and SecretStr(str(HttpUrl(url.get_secret_value())))
        except ValueError:
            raise ValueError("must be the https:// address of an incoming webhook") from None

    @field_validator("trace_url")
    @classmethod
    def _has_a_place_for_the_id(cls, url: str | None) -> str | None:
        if url and not (url.startswith(("http://", "https://")) and "{trace_id}" in url):
            raise ValueError("must be an http:// or https:// address with {trace_id} in it")
        return url

    @field_validator("public_url")
    @classmethod
    def _one_origin(cls, url: str | None) -> str | None:
        return url and origin(url)

    @field_validator("embed_origins", mode="before")
    @classmethod
    def _origins(cls, listed: str | tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(origin, listed.replace(",", " ").split() if isinstance(listed, str) else listed))

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, listed: str | tuple[str, ...]) -> tuple[str, ...]:
        names = listed.replace(",", " ").split() if isinstance(listed, str) else listed
        try:
            return tuple(str(ipaddress.ip_network(name)) for name in names)
        except ValueError:
            raise ValueError("must list IP addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None

    @field_validator("customer_secret", "metrics_token")
    @classmethod
    def _hard_to_guess(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and len(secret) < MIN_SECRET_LENGTH:
            raise ValueError(f"needs {MIN_SECRET_LENGTH} characters or more; 'openssl rand -hex 32' makes one")
        return secret

    @model_validator(mode="after")
    def _mail_is_complete(self) -> Self:
        if self.announce_email and not self.smtp_url:
            raise ValueError(f"{PREFIX}SMTP_URL: is needed when {PREFIX}ANNOUNCE_EMAIL is set")
        for name in ("mail_from", "public_url") if self.smtp_url else ():
            if getattr(self, name) is None:
                raise ValueError(f"{PREFIX}{name.upper()}: is needed when {PREFIX}SMTP_URL is set")
        return self

    @model_validator(mode="after")
    def _source_is_complete(self) -> Self:
        for name in _NEEDED_BY_ORDERS.get(self.orders, ()):
            if getattr(self, name) is None:
                raise ValueError(f"{PREFIX}{name.upper()}: is needed when {PREFIX}ORDERS is {self.orders}")
        return self

    @model_validator(mode="after")
    def _provider_is_complete(self) -> Self:
        if self.payouts == "shopify" and self.orders != "shopify":
            raise ValueError(
                f"{PREFIX}PAYOUTS: shopify needs {PREFIX}ORDERS=shopify, since a refund there names lines and "
                "payments by ids that only Shopify's own orders have"
            )
        for name in _NEEDED_BY_PAYOUTS.get(self.payouts, ()):
            if getattr(self, name) is None:
                raise ValueError(f"{PREFIX}{name.upper()}: is needed when {PREFIX}PAYOUTS is {self.payouts}")
        return self

    @model_validator(mode="after")
    def _webhooks_are_signed(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise ValueError(f"{PREFIX}WEBHOOK_SECRET: is needed when {PREFIX}WEBHOOK_URL is set")
        return self

    @model_validator(mode="after")
    def _model_has_a_key(self) -> Self:
        if self.model and not (os.environ.get("OPENAI_API_KEY") or os.environ.get("OPENAI_BASE_URL")):
            raise ValueError(f"{PREFIX}MODEL: needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server that takes no key")
        return self

    @property
    def secret_values(self) -> list[str]:
        """What must never be logged."""
        own = [value.get_secret_value() for value in vars(self).values() if isinstance(value, SecretStr)]
        return [*own, *(self.postgres.passwords if self.postgres else ()), os.environ.get("OPENAI_API_KEY", "")]

    @property
    def money(self) -> MoneySettings:
        return MoneySettings(payouts=self.payouts, orders=self.orders)

    @property
    def postgres(self) -> Postgres | None:
        return Postgres.named_by(self.database_url or "")

    @property
    def database(self) -> Place:
        return self.postgres or self.database_path

    @property
    def database_path(self) -> Path:
        """Unused on PostgreSQL, where it is the file that the shop would otherwise have."""
        named = not self.postgres and (self.database_url or "").removeprefix(SQLITE)
        return self.data_dir / (named or "refundbot.sqlite")

    @property
    def checkpoints_path(self) -> Path:
        return checkpoints_beside(self.database_path)

    @property
    def sandbox_path(self) -> Path:
        return self.data_dir / "sandbox-bank.sqlite"

    @property
    def traces_path(self) -> Path:
        return self.data_dir / "traces.sqlite"

    @property
    def policy_location(self) -> str:
        return self.policy or str(self.data_dir / "policies")


def data_dir() -> Path:
    return Path(os.environ.get(f"{PREFIX}DATA_DIR") or user_data_path("refundbot")).expanduser().resolve()


def load_settings(folder: Path | None = None, **fixed: Any) -> Settings:
    folder = folder or data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        written = dotenv_values(folder / ".env", encoding="utf-8-sig", interpolate=False)
    except (OSError, UnicodeError) as error:
        raise UserError(f"{PREFIX}DATA_DIR: {folder} can't be used: {error}") from None
    for name, value in written.items():
        if value and name == f"{PREFIX}POLICY" and "://" not in value:
            value = str(folder / Path(value).expanduser())
        # Into the environment, because the OpenAI and OpenTelemetry libraries read their own variables from there.
        if value and not os.environ.get(name):
            os.environ[name] = value
    try:
        return Settings(data_dir=folder, **fixed)
    except ValidationError as error:
        problem = error.errors()[0]
        name = "".join(f"{PREFIX}{str(part).upper()}: " for part in problem["loc"][:1])
        raise UserError(name + problem["msg"].removeprefix("Value error, ")) from None
