"""Whatever starts from an address finds orders that the desk has never fetched."""

from functools import partial

import pytest

from bot.dialogue.asking import write_asking
from bot.dialogue.conversation import Dialogue
from bot.mail.mailer import send_link
from tests.support.chat import Chat
from tests.support.mail_programs import gmail
from tests.support.mail_server import text_of
from tests.support.post import Correspondent
from tests.support.shop import EMAIL, order
from workflow.conversations import messages
from workflow.orders.source import Found, SourceDown


class Source:
    def __init__(self):
        self.is_down, self.searches = False, []

    async def fetch(self, order_id):
        if self.is_down:
            raise SourceDown("The shop's system is down.")
        return order() if order_id == "A123" else None

    async def search(self, email):
        self.searches.append(email)
        return Found([await self.fetch("A123")])

    async def close(self):
        pass


@pytest.fixture
async def source(shop):
    shop.fetcher = Source()
    await shop.restart()
    return shop.fetcher


async def test_a_link_is_searched_for_after_the_chat_has_answered(shop, post, source, smtp):
    dialogue = Dialogue(shop.desk, shop.orders, send_link=partial(send_link, is_live=True))
    source.is_down, said = True, set()
    for email in (EMAIL, "nobody@example.com"):
        said.add(await Chat(shop, dialogue, email[:3]).say("I want a refund", "I don't have the number", email))
    assert (len(said), source.searches) == (1, [])
    assert await post.after() == []
    source.is_down = False
    (link,) = await post.after(seconds=15)
    assert ("/chat/link/" in link, smtp.recipients) == (True, [EMAIL])
    assert "nobody@example.com" not in str(shop.every_row()["mails"])


@pytest.mark.parametrize(("is_down", "shown"), [(False, "A123 · Kettle"), (True, "can't reach our order system")])
async def test_a_signed_in_customer_is_offered_their_orders(shop, post, source, is_down, shown):
    source.is_down, dialogue = is_down, post.dialogue
    await shop.policy.freshen()
    await write_asking(shop.db, shop.orders, lambda tx, asked: dialogue.sign_in(tx, "c", EMAIL, asked=asked))
    assert shown in str(shop.read(messages.of_conversation, "c", 10))
    assert source.searches == [EMAIL]


async def test_a_mail_needs_no_number_and_other_mail_costs_no_search(shop, post, source, dovecot):
    ava = Correspondent(post, dovecot.account())
    assert await ava.send(gmail("Do you sell vouchers?")) == []
    assert source.searches == []
    assert "order A123" in text_of(await ava.exchange(gmail("My kettle arrived broken, please refund it.")))
    ava.inbox.mailbox.close()
