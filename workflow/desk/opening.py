"""Turns what someone asks for into a quote or a case."""

import hashlib
from collections import Counter
from datetime import datetime, timedelta
from typing import Literal, Self

from pydantic import model_validator

from policies.balance import what_was_paid
from policies.fields import Moment, Strict
from policies.money import display, to_minor
from policies.order import Id, Order
from policies.ownership import owns
from policies.request import Adjustment, Facts, Fit, Item, Request, all_that_is_left, problem_with_items
from policies.rules import Answers, Policy, Reason, Remedy, in_force, problem_with_facts
from policies.verdict import Quote
from workflow.assessing import quote_now
from workflow.case import cases, events, house_rules, timeline
from workflow.case.acts import Items
from workflow.case.cases import Case
from workflow.case.gifts import Recipient, note_chat
from workflow.case.status import CLOSED, UNDECIDED
from workflow.conversations import handovers, messages
from workflow.desk import exchanging
from workflow.desk.context import Actor, Customer, account_of, name_of
from workflow.ledger import ledger
from workflow.ledger.dispatches import SLIP
from workflow.refusal import Refusal
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder


class Enquiry(Strict):
    order_id: Id
    reason: Reason
    fit: Fit | None = None
    """Counts only with `size_fit`."""
    items: Items | None = None
    """Left out, with no adjustment, it means all that is left."""
    adjustment: Adjustment | None = None
    remedy: Remedy = "refund"
    wants_replacement: bool = False
    """Only tells staff that the customer wants goods, which they then arrange themselves."""
    has_photo: bool = False
    """You hold a photo elsewhere, for a rule that requires one."""
    facts: Answers | None = None
    """The customer's answers to the questions that the policy declares."""
    gift: Recipient | None = None
    """For whoever was given the goods. They get store credit or an exchange, and the buyer is not told."""

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if self.items == [] and not self.adjustment:
            raise ValueError("items is empty; leave it out to ask for all that is left")
        if self.gift and self.adjustment:
            raise ValueError("a gift is returned for its items, and takes no adjustment")
        return self

    def request_for(self, tx: Tx, order: Order, items: list[Item], asked_at: datetime) -> Request:
        request = Request(
            items=items,
            reason=self.reason,
            fit=self.fit if self.reason == "size_fit" else None,
            asked_at=asked_at,
            adjustment=self.adjustment,
            wants_replacement=self.wants_replacement,
            has_photo=self.has_photo,
            facts=Facts(answers=self.facts or {}),
            gift=self.gift is not None,
            # A carrier's label would show the order's address.
            prepaid_label=house_rules.current(tx).labels != SLIP and not self.gift,
        )
        return exchanging.with_remedy(tx, order, request, self.remedy, items)


class QuoteRequest(Enquiry):
    on: Moment | None = None
    """The day of asking. Left out, today."""


class NewCase(Enquiry):
    request_id: Id
    """Your own. A repeat gets the same case, with 200 in place of 201."""
    requested_at: Moment | None = None
    """When the customer asked. Left out, now."""


def find_order(tx: Tx, typed_id: str) -> StoredOrder:
    found = orders.named(tx, typed_id)
    if not found or (len(found) > 1 and found[0].id != typed_id):
        raise Refusal("not_found", f"There is no order {typed_id}.")
    return orders.get(tx, found[0].id)


def check_date(tx: Tx, order: Order, moment: datetime) -> None:
    # A day's grace at each end, since a date with no zone may be in any.
    if not order.placed_at.date() - timedelta(1) <= moment.date() <= tx.now.date() + timedelta(1):
        raise Refusal(
            "invalid", f"{moment.date()} is not between the order's date, {order.placed_at.date()}, and today."
        )


def units_in_open_cases(tx: Tx, order_id: str, except_case: str | None = None) -> dict[str, Counter[str]]:
    """By case id. An undecided case has reserved nothing yet, but its units can't be asked for twice."""
    reserved = ledger.units_by_case(tx, order_id)
    return {
        case.id: Counter(
            {item.line_id: item.quantity for item in case.request.items}
            if case.status in UNDECIDED
            else reserved.get(case.id, {})
        )
        for case in cases.of_order(tx, order_id)
        if case.status not in CLOSED and case.id != except_case
    }


def free_items(tx: Tx, stored: StoredOrder, except_case: str | None = None) -> list[Item]:
    """The units that are neither refunded nor in an open case."""
    free = Counter({i.line_id: i.quantity for i in all_that_is_left(stored.order, ledger.balance(tx, stored))})
    for case in cases.of_order(tx, stored.order.id):
        if case.status in UNDECIDED and case.id != except_case:
            free -= Counter({item.line_id: item.quantity for item in case.request.items})
    return [Item(line_id=line_id, quantity=quantity) for line_id, quantity in free.items()]


def check_items(tx: Tx, stored: StoredOrder, items: list[Item], except_case: str | None = None) -> None:
    free = {item.line_id: item.quantity for item in free_items(tx, stored, except_case)}
    short = [item for item in items if item.quantity > free.get(item.line_id, 0)]
    held = units_in_open_cases(tx, stored.order.id, except_case) if short else {}
    for item in short:
        holders = {case_id: units[item.line_id] for case_id, units in held.items() if units[item.line_id]}
        if item.quantity - free.get(item.line_id, 0) <= sum(holders.values()):
            case_id = next(iter(holders))
            raise Refusal("conflict", f"Line {item.line_id} is already in the open case {case_id}.", case_id=case_id)
    _check_units_are_left(tx, stored, items)


def _check_units_are_left(tx: Tx, stored: StoredOrder, items: list[Item]) -> None:
    balance = ledger.balance(tx, stored)
    if problem := problem_with_items(items, stored.order, balance):
        left = {line.id: balance.units_left(line) for line in stored.order.lines}
        short = {item.line_id for item in items if item.quantity > left.get(item.line_id, 0)}
        raise Refusal("invalid", " ".join([problem, *_settled_another_way(tx, stored, short)]))


def _nothing_is_left(tx: Tx, stored: StoredOrder) -> Refusal:
    if settled := _settled_another_way(tx, stored, {line.id for line in stored.order.lines}):
        return Refusal("invalid", " ".join(["No item of this order is left to ask for.", *settled]))
    return Refusal("invalid", "Every item of this order has been refunded.")


def _settled_another_way(tx: Tx, stored: StoredOrder, line_ids: set[str]) -> list[str]:
    """Sentences on the cases that used up units of these lines without refunding them, and on the way out."""
    order, taken = stored.order, ledger.units_by_case(tx, stored.order.id)
    said = [
        f"Case {case.id} was settled another way ({settled.data.how}), which used up its units."
        for case in cases.of_order(tx, order.id)
        if line_ids & taken.get(case.id, {}).keys() and (settled := timeline.latest(tx, case.id, events.Resolved))
    ]
    said += [
        f"Case {case.id} exchanged them."
        for case in cases.of_order(tx, order.id)
        if line_ids & taken.get(case.id, {}).keys() and timeline.latest(tx, case.id, events.Exchanged)
    ]
    if said and (available := ledger.balance(tx, stored).available_minor(order, what_was_paid(order))):
        most = display(available, order.currency)
        said.append(f"To refund up to {most}, open a case with an adjustment, which takes no units.")
    return said


def check_adjustment(tx: Tx, stored: StoredOrder, adjustment: Adjustment | None) -> None:
    if adjustment is None:
        return
    order, balance = stored.order, ledger.balance(tx, stored)
    paid = what_was_paid(order)
    limit = balance.available_minor(order, paid)
    if adjustment.kind == "shipping":
        limit = min(limit, paid.shipping_minor - balance.shipping_minor)
    try:
        amount = to_minor(adjustment.amount, order.currency)
    except ValueError as error:
        raise Refusal("invalid", f"{error}.") from None
    if not 0 < amount <= limit:
        raise Refusal("invalid", f"The adjustment must be above zero and at most {display(limit, order.currency)}.")


def preview(tx: Tx, enquiry: Enquiry, policies: list[Policy], on: datetime | None = None) -> Quote:
    """What the policy would give. Changes nothing."""
    stored = find_order(tx, enquiry.order_id)
    balance = ledger.balance(tx, stored)
    items = enquiry.items or ([] if enquiry.adjustment else all_that_is_left(stored.order, balance))
    _check_units_are_left(tx, stored, items)
    check_adjustment(tx, stored, enquiry.adjustment)
    if problem := problem_with_facts(enquiry.facts or {}, {name for policy in policies for name in policy.facts}):
        raise Refusal("invalid", problem)
    request = enquiry.request_for(tx, stored.order, items, on or tx.now)
    return quote_now(tx, stored, request, in_force(policies, stored.order.placed_at))


def open_case(
    tx: Tx,
    actor: Actor,
    new: NewCase,
    *,
    proof: str | None = None,
    words: str | None = None,
    reason_doubt: Literal["unread", "changed"] | None = None,
    handover_id: int | None = None,
) -> tuple[Case, bool]:
    """Returns the case, and whether it is new. A customer must give `proof` that the order is theirs.

    Only staff can vouch for a gift's recipient. `handover_id` names the conversation in which the recipient asked.
    """
    if new.gift or not isinstance(actor, Customer):
        account_of(tx, actor)
    # The digest outlives an erasure, and an address could be guessed from it.
    asked = new.model_dump_json(exclude_defaults=True, exclude={"gift": set(Recipient.model_fields)})
    digest = hashlib.sha256(asked.encode()).hexdigest()
    if earlier := cases.by_request(tx, new.request_id):
        if isinstance(actor, Customer) and earlier.conversation_id != actor.conversation_id:
            raise Refusal("conflict", "That request_id was used for a different request.")
        if earlier.request_digest != digest:
            raise Refusal("conflict", "That request_id was used for a different request.", case_id=earlier.id)
        return earlier, False

    stored = find_order(tx, new.order_id)
    if isinstance(actor, Customer) and not owns(stored.order, proof or ""):
        raise Refusal("not_found", f"There is no order {new.order_id}.")
    if new.gift and "@" in (email := new.gift.email or "") and owns(stored.order, email):
        raise Refusal("invalid", "That is the buyer's e-mail address. Give the recipient's own, or none.")
    if new.requested_at:
        check_date(tx, stored.order, new.requested_at)
    check_adjustment(tx, stored, new.adjustment)
    items = new.items or ([] if new.adjustment else free_items(tx, stored))
    if not items and not new.adjustment:
        if holder := next((c for c, units in units_in_open_cases(tx, stored.order.id).items() if units), None):
            raise Refusal("conflict", f"What is left of this order is in the open case {holder}.", case_id=holder)
        raise _nothing_is_left(tx, stored)
    check_items(tx, stored, items)

    request = new.request_for(tx, stored.order, items, new.requested_at or tx.now)
    request = request.model_copy(update={"reason_doubt": reason_doubt})
    conversation_id = actor.conversation_id if isinstance(actor, Customer) else None
    if handover := _asked_in(tx, handover_id) if new.gift and handover_id else None:
        conversation_id = handover.conversation_id
    case = cases.add(tx, new.request_id, digest, stored.order.id, conversation_id, request)
    texts = (new.gift or Recipient()).texts | {"proof": proof, "words": words}
    timeline.add(tx, case, events.Opened.of(request), name_of(actor), **texts)
    if handover:
        handovers.take_up(tx, handover, case.id, name_of(actor))
        note_chat(tx, case.id, handover.conversation_id)
        messages.notify(tx, case, "gift_opened")
    return case, True


def _asked_in(tx: Tx, handover_id: int) -> handovers.Handover:
    handover = handovers.find(tx, handover_id)
    # An erased conversation's hand-overs are left with one that is empty.
    if handover is None or not messages.conversation_state(tx, handover.conversation_id):
        raise Refusal("not_found", "There is no such conversation.")
    return handover
