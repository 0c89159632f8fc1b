from datetime import UTC, datetime, timedelta

from bot.ops.demo.sample import EMAIL
from tests.support.server import Server

WAITING = {"needs_review": 6, "needs_policy": 1, "needs_customer": 3, "needs_return": 2, "needs_payment": 1}


def test_the_demo_opens_on_a_past_and_a_queue_that_are_made_once(tmp_path):
    with Server(tmp_path, REFUNDBOT_DATABASE_URL="") as server:
        server.data /= "demo"
        server.start("demo")
        statuses = dict(server.rows("SELECT status, count(*) FROM cases GROUP BY status"))
        assert statuses.keys() - WAITING.keys() == {"refunded", "resolved", "rejected", "withdrawn"}
        assert WAITING.items() <= statuses.items()
        assert server.rows("SELECT why FROM handovers ORDER BY id") == [("asked",), ("change_address",)]
        assert len(server.rows("SELECT DISTINCT good FROM ratings")) == 2
        assert server.rows("SELECT id FROM cases WHERE alarm IS NOT NULL") == []
        assert server.rows("SELECT 1 FROM cases JOIN orders ON orders.id = order_id WHERE email = ?", EMAIL) == []
        ((first, last),) = server.rows("SELECT min(at), max(at) FROM events")
        now = datetime.now(UTC).replace(tzinfo=None)
        assert datetime.fromisoformat(first) < now - timedelta(90) < datetime.fromisoformat(last) < now

        server.kill()
        server.start("demo")
        assert server.rows("SELECT count(*) FROM cases") == [(sum(statuses.values()),)]
    assert "Fault:" not in server.log.read_text()
