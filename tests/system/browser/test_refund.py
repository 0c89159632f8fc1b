import re
import uuid

import pytest
from playwright.sync_api import expect

from tests.support.model_server import faithful
from tests.system.browser.desk import press


def test_a_refund_goes_from_chat_to_one_payout_across_a_reload_and_a_kill(demo):
    server = demo.start().server
    customer, staff = demo.customer(), demo.staff()
    customer.photograph("welcome")
    staff.sees("No real money moves")

    customer.write("My kettle from order A123 arrived broken")
    customer.sees("Which e-mail address did you use for order A123?")
    customer.write("ava@example.com")
    customer.sees("1 × Electric kettle (1.5 L, silver)")
    customer.sees("you would get back $48.20")
    customer.photograph("confirm")
    assert server.rows("SELECT * FROM cases") == []
    customer.press("Yes, send it")
    for step in ("Found your order", "Checked our refund policy", "Passed it to our team to decide"):
        customer.sees(step)

    card = staff.card("A123")
    for fact in ("My kettle from order A123 arrived broken", "Delivered", "Eligible", "within 30 days", "$3.20"):
        expect(card).to_contain_text(fact)
    expect(card.get_by_role("button", name="Reword the draft")).to_have_count(0)
    staff.photograph("card")

    server.kill()
    server.start("demo --empty")
    customer.page.reload()
    staff.page.reload()
    customer.sees("Passed it to our team to decide")
    expect(customer.page.locator("[data-step-type=user_message]")).to_have_count(3)
    press(staff.card("A123"), "Approve $48.20")

    customer.sees("We have refunded $48.20 to your card")
    expect(staff.card("A123", "refunded")).to_contain_text("sandbox bank")
    customer.photograph("refunded")
    staff.photograph("paid")
    assert server.bank("A123") == [4820]
    assert server.rows("SELECT count(*) FROM events WHERE kind = 'order_found'") == [(1,)]
    for page in (customer.page, staff.page):
        assert "Juniper & Pine" in page.title()
        assert not re.search("chainlit|LLM", page.inner_text("body"), re.IGNORECASE)


def test_open_pages_catch_up_after_a_restart_without_a_reload(demo):
    server = demo.start().server
    customer, staff = demo.customer(), demo.staff()
    customer.request("Please cancel order D456")
    staff.card("D456")
    server.kill()
    server.start("demo --empty")

    press(demo.staff("agent").card("D456"), "Shipment is stopped: approve $81.00")

    customer.sees("We have refunded $81.00")
    staff.sees("No case is waiting")
    expect(customer.page.locator("[data-step-type=user_message]")).to_have_count(2)


def test_staff_ask_edit_reject_and_supply_a_policy_in_the_customers_own_browser(demo):
    server = demo.start().server
    customer = demo.customer()
    staff = demo.staff(context=customer.page.context)

    customer.request("I changed my mind about the blanket in order B234")
    card = staff.card("B234")
    expect(card).to_contain_text("Not eligible")
    press(card, "Ask the customer")
    card.get_by_label("Question for the customer").fill("Is it still in its wrapping?")
    press(card, "Send the question")
    customer.sees("Is it still in its wrapping?")
    customer.write("Yes ![x](http://127.0.0.1:1/x.png) <b>unopened</b>")
    card = staff.card("B234")
    expect(card).to_contain_text("<b>unopened</b>")
    press(card, "Edit")
    card.get_by_label("Amount in USD").fill("500")
    card.get_by_label("Why the change?").fill("Goodwill")
    staff.photograph("edit")
    press(card, "Work it out again")
    staff.sees("must be above zero and at most $89.00")
    card.get_by_label("Amount in USD").fill("40")
    press(card, "Work it out again")
    press(staff.card("B234"), "Approve $40.00")
    customer.sees("We have refunded $40.00")

    customer.request("The coat from order C345 doesn't fit")
    card = staff.card("C345")
    press(card, "Reject")
    card.get_by_label("Reason (staff only)").fill("An internal remark")
    press(card, "Reject the request")
    customer.sees(re.compile("we can't refund your request .* Final-sale items"))
    assert "internal remark" not in customer.page.inner_text("body")

    customer.request("I want a refund for order F678", "I changed my mind")
    card = staff.card("F678", "needs_policy")
    press(card, "Supply a policy")
    card.get_by_label("Fee in percent").fill("10")
    staff.photograph("policy")
    press(card, "Use these terms")
    card = staff.card("F678")
    customer.page.goto("about:blank")
    press(card, "Approve $108.00")
    staff.card("F678", "refunded")
    customer.page.goto(server.url)
    customer.sees("We have refunded $108.00")
    assert [server.bank(order) for order in ("B234", "C345", "F678")] == [[4000], [], [10800]]


def test_one_person_claims_a_payment_by_hand_once_the_goods_are_back(demo):
    demo.start(REFUNDBOT_PAYOUTS="manual")
    customer, manager, agent = demo.customer(), demo.staff(), demo.staff("agent")
    customer.request("I'd like to return something from order E567", "Kitchen radio", "I changed my mind")
    press(manager.card("E567"), "Approve $57.01")
    customer.sees("as soon as these are back with us")
    card = agent.card("E567", "needs_return")
    press(card, "The goods are back")
    press(card, "Record the return")

    card = agent.card("E567", "needs_payment")
    press(card, "I'll pay this by hand")
    watched = manager.card("E567", "needs_payment")
    expect(watched).to_contain_text("agent is paying this by hand")
    expect(watched.get_by_role("button", name="Record the payment")).to_have_count(0)
    press(card, "Record the payment")
    card.get_by_label("Reference of the payment").fill("BANK-77")
    agent.photograph("by-hand")
    press(card, "Mark as paid")

    customer.sees("We have refunded $57.01")
    expect(manager.card("E567", "refunded")).to_contain_text("BANK-77")


def test_a_customer_who_calls_a_staff_action_is_refused(demo):
    server = demo.start().server
    customer = demo.customer()
    customer.request("My kettle from order A123 arrived broken")
    with customer.page.expect_request("**/set-session-cookie") as connecting:
        customer.page.reload()
    customer.sees("Passed it to our team")
    ((case_id, revision),) = before = server.rows("SELECT id, revision FROM cases")
    payload = {"case_id": case_id, "act": {"action": "approve", "revision": revision}}
    action = {"id": str(uuid.uuid4()), "name": "decide", "payload": payload}
    body = {"sessionId": connecting.value.post_data_json["session_id"], "action": action}

    answer = customer.page.request.post(f"{server.url}/chat/project/action", data=body)
    at_the_staff_door = customer.page.request.post(f"{server.url}/staff/project/action", data=body)

    assert answer.json()["response"] == {"ok": False, "message": "Only staff can do that."}
    assert at_the_staff_door.status == 401
    assert server.rows("SELECT id, revision FROM cases") == before
    assert server.bank("A123") == []


@pytest.mark.exhaustive
def test_with_a_model_staff_can_ask_for_a_new_draft(model_server, demo):
    model_server.script = [faithful(text="The kettle broke, so refund it.")]
    demo.start(REFUNDBOT_MODEL="scripted", OPENAI_BASE_URL=model_server.url)
    demo.customer().request("My kettle from order A123 arrived broken")
    card = demo.staff().card("A123")
    expect(card).to_contain_text("The kettle broke, so refund it.")

    model_server.script = [faithful(text="Refund it.")]
    press(card, "Reword the draft")
    card.get_by_label("What should be different?").fill("Shorter")
    press(card, "Ask for a new draft")

    expect(card).to_contain_text("Eligible Refund it.")
