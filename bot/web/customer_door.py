"""The ways into the customer's chat: as a guest, with a shop's token, or by a link from an e-mail."""

import html
from contextlib import suppress
from pathlib import Path
from string import Template
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from limits import parse

from bot.app import Shop
from bot.chat import passes
from bot.chat.labels import browser_language, page_labels
from bot.chat.passes import CUSTOMER_PATH
from bot.chat.window import chat_key
from bot.dialogue.asking import write_asking
from bot.dialogue.languages import Language
from bot.dialogue.memory import recall
from bot.mail import references
from bot.mail.composer import LINK_PATH
from bot.web.customer_sign_in import by_case_link, by_link, by_token, new_guest, read_token, unvouched
from bot.web.page import chat_page, framed_script, page_headers
from workflow.conversations import sign_in_links
from workflow.desk.context import Customer
from workflow.rate_limits import Limiter
from workflow.store.backend import StorageUnavailable

# Each may start a conversation, and one token can be used again and again.
TOKEN_SIGN_INS = parse("60/minute")
CASE_LINKS = parse("30/hour")
_LINK_PAGE = Template(Path(__file__).with_name("link.html").read_text(encoding="utf-8"))
# Chainlit's page goes here whenever it finds itself without a pass.
_CHECK_PATH = f"{CUSTOMER_PATH}/login"
_BUTTON = '<form method="{method}" action="{address}"><button type="submit">{label}</button></form>'
# The server never sees the fragment, which may ask for the withdrawal function.
_NEW_TAB = (
    '<a href="{address}" target="_blank" rel="noopener">{label}</a>'
    "<script>document.links[0].hash = location.hash;</script>"
)


def _address(path: str, **query: str | None) -> str:
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return f"{path}?{given}" if given else path


def _has_a_pass(request: Request) -> bool:
    return isinstance(passes.holder(request), Customer)


def _visitor(request: Request) -> Customer:
    known = passes.holder(request)
    return known if isinstance(known, Customer) else new_guest()


def _page_language(shop: Shop, request: Request) -> Language | None:
    """That of the shop's page. The pass carries it on, through the redirects and to the socket."""
    asked = request.query_params.get("lang", "").lower().partition("-")[0]
    return asked if asked in shop.dialogue.voices else passes.language_at(request)


async def language_at(shop: Shop, request: Request, conversation_id: str | None = None) -> Language:
    """The conversation's, or else that of the shop's page, or else the browser's."""
    written = None
    if conversation_id:
        # The page still opens in an outage, to say so.
        with suppress(StorageUnavailable):
            written = (await shop.db.read(recall, conversation_id)).language
    browsers = browser_language(shop.dialogue, request.headers.get("accept-language"))
    return shop.dialogue.offered(written, _page_language(shop, request), browsers)


def customer_door(shop: Shop) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    limiter = Limiter(shop.db, "tokens")

    def redirect(address: str) -> Response:
        return RedirectResponse(address, 303, page_headers(shop.settings.embed_origins))

    def let_in(request: Request, customer: Customer, response: Response | None = None) -> Response:
        """The redirect takes a token out of the address bar."""
        if request.headers.get("sec-fetch-dest") == "iframe" and not _has_a_pass(request):
            # A frame's cookie may be refused, and a new tab then needs the token. A frame has no address bar.
            response = redirect(_address(_CHECK_PATH, tried="1", token=request.query_params.get("token")))
        response = response or redirect(CUSTOMER_PATH)
        passes.issue(
            request,
            response,
            customer,
            framed=bool(shop.settings.embed_origins),
            language=_page_language(shop, request),
        )
        return response

    def small_page(language: Language, text: str, control: str, **values: str) -> str:
        control = control.format_map({name: html.escape(value) for name, value in values.items()})
        return _LINK_PAGE.substitute(
            shop=html.escape(shop.name), language=language, text=html.escape(text), control=control
        )

    def link_page(request: Request, language: Language, email: str | None, spent: str = "link_spent") -> Response:
        say = shop.dialogue.voices[language].say
        if email:
            text = say("link_page", email=email)
            form = {"method": "post", "address": request.url.path, "label": say("link_button")}
        else:
            text = say(spent)
            form = {"method": "get", "address": CUSTOMER_PATH, "label": say("link_spent_button")}
        return HTMLResponse(small_page(language, text, _BUTTON, **form), 200 if email else 410, page_headers())

    @router.get("/")
    async def to_the_chat() -> Response:
        return RedirectResponse(CUSTOMER_PATH, 303)

    @router.get(_CHECK_PATH)
    async def check_the_cookie(request: Request, tried: str | None = None, token: str | None = None) -> Response:
        """Sets the cookie once more. If that is refused too, going back to the chat would only lead here again."""
        if _has_a_pass(request):
            return redirect(CUSTOMER_PATH)
        if tried is None:
            return let_in(request, new_guest(), redirect(_address(_CHECK_PATH, tried="1")))
        language = await language_at(shop, request)
        say = shop.dialogue.voices[language].say
        link = {"address": _address(CUSTOMER_PATH, token=token), "label": say("cookie_refused_button")}
        page = small_page(
            language, say("cookie_refused"), _NEW_TAB + framed_script(shop.settings.embed_origins), **link
        )
        return HTMLResponse(page, 200, page_headers(shop.settings.embed_origins))

    @router.get(CUSTOMER_PATH)
    @router.get(f"{CUSTOMER_PATH}/")
    async def customer_chat(request: Request, token: str | None = None) -> Response:
        visitor = _visitor(request)
        if token is None:
            labels = page_labels(shop.dialogue, await language_at(shop, request, visitor.conversation_id))
            page = chat_page(shop, CUSTOMER_PATH, labels | {"chat": chat_key(visitor.conversation_id)})
            return let_in(
                request,
                visitor,
                HTMLResponse(page, headers=page_headers(shop.settings.embed_origins, product_pictures=True)),
            )
        secret = shop.settings.customer_secret
        vouched = read_token(token, secret.get_secret_value()) if secret else None
        if vouched is None or not await limiter.admit((TOKEN_SIGN_INS, vouched.email.casefold())):
            return let_in(request, await shop.db.read(unvouched, visitor))
        await shop.desk.policy.freshen()
        language = await language_at(shop, request)
        customer = await write_asking(
            shop.db, shop.orders, lambda tx, asked: by_token(tx, shop.dialogue, visitor, vouched, language, asked), None
        )
        return let_in(request, customer)

    @router.get(f"{CUSTOMER_PATH}/withdraw")
    async def withdraw(token: str | None = None) -> Response:
        """For the shop's own pages. A browser keeps the fragment through the redirect that takes the token away."""
        return redirect(f"{_address(CUSTOMER_PATH, token=token)}#withdraw")

    @router.get(LINK_PATH + "/{token}")
    async def show_link(request: Request, token: str) -> Response:
        """Changes nothing, because mail scanners open links too."""
        mail = await shop.db.read(sign_in_links.find, token)
        language = await language_at(shop, request, mail.conversation_id if mail else None)
        return link_page(request, language, mail.recipient if mail else None)

    @router.post(LINK_PATH + "/{token}")
    async def use_link(request: Request, token: str) -> Response:
        # Read first, so that made-up tokens never queue for the write lock.
        if await shop.db.read(sign_in_links.find, token):
            await shop.desk.policy.freshen()
            visitor = _visitor(request)
            if customer := await write_asking(
                shop.db, shop.orders, lambda tx, asked: by_link(tx, shop.dialogue, visitor, token, asked), None
            ):
                return let_in(request, customer)
        return link_page(request, await language_at(shop, request), None)

    @router.get(references.CASE_PATH + "/{token}")
    async def open_case(request: Request, token: str) -> Response:
        """It is never used up, so a mail scanner that opens it takes nothing away."""
        language, linked = await language_at(shop, request), await shop.db.read(references.linked_case, token)
        if linked and await limiter.admit((CASE_LINKS, linked[0].id)):
            await shop.desk.policy.freshen()
            visitor = _visitor(request)
            if customer := await shop.db.write_on(None, by_case_link, shop.dialogue, visitor, token, language):
                return let_in(request, customer)
        return link_page(request, language, None, "case_link_spent")

    return router
