import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.shop import NO_RETURN_POLICY, order
from workflow import nodes, policy_source
from workflow.policy_source import PolicySource, PolicyUnavailable

STRICTER = NO_RETURN_POLICY.replace("days: 30", "days: 1")
BROKEN = NO_RETURN_POLICY.replace("days: 30", "dais: 1")


@pytest.fixture
def site(shop, monkeypatch):
    """Serves the shop's policy. Each request takes the next of `statuses`, where None never answers."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status = server.statuses.pop(0)
            if status is None:
                closing.wait()
                return
            self.send_response(status)
            self.end_headers()
            self.wfile.write(NO_RETURN_POLICY.encode())

    closing = threading.Event()
    monkeypatch.setattr(nodes, "FIRST_BACK_OFF_S", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        shop.policy.location = f"http://127.0.0.1:{server.server_port}/policy.yaml?key=secret"
        yield server
        closing.set()
        server.shutdown()


async def test_a_url_that_recovers_within_the_tries_gives_its_policy(shop, site):
    site.statuses = [503, 500, 200]
    case = await shop.case_for(order())
    assert (case.status, case.proposal.verdict, site.statuses) == ("needs_review", "eligible", [])


async def test_a_url_that_is_down_or_silent_ends_with_staff_after_three_tries(shop, site, monkeypatch):
    monkeypatch.setattr(policy_source, "FETCH_TIMEOUT_S", 1)
    site.statuses = [503, 404, None, 200]
    case = await shop.case_for(order())
    assert (case.status, site.statuses, shop.told(case)) == ("needs_policy", [200], [])
    assert "no answer" in case.warning
    assert "secret" not in case.warning


async def test_an_edit_applies_to_new_cases_and_an_open_case_keeps_its_policy(shop):
    first = await shop.case_for(order())
    shop.policy_file.write_text(STRICTER)
    second = await shop.case_for(order(id="B2"))
    first = await shop.act(first, "edit", note="again", facts={"reason": "defective"})
    assert (first.proposal.verdict, second.proposal.verdict) == ("eligible", "ineligible")


async def test_a_broken_edit_keeps_the_last_good_policy_until_it_is_mended(shop):
    await shop.policy.versions()
    shop.policy_file.write_text(BROKEN)
    assert (await shop.case_for(order())).proposal.verdict == "eligible"
    assert "policy.yaml, line 9" in shop.policy.problem

    shop.policy_file.write_text(STRICTER)

    assert (await shop.case_for(order(id="B2"))).proposal.verdict == "ineligible"
    assert shop.policy.problem is None


async def test_the_last_good_policy_outlives_a_restart(tmp_path):
    file, spare = tmp_path / "policy.yaml", tmp_path / "spare.json"
    file.write_text(NO_RETURN_POLICY)
    good = await PolicySource(str(file), spare).versions()
    file.write_text(BROKEN)
    assert await PolicySource(str(file), spare).versions() == good
    with pytest.raises(PolicyUnavailable, match="line 9"):
        await PolicySource(str(file)).versions()
