import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import update
from typer.testing import CliRunner

from bot.cli.main import app
from bot.errors import UserError
from tests.support.databases import on_both, on_postgres, on_sqlite, rows
from tests.support.dumps import holds
from tests.support.shop import CUSTOMER, EMAIL, line, order, units
from workflow.conversations import handovers, messages
from workflow.desk.context import Customer
from workflow.erasure import erasing, forgetting, retention
from workflow.erasure.forgetting import Person
from workflow.erasure.retention import Retention
from workflow.orders import merging
from workflow.orders.files.contract import Record
from workflow.orders.importing import importing
from workflow.orders.masking import Mentions
from workflow.outbox import mails
from workflow.refusal import Refusal
from workflow.store import orders, sqlite, tables
from workflow.store.backend import StorageUnavailable

AVA = Person(EMAIL)


def forget(shop, person=AVA):
    return forgetting.forget(shop.db, person)


def on_disk(shop, text):
    if shop.postgres:
        return holds(shop.postgres, text)
    return any(text.encode() in file.read_bytes() for file in shop.database_file.parent.iterdir())


async def rejected(shop, sold=None, actor=CUSTOMER, note="zqx", **fields):
    return await shop.act(await shop.case_for(sold or order(), actor, **fields), "reject", note=note)


def change(shop, table, **values):
    with shop.db.writing() as tx:
        tx.sql.execute(update(table).values(**values))


async def test_an_open_case_or_an_unclear_payout_is_named_and_nothing_is_erased(shop):
    paid = await shop.act(await shop.case_for(order()), "approve")
    waiting = await shop.case_for(order(id="B234"))
    change(shop, tables.payouts, status="unknown")
    before = shop.every_row()
    with pytest.raises(Refusal) as refusal:
        forget(shop)
    assert f"case {waiting.id} is needs_review" in str(refusal.value)
    assert f"payout {shop.payouts(paid)[0].id} of case {paid.id} is unknown" in str(refusal.value)
    assert shop.every_row() == before
    assert (await shop.checkpoint(waiting)).next


async def test_someone_elses_open_case_in_a_shared_conversation_keeps_its_way_to_them(shop):
    await rejected(shop)
    beas = await shop.case_for(order(id="B234", email="bea@example.com"), CUSTOMER, proof="bea@example.com")
    with pytest.raises(Refusal, match=beas.id):
        forget(shop)
    await shop.act(beas, "reject", note="About Bea.")
    assert forget(shop).orders == ["A123"]
    assert [row.text for row in shop.every_row()["event_texts"]] == ["bea@example.com", "About Bea."]


@on_both
@pytest.mark.parametrize(("address", "names"), [("zelda.quorn@example.com", ()), (EMAIL, ("Zelda Quorn",))])
async def test_their_name_goes_from_titles_and_references_and_no_import_brings_it_back(shop, address, names):
    goods = line("Mug for ZELDA"), line("Ring", variant="Engraving: Zelda & Xavier / Gold"), line("zelda quorn sign")
    paid = [{"method": "bank", "amount": "120.00", "reference": "QUORN ZELDA 4471"}]
    sold = order(*goods, email=address, payments=paid)
    await shop.act(await shop.case_for(sold, proof=address), "approve")
    forget(shop, Person(address, names=names))
    tally = await shop.db.write(merging.merge_all, [sold])

    assert (tally.unchanged, tally.flagged) == (1, 0)
    assert re.findall("zelda|quorn|xavier", str(shop.every_row()), re.IGNORECASE) == []
    kept = shop.read(orders.get, "A123").order
    assert [each.title for each in kept.lines] == [
        "Mug for [erased]",
        "Ring (Engraving: [erased] / Gold)",
        "[erased] sign",
    ]
    assert kept.payments[0].reference == "[erased] 4471"


async def test_a_namesakes_conversation_loses_only_the_name(shop):
    await rejected(shop)
    await shop.db.write(messages.save_conversation, "other", {})
    await shop.db.write(messages.add, "m1", "other", "staff", {"text": "Ava Stone rang, and so did Ava Lee."})
    assert forget(shop, Person(EMAIL, names=("Ava Stone", "Ava"))).conversations == 1
    assert [row.body["text"] for row in shop.every_row()["messages"]] == ["[erased] rang, and so did Ava Lee."]


async def test_an_unclear_payout_that_was_settled_by_hand_holds_nothing_up(shop):
    await shop.act(await shop.case_for(order()), "approve")
    change(shop, tables.payouts, status="unknown", replaced=True, next_check_at=shop.clock.now + timedelta(1))
    assert forget(shop).orders == ["A123"]


async def test_a_preview_changes_nothing(shop):
    case = await rejected(shop)
    before = shop.every_row()
    assert forgetting.preview(shop.db, AVA) == forgetting.Extent(["A123"], [case.id], 1, 0)
    assert shop.every_row() == before


@on_both
async def test_by_order_only_that_order_goes_with_its_checkpoints(shop):
    case = await rejected(shop, order(email=None, phone="020 7946 0958"), proof="020 7946 0958")
    other = await rejected(shop, order(id="B234"), Customer("other"), note="Kept.")
    forget(shop, Person(order_id="#a123"))
    assert not on_disk(shop, "7946")
    assert not on_disk(shop, "zqx")
    assert ((await shop.checkpoint(case)).values, (await shop.checkpoint(other)).values["status"]) == ({}, "rejected")
    assert shop.read(orders.get, "B234").order.email == EMAIL


@pytest.mark.parametrize("step", ["drop_checkpoints", "erase_order", "scrub"])
async def test_a_run_that_dies_at_any_step_is_finished_by_the_next(shop, monkeypatch, step):
    case = await rejected(shop)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(erasing if step == "erase_order" else shop.db.backend, step, lambda *arguments: 1 / 0)
        forget(shop)
    assert on_disk(shop, EMAIL) or (shop.postgres and step == "scrub")
    forget(shop)
    assert not on_disk(shop, EMAIL)
    assert (await shop.checkpoint(case)).values == {}


@on_sqlite
async def test_a_reader_that_holds_the_log_is_reported_and_not_taken_for_success(shop, monkeypatch):
    await rejected(shop)
    monkeypatch.setattr(sqlite, "CLEANING_TRIES", 1)
    monkeypatch.setattr(sqlite, "CLEANING_TIMEOUT_S", 0.05)
    with closing(sqlite3.connect(shop.database_file)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM orders").fetchall()
        with pytest.raises(StorageUnavailable, match="Run this command again"):
            forget(shop)
    forget(shop)
    assert not on_disk(shop, EMAIL)


@on_postgres
async def test_postgresql_is_left_with_no_sample_of_the_customer_and_no_reader_is_shut_out(shop):
    await rejected(shop)
    await shop.imports(*(order(id=f"B{n}", email=f"bea{n}@example.com") for n in range(3)))
    rows(shop.postgres, "ANALYZE orders")
    samples = "SELECT histogram_bounds::text FROM pg_stats WHERE tablename = 'orders' AND attname = 'email'"
    assert EMAIL in str(rows(shop.postgres, samples))
    with shop.db.reading() as tx:
        assert orders.get(tx, "A123").order.email == EMAIL
        forget(shop)
    assert EMAIL not in str(rows(shop.postgres, samples))
    assert rows(shop.postgres, "SELECT vacuum_count FROM pg_stat_user_tables WHERE relname = 'messages'") == [(1,)]


async def test_an_import_under_way_brings_nothing_back(shop):
    await shop.imports(order())
    planned = shop.read(merging.plan, [merging.Report.of(order(id="NEW"))], "export")
    with importing(shop.db) as importer:
        importer.read([Record("1", order(disputed=True)), Record("2", order(id="NEW"))])
        forget(shop)
        await shop.db.write(merging.carry_out, planned, "export")
        importer.accept()
        importer.apply()
    assert not on_disk(shop, EMAIL)
    assert shop.read(orders.get, "A123").order.disputed


async def test_the_desk_goes_on_with_a_forgotten_order(shop):
    sold = order(line(quantity=2))
    first = await shop.act(await shop.case_for(sold, items=units(), request_id="ava-1"), "approve")
    second = await rejected(shop, sold)
    forget(shop)
    forget(shop, Person(order_id="A123"))
    assert (await shop.open(items=units(), request_id="ava-1")).id == first.id
    await shop.act(shop.case(second), "reopen")
    again = next(row for row in shop.every_row()["cases"] if row.reopened_from == second.id)
    await shop.act(shop.case(again), "approve")
    assert shop.paid() == ["40.00", "40.00"]


async def test_the_mailer_misses_no_message_that_takes_an_erased_ones_number(shop):
    beas = await shop.case_for(order(id="B234", email="bea@example.com"))
    await rejected(shop)
    await shop.db.write(mails.set_bookmark, shop.read(mails.latest))
    forget(shop)
    await shop.act(beas, "reject", note="No.")
    assert [m.case_id for m in shop.read(messages.news_after, shop.read(mails.bookmark).message, 9)] == [beas.id]


def test_a_mention_is_the_whole_address_or_number():
    mentions = Mentions([EMAIL], ["+44 20 7946 0958", "0000000"])
    theirs = ["AVA@example.com.", "邮箱ａｖａ＠example.com谢谢", "(020) 7946-0958"]
    others = ["lava@example.com", "b.ava@example.com", "ava@example.com.au", "020 7946 09581", "10000000"]
    assert [text for text in (*theirs, *others) if mentions.are_in(text)] == theirs


@pytest.mark.parametrize(
    ("arguments", "why"),
    [(["--yes"], "Name the customer"), (["A123", "--yes"], "not an e-mail"), ([EMAIL], "can't be undone")],
)
def test_the_command_erases_nothing_unless_it_is_clear_whom_and_that_it_is_meant(arguments, why):
    with pytest.raises(UserError, match=why):
        CliRunner().invoke(app, ["forget", *arguments], catch_exceptions=False)


@on_both
async def test_retention_erases_what_is_old_and_finished_and_nothing_else(shop, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    monkeypatch.setattr(retention, "PAUSE_S", 0)
    unclear = await shop.act(
        await shop.case_for(order(id="UNCLEAR", email="bea@example.com"), proof=None), "approve", note="Kept."
    )
    change(shop, tables.payouts, status="pending", next_check_at=None)
    old = [await rejected(shop, order(id=f"OLD{n}"), Customer(f"zqx{n}")) for n in range(3)]
    shared = order(line(quantity=2), id="SHARED", email="bea@example.com")
    old.append(await rejected(shop, shared, Customer("zqx"), proof="bea@example.com"))
    for name in ("idle", "waiting", "busy"):
        await shop.db.write(messages.save_conversation, name, {})
    await shop.db.write(handovers.ask, "waiting", "asked")
    await shop.wait(days=29)
    await shop.db.write(messages.add, "late", "busy", "staff", {"text": "Hello"})
    await rejected(shop, shared, Customer("recent"), "Recent.", proof="bea@example.com")
    keeper = Retention(shop.db, timedelta(30))
    before = shop.every_row()
    await keeper.erase_what_is_old()
    assert shop.every_row() == before

    await shop.wait(days=2)
    await keeper.erase_what_is_old()
    after = shop.every_row()
    assert not on_disk(shop, "zqx")
    assert not on_disk(shop, EMAIL)
    assert {row.id for row in after["orders"] if row.email} == {"UNCLEAR", "SHARED"}
    assert {row.id for row in after["conversations"]} == {"waiting", "busy", "recent", erasing.NOBODY}
    assert {row.case_id for row in after["events"] if row.kind == "erased"} == {case.id for case in old}
    assert (await shop.checkpoint(unclear)).values
    await keeper.erase_what_is_old()
    assert shop.every_row() == after

    await shop.act(shop.case(old[0]), "note", note="zqx again")
    await shop.wait(days=31)
    await keeper.erase_what_is_old()
    assert not on_disk(shop, "zqx")
