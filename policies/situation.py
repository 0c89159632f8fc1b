"""The facts that a request is judged on. One that is unknown is tried each way, so that it is never guessed."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import combinations
from typing import Any, Generic, TypeVar

from policies.balance import Balance, Paid, what_was_paid
from policies.fields import local_day
from policies.order import Line, Order
from policies.request import History, Request
from policies.rules import Event, Policy
from policies.statutes import RIGHTS
from policies.values import ELSEWHERE, country_code, part_code

T = TypeVar("T")
Supposed = dict[tuple[str, Hashable], Any]

# Seven open questions at once. Beyond that, all of them count as mattering.
MAX_SCENARIOS = 128
MIN_SCENARIOS = 4
# Of one item in one scenario, for one quote.
MAX_JUDGEMENTS = 1_024

FACT_OF_EVENT = {"shipment": "shipped_at", "delivery": "delivered_at"}


@dataclass
class Scenario:
    supposed: Supposed
    others: list[Supposed] = field(default_factory=list)

    def suppose(self, fact: str, options: Sequence[T], about: Hashable = None) -> T:
        """Its value for an unknown fact. `about` tells apart several questions that one fact would settle."""
        key = (fact, about)
        if key not in self.supposed:
            self.others += [self.supposed | {key: option} for option in options[1:]]
            self.supposed[key] = options[0]
        value: T = self.supposed[key]
        return value

    def whether(self, fact: str, about: Hashable = None) -> bool:
        return self.suppose(fact, (False, True), about)


@dataclass(frozen=True)
class Scenarios(Generic[T]):
    supposed: list[Supposed]
    results: list[T]
    complete: bool

    def facts_that_change(self, gist: Callable[[T], Hashable]) -> list[str]:
        """Those on which alone two scenarios disagree, and come to different ends."""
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


def most_scenarios(items: int) -> int:
    """Fewer for a long request, which would otherwise keep everyone else waiting."""
    return max(MIN_SCENARIOS, min(MAX_SCENARIOS, MAX_JUDGEMENTS // max(1, items)))


def explore(work: Callable[[Scenario], T], most: int) -> Scenarios[T]:
    """Works something out once for each way that its unknown facts could be, to learn which of them matter."""
    # Widest first, which shows after a few scenarios that there are too many.
    waiting: deque[Supposed] = deque([{}])
    supposed: list[Supposed] = []
    results = []
    while waiting and len(supposed) + len(waiting) <= most:
        scenario = Scenario(waiting.popleft())
        results.append(work(scenario))
        supposed.append(scenario.supposed)
        waiting += scenario.others
    return Scenarios(supposed, results, complete=not waiting)


@dataclass(frozen=True)
class Dated:
    event: Event
    day: date | None
    estimated: bool = False


@dataclass(frozen=True)
class Situation:
    order: Order
    request: Request
    policy: Policy
    history: History | None
    scenario: Scenario
    balance: Balance = field(default_factory=Balance)

    def local(self, moment: datetime) -> date:
        return local_day(moment, self.policy.timezone)

    @cached_property
    def asked_on(self) -> date:
        return self.local(self.request.asked_at)

    @cached_property
    def paid(self) -> Paid:
        return what_was_paid(self.order)

    def has_left(self, line: Line) -> bool:
        return self.order.has_shipped(line) or self._staff_say_it_left

    @cached_property
    def _staff_say_it_left(self) -> bool:
        """Where some of the request is known to have shipped, a date from staff is that parcel's alone."""
        facts, asked = self.request.facts, {item.line_id for item in self.request.items}
        known = any(self.order.has_shipped(line) for line in self.order.lines if line.id in asked)
        return bool(facts.shipped_at or facts.delivered_at) and not known

    def day_of(self, event: Event, line: Line) -> Dated:
        """For a parcel that never came, its shipment stands in for its delivery."""
        order, facts, transit_days = self.order, self.request.facts, self.policy.transit_days
        shipped_at = facts.shipped_at or order.left_at(line)
        delivered_at = facts.delivered_at or self.delivery_on_record(line)
        if event == "delivery" and self.request.reason == "not_received" and (shipped_at or not delivered_at):
            event = "shipment"
        if moment := {"purchase": order.placed_at, "shipment": shipped_at, "delivery": delivered_at}[event]:
            return Dated(event, self.local(moment))
        if event == "delivery" and shipped_at and transit_days is not None:
            return Dated(event, self.local(shipped_at) + timedelta(transit_days), estimated=True)
        return Dated(event, None)

    @cached_property
    def last_delivery(self) -> date | None:
        """Of an order that came in parts."""
        days = (self.day_of("delivery", line).day for line in self.order.lines if self.has_left(line))
        return max(filter(None, days), default=None)

    @cached_property
    def awaited(self) -> list[Line]:
        """The lines that are back-ordered or in transit, as far as the order shows."""
        order, asked = self.order, {item.line_id for item in self.request.items}
        # Many exports record no deliveries at all, and then a missing one says nothing.
        records_deliveries = any([order.delivered_at, *(line.delivered_at for line in order.lines)]) or any(
            shipment.delivered_at for shipment in order.shipments
        )

        def on_its_way(line: Line) -> bool:
            if not self.has_left(line) or line.partly_shipped:
                return True
            if line.id in asked and self.request.facts.delivered_at:
                return False
            if order.status == "delivered" and not order.delivered_at:
                return False
            return records_deliveries and self.delivery_on_record(line) is None

        return [line for line in order.lines if self.balance.units_left(line) and on_its_way(line)]

    @cached_property
    def never_sent(self) -> list[Line]:
        return [line for line in self.order.lines if not self.has_left(line) and not self.balance.units_left(line)]

    def delivery_on_record(self, line: Line) -> datetime | None:
        return self.order.arrived_at(line, self.policy.timezone)

    def is_shown_delivered(self, line: Line) -> bool:
        return (
            bool(self.request.facts.delivered_at or self.delivery_on_record(line)) or self.order.status == "delivered"
        )

    @cached_property
    def _named_regions(self) -> list[str]:
        return sorted({region for when in self.policy.conditions for region in when.region or []})

    @cached_property
    def known_country(self) -> str | None:
        order = self.order
        prefix, dash, _ = (order.region or "").partition("-")
        known = self.request.facts.country or country_code(order.country or (prefix if dash else None))
        # The policy's country is for an order that names none, not for one whose country can't be read.
        return known or (None if order.country else self.policy.country)

    @cached_property
    def country(self) -> str:
        if self.known_country:
            return self.known_country
        named = {region[:2] for region in self._named_regions}
        for countries in dict.fromkeys(right.countries for right in RIGHTS if right.law in self.policy.law):
            named.add(min(countries - named or countries))
        return self.scenario.suppose("country", [ELSEWHERE, *sorted(named)])

    @cached_property
    def _part(self) -> str:
        parts = [region[3:] for region in self._named_regions if region.startswith(f"{self.country}-")]
        return part_code(self.request.facts.region_of(self.order)) or self.scenario.suppose("region", ["", *parts])

    def is_in(self, region: str) -> bool:
        country, _, part = region.partition("-")
        return country == self.country and (not part or part == self._part)
