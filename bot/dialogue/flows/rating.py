"""One tap on how it went. It is asked for beside one message at a time, and is never a question that awaits a yes."""

import uuid

from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply, Voice
from workflow.case import cases
from workflow.conversations import handovers, messages, ratings
from workflow.conversations.messages import Message
from workflow.store.database import Tx

_LOOKS_BACK = 200
_ENDINGS = ("refunded", "exchange_sent", "rejected", "resolved")
_ANSWERS = ("order_heading", "policy_answer")
_NOT_OVER = ("question", "offer", "sold_out", "reopened", "payout_failed")


def labels(voice: Voice) -> list[str]:
    return [voice.say("choice_rate_good"), voice.say("choice_rate_bad")]


def may_stand_beside(message: Message) -> bool:
    is_an_ending = message.kind == "notice" and message.body["name"] in _ENDINGS
    return is_an_ending or message.kind == "staff" or message.body.get("may_be_rated", False)


def asked_in(tx: Tx, conversation_id: str, stored: list[Message]) -> Message | None:
    """The latest end of a case. With no case, it is staff's last word or the bot's first answer."""
    for message in reversed(stored):
        if message.kind == "step" or message.body.get("name") in _NOT_OVER:
            return None
        if may_stand_beside(message) and (message.about or not cases.of_conversation(tx, conversation_id)):
            return None if handovers.open_in(tx, conversation_id) else message
    return None


def is_to_be_asked_for(turn: Turn) -> bool:
    """Once in a conversation. A lone button stands for a question that is still open."""
    memory = turn.memory
    if turn.told.keys().isdisjoint(_ANSWERS) or memory.rating_id or memory.draft or len(memory.offered) == 1:
        return False
    memory.rating_id = uuid.uuid4().hex
    return True


def given(tx: Tx, message: Message, conversations_own: str | None) -> bool | None:
    rating_id = message.about or conversations_own
    return ratings.given(tx, rating_id) if rating_id else None


def take(turn: Turn, offered: dict[str, str]) -> Reply:
    """`offered` holds the last turn's buttons, which a tap must not take away."""
    tx, memory, good = turn.tx, turn.memory, turn.reading.pressed("rate") == "good"
    stored = messages.of_conversation(tx, turn.conversation_id, _LOOKS_BACK)
    if (message := asked_in(tx, turn.conversation_id, stored)) and message.about:
        ratings.give(tx, message.about, message.about, good)
    elif message:
        memory.rating_id = memory.rating_id or uuid.uuid4().hex
        ratings.give(tx, memory.rating_id, None, good)
    kept = {} if memory.draft else offered
    buttons = kept if good else kept | turn.buttons("person")
    return turn.offer(turn.voice.say("rated_good" if good else "rated_bad"), buttons)
