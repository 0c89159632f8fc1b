"""The columns' types, which take the same values on SQLite and on PostgreSQL, and stored JSON as models."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, TypeVar, cast

import sqlalchemy as sa
from pydantic import BaseModel

from workflow.store import storable

# Each engine writes it with `storable.as_json`.
Json = sa.JSON(none_as_null=True)

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)

# A case is read many times over, and checking it takes longer than reading it.
# Enough for the cases that are driven at once.
MOST_REMEMBERED = 512
# With this, what is remembered has a bound in bytes too.
LONGEST_REMEMBERED = 16_000


class UtcTime(sa.TypeDecorator[datetime]):
    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Text(sa.TypeDecorator[str]):
    """Cleans what is written, and what is looked for."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and storable.text(value)


class Key(Text):
    """Indexed text that is only ever looked for, and that may be of any length."""

    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and storable.key(value)


class Integer(sa.Integer):
    def coerce_compared_value(self, op: Any, value: Any) -> sa.types.TypeEngine[Any]:
        """PostgreSQL's column has 32 bits. A caller's larger number is to match nothing there, and not to fail."""
        return sa.BigInteger() if isinstance(value, int) else super().coerce_compared_value(op, value)


def made(kind: type[T], values: dict[str, Any]) -> T:
    """A frozen dataclass from all of its fields. Its own constructor takes longer than reading them does."""
    record = object.__new__(kind)
    vars(record).update(values)
    return record


def as_text(column: sa.Column[Any]) -> sa.Label[str]:
    return column.cast(sa.Text).label(column.name)


def among(column: sa.ColumnElement[str], names: Iterable[str]) -> sa.ColumnElement[bool]:
    """For names from our own code. They go into the statement, since binding a list takes longer than most queries."""
    return column.in_([sa.literal_column(f"'{name}'") for name in names])


def parsed(model: type[Model], text: str) -> Model:
    """Remembered by the text itself, so it can't be out of date. The model must be frozen, since callers share it."""
    return cast(Model, (_remembered if len(text) <= LONGEST_REMEMBERED else _parse)(model, text))


def _parse(model: type[BaseModel], text: str) -> BaseModel:
    return model.model_validate(json.loads(text))


_remembered = lru_cache(MOST_REMEMBERED)(_parse)
