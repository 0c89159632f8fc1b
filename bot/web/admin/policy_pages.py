"""The policy editor: a draft is checked, and then published as a new file. No earlier file is ever changed."""

import asyncio
import functools
import hashlib
import re
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from importlib.resources import files
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from babel.core import get_global
from fastapi import HTTPException, Response

from bot.errors import UserError
from bot.presenting.views import QuoteView
from bot.web.admin import policy_form
from bot.web.admin.policy_form import START_KEYS, Form
from bot.web.admin.trial import REASONS, trial_of
from bot.web.admin.visit import TheVisit, Visit, admin_router
from policies.encoding import text_of
from policies.money import display
from policies.reader import PolicyError, read_policy, read_versions, read_with_lines
from policies.rules import NO_POLICY, Policy, in_force
from policies.statutes import RIGHTS
from policies.warnings import warnings_for
from workflow import policy_folders
from workflow.case import cases
from workflow.desk import opening
from workflow.policy_source import PolicyUnavailable, fetch, is_url
from workflow.refusal import Refusal
from workflow.store import admin, orders
from workflow.store.database import Tx
from workflow.time_travel.backtest import backtest

STARTERS = {"us": "United States, or elsewhere", "eu": "European Union", "uk": "United Kingdom", "cn": "Mainland China"}
# The library that keeps comments needs seconds for more.
MAX_DRAFT_BYTES = 200_000
BACKTEST_CASES, BACKTEST_S, CHANGES_SHOWN = 500, 5, 20
ORDERS_TRIED = 10
# A change this soon after a version is most likely the correction of a slip in it.
SLIPS_ARE_SEEN_WITHIN = timedelta(hours=1)
_BEFORE_ANY_ORDER = date(2000, 1, 1)

router = admin_router()


@dataclass(frozen=True)
class Version:
    file: str
    text: str
    policy: Policy
    entry: admin.Entry | None

    @property
    def title(self) -> str:
        return f"version {self.policy.version}" if self.policy.version else self.file


@dataclass
class Published:
    """The shop's versions, the one that prevails last."""

    now: datetime
    versions: list[Version] = field(default_factory=list)
    problem: str | None = None
    """Why none can be added."""
    unread: dict[str, str] = field(default_factory=dict)

    @property
    def policies(self) -> list[Policy]:
        return [version.policy for version in self.versions]

    @property
    def digest(self) -> str:
        return _digest([(version.file, version.text) for version in self.versions])

    def at(self, moment: datetime) -> Version | None:
        policy = in_force(self.policies, moment)
        return next((version for version in self.versions if version.policy is policy), None)

    @property
    def replaceable(self) -> list[Version]:
        """Today's, and those still to come."""
        standing = [each for each in self.versions if self.at(each.policy.starts_at) is each]
        return [each for each in standing if each is self.at(self.now) or each.policy.starts_at > self.now]

    def named(self, file: str) -> Version:
        if found := next((version for version in self.versions if version.file == file), None):
            return found
        raise HTTPException(404, "There is no such version.")

    def orders_of(self, policy: Policy, start: str | None = None) -> str:
        """In words. It may be a draft."""
        begins = policy.precedence[0]
        others = [each for each in self.versions if each.policy is not policy]
        if heirs := [x for x in others if x.policy.precedence[0] == begins and x.policy.precedence > policy.precedence]:
            return f"no orders, since {heirs[-1].title} took its place"
        ends = next((each.policy for each in others if each.policy.precedence[0] > begins), None)
        until = f"before {_moment(ends)}" if ends else ""
        if policy.effective_from <= _BEFORE_ANY_ORDER and not any(x.policy.precedence[0] < begins for x in others):
            return f"all orders placed {until}" if ends else "all orders, past and future"
        return f"orders placed from {start or _moment(policy)}" + (f" and {until}" if ends else " on")


def _moment(policy: Policy) -> str:
    start = policy.starts_at
    return f"{start.day} {start:%B %Y}{f', {start:%H:%M}' if policy.effective_time else ''} ({policy.timezone})"


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()


def _why_elsewhere(location: str, data_dir: Path) -> str | None:
    if not is_url(location) and Path(location).resolve() == (data_dir / "policies").resolve():
        return None
    place = "a URL" if is_url(location) else "another folder" if Path(location).is_dir() else "a single file"
    return (
        f"REFUNDBOT_POLICY names {place}, so this page can't publish: it only adds files to the data folder's "
        "“policies”. Change the policy where it is, or copy it into that folder and remove the setting."
    )


async def _published(visit: Visit) -> Published:
    shop, location = visit.shop, visit.shop.settings.policy_location
    found = Published(shop.db.clock(), problem=_why_elsewhere(location, shop.settings.data_dir))
    contents: dict[str, bytes] = {}
    try:
        contents = await fetch(location)
        policies = await asyncio.to_thread(read_versions, contents)
    except (PolicyUnavailable, PolicyError) as error:
        found.problem = f"{found.problem or 'Nothing can be published until this is mended on the server.'}\n{error}"
        found.unread = {file: text_of(content, "replace") for file, content in contents.items()}
        return found
    if shop.db.backend.is_shared and not found.problem:
        folder_id = policy_folders.id_of(shop.settings.data_dir)
        found.problem = await shop.db.read(policy_folders.why_out_of_step, folder_id, contents)
    entries = await shop.db.read(admin.entries, len(contents) + 100, None, admin.PUBLISHED)
    for (file, content), policy in zip(contents.items(), policies, strict=True):
        entry = next((each for each in entries if each.what.startswith(f"{admin.PUBLISHED}{file},")), None)
        found.versions.append(Version(file, text_of(content).replace("\r\n", "\n"), policy, entry))
    found.versions.sort(key=lambda version: version.policy.precedence)
    return found


@functools.cache
def _zones() -> dict[str, str]:
    return {zone: zone.replace("_", " ") for zone in sorted(available_timezones()) if "/" in zone or zone == "UTC"}


def _editor(visit: Visit, published: Published, text: str, tab: str, status: int = 200, **values: Any) -> Response:
    """With no scripts this is also the answer to a check, so it holds all that was typed."""
    form = Form(read_policy(text.encode(), "the draft")) if tab == "form" else None
    fields = form.fields if form else {}
    if visit.text("tab") == tab:
        fields = {name: visit.text(name) for name in fields}
    usual: dict[str, object] = {
        "errors": [],
        "findings": [],
        "notes": [],
        "check": None,
        "applies": visit.text("applies"),
        "reasons": REASONS,
    }
    zones = _zones() | ({form.policy.timezone: form.policy.timezone.replace("_", " ")} if form else {})
    shown = {"published": published, "text": text, "tab": tab, "form": form, "fields": fields, "zones": zones}
    return visit.page("policy.html", status, **shown, **usual | values)


def _first_draft(visit: Visit) -> str:
    if visit.text("starter") not in STARTERS or visit.text("timezone") not in _zones():
        raise UserError("Choose where you sell, and your time zone.")
    text = (files("policies") / "starters" / f"{visit.text('starter')}.yaml").read_text(encoding="utf-8")
    own = {"name": visit.shop.name[:200], "timezone": visit.text("timezone")}
    country = get_global("zone_territories").get(own["timezone"], "")
    if visit.text("starter") == "eu" and any(right.law == "eu" and country in right.countries for right in RIGHTS):
        own["country"] = country
    return policy_form.with_keys(text, own)


@router.get("/policy")
async def show(visit: TheVisit) -> Response:
    published = await _published(visit)
    if published.problem or visit.text("view"):
        chosen = published.named(visit.text("view")) if visit.text("view") else published.at(published.now)
        return visit.page("policy_version.html", published=published, chosen=chosen)
    if not (published.versions or visit.text("starter")):
        return visit.page("policy_start.html", starters=STARTERS, zones=_zones())
    applies, today = "now", published.at(published.now)
    if published.versions:
        base = published.named(visit.text("from")) if visit.text("from") else today or published.versions[0]
        text = base.text
        is_fresh = today and today.entry and published.now - today.entry.at < SLIPS_ARE_SEEN_WITHIN
        is_unused = len(published.versions) == 1 and not await visit.shop.db.read(cases.page, None, None, 0, 1)
        if base in published.replaceable and (base is not today or is_fresh or is_unused):
            applies = f"as:{base.file}"
    else:
        text = await asyncio.to_thread(_first_draft, visit)
    if len(text.encode()) > MAX_DRAFT_BYTES:
        published.problem = f"This policy is over {MAX_DRAFT_BYTES // 1000} kB, which is too large to edit here."
        return visit.page("policy_version.html", published=published, chosen=today)
    try:
        text = await asyncio.to_thread(policy_form.with_keys, text, dict.fromkeys(START_KEYS))
    except UserError as error:
        return _editor(visit, published, text, "yaml", applies=applies, errors=[str(error)])
    return await asyncio.to_thread(_editor, visit, published, text, "form", applies=applies)


def _start(visit: Visit, published: Published, zone: ZoneInfo) -> datetime:
    applies = visit.text("applies")
    if not published.versions:
        return datetime.combine(_BEFORE_ANY_ORDER, time.min, zone)
    if visit.text("day") and applies != "later":
        raise UserError(
            "“First day” counts only for “Orders placed from a later day”. "
            "Choose that, and then keep the day or empty it."
        )
    if applies == "now":
        return published.now
    if applies == "later":
        try:
            day = date.fromisoformat(visit.text("day"))
        except ValueError:
            raise UserError("Choose the day on which the new version starts.") from None
        if not (today := published.now.astimezone(zone).date()) < day <= today + timedelta(3_653):
            raise UserError(f"Choose a day after today, {today}, and within ten years.")
        return datetime.combine(day, time.min, zone)
    # The same instant, and not the same date: the draft may be in another time zone.
    if replaced := next((each for each in published.replaceable if applies == f"as:{each.file}"), None):
        return replaced.policy.starts_at
    if applies:
        raise UserError("That version has been replaced since. Copy your draft from the YAML tab, and reload the page.")
    raise UserError("Choose which orders this version is for.")


def _as_a_version(visit: Visit, published: Published, text: str) -> Version:
    zone = ZoneInfo(read_policy(text.encode(), "the draft").timezone)
    start = _start(visit, published, zone).astimezone(zone)
    number = max([len(published.versions), *(policy.version or 0 for policy in published.policies)]) + 1
    while any(each.file.casefold() == f"version-{number:03}.yaml" for each in published.versions):
        number += 1
    # With its offset, since an hour comes twice when the clocks go back.
    at = start.isoformat().partition("T")[2] if start.time() != time.min else None
    text = policy_form.with_keys(text, dict(zip(START_KEYS, (str(start.date()), at, str(number)), strict=True)))
    return Version(f"version-{number:03}.yaml", text, read_policy(text.encode(), "the draft"), None)


def _warnings(tx: Tx, text: str, is_yaml: bool) -> list[str]:
    policy, document = read_with_lines(text.encode(), "the draft")
    codes = orders.discount_codes(tx) if any(when.discount_code for when in policy.conditions) else None
    found = warnings_for(policy, orders.product_lines(tx) if orders.latest_ids(tx, 1) else None, codes)
    said = [f"Line {document.line_of(('rules', i))}: {cause}." if is_yaml else f"The {cause}." for i, cause in found]
    if typed := [key for key in START_KEYS if (key,) in document.lines]:
        said.append(f"The draft's own {' and '.join(typed)} will be replaced by your choice of orders.")
    return said + policy_form.cautions(policy)


def _an_order_to_try(tx: Tx) -> str:
    """One that has been delivered shows more of a policy than a cancellation does."""
    recent = [orders.get(tx, order_id) for order_id in orders.latest_ids(tx, ORDERS_TRIED)]
    free = [stored.order for stored in recent if opening.free_items(tx, stored)]
    return max(free, key=lambda order: (bool(order.delivered_at), order.placed_at.date())).id if free else ""


async def _trial(visit: Visit, published: Published, draft: Policy) -> dict[str, object]:
    db = visit.shop.db
    if not (order_id := visit.text("order") or await db.read(_an_order_to_try)):
        return {"problem": "There is no order to try yet. Type an order's number above, if your shop has one."}
    try:
        always = draft.model_copy(update={"effective_from": NO_POLICY.effective_from, "effective_time": None})
        trial = await trial_of(visit, [always], order_id)
        today = QuoteView.of(await db.read(opening.preview, trial.enquiry, published.policies))
    except (UserError, Refusal) as error:
        return {"problem": str(error)}
    follows = in_force([*published.policies, draft], trial.order.placed_at) is draft
    return {"problem": None, "trial": trial, "today": today if published.versions else None, "follows": follows}


async def _check(visit: Visit, published: Published, text: str, new: Version) -> dict[str, object]:
    shop, draft = visit.shop, new.policy
    warnings = await shop.db.read(_warnings, text, visit.text("tab") == "yaml")
    if visit.text("opened_on") != published.digest:
        warnings.insert(0, "Another version was published after you opened this page. Your draft lacks its changes.")
    if later := [each for each in published.replaceable if each.policy.starts_at > draft.starts_at]:
        warnings.append(f"On {_moment(later[0].policy)}, {later[0].title} takes over, without these changes.")
    replaced = in_force(published.policies, draft.starts_at)
    before = {rule.id: rule.text for rule in replaced.rules}
    warnings += policy_form.outdated_texts(replaced, draft)
    past = await shop.db.read(backtest, [draft], shop.house_rules, shop.desk.provider, BACKTEST_CASES, BACKTEST_S)
    return {
        "warnings": warnings,
        "sentences": [(before.get(rule.id), rule.text) for rule in draft.rules if before.get(rule.id) != rule.text],
        "tried": await _trial(visit, published, draft),
        "past": past,
        "changes": past.changes[: -CHANGES_SHOWN - 1 : -1],
        "display": display,
        "new": new,
        "orders": published.orders_of(draft, "the time of publishing" if visit.text("applies") == "now" else None),
    }


async def _publish(visit: Visit, published: Published, new: Version, revision: str | None) -> Response:
    # From here on, `save` notices another admin's change.
    if visit.shop.settings.revision != revision:
        raise UserError("Someone else has just saved a change. Nothing was published: check again.")
    applies = published.orders_of(new.policy)
    await visit.save(f"{admin.PUBLISHED}{new.file}, for {applies}.", files={f"policies/{new.file}": new.text.encode()})
    await visit.shop.desk.policy.versions()
    return visit.done(f"Policy: {new.title} is published. It applies to {applies}.")


@router.post("/policy")
async def edit(visit: TheVisit) -> Response:
    """`do` is the tab to go to, or `check`, or `publish`."""
    revision, published = visit.shop.settings.revision, await _published(visit)
    if published.problem:
        raise UserError(published.problem)
    # Not `visit.text`, which would drop empty lines at the top, and so miscount the rest.
    typed = re.sub(r"\r\n?", "\n", str(visit.form.get("yaml", ""))).rstrip() + "\n"
    if len(typed.encode()) > MAX_DRAFT_BYTES:
        raise UserError(f"A draft can have at most {MAX_DRAFT_BYTES // 1000} kB.")
    tab, do = "form" if visit.text("tab") == "form" else "yaml", visit.text("do")

    async def page(text: str, tab: str, status: int = 200, **values: Any) -> Response:
        return await asyncio.to_thread(_editor, visit, published, text, tab, status, **values)

    try:
        text, notes = typed, list[str]()
        if tab == "form":
            text, notes = await asyncio.to_thread(
                policy_form.edited, typed, visit.text, visit.shop.dialogue.languages[0]
            )
        if do in ("form", "yaml"):
            return await page(typed if do == tab else text, do, notes=notes)
        new = await asyncio.to_thread(_as_a_version, visit, published, text)
        seal = f"{published.digest}.{_digest((text.strip(), visit.text('applies'), visit.text('day')))}"
        if do != "publish":
            return await page(typed, tab, notes=notes, check=await _check(visit, published, text, new), seal=seal)
        if (checked := visit.text("checked")) != seal:
            is_overtaken = checked and not checked.startswith(published.digest)
            why = "Someone else has published since your check" if is_overtaken else "This is not what was checked"
            raise UserError(f"{why}. Nothing was published: check again.")
        return await _publish(visit, published, new, revision)
    except PolicyError as error:
        return await page(typed, "yaml", 422, findings=error.findings)
    except (UserError, Refusal) as error:
        return await page(typed, tab, 422, errors=[str(error)])
