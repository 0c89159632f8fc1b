"""What the product's speed rests on, by counts, which a busy machine does not change."""

import re
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from bot.channels import WebhookSender
from bot.chat.screen import case_row
from tests.support.databases import on_sqlite
from tests.support.shop import AGENT, CUSTOMER, order
from workflow.case import events, house_rules, timeline
from workflow.case.house_rules import HouseRules
from workflow.outbox import deliveries
from workflow.runner import runner

pytestmark = on_sqlite


@pytest.fixture(autouse=True)
def no_timed_sweep(monkeypatch):
    monkeypatch.setattr(runner, "SWEEP_EVERY_S", 3600)


@contextmanager
def statements():
    sent = []

    def note(connection, cursor, sql, values, context, many):
        sent.append((" ".join(sql.split()), values[0] if many else values))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield sent
    finally:
        event.remove(Engine, "before_cursor_execute", note)


async def test_a_whole_case_takes_few_statements_and_each_finds_its_rows_by_a_key(shop):
    await shop.imports(order())
    with statements() as sent:
        case = await shop.act(await shop.open(CUSTOMER), "approve")

    assert (case.status, shop.paid()) == ("refunded", ["40.00"])
    assert sum(sql == "BEGIN IMMEDIATE" for sql, _ in sent) <= 12
    assert len(sent) <= 155
    assert walks_in(shop, sent) == []


async def test_a_row_of_the_queue_takes_few_statements_and_each_finds_its_rows_by_a_key(shop):
    await shop.act(await shop.case_for(order(id="A1")), "approve")
    case = await shop.case_for(order(id="A2"))
    with shop.db.reading() as tx, statements() as sent:
        row = case_row(tx, case, AGENT.name)

    assert row["hint"] == "See their history"
    assert len(sent) <= 6
    assert walks_in(shop, sent) == []


async def test_a_look_for_what_is_to_be_sent_reads_nothing_that_has_ended(shop):
    with shop.db.reading() as tx:
        with statements() as sent:
            assert not WebhookSender("https://shop.example", "whsec_").is_due(tx)
            assert deliveries.next_due_at(tx, "webhook") is None
            assert deliveries.oldest_failing(tx, "webhook") is None
        plans = [tx.sql.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values).first() for sql, values in sent]

    assert [plan.detail.endswith("(kind=? AND ended_at=?)") for plan in plans] == [True] * 3


def walks_in(shop, sent):
    """The steps that would take longer in a bigger shop."""
    # An insert's plan shows scans for foreign keys, which SQLite skips unless one is broken.
    sent = [(sql, values) for sql, values in sent if not sql.startswith("INSERT")]
    with shop.db.reading() as tx:
        plans = [tx.sql.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values).all() for sql, values in sent]
    steps = {step.detail for plan in plans for step in plan}
    assert steps
    return sorted(step for step in steps if re.search(r"^SCAN (?!products)|ix_events_kind|ix_cases_opened_at", step))


async def test_a_transaction_sees_the_settings_that_it_has_just_changed(shop):
    with shop.db.writing() as tx:
        assert house_rules.current(tx).agent_limit == {}
        house_rules.keep(tx, HouseRules(agent_limit={"USD": 100}))
        assert house_rules.current(tx).agent_limit == {"USD": 100}


async def test_events_of_some_kinds_come_in_order_with_all_their_texts(shop):
    case = await shop.case_for(order())
    with shop.db.writing() as tx:
        timeline.add(tx, case, events.Noted(), note="first", text="and more")
        timeline.add(tx, case, events.TrackingGiven(), text="1Z")
        timeline.add(tx, case, events.Noted())

        assert [one.texts for one in timeline.of_case(tx, case.id, events.Noted)] == [
            {"note": "first", "text": "and more"},
            {},
        ]
        assert timeline.of_case(tx, case.id, events.Opened, events.TrackingGiven)[-1].texts == {"text": "1Z"}
        assert timeline.latest(tx, case.id, events.Approved) is None
