"""A transaction reads a row once, and never gets an answer that one of its own writes has outdated."""

import pytest
from sqlalchemy import event, text, update

from tests.support.databases import on_both
from tests.support.shop import order
from workflow.case import cases
from workflow.store import tables

pytestmark = on_both
_EDIT = update(tables.cases).values(draft="New")
WRITES = {
    "a statement": lambda sql: sql.execute(_EDIT),
    "a statement for one value": lambda sql: sql.scalar(_EDIT.returning(tables.cases.c.id)),
    "a statement for values": lambda sql: sql.scalars(_EDIT.returning(tables.cases.c.id)).all(),
    "text": lambda sql: sql.execute(text("UPDATE cases SET draft = 'New'")),
    "the driver": lambda sql: sql.exec_driver_sql("UPDATE cases SET draft = 'New'"),
}


async def test_a_case_is_read_once_until_it_is_written_in_any_way(shop):
    case = await shop.case_for(order())
    for how, write in WRITES.items():
        with pytest.raises(InterruptedError), shop.db.writing() as tx:
            sent = []
            event.listen(tx.sql, "before_cursor_execute", lambda *call, sent=sent: sent.append(call[2]))
            assert (cases.get(tx, case.id), cases.get(tx, case.id), len(sent)) == (case, case, 1)
            write(tx.sql)
            assert cases.get(tx, case.id).draft == "New", how
            raise InterruptedError
