"""Who is acting, on which case, in which transaction."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Unpack

from policies.fields import local_day
from policies.request import Request
from policies.rules import Policy
from policies.verdict import Quote
from workflow import staff
from workflow.assessing import quote_now
from workflow.case import cases, events, policy_versions, timeline
from workflow.case.acts import Act, Say
from workflow.case.cases import Case, Change
from workflow.case.status import Status
from workflow.case.story import Story, story_of
from workflow.conversations import messages
from workflow.ledger import authority
from workflow.ledger.payouts import Payout, current_of_case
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

    @property
    def policy(self) -> Policy:
        """The version that the case is judged under."""
        return policy_versions.get(self.tx, self.case.policy_id)

    @property
    def payouts(self) -> list[Payout]:
        """Those that are current."""
        return current_of_case(self.tx, self.case.id)

    def quote(self, request: Request) -> Quote:
        return quote_now(self.tx, self.stored, request, self.policy)

    def day_of(self, moment: datetime) -> date:
        return local_day(moment, self.policy.timezone)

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

    def tell(self, notice: messages.Notice, **details: Unpack[messages.Details]) -> None:
        """Tells the customer. Call it after `record`, so that the notice belongs to the new revision."""
        messages.notify(self.tx, self.case, notice, **details)

    def record(self, status: Status, event: events.Data, message: str | None = None, **changes: Unpack[Change]) -> int:
        """Moves the case and appends the act's event, whose id is returned. `message` is what the customer is sent."""
        self.case = cases.move(self.tx, self.case, event.kind, status, **changes)
        text = self.act.text if isinstance(self.act, Say) else None
        return timeline.add(self.tx, self.case, event, self.name, note=self.act.note, message=message, text=text)
