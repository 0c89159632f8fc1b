"""Acts that shape a proposal before it is decided."""

from datetime import datetime
from decimal import Decimal
from typing import Any, assert_never

from pydantic import ValidationError

from policies.balance import what_was_paid
from policies.fields import first_problem, local_day
from policies.money import display, to_minor
from policies.order import Order
from policies.request import Facts, Request, money_left_for
from policies.rules import NO_POLICY, Rule, Terms, Window, in_force, problem_with_facts
from workflow.assessing import quote_now
from workflow.case import cases, events, policy_versions, timeline
from workflow.case.acts import Edit, EditedFacts, Say, SetPolicy
from workflow.case.cases import Case
from workflow.case.status import CLOSED, UNDECIDED
from workflow.conversations import messages
from workflow.desk import exchanging, opening, returns
from workflow.desk.context import ActContext
from workflow.drafting import template_draft
from workflow.ledger import ledger
from workflow.payouts import lapsing, outcome
from workflow.refusal import Refusal
from workflow.store import orders
from workflow.store.database import Tx

ONE_OFF_RULE_ID = "one-off"


def edit(ctx: ActContext, act: Edit) -> None:
    request = ctx.case.request
    if request.remedy == "exchange" and act.amount is not None:
        raise Refusal("invalid", "An exchange has no amount to set. Offer a refund, or change it to one.")
    if act.grant_exchange is not None and request.remedy != "exchange":
        raise Refusal("invalid", "This case is not for an exchange.")
    # An amount that staff set was for the old items and facts.
    amount = None if act.amount is None else checked_amount(ctx, act.amount)
    changes: dict[str, Any] = {"staff_amount_minor": amount}
    if amount != request.staff_amount_minor:
        changes["return_waived"] = False
    if act.items is not None:
        if not act.items and not request.adjustment:
            raise Refusal("invalid", "Leave at least one item, or reject the case.")
        opening.check_items(ctx.tx, ctx.stored, act.items, except_case=ctx.case.id)
        changes["items"] = act.items
        asked = {item.line_id: item.quantity for item in request.items}
        if any(item.quantity > asked.get(item.line_id, 0) for item in act.items):
            changes["return_waived"] = False
    if act.keep_items is not None:
        changes["return_waived"] = act.keep_items
    if act.grant_exchange is not None:
        changes["exchange_granted"] = act.grant_exchange
    request = request.model_copy(update=changes)
    if act.facts:
        request = _with_facts(ctx, request, act.facts)
    if act.items is not None or act.facts:
        request = exchanging.with_remedy(
            ctx.tx, ctx.stored.order, request, request.remedy, act.items or [], ctx.case.id
        )
    request = _with_the_parcels(ctx, request)
    held, before = ctx.story.message, ctx.case.request
    edited = events.Edited(
        items=act.items,
        amount=act.amount,
        facts=act.facts,
        keep_items=act.keep_items,
        grant_exchange=act.grant_exchange,
        message_removed=bool(held) and act.message == "",
    )
    message = None if act.message == held else act.message
    ctx.record("working", edited, message, request=request, warning=_what_was_dropped(ctx, request))
    if act.facts:
        _tell_of_the_shipment(ctx, before)


def _with_the_parcels(ctx: ActContext, request: Request) -> Request:
    story = ctx.story
    at = ctx.case.request.goods_back_at or (story.parcels[-1].at if story.parcels else None)
    return returns.with_what_is_back(ctx, request, story.back, at)


def _tell_of_the_shipment(ctx: ActContext, before: Request) -> None:
    case, order = ctx.case, ctx.stored.order
    facts, asked = case.request.facts, {item.line_id for item in case.request.items}
    was = before.model_copy(update={"items": case.request.items}).unshipped_lines(order)
    now = case.request.unshipped_lines(order)
    days = {
        line_id: facts.shipped_lines.get(line_id) or facts.shipped_at or facts.delivered_at for line_id in was - now
    }
    shipped = {line_id: day for line_id, day in days.items() if day}
    if shipped or now - was:
        messages.notify(ctx.tx, case, "back_in_review", because=["shipped" if shipped else "not_shipped"])
    redated = (facts.shipped_at, facts.delivered_at) != (before.facts.shipped_at, before.facts.delivered_at)
    _tell_the_other_cases(ctx.tx, case, shipped, asked - now if redated else set())


def _what_was_dropped(ctx: ActContext, edited: Request) -> str | None:
    """Either may have been promised to the customer."""
    before, dropped = ctx.case.request, []
    if before.staff_amount_minor is not None and edited.staff_amount_minor is None:
        amount = display(before.staff_amount_minor, ctx.stored.order.currency)
        dropped.append(f"Staff had set the amount to {amount}, and the edit has dropped that.")
    if before.return_waived and not edited.return_waived:
        dropped.append("Staff had said that the goods need not come back, and the edit has dropped that.")
    return " ".join(dropped) or None


def checked_amount(ctx: ActContext, typed: Decimal) -> int:
    order = ctx.stored.order
    try:
        amount = to_minor(typed, order.currency)
    except ValueError as error:
        raise Refusal("invalid", f"{error}.") from None
    available = money_left_for(ctx.case.request, order, what_was_paid(order), ledger.balance(ctx.tx, ctx.stored))
    if not 0 < amount <= available:
        limit = display(available, order.currency)
        raise Refusal("invalid", f"The amount must be above zero and at most {limit}, which is what is left to refund.")
    return amount


def _with_facts(ctx: ActContext, request: Request, edited: EditedFacts) -> Request:
    asked = [item.line_id for item in request.items]
    categories = dict.fromkeys(asked, edited.category) if isinstance(edited.category, str) else edited.category or {}
    shipped = edited.shipped or {}
    if strangers := (categories.keys() | shipped.keys()) - set(asked):
        raise Refusal("invalid", f"Line {min(strangers)} is not part of this case.")
    for moment in (edited.shipped_at, edited.delivered_at, *shipped.values()):
        if moment:
            opening.check_date(ctx.tx, ctx.stored.order, moment)
    if shipped:
        request = _with_lines_shipped(request, ctx.stored.order, shipped)
    policy = ctx.policy
    declared = policy.facts
    if problem := problem_with_facts(edited.answers, declared):
        raise Refusal("invalid", problem)
    has_moved = edited.country and request.facts.country and edited.country != request.facts.country
    facts = Facts(
        country=edited.country or request.facts.country,
        region=edited.region or (None if has_moved else request.facts.region),
        photo_waived=request.facts.photo_waived if edited.photo_waived is None else edited.photo_waived,
        answers={name: known for name, known in request.facts.answers.items() if name in declared} | edited.answers,
        shipped_at=edited.shipped_at or request.facts.shipped_at,
        delivered_at=edited.delivered_at or request.facts.delivered_at,
        shipped_lines=request.facts.shipped_lines,
        categories=request.facts.categories | categories,
    )
    guesses = {line_id: guess for line_id, guess in request.guessed_categories.items() if line_id not in categories}
    reason = edited.reason or request.reason
    fit = request.fit if reason == "size_fit" else None
    request = request.model_copy(update={"facts": facts, "reason": reason, "fit": fit, "guessed_categories": guesses})
    if edited.shipped_at or edited.delivered_at or any(shipped.values()):
        _check_shipped_before_delivered(request, ctx.stored.order, policy.timezone)
    return request


def _with_lines_shipped(request: Request, order: Order, shipped: dict[str, datetime | None]) -> Request:
    facts, asked = request.facts, {item.line_id for item in request.items}
    unknown = {line.id for line in order.lines if line.id in asked and not order.has_shipped(line)}
    if known := shipped.keys() - unknown:
        raise Refusal("invalid", f"The order itself shows line {min(known)} as shipped.")
    # One date for the whole case becomes one for each line, so that a single line can differ.
    whole = unknown - request.unshipped_lines(order) - facts.shipped_lines.keys()
    days = dict.fromkeys(whole, facts.shipped_at or facts.delivered_at) | facts.shipped_lines | shipped
    lines = {line_id: day for line_id, day in days.items() if day}
    changes: dict[str, Any] = {"shipped_lines": lines} | ({"shipped_at": None} if whole else {})
    if unknown == asked and not lines.keys() & asked:
        changes |= {"shipped_at": None, "delivered_at": None}
    return request.model_copy(update={"facts": facts.model_copy(update=changes)})


def _check_shipped_before_delivered(request: Request, order: Order, timezone: str) -> None:
    facts = request.facts
    left = {item.line_id for item in request.items} - request.unshipped_lines(order)
    for line in (line for line in order.lines if line.id in left):
        # The order's own dates are those of another parcel, if it does not know that this one has left.
        shipped, delivered = line.shipped_at, line.delivered_at
        if order.has_shipped(line):
            shipped, delivered = order.left_at(line), order.arrived_at(line, timezone)
        shipped = facts.shipped_at or facts.shipped_lines.get(line.id) or shipped
        delivered = facts.delivered_at or delivered
        if shipped and delivered and (came := local_day(delivered, timezone)) < (went := local_day(shipped, timezone)):
            raise Refusal(
                "invalid", f"{line.title} can't have been delivered on {came}, before it was shipped on {went}."
            )


def say(ctx: ActContext, act: Say) -> None:
    match act.action:
        case "ask":
            ctx.record("needs_customer", events.Asked())
            ctx.tell("question", text=act.text, closes_on=cases.last_day(ctx.tx, ctx.case))
        case "answer":
            ctx.record("working", events.Answered())
        case "feedback":
            ctx.record("working", events.FeedbackGiven())
        case _:
            assert_never(act.action)


def withdraw_question(ctx: ActContext) -> None:
    ctx.record("working", events.QuestionWithdrawn())
    ctx.tell("question_withdrawn")


def in_plain_words(terms: Terms) -> str:
    """For terms that came with no text. It is what the customer reads if they refuse."""
    window = terms.window
    if terms.refundable is False:
        return "This item can't be returned for a refund."
    if not isinstance(window, Window):
        return "This item can be returned at any time."
    days = (window.days or 0) + (terms.extra_days or 0)
    within = [f"within {days} day{'' if days == 1 else 's'} of {window.start}"] if window.days is not None else []
    until = [f"until {window.until}"] if window.until else []
    return f"This item can be returned {', or '.join(within + until)}."


def _priced_in(rule: Rule, currency: str | None) -> Rule:
    """A rule that staff supply stands outside any policy, so its amounts must name their own currency."""
    terms = rule.model_dump(by_alias=True, exclude_none=True, include={"fee", "label", "bonus"})
    for term in (term for term in terms.values() if isinstance(term, dict)):
        term |= {key: {currency: term[key]} for key in ("flat", "minimum", "fee") if isinstance(term.get(key), str)}
    try:
        priced = Terms.model_validate(terms)
    except ValidationError as error:
        raise Refusal("invalid", f"{first_problem(error)}.") from None
    return rule.model_copy(update={name: getattr(priced, name) for name in terms})


def set_policy(ctx: ActContext, act: SetPolicy) -> None:
    policy_id = ctx.case.policy_id
    if act.terms:
        usual = {"id": ONE_OFF_RULE_ID, "text": in_plain_words(act.terms)}
        rule = Rule.model_validate(usual | act.terms.model_dump(exclude_none=True))
        rule = _priced_in(rule, ctx.stored.order.currency)
    else:
        # The owner may have added the missing rule since the case was opened.
        newest_first = sorted(ctx.policies, key=lambda policy: policy.precedence, reverse=True)
        policies = [policy_versions.get(ctx.tx, policy_id), *newest_first]
        named = [(rule, policy) for policy in policies for rule in policy.rules if rule.id == act.rule_id]
        if not named:
            raise Refusal("invalid", f"The policy has no rule '{act.rule_id}'.")
        rule, source = named[0]
        rule = _priced_in(rule.model_copy(update={"when": None, "unless": None}), source.currency)
        # If the source was down, the case has no version yet, and one rule alone would skip the shop's exceptions.
        version = in_force(ctx.policies, ctx.stored.order.placed_at)
        if policy_id is None and version is not NO_POLICY:
            policy_id = policy_versions.keep(ctx.tx, version)
    if not rule.are_enough:
        raise Refusal("invalid", "The terms must give a window, or say that the item is not refundable.")
    request = _with_the_parcels(ctx, ctx.case.request.model_copy(update={"staff_rule": rule}))
    ctx.record("working", events.PolicySet(rule=rule), request=request, policy_id=policy_id, warning=None)


def _tell_the_other_cases(tx: Tx, source: Case, shipped: dict[str, datetime], dated: set[str]) -> None:
    """Staff's word that goods have shipped is about the order's line, and so reaches all of its open cases.

    `shipped` has the lines that were taken for unshipped until now, and `dated` all that staff gave a date.
    """
    order = orders.get(tx, source.order_id).order
    for case in cases.of_order(tx, source.order_id):
        if case.id == source.id or case.status in CLOSED:
            continue
        cancelled = case.request.unshipped_lines(order) if case.status in UNDECIDED else _approved_to_cancel(case)
        if news := {line_id: moment for line_id, moment in shipped.items() if line_id in cancelled}:
            learn_of_shipment(tx, case, news, source.id)
        elif case.status == "needs_review" and dated & {item.line_id for item in case.request.items}:
            # Quoted again, it carries a note of the date.
            timeline.add(tx, cases.move(tx, case, "edit", "working"), events.LineDated(case_id=source.id))


def _approved_to_cancel(case: Case) -> set[str]:
    return {item.line_id for item in case.proposal.taken_items if item.cancellation}


def with_shipped(request: Request, shipped: dict[str, datetime]) -> Request:
    facts = request.facts.model_copy(update={"shipped_lines": request.facts.shipped_lines | shipped})
    return request.model_copy(update={"facts": facts})


def learn_of_shipment(tx: Tx, case: Case, shipped: dict[str, datetime], source_id: str) -> None:
    stored, request = orders.get(tx, case.order_id), with_shipped(case.request, shipped)
    event = events.LineShipped(case_id=source_id, shipped=shipped)
    if case.status not in UNDECIDED:
        case = cases.change(tx, case, request=request)
        timeline.add(tx, case, event)
        titles = ", ".join(item.title for item in case.proposal.items if item.line_id in shipped)
        why = f"On case {source_id}, staff recorded that {titles} had already shipped."
        # Whoever holds the claim may have paid already, and not yet recorded it.
        if ledger.nothing_was_paid(tx, case) and not case.claimed_by:
            lapsing.lapse(tx, case, events.ApprovalLapsed(why=why), because=["shipped"])
        else:
            outcome.raise_alarm(tx, case, f"{why} This cancellation is being paid: stop that, or get the goods back.")
        return
    if case.status == "needs_customer" and not case.offer:
        # The question still wants its answer.
        quote = quote_now(tx, stored, request, policy_versions.get(tx, case.policy_id))
        case = cases.move(tx, case, "edit", case.status, request=request, quote=quote, draft=template_draft(quote))
        timeline.add(tx, case, event)
        return
    had_an_offer, case = case.offer, cases.move(tx, case, "edit", "working", request=request)
    timeline.add(tx, case, event)
    if had_an_offer:
        messages.notify(tx, case, "offer_withdrawn")
    messages.notify(tx, case, "back_in_review", because=["shipped"])
