"""A file reads the same however it was saved, or is refused with the row, the cause and the way out."""

from datetime import datetime
from decimal import Decimal

import pytest

from tests.workflow.orders.files.samples import EXPORTS, SHEET, as_csv, item, remarks, values
from workflow.orders.files.contract import BadFile

FORMS = {
    "tabs": SHEET.replace(",", "\t"),
    "sep line": "sep=:\n" + SHEET.replace(",", ":"),
    "old Mac line ends": SHEET.replace("\n", "\r"),
    "spaces": SHEET.replace(",", "\u00a0, "),
    "title and total": f"Orders, November\n\n{SHEET}\nTotal,,,,,,,7,1377.65,\nExported by the shop\n",
    "header again": SHEET + SHEET.splitlines()[0],
    "merged cells": SHEET.replace("00731,ana@example.com,2026-11-02,2026-11-05,delivered,Tea", ",,,,,Tea"),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_the_form_of_a_file_changes_nothing(save, text):
    assert values(save(text)) == values(EXPORTS / "sheet.csv")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("Größe crème", name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        ("玻璃杯", "gbk"),
        ("Größe", "cp1252"),
    ],
)
def test_encodings(save, name, encoding):
    assert values(save([item(Item=name)], encoding=encoding))[0].lines[0].name == name


def test_an_accent_far_into_a_file_is_read(save):
    rows = [*(item(Order=str(number), Note="x" * 1_000) for number in range(300)), item(Item="Men’s shirt", Order="z")]
    assert "Men’s shirt" in [order.lines[0].name for order in values(save(rows, encoding="cp1252"))]


def test_a_guessed_encoding_is_said_and_another_can_be_named(save):
    path = save([item(Item="Чашка")], encoding="koi8_r")
    assert "If names look wrong, pass --encoding" in remarks(path)
    with pytest.raises(BadFile, match="not all of it is utf-8 text"):
        values(path, encoding="utf-8")
    assert values(path, encoding="koi8_r")[0].lines[0].name == "Чашка"


@pytest.mark.parametrize(
    "cell", ["$1,249.50", "1.249,50", "1 249,5 USD", "1'249.50", "US$ 1249.500", "1.2495E+03", "１２４９．５"]
)
def test_amounts(save, cell):
    assert values(save([item(Price=cell)]))[0].lines[0].unit_price == Decimal("1249.50")


@pytest.mark.parametrize(
    "cell",
    ["14/03/2026 18:00", "3/14/26 6:00 PM", "14-Mar-26 18:00", "March 14th, 2026 at 6:00pm", "14. März 2026 18:00",
     "2026年3月14日 下午6:00", "46095.75", "20260314180000", "20260314 18:00", "20260314T18:00:00",
     "sexta-feira, 14 de março de 2026 às 18:00", "14 mars 2026 à 18:00"],
)  # fmt: skip
def test_dates(save, cell):
    assert values(save([item(Date=cell)]))[0].placed_at == datetime(2026, 3, 14, 18)


@pytest.mark.parametrize("cell", ["2026-03-14 18.30", "2026-03-14 18.30.00", "14.3.2026 18.30"])
def test_a_time_with_dots_keeps_its_minutes(save, cell):
    assert values(save([item(Date=cell)]))[0].placed_at == datetime(2026, 3, 14, 18, 30)


@pytest.mark.parametrize(("cell", "name"), [('"Pan 12"" , red" ', 'Pan 12" , red'), ('"Pan 12""" ', 'Pan 12"')])
def test_a_space_after_a_quotation_mark_is_dropped_only_where_that_ends_the_cell(save, cell, name):
    text = as_csv([item(Note="?", Other="")]).replace("Mug", cell).replace("?", '"" ')
    assert values(save(text))[0].lines[0].name == name


def test_a_refusal_that_may_come_of_a_guessed_encoding_says_so(save):
    with pytest.raises(BadFile, match=r"is not a known status.* It was read as .*pass --encoding"):
        values(save([item(Status="Отправлен")], encoding="koi8_r"))


def test_a_later_row_settles_an_earlier_one(save):
    first, _ = values(save([item(Date="03/04/2026", Price="1.234"), item(Order="2", Date="13/04/2026", Price="9,5")]))
    assert (first.placed_at.month, first.lines[0].unit_price) == (4, 1234)


@pytest.mark.parametrize(
    ("rows", "problem", "flags", "total"),
    [
        ([item(Date="03/04/2026")], "3 April 2026 or 4 March 2026. Pass --dates dmy or", {"dates": "mdy"}, 10),
        ([item(Price="1.234")], "1.234 or 1234. Pass --decimal", {"decimal": "comma"}, 1234),
        ([item(Currency="")], "no currency is given. Pass --currency", {"currency": "EUR"}, 10),
        ([item(Currency="", Price="$10")], "several currencies. Pass --currency", {"currency": "CAD"}, 10),
        ([item(Order="2.03E+18", Key="7")], "digits are lost.*--map id=", {"columns": {"id": "Key"}}, 10),
        ([item(Discount="2")] * 2, "--map line_discount=", {"columns": {"line_discount": "Discount"}}, 16),
        ([item(Promo="2")], '--map ignore="Promo"', {"columns": {"ignore": "Promo"}}, 10),
    ],
)
def test_what_is_ambiguous_names_the_flag_that_settles_it(save, rows, problem, flags, total):
    with pytest.raises(BadFile, match=f"^orders.csv, row 2: .*{problem}"):
        values(save(rows))
    [order] = values(save(rows), **flags)
    assert sum(line.unit_price - line.discount for line in order.lines) == total


REFUSED = {
    "status": ([item(Status="lost")], 'row 2: Status: "lost" is not a known status'),
    "percentage": ([item(Discount="10%")], 'row 2: Discount: "10%" is not an amount'),
    "negative": ([item(Price="(5.00)")], "row 2: the order has only rows with a price .* below zero"),
    "currency": ([item(Price="€10")], "row 2: Price: .* is not in the order's currency"),
    "quantity": ([item(Qty="a few")], "row 2: Qty: .* is not a quantity"),
    "grams": ([item(Qty="500 g")], "row 2: Qty: .* Add a Line total"),
    "no such day": ([item(Date="2026-02-30")], "row 2: Date: .* is not a date"),
    "mixed dates": ([item(Date="13/01/2026"), item(Date="01/13/2026")], "row 3: .* another order than .* row 2"),
    "two customers": ([item(Email="a@example.com"), item(Email="b@example.com")], "row 3: Email: order 1 has"),
    "rounded id": ([item(Order="2026110200000000000")], "row 2: a spreadsheet rounded"),
    "shifted cells": (SHEET.replace("3.25", "3,25"), "row 3: it has more cells"),
    "open quote": (SHEET.replace("Laptop", '"Laptop'), "row 4: a quotation mark"),
    "cut short": (SHEET[:-12], "row 5: "),
    "long cell": ([item(Note="x" * 140_000)], "row 2: a cell is over the limit"),
    "long line": ("x" * 5_000_000, "line 1: it is over the limit"),
    "many columns": (SHEET + "," * 2_000, "row 6: it is over the limit of 1,000 columns"),
    "many lines": ([item()] * 2_001, "over the limit of 2,000 rows"),
    "empty": ("", "the file is empty"),
    "old Excel": (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as XLSX or CSV"),
}


@pytest.mark.parametrize(("content", "problem"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_in_one_line(save, content, problem):
    with pytest.raises(BadFile, match=problem) as refusal:
        values(save(content))
    assert "\n" not in str(refusal.value)


def test_a_file_over_the_size_limit_is_refused(save, monkeypatch):
    monkeypatch.setattr("workflow.orders.files.reading.MAX_FILE_BYTES", 100)
    with pytest.raises(BadFile, match="the file is over the limit"):
        values(save(SHEET))


def test_what_was_assumed_is_said_once(save):
    said = remarks(save([item(Order=n, Date="03.04.2026", Phone="1.38E+10") for n in "123"]))
    assert 'row 2 and 2 more: "Phone" was left out' in said
    assert "dates were read day first" in said


def test_codes_that_a_program_took_for_numbers_lose_their_point(save):
    (order,) = values(save([item(Order="1001.0", Postcode="10001.0", SKU="V2.0")]))
    assert (order.id, order.postcode, order.lines[0].sku) == ("1001", "10001", "V2.0")


@pytest.mark.parametrize("days", [("01", "02"), ("02", "01")])
def test_the_earliest_of_an_orders_dates_is_taken_and_that_is_said(save, days):
    path = save([item(Date=f"2026-03-{day}") for day in days])
    assert (values(path)[0].placed_at.day, "different order dates" in remarks(path)) == (1, True)
