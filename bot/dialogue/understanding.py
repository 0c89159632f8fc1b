"""What a message says, read by rules. It looks nothing up, so it can give nothing away."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from bot.dialogue.language import answers, offer_answers, tracking
from bot.dialogue.language.cues import Intent, Names
from bot.dialogue.language.details import details_of
from bot.dialogue.language.intents import intent_of
from bot.dialogue.language.offer_answers import OfferAnswer
from bot.dialogue.language.reasons import is_in_doubt, reason_of
from bot.dialogue.language.remarks import Remark, language_asked_for, remark_of
from bot.dialogue.language.script import Language, language_of, plain
from bot.dialogue.language.spelling import tidy
from bot.dialogue.language.tracking import Number
from bot.dialogue.language.wishes import Wish, wish_of
from policies.order import Line
from policies.rules import Reason

__all__ = ["Intent", "Language", "Understood", "Wish", "label_of", "names_of", "plain", "understand"]

_CASE_ID = re.compile(r"\bR-(?!\d{8})[2-9A-HJKMNP-Z]{8}\b", re.ASCII | re.IGNORECASE)
_NO_NAMES = Names()


@dataclass(frozen=True)
class Understood:
    text: str
    """The message in plain lower case, without its e-mail address and order number."""
    intent: Intent
    order_ids: list[str]
    """What could be an order number, the likeliest first."""
    names_an_order: bool
    """Whether the first of them was called an order, and isn't just a code."""
    email: str | None
    reason: Reason | None
    yes: bool
    no: bool
    never_mind: bool
    thanks: bool
    language: Language | None = None
    """None where it can't be told, as with a number, "ok" or a product's name."""
    wish: Wish | None = None
    amount: Decimal | None = None
    """The sum of money, in major units, where just one is mentioned."""
    doubts_the_reason: bool = False
    """It gives two that would be treated differently, and so `reason` is None."""
    phone: str | None = None
    postcode: str | None = None
    is_question: bool = False
    case_id: str | None = None
    remark: Remark | None = None
    language_asked_for: Language | None = None
    offer_answer: OfferAnswer | None = None
    mentions_an_offer: bool = False
    asks_to_see_the_offer: bool = False
    tracking: tuple[Number, ...] = ()
    """What could be a parcel's tracking number."""
    says_sent: bool = False
    about_sending: bool = False


def label_of(text: str) -> str:
    """The form in which typed words are compared with a button's."""
    return plain(text).casefold().strip(" .!。！")


def names_of(lines: Iterable[Line]) -> Names:
    titles = {(line.name, line.variant or "") for line in lines}
    return Names(*(tuple(map(_tidy_name, part)) for part in zip(*titles, strict=True)))


@lru_cache(maxsize=8192)
def _tidy_name(name: str) -> str:
    return tidy(plain(name))


def understand(message: str, names: Names = _NO_NAMES) -> Understood:
    """With the `names` of the order's products, no word of theirs is taken for a reason or a wish."""
    message = plain(message)
    case_id = _CASE_ID.search(message)
    says_sent = tracking.says_sent(tidy(message))
    numbers, rest = tracking.numbers_in(_CASE_ID.sub(" ", message), says_sent)
    details = details_of(rest)
    text = tidy(details.prose)
    reason, wish = reason_of(text, names), wish_of(text, names)
    intent = intent_of(text, reason, wish)
    if intent == "other" and wish is None and reason in ("not_received", "late"):
        wish = "where_is_order"
    elif intent in ("status", "policy") and wish == "where_is_order":
        wish = None
    if intent == "policy" and wish == "contract" and answers.is_question(text):
        wish = None
    in_doubt = is_in_doubt(reason, text, names)
    # "Yes, A124" and "yes, $20" say more than yes.
    whole = tidy(" ".join([details.rest, *(number.code for number in numbers)]))
    in_either_language = not any(c.isalpha() and not (c.isascii() or "\u3400" <= c <= "\u9fff") for c in details.rest)
    return Understood(
        text=details.rest.casefold().strip(),
        intent=intent,
        order_ids=details.order_ids,
        names_an_order=details.names_an_order,
        email=details.email,
        reason=None if in_doubt else reason,
        doubts_the_reason=in_doubt,
        yes=in_either_language and answers.is_yes(whole),
        no=in_either_language and answers.is_no(whole),
        never_mind=answers.is_never_mind(text),
        thanks=answers.is_thanks(whole),
        language=language_of(text),
        wish=wish,
        amount=details.amount,
        phone=details.phone,
        postcode=details.postcode,
        is_question=answers.is_question(text),
        case_id=case_id[0].upper() if case_id else None,
        remark=remark_of(text),
        language_asked_for=language_asked_for(text),
        offer_answer=offer_answers.offer_answer(whole, details.rest),
        mentions_an_offer=offer_answers.mentions_an_offer(text),
        asks_to_see_the_offer=offer_answers.asks_to_see_it(text),
        tracking=tuple(numbers),
        says_sent=says_sent,
        about_sending=tracking.is_about_sending(text),
    )
