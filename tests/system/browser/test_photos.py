from playwright.sync_api import expect

from bot.pictures import MAX_BYTES
from tests.support.pictures import picture
from tests.system.browser.pages import attach, loaded

PHOTO_RULE = "  - {id: show-us, text: Show us the damage., when: {reason: damaged}, photo_required: true}\n"


def test_a_customer_attaches_photos_and_staff_see_them_on_the_card(demo):
    demo.start()
    (policy,) = (demo.server.data / "policies").glob("*.yaml")
    policy.write_text(policy.read_text("utf-8") + PHOTO_RULE, "utf-8")
    customer, staff = demo.customer(), demo.staff()
    expect(staff.page.locator("#upload-button")).to_be_hidden()
    customer.write("The headphones in order G789 arrived damaged, ava@example.com")
    customer.sees("Please attach a photo")

    customer.page.locator("#chat-input").fill("The band is cracked")
    attach(customer, "invoice.jpg", b"%PDF-1.7")
    customer.sees("I can't open this as a photo")
    attach(customer, "film.jpg", bytes(MAX_BYTES + 2**20))
    customer.sees("This file is too large")
    attach(customer, "band.jpg", picture())
    expect(customer.page.get_by_alt_text("band.jpg")).to_be_visible()
    customer.photograph("photo-attached")
    customer.page.locator("#chat-submit").click()
    customer.press("Yes, send it")
    card = staff.card("G789")
    expect(card).to_contain_text("The band is cracked")
    loaded(card.get_by_alt_text("Photo 1"))

    attach(customer, "box.heic", picture("HEIF"))
    expect(customer.page.get_by_alt_text("box.heic")).not_to_have_js_property("naturalWidth", 0)
    customer.photograph("heic-attached")
    customer.page.locator("#chat-submit").click()
    customer.sees("for our team to see")
    loaded(card.get_by_alt_text("Photo 2"))
    staff.photograph("photo-card")
    with staff.page.context.expect_page() as tab:
        card.get_by_alt_text("Photo 1").click()
    expect(tab.value.locator("img")).to_have_js_property("naturalWidth", 640)

    customer.page.reload()
    expect(customer.page.locator(".photos img")).to_have_count(2)
    loaded(customer.page.locator(".photos img").last)
    expect(customer.page.locator("[data-step-type=user_message]").last.locator(".rounded-3xl")).to_be_hidden()
    customer.photograph("photo-transcript")

    customer.write("Talk to a person")
    loaded(staff.conversation().locator(".photos img").last)
    staff.press("Cases")

    customer = demo.customer()
    customer.request("The kettle in order A123 arrived damaged", "I can't add a photo")
    card = staff.card("A123")
    card.get_by_role("button", name="Edit").click()
    card.get_by_label("The policy's photo").select_option("Waived")
    card.get_by_label("Why the change?").fill("Seen in the shop")
    card.get_by_role("button", name="Work it out again").click()
    expect(card).to_contain_text("Waived by staff")
    expect(card.get_by_role("button", name="Approve")).to_be_visible()
