"""Acts that close a case with no refund."""

from typing import Any

from policies.request import problem_with_items
from workflow.assessing import quote_now
from workflow.case import policy_versions
from workflow.case.cases import Case
from workflow.case.story import GOODS, told_of, units_of
from workflow.conversations import messages
from workflow.desk import authority
from workflow.desk.acts import Reject, Resolve
from workflow.desk.review import in_plain_words
from workflow.desk.sitting import Sitting
from workflow.ledger import ledger, restores
from workflow.payouts import goods, order_updates
from workflow.refusal import Refusal

_UNWORDED_TERMS = "One-off terms set by staff."
"""What earlier releases stored as the text of one-off terms, in quotes that may still be open."""


def grounds_for_rejecting(case: Case) -> str:
    """The policy's own words, where they are the reason."""
    quote, rule = case.quote, case.request.staff_rule
    if quote is None or quote.policy_verdict != "ineligible":
        return ""
    grounds = " ".join(dict.fromkeys(item.ground for item in quote.items if item.ground))
    if rule:
        grounds = grounds.replace(_UNWORDED_TERMS, in_plain_words(rule))
    return grounds or (quote.why if quote.verdict == "ineligible" else "")


def reject(sitting: Sitting, act: Reject) -> None:
    """The note is internal. With no message, the customer gets the policy's words, or the return's faults."""
    tx, case, story = sitting.tx, sitting.case, sitting.story
    text = act.message or grounds_for_rejecting(case)
    because = [] if text else told_of(name for parcel in story.parcels for name in story.faults_of(parcel))
    if act.message == "" and not (text or because):
        raise Refusal("invalid", "No rule explains this rejection, so tell the customer why in your message.")
    ledger.release(tx, case)
    override = case.quote is not None and case.quote.policy_verdict == "eligible"
    ended = {"claimed_by": None, "warning": None, "alarm": None}
    sitting.record("rejected", {"override": override}, said={"message": text}, **ended)
    messages.notify(tx, sitting.case, "rejected", text=text, because=because)


def withdraw(sitting: Sitting) -> None:
    if sitting.case.claimed_by:
        raise Refusal("conflict", f"{sitting.case.claimed_by} has started to pay this refund by hand.")
    if not ledger.nothing_was_paid(sitting.tx, sitting.case) or restores.why_not_unpaid(sitting.tx, sitting.case):
        raise Refusal("conflict", "Money may already have been paid on this case.")
    ledger.release(sitting.tx, sitting.case)
    sitting.record("withdrawn", warning=None)
    messages.notify(sitting.tx, sitting.case, "withdrawn")


def resolve(sitting: Sitting, act: Resolve) -> None:
    """Uses up the units and pays nothing, or nothing more."""
    tx, case, story = sitting.tx, sitting.case, sitting.story
    how, offer = act.how or story.goods, story.accepted
    if how is None:
        raise Refusal("invalid", "Say how the case is settled: the customer has accepted no goods.")
    if offer and story.goods not in (None, how) and not act.note:
        accepted = GOODS[offer["how"]]
        raise Refusal(
            "invalid", f"The customer accepted {accepted}. To settle it otherwise, give your reason as a note."
        )
    data: dict[str, Any] = {"how": how, "reference": act.reference}
    if how in GOODS:
        standing = authority.standing_on_goods(tx, sitting.stored, story, how, sitting.name)
        if not standing.may_approve:
            raise Refusal("forbidden", standing.explanation or "")
        terms = data | {"value_minor": authority.goods_value(sitting.stored.order, case.request)}
        if not standing.would_be_final:
            sitting.record(case.status, terms, kind="settlement_agreed")
            return
        data = terms | {"approvers": list(dict.fromkeys([*standing.approved_by, sitting.name]))}
    _use_up_the_units(sitting, how)
    sitting.record("resolved", data, claimed_by=None, warning=None)

    units = units_of(case)
    changed = offer is not None and (offer["how"] != how or offer.get("units", units) != units)
    lines = [line for line in sitting.stored.order.lines if changed and how in GOODS and line.id in units]
    items = [{"title": line.title, "quantity": units[line.id]} for line in lines]
    words = {"text": act.message, "items": items, "because": ["not_as_accepted"] if changed else []}
    messages.notify(tx, sitting.case, "resolved", how=how, reference=act.reference, **words)


def _use_up_the_units(sitting: Sitting, how: str) -> None:
    tx, case = sitting.tx, sitting.case
    if not ledger.nothing_was_paid(tx, case):
        ledger.drop_unpaid(tx, case)
        order_updates.add(tx, sitting.provider, goods.approved(tx, case))
        return
    ledger.release(tx, case)
    if problem := problem_with_items(case.request.items, sitting.stored.order, ledger.balance(tx, sitting.stored)):
        raise Refusal("invalid", problem)
    quote = quote_now(tx, sitting.stored, case.request, policy_versions.get(tx, case.policy_id))
    if how == "cancelled" and quote.available_minor:
        raise Refusal("invalid", "This order was paid for, so cancelling it takes a refund. Approve that instead.")
    # Settling a double charge leaves the goods with the customer, who may still return them.
    if case.request.reason != "duplicate_charge":
        ledger.reserve(tx, case, sitting.stored, quote, units_only=True)
        if how == "cancelled":
            order_updates.add(tx, sitting.provider, goods.cancelled_unpaid(tx, case, sitting.stored.order, quote.items))
