"""The HTTP API: a thin face on the desk and the dialogue."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, Literal, Self

from fastapi import APIRouter, Body, Depends, HTTPException, Path, Query, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field, SkipValidation, model_validator

from bot import pictures
from bot.app import Shop
from bot.chat.labels import browser_language
from bot.dialogue.wording import Reply, say
from bot.presenting.views import CaseView, QuoteView, case_view
from bot.web.errors import ErrorBody
from policies.fields import Moment, Strict, Text
from policies.order import Id, Label, Order
from workflow import staff
from workflow.case import cases
from workflow.case.acts import Act
from workflow.case.status import Status
from workflow.conversations import photos
from workflow.desk import opening
from workflow.desk.context import Staff
from workflow.orders.catalogue import Listing
from workflow.orders.importing import import_listings, import_posted
from workflow.orders.merging import Tally
from workflow.refusal import Refusal
from workflow.returns.ports import Progress, Scan
from workflow.store import orders, storable, tables
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Tx

PAGE_SIZE = 100
"""Cases on a page."""
# Ten megabytes of real orders hold under a million.
MAX_JSON_VALUES = 1_500_000
"""JSON values in a body."""
_A_PICTURE = {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}


def _shop(request: Request) -> Shop:
    shop: Shop = request.app.state.shop
    return shop


def _caller(request: Request) -> Staff:
    caller: Staff = request.state.caller
    return caller


async def _check_size(request: Request) -> None:
    """Parsing holds up every chat, and three bytes can make an object, so a count comes first."""
    body = await request.body()
    if sum(map(body.count, (b"{", b"[", b","))) > MAX_JSON_VALUES:
        raise HTTPException(413, f"The body has more than {MAX_JSON_VALUES:,} values. Send fewer orders at a time.")


class _WithToken(APIRoute):
    """Checks the token before the body is read, which a dependency can't."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def checked(request: Request) -> Response:
            scheme, _, token = request.headers.get("authorization", "").partition(" ")
            account = (
                await _shop(request).db.read(staff.by_token, token.strip()) if scheme.lower() == "bearer" else None
            )
            if account is None:
                raise HTTPException(
                    401, "Send 'Authorization: Bearer TOKEN', with a token from 'refundbot staff token'."
                )
            request.state.caller = Staff(account.name)
            await _check_size(request)
            return await handle(request)

        return checked


router = APIRouter(
    prefix="/api/v1",
    route_class=_WithToken,
    dependencies=[Depends(HTTPBearer(auto_error=False))],
    responses={"4XX": {"model": ErrorBody}},
)
TheShop = Annotated[Shop, Depends(_shop)]
Caller = Annotated[Staff, Depends(_caller)]


class CasePage(BaseModel):
    cases: list[CaseView]
    next: str | None


class RelayedMessage(Strict):
    id: Id
    """Your own, as is the conversation's."""
    text: Text = ""
    """A choice's text works like its button. With photos, it may be left out."""
    photo_ids: list[Id] = Field(default_factory=list, max_length=photos.MAX_UNSENT)
    language: str | None = Field(
        None, max_length=200, description="A tag such as de-AT, for until the customer's own words show a language."
    )

    @model_validator(mode="after")
    def _holds_something(self) -> Self:
        if not (self.text or self.photo_ids):
            raise ValueError("give a text, or photo_ids")
        return self


class Uploaded(BaseModel):
    id: str


class ReportedScan(Strict):
    tracking_number: Annotated[Label, Field(min_length=1, max_length=100)]
    """Spaces and letter case don't matter. One that no return has is 404."""
    status: Progress
    at: Moment | None = None
    """Left out, now."""


class ScannedCases(BaseModel):
    cases: list[CaseView]


class Replies(BaseModel):
    replies: list[Reply]
    """News since the last message, such as an outcome or a reply from staff, comes first."""


@router.post("/orders")
async def put_orders(shop: TheShop, reported: list[SkipValidation[Order]]) -> Tally:
    """Adds or updates orders, all or none."""
    # Validating 10 MB takes seconds, so it is done off the event loop.
    return await asyncio.to_thread(import_posted, shop.db, reported)


@router.post("/products")
async def put_products(shop: TheShop, listed: list[SkipValidation[Listing]]) -> Tally:
    """Adds or updates products' variants, all or none. Those that it does not name stay as they are."""
    return await asyncio.to_thread(import_listings, shop.db, listed)


@router.post("/quotes")
async def make_quote(shop: TheShop, enquiry: opening.QuoteRequest) -> QuoteView:
    """What the policy would give. Changes nothing."""
    policies = await shop.desk.policy.versions()
    await shop.desk.fetch_for(enquiry)
    return QuoteView.of(await shop.db.read(opening.preview, enquiry, policies, enquiry.on))


@router.post("/cases", status_code=201, responses={200: {"model": CaseView, "description": "A repeated request"}})
async def open_case(shop: TheShop, caller: Caller, new: opening.NewCase, response: Response) -> CaseView:
    """Answers once the case is recorded, so poll while it is `working`."""
    case, is_new = await shop.desk.open(caller, new, "api")
    response.status_code = 201 if is_new else 200
    return await _shown_once_saved(shop, case.id)


@router.get("/cases")
async def list_cases(
    shop: TheShop,
    status: Literal[Status, ""] = "",
    order_id: str = "",
    cursor: Annotated[str, Query(pattern=r"^[0-9]{0,18}$")] = "",
) -> CasePage:
    """Oldest first. Pass `next` as `cursor` until it is null."""

    def page(tx: Tx) -> CasePage:
        known = orders.named(tx, order_id) if order_id else []
        exact_id = known[0].id if known else order_id
        found = cases.page(tx, [status] if status else None, exact_id, int(cursor or 0), PAGE_SIZE + 1)
        following = str(found[PAGE_SIZE - 1].number) if len(found) > PAGE_SIZE else None
        return CasePage(cases=[case_view(tx, case) for case in found[:PAGE_SIZE]], next=following)

    return await shop.db.read_page(tables.cases, page, lambda found: int(found.next or 0))


@router.get("/cases/{id}")
async def get_case(shop: TheShop, id: str) -> CaseView:
    return await shop.db.read(_shown, id)


@router.post("/cases/{id}/decisions")
async def decide(shop: TheShop, caller: Caller, id: str, act: Annotated[Act, Body()]) -> CaseView:
    """Answers once the act is recorded, so the case may still be `working`. `reopen` gives the new case."""
    case = await shop.desk.decide(caller, id, act, "api")
    return await _shown_once_saved(shop, case.id)


@router.post("/scans")
async def record_scan(shop: TheShop, scan: ReportedScan) -> ScannedCases:
    """Where a carrier has seen a return. Scans may come twice and in any order."""
    case_ids = await shop.desk.scan(Scan(scan.tracking_number, scan.status, scan.at))
    if not case_ids:
        raise Refusal("not_found", f"No return has the tracking number {scan.tracking_number}.")
    return ScannedCases(cases=[await _shown_once_saved(shop, case_id) for case_id in case_ids])


@router.post("/conversations/{id}/messages")
async def relay_message(shop: TheShop, id: Annotated[str, Path(max_length=200)], message: RelayedMessage) -> Replies:
    """A customer's message from another channel. A repeated message gets the same replies."""
    conversation_id = f"api:{storable.text(id)}"
    language = browser_language(shop.dialogue, message.language) if message.language else None
    replies = await shop.dialogue.hear(
        conversation_id, message.id, message.text, relayed=True, language=language, photo_ids=message.photo_ids
    )
    return Replies(replies=replies)


@router.post("/conversations/{id}/photos", status_code=201, openapi_extra={"requestBody": _A_PICTURE})
async def upload_photo(shop: TheShop, id: Annotated[str, Path(max_length=200)], request: Request) -> Uploaded:
    """The body is the file itself. Give its id in the `photo_ids` of the customer's next message."""
    picture = await pictures.clean_in_turn(await request.body())
    if not isinstance(picture, photos.Picture):
        why = say(picture, megabytes=pictures.MAX_MEGABYTES, megapixels=pictures.MAX_MEGAPIXELS)
        raise Refusal("invalid", why) if picture == "photo_unreadable" else HTTPException(413, why)
    return Uploaded(id=await shop.db.write_on(None, photos.add, f"api:{storable.text(id)}", picture))


async def _shown_once_saved(shop: Shop, case_id: str) -> CaseView:
    try:
        return await shop.db.read(_shown, case_id)
    except StorageUnavailable as error:
        raise Refusal("unavailable", f"{error.cause} The change was saved.", case_id=case_id) from error


def _shown(tx: Tx, case_id: str) -> CaseView:
    case = cases.find(tx, case_id)
    if case is None:
        raise Refusal("not_found", f"There is no case {case_id}.")
    return case_view(tx, case)
