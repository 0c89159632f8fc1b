from contextlib import ExitStack, closing

import pytest

from tests.support.databases import databases
from tests.support.shop import Clock
from tests.support.visitors import Visitor
from workflow.store.database import Database


@pytest.fixture
def pair():
    """Each has connections and a writer of its own, as two processes do."""
    place, clock = databases.new(), Clock()
    with closing(Database(place, clock)) as one, closing(Database(place, clock)) as other:
        yield one, other


@pytest.fixture
def visit():
    """Someone new at a server or, given `known`, someone who brings their cookie from another."""
    with ExitStack() as visitors:

        def visit(server, known=None):
            visitor = visitors.enter_context(closing(Visitor(server)))
            visitor.cookie = known and known.cookie
            return visitor

        yield visit
