"""Approvals that need no click: small routine cases, where the shop has opted in, and offers that were accepted."""

from datetime import timedelta

from sqlalchemy import select

from policies.rules import Policy
from workflow import signals
from workflow.assessing import quote_now
from workflow.case import events, house_rules, policy_versions
from workflow.case.cases import Case
from workflow.conversations import messages
from workflow.desk import approval, authority
from workflow.desk.actors import Staff
from workflow.desk.acts import Approve
from workflow.desk.sitting import Sitting
from workflow.ledger import restores
from workflow.payouts.provider import Provider
from workflow.store import orders, staff, tables
from workflow.store.database import Tx

CAP_PERIOD = timedelta(hours=24)
_UNTOUCHED_BY_STAFF = {"opened", "order_found", "photo", "withdrawal_statement"}


def _follows_an_accepted_offer(case: Case) -> bool:
    return case.last_act is not None and case.last_act["action"] == "accept_offer"


def approver_of(tx: Tx, case: Case) -> str | None:
    """In whose name a new proposal is approved at once, if anyone's."""
    if not (_follows_an_accepted_offer(case) or house_rules.current(tx).auto_approve_limit):
        return None
    quote, stored = case.proposal, orders.get(tx, case.order_id, lock=True)
    # Approving a cancellation is someone's word, at that moment, that the shipment is stopped.
    if quote.verdict != "eligible" or case.urgent or stored.flag or case.alarm or restores.notes(tx, case.id):
        return None
    total = authority.total_with(tx, stored, case, quote.amount_minor)
    name = _maker_of_the_offer(tx, case) if _follows_an_accepted_offer(case) else _the_desk(tx, case, total)
    if name is None or authority.lacking(tx, [name], total, quote.currency):
        return None
    still = quote_now(tx, stored, case.request, policy_versions.get(tx, case.policy_id))
    return name if still.digest() == quote.digest() else None


def _maker_of_the_offer(tx: Tx, case: Case) -> str | None:
    offer = events.latest(tx, case.id, "offer")
    if offer and offer.data.get("digest") == case.proposal.digest() and staff.active(tx, offer.actor):
        return offer.actor
    return None


def _the_desk(tx: Tx, case: Case, total_minor: int) -> str | None:
    quote, rules = case.proposal, house_rules.current(tx)
    if total_minor > rules.auto_approve_limit.get(quote.currency, 0):
        return None
    touched = any(event.kind not in _UNTOUCHED_BY_STAFF for event in events.of_case(tx, case.id))
    if touched or quote.notes or case.warning or case.reopened_from or signals.of_case(tx, case):
        return None
    left = rules.auto_approve_daily_cap.get(quote.currency, 0) - _approved_lately(tx, quote.currency)
    return events.SYSTEM if quote.amount_minor <= left else None


def _approved_lately(tx: Tx, currency: str) -> int:
    event = tables.events.c
    lately = select(event.data).where(
        event.kind == "approve", event.at > tx.now - CAP_PERIOD, event.actor == events.SYSTEM
    )
    quotes = [data["quote"] for data in tx.sql.scalars(lately)]
    return sum(quote["amount_minor"] for quote in quotes if quote["currency"] == currency)


def follow_up(tx: Tx, case: Case, approver: str | None, provider: Provider, policies: list[Policy]) -> None:
    if approver:
        act = Approve(action="approve", revision=case.revision)
        approval.approve(Sitting(tx, Staff(approver), case, orders.get(tx, case.order_id), provider, act, policies))
        return
    accepted = events.latest(tx, case.id, "accept_offer") if _follows_an_accepted_offer(case) else None
    if accepted and accepted.data["how"] == "refund":
        messages.notify(tx, case, "offer_accepted", how="refund")
