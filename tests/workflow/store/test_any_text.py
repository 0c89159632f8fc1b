"""Text and numbers that one of the databases would refuse, or would sort in its own way."""

import dataclasses
import json
import random

from hypothesis import example, given
from hypothesis import strategies as st

from policies.order import Product
from tests.support.databases import on_both, on_postgres, rows
from tests.support.model_server import faithful
from tests.support.shop import NOW, line, order
from tests.workflow.banks import Faulty
from workflow import staff
from workflow.case import cases, queue
from workflow.drafting import ModelDrafter
from workflow.orders.files.contract import Record
from workflow.orders.importing import importing
from workflow.payouts.outcome import raise_alarm
from workflow.reports import figures, payout_book
from workflow.reports.period import read_period
from workflow.reports.selection import Selection
from workflow.store import orders, storable, tables

ODD, CLEANED = "a\x00b\ud800c", "a\ufffdb\ufffdc"


def long_text(seed):
    """At 1,000 characters it is within every limit, and too long for an index of PostgreSQL's even when compressed."""
    return "".join(map(chr, random.Random(seed).sample(range(0x20000, 0x2A000), 1_000)))


def import_all(shop, *values):
    with importing(shop.db) as importer:
        importer.read(Record("row", value) for value in values)
        importer.accept()
        return importer.apply()


@given(st.lists(st.sampled_from(["\\", "u0000", "ud800", "\x00", "\ud800 ", " \udc00", "😀", "é", '"'])).map("".join))
@example("\\u0000")
def test_json_is_cleaned_just_as_text_is(value):
    assert json.loads(storable.as_json({value: [value]})) == {storable.text(value): [storable.text(value)]}


def test_an_id_is_the_same_when_it_is_read_back():
    assert order(id="A1 \x00").id == "A1"


@on_both
async def test_odd_characters_are_stored_cleaned_find_nothing_and_break_no_report(shop):
    import_all(shop, Product("K-1", ODD, ODD, [ODD]), order(line("Ket\x00tle", sku="K-1")))
    case = await shop.open()
    await shop.db.write(raise_alarm, case, ODD)
    case = await shop.act(shop.case(case), "approve")

    assert (case.alarm, case.order.lines[0].category, shop.paid()) == (CLEANED, CLEANED, ["40.00"])
    assert shop.read(cases.find, f"{case.id}\x00") is shop.read(staff.find, "ann\x00") is None
    assert shop.read(queue.of_cases, queue.Wanted(search=ODD), None, 5).ids == []
    today = Selection(read_period("today", NOW, "UTC"))
    assert shop.read(figures.top_products, today) == [figures.ProductCount("Kettle", 1, 1)]
    assert figures.decisions_in_all(shop.read(figures.decisions, today, "day")).followed == 1
    assert shop.read(lambda tx: [entry.amount for entry in payout_book.entries(tx, "UTC")]) == ["40.00"]


class Garbling(Faulty):
    async def send(self, payout):
        return dataclasses.replace(await super().send(payout), id=ODD, detail=ODD)

    async def look_up(self, order):
        statement = await super().look_up(order)
        return dataclasses.replace(statement, refunds=[dataclasses.replace(r, id=ODD) for r in statement.refunds])


@on_both
async def test_a_payout_is_recorded_whatever_characters_the_provider_answers_with(shop):
    shop.provider = Garbling(shop.bank)
    await shop.restart()

    case = await shop.act(await shop.case_for(order()), "approve")

    (payout,) = shop.payouts(case)
    assert (case.status, case.alarm, payout.reference, shop.paid()) == ("refunded", None, CLEANED, ["40.00"])
    assert [refund.id for refund in (await shop.provider.look_up(case.order)).refunds] == [payout.reference]


@on_postgres
async def test_odd_characters_from_a_model_or_in_the_state_hold_up_no_case(shop, model_server):
    model_server.script = [faithful(text="Follow the\x00 quote.")]
    shop.drafter = ModelDrafter("small-model")
    await shop.restart()

    case = await shop.case_for(order())

    assert (case.status, case.crashes, case.draft) == ("needs_review", 0, "Follow the\ufffd quote.")
    thread = {"configurable": {"thread_id": "other"}}
    await shop.runner.graph.aupdate_state(thread, {"draft_problem": ODD}, "draft_suggestion")
    assert (await shop.runner.graph.aget_state(thread)).values["draft_problem"] == CLEANED


@on_both
async def test_a_very_long_address_or_product_name_is_imported_and_found(shop):
    email, sku, name = map(long_text, range(3))
    values = Product(sku, name, "tools", []), Product(None, name[1:], "toys", [])
    values += (order(line(sku=sku), line(name[1:]), email=email), order(id="B1", email=email[:-1] + "x"))

    import_all(shop, *values)
    again = import_all(shop, *values, *values)

    assert (again.orders.unchanged, again.products.unchanged) == (2, 2)
    assert shop.read(orders.latest_of_address, email, 5) == ["A123"]
    stored = shop.read(orders.get, "A123").order
    assert (stored.email, [sold.category for sold in stored.lines]) == (email, ["tools", "toys"])


@on_both
async def test_text_sorts_by_code_point_and_a_huge_number_matches_nothing(shop):
    ids = ["#9", "B-2", "B1", "Z", "_c", "a", "é"]
    await shop.imports(*(order(id=order_id) for order_id in reversed(ids)))

    assert shop.read(lambda tx: [stored.id for stored in orders.every(tx)]) == ids
    assert shop.read(cases.page, None, None, 10**18, 5) == []


@on_postgres
def test_no_column_follows_a_languages_order(shop):
    query = "SELECT DISTINCT collation_name FROM information_schema.columns WHERE data_type = 'text'"
    assert rows(shop.database, f"{query} AND table_name = ANY(?)", list(tables.metadata.tables)) == [("C",)]
