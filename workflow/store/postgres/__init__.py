"""A shop in PostgreSQL. Only this file, which holds the database's URL, loads without the `postgres` extra."""

import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from urllib.parse import unquote

from workflow.store.schema import UnusableDatabase

# With a driver's name too, as SQLAlchemy's URLs have it.
_SCHEME = re.compile(r"postgres(?:ql)?(?:\+\w+)?://")
_MAY_HOLD_AN_AT = re.compile(r"(?:user|password|host|options|passfile|ssl\w+)=")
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
        if self.has_a_stray_at_sign:
            return "postgresql://…"
        return "postgresql://" + self._after_the_user.partition("?")[0]

    @property
    def has_a_stray_at_sign(self) -> bool:
        """Part of its password would then be taken for the host or the port, and quoted in an error."""
        before_query, _, query = self._after_the_user.partition("?")
        return "@" in before_query or any("@" in pair and not _MAY_HOLD_AN_AT.match(pair) for pair in query.split("&"))

    @property
    def _after_the_user(self) -> str:
        return re.sub("^[^/@]*@", "", self.url.partition("://")[2])


def need_the_postgres_extra() -> None:
    if not all(map(find_spec, ("psycopg", "psycopg_pool", "procrastinate", "langgraph.checkpoint.postgres"))):
        raise UnusableDatabase('PostgreSQL needs an extra. In the clone, run: pip install ".[postgres]"')
