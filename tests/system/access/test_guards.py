import httpx
import pytest
from websockets.exceptions import InvalidStatus

from bot.errors import UserError
from bot.settings import load_settings
from tests.support.server import PASSWORD
from tests.system.access.addresses import PROXY, PUBLIC_URL

HTTPS = {"X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def proxy(server):
    """A client at the address that the server trusts."""
    with httpx.Client(base_url=server.url, transport=httpx.HTTPTransport(local_address=PROXY)) as client:
        yield client


@pytest.fixture(scope="module")
def account(server):
    server.add_staff("gail")
    return {"username": "gail", "password": PASSWORD}


def is_secure(response):
    assert "HttpOnly" in response.headers["set-cookie"]
    return "Secure" in response.headers["set-cookie"]


def test_cookies_are_secure_behind_https_on_the_word_of_the_named_proxy_only(proxy, visit, account):
    assert is_secure(proxy.get("/chat", headers=HTTPS))
    assert is_secure(proxy.post("/staff/login", data=account, headers=HTTPS))
    assert not is_secure(proxy.get("/chat"))
    assert not is_secure(visit().request("GET", "/chat", HTTPS))
    assert is_secure(visit().request("GET", "/chat", {"Host": PUBLIC_URL.removeprefix("https://")}))


def test_wrong_passwords_are_throttled_by_an_address_that_only_the_proxy_can_give(proxy, visit, account):
    def through_the_proxy(address, password):
        headers = {"X-Forwarded-For": address}
        return proxy.post("/staff/login", data=account | {"password": password}, headers=headers).status_code

    # The client's own claims come first in the header, and the proxy adds what it saw.
    assert [through_the_proxy(f"192.0.2.{n}, 127.0.0.1", "wrong") for n in range(11)] == [401] * 10 + [429]
    assert through_the_proxy("192.0.2.99", PASSWORD) == 303
    assert visit().try_password("gail", headers={"X-Forwarded-For": "192.0.2.99"}).status_code == 429


@pytest.mark.parametrize(
    "origin", ["https://evil.example", "null", "http://[", "http://127.0.0.1:1", f"{PUBLIC_URL}.x"]
)
def test_another_sites_requests_and_sockets_are_refused(visit, origin):
    guest = visit().as_guest()
    with pytest.raises(InvalidStatus, match="403"):
        guest.open_chat("/chat", Origin=origin)
    assert guest.request("POST", "/staff/logout", {"Origin": origin}).status_code == 403
    asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    for method in ("OPTIONS", "GET"):
        for path in ("/api/v1/cases", "/api/v1/openapi.json", "/chat/user", "/chat/ws/socket.io/?EIO=4"):
            assert not any(name.startswith("access-control") for name in guest.request(method, path, asking).headers)


def test_our_own_origin_is_let_in_whether_or_not_the_proxy_keeps_the_host(server, proxy, visit):
    for origin in (server.url, PUBLIC_URL):
        assert visit().as_guest().open_chat("/chat", Origin=origin)[0] == "resume_thread"
    kept = HTTPS | {"Host": "desk.example"}
    assert proxy.post("/staff/logout", headers=kept | {"Origin": "https://desk.example"}).status_code == 200
    assert proxy.post("/staff/logout", headers=kept | {"Origin": "http://desk.example"}).status_code == 403


@pytest.mark.parametrize("name", ["%00", "a" * 5_000], ids=["null", "long"])
def test_a_name_that_no_file_can_have_is_not_found(visit, name):
    assert {visit().request("GET", f"/chat/{kind}/{name}").status_code for kind in ("public", "avatars")} == {404}


def test_a_corrupt_message_shows_the_visitor_no_exception(visit):
    guest = visit().as_guest()
    guest.open_chat("/chat")
    for payload in (
        None,
        {},
        {"message": {"id": "x", "output": "hi"}},
        {"message": {"id": guest.session, "output": 5}},
    ):
        guest.emit("client_message", payload)
    turn = guest.write("I want a refund")
    assert "order number" in turn
    assert '"isError": true' not in turn


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ('{"sessionId": "unknown", "action": {"name": "queue", "payload": {}}}', 403),
        ('{"sessionId": ["SESSION"], "action": {"name": "queue", "payload": {}}}', 422),
        ('{"sessionId": "SESSION", "action": {}}', 422),
        ('{"sessionId": "SESSION", "action": {"name": "queue", "payload": {}, "more": 1}}', 422),
        ('{"sessionId": "SESSION", "action": {"name": "\\ud800", "payload": {}}}', 422),
        ('{"sessionId": "SESSION", "action": {"name": "no such action", "payload": {}}}', 404),
        ("not JSON", 422),
    ],
)
def test_a_corrupt_click_is_refused_and_is_no_fault(visit, body, status):
    guest = visit().as_guest()
    guest.open_chat("/chat")
    headers, content = {"Content-Type": "application/json"}, body.replace("SESSION", guest.session)
    assert guest.request("POST", "/chat/project/action", headers, content=content).status_code == status


@pytest.mark.parametrize(
    ("name", "value"), [("TRUSTED_PROXIES", "*"), ("TRUSTED_PROXIES", "nginx"), ("RETENTION_DAYS", "0")]
)
def test_a_bad_setting_stops_the_start(tmp_path, monkeypatch, name, value):
    monkeypatch.setenv(f"REFUNDBOT_{name}", value)
    with pytest.raises(UserError, match=f"REFUNDBOT_{name}: "):
        load_settings(tmp_path)
