"""Whole days in the shop's time zone, and the ways to write and divide them."""

import calendar
import re
from bisect import bisect_right
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from policies.fields import local_day
from policies.rules import NO_POLICY, Policy
from workflow.refusal import Refusal

Grouping = Literal["day", "week", "month"]

FORMS = "7d, today, 2026, 2026-11, 2026-11-05 or 2026-11-01..2026-11-15"
FIRST_YEAR, LAST_YEAR = 2000, 2099
MAX_GROUPS = 1_200
_RECENT = re.compile(r"(?:last )?([0-9]{1,4}) ?(?:d|days?)")
_CALENDAR = re.compile(r"([0-9]{4})(?:-([0-9]{1,2})(?:-([0-9]{1,2}))?)?")
_RANGE_MARK = re.compile(r" ?\.\. ?| to | - ")


@dataclass(frozen=True)
class Period:
    """Both days are included."""

    first: date
    last: date
    timezone: str

    def __post_init__(self) -> None:
        if self.last < self.first:
            raise Refusal("invalid", f"The period ends on {self.last}, before it starts on {self.first}.")
        if self.first.year < FIRST_YEAR or self.last.year > LAST_YEAR:
            raise Refusal("invalid", f"A period must lie between the years {FIRST_YEAR} and {LAST_YEAR}.")

    def midnight(self, day: date) -> datetime:
        return datetime.combine(day, time(), ZoneInfo(self.timezone)).astimezone(UTC)

    @property
    def start(self) -> datetime:
        return self.midnight(self.first)

    @property
    def end(self) -> datetime:
        """The first moment that is not in the period."""
        return self.midnight(self.last + timedelta(1))

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def readable_grouping(self) -> Grouping:
        return "day" if self.days <= 45 else "week" if self.days <= 200 else "month"


class Groups:
    """A period's days, weeks or months. A week starts on Monday, and the first and last groups may be short."""

    def __init__(self, period: Period, by: Grouping) -> None:
        later = (period.first + timedelta(n) for n in range(1, period.days))
        self.first_days = [period.first, *(day for day in later if _starts_a(by, day))]
        if len(self.first_days) > MAX_GROUPS:
            raise Refusal("invalid", f"That is more than {MAX_GROUPS:,} {by}s. Choose a shorter period.")
        self._starts = [period.midnight(day) for day in self.first_days]

    def first_day_of(self, moment: datetime) -> date:
        return self.first_days[bisect_right(self._starts, moment) - 1]


def _starts_a(group: Grouping, day: date) -> bool:
    return group == "day" or (day.weekday() == 0 if group == "week" else day.day == 1)


def timezone_of(versions: list[Policy]) -> str:
    return max(versions, key=lambda policy: policy.precedence, default=NO_POLICY).timezone


def read_period(text: str, now: datetime, timezone: str) -> Period:
    today = local_day(now, timezone)
    ends = _RANGE_MARK.split(" ".join(text.lower().split()), maxsplit=1)
    try:
        return Period(_days(ends[0], today)[0], _days(ends[-1], today)[1], timezone)
    except ValueError:
        raise Refusal("invalid", f"“{text.strip()[:40]}” is not a period. Write one like {FORMS}.") from None


def _days(text: str, today: date) -> tuple[date, date]:
    if text in ("today", "yesterday"):
        day = today - timedelta(text == "yesterday")
        return day, day
    if (recent := _RECENT.fullmatch(text)) and int(recent[1]):
        return today - timedelta(int(recent[1]) - 1), today
    if not (found := _CALENDAR.fullmatch(text)):
        raise ValueError(text)
    first = date(int(found[1]), int(found[2] or 1), int(found[3] or 1))
    if found[3]:
        return first, first
    month = first.month if found[2] else 12
    return first, date(first.year, month, calendar.monthrange(first.year, month)[1])
