"""Keeps the files that hold secrets or customers' details to their owner."""

import logging
import os
from pathlib import Path

from bot.settings import Settings

log = logging.getLogger(__name__)

_OTHERS = 0o077
_ANYONE = 0o007


def keep_private(settings: Settings) -> None:
    """The folder itself is left alone, since one that was there before may have other uses."""
    folder = settings.data_dir
    databases = (
        settings.database_path,
        settings.checkpoints_path,
        settings.traces_path,
        settings.sandbox_path,
    )
    files = [Path(f"{path}{end}") for path in databases for end in ("", "-wal", "-shm", ".damaged")]
    for path in (folder / ".env", *files, *folder.glob("before-restore-*")):
        _restrict(path)


def _restrict(path: Path) -> None:
    try:
        mode = path.stat().st_mode
    except OSError:
        return
    if os.name != "posix" or not mode & _OTHERS:
        return
    try:
        path.chmod(mode & 0o700)
    except OSError as error:
        # A file that is mounted for this user's group is as private as it can be made.
        if mode & _ANYONE:
            log.warning("%s is open to other users, and that could not be changed: %s.", path, error.strerror)
