import pyotp
import pytest
from playwright.sync_api import expect

from tests.support.identity_provider import claims, provider_for
from tests.support.server import PASSWORD
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY


@pytest.mark.needs("stand-ins")
def test_someone_is_invited_comes_through_the_provider_and_sets_up_a_second_factor(demo):
    server = demo.server
    server.set_up(ANY_TIME_POLICY).add_staff("boss", "admin")
    with provider_for(server.start().url) as typed:
        boss = demo.visit("/staff/admin/sign-in")
        boss.page.get_by_label("Name").fill("boss")
        boss.page.get_by_label("Password").fill(PASSWORD)
        boss.press("Sign in")
        for name, value in typed.items():
            boss.page.locator(f"#{name}").fill(value)
        boss.page.get_by_label("Everyone must have one").check()
        boss.press("Test and save")
        boss.sees("Sign-in: saved.")
        boss.photograph("admin-sign-in")

        boss.page.get_by_role("link", name="Staff", exact=True).click()
        boss.page.get_by_label("Name").fill("agent")
        boss.page.get_by_label("E-mail address").fill("agent@shop.example")
        boss.press("Invite")
        boss.sees("it won't be shown again")
        boss.photograph("admin-staff")

        agent = demo.visit("/staff#R-ABC123")
        agent.photograph("sign-in-with-a-provider")
        agent.page.get_by_role("link", name="Continue with localhost").click()
        agent.page.get_by_label("Claims").fill(claims("42", "agent@shop.example"))
        agent.press("Authorize")
        key = agent.page.locator("pre").inner_text().replace(" ", "")
        agent.hosts.discard("localhost")
        agent.photograph("second-factor")
        agent.page.get_by_label("Code", exact=True).fill(pyotp.TOTP(key).now())
        agent.press("Switch it on")
        agent.sees("Your recovery codes")
        agent.photograph("recovery-codes")
        agent.page.get_by_role("link", name="I have kept them").click()
        expect(agent.page).to_have_url(f"{server.url}/staff#R-ABC123")
        agent.press("My account")
        agent.sees("Recovery codes left: 10")
