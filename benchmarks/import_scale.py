"""Time and peak memory of `refundbot orders import`, each size into an empty shop."""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.served import REFUNDBOT

MAX_GROWTH = 1.2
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


def measure(layout: str, count: int) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak megabytes, on Linux."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"orders.{layout}")
        (write_csv if layout == "csv" else write_jsonl)(file, count)
        env = {name: value for name, value in os.environ.items() if not name.startswith("REFUNDBOT_")}
        env["REFUNDBOT_DATA_DIR"] = str(Path(folder, "data"))
        started = time.monotonic()
        command = [*REFUNDBOT, "orders", "import", str(file), "--json"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
            output = process.stdout.read() if process.stdout else ""
            _, status, usage = os.wait4(process.pid, 0)
        wall = time.monotonic() - started
    counts = {} if status else json.loads(output.splitlines()[-1])
    if (counts.get("added"), counts.get("flagged")) != (count, 0):
        sys.exit(output)
    return wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs=2, type=int, default=[10_000, 100_000])
    parser.add_argument("--layouts", nargs="+", choices=["jsonl", "csv"], default=["jsonl", "csv"])
    arguments = parser.parse_args()
    small, large = arguments.sizes
    too_slow = False
    for layout in arguments.layouts:
        walls = []
        for count in (small, large):
            wall, cpu, peak = measure(layout, count)
            walls.append(wall)
            print(f"{layout:5} {count:>9,} orders: {wall:5.1f} s wall, {cpu:5.1f} s CPU, {peak:4.0f} MB", flush=True)
        print(f"{layout:5} {large / small:g} times the orders took {walls[1] / walls[0]:.1f} times as long", flush=True)
        too_slow |= walls[1] / walls[0] > MAX_GROWTH * large / small
    sys.exit(int(too_slow))


if __name__ == "__main__":
    main()
