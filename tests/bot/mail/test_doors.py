import json
import re
import time

import httpx
import jwt
import pytest

from tests.support.mail_server import MailServer, link_in, text_of
from tests.support.server import Server, eventually
from tests.support.shop import EMAIL, NO_RETURN_POLICY, order

SECRET = "s" * 64


@pytest.fixture(scope="module")
def smtp():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def server(tmp_path_factory, smtp):
    settings = {"REFUNDBOT_CUSTOMER_SECRET": SECRET, "REFUNDBOT_EMBED_ORIGINS": "https://shop.example/"}
    settings["REFUNDBOT_TRUSTED_PROXIES"] = "127.0.0.1"
    with Server(tmp_path_factory.mktemp("doors"), **smtp.settings, **settings) as server:
        server.set_up(NO_RETURN_POLICY).start()
        orders = [order(), order(id="B234", email="bea@example.com")]
        server.post("/orders", [each.model_dump(mode="json") for each in orders]).raise_for_status()
        yield server
    assert "Fault:" not in server.log.read_text()


class Browser(httpx.Client):
    def __init__(self, server):
        super().__init__(base_url=server.url, trust_env=False, follow_redirects=True, timeout=30)
        self.server = server

    def arrive(self, token):
        assert self.get("/chat", params={"token": token}).raise_for_status().url == f"{self.server.url}/chat"
        return self.conversation

    @property
    def conversation(self):
        return jwt.decode(self.cookies["access_token"], options={"verify_signature": False})["identifier"]

    @property
    def shown(self):
        rows = self.server.rows("SELECT body FROM messages WHERE conversation_id = ?", self.conversation)
        return str([json.loads(body) for (body,) in rows])


@pytest.fixture
def browser(server):
    with Browser(server) as browser:
        yield browser


def token(secret=SECRET, algorithm="HS256", life_s=600, **claims):
    claims = {"email": EMAIL, "exp": time.time() + life_s} | claims
    return jwt.encode({name: value for name, value in claims.items() if value}, secret, algorithm)


def test_a_shops_token_leads_to_the_order_and_a_reload_changes_nothing(browser):
    conversation, shown = browser.arrive(token(order_id="A123")), browser.shown
    assert "What went wrong?" in shown
    assert (browser.arrive(token(order_id="A123")), browser.shown) == (conversation, shown)


def test_a_token_opens_no_one_elses_order(browser):
    browser.arrive(token(order_id="B234"))
    assert browser.server.rows("SELECT * FROM known_orders WHERE conversation_id = ?", browser.conversation) == []


def test_the_next_customer_at_a_shared_browser_sees_nothing_of_the_last(browser):
    browser.arrive(token())
    assert "A123" in browser.shown
    browser.arrive(token(email="bea@example.com"))
    assert "B234" in browser.shown
    assert "A123" not in browser.shown


@pytest.mark.parametrize(
    "flaw",
    [
        {"secret": "t" * 64},
        {"secret": None, "algorithm": "none"},
        {"algorithm": "HS512"},
        {"life_s": -120},
        {"life_s": 7200},
        {"exp": None},
        {"exp": [1]},
        {"exp": float("inf")},
        {"email": None},
        {"email": "78234"},
        "",
        "不是",
    ],
)
def test_a_bad_token_gives_the_plain_chat(browser, flaw):
    browser.arrive(token())
    browser.arrive(token(**flaw) if isinstance(flaw, dict) else flaw)
    assert browser.shown == "[]"


def test_only_listed_sites_may_frame_the_chat_and_none_the_desk(browser):
    chat = browser.get("/chat", headers={"X-Forwarded-Proto": "https"})
    assert chat.headers["Content-Security-Policy"].endswith("frame-ancestors https://shop.example")
    assert chat.headers["Set-Cookie"].endswith("HttpOnly; Secure; SameSite=None; Partitioned")
    desk = browser.get("/staff").headers["Content-Security-Policy"]
    assert desk.endswith("frame-ancestors 'none'")
    assert "https:" not in desk


def test_the_widgets_script_is_cached_and_sets_no_cookie(browser):
    script = browser.get("/widget.js")
    assert script.headers["Content-Type"] == "text/javascript; charset=utf-8"
    assert script.headers["Cache-Control"] == "public, max-age=300"
    assert SECRET not in script.text
    assert browser.get("/widget.js", headers={"If-None-Match": f"W/{script.headers['ETag']}"}).status_code == 304
    assert not browser.cookies


def test_the_shops_page_gives_the_language_if_it_is_offered(browser):
    browser.headers["Accept-Language"] = "fr"
    assert '<html lang="fr"' in browser.get("/chat", params={"lang": '"><b>'}).text
    assert '<html lang="de"' in browser.get("/chat", params={"lang": "de-AT", "token": token()}).text


def test_a_link_is_spent_by_its_button_and_not_by_a_scanner(server, smtp, browser):
    for number, text in enumerate(("I want a refund", "I don't have the number", EMAIL)):
        server.post("/conversations/relayed/messages", {"id": str(number), "text": text}).raise_for_status()
    link = link_in(eventually(lambda: smtp.letters)[0])
    for _ in range(2):
        assert "Show my orders" in browser.get(link).text
    assert not browser.cookies
    assert browser.post(link, headers={"Origin": "https://shop.example"}).status_code == 403
    assert browser.post(link).url.path == "/chat"
    assert "A123" in browser.shown
    assert browser.get(link).status_code == browser.post(link).status_code == 410


def test_a_mails_link_opens_its_case_and_no_other_order(server, browser, smtp):
    server.post("/orders", [order(id=name, email="cy@example.com").model_dump(mode="json") for name in ("C1", "C2")])
    case = server.open_case("C1")
    letter = eventually(lambda: next((each for each in smtp.letters if case["id"] in each["Subject"]), None))
    link = re.search(r"/chat/case/\S+", text_of(letter))[0]
    assert link in letter.get_body(("html",)).get_content()
    with Browser(server) as scanner:
        scanner.get(link).raise_for_status()
    someone_elses = browser.arrive(token())
    assert browser.get(link).url == f"{server.url}/chat"
    assert browser.conversation != someone_elses
    assert f"Request {case['id']} for order C1: it is waiting" in browser.shown
    proved = server.rows("SELECT order_id FROM known_orders WHERE conversation_id = ?", browser.conversation)
    ((state,),) = server.rows("SELECT state FROM conversations WHERE id = ?", browser.conversation)
    assert (proved, "signed_in_as" in state) == ([("C1",)], False)

    assert browser.get(link[:-1] + ("0" if link[-1] != "0" else "1")).status_code == 410
    server.post("/orders", [order(id="C1", email="cyrus@example.com").model_dump(mode="json")]).raise_for_status()
    assert browser.get(link).status_code == 410
