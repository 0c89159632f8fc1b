import pytest

from tests.workflow.integrations.shopify.server import Shopify
from workflow.integrations.shopify.orders import ShopifyFetcher


@pytest.fixture
def shopify():
    with Shopify() as shopify:
        yield shopify


@pytest.fixture
def store(shopify):
    return shopify.store


@pytest.fixture
async def client(shopify):
    client = shopify.client()
    yield client
    await client.close()


@pytest.fixture
def fetcher(client):
    return ShopifyFetcher(client)
