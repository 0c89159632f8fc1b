"""What the input formats share: strict models, times, and errors that name the place and the cause."""

import difflib
from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated, Any, TypeVar
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import PydanticCustomError


class Strict(BaseModel):
    """Refuses unknown keys, since a misspelt `discount` that was passed over would change a refund."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, validate_by_name=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, data: Any) -> Any:
        if isinstance(data, dict) and not data.keys() <= cls.__pydantic_fields__.keys():
            for key in data.keys() - cls.model_fields.keys():
                known = [field.alias or name for name, field in cls.model_fields.items()]
                if key not in known:
                    nearest = difflib.get_close_matches(str(key)[:60].lower(), known, n=1)
                    hint = f"did you mean '{nearest[0]}'?" if nearest else f"the keys are {', '.join(known)}"
                    context = {"key": str(key)[:60].encode(errors="replace").decode(), "hint": hint}
                    raise PydanticCustomError("unknown_key", "unknown key '{key}'; {hint}", context)
        return data


def _read_moment(value: object) -> datetime:
    try:
        moment = value if isinstance(value, datetime) else datetime.fromisoformat(str(value).strip())
    except ValueError:
        raise ValueError(f"{str(value)[:40]!r} is not a time like 2026-03-01 or 2026-03-01T10:00:00Z") from None
    if not 1970 <= moment.year <= 2200:
        raise ValueError(f"the year {moment.year} is out of range")
    return moment


def _whole_number_as_text(value: object) -> object:
    return str(value) if isinstance(value, int) and not isinstance(value, bool) else value


def _not_a_flag(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("expected a whole number, not true or false")
    return value


def _storable(text: str) -> str:
    """Stripped again, or an id that ended in a space and a NUL would change when it is read back."""
    return text.replace("\x00", "").strip() if "\x00" in text else text


Moment = Annotated[datetime, BeforeValidator(_read_moment)]
"""An ISO 8601 time or date. With no offset, it is the shop's local time."""

Text = Annotated[str, BeforeValidator(_whole_number_as_text), AfterValidator(_storable)]
Count = Annotated[int, BeforeValidator(_not_a_flag)]
T = TypeVar("T")
Rare = Annotated[T, Field(exclude_if=lambda value: not value)]
"""Stored only where it is set, since every case keeps its request and its quote, the quote twice."""


def with_zone(moment: datetime, timezone: str) -> datetime:
    """For comparing an order's time, which may have no offset, with one of the desk's own."""
    return moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(timezone))


def local_day(moment: datetime, timezone: str) -> date:
    return moment.date() if moment.tzinfo is None else moment.astimezone(ZoneInfo(timezone)).date()


def describe(problem: Mapping[str, Any]) -> str:
    """One of pydantic's errors as "lines[0].quantity: cause"."""
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in problem["loc"]).lstrip(".")
    cause = "is required" if problem["type"] == "missing" else str(problem["msg"]).removeprefix("Value error, ")
    return f"{place}: {cause}" if place else cause


def first_problem(error: ValidationError) -> str:
    return describe(error.errors()[0])
