"""What an approval knew of is kept in fields, and schema 0015 had it only in sentences."""

from importlib import import_module

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import select, update

from tests.support.databases import on_both
from tests.support.shop import MANAGER, line, order
from workflow.case import events, timeline
from workflow.payouts.provider import Manual
from workflow.store import orders, tables
from workflow.store.orders import FLAGS

pytestmark = on_both


def upgrade(tx, flag=None):
    for case in tx.sql.execute(select(tables.cases)).all():
        quote = {name: value for name, value in case.quote.items() if name not in ("flag", "notes_a_debt")}
        tx.sql.execute(update(tables.cases).filter_by(id=case.id), {"quote": quote})
    tx.sql.execute(update(tables.orders), {"flag": flag and FLAGS[flag].format("1001")})
    with Operations.context(MigrationContext.configure(tx.sql)):
        import_module("workflow.store.migrations.versions.0016_whole_events").upgrade()


@pytest.fixture
async def by_hand(shop):
    shop.provider = Manual()
    await shop.restart()
    return shop


@pytest.mark.parametrize("flag", FLAGS)
async def test_a_debt_and_a_flag_that_the_approver_was_told_of_lapse_nothing(by_hand, flag):
    shop, part_paid = by_hand, order(line(), payments=[{"method": "card", "amount": "30.00"}])
    await shop.imports(part_paid)
    stored = shop.read(orders.get, "A123")
    await shop.db.write(orders.replace, stored.order, stored.elsewhere, flag)
    case = await shop.act(await shop.open(), "approve")

    await shop.db.write(upgrade, flag)

    assert (shop.read(orders.get, "A123").flag, shop.case(case).proposal) == (flag, case.proposal)
    assert (case.proposal.flag, case.proposal.notes_a_debt) == (flag, True)
    assert (await shop.act(case, "claim", MANAGER)).claimed_by == "meg"


@pytest.mark.parametrize(
    ("why", "only_rights"),
    [
        ("It was approved by ann, whose account has since been disabled.", True),
        ("The approvers' rights have changed. A manager must agree.", True),
        ("The order's payments changed since the approval.", False),
    ],
)
async def test_an_old_lapse_says_whether_the_order_had_changed(shop, why, only_rights):
    case = await shop.case_for(order())

    def lapse(tx):
        event_id = timeline.add(tx, case, events.ApprovalLapsed(why=why))
        tx.sql.execute(update(tables.events).filter_by(id=event_id), {"data": {"why": why}})
        upgrade(tx)

    await shop.db.write(lapse)
    assert shop.read(timeline.latest, case.id, events.ApprovalLapsed).data.only_rights is only_rights
