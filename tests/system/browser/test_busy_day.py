from playwright.sync_api import expect

from tests.support.server import eventually
from tests.system.browser.desk import case_for, press, start

REPLY = "It has been <b>used</b>.\nWe are sorry."


def test_staff_approve_the_plain_cases_together_and_pick_a_saved_reply(demo):
    server = start(demo)
    made = {order_id: case_for(server, order_id, "20.10") for order_id in ("PAY", "UNTICK", "EDIT")}
    staff = demo.staff("agent")
    staff.press("Approve many")
    plain = staff.page.get_by_role("article", name="Plain cases")
    plain.get_by_label("Order UNTICK").uncheck()
    expect(plain).to_contain_text("2 of 3 ticked: $40.20")
    staff.photograph("plain-cases")
    server.act(made["EDIT"], "edit", amount="5.00", note="Scratched").raise_for_status()
    plain.get_by_role("button", name="Approve 2 cases").dblclick()
    expect(plain.get_by_role("status")).to_have_text("Approved 1 case: $20.10. Skipped 1 case.")
    eventually(lambda: server.bank("PAY"))
    assert [server.bank(order_id) for order_id in made] == [[2010], [], []]

    plain.get_by_role("region", name="Skipped").get_by_role("button", name=made["EDIT"]["id"]).click()
    card = staff.page.locator("[data-case]")
    press(card, "Reject")
    message = card.get_by_label("Message to the customer")
    message.fill(REPLY)
    card.get_by_label("Reason (staff only)").fill("Used")
    press(card, "Saved replies")
    card.get_by_label("under the title").fill("Condition")
    staff.page.keyboard.press("Enter")
    message.fill("Hello.")
    staff.photograph("saved-replies")
    card.locator(".pick", has_text="It has been <b>used</b>.").click()
    expect(message).to_have_value(f"Hello.\n\n{REPLY}")
    assert server.notices(made["EDIT"]["id"]) == []
