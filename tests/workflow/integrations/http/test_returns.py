"""The shop's own label, exchange, product and credit services. None of the stand-ins honours a key."""

import json
from http.server import BaseHTTPRequestHandler

import pytest

from policies.rules import ReturnAddress
from tests.support.bank import SECRET, Bank, Depot
from tests.support.local_server import LocalServer
from tests.workflow.returns.tees import approved, publish, swap, tees
from workflow.desk.context import Staff
from workflow.desk.opening import NewCase
from workflow.integrations.http.exchanges import HttpExchanger
from workflow.integrations.http.labels import HttpCarrier
from workflow.integrations.http.orders import HttpFetcher
from workflow.integrations.http.payouts import HttpProvider
from workflow.refusal import Refusal

HOME = {"name": "Tees", "line1": "1 Mill Lane", "line2": None, "city": "Reno"}
HOME |= {"region": "NV", "postcode": "89501", "country": "US"}


@pytest.fixture
async def depots(shop):
    with Depot("labels") as labels, Depot("exchanges") as exchanges:
        await shop.stocks(M=1, L=1)
        await shop.uses(HttpCarrier(labels.url, SECRET, ReturnAddress(**HOME)), HttpExchanger(exchanges.url, SECRET))
        yield labels, exchanges
        await shop.makers.close()


async def test_each_service_gets_the_documented_request(shop, depots):
    bought = tees(address={"name": "Ava", "line1": "2 Elm St", "city": "Boise"}, postcode="83702", country="US")
    case = await approved(shop, "exchange: {ships: approval}", bought=bought, **swap())

    (label,), (exchange,) = (depot.calls for depot in depots)
    common = {"order_id": "A123", "case_id": case.id}
    theirs = {"name": "Ava", "line1": "2 Elm St", "line2": None, "city": "Boise"}
    theirs |= {"region": None, "postcode": "83702", "country": "US"}
    back = [{"line_id": "1", "sku": "TEE-M", "quantity": 1}]
    assert label == common | {"key": shop.label(case).key, "from": theirs, "to": HOME, "items": back}
    assert exchange == common | {"key": shop.exchange(case).key, "items": [{"sku": "TEE-L", "quantity": 1}]}


@pytest.mark.parametrize("steps", [["lose the reply"], ["pay and answer 500"], [429, 503, "lose the reply"]])
async def test_whatever_is_lost_each_is_made_once(shop, depots, steps):
    for depot in depots:
        depot.on_pay, depot.on_list = list(steps), [None, 500]
    case = await approved(shop, "exchange: {ships: approval}", **swap())
    for _ in range(5):
        await shop.wait(seconds=31)
    assert ([len(depot.made()) for depot in depots], shop.case(case).status) == ([1, 1], "resolved")


async def test_a_call_that_a_gateway_gave_up_on_is_only_looked_for(shop, depots):
    depots[1].on_pay = [504]
    case = await approved(shop, "exchange: {ships: approval}", **swap())
    for _ in range(8):
        await shop.wait(minutes=1)
    assert len(depots[1].calls) == 1
    depots[1].book(**depots[1].calls[0])
    await shop.wait(minutes=5)
    assert (len(depots[1].calls), shop.case(case).status) == (1, "resolved")


async def test_a_pending_exchange_is_followed(shop, depots):
    depots[1].on_pay = ["pending"]
    case = await approved(shop, "exchange: {ships: approval}", **swap())
    assert case.status == "paying"
    depots[1].refunds[0]["status"] = "shipped"
    await shop.wait(minutes=1)
    assert (len(depots[1].calls), shop.case(case).status) == (1, "resolved")


@pytest.mark.parametrize(("error", "status"), [("out_of_stock", "needs_customer"), ("no_address", "needs_payment")])
async def test_a_refusal_for_stock_goes_to_the_customer_and_any_other_to_staff(shop, depots, error, status):
    depots[1].on_pay = [(422, {"error": error})]
    assert (await approved(shop, "exchange: {ships: approval}", **swap())).status == status


async def test_an_unused_label_is_deleted_at_the_service(shop, depots):
    await shop.act(await approved(shop), "withdraw")
    assert [label["status"] for label in depots[0].made()] == ["voided"]


@pytest.mark.parametrize(("takes_credit", "paid"), [(True, ["2.00", "20.00"]), (False, [])])
async def test_credit_goes_only_to_a_service_that_takes_it_and_goes_once(shop, takes_credit, paid):
    with Bank() as bank:
        bank.on_pay = ["lose the reply"] * 2
        shop.provider = HttpProvider(bank.url, SECRET, takes_credit=takes_credit)
        await shop.restart()
        case = await approved(shop, "bonus: {percent: 10}", "pay_on: approval", remedy="store_credit")
        await shop.wait(seconds=31)
        await shop.provider.close()
    assert (sorted(bank.paid()), shop.case(case).status) == (paid, "refunded" if paid else "needs_payment")
    assert {(call["method"], call["payment_reference"]) for call in bank.calls} <= {("store_credit", None)}


class Shelves(BaseHTTPRequestHandler):
    def do_GET(self):
        variants = [
            {"sku": sku, "price": "20.00", "currency": "USD", "stock": n} for sku, n in self.server.stock.items()
        ]
        products = json.dumps({"products": [{"id": "tee", "name": "Tee", "variants": variants}]})
        body = (products if self.path.startswith("/products?order_id=A123") else tees().model_dump_json()).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        """Quiet."""


async def test_stock_is_asked_for_afresh_and_a_variant_that_is_gone_has_none(shop):
    with LocalServer(Shelves) as server:
        server.stock, url = {"TEE-M": 1, "TEE-L": 1}, f"http://127.0.0.1:{server.server_port}"
        shop.fetcher = HttpFetcher(f"{url}/orders", SECRET, product_url=f"{url}/products")
        publish(shop)
        await shop.restart()
        case, _ = await shop.desk.open(Staff("ann"), NewCase(request_id="r", order_id="A123", **swap()))
        await shop.rest()
        del server.stock["TEE-L"]
        with pytest.raises(Refusal, match="run out"):
            await shop.act(shop.case(case), "approve")
        await shop.fetcher.close()
    assert shop.case(case).is_choosing


async def test_a_label_is_not_ready_until_there_is_something_to_print(shop, depots):
    labels, _ = depots
    book = labels.book
    labels.book = lambda *args, **fields: (record := book(*args, **fields), record.update(url=None))[0]
    case = await approved(shop)
    assert "label_ready" not in shop.told(case)
    labels.refunds[-1]["url"] = "https://post.example/1.pdf"
    await shop.wait(minutes=10)
    assert (shop.told(case)[-1], shop.label(case).url) == ("label_ready", "https://post.example/1.pdf")
