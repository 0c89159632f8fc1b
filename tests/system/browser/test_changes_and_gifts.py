from playwright.sync_api import expect

from tests.system.browser.desk import press, start
from tests.system.browser.pages import PHONE


def test_a_change_comes_first_on_the_desk_and_a_gift_is_opened_from_its_conversation(demo):
    demo.server.env.update(REFUNDBOT_AUTO_APPROVE_LIMIT="USD 30", REFUNDBOT_AUTO_APPROVE_DAILY_CAP="USD 300")
    server = start(demo)
    server.open_case("A123", "damaged")
    buyer, recipient = demo.customer(), demo.customer()
    recipient.write("My aunt gave me this tee and it's too small, can I swap it? The slip says order L678")
    for answer in ("Cotton tee, M in blue", "L in blue", "Gil Gray, 1 Side Street, Dover", "gil@example.net"):
        seen = recipient.page.locator(".ai-message").count()
        recipient.write(answer)
        expect(recipient.page.locator(".ai-message")).not_to_have_count(seen)
    recipient.sees("Please keep the gift")
    buyer.write("There's a typo in my address on order D456, ava@example.com")
    buyer.sees("as urgent")
    buyer.photograph("change")

    staff = demo.staff()
    expect(staff.page.locator(".row").first).to_contain_text("Order D456 Change the address before it ships")
    staff.photograph("change-on-the-desk")
    staff.row("D456").locator(".opener").click()
    buyer.write("I also forgot my discount code")
    card = staff.page.locator("[data-conversation]")
    expect(card).to_contain_text("Also waitingApply a discount code")
    staff.photograph("two-changes")
    press(card, "Close")
    expect(staff.page.locator(".row", has_text="Apply a discount code")).to_contain_text("Urgent")
    staff.press("Conversations")
    rows, held = staff.page.locator(".queue ul"), []
    expect(rows).to_have_attribute("aria-busy", "false")
    # A list that was asked for before a click, and comes after it, must not put its own first row in the card.
    staff.page.route("**/project/action", lambda route: held.append(route))
    staff.press("Conversations")
    staff.page.locator("[data-row^=conversation]", has_text="gift").locator(".opener").click()
    expect(rows).to_have_attribute("aria-busy", "true")
    assert held
    staff.page.unroute("**/project/action")
    expect(rows).to_have_attribute("aria-busy", "false")
    expect(rows.locator("[aria-current=true]")).to_contain_text("gift")
    expect(card).to_contain_text("Wants to return a gift")
    staff.page.set_viewport_size(PHONE)
    expect(rows).to_be_hidden()
    expect(card).to_be_visible()
    staff.photograph("gift-conversation")
    press(card, "Open a gift case")
    form = staff.page.get_by_role("article", name="New case")
    form.get_by_label("Send for Cotton tee").select_option("TEE-L-BLUE")
    staff.photograph("gift-form")
    press(form, "Open the case")
    card = staff.page.locator("article[data-case]")
    expect(card).to_contain_text("Why it needed a person")
    expect(card).to_contain_text("It doesn't fit: too small")
    staff.photograph("gift-card")

    ((case_id,),) = server.rows("SELECT id FROM cases WHERE order_id = 'L678'")
    case = server.act(server.reaches(case_id, "needs_review"), "approve").json()
    assert case["label"]["carrier"] is None
    server.act(server.reaches(case_id, "needs_return"), "waive_return").raise_for_status()
    expect(card).to_contain_text("Send toGil Gray, 1 Side Street, Dover")
    for action in ("claim", "mark_sent"):
        server.act(server.reaches(case_id, "needs_payment"), action).raise_for_status()
    recipient.press("Not good")
    recipient.sees("You can talk to a person")
    expect(recipient.page.get_by_role("button", name="Not good")).to_have_attribute("aria-pressed", "true")
    recipient.photograph("gift-rated")
