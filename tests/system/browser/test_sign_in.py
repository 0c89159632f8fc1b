import time

import jwt
import pytest
from playwright.sync_api import expect

from tests.support.mail_server import link_in, text_of
from tests.support.pictures import picture
from tests.support.server import eventually
from tests.system.browser.pages import Visitor, attach, browser_set_to, loaded

SECRET = "s" * 64
WITHDRAW = "/chat/withdraw"


def test_a_customer_signs_in_by_a_link_and_in_a_frame_on_the_shops_page(smtp, storefront, demo, tmp_path):
    embedding = {"REFUNDBOT_EMBED_ORIGINS": storefront, "REFUNDBOT_TRUSTED_PROXIES": "127.0.0.1"}
    server = demo.start(**smtp.settings, **embedding, REFUNDBOT_CUSTOMER_SECRET=SECRET).server
    customer = demo.customer()
    attach(customer, "crack.jpg", picture())
    customer.write("I want a refund, it arrived broken")
    customer.press("I don't have the number")
    customer.sees("What e-mail address did you order with?")
    customer.write("ava@example.com")
    customer.sees("a link is on its way")

    customer = demo.visit(link_in(eventually(lambda: smtp.letters)[0]))
    customer.sees("Continue as ava@example.com")
    customer.photograph("link")
    customer.press("Show my orders")
    customer.sees("it arrived broken")
    loaded(customer.page.locator(".photos img"))
    customer.photograph("carried-over")
    for label in ("H890 ·", "Yes, send it"):
        customer.press(label)
    customer.sees("Passed it to our team")
    assert "for order H890" in text_of(eventually(lambda: smtp.letters[1:])[0])

    token = jwt.encode({"email": "ava@example.com", "exp": time.time() + 600, "order_id": "G789"}, SECRET)
    (tmp_path / "help.html").write_text(f'<iframe src="{server.url}/chat?token={token}" width="420" height="640">')
    # As behind an HTTPS proxy. Chromium takes Secure cookies from a loopback address.
    page = demo.browser.new_context(extra_http_headers={"X-Forwarded-Proto": "https"}).new_page()
    page.goto(f"{storefront}/help.html")
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="It arrived damaged").click()
    expect(frame.get_by_text("Here is your request for order G789")).to_be_visible()
    assert page.frames[1].url == f"{server.url}/chat"


@pytest.mark.exhaustive
def test_a_refused_cookie_is_explained_and_a_new_tab_keeps_the_sign_in(storefront, demo, tmp_path):
    server = demo.start(REFUNDBOT_EMBED_ORIGINS=storefront, REFUNDBOT_CUSTOMER_SECRET=SECRET).server
    token = jwt.encode({"email": "ava@example.com", "exp": time.time() + 600, "order_id": "G789"}, SECRET)
    # Under this name the desk sets no partitioned cookie, which is as if the browser knew none.
    desk = f"http://desk.localhost:{server.port}"
    frames = (f'<iframe src="{desk}{path}" height="320"></iframe>' for path in (f"/chat?token={token}", WITHDRAW))
    (tmp_path / "help.html").write_text("".join(frames))

    with browser_set_to(demo, tmp_path / "no-third-parties", {"cookie_controls_mode": 1}) as context:
        shopper = Visitor(context)
        shopper.page.goto(f"{storefront}/help.html")
        signed_in, withdrawing = (shopper.page.frame_locator("iframe").nth(place) for place in range(2))
        expect(signed_in.get_by_text("blocking the cookie")).to_be_visible()
        shopper.photograph("cookie-refused-in-a-frame")
        link = withdrawing.get_by_role("link", name="Open the chat in a new tab")
        expect(link).to_have_attribute("href", f"{desk}/chat#withdraw")
        with context.expect_page() as opening:
            signed_in.get_by_role("link", name="Open the chat in a new tab").click()
        opening.value.get_by_role("button", name="It arrived damaged").click()
        expect(opening.value.get_by_text("Here is your request for order G789")).to_be_visible()
        assert opening.value.url == f"{desk}/chat"

    no_cookies = {"default_content_setting_values": {"cookies": 2}}
    with browser_set_to(demo, tmp_path / "no-cookies", no_cookies, locale="zh-CN") as context:
        visitor, loads = Visitor(context), []
        visitor.page.on("request", lambda request: request.is_navigation_request() and loads.append(request.url))
        visitor.page.goto(f"{server.url}/chat", wait_until="commit")
        visitor.sees("请允许本网站使用 Cookie")
        visitor.photograph("cookie-refused")
        assert [url.removeprefix(server.url) for url in loads] == ["/chat", "/chat/login", "/chat/login?tried=1"]
