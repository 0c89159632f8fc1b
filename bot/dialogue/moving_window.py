"""Recent hits against one limit.

The memory storage of `limits` keeps every key for ever, and after each hit it starts a thread that looks at them all.
"""

from collections import Counter, deque

from limits import RateLimitItem


class MovingWindow:
    def __init__(self, limit: RateLimitItem) -> None:
        self._limit = limit
        self._hits: deque[tuple[float, str]] = deque()
        self.counts: Counter[str] = Counter()

    def has_room(self, who: str, now_s: float) -> bool:
        while self._hits and self._hits[0][0] < now_s - self._limit.get_expiry():
            _, earlier = self._hits.popleft()
            self.counts[earlier] -= 1
            if not self.counts[earlier]:
                del self.counts[earlier]
        return self.counts[who] < self._limit.amount

    def hit(self, who: str, now_s: float) -> bool:
        """False, and not counted, if the limit was already reached."""
        if room := self.has_room(who, now_s):
            self._hits.append((now_s, who))
            self.counts[who] += 1
        return room
