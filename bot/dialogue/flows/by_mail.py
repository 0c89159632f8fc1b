"""A turn that came by e-mail. The other flows do the work; this one knows what makes mail differ from a chat.

Anyone can write any From line, a reply may answer any earlier mail, and a needless mail is a nuisance.
"""

from bot.dialogue.flows import earlier_requests, errands, handover, identity, offers, questionnaire, sold_out
from bot.dialogue.flows import photos as with_photos
from bot.dialogue.limits import MAX_MESSAGE_LENGTH
from bot.dialogue.links import without_addresses
from bot.dialogue.memory import Correspondence, Held
from bot.dialogue.notices import offer_choices, read_out
from bot.dialogue.turn import Letter, Turn
from bot.dialogue.wording import Reply
from workflow.case import cases, events
from workflow.conversations import handovers, known_orders, messages, photos
from workflow.conversations.messages import Message
from workflow.store.orders import lookup_key

_LOOKS_BACK = 100
_ERRANDS = ("refund", "cancel", "status", "order_status")
_ASKING = ("offer", "question", "sold_out")
# Anyone can ask for these in the chat too, and they vouch for nothing.
_OPEN_TO_ANYONE = ("asked", "misunderstood", "by_mail", "no_order", "source_down", "gift")
_NOT_WORTH_A_MAIL = ("thanks", "help", "passed_on", "submitted")
_WOULD_ACT = "it would act"


def _post(turn: Turn) -> Correspondence:
    assert turn.memory.by_mail, "only such a conversation is given mail"
    return turn.memory.by_mail


def hear(turn: Turn, letter: Letter) -> None:
    memory = turn.memory
    if not _answers_the_last_turn(turn, letter):
        memory.offered, _post(turn).asked = {}, {}
        if memory.draft:
            memory.draft.shown = None
    turn.hear(letter.said[:MAX_MESSAGE_LENGTH])


def is_about_an_order(turn: Turn, letter: Letter) -> bool:
    """In doubt it is not, since a mail that the desk takes is one that no person reads."""
    reading = turn.reading
    if turn.memory.draft or _post(turn).held or handover.is_waiting(turn):
        return True
    is_a_gift = reading.gift == "received" and bool(reading.names_a_refund or reading.wish or reading.reason)
    asks = reading.sure_intent in _ERRANDS or reading.wish or (reading.change and reading.change.is_asked_for)
    complains = reading.reason not in (None, "other") or "reason" in reading.doubts
    hints = reading.sure_intent in ("human", "policy") or complains or reading.tracking or reading.answers_an_offer
    if not (asks or hints or reading.case_id or is_a_gift):
        return False
    theirs, named = identity.their_orders(turn), set(map(lookup_key, reading.order_ids))
    if letter.is_off_topic and not reading.case_id:
        undoes = reading.names_a_refund or reading.sure_intent == "cancel" or reading.wish == "replacement"
        return bool(undoes) and any(lookup_key(order.id) in named for order in theirs)
    if not theirs:
        return bool(is_a_gift or (asks and (reading.names_an_order or reading.case_id)))
    return bool(asks or is_a_gift or reading.case_id) or any(
        lookup_key(order.id) in named
        or (complains and turn.about(order.id).goods.named)
        or any(_waits_for_this(turn, case) for case in turn.cases_of(order.id))
        for order in theirs
    )


def _waits_for_this(turn: Turn, case: cases.Case) -> bool:
    reading = turn.reading
    return bool((case.waits_for_goods and reading.tracking) or (case.offer and reading.answers_an_offer))


def take(turn: Turn, letter: Letter) -> list[Reply]:
    assert turn.asked, "mail is read where the turn can be played again"
    _come_back(turn)
    if not letter.answers:
        _follow_their_requests(turn)
    if turn.asked.has_found(_WOULD_ACT):
        return _hold(turn, letter)
    post, were_waiting = _post(turn), _vouched_for(turn)
    replies = _take(turn, letter)
    # Whatever flow did it, so that a new one is covered too.
    has_acted, vouches = bool(turn.tx.changes.cases), _vouched_for(turn)
    if (post.unvouched and vouches - were_waiting) or (not letter.is_confirmed and (has_acted or vouches)):
        turn.asked.start_again(_WOULD_ACT)
    if not (letter.is_confirmed or post.held):
        post.unvouched = f"{post.unvouched}\n{letter.said}".strip()[-MAX_MESSAGE_LENGTH:]
    elif has_acted:
        post.unvouched = ""
    if draft := turn.memory.draft:
        draft.written_at = draft.written_at or letter.written_at
        for following in draft.next_up:
            following.written_at = following.written_at or draft.written_at
    needless = {turn.voice.say(key, case_id=turn.told[key]) for key in _NOT_WORTH_A_MAIL if key in turn.told}
    replies = [reply for reply in replies if reply.text not in needless]
    if not (replies or has_acted or letter.is_only_courtesy or handover.is_waiting(turn)):
        # "Thanks, but that card is closed" reads as thanks.
        _to_staff(turn, quietly=True)
    return [*replies, turn.tell("mail_files_left")] if replies and letter.unread_files else replies


def _take(turn: Turn, letter: Letter) -> list[Reply]:
    post, answered = _post(turn), next(reversed(_in_the_answered_mail(turn, letter)), None)
    if len(letter.said) > MAX_MESSAGE_LENGTH or letter.is_inside_the_quotation or not (letter.said or turn.photos):
        return _to_staff(turn)
    if post.held and not letter.is_confirmed:
        return _hold(turn, letter)
    if post.held:
        return _release(turn, letter, post.held)
    if answered and not (turn.photos or turn.reading.takes_back):
        case = cases.find(turn.tx, answered.about) if answered.about else None
        is_theirs = case and case.id in [each.id for each in earlier_requests.of(turn)]
        if case and is_theirs and case.has_a_question and _is_the_latest_question(turn, answered):
            return earlier_requests.answer(turn, case)
        if answered.kind == "staff" and (handover.is_waiting(turn) or not letter.is_only_courtesy):
            return _to_staff(turn, quietly=True)
    if _is_a_short_answer(turn) and letter.may_say_more:
        return _to_staff(turn)
    if _is_a_short_answer(turn) and _may_answer_something_else(turn, letter, answered):
        return _ask_again(turn)
    return questionnaire.take(turn, post)


def _to_staff(turn: Turn, *, quietly: bool = False) -> list[Reply]:
    was_waiting = handover.is_waiting(turn)
    replies = handover.hand_over(turn, "by_mail")
    return [] if quietly or was_waiting else replies


def _come_back(turn: Turn) -> None:
    """Staff were given their unfinished request, and now they go on with it themselves."""
    for waiting in handover.all_open(turn):
        if waiting.why == "unanswered" and not handover.staff_are_talking(turn):
            handovers.close(turn.tx, waiting, events.SYSTEM)


def _follow_their_requests(turn: Turn) -> None:
    """So that "any news?" or a tracking number needs no order's number."""
    for order in identity.their_orders(turn):
        if any(map(earlier_requests.is_live, turn.cases_of(order.id))):
            known_orders.add(turn.tx, turn.conversation_id, order.id)
    turn.look_afresh()


# A mail that nobody has vouched for.


def _vouched_for(turn: Turn) -> set[tuple[int, str]]:
    """The hand-overs that staff would take for the customer's own word."""
    waiting = handovers.all_open_in(turn.tx, turn.conversation_id)
    return {(each.id, each.why) for each in waiting if each.why not in _OPEN_TO_ANYONE or each.case_id or each.order_id}


def _hold(turn: Turn, letter: Letter) -> list[Reply]:
    """They are shown all that their yes would stand for."""
    post = _post(turn)
    held = post.held = post.held or Held(text="", photos=[], written_at=letter.written_at, offered=turn.memory.offered)
    held.text = f"{held.text}\n{turn.verbatim}".strip()[:MAX_MESSAGE_LENGTH]
    held.photos, turn.memory.offered = [*held.photos, *turn.photos][: photos.MAX_PER_CASE], {}
    text = without_addresses(f"{post.unvouched}\n{held.text}".strip())
    return [turn.tell("mail_confirm", "was_me", "was_not_me", text=text)]


def _release(turn: Turn, letter: Letter, held: Held) -> list[Reply]:
    reading, post = turn.reading, _post(turn)
    post.held = None
    if reading.pressed("was_not_me") or reading.answer in ("no", "never_mind"):
        turn.memory.draft, post.unvouched = None, ""
        return [turn.tell("mail_disowned")]
    owns_it = (reading.pressed("was_me") or reading.answer == "yes") and not letter.may_say_more
    if not (owns_it and _answers_the_last_turn(turn, letter)):
        return _to_staff(turn)
    turn.memory.offered, turn.photos, post.unvouched = held.offered, [*held.photos, *turn.photos], ""
    turn.hear(held.text)
    if _is_a_short_answer(turn) and _open_offers(turn):
        return _ask_again(turn)
    replies = questionnaire.take(turn, post)
    if turn.memory.draft:
        turn.memory.draft.written_at = turn.memory.draft.written_at or held.written_at
    return replies


# Which mail it answers.


def _said(turn: Turn) -> list[Message]:
    def look() -> list[Message]:
        stored = messages.of_conversation(turn.tx, turn.conversation_id, _LOOKS_BACK)
        return [message for message in stored if message.kind in ("reply", "notice", "staff")]

    return turn.once("said", look)


def _in_the_answered_mail(turn: Turn, letter: Letter) -> list[Message]:
    said = _said(turn) if letter.answers else []
    return [
        message for message in said if letter.answers in (message.id, message.reply_to, message.body.get("original"))
    ]


def _answers_the_last_turn(turn: Turn, letter: Letter) -> bool:
    last = next((message for message in reversed(_said(turn)) if message.kind == "reply"), None)
    return letter.is_confirmed and last is not None and last.reply_to == letter.answers


def _asked_since(turn: Turn, answered: Message | None) -> bool:
    later = (message for message in _said(turn) if answered is None or message.number > answered.number)
    return any(message.body.get("name") in _ASKING for message in later)


def _is_the_latest_question(turn: Turn, answered: Message) -> bool:
    asks = answered.body.get("name") == "question" or answered.body.get("waits_for") == "answer"
    return asks and not _asked_since(turn, answered)


def _open_offers(turn: Turn) -> list[offers.Offer]:
    return [offer for case in earlier_requests.of(turn) if (offer := offers.open_on(turn.tx, case))]


def _names_an_offer(turn: Turn) -> bool:
    labels = (label for offer in _open_offers(turn) for label in offer_choices(turn.voice, offer.notice.body))
    return turn.reading.answers_an_offer or any(map(turn.typed, labels))


def _is_a_short_answer(turn: Turn) -> bool:
    reading = turn.reading
    agrees_or_not = reading.answer in ("yes", "no") or reading.echo or reading.leans_to_yes or reading.offer_answer
    return bool(agrees_or_not or reading.button or _names_an_offer(turn))


def _may_answer_something_else(turn: Turn, letter: Letter, answered: Message | None) -> bool:
    """A yes counts only for the question in the mail that it replies to."""
    if not (turn.memory.draft or _open_offers(turn) or any(case.is_choosing for case in earlier_requests.of(turn))):
        return False
    if not letter.is_confirmed or _asked_since(turn, answered):
        return True
    if _open_offers(turn) and (_names_an_offer(turn) or not (turn.memory.draft or turn.reading.button)):
        return not _shows_an_open_offer(turn, letter)
    return bool(turn.memory.draft) and not _answers_the_last_turn(turn, letter)


def _shows_an_open_offer(turn: Turn, letter: Letter) -> bool:
    """The mail that they reply to does. A later one about something else is no sign that they have seen the offer."""
    its = _in_the_answered_mail(turn, letter)
    choices = [choice for message in its for choice in read_out(turn.voice, message).choices]
    return any(
        offer.notice.id in map(offers.notice_id, its)
        or any(choice.startswith(offer_choices(turn.voice, offer.notice.body)[0]) for choice in choices)
        for offer in _open_offers(turn)
    )


def _ask_again(turn: Turn) -> list[Reply]:
    if turn.photos:
        turn.hear("")
        with_photos.take(turn, len(turn.photos))
    turn.memory.offered, preface = {}, turn.tell("mail_moved_on")
    if turn.memory.draft:
        return [preface, *questionnaire.with_the_rest(turn, _post(turn), errands.resume(turn))]
    choosing = [sold_out.put(turn, case) for case in earlier_requests.of(turn) if case.is_choosing]
    open_offers = _open_offers(turn)
    return [preface, *choosing, *(offers.put(turn, offer, len(open_offers) > 1) for offer in open_offers)]
