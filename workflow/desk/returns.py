"""The return that may stand between an approval and the money."""

from collections import Counter
from datetime import datetime

from policies.money import display
from policies.request import Item, Request
from policies.verdict import Quote
from workflow.case import events
from workflow.case.acts import ReturnReceived
from workflow.case.story import EMPTY, SHORT, WORSE, to_come_back, told_of, units_of
from workflow.desk import opening
from workflow.desk.approval import start_paying
from workflow.desk.context import ActContext
from workflow.ledger import authority, ledger
from workflow.payouts import outcome
from workflow.refusal import Refusal


def waive_return(ctx: ActContext) -> None:
    tx, case = ctx.tx, ctx.case
    request = case.request.model_copy(update={"return_waived": True})
    total = authority.total_with(tx, ctx.stored, case, 0)
    if why := authority.lacking(tx, [ctx.name], total, case.proposal.currency):
        ledger.release(tx, case)
        warning = f"Paying with no return is a new proposal. {why}"
        ctx.record("working", events.ReturnWaived(), request=request, warning=warning)
        ctx.tell("back_in_review")
        return
    quote = case.proposal.with_legal_deadline(ctx.day_of(request.asked_at))
    ctx.record(outcome.status_for(ctx.payouts), events.ReturnWaived(), request=request, quote=quote)
    start_paying(ctx)


def with_what_is_back(ctx: ActContext, request: Request, back: Counter[str], at: datetime | None) -> Request:
    """The goods are back once the shop has every unit that the request, as it now is, would ask for."""
    not_back = request.model_copy(update={"goods_are_back": False, "goods_back_at": None})
    if not back:
        return not_back
    quote = ctx.quote(not_back.model_copy(update={"return_waived": False}))
    # Until an item has a rule, it may turn out to need a return.
    wanted = [item for item in quote.taken_items or quote.items if item.return_required or "policy" in item.missing]
    if any(item.quantity > back[item.line_id] for item in wanted):
        return not_back
    return request.model_copy(update={"goods_are_back": True, "goods_back_at": at})


def return_received(ctx: ActContext, act: ReturnReceived) -> None:
    """Records one parcel. It pays only where an approval stands, and the parcel is all that it waited for."""
    case, story = ctx.case, ctx.story
    approved = case.proposal if case.status == "needs_return" else story.return_asked() or case.proposal
    before = Counter() if act.corrects else story.back
    expected = to_come_back(approved) - before
    if not expected:
        raise Refusal("invalid", "All that was asked for is already back. Correct that record if it is wrong.")
    most = Counter({item.line_id: item.quantity for item in approved.taken_items})
    named = expected if act.items is None else Counter({item.line_id: item.quantity for item in act.items})
    if named - most:
        raise Refusal("invalid", "Name no more of each item than was approved.")
    received = named & (most - before)
    parcel = events.ReturnReceived(received=dict(received), condition=act.condition, corrects=act.corrects)
    faults = _faults(ctx, act, approved, expected, received)
    if case.status == "needs_return" and not faults:
        tx, today = ctx.tx, ctx.day_of(ctx.tx.now)
        request = case.request.model_copy(update={"goods_are_back": True, "goods_back_at": tx.now})
        status = outcome.status_for(ctx.payouts)
        ctx.record(status, parcel, request=request, quote=approved.with_legal_deadline(today))
        start_paying(ctx)
        return

    ledger.release(ctx.tx, case)
    request, warnings = _after_the_parcel(ctx, act, approved, before + received, bool(received & expected))
    ctx.record("working", parcel, request=request, warning=" ".join([*faults.values(), *warnings]) or None)
    news = ["corrected"] if act.corrects else ["more_back"] if before and "empty" not in faults else []
    ctx.tell("back_in_review", because=news + told_of(faults))


def _faults(
    ctx: ActContext, act: ReturnReceived, approved: Quote, expected: Counter[str], received: Counter[str]
) -> dict[str, str]:
    """Each by its name in the customer's wording, with the warning for staff."""
    if not received & expected:
        if act.corrects and ctx.case.status != "needs_return":
            return {}
        return {"empty": f"{EMPTY} Approving again asks for them once more."}
    faults = {"short": SHORT} if expected - received else {}
    if act.condition == "worse":
        faults["worse"] = WORSE
    return faults if act.corrects else faults | ctx.story.lateness(approved, ctx.tx.now)


def _after_the_parcel(
    ctx: ActContext, act: ReturnReceived, approved: Quote, back: Counter[str], has_goods: bool
) -> tuple[Request, list[str]]:
    """The request is for what has come back. An amount that staff set for all of it stands, in proportion."""
    case, story, wanted = ctx.case, ctx.story, to_come_back(approved)
    request, warnings, in_review = case.request, [], case.status != "needs_return"
    units = units_of(case) if in_review else {item.line_id: item.quantity for item in approved.taken_items}
    if has_goods:
        # What staff have edited the case up to since may still be on its way.
        least = Counter(units if in_review and not act.corrects else {})
        units |= {line_id: max(least[line_id], min(most, back[line_id])) for line_id, most in wanted.items()}
    elif act.corrects:
        free = opening.free_items(ctx.tx, ctx.stored, case.id)
        units |= wanted & Counter({item.line_id: item.quantity for item in free})
    if has_goods or act.corrects:
        items = [Item(line_id=line_id, quantity=quantity) for line_id, quantity in units.items() if quantity]
        if in_review:
            opening.check_items(ctx.tx, ctx.stored, items, except_case=case.id)
        request = request.model_copy(update={"items": items})

    if (amount := request.staff_amount_minor) is not None:
        turns = [event for event in story.own if event.is_a(events.Approved, events.Edited, events.OfferAccepted)]
        if in_review and not (turns and turns[-1].is_a(events.Approved)):
            warnings.append(f"Staff set the amount, {display(amount, approved.currency)}, before this was recorded.")
        else:
            if whole := sum(item.value_minor for item in approved.taken_items):
                part = sum(i.value_minor * units.get(i.line_id, 0) // i.quantity for i in approved.taken_items)
                request = request.model_copy(update={"staff_amount_minor": approved.amount_minor * part // whole})
            warnings.append(f"The amount agreed for all of it was {display(approved.amount_minor, approved.currency)}.")
    at = case.request.goods_back_at if act.corrects else None
    return with_what_is_back(ctx, request, back, at or ctx.tx.now), warnings
