"""Every GraphQL document in the product, held against Shopify's published schema."""

import importlib
import re
from pathlib import Path

import pytest
from graphql import NoDeprecatedCustomRule, parse, validate

import workflow
from tests.workflow.integrations.shopify.schema import cost, schema
from tests.workflow.integrations.shopify.server import MAX_COST
from workflow.integrations.shopify.client import Paged

ROOT = Path(workflow.__file__).parents[1]
SOURCES = sorted(path for path in ROOT.glob("workflow/**/*.py") if "shopify" in path.relative_to(ROOT).as_posix())
OPERATION = r"(?:query|mutation) ([A-Z]\w*)(?:\(| \{)"
PAGED = r'Paged\(\s*"(\w+)"'


def _documents():
    for path in SOURCES:
        module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        for name, value in vars(module).items():
            value = value.query if isinstance(value, Paged) else value
            if name.isupper() and isinstance(value, str) and re.match(rf"\s*{OPERATION}", value):
                yield f"{module.__name__}.{name}", value


DOCUMENTS = dict(_documents())


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.needs("stand-ins")
def test_a_query_is_valid_current_and_within_the_cost_limit(name):
    document = parse(DOCUMENTS[name])
    assert validate(schema(), document) == []
    assert validate(schema(), document, [NoDeprecatedCustomRule]) == []
    assert cost(document, {}) <= MAX_COST


def test_no_query_in_the_source_escapes_that_check():
    written = {name for path in SOURCES for kind in (OPERATION, PAGED) for name in re.findall(kind, path.read_text())}
    assert written == {re.search(OPERATION, text)[1] for text in DOCUMENTS.values()}
    assert {"Order", "FindOrder", "MoreLines", "RefundsOfOrder", "CreateRefund", "CancelOrder"} <= written
