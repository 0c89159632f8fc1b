import pytest

from tests.support.chat import Chat
from tests.support.post import Correspondent


@pytest.fixture
def chat(shop, post):
    return Chat(shop, post.dialogue, "ava-chat")


@pytest.fixture
def ava(post, dovecot):
    customer = Correspondent(post, dovecot.account())
    yield customer
    customer.inbox.mailbox.close()
