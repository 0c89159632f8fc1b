"""Times `refundbot move`, `backup` and `restore` on a large shop.

    python -m benchmarks.move_scale DATA_FOLDER URL OTHER_URL [ORDERS]

The shop is a copy of a small one's data folder, with one order copied up to ORDERS, and all its cases with their
events, messages, payouts and checkpoints copied until there is one case for ten orders. It is moved to the empty
PostgreSQL database at URL, and restored into the one at OTHER_URL.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.served import REFUNDBOT
from workflow.store.database import Database

_ONE_CASE = {"case_id": "case_id || '-' || :n"}
# By table, the columns that differ in a copy.
_COPIES = {
    "cases": {"number": "NULL", "id": "id || '-' || :n", "request_id": "request_id || :n"},
    "events": _ONE_CASE | {"id": "id + :n * 1000"},
    "messages": _ONE_CASE | {"number": "NULL", "id": "id || '-' || :n"},
    "payouts": _ONE_CASE | {"id": "id || '-' || :n", "key": "key || '-' || :n"},
    "progress.checkpoints": {"thread_id": "thread_id || '-' || :n"},
    "progress.writes": {"thread_id": "thread_id || '-' || :n"},
}


def _multiply(shop: sqlite3.Connection, table: str, changed: dict[str, str], times: int, rows: int = -1) -> None:
    shop.execute(f"CREATE TEMP TABLE originals AS SELECT * FROM {table} LIMIT {rows}")
    columns = [name for (name,) in shop.execute("SELECT name FROM pragma_table_info('originals')")]
    copy = f"INSERT INTO {table} SELECT {', '.join(changed.get(name, name) for name in columns)} FROM originals"
    shop.executemany(copy, ({"n": n} for n in range(1, times)))
    shop.execute("DROP TABLE originals")


def fill(small: Path, data: Path, orders: int) -> None:
    shutil.copytree(small, data)
    Database(data / "refundbot.sqlite").close()
    with closing(sqlite3.connect(data / "refundbot.sqlite")) as shop, shop:
        shop.execute("ATTACH ? AS progress", (str(data / "refundbot.checkpoints.sqlite"),))
        (cases,) = shop.execute("SELECT count(*) FROM cases").fetchone()
        _multiply(shop, "orders", {name: f"{name} || '-' || :n" for name in ("id", "lookup_key", "email")}, orders, 1)
        for table, changed in _COPIES.items():
            _multiply(shop, table, changed, orders // 10 // cases)


def timed(env: dict[str, str], *arguments: str) -> None:
    began = time.monotonic()
    process = subprocess.Popen([*REFUNDBOT, *arguments], env=env)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{arguments[0]} failed")
    cost = f"{used.ru_utime + used.ru_stime:.0f} s of its own CPU, {used.ru_maxrss // 1024} MB at most"
    print(f"== {arguments[0]}: {time.monotonic() - began:.0f} s, {cost}", flush=True)


def main(small: Path, url: str, other_url: str, orders: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        fill(small, data, orders)
        print(f"SQLite files: {sum(file.stat().st_size for file in data.glob('refundbot.*')) >> 20} MB", flush=True)
        env = os.environ | {"REFUNDBOT_DATA_DIR": str(data), "REFUNDBOT_DATABASE_URL": url}
        env["REFUNDBOT_PAYOUTS"] = "sandbox"
        timed(env, "move", url)
        timed(env, "backup", f"{folder}/shop.zip")
        timed(env | {"REFUNDBOT_DATABASE_URL": other_url}, "restore", f"{folder}/shop.zip")


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), *sys.argv[2:4], int(sys.argv[4]) if sys.argv[4:] else 100_000)
