"""Who is acting, on which case, in which transaction."""

from dataclasses import dataclass
from functools import cached_property
from typing import Unpack

from policies.rules import Policy
from workflow import staff
from workflow.case import cases, events, timeline
from workflow.case.acts import Act, Say
from workflow.case.cases import Case, Change
from workflow.case.status import Status
from workflow.case.story import Story, story_of
from workflow.ledger import authority
from workflow.payouts.provider import Provider
from workflow.refusal import Refusal
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder


@dataclass(frozen=True)
class Staff:
    name: str


@dataclass(frozen=True)
class Customer:
    conversation_id: str


Actor = Staff | Customer


def name_of(actor: Actor) -> str:
    return actor.name if isinstance(actor, Staff) else events.CUSTOMER


def account_of(tx: Tx, actor: Actor) -> staff.Account:
    """Rights are read from the database for each act, because a sign-in cookie can't be revoked."""
    account = staff.active(tx, actor.name) if isinstance(actor, Staff) else None
    if account is None:
        raise Refusal("forbidden", "Only staff can do that.")
    return account


def is_manager(tx: Tx, actor: Actor) -> bool:
    return account_of(tx, actor).role != "agent"


@dataclass
class CaseContext:
    """Someone at a case, before any act."""

    tx: Tx
    actor: Actor
    case: Case
    stored: StoredOrder
    provider: Provider

    @property
    def name(self) -> str:
        return name_of(self.actor)

    @cached_property
    def story(self) -> Story:
        """As it stood when first asked for, so read it before recording."""
        return story_of(self.tx, self.case)

    def check_role(self, more_minor: int = 0) -> None:
        """For an act that promises or frees money or goods without being the approval."""
        total = authority.total_with(self.tx, self.stored, self.case, more_minor)
        if why := authority.lacks_a_manager(self.tx, [self.name], total, self.stored.order.currency):
            raise Refusal("forbidden", why)


@dataclass
class ActContext(CaseContext):
    act: Act
    policies: list[Policy]
    overtaken: str | None = None
    """Set where the order had changed: the case went back to be assessed, and the act itself is refused."""

    def record(self, status: Status, event: events.Data, message: str | None = None, **changes: Unpack[Change]) -> int:
        """Moves the case and appends the act's event, whose id is returned. `message` is what the customer is sent."""
        self.case = cases.move(self.tx, self.case, event.kind, status, **changes)
        text = self.act.text if isinstance(self.act, Say) else None
        return timeline.add(self.tx, self.case, event, self.name, note=self.act.note, message=message, text=text)
