from playwright.sync_api import expect

from tests.support.server import eventually
from tests.system.browser.desk import case_for, days_ago, press, start

NOT_SHIPPED = {"status": "paid", "delivered_at": None}


def titles(staff):
    return staff.page.locator(".row strong")


def orders(*ids):
    return [f"Order {order_id}" for order_id in ids]


def test_staff_work_through_a_paged_queue_by_pointer_and_keyboard(demo):
    server = start(demo)
    ids = [f"Q{number:02}" for number in range(26)]
    made = {order_id: case_for(server, order_id) for order_id in ids}
    case_for(server, "LATE", placed_at=days_ago(60), delivered_at=days_ago(55))
    case_for(server, "STOP", **NOT_SHIPPED)
    staff = demo.staff("agent")
    page, keys = staff.page, staff.page.keyboard
    first_page = orders("STOP", *ids[:24])
    expect(titles(staff)).to_have_text(first_page)
    expect(staff.row("STOP").locator(".approve")).to_have_count(0)
    staff.photograph("queue")

    staff.row("Q00").locator(".approve").click(click_count=2)
    expect(staff.row("Q00")).to_contain_text("Refunded")
    for key in ("ArrowDown", "ArrowRight", "Enter", "ArrowDown", "Enter"):
        keys.press(key)
    expect(staff.row("Q02")).to_contain_text("Refunded")
    expect(staff.row("Q01")).to_contain_text("Refunded")
    assert [server.bank(order_id) for order_id in ids[:4]] == [[4000], [4000], [4000], []]

    # A colleague's work and a new cancellation move no row and lose no keystroke.
    for key in ("ArrowLeft", "ArrowDown", "Enter"):
        keys.press(key)
    card = page.locator(f"[data-case={made['Q03']['id']}]")
    expect(card).to_be_focused()
    press(card, "Add a note")
    keys.type("Rang the")
    server.act(made["Q03"], "approve").raise_for_status()
    server.act(made["Q04"], "edit", amount="39.00", note="Scratched").raise_for_status()
    case_for(server, "STOP2", **NOT_SHIPPED)
    staff.sees("Show cancellation")
    expect(card).to_contain_text("Approved by meg")
    keys.type(" customer")
    expect(card.get_by_label("Note (staff only)")).to_have_value("Rang the customer")
    expect(staff.row("Q04")).to_contain_text("$39.00")
    expect(staff.row("Q04").locator(".approve")).to_have_count(0)
    expect(titles(staff)).to_have_text(first_page)
    press(card, "Save the note")
    expect(card).to_contain_text("Staff only: Rang the customer")

    staff.press("Next")
    expect(titles(staff)).to_have_text(orders("Q24", "Q25", "LATE"))
    staff.press("Previous")
    expect(titles(staff)).to_have_text(orders("STOP", "STOP2", *ids[4:], "LATE"))
    page.get_by_label("Verdict").select_option("Not eligible")
    expect(titles(staff)).to_have_text(orders("LATE"))
    page.get_by_label("Verdict").select_option("Any verdict")
    page.get_by_label("Status").select_option("Refunded")
    expect(titles(staff)).to_have_text(orders("Q03", "Q02", "Q01", "Q00"))

    staff.write("Q07@example.com")
    expect(titles(staff)).to_have_text(orders("Q07"))
    card = staff.card("Q07")
    press(card, "Take it")
    expect(card).to_contain_text("Held by agent")
    staff.write("/queue")
    expect(titles(staff)).to_have_count(25)
    page.get_by_label("Mine").check()
    expect(titles(staff)).to_have_text(orders("Q07"))
    staff.row("Q07").locator(".opener").click()
    press(staff.card("Q07"), "Release")
    expect(card).to_contain_text("Released by agent")
    press(card, "Assign")
    card.get_by_label("Colleague").select_option("meg")
    press(card, "Assign the case")
    expect(staff.row("Q07")).to_contain_text("A colleague has it")
    expect(card.get_by_role("button", name="Take it")).to_have_count(0)

    staff.write("nobody@example.com")
    staff.sees("No case matches that")
    expect(page.get_by_role("button", name="Upload orders")).to_have_count(0)
    staff.press("Report")
    expect(page.get_by_text("Median time to decision")).to_be_in_viewport()
    staff.press("Back to the queue")
    expect(staff.row("Q07")).to_be_in_viewport()

    server.env["REFUNDBOT_DATA_DIR"] = str(server.data)
    server.run("staff", "disable", "agent")
    expect(page.get_by_label("Password")).to_be_visible(timeout=10_000)


def test_a_button_that_has_just_changed_takes_no_click(demo):
    server = start(demo)
    case = case_for(server, "K1")
    staff = demo.staff()
    card = staff.card("K1")
    expect(card.get_by_role("button", name="Approve $40.00")).to_be_enabled()
    staff.page.evaluate("""() => new MutationObserver((_, watcher) => {
        const button = [...document.querySelectorAll("article button")].find((b) => b.innerText === "Approve $25.00");
        if (button) button.click(), watcher.disconnect();
    }).observe(document.body, { childList: true, subtree: true, characterData: true })""")

    server.act(case, "edit", amount="25.00", note="Used").raise_for_status()

    expect(card.get_by_role("button", name="Approve $25.00")).to_be_enabled()
    assert server.get(f"/cases/{case['id']}")["status"] == "needs_review"
    press(card, "Approve $25.00")
    assert eventually(lambda: server.bank("K1")) == [2500]
