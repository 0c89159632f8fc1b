"""What a vendor's folder tells the rest of the desk.

Its `__init__.py` holds `VENDOR`, which every command loads, so it imports nothing but this file. The other modules are
found by their names, and loaded only when they are needed:

    settings.py   `Settings`, a pydantic model whose fields become the shop's settings
    orders.py     `connect(settings)`, giving a `Fetcher` that is also a `Connection`
    payouts.py    `connect(settings)`, giving a `Provider` that is also a `Connection`
    labels.py     `connect(settings)`, giving a `Carrier` that is also a `Connection`
    exchanges.py  `connect(settings)`, giving a `Maker` that is also a `Connection`
    webhook.py    `read(body, headers, secret)`, giving `News` or `BadSignature`
    exports.py    `FORMATS`, the layouts of its order and product files
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from workflow.returns.ports import Scan

Port = Literal["orders", "payouts", "labels", "exchanges"]
"""Each is the name of the setting that chooses a vendor for it, and of the vendor's module."""


@dataclass(frozen=True)
class Question:
    setting: str
    """Without the prefix."""
    wording: str
    secret: bool = False
    goes_with: str | None = None
    """An earlier question's setting. If that is left blank, `otherwise` is asked in place of them both."""
    otherwise: "Question | None" = None


@dataclass(frozen=True)
class ShopKind:
    """One choice in `refundbot init`."""

    name: str
    about: str
    questions: tuple[Question, ...] = ()
    signing_secrets: tuple[str, ...] = ()
    """Settings for which a secret is made up."""
    place: int = 50
    """In the menu."""


@dataclass(frozen=True)
class Form:
    """What the admin pages offer and ask, for one port."""

    choice: str
    guide: str = ""
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Vendor:
    title: str
    """As staff see it beside a payout, and in a trace."""
    ports: dict[Port, tuple[str, ...]]
    """What it can be chosen for, each with the settings that are then needed."""
    forms: dict[Port, Form]
    env: str
    """Its part of a new shop's `.env`, with every setting commented out."""
    kind: ShopKind | None = None
    """For one that gives orders or pays."""
    webhook_secret: str | None = None
    """The setting that opens /webhooks/NAME."""
    has_exports: bool = False
    card_gateways: list[str] = field(default_factory=list)
    """Patterns for its names in the payment column of anyone's order file."""


@dataclass(frozen=True)
class Finding:
    """What one of the doctor's checks found."""

    status: Literal["ok", "off", "warning", "failed"]
    message: str


def worst_of(problems: list[Finding], otherwise: Finding) -> Finding:
    if not problems:
        return otherwise
    failed = any(problem.status == "failed" for problem in problems)
    return Finding("failed" if failed else "warning", " ".join(problem.message for problem in problems))


class Connection(Protocol):
    async def check(self) -> Finding:
        """Proves the address and the credentials, and changes nothing. A `Failure` that it raises says what to fix."""

    async def close(self) -> None: ...


@dataclass(frozen=True)
class News:
    """What a webhook is about. For a payout, it is only a prompt to ask the vendor."""

    payout_key: str | None = None
    scan: "Scan | None" = None


@dataclass(frozen=True)
class BadSignature:
    why: str


def call_span(vendor: str) -> str:
    """The name of the span around one call to it."""
    return f"{vendor} call"
