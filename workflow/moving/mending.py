"""An older SQLite file may hold text that PostgreSQL refuses. It is stored as it would be if it came in today."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from sqlalchemy import Column, Table

from workflow.moving.parts import Row, Saved, kind_of
from workflow.store import storable
from workflow.store.columns import Key

_JSON_KEPT_AS_TEXT = ("body", "elsewhere", "elsewhere_before", "elsewhere_after")


def _json(written: str) -> str:
    return storable.text(storable.in_json(written))


def _way_to_mend(column: Column[Any]) -> Callable[[str], str]:
    if kind_of(column) == "json" or column.name in _JSON_KEPT_AS_TEXT:
        return _json
    return storable.key if isinstance(column.type, Key) else storable.text


class Mender:
    def __init__(self, mended_rows: Counter[str]) -> None:
        self._mended_rows = mended_rows

    def rows(self, table: Table, rows: Iterable[Row]) -> Iterator[Row]:
        texts = [(at, _way_to_mend(one)) for at, one in enumerate(table.columns) if kind_of(one) in ("text", "json")]
        for row in rows:
            mended = row
            for at, mend in texts:
                if isinstance(text := row[at], str) and (new := mend(text)) != text:
                    mended = (*mended[:at], new, *mended[at + 1 :])
            if mended is not row:
                self._mended_rows[table.name] += 1
            yield mended

    def checkpoint(self, name: str, saved: Saved) -> Saved:
        """Only plain values and metadata, since PostgreSQL keeps the rest as bytes. May return `saved` itself."""
        assert saved.checkpoint is not None, "one that can't be read is left out"
        values = saved.checkpoint["channel_values"]
        mended = {key: storable.text(value) if isinstance(value, str) else value for key, value in values.items()}
        metadata = json.loads(storable.as_json(saved.metadata))
        if (mended, metadata) == (values, saved.metadata):
            return saved
        self._mended_rows[name] += 1
        return saved._replace(checkpoint=saved.checkpoint | {"channel_values": mended}, metadata=metadata)
