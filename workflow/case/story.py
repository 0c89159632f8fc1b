"""What a case's events have established: parcels, an accepted offer, a message that waits for the approval.

It is read from the events, which only grow, so no later step can wipe out what a decision rests on.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Literal

from policies.fields import local_day
from policies.money import display
from policies.statutes import RIGHTS
from policies.verdict import Quote
from workflow.case import cases, events, policy_versions
from workflow.case.cases import Case
from workflow.case.events import Event
from workflow.case.status import CLOSED
from workflow.ledger import restores
from workflow.store.database import Tx

GOODS = {"replacement": "a replacement", "exchange": "an exchange", "repair": "a repair"}
MOST_EARLIER_CASES = 10
EMPTY = "A parcel came without the goods."
SHORT = "Less came back than was approved."
WORSE = "The goods came back in a worse state than expected."
MAYBE_LATE = "maybe_late"
"""The one fault that the customer is not told of, since they may have done nothing wrong."""
Fate = Literal["held", "sent", "sent_at_the_end", "not_sent"]
_KINDS = (
    *("approve", "return_received", "edit", "lapsed", "proposed", "tracking", restores.EVENT),
    *("accept_offer", "decline_offer", "refund_instead", "settlement_agreed", "resolve"),
)


def in_words(offer: dict[str, Any]) -> str:
    if offer["how"] in GOODS:
        return GOODS[offer["how"]]
    return display(offer["amount_minor"], offer["currency"]) + (", keeping the goods" if offer["keep_items"] else "")


def to_come_back(quote: Quote) -> Counter[str]:
    return Counter({item.line_id: item.quantity for item in quote.taken_items if item.return_required})


def is_a_withdrawal(quote: Quote) -> bool:
    """Whether goods come back under a right that gives the customer a time to send them."""
    clauses = {right.clause.id for right in RIGHTS if right.days_to_send_back}
    return any(item.right and item.right.clause.id in clauses for item in quote.taken_items if item.return_required)


def told_of(faults: Iterable[str]) -> list[str]:
    return [name for name in dict.fromkeys(faults) if name != MAYBE_LATE]


def units_of(case: Case) -> dict[str, int]:
    return {item.line_id: item.quantity for item in case.request.items}


def lineage(tx: Tx, case: Case) -> list[str]:
    """The ids of the cases that this one reopens, oldest first, and then its own."""
    found = [case.id]
    while len(found) <= MOST_EARLIER_CASES and case.reopened_from and (earlier := cases.find(tx, case.reopened_from)):
        found.insert(0, (case := earlier).id)
    return found


def message_fates(history: list[Event], closed: bool) -> dict[int, Fate]:
    """By event id, what became of each message that an edit left to go with the approval."""
    fates: dict[int, Fate] = {}
    held = None
    for event in history:
        if event.kind == "edit" and ("message" in event.texts or event.data.get("message_removed")):
            held = event.id if "message" in event.texts else None
            fates |= {held: "not_sent"} if held else {}
        elif event.kind == "approve" and event.data.get("final", True) and held:
            # Earlier releases dropped some, so an approval says whether it took one along.
            fates[held], held = "sent" if _took_along(event, held, history) else "not_sent", None
        elif event.kind in ("resolve", "reject") and held and event.texts.get("message") == _message_of(held, history):
            fates[held], held = "sent_at_the_end", None
    return fates | ({held: "held"} if held and not closed else {})


def _message_of(edit_id: int, history: list[Event]) -> str:
    return next(event.texts["message"] for event in history if event.id == edit_id)


def _took_along(approval: Event, edit_id: int, history: list[Event]) -> bool:
    between = {event.kind for event in history if edit_id < event.id < approval.id}
    return "message" in approval.texts or not between & {"edit", "accept_offer", "return_received", "lapsed"}


@dataclass(frozen=True)
class Story:
    case: Case
    history: list[Event]
    """Its own events, after those of the cases that it reopens."""
    timezone: str

    def _of(self, *kinds: str) -> list[Event]:
        return [event for event in self.history if event.kind in kinds]

    @property
    def own(self) -> list[Event]:
        return [event for event in self.history if event.case_id == self.case.id]

    @cached_property
    def promise(self) -> Event | None:
        """The offer that the customer accepted, or the goods that a reopened case had been settled with."""
        turns = [
            event
            for event in self._of("accept_offer", "refund_instead", "resolve")
            if event.kind != "resolve" or (event.case_id != self.case.id and event.data["how"] in GOODS)
        ]
        return turns[-1] if turns and turns[-1].kind != "refund_instead" else None

    @property
    def accepted(self) -> dict[str, Any] | None:
        return self.promise.data if self.promise and self.promise.kind == "accept_offer" else None

    @property
    def goods(self) -> str | None:
        """What the customer expects in place of money."""
        how: str | None = self.promise.data["how"] if self.promise else None
        return how if how in GOODS else None

    @property
    def message(self) -> str | None:
        fates = message_fates(self.own, self.case.status in CLOSED)
        return next((event.texts["message"] for event in self.own if fates.get(event.id) == "held"), None)

    @property
    def agreements(self) -> list[Event]:
        """First words for a settlement that takes two people. A new proposal voids them."""
        since = max((event.id for event in self.own if event.kind == "proposed"), default=0)
        return [event for event in self.own if event.kind == "settlement_agreed" and event.id > since]

    @cached_property
    def parcels(self) -> list[Event]:
        """A correction takes the place of all that was recorded before it."""
        found = self._of("return_received")
        return found[max((n for n, event in enumerate(found) if event.data.get("corrects")), default=0) :]

    @property
    def back(self) -> Counter[str]:
        """The units that the shop has back, by line id."""
        if not self.parcels and self.case.request.goods_are_back:
            return Counter(units_of(self.case))
        return sum((Counter(parcel.data["received"]) for parcel in self.parcels), Counter())

    def return_asked(self, before: Event | None = None) -> Quote | None:
        """The last approval that asked for goods."""
        approvals = (
            e for e in reversed(self._of("approve")) if "quote" in e.data and not (before and e.id > before.id)
        )
        quotes = (Quote.model_validate(event.data["quote"]) for event in approvals)
        return next((quote for quote in quotes if quote.return_required), None)

    @property
    def awaited(self) -> Counter[str]:
        """The units that the customer was asked to send, and that have not come."""
        asked = self.return_asked()
        return to_come_back(asked) - self.back if asked else Counter()

    def faults_of(self, parcel: Event) -> dict[str, str]:
        """Each by its name in the customer's wording, with the warning for staff."""
        if not parcel.data["received"]:
            return {} if parcel.data.get("corrects") else {"empty": EMPTY}
        faults = {"worse": WORSE} if parcel.data["condition"] == "worse" else {}
        # A correction is of parcels that came before it.
        first = self._of("return_received")[0] if parcel.data.get("corrects") else parcel
        asked = self.return_asked(first)
        return faults | (self.lateness(asked, first.at) if asked else {})

    def lateness(self, asked: Quote, recorded_at: datetime) -> dict[str, str]:
        """Someone who withdraws meets the deadline by sending the goods (Directive 2011/83/EU, Article 14(1))."""
        last_day, day = asked.return_by, local_day(recorded_at, self.timezone)
        if last_day is None or day <= last_day:
            return {}
        if not is_a_withdrawal(asked):
            return {"late": f"The goods were due back by {last_day}, and were recorded on {day}."}
        if any(local_day(event.at, self.timezone) <= last_day for event in self._of("tracking")):
            return {}
        said = f"The goods had to be sent by {last_day}, and were recorded on {day}."
        return {MAYBE_LATE: f"{said} By law the day of sending counts, so check the postmark."}

    def departs_from_the_offer(self, quote: Quote) -> bool:
        offer = self.accepted
        if offer is None or offer["how"] in GOODS:
            return False
        return quote.amount_minor != offer["amount_minor"] or (offer["keep_items"] and quote.return_required)

    def warnings(self) -> list[str]:
        """Why the case is before staff now, and then all that a decision rests on, until the case closes."""
        case = self.case
        parts = (self._on_restores, self._on_offers, self._on_parcels, self._on_approvals)
        lasting = [] if case.status in CLOSED else [text for part in parts for text in part()]
        said = " ".join(lasting)
        fresh = " ".join(part for part in re.split(r"(?<=\.) ", case.warning or "") if part not in said)
        return list(dict.fromkeys(filter(None, [fresh, *lasting])))

    def _listed(self, units: dict[str, Any]) -> str:
        titles = {line.id: line.title for line in self.case.order_snapshot.lines} if self.case.order_snapshot else {}
        return ", ".join(f"{count} × {titles.get(line_id, f'line {line_id}')}" for line_id, count in units.items())

    def _on_restores(self) -> list[str]:
        found = (event.data["detail"] for event in self._of(restores.EVENT))
        return [text for text in found if text not in (self.case.alarm or "")]

    def _on_offers(self) -> list[str]:
        declined = [f"The customer has declined {in_words(event.data)}." for event in self._of("decline_offer")]
        if self.promise is None:
            dropped = [e for e in self._of("refund_instead") if e.data.get("how") in GOODS]
            changed = [
                f"The customer was promised {GOODS[e.data['how']]}. {e.who} changed that to a refund, and told them."
                for e in dropped[-1:]
            ]
            return changed + declined
        terms, quote = self.promise.data, self.case.quote
        if self.accepted is None:
            reference = f" ({terms['reference']})" if terms.get("reference") else ""
            how = GOODS[terms["how"]]
            return [f"{self.promise.case_id} was settled with {how}{reference}. Check that it was not sent.", *declined]
        said = [f"The customer has accepted {in_words(terms)}."]
        if self.goods:
            said.append("Arrange it, then settle the case without a refund.")
        elif quote and self.case.status != "working" and self.departs_from_the_offer(quote):
            back = ", with the goods coming back" if terms["keep_items"] and quote.return_required else ""
            said.append(f"The case now gives {display(quote.amount_minor, quote.currency)}{back}.")
        if terms.get("units", now := units_of(self.case)) != now:
            said.append(f"The offer was for {self._listed(terms['units'])}, and the items have changed since.")
        return [" ".join(said), *declined]

    def _on_parcels(self) -> list[str]:
        said = []
        for parcel in self.parcels:
            if faults := self.faults_of(parcel):
                seen = f" Recorded by {parcel.who}" + (f": {parcel.texts['note']}" if "note" in parcel.texts else ".")
                said.append(" ".join(faults.values()) + seen)
        if self.parcels and self.back and (awaited := self.awaited):
            said.append(f"{SHORT} Back: {self._listed(self.back)}. Not back: {self._listed(awaited)}.")
        return said

    def _on_approvals(self) -> list[str]:
        lapses = [event.data["why"] for event in self.own if event.kind == "lapsed"]
        return [f"The approval lapsed and nothing was paid. {why}" for why in lapses] + [
            f"{event.who} has agreed to {GOODS[event.data['how']]}. Send nothing until a second person settles it."
            for event in self.agreements[-1:]
        ]


def story_of(tx: Tx, case: Case) -> Story:
    history = [event for case_id in lineage(tx, case) for event in events.of_case(tx, case_id, *_KINDS)]
    return Story(case, history, policy_versions.get(tx, case.policy_id).timezone)
