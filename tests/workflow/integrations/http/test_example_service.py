import httpx
import pytest

from tests.support.bank import SECRET
from tests.support.example_service import ORDER_SECRET, ExampleService
from tests.support.shop import line, order
from tests.workflow.returns.tees import approved, swap, tees
from workflow.integrations.http.exchanges import HttpExchanger
from workflow.integrations.http.orders import HttpFetcher
from workflow.integrations.http.payouts import HttpProvider
from workflow.orders.source import SourceDown
from workflow.signing import signed_question


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with ExampleService(tmp_path_factory.mktemp("service")) as service:
        yield service


async def test_the_manuals_service_pays_once_for_a_key_and_only_when_signed(service, shop):
    shop.provider = HttpProvider(service.refunds_url, SECRET)
    await shop.restart()
    paid_by_card = order(id="#A 1", payments=[{"method": "card", "amount": "40.00", "reference": "pay-1"}])

    case = await shop.act(await shop.case_for(paid_by_card), "approve")
    again = await shop.provider.send(shop.payouts(case)[0])

    assert case.status == "refunded"
    assert (await shop.provider.look_up(paid_by_card)).refunds == [again]
    async with httpx.AsyncClient() as stranger:
        assert (await stranger.get(service.refunds_url, params={"order_id": "#A 1"})).status_code == 401
    await shop.provider.close()
    assert service.paid("pay-1") == ["40.00 USD"]


async def test_the_manuals_service_serves_orders_with_the_desks_own_refunds_in_them(service, shop):
    card = [{"method": "card", "amount": "80.00", "reference": "pay-2"}]
    service.sells(order(line(quantity=2), id="#B2", payments=card))
    shop.provider, shop.fetcher = (
        HttpProvider(service.refunds_url, SECRET),
        HttpFetcher(service.orders_url, ORDER_SECRET),
    )
    await shop.restart()
    await shop.fetcher.check()

    for _ in range(2):
        await shop.orders.refresh("b2")
        case = await shop.act(await shop.open(order_id="b2", items=[{"line_id": "1", "quantity": 1}]), "approve")
        assert (case.status, case.proposal.refunded_elsewhere_minor) == ("refunded", 0)

    assert [str(refund.amount) for refund in (await shop.fetcher.fetch("#B2")).refunds] == ["40.00", "40.00"]
    assert service.paid("pay-2") == ["40.00 USD", "40.00 USD"]
    await shop.provider.close()
    await shop.fetcher.close()


def test_a_signature_is_good_for_one_order_only(service):
    service.sells(order(id="C3"))
    for url, name, secret in ((service.orders_url, "id", ORDER_SECRET), (service.refunds_url, "order_id", SECRET)):
        answers = [httpx.get(url, params={name: "C3"}, headers=signed_question(secret, of)) for of in ("C3", "C4")]
        assert [answer.status_code for answer in answers] == [200, 401]


async def test_the_manuals_service_finds_orders_by_the_address_that_was_signed_for(service):
    service.sells(order(id="D4", email="Di+shop@example.com"))
    fetcher = HttpFetcher(service.orders_url, ORDER_SECRET)
    assert [each.id for each in (await fetcher.search("di+shop@example.com")).orders] == ["D4"]
    await fetcher.close()

    async with httpx.AsyncClient() as stranger:
        for of, more in (("bo@example.com", {}), ("D4", {"id": "D4"})):
            asked, headers = {"email": "di+shop@example.com"} | more, signed_question(ORDER_SECRET, of)
            assert (await stranger.get(service.orders_url, params=asked, headers=headers)).status_code == 401


@pytest.mark.parametrize(
    ("path", "secret", "advice"), [("/order", ORDER_SECRET, "ORDER_URL"), ("/orders", SECRET, "ORDER_SECRET")]
)
async def test_a_check_tells_a_wrong_address_from_a_wrong_secret(service, path, secret, advice):
    fetcher = HttpFetcher(service.url + path, secret)
    with pytest.raises(SourceDown, match=advice):
        await fetcher.check()
    await fetcher.close()


async def test_the_manuals_service_sends_an_exchange_and_issues_its_difference_as_credit(service, shop):
    shop.provider = HttpProvider(service.refunds_url, SECRET, takes_credit=True)
    exchanger = HttpExchanger(f"{service.url}/exchanges", SECRET)
    await shop.uses(exchanges=exchanger)
    await shop.stocks(M=1, S=(1, "15.00"))

    case = await approved(shop, "store_credit: true", bought=tees(id="C3"), **swap("TEE-S"))
    case = await shop.act(case, "return_received")

    assert (case.status, shop.exchange(case).reference, service.paid("None")) == ("resolved", "1", ["5.00 USD"])
    assert (await exchanger.check()).status == "ok"
    for client in (exchanger, shop.provider):
        await client.close()
