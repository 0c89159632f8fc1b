import pytest

from tests.support.chat import Chat


@pytest.fixture
def chat(shop, post):
    return Chat(shop, post.dialogue, "ava-chat")
