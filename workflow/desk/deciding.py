"""Who decides a new proposal: the desk, whoever made the offer that it follows, or a person. And why a person."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta

from sqlalchemy import bindparam, select

from policies.money import display
from policies.rules import Policy, in_force
from policies.totals import SEVERAL_ADDRESSES
from policies.verdict import Cause, Hold, Quote
from workflow import signals, staff
from workflow.assessing import quote_now
from workflow.case import cases, customer_history, events, house_rules, policy_versions, timeline
from workflow.case.acts import Approve, Reject
from workflow.case.cases import Case
from workflow.case.house_rules import HouseRules
from workflow.conversations import messages
from workflow.desk import approval, closing
from workflow.desk.context import ActContext, Staff
from workflow.ledger import authority, restores, stock
from workflow.ledger.payouts import BY_HAND
from workflow.outbox import channels
from workflow.payouts import outcome
from workflow.payouts.provider import Provider
from workflow.returns import exchanges, places
from workflow.store import orders, tables
from workflow.store.columns import as_text
from workflow.store.database import Tx
from workflow.store.locks import Lock, On
from workflow.store.orders import StoredOrder

CAP_PERIOD = timedelta(hours=24)
SWITCHED_OFF = Hold(cause="switched_off", why="Automatic approval is off.")
STOP_THE_SHIPMENT = (
    "The desk has approved this cancellation by itself, and can't tell your warehouse. Stop the shipment."
)
_APPROVALS = "worth of approvals"
_event = tables.events.c
# The id alone would not do, since SQLite gives that of an event that was undone to the next.
_BY_THE_DESK = select(_event.id, _event.case_id, as_text(_event.at)).where(
    _event.kind == events.Approved.kind, _event.actor == events.SYSTEM, _event.at > bindparam("since")
)
_WORTH = _BY_THE_DESK.where(_event.id >= bindparam("first")).add_columns(
    *(_event.data["quote", *path].as_string() for path in (["currency"], ["amount_minor"], ["exchange", "value_minor"]))
)
_UNTOUCHED = (
    *(events.Opened, events.OrderFound, events.Proposed, events.Reminded, events.Escalated),
    *(events.PhotoAdded, events.WithdrawalDeclared, events.SoldOut, events.Chose, events.ChoiceExpired),
    *(events.Approved, events.LabelBought, events.TrackingGiven, events.Scanned),
)


@dataclass(frozen=True)
class Decision:
    by: str | None = None
    """In whose name it is made at once, if anyone's."""
    holds: list[Hold] = field(default_factory=list)


def decide(tx: Tx, case: Case, provider: Provider, policies: list[Policy]) -> Decision:
    quote, rules = case.proposal, house_rules.current(tx)
    is_accepted = _follows_an_accepted_offer(case)
    if not (is_accepted or rules.auto_approve_limit):
        return Decision(holds=[SWITCHED_OFF])
    stored = orders.get(tx, case.order_id)
    total = authority.total_with(tx, stored, case, quote.worth_minor)
    holds = list(_troubles(tx, case))
    if is_accepted:
        name = _maker_of_the_offer(tx, case)
        # Approving a cancellation is someone's word, at that moment, that the shipment is stopped.
        if not name or quote.verdict != "eligible" or case.urgent or stored.flag:
            holds.append(Hold(cause="with_staff", why="The accepted offer has to be approved by a person."))
        elif why := authority.lacking(tx, [name], total, quote.currency):
            holds.append(Hold(cause="limit", why=why))
    else:
        name = events.SYSTEM
        holds += _in_other_hands(tx, case)
        customer_history.hold(tx, stored.order)
        holds += of_the_request(tx, case, rules, provider)
        holds += _of_todays_warehouse(tx, case, stored, in_force(policies, tx.now))
        holds += of_the_limits(rules, quote, total, _approved_lately(tx, quote.currency))
    if not holds:
        still = quote_now(tx, stored, case.request, policy_versions.get(tx, case.policy_id))
        if (still.digest(), still.verdict) != (quote.digest(), quote.verdict) or (still.holds and not is_accepted):
            holds.append(Hold(cause="order", why="The order changed while the request was being assessed."))
    return Decision(holds=list(dict.fromkeys(holds))) if holds else Decision(name)


def _follows_an_accepted_offer(case: Case) -> bool:
    return case.last_act is not None and case.last_act.action == events.OfferAccepted.kind


def _maker_of_the_offer(tx: Tx, case: Case) -> str | None:
    offer = timeline.latest(tx, case.id, events.Offered)
    if offer and offer.data.digest == case.proposal.digest() and staff.active(tx, offer.actor):
        return offer.actor
    return None


def _troubles(tx: Tx, case: Case) -> Iterator[Hold]:
    if case.alarm or restores.notes(tx, case.id):
        yield Hold(cause="trouble", why="The case has an alarm, or was restored from a backup.")
    if stock.sold_out(tx, case.id, case.proposal.exchange):
        yield Hold(cause="trouble", why="The new goods have run out.")


def _in_other_hands(tx: Tx, case: Case) -> Iterator[Hold]:
    history = timeline.of_case(tx, case.id)
    if case.reopened_from or any(event.actor not in (events.SYSTEM, events.CUSTOMER) for event in history[1:]):
        yield Hold(cause="with_staff", why="Staff have a hand in this case.")
    elif case.warning or not all(event.is_a(*_UNTOUCHED) for event in history):
        yield Hold(cause="trouble", why=case.warning or "The case has not gone the usual way: see its timeline.")
    elif case.proposal.refused_items and any(event.is_a(events.WithdrawalDeclared) for event in history):
        yield Hold(cause="legal_right", why="The customer has declared a withdrawal from the contract.")


def _of_todays_warehouse(tx: Tx, case: Case, stored: StoredOrder, today: Policy) -> Iterator[Hold]:
    if not case.proposal.return_required or not any(rule.return_address for rule in today.rules):
        return
    quote = quote_now(tx, stored, case.request, today)
    if len(places.as_of_today(case.proposal, quote).return_addresses) > 1:
        yield Hold(cause="addresses", why=SEVERAL_ADDRESSES)
    elif {"country", "region"} & set(quote.missing):
        yield Hold(cause="addresses", why="The return address may turn on the customer's country, which is not known.")


def of_the_request(tx: Tx, case: Case, rules: HouseRules, provider: Provider, *, as_it_was: bool = False) -> list[Hold]:
    """With `as_it_was`, the customer's later cases are left out."""
    quote, holds = case.proposal, list(case.proposal.holds)
    if why := _why_not_cancelled(case, rules, provider):
        holds.append(Hold(cause="cancellation", why=why))
    # How often a customer returns can't turn a refusal, and a rule that says `automatic` has had its say on that.
    weighs_habits = quote.verdict == "eligible" and not all(item.decide == "automatic" for item in quote.items)
    for signal in signals.about(tx, case, rules, as_it_was=as_it_was):
        if signal.is_a_doubt or (signal.is_a_habit and weighs_habits):
            holds.append(Hold(cause="customer", why=signal.text))
    return holds


def _why_not_cancelled(case: Case, rules: HouseRules, provider: Provider) -> str | None:
    quote = case.proposal
    if not (cancelled := [item for item in quote.items if item.cancellation]):
        return None
    if rules.unshipped == "assumed":
        return "The order was imported, so only a person can see that it has not shipped since."
    if rules.unshipped == "confirmed" and not all(item.decide == "automatic" for item in cancelled):
        return "Someone has to stop the shipment, and no rule leaves cancellations to the desk."
    if quote.return_required:
        return "The refund waits for goods to come back, and the rest of the order might ship meanwhile."
    is_by_hand = any(approval.payer_of(share, provider, case.order) == BY_HAND for share in quote.shares)
    return "It has to be paid by hand, and might ship meanwhile." if is_by_hand else None


def of_the_limits(rules: HouseRules, quote: Quote, total_minor: int, approved_lately_minor: int) -> list[Hold]:
    """`total_minor` is all that the order would then have given back. A refusal counts for what it refuses."""
    currency, refused = quote.currency, sum(item.value_minor for item in quote.refused_items)
    at_stake = refused + (total_minor if quote.verdict == "eligible" else 0)
    limits = {
        "the automatic limit": rules.auto_approve_limit,
        "an agent's limit": rules.agent_limit,
        "the limit for one person": rules.two_person_limit,
    }
    found: list[tuple[Cause, str]] = [
        ("limit", f"{display(at_stake, currency)} is at stake on this order, and {name} is {display(most, currency)}.")
        for name, limit in limits.items()
        if limit and at_stake > (most := limit.get(currency, 0))
    ]
    left = max(0, rules.auto_approve_daily_cap.get(currency, 0) - approved_lately_minor)
    if not found and rules.auto_approve_limit and quote.worth_minor > left:
        found.append(("daily_cap", f"Only {display(left, currency)} of the daily cap was left."))
    return [Hold(cause=cause, why=why) for cause, why in found[:1]]


def _approved_lately(tx: Tx, currency: str) -> int:
    """An event never changes, so only those that have come since the last look are parsed."""
    lately, known = {"since": tx.now - CAP_PERIOD}, tx.known.get(_APPROVALS, {})
    worth = {key: known.get(key) for key in map(tuple, tx.sql.execute(_BY_THE_DESK, lately).all())}
    if new := [key[0] for key, its_worth in worth.items() if its_worth is None]:
        for *which, its_currency, amount, goods in tx.sql.execute(_WORTH, lately | {"first": min(new)}).all():
            worth[tuple(which)] = {its_currency: int(amount or 0) + int(goods or 0)}
    tx.known[_APPROVALS] = worth
    return sum(its_worth.get(currency, 0) for its_worth in worth.values() if its_worth)


def _confirm_the_cap(tx: Tx, currency: str) -> None:
    """Others may have approved meanwhile. Every automatic approval needs this lock, so it is taken last."""
    cap = house_rules.current(tx).auto_approve_daily_cap.get(currency, 0)
    if tx.hold(Lock(On.DAILY_CAP, currency)) and _approved_lately(tx, currency) > cap:
        tx.begin_again()


def carry_out(tx: Tx, case: Case, decision: Decision, provider: Provider, policies: list[Policy]) -> None:
    def acting(name: str, act: Approve | Reject) -> ActContext:
        return ActContext(tx, Staff(name), case, orders.get(tx, case.order_id), provider, act, policies)

    quote = case.proposal
    if decision.by and quote.verdict == "ineligible":
        refusal = Reject(action="reject", revision=case.revision, note="The policy leaves this refusal to the desk.")
        closing.reject(acting(decision.by, refusal), refusal)
    elif decision.by:
        approval.approve(ctx := acting(decision.by, Approve(action="approve", revision=case.revision)))
        if decision.by == events.SYSTEM and quote.refused_items:
            closing.tell_what_is_refused(ctx)
        is_heard = house_rules.current(tx).unshipped == "stoppable" or "webhook" in channels.switched_on(tx)
        if any(item.cancellation for item in quote.taken_items) and not is_heard:
            outcome.raise_alarm(tx, cases.get(tx, case.id), STOP_THE_SHIPMENT)
        if decision.by == events.SYSTEM:
            _confirm_the_cap(tx, quote.currency)
    elif quote.verdict == "eligible" and (gone := stock.sold_out(tx, case.id, quote.exchange)):
        exchanges.hand_back(tx, case, gone)
    elif _follows_an_accepted_offer(case):
        accepted = timeline.latest(tx, case.id, events.OfferAccepted)
        if accepted and accepted.data.how == "refund":
            messages.notify(tx, case, "offer_accepted", how="refund")
