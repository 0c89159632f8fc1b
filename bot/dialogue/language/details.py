"""Picks out the e-mail address, order numbers, phone, postcode and sum of money. No number is taken for two of them."""

import re
from dataclasses import dataclass
from decimal import Decimal

from bot.dialogue.language.numbers import sums_in
from bot.dialogue.language.script import simplified

MAX_ORDER_IDS = 3
_FLAGS = re.ASCII | re.IGNORECASE
_LABEL_REACH = 32

_EMAIL = re.compile(r"(?<![\w.+'-])'?([\wÀ-ɏ.+'-]{1,64}@[\wÀ-ɏ-]{1,63}(?:\.[\wÀ-ɏ-]{1,63}){1,8})", re.ASCII)
_IS = r" ?(?:is|was|是|为)? ?[:=]? ?"
_ORDER_LABEL = re.compile(
    rf"(?:\b(?:order|oder|ordr|odrer|purchase|invoice|confirmation)\s?(?:number|num|nr|no\.?|id|ref\w*|code)?"
    rf"|订单(?:号码?|编号)?|定单号?|确认[号码]|(?<![递流运])单号){_IS}$",
    _FLAGS,
)
_OTHER_LABEL = re.compile(
    r"(?:\b(?:size|model|sku|qty|quantity|tracking|ending(?: in| with)?|iphone|rtx|(?:promo|coupon|discount) code)"
    rf"(?: number| no\.?)?|尺码|尺寸|型号|货号|数量|身高|体重|尾号|(?:快递|物流|运)单号){_IS}$"
    r"|\b(?:(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.?|january|february|march|april|may|june|july|august"
    r"|september|october|november|december)(?: \d\d?(?:st|nd|rd|th)?)?,? $",
    _FLAGS,
)
_CODE = re.compile(r"(?<![\w$€£¥])(?<!\d[.,:])(# ?)?([a-z\d]++(?:[-_/][a-z\d]++)*+)(?!%|[.:]\d|,\d{3}\b)", _FLAGS)
_GLUED_LABEL = re.compile(r"order(?:no|id|number)?(?=\d)", _FLAGS)
_UNITS = (
    "st|nd|rd|th|ml|l|oz|lbs?|cm|mm|m|kg|g|mg|gb|tb|mb|k|w|v|p|x|xl|ft|mah|hz|mp|am|pm|pcs?|packs?|pieces?|inch(?:es)?"
    "|lit(?:er|re)s?|watts?|degrees?|hours?|hrs?|days?|weeks?|months?|years?|times|items?|units?"
)
_MEASURE = re.compile(rf"\d+-?(?:{_UNITS}|in)|\d+(?:x\d+)+(?:{_UNITS})?|x\d\d?|(?:us|uk|eu)\d\d?", _FLAGS)
_DATE = re.compile(r"(?:19|20)\d\d[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?(?:[-/](?:\d\d){1,2})?")
_UNIT_AFTER = re.compile(
    rf" (?:{_UNITS})\b| ?(?:毫升|厘米|公分|毫米|公斤|小时|分钟|[年月日天件个只双条码斤克米寸瓦升岁])", _FLAGS
)
_YEAR = re.compile(r"\b(?:in|since) (?:19|20)\d\d$", _FLAGS)

_PHONE = re.compile(
    r"(?:\b(?:(?:tele|cell ?)?phone|tel|mobile|cell|whatsapp|(?:call|text|reach) me (?:at|on))\.?(?: number"
    r"| no\.?| ?#)?"
    rf"|(?:电话|手机|联系方式)(?:号码?)?){_IS}(\+?\(?\d(?:[ ().-]{{0,2}}\d){{6,14}})(?!\d)"
    r"|(?<![\w#+/-])(\+\d(?:[ ().-]{0,2}\d){7,14}|(?:1[ -])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}"
    r"|1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0\d{4} \d{3} ?\d{3})(?![\w-])",
    _FLAGS,
)
_POSTCODE = re.compile(
    rf"(?:\b(?:zip(?: ?code)?|post(?:al)? ?code|pin ?code)|邮编|邮政编码|邮递区号){_IS}"
    r"([a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d|\d{4} ?(?-i:[A-Z]{2})|\d{3,6}(?:-\d{3,4})?)(?!\w)"
    r"|(?<![\w#-])([a-z]{1,2}\d[a-z\d]? \d(?!gb|tb|st|nd|rd|th|xl|ft|lb)[abd-hjlnp-uw-z]{2}|[a-z]\d[a-z] \d[a-z]\d)\b",
    _FLAGS,
)
# Some checkouts' confirmation numbers are nine random capitals and digits, so a few have no digit.
_CONFIRMATION = re.compile("[A-Z]{9}")


@dataclass(frozen=True)
class Details:
    rest: str
    """The message without its e-mail address and named order number."""
    prose: str
    """The message without any of its details."""
    email: str | None
    order_ids: list[str]
    names_an_order: bool
    phone: str | None
    postcode: str | None
    amount: Decimal | None


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]


def _before(text: str, place: int) -> str:
    return text[max(0, place - _LABEL_REACH) : place]


def _taken(pattern: re.Pattern[str], text: str) -> tuple[str | None, str]:
    """The first value that isn't called an order, and the text with all such values blanked."""
    first = None
    for match in pattern.finditer(text):
        group = match.lastindex or 0
        if not _ORDER_LABEL.search(_before(text, match.start(group))):
            first = first or match[group]
            text = _blanked(text, *match.span(group))
    return first, text


def _could_be_an_id(text: str, match: re.Match[str]) -> bool:
    """Capitals alone must be called an order, and in a message that isn't all shouted: "MY ORDER DELIVERED"."""
    if any(character.isdigit() for character in match[2]):
        return True
    return bool(_CONFIRMATION.fullmatch(match[2]) and (match[1] or not text.isupper()) and _is_named(text, match))


def _is_something_else(text: str, match: re.Match[str]) -> bool:
    code = match[2]
    return bool(
        len(code) < 3
        or _MEASURE.fullmatch(code)
        or _DATE.fullmatch(code)
        or _OTHER_LABEL.search(_before(text, match.start()))
        or _YEAR.search(_before(text, match.end()))
        or (code.isdigit() and len(code) <= 4 and _UNIT_AFTER.match(text, match.end()))
    )


def _is_named(text: str, match: re.Match[str]) -> bool:
    before, code = _before(text, match.start()), match[2]
    if match[1]:
        return not _OTHER_LABEL.search(before)
    if _ORDER_LABEL.search(before):
        # "I want to order 2 more", "the order was 3 days late".
        counted = code.isdigit() and len(code) <= 3 and _UNIT_AFTER.match(text, match.end())
        verb = len(code) <= 2 and re.search(r"\b(?:to|i|can|will) (?:order|purchase) $", before, _FLAGS)
        return not (counted or verb or _DATE.fullmatch(code) or (len(code) <= 5 and _MEASURE.fullmatch(code)))
    return len(code) >= 3 and text.startswith(("号订单", "这个订单", "的订单", "这单", "订单"), match.end())


def is_called_something_else(before: str, code: str) -> bool:
    """Whether a code is an order's, a phone's, a postcode or the like, going by the words before it."""
    labelled = (pattern.search(before + code) for pattern in (_PHONE, _POSTCODE))
    return bool(
        before.rstrip().endswith("#")
        or _ORDER_LABEL.search(before)
        or _OTHER_LABEL.search(before)
        or any(match and match.start() < len(before) < match.end() for match in labelled)
    )


def details_of(text: str) -> Details:
    email = _EMAIL.search(text)
    rest = _EMAIL.sub(" ", text)
    left = _GLUED_LABEL.sub(lambda label: " " * (len(label[0]) - 1) + "#", simplified(rest))
    phone, left = _taken(_PHONE, left)
    postcode, left = _taken(_POSTCODE, left)
    sums, left = sums_in(left)
    codes = [match for match in _CODE.finditer(left) if _could_be_an_id(left, match)]
    named = [match for match in codes if _is_named(left, match)]
    found = named or [match for match in codes if not _is_something_else(left, match)]
    if named:
        rest = f"{rest[: named[0].start()]} {rest[named[0].end() :]}"
    for match in found:
        left = _blanked(left, *match.span())
    return Details(
        rest=rest,
        prose=left,
        email=email[1] if email else None,
        order_ids=list(dict.fromkeys(match[2] for match in found))[:MAX_ORDER_IDS],
        names_an_order=bool(named),
        phone=phone,
        postcode=postcode,
        amount=sums[0] if len(sums) == 1 else None,
    )
