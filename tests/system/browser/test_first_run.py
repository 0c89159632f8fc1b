import pytest
from playwright.sync_api import expect

from tests.support.mail_server import FROM, text_of
from tests.support.pictures import picture
from tests.support.server import PASSWORD, eventually
from tests.system.browser.desk import fill, press
from tests.workflow.integrations.shopify.mutations import RefundingShopify
from tests.workflow.integrations.shopify.paying.steps import delivered
from tests.workflow.integrations.shopify.server import STORE, TOKEN


@pytest.fixture
def shopify(demo):
    with RefundingShopify() as shopify:
        delivered(shopify.store, shipping="5.00")
        demo.server.env["REFUNDBOT_SHOPIFY_API_BASE"] = shopify.url
        del demo.server.env["REFUNDBOT_PAYOUTS"]
        yield shopify


@pytest.mark.needs("stand-ins")
def test_an_owner_gets_from_an_empty_folder_to_a_paid_refund(demo, shopify, smtp):
    server = demo.server.start()
    owner = demo.visit(server.says(rf"{server.url}(/setup\?token=\S+)")[1])
    page = owner.page

    def fills(picture_name, **typed):
        for name, value in typed.items():
            page.locator(f"[name={name}]").fill(str(value))
        owner.photograph(f"setup-{picture_name}")

    fills("admin", name="kim", password=PASSWORD, again=PASSWORD)
    owner.press("Create my account")
    page.locator("[name=logo]").set_input_files({"name": "logo.jpg", "mimeType": "image/jpeg", "buffer": picture()})
    fills("shop", shop_name="Kim's Kitchen")
    owner.press("Save and go on")

    page.get_by_role("radio", name="Shopify").check()
    fills("orders", shopify_store=STORE, shopify_access_token="shpat_mistyped")
    owner.press("Test, save and go on")
    expect(page.locator(".callout.failed")).to_contain_text("Shopify")
    fills("orders-refused", shopify_access_token=TOKEN)
    owner.press("Test, save and go on")

    expect(page).to_have_url(f"{server.url}/staff/admin/payouts?setup=1")
    expect(page.get_by_role("radio", name="Shopify")).to_be_checked()
    fills("payouts")
    owner.press("Test, save and go on")

    fills("mail", mail_from=FROM, public_url=server.url, smtp_host="127.0.0.1", smtp_port=smtp.port)
    owner.press("Test, save and go on")

    page.get_by_label("Where you sell").select_option("us")
    owner.press("Show the terms")
    owner.press("Check")
    owner.press("Publish and go on")

    expect(page).to_have_url(f"{server.url}/staff/admin/trial?setup=1")
    page.get_by_label("The customer says").select_option("defective")
    fills("trial", order="1001")
    owner.press("Work it out")
    owner.sees("The policy gives 45.00 USD")
    owner.photograph("setup-quote")
    owner.press("Open a real case")
    press(owner.card("#1001"), "Approve")
    card = owner.card("#1001", "needs_return")
    owner.photograph("setup-approved")
    fill(card, "The goods are back", "Record the return")
    expect(owner.card("#1001", "refunded")).to_contain_text("(Shopify)")
    assert shopify.paid() == ["45.00"]
    eventually(lambda: any("We have refunded $45.00" in text_of(letter) for letter in smtp.letters))
    assert "Kim's Kitchen" in smtp.letters[-1]["Subject"]

    page.goto(f"{server.url}/staff/admin/orders")
    page.get_by_role("radio", name="Files that I upload").check()
    sheet = "order,date,email,item,quantity,price,currency\nS1,2026-01-05,ava@example.com,Mug,1,9.00,USD\n"
    page.get_by_label("Your orders", exact=True).set_input_files(
        {"name": "orders.csv", "mimeType": "text/csv", "buffer": sheet.encode()}
    )
    owner.press("Test and save")
    owner.sees("Orders: 1 added")

    page.goto(f"{server.url}/staff/admin")
    owner.sees("Enter your return address")
    owner.photograph("admin-overview")
    for name in ("limits", "returns", "site", "wording", "help", "changes"):
        page.goto(f"{server.url}/staff/admin/{name}")
        owner.photograph(f"admin-{name}")
        assert TOKEN not in page.content()
