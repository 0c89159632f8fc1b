"""The way in for every human act: one transaction checks the right, swaps the revision and appends the event."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Annotated, assert_never

from pydantic import Field

from policies.fields import Count, Strict
from policies.order import Id
from policies.rules import Policy
from telemetry import names, spans
from workflow.case import acts, case_traces, cases, events, timeline
from workflow.case.acts import Act, Action, Prose, Say
from workflow.case.cases import Case
from workflow.case.status import UNDECIDED
from workflow.case.transitions import ACTS, CUSTOMER_ACTS, KEEP_THE_REVISION, acts_on
from workflow.conversations import handovers, known_orders, messages, photos
from workflow.desk import approval, closing, exchanging, handling, offers, opening, payment, returns, review, rights
from workflow.desk.context import ActContext, Actor, CaseContext, Customer, account_of, name_of
from workflow.orders.source import Imported, OrderSource, SourceDown, why_history_is_unchecked, why_stock_is_unchecked
from workflow.payouts.provider import Provider
from workflow.policy_source import PolicySource, PolicyUnavailable
from workflow.refusal import Refusal
from workflow.returns import progress
from workflow.returns.ports import Scan
from workflow.store import orders
from workflow.store.database import Database, Tx

ANSWER_WITHOUT_WORDS = "(a photo)"
_ON_A_FRESH_ORDER = ("approve", "claim", "choose")
_DECISIONS = set[str]().union(*ACTS.values()) - set(KEEP_THE_REVISION) | {events.SettlementAgreed.kind}
Condition = Callable[[Tx, Case], None]
"""A caller's own check, which raises a Refusal. It runs in the act's transaction, so nothing can come between."""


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

    async def decide(
        self, actor: Actor, case_id: str, act: Act, channel: str = "chat", *, only_if: Condition | None = None
    ) -> Case:
        with _traced(actor, act.action, channel):
            if isinstance(act, acts.SetPolicy) and act.rule_id:
                with suppress(PolicyUnavailable):
                    await self.policy.versions()
            if self._has_a_live_source and act.action in _ON_A_FRESH_ORDER:
                case = await self.db.read(_case_for, actor, case_id, act)
                # An act that is too late is told so, whatever state the source is in.
                if act.revision == case.revision and act.action in acts_on(case):
                    spans.join(case.id, case.last_trace)
                    await confirm_order(self.orders, case.order_id)
                    if case.request.remedy == "exchange":
                        await fetch_stock(self.orders, case.order_id)
            if self._has_a_live_source and act.action == "edit":
                # So that staff can have a search that failed tried again.
                case = await self.db.read(_case_for, actor, case_id, act)
                if case.quote and "order_count" in case.quote.missing:
                    await why_history_is_unchecked(self.orders, case.order)
            ctx = await self.db.write_on(cases.lock(case_id), self._act_and_trace, actor, case_id, act, only_if)
            if ctx.overtaken:
                raise Refusal("conflict", ctx.overtaken)
            return ctx.case

    async def open(
        self,
        actor: Actor,
        new: opening.NewCase,
        channel: str = "chat",
        *,
        words: str | None = None,
        handover_id: int | None = None,
    ) -> tuple[Case, bool]:
        """Returns the case, and whether it is new."""
        with _traced(actor, "open", channel):
            # A repeat gets its case, whatever state the source is in.
            if self._has_a_live_source and not await self.db.read(cases.by_request, new.request_id):
                await self.fetch_for(new)
            return await self.db.write_on(orders.lock(new.order_id), _open, actor, new, words, handover_id)

    async def scan(self, scan: Scan) -> list[str]:
        """Returns the ids of the cases that it is about."""
        with spans.new_trace(names.RECOVERY_SPAN, {names.TRIGGER: "scan"}):
            return await self.db.write_on(None, _scan, scan)

    async def fetch_for(self, enquiry: opening.Enquiry) -> None:
        """For a quote or a new case."""
        policies = self.policy.last_good
        await fetch_for_a_quote(self.db, self.orders, enquiry.order_id, policies, enquiry.remedy == "exchange")

    def _act_and_trace(self, tx: Tx, actor: Actor, case_id: str, act: Act, only_if: Condition | None) -> ActContext:
        if only_if:
            only_if(tx, _case_for(tx, actor, case_id, act))
        ctx = self.act(tx, actor, case_id, act)
        case_traces.join(tx, case_id)
        return ctx

    def act(self, tx: Tx, actor: Actor, case_id: str, act: Act) -> ActContext:
        """For a caller that has a transaction of its own."""
        case = _case_for(tx, actor, case_id, act)
        # Here already, so that a refusal is part of the case's life too.
        spans.join(case.id, case.last_trace)
        stored = orders.get(tx, case.order_id)
        if act.revision != case.revision and act.action not in KEEP_THE_REVISION:
            raise Refusal("stale_revision", _what_happened(tx, case, act.revision))
        if act.action not in acts_on(case):
            raise Refusal("conflict", f"'{act.action}' is not possible while the case is {case.status}.")
        if act.action not in KEEP_THE_REVISION and not isinstance(actor, Customer):
            self.check_settings(tx)
        ctx = ActContext(tx, actor, case, stored, self.provider, act, self.policy.last_good)
        # An approval first sees whether the order has changed, and only then checks the same rule.
        if act.action != "approve":
            rights.check(ctx, act.action)
        _perform(ctx, act)
        return ctx

    def obstacles(self, ctx: CaseContext) -> dict[Action, Refusal | None]:
        """For each act of the case's status, what `act` would refuse it with, whatever its fields."""
        found: dict[Action, Refusal | None] = {}
        for action in acts_on(ctx.case):
            try:
                rights.check(ctx, action)
                if action not in KEEP_THE_REVISION:
                    self.check_settings(ctx.tx)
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


def _open(tx: Tx, actor: Actor, new: opening.NewCase, words: str | None, handover_id: int | None) -> tuple[Case, bool]:
    case, is_new = opening.open_case(tx, actor, new, words=words, handover_id=handover_id)
    if is_new:
        case_traces.join(tx, case.id)
    else:
        spans.join(case.id, case.last_trace)
    return case, is_new


def _scan(tx: Tx, scan: Scan) -> list[str]:
    case_ids = progress.record_scan(tx, scan)
    for case_id in case_ids:
        case_traces.join(tx, case_id)
    return case_ids


def _case_for(tx: Tx, actor: Actor, case_id: str, act: Act) -> Case:
    if not (isinstance(actor, Customer) and act.action in CUSTOMER_ACTS):
        account_of(tx, actor)
    case = cases.find(tx, case_id)
    if case is None or (isinstance(actor, Customer) and not _is_theirs(tx, case, actor.conversation_id)):
        raise Refusal("not_found", f"There is no case {case_id}.")
    return case


def _is_theirs(tx: Tx, case: Case, conversation_id: str) -> bool:
    if messages.chat_of(tx, case) == conversation_id:
        return True
    return not case.request.gift and case.order_id in known_orders.of_conversation(tx, conversation_id)


def _what_happened(tx: Tx, case: Case, seen_revision: int) -> str:
    since = [e for e in timeline.of_case(tx, case.id) if e.revision > seen_revision and e.kind in _DECISIONS]
    if not since:
        return f"The case has changed: it is now {case.status}, at revision {case.revision}."
    return f"Too late: {since[-1].who} chose '{since[-1].kind}' first. The case is now {case.status}."


def _perform(ctx: ActContext, act: Act) -> None:
    match act.action:
        case "approve":
            approval.approve(ctx)
        case "withdraw_approval":
            approval.withdraw_approval(ctx)
        case "edit":
            review.edit(ctx, act)
        case "set_policy":
            review.set_policy(ctx, act)
        case "feedback" | "ask" | "answer":
            review.say(ctx, act)
        case "withdraw_question":
            review.withdraw_question(ctx)
        case "offer":
            offers.offer(ctx, act)
        case "accept_offer":
            offers.accept(ctx)
        case "decline_offer":
            offers.decline(ctx)
        case "withdraw_offer":
            offers.withdraw(ctx)
        case "refund_instead":
            offers.refund_instead(ctx, act)
        case "return_received":
            returns.return_received(ctx, act)
        case "waive_return":
            returns.waive_return(ctx)
        case "new_label":
            returns.new_label(ctx)
        case "choose":
            exchanging.choose(ctx, act)
        case "sold_out":
            exchanging.sold_out(ctx)
        case "settle_difference":
            exchanging.settle_difference(ctx, act)
        case "mark_sent":
            exchanging.mark_sent(ctx, act.reference, act.message)
        case "retry_exchange":
            exchanging.try_again(ctx)
        case "claim":
            (exchanging.claim if exchanging.to_send_by_hand(ctx) else payment.claim)(ctx)
        case "release":
            payment.release(ctx)
        case "mark_paid":
            payment.mark_paid(ctx, act)
        case "correct_payment":
            payment.correct(ctx, act)
        case "look_again":
            payment.look_again(ctx)
        case "retry_payout":
            payment.retry_payout(ctx)
        case "reject":
            closing.reject(ctx, act)
        case "resolve":
            closing.resolve(ctx, act)
        case "withdraw":
            closing.withdraw(ctx)
        case "reopen":
            closing.reopen(ctx)
        case "take":
            handling.take(ctx)
        case "unassign":
            handling.unassign(ctx)
        case "assign":
            handling.assign(ctx, act)
        case "note":
            handling.note(ctx)
        case "tracking":
            handling.tracking(ctx, act)
        case "acknowledge":
            handling.acknowledge(ctx)
        case _:
            assert_never(act)


async def has_order(source: OrderSource, order_id: str) -> bool:
    """This waits on the network, so it comes before the transaction."""
    try:
        return await source.refresh(order_id)
    except SourceDown as error:
        raise Refusal("unavailable", f"The order could not be checked, so nothing was done. {error}") from None


async def fetch_for_a_quote(
    db: Database, source: OrderSource, typed_id: str, policies: Sequence[Policy], with_stock: bool
) -> None:
    if not await has_order(source, typed_id):
        raise Refusal("not_found", f"There is no order {typed_id}.")
    with_history = any(when.history for policy in policies for when in policy.conditions)
    if isinstance(source, Imported) or not (with_stock or with_history):
        return
    order = (await db.read(opening.find_order, typed_id)).order
    if with_stock:
        await fetch_stock(source, order.id)
    if with_history:
        # If that fails, the quote itself says that the number of their orders is unknown.
        await why_history_is_unchecked(source, order)


async def fetch_stock(source: OrderSource, order_id: str) -> None:
    if why := await why_stock_is_unchecked(source, order_id):
        raise Refusal("unavailable", f"{why} Nothing was done.")


async def confirm_order(source: OrderSource, order_id: str) -> None:
    """For an act that promises or frees money."""
    if not await has_order(source, order_id):
        raise Refusal("conflict", f"The shop's system says that it has no order {order_id}, so nothing was done.")


def waits_for_a_photo(case: Case) -> bool:
    """Goes by the items, since an amount that staff set hides what the policy misses."""
    items = case.quote.items if case.quote and case.status in UNDECIDED else []
    return not case.request.has_photo and any("photo" in item.missing for item in items)


def add_photos(tx: Tx, desk: Desk, customer: Customer, case: Case, photo_ids: Sequence[str], words: str) -> list[str]:
    """For a case that is known to be the customer's. Returns the photos that it had room for."""
    case = cases.get(tx, case.id)
    filed = photos.file_with(tx, case.id, photo_ids)
    if not filed and not words:
        return []
    # A run that is under way may already have assessed the case without the photo.
    outdated = waits_for_a_photo(case) or (case.status == "working" and not case.request.has_photo)
    if filed and case.status in UNDECIDED:
        case = cases.change(tx, case, request=case.request.model_copy(update={"has_photo": True}))
    # An answer would end the offer, which the customer may yet want.
    if case.has_a_question:
        answer = Say(action="answer", revision=case.revision, text=words or ANSWER_WITHOUT_WORDS)
        desk.act(tx, customer, case.id, answer)
        return filed
    if outdated and case.status not in ("needs_policy", "needs_customer"):
        case = cases.move(tx, case, "photo", "working")
    timeline.add(tx, case, events.PhotoAdded(photos=filed), events.CUSTOMER, text=words)
    return filed


def take_back_photos(tx: Tx, case: Case, photo_ids: Sequence[str]) -> list[str]:
    """For photos that turn out to show other goods. Those that staff may have decided by stay."""
    case = cases.get(tx, case.id)
    taken = photos.unfile(tx, case.id, photo_ids) if case.status in UNDECIDED else []
    if taken and not photos.of_case(tx, case.id):
        cases.change(tx, case, request=case.request.model_copy(update={"has_photo": False}))
    return taken


class StaffReply(Strict):
    handover_id: Annotated[Count, Field(ge=1, lt=2**31)]
    id: Id
    """Chosen by the sender, so that a double click sends one message."""
    text: Prose | None = None
    done: bool = False
    seen: Annotated[Count, Field(ge=0, lt=2**31)] | None = None
    """The number of the last message on the sender's card."""


def reply(tx: Tx, actor: Actor, sent: StaffReply) -> None:
    """Staff answer a conversation that waits for a person."""
    account = account_of(tx, actor)
    handover = handovers.find(tx, sent.handover_id)
    if handover is None:
        raise Refusal("not_found", "There is no such conversation.")
    message_id = "S-" + hashlib.sha256(repr((handover.id, sent.id)).encode()).hexdigest()[:32]
    if messages.exists(tx, message_id):
        return
    if handover.closed_at:
        raise Refusal("conflict", f"{handover.closed_by} has already closed this conversation.")
    if sent.done and sent.seen is not None and messages.customer_wrote_after(tx, handover.conversation_id, sent.seen):
        raise Refusal("conflict", "The customer has just written again. Nothing was sent or closed: read that first.")
    if sent.text:
        messages.add(tx, message_id, handover.conversation_id, "staff", {"text": sent.text, "by": account.name})
        tx.changes.handovers.add(handover.conversation_id)
    if sent.done:
        handovers.close(tx, handover, account.name)
