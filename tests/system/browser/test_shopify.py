import pytest
from playwright.sync_api import expect

from bot.ops.demo.sample import PASSWORD
from tests.support.shop import EMAIL, NO_RETURN_POLICY
from tests.system.browser.desk import press
from tests.workflow.integrations.shopify.mutations import RefundingShopify
from tests.workflow.integrations.shopify.paying.steps import delivered


@pytest.mark.needs("stand-ins")
@pytest.mark.exhaustive
def test_an_order_that_only_shopify_has_is_refunded_there_and_a_refused_cancellation_reaches_staff(demo):
    server = demo.server.set_up(NO_RETURN_POLICY)
    server.run("staff", "add", "agent", "--role", "agent", "--password-stdin", stdin=PASSWORD)
    with RefundingShopify() as shopify:
        delivered(shopify.store, shipping="5.00")
        shopify.store.add_order("#1002")
        server.env.update(shopify.environment)
        server.start()
        customer, agent = demo.customer(), demo.staff("agent")
        assert server.rows("SELECT id FROM orders") == []

        customer.write(f"The kettle in order 1001 arrived broken, refund please. {EMAIL}")
        customer.press("Yes, send it")
        customer.sees("Passed it to our team")
        press(agent.card("#1001"), "Approve")
        expect(agent.card("#1001", "refunded")).to_contain_text("(Shopify)")
        customer.sees("We have refunded")
        assert (shopify.paid(), shopify.taken_off(), shopify.mails) == (["45.00"], {"Electric kettle": 1}, [])
        customer.photograph("shopify-customer")
        agent.photograph("shopify-refunded")

        shopify.on_cancel = [("error", "The order has outstanding fulfillments")]
        server.act(server.open_case("#1002"), "approve").raise_for_status()
        expect(agent.card("#1002", "refunded")).to_contain_text("The cancellation is not complete in Shopify")
        agent.photograph("shopify-not-cancelled")
        assert shopify.paid("#1002") == ["40.00"]
