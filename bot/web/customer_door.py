"""The ways into the customer's chat: as a guest, with a shop's token, or by a link from an e-mail."""

import html
from pathlib import Path
from string import Template
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from limits import parse

from bot.app import Shop
from bot.chat import passes
from bot.chat.page import chat_page
from bot.chat.passes import CUSTOMER_PATH
from bot.dialogue.limiters import limiter_for
from bot.dialogue.live_orders import write_asking
from bot.dialogue.memory import recall
from bot.dialogue.wording import Language
from bot.mail.links import LINK_PATH
from bot.web import arrivals
from bot.web.headers import page_headers
from bot.web.shop_tokens import read_token
from workflow.desk.actors import Customer
from workflow.store import sign_in_links

# Each may start a conversation, and one token can be used again and again.
TOKEN_SIGN_INS = parse("60/minute")
_LINK_PAGE = Template(Path(__file__).with_name("link.html").read_text(encoding="utf-8"))


def _visitor(request: Request) -> Customer:
    known = passes.holder(request)
    return known if isinstance(known, Customer) else arrivals.new_guest()


def _language(request: Request) -> Language:
    return "zh" if request.headers.get("accept-language", "").lower().startswith("zh") else "en"


def customer_door(shop: Shop) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    limiter = limiter_for(shop.db, "tokens")
    secret, origins = shop.settings.customer_secret, shop.settings.embed_origins

    def let_in(request: Request, customer: Customer, response: Response | None = None) -> Response:
        """The redirect takes a token out of the address bar."""
        response = response or RedirectResponse(CUSTOMER_PATH, 303, page_headers(origins))
        passes.issue(request, response, customer, framed=bool(origins))
        return response

    def link_page(request: Request, language: Language, email: str | None) -> Response:
        say = shop.dialogue.voices[language].say
        if email:
            form = {"method": "post", "action": request.url.path}
            form |= {"text": say("link_page", email=email), "button": say("link_button")}
        else:
            form = {"method": "get", "action": CUSTOMER_PATH}
            form |= {"text": say("link_spent"), "button": say("link_spent_button")}
        values = {name: html.escape(text) for name, text in (form | {"shop": shop.name, "language": language}).items()}
        return HTMLResponse(_LINK_PAGE.substitute(values), 200 if email else 410, page_headers())

    @router.get(CUSTOMER_PATH)
    @router.get(f"{CUSTOMER_PATH}/")
    async def customer_chat(request: Request, token: str | None = None) -> Response:
        visitor = _visitor(request)
        if token is None:
            page = HTMLResponse(chat_page(shop, CUSTOMER_PATH), headers=page_headers(origins))
            return let_in(request, visitor, page)
        vouched = read_token(token, secret.get_secret_value()) if secret else None
        if vouched is None or not await limiter.admit((TOKEN_SIGN_INS, vouched.email.casefold())):
            return let_in(request, await shop.db.read(arrivals.unvouched, visitor))
        await shop.desk.policy.freshen()
        customer = await write_asking(
            shop.db,
            shop.orders,
            lambda tx, asked: arrivals.by_token(tx, shop.dialogue, visitor, vouched, _language(request), asked),
        )
        return let_in(request, customer)

    @router.get(f"{CUSTOMER_PATH}/withdraw")
    async def withdraw(token: str | None = None) -> Response:
        """For the shop's own pages. A browser keeps the fragment through the redirect that takes the token away."""
        query = "" if token is None else f"?{urlencode({'token': token})}"
        return RedirectResponse(f"{CUSTOMER_PATH}{query}#withdraw", 303, page_headers(origins))

    @router.get(LINK_PATH + "/{token}")
    async def show_link(request: Request, token: str) -> Response:
        """Changes nothing, because mail scanners open links too."""
        mail = await shop.db.read(sign_in_links.find, token)
        memory = await shop.db.read(recall, mail.conversation_id if mail else None)
        return link_page(request, memory.language or _language(request), mail.recipient if mail else None)

    @router.post(LINK_PATH + "/{token}")
    async def use_link(request: Request, token: str) -> Response:
        # Read first, so that made-up tokens never queue for the write lock.
        if await shop.db.read(sign_in_links.find, token):
            await shop.desk.policy.freshen()
            if customer := await shop.db.write(arrivals.by_link, shop.dialogue, _visitor(request), token):
                return let_in(request, customer)
        return link_page(request, _language(request), None)

    return router
