import csv
from decimal import Decimal

from playwright.sync_api import expect

from tests.system.browser.pages import PHONE

NAME = "<img src=x> [Kettle](http://elsewhere.example)"
SHEET = f"Order ID,Date,Thingummy,Quantity,Price\nUP-1,03/04/2026,{NAME},2,40.00\n"


def test_an_admin_uploads_orders_answers_the_importers_questions_and_reads_a_report(demo):
    server = demo.start().server
    server.token = server.add_staff("scripts")
    admin = demo.staff("admin")
    admin.page.set_viewport_size(PHONE)
    expect(admin.page.get_by_role("button", name="Help")).to_be_in_viewport(ratio=1)
    admin.photograph("admin")
    admin.write("/report 2020")
    expect(admin.page.get_by_text("Nothing in this period.")).to_have_count(12)
    admin.photograph("report-empty")

    admin.write("/upload")
    card = admin.page.get_by_role("article", name="Upload orders")
    card.locator("[type=file]").set_input_files({"name": "march.csv", "mimeType": "text/csv", "buffer": SHEET.encode()})

    def asks(question):
        card.get_by_role("button", name="Check").click()
        expect(card.get_by_role("alert")).to_contain_text(question)

    asks("Set the column for name")
    card.get_by_label("Column for name").fill("Thingummy")
    asks("Set “Currency”")
    card.get_by_label("Currency").fill("eur")
    asks("Dates: day first")
    admin.photograph("upload-question")
    card.get_by_label("Dates").select_option("day first")
    card.get_by_role("button", name="Check").click()
    admin.sees("Orders: 1 to add")
    expect(card).to_contain_text("set the column for shipped_at or the column for delivered_at.")
    admin.photograph("upload-checked")
    assert server.rows("SELECT id FROM orders WHERE id = 'UP-1'") == []
    admin.press("Import this file")
    admin.sees("Orders: 1 added")

    server.open_case("UP-1")
    case = server.open_case("A123", "damaged")
    server.act(case, "approve")
    server.reaches(case["id"], "refunded")
    admin.press("Report")
    refunded = admin.page.get_by_role("figure", name="Refunded in USD")
    refunded.get_by_text("Numbers").click()
    expect(refunded.get_by_role("row").last).to_contain_text("$61.16")
    products = admin.page.get_by_role("figure", name="Top products").last
    expect(products.get_by_role("rowheader", name=NAME)).to_be_visible()
    expect(products.locator("img, a")).to_have_count(0)
    admin.photograph("report")

    reports = admin.page.get_by_role("article", name="Report: ")
    reports.last.get_by_text("Choose a period").click()
    admin.press("This year")
    expect(reports).to_have_count(3)
    reports.last.get_by_text("Download for Excel").click()
    with admin.page.expect_download() as download:
        reports.last.get_by_role("link", name="Refunds by SKU: CSV").click()
    text = download.value.path().read_text(encoding="utf-8")
    assert (text[0], download.value.suggested_filename[12:22]) == ("\ufeff", "-01-01-to-")
    assert sum(Decimal(row["total"]) for row in csv.DictReader(text[1:].splitlines())) == Decimal("61.16")
    admin.photograph("report-downloads")
    refused = admin.page.request.get(f"{server.url}/staff/downloads/payouts.xlsx?period=soon")
    assert (refused.status, refused.headers["cache-control"]) == (422, "no-store")
    assert "“soon” is not a period" in refused.text()
