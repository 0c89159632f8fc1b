"""Models, types and values as Markdown."""

import dataclasses
import re
from datetime import date, datetime, timedelta
from decimal import Decimal
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from limits import RateLimitItem
from pydantic import BaseModel

from docs.generate import source
from policies.values import Price

_PLAIN = {str: "text", bool: "true or false", int: "whole number", float: "number", Decimal: "amount"}
_PLAIN |= {date: "date", datetime: "time"}


def code(*names):
    return ", ".join(f"`{name}`" for name in names)


def table(headings, rows):
    """A column with nothing in it is left out."""
    rows = [[" ".join(str(cell).split()).replace("|", r"\|") for cell in row] for row in rows]
    used = [at for at in range(len(headings)) if any(row[at] for row in rows)]
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line[at] for at in used)} |" for line in lines) if rows else ""


def meanings(heading, module, name):
    return table([heading, "Meaning"], [(code(value), text) for value, text in source.of_values(module, name).items()])


def title(model):
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", model.__name__.lstrip("_").removesuffix("View"))
    return words.capitalize()


def _is_a_model(kind):
    return isinstance(kind, type) and (issubclass(kind, BaseModel) or dataclasses.is_dataclass(kind))


def _fields(model):
    """Each one's name in Python and outside, its type, and its default: `...` if it is required."""
    if issubclass(model, BaseModel):
        for name, field in model.model_fields.items():
            default = ... if field.is_required() else field.get_default(call_default_factory=True)
            yield name, field.alias or name, field.annotation, default
        return
    for name, kind in get_type_hints(model, include_extras=True).items():
        if not any(getattr(note, "exclude", False) for note in getattr(kind, "__metadata__", ())):
            yield name, name, kind, None


def literal(value):
    return code(str(value).lower() if isinstance(value, bool) else value)


class Shapes:
    """Describes models, and remembers those that they name so that each gets a section on the same page."""

    def __init__(self, elsewhere=None):
        self._elsewhere, self._named, self._done = elsewhere or {}, [], set()

    def kind(self, annotation):
        origin, parts = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self.kind(parts[0])
        if annotation == get_args(Price)[0]:
            return "amount, or one for each currency"
        if origin is Literal:
            return ", ".join(map(literal, parts))
        if origin in (Union, UnionType):
            return " or ".join(dict.fromkeys(self.kind(part) for part in parts if part is not NoneType))
        if origin in (list, tuple):
            return f"list of {self.kind(parts[0])}"
        if origin is dict:
            return f"map of {self.kind(parts[0])} to {self.kind(parts[1])}"
        if _is_a_model(annotation):
            if annotation not in self._elsewhere:
                self._named.append(annotation)
            name = title(annotation)
            return f"[{name}]({self._elsewhere.get(annotation, '')}#{name.lower().replace(' ', '-')})"
        return _PLAIN.get(annotation, "any")

    def fields(self, model, *, is_input=True, without=()):
        said, rows = source.of_fields(model), []
        for name, shown, annotation, default in _fields(model):
            if name not in without:
                described = getattr(getattr(model, "model_fields", {}).get(name), "description", None)
                is_empty = default is None or default in ([], {}, "")
                usual = "required" if default is ... else "" if is_empty else literal(default)
                rows.append((code(shown), self.kind(annotation), usual * is_input, said.get(name) or described or ""))
        return table(["Field", "Type", "Default", "Meaning"], rows)

    def section(self, model, level=3, **options):
        self._done.add(model)
        return [f"{'#' * level} {title(model)}", source.own(model), self.fields(model, **options)]

    def the_rest(self, is_input=lambda model: True):
        while waiting := [model for model in self._named if model not in self._done]:
            yield from self.section(waiting[0], is_input=is_input(waiting[0]))


def quantity(name, value):
    """A constant in its unit, or None if it is no bound."""
    if isinstance(value, tuple | list):
        parts = [quantity(name, each) for each in value]
        return ", ".join(parts) if parts and all(parts) else None
    if isinstance(value, RateLimitItem):
        return f"{value.amount} in {quantity(name, timedelta(seconds=value.get_expiry()))}"
    if isinstance(value, timedelta):
        units = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
        unit = next(unit for unit, seconds in units.items() if value.total_seconds() % seconds == 0)
        return f"{int(value.total_seconds()) // units[unit]} {unit}{'s' * (value.total_seconds() != units[unit])}"
    if not isinstance(value, int | float):
        return None
    if name.endswith(("_S", "SECONDS")):
        return quantity(name, timedelta(seconds=value)) if value == int(value) else f"{value} seconds"
    if "_BYTES" in name:
        return f"{value / 2**20:,.0f} MB" if value >= 2**20 else f"{value // (1000 if value % 1024 else 1024)} kB"
    return f"{value:,}"
