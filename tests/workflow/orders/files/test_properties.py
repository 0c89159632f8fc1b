"""What holds for any file: it gives the orders that were written in it, or a refusal that names the cause."""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from policies.balance import what_was_paid
from policies.money import digits, to_major
from tests.policies.strategies import SEED, orders
from tests.support.shop import Clock, order
from tests.workflow.orders.files.samples import EXPORTS, item, remarks, values
from tests.workflow.orders.files.strategies import (
    LAYOUTS,
    MINOR,
    MOMENTS,
    NAMES,
    SAVINGS,
    SIGNS,
    Item,
    Money,
    Sale,
    amount_forms,
    date_forms,
    sales,
)
from tests.workflow.orders.imports import every_row, run
from workflow.integrations.registry import exports
from workflow.orders.files.amounts import Amounts
from workflow.orders.files.cells import clean
from workflow.orders.files.contract import BadFile
from workflow.orders.files.dates import Dates
from workflow.orders.files.layout import SHEET
from workflow.orders.merging import Report
from workflow.store.database import Database

EXHAUSTIVE_TIMES = 50


@pytest.fixture
def for_any(exhaustive):
    """Runs the function that it decorates."""

    def decorator(*strategies, examples):
        examples *= EXHAUSTIVE_TIMES if exhaustive else 1
        chosen = settings(max_examples=examples, deadline=None, database=None, suppress_health_check=list(HealthCheck))
        return lambda check: seed(SEED)(chosen(given(*strategies)(check)))()

    return decorator


def as_sold(order):
    assert what_was_paid(order).problem is None
    minor = order.minor
    items = [Item(one.name, one.sku, one.quantity, minor(one.unit_price), minor(one.discount)) for one in order.lines]
    tax = minor(order.tax + order.shipping_tax)
    return Sale(order.id, order.currency, order.placed_at, items, minor(order.shipping), tax, minor(order.refunded))


def rows_of(sold, layout):
    return [row for sale in sold for row in layout(sale)]


def as_shown(sold, form):
    return [replace(sale, placed_at=form.kept(sale.placed_at)) for sale in sold]


def flags_for(saving):
    return {"decimal": saving.amounts.flag, "dates": saving.dates.flag}


def test_a_column_of_amounts_gives_those_amounts_or_asks_for_the_decimal_mark(for_any):
    @for_any(st.lists(MINOR, min_size=1, max_size=3), st.sampled_from(list(SIGNS)), amount_forms(), examples=150)
    def check(column, currency, form):
        cells = [clean(form.of(minor, currency)) for minor in column]
        for flag in (form.flag, None):
            amounts = Amounts(flag)
            for cell in cells:
                amounts.observe(cell)
            try:
                found = [amounts.read(cell, whole=not digits(currency))[0] for cell in cells]
            except ValueError as refusal:
                assert flag is None and "Pass --decimal" in str(refusal)
            else:
                assert found == [to_major(minor, currency) for minor in column]


def test_a_column_of_dates_gives_those_dates_or_asks_for_their_order(for_any):
    @for_any(st.lists(MOMENTS, min_size=1, max_size=3), date_forms(), examples=150)
    def check(column, form):
        cells = [clean(form.of(moment)) for moment in column]
        for flag in (form.flag, None):
            dates = Dates(flag, None)
            for number, cell in enumerate(cells):
                dates.observe(number, cell)
            try:
                found = [dates.read(cell).isoformat() for cell in cells]
            except ValueError as refusal:
                assert flag is None and f"--dates {form.flag}" in str(refusal)
            else:
                assert found == [form.kept(moment).isoformat() for moment in column]


def test_a_text_file_gives_its_orders_or_names_the_flag_that_does(for_any, save):
    @for_any(sales(), LAYOUTS, SAVINGS, examples=50)
    def check(sold, layout, saving):
        content, encoding = saving.as_csv(rows_of(sold, layout))
        path, expected = save(content), as_shown(sold, saving.dates)
        assert [*map(as_sold, values(path, encoding=encoding, **flags_for(saving)))] == expected
        try:
            found = [*map(as_sold, values(path))]
        except BadFile as refusal:
            assert any(flag in str(refusal) for flag in ("--decimal", "--dates", "--encoding"))
            return
        if found != expected:
            assert "If names look wrong, pass --encoding" in remarks(path)
            assert without_names(found) == without_names(expected)


def without_names(sold):
    return [replace(sale, items=[replace(each, name="") for each in sale.items]) for sale in sold]


def test_a_workbook_gives_its_orders_whichever_cells_are_text(for_any, save):
    @for_any(sales(), LAYOUTS, SAVINGS, st.sampled_from([(), Money, datetime, (Money, datetime)]), examples=10)
    def check(sold, layout, saving, typed):
        path = save(saving.as_workbook(rows_of(sold, layout), typed), "orders.xlsx")
        expected = sold if issubclass(datetime, typed) else as_shown(sold, saving.dates)
        assert [*map(as_sold, values(path, **flags_for(saving)))] == expected


def test_our_own_format_gives_its_orders_however_the_json_is_laid_out(for_any, save):
    encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])

    @for_any(st.lists(orders(), min_size=1, max_size=2), st.booleans(), st.booleans(), encodings, examples=10)
    def check(sold, in_an_array, indented, encoding):
        texts = [order.model_dump_json(indent=2 if indented else None) for order in sold]
        text = f"[{','.join(texts)}]" if in_an_array else "\r\n".join(texts)
        assert values(save(text, "orders.txt", encoding)) == sold


PRODUCT_TITLES = [
    ("SKU", "Name", "Price", "Stock"),
    ("Variant SKU", "Title", "Variant Price", "Variant Inventory Qty", "Handle", "Variant Inventory Tracker"),
]


def test_a_product_has_its_own_price_and_stock_or_is_not_offered(for_any, save):
    listed = st.lists(st.tuples(NAMES, MINOR, st.integers(0, 5_000)), min_size=1, max_size=3)

    @for_any(listed, st.sampled_from(list(SIGNS)), st.sampled_from(PRODUCT_TITLES), SAVINGS, examples=20)
    def check(goods, currency, titles, saving):
        cells = [
            (f"S-{n}", name, Money(price, currency), stock, n, "shopify")
            for n, (name, price, stock) in enumerate(goods)
        ]
        content, encoding = saving.as_csv([dict(zip(titles, row, strict=False)) for row in cells])
        path = save(content)
        for flag in (saving.amounts.flag, None):
            options = {"encoding": encoding, "currency": currency, "decimal": flag}
            for product, (name, price, stock) in zip(values(path, **options), goods, strict=True):
                if product.price is None:
                    assert (flag, product.stock, "Pass --decimal" in remarks(path, **options)) == (None, 0, True)
                else:
                    found = product.name, Decimal(product.price), product.currency, product.stock
                    assert found == (name, to_major(price, currency), currency, stock)


def test_importing_a_file_again_changes_nothing_even_if_it_was_saved_another_way(
    for_any, save, tmp_path, empty_database
):
    @for_any(sales(), LAYOUTS, SAVINGS, SAVINGS, examples=8)
    def check(sold, layout, one, other):
        with closing(Database(shutil.copy(empty_database, tmp_path / "db"), Clock())) as db:
            results = []
            for saving in (one, replace(other, dates=one.dates)):
                content, encoding = saving.as_csv(rows_of(sold, layout))
                counts = run(db, values(save(content), encoding=encoding, **flags_for(saving))).orders
                results.append((counts.added, counts.unchanged, counts.flagged, every_row(db)))
                db.clock.now = db.clock.now.replace(year=2040)
        stored = results[0][-1]
        assert results == [(len(sold), 0, 0, stored), (0, len(sold), 0, stored)]


ODD_CELLS = st.sampled_from(
    [
        *("", "0", "1", "-1", "2", "0.5", "-0.01", "10.00", "1,234", "9" * 15, "9" * 15 + ".99", "9" * 40, "1E+9"),
        *("0." + "1" * 30, "²", "١٢", "１", "½", "NaN", "inf", "=A1", "#REF!", "10%", "(5)", "free", "€5", "2 kg"),
        *("0001-01-01T00:00+23:59", "9999-12-31 23:59:59", "2026-02-30", "31/12/99 24:00", "2026-03-01 10:00 +99"),
        *("yes", "no", "refunded", "partially paid", "cancelled", "pending", "Shipping", "Tip", "Refund", "Total"),
        *("\0", "\x1c", "a\nb", '"', "x" * 1_001, "http://[", "JPY", "XXX", "+", "Tax 1000%"),
    ]
) | st.text(max_size=6)
TITLES = sorted(
    {names[0] for headers in (SHEET, *(one.headers for one in exports().formats)) for names in headers.values()}
)


def is_read_or_refused(path):
    try:
        found = values(path)
    except BadFile as refusal:
        return str(refusal).startswith(path.name)
    return all(Report.of(value) for value in found if hasattr(value, "lines"))


def test_odd_cells_in_any_column_are_read_or_refused(for_any, save):
    products = [
        [dict(zip(titles, ("S", "Mug", "5.00", "3", "mug", "shopify"), strict=False))] * 2 for titles in PRODUCT_TITLES
    ]
    sale = Sale(
        "1", "USD", datetime(2026, 3, 14), [Item("Mug", "M", 2, 1000, 0), Item("Pot", "", 1, 500, 0)], 400, 90, 0
    )
    tables = LAYOUTS.map(lambda layout: rows_of([sale], layout)) | st.sampled_from(
        [[item(), item(Item="Pot")], *products]
    )

    @for_any(tables, st.data(), examples=100)
    def check(table, data):
        rows = [
            {title: to_major(cell.minor, "USD") if isinstance(cell, Money) else cell for title, cell in row.items()}
            for row in table
        ]
        titles = st.sampled_from(list(rows[0])) | st.sampled_from(TITLES)
        for numbers, title, cell in data.draw(
            st.lists(st.tuples(st.sampled_from([[0], [1], [0, 1]]), titles, ODD_CELLS), min_size=1, max_size=5)
        ):
            for number in numbers:
                rows[number][title] = cell
        assert is_read_or_refused(save(rows))


def test_odd_values_anywhere_in_json_are_read_or_refused(for_any, save):
    odd = st.recursive(
        ODD_CELLS | st.sampled_from([None, True, -1, 10**30, 1e400, 1e-7, "\ud800"]),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(ODD_CELLS, inner, max_size=2),
        max_leaves=3,
    )
    variant = {"sku": "M", "name": "Blue", "price": "5.00", "currency": "USD", "stock": 1}
    documents = [
        order(shipments=[{"line_ids": ["1"]}], payments=[{"method": "card", "amount": "5"}]).model_dump_json(),
        json.dumps({"id": "1", "name": "Mug", "variants": [variant]}),
    ]

    @for_any(st.sampled_from(documents), odd, st.data(), examples=60)
    def check(document, value, data):
        whole = json.loads(document)
        part = data.draw(
            st.sampled_from([whole, *(each[0] for each in whole.values() if isinstance(each, list) and each)])
        )
        part[data.draw(st.sampled_from([*part, "a\nb"]))] = value
        assert is_read_or_refused(save(json.dumps(whole), "orders.json"))


def test_a_file_with_any_bytes_spliced_into_it_is_read_or_refused(for_any, save):
    files = [
        b"",
        order().model_dump_json().encode(),
        *(path.read_bytes()[:2_000] for path in sorted(EXPORTS.glob("*.csv"))),
    ]
    junk = st.binary(max_size=20) | st.sampled_from(
        [
            b"\xff\xfe",
            b"\xfe\xff",
            b"\xff\xfe\0\0",
            b"PK\x03\x04",
            b"sep=",
            b'sep="\n',
            b"sep=\n\n",
            b"sep= \n",
            b"sep=\0\n",
            b'"',
            b"\0",
            b"\r",
        ]
    )

    @for_any(st.sampled_from(files), st.just(0) | st.integers(0, 2_000), st.integers(0, 40), junk, examples=60)
    def check(content, start, lost, spliced):
        assert is_read_or_refused(save(content[:start] + spliced + content[start + lost :]))
