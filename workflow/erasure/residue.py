"""What a database still holds once rows have gone, whichever kind it is."""

from collections.abc import Collection, Sequence
from pathlib import Path

from workflow.erasure import residue_in_sqlite
from workflow.store.place import Place


def checkpoints_named(place: Place, prefix: str) -> Sequence[tuple[str, str | bytes]]:
    """The thread id and the metadata of each checkpoint whose thread's id starts so."""
    if isinstance(place, Path):
        return residue_in_sqlite.checkpoints_named(place, prefix)
    from workflow.erasure import residue_in_postgres

    return residue_in_postgres.checkpoints_named(place, prefix)


def drop_checkpoints(place: Place, thread_ids: Collection[str]) -> None:
    """Harmless at any moment, since a case with no checkpoint goes on from the tables."""
    if isinstance(place, Path):
        residue_in_sqlite.drop_checkpoints(place, thread_ids)
    elif thread_ids:
        from workflow.erasure import residue_in_postgres

        residue_in_postgres.drop_checkpoints(place, thread_ids)


def scrub(*places: Place, rewrite_up_to_bytes: float = float("inf")) -> None:
    """Only a SQLite file is ever rewritten, which keeps its writers waiting."""
    for place in dict.fromkeys(places):
        if not isinstance(place, Path):
            from workflow.erasure import residue_in_postgres

            residue_in_postgres.scrub(place)
        elif place.exists():
            residue_in_sqlite.scrub(place, rewrite=place.stat().st_size <= rewrite_up_to_bytes)
