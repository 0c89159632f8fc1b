"""Acts that leave the status and the proposal alone. They keep the revision, so they spoil no colleague's click."""

from datetime import timedelta

from workflow import staff
from workflow.case import cases, events, webhooks
from workflow.case.acts import Assign, Tracking
from workflow.desk.context import ActContext, name_of
from workflow.ledger import payouts
from workflow.refusal import Refusal

MAX_PER_CASE = 200
REPEATS_WITHIN = timedelta(minutes=15)


def _record(ctx: ActContext, assignee: str | None, text: str | None = None) -> None:
    tx, act = ctx.tx, ctx.act
    if sum(event.kind == act.action for event in events.of_case(tx, ctx.case.id)) >= MAX_PER_CASE:
        raise Refusal("conflict", f"A case takes '{act.action}' at most {MAX_PER_CASE} times.")
    data = {"to": assignee} if assignee != ctx.case.assignee else {}
    ctx.case = cases.change(tx, ctx.case, assignee=assignee)
    events.add(tx, ctx.case, act.action, name_of(ctx.actor), data, note=act.note, text=text)


def _hand_to(ctx: ActContext, name: str | None) -> None:
    if ctx.case.assignee != name:
        _record(ctx, name)


def _is_a_repeat(ctx: ActContext) -> bool:
    """As when the answer was lost, and the sender tries again."""
    last = [e for e in events.of_case(ctx.tx, ctx.case.id, "note") if e.actor == ctx.name]
    return bool(last) and last[-1].texts.get("note") == ctx.act.note and ctx.tx.now - last[-1].at < REPEATS_WITHIN


def take(ctx: ActContext) -> None:
    _hand_to(ctx, name_of(ctx.actor))


def unassign(ctx: ActContext) -> None:
    _hand_to(ctx, None)


def assign(ctx: ActContext, act: Assign) -> None:
    account = staff.active(ctx.tx, act.to)
    if account is None:
        raise Refusal("invalid", f"There is no active account '{act.to}'.")
    _hand_to(ctx, account.name)


def note(ctx: ActContext) -> None:
    if not _is_a_repeat(ctx):
        _record(ctx, ctx.case.assignee)


def tracking(ctx: ActContext, act: Tracking) -> None:
    _record(ctx, ctx.case.assignee, act.number)


def acknowledge(ctx: ActContext) -> None:
    tx, case = ctx.tx, ctx.case
    if case.crashes:
        for payout in payouts.of_case(tx, case.id):
            if payout.next_check_at:
                payouts.change(tx, payout, next_check_at=tx.now)
    webhooks.send_again(tx, case)
    ctx.record(case.status, alarm=None)
