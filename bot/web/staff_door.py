"""The staff's way in. It has a cookie of its own, so one browser can be a customer and staff at once.

A password, a one-time link and the shop's provider all end in `_admit`, so none of them gets round a second factor.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, BackgroundTasks, Form, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from limits import parse, parse_many

from bot import staff_mail
from bot.app import Shop
from bot.chat import passes
from bot.chat.adapter import COOKIE
from bot.chat.passes import STAFF_PATH
from bot.errors import UserError
from bot.staff import oidc, second_factor
from bot.staff.accounts import MAX_NAME_LENGTH, MIN_PASSWORD_LENGTH, hashed_if_alike, password_is_right, plain_email
from bot.staff.second_factor import Offer
from bot.staff_mail import LINK_PATH
from bot.web.admin.forms import LABELS
from bot.web.admin.visit import in_page_words, render
from bot.web.page import chat_page, page_headers
from workflow import staff
from workflow.rate_limits import Limiter, StoredCounts
from workflow.staff import Account
from workflow.store import admin
from workflow.store.database import Database, Tx

WRONG_PASSWORDS = parse("10/15minutes")
"""Wrong passwords for one name from one network address."""
# Higher, so that a stranger at one address can lock out neither an account's owner nor a whole office.
WRONG_PASSWORDS_BY_NAME = parse("100/15minutes")
"""Wrong passwords for one name."""
WRONG_PASSWORDS_BY_ADDRESS = parse("50/15minutes")
"""Wrong passwords from one network address."""
RESETS_BY_ADDRESS = parse("10/15minutes")
RESETS_BY_ACCOUNT = parse_many("3/hour; 10/day")
"""Mailed reset links for one account."""
# Each makes this server call the provider.
PROVIDER_VISITS_BY_ADDRESS = parse("200/15minutes")
MAX_WAITING_FOR_A_CHECK = 50
# Each check takes 64 MB, by design.
PASSWORD_CHECKS_AT_ONCE = 2
MAILED_RESET_LIFE = timedelta(hours=1)
"""How long such a link works."""
# Long enough to install an authenticator app.
STEP_LIFE = timedelta(minutes=15)
LOGIN_PATH = f"{STAFF_PATH}/login"
_CODE_PATH = f"{LOGIN_PATH}/code"
_STEP_COOKIE, _PROVIDER_COOKIE = "second_step", "at_the_provider"
_PLACES = re.compile(rf"{STAFF_PATH}(#R-[A-Z0-9]{{1,20}}|/account|/admin(/[a-z-]{{0,30}})?)?")
_STAFF_HEADERS = page_headers()
_TOO_MANY = "Too many tries. Wait 15 minutes."
_NO_MATCH = "That name and password don't match."
_CODE_PROBLEMS = {
    "wrong": (401, "That code is wrong, or was used before."),
    "too_many": (429, "Too many wrong codes. Use a recovery code, try again later, or ask an admin."),
    "unreadable": (
        503,
        "This server lacks the key that checks an app's codes. Use a recovery code, and tell an admin.",
    ),
}

Typed = Annotated[str, Form()]


class TooMany(UserError):
    pass


class Passwords:
    """Every check and new hash goes through here, so that all forms share one count of guesses and one queue."""

    def __init__(self, db: Database) -> None:
        self._db, self._limiter = db, Limiter(db, "passwords")
        self._checks = asyncio.Semaphore(PASSWORD_CHECKS_AT_ONCE)
        self._waiting = 0

    async def account_with(self, request: Request, name: str, password: str) -> Account | None:
        async def check() -> Account | None:
            account = await self._db.read(staff.active, name)
            return account if await asyncio.to_thread(password_is_right, account, password) else None

        budgets = (
            (WRONG_PASSWORDS, f"{name.casefold()} from {_address(request)}"),
            (WRONG_PASSWORDS_BY_NAME, name.casefold()),
            (WRONG_PASSWORDS_BY_ADDRESS, _address(request)),
        )
        async with self._turn():
            account = await self._limiter.guess(check, *budgets)
        if account == "too_many":
            raise TooMany(_TOO_MANY)
        return account

    async def hashed(self, password: str, again: str) -> str:
        async with self._turn():
            return await asyncio.to_thread(hashed_if_alike, password, again)

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        if self._waiting >= MAX_WAITING_FOR_A_CHECK:
            raise TooMany("Many people are signing in. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._checks:
                yield
        finally:
            self._waiting -= 1


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _place(wanted: str) -> str:
    """Only the desk's own pages, so that no link can lead someone elsewhere once they have signed in."""
    return wanted if _PLACES.fullmatch(wanted) else STAFF_PATH


def _keep(request: Request, response: Response, cookie: str, value: str) -> None:
    """Lax, since a browser that comes back from the provider would hold a Strict one back."""
    life, secure = int(STEP_LIFE.total_seconds()), request.url.scheme == "https"
    response.set_cookie(cookie, value, life, path=LOGIN_PATH, secure=secure, httponly=True, samesite="lax")


def _sign_in_form(shop: Shop, status: int = 200, problem: str = "", name: str = "", then: str = "") -> Response:
    values = {"name": name, "next": _place(then), "provider": oidc.provider_name(shop.settings)}
    return render(shop, "sign_in.html", status, problem=problem, **values)


def _admit(tx: Tx, shop: Shop, request: Request, proved: Account, then: str = "") -> Response:
    account = staff.active(tx, proved.name)
    # It may have been disabled or reset while its password was being checked.
    if account is None or account.password_hash != proved.password_hash:
        return _sign_in_form(shop, 401, _NO_MATCH, proved.name, then)
    if account.totp_secret or shop.settings.second_factor == "required":
        response = RedirectResponse(f"{_CODE_PATH}?{urlencode({'next': _place(then)})}", 303)
        _keep(request, response, _STEP_COOKIE, staff.new_link(tx, account.name, "second_step", tx.now + STEP_LIFE))
    else:
        response = RedirectResponse(_place(then), 303)
        passes.issue_to_staff(tx, request, response, account)
    return response


def staff_door(shop: Shop, passwords: Passwords) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get(STAFF_PATH)
    @router.get(f"{STAFF_PATH}/")
    async def staff_chat(request: Request) -> Response:
        if await shop.db.read(passes.staff_at, request):
            return HTMLResponse(chat_page(shop, STAFF_PATH), headers=_STAFF_HEADERS)
        return RedirectResponse(LOGIN_PATH, 303)

    @router.get(LOGIN_PATH)
    async def show_sign_in(next: str = "") -> Response:
        return _sign_in_form(shop, then=next)

    @router.post(LOGIN_PATH)
    async def sign_in(request: Request, username: Typed = "", password: Typed = "", next: Typed = "") -> Response:
        # One character more than a name may have, so that a longer one matches no account.
        username = username.strip()[: MAX_NAME_LENGTH + 1]
        try:
            account = await passwords.account_with(request, username, password)
        except TooMany as error:
            return _sign_in_form(shop, 429, str(error), username, next)
        if account is None:
            return _sign_in_form(shop, 401, _NO_MATCH, username, next)
        return await shop.db.write(_admit, shop, request, account, next)

    @router.post(f"{STAFF_PATH}/logout")
    async def sign_out(request: Request) -> Response:
        if await shop.db.read(passes.staff_at, request):
            await shop.db.write(passes.sign_out, request)
        response = JSONResponse({"success": True})
        response.delete_cookie(COOKIE, STAFF_PATH)
        return response

    _add_the_second_step(router, shop)
    _add_links(router, shop, passwords)
    _add_the_provider(router, shop)
    return router


def _add_the_second_step(router: APIRouter, shop: Shop) -> None:
    def halfway(tx: Tx, request: Request) -> Account | None:
        return staff.by_link(tx, request.cookies.get(_STEP_COOKIE, ""), "second_step")

    def form(account: Account | None, offer: Offer, then: str, status: int = 200, problem: str = "") -> Response:
        if account is None:
            return _sign_in_form(shop, 401, "That sign-in has ended. Begin again.", then=then)
        template = "code.html" if account.totp_secret else "enrol.html"
        return render(shop, template, status, account=account, offer=offer, problem=problem, is_forced=True)

    @router.get(_CODE_PATH)
    async def ask_for_a_code(request: Request, next: str = "") -> Response:
        return form(await shop.db.read(halfway, request), Offer.of(), next)

    @router.post(_CODE_PATH)
    async def take_a_code(request: Request, next: str = "", code: Typed = "", secret: Typed = "") -> Response:
        offer, vault = Offer.of(secret), shop.settings.vault

        def take(tx: Tx) -> Response:
            if (account := halfway(tx, request)) is None:
                return form(None, offer, next)
            response: Response = RedirectResponse(_place(next), 303)
            if not account.totp_secret:
                try:
                    codes = second_factor.switch_on(tx, vault, account, offer, code)
                except UserError as error:
                    return form(account, offer, next, 422, str(error))
                response = render(shop, "recovery_codes.html", codes=codes, next=_place(next))
            elif (verdict := second_factor.take_code(tx, vault, account, code)) != "right":
                return form(account, offer, next, *_CODE_PROBLEMS[verdict])
            staff.spend_link(tx, request.cookies[_STEP_COOKIE])
            response.delete_cookie(_STEP_COOKIE, LOGIN_PATH)
            passes.issue_to_staff(tx, request, response, account)
            return response

        # Read first, so that strangers never queue for the write lock.
        return await shop.db.write(take) if await shop.db.read(halfway, request) else form(None, offer, next)


def _mail_a_reset(tx: Tx, who: str) -> None:
    account = staff.by_email(tx, plain_email(who) or "") or staff.find(tx, who)
    # One with no password is let in by an admin or the provider, and must not outlast their say.
    if not (account and account.can_sign_in and account.email and account.password_hash):
        return
    if StoredCounts("resets").hit(tx, *((limit, account.name) for limit in RESETS_BY_ACCOUNT)):
        staff_mail.queue(tx, staff.new_link(tx, account.name, "reset", tx.now + MAILED_RESET_LIFE))


def _add_links(router: APIRouter, shop: Shop, passwords: Passwords) -> None:
    limiter = Limiter(shop.db, "resets_asked")

    def holder(tx: Tx, token: str) -> Account | None:
        return staff.by_link(tx, token, "invitation", "reset")

    def form(account: Account | None, status: int = 200, problem: str = "") -> Response:
        values = {"shortest": MIN_PASSWORD_LENGTH, "provider": oidc.provider_name(shop.settings), "problem": problem}
        return render(shop, "link.html", status if account else 410, account=account, **values)

    @router.get(f"{LOGIN_PATH}/forgot")
    async def ask_who_forgot() -> Response:
        return render(shop, "forgot.html", is_sent=False)

    @router.post(f"{LOGIN_PATH}/forgot")
    async def send_a_reset(request: Request, afterwards: BackgroundTasks, who: Typed = "") -> Response:
        if not await limiter.admit((RESETS_BY_ADDRESS, _address(request))):
            return render(shop, "forgot.html", 429, is_sent=False, problem=_TOO_MANY)
        if shop.settings.smtp_url:
            # Or the time that the answer takes would say whether there is such an account.
            afterwards.add_task(shop.db.write, _mail_a_reset, who)
        return render(shop, "forgot.html", is_sent=True)

    @router.get(f"{LINK_PATH}/{{token}}")
    async def show_a_link(token: str) -> Response:
        return form(await shop.db.read(holder, token))

    @router.post(f"{LINK_PATH}/{{token}}")
    async def use_a_link(request: Request, token: str, password: Typed = "", again: Typed = "") -> Response:
        if (account := await shop.db.read(holder, token)) is None:
            return form(None)
        try:
            password_hash = await passwords.hashed(password, again)
        except UserError as error:
            return form(account, 422, str(error))

        def use(tx: Tx) -> Response:
            if (account := holder(tx, token)) is None:
                return form(None)
            what = "Took up their invitation." if account.is_invited else "Chose a new password, by a reset link."
            admin.record(tx, account.name, what)
            return _admit(tx, shop, request, staff.set_password(tx, account, password_hash))

        return await shop.db.write(use)


def _add_the_provider(router: APIRouter, shop: Shop) -> None:
    limiter = Limiter(shop.db, "provider")

    async def refusal(request: Request) -> Response | None:
        if not shop.settings.oidc_issuer:
            return _sign_in_form(shop, 404, "This shop's staff sign in by password.")
        has_room = await limiter.admit((PROVIDER_VISITS_BY_ADDRESS, _address(request)))
        return None if has_room else _sign_in_form(shop, 429, _TOO_MANY)

    # Reached by a link: the pages' policy lets no form lead to another site, even by a redirect.
    @router.get(oidc.START_PATH)
    async def go_to_the_provider(request: Request, next: str = "") -> Response:
        if refused := await refusal(request):
            return refused
        try:
            address, secret = await oidc.begin(shop.settings)
        except oidc.NotSignedIn as error:
            return _sign_in_form(shop, 502, in_page_words(str(error), LABELS), then=next)
        response = RedirectResponse(address, 303, _STAFF_HEADERS)
        _keep(request, response, _PROVIDER_COOKIE, f"{secret}:{_place(next)}")
        return response

    @router.get(oidc.CALLBACK_PATH)
    async def come_back(request: Request) -> Response:
        if refused := await refusal(request):
            return refused
        secret, _, then = request.cookies.get(_PROVIDER_COOKIE, "").partition(":")
        try:
            person = await oidc.finish(shop.settings, secret, request.query_params)
            response = await shop.db.write(lambda tx: _admit(tx, shop, request, oidc.account_of(tx, person), then))
        except oidc.NotSignedIn as error:
            response = _sign_in_form(shop, 401, in_page_words(str(error), LABELS), then=then)
        response.delete_cookie(_PROVIDER_COOKIE, LOGIN_PATH)
        return response
