from datetime import date, timedelta

from playwright.sync_api import expect

from bot.ops.demo.sample import PASSWORD
from tests.support.bank import Bank
from tests.system.browser.desk import days_ago, press
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY, card, paid_by_card


def test_staff_record_a_payment_that_a_restore_lost_and_the_rest_of_a_short_one(demo):
    server, backup = demo.server, demo.server.folder / "shop.zip"
    with Bank() as bank:
        server.env.update(bank.settings)
        server.run("staff", "add", "manager", "--role", "manager", "--password-stdin", stdin=PASSWORD)
        server.token = server.run("staff", "token", "manager").stdout.strip()
        (server.data / "policies" / "policy.yaml").write_text(ANY_TIME_POLICY)
        server.start()
        bank.on_pay = [lambda request: bank.book(**request | {"amount": "1.00"}) and 500]
        for order_id, method in (("S1", "card"), ("H2", "cash")):
            dates = {"placed_at": days_ago(6), "delivered_at": days_ago(3)}
            sold = paid_by_card("30.00", id=order_id, payments=[card("30.00", method=method)], **dates)
            server.post("/orders", [sold.model_dump(mode="json", exclude_defaults=True)])
            case = server.act(server.open_case(order_id), "approve").json()
            case = server.reaches(case["id"], "needs_payment")
        server.run("backup", backup)
        server.act(server.act(case, "claim").json(), "mark_paid", reference="BANK-7l").raise_for_status()
        server.stop()
        server.run("restore", backup)
        server.start()

        manager = demo.staff()
        manager.row("H2").locator(".opener").click()
        lost = manager.card("H2", "needs_payment")
        expect(lost.get_by_role("alert")).to_contain_text("$30.00 was paid by hand")
        manager.photograph("restored")
        press(lost, "It was paid: record it")
        press(lost, "Record the payment")
        expect(lost.get_by_label("Reference of the payment")).to_have_value("BANK-7l")
        press(lost, "Mark as paid")
        paid, day = manager.card("H2", "refunded"), str(date.today() - timedelta(2))
        press(paid, "Correct the payment")
        paid.get_by_label("Reference of the payment").fill("BANK-71")
        paid.get_by_label("Day paid").fill(day)
        manager.photograph("correcting-a-payment")
        press(paid, "Save the correction")
        expect(paid).to_contain_text(f"Paid, BANK-71, {day}")
        expect(paid).to_contain_text("Payment corrected by manager (from BANK-7l to BANK-71, from ")

        short = manager.card("S1", "needs_payment")
        expect(short).to_contain_text("$29.00 is still owed")
        expect(short.get_by_role("alert")).not_to_contain_text("restored")
        press(short, "settle it by hand")
        press(short, "Record the payment")
        short.get_by_label("Reference of the payment").fill("BANK-72")
        manager.photograph("paying-the-rest")
        press(short, "Mark as paid")
        expect(manager.card("S1", "refunded").locator(".payout")).to_contain_text(["$1.00", "$29.00"])
        manager.photograph("paid-in-parts")
