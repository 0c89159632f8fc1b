"""The card on a small laptop and on a phone: what stays in view, the ways back, and who gets which button."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.launching import ROOT
from tests.support.server import PASSWORD
from tests.system.browser.desk import case_for, days_ago, fill, press, sold, start
from tests.system.browser.pages import PHONE

LAPTOP = {"width": 1366, "height": 650}


def button(card, name):
    return card.get_by_role("button", name=name)


def look(staff, name, *in_sight):
    """At both sizes, each of these must be wholly on the screen with no scrolling."""
    for size, viewport in (("phone", PHONE), ("laptop", LAPTOP)):
        staff.page.set_viewport_size(viewport)
        if folder := os.environ.get("SCREENSHOTS"):
            staff.page.wait_for_timeout(700)
            staff.page.screenshot(path=Path(folder) / f"card-{name}-{size}.png")
        assert staff.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        for part in in_sight:
            expect(part).to_be_in_viewport(ratio=0.99)


def mugs(server, order_id):
    return case_for(server, order_id, "20.00", name="Mug", category="electronics", quantity=3)


def test_parcels_and_what_was_typed_stay_until_the_case_is_paid(demo):
    server = start(demo)
    server.act(mugs(server, "MUGS"), "approve").raise_for_status()
    staff = demo.staff("agent")
    card = staff.card("MUGS", "needs_return")
    fill(card, "Add a tracking number", "Save the number", Tracking_number="1Z 999 AA1")
    expect(card).to_contain_text("Tracking number1Z 999 AA1")
    staff.page.get_by_label("Search").fill("nothing")
    staff.sees("No case matches that")
    staff.page.get_by_label("Search").fill("1z999aa1")
    expect(staff.row("MUGS")).to_be_visible()
    press(card, "The goods are back")
    card.get_by_label("Mug").fill("2")
    card.get_by_label("Condition").select_option("worse")
    card.get_by_label("What you saw").fill("Chipped")
    press(card, "Record the return")

    card = staff.card("MUGS")
    press(card, "Edit")
    card.get_by_label("Why the change").fill("Chips")
    card.get_by_label("To the customer").fill("We took off for the chips.")
    look(staff, "edit", button(card, "Work it out again"))
    staff.page.keyboard.press("Escape")
    expect(card.get_by_label("Why the change")).to_have_count(0)
    staff.page.reload()
    card = staff.card("MUGS")
    press(card, "Edit")
    expect(card.get_by_label("Why the change")).to_have_value("Chips")
    for typed, error in (("1,200", "could mean 1.2 or 1200"), ("€12", "another currency"), ("-3", "The amount: -3")):
        card.get_by_label("Amount").fill(typed)
        press(card, "Work it out again")
        staff.sees(error)
    card.get_by_label("Amount").fill("12,50")
    press(card, "Work it out again")
    expect(button(card, "Approve $12.50")).to_be_visible()
    expect(staff.page.get_by_text("is below zero")).to_have_count(0, timeout=3000)
    fill(card, "Edit", "Work it out again", Amount="$30", Why_the_change="Fewer chips")
    worn = card.get_by_text("worse state than expected. Recorded by agent: Chipped")
    expect(card).to_contain_text("To go with the approval (not sent yet)")
    expect(button(card, "Approve $30.00")).to_be_visible()
    card.get_by_role("heading", name="Timeline").scroll_into_view_if_needed()
    fill(card, "Edit", "Work it out again", Why_the_change="Looked again")
    look(staff, "worn", worn, button(card, "Approve $30.00"), button(card, "Edit"))

    press(card, "Correct the return")
    expect(card.get_by_label("Mug")).to_have_value("2")
    look(staff, "correct", button(card, "Correct the record"))
    card.get_by_role("button", name="Back", exact=True).click()
    fill(card, "Another parcel is back", "Record the return")
    expect(card).to_contain_text("3 × Mug")
    expect(card).not_to_contain_text("Not back")
    expect(worn).to_be_visible()
    press(card, "Approve $30.00")
    expect(staff.card("MUGS", "refunded")).to_contain_text("Went to the customer with the approval")
    assert server.bank("MUGS") == [3000]


def test_an_offer_is_corrected_and_accepted_goods_are_not_paid_for(demo):
    server = start(demo)
    for order_id in ("SWAP", "MONEY"):
        mugs(server, order_id)
    staff = demo.staff("agent")
    fill(staff.card("SWAP"), "Make an offer", "Send the offer", Amount="60", staff_only="All")
    card = staff.card("SWAP", "needs_customer")
    look(staff, "offer-out", button(card, "Take back the offer"))
    fill(card, "Correct the offer", "Send the offer", Amount="6", staff_only="A slip")
    expect(card).to_contain_text("agent has offered $6.00")
    press(card, "Take back the offer")
    for order_id in ("SWAP", "MONEY"):
        card = staff.card(order_id)
        press(card, "Make an offer")
        card.get_by_label("What to offer").select_option("exchange")
        card.get_by_label("staff only").fill("Size")
        press(card, "Send the offer")
        press(staff.card(order_id, "needs_customer"), "They told me they accept")
        press(staff.card(order_id), "Edit")
        card.get_by_role("spinbutton").fill("2")
        card.get_by_label("Why the change").fill("One was fine")
        press(card, "Work it out again")
        expect(card).to_contain_text("The offer was for 3 × Mug")
        expect(button(card, "Approve")).to_have_count(0)
        expect(staff.row(order_id)).to_contain_text("Arrange the exchange")
        expect(staff.row(order_id).locator(".approve")).to_have_count(0)
    look(staff, "accepted", card.get_by_text("has accepted an exchange"), button(card, "Settle with an exchange"))
    fill(card, "Change to a refund", "Tell the customer", Why="Sold out")
    press(card, "Approve $34.00")
    fill(staff.card("MONEY", "needs_return"), "Take back the approval", "Send it back to review", Why="Too soon")
    staff.card("MONEY")
    fill(staff.card("SWAP"), "Settle with an exchange", "Close the case")
    expect(staff.card("SWAP", "resolved")).to_contain_text("Resolved by agent (exchange)")
    assert server.bank("SWAP") == []


def test_an_agent_sees_why_a_button_is_missing_and_large_goods_take_two(demo):
    server = start(demo)
    case_for(server, "BIG", "640.00")
    case_for(server, "MID", "200.00")
    server.act(case_for(server, "SENT", "300.00", category="electronics"), "approve").raise_for_status()
    agent, manager = demo.staff("agent"), demo.staff()
    card = agent.card("SENT", "needs_return")
    expect(button(card, "Pay without a return")).to_have_count(0)
    look(agent, "no-waiver", card.get_by_text("Pay without a return: A manager must agree"))
    expect(button(manager.card("SENT", "needs_return"), "Pay without a return")).to_be_visible()

    card = agent.card("MID")
    look(agent, "over-limit", card.get_by_text("Settle with goods: A manager must agree"))
    press(card, "Offer up to $150.00")
    expect(card.get_by_label("What to offer").locator("option")).to_have_text(["A refund"])

    card = agent.card("BIG")
    press(card, "Settle another way")
    card.get_by_label("Reference").fill("NEW-7")
    look(agent, "first-of-two", card.get_by_text("takes two people"))
    press(card, "Agree (needs a second person)")
    card = manager.card("BIG")
    expect(card).to_contain_text("agent has agreed to a replacement")
    fill(card, "Settle with a replacement", "Close the case")
    expect(manager.card("BIG", "resolved")).to_contain_text("replacement, NEW-7")


@pytest.mark.exhaustive
def test_terms_a_shipment_and_a_new_case_can_each_be_done_again(demo):
    server = start(demo)
    case_for(server, "CLASS", category="unheard-of")
    sold(server, "GONE", quantity=2, status="paid", delivered_at=None)
    one = {"items": [{"line_id": "1", "quantity": 1}]}
    first, second = (
        server.post("/cases", {"request_id": n, "order_id": "GONE", "reason": "late", **one}) for n in "ab"
    )
    first, second = (server.reaches(case.json()["id"], "needs_review") for case in (first, second))
    staff = demo.staff()

    card = staff.card("CLASS", "needs_policy")
    press(card, "Supply a policy")
    card.get_by_role("spinbutton", name="Days").fill("1")
    press(card, "Use these terms")
    card = staff.card("CLASS")
    press(card, "Reject")
    expect(card.get_by_label("Message to")).to_have_value("This item can be returned within 1 day of delivery.")
    staff.page.keyboard.press("Escape")
    press(card, "Change the terms")
    expect(card.get_by_role("spinbutton", name="Days")).to_have_value("1")
    card.get_by_role("spinbutton", name="Days").fill("10")
    look(staff, "terms", button(card, "Use these terms"))
    press(card, "Use these terms")
    expect(button(card, "Approve $40.00")).to_be_visible()

    card = staff.card("GONE")
    press(card, "It has already shipped")
    look(staff, "shipped", button(card, "Treat it as a return"))
    press(card, "Treat it as a return")
    expect(card).to_contain_text("so it is a return")
    assert not server.reaches(first["id"], "needs_review")["cancellation"]
    fill(card, "It has not shipped after all", "Treat it as a cancellation")
    expect(button(card, "Shipment is stopped")).to_be_visible()

    form = staff.page.get_by_role("article", name="New case")
    staff.write("/new GONE")
    expect(form).to_contain_text("Every item of this order is")
    server.act(server.reaches(second["id"], "needs_review"), "withdraw").raise_for_status()
    press(form, "Find the order")
    expect(form.get_by_label("Kettle (of 1)")).to_be_visible()
    form.get_by_label("What they ask for").select_option("goodwill")
    form.get_by_label("Amount in USD").fill("2,50")
    form.get_by_label("Their reason").select_option("late")
    look(staff, "new", button(form, "Open the case"))
    press(form, "Open the case")
    expect(button(staff.page.locator("[data-case]"), "Approve $2.50")).to_be_visible()


def test_a_fault_after_the_shops_window_leads_to_a_remedy(demo):
    server = demo.server.set_up((ROOT / "policies/starters/uk.yaml").read_text())
    server.start()
    sold(server, "LAW", country="GB", currency="GBP", placed_at=days_ago(50), delivered_at=days_ago(45))
    server.post("/cases", {"request_id": "a", "order_id": "LAW", "reason": "defective"}).raise_for_status()
    server.add_staff("kim", "agent")
    staff = demo.staff("kim", password=PASSWORD)
    card = staff.card("LAW")
    expect(staff.row("LAW")).to_contain_text("The law gives a remedy")
    staff.row("LAW").locator(".opener").click()
    look(staff, "law", card.get_by_text("a free repair or replacement").first, button(card, "Make an offer"))
    press(card, "Make an offer")
    expect(card.get_by_label("What to offer")).to_have_value("replacement")
    card.get_by_label("What to offer").select_option("repair")
    card.get_by_label("staff only").fill("Their right")
    press(card, "Send the offer")
    press(staff.card("LAW", "needs_customer"), "They told me they accept")
    fill(staff.card("LAW"), "Settle with a repair", "Close the case")
    staff.card("LAW", "resolved")

    sold(server, "SWAP", country="GB", currency="GBP")
    asked = {"request_id": "b", "order_id": "SWAP", "reason": "damaged", "wants_replacement": True}
    server.post("/cases", asked).raise_for_status()
    card = staff.card("SWAP")
    expect(card.locator(".decisions .bg-primary")).to_have_text(["Settle with a replacement"])
    look(staff, "asks-for-goods", card.get_by_text("asks for a replacement"), button(card, "Approve £40.00"))
