"""Times `/report` and `refundbot export` on a large shop: python -m benchmarks.report_scale [CASES]

Sixty cases go through the real desk. Their rows are then copied, spread evenly over a year. Each case
comes with five orders, its own chat, and a chat that opened none.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

import time_machine
from sqlalchemy import insert, select

from benchmarks.served import REFUNDBOT
from benchmarks.speed.workload import AGENT, working
from bot.app import Shop
from bot.chat.reports import report
from policies.order import Order
from workflow import staff
from workflow.case.acts import Reject
from workflow.desk.opening import NewCase
from workflow.orders import merging
from workflow.store import tables
from workflow.store.database import Database

SAMPLES = 60
ORDERS_FOR_A_CASE = 5
CHATS = {"return": ("unfinished", "unfinished", "follow_up"), "question": ("unfinished", "answered")}
WORDS = "About as long as a message usually is. " * 3
NOW = datetime(2026, 3, 10, 15, tzinfo=UTC)
REASONS = ["damaged", "changed_mind", "size_fit", "changed_mind", "defective", "wrong_item", "changed_mind"]
POLICY = """\
name: Sample shop
effective_from: 2020-01-01
timezone: America/New_York
law: []
rules:
  - {id: standard, text: You can return an item within 60 days., window: {days: 60, from: delivery}}
"""
PRODUCTS = ["Electric kettle", "Wool blanket", "Rain coat", "Desk lamp", "Stoneware mug", "Kitchen radio"]


def _sample_order(n: int) -> Order:
    names = [PRODUCTS[(n * n + i) % len(PRODUCTS)] for i in range(1 + (n % 4 == 0))]
    lines = [{"name": name, "category": "home", "unit_price": f"{12 + n * 7 % 90}.50", "quantity": 1} for name in names]
    times = {"placed_at": NOW - timedelta(days=9), "delivered_at": NOW - timedelta(days=6)}
    currency = "EUR" if n % 5 == 0 else "USD"
    return Order(id=f"S{n}", email=f"s{n}@example.com", currency=currency, status="delivered", lines=lines, **times)


async def decide_samples(folder: Path) -> Shop:
    """Returns the shop, closed."""
    (policy := folder / "policy.yaml").write_text(POLICY)
    with time_machine.travel(NOW) as clock:
        async with working(folder, policy) as people:
            await people.stock(0)
            await people.shop.db.write(merging.merge_all, [_sample_order(n) for n in range(SAMPLES)])
            for n in range(SAMPLES):
                new = NewCase(request_id=f"request-{n}", order_id=f"S{n}", reason=REASONS[n % len(REASONS)])
                case, _ = await people.shop.desk.open(AGENT, new, "api")
                await people.proposed(case.id)
                await people.rest()
                clock.shift(timedelta(minutes=5 + n * n * 7 % 600))
                if n % 9 == 0:
                    no = Reject(action="reject", revision=await people.proposed(case.id), note="Seen before.")
                    await people.shop.desk.decide(AGENT, case.id, no)
                    await people.closed(case.id)
                elif n % 10 != 7:
                    await people.see_through(case.id)
            await people.rest()
            return people.shop


def copy_samples(db: Database, total: int, end: datetime) -> None:
    kinds = (tables.orders, tables.conversations, tables.messages)
    of_a_case = (tables.cases, tables.events, tables.payouts, tables.reservations)
    with db.writing() as tx:
        cases, events, payouts, held = ([row._asdict() for row in tx.sql.execute(select(t))] for t in of_a_case)
        orders = {row.id: row._asdict() for row in tx.sql.execute(select(tables.orders))}
        for first in range(len(cases), total, 1_000):
            batch: dict[object, list[dict[str, object]]] = {table: [] for table in (*kinds, *of_a_case)}
            for n in range(first, min(first + 1_000, total)):
                case = cases[n % len(cases)]
                shift = end - timedelta(days=364) * (1 - n / total) - timedelta(days=1) - case["opened_at"]
                at = case["opened_at"] + shift

                def moved(row: dict[str, object], shift: timedelta = shift) -> dict[str, object]:
                    return {k: v + shift if isinstance(v, datetime) else v for k, v in row.items()}

                sold = orders[case["order_id"]]
                for copy in range(ORDERS_FOR_A_CASE):
                    who = {"id": f"O-{n}-{copy}", "email": f"buyer{n}-{copy % 2}@example.com"}
                    body = json.loads(sold["body"]) | who | {"placed_at": (at - timedelta(days=9)).isoformat()}
                    batch[tables.orders].append(sold | who | {"lookup_key": who["id"], "body": json.dumps(body)})
                for chat, outcomes in CHATS.items():
                    batch[tables.conversations].append({"id": f"{chat}-{n}", "state": {}, "updated_at": at})
                    for turn, outcome in enumerate(outcomes):
                        for kind, more in (("customer", {}), ("reply", {"outcome": outcome})):
                            said = {"id": f"M-{chat}-{n}-{turn}-{kind}", "kind": kind, "body": {"text": WORDS, **more}}
                            batch[tables.messages].append(said | {"conversation_id": f"{chat}-{n}", "at": at})

                own, case_id = (n + 1) * 10_000, f"R-{n:08}"
                its = {"case_id": case_id, "order_id": f"O-{n}-0"}
                names = {"id": case_id, "request_id": case_id, "conversation_id": f"return-{n}"}
                batch[tables.cases].append(moved(case) | names | {"number": n + 1, "order_id": its["order_id"]})
                for row in (row for row in events if row["case_id"] == case["id"]):
                    batch[tables.events].append(moved(row) | {"id": own + row["id"], "case_id": case_id})
                for row in (row for row in held if row["case_id"] == case["id"]):
                    batch[tables.reservations].append(moved(row) | its | {"id": own + row["id"]})
                for row in (row for row in payouts if row["case_id"] == case["id"]):
                    ids = {"id": f"P-{n}", "key": f"key-{n}", "approval_id": own + row["approval_id"]}
                    batch[tables.payouts].append(moved(row) | ids | its | {"next_check_at": None})
            for table in filter(batch.get, (*kinds, *of_a_case)):
                tx.sql.execute(insert(table), batch[table])


async def main(total: int, folder: Path) -> None:
    shop = await decide_samples(folder)
    figures: dict[str, object] = {"cases": total}
    with closing(Database(shop.settings.database_path, lambda: NOW)) as db:
        copy_samples(db, total, NOW)
        with db.reading() as tx:
            manager = replace(staff.find(tx, AGENT.name), role="manager")
        for period in ("30d", "2025..2026"):
            times = []
            for _ in range(3):
                started = time.perf_counter()
                with db.reading() as tx:
                    bubble = report(tx, shop, manager, period)
                times.append(time.perf_counter() - started)
            headlines = {headline["label"]: headline["value"] for headline in bubble.props["headlines"]}
            figures[period] = {"cases": headlines["Cases opened"], "seconds": round(median(times), 2)}
    settings = {"DATA_DIR": folder, "DATABASE_URL": "", "POLICY": folder / "policy.yaml"}
    env = os.environ | {f"REFUNDBOT_{name}": str(value) for name, value in settings.items()}
    for arguments in ("payouts", "refunds", "refunds --period 2026-02"):
        figures[f"export {arguments}"] = await asyncio.to_thread(time_export, env, arguments.split())
    print(json.dumps(figures))


def time_export(env: dict[str, str], arguments: list[str]) -> dict[str, float]:
    started = time.perf_counter()
    with subprocess.Popen([*REFUNDBOT, "export", *arguments], env=env, stdout=subprocess.PIPE) as process:
        rows, peak_kb = -1, 0
        for _ in process.stdout:
            rows += 1
            if rows % 5_000 == 0:
                status = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()
                peak_kb = int(status[0]) if status else peak_kb
    return {"rows": rows, "seconds": round(time.perf_counter() - started, 1), "peak_mb": peak_kb // 1024}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000, Path(scratch)))
