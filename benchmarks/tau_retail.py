"""Opens and approves each tau retail request through a real server's API, and checks the sandbox bank's books.

Usage: python -m benchmarks.tau_retail PATH/TO/tau-retail
"""

import json
import sys
import tempfile
import time
from decimal import Decimal
from pathlib import Path

from tests.support.server import Server


def refund(server: Server, request: dict) -> str | None:
    """Returns what went wrong, if anything did."""
    items = [{"line_id": item["line_id"], "quantity": item.get("quantity", 1)} for item in request["items"]]
    case = server.open_case(request["order_id"], items=items)
    approved = server.act(case, "approve")
    if approved.status_code != 200:
        return approved.text
    case = server.reaches(case["id"], "refunded", "needs_payment", "needs_review", "needs_return")
    got = (case["status"], case["refunded"], server.bank(request["order_id"]))
    return None if got == ("refunded", request["amount"], [int(Decimal(request["amount"]) * 100)]) else str(got)


def main(data: Path) -> int:
    requests = [json.loads(line) for line in (data / "requests.jsonl").read_text().splitlines()]
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        server.set_up((data / "policy.yaml").read_text())
        print(server.run("orders", "import", data / "orders.jsonl").stdout.strip())
        server.start()
        started = time.monotonic()
        wrong = {request["order_id"]: problem for request in requests if (problem := refund(server, request))}
        seconds = time.monotonic() - started
    for order_id, problem in wrong.items():
        print(f"{order_id}: {problem}")
    print(f"{len(requests) - len(wrong)} of {len(requests)} refunded once with the right amount, in {seconds:.0f} s.")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()) if len(sys.argv) == 2 else __doc__)
