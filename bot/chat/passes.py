"""The signed cookie that says who a visitor is. It proves a name; rights are read from the database for each act."""

import hashlib
import time
from datetime import timedelta

from fastapi import Request, Response

from bot.chat.adapter import COOKIE, Pass, pass_at
from workflow import staff
from workflow.desk.context import Actor, Customer, Staff
from workflow.store.database import Tx

CUSTOMER_PATH = "/chat"
STAFF_PATH = "/staff"
CUSTOMER_PASS_S = 90 * 24 * 3600
"""How long a customer's cookie lasts from their last visit."""
STAFF_PASS_S = int(staff.SIGN_IN_LIFE.total_seconds())


def actor_of(held: Pass | None) -> Actor | None:
    if held is None or held.claims.get("until", 0) < time.time():
        return None
    kind, _, name = held.identifier.partition(":")
    return Staff(name) if kind == "staff" else Customer(held.identifier)


def still_valid(tx: Tx, held: Pass | None) -> bool:
    """A staff pass also ends at sign-out, and when its account is disabled or gets a new password."""
    actor = actor_of(held)
    if held is None or not isinstance(actor, Staff):
        return actor is not None
    account = staff.active(tx, actor.name)
    sealed = account is not None and held.claims.get("seal") == _seal(account)
    return sealed and staff.is_signed_in(tx, actor.name, held.claims.get("sign_in", ""))


def _seal(account: staff.Account) -> str:
    """A sign-in that was being checked while the password was reset would otherwise outlive it."""
    return hashlib.sha256(account.password_hash.encode()).hexdigest()[:32]


def holder(request: Request) -> Actor | None:
    """Whom the cookie names. For staff that is not enough: ask `staff_at`."""
    return actor_of(pass_at(request))


def staff_at(tx: Tx, request: Request) -> staff.Account | None:
    """The account that is signed in on this request."""
    held = pass_at(request)
    actor = actor_of(held)
    return staff.active(tx, actor.name) if isinstance(actor, Staff) and still_valid(tx, held) else None


def is_fresh(tx: Tx, request: Request, within: timedelta) -> bool:
    held = pass_at(request)
    at = staff.signed_in_at(tx, held.claims.get("sign_in", "")) if held else None
    return at is not None and tx.now - at < within


def sign_out(tx: Tx, request: Request) -> None:
    """A copy of the cookie stops working too."""
    if held := pass_at(request):
        staff.sign_out(tx, held.claims.get("sign_in", ""))


def issue_to_staff(tx: Tx, request: Request, response: Response, account: staff.Account) -> None:
    sign_in = staff.sign_in(tx, account.name)
    claims = {"until": int(time.time()) + STAFF_PASS_S, "seal": _seal(account), "sign_in": sign_in}
    token = Pass(f"staff:{account.name}", claims).signed(account.name)
    response.set_cookie(COOKIE, token, STAFF_PASS_S, path=STAFF_PATH, secure=_is_https(request), httponly=True)


def language_at(request: Request) -> str | None:
    held = pass_at(request)
    return held.language if held else None


def issue(
    request: Request, response: Response, customer: Customer, *, framed: bool = False, language: str | None = None
) -> None:
    claims = {"until": int(time.time()) + CUSTOMER_PASS_S, "language": language}
    token = Pass(customer.conversation_id, claims).signed("Customer")
    secure = _is_https(request)
    if framed and (secure or _is_a_trial_in_a_frame(request)):
        # Browsers refuse other cookies in another site's frame. Python writes Partitioned only from 3.14.
        attributes = f"Max-Age={CUSTOMER_PASS_S}; Path={CUSTOMER_PATH}; HttpOnly; Secure; SameSite=None; Partitioned"
        response.headers.append("Set-Cookie", f"{COOKIE}={token}; {attributes}")
    else:
        response.set_cookie(COOKIE, token, CUSTOMER_PASS_S, path=CUSTOMER_PATH, secure=secure, httponly=True)


def _is_a_trial_in_a_frame(request: Request) -> bool:
    """Browsers take a Secure cookie from this machine without HTTPS, so a shop can try the widget before it has any."""
    place = request.headers.get("sec-fetch-dest"), request.headers.get("sec-fetch-site")
    return place == ("iframe", "cross-site") and request.url.hostname in ("127.0.0.1", "localhost")


def _is_https(request: Request) -> bool:
    return request.url.scheme == "https"
