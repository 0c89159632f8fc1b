import pytest

from tests.workflow.integrations.woocommerce.server import WooCommerce
from workflow.integrations.woocommerce.orders import WooCommerceFetcher


@pytest.fixture
def woo():
    with WooCommerce("/shop") as woo:
        yield woo


@pytest.fixture
def store(woo):
    return woo.store


@pytest.fixture
async def client(woo):
    client = woo.client()
    yield client
    await client.close()


@pytest.fixture
def fetcher(client):
    return WooCommerceFetcher(client)
