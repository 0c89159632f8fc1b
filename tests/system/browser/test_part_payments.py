from playwright.sync_api import expect

from tests.system.browser.desk import case_for, start


def test_the_card_shows_what_is_outstanding_and_all_that_a_cancellation_gives_back(demo):
    server = start(demo)
    case_for(server, "PART", quantity=2, payments=[{"method": "card", "amount": "50.00"}])
    case_for(server, "ABROAD", "200.00", status="paid", delivered_at=None, shipping=15, duties=24, tip=5)
    staff = demo.staff()

    card = staff.card("PART")
    expect(card).to_contain_text("$30.00 is outstanding")
    expect(card.get_by_role("button", name="Approve $50.00")).to_be_visible()
    staff.photograph("part-payment")
    expect(staff.card("ABROAD").get_by_role("button", name="approve $244.00")).to_be_visible()
