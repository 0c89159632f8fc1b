"""`refundbot orders import` into an empty shop, against the same command at an earlier commit.

That commit's code comes from this clone's history, and runs with the same interpreter and packages. The two take turns
on one file of 100,000 orders, and the result is the median ratio of three rounds, by the clock and with start-up. Peak
memory is compared with that of a tenth of the orders. With `--quick`, today's code stands in for the earlier.
"""

import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed.row import Row

BASELINE = "1031de2"
AT_LEAST = 3
MAX_MEMORY_GROWTH = 1.2
ROOT = Path(__file__).parents[2]
PACKAGES = ["bot", "policies", "telemetry", "workflow"]
# With -c, the working directory's code comes before what is installed.
IMPORT = [sys.executable, "-c", "from bot.cli.main import main; main()", "orders", "import", "--json"]
PLACED, SHIPPED = "2026-03-01 10:00:00 -0500", "2026-03-02 09:00:00 -0500"


def sales(count: int) -> Iterator[tuple[str, str, list[tuple[str, str, int, int]], int]]:
    """Id, e-mail, lines (name, SKU, quantity, price) and subtotal. An order has two lines on average."""
    for n in range(count):
        products = [(n * 7 + i) % 500 for i in range(n % 3 + 1)]
        lines = [(f"Product {p} - Blue", f"SKU-{p}", p % 2 + 1, p % 90 + 5) for p in products]
        yield f"#{1001 + n}", f"buyer{n * 7919 % count}@example.com", lines, sum(q * price for *_, q, price in lines)


def write_jsonl(path: Path, count: int) -> None:
    with path.open("w") as file:
        for order_id, email, lines, subtotal in sales(count):
            order = {
                "id": order_id,
                "email": email,
                "currency": "USD",
                "status": "shipped",
                "placed_at": "2026-03-01T10:00:00-05:00",
                "shipped_at": "2026-03-02T09:00:00-05:00",
                "lines": [{"name": n, "sku": s, "quantity": q, "unit_price": f"{p}.00"} for n, s, q, p in lines],
                "shipping": "5.00",
                "total": f"{subtotal + 5}.00",
            }
            print(json.dumps(order), file=file)


def shopify_rows(count: int) -> Iterator[dict[str, object]]:
    for order_id, email, lines, subtotal in sales(count):
        first_row_only = {
            "Financial Status": "paid",
            "Fulfillment Status": "fulfilled",
            "Fulfilled at": SHIPPED,
            "Currency": "USD",
            "Subtotal": f"{subtotal}.00",
            "Shipping": "5.00",
            "Taxes": "0.00",
            "Total": f"{subtotal + 5}.00",
            "Discount Amount": "0.00",
            "Payment Method": "Shopify Payments",
            "Refunded Amount": "0.00",
        }
        for position, (name, sku, quantity, price) in enumerate(lines):
            yield {
                "Name": order_id,
                "Email": email,
                **({} if position else first_row_only),
                "Created at": PLACED,
                "Lineitem quantity": quantity,
                "Lineitem name": name,
                "Lineitem price": f"{price}.00",
                "Lineitem sku": sku,
                "Lineitem fulfillment status": "fulfilled",
                "Lineitem discount": "0.00",
            }


def write_csv(path: Path, count: int) -> None:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(next(shopify_rows(1))))
        writer.writeheader()
        writer.writerows(shopify_rows(count))


FORMATS = [("Shopify's CSV", "csv", write_csv), ("JSON Lines", "jsonl", write_jsonl)]


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float


def _earlier_code(folder: Path) -> Path:
    archive, code = folder / "earlier.tar", folder / "earlier"
    try:
        subprocess.run(["git", "archive", "-o", archive, BASELINE, *PACKAGES], cwd=ROOT, check=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"This measure needs git and commit {BASELINE}. In a shallow clone, run git fetch --unshallow.")
    shutil.unpack_archive(archive, code)
    return code


def _run(code: Path, file: Path, count: int) -> Run:
    with tempfile.TemporaryDirectory(dir=file.parent) as data, tempfile.TemporaryFile("w+") as printed:
        environment = os.environ | {"REFUNDBOT_DATA_DIR": data}
        started = time.perf_counter()
        with subprocess.Popen([*IMPORT, file], cwd=code, env=environment, stdout=printed, stderr=printed) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        printed.seek(0)
        output = printed.read()
    counts = {} if status else json.loads(output.splitlines()[-1])
    if (counts.get("added"), counts.get("flagged")) != (count, 0):
        raise RuntimeError(f"Importing {file.name} with the code in {code} printed {output!r}")
    return Run(
        seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    )


def measure(folder: Path, quick: bool) -> list[Row]:
    count, rounds, earlier = (20, 1, ROOT) if quick else (100_000, 3, _earlier_code(folder))
    rows = []
    # Starting the command takes longer than all else in a quick run, so that has only one format.
    for name, suffix, write in FORMATS[: 1 if quick else None]:
        small, large = folder / f"few.{suffix}", folder / f"many.{suffix}"
        write(small, count // 10)
        write(large, count)
        # This also compiles each side's code, before anything is timed.
        few, *_ = [_run(code, small, count // 10) for code in dict.fromkeys([ROOT, earlier])]
        pairs = [(_run(ROOT, large, count), _run(earlier, large, count)) for _ in range(rounds)]
        ours, theirs = (statistics.median(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
        ratios = [before.seconds / now.seconds for now, before in pairs]
        ratio, peak_mb = statistics.median(ratios), max(now.peak_mb for now, _ in pairs)
        by_cpu = statistics.median(before.cpu_seconds / now.cpu_seconds for now, before in pairs)
        growth = peak_mb / few.peak_mb
        rows += [
            Row(
                f"Importing {count:,} orders from {name}, against {'itself' if quick else BASELINE}",
                f"{ours:.1f} s",
                f"{theirs:.1f} s",
                f"{ratio:.2f}× as fast ({min(ratios):.2f}–{max(ratios):.2f}), {by_cpu:.2f}× by CPU time",
                f"≥ {AT_LEAST}×",
                ratio >= AT_LEAST,
            ),
            Row(
                f"Its peak memory, against {count // 10:,} orders",
                *(f"{peak_mb:.0f} MB", f"{few.peak_mb:.0f} MB", f"{growth:.2f}×"),
                f"≤ {MAX_MEMORY_GROWTH}×",
                growth <= MAX_MEMORY_GROWTH,
            ),
        ]
    return rows
