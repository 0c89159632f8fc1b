"""Works something out once for each way that its unknown facts could be, to learn which of them matter."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Supposed = dict[tuple[str, Hashable], Any]

# Seven open questions at once. Beyond that, all of them count as mattering.
MAX_WORLDS = 128
MIN_WORLDS = 4
# Of one item in one world, for one quote.
MAX_JUDGEMENTS = 1_024


@dataclass
class World:
    supposed: Supposed
    others: list[Supposed] = field(default_factory=list)

    def suppose(self, fact: str, options: Sequence[T], about: Hashable = None) -> T:
        """This world's value for an unknown fact. `about` tells apart several questions that one fact would settle."""
        key = (fact, about)
        if key not in self.supposed:
            self.others += [self.supposed | {key: option} for option in options[1:]]
            self.supposed[key] = options[0]
        value: T = self.supposed[key]
        return value

    def whether(self, fact: str, about: Hashable = None) -> bool:
        return self.suppose(fact, (False, True), about)


@dataclass(frozen=True)
class Worlds(Generic[T]):
    supposed: list[Supposed]
    results: list[T]
    complete: bool

    def facts_that_change(self, gist: Callable[[T], Hashable]) -> list[str]:
        """Those on which alone two worlds disagree, and come to different ends."""
        asked = list(dict.fromkeys(fact for supposed in self.supposed for fact, _ in supposed))
        if not self.complete:
            return asked
        deciding = set()
        for (one, its_end), (other, other_end) in combinations(
            zip(self.supposed, map(gist, self.results), strict=True), 2
        ):
            if its_end != other_end:
                disputed = {key[0] for key in one.keys() & other.keys() if one[key] != other[key]}
                deciding |= disputed if len(disputed) == 1 else set()
        if not deciding and len(set(map(gist, self.results))) > 1:
            return asked
        return [fact for fact in asked if fact in deciding]


def most_worlds(items: int) -> int:
    """Fewer for a long request, which would otherwise keep everyone else waiting."""
    return max(MIN_WORLDS, min(MAX_WORLDS, MAX_JUDGEMENTS // max(1, items)))


def explore(work: Callable[[World], T], most: int) -> Worlds[T]:
    # Widest first, which shows after a few worlds that there are too many.
    waiting: deque[Supposed] = deque([{}])
    supposed: list[Supposed] = []
    results = []
    while waiting and len(supposed) + len(waiting) <= most:
        world = World(waiting.popleft())
        results.append(work(world))
        supposed.append(world.supposed)
        waiting += world.others
    return Worlds(supposed, results, complete=not waiting)
