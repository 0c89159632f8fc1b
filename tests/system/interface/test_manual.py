"""What the manual points to or names is there."""

import inspect
import re
import subprocess
import sys

import pytest
import yaml

from policies.rules import Policy
from tests.support.launching import ROOT
from tests.system.interface import pins
from workflow.case import webhooks

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
REFERENCE = ROOT / "docs" / "reference"
COMMANDS = {
    path.removeprefix("refundbot "): {"--help", *(flag for each in given for flag in each.opts + each.secondary_opts)}
    for path, given in pins.commands().items()
}
GROUPS = {name.split()[0] for name in COMMANDS if " " in name}
FENCED = re.compile(r"^ *```\w*\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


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


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: str(page.relative_to(ROOT)))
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
    names = {*pins.settings(), *COMMANDS, *(flag for flags in COMMANDS.values() for flag in flags if flag[0] == "-")}
    assert {name for name in names if not re.search(rf"(?<![\w-]){name}(?![\w-])", manual)} == set()


def test_every_path_that_the_architecture_names_exists():
    named = re.findall(
        r"`((?:bot|workflow|policies|telemetry|tests)/[\w/.]+)`", (ROOT / "docs/architecture.md").read_text()
    )
    assert len(named) > 30
    assert [path for path in named if not (ROOT / path.removesuffix("/NAME")).exists()] == []


def test_the_reference_is_what_the_code_gives(tmp_path):
    subprocess.run([sys.executable, "-m", "docs.generate", tmp_path], cwd=ROOT, check=True)
    written, made = ({file.name: file.read_bytes() for file in each.iterdir()} for each in (REFERENCE, tmp_path))
    assert [name for name in written | made if written.get(name) != made.get(name)] == [], "Run `make docs`."


def test_every_heading_of_the_limits_has_some():
    sections = (REFERENCE / "limits.md").read_text(encoding="utf-8").split("\n## ")[1:]
    assert [section for section in sections if "|" not in section] == []


def test_every_type_of_webhook_is_described():
    chosen = inspect.getsource(webhooks._what) + inspect.getsource(webhooks._news_in)
    types = {*webhooks._ALWAYS.values(), *re.findall(r'(?:return|else) "(\w+)"', chosen)}
    assert set(re.findall(r"`case\.(\w+)`", webhooks.__doc__)) == types


def test_the_policy_in_the_manual_is_valid():
    (example,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/policy.md").read_text(encoding="utf-8"), re.DOTALL)
    assert len(Policy.model_validate(yaml.safe_load(example)).rules) > 1


def test_every_picture_is_shown():
    assert set((ROOT / "docs/pictures").iterdir()) - {file for page in PAGES for file, _ in links(page)} == set()


def test_every_page_that_the_code_names_exists():
    kinds = ("*.py", "*.yaml", "*.env", "*.html", "*.js", "*.jsx")
    files = [
        file for top in ("bot", "workflow", "policies", "benchmarks") for k in kinds for file in (ROOT / top).rglob(k)
    ]
    named = {name for file in files for name in re.findall(r"docs/[\w/-]+\.\w+", file.read_text(encoding="utf-8"))}
    assert [name for name in named if not (ROOT / name).exists()] == []
