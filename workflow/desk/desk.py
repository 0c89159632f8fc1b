"""The way in for every human act: one transaction checks the right, swaps the revision and appends the event."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from telemetry import names, spans
from workflow.case import case_traces, cases, events
from workflow.case.cases import Case
from workflow.case.transitions import ACTS, ASIDES, CUSTOMER_ACTS, acts_on
from workflow.conversations import messages
from workflow.desk import (
    acts,
    alarms,
    approval,
    asides,
    checking,
    ending,
    offers,
    opening,
    payment,
    reopening,
    returns,
    review,
    rights,
)
from workflow.desk.actors import Actor, Customer, account_of, name_of
from workflow.desk.acts import Act
from workflow.desk.sitting import Seat, Sitting
from workflow.orders.source import Imported, OrderSource
from workflow.payouts.provider import Provider
from workflow.policy_source import PolicySource, PolicyUnavailable
from workflow.refusal import Refusal
from workflow.store import known_orders, orders
from workflow.store.database import Database, Tx

_PLAIN_ACTS: dict[str, Callable[[Sitting], object]] = {
    "withdraw": ending.withdraw,
    "waive_return": returns.waive_return,
    "claim": payment.claim,
    "release": payment.release,
    "look_again": payment.look_again,
    "retry_payout": payment.retry_payout,
    "acknowledge": alarms.acknowledge,
    "accept_offer": offers.accept,
    "decline_offer": offers.decline,
    "withdraw_offer": offers.withdraw,
    "withdraw_question": review.withdraw_question,
    "withdraw_approval": approval.withdraw,
    "reopen": reopening.reopen,
    "take": asides.take,
    "unassign": asides.unassign,
    "note": asides.note,
}
_ON_A_FRESH_ORDER = ("approve", "claim")
_DECISIONS = {action for actions in ACTS.values() for action in actions} - set(ASIDES) | {"settlement_agreed"}


@dataclass(frozen=True)
class Desk:
    db: Database
    provider: Provider
    policy: PolicySource
    orders: OrderSource = field(default_factory=Imported)
    check_settings: Callable[[Tx], None] = lambda tx: None
    """Refuses staff's decisions in a process whose provider or order source is not the shop's."""

    @property
    def _has_a_live_source(self) -> bool:
        return not isinstance(self.orders, Imported)

    async def decide(self, actor: Actor, case_id: str, act: Act, channel: str = "chat") -> Case:
        with _traced(actor, act.action, channel):
            if isinstance(act, acts.SetPolicy) and act.rule_id:
                with suppress(PolicyUnavailable):
                    await self.policy.versions()
            if self._has_a_live_source and act.action in _ON_A_FRESH_ORDER:
                case = await self.db.read(_case_for, actor, case_id, act)
                # An act that is too late is told so, whatever state the source is in.
                if act.revision == case.revision and act.action in acts_on(case):
                    spans.join(case.id, case.last_trace)
                    await checking.confirm_order(self.orders, case.order_id)
            sitting = await self.db.write(self._sit_alone, actor, case_id, act)
            if sitting.overtaken:
                raise Refusal("conflict", sitting.overtaken)
            return sitting.case

    async def open(
        self, actor: Actor, new: opening.NewCase, channel: str = "chat", *, words: str | None = None
    ) -> tuple[Case, bool]:
        """Returns the case, and whether it is new."""
        with _traced(actor, "open", channel):
            # A repeat gets its case, whatever state the source is in.
            if self._has_a_live_source and not await self.db.read(cases.by_request, new.request_id):
                await checking.fetch_order(self.orders, new.order_id)
            return await self.db.write(_open, actor, new, words)

    def _sit_alone(self, tx: Tx, actor: Actor, case_id: str, act: Act) -> Sitting:
        sitting = self.sit(tx, actor, case_id, act)
        case_traces.join(tx, case_id)
        return sitting

    def sit(self, tx: Tx, actor: Actor, case_id: str, act: Act) -> Sitting:
        """For a caller that has a transaction of its own."""
        case = _case_for(tx, actor, case_id, act)
        # Here already, so that a refusal is part of the case's life too.
        spans.join(case.id, case.last_trace)
        stored = orders.get(tx, case.order_id, lock=True)
        if act.revision != case.revision and act.action not in ASIDES:
            raise Refusal("stale_revision", _what_happened(tx, case, act.revision))
        if act.action not in acts_on(case):
            raise Refusal("conflict", f"'{act.action}' is not possible while the case is {case.status}.")
        if act.action not in ASIDES and not isinstance(actor, Customer):
            self.check_settings(tx)
        sitting = Sitting(tx, actor, case, stored, self.provider, act, self.policy.last_good)
        # An approval first sees whether the order has changed, and only then checks the same rule.
        if act.action != "approve":
            rights.check(sitting, act.action)
        _perform(sitting)
        return sitting

    def obstacles(self, seat: Seat) -> dict[str, Refusal | None]:
        """For each act of the case's status, what `sit` would refuse it with, whatever its fields."""
        found: dict[str, Refusal | None] = {}
        for action in acts_on(seat.case):
            try:
                rights.check(seat, action)
                if action not in ASIDES:
                    self.check_settings(seat.tx)
            except Refusal as refusal:
                found[action] = refusal
            else:
                found[action] = None
        return found


@contextmanager
def _traced(actor: Actor, action: str, channel: str) -> Iterator[None]:
    attributes = {names.ACTOR: name_of(actor), names.ACT: action, names.CHANNEL: channel}
    with spans.new_trace(names.DECISION_SPAN, attributes, expected={Refusal: names.REFUSED}) as decision:
        try:
            yield
        except Refusal as refusal:
            # Its message may quote the order.
            decision.set_attribute(names.REFUSAL, refusal.code)
            raise


def _open(tx: Tx, actor: Actor, new: opening.NewCase, words: str | None) -> tuple[Case, bool]:
    case, is_new = opening.open_case(tx, actor, new, words=words)
    if is_new:
        case_traces.join(tx, case.id)
    else:
        spans.join(case.id, case.last_trace)
    return case, is_new


def _case_for(tx: Tx, actor: Actor, case_id: str, act: Act) -> Case:
    if not (isinstance(actor, Customer) and act.action in CUSTOMER_ACTS):
        account_of(tx, actor)
    case = cases.find(tx, case_id)
    if case is None or (isinstance(actor, Customer) and not _is_theirs(tx, case, actor.conversation_id)):
        raise Refusal("not_found", f"There is no case {case_id}.")
    return case


def _is_theirs(tx: Tx, case: Case, conversation_id: str) -> bool:
    return messages.chat_of(tx, case) == conversation_id or case.order_id in known_orders.of_conversation(
        tx, conversation_id
    )


def _what_happened(tx: Tx, case: Case, seen_revision: int) -> str:
    since = [e for e in events.of_case(tx, case.id) if e.revision > seen_revision and e.kind in _DECISIONS]
    if not since:
        return f"The case has changed: it is now {case.status}, at revision {case.revision}."
    return f"Too late: {since[-1].who} chose '{since[-1].kind}' first. The case is now {case.status}."


def _perform(sitting: Sitting) -> None:
    match act := sitting.act:
        case acts.Approve():
            approval.approve(sitting)
        case acts.ReturnReceived():
            returns.return_received(sitting, act)
        case acts.Edit():
            review.edit(sitting, act)
        case acts.Say():
            review.say(sitting, act)
        case acts.SetPolicy():
            review.set_policy(sitting, act)
        case acts.Reject():
            ending.reject(sitting, act)
        case acts.Resolve():
            ending.resolve(sitting, act)
        case acts.MarkPaid():
            payment.mark_paid(sitting, act)
        case acts.CorrectPayment():
            payment.correct(sitting, act)
        case acts.Offer():
            offers.offer(sitting, act)
        case acts.RefundInstead():
            offers.refund_instead(sitting, act)
        case acts.Assign():
            asides.assign(sitting, act)
        case acts.Tracking():
            asides.tracking(sitting, act)
        case acts.Plain() | acts.Hold() | acts.Note():
            _PLAIN_ACTS[act.action](sitting)
