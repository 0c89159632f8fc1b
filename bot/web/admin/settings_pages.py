"""Shows a page of settings, and saves it once its connections have been tried."""

import asyncio
import hashlib
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from fastapi import HTTPException, Response

from bot.chat.commands import IMPORT_PATH
from bot.dialogue import wording
from bot.errors import UserError
from bot.mail import composer
from bot.ops.doctor import checkup
from bot.settings import PREFIX, Settings, is_secret
from bot.web.admin.forms import FORMS, LABELS, Page, Section, left_over
from bot.web.admin.visit import PAGES, TheVisit, Visit, admin_router, in_page_words
from workflow.integrations.registry import TITLES, offering
from workflow.ledger import payouts
from workflow.outbox.addresses import is_loopback
from workflow.store import orders

_AN_ADDRESS = re.compile(r"_(url|store|issuer)$")

router = admin_router()


@dataclass(frozen=True)
class _Shown:
    """What a template may know of the settings."""

    settings: Settings
    suggested: dict[str, str] = field(default_factory=dict)

    def values(self, section: Section) -> dict[str, str]:
        shown: dict[str, str] = {}
        for each in section.settings:
            secret = {part.name for part in each.inputs if part.kind == "secret"}
            given = each.shown(self.settings.as_text(each.name) or self.suggested.get(each.name, ""))
            shown |= {name: "saved" if value and name in secret else value for name, value in given.items()}
        return shown

    def digest(self, page: Page) -> str:
        """It comes back with the form, since a page that was left open would undo what has been saved since."""
        saved = [_Shown(self.settings).values(section) for section in page.sections]
        return hashlib.sha256(ascii(saved).encode()).hexdigest()[:16]

    def fixed_by(self, name: str) -> str | None:
        return PREFIX + name.upper() if self.settings.is_fixed(name) else None


def _page(slug: str) -> Page:
    if slug not in FORMS:
        raise HTTPException(404, "There is no such page.")
    return FORMS[slug]


@router.get("/{slug}")
async def show(visit: TheVisit, slug: str) -> Response:
    form, has_orders = _page(slug), bool(await visit.shop.db.read(orders.latest_ids, 1))
    now = visit.shop.settings
    # A shop's platform mostly pays its refunds too.
    suggests = visit.is_first_run and not now.as_text("payouts") and now.orders in offering("payouts")
    shown = _Shown(now, {"payouts": now.orders} if suggests else {})
    return visit.page(form.template, form=form, shown=shown, has_orders=has_orders, import_path=IMPORT_PATH)


@router.post("/{slug}")
async def save(visit: TheVisit, slug: str) -> Response:
    form, now = _page(slug), visit.shop.settings
    if visit.text("as_shown") not in ("", _Shown(now).digest(form)):
        raise UserError("These settings have changed since you opened this page. Nothing was saved: load it again.")
    changes = {name: value for section in form.sections for name, value in _changes_in(visit, section).items()}
    for section in form.sections:
        _check_where_its_secrets_go(visit, section, changes)
    owed = await visit.shop.db.read(lambda tx: {v: payouts.count_unfinished(tx, v) for v in (*TITLES, "sandbox")})
    try:
        new = now.with_changes(changes)
        unused = left_over(new, [vendor for vendor, count in owed.items() if count])
        changes |= {name: "" for name in unused if now.as_text(name) and not now.is_fixed(name)}
        new = now.with_changes(changes)
        await asyncio.to_thread(_check_it_can_run, visit, new, changes)
    except UserError as error:
        raise UserError(_as_a_sentence(in_page_words(str(error), LABELS))) from None
    # With no vendor, the doctor's finding is about the shop and not about what was typed.
    tried = [name for name in form.checks if name not in ("orders", "payouts") or getattr(new, name) in TITLES]
    findings = await checkup.findings_for(new, [*tried, *form.advice])
    said = {name: in_page_words(found.message, LABELS) for name, found in findings.items() if found.status != "off"}
    if failed := [said[name] for name in tried if findings[name].status == "failed"]:
        raise UserError("\n".join([*dict.fromkeys(failed), "Nothing was saved."]))
    if not visit.text("anyway") and (warning := _left_unfinished(now, new, owed) or _erases_more(now, new)):
        return visit.page("refused.html", 409, problem=warning, confirm="Change it anyway")
    files = await _logo(visit) if slug == "shop" else {}
    if changes or files:
        told = [*(_in_words(now, name, value) for name, value in changes.items()), *["the logo changed"] * bool(files)]
        await visit.save(f"{PAGES[slug]}: {'; '.join(told)}.", {k: v or None for k, v in changes.items()}, files)
    return visit.done(" ".join([f"{PAGES[slug]}: saved.", *dict.fromkeys(said.values())]))


def _changes_in(visit: Visit, section: Section) -> dict[str, str]:
    now = visit.shop.settings
    if section.when and (visit.text(section.when[0]) or getattr(now, section.when[0])) != section.when[1]:
        return {}
    old = {each.name: now.as_text(each.name) for each in section.settings}
    new = {each.name: each.read(visit.text, old[each.name]) for each in section.settings if not now.is_fixed(each.name)}
    usual = {each.name: Settings.model_fields[each.name].default for each in section.settings if each.options}
    return {name: value for name, value in new.items() if value != (old[name] or usual.get(name, ""))}


def _check_where_its_secrets_go(visit: Visit, section: Section, changes: dict[str, str]) -> None:
    """Or whoever has an admin's browser for a minute could have a saved secret sent to themselves."""
    now = visit.shop.settings
    is_moved = any(_AN_ADDRESS.search(each.name) and changes.get(each.name) for each in section.settings) or any(
        changes.get(name) and urlsplit(changes[name]).hostname != urlsplit(now.as_text(name)).hostname
        for name in section.signs_in_at
    )
    for each in section.settings if is_moved else ():
        is_kept = now.as_text(each.name) and each.name not in changes and not visit.text(each.name)
        is_saved = each.inputs[0].kind == "secret" and not now.is_fixed(each.name)
        if is_kept and is_saved and not _AN_ADDRESS.search(each.name):
            raise UserError(f"Type “{each.label}” again, since it would go to another address.")


def _check_it_can_run(visit: Visit, new: Settings, changes: dict[str, str]) -> None:
    """Each of these would lock the admin out, or keep the server from starting."""
    wording.voices(new.data_dir / "wording", new.languages)
    if changes.get("second_factor") == "required" or any(value and is_secret(name) for name, value in changes.items()):
        new.vault.have_a_key()
    used = urlsplit(visit.request.headers.get("origin", ""))
    if used.scheme == "http" and not is_loopback(used.hostname or "") and new.public_url == f"https://{used.netloc}":
        raise UserError(f"Open this page at {new.public_url} and save it there, to be sure that this address works")


def _as_a_sentence(problem: str) -> str:
    return re.sub(r"^(“[^”]+”): (?=[a-z])", r"\1 ", problem).rstrip(".") + "."


def _in_words(before: Settings, name: str, value: str) -> str:
    label, old = f"“{LABELS.get(name, name)}”", before.as_text(name)
    if not value:
        return f"{label} removed"
    if is_secret(name):
        return f"{label} {'changed' if old else 'set'}"
    return f"{label} changed from {old} to {value}" if old else f"{label} set to {value}"


def _left_unfinished(now: Settings, new: Settings, owed: dict[str, int]) -> str | None:
    if now.payouts == new.payouts or not (count := owed.get(now.payouts)):
        return None
    through = TITLES.get(now.payouts, "the pretend bank")
    return (
        f"Approved refunds that are still to be paid through {through}: {count}. "
        "After this change the desk can't finish those. They wait until you change back, or staff pay them by hand."
    )


def _erases_more(now: Settings, new: Settings) -> str | None:
    days, before = new.retention_days, now.retention_days
    if days is None or (before and before <= days):
        return None
    return f"Days to keep personal data: {days}. Whatever is older will be erased now, and that can't be undone."


async def _logo(visit: Visit) -> dict[str, bytes | None]:
    picture, folder = await visit.file("logo"), visit.shop.settings.data_dir
    if not (picture or visit.text("logo.remove")):
        return {}
    files: dict[str, bytes | None] = {f"{composer.FOLDER}/{old.name}": None for old in composer.logo_files(folder)}
    if picture:
        files[f"{composer.FOLDER}/logo.png"] = await asyncio.to_thread(composer.as_a_logo, picture, "That file")
    return files
