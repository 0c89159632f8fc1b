import zipfile
from datetime import datetime
from decimal import Decimal

import openpyxl
import pytest

from policies.order import Product
from tests.workflow.orders.files.samples import item, remarks, values
from workflow.orders.files.contract import BadFile


def workbook(tmp_path, row, formats=None, **other_sheets):
    book = openpyxl.Workbook()
    for name, rows in {"Orders": [list(row), list(row.values())], **other_sheets}.items():
        sheet = book.create_sheet(name)
        for cells in rows:
            sheet.append(cells)
    for cell, shown_as in (formats or {}).items():
        book["Orders"][cell].number_format = shown_as
    book.save(tmp_path / "orders.xlsx")
    return tmp_path / "orders.xlsx"


def test_typed_cells_read_as_they_are_shown(tmp_path):
    row = item(Order=731, Date=datetime(2026, 3, 4), Qty=2.0, Price=0.1 + 0.2, Currency=None)
    [order] = values(workbook(tmp_path, row, {"A2": "00000", "F2": '0.00 "€"'}), decimal="comma")
    assert (order.id, order.placed_at, order.currency) == ("00731", datetime(2026, 3, 4), "EUR")
    assert (order.lines[0].quantity, order.lines[0].unit_price) == (2, Decimal("0.30"))


def test_every_sheet_of_orders_or_products_is_read(tmp_path):
    path = workbook(tmp_path, item(), Notes=[["Checked"]], Products=[["SKU", "Category"], [15, "home"]])
    order, product = values(path)
    assert (order.id, product) == ("1", Product("15", None, "home", []))
    assert 'sheet "Notes": passed over' in remarks(path)


@pytest.mark.parametrize(
    ("row", "formats", "problem"),
    [
        (item(Order=2026110200000000731), {}, "digits are lost"),
        (item(Discount="=F2/10"), {}, "a formula with no result"),
        (item(Discount=0.1), {"H2": "0%"}, '"10%" is not an amount'),
    ],
)
def test_a_cell_that_is_not_what_it_seems_is_refused(tmp_path, row, formats, problem):
    with pytest.raises(BadFile, match=f"row 2: .*{problem}"):
        values(workbook(tmp_path, row, formats))


def test_a_workbook_that_unpacks_too_far_is_refused(tmp_path):
    path = workbook(tmp_path, item())
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/padding.xml", b" " * 20_000_000)
    with pytest.raises(BadFile, match="over the limit of unpacking to 200 times"):
        values(path)


def test_a_workbook_that_is_cut_short_is_refused(tmp_path, save):
    with pytest.raises(BadFile, match="not a sound XLSX workbook"):
        values(save(workbook(tmp_path, item()).read_bytes()[:900], "cut.xlsx"))


def rewritten(path, part, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    # Stored as it is, so that its size and not its packing is what counts.
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content.replace(old, new + old, 1) if name == part else content)
    return path


SHEET = "xl/worksheets/sheet2.xml"


@pytest.mark.parametrize(
    ("part", "before", "flood", "times", "limit"),
    [
        ("xl/styles.xml", b"</cellXfs>", b"<xf/>", 1_900_000, "elements .* in its styles"),
        (SHEET, b"</row>", b"<c/>", 2_400_000, "elements .* in one row"),
        (SHEET, b"</worksheet>", b'<mergeCell ref="A9:B9"/>', 300_000, "elements"),
        (SHEET, b"</sheetData>", b"<row/>", 2_000_000, "rows"),
        (SHEET, b"</sheetData>", b'<row><c r="XFD3"/></row>', 5_000, "far to the right"),
        ("xl/workbook.xml", b"</sheets>", b'<sheet name="x" sheetId="9" r:id="rId2"/>', 5_000, "250 sheets"),
    ],
)
def test_a_workbook_that_would_fill_the_memory_is_refused(tmp_path, part, before, flood, times, limit):
    with pytest.raises(BadFile, match=f"over the limit of .*{limit}"):
        values(rewritten(workbook(tmp_path, item()), part, before, flood * times))
