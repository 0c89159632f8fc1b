"""The link that a new shop's server prints, which makes the first admin. The admin pages do the rest."""

import asyncio
import secrets
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request, Response

from bot.app import Shop
from bot.chat import passes
from bot.errors import UserError
from bot.staff.accounts import MIN_PASSWORD_LENGTH, checked_name, hashed_if_alike
from bot.web.admin.visit import FIRST_RUN, going_on, render
from bot.web.guards import ADMIN_PATH
from workflow import staff
from workflow.store import admin
from workflow.store import shop as shop_values
from workflow.store.database import Tx

PATH = "/setup"
_SECRET = "setup_token"

router = APIRouter(include_in_schema=False)


def link(tx: Tx) -> str | None:
    """The same from every server and after a restart, until it has been used."""
    return None if staff.any_exist(tx) else f"{PATH}?token={shop_values.secret(tx, _SECRET)}"


def _check(tx: Tx, token: str) -> None:
    if staff.any_exist(tx):
        raise HTTPException(404, "This shop is already set up. Sign in at /staff.")
    own = shop_values.secret(tx, _SECRET) if shop_values.has_secret(tx, _SECRET) else None
    if not (own and secrets.compare_digest(token.encode(), own.encode())):
        raise HTTPException(403, "Open the whole link that 'refundbot serve' printed.")


@router.get(PATH)
async def welcome(request: Request, token: str = "") -> Response:
    shop: Shop = request.app.state.shop
    await shop.db.read(_check, token)
    return render(shop, "first_admin.html", shortest=MIN_PASSWORD_LENGTH)


@router.post(PATH)
async def add_the_first_admin(
    request: Request,
    token: str = "",
    name: Annotated[str, Form()] = "",
    password: Annotated[str, Form()] = "",
    again: Annotated[str, Form()] = "",
) -> Response:
    shop: Shop = request.app.state.shop
    await shop.db.read(_check, token)
    try:
        name, password_hash = checked_name(name), await asyncio.to_thread(hashed_if_alike, password, again)
    except UserError as error:
        return render(shop, "first_admin.html", 422, shortest=MIN_PASSWORD_LENGTH, problem=str(error))
    response = going_on(request, f"{ADMIN_PATH}/{FIRST_RUN[0]}?setup=1")

    def add(tx: Tx) -> None:
        _check(tx, token)
        staff.add(tx, name, "admin", password_hash)
        account = staff.find(tx, name)
        assert account
        admin.record(tx, account.name, "Became the first admin, by the set-up link.")
        passes.issue_to_staff(tx, request, response, account)

    await shop.db.write(add)
    return response
