"""Payouts that a release with schema 0012 left with staff."""

from importlib import import_module

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import text

from tests.support.databases import on_both
from tests.support.shop import MANAGER
from tests.workflow.payouts.faults.steps import DOWN, after_the_retries, approved, paid_by_card, pay_by_hand


def upgrade(tx):
    for statement in (
        "DROP INDEX uq_payouts_current",
        "CREATE INDEX uq_payouts_current ON payouts (case_id)",
        "ALTER TABLE staff DROP COLUMN changed_at",
        "ALTER TABLE payouts DROP COLUMN part",
        "ALTER TABLE payouts DROP COLUMN paid_instead",
    ):
        tx.sql.execute(text(statement))
    with Operations.context(MigrationContext.configure(tx.sql)):
        import_module("workflow.store.migrations.versions.0015_parts_of_a_payout").upgrade()


@on_both
async def test_one_that_was_paid_for_another_amount_is_looked_at_once_more(shop, bank):
    bank.on_pay = [lambda request: bank.book(**request | {"amount": "1.00"}) and 500]
    case = await approved(shop, paid_by_card("30.00"))
    await shop.wait(seconds=5)
    await shop.db.write(upgrade)
    # The migration goes by the real time.
    shop.clock.now = shop.payouts(case)[0].next_check_at
    await shop.restart()
    await pay_by_hand(shop, shop.case(case), MANAGER)
    assert ([payout.amount_minor for payout in shop.payouts(case)], len(bank.calls)) == ([100, 2900], 1)


@on_both
@pytest.mark.parametrize("down", ["on_list", "on_pay"])
async def test_one_that_staff_were_told_would_wait_for_them_does_not_send_itself(shop, bank, down):
    setattr(bank, down, list(DOWN))
    case = await after_the_retries(shop, await approved(shop))
    await shop.db.write(upgrade)
    await shop.restart()
    await shop.wait(hours=2)
    assert bank.paid() == []
    assert ((await shop.act(shop.case(case), "look_again")).status, bank.paid()) == ("refunded", ["40.00"])
