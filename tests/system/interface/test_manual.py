"""What the manual points to or names is there."""

import re

import pytest

from tests.support.launching import ROOT
from tests.system.interface import pins

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = {
    path.removeprefix("refundbot "): {"--help", *(flag for each in given for flag in each.opts + each.secondary_opts)}
    for path, given in pins.commands().items()
}
GROUPS = {name.split()[0] for name in COMMANDS if " " in name}
FENCED = re.compile(r"^ *```\w*\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    titles = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """Each relative link, as its file and its anchor."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def calls(page):
    """What follows `refundbot` in code. Inline code that starts with a command's name is a call too."""
    inline = re.findall(r"`([^`]+)`", prose(page))
    for code in [*inline, *"".join(FENCED.findall(page.read_text(encoding="utf-8"))).splitlines()]:
        yield from re.findall(r"(?:^ *|\$ |bin/)refundbot ([a-z-][^#>]*)", code)
    yield from (code for code in inline if " " in code and code.split()[0] in {*GROUPS, *COMMANDS} and ":" not in code)


def exists(call):
    words = call.split()
    flags = COMMANDS.get(" ".join(words[: 2 if words[0] in GROUPS else 1]))
    return words == ["--help"] or (flags is not None and set(re.findall(r"--[\w-]+", call)) <= flags)


@each_page
def test_links_and_their_anchors_resolve(page):
    found = links(page)
    assert [(file.name, at) for file, at in found if not file.exists() or (at and at not in anchors(file))] == []


@each_page
def test_commands_flags_and_settings_exist(page):
    assert [call for call in calls(page) if not exists(call)] == []
    assert set(re.findall(r"REFUNDBOT_[A-Z_]+", page.read_text(encoding="utf-8"))) - set(pins.settings()) == set()


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) - {file for file, _ in links(PAGES[0])} == set()


def test_every_command_flag_and_setting_is_in_the_manual():
    manual = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    names = {*pins.settings(), *COMMANDS, *(flag for flags in COMMANDS.values() for flag in flags)}
    assert {name for name in names if not re.search(rf"(?<![\w-]){name}(?![\w-])", manual)} == set()


def test_every_path_that_the_architecture_names_exists():
    named = re.findall(
        r"`((?:bot|workflow|policies|telemetry|tests)/[\w/.]+)`", (ROOT / "docs/architecture.md").read_text()
    )
    assert len(named) > 30
    assert [path for path in named if not (ROOT / path.removesuffix("/NAME")).exists()] == []
