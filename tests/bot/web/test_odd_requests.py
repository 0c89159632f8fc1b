"""A real server on PostgreSQL, which refuses more than SQLite does."""

import json
from datetime import UTC, datetime

from tests.support.databases import on_postgres
from tests.support.shop import EMAIL, NO_RETURN_POLICY, order
from tests.support.visitors import Visitor

HUGE = 10**17


@on_postgres
def test_no_character_and_no_number_is_a_fault_of_the_server(idle):
    server = idle.set_up(NO_RETURN_POLICY).start()
    now = datetime.now(UTC)
    sold = order(placed_at=now, delivered_at=now).model_dump(mode="json")

    def status(path, body=None):
        headers = {"Authorization": f"Bearer {server.token}", "Content-Type": "application/json"}
        method, content = ("POST", json.dumps(body)) if body else ("GET", None)
        return server.http.request(method, f"{server.url}/api/v1{path}", content=content, headers=headers).status_code

    assert status("/orders", [sold | {"id": "A1\x0023"}]) == 200
    assert status("/orders", [sold | {"id": "A\ud800"}]) == status("/orders", [sold | {"\ud800": 1}]) == 422
    assert status("/orders", [sold | {"status": "\ud800"}]) == status("/orders", [sold | {"total": "\ud800"}]) == 422
    assert status("/cases/R%00") == status("/cases/R%00/decisions", {"revision": 1, "action": "approve"}) == 404
    assert status(f"/cases?order_id=%00&cursor={HUGE}") == 200

    visitor = Visitor(server)
    visitor.as_guest().open_chat("/chat")
    visitor.write(f"The kettle \x00 from order A123 arrived broken \ud800 {EMAIL}")
    visitor.write("yes")
    visitor.close()
    assert status("/conversations/a%00/messages", {"id": "1\x00", "text": "a person\x00 please"}) == 200

    (case,) = server.get("/cases")["cases"]
    case = server.reaches(case["id"], "needs_review")
    decisions = f"/cases/{case['id']}/decisions"
    assert status(decisions, {"revision": HUGE, "action": "approve"}) in (409, 422)
    assert status(decisions, {"revision": 1, "action": "\ud800"}) == 422
    assert status(decisions, {"revision": case["revision"], "action": "approve", "note": "\ud800"}) == 422
    assert status(decisions, {"revision": case["revision"], "action": "approve", "note": "fine\x00"}) == 200
    server.reaches(case["id"], "refunded")
    assert (server.bank("A123"), "ERROR" in server.log.read_text()) == ([4000], False)
