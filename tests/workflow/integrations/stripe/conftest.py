import pytest

from tests.workflow.integrations.stripe.account import API_KEY, Account
from tests.workflow.integrations.stripe.paying import paying_through
from workflow.integrations.stripe.payouts import StripeProvider


@pytest.fixture
def account():
    with Account() as account:
        yield account


@pytest.fixture
async def provider(account):
    provider = StripeProvider(API_KEY, account.url)
    yield provider
    await provider.close()


@pytest.fixture
async def shop(shop, account):
    async with paying_through(shop, account.url):
        yield shop
