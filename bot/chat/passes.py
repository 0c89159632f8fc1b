"""The signed cookie that says who a visitor is. It proves a name; rights are read from the database for each act."""

import hashlib
import time

from chainlit.auth.jwt import create_jwt, decode_jwt
from chainlit.user import PersistedUser, User
from fastapi import Request, Response
from jwt import InvalidTokenError

from workflow import staff
from workflow.desk.context import Actor, Customer, Staff
from workflow.store.database import Tx

COOKIE = "access_token"
CUSTOMER_PATH = "/chat"
STAFF_PATH = "/staff"
CUSTOMER_PASS_S = 90 * 24 * 3600
STAFF_PASS_S = int(staff.SIGN_IN_LIFE.total_seconds())


def actor_of(user: User | PersistedUser | None) -> Actor | None:
    if user is None or user.metadata.get("until", 0) < time.time():
        return None
    kind, _, name = user.identifier.partition(":")
    return Staff(name) if kind == "staff" else Customer(user.identifier)


def still_valid(tx: Tx, user: User | PersistedUser | None) -> bool:
    """A staff pass also ends at sign-out, and when its account is disabled or gets a new password."""
    actor = actor_of(user)
    if user is None or not isinstance(actor, Staff):
        return actor is not None
    account = staff.active(tx, actor.name)
    sealed = account is not None and user.metadata.get("seal") == _seal(account)
    return sealed and staff.is_signed_in(tx, user.metadata.get("sign_in", ""))


def _seal(account: staff.Account) -> str:
    """A sign-in that was being checked while the password was reset would otherwise outlive it."""
    return hashlib.sha256(account.password_hash.encode()).hexdigest()[:32]


def user_at(request: Request) -> User | None:
    try:
        return decode_jwt(request.cookies.get(COOKIE, ""))
    except InvalidTokenError:
        return None


def holder(request: Request) -> Actor | None:
    """Whom the cookie names. For staff that is not enough: ask `staff_at`."""
    return actor_of(user_at(request))


def staff_at(tx: Tx, request: Request) -> staff.Account | None:
    """The account that is signed in on this request."""
    user = user_at(request)
    actor = actor_of(user)
    return staff.active(tx, actor.name) if isinstance(actor, Staff) and still_valid(tx, user) else None


def sign_out(tx: Tx, request: Request) -> None:
    """A copy of the cookie stops working too."""
    if user := user_at(request):
        staff.sign_out(tx, user.metadata.get("sign_in", ""))


def issue_to_staff(tx: Tx, request: Request, response: Response, account: staff.Account) -> None:
    sign_in = staff.sign_in(tx, account.name)
    claims = {"until": int(time.time()) + STAFF_PASS_S, "seal": _seal(account), "sign_in": sign_in}
    token = create_jwt(User(f"staff:{account.name}", account.name, claims))
    response.set_cookie(COOKIE, token, STAFF_PASS_S, path=STAFF_PATH, secure=_is_https(request), httponly=True)


def issue(request: Request, response: Response, customer: Customer, *, framed: bool = False) -> None:
    token = create_jwt(User(customer.conversation_id, "Customer", {"until": int(time.time()) + CUSTOMER_PASS_S}))
    secure = _is_https(request)
    if framed and secure:
        # Browsers refuse other cookies in another site's frame. Python writes Partitioned only from 3.14.
        attributes = f"Max-Age={CUSTOMER_PASS_S}; Path={CUSTOMER_PATH}; HttpOnly; Secure; SameSite=None; Partitioned"
        response.headers.append("Set-Cookie", f"{COOKIE}={token}; {attributes}")
    else:
        response.set_cookie(COOKIE, token, CUSTOMER_PASS_S, path=CUSTOMER_PATH, secure=secure, httponly=True)


def _is_https(request: Request) -> bool:
    return request.url.scheme == "https"
