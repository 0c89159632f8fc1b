"""Mailboxes, and the shop's SMTP server as its URL describes it."""

import re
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
_PORTS = {"smtp": 587, "smtps": 465}
_FORM = "must be smtp://USER:PASSWORD@HOST:PORT or smtps://…, with any / ? # or @ in the password percent-encoded"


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
class Relay:
    host: str
    port: int
    tls: Tls
    user: str | None = None
    password: str | None = field(default=None, repr=False)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def relay_at(url: str) -> Relay:
    """No error quotes the URL, which holds a password."""
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, parts.port
    except ValueError:
        raise ValueError(_FORM) from None
    if parts.scheme not in _PORTS or not host or port == 0 or parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError(_FORM)
    user, password = unquote(parts.username or "") or None, unquote(parts.password or "") or None
    if (user is None) != (password is None):
        raise ValueError("needs both a user and a password, or neither")
    tls: Tls = "required" if password else "if_offered"
    if parts.scheme == "smtps":
        tls = "implicit"
    elif _is_loopback(host):
        tls = "none"
    return Relay(host, port or _PORTS[parts.scheme], tls, user, password)
