"""The staff's way in. It has a cookie of its own, so one browser can be a customer and staff at once."""

import asyncio
import html
from pathlib import Path
from string import Template
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from limits import parse

from bot.app import Shop
from bot.chat import passes
from bot.chat.adapter import COOKIE
from bot.chat.passes import STAFF_PATH
from bot.staff.accounts import MAX_NAME_LENGTH, password_is_right
from bot.web.page import chat_page, page_headers
from workflow import staff
from workflow.rate_limits import Limiter

WRONG_PASSWORDS = parse("10/15minutes")
# Higher, so that a stranger at one address can lock out neither an account's owner nor a whole office.
WRONG_PASSWORDS_BY_NAME = parse("100/15minutes")
WRONG_PASSWORDS_BY_ADDRESS = parse("50/15minutes")
MAX_WAITING_FOR_A_CHECK = 50
# Each check takes 64 MB, by design.
PASSWORD_CHECKS_AT_ONCE = 2
_SIGN_IN = Template(Path(__file__).with_name("sign_in.html").read_text(encoding="utf-8"))
_STAFF_HEADERS = page_headers()


def staff_door(shop: Shop) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    limiter = Limiter(shop.db, "passwords")
    checks = asyncio.Semaphore(PASSWORD_CHECKS_AT_ONCE)
    waiting = 0

    def sign_in_form(status: int = 200, name: str = "", problem: str = "") -> Response:
        values = {"shop": html.escape(shop.name), "name": html.escape(name), "problem": problem}
        return HTMLResponse(_SIGN_IN.substitute(values), status, _STAFF_HEADERS)

    async def account_with(name: str, password: str) -> staff.Account | None:
        account = await shop.db.read(staff.active, name)
        return account if await asyncio.to_thread(password_is_right, account, password) else None

    @router.get(STAFF_PATH)
    @router.get(f"{STAFF_PATH}/")
    async def staff_chat(request: Request) -> Response:
        if await shop.db.read(passes.staff_at, request):
            return HTMLResponse(chat_page(shop, STAFF_PATH), headers=_STAFF_HEADERS)
        return RedirectResponse(f"{STAFF_PATH}/login", 303)

    @router.get(f"{STAFF_PATH}/login")
    async def show_sign_in() -> Response:
        return sign_in_form()

    @router.post(f"{STAFF_PATH}/login")
    async def sign_in(
        request: Request, username: Annotated[str, Form()] = "", password: Annotated[str, Form()] = ""
    ) -> Response:
        nonlocal waiting
        # One character more than a name may have, so that a longer one matches no account.
        username = username.strip()[: MAX_NAME_LENGTH + 1]
        name, address = username.casefold(), request.client.host if request.client else ""
        budgets = (
            (WRONG_PASSWORDS, f"{name} from {address}"),
            (WRONG_PASSWORDS_BY_NAME, name),
            (WRONG_PASSWORDS_BY_ADDRESS, address),
        )
        if waiting >= MAX_WAITING_FOR_A_CHECK:
            return sign_in_form(429, username, "Many people are signing in. Try again in a moment.")
        waiting += 1
        try:
            async with checks:
                account = await limiter.guess(lambda: account_with(username, password), *budgets)
        finally:
            waiting -= 1
        if account == "too_many":
            return sign_in_form(429, username, "Too many tries. Wait 15 minutes.")
        if account is None:
            return sign_in_form(401, username, "That name and password don't match.")
        response = RedirectResponse(STAFF_PATH, 303)
        await shop.db.write(passes.issue_to_staff, request, response, account)
        return response

    @router.post(f"{STAFF_PATH}/logout")
    async def sign_out(request: Request) -> Response:
        if await shop.db.read(passes.staff_at, request):
            await shop.db.write(passes.sign_out, request)
        response = JSONResponse({"success": True})
        response.delete_cookie(COOKIE, STAFF_PATH)
        return response

    return router
