"""Where a turn leaves the customer. It is stored with the replies, for reports on chats that open no case."""

from bot.dialogue.turn import Turn
from workflow.conversations.messages import Body

# Only what is named here counts as an answer, so a new kind of reply can't flatter the figures.
_ANSWERS = {"policy_answer", "order_heading", "order_cancelled"}
_NO_ANSWER = {"policy_unknown", "needs_a_person", "nothing_left", "item_settled", "no_shipping", "no_cases"}
_GIVEN_UP = {"dropped", "too_many_guesses", "too_many_statements"}


def of_turn(turn: Turn) -> Body:
    told, memory = turn.told, turn.memory
    if memory.misses or told.keys() & _NO_ANSWER:
        return {"outcome": "not_understood"}
    if memory.draft:
        # The shop may sign in a visitor who never writes a word.
        return {"outcome": "small_talk" if "signed_in" in told else "unfinished"}
    if case_id := next(filter(None, told.values()), None):
        return {"outcome": "follow_up", "follows": case_id}
    if told.keys() & _GIVEN_UP:
        return {"outcome": "unfinished"}
    return {"outcome": "answered" if told.keys() & _ANSWERS else "small_talk"}
