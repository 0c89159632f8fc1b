"""Numbers and sums of money, as people write them. One that can't be read whole is not read at all."""

import re
from decimal import Decimal

from bot.dialogue.language.script import simplified

_FLAGS = re.ASCII | re.IGNORECASE

_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ENGLISH = {word: n for n, word in enumerate(f"{_SMALL} eighteen nineteen".split(), 1)}
ENGLISH |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
CHINESE = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000, "万": 10_000}

_FIGURE = (
    r"(?:\d{1,3}(?:(?:,\d{3}){1,3}(?:\.\d{1,3})?|(?:\.\d{3}){1,3}(?:,\d\d?)?|(?:'\d{3}){1,3}(?:[.,]\d\d?)?)"
    r"|\d\d?(?:,\d\d){1,3},\d{3}(?:\.\d\d?)?|\d\d?(?: \d{3}){1,2}(?:[.,]\d\d?)?|\d{1,9}(?:[.,]\d\d?)?|(?<!\w)\.\d\d)"
    r"(?![.,']?\d)(?:k\b)?"
)
_WORD = f"(?:{'|'.join(ENGLISH)}|hundred|thousand)\\b"
_SPELT = rf"\b(?:a )?{_WORD}(?:(?:[ -]| and ){_WORD}){{0,7}}"
_NUMBER = rf"(?:(?<![\w#-])(?<!\d[.,']){_FIGURE}|{_SPELT})"
_DIGIT = r"[\d一二两三四五六七八九]"
_NUMERAL = r"(?:\d{1,9}(?:\.\d{1,4})?(?!\d)|[零一二两三四五六七八九十百千万点])"
# With at least one Chinese numeral, as in 一万两千, 1万2 and 1.2万.
_MIXED = rf"(?<![\w#.,-])(?:\d{{1,9}}(?:\.\d{{1,4}})?[十百千万]|[一二两三四五六七八九十]){_NUMERAL}{{0,12}}+"
_FEN = rf"(?:(?P<jiao>{_DIGIT})[毛角](?:(?P<fen>{_DIGIT})分?)?|零(?P<only_fen>{_DIGIT})分?)"
_END = r"(?=$|[ ,。.!?吧的运邮差钱了啊呢])"
_MAJOR = r"(?:dollars?|bucks|euros?|pounds?|quid|yuan|yen|rupees|usd|eur|gbp|cny|rmb|chf)\b"
_CENTS = r"(?:cents?|pence|p)\b"
_CHARGED = (
    r"(?:\b(?:(?:over)?charged(?: me)?(?: by)?|paid|costs?|price(?: is| was| of)?) "
    r"|(?:多[收扣付]了?我?|差价|运费|邮费) ?(?:是|为)? ?[:=]? ?)"
)
# Each has a group `sum`, or else only a fraction. An earlier form takes its text away from the later ones.
_FORMS = [
    re.compile(form, _FLAGS)
    for form in (
        rf"(?P<sum>{_MIXED}|{_NUMBER}) ?(?:[元块](?:{_FEN}|(?P<cents>\d\d){_END}|(?P<tenths>{_DIGIT}|半){_END})"
        rf"|元|块钱|美[元金]|欧元|(?<!一)块{_END})",
        rf"(?<![\w.]){_FEN}(?<=[毛角分\d一二三四五六七八九])(?<![^分]零.){_END}",
        rf"(?:(?!(?<=\d).\d\d\b)[$€£¥₹]|\b(?:usd|eur|gbp|cny|rmb|chf) ?|\brs\.) ?(?P<sum>{_MIXED}|{_FIGURE})",
        rf"(?P<sum>{_NUMBER}) ?(?:[$€£¥](?:(?P<pence>\d\d)\b|(?!\d))"
        rf"|{_MAJOR}(?:(?: and)? (?P<cents>\d\d?|{_SPELT})(?: ?{_CENTS}|(?= ?[.!]?$)))?)",
        rf"(?P<cents>(?<![\w#.,-])\d\d?|{_SPELT}) ?{_CENTS}",
        rf"{_CHARGED}(?P<sum>{_MIXED}|(?=\d{{1,5}}(?!\d)){_FIGURE})"
        r"(?![\w-]| (?:times|days?|weeks?)| ?[次遍笔天个件些下倍份])(?<!一点)",
        r"(?<![\w.,#/-])(?P<sum>\d{1,6}\.\d\d)(?![\w%]|\.\d| ?(?:cm|mm|kg|l|m|oz|am|pm|inch\w*)\b)",
    )
]
# A share, or a guess such as 十几, 一百多 and 两三百. Its figures alone are another sum than the one meant.
_NO_SUM = re.compile(
    r"\d ?%|\w ?per ?cent\b|百分之.|[十百千万\d][几多来](?![收扣付谢])|几[十百千万]"
    r"|(?<![点块元])[一二两三四五六七八九]{2}[十百千万块元]",
    _FLAGS,
)
_ANY = re.compile(f"{_MIXED}|{_NUMBER}", _FLAGS)


def figure(written: str, decimals: int = 2) -> Decimal:
    """A last mark before three digits groups thousands, unless the currency has three decimals."""
    text = written.lower().removesuffix("k").replace(" ", "").replace("'", "")
    whole, fraction = text, ""
    if last := re.fullmatch(r"(.*)([.,])(\d+)", text):
        before, mark, digits = last.groups()
        other_mark = mark not in before and not before.isdigit()
        if len(digits) != 3 or other_mark or before == "0" or (decimals == 3 and mark == "." and mark not in before):
            whole, fraction = before, digits
    value = Decimal(f"{re.sub('[.,]', '', whole) or 0}.{fraction}")
    return value * 1000 if written[-1] in "kK" else value


def in_chinese(written: str) -> Decimal:
    whole, _, fraction = written.partition("点")
    if fraction:
        digits = "".join(str(CHINESE.get(c, c)) for c in fraction if c not in _POWERS).replace("点", "")
        return (in_chinese(whole) + Decimal(f"0.{digits.replace('.', '')}")) * _POWERS.get(fraction[-1], 1)
    total, digit, last_place = Decimal(0), Decimal(0), 1
    for part in re.findall(r"\d+(?:\.\d+)?|\D", whole, re.ASCII):
        if power := _POWERS.get(part):
            total = ((total + digit) or Decimal(1)) * power if part == "万" else total + (digit or 1) * power
            # A last digit with no place of its own takes the next one down: 一百五 is 150, and 一百零五 is 105.
            digit, last_place = Decimal(0), power // 10
        elif part != ".":
            digit = Decimal(CHINESE.get(part, part))
            last_place = last_place if digit and len(part) == 1 else 1
    return Decimal(total + digit * last_place)


def _in_english(written: str) -> Decimal:
    total, group, last = 0, 0, 0
    said = [word for word in re.findall(r"\w+", written.lower()) if word not in ("a", "and")]
    for place, word in enumerate(said):
        if word == "thousand":
            total, group, last = total + (group or 1) * 1000, 0, 0
        elif word == "hundred":
            group, last = (group or 1) * 100, 0
        elif last and not (last >= 20 and ENGLISH[word] < 10):
            # "Twelve fifty".
            return total + group + _in_english(" ".join(said[place:])) / 100
        else:
            group, last = group + ENGLISH[word], ENGLISH[word]
    return Decimal(total + group)


def _value(written: str | None, decimals: int = 2) -> Decimal:
    if not written:
        return Decimal(0)
    if not written.isascii():
        return Decimal(5) if written == "半" else in_chinese(written)
    return _in_english(written) if written[0].isalpha() else figure(written, decimals)


def sums_in(text: str, decimals: int = 2) -> tuple[list[Decimal], str]:
    """The different sums of money, and the text with blanks in their places."""
    found, inexact = [], {place for match in _NO_SUM.finditer(text) for place in range(*match.span())}
    for form in _FORMS:
        for match in form.finditer(text):
            if not inexact.isdisjoint(range(*match.span())):
                continue
            parts = {name: written for name, written in match.groupdict().items() if written}
            tenths = _value(parts.get("jiao") or parts.get("tenths"))
            cents = _value(parts.get("cents") or parts.get("pence") or parts.get("fen") or parts.get("only_fen"))
            found.append(_value(parts.get("sum"), decimals) + tenths / 10 + cents / 100)
            start, end = min(map(match.start, parts)), max(map(match.end, parts))
            text = text[:start] + " " * (end - start) + text[end:]
    return list(dict.fromkeys(found)), text


def only_sum_in(text: str, decimals: int = 2) -> Decimal | None:
    """For an answer to "how much?", where a bare number is a sum too. Of two, neither is known to be the one."""
    sums, rest = sums_in(simplified(text), decimals)
    bare = [] if _NO_SUM.search(rest) else _ANY.findall(re.sub("一[共下点些]", " ", rest))
    found = sums or [_value(written, decimals) for written in bare]
    return found[0] if len(found) == 1 else None
