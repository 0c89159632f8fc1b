"""One open chat. A window is only ever a view of the tables, so losing one loses nothing."""

import asyncio
import contextvars
import hashlib
import logging
from abc import ABC, abstractmethod
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, Any

from bot.app import Shop
from bot.chat.bubbles import Bubble, Outcome, Typed, remark
from bot.chat.labels import browser_language, page_labels
from bot.dialogue.conversation import Dialogue
from bot.dialogue.flows import offers, rating, withdrawal
from bot.dialogue.languages import Language
from bot.dialogue.links import links_in
from bot.dialogue.memory import recall
from bot.dialogue.notices import asks_to_choose, read_out, trusted_links
from bot.dialogue.wording import Voice, shipped
from workflow.conversations import messages
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Tx

if TYPE_CHECKING:
    # Importing Chainlit writes files, so a transcript is drawn up without it.
    from bot.chat.adapter import Page

log = logging.getLogger(__name__)
SHOWN = 200
# Whoever wrote a message longer ago has seen it marked as unsent, and may no longer mean it.
MAX_AGE_S = 300
"""How long a message may wait for a lost connection and still count."""
# More than the steps and notices that can follow a question.
_LOOKED_BACK = 50


class _Settled(Exception):
    def __init__(self, outcome: Outcome) -> None:
        super().__init__()
        self.outcome = outcome


class Window(ABC):
    def __init__(self, shop: Shop, page: "Page") -> None:
        self.shop = shop
        self.page = page
        self._shown: dict[str, Bubble] = {}
        self.trouble, self._away = map(shipped("en").say, ("trouble", "away"))
        self._said_away = False
        self._stale = False
        self._drawing: asyncio.Task[None] | None = None

    @abstractmethod
    async def draw(self) -> None:
        """Brings the page up to date."""

    @abstractmethod
    async def hear(self, message: Typed) -> Outcome: ...

    def refresh(self) -> None:
        self._stale = True
        if self._drawing is None or self._drawing.done():
            self._drawing = asyncio.create_task(self._draw(), context=contextvars.Context())

    async def drawn(self) -> None:
        self.refresh()
        await self._caught_up()

    async def _caught_up(self) -> None:
        if self._drawing:
            await asyncio.shield(self._drawing)

    async def say(self, text: str) -> None:
        await self.page.draw(remark(text))

    async def _draw(self) -> None:
        try:
            while self._stale:
                self._stale = False
                await self.draw()
        except StorageUnavailable as error:
            log.error("A chat window could not be drawn. %s", error)
            if not self._shown and not self._said_away:
                self._said_away = True
                await self.say(self._away)
        except Exception:
            log.exception("A chat window could not be drawn")

    async def show(self, bubbles: list[Bubble]) -> None:
        if not self._shown:
            # This replaces all that the browser holds, which after a reconnect may be out of date.
            await self.page.replace_all(bubbles)
            self._shown = {bubble.id: bubble for bubble in bubbles}
        for bubble in bubbles:
            await self.page.draw(bubble, self._shown.get(bubble.id))
            self._shown[bubble.id] = bubble


class CustomerWindow(Window):
    def __init__(self, shop: Shop, page: "Page", conversation_id: str) -> None:
        super().__init__(shop, page)
        self.conversation_id = conversation_id
        browsers = browser_language(shop.dialogue, page.accept_language)
        self.language = shop.dialogue.offered(page.holder.language if page.holder else None, browsers)
        self._speak(self.language)

    def _speak(self, language: Language) -> None:
        # Read ahead, since they are for when the database can't be.
        self.trouble, self._away = map(self.shop.dialogue.voices[language].say, ("trouble", "away"))

    async def hear(self, message: Typed) -> Outcome:
        def check(tx: Tx) -> None:
            # In the turn's own transaction, so that another tab's turn can't come between.
            if message.seen is not None and (outcome := settled(tx, self.conversation_id, message)):
                raise _Settled(outcome)

        outcome: Outcome = "taken"
        try:
            await self.shop.dialogue.hear(
                self.conversation_id,
                message.id,
                message.text,
                address=self.page.address,
                language=self.language,
                photo_ids=message.photo_ids,
                check=check,
            )
        except _Settled as refused:
            outcome = refused.outcome
        # Its commit has usually set off the drawing already.
        await self._caught_up()
        if message.id not in self._shown:
            await self.drawn()
        return outcome

    async def draw(self) -> None:
        if not self._shown:
            # The policy says whether the withdrawal function is offered.
            await self.shop.desk.policy.freshen()
        bubbles = await self.shop.db.read(transcript, self.shop.dialogue, self.conversation_id, self.language)
        self._speak((bubbles[0].props or {})["language"])
        await self.show(bubbles)


def settled(tx: Tx, conversation_id: str, typed: Typed) -> Outcome | None:
    """None for a message that is still to be heard. A late "yes" must not answer a question that came after it."""
    stored = messages.of_conversation(tx, conversation_id, _LOOKED_BACK)
    if any(message.body.get("sender_id") == typed.id for message in stored):
        return "taken"
    last = next(filter(_moves_it_on, reversed(stored)), None)
    if last and last.body.get("sender_id", last.id) not in (typed.seen or ()):
        return "moved_on"
    return None if 0 <= typed.age_s <= MAX_AGE_S else "too_late"


def _moves_it_on(message: messages.Message) -> bool:
    """Mere news of a case changes nothing about what an answer would mean."""
    return message.kind not in ("step", "notice") or message.body["name"].startswith(("question", "offer", "sold"))


def _may_be_opened(url: str | None) -> bool:
    return url is not None and url.lower().startswith(("https://", "http://", "/"))


def _may_have_buttons(message: messages.Message) -> bool:
    """Its element stays once they are gone, since a page can be told only to draw one again."""
    return message.body.get("automatic", False) or rating.may_stand_beside(message)


def _rating(voice: Voice, given: bool | None) -> dict[str, Any]:
    names = voice.say("rate_good"), voice.say("rate_bad")
    taps = zip((True, False), names, rating.labels(voice), strict=True)
    return {
        "question": voice.say("ask_rating"),
        "taps": [{"good": good, "name": name, "text": text, "chosen": good is given} for good, name, text in taps],
    }


def chat_key(conversation_id: str) -> str:
    """A tab keeps what is unsent under this, so that it never passes to the next customer at the same browser."""
    return hashlib.sha256(conversation_id.encode()).hexdigest()[:16]


def transcript(tx: Tx, dialogue: Dialogue, conversation_id: str, language: Language) -> list[Bubble]:
    memory = recall(tx, conversation_id)
    language = dialogue.offered(memory.language, language)
    voice = dialogue.voices[language]
    stored = messages.of_conversation(tx, conversation_id, SHOWN)
    turn = max((message.number for message in stored if message.kind == "customer"), default=0)
    asking = any(message.body.get("choices") for message in stored if message.number > turn)
    to_rate = None if memory.draft else rating.asked_in(tx, conversation_id, stored)
    welcome = f"{voice.say('welcome')}\n\n{dialogue.welcome_hint}".strip()
    page = page_labels(dialogue, language) | {"chat": chat_key(conversation_id)}
    if withdrawal.is_offered(dialogue.desk.policy.last_good):
        page["withdraw"] = voice.say("choice_contract")
    bubbles = [Bubble("welcome", welcome, element="Welcome", props=page, links=links_in(welcome))]
    for steps_of_case, group in groupby(stored, lambda message: message.kind == "step" and message.case_id):
        run = list(group)
        if steps_of_case:
            props = {"steps": [read_out(voice, step).text for step in run]}
            bubbles.append(Bubble(run[0].id, element="Steps", props=props))
            continue
        for message in run:
            reply, links = offers.as_it_stands(tx, voice, message), trusted_links(voice, message)
            if message.kind == "customer":
                # The browser has already drawn it under this id.
                bubble = Bubble(message.body["sender_id"], reply.text, from_customer=True)
                if photos := message.body.get("photos"):
                    bubble = replace(bubble, element="Photos", props={"photos": photos, "label": voice.say("photo")})
                bubbles.append(bubble)
            elif message.body.get("name") == "withdrawal_received":
                file = f"withdrawal-{message.body['at'][:10]}.txt"
                receipt = {"receipt": reply.text, "save": voice.say("save_receipt"), "file": file}
                bubbles.append(Bubble(message.id, reply.text, element="Receipt", props=receipt, links=links))
            elif reply.printable and _may_be_opened(reply.printable.url):
                (name, qr_name), url, qr_url = reply.printable.names(voice), reply.printable.url, reply.printable.qr_url
                paper = {"name": name, "url": url, "qr_name": qr_name, "qr_url": _may_be_opened(qr_url) and qr_url}
                bubbles.append(Bubble(message.id, reply.text, element="Printable", props=paper, links=links))
            elif reply.choices or offers.notice_id(message) or asks_to_choose(message) or _may_have_buttons(message):
                # An open offer keeps its buttons through later turns, except beside another question's.
                live = message.number > turn or (message.kind == "notice" and not asking)
                live = live or (message.body.get("automatic", False) and not memory.draft)
                # The page's content policy lets no other picture load.
                pictures = {label: url for label, url in reply.pictures.items() if url.lower().startswith("https://")}
                choices: dict[str, Any] = {
                    "choices": reply.choices if live else [],
                    "pictures": pictures if live else {},
                }
                if message is to_rate:
                    choices["rating"] = _rating(voice, rating.given(tx, message, memory.rating_id))
                bubbles.append(Bubble(message.id, reply.text, element="Choices", props=choices, links=links))
            else:
                bubbles.append(Bubble(message.id, reply.text, links=links))
    return bubbles
