import sqlite3
import sys
from contextlib import closing

from playwright.sync_api import expect

from bot.ops.demo.sample import PASSWORD
from tests.support.bank import Bank
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY, DOWN, paid_by_card

IMPATIENT = """
from datetime import timedelta
from bot.cli.main import main
from workflow.payouts import schedule
from workflow.store import database
schedule.RETRY_WAITS = (timedelta(0),) * len(schedule.RETRY_WAITS)
schedule.poll_at = lambda now, since, limit: now + limit
database.LOCK_TIMEOUT_S = 1
main()
"""


def test_staff_finish_a_failed_and_an_unknown_payout_from_their_cards(demo):
    server = demo.server
    with Bank() as bank:
        server.env.update(bank.settings)
        for role in ("manager", "agent"):
            server.run("staff", "add", role, "--role", role, "--password-stdin", stdin=PASSWORD)
        server.token = server.run("staff", "token", "manager").stdout.strip()
        (server.data / "policies" / "policy.yaml").write_text(ANY_TIME_POLICY)
        server.start(program=[sys.executable, "-c", IMPATIENT])
        for order_id, answers in (("F1", [402]), ("U2", DOWN)):
            server.post("/orders", [paid_by_card(id=order_id).model_dump(mode="json", exclude_defaults=True)])
            bank.on_pay, case = list(answers), server.open_case(order_id)
            server.act(case, "approve").raise_for_status()
            server.reaches(case["id"], "needs_payment")

        agent = demo.staff("agent")
        unknown = agent.card("U2", "needs_payment")
        expect(unknown).to_contain_text("may already have this money")
        expect(unknown.locator(".decisions button")).to_have_text(["Check with the provider again"])
        failed = agent.card("F1", "needs_payment")
        expect(failed).to_contain_text("The customer did not get this money")
        new_attempt = failed.get_by_role("button", name="Approve a new attempt")
        new_attempt.scroll_into_view_if_needed()
        agent.photograph("payout-failed")

        customer = demo.customer()
        with closing(sqlite3.connect(server.data / "refundbot.sqlite")) as another_program:
            another_program.execute("BEGIN IMMEDIATE")
            new_attempt.click()
            agent.sees("(database is locked). Nothing was changed.")
            customer.write("Hello")
            customer.sees("that message may not have been saved")
        new_attempt.click()
        expect(agent.card("F1", "refunded")).to_contain_text("Earlier attempt")

        manager = demo.staff()
        expect(manager.card("U2", "needs_payment")).to_contain_text("I've checked: settle it by hand")
        manager.page.get_by_role("button", name="settle it by hand").scroll_into_view_if_needed()
        manager.photograph("payout-unknown")
        manager.press("Check with the provider again")
        manager.card("U2", "refunded")
        assert (bank.paid("F1"), bank.paid("U2")) == (["40.00"], ["40.00"])
