"""Many connected customers, of whom some are talking at any time."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Iterator

from benchmarks.speed.chat_load.customers import CONFIRM, conversation_of
from benchmarks.speed.chat_load.pages import CustomerPage

TURNS_A_SECOND = 20
# So many are in mid-conversation at a time, and the rest have finished or not yet begun.
TALKING_SHARE = 0.125


class Crowd:
    """Two crowds of one size say the same things at the same moments."""

    def __init__(self, pages: list[CustomerPage]) -> None:
        self.pages = pages
        self.confirmed = 0
        self.unanswered = 0
        self._chance = random.Random(0)
        self._turns = self._turns_in_order()

    def _turns_in_order(self) -> Iterator[tuple[CustomerPage, str]]:
        talks = [(page, deque(conversation_of(page.number))) for page in self.pages]
        while talks:
            place = self._chance.randrange(min(len(talks), round(len(self.pages) * TALKING_SHARE)))
            page, texts = talks[place]
            yield page, texts.popleft()
            if not texts:
                del talks[place]

    async def say(self, page: CustomerPage, text: str) -> float:
        """When the reply came or, if none did, when the page gave up."""
        replied_at = await page.say(text)
        self.confirmed += text == CONFIRM
        self.unanswered += replied_at is None
        return replied_at or time.perf_counter()

    async def talk(self, turns: int) -> list[float]:
        """Each turn's wait in seconds, from when it was due. They fall due at random, however slow the replies are."""
        start, span = time.perf_counter(), turns / TURNS_A_SECOND
        replies = []
        for due in sorted(start + self._chance.uniform(0, span) for _ in range(turns)):
            await _sleep_until(due)
            replies.append((due, asyncio.create_task(self.say(*next(self._turns)))))
        return [await replied_at - due for due, replied_at in replies]


async def _sleep_until(due: float) -> None:
    """A timer fires up to a millisecond late, which would be added to both sides and flatter their ratio."""
    await asyncio.sleep(due - time.perf_counter() - 0.002)
    while time.perf_counter() < due:  # noqa: ASYNC110
        await asyncio.sleep(0)
