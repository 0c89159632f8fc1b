"""Settings. The environment wins over `.env` in the data folder, and both over what was saved in the browser.

A change in the browser takes effect at once, and one in the environment or `.env` at the next start. A bad value
stops the start. A limit names its currencies, as in `USD 100, EUR 92.50`. A signing secret is `whsec_` and the
output of `openssl rand -base64 32`.
"""

import ipaddress
import json
import os
import re
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import timedelta
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeVar, get_args

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    PrivateAttr,
    SecretStr,
    TypeAdapter,
    ValidationError,
    create_model,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy.exc import DBAPIError

from bot.dialogue.languages import LANGUAGES, Language
from bot.errors import UserError
from bot.vault import Vault
from policies.fields import first_problem
from policies.money import Amount, check_currency, digits, to_minor
from policies.rules import ReturnAddress
from workflow.case.house_rules import ByCurrency, HouseRules
from workflow.integrations import registry
from workflow.integrations.registry import VENDORS
from workflow.integrations.vendor import Port
from workflow.outbox.addresses import MailServer, inbox_at, is_loopback, mailbox, relay_at, sender
from workflow.outbox.oauth import Tokens
from workflow.processes import MoneySettings
from workflow.signing import SigningSecret
from workflow.store import admin
from workflow.store.database import Place, Tx, backend_for
from workflow.store.postgres import Postgres
from workflow.store.sqlite import checkpoints_beside

PREFIX = "REFUNDBOT_"
SQLITE = "sqlite:///"
MIN_SECRET_LENGTH = 32
_NEEDS = {
    "announce_email": ("smtp_url",),
    "imap_url": ("smtp_url",),
    "mail_oauth_url": ("mail_oauth_client_id",),
    "oidc_issuer": ("oidc_client_id", "oidc_client_secret", "public_url"),
    "smtp_url": ("mail_from", "public_url"),
    "webhook_url": ("webhook_secret",),
}
_ORIGIN = re.compile(r"https?://([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:\d{1,5})?")

# "1.000" is a thousand in much of Europe.
_THOUSANDS = re.compile(r"\.\d{3}\s*$")
_AMOUNT: TypeAdapter[Decimal] = TypeAdapter(Amount)
_USUAL = HouseRules()


def _database(url: str) -> str:
    if not (url.startswith(SQLITE) or Postgres.named_by(url)):
        raise ValueError(f"leave it unset, or give {SQLITE}PATH or postgresql://USER:PASSWORD@HOST/NAME")
    return url


def is_safe_for_secrets(url: str) -> bool:
    with suppress(ValueError):
        return (parsed := HttpUrl(url)).scheme == "https" or is_loopback(parsed.host or "")
    return False


def _token_url(url: str) -> str:
    if not is_safe_for_secrets(url):
        raise ValueError("must be the https:// address at which your mail provider gives tokens")
    return url


def _issuer(url: str) -> str:
    if not is_safe_for_secrets(url) or set(url) & set("?#@"):
        raise ValueError("must be your provider's https:// address, such as https://accounts.google.com")
    return url.removesuffix("/.well-known/openid-configuration")


def _mailbox(text: str) -> str:
    if not mailbox(text):
        raise ValueError("must be one address, such as support@shop.example")
    return text


def _webhook_url(url: SecretStr) -> SecretStr:
    try:
        return SecretStr(str(HttpUrl(url.get_secret_value())))
    except ValueError:
        raise ValueError("must be the https:// address of an incoming webhook") from None


def _trace_url(url: str) -> str:
    if not (url.startswith(("http://", "https://")) and "{trace_id}" in url):
        raise ValueError("must be an http:// or https:// address with {trace_id} in it")
    return url


def _network(name: str) -> str:
    try:
        return str(ipaddress.ip_network(name))
    except ValueError:
        raise ValueError("must list IP addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


def _hard_to_guess(secret: SecretStr) -> SecretStr:
    if len(secret) < MIN_SECRET_LENGTH:
        raise ValueError(f"needs {MIN_SECRET_LENGTH} characters or more; 'openssl rand -hex 32' makes one")
    return secret


def _origin(text: str) -> str:
    plain = text.strip().lower().removesuffix("/")
    if not _ORIGIN.fullmatch(plain):
        raise ValueError(f"{text.strip()!r} must be a scheme and a host with no path, such as https://shop.example")
    return plain


def _address(given: object) -> object:
    try:
        return ReturnAddress.model_validate_json(given) if isinstance(given, str) else given
    except ValidationError as error:
        example = '{"name": "Shop", "line1": "1 Main St", "city": "Reno", "postcode": "89501", "country": "US"}'
        raise ValueError(f"{first_problem(error)}. Write it like {example}") from None


def _languages(listed: tuple[str, ...]) -> tuple[Language, ...]:
    codes = tuple(dict.fromkeys(code.lower() for code in listed))
    if unknown := [code for code in codes if code not in LANGUAGES]:
        raise ValueError(f"there is no language {unknown[0]!r}; choose from {', '.join(LANGUAGES)}, your own first")
    return codes or LANGUAGES


def _whole(typed: object) -> object:
    if isinstance(typed, str) and _THOUSANDS.search(typed):
        raise ValueError(f"write {typed} with no thousands mark")
    return typed


def _by_currency(listed: str | ByCurrency) -> ByCurrency:
    if not isinstance(listed, str):
        return listed
    limits: ByCurrency = {}
    for part in listed.split(","):
        code, _, typed = part.strip().partition(" ")
        try:
            amount = _AMOUNT.validate_python(typed)
        except ValidationError:
            raise ValueError(
                "write currencies and amounts like 'USD 100, EUR 92.50', with no thousands marks"
            ) from None
        if (currency := check_currency(code)) in limits:
            raise ValueError(f"{currency} is named twice")
        if _THOUSANDS.search(typed) and digits(currency) != 3:
            raise ValueError(f"write {typed.strip()} with no thousands mark")
        limits[currency] = to_minor(amount, currency)
    return limits


_Limit = Annotated[ByCurrency, NoDecode, BeforeValidator(_by_currency), Field(default_factory=dict)]
_Hours = Annotated[int, BeforeValidator(_whole), Field(ge=1, le=24 * 365)]
_Days = Annotated[int, BeforeValidator(_whole), Field(ge=1, le=365)]
_WebhookUrl = Annotated[SecretStr, AfterValidator(_webhook_url)]
_LongSecret = Annotated[SecretStr, AfterValidator(_hard_to_guess)]
_Split = BeforeValidator(lambda listed: listed.replace(",", " ").split() if isinstance(listed, str) else listed)


# Each vendor adds its settings, and its name as a choice.
if TYPE_CHECKING:
    _Orders = str
    _Payouts = str
    _Labels = str
    _Exchanges = str
    _VendorSettings = BaseModel
else:
    _Orders = Literal["imported", *registry.offering("orders")]
    _Payouts = Literal["manual", "sandbox", *registry.offering("payouts")]
    _Labels = Literal["slip", "sandbox", *registry.offering("labels")]
    _Exchanges = Literal["manual", "sandbox", *registry.offering("exchanges")]
    _VendorSettings = create_model("Vendors", __base__=tuple(registry.part(v, "settings").Settings for v in VENDORS))


class Whereabouts(BaseSettings):
    """All that is needed to find the saved settings, and to open their secrets."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    data_dir: Path
    """The data folder: `~/.local/share/refundbot` on Linux. Nothing is written elsewhere. It can't be set in `.env`."""
    database_url: Annotated[str, AfterValidator(_database)] | None = Field(None, repr=False)
    """`sqlite:///PATH`, or a `postgresql://` URL. Unset, it is `refundbot.sqlite` in the data folder."""
    secret_key: _LongSecret | None = None
    """32 characters or more, which encrypt the secrets that are saved in the browser, in place of `secret.key`."""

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
    def vault(self) -> Vault:
        given = self.secret_key.get_secret_value() if self.secret_key else None
        return Vault(self.data_dir, given, is_shared=self.postgres is not None)

    def unsealed(self, saved: Mapping[str, admin.Saved]) -> dict[str, str]:
        return {name: self.vault.unseal(each.value) if each.is_sealed else each.value for name, each in saved.items()}


class Settings(Whereabouts, _VendorSettings):
    _fixed: dict[str, Any] = PrivateAttr(default_factory=dict)
    """By the program, which wins over all else."""
    _saved: dict[str, str] = PrivateAttr(default_factory=dict)
    _revision: str | None = PrivateAttr(None)

    shop_name: Annotated[str, Field(max_length=100, pattern=r"^[^\x00-\x1f]+$")] | None = None
    """What customers see in the chat and in e-mail. Unset, it is the policy's `name`."""
    policy: str | None = None
    """A YAML file, a folder of versions, or an HTTP URL. Unset, it is `policies` in the data folder."""
    orders: _Orders = "imported"
    """Where orders come from."""
    payouts: _Payouts = "manual"
    """How refunds are paid. The sandbox keeps its books in `sandbox-bank.sqlite`, and moves no real money."""
    labels: _Labels = "slip"
    """Who sells return labels. With a slip, customers buy their own postage."""
    exchanges: _Exchanges = "manual"
    """Who sends the new goods of an exchange."""
    return_address: Annotated[ReturnAddress | None, NoDecode, BeforeValidator(_address)] = None
    """Where parcels go, as JSON: `{name, line1, line2, city, region, postcode, country, phone}`."""
    languages: Annotated[tuple[Language, ...], NoDecode, _Split, AfterValidator(_languages)] = LANGUAGES
    """Those that customers are offered, your own first."""
    model: str | None = None
    """A model's name. It needs `OPENAI_API_KEY`, or `OPENAI_BASE_URL` for another server."""
    smtp_url: SecretStr | None = None
    """`smtp://USER:PASSWORD@HOST:587` (STARTTLS) or `smtps://` (465). Percent-encode any `/ ? # @` in the password.
    Certificates are checked, and `SSL_CERT_FILE` names your own authority. Only a server on this machine gets a
    password with no TLS."""
    imap_url: SecretStr | None = None
    """The mailbox that customers write to: `imaps://USER:PASSWORD@HOST/INBOX` (993) or `imap://` (143, STARTTLS)."""
    mail_oauth_url: Annotated[str, AfterValidator(_token_url)] | None = None
    """Where your mail provider gives OAuth 2 tokens. They are used for each mail server that has no password."""
    mail_oauth_client_id: str | None = None
    """Of your OAuth client or app registration."""
    mail_oauth_client_secret: SecretStr | None = None
    """Of the same client."""
    mail_oauth_refresh_token: SecretStr | None = None
    """For Gmail. A renewed one is kept in `mail-refresh-token` in the data folder."""
    mail_oauth_scope: str | None = None
    """For Microsoft 365: `https://outlook.office365.com/.default`."""
    mail_from: Annotated[str, AfterValidator(lambda text: str(sender(text)))] | None = None
    """Such as `My shop <refunds@shop.example>`. Replies go there too."""
    public_url: Annotated[str, AfterValidator(_origin)] | None = None
    """Where customers reach the desk, with no path. Links in e-mail go there."""
    announce_email: Annotated[str, AfterValidator(_mailbox)] | None = None
    """One address that is told of new and overdue cases."""
    announce_url: _WebhookUrl | None = None
    """A Slack-compatible incoming webhook that is told the same, by `POST {"text": "…"}`."""
    webhook_url: _WebhookUrl | None = None
    """Gets a signed message about each step of a case. Starting with none drops what is waiting."""
    webhook_secret: SigningSecret | None = None
    """The signing secret of those messages."""
    customer_secret: _LongSecret | None = None
    """32 characters or more, with which your shop signs its customers' tokens."""
    second_factor: Literal["optional", "required"] = "optional"
    """With `required`, staff who have no second factor set one up at their next sign-in."""
    oidc_issuer: Annotated[str, AfterValidator(_issuer)] | None = None
    """The OpenID Connect provider through which staff may sign in, such as `https://accounts.google.com`."""
    oidc_client_id: str | None = None
    """The desk's client ID at that provider."""
    oidc_client_secret: SecretStr | None = None
    """The desk's client secret at that provider."""
    metrics_token: _LongSecret | None = None
    """32 characters or more, which open `/metrics` and nothing else."""
    embed_origins: Annotated[tuple[Annotated[str, AfterValidator(_origin)], ...], NoDecode, _Split] = ()
    """The sites that may show the widget or the chat in a frame, with commas between them."""
    trusted_proxies: Annotated[tuple[Annotated[str, AfterValidator(_network)], ...], NoDecode, _Split] = ()
    """The addresses or networks whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed. `FORWARDED_ALLOW_IPS` has
    no effect."""
    trace_url: Annotated[str, AfterValidator(_trace_url)] | None = None
    """An address with `{trace_id}` in it. Each trace on a card then links there."""
    retention_days: Annotated[int, BeforeValidator(_whole), Field(ge=1, le=36_500)] | None = None
    """Personal data of closed cases and idle chats is erased after this long. Unset, all is kept."""
    agent_limit: _Limit
    """Above it, only a manager or an admin can approve, offer, settle with goods, waive a return or retry a payout."""
    two_person_limit: _Limit
    """Above it, two different people must approve."""
    auto_approve_limit: _Limit
    """The most that the desk may give back on one order with nobody looking."""
    auto_approve_daily_cap: _Limit
    """The most that it may approve by itself in any 24 hours. Automatic approval needs both."""
    remind_after_hours: _Hours = _USUAL.remind_after // timedelta(hours=1)
    """When staff are reminded of a case that waits for them."""
    escalate_after_hours: _Hours = _USUAL.escalate_after // timedelta(hours=1)
    """When such a case is overdue, unless its legal deadline comes first."""
    answer_within_days: _Days = _USUAL.answer_within.days
    """How long a customer has to answer a question or an offer."""
    return_within_days: _Days = _USUAL.return_within.days
    """How long goods have to come back, or until the policy's last day if that is later."""

    @model_validator(mode="after")
    def _mail_servers_are_well_named(self) -> Self:
        for name, server in (("SMTP_URL", "relay"), ("IMAP_URL", "inbox")):
            try:
                getattr(self, server)
            except ValueError as error:
                raise ValueError(f"{PREFIX}{name}: {error}") from None
        return self

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        needed = {f"{name.upper()} is set": needs for name, needs in _NEEDS.items() if getattr(self, name)}
        for port in get_args(Port):
            if vendor := VENDORS.get(chosen := getattr(self, port)):
                needed[f"{port.upper()} is {chosen}"] = vendor.ports[port]
        for when, names in needed.items():
            if missing := next((name for name in names if getattr(self, name) is None), None):
                raise ValueError(f"{PREFIX}{missing.upper()}: is needed when {PREFIX}{when}")
        return self

    @model_validator(mode="after")
    def _model_has_a_key(self) -> Self:
        if self.model and not (os.environ.get("OPENAI_API_KEY") or os.environ.get("OPENAI_BASE_URL")):
            raise ValueError(f"{PREFIX}MODEL: needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server that takes no key")
        return self

    @model_validator(mode="after")
    def _automatic_approval_is_capped(self) -> Self:
        if uncapped := self.auto_approve_limit.keys() - self.auto_approve_daily_cap.keys():
            raise ValueError(f"{PREFIX}AUTO_APPROVE_DAILY_CAP: needs {min(uncapped)}, as the limit names it")
        return self

    # What was saved in the browser.

    @property
    def revision(self) -> str | None:
        return self._revision

    def with_what_is_saved(self, tx: Tx) -> "Settings":
        if (revision := admin.revision(tx)) == self._revision:
            return self
        return _built(self._given, self.unsealed(admin.saved(tx.sql)), revision)

    def with_changes(self, changes: Mapping[str, str]) -> "Settings":
        """To try before they are saved. An empty value takes one away."""
        return _built(self._given, {name: value for name, value in {**self._saved, **changes}.items() if value}, None)

    @property
    def _given(self) -> dict[str, Any]:
        return self._fixed or {name: getattr(self, name) for name in self.model_fields_set}

    def is_fixed(self, name: str) -> bool:
        """Then nothing that is saved has any effect on it."""
        return name in self._fixed or _in_the_environment(name) is not None

    def as_text(self, name: str) -> str:
        """As it was given, or empty. It may be a secret."""
        if name in self._fixed:
            given = self._fixed[name]
            return json.dumps(given) if isinstance(given, dict) else str(given or "")
        return _in_the_environment(name) or self._saved.get(name, "")

    def to_be_saved(self, name: str, value: str | None) -> admin.Saved | None:
        if value is None:
            return None
        return admin.Saved(self.vault.seal(value), True) if is_secret(name) else admin.Saved(value, False)

    # What follows from them.

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules(
            agent_limit=self.agent_limit,
            two_person_limit=self.two_person_limit,
            auto_approve_limit=self.auto_approve_limit,
            auto_approve_daily_cap=self.auto_approve_daily_cap,
            remind_after=timedelta(hours=self.remind_after_hours),
            escalate_after=timedelta(hours=self.escalate_after_hours),
            answer_within=timedelta(days=self.answer_within_days),
            return_within=timedelta(days=self.return_within_days),
            labels=self.labels,
            exchanges=self.exchanges,
        )

    @cached_property
    def _mail_tokens(self) -> Tokens | None:
        if not self.mail_oauth_url:
            return None
        given = self.mail_oauth_client_secret, self.mail_oauth_refresh_token
        secret, refresh_token = (value.get_secret_value() if value else None for value in given)
        client = self.mail_oauth_client_id or ""
        return Tokens(self.mail_oauth_url, client, secret, refresh_token, self.mail_oauth_scope, self.data_dir)

    @property
    def relay(self) -> MailServer | None:
        return relay_at(self.smtp_url.get_secret_value(), self._mail_tokens) if self.smtp_url else None

    @property
    def inbox(self) -> MailServer | None:
        return inbox_at(self.imap_url.get_secret_value(), self._mail_tokens) if self.imap_url else None

    @property
    def secret_values(self) -> list[str]:
        """What must never be logged."""
        own = [value.get_secret_value() for value in vars(self).values() if isinstance(value, SecretStr)]
        own += [server.password for server in (self.relay, self.inbox) if server and server.password]
        return [*own, *(self.postgres.passwords if self.postgres else ()), os.environ.get("OPENAI_API_KEY", "")]

    @property
    def money(self) -> MoneySettings:
        return MoneySettings(payouts=self.payouts, orders=self.orders, labels=self.labels, exchanges=self.exchanges)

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


_Kind = TypeVar("_Kind", bound=Whereabouts)


def is_secret(name: str) -> bool:
    return "SecretStr" in str(Settings.model_fields[name].annotation)


def data_dir() -> Path:
    return Path(os.environ.get(f"{PREFIX}DATA_DIR") or user_data_path("refundbot")).expanduser().resolve()


def _with_its_env_file(folder: Path | None) -> Path:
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
    return folder


def _valid(kind: type[_Kind], values: Mapping[str, Any]) -> _Kind:
    try:
        return kind(**values)
    except ValidationError as error:
        problem = error.errors()[0]
        name = "".join(f"{PREFIX}{str(part).upper()}: " for part in problem["loc"][:1])
        raise UserError(name + problem["msg"].removeprefix("Value error, ")) from None


def _in_the_environment(name: str) -> str | None:
    return next((value for key, value in os.environ.items() if value and key.upper() == PREFIX + name.upper()), None)


def _built(fixed: dict[str, Any], saved: dict[str, str], revision: str | None) -> Settings:
    own = {name: value for name, value in saved.items() if name in Settings.model_fields}
    settings = _valid(Settings, {name: value for name, value in own.items() if not _in_the_environment(name)} | fixed)
    settings._fixed, settings._saved, settings._revision = fixed, saved, revision
    return settings


def place_alone() -> Whereabouts:
    return _valid(Whereabouts, {"data_dir": _with_its_env_file(None)})


def load_settings(folder: Path | None = None, **fixed: Any) -> Settings:
    """What was saved in the browser is added once the database is open: see `Settings.with_what_is_saved`."""
    fixed = {"data_dir": _with_its_env_file(folder), **fixed}
    try:
        return _built(fixed, {}, None)
    except UserError:
        # What the environment lacks may be among the saved ones.
        place = _valid(Whereabouts, {name: fixed[name] for name in fixed.keys() & Whereabouts.model_fields.keys()})
        if not (saved := peek_at_saved(place)):
            raise
    return _built(fixed, place.unsealed(saved), None)


def peek_at_saved(place: Whereabouts) -> dict[str, admin.Saved]:
    """Makes and migrates nothing. A database that can't be read has none, and is for its opening to report."""
    if isinstance(place.database, Path) and not place.database.exists():
        return {}
    with suppress(DBAPIError), closing(backend_for(place.database)) as backend, backend.engine.connect() as connection:
        return admin.saved(connection)
    return {}
