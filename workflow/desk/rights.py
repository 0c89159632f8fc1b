"""Whether a person can do an act on a case now. The desk enforces these rules, and the card's buttons follow."""

from collections.abc import Callable

from policies.request import problem_with_items
from workflow import staff
from workflow.case import cases, events, house_rules
from workflow.case.acts import Action
from workflow.case.cases import Case
from workflow.case.story import GOODS, Story
from workflow.case.transitions import acts_on
from workflow.desk import exchanging, opening, payment
from workflow.desk.context import CaseContext, is_manager
from workflow.ledger import authority, dispatches, ledger, payouts, restores
from workflow.ledger.dispatches import SLIP
from workflow.ledger.payouts import BY_HAND, Payout
from workflow.payouts.provider import can_pay
from workflow.refusal import Refusal
from workflow.store.database import Tx


class Needless(Refusal):
    """There is nothing for the act to do, so no one would look for its button."""


def _unclaimed(ctx: CaseContext, *, unless_mine: bool = False) -> None:
    holder = ctx.case.claimed_by
    if holder and not (unless_mine and holder == ctx.name):
        refusal = Needless if holder == ctx.name else Refusal
        job = "sending these goods" if exchanging.to_send_by_hand(ctx) else "paying this refund"
        raise refusal("conflict", f"{holder} is {job} by hand.")


def _unpaid(ctx: CaseContext) -> None:
    _unclaimed(ctx, unless_mine=True)
    if not ledger.nothing_was_paid(ctx.tx, ctx.case):
        what = "Goods may already have been sent" if ctx.case.request.wanted else "Money may already have been paid"
        raise Refusal("conflict", f"{what} on this case.")
    if why := restores.why_not_unpaid(ctx.tx, ctx.case):
        raise Refusal("conflict", why)


def _approve(ctx: CaseContext) -> None:
    quote = ctx.case.proposal
    if how := ctx.story.goods:
        raise Refusal(
            "conflict",
            f"The customer expects {GOODS[how]}, not money. To pay, first change it to a refund, which tells them.",
        )
    if ctx.case.request.gift and any(item.cancellation for item in quote.taken_items):
        raise Refusal(
            "conflict", "Only the buyer can cancel. If the recipient has the goods, record that they shipped."
        )
    if ctx.case.request.remedy == "exchange" and not quote.exchange:
        raise Needless("invalid", f"There is no exchange to approve. {quote.why} To allow it anyway, edit the case.")
    if quote.amount_minor <= 0 and not quote.exchange:
        way_out = "To refund anyway, edit the amount first." if quote.available_minor else "Resolve or reject the case."
        raise Needless("invalid", f"There is no amount to approve. {quote.why} {way_out}")
    if why := restores.why_not_given(ctx.tx, ctx.case):
        raise Refusal("conflict", why)
    standing = authority.standing(ctx.tx, ctx.case, ctx.name)
    if not standing.may_approve:
        raise Refusal("forbidden", standing.explanation or "")


def _withdraw_approval(ctx: CaseContext) -> None:
    if ctx.case.status != "needs_review":
        _unpaid(ctx)


def _resolve(ctx: CaseContext) -> None:
    _unclaimed(ctx, unless_mine=True)
    if any(not payout.surely_unpaid and payout.status != "succeeded" for payout in ctx.payouts):
        raise Refusal("conflict", "A payout's outcome is not known yet.")
    if (row := dispatches.exchange_of(ctx.tx, ctx.case)) and (row.unclear or row.status == "pending"):
        raise Refusal("conflict", "The exchange's outcome is not known yet.")
    if why := restores.why_not_settled(ctx.tx, ctx.case):
        raise Refusal("conflict", why)


def _reopen(ctx: CaseContext) -> None:
    tx, old = ctx.tx, ctx.case
    if again := next((case for case in cases.of_order(tx, old.order_id) if case.reopened_from == old.id), None):
        raise Needless("conflict", f"This case has already been reopened, as {again.id}.", case_id=again.id)
    if old.id not in ledger.units_by_case(tx, old.order_id):
        opening.check_items(tx, ctx.stored, old.request.items)
    elif problem := problem_with_items(old.request.items, ctx.stored.order, ledger.balance(tx, ctx.stored, [old.id])):
        raise Refusal("invalid", problem)
    opening.check_adjustment(tx, ctx.stored, old.request.adjustment)


def _by_hand(ctx: CaseContext) -> list[Payout]:
    if not (chosen := payment.payable_by_hand(ctx.payouts)):
        raise Needless("conflict", "The provider is still working on this refund, so it can't be paid by hand.")
    return chosen


def _claim(ctx: CaseContext) -> None:
    _unclaimed(ctx)
    if row := exchanging.to_send_by_hand(ctx):
        exchanging.check_may_send(ctx, row)
    else:
        payment.check_may_settle(ctx, _by_hand(ctx))


def _mark_sent(ctx: CaseContext) -> None:
    _unclaimed(ctx, unless_mine=True)
    if ctx.case.claimed_by is None:
        raise Needless("conflict", "Claim the case before you send the goods, so that no one else sends them too.")
    if row := exchanging.to_send_by_hand(ctx):
        exchanging.check_may_send(ctx, row)


def _release(ctx: CaseContext) -> None:
    holder = ctx.case.claimed_by
    if holder is None:
        raise Needless("conflict", "No one holds this case.")
    if holder != ctx.name and not is_manager(ctx.tx, ctx.actor):
        raise Refusal("forbidden", f"Only {holder} or a manager can release this claim.")


def _mark_paid(ctx: CaseContext) -> None:
    _unclaimed(ctx, unless_mine=True)
    if ctx.case.claimed_by is None:
        raise Needless("conflict", "Claim the case before you pay it, so that no one else pays it too.")
    chosen = _by_hand(ctx)
    if all(payout.unclear for payout in chosen):
        payment.check_may_settle(ctx, chosen)


def _look_again(ctx: CaseContext) -> None:
    if not payment.worth_another_look(ctx.payouts):
        raise Needless("conflict", "There is nothing to ask the provider about.")
    _unclaimed(ctx)


def _retry_payout(ctx: CaseContext) -> None:
    if not (failed := payment.worth_a_new_attempt(ctx.payouts)):
        raise Needless("conflict", "A new attempt is only possible after a definite failure.")
    _unclaimed(ctx)
    if not all(can_pay(ctx.provider, payout.share, ctx.stored.order) for payout in failed):
        raise Refusal("conflict", "The shop's payout provider can't refund this payment. Pay it by hand.")
    ctx.check_role()


def _pass_on(ctx: CaseContext) -> None:
    holder = ctx.case.assignee
    if holder and holder != ctx.name and staff.active(ctx.tx, holder) and not is_manager(ctx.tx, ctx.actor):
        raise Refusal("conflict", f"{holder} has this case. They or a manager can pass it on.")


_RULES: dict[Action, Callable[[CaseContext], None]] = {
    "approve": _approve,
    "withdraw_approval": _withdraw_approval,
    # The smallest offer there is. What is offered is checked with the offer.
    "offer": lambda ctx: ctx.check_role(1),
    "waive_return": CaseContext.check_role,
    "reject": _unpaid,
    "sold_out": _unpaid,
    "mark_sent": _mark_sent,
    "retry_exchange": _unclaimed,
    "resolve": _resolve,
    "reopen": _reopen,
    "claim": _claim,
    "release": _release,
    "mark_paid": _mark_paid,
    "look_again": _look_again,
    "retry_payout": _retry_payout,
    "take": _pass_on,
    "unassign": _pass_on,
    "assign": _pass_on,
}


def check(ctx: CaseContext, action: Action) -> None:
    """For an act that the case's status allows."""
    if rule := _RULES.get(action):
        rule(ctx)
    if not _applies(ctx.tx, action, ctx.case, lambda: ctx.story):
        raise Needless("conflict", f"'{action}' is not possible on this case as it stands.")


def _applies(tx: Tx, action: Action, case: Case, story: Callable[[], Story]) -> bool:
    """Whether the case's own past leaves room for the act, whoever asks."""
    match action:
        case "approve":
            return not story().goods
        case "refund_instead":
            is_money = case.request.remedy == "refund" or (case.request.gift and case.request.remedy != "exchange")
            return bool(story().goods) or not is_money
        case "settle_difference":
            return story().difference_owed(case.proposal) > 0
        case "sold_out":
            return case.proposal.exchange is not None and ledger.nothing_was_paid(tx, case)
        case "mark_sent" | "retry_exchange":
            row = dispatches.exchange_of(tx, case)
            if row is None or not row.needs_staff or story().difference_owed(case.proposal):
                return False
            return action == "mark_sent" or row.provider != BY_HAND
        case "new_label":
            label = dispatches.label_of(tx, case.id)
            lacks_one = label is None or not label.wanted or label.provider == SLIP or _is_used_up(label, story())
            return house_rules.current(tx).labels != SLIP and lacks_one and not case.request.gift
        case "return_received" if not case.waits_for_goods:
            return bool(story().parcels or story().awaited)
        case "withdraw_approval" if case.status == "needs_review":
            return bool(story().agreements or authority.approved_by(tx, case))
        case "correct_payment":
            return bool(payment.paid_by_hand(payouts.current_of_case(tx, case.id)))
        case "reopen" if case.status == "resolved":
            return _may_be_undone(tx, story())
    return True


def _is_used_up(label: dispatches.Dispatch, story: Story) -> bool:
    return label.status == "succeeded" and story.has_used_the_label_of(label.created_at)


def acts_for_anyone(tx: Tx, story: Story) -> list[Action]:
    return [action for action in acts_on(story.case) if _applies(tx, action, story.case, lambda: story)]


def _may_be_undone(tx: Tx, story: Story) -> bool:
    """A cancellation has gone to the shop's own system, and money that was paid stays with its case."""
    cancelled = any(event.data.how == "cancelled" for event in events.only(story.own, events.Resolved))
    return not cancelled and ledger.nothing_was_paid(tx, story.case)
