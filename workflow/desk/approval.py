"""Approving a proposal."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from policies.balance import Share
from policies.fields import local_day
from policies.rules import in_force
from policies.verdict import Quote
from workflow.assessing import keep_what_it_saw, quote_now
from workflow.case import cases, events, policy_versions, waits
from workflow.case.status import Status
from workflow.case.story import to_come_back
from workflow.conversations import messages
from workflow.desk import authority, rights
from workflow.desk.sitting import Sitting
from workflow.ledger import ledger, payouts
from workflow.ledger.payouts import BY_HAND
from workflow.payouts import outcome
from workflow.payouts.provider import Provider
from workflow.payouts.sandbox import Sandbox

TIME_TO_SEND = timedelta(days=7)
PROPOSAL_CHANGED = "The order changed after this proposal was made, so it was not approved. Review the new proposal."


def approve(sitting: Sitting) -> None:
    tx, case, stored = sitting.tx, sitting.case, sitting.stored
    quote = quote_now(tx, stored, case.request, policy_versions.get(tx, case.policy_id))
    if quote.digest() != case.proposal.digest() or (stored.flag and stored.flag not in case.proposal.notes):
        sitting.case = cases.move(tx, case, "edit", "working", warning=PROPOSAL_CHANGED)
        events.add(tx, sitting.case, "proposal_changed")
        sitting.overtaken = PROPOSAL_CHANGED
        return
    rights.check(sitting, "approve")

    name, story = sitting.name, sitting.story
    standing = authority.standing(tx, case, name)
    seen = {
        "digest": quote.digest(),
        "final": standing.would_be_final,
        "approvers": list(dict.fromkeys([*standing.approved_by, name])),
        "total_minor": authority.total_with(tx, stored, case, quote.amount_minor),
        "override": quote.is_override,
    }
    if not standing.would_be_final:
        sitting.record("needs_review", seen)
        return

    quote, message, back = _with_time_to_send(sitting, quote), story.message, story.back
    because = ["not_as_accepted"] if story.departs_from_the_offer(quote) else []
    awaited = to_come_back(quote) - back
    ledger.reserve(tx, case, stored, quote)
    providers = [_payer_of(share, sitting.provider) for share in quote.shares]
    status: Status = "needs_return" if awaited else "needs_payment" if BY_HAND in providers else "paying"
    seen["quote"] = quote.model_dump(mode="json")
    said = {"message": message}
    keep_what_it_saw(tx, case, stored)
    approval_id = sitting.record(status, seen, said=said, quote=quote, order_snapshot=stored.order, warning=None)
    for share, provider in zip(quote.shares, providers, strict=True):
        payouts.add(tx, sitting.case, approval_id, share, provider)
    if awaited:
        items = [{"title": i.title, "quantity": awaited[i.line_id]} for i in quote.taken_items if awaited[i.line_id]]
        amount = {"amount_minor": quote.amount_minor, "currency": quote.currency}
        return_by = quote.return_by and quote.return_by.isoformat()
        terms = {"return_by": return_by, "store_credit_minor": quote.store_credit_minor}
        how = {"instructions": _return_instructions(sitting), "closes_on": waits.last_day(tx, sitting.case)}
        words = {"text": message, "because": because + (["some_back"] if back else [])}
        messages.notify(tx, sitting.case, "send_it_back", items=items, **amount, **terms, **how, **words)
    else:
        start_paying(sitting, message, because)


def withdraw(sitting: Sitting) -> None:
    """Takes back an approval, or the first of two, while nothing has been paid."""
    was_final = sitting.case.status != "needs_review"
    ledger.release(sitting.tx, sitting.case)
    sitting.record("working", {"final": was_final}, claimed_by=None, warning=None)
    if was_final:
        messages.notify(sitting.tx, sitting.case, "back_in_review")


def _with_time_to_send(sitting: Sitting, quote: Quote) -> Quote:
    """The customer could not send the goods while they waited for the approval."""
    if quote.return_by is None:
        return quote
    today = day_of(sitting, sitting.tx.now)
    waited = today - day_of(sitting, sitting.case.request.asked_at)
    return quote.with_return_put_off(max(timedelta(), min(waited, today + TIME_TO_SEND - quote.return_by)))


def _return_instructions(sitting: Sitting) -> str | None:
    """Today's, whatever version judged the case: the warehouse may have moved."""
    today = in_force(sitting.policies, sitting.tx.now).return_instructions
    return today or policy_versions.get(sitting.tx, sitting.case.policy_id).return_instructions


def _payer_of(share: Share, provider: Provider) -> str:
    # A real provider would send store credit to the card, as money.
    if share.by_hand or (share.is_new_credit and provider.name != Sandbox.name):
        return BY_HAND
    return provider.name if provider.can_refund(share) else BY_HAND


def day_of(sitting: Sitting, moment: datetime) -> date:
    return local_day(moment, policy_versions.get(sitting.tx, sitting.case.policy_id).timezone)


def start_paying(sitting: Sitting, message: str | None = None, because: Sequence[str] = ()) -> None:
    current = payouts.current_of_case(sitting.tx, sitting.case.id)
    for payout in current:
        if payout.provider != BY_HAND:
            payouts.change(sitting.tx, payout, next_check_at=sitting.tx.now)
    outcome.tell(sitting.tx, sitting.case, "approved", current, text=message, because=list(because))
