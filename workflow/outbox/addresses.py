"""Mailboxes, and the shop's SMTP and IMAP servers as their URLs describe them."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from email.headerregistry import Address
from email.utils import parseaddr
from ipaddress import ip_address
from typing import Literal
from urllib.parse import unquote, urlsplit

MAX_ADDRESS_LENGTH = 254
# No "?", since a mail library would decode "=?…?=" into other characters.
_NAME = re.compile(r"[\w#$&'*+/=^`{|}~-]+(\.[\w#$&'*+/=^`{|}~-]+)*")
_DOMAIN = re.compile(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*")

Tls = Literal["implicit", "required", "if_offered", "none"]
Token = Callable[[], Awaitable[str]]
_PORTS = {"smtp": 587, "smtps": 465, "imap": 143, "imaps": 993}
_FORMS = {"smtp": "smtp://USER:PASSWORD@HOST:PORT or smtps://…", "imap": "imaps://USER:PASSWORD@HOST/INBOX"}


def mailbox(text: str | None, display_name: str = "") -> Address | None:
    """Addresses come from imports and visitors, so only one plain mailbox passes."""
    name, _, domain = (text or "").strip().rpartition("@")
    try:
        domain = domain.encode("idna").decode()
    except UnicodeError:
        return None
    usable = len(name) + len(domain) < MAX_ADDRESS_LENGTH and _NAME.fullmatch(name) and _DOMAIN.fullmatch(domain)
    return Address(display_name, name, domain) if usable else None


def sender(text: str) -> Address:
    display_name, address = parseaddr(text)
    found = mailbox(address, display_name) if text.isprintable() and text.count("@") == 1 else None
    if found is None:
        raise ValueError("must be one address, such as refunds@shop.example or My shop <refunds@shop.example>")
    return found


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    tls: Tls
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    token: Token | None = field(default=None, repr=False)
    """In place of the password, for OAuth 2."""
    folder: str = ""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def relay_at(url: str, token: Token | None = None) -> MailServer:
    return _server_at(url, "smtp", token)


def inbox_at(url: str, token: Token | None = None) -> MailServer:
    return _server_at(url, "imap", token)


def _server_at(url: str, kind: Literal["smtp", "imap"], token: Token | None) -> MailServer:
    """No error quotes the URL, which holds a password."""
    form = f"must be {_FORMS[kind]}, with any / ? # or @ in the password percent-encoded"
    try:
        parts = urlsplit(url)
        host, port, folder = parts.hostname, parts.port, unquote(parts.path.strip("/"))
    except ValueError:
        raise ValueError(form) from None
    has_more = parts.query or parts.fragment or (folder and kind == "smtp") or "@" in parts.path
    if parts.scheme not in (kind, f"{kind}s") or not host or port == 0 or has_more:
        raise ValueError(form)
    user, password = unquote(parts.username or "") or None, unquote(parts.password or "") or None
    if kind == "imap" and not (user and (password or token)):
        raise ValueError("needs a user, and either a password or REFUNDBOT_MAIL_OAUTH_URL")
    if (user is None) != (password is None) and not (user and token):
        raise ValueError("needs both a user and a password, or neither, unless REFUNDBOT_MAIL_OAUTH_URL is set")
    tls: Tls = "required" if user else "if_offered"
    if parts.scheme != kind:
        tls = "implicit"
    elif is_loopback(host):
        tls = "none"
    folder = folder or ("INBOX" if kind == "imap" else "")
    return MailServer(
        host, port or _PORTS[parts.scheme], tls, user, password, token if user and not password else None, folder
    )
