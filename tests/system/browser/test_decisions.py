import json

from playwright.sync_api import expect

from tests.system.browser.desk import case_for, days_ago, fill, press, sold, start

MARKUP = '<img src="/x"> [pay](http://127.0.0.1:1/)'


def test_staff_reject_reopen_offer_cancel_and_open_a_case(demo):
    server = start(demo)
    rejected = case_for(server, "R1", name=MARKUP)
    case_for(server, "SHIPPED", status="paid", delivered_at=None)
    case_for(server, "UNPAID", status="unpaid", delivered_at=None)
    case_for(server, "SWAP")
    sold(server, "PHONED", quantity=3, shipping="5.00")
    staff = demo.staff("agent")

    card = staff.card("R1")
    expect(card).to_contain_text(MARKUP)
    expect(staff.page.locator(".desk :is(img, a)")).to_have_count(0)
    press(card, "Reject")
    expect(card).to_contain_text("recorded as an override")
    press(card, "Back")
    fill(card, "Reject", "Reject the request", staff_only="Sold on", Message_to="We can't take this one back.")
    card = staff.card("R1", "rejected")
    expect(card).to_contain_text("Rejected by agent (an override)")
    fill(card, "Reopen", "Reopen as a new case", Why="They wrote again")
    card = staff.card("R1")
    expect(card).to_contain_text(f"Reopened from {rejected['id']}")
    fill(card, "Make an offer", "Send the offer", Amount="15", staff_only="Half way")
    card = staff.card("R1", "needs_customer")
    expect(card).to_contain_text("agent has offered $15.00")
    staff.photograph("offer")
    press(card, "They told me they accept")
    press(staff.card("R1", "refunded"), rejected["id"])
    expect(staff.card("R1", "rejected")).to_contain_text("Reopened as")

    card = staff.card("SHIPPED")
    expect(card.get_by_role("button", name="Shipment is stopped: approve $40.00")).to_be_visible()
    fill(card, "It has already shipped", "Treat it as a return")
    expect(card.get_by_role("button", name="Approve $40.00", exact=True)).to_be_visible()
    press(staff.card("UNPAID"), "Cancel the unpaid order")
    staff.card("UNPAID", "resolved")
    fill(staff.card("SWAP"), "Settle another way", "Close the case", Reference="NEW-1")
    expect(staff.card("SWAP", "resolved")).to_contain_text("replacement, NEW-1")

    form, asked_on = staff.page.get_by_role("article", name="New case"), str(days_ago(2).date())
    staff.press("New case")
    form.get_by_label("Order number or e-mail").fill("phoned@example.com")
    press(form, "Find the order")
    form.get_by_label("Kettle").fill("2")
    form.get_by_label("Their reason").select_option("changed_mind")
    form.get_by_label("The day they asked").fill(asked_on)
    form.get_by_label("What they said").fill("Two too many")
    staff.photograph("new-case")
    press(form, "Open the case")
    card = staff.page.locator("[data-case]")
    for fact in ("2 × Kettle", "Two too many", f"Asked{asked_on}", "Approve $80.00"):
        expect(card).to_contain_text(fact)
    staff.write("/new PHONED")
    form.get_by_label("What they ask for").select_option("shipping")
    form.get_by_label("Amount in USD").fill("5")
    form.get_by_label("Their reason").select_option("late")
    press(form, "Open the case")
    expect(card).to_contain_text("This customer has 1 other open case")
    press(card, "Approve $5.00")
    staff.card("PHONED", "refunded")

    assert [server.bank(order) for order in ("R1", "SHIPPED", "UNPAID", "SWAP", "PHONED")] == [
        [1500],
        [],
        [],
        [],
        [500],
    ]
    told = server.rows("SELECT body FROM messages WHERE case_id = ? AND kind = 'notice'", rejected["id"])
    assert [json.loads(body)["text"] for (body,) in told] == ["We can't take this one back."]


def test_a_large_refund_takes_two_people_and_a_return_takes_the_goods(demo):
    server = start(demo)
    for order_id, price in (("BIG", "640.00"), ("MID", "200.00")):
        case_for(server, order_id, price)
    for order_id in ("BACK", "WAIVED"):
        case = case_for(server, order_id, "20.00", category="electronics", quantity=2)
        server.act(case, "approve").raise_for_status()
    agent, manager = demo.staff("agent"), demo.staff()

    expect(agent.row("MID")).to_contain_text("Needs a manager")
    expect(manager.row("MID").locator(".approve")).to_be_visible()
    expect(manager.row("BIG")).to_contain_text("Needs two people")
    first, second = agent.card("BIG"), manager.card("BIG")
    press(first, "Approve $640.00 (needs a second approval)")
    for card in (first, second):
        expect(card).to_contain_text("Approved by agent so far")
    expect(first.get_by_role("button", name="Approve")).to_have_count(0)
    assert server.bank("BIG") == []
    manager.photograph("second-approval")
    press(second, "Approve $640.00")
    expect(agent.card("BIG", "refunded")).to_contain_text("Approved by manager")

    card = agent.card("BACK", "needs_return")
    fill(card, "Add a tracking number", "Save the number", Tracking_number="1Z999")
    expect(card).to_contain_text("Tracking number1Z999")
    fill(card, "The goods are back", "Record the return", Kettle="1")
    card = agent.card("BACK")
    expect(card).to_contain_text("Less came back than was approved")
    assert server.bank("BACK") == []
    fill(card, "Edit", "Work it out again", Amount="16.00", Why_the_change="Scuffed", To_the_customer="It was scuffed.")
    expect(card).to_contain_text("Edited by agent (amount: 16.00 USD")
    press(card, "Edit")
    expect(card.get_by_label("Amount")).to_have_value("16.00")
    agent.photograph("edit-again")
    card.get_by_role("button", name="Back", exact=True).click()
    press(card, "Approve $16.00")
    agent.card("BACK", "refunded")
    fill(agent.card("WAIVED", "needs_return"), "Pay without a return", "Waive the return", Why="Not worth the postage")
    agent.card("WAIVED", "refunded")

    assert [server.bank(order) for order in ("BIG", "BACK", "WAIVED")] == [[64000], [1600], [3400]]
