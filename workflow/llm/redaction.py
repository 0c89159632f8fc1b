"""Takes e-mail addresses, phone numbers and payment references out of text that is bound for a model.

It errs towards removing: a long order number goes too, and the rules still read that from the original.
"""

import re
import unicodedata

REMOVED = "[removed]"

_HAN = "\u3400-\u9fff"
# Chinese has no spaces, so an address in Latin letters ends where the Chinese begins.
_LETTER = rf"[^\W{_HAN}]"
_LOCAL = rf"(?:{_LETTER}|[.+'%-]){{1,64}}"
_LABEL = rf"(?:{_LETTER}|-){{1,63}}"
_SPELT_DOT = r"(?: ?[(\[{<] ?(?:dot|\.) ?[)\]}>] ?| dot | ?[点點] ?)"
_DOT = rf"(?:{_SPELT_DOT}| \. |[.。])"
_AT = r"(?: ?(?:@|%40|[(\[{<] ?(?:at|@) ?[)\]}>]|[_-]at[_-]|艾特) ?)"
_NAME = rf"{_LOCAL}(?:(?:{_SPELT_DOT}| underscore | dash ){_LOCAL}){{0,4}}"
_MAIL_HOSTS = "gmail|googlemail|hotmail|outlook|yahoo|icloud|aol|gmx|proton(?:mail)?|qq|foxmail|163|126"
_ENDINGS = "com|net|org|edu|gov|info|co|io|cn|uk|de|fr"
_EMAIL = (
    rf"(?:{_NAME}|[{_HAN}]{{1,8}}|\"[^\"]{{1,64}}\"){_AT}(?:{_LABEL}|[{_HAN}]{{1,8}})"
    rf"(?:{_DOT}{_LABEL}|\.[{_HAN}]{{2,4}})*"
    rf"|{_NAME}(?: at |#)(?:{_LABEL}(?:{_DOT}{_LABEL}){{0,3}}{_DOT}[a-z]{{2,24}}"
    rf"|{_LABEL}[.,]? (?:{_ENDINGS})|{_MAIL_HOSTS})(?![a-z])"
)

_DIGIT = (
    r"(?:\d|[〇零一二三四五六七八九幺壹贰叁肆伍陆柒捌玖]"
    r"|(?<![a-z])(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple)(?![a-z]))"
)
_GAP = r"(?:(?<=[a-z]),)?[ ()./_*·•~\u2010-\u2015\u2212\u30fc-]{0,3}"
# Seven digits make the shortest local phone number.
_LONG_NUMBER = re.compile(rf"\+?\(?{_DIGIT}(?:{_GAP}{_DIGIT}){{6,}}", re.IGNORECASE)
_DAY_OR_AMOUNT = re.compile(
    r"\(?(?:(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d|[1-9]\d{4,5}\.\d\d)"
)

_CODE = r"(?=[a-z_-]{0,40}\d)[a-z0-9][a-z0-9_.-]{2,80}[a-z0-9]"
_PAYMENT = (
    r"(?<![a-z0-9])(?:(?:pi|ch|py|re|pm|cs|txn|tr|pay|cus|card|(?:credit|gift)_card|paypal)_[a-z0-9_]+"
    r"|payid-[a-z0-9]+|gid://[\w/]+"
    r"|[a-z]{2}\d\d(?: [a-z0-9]{4})(?: \d{4}){2,6}(?: \d{1,3})?"
    r"|(?=[a-z-]{0,40}\d)(?:[a-z0-9]{12,}|[a-f0-9]{8}(?:-[a-f0-9]{4,12}){4}))"
    r"|(?:[*•]|(?<![a-z])x){2}[*•x -]{0,18}\d{4}"
)
_NAMED_PAYMENT = re.compile(
    r"((?:(?<![a-z])(?:payment|transaction|txn|paypal|card|charge|auth\w{0,10}|(?<!order )ref(?:erence)?|ending|ends)"
    r"(?: (?:id|ref|reference|number|no|code|in|with|is|was))*|(?:交易|支付|付款|流水)单?号|卡号|尾号)[是为 :#.]{0,4})"
    + _CODE,
    re.IGNORECASE,
)
_PERSONAL = re.compile(f"{_EMAIL}|{_PAYMENT}", re.IGNORECASE)


def plain(text: str) -> str:
    """In one width, on one line, and without the invisible characters that could split an address."""
    visible = (sign for sign in unicodedata.normalize("NFKC", text) if unicodedata.category(sign) not in ("Cf", "Cs"))
    return " ".join("".join(visible).split())


def redact(text: str) -> str:
    text = _PERSONAL.sub(REMOVED, plain(text))
    text = _LONG_NUMBER.sub(lambda number: number[0] if _DAY_OR_AMOUNT.fullmatch(number[0]) else REMOVED, text)
    return _NAMED_PAYMENT.sub(rf"\1{REMOVED}", text)
