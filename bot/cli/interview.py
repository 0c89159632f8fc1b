"""The questions that `init` asks on a terminal. A wrong answer is asked for again, so no earlier one is lost."""

import os
import re
from pathlib import Path

import typer
from pydantic import ValidationError

from bot.cli.common import read_password
from bot.errors import UserError
from bot.ops.shop_kinds import KINDS, SHOPIFY_ID, SHOPIFY_SECRET, SHOPIFY_TOKEN, KindName, Question
from bot.settings import PREFIX, Settings
from bot.staff.accounts import hashed


def which_kind() -> KindName:
    print("Which kind of shop is this?")
    answers: dict[str, KindName] = {}
    for number, (name, kind) in enumerate(KINDS.items(), 1):
        print(f"  {number}. {name:<8} {kind.about}")
        answers |= {name: name, str(number): name}
    while (typed := typer.prompt("Number or name", default="manual").strip().lower()) not in answers:
        print(f"Type a number from 1 to {len(KINDS)}.")
    return answers[typed]


def with_answers(name: KindName, settings: dict[str, str]) -> dict[str, str]:
    settings = dict(settings)
    questions = [question for question in KINDS[name].questions if not os.environ.get(PREFIX + question.setting)]
    if questions:
        print("Press Enter to leave any of these for later.")
    for question in questions:
        if question is SHOPIFY_SECRET and SHOPIFY_ID in questions and not settings[SHOPIFY_ID.setting]:
            if token := _ask(SHOPIFY_TOKEN):
                del settings[SHOPIFY_ID.setting], settings[SHOPIFY_SECRET.setting]
                settings[SHOPIFY_TOKEN.setting] = token
        else:
            settings[question.setting] = _ask(question)
    return settings


def _ask(question: Question) -> str:
    wording = f"{question.wording}, not shown" if question.secret else question.wording
    while True:
        typed: str = typer.prompt(wording, default="", show_default=False, hide_input=question.secret).strip()
        if not (typed and (problem := _problem_with(question.setting.lower(), typed))):
            return typed
        print(f"{PREFIX}{question.setting}: {problem}.")


def _problem_with(field: str, typed: str) -> str | None:
    if not re.fullmatch(r"[!-~]+", typed) or re.search(r"^#|['\"]", typed):
        return "must be the value alone, with no spaces or quotes"
    try:
        Settings(data_dir=Path(), **{field: typed})  # type: ignore[arg-type]
    except ValidationError as error:
        # The other settings are not complete yet.
        for problem in error.errors():
            if problem["loc"][:1] == (field,):
                not_a_url = problem["type"].startswith("url_")
                return (
                    "must be an https:// or http:// URL" if not_a_url else problem["msg"].removeprefix("Value error, ")
                )
    return None


def password_for(name: str) -> str:
    while True:
        try:
            hashed(password := read_password(name, from_stdin=False))
        except UserError as error:
            print(error)
        else:
            return password
