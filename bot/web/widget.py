"""The script that puts the chat on a shop's own pages."""

import hashlib
import json
from pathlib import Path

from fastapi import APIRouter, Request, Response

from bot.app import Shop
from bot.chat.labels import page_labels

# Each page of the shop asks for it, and a change of settings should still reach visitors soon.
KEPT_FOR_S = 300
_SCRIPT, _STYLES = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("widget.js", "widget.css"))
_LABELS = ("launcher", "close", "unread", "unavailable", "reload")


def _script(shop: Shop) -> str:
    """The same for every visitor, and whole: the shop's content policy may let it fetch nothing more."""
    pages = (page_labels(shop.dialogue, language) for language in shop.dialogue.languages)
    given = {
        "name": shop.name,
        "origins": shop.settings.embed_origins,
        "takesTokens": shop.settings.customer_secret is not None,
        "labels": {page["language"]: {key: page["labels"][key] for key in _LABELS} for page in pages},
        "styles": _STYLES,
    }
    return _SCRIPT.replace("const GIVEN = {};", f"const GIVEN = {json.dumps(given)};", 1)


def widget_routes(shop: Shop) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/widget.js")
    async def widget(request: Request) -> Response:
        script = _script(shop)
        headers = {
            "Cache-Control": f"public, max-age={KEPT_FOR_S}",
            "ETag": f'"{hashlib.sha256(script.encode()).hexdigest()[:32]}"',
            "Cross-Origin-Resource-Policy": "cross-origin",
            "X-Content-Type-Options": "nosniff",
        }
        # A proxy that compresses it marks the tag as weak.
        if headers["ETag"] in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(script, headers=headers, media_type="text/javascript")

    return router
