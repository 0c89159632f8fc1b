import asyncio
import csv
import io
import json

import openpyxl
import pytest
from openpyxl.utils.escape import unescape

from bot.presenting import sheets
from tests.support.server import Server
from tests.support.shop import CUSTOMER, EMAIL, Shop, line, order
from workflow.conversations import messages
from workflow.desk import opening
from workflow.ledger import payouts

HOSTILE = "\x1b]0;title\x07\x9b2J\u202e\rCase R-1: refunded"
FORMULA = "=SUM(A1)"


async def _fill(folder):
    async with Shop(folder) as shop:
        await shop.imports(order(line(unit_price="1.234"), id=FORMULA, currency="KWD"))
        await shop.db.write(messages.save_conversation, CUSTOMER.conversation_id, {})
        await shop.db.write(messages.add, "said", CUSTOMER.conversation_id, "customer", {"text": HOSTILE})
        new = opening.NewCase(request_id="first", order_id=FORMULA, reason="damaged")
        case, _ = await shop.db.write(opening.open_case, CUSTOMER, new, proof=EMAIL, words=HOSTILE)
        await shop.rest()
        paid = await shop.act(shop.case(case), "approve", note="Fine.")
        await shop.wait(days=1)
        await shop.db.write(payouts.change, shop.payouts(paid)[0], reference="+1;@2", detail="a\n-3")
        waiting = await shop.case_for(order(), reason="size_fit")
    return shop, paid, waiting


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    shop, paid, waiting = asyncio.run(_fill(folder))
    url = shop.postgres.url if shop.postgres else f"sqlite:///{shop.database_file}"
    settings = {"REFUNDBOT_DATABASE_URL": url, "REFUNDBOT_POLICY": str(shop.policy_file)}
    with Server(folder, **settings) as books:
        books.paid, books.waiting = paid.id, waiting.id
        yield books


@pytest.mark.parametrize("text", ["=1", "+1", "-1", "@a", "\t=1", "\r=1", "  =1", "＝1", "a;=1", 'a,"=1', "\ufeff=1"])
def test_no_cell_starts_a_formula_whichever_mark_a_spreadsheet_splits_on(text):
    for part in sheets.cell(text).replace(",", ";").split(";"):
        assert part.lstrip(' "\ufeff')[0] in "'a"


def test_ordinary_cells_are_left_alone():
    for text in ("#1001", "R-ABC", "12.50", "2026-03-10T11:00:00-04:00", "ann & meg", "退款"):
        assert sheets.cell(text) == text


def test_the_export_is_exact_and_inert(books):
    (row,) = csv.DictReader(io.StringIO(books.run("export", "--period", "2026-03").stdout))
    assert (row["date"], row["status"], row["amount"], row["currency"]) == ("2026-03-10", "succeeded", "1.234", "KWD")
    assert (row["approved_by"], row["approved_at"]) == ("ann", "2026-03-10T11:00:00-04:00")
    assert (row["order_id"], row["reference"], row["detail"]) == ("'" + FORMULA, "'+1;'@2", "a -3")


def test_an_export_replaces_only_an_earlier_export(books, tmp_path):
    file = tmp_path / "payouts.json"
    books.run("export", "--json", "--from", "2026-03-11", "--output", file)
    assert json.loads(file.read_text()) == []
    books.run("export", "--json", "--to", "2026-03-10", "--output", file)
    assert [entry["order_id"] for entry in json.loads(file.read_text())] == [FORMULA]

    file.write_text("my own")
    assert "not overwritten" in books.run("export", "--output", file, check=False).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my own"]


def test_in_a_workbook_text_stays_text_and_amounts_are_numbers(tmp_path):
    texts = ["007", "1E5", FORMULA, "退款 <b>&", "_x000D_"]
    rows = [{"date": "2026-03-10", "sku": text, "none": None, "total": "-1.230"} for text in texts]
    sheet, written = sheets.Sheet(list(rows[0]), rows, {"total"}), io.StringIO()
    with (tmp_path / "book.xlsx").open("wb") as file:
        sheets.write_workbook(sheet, file)
    _, *read = openpyxl.load_workbook(tmp_path / "book.xlsx").active.rows
    assert [(unescape(row[1].value), row[1].data_type) for row in read] == [(text, "s") for text in texts]
    day, _, _, total = read[0]
    assert (str(day.value.date()), total.value, total.number_format) == ("2026-03-10", -1.23, "0.000")
    sheets.write_csv(sheet, written)
    assert "2026-03-10,'=SUM(A1),,-1.230\n" in written.getvalue()


def test_a_workbook_replaces_an_earlier_one(books, tmp_path):
    file = tmp_path / "march.xlsx"
    for what in ("figures", "refunds"):
        books.run("export", what, "--period", "2026-03", "--output", file)
    row = dict(zip(*openpyxl.load_workbook(file).active.values, strict=True))
    assert (row["order_id"], row["goods"], row["total"]) == (FORMULA, 1.234, 1.234)


def test_cases_are_listed_newest_first_in_pages_and_filtered(books):
    page = json.loads(books.run("case", "list", "--limit", "1", "--json").stdout)
    assert [case["id"] for case in page["cases"]] == [books.waiting]
    rest = books.run("case", "list", "--cursor", page["next"]).stdout.splitlines()
    assert rest[1].split() == [books.paid, "2026-03-10", "11:00", "refunded", "damaged", "1.234", "KWD", FORMULA]

    filters = ("--status", "needs_review", "--reason", "size_fit", "--order", "a123", "--period", "2026-03-11")
    assert [row.split()[0] for row in books.run("case", "list", *filters).stdout.splitlines()[1:]] == [books.waiting]


def test_a_cases_record_is_whole(books):
    printed = books.run("case", "show", books.paid.lower(), "--json").stdout
    record = json.loads(printed)
    assert printed.rstrip("\n").isprintable()
    assert (record["refunded"], record["order"]["id"], record["policy"]["name"]) == ("1.234", FORMULA, "Example shop")
    assert {"note": "Fine."} in [event["texts"] for event in record["events"]]
    assert record["messages"][0]["body"] == {"text": HOSTILE}
    assert record["messages"][-1]["body"]["name"] == "refunded"
    assert [(r["kind"], r["quantity"]) for r in record["reservations"]] == [("line", 1), ("money", None)]
    assert [payout["reference"] for payout in record["all_payouts"]] == ["+1;@2"]


def test_what_a_customer_wrote_cannot_drive_the_terminal_or_pass_for_our_line(books):
    lines = books.run("case", "show", books.paid).stdout.split("\n")
    assert all(one.isprintable() for one in lines)
    assert "      words | Case R-1: refunded" in lines


@pytest.mark.parametrize(
    "wrong", ["case show R-NONE", "case list --status lost", "export --period soon", "export taxes"]
)
def test_a_mistake_is_one_line_that_names_it(books, wrong):
    done = books.run(*wrong.split(), check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert wrong.split()[-1] in done.stderr


def test_the_report_is_printed_for_people_and_for_programs(books):
    found = json.loads(books.run("report", "--period", "2026-03", "--json").stdout)
    assert (found["cases"], found["refunded"]["KWD"]["money"]) == ({"needs_review": 1, "refunded": 1}, "1.234")
    assert found["reasons_by_product"] == [{"product": "Kettle", "units": {"damaged": 1, "size_fit": 1}}]
    assert "    2        1            1  Kettle" in books.run("report", "--period", "2026-03").stdout


def test_a_quote_can_be_for_store_credit_or_an_exchange(books):
    asked = ("quote", "A123", "--on", "2026-03-10", "--reason")
    assert "As store credit, not money: 40.00 USD" in books.run(*asked, "size_fit", "--remedy", "store_credit").stdout
    assert "New goods: 1 × Kettle" in books.run(*asked, "damaged", "--remedy", "exchange").stdout
    assert "No product has the SKU K-2" in books.run(*asked, "size_fit", "--send", "1=K-2", check=False).stderr
