"""The ways into the customer's chat: as a guest, with a shop's token, or by a link from an e-mail.

People share browsers, so a sign-in may give a browser another conversation than the one it had.
"""

import html
import time
import uuid
from pathlib import Path
from string import Template
from urllib.parse import urlencode

import jwt
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from limits import parse
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.app import Shop
from bot.chat import passes
from bot.chat.passes import CUSTOMER_PATH
from bot.dialogue.conversation import Dialogue
from bot.dialogue.live_orders import Asked, write_asking
from bot.dialogue.memory import Memory, recall
from bot.dialogue.wording import Language
from bot.mail.mailer import LINK_PATH
from bot.web.page import chat_page, page_headers
from policies.ownership import owns
from workflow.conversations import known_orders, messages, sign_in_links
from workflow.desk.context import Customer
from workflow.outbox.addresses import mailbox
from workflow.rate_limits import Limiter
from workflow.store import orders
from workflow.store.database import Tx

# A token is as good as a sign-in to whoever sees it, and it passes through proxies' logs.
MAX_LIFE_S = 3600
CLOCK_SKEW_S = 30
# Each may start a conversation, and one token can be used again and again.
TOKEN_SIGN_INS = parse("60/minute")
_LINK_PAGE = Template(Path(__file__).with_name("link.html").read_text(encoding="utf-8"))
# Chainlit's page goes here whenever it finds itself without a pass.
_CHECK_PATH = f"{CUSTOMER_PATH}/login"
_BUTTON = '<form method="{method}" action="{address}"><button type="submit">{label}</button></form>'
# The server never sees the fragment, which may ask for the withdrawal function.
_NEW_TAB = (
    '<a href="{address}" target="_blank" rel="noopener">{label}</a>'
    "<script>document.links[0].hash = location.hash;</script>"
)


class ShopToken(BaseModel):
    """A shop's word that a customer is signed in there."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    email: str
    exp: float
    order_id: str | None = Field(None, max_length=200)


def read_token(token: str, secret: str) -> ShopToken | None:
    try:
        claims = jwt.decode(token, secret, ["HS256"], {"require": ["exp"], "verify_sub": False}, leeway=CLOCK_SKEW_S)
        read = ShopToken.model_validate(claims)
    except (jwt.InvalidTokenError, ValidationError, OverflowError, TypeError):
        return None
    return read if read.exp <= time.time() + MAX_LIFE_S + CLOCK_SKEW_S and mailbox(read.email) else None


def new_guest() -> Customer:
    return Customer(f"guest:{uuid.uuid4()}")


def by_link(tx: Tx, dialogue: Dialogue, visitor: Customer, token: str) -> Customer | None:
    """Signs in the browser that opened the link. Whoever asked for it may have typed a stranger's address."""
    mail = sign_in_links.spend(tx, token)
    if mail is None or mail.recipient is None:
        return None
    if not _is_theirs(tx, visitor, mail.recipient, asked_here=mail.conversation_id == visitor.conversation_id):
        visitor = _fresh(tx, recall(tx, mail.conversation_id).language)
    dialogue.sign_in(tx, visitor.conversation_id, mail.recipient)
    return visitor


def by_token(
    tx: Tx, dialogue: Dialogue, visitor: Customer, token: ShopToken, language: Language, asked: Asked | None = None
) -> Customer:
    if not _is_theirs(tx, visitor, token.email):
        visitor = _fresh(tx, language)
    draft, order_id = recall(tx, visitor.conversation_id).draft, token.order_id
    # Reloading the shop's page must not throw away a request that is under way.
    if order_id and draft and orders.lookup_key(order_id) == orders.lookup_key(draft.order_id or ""):
        order_id = None
    dialogue.sign_in(tx, visitor.conversation_id, token.email, order_id, asked)
    return visitor


def unvouched(tx: Tx, visitor: Customer) -> Customer:
    """For a token that is no good: its bearer may not be who was signed in here before."""
    return new_guest() if recall(tx, visitor.conversation_id).signed_in_as else visitor


def _is_theirs(tx: Tx, visitor: Customer, email: str, asked_here: bool = False) -> bool:
    memory = recall(tx, visitor.conversation_id)
    if memory.signed_in_as:
        return memory.signed_in_as == email.casefold()
    if proved := known_orders.of_conversation(tx, visitor.conversation_id):
        return all(owns(orders.get(tx, order_id).order, email) for order_id in proved)
    return asked_here or (memory.contact or "").casefold() == email.casefold()


def _fresh(tx: Tx, language: Language | None) -> Customer:
    guest = new_guest()
    messages.save_conversation(tx, guest.conversation_id, Memory(language=language).model_dump(exclude_defaults=True))
    return guest


def _address(path: str, **query: str | None) -> str:
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return f"{path}?{given}" if given else path


def _has_a_pass(request: Request) -> bool:
    return isinstance(passes.holder(request), Customer)


def _visitor(request: Request) -> Customer:
    known = passes.holder(request)
    return known if isinstance(known, Customer) else new_guest()


def _language(request: Request) -> Language:
    return "zh" if request.headers.get("accept-language", "").lower().startswith("zh") else "en"


def customer_door(shop: Shop) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    limiter = Limiter(shop.db, "tokens")
    secret, origins = shop.settings.customer_secret, shop.settings.embed_origins

    def redirect(address: str) -> Response:
        return RedirectResponse(address, 303, page_headers(origins))

    def let_in(request: Request, customer: Customer, response: Response | None = None) -> Response:
        """The redirect takes a token out of the address bar."""
        if request.headers.get("sec-fetch-dest") == "iframe" and not _has_a_pass(request):
            # A frame's cookie may be refused, and a new tab then needs the token. A frame has no address bar.
            response = redirect(_address(_CHECK_PATH, tried="1", token=request.query_params.get("token")))
        response = response or redirect(CUSTOMER_PATH)
        passes.issue(request, response, customer, framed=bool(origins))
        return response

    def small_page(language: Language, text: str, control: str, **values: str) -> str:
        control = control.format_map({name: html.escape(value) for name, value in values.items()})
        return _LINK_PAGE.substitute(
            shop=html.escape(shop.name), language=language, text=html.escape(text), control=control
        )

    def link_page(request: Request, language: Language, email: str | None) -> Response:
        say = shop.dialogue.voices[language].say
        if email:
            text = say("link_page", email=email)
            form = {"method": "post", "address": request.url.path, "label": say("link_button")}
        else:
            text = say("link_spent")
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
        language = _language(request)
        say = shop.dialogue.voices[language].say
        link = {"address": _address(CUSTOMER_PATH, token=token), "label": say("cookie_refused_button")}
        return HTMLResponse(small_page(language, say("cookie_refused"), _NEW_TAB, **link), 200, page_headers(origins))

    @router.get(CUSTOMER_PATH)
    @router.get(f"{CUSTOMER_PATH}/")
    async def customer_chat(request: Request, token: str | None = None) -> Response:
        visitor = _visitor(request)
        if token is None:
            page = HTMLResponse(chat_page(shop, CUSTOMER_PATH), headers=page_headers(origins))
            return let_in(request, visitor, page)
        vouched = read_token(token, secret.get_secret_value()) if secret else None
        if vouched is None or not await limiter.admit((TOKEN_SIGN_INS, vouched.email.casefold())):
            return let_in(request, await shop.db.read(unvouched, visitor))
        await shop.desk.policy.freshen()
        customer = await write_asking(
            shop.db,
            shop.orders,
            lambda tx, asked: by_token(tx, shop.dialogue, visitor, vouched, _language(request), asked),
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
        memory = await shop.db.read(recall, mail.conversation_id if mail else None)
        return link_page(request, memory.language or _language(request), mail.recipient if mail else None)

    @router.post(LINK_PATH + "/{token}")
    async def use_link(request: Request, token: str) -> Response:
        # Read first, so that made-up tokens never queue for the write lock.
        if await shop.db.read(sign_in_links.find, token):
            await shop.desk.policy.freshen()
            if customer := await shop.db.write(by_link, shop.dialogue, _visitor(request), token):
                return let_in(request, customer)
        return link_page(request, _language(request), None)

    return router
