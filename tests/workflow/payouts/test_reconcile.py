import pytest

from tests.support.bank import SECRET, Bank
from tests.support.shop import line, order, units
from workflow.integrations.http.payouts import HttpProvider
from workflow.payouts.reconcile import reconcile

TWO_KETTLES = order(line(quantity=2), payments=[{"method": "card", "amount": "80.00", "reference": "pay-1"}])


@pytest.fixture
async def paid(shop):
    """The bank, once it has paid for one kettle."""
    with Bank() as bank:
        shop.provider = HttpProvider(bank.url, SECRET)
        await shop.restart()
        await shop.act(await shop.case_for(TWO_KETTLES, items=units()), "approve")
        yield bank
        await shop.provider.close()


@pytest.mark.parametrize(
    ("meddle", "kinds"),
    [
        (lambda bank: None, []),
        (lambda bank: bank.refunds.clear(), ["missing"]),
        (lambda bank: bank.refunds[0].update(status="failed"), ["status"]),
        (lambda bank: bank.refunds[0].update(status="pending"), ["status"]),
        (lambda bank: bank.refunds[0].update(amount="41.00"), ["amount"]),
        (lambda bank: bank.book("A123", "40.00", bank.refunds[0]["key"]), ["duplicate"]),
        (lambda bank: bank.book("A123", "40.00", bank.refunds[0]["key"] + "0"), ["forgotten"]),
        (lambda bank: bank.book("A123", "5.00"), ["outside"]),
        (lambda bank: bank.on_list.extend([500] * 3), ["unchecked"]),
    ],
)
async def test_each_kind_of_difference_is_listed_and_nothing_changes(shop, paid, meddle, kinds):
    meddle(paid)
    before = shop.every_row()
    result = await reconcile(shop.db, shop.provider)
    assert [difference.kind for difference in result.differences] == kinds
    assert (shop.every_row(), len(paid.calls)) == (before, 1)


async def test_an_outside_refund_that_the_order_already_counts_is_no_difference(shop, paid):
    paid.book("A123", "5.00")
    await shop.imports(order(**TWO_KETTLES.model_dump() | {"refunded": "45.00"}))
    assert (await reconcile(shop.db, shop.provider)).differences == []


async def test_orders_with_no_case_are_checked_on_request(shop, paid):
    await shop.imports(order(id="B2"))
    paid.book("B2", "5.00")
    found = [await reconcile(shop.db, shop.provider, every_order=every) for every in (False, True)]
    assert [len(result.differences) for result in found] == [0, 1]
