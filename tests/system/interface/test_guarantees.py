import re

from tests.support.launching import ROOT


def test_every_guarantee_names_a_test_that_exists():
    page = (ROOT / "docs" / "guarantees.md").read_text(encoding="utf-8")
    sources = "\n".join(file.read_text(encoding="utf-8") for file in (ROOT / "tests").rglob("test_*.py"))
    rows = [row for row in page.splitlines() if row.startswith("| ") and not row.startswith("| Guarantee")]
    assert rows
    assert [row for row in rows if "`test_" not in row] == []
    assert set(re.findall(r"`(test_\w+)`", page)) - set(re.findall(r"def (test_\w+)", sources)) == set()
