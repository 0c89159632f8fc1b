"""Races between two connections to one database, and the constraints behind the ledger."""

import asyncio
import threading
from contextlib import closing

import pytest
from sqlalchemy import event, insert, select
from sqlalchemy.exc import IntegrityError

from tests.support.databases import on_both
from tests.support.shop import AGENT, CUSTOMER, OTHER_AGENT, Gate
from tests.workflow.payouts.faults.steps import act_on, approved, card, goodwill, left, paid_by_card
from workflow.ledger import ledger
from workflow.refusal import Refusal
from workflow.store import orders, tables
from workflow.store.database import Database

pytestmark = on_both


async def race(shop, first, second):
    """The second act starts while the first has written but not committed. Returns what the second is told."""
    written, started = threading.Event(), threading.Event()

    def sit(tx, by, case, action):
        return shop.desk.act(tx, by, case.id, act_on(case, action, note="Mine"))

    def sit_and_hold(tx):
        sit(tx, *first)
        written.set()
        assert started.wait(30)

    with closing(Database(shop.database, shop.clock)) as other:
        event.listen(other.backend.engine, "before_cursor_execute", lambda *_: started.set())
        winning = asyncio.create_task(shop.db.write_on(None, sit_and_hold))
        assert await asyncio.to_thread(written.wait, 30)
        try:
            told = (await other.write_on(None, sit, *second)).overtaken
        except Refusal as refusal:
            told = refusal.message
        await winning
    await shop.rest()
    return told


@pytest.mark.parametrize(
    ("first", "second", "paid"),
    [
        ((AGENT, "approve"), (AGENT, "approve"), ["40.00"]),
        ((AGENT, "approve"), (OTHER_AGENT, "reject"), ["40.00"]),
        ((AGENT, "approve"), (CUSTOMER, "withdraw"), ["40.00"]),
        ((CUSTOMER, "withdraw"), (AGENT, "approve"), []),
    ],
    ids=["double click", "approve, reject", "approve, withdraw", "withdraw, approve"],
)
async def test_of_two_overlapping_decisions_the_first_wins(shop, bank, first, second, paid):
    case = await shop.case_for(paid_by_card(), CUSTOMER)
    told = await race(shop, (first[0], case, first[1]), (second[0], case, second[1]))
    assert f"chose '{first[1]}' first" in told
    assert bank.paid() == paid


async def test_two_cases_approved_at_once_never_exceed_what_was_paid(shop, bank):
    both = [await shop.case_for(paid_by_card("80.00"), **goodwill("50.00")) for _ in range(2)]
    told = await race(shop, (AGENT, both[0], "approve"), (OTHER_AGENT, both[1], "approve"))
    assert "not approved" in told
    assert (bank.paid(), await left(shop)) == (["50.00"], 3000)


@pytest.mark.parametrize("action", ["claim", "retry_payout"])
async def test_a_claim_beats_an_overlapping_claim_or_new_attempt(shop, bank, action):
    bank.on_pay = [402]
    case = await approved(shop)
    told = await race(shop, (AGENT, case, "claim"), (OTHER_AGENT, case, action))
    assert "ann chose 'claim' first" in told
    assert (shop.case(case).claimed_by, bank.paid()) == ("ann", [])


async def test_a_withdrawal_between_the_look_up_and_the_call_stops_the_call(shop, bank):
    case = await shop.case_for(paid_by_card(payments=[card("30.00"), card("10.00", None, "cash")]), CUSTOMER)
    gate = shop.orders.before = Gate()
    case = await shop.desk.decide(AGENT, case.id, act_on(case, "approve"))
    await gate.reached.wait()

    await shop.desk.decide(CUSTOMER, case.id, act_on(case, "withdraw"))
    gate.opened.set()
    await shop.rest()

    assert (shop.case(case).status, bank.calls) == ("withdrawn", [])


async def test_the_database_refuses_what_the_ledger_must_never_hold(shop):
    case = await approved(shop)

    def copy(table, **changes):
        def write(tx):
            tx.sql.execute(insert(table), tx.sql.execute(select(table)).first()._asdict() | changes)

        return write

    new = {"id": "P-2", "key": "another", "payment_index": 1}
    wrongs = {
        "within_what_is_left": lambda tx: ledger.reserve(tx, case, orders.get(tx, "A123"), case.quote),
        "reservations.*turn": copy(tables.reservations, id=99),
        "payouts.payment_index|uq_payouts_current": copy(tables.payouts, **new | {"payment_index": 0}),
        "payouts.key": copy(tables.payouts, id="P-2", payment_index=1),
        "positive": copy(tables.payouts, **new, amount_minor=0),
        "(?i)foreign key": copy(tables.payouts, **new, approval_id=999),
    }
    for constraint, write in wrongs.items():
        with pytest.raises(IntegrityError, match=constraint):
            await shop.db.write(write)
