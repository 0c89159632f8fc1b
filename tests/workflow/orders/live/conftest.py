import pytest

from bot.dialogue.conversation import Dialogue
from tests.support.chat import Chat
from tests.support.example_service import ORDER_SECRET
from tests.support.shop import order
from tests.workflow.orders.live.service import OrderService
from workflow.integrations.http.orders import HttpFetcher
from workflow.orders import live


@pytest.fixture
def service():
    with OrderService() as service:
        service.has(order())
        yield service


@pytest.fixture
async def fetcher(service):
    fetcher = HttpFetcher(service.url, ORDER_SECRET)
    yield fetcher
    await fetcher.close()


@pytest.fixture
async def shop(shop, fetcher, monkeypatch):
    """Its table starts empty, and its source has order A123."""
    monkeypatch.setattr(live, "RETRY_WAITS_S", (0, 0))
    shop.fetcher = fetcher
    await shop.restart()
    return shop


@pytest.fixture
def chat(shop):
    return Chat(shop, Dialogue(shop.desk, shop.orders), "ava-chat")
