"""A backup is a zip file of the tables, the checkpoints and the shop's own texts.

The first two are SQLite files, on PostgreSQL too, so any backup can be restored on either.
"""

import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bot.errors import UserError
from bot.settings import Settings
from policies.reader import PolicyError, read_versions
from workflow.policy_source import read_files
from workflow.store import admin, moved, sqlite
from workflow.store.database import Database, utc_now
from workflow.store.postgres import need_the_postgres_extra
from workflow.store.schema import UnusableDatabase

if TYPE_CHECKING:
    from workflow.moving.copying import Copied
    from workflow.restoring.restoring import Since

TABLES = "refundbot.sqlite"
CHECKPOINTS = "refundbot.checkpoints.sqlite"
FOLDERS = ("policies", "help", "wording", "brand")
UNPACKED = ".restore-"


def _databases(settings: Settings) -> dict[str, Path]:
    # Checkpoints first: one that is behind the tables is routine for the runner.
    return {CHECKPOINTS: settings.checkpoints_path, TABLES: settings.database_path}


def back_up(settings: Settings, target: Path) -> None:
    """Safe beside a running server. `target` appears whole or not at all."""
    if target.exists() and not _is_backup(target):
        raise UserError(f"{target} exists and is not a backup, so it was not overwritten.")
    if not target.parent.is_dir():
        raise UserError(f"There is no folder {target.parent}.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
        copies, taken_at = Path(folder), utc_now()
        if settings.postgres:
            from workflow.moving import moving

            moving.take_snapshot(settings.postgres, copies / TABLES)
        else:
            for name, path in _databases(settings).items():
                if path.exists():
                    _copy_database(path, copies / name)
        _pack(settings, copies, taken_at).replace(target)


def _pack(settings: Settings, copies: Path, taken_at: datetime) -> Path:
    packed = copies / "backup.zip"
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        archive.comment = taken_at.isoformat().encode()
        for name in (CHECKPOINTS, TABLES):
            if (copies / name).exists():
                archive.write(copies / name, name)
        for file in sorted(file for name in FOLDERS for file in (settings.data_dir / name).rglob("*")):
            if file.is_file():
                archive.write(file, file.relative_to(settings.data_dir))
    packed.chmod(0o600)
    return packed


def _copy_database(source: Path, target: Path) -> None:
    """One read transaction, so the copy is of a single moment and writers are not held up."""
    try:
        with closing(sqlite3.connect(source)) as database:
            database.execute("VACUUM INTO ?", (str(target),))
    except sqlite3.Error as error:
        raise UserError(f"{source.name} could not be copied: {error}. No backup was written.") from None


def _is_backup(file: Path) -> bool:
    if not zipfile.is_zipfile(file):
        return False
    with zipfile.ZipFile(file) as archive:
        return TABLES in archive.namelist()


@dataclass
class LaterFiles:
    """Those that the backup lacks or has otherwise, by their paths in the data folder."""

    carried: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Restored:
    kept: Path | None
    """The folder that now has what was there."""
    since: "Since"
    files: LaterFiles
    copied: "Copied | None" = None


def restore(settings: Settings, source: Path) -> Restored:
    """The caller makes sure that no server is running on SQLite."""
    from workflow.restoring.restoring import prepare

    if not _is_backup(source):
        raise UserError(f"{source} is not a refundbot backup. Nothing was changed.")
    if not settings.postgres and (mark := moved.on_file(settings.database_path)):
        raise UserError(mark.refusal(settings.database_path))
    # A restore that was killed has left copies of the shop, which no erasure would reach.
    for leftover in settings.data_dir.glob(f"{UNPACKED}*"):
        shutil.rmtree(leftover, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=settings.data_dir, prefix=UNPACKED) as folder:
        unpacked = Path(folder)
        _unpack(source, unpacked)
        sqlite.is_current(unpacked / TABLES)
        (before := unpacked / "before").mkdir()

        @cache
        def prepared() -> tuple["Since", LaterFiles]:
            outgoing = before / TABLES if (before / TABLES).exists() else None
            since = prepare(unpacked / TABLES, _taken_at(source), outgoing)
            return since, _carry_policies(settings, unpacked, since.published)

        if not settings.postgres:
            _copy_if_readable(settings.database_path, before / TABLES)
            since, files = prepared()
            return Restored(_swap(settings, unpacked, _databases(settings)), since, files)
        need_the_postgres_extra()
        from workflow.moving import moving

        with moving.putting_back(unpacked / TABLES, settings.postgres, before / TABLES, prepared) as copied:
            outgoing = {"backup.zip": _pack(settings, before, utc_now())} if (before / TABLES).exists() else {}
            kept = _swap(settings, unpacked, outgoing)
            if kept and outgoing:
                # Before the commit, which leaves no other copy.
                _flush(kept / "backup.zip", kept, kept.parent)
        return Restored(kept, *prepared(), copied)


def _carry_policies(settings: Settings, unpacked: Path, published: dict[str, bytes | None]) -> LaterFiles:
    """Orders were placed under the versions published since the backup, so those must not go back in time."""
    found, here, shares = LaterFiles(), settings.data_dir, dict[str, bytes]()
    (folder := unpacked / "policies").mkdir(exist_ok=True)
    for path, shared in published.items():
        content = shared or _content(here / path)
        if content is None:
            continue
        if not (unpacked / path).exists() and _go_together(read_files(folder) | {path: content}):
            admin.put_file(unpacked / path, content)
            found.carried.append(path)
        if content == _content(unpacked / path):
            shares[path] = content
        elif _content(here / path) is None:
            found.dropped.append(path)
    if shares and settings.postgres:
        with closing(Database(unpacked / TABLES)) as db, db.writing() as tx:
            for path, content in shares.items():
                admin.share_file(tx, path, content)
    for file in sorted(file for name in FOLDERS for file in (here / name).rglob("[!.]*") if file.is_file()):
        path = file.relative_to(here).as_posix()
        if _content(file) != _content(unpacked / path):
            found.dropped.append(path)
    return found


def _content(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None


def _go_together(versions: dict[str, bytes]) -> bool:
    try:
        read_versions(versions)
    except PolicyError:
        return False
    return True


def _taken_at(backup: Path) -> datetime:
    with zipfile.ZipFile(backup) as archive:
        try:
            return datetime.fromisoformat(archive.comment.decode()).astimezone(UTC)
        except ValueError:
            # A zip file's own times are local, and say nothing of the zone.
            return datetime(*archive.getinfo(TABLES).date_time).astimezone(UTC)


def _copy_if_readable(database: Path, target: Path) -> None:
    """Damage is the usual reason for a restore, so it stops nothing. A full disk does, since it can be put right."""
    if not database.exists():
        return
    try:
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", (str(target),))
        sqlite.is_current(target)
    except (sqlite3.Error, UnusableDatabase) as error:
        if getattr(error, "sqlite_errorname", None) in ("SQLITE_FULL", "SQLITE_BUSY"):
            raise UserError(f"{database.name} could not be read: {error}. Nothing was changed.") from None
        target.unlink(missing_ok=True)


def _swap(settings: Settings, unpacked: Path, files: dict[str, Path]) -> Path | None:
    """Sets `files` and the shop's folders aside, and puts in their places what the backup has under their names."""
    places = {**files, **{name: settings.data_dir / name for name in FOLDERS}}
    # A write-ahead log that stayed behind would be replayed into the restored file.
    present = [
        file for path in places.values() for end in ("", "-wal", "-shm") if (file := Path(f"{path}{end}")).exists()
    ]
    kept = settings.data_dir / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}"
    if present:
        kept.mkdir(mode=0o700)
    moves = [(file, kept / file.name) for file in present]
    moves += [(unpacked / name, path) for name, path in places.items() if (unpacked / name).exists()]
    try:
        _move_all_or_none(moves)
    finally:
        # It stays unless it is empty.
        with suppress(OSError):
            kept.rmdir()
    return kept if present else None


def _flush(*paths: Path) -> None:
    for path in paths if os.name == "posix" else ():
        descriptor = os.open(path, os.O_RDONLY)
        os.fsync(descriptor)
        os.close(descriptor)


def _move_all_or_none(moves: list[tuple[Path, Path]]) -> None:
    """Stopping halfway would leave no database, and the next command would begin an empty shop."""
    for done, (source, target) in enumerate(moves):
        try:
            _move(source, target)
        except OSError as error:
            for origin, place in reversed(moves[:done]):
                _move(place, origin)
            raise UserError(f"{source} can't be moved ({error.strerror}). Nothing was changed.") from None


def _move(source: Path, target: Path) -> None:
    """A database may be on another disk. A folder never is, and `shutil.move` could delete half of one."""
    if source.is_dir():
        source.rename(target)
    else:
        shutil.move(source, target)


def _unpack(source: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            ours = [n for n in archive.namelist() if n.partition("/")[0] in (TABLES, CHECKPOINTS, *FOLDERS)]
            archive.extractall(folder, ours)
    except (zipfile.BadZipFile, zlib.error) as error:
        raise UserError(f"{source} is damaged: {error}. Nothing was changed.") from None
