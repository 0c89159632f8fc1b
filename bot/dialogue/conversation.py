"""A conversation with no UI in it. The chat, the API and e-mail all bring their customers' messages here."""

import asyncio
import hashlib
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal
from weakref import WeakValueDictionary

from bot.dialogue.asking import Asked, write_asking
from bot.dialogue.flows import by_mail, earlier_requests, errands, identity, offers, rating
from bot.dialogue.flows import photos as with_photos
from bot.dialogue.languages import LANGUAGES, Language
from bot.dialogue.languages.spelling import plain
from bot.dialogue.limits import MAX_MESSAGE_LENGTH, MESSAGES
from bot.dialogue.memory import Draft, Memory, recall
from bot.dialogue.model import Model
from bot.dialogue.notices import with_links
from bot.dialogue.policy_search.answerer import Answerer
from bot.dialogue.reading import Reading
from bot.dialogue.turn import Letter, SendLink, Turn
from bot.dialogue.understanding.reader import languages_of
from bot.dialogue.wording import Reply, Voice, voices
from telemetry import content, names, spans
from workflow.case import case_traces, gifts
from workflow.case.cases import Case
from workflow.conversations import handovers, known_orders, messages, photos
from workflow.desk.desk import Desk
from workflow.orders.source import OrderSource
from workflow.rate_limits import Limiter
from workflow.store import storable
from workflow.store.database import Tx

# Fewer words than this may be a product's name in another language, and not a change of language.
_WORDS_TO_CHANGE_LANGUAGE = 4
_ANSWERED_WITH_NAMES = ("items", "variant", "name", "packing_slip", "buyer", "gift", "wanted", "address")


class TurnRefused(Exception):
    """The message was not taken. The exception's text is for the customer."""

    def __init__(self, why: Literal["too_long", "too_fast"], voice: Voice) -> None:
        super().__init__(voice.say(why, limit=MAX_MESSAGE_LENGTH))
        self.why = why


class NotForTheDesk(Exception):
    """An e-mail that is left for people."""


@dataclass
class Dialogue:
    desk: Desk
    orders: OrderSource
    model: Model | None = None
    folder: Path | None = None
    """Holds the shop's `help` pages and its own `wording`."""
    send_link: SendLink | None = None
    welcome_hint: str = ""
    languages: Sequence[Language] = LANGUAGES
    """Those offered, the shop's own first."""
    public_url: str | None = None
    _turns: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def __post_init__(self) -> None:
        self._limiter = Limiter(self.desk.db, "dialogue")
        self.voices = voices(self.folder and self.folder / "wording", self.languages)
        self._answerer = Answerer((self.folder or Path(__file__).parent) / "help", self.model)

    def offered(self, *wanted: str | None) -> Language:
        """The first that the shop offers, or else its own. Each may be a tag with a region, as a browser gives it."""
        codes = (tag.strip().lower().partition("-")[0] for tag in wanted if tag)
        return next((code for code in codes if code in self.voices), self.languages[0])

    def voice_of(self, tx: Tx, conversation_id: str | None, otherwise: Language | None = None) -> Voice:
        return self.voices[self.offered(recall(tx, conversation_id).language, otherwise)]

    async def hear(
        self,
        conversation_id: str,
        sender_id: str,
        text: str,
        *,
        relayed: bool = False,
        address: str | None = None,
        language: Language | None = None,
        photo_ids: Sequence[str] = (),
        check: Callable[[Tx], None] | None = None,
    ) -> list[Reply]:
        """Takes each `sender_id` once. A `relayed` channel can't be pushed to, so it gets its news as replies.

        `language` is the browser's, for until the customer's own words say otherwise. `check` may raise, to refuse a
        new message in the transaction that would have stored it.
        """
        db, text = self.desk.db, storable.text(text).strip()
        # One character may stand for eighteen, once it is spelt out.
        too_long = len(text) > MAX_MESSAGE_LENGTH or len(plain(text)) > 2 * MAX_MESSAGE_LENGTH
        if too_long or not await self._limiter.admit((MESSAGES, conversation_id)):
            voice = self.voices[self.offered(languages_of(text[:200])[0], language)]
            raise TurnRefused("too_long" if too_long else "too_fast", voice)
        message_id = "M-" + hashlib.sha256(repr((conversation_id, sender_id)).encode()).hexdigest()[:32]

        def record(tx: Tx, asked: Asked) -> list[Reply]:
            """The message, its replies and any case that it opens are saved together or not at all."""
            if not messages.exists(tx, message_id):
                if check:
                    check(tx)
                turn = self._begin(tx, conversation_id, message_id, asked, language)
                turn.address, turn.relayed = address, relayed
                turn.hear(text)
                turn.memory.language = self._language(turn.memory, turn.reading, language)
                turn.voice = self.voices[self.offered(turn.memory.language)]
                turn.photos = photos.send(tx, conversation_id, photo_ids, message_id)
                body: messages.Body = {"text": text, "sender_id": sender_id}
                if turn.photos:
                    body["photos"] = turn.photos
                messages.add(tx, message_id, conversation_id, "customer", body)
                replies = _finish(turn, with_photos.take(turn, attached=len(set(photo_ids))))
                if not relayed:
                    return replies
            voice = self.voice_of(tx, conversation_id)
            stored = messages.replies_to(tx, message_id)
            to_rate = None if recall(tx, conversation_id).draft else rating.asked_in(tx, conversation_id, stored)
            said = (
                replace(offers.as_it_stands(tx, voice, message), rating=rating.labels(voice) * (message is to_rate))
                for message in stored
            )
            return [with_links(voice, reply, self.public_url) for reply in said]

        with spans.new_trace(names.TURN_SPAN, {names.CHANNEL: "api" if relayed else "chat"}) as span:
            content.heard(span, [("user", text)])
            await self.desk.policy.freshen()
            # One turn at a time, so that each is read against the last question and model calls are all counted.
            async with self._turns.setdefault(conversation_id, asyncio.Lock()):
                replies = await write_asking(db, self.orders, record, messages.lock(conversation_id))
            content.said(span, [reply.text for reply in replies])
            return replies

    def read_letter(
        self,
        tx: Tx,
        asked: Asked,
        conversation_id: str,
        message_id: str,
        letter: Letter,
        keep: Callable[[], list[str]],
    ) -> list[Reply]:
        """`keep` stores it, and gives its photos' ids. Raises `NotForTheDesk` before that, which undoes the turn."""
        turn = self._begin(tx, conversation_id, message_id, asked)
        turn.letter, turn.send_link = letter, None
        by_mail.hear(turn, letter)
        turn.memory.language = self._language(turn.memory, turn.reading, None)
        turn.voice = self.voices[self.offered(turn.memory.language)].by_mail
        if not letter.answers and not by_mail.is_about_an_order(turn, letter):
            raise NotForTheDesk
        turn.photos = keep()
        return _finish(turn, by_mail.take(turn, letter))

    def sign_in(
        self, tx: Tx, conversation_id: str, email: str, order_id: str | None = None, asked: Asked | None = None
    ) -> None:
        """For a customer whose e-mail address a link or the shop has vouched for."""
        turn = self._begin(tx, conversation_id, f"M-{uuid.uuid4().hex}", asked)
        memory = turn.memory
        if memory.signed_in_as == email.casefold() and not order_id:
            return
        memory.signed_in_as = memory.contact = email.casefold()
        memory.offered, memory.searched_at = {}, None
        if memory.put_aside and not (memory.draft or order_id):
            memory.draft, memory.put_aside = memory.put_aside, None
        draft = memory.draft = Draft() if order_id else memory.draft or Draft()
        if draft.order_id is None:
            draft.asked, draft.proofs, draft.typed_ids = None, [], [order_id] if order_id else []
        # Whoever has begun nothing else has likely come because of the e-mail that asks them to choose.
        has_begun = draft.order_id or draft.reason or draft.cancelling or draft.errand not in ("refund", "status")
        if not has_begun and (waiting := identity.order_with_a_choice_open(turn, order_id)):
            memory.draft = Draft(errand="status", typed_ids=[waiting])
            memory.put_aside = draft if draft.words and draft.is_a_request else memory.put_aside
        _finish(turn, [turn.tell("signed_in", email=email), *errands.resume(turn)])

    def show_case(self, tx: Tx, conversation_id: str, case: Case, email: str) -> None:
        """For a link from the case's mail. It proves that order alone, as the mail's own number and address would."""
        turn = self._begin(tx, conversation_id, f"M-{uuid.uuid4().hex}", None)
        memory = turn.memory
        memory.offered, memory.contact = {}, email
        if case.request.gift:
            gifts.follow_in(tx, case, conversation_id)
            memory.may_have_gifts = True
        else:
            known_orders.add(tx, conversation_id, case.order_id)
            memory.proof = email
        turn.look_afresh()
        _finish(turn, [earlier_requests.status_of(turn, earlier_requests.latest_of(turn, case)), *errands.resume(turn)])

    def _begin(
        self, tx: Tx, conversation_id: str, message_id: str, asked: Asked | None, language: Language | None = None
    ) -> Turn:
        state = messages.conversation_state(tx, conversation_id)
        if state is None:
            messages.save_conversation(tx, conversation_id, {})
        memory = Memory.model_validate(state or {})
        if memory.model_day != (today := tx.now.date().isoformat()):
            memory.model_day, memory.model_calls = today, 0
        memory.traced_as = spans.in_conversation(memory.traced_as)
        shop = self.desk, self._limiter, self.send_link, self.model, self._answerer
        voice = self.voices[self.offered(memory.language, language)]
        turn = Turn(tx, *shop, voice, conversation_id, message_id, memory, asked)
        identity.forget_a_lapsed_order(turn)
        return turn

    def _language(self, memory: Memory, reading: Reading, of_the_browser: Language | None) -> Language | None:
        draft = memory.draft
        # A yes is to the summary as it was shown.
        only_answers = draft and (draft.asked in _ANSWERED_WITH_NAMES or reading.answer or reading.echo)
        stays = memory.language and (only_answers or reading.length < (_WORDS_TO_CHANGE_LANGUAGE if draft else 2))
        wanted = (
            reading.language_asked_for,
            None if stays else reading.language,
            memory.language,
            of_the_browser,
        )
        return next((language for language in wanted if language in self.voices), None)


def _finish(turn: Turn, replies: list[Reply]) -> list[Reply]:
    tx, conversation_id, message_id, memory = turn.tx, turn.conversation_id, turn.message_id, turn.memory
    for number, reply in enumerate(replies):
        body: messages.Body = {"text": reply.text, "choices": reply.choices, **turn.outcome()}
        if reply.pictures:
            body["pictures"] = reply.pictures
        if paper := reply.printable:
            body |= {"label": "slip" if paper.is_a_slip else "ready", "link": paper.url, "qr_link": paper.qr_url}
        if links := sorted(link for link in turn.links if link in reply.text):
            body["links"] = links
        if number == len(replies) - 1 and rating.is_to_be_asked_for(turn):
            body["may_be_rated"] = True
        messages.add(tx, f"{message_id}:{number}", conversation_id, "reply", body, reply_to=message_id)
    if turn.relayed:
        messages.hand_over_notices(tx, conversation_id, message_id)
    if turn.look_up(handovers.open_in, conversation_id):
        tx.changes.handovers.add(conversation_id)
    messages.save_conversation(tx, conversation_id, memory.model_dump(mode="json", exclude_defaults=True))
    case_traces.join_conversation(tx, conversation_id, drafting=memory.draft is not None)
    return replies
