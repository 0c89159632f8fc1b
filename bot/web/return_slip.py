"""The page that a customer prints for their parcel. Whoever has its link can open it, so it names no customer."""

import html
import io
import re
from itertools import groupby
from pathlib import Path
from string import Template

import segno
from barcode import Code128
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from bot.app import Shop
from bot.chat.labels import browser_language
from bot.dialogue.languages import Language
from bot.dialogue.notices import by_day
from bot.dialogue.wording import Voice
from bot.presenting.summary import Summary
from policies.rules import ReturnAddress, in_force
from policies.translation import in_language
from workflow.case import cases
from workflow.case.status import UNDECIDED
from workflow.conversations import messages
from workflow.desk import clocks
from workflow.ledger import dispatches
from workflow.ledger.dispatches import Dispatch
from workflow.returns import labels, places
from workflow.returns.places import Place
from workflow.returns.ports import SandboxMaker
from workflow.store.database import Tx

_PAGE = Template(Path(__file__).with_name("slip.html").read_text(encoding="utf-8"))
_TOKEN = re.compile(r"[A-Za-z0-9_-]{1,100}")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex, nofollow",
}
# Code 128 needs ten blank modules at each end. At this width, an office printer's bars are still sharp.
QUIET_MODULES, MODULE_MM = 10, 0.5


def _tag(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{html.escape(text)}</{name}>"


def _barcode(number: str) -> str:
    """Drawn here, since the library's own picture has a fixed size and would not fit a phone."""
    left, bars = QUIET_MODULES, []
    for module, run in groupby(Code128(number).build()[0]):
        width = len(list(run))
        bars += [f"M{left} 0h{width}v1h-{width}z"] if module == "1" else []
        left += width
    whole = left + QUIET_MODULES
    size = f'width="{whole * MODULE_MM}mm" viewBox="0 0 {whole} 1" preserveAspectRatio="none"'
    picture = f'<svg {size} aria-hidden="true"><path d="{"".join(bars)}"/></svg>'
    return f"<figure>{picture}{_tag('figcaption', number)}</figure>"


def _address(shop: Shop, voice: Voice, of_a_rule: ReturnAddress | None) -> str:
    to = of_a_rule or shop.settings.return_address
    return _tag("h2", voice.say("slip_address")) + _tag("p", to.as_text, ' class="lines"') if to else ""


def _sample_label(shop: Shop, voice: Voice, row: Dispatch, to: ReturnAddress | None) -> str:
    if not (row.provider == SandboxMaker.name and row.wanted and row.tracking_number):
        return ""
    parts = (_tag("h1", voice.say("slip_sample")), _tag("p", voice.say("slip_sample_note")), _address(shop, voice, to))
    return f'<section class="sample">{"".join(parts)}{_barcode(row.tracking_number)}</section>'


def _last_day(shown: Summary, voice: Voice) -> str:
    """The policy's own is the one to keep. The case may stay open for longer."""
    case, quote = shown.case, shown.case.proposal
    if shown.story.is_on_its_way:
        return voice.say("sent_already")
    if quote.return_by:
        return voice.say("send_by" if messages.sending_counts(quote) else "return_by", day=voice.day(quote.return_by))
    key = "return_closes" if labels.to_print(shown.tx, case).get("label") == "slip" else "label_closes"
    return by_day(voice, key, clocks.closing_day(shown.tx, case))


def _slip(shop: Shop, voice: Voice, shown: Summary, place: Place) -> str:
    items = (f"{shown.story.awaited[item.line_id]} × {item.title}" for item in place.items)
    address, how = _address(shop, voice, place.address), place.instructions
    instructions = in_language(how, voice.language) if how else "" if address else voice.say("slip_no_address")
    parts = (
        _tag("h1", f"{voice.say('slip_title')} · {shop.name}"),
        _tag("p", voice.say("slip_how")),
        _barcode(shown.case.id),
        _tag("h2", voice.say("slip_items")),
        f"<ul>{''.join(_tag('li', item) for item in items)}</ul>",
        _tag("p", _last_day(shown, voice)),
        address,
        _tag("p", instructions, ' class="lines"'),
    )
    return f"<section>{''.join(parts)}</section>"


def slip_page(tx: Tx, shop: Shop, token: str, browsers: Language) -> Response:
    row = dispatches.by_token(tx, token) if _TOKEN.fullmatch(token) else None
    shown = Summary(tx, cases.get(tx, row.case_id)) if row else None
    voice = shop.dialogue.voice_of(tx, shown.case.conversation_id if shown else None, browsers)
    if row and shown and shown.case.waits_for_goods and shown.story.awaited:
        quote, today = shown.case.proposal, in_force(shop.desk.policy.last_good, tx.now)
        found = places.of([item for item in quote.items if shown.story.awaited[item.line_id]], today, shown.policy)
        label = "" if shown.story.parcels else _sample_label(shop, voice, row, next(iter(quote.return_addresses), None))
        status, body = 200, _tag("button", voice.say("slip_print"), ' onclick="print()"') + label
        body += "".join(_slip(shop, voice, shown, place) for place in found)
    else:
        may_return = shown and shown.case.status in UNDECIDED and shown.story.awaited
        status, why = (200, "slip_on_hold") if may_return else (410, "slip_over") if shown else (404, "slip_unknown")
        body = _tag("h1", shop.name) + _tag("p", voice.say(why))
    title = html.escape(f"{shop.name} · {voice.say('slip_title')}")
    return HTMLResponse(_PAGE.substitute(language=voice.language, title=title, body=body), status, _HEADERS)


def _sample_qr_code(tx: Tx, token: str) -> Response:
    row = dispatches.by_token(tx, token) if _TOKEN.fullmatch(token) else None
    if not (row and row.provider == SandboxMaker.name and row.tracking_number):
        return Response(status_code=404)
    picture = io.BytesIO()
    segno.make_qr(row.tracking_number).save(picture, kind="svg", scale=6, light="white")
    return Response(picture.getvalue(), headers=_HEADERS, media_type="image/svg+xml")


def slip_routes(shop: Shop) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/returns/{token}")
    async def show_slip(request: Request, token: str) -> Response:
        language = browser_language(shop.dialogue, request.headers.get("accept-language"))
        return await shop.db.read(slip_page, shop, token, language)

    @router.get("/returns/{token}/qr.svg")
    async def show_qr_code(token: str) -> Response:
        return await shop.db.read(_sample_qr_code, token)

    return router
