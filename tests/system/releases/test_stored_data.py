"""What each release stored opens whole in this one. When this fails, mend the product: the folders never change."""

import hashlib
import json
import shutil
from collections import Counter
from contextlib import closing
from decimal import Decimal
from importlib.metadata import version
from typing import get_args

import pytest

from tests.support.databases import on_both
from tests.support.visitors import Visitor
from tests.system.releases.past import RELEASES, come_to_rest, shop_at, steps_of
from workflow.case.status import Pause
from workflow.store.postgres import Postgres

APPROVE = ("needs_review", "approve", {})
SPANS = "SELECT trace_id FROM spans"
# For each kind of case: where it waits, the acts that finish it with the status that each needs, and what is then paid.
WAYS_ON = {
    "no_policy": ("await_policy", [("needs_policy", "set_policy", {"rule_id": "standard"}), APPROVE], "40.00"),
    "review": ("await_review", [APPROVE], "40.00"),
    "first_of_two": ("await_review", [APPROVE], "900.00"),
    "question": ("await_customer", [("needs_customer", "answer", {"text": "Never."}), APPROVE], "40.00"),
    "offer": ("await_customer", [], "15.00"),
    "return": ("await_return", [("needs_return", "return_received", {})], "85.00"),
    "by_hand": (
        "await_payout",
        [("needs_payment", "claim", {}), ("needs_payment", "mark_paid", {"reference": "transfer 17"})],
        "40.00",
    ),
    "pending": ("await_payout", [], "40.00"),
    "closed": (None, [], "40.00"),
}


def as_far_as(old, new):
    """`new` without the keys that `old` lacks, since a later release may add some."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def check_that_all_is_there(server, outside):
    now = {
        "cases": {kind: server.get(f"/cases/{case['id']}") for kind, case in outside["cases"].items()},
        "orders": list(map(json.loads, server.run("orders", "export").stdout.splitlines())),
        "payouts": json.loads(server.run("export", "--json").stdout),
    }
    for kind, case in now["cases"].items():
        # A later release may add acts, and takes none away.
        case["actions"] = [action for action in case["actions"] if action in outside["cases"][kind]["actions"]]
    for name, found in now.items():
        assert as_far_as(outside[name], found) == outside[name]
    with closing(Visitor(server).as_staff("meg", outside["password"])) as member:
        photo = member.request("GET", f"/staff/photos/{outside['photo']['id']}").content
    assert hashlib.sha256(photo).hexdigest() == outside["photo"]["sha256"]


def accept_the_offer(server, cookie):
    """In the browser that the customer had, where the conversation is as they left it."""
    with closing(Visitor(server)) as customer:
        customer.cookie = cookie
        drawn = json.dumps(customer.open_chat("/chat"))
        assert "arrived broken" in drawn
        assert "$15.00" in drawn
        customer.write("I accept")


def test_this_release_has_a_folder_and_every_pause_has_a_case():
    assert version("refundbot") in [folder.name for folder in RELEASES], "Run: make release-data"
    assert {pause for pause, _, _ in WAYS_ON.values() if pause} == set(get_args(Pause))


@on_both
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_releases_data_opens_and_each_case_resumes_from_its_checkpoint_and_is_paid_once(release, tmp_path, launcher):
    outside = json.loads((release / "outside.json").read_text(encoding="utf-8"))
    cases = outside["cases"]
    shutil.copytree(release / "data", tmp_path / "data")
    with shop_at(outside["stopped_at"], launcher(), tmp_path) as (server, bank):
        bank.refunds = outside["bank"]
        spans = set(server.rows(SPANS, file="traces.sqlite"))
        if moved := isinstance(server.database, Postgres):
            copied = json.loads(server.run("move", server.database.url, "--json").stdout)["copied"]
            assert copied["paused"] == sum(bool(pause) for pause, _, _ in WAYS_ON.values())
        server.token = outside["tokens"]["ann"]
        check_that_all_is_there(server.start(), outside)

        assert server.act(cases["first_of_two"], "approve").status_code in (403, 409), "ann gave the first approval"
        for refund in bank.refunds:
            refund["status"] = "succeeded"
        server.token = outside["tokens"]["meg"]
        accept_the_offer(server, outside["customer_cookie"])
        for kind, case in cases.items():
            for status, action, fields in WAYS_ON[kind][1]:
                server.act(server.reaches(case["id"], status), action, **fields).raise_for_status()
        finished = {kind: server.reaches(case["id"], "refunded") for kind, case in cases.items()}
        come_to_rest(server)
        server.stop()
        by_sku = Counter()
        for row in json.loads(server.run("export", "refunds", "--json").stdout):
            by_sku[row["case_id"]] += Decimal(row["total"])
        assert by_sku == {case["id"]: Decimal(WAYS_ON[kind][2]) for kind, case in cases.items()}

        for kind, case in finished.items():
            pause, _, amount = WAYS_ON[kind]
            assert [(p["status"], p["amount"]) for p in case["payouts"]] == [("succeeded", amount)], kind
            assert bank.paid(case["order_id"]) == ([] if kind == "by_hand" else [amount]), kind
            assert server.notices(case["id"]).count("refunded") == 1, kind
            stored, steps = outside["steps"][kind], steps_of(server, case["id"])
            assert steps[: len(stored)] == stored, kind
            since = [node for node, _ in steps[len(stored) :]]
            # A run that begins again from the tables would show as `start`, and the pause would never have run.
            assert "start" not in since, kind
            assert since[:1] + since[-1:] == ([pause, "close_case"] if pause else []), kind
        assert moved or set(server.rows(SPANS, file="traces.sqlite")) > spans > set()
        assert '"ERROR"' not in server.log.read_text()
