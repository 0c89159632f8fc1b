"""Cases a second of four workers against one, on a PostgreSQL whose every answer takes 5 ms longer.

Each worker is a `refundbot worker` process, and is idle when 1,000 cases are opened, each on an order of its own. They
assess, approve and pay them with no staff, all under one daily cap. The time runs until the last case has closed.
PostgreSQL, the relay that delays its answers and the workers all share this machine's processors.
"""

import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import psycopg

from benchmarks.served import Served
from benchmarks.speed.far_database import HOST, INITDB, cluster, far_away
from benchmarks.speed.row import Row
from benchmarks.speed.workload import AGENT, OWED_MINOR, POLICY, order_id, order_of
from workflow import staff
from workflow.case import house_rules
from workflow.desk.opening import NewCase, open_case
from workflow.orders import merging
from workflow.store.database import Database, Tx
from workflow.store.postgres import Postgres

DELAY_S = 0.005
WORKERS = 4
AT_LEAST = 3
PATIENCE_S = 900
MEASURE = f"Whole cases on PostgreSQL {DELAY_S * 1000:.0f} ms away, {WORKERS} workers against 1"


def _url(port: int, name: str) -> str:
    return f"postgresql://shop@{HOST}:{port}/{name}"


def _stock(tx: Tx, count: int) -> None:
    staff.add(tx, AGENT.name, "agent", "no password")
    limits = {"auto_approve_limit": {"USD": OWED_MINOR}, "auto_approve_daily_cap": {"USD": count * OWED_MINOR}}
    house_rules.keep(tx, house_rules.HouseRules.model_validate(limits))
    merging.merge_all(tx, [order_of(n).model_copy(update={"email": f"customer{n}@example.com"}) for n in range(count)])


def _open(tx: Tx, count: int) -> None:
    items = [{"line_id": "1", "quantity": 1}]
    for number in range(count):
        open_case(tx, AGENT, NewCase(request_id=str(number), order_id=order_id(number), reason="damaged", items=items))


def _rate(folder: Path, near: int, far: int, workers: int, count: int) -> tuple[float, float]:
    """Cases a second, and the share of the machine's processors that was in use."""
    with psycopg.connect(_url(near, "postgres"), autocommit=True) as server:
        server.execute(f"CREATE DATABASE {folder.name}")
    settings = {"REFUNDBOT_DATABASE_URL": _url(far, folder.name), "REFUNDBOT_POLICY": str(POLICY)}
    with ExitStack() as running:
        db = running.enter_context(closing(Database(Postgres(_url(near, folder.name)))))
        with db.writing() as tx:
            _stock(tx, count)
        folder.mkdir()
        for number in range(workers):
            running.enter_context(Served(folder / str(number), **settings)).start_a_worker()
        shop = running.enter_context(psycopg.connect(_url(near, folder.name), autocommit=True))
        with db.writing() as tx:
            _open(tx, count)
        started, _ = time.monotonic(), psutil.cpu_percent()
        while shop.execute("SELECT FROM cases WHERE closed_at IS NULL LIMIT 1").rowcount:
            if time.monotonic() - started > PATIENCE_S:
                raise TimeoutError("The workers did not close every case.")
            time.sleep(0.1)
        figures = count / (time.monotonic() - started), psutil.cpu_percent() / 100
        books = shop.execute("SELECT count(*), count(DISTINCT order_id), sum(amount_minor) FROM sandbox_refunds")
        if (paid := books.fetchone()) != (count, count, count * OWED_MINOR):
            raise RuntimeError(f"For {count} cases, the bank has these refunds, orders and cents: {paid}.")
    return figures


def measure(folder: Path, quick: bool) -> list[Row]:
    if not INITDB:
        return [Row(MEASURE, "", "", "needs PostgreSQL's initdb", f"≥ {AT_LEAST}×", False)]
    with cluster() as near, far_away(near, DELAY_S) as far:
        many, one = (_rate(folder / f"shop_{n}", near, far, n, 4 if quick else 1_000) for n in (WORKERS, 1))
    figures = (f"{rate:.1f}/s ({busy:.0%} of all cores)" for rate, busy in (many, one))
    ratio = many[0] / one[0]
    return [Row(MEASURE, *figures, f"{ratio:.2f}×", f"≥ {AT_LEAST}×", ratio >= AT_LEAST)]
