"""How the shop stands, by the doctor's checks, and who has changed what."""

from typing import Annotated

from fastapi import Query, Response

from bot.ops.doctor import checkup
from bot.web.admin.forms import LABELS
from bot.web.admin.visit import TheVisit, Visit, admin_router, in_page_words
from policies.rules import in_force
from workflow.policy_source import PolicyUnavailable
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
    if await _names_no_place_for_goods(visit):
        why = "Customers who must send goods back are not told where to. Enter your return address."
        rows.insert(0, ("Return address", "returns", "warning", why))
    return visit.page("checks.html", rows=rows)


async def _names_no_place_for_goods(visit: Visit) -> bool:
    shop = visit.shop
    try:
        policy = in_force(await shop.desk.policy.versions(), shop.db.clock())
    except PolicyUnavailable:
        return False
    of_rules = (rule.return_address or rule.return_instructions for rule in policy.rules)
    return not (shop.settings.return_address or policy.return_instructions or any(of_rules))


@router.get("/changes")
async def changes(visit: TheVisit, before: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> Response:
    entries = await visit.shop.db.read(admin.entries, PER_PAGE + 1, before)
    return visit.page("changes.html", entries=entries[:PER_PAGE], has_more=len(entries) > PER_PAGE)
