"""Reads dates as people write them. The whole file decides what 03/04/2026 means."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_day_names, get_month_names

from workflow.orders.files.cells import BadRow, quoted

_ORDERS = ("dmy", "mdy", "ymd")
_LANGUAGES = ("en", "de", "fr", "es", "it", "nl", "pt")
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_TIME = re.compile(
    r"(?:t|(?P<before>上午|下午) ?|(?<!\d))(?P<h>\d{1,2}):(?P<m>\d\d)(?::(?P<s>\d\d)(?:[.,]\d+)?)? ?"
    r"(?:(?P<after>[ap])\.?m\.?|uhr)? ?(?P<zone>z|utc|gmt|[ecmp][sd]t|ces?t|bst)? ?"
    r"(?:(?P<sign>[+-])(?P<hours>\d{1,2}):?(?P<minutes>\d\d)?)?$"
)
# CST is both China's and Chicago's, so like a time with no zone it is left as the shop's local time.
_ZONE_HOURS = {"z": 0, "utc": 0, "gmt": 0, "bst": 1, "cet": 1, "cest": 2, "edt": -4, "est": -5, "cdt": -5}
_ZONE_HOURS |= {"mdt": -6, "mst": -7, "pdt": -7, "pst": -8}
_ZONE_IN_HEADER = re.compile(
    r"(?P<title>.+?)[ _(\[（]+(?:in )?(?:(?P<place>[A-Z][a-z]+/[\w/]+)|(?P<zone>(?i:utc|gmt|[ecmp][sd]t|ces?t|bst))"
    r" ?(?:(?P<sign>[+-])(?P<hours>0?\d|1[0-4]):?(?P<minutes>[0-5]\d)?)?)[)\]）]?"
)
_SERIAL = re.compile(r"[2-7]\d{4}([.,]\d+)?")
_RUN_TOGETHER = re.compile(r"^((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)")
_DOTTED_TIME = re.compile(r"(?<=[\d日][ T])\d\d?\.\d\d(\.\d\d)?(?![\d.])")
_WORD = re.compile(r"[^\W\d_]+")
_DOTTED = re.compile(r"\d\d?\. ?\d\d?\.")
_EXCEL_EPOCH = datetime(1899, 12, 30)


@cache
def _months() -> dict[str, int]:
    names = {"sept": 9, "mrz": 3}
    for language in _LANGUAGES:
        for width in (get_month_names("wide", locale=language), get_month_names("abbreviated", locale=language)):
            names |= {name.casefold().rstrip("."): number for number, name in width.items()}
    return names


@cache
def _fillers() -> set[str]:
    days = [*get_day_names("abbreviated", locale="en").values()]
    days += (name for language in _LANGUAGES for name in get_day_names("wide", locale=language).values())
    ordinals, links = ("st", "nd", "rd", "th", "er"), ("at", "of", "de", "um", "à", "às", "alle", "om")
    return {*_WORD.findall(" ".join(days).casefold()), *ordinals, *links, "年", "月", "日", "号"}


@lru_cache(maxsize=4096)
def readings(cell: str) -> dict[str, datetime]:
    """The cell's meaning under each order of day, month and year that fits it. "" stands for any order."""
    # By ISO 8601, the 30 of "10.30" would be a fraction.
    cell = _DOTTED_TIME.sub(lambda clock: clock[0].replace(".", ":"), cell)
    try:
        if _ISO.match(cell):
            return {"": datetime.fromisoformat(cell.replace(" +", "+").replace(" -", "-"))}
    except ValueError:
        pass
    try:
        return _spelled(unicodedata.normalize("NFKC", cell).casefold()) if len(cell) <= 60 else {}
    except ValueError:
        return {}


def _spelled(text: str) -> dict[str, datetime]:
    if _SERIAL.fullmatch(text):
        return {"": _EXCEL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))}
    if re.fullmatch(r"1\d{9}(\d{3})?", text):
        return {"": datetime.fromtimestamp(int(text[:10]), UTC)}
    if re.fullmatch(r"(19|20)\d{12}", text):
        return {"": datetime.strptime(text, "%Y%m%d%H%M%S")}
    text = _RUN_TOGETHER.sub(r"\1-\2-\3", text)
    clock = _TIME.search(text)
    day = text[: clock.start()] if clock else text
    numbers = re.findall(r"\d+", day)
    words = [word for word in _WORD.findall(day) if word not in _fillers()]
    if len(words) == 1 and words[0] in _months() and len(numbers) == 2:
        parts = [numbers[0], str(_months()[words[0]]), numbers[1]]
        orders = {"": "ymd" if len(numbers[0]) == 4 else "dmy"}
    elif not words and len(numbers) == 3:
        parts = numbers
        orders = {"": "ymd"} if len(numbers[0]) == 4 or "年" in day else {order: order for order in _ORDERS}
    else:
        return {}
    days = {name: _day(**dict(zip(order, parts, strict=True))) for name, order in orders.items()}
    return {name: _at(found, clock) if clock else found for name, found in days.items() if found}


def _day(y: str, m: str, d: str) -> datetime | None:
    if len(y) not in (2, 4) or len(m) > 2 or len(d) > 2:
        return None
    try:
        return datetime(int(y) + (2000 if len(y) == 2 else 0), int(m), int(d))
    except ValueError:
        return None


def _at(day: datetime, clock: re.Match[str]) -> datetime:
    hour = int(clock["h"])
    if (half := clock["before"] or clock["after"]) and hour <= 12:
        hour = hour % 12 + (12 if half in ("p", "下午") else 0)
    return day.replace(hour=hour, minute=int(clock["m"]), second=int(clock["s"] or 0), tzinfo=_zone(clock))


def _zone(found: re.Match[str]) -> tzinfo | None:
    if found["sign"]:
        offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
        return timezone(-offset if found["sign"] == "-" else offset)
    hours = _ZONE_HOURS.get((found["zone"] or "").lower())
    return None if hours is None else timezone(timedelta(hours=hours))


def title_and_zone(title: str) -> tuple[str, tzinfo | None]:
    """Of a header such as "Delivered (UTC)"."""
    found = _ZONE_IN_HEADER.fullmatch(title) if len(title) <= 200 else None
    if not found:
        return title, None
    if found["place"]:
        return (found["title"], ZoneInfo(found["place"])) if found["place"] in available_timezones() else (title, None)
    return found["title"], _zone(found)


class Dates:
    def __init__(self, given: str | None, usual: str | None) -> None:
        self.given, self.usual = given, usual
        self.possible = {given} if given else set(_ORDERS)
        self.clue = ""
        self.all_dotted = True
        self.assumed: str | None = None

    def observe(self, number: int, cell: str) -> None:
        if self.given or _ISO.match(cell) or not (found := readings(cell)) or "" in found:
            return
        self.all_dotted = self.all_dotted and bool(_DOTTED.match(cell))
        left = self.possible & found.keys()
        if not left:
            cause = f"{quoted(cell)} has its day and month in another order than {self.clue}."
            raise BadRow(number, f"{cause} Write all dates one way, such as 2026-03-14.")
        if left != self.possible:
            self.possible, self.clue = left, f"{quoted(cell)} in row {number}"

    def read(self, cell: str) -> datetime:
        found = readings(cell)
        if "" in found:
            return found[""]
        if not found:
            raise ValueError(f"{quoted(cell)} is not a date; write it like 2026-03-14")
        fitting = {order: moment for order, moment in found.items() if order in self.possible}
        if not fitting:
            raise ValueError(f"{quoted(cell)} does not fit --dates {self.given}")
        if len(set(fitting.values())) == 1:
            return next(iter(fitting.values()))
        # No country writes the month first with dots.
        usual = "dmy" if self.all_dotted and _DOTTED.match(cell) else self.usual
        if usual in fitting:
            self.assumed = usual
            return fitting[usual]
        days = " or ".join(f"{moment.day} {moment:%B %Y}" for moment in fitting.values())
        flags = " or ".join(f"--dates {order}" for order in fitting)
        raise ValueError(f"{quoted(cell)} could be {days}. Pass {flags}")
