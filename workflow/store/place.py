"""Where data is kept: in a SQLite file, or in a PostgreSQL database."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

# With a driver's name too, as SQLAlchemy's URLs have it.
_SCHEME = re.compile(r"postgres(?:ql)?(?:\+\w+)?://")
_PASSWORDS = re.compile(r"://[^:/]*:(.+)@|[?&](?:ssl)?password=([^&]+)")


@dataclass(frozen=True)
class Postgres:
    url: str = field(repr=False)

    @classmethod
    def named_by(cls, url: str) -> "Postgres | None":
        scheme = _SCHEME.match(url)
        return cls("postgresql://" + url[scheme.end() :]) if scheme else None

    @property
    def passwords(self) -> list[str]:
        written = [found[1] or found[2] for found in _PASSWORDS.finditer(self.url)]
        return [*written, *map(unquote, written)]

    def __str__(self) -> str:
        """Safe to show."""
        return "postgresql://" + self.url.partition("://")[2].rpartition("@")[2].partition("?")[0]


Place = Path | Postgres
