"""All the pages that are plain HTML for staff, and the files that they share."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from bot.app import Shop
from bot.web.admin import first_run, overview, policy_pages, settings_pages, staff_pages, texts, trial

_STATIC = {"admin.css": "text/css", "admin.js": "text/javascript"}
_FRESH = {"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}

router = APIRouter(include_in_schema=False)


@router.get("/staff/static/{name}")
def static(name: str) -> Response:
    if name not in _STATIC:
        raise HTTPException(404, "Not Found")
    return Response((Path(__file__).with_name("static") / name).read_bytes(), headers=_FRESH, media_type=_STATIC[name])


@router.get("/logo.png")
def logo(request: Request) -> Response:
    shop: Shop = request.app.state.shop
    if shop.logo is None:
        raise HTTPException(404, "This shop has no logo.")
    return Response(shop.logo, headers=_FRESH, media_type="image/png")


# The settings' pages come last, since they take any other address.
for _part in (first_run, overview, policy_pages, trial, texts, staff_pages, settings_pages):
    router.include_router(_part.router)
