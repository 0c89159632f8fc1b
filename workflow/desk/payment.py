"""What staff can do about a payout that needs them. None of it can cause a blind resend.

Who may, and when, is in `rights`.
"""

import itertools
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from policies.fields import local_day
from policies.money import display, to_minor
from workflow.case import cases, events, timeline
from workflow.case.acts import CorrectPayment, MarkPaid
from workflow.desk.context import ActContext, CaseContext, is_manager
from workflow.ledger import ledger, payouts, restores
from workflow.ledger.payouts import BY_HAND, Change, Payout
from workflow.payouts import lapsing, order_updates, outcome
from workflow.refusal import Refusal


def payable_by_hand(current: list[Payout]) -> list[Payout]:
    return [payout for payout in current if payout.needs_staff and payout.status != "pending"]


def worth_another_look(current: list[Payout]) -> list[Payout]:
    return [p for p in current if p.provider != BY_HAND and p.needs_staff and p.status not in ("failed", "held")]


def worth_a_new_attempt(current: list[Payout]) -> list[Payout]:
    return [payout for payout in current if payout.status == "failed" and not payout.part]


def paid_by_hand(current: list[Payout]) -> list[Payout]:
    return [payout for payout in current if payout.provider == BY_HAND and payout.status == "succeeded"]


def check_may_settle(ctx: CaseContext, chosen: list[Payout]) -> None:
    if any(payout.unclear for payout in chosen) and not is_manager(ctx.tx, ctx.actor):
        raise Refusal("forbidden", "The provider may have paid this already. Only a manager can settle it by hand.")


def claim(ctx: ActContext) -> None:
    tx, case = ctx.tx, ctx.case
    change = lapsing.what_changed(tx, case, ctx.stored)
    if change and ledger.nothing_was_paid(tx, case) and not restores.paid_in(restores.notes(tx, case.id)):
        ctx.case = lapsing.lapse(tx, case, change)
        ctx.overtaken = ctx.case.warning
    else:
        ctx.record("needs_payment", events.Claimed(), claimed_by=ctx.name, warning=change.why if change else None)


def release(ctx: ActContext) -> None:
    ctx.record("needs_payment", events.ClaimReleased(), claimed_by=None)


def mark_paid(ctx: ActContext, act: MarkPaid) -> None:
    chosen = [payout for payout in payable_by_hand(ctx.payouts) if act.payout_id in (None, payout.id)]
    if not chosen or (len(chosen) > 1 and not act.together):
        raise Refusal("invalid", "Name one of the payouts that are waiting to be paid by hand, with payout_id.")
    check_may_settle(ctx, chosen)
    for payout in chosen:
        _record_payment(ctx, act, payout, act.message if payout is chosen[-1] else None)
    ctx.case = outcome.reflect(ctx.tx, ctx.case)
    order_updates.after_payouts(ctx.tx, ctx.provider, ctx.case.id)


def _record_payment(ctx: ActContext, act: MarkPaid, payout: Payout, message: str | None) -> None:
    tx = ctx.tx
    amount, paid_at = _amount_paid(payout, act), _time_of(ctx, act.paid_on)
    recorded = payout.paid_instead["amount_minor"] if payout.paid_instead and not amount else amount
    marked = events.MarkedPaid(payout_id=payout.id, reference=act.reference, amount_minor=recorded, paid_on=act.paid_on)
    event_id = ctx.record("needs_payment", marked, message)
    paid = Change(status="succeeded", reference=act.reference, needs_staff=False, sent_at=paid_at)
    parts = itertools.count(1 + max(row.part for row in payouts.of_case(tx, payout.case_id)))

    def add(amount_minor: int, part: int, state: Change) -> None:
        share = payout.share.model_copy(update={"amount_minor": amount_minor})
        payouts.add(tx, ctx.case, event_id, share, BY_HAND, **state | Change(part=part))

    if payout.paid_instead and (not amount or act.reference != payout.reference):
        # The provider's refund goes on as a payout of the amount that it really has, and is watched like any other.
        rest, theirs = payout.owed_minor - amount, payout.paid_instead
        watched = Change(paid_instead=None, detail=None, part=next(parts), needs_staff=False, next_check_at=tx.now)
        payouts.change(tx, payout, **watched | Change(status=theirs["status"], amount_minor=theirs["amount_minor"]))
        if amount:
            add(amount, next(parts), paid)
    else:
        rest = payout.amount_minor - amount
        part = next(parts) if rest else payout.part
        if payout.provider == BY_HAND:
            payouts.change(tx, payout, **paid | Change(amount_minor=amount, part=part))
        else:
            # An unclear payout keeps its status and its polling, in case the provider's refund turns up after all.
            status = "cancelled" if payout.status in ("reserved", "held") else payout.status
            payouts.change(tx, payout, replaced=True, needs_staff=False, status=status)
            add(amount, part, paid)
    if rest > 0:
        add(rest, next(parts), Change())


def _amount_paid(payout: Payout, act: MarkPaid) -> int:
    """Zero where staff only confirm the provider's own refund, by giving its reference."""
    try:
        given = None if act.amount is None else to_minor(act.amount, payout.currency)
    except ValueError as error:
        raise Refusal("invalid", f"{error}.") from None
    if payout.paid_instead and act.reference == payout.reference:
        if given in (None, payout.paid_instead["amount_minor"]):
            return 0
        if given != payout.amount_minor:
            theirs = display(payout.paid_instead["amount_minor"], payout.currency)
            raise Refusal("invalid", f"That is the provider's refund of {theirs}. Give your own payment's reference.")
    if given is None and not payout.owed_minor:
        raise Refusal("invalid", f"The provider has paid it all. Record its reference, {payout.reference}.")
    if given is not None and not 0 < given <= payout.amount_minor:
        most = display(payout.amount_minor, payout.currency)
        raise Refusal("invalid", f"The amount must be above zero and at most {most}.")
    return given or payout.owed_minor


def _time_of(ctx: ActContext, day: date | None) -> datetime:
    """Noon, so that the day is the same in the zones nearby."""
    now, zone = ctx.tx.now, ctx.story.timezone
    first, today = local_day(ctx.stored.order.placed_at, zone), local_day(now, zone)
    if day is None:
        return now
    # Whoever types it may be a day ahead of the shop.
    if not first <= day <= today + timedelta(1):
        raise Refusal("invalid", f"{day} is not between the order's date, {first}, and today.")
    return now if day >= today else datetime.combine(day, time(12), ZoneInfo(zone))


def correct(ctx: ActContext, act: CorrectPayment) -> None:
    """Only how a payment by hand is described. Its amount stands, and the timeline keeps what it said before."""
    tx, zone = ctx.tx, ctx.story.timezone
    chosen = [payout for payout in paid_by_hand(ctx.payouts) if act.payout_id in (None, payout.id)]
    if len(chosen) != 1:
        raise Refusal("invalid", "Name one of the payouts that were paid by hand, with payout_id.")
    (payout,) = chosen
    old_time = payout.sent_at or payout.created_at
    old_day = local_day(old_time, zone)
    paid_at = old_time if act.paid_on in (None, old_day) else _time_of(ctx, act.paid_on)
    was = events.PaymentDetails(reference=payout.reference, paid_on=old_day)
    now = events.PaymentDetails(reference=act.reference or payout.reference, paid_on=local_day(paid_at, zone))
    if now != was:
        payouts.change(tx, payout, reference=now.reference, sent_at=paid_at)
        ctx.case = cases.change(tx, ctx.case)
        corrected = events.PaymentCorrected(**dict(now), payout_id=payout.id, was=was)
        timeline.add(tx, ctx.case, corrected, ctx.name, note=act.note)


def look_again(ctx: ActContext) -> None:
    for payout in worth_another_look(ctx.payouts):
        payouts.change(ctx.tx, payout, needs_staff=False, tries=0, next_check_at=ctx.tx.now)
    ctx.record(outcome.status_of(ctx.tx, ctx.case), events.LookedAgain())


def retry_payout(ctx: ActContext) -> None:
    """A new approval of a payout that definitely failed, and so the only thing that makes a new key."""
    tx, provider = ctx.tx, ctx.provider
    chosen = worth_a_new_attempt(ctx.payouts)
    others_need_staff = any(payout.needs_staff for payout in ctx.payouts if payout not in chosen)
    retried = events.PayoutRetried(payout_ids=[payout.id for payout in chosen], digest=ctx.case.proposal.digest())
    approval_id = ctx.record("needs_payment" if others_need_staff else "paying", retried)
    for payout in chosen:
        payouts.change(tx, payout, replaced=True, needs_staff=False)
        payouts.add(tx, ctx.case, approval_id, payout.share, provider.name, next_check_at=tx.now)
