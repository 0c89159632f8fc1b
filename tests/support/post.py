from bot.dialogue.conversation import Dialogue
from bot.mail.composer import Composer
from bot.mail.imap import Mailbox
from bot.mail.inbox import Inbox
from bot.mail.incoming import take_apart
from bot.mail.mailer import Mailer, send_link
from bot.web import customer_sign_in
from tests.support.mail_server import FROM, link_in, text_of
from workflow.desk.context import Customer
from workflow.outbox.addresses import inbox_at, relay_at, sender
from workflow.outbox.engine import take_a_turn
from workflow.outbox.smtp import Connection


async def send_what_is_due(db, *channels):
    for channel in channels:
        while await db.read(channel.is_due):
            await take_a_turn(db, channel)


def token_in(letter):
    return link_in(letter).rpartition("/")[2]


async def open_link(post, letter, browser):
    return await post.shop.db.write_on(
        None, customer_sign_in.by_link, post.dialogue, Customer(browser), token_in(letter)
    )


class Post:
    """The shop's mailer, which takes turns only when told to. `there` holds the conversations with an open window."""

    def __init__(self, shop, server):
        self.shop, self.server, self.there = shop, server, set()
        self.logo, self.reads_replies = None, False

    @property
    def dialogue(self):
        return Dialogue(self.shop.desk, self.shop.orders, send_link=send_link)

    @property
    def mailer(self):
        connection, url = Connection(relay_at(self.server.url)), "https://refunds.shop.example"
        composer = Composer(sender(FROM), url, lambda: "Example shop", self.dialogue, self.logo, self.reads_replies)
        return Mailer(connection, composer, self.there.__contains__)

    async def after(self, **duration):
        """The texts of the letters that arrive."""
        before, mailer = len(self.server.letters), self.mailer
        await self.shop.wait(**duration)
        await send_what_is_due(self.shop.db, mailer)
        return [text_of(letter) for letter in self.server.letters[before:]]

    def endings(self):
        return [(row.name, row.status) for row in self.shop.every_row()["mails"]]


class Correspondent:
    """Writes to the shop's real mailbox, and gets what the desk sends back."""

    def __init__(self, post, account):
        self.post, self.shop, self.account = post, post.shop, account
        post.reads_replies = True
        self.inbox = self.another_reader()

    def another_reader(self):
        # Without the process for each mail, which has tests of its own.
        mailbox, ours = Mailbox(inbox_at(self.account.url)), {"refunds@shop.example"}
        return Inbox(self.shop.db, mailbox, self.post.dialogue, ours, take_apart)

    async def letters(self, **duration):
        """Those that go out, once all that waits has been read."""
        before = len(self.post.server.letters)
        await self.shop.wait(**duration)
        await self.inbox.take_a_turn()
        await self.shop.rest()
        await self.post.after()
        return self.post.server.letters[before:]

    async def send(self, *mails, **how):
        self.account.deliver(*mails, **how)
        return await self.letters()

    async def exchange(self, mail):
        (letter,) = await self.send(mail)
        return letter

    @property
    def unread(self):
        return self.account.count("UNSEEN")
