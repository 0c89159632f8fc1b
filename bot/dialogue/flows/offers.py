"""Puts staff's offer to the customer, and takes their answer. In any doubt it asks again, and accepts nothing."""

from dataclasses import dataclass
from itertools import takewhile

from bot.dialogue.flows import handover
from bot.dialogue.notices import amount_in, asks_to_choose, offer_choices, offer_text, read_out
from bot.dialogue.reading import OfferAnswer
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply, Voice
from policies.money import to_major
from workflow.case import cases, events, timeline
from workflow.case.acts import Plain
from workflow.case.cases import Case
from workflow.conversations import messages
from workflow.conversations.messages import Message
from workflow.store import orders
from workflow.store.database import Tx

_LOOKS_BACK = 50


@dataclass(frozen=True)
class Offer:
    case: Case
    notice: Message
    """Its id holds the revision that made the offer. An answer counts only for the notice that was seen."""


@dataclass(frozen=True)
class _Setting:
    """What else a short answer could be about."""

    asked: list[str]
    busy: bool
    checked: str | None


def open_on(tx: Tx, case: Case) -> Offer | None:
    told = messages.of_case(tx, case.id) if case.offer else []
    notices = [message for message in told if message.kind == "notice" and message.body["name"] == "offer"]
    return Offer(case, notices[-1]) if notices else None


def notice_id(message: Message) -> str | None:
    """Of the offer that a message makes, also where it is a copy for another device."""
    is_offer = message.kind == "notice" and message.body["name"] == "offer"
    return message.body.get("original", message.id) if is_offer else None


def as_it_stands(tx: Tx, voice: Voice, message: Message) -> Reply:
    """Any stored message. An offer, a choice or a refusal that is over has lost its buttons."""
    reply = read_out(voice, message)
    if asks_to_choose(message):
        latest = [each.id for each in messages.of_case(tx, str(message.about)) if asks_to_choose(each)][-1:]
        is_open = message.body.get("original", message.id) in latest and cases.get(tx, str(message.about)).is_choosing
        return reply if is_open else Reply(reply.text)
    if message.body.get("automatic") and timeline.latest(tx, str(message.about), events.Reopened):
        return Reply(reply.text)
    if not (made := notice_id(message)):
        return reply
    offer = open_on(tx, cases.get(tx, str(message.about)))
    return reply if offer and offer.notice.id == made else Reply(reply.text)


def put(turn: Turn, offer: Offer, among_others: bool = False) -> Reply:
    turn.vouch_for(offer.notice.body.get("text"))
    labels = offer_choices(turn.voice, offer.notice.body)
    labels = [f"{label} · {offer.case.id}" for label in labels] if among_others else labels
    buttons = dict(zip(labels, (f"accept:{offer.notice.id}", f"decline:{offer.notice.id}"), strict=True))
    # A relayed channel is about to be handed the notice itself, just above.
    fresh = turn.relayed and not among_others and offer.notice.id in map(notice_id, _news(turn))
    return turn.offer(turn.voice.say("offer_how") if fresh else offer_text(turn.voice, offer.notice), buttons)


def take(turn: Turn, found: list[Case], asked: list[str]) -> list[Reply] | None:
    """None if the message is not for an offer. `asked` is what the last turn's buttons stood for."""
    offers = [offer for case in found if (offer := open_on(turn.tx, case))]
    checked, turn.memory.checking_offer = turn.memory.checking_offer, None
    pressed = turn.reading.pressed("accept") or turn.reading.pressed("decline")
    if pressed and (offer := next((offer for offer in offers if offer.notice.id == pressed), None)):
        return _decide(turn, offer, accept=bool(turn.reading.pressed("accept")))
    if pressed:
        return _put_again(turn, offers, "offer_changed") if offers else [turn.tell("no_offer", "status")]
    if turn.reading.button:
        return None
    setting = _Setting(asked, _has_another_question(turn, found, asked), checked)
    if not offers:
        in_vain = found and turn.reading.answers_an_offer and not setting.busy
        return [turn.tell("no_offer", "status")] if in_vain and not turn.reading.order_ids else None
    return _take_words(turn, _named(turn, offers), setting)


def is_in_question(turn: Turn, found: list[Case], asked: list[str]) -> Offer | None:
    """The offer that a message which is no answer is likely to be about."""
    offers = [offer for case in found if (offer := open_on(turn.tx, case))]
    unseen = set(map(notice_id, _news(turn))) if turn.relayed else set()
    seen = [offer for offer in _named(turn, offers) if offer.notice.id not in unseen]
    return next((o for o in seen if turn.reading.has("offer") or _came_last(turn, o, asked)), None)


def discuss(turn: Turn, offer: Offer) -> list[Reply]:
    """A person takes it up. As an answer it would end the offer, which the customer may yet want."""
    if handover.is_waiting(turn):
        return [*handover.pass_on(turn), turn.tell("offer_stays")]
    return [*handover.hand_over(turn, "asked", offer.case.id), turn.tell("offer_stays")]


def _take_words(turn: Turn, offers: list[Offer], setting: _Setting) -> list[Reply] | None:
    asked, busy = setting.asked, setting.busy
    reading, answer = turn.reading, _by_label(turn, offers) or turn.reading.offer_answer
    last = any(_came_last(turn, offer, asked) for offer in offers)
    if answer is None:
        vague = reading.answer in ("yes", "no") or reading.has("thanks", "greeting")
        return _put_again(turn, offers) if vague and last and not (busy and reading.has("thanks")) else None
    in_so_many_words = answer.stance in ("accept", "decline")
    if busy and not (last or in_so_many_words):
        return None
    if len(offers) > 1:
        return _put_again(turn, offers, "offer_which")
    (offer,) = offers
    by_label = answer is not reading.offer_answer
    if not by_label and not _fits(turn, answer, offer):
        return _put_again(turn, offers, "offer_changed")
    if _is_sure(turn, offer, answer, by_label, setting):
        return _decide(turn, offer, accept=answer.stance not in ("decline", "no"))
    turn.memory.checking_offer = offer.notice.id
    return _put_again(turn, offers, "offer_check")


def _is_sure(turn: Turn, offer: Offer, answer: OfferAnswer, by_label: bool, setting: _Setting) -> bool:
    made, news = offer.notice.id, _news(turn)
    just_put = f"accept:{made}" in setting.asked and all(notice_id(message) == made for message in news)
    if just_put and setting.checked == made:
        return True
    delivered = [message for message in _recent(turn) if message.reply_to or not turn.relayed]
    if not (just_put or made in map(notice_id, delivered)):
        return False
    if not just_put and made in map(notice_id, news) and _may_mean_another(turn, offer, by_label):
        return False
    if answer.stance in ("accept", "decline"):
        return by_label or turn.reading.has("offer") or not setting.busy
    return answer.stance != "okay" and not setting.busy and _came_last(turn, offer, setting.asked)


def _may_mean_another(turn: Turn, offer: Offer, by_label: bool) -> bool:
    """An offer that replaces an unanswered one may have come in while they were answering the first."""
    if turn.letter:
        # A reply shows which mail it answers, and `by_mail` has checked that.
        return False
    unanswered = takewhile(lambda message: message.body.get("name") != "offer_declined", reversed(_recent(turn)))
    rivals = [message.body for message in unanswered if notice_id(message) not in (None, offer.notice.id)]
    label = offer_choices(turn.voice, offer.notice.body)[0]
    names_it = by_label and turn.typed(label)
    return any(not names_it or offer_choices(turn.voice, rival)[0] == label for rival in rivals)


def _decide(turn: Turn, offer: Offer, accept: bool) -> list[Reply]:
    """Empty where the desk writes a notice at once."""
    case, body = offer.case, offer.notice.body
    # The notice is the case's latest, so any revision since it has left the offer as it was.
    act = Plain(action="accept_offer" if accept else "decline_offer", revision=case.revision)
    turn.desk.act(turn.tx, turn.customer, case.id, act)
    if accept and body["how"] == "refund":
        return [turn.tell("offer_taken", case_id=case.id, amount=amount_in(turn.voice, body))]
    return []


def _put_again(turn: Turn, offers: list[Offer], preface: str | None = None) -> list[Reply]:
    return [*([turn.tell(preface)] if preface else []), *(put(turn, offer, len(offers) > 1) for offer in offers)]


def _by_label(turn: Turn, offers: list[Offer]) -> OfferAnswer | None:
    """A notice's buttons outlast the turn, so they are not among those that the conversation remembers."""
    for offer in offers:
        accept, decline = map(turn.typed, offer_choices(turn.voice, offer.notice.body))
        if accept or decline:
            return OfferAnswer("accept" if accept else "decline")
    return None


def _named(turn: Turn, offers: list[Offer]) -> list[Offer]:
    keys = set(map(orders.lookup_key, turn.reading.order_ids))
    named = [o for o in offers if o.case.id == turn.reading.case_id or orders.lookup_key(o.case.order_id) in keys]
    return named or [offer for offer in offers if _by_label(turn, [offer])] or offers


def _fits(turn: Turn, answer: OfferAnswer, offer: Offer) -> bool:
    """Whether each thing, sum and number that the message names is the offer's."""
    body, reading, case = offer.notice.body, turn.reading, offer.case
    if answer.kinds - {body["how"]} or reading.case_id not in (None, case.id):
        return False
    if reading.names_an_order and orders.lookup_key(reading.order_ids[0]) != orders.lookup_key(case.order_id):
        return False
    amount = to_major(body["amount_minor"], body["currency"]) if body["how"] == "refund" else None
    return set(answer.sums) <= {amount}


def _recent(turn: Turn) -> list[Message]:
    recent = messages.of_conversation(turn.tx, turn.conversation_id, _LOOKS_BACK)
    return [message for message in recent if message.id != turn.message_id]


def _news(turn: Turn) -> list[Message]:
    """What the desk and staff have written since the customer's message before this one."""
    recent = _recent(turn)
    last = max((message.number for message in recent if message.kind == "customer"), default=0)
    return [message for message in recent if message.number > last and message.kind in ("notice", "staff")]


def _came_last(turn: Turn, offer: Offer, asked: list[str]) -> bool:
    if news := [] if turn.relayed else _news(turn):
        return news[-1].about == offer.case.id and news[-1].body.get("name") in ("offer", "reminder")
    handed = [m for m in _recent(turn) if m.kind == "customer"][-1:] if turn.relayed else []
    with_the_replies = [notice_id(m) for message in handed for m in messages.replies_to(turn.tx, message.id)]
    return f"accept:{offer.notice.id}" in asked or (offer.notice.id in with_the_replies and not turn.memory.draft)


def _has_another_question(turn: Turn, found: list[Case], asked: list[str]) -> bool:
    """Whether a yes or a no could be meant for something else."""
    return bool(
        turn.memory.draft
        or any(not value.startswith(("accept:", "decline:")) for value in asked)
        or any(case.has_a_question for case in found)
        or handover.staff_are_talking(turn)
    )
