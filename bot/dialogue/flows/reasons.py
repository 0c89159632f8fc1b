"""A request's reason: asking for it, which way the goods don't fit, and whether staff should doubt it."""

from dataclasses import replace
from typing import Literal, get_args

from bot.dialogue.memory import Draft, Drawback
from bot.dialogue.reading import Reading
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from policies.request import Fit, Request
from policies.rules import LabelFee, Reason
from policies.verdict import Quote
from workflow.case import house_rules
from workflow.store import products

_REASONS: tuple[Reason, ...] = get_args(Reason)
_FITS: tuple[Fit, ...] = get_args(Fit)
MAX_DRAWBACKS = 20
_WORDS_FOR_NO_MORE = 6


def ask(turn: Turn, draft: Draft) -> Reply:
    say, likely, order = turn.voice.say, draft.likely_reason, turn.order(str(draft.order_id))
    is_sized = any(turn.has_a_size(line.variant) for line in order.lines if line.id in draft.quantities)
    reasons = sorted(_REASONS, key=lambda reason: reason != likely)
    draft.was_asked_why = True
    names = [name for reason in reasons for name in (reason, *(_FITS if is_sized and reason == "size_fit" else ()))]
    text = say("ask_likely_reason", reason=say(f"reason_{likely}")) if likely else say("ask_reason")
    return turn.ask(draft, "reason", text, {say(f"reason_{name}"): f"reason:{name}" for name in names})


def ask_for_the_closest(turn: Turn, draft: Draft) -> Reply | None:
    """Where the desk can decide by itself, one more tap spares them a wait for someone to read their words."""
    if (
        not (draft.reason_is_unread and house_rules.current(turn.tx).auto_approve_limit)
        or draft.was_offered_the_closest
    ):
        return None
    draft.was_offered_the_closest, draft.reason = True, None
    return replace(ask(turn, draft), text=turn.voice.say("ask_closest_reason"))


def ask_why(turn: Turn, draft: Draft, request: Request, quote: Quote) -> Reply | None:
    """Beside "I don't want it", the words that we couldn't read may be a fault, which would cost them nothing."""
    drawback = _drawback(draft, request, quote)
    if draft.was_asked_why or request.reason != "changed_mind" or not (drawback.refused or drawback.charged):
        return None
    telling = [each for each in turn.reread(draft.words, draft.order_id) if each.reason]
    if not (telling and all(each.has("no_why") and each.length > _WORDS_FOR_NO_MORE for each in telling)):
        return None
    draft.reason = None
    return ask(turn, draft)


def pressed(draft: Draft, reading: Reading) -> Reason | None:
    name = reading.pressed("reason")
    if name:
        draft.fit = next((fit for fit in _FITS if fit == name), None)
    return "size_fit" if name in _FITS else next((reason for reason in _REASONS if reason == name), None)


def fit(turn: Turn, draft: Draft, request: Request) -> Fit | None:
    """Where their words, their button and their choice of a new size don't disagree."""
    if request.reason != "size_fit":
        return None
    order = turn.order(str(draft.order_id))
    signs = {draft.fit}.union(*(reading.fits for reading in turn.reread(draft.words, order.id)))
    for line in (line for line in order.lines if line.id in request.wanted):
        own, new = (products.by_sku(turn.tx, sku) if sku else None for sku in (line.sku, request.wanted[line.id].sku))
        signs.add(turn.fit_shown_by(own.variant, new.variant) if own and new else None)
    signs.discard(None)
    return signs.pop() if len(signs) == 1 else None


def _drawback(draft: Draft, request: Request, quote: Quote) -> Drawback:
    return Drawback(
        order_id=str(draft.order_id),
        reason=request.reason,
        answers=request.facts.answers,
        refused=[item.line_id for item in quote.items if item.verdict == "ineligible"],
        charged=[
            item.line_id
            for item in quote.items
            if item.fee_minor or (quote.label_fee_minor and isinstance(item.label, LabelFee))
        ],
    )


def note_what_was_shown(turn: Turn, draft: Draft, request: Request, quote: Quote) -> None:
    """It outlasts the draft, since "never mind" and a fresh start come to the same as a correction."""
    shown, memory = _drawback(draft, request, quote), turn.memory
    if (shown.refused or shown.charged) and shown not in memory.drawbacks:
        memory.drawbacks = [*memory.drawbacks, shown][-MAX_DRAWBACKS:]


def doubt(turn: Turn, draft: Draft, request: Request, quote: Quote) -> Literal["unread", "changed"] | None:
    now, asked_for = _drawback(draft, request, quote), {item.line_id for item in quote.items}
    for then in (each for each in turn.memory.drawbacks if each.order_id == now.order_id):
        is_retold = then.reason != now.reason or any(then.answers.get(n, a) != a for n, a in now.answers.items())
        spared = (set(then.refused) | (set(then.charged) - set(now.charged))) - set(now.refused)
        if is_retold and spared & asked_for:
            return "changed"
    return "unread" if draft.reason_is_unread and request.reason == "other" else None
