import asyncio
from types import SimpleNamespace

from tests.support.databases import databases, on_both, on_postgres
from tests.support.shop import order, sandbox_at
from workflow.payouts.provider import Unclear
from workflow.store.database import Database
from workflow.store.postgres import Postgres

PAYOUT = SimpleNamespace(key="k1", order_id="A123", payment_reference=None, amount_minor=2**40, currency="USD")


@on_both
async def test_processes_share_one_bank_that_pays_a_key_once_while_the_shop_is_locked(tmp_path):
    place = databases.new()
    db = Database(place or tmp_path / "shop.sqlite")
    banks = [sandbox_at(place or tmp_path / "bank.sqlite") for _ in range(4)]
    with db.writing() as tx:
        answers = await asyncio.gather(*(bank.send(PAYOUT) for bank in banks))
        tx.sql.rollback()
    db.close()

    assert [bank.refunds("A123") for bank in banks] == [[answer] for answer in answers]
    assert answers[0].amount_minor == 2**40


@on_postgres
async def test_books_that_cannot_be_reached_leave_it_unclear():
    bank = sandbox_at(Postgres(databases.new().url + "_gone"))

    assert isinstance(await bank.send(PAYOUT), Unclear)
    assert isinstance(await bank.look_up(order()), Unclear)
