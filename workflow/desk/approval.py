"""Approving a proposal, and taking an approval back."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

from policies.balance import Share
from policies.order import Order
from policies.rules import NO_POLICY, in_force
from policies.verdict import Exchange, Quote
from workflow.assessing import keep_what_it_saw, quote_now
from workflow.case import cases, events, house_rules, timeline
from workflow.case.cases import Change
from workflow.case.status import Status
from workflow.case.story import story_of, to_come_back
from workflow.conversations import messages
from workflow.desk import exchanging, rights
from workflow.desk.context import ActContext
from workflow.ledger import authority, dispatches, ledger, payouts, stock
from workflow.ledger.payouts import BY_HAND
from workflow.payouts import order_returns, outcome
from workflow.payouts.provider import Provider, can_pay
from workflow.returns import exchanges, labels, places, progress

TIME_TO_SEND = timedelta(days=7)
PROPOSAL_CHANGED = "The order changed after this proposal was made, so it was not approved. Review the new proposal."


def approve(ctx: ActContext) -> None:
    tx, case, stored = ctx.tx, ctx.case, ctx.stored
    quote = ctx.quote(case.request)
    if quote.digest() != case.proposal.digest() or (stored.flag and stored.flag != case.proposal.flag):
        ctx.case = cases.move(tx, case, "edit", "working", warning=PROPOSAL_CHANGED)
        timeline.add(tx, ctx.case, events.ProposalChanged())
        ctx.overtaken = PROPOSAL_CHANGED
        return
    rights.check(ctx, "approve")
    if gone := stock.sold_out(tx, case.id, quote.exchange):
        ctx.case, ctx.overtaken = exchanges.hand_back(tx, case, gone), exchanging.SOLD_OUT
        return

    name, story = ctx.name, ctx.story
    standing = authority.standing(tx, case, name)
    approved = events.Approved(
        digest=quote.digest(),
        final=standing.would_be_final,
        approvers=list(dict.fromkeys([*standing.approved_by, name])),
        total_minor=authority.total_with(tx, stored, case, quote.worth_minor),
        override=quote.is_override,
    )
    if not standing.would_be_final:
        ctx.record("needs_review", approved)
        return

    quote, message, back = _for_todays_warehouse(ctx, _with_time_to_send(ctx, quote)), story.message, story.back
    because = ["not_as_accepted"] if story.departs_from_the_offer(quote) else []
    awaited = to_come_back(quote) - back
    ledger.reserve(tx, case, stored, quote)
    approved = approved.model_copy(update={"quote": quote})
    keep_what_it_saw(tx, case, stored)
    has_left = story.is_on_its_way and story.scans_count_for(awaited)
    stage = (story.stage if has_left else "approval") if awaited else "inspection"
    request = case.request.model_copy(update={"return_stage": stage})
    case = replace(case, request=request, quote=quote)
    providers = [payer_of(share, ctx.provider, stored.order) for share in quote.shares]
    exchanger = quote.exchange and _sender_of(quote.exchange, house_rules.current(tx).exchanges)
    if request.gift:
        # The shop's systems know only the buyer's account and address.
        providers, exchanger = [BY_HAND] * len(providers), exchanger and BY_HAND
    owed = story.difference_owed(quote)
    if not case.has_reached(quote.ships if exchanger else quote.pay_on):
        status: Status = "needs_return"
    else:
        by_hand = (exchanger == BY_HAND or owed > 0) if exchanger else BY_HAND in providers
        status = "needs_payment" if by_hand else "paying"
    seen = Change(request=request, quote=quote, order_snapshot=stored.order, warning=None)
    approval_id = ctx.record(status, approved, message, **seen)
    for share, provider in zip(quote.shares, providers, strict=True):
        payouts.add(tx, ctx.case, approval_id, share, provider, needs_staff=provider == BY_HAND and not exchanger)
    if exchanger:
        dispatches.add(tx, ctx.case, "exchange", approval_id, exchanger)
    progress.release(tx, ctx.case, owed)
    if awaited:
        order_returns.begin(tx, ctx.provider, case)
        if has_left:
            ctx.case = progress.go_by_earlier_scans(tx, ctx.case, story)
        _ask_for_the_goods(ctx, approval_id, awaited, message, [*because, "some_back"] if back else because)
    else:
        progress.tell_it_has_begun(tx, ctx.case, message, because)


def _ask_for_the_goods(
    ctx: ActContext, approval_id: int, awaited: Counter[str], message: str | None, because: list[str]
) -> None:
    quote = ctx.case.proposal
    items = [item for item in quote.taken_items if awaited[item.line_id]]
    details: messages.Details = {
        "items": [{"title": item.title, "quantity": awaited[item.line_id]} for item in items],
        "amount_minor": quote.amount_minor,
        "currency": quote.currency,
        "store_credit_minor": quote.store_credit_minor,
        "bonus_minor": quote.bonus_minor,
        "label_fee_minor": quote.label_fee_minor,
        "pay_on": quote.pay_on,
        "return_by": quote.return_by.isoformat() if quote.return_by else None,
        "instructions": places.in_words(places.of(items, in_force(ctx.policies, ctx.tx.now), ctx.policy)),
        "closes_on": cases.last_day(ctx.tx, ctx.case) if ctx.case.status == "needs_return" else None,
        "text": message,
        "because": because,
    }
    details |= outcome.about_the_exchange(ctx.case, ctx.story)
    if story_of(ctx.tx, ctx.case).is_on_its_way:
        ctx.tell("approved_on_its_way", **details)
    else:
        ctx.tell("send_it_back", **details | labels.provide(ctx.tx, ctx.case, approval_id))


def withdraw_approval(ctx: ActContext) -> None:
    """Takes back an approval, or the first of two, while nothing has been paid."""
    was_final = ctx.case.status != "needs_review"
    ledger.release(ctx.tx, ctx.case)
    ctx.record("working", events.ApprovalWithdrawn(final=was_final), claimed_by=None, warning=None)
    if was_final:
        ctx.tell("back_in_review")


def _with_time_to_send(ctx: ActContext, quote: Quote) -> Quote:
    """The customer could not send the goods while they waited for the approval."""
    if quote.return_by is None:
        return quote
    today = ctx.day_of(ctx.tx.now)
    waited = today - ctx.day_of(ctx.case.request.asked_at)
    return quote.with_return_put_off(max(timedelta(), min(waited, today + TIME_TO_SEND - quote.return_by)))


def _for_todays_warehouse(ctx: ActContext, quote: Quote) -> Quote:
    today = in_force(ctx.policies, ctx.tx.now)
    if not quote.return_required or today in (ctx.policy, NO_POLICY):
        return quote
    return places.as_of_today(quote, quote_now(ctx.tx, ctx.stored, ctx.case.request, today))


def payer_of(share: Share, provider: Provider, order: Order) -> str:
    return provider.name if not share.by_hand and can_pay(provider, share, order) else BY_HAND


def _sender_of(exchange: Exchange, chosen: str) -> str:
    """Only a person can find goods that have no SKU."""
    return chosen if all(new.sku for new in exchange.items) else BY_HAND
