"""Stored JSON as models. A case is read many times over, and checking it takes longer than reading it."""

import json
from functools import lru_cache
from typing import Any, TypeVar, cast

from pydantic import BaseModel
from sqlalchemy import Column, Label, Text

Model = TypeVar("Model", bound=BaseModel)

# Enough for the cases that are driven at once.
MOST_REMEMBERED = 512
# With this, what is remembered has a bound in bytes too.
LONGEST_REMEMBERED = 16_000


def as_text(column: Column[Any]) -> Label[str]:
    return column.cast(Text).label(column.name)


def parsed(model: type[Model], text: str) -> Model:
    """Remembered by the text itself, so it can't be out of date. The model must be frozen, since callers share it."""
    return cast(Model, (_remembered if len(text) <= LONGEST_REMEMBERED else _parse)(model, text))


def _parse(model: type[BaseModel], text: str) -> BaseModel:
    return model.model_validate(json.loads(text))


_remembered = lru_cache(MOST_REMEMBERED)(_parse)
