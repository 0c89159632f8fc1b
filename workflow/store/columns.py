"""The columns' types, which take the same values on SQLite and on PostgreSQL."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from workflow.store import storable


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


# Each engine writes it with `storable.as_json`.
Json = sa.JSON(none_as_null=True)
