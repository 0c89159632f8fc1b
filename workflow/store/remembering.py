"""A connection that answers a repeated query from memory. Rules are written apart, so each reads the same few rows."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Engine, Row, Select, Table

# A report reads any number of cases in one transaction.
MOST_OF_A_TABLE = 100


class Remembering(Connection):
    """For one transaction. Every write passes through it, and makes it forget that table, so no caller has to."""

    def __init__(self, engine: Engine) -> None:
        self._seen: dict[Table, dict[Hashable, Sequence[Row[*tuple[Any, ...]]]]] = {}
        super().__init__(engine)

    def rows(
        self, table: Table, query: Select[*tuple[Any, ...]], **values: Hashable
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        """`query` is built once, and reads only `table`. Callers share the rows, and must not change their JSON."""
        seen, key = self._seen.setdefault(table, {}), (query, *values.items())
        if key not in seen:
            if len(seen) >= MOST_OF_A_TABLE:
                seen.clear()
            seen[key] = self.execute(query, values).all()
        return seen[key]

    def forget(self) -> None:
        self._seen.clear()

    # Hidden from mypy, which would lose the types of all results.
    if not TYPE_CHECKING:

        def execute(self, statement: Any, *args: Any, **options: Any) -> Any:
            if statement.is_dml:
                self._seen.pop(statement.table, None)
            elif not statement.is_select:
                self.forget()
            return super().execute(statement, *args, **options)

        def scalar(self, statement: Any, *args: Any, **options: Any) -> Any:
            return self.execute(statement, *args, **options).scalar()

        def exec_driver_sql(self, statement: str, *args: Any, **options: Any) -> Any:
            if not statement.startswith("SAVEPOINT"):
                self.forget()
            return super().exec_driver_sql(statement, *args, **options)
