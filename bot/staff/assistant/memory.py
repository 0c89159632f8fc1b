"""How much of a person's thread the assistant keeps."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage

from bot.staff.assistant.state import Turn

MAX_TURNS = 8
KEPT_FOR = timedelta(days=7)


def recent(turns: list[Turn], now: datetime) -> list[Turn]:
    return [turn for turn in turns if now - datetime.fromisoformat(turn["at"]) < KEPT_FOR][-MAX_TURNS:]


def as_messages(turns: list[Turn]) -> Iterator[AnyMessage]:
    for turn in turns:
        yield HumanMessage(turn["question"])
        yield AIMessage(f"{turn['answer']}\n(Looked up: {'; '.join(turn['looked_up']) or 'nothing'})")
