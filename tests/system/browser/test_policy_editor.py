from playwright.sync_api import expect

from tests.support.server import PASSWORD
from tests.system.browser.pages import DESKTOP


def test_a_new_shop_writes_and_publishes_its_first_policy(demo):
    server = demo.server
    server.add_staff("boss", "admin")
    server.start()
    owner = demo.staff("boss", demo.browser.new_context(viewport=DESKTOP, timezone_id="Europe/Paris"), PASSWORD)
    page = owner.page
    page.goto(f"{server.url}/staff/admin/policy?setup=1")
    expect(page.get_by_label("Where you sell")).to_have_value("eu")
    owner.photograph("policy-start")
    owner.press("Show the terms")

    page.get_by_label("Days to return").fill("a month")
    page.get_by_label("Days to return").press("Enter")
    owner.sees("needs a whole number of days")
    page.get_by_label("Days to return").fill("21")
    owner.photograph("policy-form")
    owner.press("YAML")
    yaml = page.get_by_label("The whole policy")
    assert "innerhalb von 21 Tagen" in yaml.input_value()
    yaml.fill(yaml.input_value().replace("transit_days: 4", "transit_days: six"))
    owner.press("Form")
    page.get_by_role("link", name="Line").click()
    expect(yaml).to_be_focused()
    owner.photograph("policy-yaml")
    page.keyboard.insert_text("transit_days: 6  # By boat.")
    owner.press("Form")
    expect(page.get_by_label("Days in the post")).to_have_value("6")

    owner.press("Check")
    owner.sees("for all orders, past and future")
    page.get_by_label("Ask for a photo").check()
    expect(page.get_by_role("button", name="Publish")).to_have_count(0)
    owner.press("Check")
    owner.press("Publish and go on")
    expect(page).to_have_url(f"{server.url}/staff/admin/trial?setup=1")
    published = (server.data / "policies" / "version-001.yaml").read_text()
    assert all(part in published for part in ("country: FR", "days: 21", "# By boat.", "photo_required: true"))
