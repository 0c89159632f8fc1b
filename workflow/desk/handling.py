"""Holding a case, noting things on it and acknowledging its alarm: acts that leave its status and proposal alone."""

from datetime import timedelta

from workflow import staff
from workflow.case import cases, events, timeline, webhooks
from workflow.case.acts import Assign, Tracking
from workflow.desk.context import ActContext
from workflow.ledger import dispatches, payouts
from workflow.refusal import Refusal

MAX_PER_CASE = 200
"""Notes on one case, and likewise each other act that keeps its revision."""
REPEATS_WITHIN = timedelta(minutes=15)


def _record(ctx: ActContext, event: events.Data, assignee: str | None, text: str | None = None) -> None:
    """Keeps the revision, so that it spoils no colleague's click."""
    if len(timeline.of_case(ctx.tx, ctx.case.id, type(event))) >= MAX_PER_CASE:
        raise Refusal("conflict", f"A case takes '{ctx.act.action}' at most {MAX_PER_CASE} times.")
    ctx.case = cases.change(ctx.tx, ctx.case, assignee=assignee)
    timeline.add(ctx.tx, ctx.case, event, ctx.name, note=ctx.act.note, text=text)


def _hand_over(ctx: ActContext, event: events.Taken | events.Assigned | events.Unassigned) -> None:
    if ctx.case.assignee != event.to:
        _record(ctx, event, event.to)


def take(ctx: ActContext) -> None:
    _hand_over(ctx, events.Taken(to=ctx.name))


def unassign(ctx: ActContext) -> None:
    _hand_over(ctx, events.Unassigned(to=None))


def assign(ctx: ActContext, act: Assign) -> None:
    account = staff.active(ctx.tx, act.to)
    if account is None:
        raise Refusal("invalid", f"There is no active account '{act.to}'.")
    _hand_over(ctx, events.Assigned(to=account.name))


def note(ctx: ActContext) -> None:
    """The same note again is dropped, as when the answer was lost and the sender tries again."""
    theirs = [event for event in timeline.of_case(ctx.tx, ctx.case.id, events.Noted) if event.actor == ctx.name]
    if not (theirs and theirs[-1].texts.get("note") == ctx.act.note and ctx.tx.now - theirs[-1].at < REPEATS_WITHIN):
        _record(ctx, events.Noted(), ctx.case.assignee)


def tracking(ctx: ActContext, act: Tracking) -> None:
    _record(ctx, events.TrackingGiven(), ctx.case.assignee, act.number)


def acknowledge(ctx: ActContext) -> None:
    """Also tries again whatever kept crashing or was given up on."""
    tx, case = ctx.tx, ctx.case
    if case.crashes:
        for payout in payouts.of_case(tx, case.id):
            if payout.next_check_at:
                payouts.change(tx, payout, next_check_at=tx.now)
        for row in dispatches.of_case(tx, case.id):
            if row.next_check_at:
                dispatches.change(tx, row, next_check_at=tx.now)
    webhooks.send_again(tx, case)
    ctx.record(case.status, events.Acknowledged(), alarm=None)
