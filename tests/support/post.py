from bot.dialogue.conversation import Dialogue
from bot.mail import links
from bot.mail.addresses import sender
from bot.mail.letters import Stationery
from bot.mail.mailer import Mailer
from bot.mail.relay import relay_at
from tests.support.mail_server import FROM, text_of


class Post:
    """The shop's mailer, which takes turns only when told to. `there` holds the conversations with an open window."""

    def __init__(self, shop, server):
        self.shop, self.server, self.there = shop, server, set()

    @property
    def dialogue(self):
        return Dialogue(self.shop.desk, self.shop.orders, send_link=links.send_link)

    @property
    def mailer(self):
        stationery = Stationery(self.dialogue, sender(FROM), "https://refunds.shop.example", lambda: "Example shop")
        return Mailer(self.shop.db, relay_at(self.server.url), stationery, self.there.__contains__)

    async def after(self, **duration):
        """The texts of the letters that arrive."""
        before, mailer = len(self.server.letters), self.mailer
        await self.shop.wait(**duration)
        while await mailer.take_a_turn() <= 0:
            pass
        return [text_of(letter) for letter in self.server.letters[before:]]

    def endings(self):
        return [(row.name, row.status) for row in self.shop.every_row()["mails"]]
