"""Writes tests/system/releases/VERSION with the product as it is now: `make release-data`.

`data/` is a shop's data folder. `outside.json` is what lay outside it: the bank's books, a token, a customer's cookie,
and what the API and the commands said.
"""

import hashlib
import json
import shutil
import socket
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.launching import ROOT, Launcher
from tests.support.pictures import picture
from tests.support.server import PASSWORD, eventually
from tests.support.shop import NOW, line, order
from tests.support.visitors import Visitor
from tests.system.releases.past import come_to_rest, shop_at, steps_of

POLICY = """\
name: Example shop
effective_from: 2020-01-01
timezone: America/New_York
rules:
  - id: standard
    text: Homeware can be refunded within 30 days of delivery.
    when: {category: [home]}
    window: {days: 30, from: delivery}
  - id: electronics
    text: Electronics can be sent back within 14 days, with a 15% fee.
    when: {category: [electronics]}
    window: {days: 14, from: delivery}
    fee: {percent: 15}
    return_required: true
"""
STAFF = {"ann": "agent", "meg": "manager"}
# The server makes these again, or they are empty once it has stopped.
NOT_DATA = ("chat", "*.lock", "*-wal", "*-shm")


def _sold(order_id, name="Kettle", price="40.00", category="home", *, reference=True):
    payment = {"method": "card", "amount": price} | ({"reference": f"pay_{order_id}"} if reference else {})
    made = order(line(name, price, category=category), id=order_id, email=_email(order_id), payments=[payment])
    return made.model_dump(mode="json", exclude_defaults=True)


def _email(order_id):
    return f"{order_id.lower()}@example.com"


ORDERS = {
    "no_policy": _sold("A101", "Pottery class", category="workshops"),
    "review": _sold("A102"),
    "first_of_two": _sold("A103", "Sofa", "900.00"),
    "question": _sold("A104"),
    "offer": _sold("A105"),
    "return": _sold("A106", "Radio", "100.00", "electronics"),
    "by_hand": _sold("A107", reference=False),
    "pending": _sold("A108"),
    "closed": _sold("A109"),
}


def _set_up(server):
    server.run("init", "--name", "Example shop", "--kind", "manual", "--password-stdin", stdin=PASSWORD)
    (policy,) = (server.data / "policies").glob("*.yaml")
    policy.write_text(POLICY, encoding="utf-8")
    with (server.data / ".env").open("a", encoding="utf-8") as settings:
        settings.write("REFUNDBOT_TWO_PERSON_LIMIT=USD 500\n")
    for name, role in STAFF.items():
        server.run("staff", "add", name, "--role", role, "--password-stdin", stdin=PASSWORD)
    return {name: server.run("staff", "token", name).stdout.strip() for name in STAFF}


def _asked_in_the_chat(server, order_id, photo=None):
    """Returns the case, the customer's cookie and the photo's id."""
    with closing(Visitor(server).as_guest()) as customer:
        customer.open_chat("/chat")
        ids = []
        if photo:
            taken = customer.request("POST", "/chat/project/file", files={"file": ("kettle.jpg", photo)})
            ids.append(taken.raise_for_status().json()["id"])
        customer.write(f"The kettle from order {order_id} arrived broken. My e-mail is {_email(order_id)}", *ids)
        customer.write("yes")
    (case,) = server.get("/cases", params={"order_id": order_id})["cases"]
    return server.reaches(case["id"], "needs_review"), customer.cookie, ids


def _make_cases(server, bank):
    def leave(case, status, action, **fields):
        server.act(case, action, **fields).raise_for_status()
        return server.reaches(case["id"], status)

    def opened(kind):
        return server.open_case(ORDERS[kind]["id"])

    server.post("/orders", list(ORDERS.values())).raise_for_status()
    in_review, _, (photo_id,) = _asked_in_the_chat(server, ORDERS["review"]["id"], picture(size=(64, 48)))
    to_offer, cookie, _ = _asked_in_the_chat(server, ORDERS["offer"]["id"])
    cases = {
        "no_policy": opened("no_policy"),
        "review": in_review,
        "first_of_two": leave(opened("first_of_two"), "needs_review", "approve"),
        "question": leave(opened("question"), "needs_customer", "ask", text="Has it been used?"),
        "offer": leave(to_offer, "needs_customer", "offer", amount="15.00", keep_items=True, note="A small dent"),
        "return": leave(opened("return"), "needs_return", "approve"),
        "by_hand": leave(opened("by_hand"), "needs_payment", "approve"),
        "closed": leave(opened("closed"), "refunded", "approve"),
    }
    bank.on_pay.append("pending")
    cases["pending"] = leave(opened("pending"), "paying", "approve")
    eventually(lambda: [p["status"] for p in server.get(f"/cases/{cases['pending']['id']}")["payouts"]] == ["pending"])
    come_to_rest(server)
    with closing(Visitor(server).as_staff("meg")) as member:
        photo = member.request("GET", f"/staff/photos/{photo_id}").raise_for_status().content
    return {
        "cases": {kind: server.get(f"/cases/{case['id']}") for kind, case in cases.items()},
        "customer_cookie": cookie,
        "photo": {"id": photo_id, "sha256": hashlib.sha256(photo).hexdigest()},
    }


def _keep(data, outside, target):
    shutil.copytree(data, target / "data", ignore=shutil.ignore_patterns(*NOT_DATA))
    for path in (target / "data").glob("*.sqlite"):
        path.unlink()
        with closing(sqlite3.connect(data / path.name)) as database:
            database.execute("VACUUM INTO ?", (str(path),))
    (target / "outside.json").write_text(json.dumps(outside, indent=1) + "\n", encoding="utf-8")


def _check_that_it_names_no_place(folder, *places):
    for file in filter(Path.is_file, folder.rglob("*")):
        if found := [place for place in map(str, places) if place.encode() in file.read_bytes()]:
            sys.exit(f"{file.name} holds {found[0]}, which belongs to this machine. Nothing was written.")


def main():
    target = Path(__file__).with_name(version("refundbot"))
    with tempfile.TemporaryDirectory() as folder, Launcher() as launcher:
        with shop_at(NOW.timestamp(), launcher, folder) as (server, bank):
            tokens = _set_up(server)
            server.token = tokens["ann"]
            outside = {"password": PASSWORD, "tokens": tokens} | _make_cases(server.start(), bank)
            server.stop()
            outside |= {"bank": bank.refunds, "stopped_at": time.time()}
            outside["orders"] = list(map(json.loads, server.run("orders", "export").stdout.splitlines()))
            outside["payouts"] = json.loads(server.run("export", "--json").stdout)
            outside["steps"] = {kind: steps_of(server, case["id"]) for kind, case in outside["cases"].items()}
        kept = Path(folder, "kept")
        _keep(server.data, outside, kept)
        _check_that_it_names_no_place(kept, folder, ROOT, sys.prefix, f"{Path.home()}/", f'"{socket.gethostname()}"')
        shutil.rmtree(target, ignore_errors=True)
        shutil.move(kept, target)
    print(f"Wrote {target.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
