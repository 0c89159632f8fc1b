"""A case as it is shown. The card, the queue, the API, the commands and the assistant only lay this out."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.presenting import history, labels
from policies.balance import BONUS
from policies.order import Order
from policies.request import Item
from policies.rules import Policy
from policies.verdict import Hold, Quote
from workflow import signals
from workflow.case import events, gifts, policy_versions, timeline
from workflow.case.cases import Case
from workflow.case.events import Event, Scanned
from workflow.case.status import CLOSED
from workflow.case.story import Story, listed, story_of
from workflow.ledger import dispatches, payouts
from workflow.ledger.dispatches import Dispatch
from workflow.ledger.payouts import Payout
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder


@dataclass
class Summary:
    """Each part is read once, and only if it is asked for, so a row of the queue costs far less than a card."""

    tx: Tx
    case: Case

    @cached_property
    def stored(self) -> StoredOrder:
        return orders.get(self.tx, self.case.order_id)

    @property
    def order(self) -> Order:
        """As the case last saw it."""
        return self.case.order_snapshot or self.stored.order

    @property
    def policy(self) -> Policy:
        return policy_versions.get(self.tx, self.case.policy_id)

    @property
    def suggestion(self) -> Quote | None:
        # While the graph is working, the stored quote may be the one that an edit has just outdated.
        return self.case.quote if self.case.status != "working" else None

    @cached_property
    def events(self) -> list[Event]:
        return timeline.of_case(self.tx, self.case.id)

    @cached_property
    def story(self) -> Story:
        return story_of(self.tx, self.case, own=self.events)

    @property
    def timeline(self) -> list[history.Entry]:
        return history.entries(self.events, self.order.currency, self.case.status in CLOSED)

    @property
    def tracking_number(self) -> str | None:
        given = events.last(self.events, events.TrackingGiven)
        return given.texts.get("text") if given else None

    @cached_property
    def recipient(self) -> gifts.Recipient:
        return gifts.recipient_of(self.tx, self.case)

    @cached_property
    def label(self) -> Dispatch | None:
        return dispatches.label_of(self.tx, self.case.id)

    @cached_property
    def exchange(self) -> Dispatch | None:
        return dispatches.exchange_of(self.tx, self.case)

    @property
    def scan(self) -> Scanned | None:
        """The furthest that the carrier has seen the parcel."""
        return self.story.furthest_scan

    @property
    def items(self) -> list[Item]:
        """With the new goods of an exchange."""
        skus = {line_id: new.sku for line_id, new in self.case.request.wanted.items()}
        return [item.model_copy(update={"exchange_sku": skus.get(item.line_id)}) for item in self.case.request.items]

    @cached_property
    def all_payouts(self) -> list[Payout]:
        return payouts.of_case(self.tx, self.case.id)

    @property
    def payouts(self) -> list[Payout]:
        return [payout for payout in self.all_payouts if payout.status != "cancelled"]

    @property
    def refunded_minor(self) -> int:
        return sum(payout.amount_minor for payout in self.all_payouts if payout.status == "succeeded")

    @property
    def bonus_minor(self) -> int:
        """The part of `refunded_minor` that the customer never paid."""
        return sum(p.amount_minor for p in self.all_payouts if p.status == "succeeded" and p.payment_index == BONUS)

    @property
    def returned(self) -> list[Item]:
        return [Item(line_id=line_id, quantity=quantity) for line_id, quantity in self.story.back.items()]

    @property
    def signals(self) -> list[str]:
        return signals.of_case(self.tx, self.case)

    @property
    def holds(self) -> list[Hold]:
        """Why the desk did not decide it alone, when it first went to a person or since."""
        held = [event.data.holds for event in events.only(self.events, events.Proposed) if event.data.holds]
        latest = next((holds for holds in reversed(held) if all(hold.cause != "with_staff" for hold in holds)), None)
        return latest or next(iter(held), [])

    @property
    def clock(self) -> str:
        """What happens when the case's wait runs out."""
        case = self.case
        closes = case.waits_on in ("customer", "goods") and case.status not in CLOSED and not case.is_choosing
        return "was due" if case.overdue else "closes" if closes else "due"

    @property
    def asked_for(self) -> str:
        items, adjustment = self.listed(self.case.request.items), self.case.request.adjustment
        if wanted := self.case.request.wanted.values():
            items += " → " + ", ".join(dict.fromkeys("the same" if new.is_the_same else new.title for new in wanted))
        return ", ".join(filter(None, [items, labels.ADJUSTMENT[adjustment.kind] if adjustment else None]))

    def listed(self, items: Iterable[Item]) -> str:
        return listed(self.order, {item.line_id: item.quantity for item in items})
