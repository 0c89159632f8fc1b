"""Reads the shop's mailbox, and brings each mail that is about an order to its conversation, once.

A mail's turn, its answer and the record that it was taken are one transaction. The flags in the mailbox and the
place reached follow, so a kill or a second server only makes a mail be looked at again.
"""

import asyncio
import io
import logging
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial

from limits import RateLimitItem, parse_many
from PIL import Image

from bot import pictures
from bot.dialogue.asking import Asked, write_asking
from bot.dialogue.conversation import Dialogue, NotForTheDesk
from bot.dialogue.memory import recall
from bot.dialogue.turn import Letter
from bot.dialogue.understanding.letter_form import (
    essence,
    is_about_something_else,
    is_only_courtesy,
    points_below,
    sentences_left_out,
)
from bot.dialogue.understanding.reader import read
from bot.mail import threads
from bot.mail.composer import ANSWER
from bot.mail.imap import MAX_MEGABYTES, Arrival, Mailbox
from bot.mail.incoming import Attachment, Incoming, open_safely
from telemetry import content, names, spans
from telemetry.causes import Failure
from workflow import rate_limits
from workflow.case import cases
from workflow.chores import Chore
from workflow.conversations import handovers, letters, messages, photos
from workflow.conversations.letters import Place, Taken
from workflow.conversations.photos import Picture
from workflow.outbox import mails
from workflow.outbox.addresses import mailbox
from workflow.outbox.mails import Mail
from workflow.store import orders, storable
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

LOOK_EVERY_S, REST_AFTER_TROUBLE_S = 5, 60
# How far back it reads in a mailbox that is new to it.
BACKLOG = timedelta(days=2)
"""How far back a mailbox is read when it is first connected."""
# Older mail has been moved here by someone, or is past an automatic answer.
TOO_OLD = timedelta(days=14)
"""The age at which a mail is left alone."""
# Someone may open a mail before the desk gets to it. One that was read and left for longer is theirs.
SEEN_LATELY = timedelta(hours=1)
MAX_TRIES = 3
LOOKS_BACK = 100
WAITS_FOR_AN_ANSWER = timedelta(days=3)
"""Silence after which a request that was begun goes to staff."""
# Apart, so that forged mail can't use up a customer's own. Together they end any loop with another program.
UNCONFIRMED_BY_ADDRESS = parse_many("5/hour; 10/day")
"""First mails from one address."""
CONFIRMED_BY_ADDRESS = parse_many("20/hour; 50/day")
"""Replies from one address."""
# For all who have no order together, so that forged mail can't make the shop write to the world.
BY_STRANGERS = parse_many("20/hour; 100/day")
"""Answers to addresses that have no order, all together."""
# Below this, a picture inside the text is a logo or an icon.
SMALLEST_INLINE_PHOTO = 200


@dataclass
class Inbox:
    db: Database
    mailbox: Mailbox
    dialogue: Dialogue
    ours: Collection[str]
    """The shop's own addresses, in lower case."""
    open_mail: Callable[[bytes, Collection[str]], Incoming | None] = open_safely
    _not_before: float = field(default=0, init=False)

    @property
    def chore(self) -> Chore:
        return Chore("read_mail", lambda tx: time.monotonic() >= self._not_before, self.take_a_turn)

    async def take_a_turn(self) -> None:
        try:
            has_read, trouble = await self._read_on(), None
        except Failure as failure:
            has_read, trouble = False, str(failure)
            log.warning("No e-mail is being read: %s", trouble)
        self._not_before = time.monotonic() + (REST_AFTER_TROUBLE_S if trouble else 0 if has_read else LOOK_EVERY_S)
        if trouble or (await self.db.read(letters.place)).trouble:
            await self.db.write(_note_trouble, trouble)
        lapsed = await self.db.read(letters.lapsed)
        # Only with nothing left to read, which may hold the answer.
        if lapsed and not (has_read or trouble):
            await self.db.write(_give_staff_the_unfinished)

    async def _read_on(self) -> bool:
        name, place = await self.mailbox.open(), await self.db.read(letters.place)
        if place.mailbox != name:
            since = max(place.moved_at or self.db.clock(), self.db.clock() - TOO_OLD) - BACKLOG
            place = Place(mailbox=name, uid=await self.mailbox.last_before(since.date()), moved_at=self.db.clock())
            await self.db.write(letters.keep_place, place)
        arrivals = await self.mailbox.after(place.uid)
        for arrival in arrivals:
            is_new = not arrival.is_dealt_with and self.db.clock() - arrival.at < TOO_OLD
            may_try = is_new and await self.db.write(_count_a_try, name, arrival)
            raw = await self.mailbox.content(arrival) if may_try else None
            if raw and (taken := await self._take(arrival, raw)):
                await self.mailbox.mark(arrival, as_read=not taken.needs_a_reader)
            await self.db.write(_move_past, name, arrival)
        return bool(arrivals)

    async def _take(self, arrival: Arrival, raw: bytes) -> Taken | None:
        """None for one that is left for people."""
        try:
            mail = await asyncio.to_thread(self.open_mail, raw, self.ours)
            if mail is None:
                log.warning("The e-mail with UID %d can't be read, and is left for people.", arrival.uid)
            if not (mail and mailbox(mail.sender)):
                return None
            said = await asyncio.to_thread(_what_it_says, mail)
            left_out = await asyncio.to_thread(sentences_left_out, mail.text, said)
            with spans.new_trace(names.TURN_SPAN, {names.CHANNEL: "mail"}) as span:
                await self.dialogue.desk.policy.freshen()
                turn = _MailTurn(self.dialogue, mail, said, left_out, arrival, self.ours)
                try:
                    taken = await write_asking(self.db, self.dialogue.orders, turn.take)
                except NotForTheDesk:
                    return None
                content.heard(span, [("user", said)])
                return taken
        except StorageUnavailable:
            raise
        except Exception:
            log.exception("The e-mail with UID %d could not be taken, and is left for people", arrival.uid)
            return None


def _what_it_says(mail: Incoming) -> str:
    said = essence(mail.text, [mail.name, str(mail.sender).partition("@")[0]])
    return storable.text(said)


def _count_a_try(tx: Tx, name: str, arrival: Arrival) -> bool:
    """Before it is made, so that a mail which kills the server, or can't be fetched, holds up no other for long."""
    place = letters.place(tx)
    if place.mailbox != name or place.uid >= arrival.uid:
        return False
    if place.tries >= MAX_TRIES:
        log.error("No try at the e-mail with UID %d was finished. It is left for people.", arrival.uid)
        return False
    letters.keep_place(tx, place.model_copy(update={"tries": place.tries + 1}))
    return True


def _move_past(tx: Tx, name: str, arrival: Arrival) -> None:
    if (place := letters.place(tx)).mailbox == name and place.uid < arrival.uid:
        letters.keep_place(tx, Place(mailbox=name, uid=arrival.uid, moved_at=tx.now))


def _note_trouble(tx: Tx, trouble: str | None) -> None:
    place = letters.place(tx)
    tx.changes.for_staff = place.trouble != trouble
    letters.keep_place(tx, place.model_copy(update={"trouble": trouble, "trouble_at": tx.now if trouble else None}))


def _give_staff_the_unfinished(tx: Tx) -> None:
    """Whoever has written to a shop takes their request for made, whether or not they read its answer."""
    for letter in letters.lapsed(tx):
        letters.stop_waiting(tx, chat := str(letter.conversation_id))
        order_id = draft.order_id if (draft := recall(tx, chat).draft) else None
        made_since = [case for case in cases.of_order(tx, order_id) if case.opened_at > letter.at] if order_id else []
        meant = set(draft.quantities) if draft else set()
        if not (made_since and meant <= {item.line_id for case in made_since for item in case.request.items}):
            handovers.ask(tx, chat, "unanswered")


@dataclass
class _MailTurn:
    dialogue: Dialogue
    mail: Incoming
    said: str
    left_out: set[str]
    """Its sentences that are not in `said`."""
    arrival: Arrival
    ours: Collection[str]

    @property
    def id(self) -> str:
        return f"M-{self.mail.digest}"

    @property
    def sender(self) -> str:
        return str(self.mail.sender)

    def take(self, tx: Tx, asked: Asked) -> Taken:
        if taken := letters.find(tx, self.id):
            return taken
        answered = threads.answered(tx, self.mail)
        self._admit(tx, is_confirmed=answered is not None)
        chat = threads.conversation_of(tx, answered, self.mail) if answered else None
        letter = self._letter(tx, answered, chat)
        chat = chat or threads.of_a_first_mail(tx, self.mail)
        left: list[str] = []
        keep = partial(self._keep, tx, asked, chat, letter, left)
        if recall(tx, chat).by_mail:
            replies = self.dialogue.read_letter(tx, asked, chat, self.id, replace(letter, unread_files=left), keep)
        else:
            # Staff wrote from a chat's hand-over. What that chat has proved is not for this address to be told.
            replies = []
            keep()
            handovers.ask(tx, chat, "by_mail")
        memory = recall(tx, chat)
        is_a_stranger = not (answered or orders.latest_of_address(tx, self.sender, 1))
        is_known = not is_a_stranger or bool(handovers.open_in(tx, chat))
        if is_a_stranger:
            self._count(tx, BY_STRANGERS, "strangers")
        if not is_known and (self.mail.wants_replies_elsewhere or self._is_a_colleague):
            raise NotForTheDesk
        waits = (memory.draft and memory.draft.is_a_request) or (memory.by_mail and memory.by_mail.held)
        lapses_at = tx.now + WAITS_FOR_AN_ANSWER if waits and is_known else None
        # It is kept only to head the answers.
        subject = None if is_a_stranger or "@" in self.mail.subject else self.mail.subject
        needs_a_reader = bool(left) or letter.is_inside_the_quotation or not is_known
        taken = Taken(self.id, chat, self.mail.header_id, subject, bool(answered), needs_a_reader, tx.now, lapses_at)
        letters.add(tx, taken)
        if replies:
            mails.add(tx, f"{self.id}:{ANSWER}", ANSWER, chat, tx.now)
        return taken

    @property
    def _is_a_colleague(self) -> bool:
        return self.sender.lower().rpartition("@")[2] in {address.rpartition("@")[2] for address in self.ours}

    def _admit(self, tx: Tx, *, is_confirmed: bool) -> None:
        if self.arrival.is_seen and not is_confirmed and tx.now - self.arrival.at > SEEN_LATELY:
            raise NotForTheDesk
        self._count(tx, CONFIRMED_BY_ADDRESS if is_confirmed else UNCONFIRMED_BY_ADDRESS, self.sender.lower())

    def _count(self, tx: Tx, limits: list[RateLimitItem], whose: str) -> None:
        if not rate_limits.StoredCounts("letters").hit(tx, *((limit, whose) for limit in limits)):
            log.warning("The e-mail with UID %d is one too many of its kind, and is left.", self.arrival.uid)
            raise NotForTheDesk

    def _letter(self, tx: Tx, answered: Mail | None, chat: str | None) -> Letter:
        said, in_full, subject = self.said, self.mail.text, self.mail.subject
        if chat is None and subject and not self.mail.is_passed_on:
            said, in_full = f"{subject.rstrip('.')}.\n{said}".strip(), f"{subject}\n\n{in_full}".strip()
        elif chat is None and subject and not (own := read(said[:2000])).names_an_order and not own.case_id:
            # The rest of it, such as "Your order has shipped", is the shop's and not theirs.
            about = read(subject)
            number = about.case_id or (f"#{about.order_ids[0]}" if about.names_an_order else None)
            said, in_full = f"{said}\n{number}" if number else said, f"{subject}\n\n{in_full}".strip()
        answers = answered.id.removesuffix(f":{ANSWER}") if answered and chat else None
        may_say_more = self._may_say_more(tx, chat)
        return Letter(
            said,
            in_full,
            min(self.arrival.at, tx.now),
            is_confirmed=answered is not None,
            answers=answers,
            may_say_more=may_say_more,
            is_only_courtesy=is_only_courtesy(said) and not may_say_more,
            is_off_topic=is_about_something_else(said),
            is_inside_the_quotation=bool(answered) and (points_below(said) or not (said or self.mail.attachments)),
        )

    def _may_say_more(self, tx: Tx, chat: str | None) -> bool:
        """A sentence under their name is only a signature if it stood under the mail that they began with too."""
        left_out = set(self.left_out)
        for first in messages.of_conversation(tx, chat, LOOKS_BACK) if chat and left_out else []:
            if first.body.get("is_unconfirmed"):
                left_out -= sentences_left_out(first.body["text"] or "", "")
        return bool(left_out)

    def _keep(self, tx: Tx, asked: Asked, chat: str, letter: Letter, left: list[str]) -> list[str]:
        """Stores it as the customer's message. `left` gets the names of the files that stay in the mailbox."""
        kept, files = asked.once("photos", None, partial(_photos_in, self.mail.attachments))
        left += [*files, *[f"all of it, which is over {MAX_MEGABYTES} MB"] * self.arrival.is_too_large]
        sent = photos.send(tx, chat, [photos.add(tx, chat, picture) for picture in kept], self.id)
        body: messages.Body = {"text": letter.in_full, "sender_id": self.id, "by_mail": True}
        body |= messages.Body(photos=sent) if sent else {}
        unread = [*left, *["anything that they wrote inside the quotation"] * letter.is_inside_the_quotation]
        body |= messages.Body(files=unread) if unread else {}
        body |= {} if letter.is_confirmed else messages.Body(is_unconfirmed=True)
        messages.add(tx, self.id, chat, "customer", body)
        return sent


async def _photos_in(attachments: list[Attachment]) -> tuple[list[Picture], list[str]]:
    """Also gives the names of the other files."""
    kept: list[Picture] = []
    left = []
    files = (each for each in attachments if not (each.picture and each.is_inline and _is_decoration(each.picture)))
    for place, each in enumerate(sorted(files, key=lambda each: not each.picture)):
        picture = await pictures.clean_in_turn(each.picture) if each.picture and place < photos.MAX_UNSENT else None
        if isinstance(picture, Picture):
            kept.append(picture)
        else:
            left.append(each.name)
    return kept, left


def _is_decoration(picture: bytes) -> bool:
    """Only its header is read."""
    try:
        with Image.open(io.BytesIO(picture), formats=("PNG", "JPEG", "GIF")) as image:
            return image.format == "GIF" or min(image.size) < SMALLEST_INLINE_PHOTO
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
