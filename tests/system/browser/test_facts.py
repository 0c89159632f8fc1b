from playwright.sync_api import expect


def test_the_customer_answers_a_question_and_staff_correct_it_on_the_card(demo):
    demo.start()
    customer, staff = demo.customer(), demo.staff()
    customer.write("I changed my mind about the headphones in order G789, ava@example.com")
    customer.sees("Has the box been opened?")
    customer.photograph("fact-question")
    customer.press("Yes")
    customer.sees("you would get back $119.00")
    customer.press("Yes, send it")

    card = staff.card("G789")
    expect(card).to_contain_text("Has the box been opened?Yes")
    card.get_by_role("button", name="Edit").click()
    card.get_by_label("Has the box been opened?").select_option("No")
    card.get_by_label("Why the change?").fill("The photo shows the seal")
    staff.photograph("fact-form")
    card.get_by_role("button", name="Work it out again").click()

    expect(card.get_by_role("button", name="Approve $140.00")).to_be_visible()
    staff.photograph("fact-card")
