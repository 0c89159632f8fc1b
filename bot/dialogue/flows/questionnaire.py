"""Asks in one e-mail for all that a request may still need, and hands the flows the answers as they ask for them."""

from collections.abc import Iterator
from typing import get_args

from bot.dialogue.flows import errands, identity, remedies
from bot.dialogue.flows import photos as with_photos
from bot.dialogue.memory import Correspondence, Draft
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply, paragraphs
from policies.order import Order
from policies.request import Item
from policies.rules import Reason, in_force
from policies.verdict import Quote
from workflow.assessing import quote_now
from workflow.desk import opening
from workflow.store import orders

# A number of one figure is all that is looked for in the answer.
MAX_QUESTIONS = 9
ORDERS_TRIED = 3
_FACT = "fact:"
_IN_TURN = ("order", "items", "quantity", "reason", "remedy", "variant", "fact", "photo")
_OF_GOODS = ("refund", "replacement", "store_credit")


def take(turn: Turn, post: Correspondence) -> list[Reply]:
    whole, asked = turn.verbatim, post.asked
    post.asked, post.facts = {}, post.facts if turn.memory.draft else {}
    parts = _parts(turn, post, asked) if len(asked) > 1 and turn.memory.draft else None
    if parts is None:
        replies = with_photos.take(turn, len(turn.photos))
    else:
        turn.hear(parts.pop(next(iter(parts))) if parts else "")
        replies = with_photos.take(turn, len(turn.photos)) if turn.verbatim or turn.photos else errands.resume(turn)
    turn.photos = []
    for _ in range(2 * MAX_QUESTIONS):
        if not (draft := turn.memory.draft) or (more := _go_on(turn, post, draft, parts or {}, whole)) is None:
            break
        # The last is the question that has now been answered.
        replies = [*replies[:-1], *more]
    return with_the_rest(turn, post, replies)


def _parts(turn: Turn, post: Correspondence, asked: dict[str, str]) -> dict[str, str] | None:
    """By question, the answers that are for no fact. Those go into `post`. None for a mail that is all one piece."""
    keys, lines = ["", *asked], turn.verbatim.splitlines()
    numbered = turn.answers_in(turn.verbatim, len(asked))
    answerable = [key for key in asked if key != "photo"]
    if numbered:
        parts = {keys[number]: text for number, text in numbered.items()}
    elif len(lines) > 1 and len(lines) in (len(asked), len(answerable)):
        parts = dict(zip(asked if len(lines) == len(asked) else answerable, lines, strict=True))
    else:
        return None
    for key in [key for key in parts if key.startswith(_FACT)]:
        reading = turn.as_an_answer(parts[key], asked[key])
        if reading.has("unsure") or reading.fact is not None:
            post.facts[key.removeprefix(_FACT)] = None if reading.has("unsure") else reading.fact
            del parts[key]
    open_one = next(iter(asked))
    # A yes to another question must not be taken for the answer to the open one.
    if open_one not in parts:
        return {"": "", **{key or "more": text for key, text in parts.items()}}
    return {open_one: parts.pop(open_one), **parts}


def _go_on(turn: Turn, post: Correspondence, draft: Draft, parts: dict[str, str], whole: str) -> list[Reply] | None:
    """None where the mail holds nothing more."""
    key = _open_question(draft)
    if draft.asked == "fact" and (fact := draft.fact) and key not in parts:
        said = (turn.state_given(words, draft.question) for words in (whole, *reversed(draft.words)))
        stated = next((state for state in said if state is not None), None)
        if fact in post.facts or stated is not None:
            draft.answers[fact], turn.memory.offered = post.facts.pop(fact, stated), {}
            return errands.resume(turn)
    # An answer that the flows have not asked for may still change the request, as a wish for other goods does.
    chosen = key if key in parts else next((k for k, text in parts.items() if _adds_something(turn, k, text)), None)
    if chosen is None:
        return None
    # They have seen no summary yet, so nothing in this mail can be a yes to one.
    draft.shown = None
    turn.hear(parts.pop(chosen))
    return with_photos.take(turn, 0)


def _adds_something(turn: Turn, key: str, text: str) -> bool:
    reading = turn.peek(text)
    if key == "photo" or reading.answer or reading.echo or reading.leans_to_yes:
        return False
    says = reading.reason or reading.wish or reading.names_a_refund or reading.goods.named or reading.goods.kept
    return bool(says or reading.sure_intent == "human")


def _open_question(draft: Draft) -> str:
    return f"{_FACT}{draft.fact}" if draft.asked == "fact" else draft.asked or ""


def with_the_rest(turn: Turn, post: Correspondence, replies: list[Reply]) -> list[Reply]:
    """The last of the replies is the open question."""
    draft, say = turn.memory.draft, turn.voice.say
    if not (draft and replies and draft.errand in _OF_GOODS and draft.asked in _IN_TURN) or draft.sold_out_in:
        return replies
    *before, question = replies
    first = _open_question(draft)
    rest = {key: (text, meaning) for key, text, meaning in _still_needed(turn, post, draft) if key != first}
    if not rest:
        return replies
    texts = ["\n".join([question.text, *(f"• {choice}" for choice in question.choices)])]
    texts += [text for text, _ in rest.values()][: MAX_QUESTIONS - 1]
    meanings = {first: draft.question} | {key: meaning for key, (_, meaning) in rest.items()}
    post.asked = dict(list(meanings.items())[:MAX_QUESTIONS])
    numbered = (f"{number}. {text}" for number, text in enumerate(texts, 1))
    return [*before, Reply(paragraphs(say("mail_questions"), *numbered))]


def _still_needed(turn: Turn, post: Correspondence, draft: Draft) -> Iterator[tuple[str, str, str]]:
    """Each question's key, its text, and the policy's own words for it."""
    say = turn.voice.say
    candidates = [turn.order(draft.order_id)] if draft.order_id else identity.their_orders(turn)
    if not candidates or ((draft.cancelling or draft.change) and not draft.order_id):
        return
    if not draft.order_id and any(len(turn.free(order.id)) > 1 for order in candidates):
        readings = (reading for order in candidates for reading in turn.reread(draft.words, order.id))
        if not any(reading.goods.named or reading.goods.everything for reading in readings):
            yield "items", say("mail_ask_items"), ""
    if draft.reason is None and not draft.cancelling:
        yield "reason", say("mail_ask_reason"), ""
    is_early = draft.asked in ("order", "items", "quantity", "reason")
    may_want_goods = draft.reason in (None, *remedies.MAY_WANT_GOODS) and not draft.cancelling
    if is_early and draft.errand == "refund" and draft.remedy != "settled" and may_want_goods:
        yield "remedy", say("mail_ask_remedy"), ""
    if is_early and draft.errand == "replacement" and draft.reason in (None, "size_fit", "changed_mind"):
        yield "variant", say("mail_ask_variant"), ""
    quotes = [quote for order in candidates[:ORDERS_TRIED] for quote in _trials(turn, draft, order)]
    for name, question in {name: text for quote in quotes for name, text in quote.questions.items()}.items():
        is_told = any(turn.state_given(words, question) is not None for words in draft.words)
        if name not in draft.answers and name not in post.facts and not is_told:
            yield f"{_FACT}{name}", question, question
    if not (turn.memory.photos or draft.has_no_photo) and any("photo" in quote.missing for quote in quotes):
        yield "photo", say("mail_ask_photo" if draft.reason else "mail_ask_photo_if"), ""


def _trials(turn: Turn, draft: Draft, order: Order) -> Iterator[Quote]:
    """For the goods that it may turn out to be about, with each reason that it may turn out to have."""
    free, stored = turn.free(order.id), turn.look_up(orders.get, order.id)
    meant = set(draft.quantities).union(*draft.rivals) if draft.order_id else set()
    items = [Item(line_id=line_id, quantity=count) for line_id, count in free.items() if not meant or line_id in meant]
    policy, reasons = in_force(turn.policies, order.placed_at), ("changed_mind",) if draft.cancelling else ()
    known = {name: answer for name, answer in draft.answers.items() if answer is not None and name in policy.facts}
    for reason in ((draft.reason,) if draft.reason else reasons or get_args(Reason)) if items else ():
        new = opening.NewCase(request_id="trial", order_id=order.id, reason=reason, items=items, facts=known or None)
        yield quote_now(turn.tx, stored, new.request_for(turn.tx, order, items, turn.tx.now), policy)
