"""Acts that close a case with no refund, and reopening one."""

from policies.balance import what_was_paid
from policies.money import display
from policies.request import problem_with_items
from policies.rules import Policy
from policies.translation import as_written
from policies.verdict import ItemQuote
from workflow.case import cases, events, gifts, timeline
from workflow.case.acts import Reject, Resolve
from workflow.case.cases import Case, LastAct
from workflow.case.story import GOODS, story_of, told_of, units_of
from workflow.conversations import messages
from workflow.conversations.messages import Ground
from workflow.desk import exchanging, opening, rights
from workflow.desk.context import ActContext
from workflow.desk.review import in_plain_words
from workflow.ledger import authority, ledger, restores
from workflow.payouts import order_updates
from workflow.refusal import Refusal
from workflow.store.database import Tx


def grounds_for_rejecting(case: Case) -> str:
    """The policy's own words, where they are the reason."""
    quote = case.quote
    if quote is None or quote.policy_verdict != "ineligible":
        return ""
    grounds = " ".join(dict.fromkeys(item.ground for item in quote.items if item.ground))
    return grounds or (quote.why if quote.verdict == "ineligible" else "")


def _grounds(ctx: ActContext) -> list[Ground]:
    """What `grounds_for_rejecting` says, in a form that can be put into the customer's language."""
    case, quote = ctx.case, ctx.case.proposal
    if grounds := [_ground_of(item, case, ctx.policy) for item in quote.items if item.ground]:
        return [ground for position, ground in enumerate(grounds) if ground not in grounds[:position]]
    if quote.available_minor:
        return [Ground(code="nothing_back", text={"en": quote.why})]
    if ledger.balance(ctx.tx, ctx.stored).exchanged_minor:
        return [Ground(code="all_used")]
    was_paid = any(payment.amount for payment in what_was_paid(case.order).payments)
    return [Ground(code="all_refunded" if was_paid else "nothing_paid")]


def _ground_of(item: ItemQuote, case: Case, policy: Policy) -> Ground:
    if item.wait_until:
        return Ground(code="on_its_way", day=item.wait_until.isoformat())
    supplied, cited = case.request.staff_rule, {clause.id for clause in item.clauses}
    if supplied and item.ground == supplied.text == in_plain_words(supplied):
        if supplied.refundable is False or not item.deadline:
            return Ground(code="not_refundable")
        return Ground(code="too_late", day=item.deadline.isoformat(), text={"en": supplied.text})
    rules = [rule for rule in (supplied, *policy.rules) if rule and rule.id in cited and rule.text == item.ground]
    return Ground(text=as_written(rules[-1].text if rules else str(item.ground)))


def reject(ctx: ActContext, act: Reject) -> None:
    """The note is internal. With no message, the customer gets the policy's words, or the return's faults."""
    tx, case, story = ctx.tx, ctx.case, ctx.story
    drafted = grounds_for_rejecting(case)
    text = act.message or drafted
    # The card's form sends the draft back as the message, perhaps with its line breaks changed.
    grounds = _grounds(ctx) if drafted and text.split() == drafted.split() else []
    if ctx.name == events.SYSTEM:
        grounds += _last_days(case)
    because = [] if text else told_of(name for parcel in story.parcels for name in story.faults_of(parcel))
    if act.message == "" and not (text or because):
        raise Refusal("invalid", "No rule explains this rejection, so tell the customer why in your message.")
    ledger.release(tx, case)
    override = case.quote is not None and case.quote.policy_verdict == "eligible"
    ctx.record("rejected", events.Rejected(override=override), text, claimed_by=None, warning=None, alarm=None)
    ctx.tell("rejected", text=text, grounds=grounds, because=because, automatic=ctx.name == events.SYSTEM)


def tell_what_is_refused(ctx: ActContext) -> None:
    """After the desk has approved the rest."""
    refused = ctx.case.proposal.refused_items
    text = " ".join(dict.fromkeys(item.ground for item in refused if item.ground))
    items = [{"title": item.title, "quantity": item.quantity} for item in refused]
    grounds = _grounds(ctx) + _last_days(ctx.case)
    ctx.tell("partly_refused", items=items, text=text, grounds=grounds, automatic=True)


def _last_days(case: Case) -> list[Ground]:
    """A rule's own words give the window, and not that the customer has missed it."""
    days = {day for item in case.proposal.refused_items if (day := item.missed_day)}
    return [Ground(code="too_late", day=day.isoformat()) for day in sorted(days)]


def withdraw(ctx: ActContext) -> None:
    if ctx.case.claimed_by:
        raise Refusal("conflict", f"{ctx.case.claimed_by} has started to pay this refund by hand.")
    if not ledger.nothing_was_paid(ctx.tx, ctx.case) or restores.why_not_unpaid(ctx.tx, ctx.case):
        raise Refusal("conflict", "Money may already have been paid on this case.")
    ledger.release(ctx.tx, ctx.case)
    ctx.record("withdrawn", events.Withdrawn(), warning=None)
    ctx.tell("withdrawn")


def resolve(ctx: ActContext, act: Resolve) -> None:
    """Uses up the units and pays nothing, or nothing more."""
    tx, case, story = ctx.tx, ctx.case, ctx.story
    if exchanging.to_send_by_hand(ctx) and act.how in (None, "exchange", "replacement"):
        rights.check(ctx, "mark_sent")
        exchanging.mark_sent(ctx, act.reference, act.message)
        return
    how, offer = act.how or story.goods, story.accepted
    if how is None:
        raise Refusal("invalid", "Say how the case is settled: the customer has accepted no goods.")
    if offer and story.goods not in (None, how) and not act.note:
        accepted = GOODS[offer.how]
        raise Refusal(
            "invalid", f"The customer accepted {accepted}. To settle it otherwise, give your reason as a note."
        )
    resolved = events.Resolved(how=how, reference=act.reference)
    if how in GOODS:
        standing = authority.standing_on_goods(tx, ctx.stored, story, how, ctx.name)
        if not standing.may_approve:
            raise Refusal("forbidden", standing.explanation or "")
        value = authority.goods_value(ctx.stored.order, case.request)
        if not standing.would_be_final:
            agreed = events.SettlementAgreed(how=how, reference=act.reference, value_minor=value)
            ctx.record(case.status, agreed, act.message)
            return
        approvers = list(dict.fromkeys([*standing.approved_by, ctx.name]))
        resolved = events.Resolved(how=how, reference=act.reference, value_minor=value, approvers=approvers)
    _use_up_the_units(ctx, how)
    request = case.request.model_copy(update={"return_stage": None})
    ctx.record("resolved", resolved, act.message, request=request, claimed_by=None, warning=None)

    units = units_of(case)
    changed = offer is not None and (offer.how, offer.units) != (how, units)
    lines = [line for line in ctx.stored.order.lines if changed and how in GOODS and line.id in units]
    items = [{"title": line.title, "quantity": units[line.id]} for line in lines]
    because = ["not_as_accepted"] if changed else []
    ctx.tell("resolved", how=how, reference=act.reference, text=act.message, items=items, because=because)


def _use_up_the_units(ctx: ActContext, how: str) -> None:
    tx, case = ctx.tx, ctx.case
    if not ledger.nothing_was_paid(tx, case):
        ledger.drop_unpaid(tx, case)
        order_updates.add(tx, ctx.provider, order_updates.approved(tx, case))
        return
    ledger.release(tx, case)
    if problem := problem_with_items(case.request.items, ctx.stored.order, ledger.balance(tx, ctx.stored)):
        raise Refusal("invalid", problem)
    quote = ctx.quote(case.request.for_money())
    if how == "cancelled" and quote.available_minor:
        raise Refusal("invalid", "This order was paid for, so cancelling it takes a refund. Approve that instead.")
    # Settling a double charge leaves the goods with the customer, who may still return them.
    if case.request.reason != "duplicate_charge":
        ledger.reserve(tx, case, ctx.stored, quote, units_only=True)
        if how in GOODS:
            ledger.reserve_for_goods(tx, case, sum(item.value_minor for item in quote.items))
        if how == "cancelled":
            order_updates.add(tx, ctx.provider, order_updates.cancelled_unpaid(tx, case, ctx.stored.order, quote.items))


def reopen(ctx: ActContext) -> None:
    """A closed case stays as it was decided. The new one keeps the day first asked, and is left in `ctx`."""
    tx, old, name = ctx.tx, ctx.case, ctx.name
    # A settlement had used up the units.
    ledger.release(tx, old)
    anew = {"return_waived": False, "exchange_granted": False, "sold_out": [], "return_stage": None}
    request = old.request.model_copy(update=anew | {"staff_amount_minor": None})
    opening.check_items(tx, ctx.stored, request.items)

    # With no snapshot, the conversation never showed that the order was its own.
    conversation_id = old.conversation_id if old.order_snapshot else None
    new = cases.add(tx, f"reopen:{old.id}", old.request_digest, old.order_id, conversation_id, request)
    new = cases.change(tx, new, reopened_from=old.id, assignee=name, warning=_what_went_before(tx, old))
    texts = gifts.recipient_of(tx, old).texts | {"note": ctx.act.note}
    timeline.add(tx, new, events.Opened.of(request, old.id), name, **texts)
    messages.notify(tx, new, "reopened", earlier=old.id)

    old = cases.advance(tx, old, last_act=LastAct(action="reopen", pause="", revision=old.revision + 1))
    timeline.add(tx, old, events.Reopened(case_id=new.id), name, note=ctx.act.note)
    ctx.case = new


def _what_went_before(tx: Tx, old: Case) -> str:
    said = [f"This reopens {old.id}, which was {old.status}."]
    if old.request.goods_are_back and (parcels := story_of(tx, old).parcels):
        state = "worn or damaged" if any(parcel.data.condition == "worse" for parcel in parcels) else "as expected"
        said.append(f"The goods are already back ({state}), so an approval pays at once.")
    if old.request.staff_amount_minor is not None:
        said.append(f"Staff had set its amount to {display(old.request.staff_amount_minor, old.order.currency)}.")
    return " ".join(said)
