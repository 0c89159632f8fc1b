import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import httpx
import pytest

from bot.chat.commands import IMPORT_PATH, MAX_IMPORT_BYTES
from bot.web.guards import MAX_BODY_BYTES
from tests.support.server import PASSWORD, eventually
from workflow import staff
from workflow.store.database import Database


def sheet(order_id):
    return f"Order ID,Date,Product,Quantity,Price,Currency\n{order_id},2026-03-01,Kettle,1,40.00,USD\n".encode()


def signed_in(server, name, role):
    server.add_staff(name, role)
    client = httpx.Client(base_url=server.url, timeout=60, trust_env=False)
    client.post("/staff/login", data={"username": name, "password": PASSWORD})
    assert client.cookies
    return closing(client)


@pytest.fixture(scope="module")
def admin(server):
    with signed_in(server, "uploader", "admin") as client:
        yield client


def upload(client, contents, body=None, headers=None, **answers):
    files = [{"name": name, "size": len(content)} for name, content in contents.items()]
    described = {"upload": json.dumps({"files": files, "dry_run": False, **answers})}
    return client.post(IMPORT_PATH, params=described, content=body or b"".join(contents.values()), headers=headers)


def stored(server, order_id):
    return bool(server.rows("SELECT id FROM orders WHERE id = ?", order_id))


def leftovers(server):
    return list((server.data / "incoming").glob("*"))


def test_several_files_go_in_together_or_not_at_all(server, admin):
    refused = upload(admin, {"good.csv": sheet("UP-1"), "../../bad.csv": b"%PDF-1.7"})
    assert (refused.status_code, stored(server, "UP-1"), leftovers(server)) == (422, False, [])
    assert refused.json()["error"]["message"].startswith("_.._bad.csv: this is a PDF")

    taken = upload(admin, {"--dry-run": sheet("UP-1"), "订单.csv": sheet("UP-2") + b"\n" * MAX_BODY_BYTES})
    assert (taken.json()["added"], stored(server, "UP-2"), leftovers(server)) == (2, True, [])


def test_only_an_admin_on_our_own_page_may_upload(server, admin):
    files = {"orders.csv": sheet("UP-3")}
    with httpx.Client(base_url=server.url, trust_env=False) as stranger:
        assert upload(stranger, files).status_code == 401
    with signed_in(server, "upload-manager", "manager") as manager:
        assert upload(manager, files).status_code == 403
    assert upload(admin, files, headers={"Origin": "https://elsewhere.example"}).status_code == 403
    assert not stored(server, "UP-3")


def test_a_body_that_is_too_large_or_not_as_described_is_refused(server, admin):
    files = {"orders.csv": sheet("UP-4")}
    assert upload(admin, files, files=[{"name": "big.csv", "size": MAX_IMPORT_BYTES + 1}]).status_code == 413
    assert upload(admin, files, body=sheet("UP-4")[:-1]).status_code == 422
    assert upload(admin, files, body=sheet("UP-4") + b"more").status_code == 422
    assert upload(admin, files, currency="US\0").status_code == 422
    assert (stored(server, "UP-4"), leftovers(server)) == (False, [])


def test_one_upload_runs_at_a_time_and_an_admin_disabled_meanwhile_imports_nothing(server, admin):
    files, go_on = {"orders.csv": sheet("UP-5")}, Event()

    def slowly():
        yield sheet("UP-5")[:5]
        go_on.wait(30)
        yield sheet("UP-5")[5:]

    with signed_in(server, "departing", "admin") as leaver, ThreadPoolExecutor(1) as pool:
        first = pool.submit(upload, leaver, files, slowly())
        eventually(lambda: leftovers(server))
        assert upload(admin, files).status_code == 429
        with closing(Database(server.database)) as db, db.writing() as tx:
            staff.disable(tx, staff.find(tx, "departing"))
        go_on.set()
        assert first.result().status_code == 401
    assert (stored(server, "UP-5"), leftovers(server)) == (False, [])
