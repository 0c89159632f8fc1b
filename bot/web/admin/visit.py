"""What every admin page has: who may see it, its frame, how it answers, and how a change is saved and recorded.

A page raises `UserError` or `Refusal` to refuse a form. admin.js shows the words in place, so nothing typed is lost.
"""

import re
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.routing import APIRoute
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException

from bot.app import Shop
from bot.chat import passes
from bot.chat.passes import STAFF_PATH
from bot.errors import UserError
from bot.reloading import Reloader
from bot.web.guards import ADMIN_PATH, MAX_ADMIN_BYTES
from bot.web.page import page_headers
from workflow.refusal import Refusal
from workflow.staff import Account
from workflow.store import admin, storable
from workflow.store.database import Tx

# By their addresses under the admin path.
PAGES = {
    "": "Overview",
    "shop": "Shop",
    "orders": "Orders",
    "payouts": "Refunds",
    "returns": "Returns",
    "mail": "E-mail",
    "policy": "Policy",
    "trial": "Try an order",
    "limits": "Limits",
    "staff": "Staff",
    "sign-in": "Sign-in",
    "wording": "Wording",
    "help": "Help pages",
    "site": "Your site",
    "changes": "Changes",
}
FIRST_RUN = ("shop", "orders", "payouts", "mail", "policy", "trial")
MAX_FIELDS = 5_000
_SAID = "said"
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(shop: Shop, template: str, status: int = 200, **values: object) -> HTMLResponse:
    """Also for pages that need no sign-in. They extend plain.html."""
    page = _TEMPLATES.get_template(template).render({"shop": shop, "admin": ADMIN_PATH, "problem": None} | values)
    return HTMLResponse(page, status, page_headers())


def going_on(request: Request, address: str) -> Response:
    """A redirect. admin.js is told instead, since its own request would use the next page up."""
    if "x-in-place" in request.headers:
        return Response(status_code=204, headers={"X-Go-To": address})
    return RedirectResponse(address, 303)


def to_the_sign_in(request: Request) -> Response:
    return RedirectResponse(f"{STAFF_PATH}/login?next={quote(request.url.path)}", 303)


@dataclass(frozen=True)
class Visit:
    request: Request
    shop: Shop
    account: Account
    form: FormData

    @property
    def here(self) -> str:
        return self.request.url.path.removeprefix(ADMIN_PATH).strip("/").partition("/")[0]

    @property
    def is_first_run(self) -> bool:
        return "setup" in self.request.query_params and self.here in FIRST_RUN

    @property
    def next_step(self) -> str:
        later = FIRST_RUN[FIRST_RUN.index(self.here) + 1 :]
        return f"{ADMIN_PATH}/{later[0]}?setup=1" if later else ADMIN_PATH

    def text(self, name: str) -> str:
        """As typed, but for the space around it and a browser's own line ends."""
        value = self.form.get(name, self.request.query_params.get(name, ""))
        return storable.text(value).replace("\r\n", "\n").strip() if isinstance(value, str) else ""

    async def file(self, name: str) -> bytes:
        chosen = self.form.get(name)
        return await chosen.read() if isinstance(chosen, UploadFile) else b""

    def page(self, template: str, status: int = 200, **values: object) -> Response:
        """The template extends admin.html."""
        said = unquote(self.request.cookies.get(_SAID, ""))
        frame = {"visit": self, "pages": PAGES, "first_run": FIRST_RUN, "said": said}
        response = render(self.shop, template, status, **frame, **values)
        if said:
            response.delete_cookie(_SAID, ADMIN_PATH)
        return response

    def done(self, said: str, to: str | None = None) -> Response:
        """Goes on to the next step of a first run, or else to `to` or this page, which shows `said`."""
        to = to or (self.next_step if self.is_first_run else f"{ADMIN_PATH}/{self.here}")
        response = going_on(self.request, to)
        # A cookie holds 4 KB.
        response.set_cookie(_SAID, quote(said[:1_000])[:3_000], 60, path=ADMIN_PATH, httponly=True)
        return response

    def record(self, tx: Tx, what: str) -> None:
        """In the transaction that makes the change. Their rights may have ended while a check was running."""
        account = passes.staff_at(tx, self.request)
        if account is None or account.role != "admin":
            raise Refusal("forbidden", "You are no longer signed in as an admin. Nothing was changed.")
        admin.record(tx, account.name, what)

    async def save(
        self, what: str, settings: Mapping[str, str | None] = {}, files: Mapping[str, bytes | None] = {}
    ) -> None:
        """Returns once it is in force. None takes a setting or a file away. Paths are within the data folder."""
        shop, now = self.shop, self.shop.settings

        def keep(tx: Tx) -> None:
            self.record(tx, what)
            if admin.revision(tx) != now.revision:
                raise Refusal("conflict", "Someone else has just saved a change. Nothing was changed: try again.")
            admin.save(tx, {name: now.to_be_saved(name, value) for name, value in settings.items()})
            for path, content in files.items():
                if shop.db.backend.is_shared:
                    admin.share_file(tx, path, content)
                admin.put_file(now.data_dir / path, content)

        try:
            await shop.db.write(keep)
        except OSError as error:
            raise UserError(f"The data folder can't be written to ({error.strerror}). Nothing was changed.") from None
        reloader: Reloader = self.request.app.state.reloader
        if not await reloader.caught_up():
            raise UserError("It is saved, but not in force yet. The server's log says why.")


def in_page_words(message: str, labels: Mapping[str, str]) -> str:
    """Checks name settings as the environment does. `labels` has, by setting, what the page calls them."""

    def label(found: re.Match[str]) -> str:
        return f"“{labels[name]}”" if (name := found[1].lower()) in labels else found[0]

    return re.sub(r"\b(?:REFUNDBOT_)(\w+)", label, message)


class _ForAdmins(APIRoute):
    """Checks the sign-in before the body is read."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def checked(request: Request) -> Response:
            shop: Shop = request.app.state.shop
            account = await shop.db.read(passes.staff_at, request)
            if account is None and request.method == "GET":
                return to_the_sign_in(request)
            if account is None or account.role != "admin":
                why = "These pages are for admins." if account else "You are signed out. Sign in again in a new tab."
                return render(shop, "plain.html", 403 if account else 401, title="Not allowed", problem=why)
            visit = Visit(request, shop, account, FormData())
            try:
                async with request.form(max_files=1, max_fields=MAX_FIELDS, max_part_size=MAX_ADMIN_BYTES) as form:
                    request.state.visit = visit = Visit(request, shop, account, form)
                    return await handle(request)
            except (UserError, Refusal) as error:
                return visit.page("refused.html", 422, problem=str(error))
            except HTTPException as error:
                return visit.page("refused.html", error.status_code, problem=error.detail)

        return checked


def admin_router() -> APIRouter:
    return APIRouter(prefix=ADMIN_PATH, route_class=_ForAdmins, include_in_schema=False)


def _visit(request: Request) -> Visit:
    visit: Visit = request.state.visit
    return visit


TheVisit = Annotated[Visit, Depends(_visit)]
