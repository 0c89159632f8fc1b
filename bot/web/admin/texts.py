"""The shop's own wording, and its help pages. Both are files in the data folder."""

import hashlib
import re
from pathlib import Path

import yaml
from babel import Locale
from fastapi import HTTPException, Response

from bot.dialogue import wording
from bot.dialogue.languages import Language
from bot.dialogue.policy_search import sources
from bot.errors import UserError
from bot.web.admin.visit import TheVisit, Visit, admin_router
from bot.web.guards import ADMIN_PATH
from policies.encoding import text_of
from workflow.refusal import Refusal
from workflow.store import storable

# What shops change most. A search finds the rest.
USUAL = ("welcome", "reply_time", "locale", "handed_over", "mail_footer", "by_mail_mail_footer", "ask_order")
MOST_SHOWN = 40

router = admin_router()


def _language(visit: Visit) -> Language:
    return visit.shop.dialogue.offered(visit.text("language"))


def _languages(visit: Visit) -> dict[str, str]:
    return {code: str(Locale(code).get_language_name("en")) for code in visit.shop.dialogue.languages}


def _seen(text: str) -> str:
    """Goes with a form, to tell what was typed from what a colleague has saved since it was drawn."""
    return hashlib.sha256(storable.text("\n".join(text.strip().splitlines())).encode()).hexdigest()


def _overtaken(what: str) -> Refusal:
    advice = "Nothing of yours was saved. Copy your words, and reload the page."
    return Refusal("conflict", f"{what} was changed after you opened this page. {advice}")


def _own(visit: Visit, language: Language) -> dict[str, str]:
    """From the file, which may have been edited since the server read it."""
    usual = wording.shipped(language).templates
    (voice,) = wording.voices(visit.shop.settings.data_dir / "wording", [language]).values()
    return {key: text for key, text in voice.templates.items() if text != usual[key]}


@router.get("/wording")
def show_wording(visit: TheVisit) -> Response:
    language, search = _language(visit), visit.text("search").casefold()
    usual, own = wording.shipped(language).templates, _own(visit, language)
    found = [key for key, text in usual.items() if search in f"{key} {text} {own.get(key, '')}".casefold()]
    keys = found[:MOST_SHOWN] if search else list(dict.fromkeys([*USUAL, *own]))
    rows = [(key, usual[key], own.get(key, ""), _seen(own.get(key, ""))) for key in keys]
    more = len(found) - len(keys) if search else 0
    return visit.page("wording.html", language=language, languages=_languages(visit), rows=rows, more=more)


@router.post("/wording")
async def save_wording(visit: TheVisit) -> Response:
    language = _language(visit)
    usual, before = wording.shipped(language).templates, _own(visit, language)
    after = dict(before)
    for key in (key for key in usual if f"text.{key}" in visit.form):
        text, was, now = visit.text(f"text.{key}"), visit.text(f"was.{key}") or _seen(""), before.get(key, "")
        if was == _seen(text) or text == now.strip():
            continue
        if was != _seen(now):
            raise _overtaken(f"“{key.replace('_', ' ').capitalize()}”")
        after.pop(key, None)
        if text and (problem := wording.problem_with(key, text, usual)):
            raise UserError(f"{problem}. Nothing was saved.")
        # Some of them are the middle of a sentence.
        before_it, after_it = (" " * (end == " ") for end in (usual[key][:1], usual[key][-1:]))
        after |= {key: before_it + text + after_it} if text and text != usual[key].strip() else {}
    if changed := sorted(key for key in before.keys() | after.keys() if before.get(key) != after.get(key)):
        # In quotes, since the reader takes a no-break space for a plain one, which YAML gives a meaning to.
        content = yaml.safe_dump(after, allow_unicode=True, default_style='"', width=10_000).encode() if after else None
        what = f"Wording in {_languages(visit)[language]}: changed {', '.join(changed)}."
        await visit.save(what, files={f"wording/{language}.yaml": content})
    return visit.done("Wording: saved.", f"{ADMIN_PATH}/wording?language={language}")


def _help_pages(visit: Visit) -> dict[str, Path]:
    """By their paths within the folder. A visitor can name only these."""
    folder = visit.shop.settings.data_dir / "help"
    return {file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*.md")) if file.is_file()}


def _chosen(visit: Visit) -> str | None:
    if (name := visit.text("page")) and name not in _help_pages(visit):
        raise HTTPException(404, "There is no such help page.")
    return name or None


def _text(visit: Visit, name: str) -> str:
    return text_of(_help_pages(visit)[name].read_bytes(), "replace")


@router.get("/help")
def show_help(visit: TheVisit) -> Response:
    names, chosen = list(_help_pages(visit)), _chosen(visit)
    text = _text(visit, chosen) if chosen else ""
    return visit.page("help.html", names=names, chosen=chosen, text=text, was=_seen(text), languages=_languages(visit))


@router.post("/help")
async def save_help(visit: TheVisit) -> Response:
    name, content = _chosen(visit), f"{visit.text('text')}\n".encode()
    kept = None if visit.text("delete") else _seen(visit.text("text"))
    if name and _seen(_text(visit, name)) not in (visit.text("was"), kept):
        raise _overtaken(name)
    if name and visit.text("delete"):
        await visit.save(f"Help pages: deleted {name}.", files={f"help/{name}": None})
        return visit.done(f"{name} is deleted.")
    if name is None:
        title = "-".join(re.findall(r"[^\W_]+", visit.text("title").lower()))[:60]
        name, pages = f"{_language(visit)}/{title}.md", _help_pages(visit)
        if not title or name in pages:
            raise UserError("There is a page of that name already." if title else "Give the page a name.")
        if sum(each.startswith(f"{_language(visit)}/") for each in pages) >= sources.MAX_PAGES:
            raise UserError(f"A language can have {sources.MAX_PAGES} pages.")
    if not content.strip() or len(content) > sources.MAX_PAGE_BYTES:
        raise UserError(f"A page needs some text, and at most {sources.MAX_PAGE_BYTES // 1000} kB of it.")
    await visit.save(f"Help pages: saved {name}.", files={f"help/{name}": content})
    return visit.done(f"{name} is saved. The chat quotes it from the next question on.")
