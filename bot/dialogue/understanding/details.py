"""Picks out addresses, codes and names. No number is taken for two things."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from babel.dates import get_month_names

from bot.dialogue.languages.pack import FOCUS, GOODS, Cue, Pack, Sign
from bot.dialogue.links import ADDRESS
from bot.dialogue.reading import Reading, Tracking
from workflow.store.orders import look_alike, lookup_key

MAX_ORDER_IDS = 3
MAX_OTHER_ORDERS = 4
MAX_CODES = 40
MAX_TYPED = 40
MAX_NAME = 100

_FLAGS = re.ASCII | re.IGNORECASE
_REACH = 48
_EMAIL = re.compile(r"(?<![\w.+'-])'?([\wÀ-ɏ.+'-]{1,64}@[\wÀ-ɏ-]{1,63}(?:\.[\wÀ-ɏ-]{1,63}){1,8})", re.ASCII)
_BROKEN_EMAIL = re.compile(r"[\w.+-]{1,64}@[\w,-]{1,63}", re.ASCII)
_CASE_ID = re.compile(r"\b(R-(?!\d{8})[2-9A-HJKMNP-Z]{8})\b", _FLAGS)
_CODE = re.compile(
    r"(?<![\w$€£¥À-ɏ])(?<!\d[.,:])(# ?)?([a-z\d]++(?:[-_/][a-z\d]++)*+)(?![%À-ɏ]| ?[$€£¥](?!\d)|[.:]\d|,\d\d\d?\b)",
    _FLAGS,
)
_GLUED_LABEL = re.compile(r"[a-z]{4,}(?=\d)", _FLAGS)
_BARE_CODE = re.compile(r"#?[A-Z\d][A-Z\d_-]*")
# Some checkouts' confirmation numbers are nine random capitals and digits, so a few have no digit.
_CONFIRMATION = re.compile("[A-Z]{9}")
_DATE = re.compile(r"(?:19|20)\d\d[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?(?:[-/](?:\d\d){1,2})?")
_MEASURE = re.compile(
    r"\d+(?:x\d+)*-?(?:ml|l|oz|lbs?|[cm]?m|[km]?g|[gtm]b|[kwvpx]|xl|ft|in|mah|hz|mp)|\d+(?:x\d+)+|x\d\d?|\d\d?s|(?:us|uk|eu)\d\d?",
    _FLAGS,
)
_ANY_PHONE = re.compile(r"(?<![\w+])(\+?\(?\d(?:[ ().-]{0,2}\d){6,14})(?!\d)", re.ASCII)
_SHAPED_PHONE = re.compile(
    r"(?<![\w#+/-])(\+\d(?:[ ().-]{0,2}\d){7,14}|(?:1[ -])?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}"
    r"|1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0\d{4} \d{3} ?\d{3}|0\d(?:[ .]\d\d){4})(?![\w-])",
    re.ASCII,
)
_ANY_POSTCODE = re.compile(
    r"(?<!\w)([a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d"
    r"|\d{4} ?(?-i:[A-Z]{2})|\d{3,6}(?:-\d{3,4})?)(?!\w)",
    _FLAGS,
)
_SHAPED_POSTCODE = re.compile(
    r"(?<![\w#-])([a-z]{1,2}\d[a-z\d]? \d(?!gb|tb|st|nd|rd|th|xl|ft|lb)[abd-hjlnp-uw-z]{2}|[a-z]\d[a-z] \d[a-z]\d)\b",
    _FLAGS,
)
_PHONE_OR_POSTCODE = re.compile(r"\+?\d[\d ()-]{2,}\d|\b[A-Za-z]{1,2}\d\w? ?\d[A-Za-z]{2}\b")
# In one piece, or in the groups that receipts print. Either may follow a carrier's two capitals.
_GROUP = r"(?=[a-z]{0,5}\d)[a-z\d]{1,6}"
_PARCEL_NUMBER = re.compile(
    r"(?<![\w$€£¥@+-])(?<!\d\.)(?P<carrier>(?-i:[A-Z]{2}) )?"
    rf"(?P<number>(?=[a-z-]{{0,8}}\d)[a-z\d][a-z\d-]{{6,38}}[a-z\d]|{_GROUP}(?: {_GROUP}){{1,9}}(?: (?-i:[A-Z]{{2}}))?)"
    r"(?![\w@-]|\.\d)",
    _FLAGS,
)
# UPS, the postal union's form, Chinese carriers' prefixes, and USPS.
_CARRIERS_FORM = re.compile(r"1Z[A-Z\d]{16}|[A-Z]{2}\d{9}[A-Z]{2}|(?:SF|YT|JT|JD[A-Z]{0,2})\d{11,15}|9[2-5]\d{18,24}")
_PAUSE = re.compile(r"[,.!?] |[;。、\n]|,(?!\d{3}\b)")
_NAME = re.compile(r"[^\W\d_][^\d@?!:/<>]*")


def _months(pack: Pack) -> str:
    names = (
        name for width in ("wide", "abbreviated") for name in get_month_names(width, locale=pack.language).values()
    )
    return "|".join(re.escape(pack.tidy(name).strip(" .")) for name in names)


@cache
def _after_a_month(pack: Pack) -> re.Pattern[str]:
    return pack.compiled(rf"(?:{_months(pack)})(?: \.)?(?: \d\d?(?: \w\w)?)?(?: ,| \w\w)? {FOCUS}")


@cache
def dates_in_words(pack: Pack) -> Cue:
    """Unlike the 2 of "in March 2 mugs broke", or of "2 may be broken"."""
    months = _months(pack)
    month_first = rf"(?:{months})(?: \.| de)? (?:\d{{4}}|\d\d?(?! {GOODS})(?: , \d{{4}})?)"
    return Cue(rf"\d\d?(?= (?:\. )?(?!may)(?:{months})\b)|{month_first}", pack)


@dataclass(frozen=True)
class _Spot:
    """A stretch of the message, known by the words around it."""

    pack: Pack
    text: str
    start: int
    end: int

    @cached_property
    def around(self) -> str:
        spelling = self.pack.spelling
        before = spelling.words(self.text[max(0, self.start - _REACH) : self.start].rstrip(" -\n"))
        return spelling.joined([*before, FOCUS, *spelling.words(self.text[self.end : self.end + _REACH // 2])])

    def is_called(self, *signs: Sign) -> bool:
        return any(self.pack[sign](self.around) for sign in signs)


class Details:
    """Each thing that is found is blanked in `prose`, where all else keeps its place."""

    def __init__(self, pack: Pack, text: str, names: Collection[str], order_id: str | None) -> None:
        """`names` are the words of the order's products, so that a model number is no order's."""
        self._pack, self._names, self.prose = pack, names, text
        emails, case_ids = self._take(_EMAIL), self._take(_CASE_ID)
        broken_email = bool(self._take(_BROKEN_EMAIL))
        tracking = self._tracking()
        phones = self._take(_ANY_PHONE, "phone") or self._take(_SHAPED_PHONE)
        postcodes = self._take(_ANY_POSTCODE, "postcode") or self._take(_SHAPED_POSTCODE)
        codes = self._codes()
        named = [code for code, is_named in codes if is_named]
        unnamed = [code for code, is_named in codes if not is_named]
        others = self._leave_out_other_orders([code for code, _ in codes], order_id) if order_id else []
        self._blank(*named)
        self.with_figures = self.prose
        """A code that isn't called an order may be a sum."""
        self._blank(*unnamed)
        order_ids = list(dict.fromkeys(text[code.start : code.end] for code in named or unnamed))
        numbers = [text[code.start : code.end] for code in (unnamed if named else unnamed[1:])]
        self.reading = Reading(
            order_ids=order_ids[:MAX_ORDER_IDS],
            names_an_order=bool(named),
            other_orders=others,
            case_id=case_ids[0].upper() if case_ids else None,
            email=next(iter(emails), None),
            broken_email=broken_email and not emails,
            phone=next(iter(phones), None),
            postcode=next(iter(postcodes), None),
            code=text if len(text) <= MAX_TYPED and _BARE_CODE.fullmatch(text) else None,
            maybe_proofs=[number for number in numbers if number.isdigit() and len(number) >= 4][:1],
            tracking=tracking,
        )

    def _spot(self, start: int, end: int) -> _Spot:
        return _Spot(self._pack, self.prose, start, end)

    def _blank(self, *spots: _Spot) -> None:
        for spot in spots:
            self.prose = self.prose[: spot.start] + " " * (spot.end - spot.start) + self.prose[spot.end :]

    def _take(self, pattern: re.Pattern[str], label: Sign | None = None) -> list[str]:
        """Without any that they take back, as in "not this, but that"."""
        spots = [self._spot(*match.span(match.lastindex or 0)) for match in pattern.finditer(self.prose)][:MAX_CODES]
        if label:
            spots = [spot for spot in spots if spot.is_called(label)]
        elif pattern in (_SHAPED_PHONE, _SHAPED_POSTCODE):
            spots = [spot for spot in spots if not spot.is_called("order_number", "either_number")]
        self._blank(*spots)
        return [spot.text[spot.start : spot.end] for spot in _without_the_mistyped(spots)]

    def _tracking(self) -> tuple[Tracking, ...]:
        found: dict[str, Tracking] = {}
        for match in list(_PARCEL_NUMBER.finditer(self.prose))[:MAX_CODES]:
            whole = match[0].replace(" ", "").upper()
            shaped = bool(_CARRIERS_FORM.fullmatch(whole))
            # Two capitals may as well be a shouted word.
            is_a_word = not shaped and (match["carrier"] or "").strip().lower() in self._pack.spelling.common
            spot = self._spot(match.start("number" if is_a_word else 0), match.end())
            code = whole[2:] if is_a_word else whole
            if not 8 <= len(code) <= MAX_TYPED or sum(map(str.isdigit, code)) < 6 or _DATE.fullmatch(code):
                continue
            either = spot.is_called("either_number")
            if spot.is_called("tracking_number") or (either and (shaped or self._pack.remarks["sent"](spot.around))):
                found[code] = Tracking(code, "called")
                self._blank(spot)
            elif either or not (
                self.prose[: spot.start].rstrip().endswith("#")
                or spot.is_called("order_number", "other_number", "phone", "postcode")
            ):
                found.setdefault(code, Tracking(code, "shaped" if shaped else "possible"))
        return tuple(found.values())[:MAX_ORDER_IDS]

    def _codes(self) -> list[tuple[_Spot, bool]]:
        """What could be an order's number, each with whether it is called one."""
        found, shouted = {}, self.prose.isupper()
        codes = (m for m in _CODE.finditer(self.prose) if re.search(r"\d", m[2]) or _CONFIRMATION.fullmatch(m[2]))
        for match in list(codes)[:MAX_CODES]:
            glued = _GLUED_LABEL.match(match[2])
            spot = self._spot(match.start(2) + (glued.end() if glued else 0), match.end())
            if not (glued and spot.is_called("order_number")):
                spot = self._spot(*match.span(2))
            code = self.prose[spot.start : spot.end]
            if len(code) < 3 and not (match[1] or spot.is_called("order_number")):
                continue
            is_a_figure = _DATE.fullmatch(code) or _MEASURE.fullmatch(code) or self._counts_something(spot, code)
            if match[1] or spot.is_called("order_number", "either_number"):
                # "MY ORDER DELIVERED" and "the order was 3 days late" name none.
                is_named = not spot.is_called("other_number") if match[1] else not (is_a_figure and len(code) <= 10)
                if is_named and (match[1] or not (code.isalpha() and shouted)):
                    found[spot] = True
            elif not (code.isalpha() or is_a_figure or self._is_something_else(spot, code)):
                found[spot] = False
        return [(spot, found[spot]) for spot in _without_the_mistyped(list(found))]

    def _counts_something(self, spot: _Spot, code: str) -> bool:
        digits = re.match(r"\d{1,4}(?!\d)", code)
        after = self._spot(spot.start, spot.start + digits.end()) if digits else None
        return bool(after and re.fullmatch(r"\d+-?[a-z]*", code, _FLAGS) and after.is_called("measure"))

    def _is_something_else(self, spot: _Spot, code: str) -> bool:
        spelling = self._pack.spelling
        is_a_year = re.fullmatch(r"(19|20)\d\d", code) and (
            spot.is_called("year") or _after_a_month(self._pack).search(spot.around)
        )
        is_a_sum = code.isdigit() and len(code) <= 5 and spot.is_called("sum")
        in_a_name = all(word in self._names for word in spelling.split(code))
        return bool(is_a_year or is_a_sum or in_a_name or spot.is_called("other_number"))

    def _leave_out_other_orders(self, codes: list[_Spot], order_id: str) -> list[str]:
        """Blanks what is said of them. Orders in one list, as in "A1 and B2 are late", share their words."""
        text, pack, own = self.prose, self._pack, lookup_key(order_id)
        codes = [c for c in codes if lookup_key(said := text[c.start : c.end]) == own or look_alike(said, order_id)]
        typed = [text[code.start : code.end] for code in codes]
        others = list(dict.fromkeys(code for code in typed if lookup_key(code) != own))
        if not others or own not in map(lookup_key, typed) or pack.remarks["correction"](pack.tidy(text)):
            return []
        cuts = [0]
        for earlier, later in pairwise(codes):
            gap = text[earlier.end : later.start].lower()
            ends = [m.end() for m in (*_PAUSE.finditer(gap), *pack["new_clause"].matches(gap))]
            if pack["list_link"].reach(tidy := pack.tidy(gap), 0) < len(tidy):
                cuts.append(earlier.end + max(ends, default=len(gap)))
        for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True):
            if not any(start <= c.start < end and lookup_key(text[c.start : c.end]) == own for c in codes):
                self._blank(self._spot(start, end))
        return others[:MAX_OTHER_ORDERS]


def _without_the_mistyped(spots: list[_Spot]) -> list[_Spot]:
    return [spot for spot in spots if len(spots) == 1 or not spot.is_called("mistyped")] or spots


def as_a_proof(text: str) -> list[str]:
    """For an answer to the question for one."""
    whole = [text] if len(text) <= MAX_TYPED else []
    return [*whole, *_PHONE_OR_POSTCODE.findall(text)[:1]] if re.search(r"\d", text) and "@" not in text else []


def name_in(pack: Pack, prose: str, *, asked: bool) -> str | None:
    """Unless a name was asked for, it must be introduced as one."""
    ends = [word.end() for word in re.finditer(r"[a-zA-ZÀ-ɏ']+|\S", prose[:_REACH])]
    start = max((end for end in ends if pack["introduction"].is_all(pack.tidy(prose[:end]))), default=0)
    name = " ".join(prose[start:].split()).strip(" ,.:。")
    fits = len(name) <= MAX_NAME and _NAME.fullmatch(name) and not ADDRESS.search(name)
    return name if fits and (asked or start) else None
