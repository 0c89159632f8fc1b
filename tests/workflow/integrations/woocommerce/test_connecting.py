"""The hosts that WordPress runs on, and what a shop owner is told when one is in the way."""

import httpx
import pytest
from pydantic import ValidationError

from tests.workflow.integrations.woocommerce.server import HOME_PAGE, KEY, SECRET
from workflow.integrations.woocommerce.client import Client
from workflow.integrations.woocommerce.orders import WooCommerceFetcher
from workflow.integrations.woocommerce.payouts import WooCommerceProvider
from workflow.integrations.woocommerce.settings import Settings
from workflow.orders.source import SourceDown

NOTICE = "<br />\n<b>Warning</b>: Undefined array key [] in <b>plugin.php</b> on line <b>7</b><br />\n"
FIREWALL = "<!DOCTYPE html><html><title>Attention Required!</title></html>"


@pytest.mark.parametrize(
    "host",
    [
        {"has_permalinks": False},
        {"passes_the_header": False},
        {"is_ssl": False, "has_permalinks": False},
        {"notice": "\ufeff\ufeff"},
        {"notice": NOTICE, "trailer": "\n<!-- cached -->"},
    ],
    ids=lambda host: " ".join(host),
)
async def test_orders_are_read_and_writes_get_through(woo, store, client, fetcher, host):
    vars(woo).update(host)
    order = store.add_order(email="o'neil+a b@example.com")
    store.refund_in_admin(order, "5.00")

    assert str((await fetcher.fetch(order["number"])).refunded) == "5.00"
    assert await fetcher.fetch("7") is None
    assert len((await fetcher.search("o'neil+a b@example.com")).orders) == 1
    assert (await WooCommerceProvider(client).check()).message == (
        "WooCommerce can refund through: stripe. Staff pay by hand for: cod, bacs."
    )
    assert not any(SECRET in target for _, target, _ in woo.requests)


async def test_wordpress_behind_a_proxy_that_hides_https_from_it(woo, store):
    class Proxy(httpx.AsyncHTTPTransport):
        async def handle_async_request(self, request):
            request.url = request.url.copy_with(scheme="http")
            return await super().handle_async_request(request)

    woo.is_ssl, order = False, store.add_order()
    client = Client(woo.url.replace("http:", "https:"), KEY, SECRET)
    client._http = httpx.AsyncClient(transport=Proxy())
    assert (await WooCommerceFetcher(client).fetch(order["number"])).id == order["number"]
    await client.close()


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        ((403, FIREWALL), "firewall: Attention Required!"),
        ((404, FIREWALL), "no REST API"),
        ((200, HOME_PAGE), "no REST API"),
        ((200, '[{"id": 101, "meta_data": []'), "no REST API"),
        ((301, "", {"Location": "https://www.shop.example/wp-json/wc/v3?x"}), "address: https://www.shop.example$"),
        ((404, {"code": "rest_no_route", "message": "No route."}), "Check that it is active"),
        ((503, "Briefly unavailable for scheduled maintenance."), "503"),
        ((200, {"id": 101}), "can't be used"),
    ],
)
async def test_no_such_answer_is_taken_to_mean_that_there_is_no_order(woo, fetcher, answer, advice):
    woo.always = answer
    with pytest.raises(SourceDown, match=advice):
        await fetcher.fetch("101")


async def test_a_wrong_secret_is_named_and_not_shown(woo):
    fetcher = WooCommerceFetcher(woo.client("cs_mistyped"))
    with pytest.raises(SourceDown, match="refuses the key") as raised:
        await fetcher.check()
    await fetcher.close()
    assert "mistyped" not in str(raised.value) + "".join(target for _, target, _ in woo.requests)


async def test_the_check_finds_what_would_stop_a_refund_and_changes_nothing(woo, store, client):
    store.add_order()
    provider = WooCommerceProvider(client)
    woo.fail_next(lambda run: (403, FIREWALL))
    assert "firewall" in (await provider.check()).message
    store.gateways.pop("stripe")
    assert (await provider.check()).status == "warning"
    woo.may_write = False
    assert ((found := await provider.check()).status, "Read/Write" in found.message) == ("failed", True)
    assert store.refunds == {}


def test_an_address_from_inside_wordpress_is_cut_back_to_the_shops():
    settings = Settings(orders="", payouts="", woocommerce_url="https://shop.example/store/wp-admin/admin.php?page=wc")
    assert str(settings.woocommerce_url) == "https://shop.example/store"


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ({"woocommerce_url": "http://shop.example"}, "https://"),
        ({"woocommerce_key": "cs_swapped"}, "begins with ck_"),
        ({"payouts": "woocommerce"}, "needs REFUNDBOT_ORDERS=woocommerce"),
    ],
)
def test_settings_that_cannot_work_are_refused(given, advice):
    with pytest.raises(ValidationError, match=advice):
        Settings(**{"orders": "imported", "payouts": "manual"} | given)
