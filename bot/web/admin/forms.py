"""Which settings each admin page has, and how each is shown and typed."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args
from urllib.parse import quote, unquote, urlsplit

from babel import Locale

from bot.dialogue.languages import LANGUAGES
from bot.errors import UserError
from bot.settings import Settings, is_secret
from workflow.integrations.registry import VENDORS
from workflow.integrations.vendor import Port
from workflow.outbox.addresses import is_loopback

Typed = Callable[[str], str]
"""Gives what was typed into an input, by its name."""


@dataclass(frozen=True)
class Input:
    name: str
    label: str
    help: str = ""
    kind: Literal["text", "secret", "number", "tick", "radio", "select"] = "text"
    example: str = ""
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Setting:
    """One input for one setting. A subclass has several, and puts its value together from them."""

    name: str
    label: str
    help: str = ""
    example: str = ""
    options: Mapping[str, str] = field(default_factory=dict)

    @property
    def inputs(self) -> list[Input]:
        usual = Settings.model_fields[self.name].default
        example = self.example or (str(usual) if isinstance(usual, int | float) else "")
        if self.options:
            return [Input(self.name, self.label, self.help, "radio", options=self.options)]
        return [Input(self.name, self.label, self.help, "secret" if is_secret(self.name) else "text", example)]

    def shown(self, value: str) -> dict[str, str]:
        """By input. Of a secret, a page shows only whether there is one."""
        return {self.name: value or (Settings.model_fields[self.name].default if self.options else "")}

    def read(self, typed: Typed, old: str) -> str:
        if is_secret(self.name):
            return _secret(typed, self.name, old)
        if re.match(r"\w+://[^/]*@", typed(self.name)):
            raise UserError(f"“{self.label}” is shown to other admins, so it can't hold a user or a password.")
        return typed(self.name)


def _secret(typed: Typed, name: str, old: str) -> str:
    return typed(name) or ("" if typed(f"{name}.remove") else old)


class Languages(Setting):
    @property
    def inputs(self) -> list[Input]:
        names = {code: str(Locale(code).get_language_name("en")) for code in LANGUAGES}
        ticks = (Input(f"offers_{code}", f"Customers can use {name}", kind="tick") for code, name in names.items())
        return [Input("own_language", self.label, self.help, "select", options=names), *ticks]

    def shown(self, value: str) -> dict[str, str]:
        codes = value.replace(",", " ").split() or LANGUAGES
        return {"own_language": codes[0], **{f"offers_{code}": "on" for code in codes}}

    def read(self, typed: Typed, old: str) -> str:
        codes = dict.fromkeys([typed("own_language"), *(code for code in LANGUAGES if typed(f"offers_{code}"))])
        return "" if tuple(codes) == LANGUAGES else ",".join(filter(None, codes))


class PostalAddress(Setting):
    _PARTS = (
        *(("name", "Name"), ("line1", "Street"), ("line2", "Second line"), ("city", "Town"), ("region", "State")),
        *(("postcode", "Postcode"), ("country", "Country code"), ("phone", "Phone")),
    )

    @property
    def inputs(self) -> list[Input]:
        return [Input(f"address_{part}", label, example="US" * (part == "country")) for part, label in self._PARTS]

    def shown(self, value: str) -> dict[str, str]:
        return {f"address_{part}": text or "" for part, text in json.loads(value or "{}").items()}

    def read(self, typed: Typed, old: str) -> str:
        given = {part: typed(f"address_{part}") for part, _ in self._PARTS if typed(f"address_{part}")}
        return json.dumps(given, ensure_ascii=False) if given else ""


class MailServer(Setting):
    @property
    def _kind(self) -> str:
        return self.name.removesuffix("_url")

    @property
    def inputs(self) -> list[Input]:
        kind = self._kind
        return [
            Input(f"{kind}_host", self.label, self.help, example=f"{kind}.shop.example"),
            Input(f"{kind}_port", f"{kind.upper()} port", kind="number", example="587" if kind == "smtp" else "993"),
            Input(f"{kind}_user", f"{kind.upper()} user"),
            Input(f"{kind}_password", f"{kind.upper()} password", kind="secret"),
            *([Input("imap_folder", "Folder", example="INBOX")] if kind == "imap" else []),
        ]

    def shown(self, value: str) -> dict[str, str]:
        url = urlsplit(value)
        parts = {"host": url.hostname, "port": url.port, "user": url.username, "password": url.password}
        return {f"{self._kind}_{k}": unquote(str(v or "")) for k, v in (parts | {"folder": url.path[1:]}).items()}

    def read(self, typed: Typed, old: str) -> str:
        kind, before = self._kind, self.shown(old)
        host, port, user, folder = (typed(f"{kind}_{part}") for part in ("host", "port", "user", "folder"))
        if not host:
            return ""
        if not (re.fullmatch(r"[\w.-]+", host) and re.fullmatch(r"[0-9]{0,5}", port)):
            raise UserError(f"“{self.label}” takes a name such as {kind}.shop.example, and its port a number.")
        password = _secret(typed, f"{kind}_password", before[f"{kind}_password"])
        if password and host.lower() != before[f"{kind}_host"] and not typed(f"{kind}_password"):
            raise UserError(f"Type the {kind.upper()} password again, since it would go to another server.")
        is_secure = port == "465" if kind == "smtp" else port == "993" or not (port == "143" or is_loopback(host))
        login = ":".join(quote(part, safe="") for part in (user, password) if part)
        place = host + f":{port}" * bool(port) + f"/{quote(folder)}" * bool(folder)
        return f"{kind}{'s' * is_secure}://{login}{'@' * bool(login)}{place}"


@dataclass(frozen=True)
class Section:
    settings: tuple[Setting, ...]
    title: str = ""
    guide: str = ""
    when: tuple[str, str] | None = None
    """The choice that it belongs to."""
    is_folded: bool = False
    signs_in_at: tuple[str, ...] = ()
    """Other sections' settings, whose servers get what its secrets stand for."""


@dataclass(frozen=True)
class Page:
    sections: tuple[Section, ...]
    intro: str = ""
    checks: tuple[str, ...] = ()
    """The doctor's. Nothing is saved while one fails."""
    advice: tuple[str, ...] = ()
    """Checks whose findings are only passed on."""
    template: str = "settings.html"


def _port(port: Port, label: str, first: Mapping[str, str], last: Mapping[str, str] = {}) -> list[Section]:
    """The choice, and what each vendor then asks for."""
    forms = {name: vendor.forms[port] for name, vendor in reversed(VENDORS.items()) if port in vendor.ports}
    options = {**first, **{name: form.choice for name, form in forms.items()}, **last}
    sections = [Section((Setting(port, label, options=options),))]
    for name, form in forms.items():
        settings = tuple(Setting(each.setting.lower(), each.wording) for each in form.questions)
        sections.append(Section(settings, guide=form.guide, when=(port, name)))
    return sections


def left_over(settings: Settings, still_paying: Collection[str]) -> set[str]:
    """Of the vendors that are chosen for nothing, whose keys need not be kept."""
    chosen = {*(getattr(settings, port) for port in get_args(Port)), *still_paying}
    unused = (form for name, vendor in VENDORS.items() if name not in chosen for form in vendor.forms.values())
    # A secret that outlived its issuer would go to the next one unasked.
    of_a_provider = set() if settings.oidc_issuer else {"oidc_client_secret"}
    return {question.setting.lower() for form in unused for question in form.questions} | of_a_provider


_AMOUNTS = "A currency and an amount, such as USD 100. For several: USD 100, EUR 90."
_PUBLIC_URL = Setting(
    "public_url",
    "This desk's address",
    "Where customers reach it. Links in e-mail go there.",
    "https://refunds.shop.example",
)
_SHOP = (
    Setting("shop_name", "Your shop's name", "Customers see it in the chat and in e-mail."),
    Languages("languages", "Your own language", "For customers whose language you don't offer."),
)
_MAIL = (
    Section((Setting("mail_from", "Send from", "Replies come here too.", "refunds@shop.example"), _PUBLIC_URL)),
    Section((MailServer("smtp_url", "SMTP server", "Leave it empty to send no e-mail."),), "Sending"),
    Section(
        (MailServer("imap_url", "IMAP server", "Leave it empty, and the desk reads no e-mail."),),
        "Reading",
        "The desk answers mail about orders, and leaves the rest unread for you.",
        is_folded=True,
    ),
    Section(
        (
            Setting("mail_oauth_url", "Token address", example="https://oauth2.googleapis.com/token"),
            Setting("mail_oauth_client_id", "Client ID"),
            Setting("mail_oauth_client_secret", "Client secret"),
            Setting("mail_oauth_refresh_token", "Refresh token", "For Gmail."),
            Setting("mail_oauth_scope", "Scope", "For Microsoft 365: https://outlook.office365.com/.default"),
        ),
        "Gmail or Microsoft 365",
        "These sign in with OAuth 2. Give the users above, and leave their passwords empty.",
        is_folded=True,
        signs_in_at=("smtp_url", "imap_url"),
    ),
    Section(
        (
            Setting("announce_email", "Address for alerts"),
            Setting("announce_url", "Slack-compatible webhook"),
        ),
        "Alerts for staff",
        "Tell staff of new and overdue cases.",
        is_folded=True,
    ),
)
_LIMITS = (
    Section(
        (
            Setting("agent_limit", "An agent may approve up to", f"Above it, a manager must. {_AMOUNTS}"),
            Setting("two_person_limit", "Two people must approve above"),
        ),
        "Who approves",
        "Limits count all of an order's refunds. With none, any one member of staff can approve any amount.",
    ),
    Section(
        (
            Setting("auto_approve_limit", "The desk may decide up to", example="USD 20"),
            Setting("auto_approve_daily_cap", "And in one day at most", example="USD 200"),
        ),
        "With nobody looking",
        "With both set, the desk approves and pays plain cases by itself. Any doubt still goes to a person.",
    ),
    Section(
        (
            Setting("remind_after_hours", "Hours until staff are reminded"),
            Setting("escalate_after_hours", "Hours until a case is overdue"),
            Setting("answer_within_days", "Days for a customer to answer"),
            Setting("return_within_days", "Days for goods to come back"),
        ),
        "Clocks",
    ),
    Section(
        (Setting("retention_days", "Days to keep personal data", "Leave it empty to keep it.", "730"),),
        "Erasing old cases",
        "Erases the personal data of closed cases and idle chats that are older than this. It can't be undone.",
        is_folded=True,
    ),
)
_SITE = (
    Section(
        (_PUBLIC_URL, Setting("embed_origins", "Sites that may show the chat", example="https://shop.example")),
    ),
    Section(
        (Setting("customer_secret", "Secret for your customers' tokens", "So that your shop can sign them in."),),
        "Signed-in customers, for your developer",
        is_folded=True,
    ),
    Section(
        (
            Setting("webhook_url", "Webhook address", "Gets a signed message about each step of a case."),
            Setting("webhook_secret", "Webhook secret", "whsec_ and then base64."),
        ),
        "Webhooks, for your developer",
        is_folded=True,
    ),
)
_SECOND_FACTOR = {"optional": "Each person chooses", "required": "Everyone must have one, from their next sign-in"}
_SIGN_IN = (
    Section((Setting("second_factor", "A second factor: codes from an app", options=_SECOND_FACTOR),)),
    Section(
        (
            Setting(
                "oidc_issuer",
                "Issuer",
                "For Microsoft: https://login.microsoftonline.com/TENANT-ID/v2.0, and add the optional claims email "
                "and xms_edov to the ID token. Leave it empty to use only passwords.",
                "https://accounts.google.com",
            ),
            Setting("oidc_client_id", "Application's client ID"),
            Setting("oidc_client_secret", "Application's client secret"),
        ),
        "Sign in with Google, Microsoft or another provider",
        "Only people whom you have added under Staff, with their e-mail address, get in this way.",
    ),
    Section((_PUBLIC_URL,)),
)

FORMS = {
    "shop": Page((Section(_SHOP),), template="shop.html"),
    "orders": Page(
        tuple(_port("orders", "Where do your orders come from?", {}, {"imported": "Files that I upload"})),
        checks=("orders", "payouts"),
        template="orders.html",
    ),
    "payouts": Page(
        tuple(
            _port(
                "payouts",
                "How are refunds paid?",
                {},
                {
                    "manual": "By hand: staff pay, and note that they did",
                    "sandbox": "A pretend bank, for trials",
                },
            )
        ),
        checks=("payouts",),
    ),
    "returns": Page(
        (
            Section((PostalAddress("return_address", "Return address"),), "Where goods go back to"),
            *_port(
                "labels",
                "Return labels",
                {"slip": "None: customers print a slip and pay the postage"},
                {"sandbox": "Pretend labels"},
            ),
            *_port(
                "exchanges", "Who sends exchanges?", {"manual": "Staff, by hand"}, {"sandbox": "A pretend warehouse"}
            ),
        ),
        checks=("labels", "exchanges"),
    ),
    "mail": Page(
        _MAIL,
        "Customers get receipts, questions and outcomes by e-mail. Your mail provider lists these settings.",
        ("mail", "inbox"),
        ("announcements",),
    ),
    "limits": Page(_LIMITS, advice=("approvals",)),
    "sign-in": Page(_SIGN_IN, checks=("sign_in",), template="sign_in_settings.html"),
    "site": Page(_SITE, advice=("webhooks",), template="site.html"),
}
LABELS = {each.name: each.label for page in FORMS.values() for section in page.sections for each in section.settings}
