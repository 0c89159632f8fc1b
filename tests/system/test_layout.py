import re

from tests.support.launching import ROOT

TESTS = ROOT / "tests"


def test_the_folders_are_the_sources_packages_with_system_and_support():
    folders = {file.parent.name for file in TESTS.glob("*/__init__.py")}
    assert folders == {"bot", "workflow", "policies", "telemetry", "system", "support"}


def test_nothing_imports_a_test_module_or_a_conftest():
    imports_one = re.compile(r"^\s*(from|import) tests\b[\w. ]*\b(test_\w+|conftest)\b", re.MULTILINE)
    assert [file for file in TESTS.rglob("*.py") if imports_one.search(file.read_text(encoding="utf-8"))] == []
