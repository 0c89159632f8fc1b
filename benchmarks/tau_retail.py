"""Opens and approves each tau retail request through a real server's API, and checks the sandbox bank's books.

Usage: python -m benchmarks.tau_retail PATH/TO/tau-retail
"""

import json
import sys
import tempfile
import time
import uuid
from decimal import Decimal
from pathlib import Path

from benchmarks.served import Served
from workflow.payouts.sandbox import Sandbox
from workflow.store.database import backend_for


def refund(server: Served, request: dict) -> str | None:
    """Returns what went wrong, if anything did."""
    items = [{"line_id": item["line_id"], "quantity": item.get("quantity", 1)} for item in request["items"]]
    new = {"request_id": str(uuid.uuid4()), "order_id": request["order_id"], "reason": "changed_mind", "items": items}
    case = server.settled(server.post("/cases", new).raise_for_status().json()["id"])
    approved = server.post(f"/cases/{case['id']}/decisions", {"revision": case["revision"], "action": "approve"})
    if approved.status_code != 200:
        return approved.text
    case = server.settled(case["id"])
    books = server.data / "sandbox-bank.sqlite"
    at_the_bank = Sandbox(backend_for(books).sandbox_books(books)).refunds(request["order_id"])
    got = (case["status"], case["refunded"], [paid.amount_minor for paid in at_the_bank])
    return None if got == ("refunded", request["amount"], [int(Decimal(request["amount"]) * 100)]) else str(got)


def main(data: Path) -> int:
    requests = [json.loads(line) for line in (data / "requests.jsonl").read_text().splitlines()]
    with tempfile.TemporaryDirectory() as folder, Served(Path(folder)) as server:
        server.set_up(data / "policy.yaml")
        print(server.run("orders", "import", data / "orders.jsonl"))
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
