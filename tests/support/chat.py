import itertools

from workflow.case import cases


class Chat:
    """One customer talking to the dialogue, as through the conversation API."""

    def __init__(self, shop, dialogue, conversation_id):
        self.shop, self.dialogue, self.id = shop, dialogue, conversation_id
        self._numbers = itertools.count()

    def another(self, conversation_id):
        return Chat(self.shop, self.dialogue, conversation_id)

    async def say(self, *texts):
        """Returns the replies to the last text, joined. `choices` holds their buttons."""
        for text in texts:
            replies = await self.dialogue.hear(self.id, str(next(self._numbers)), text, relayed=True)
            await self.shop.rest()
        self.choices = replies[-1].choices
        return "\n".join(reply.text for reply in replies)


def only_case(chat, order_id="A123"):
    (case,) = chat.shop.read(cases.of_order, order_id)
    return case


def items_of(case):
    return {item.line_id: item.quantity for item in case.request.items}
