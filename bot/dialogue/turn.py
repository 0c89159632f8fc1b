"""All that one turn works with. It holds the customer's words, and gives the flows only readings of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from bot.dialogue import model as by_model
from bot.dialogue.asking import Asked
from bot.dialogue.languages.spelling import plain
from bot.dialogue.links import links_in
from bot.dialogue.memory import Draft, Errand, Memory
from bot.dialogue.model import Model
from bot.dialogue.policy_search.answerer import Answerer
from bot.dialogue.policy_search.sources import Passage
from bot.dialogue.reading import Context, Question, Reading
from bot.dialogue.understanding import letter_form, variants
from bot.dialogue.understanding.reader import read
from bot.dialogue.wording import Reply, Voice
from policies.order import Order, Product
from policies.rules import Policy, in_force
from workflow.case import cases
from workflow.case.cases import Case
from workflow.case.gifts import recipient_of
from workflow.conversations import known_orders
from workflow.conversations.messages import Body
from workflow.desk import opening
from workflow.desk.context import Customer
from workflow.desk.desk import Desk
from workflow.rate_limits import Limiter
from workflow.store import orders
from workflow.store.database import Tx

T = TypeVar("T")

SendLink = Callable[[Tx, str, str], None]
"""Takes a conversation's id and an e-mail address."""

# These buttons outlast their turn, and their words work in any conversation.
_STANDING = {
    "choice_contest": Reading(intent="status", wish="contest"),
    "choice_rate_good": Reading(button="rate:good"),
    "choice_rate_bad": Reading(button="rate:bad"),
}
# Only what is named here counts as an answer, so a new kind of reply can't flatter the figures.
_ANSWERS = {"policy_answer", "order_heading", "order_cancelled"}
_NO_ANSWER = {"policy_unknown", "needs_a_person", "nothing_left", "item_settled", "no_shipping", "no_cases"}
_GIVEN_UP = {"dropped", "too_many_guesses", "too_many_statements"}
MAX_SENTENCES_READ = 20


@dataclass(frozen=True)
class Letter:
    """An e-mail, as a turn takes it."""

    said: str
    """With no quotation, greeting or signature."""
    in_full: str
    """With its signature, for staff."""
    written_at: datetime
    is_confirmed: bool
    """It answers a mail that was sent to this address. Anyone may have written any other."""
    answers: str | None = None
    """The id of the notice or staff's reply in that mail, or of the customer's message that it replied to."""
    unread_files: Sequence[str] = ()
    may_say_more: bool = False
    """A sentence under the name has not been read, and may be a condition."""
    is_only_courtesy: bool = False
    is_off_topic: bool = False
    """It speaks of something that the desk doesn't deal with, such as a job or a newsletter."""
    is_inside_the_quotation: bool = False
    """So it seems, and nothing marks it off there from the desk's own words."""


@dataclass
class Turn:
    tx: Tx
    desk: Desk
    limiter: Limiter
    send_link: SendLink | None
    """None where the shop sends no e-mail."""
    model: Model | None
    answerer: Answerer
    voice: Voice
    conversation_id: str
    message_id: str
    memory: Memory
    asked: Asked | None
    """None where the turn can't wait, so that the stored orders are all that there is to go by."""
    address: str | None = None
    """The visitor's network address, where it is known."""
    relayed: bool = False
    """The channel can't be pushed to, so the customer has not seen news that came since their last message."""
    letter: Letter | None = None
    reading: Reading = field(default_factory=Reading)
    verbatim: str = ""
    """The message, to be handed to staff unread."""
    photos: list[str] = field(default_factory=list)
    """The ids of those that came with it."""
    just_looked_up: Errand | None = None
    links: set[str] = field(default_factory=set)
    told: dict[str, str | None] = field(default_factory=dict)
    """The wording's key for each reply, and the id of the case that it names."""
    _passages: list[Passage] | None = None
    _readings: list[tuple[str, Context, Reading]] = field(default_factory=list)
    _looked_up: dict[object, Any] = field(default_factory=dict)

    # What was said.

    def hear(self, text: str) -> None:
        self.verbatim = text
        button = next((value for label, value in self.memory.offered.items() if self.typed(label)), None)
        standing = next((reading for key, reading in _STANDING.items() if self.typed(self.voice.say(key))), None)
        self.reading = standing or (Reading(button=button) if button else self._read(text, self._context()))
        if self.memory.by_mail:
            # The address is the only proof, and no other that is mentioned gets mail.
            nobodys: dict[str, Any] = dict.fromkeys(("email", "phone", "postcode"))
            self.reading = replace(self.reading, **nobodys, broken_email=False, maybe_proofs=[])

    def fall_silent(self) -> None:
        """The message has been dealt with, and the rest of the turn goes on as if nothing had been said."""
        self.reading, self.verbatim, self._passages = Reading(), "", None

    def typed(self, label: str) -> bool:
        """A button only types its text."""
        return len({plain(text).casefold().strip(" .!。") for text in (label, self.verbatim)}) == 1

    def ask_the_model(self) -> None:
        by_pack = self.reading
        self.reading = self._by_the_model(self.verbatim, by_pack, self._context())
        overrules = by_pack.sure_intent not in ("other", self.reading.intent)
        # Someone who has to say it twice is taken at their word.
        if overrules and self.memory.model_overruled:
            self.reading = by_pack
        self.memory.model_overruled = overrules and not self.memory.model_overruled

    def about(self, order_id: str) -> Reading:
        """The message as it reads beside another order's products."""
        return self.reading if self.reading.button else self.reread([self.verbatim], order_id)[0]

    def reread(self, messages: list[str], order_id: str | None = None, *, by_model: bool = False) -> list[Reading]:
        """Items can't be read until the order is known. A model reads only the longest message."""
        context, longest = self._context(order_id, draft=False), max(messages, key=len, default="")
        readings = [self._read(text, context) for text in messages]
        if by_model and messages:
            place = messages.index(longest)
            readings[place] = self._by_the_model(longest, readings[place], context)
        return readings

    def peek(self, text: str) -> Reading:
        """How it would read, if it were the next message."""
        return read(text, self._context())

    def as_an_answer(self, text: str, question: str) -> Reading:
        """To a question of the policy's, which need not be the open one."""
        return read(text, replace(self._context(), asked="fact", question=question))

    def state_given(self, text: str, question: str) -> bool | None:
        """Where it describes the goods so as to answer the question. A bare yes may have been for anything."""
        told = {
            self.as_an_answer(sentence, question).fact
            for sentence in letter_form.sentences_in(text)[:MAX_SENTENCES_READ]
            if self.as_an_answer(sentence, "").fact is None
        } - {None}
        return told.pop() if len(told) == 1 else None

    answers_in = staticmethod(letter_form.answers_in)

    def variants_in(
        self, message: str, own: Product, family: Sequence[Product], *, is_an_answer: bool
    ) -> list[Product] | None:
        """Those that it asks for in place of `own`."""
        return variants.variants_in(message, self._context(), own, family, is_an_answer=is_an_answer)

    nearest_first = staticmethod(variants.nearest_first)
    has_a_size = staticmethod(variants.has_a_size)
    fit_shown_by = staticmethod(variants.fit_shown_by)

    def _read(self, text: str, context: Context) -> Reading:
        so_far = self.asked.readings if self.asked else self._readings
        for earlier, its_context, reading in so_far:
            if earlier == text and its_context == context:
                return reading
        so_far.append((text, context, reading := read(text, context)))
        return reading

    def _context(self, order_id: str | None = None, *, draft: bool = True) -> Context:
        context, begun = Context(self.voice.language), self.memory.draft if draft else None
        if begun:
            context = replace(context, asked=begun.asked, question=begun.question, among=begun.in_question)
        if order_id := order_id or (begun.order_id if begun else None):
            context = replace(context, order=self.order(order_id), free=self.free(order_id))
        return context

    def _by_the_model(self, text: str, by_pack: Reading, context: Context) -> Reading:
        may_ask = self.memory.model_calls < by_model.CALLS_A_DAY and by_model.is_for_a_model(by_pack, context)
        if not (self.model and self.asked and may_ask):
            return by_pack
        about = text, context.order and context.order.id
        labels = self.asked.once("model", about, partial(self.model.read, text, context))
        self.memory.model_calls += 1
        if labels is None:
            # One wait for a model that is down is enough.
            self.model = None
        return by_model.checked(labels, by_pack, text, context) if labels else by_pack

    def passages(self) -> list[Passage] | None:
        """What the shop has written in answer to a side question. None if the message is no such question."""
        if self._passages is None and self.reading.is_a_side_question and self.asked:
            draft, calls = self.memory.draft, max(0, by_model.CALLS_A_DAY - self.memory.model_calls)
            since = self.order(draft.order_id).placed_at if draft and draft.order_id else self.tx.now
            policy = in_force(self.policies, since)
            # An order keeps its rules, but goods go to where the shop is today.
            if today := in_force(self.policies, self.tx.now).return_instructions:
                policy = policy.model_copy(update={"return_instructions": today})
            ask = partial(self.answerer.answer, self.verbatim, policy, calls, self.voice.language)
            answer = self.asked.once("help", None, ask)
            self._passages = answer.passages
            self.memory.model_calls += answer.model_calls
        return self._passages

    # What is on record.

    def look_up(self, query: Callable[[Tx, str], T], key: str) -> T:
        return self.once((query, key), lambda: query(self.tx, key))

    def once(self, question: object, look: Callable[[], T]) -> T:
        """Many steps of a turn ask the same things. The first answer serves until the turn has acted on something."""
        if question not in self._looked_up or self.tx.changes.cases or self.tx.changes.handovers:
            self._looked_up[question] = look()
        answer: T = self._looked_up[question]
        return answer

    def look_afresh(self) -> None:
        """For after a write that touches no case or hand-over."""
        self._looked_up.clear()

    def order(self, order_id: str) -> Order:
        return self.look_up(orders.get, order_id).order

    def cases_of(self, order_id: str) -> list[Case]:
        """The buyer is not to know of a gift's return."""
        found = self.look_up(cases.of_order, order_id)
        return [case for case in found if not case.request.gift or self._is_their_gift(case)]

    def _is_their_gift(self, case: Case) -> bool:
        """Its recipient may have written from the buyer's mailbox."""
        post = self.memory.by_mail
        is_read_by_them = not post or (recipient_of(self.tx, case).email or "").lower() == post.address.lower()
        return case.conversation_id == self.conversation_id and is_read_by_them

    @property
    def gifts(self) -> list[Case]:
        """The cases in which they are the recipient. These show them nothing else of the order."""
        found = self.look_up(cases.of_conversation, self.conversation_id) if self.memory.may_have_gifts else []
        return [case for case in found if case.request.gift and self._is_their_gift(case)]

    def free(self, order_id: str) -> dict[str, int]:
        """By line id, the units that are neither refunded nor in an open case."""
        free = self.once(("free", order_id), lambda: opening.free_items(self.tx, self.look_up(orders.get, order_id)))
        return {item.line_id: item.quantity for item in free}

    @property
    def known_orders(self) -> list[str]:
        return self.look_up(known_orders.of_conversation, self.conversation_id)

    @property
    def policies(self) -> list[Policy]:
        """In the customer's language, for what they are shown."""
        return [policy.in_language(self.voice.language) for policy in self.desk.policy.last_good]

    @property
    def customer(self) -> Customer:
        return Customer(self.conversation_id)

    # What is said back.

    def vouch_for(self, *texts: str | None) -> None:
        """For the shop's or staff's own words in a reply, whose links may be followed."""
        self.links |= links_in(*texts)

    def tell(self, key: str, *buttons: str, **values: object) -> Reply:
        self.told[key] = str(values["case_id"]) if "case_id" in values else None
        return self.offer(self.voice.say(key, **values), self.buttons(*buttons))

    def buttons(self, *values: str) -> dict[str, str]:
        """Each label, and what it stands for. A value is a name, which may be followed by a colon and an id."""
        return {self.voice.say(f"choice_{value.partition(':')[0]}"): value for value in values}

    def offer(self, text: str, buttons: Mapping[str, str], pictures: Mapping[str, str | None] | None = None) -> Reply:
        self.memory.offered |= buttons
        return Reply(text, list(buttons), {label: url for label, url in (pictures or {}).items() if url})

    def ask(
        self,
        draft: Draft,
        question: Question,
        text: str,
        buttons: Mapping[str, str] | None = None,
        pictures: Mapping[str, str | None] | None = None,
    ) -> Reply:
        draft.asked = question
        return self.offer(text, buttons or {}, pictures)

    def outcome(self) -> Body:
        """Where it leaves the customer. It is stored with the replies, for reports on chats that open no case."""
        told, memory = self.told, self.memory
        if memory.misses or told.keys() & _NO_ANSWER:
            return {"outcome": "not_understood"}
        if memory.draft:
            # The shop may sign in a visitor who never writes a word.
            return {"outcome": "small_talk" if "signed_in" in told else "unfinished"}
        if case_id := next(filter(None, told.values()), None):
            return {"outcome": "follow_up", "follows": case_id}
        if told.keys() & _GIVEN_UP:
            return {"outcome": "unfinished"}
        return {"outcome": "answered" if told.keys() & _ANSWERS else "small_talk"}
