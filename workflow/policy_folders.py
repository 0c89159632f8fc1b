"""Which policy files each machine on a shared database has, so that none publishes over a version that it can't see.

Only published versions travel through the database. A file that was put in a folder by hand is known there alone.
"""

import hashlib
import secrets
import socket
from collections.abc import Mapping
from datetime import datetime, timedelta
from pathlib import Path

from pydantic import BaseModel, TypeAdapter
from sqlalchemy import delete, insert, select

from workflow.store.database import Tx
from workflow.store.tables import shop
from workflow.whole_files import write_whole

REPORT_EVERY_S = 3_600
# Longer than a weekend's outage. A machine that is gone for good must not stop publishing for ever.
FORGOTTEN_AFTER = timedelta(days=3)
# Not one of `shop.Setting`, which every transaction reads.
_KEY = "policy_folders"


class _Folder(BaseModel):
    host: str
    at: datetime
    files: dict[str, str]


_FOLDERS = TypeAdapter(dict[str, _Folder])


def id_of(data_dir: Path) -> str:
    """Not the host's name, which a container changes with each start."""
    file = data_dir / ".folder-id"
    if not file.exists():
        write_whole(file, secrets.token_hex(8).encode())
    return file.read_text(encoding="utf-8")


def _digests(contents: Mapping[str, bytes]) -> dict[str, str]:
    # A copy by way of Windows is the same policy.
    return {name: hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest() for name, content in contents.items()}


def _others(tx: Tx, folder_id: str, contents: Mapping[str, bytes]) -> dict[str, _Folder]:
    """To a machine with no policy at all, a report of any age shows that the shop has one."""
    known = _FOLDERS.validate_json(tx.sql.scalar(select(shop.c.value).filter_by(key=_KEY)) or "{}")
    known.pop(folder_id, None)
    return {key: each for key, each in known.items() if not contents or tx.now - each.at < FORGOTTEN_AFTER}


def report(tx: Tx, folder_id: str, contents: Mapping[str, bytes]) -> None:
    own = {folder_id: _Folder(host=socket.gethostname(), at=tx.now, files=_digests(contents))} if contents else {}
    known = _others(tx, folder_id, contents) | own
    tx.sql.execute(delete(shop).filter_by(key=_KEY))
    tx.sql.execute(insert(shop), {"key": _KEY, "value": _FOLDERS.dump_json(known).decode()})


def why_out_of_step(tx: Tx, folder_id: str, contents: Mapping[str, bytes]) -> str | None:
    own = _digests(contents)
    for other in _others(tx, folder_id, contents).values():
        if unseen := sorted(name for name, digest in other.files.items() if own.get(name) != digest):
            forgotten = f" A machine that is gone stops counting after {FORGOTTEN_AFTER.days} days." if own else ""
            return (
                f"Another of this shop's machines ({other.host}) has {', '.join(unseen)}, which this one lacks or has "
                "with other terms. Nothing can be published here until both have the same “policies” folder: "
                f"copy the right one to the other machine.{forgotten}"
            )
    return None
