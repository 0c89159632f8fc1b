"""Where each member of staff looks after their own password, address and second factor."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from fastapi import APIRouter, Request, Response

from bot.app import Shop
from bot.chat import passes
from bot.errors import UserError
from bot.staff import second_factor
from bot.staff.accounts import MIN_PASSWORD_LENGTH, checked_email
from bot.staff.second_factor import Offer
from bot.web.admin.visit import going_on, render, to_the_sign_in
from bot.web.staff_door import Passwords, Typed
from workflow import staff
from workflow.staff import Account
from workflow.store import admin
from workflow.store.database import Tx

PATH = "/staff/account"
# For someone who has no password to be asked for.
FRESH_FOR = timedelta(minutes=10)
_SIGNED_OUT = "You are signed out. Sign in again in a new tab."
_DONE = {
    "password": "Your password is changed, and your other browsers are signed out.",
    "email": "Your e-mail address is saved.",
    "off": "Your second factor is off.",
}

Change = Callable[[Tx, Account], Response]


def account_routes(shop: Shop, passwords: Passwords) -> APIRouter:
    router = APIRouter(prefix=PATH, include_in_schema=False)

    def page(account: Account, status: int = 200, problem: str = "", said: str = "") -> Response:
        values = {"account": account, "problem": problem, "said": said, "shortest": MIN_PASSWORD_LENGTH}
        return render(shop, "account.html", status, **values)

    def enrolment(offer: Offer, account: Account, status: int = 200, problem: str = "") -> Response:
        return render(shop, "enrol.html", status, account=account, offer=offer, problem=problem, is_forced=False)

    def signed_in(tx: Tx, request: Request) -> Account:
        if (account := passes.staff_at(tx, request)) is None:
            raise UserError(_SIGNED_OUT)
        return account

    async def changing(
        request: Request, current: str, change: Change, refuse: Callable[[Account, int, str], Response] = page
    ) -> Response:
        """A browser that was left open is not enough to take an account over."""
        if (account := await shop.db.read(passes.staff_at, request)) is None:
            return render(shop, "plain.html", 401, title="Not allowed", problem=_SIGNED_OUT)
        try:
            if account.password_hash:
                if not await passwords.account_with(request, account.name, current):
                    raise UserError("That isn't your current password.")
            elif not await shop.db.read(passes.is_fresh, request, FRESH_FOR):
                raise UserError("To show that it is you, sign out and in again. Then do this within ten minutes.")
            return await shop.db.write(lambda tx: change(tx, signed_in(tx, request)))
        except UserError as error:
            return refuse(account, 422, str(error))

    def done(request: Request, what: str) -> Response:
        return going_on(request, f"{PATH}?done={what}")

    def still_signed_in(tx: Tx, request: Request, account: Account, response: Response) -> Response:
        """After a change that signs the account out everywhere."""
        passes.issue_to_staff(tx, request, response, account)
        return response

    @router.get("")
    async def show(request: Request, done: str = "") -> Response:
        account = await shop.db.read(passes.staff_at, request)
        return page(account, said=_DONE.get(done, "")) if account else to_the_sign_in(request)

    @router.post("/password")
    async def change_password(
        request: Request, current: Typed = "", password: Typed = "", again: Typed = ""
    ) -> Response:
        def change(tx: Tx, account: Account) -> Response:
            if not account.password_hash:
                raise UserError("You sign in through the shop's provider. For a password, ask an admin.")
            admin.record(tx, account.name, "Changed their password.")
            account = staff.set_password(tx, account, password_hash)
            return still_signed_in(tx, request, account, done(request, "password"))

        if (account := await shop.db.read(passes.staff_at, request)) is None:
            return render(shop, "plain.html", 401, title="Not allowed", problem=_SIGNED_OUT)
        try:
            password_hash = await passwords.hashed(password, again)
        except UserError as error:
            return page(account, 422, str(error))
        return await changing(request, current, change)

    @router.post("/email")
    async def change_email(request: Request, current: Typed = "", email: Typed = "") -> Response:
        def change(tx: Tx, account: Account) -> Response:
            if not account.password_hash:
                raise UserError("Your address is how the shop's provider lets you in. Ask an admin to change it.")
            if (new := checked_email(tx, email, account.name)) != account.email:
                staff.set_email(tx, account, new)
                admin.record(tx, account.name, f"Set their e-mail address to {new or 'none'}.")
                return still_signed_in(tx, request, account, done(request, "email"))
            return done(request, "email")

        return await changing(request, current, change)

    @router.get("/second-factor")
    async def offer_a_second_factor(request: Request) -> Response:
        account = await shop.db.read(passes.staff_at, request)
        return enrolment(Offer.of(), account) if account else to_the_sign_in(request)

    @router.post("/second-factor")
    async def switch_on(request: Request, current: Typed = "", secret: Typed = "", code: Typed = "") -> Response:
        offer = Offer.of(secret)

        def change(tx: Tx, account: Account) -> Response:
            codes = second_factor.switch_on(tx, shop.settings.vault, account, offer, code)
            return still_signed_in(tx, request, account, render(shop, "recovery_codes.html", codes=codes, next=PATH))

        return await changing(request, current, change, partial(enrolment, offer))

    @router.post("/second-factor/off")
    async def switch_off(request: Request, current: Typed = "") -> Response:
        def change(tx: Tx, account: Account) -> Response:
            if shop.settings.second_factor == "required":
                raise UserError("This shop requires a second factor of everyone.")
            if account.totp_secret:
                staff.set_second_factor(tx, account, None)
                admin.record(tx, account.name, "Switched their second factor off.")
            return still_signed_in(tx, request, account, done(request, "off"))

        return await changing(request, current, change)

    @router.post("/recovery-codes")
    async def renew_recovery_codes(request: Request, current: Typed = "") -> Response:
        def change(tx: Tx, account: Account) -> Response:
            if not account.totp_secret:
                raise UserError("Set up a second factor first.")
            admin.record(tx, account.name, "Made new recovery codes.")
            return render(shop, "recovery_codes.html", codes=second_factor.new_recovery_codes(tx, account), next=PATH)

        return await changing(request, current, change)

    return router
