import json

from playwright.sync_api import expect

from tests.support.shop import EXAMPLE_POLICY
from tests.system.browser.pages import PHONE

LABEL = "Withdraw from contract here"


def open_shop(demo, tmp_path, law, name="Kettle"):
    order = {"id": "A123", "email": "ava@example.com", "currency": "EUR", "status": "paid", "placed_at": "2026-03-01"}
    file = tmp_path / "orders.jsonl"
    file.write_text(json.dumps(order | {"lines": [{"name": name, "unit_price": "40.00", "quantity": 2}]}))
    demo.server.set_up(EXAMPLE_POLICY.replace("law: []", f"law: [{law}]\ncountry: DE")).run("orders", "import", file)
    demo.server.start()


def test_the_shops_link_leads_to_a_receipt_that_can_be_saved(demo, tmp_path):
    open_shop(demo, tmp_path, "eu")
    customer = demo.visit("/chat/withdraw?token=", demo.browser.new_context(viewport=PHONE))
    customer.sees("What is your order number?")
    customer.write("order A123, ava@example.com")
    customer.sees("What is your name?")
    customer.write("Ava Müller")
    customer.sees("Here is your statement")
    customer.photograph("withdrawal-statement")
    customer.press("Confirm withdrawal")
    with customer.page.expect_download() as saving:
        customer.page.get_by_role("link", name="Save the receipt").click()
    saved = saving.value.path().read_text(encoding="utf-8")
    assert all(part in saved for part in ("Ava Müller", "2 × Kettle", "A123", "submitted on", "(UTC-0"))
    customer.photograph("withdrawal-receipt")

    customer.page.reload()
    customer.sees("Save the receipt")
    expect(customer.page.get_by_text("without giving a reason")).to_have_count(1)
    expect(customer.page.get_by_role("button", name=LABEL)).to_be_in_viewport()
    customer.press(LABEL)
    expect(customer.page.get_by_text("without giving a reason")).to_have_count(2)


def test_a_products_name_stays_text_and_other_shops_have_no_withdrawal_button(demo, tmp_path):
    open_shop(demo, tmp_path, "", name="a\r# Big\r\r    code\n 1. one\u2028---\r> **b**")
    customer = demo.customer()
    customer.write("Cancel order A123, ava@example.com")
    customer.sees("a # Big code 1. one --- > **b**")
    expect(customer.page.locator(".ai-message").locator("h1, h2, pre, ol, hr, blockquote, strong")).to_have_count(0)
    expect(customer.page.get_by_role("button", name=LABEL)).to_have_count(0)
