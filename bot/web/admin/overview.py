"""How the shop stands, by the doctor's checks, and who has changed what."""

from typing import Annotated

from fastapi import Query, Response

from bot.ops.doctor import checkup
from bot.web.admin.forms import LABELS
from bot.web.admin.visit import TheVisit, admin_router, in_page_words
from workflow.store import admin

LATEST, PER_PAGE = 5, 100
# Each check's name here, and the page on which it is mended.
_CHECKS = {
    "policy": ("Policy", "policy"),
    "orders": ("Orders", "orders"),
    "payouts": ("Refunds", "payouts"),
    "approvals": ("Limits and staff", "limits"),
    "sign_in": ("Sign-in", "sign-in"),
    "mail": ("Sending e-mail", "mail"),
    "inbox": ("Reading e-mail", "mail"),
    "labels": ("Return labels", "returns"),
    "exchanges": ("Exchanges", "returns"),
    "announcements": ("Alerts for staff", "mail"),
    "webhooks": ("Webhooks", "site"),
    "wording": ("Wording", "wording"),
}

router = admin_router()


@router.get("")
@router.get("/")
async def overview(visit: TheVisit) -> Response:
    await visit.shop.desk.policy.freshen()
    return visit.page("overview.html", entries=await visit.shop.db.read(admin.entries, LATEST))


@router.get("/checks")
async def checks(visit: TheVisit) -> Response:
    findings = await checkup.findings_for(visit.shop.settings, _CHECKS)
    rows = [(*_CHECKS[name], found.status, in_page_words(found.message, LABELS)) for name, found in findings.items()]
    return visit.page("checks.html", rows=rows)


@router.get("/changes")
async def changes(visit: TheVisit, before: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> Response:
    entries = await visit.shop.db.read(admin.entries, PER_PAGE + 1, before)
    return visit.page("changes.html", entries=entries[:PER_PAGE], has_more=len(entries) > PER_PAGE)
