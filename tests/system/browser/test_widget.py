import os
import time
from pathlib import Path

import jwt
from playwright.sync_api import expect

from tests.support.pictures import picture
from tests.system.browser.pages import DESKTOP, PHONE, Visitor, browser_set_to

SECRET = "s" * 64
UNRULY = """
html { font-size: 40px; } body { transform: translateX(0); height: 3000px; font: italic 18px serif; }
body * { color: purple !important; letter-spacing: 3px !important; }
body > :not(h1, a), button, dialog, iframe { display: none !important; opacity: 0.2 !important; }
"""


def token(email, life_s=600):
    return jwt.encode({"email": email, "exp": time.time() + life_s}, SECRET)


class Shopper(Visitor):
    """At a shop with unruly styles and a strict content policy, which is another site than its desk."""

    def __init__(self, context, folder, storefront, desk):
        super().__init__(context)
        self.folder, self.storefront, self.desk, self.fetched = folder, storefront, desk, []
        self.page.on("request", lambda request: request.url.startswith(desk) and self.fetched.append(request.url))
        self.launcher, self.panel = self.page.locator(".launcher"), self.page.locator("refundbot-widget dialog")
        self.chat = self.page.frame_locator("iframe")
        self.box = self.chat.locator("#chat-input")
        (folder / "shop.css").write_text(UNRULY)

    def goes_to(self, name, attributes="", language="en", site=None):
        policy = f"default-src 'none'; style-src 'self'; img-src 'self'; script-src {self.desk}; frame-src {self.desk}"
        tag = f'<script src="{self.desk}/widget.js" async {attributes}></script>'
        (self.folder / f"{name}.html").write_text(
            f'<!doctype html><html lang="{language}"><meta name="viewport" content="width=device-width">'
            f'<meta http-equiv="Content-Security-Policy" content="{policy}; require-trusted-types-for \'script\'">'
            f'<link rel="stylesheet" href="shop.css">{tag}'
            f'<body><h1>The shop</h1><a href="{self.desk}/chat" data-refundbot-open>Send it back</a>{tag}'
        )
        self.page.goto(f"{site or self.storefront}/{name}.html")

    def says(self, text):
        expect(self.chat.locator("html:not([data-busy]) #chat-submit")).to_be_visible()
        self.box.fill(text)
        self.box.press("Enter")

    def reads(self, text):
        expect(self.chat.get_by_text(text).last).to_be_visible()

    def snap(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.wait_for_timeout(400)
            self.page.screenshot(path=Path(folder) / f"widget-{name}.png")


def test_one_tag_puts_the_chat_on_a_shops_page_with_third_party_cookies_blocked(storefront, demo, tmp_path):
    server = demo.start(REFUNDBOT_EMBED_ORIGINS=storefront, REFUNDBOT_CUSTOMER_SECRET=SECRET).server
    server.token = server.add_staff("meg")
    with browser_set_to(demo, tmp_path / "profile", {"cookie_controls_mode": 1}) as context:
        shopper = Shopper(context, tmp_path, storefront, server.url)
        page, launcher, panel, chat = shopper.page, shopper.launcher, shopper.panel, shopper.chat
        page.set_viewport_size(DESKTOP)

        shopper.goes_to("elsewhere", site=storefront.replace("localhost", "127.0.0.1"))
        assert any("not in REFUNDBOT_EMBED_ORIGINS" in line.text for line in page.console_messages())
        expect(launcher).to_have_count(0)

        shopper.goes_to("start", 'data-side="left" data-color="gold"', "de-AT")
        expect(launcher).to_have_accessible_name("Rückgabe und Erstattung")
        expect(launcher).to_have_css("color", "lch(0 0 0)")
        place = launcher.bounding_box()
        assert (place["x"], place["y"], place["height"]) == (16, DESKTOP["height"] - 64, 48)
        assert (set(shopper.fetched), context.cookies()) == ({f"{server.url}/widget.js"}, [])
        launcher.press("Enter")
        expect(chat.get_by_placeholder("Nachricht")).to_be_focused()
        shopper.reads("Bestellung")
        shopper.snap("german-desktop")
        page.keyboard.press("Escape")
        expect(panel).to_be_hidden()
        expect(launcher).to_be_focused()

        shopper.goes_to("ava", f'data-token="{token("ava@example.com")}"')
        page.get_by_role("link", name="Send it back").click()
        shopper.reads("signed in as ava@example.com")
        photo = {"name": "tee.heic", "mimeType": "image/heic", "buffer": picture("HEIF")}
        with page.expect_response("**/project/file*"), page.expect_file_chooser() as picker:
            chat.locator("#upload-button").click()
            picker.value.set_files(photo)
        expect(chat.get_by_role("button", name="Remove photo")).to_be_visible()
        shopper.says("The headphones in order G789 arrived damaged, I want a refund")
        chat.get_by_role("button", name="Yes, send it").click()
        shopper.reads("Passed it to our team")
        chat.locator(".photos a").click()
        expect(chat.locator(".enlarged img")).to_have_js_property("naturalWidth", 640)
        shopper.snap("photo")
        page.keyboard.press("Escape")
        expect(chat.locator(".enlarged")).to_have_count(0)
        # Only the chat's own frame is listened to.
        page.evaluate("new Promise((heard) => { onmessage = () => heard(); postMessage({ refundbot: 'close' }) })")
        expect(panel).to_be_visible()
        page.get_by_role("button", name="Close the chat").click()
        expect(page.get_by_role("link", name="Send it back")).to_be_focused()

        ((case_id,),) = server.rows("SELECT id FROM cases WHERE order_id = 'G789'")
        server.act(server.reaches(case_id, "needs_review"), "approve").raise_for_status()
        expect(launcher).to_have_accessible_description("New reply")
        shopper.snap("unread")
        launcher.click()
        expect(launcher).to_have_accessible_description("")
        expect(chat.locator(".printable > a")).to_be_in_viewport()
        shopper.snap("desktop")
        with context.expect_page() as tab:
            chat.locator(".printable > a").click()
        expect(tab.value.get_by_text(case_id)).to_be_visible()
        tab.value.close()
        shopper.says("Where is my refund?")
        expect(chat.locator("[data-step-type=user_message]").last).to_have_text("Where is my refund?")
        expect(chat.locator("html:not([data-busy])")).to_be_attached()

        page.set_viewport_size(PHONE)
        shopper.goes_to("basket", f'data-token="{token("ava@example.com", 900)}"')
        shopper.snap("closed-phone")
        launcher.click()
        shopper.reads("Where is my refund?")
        expect(chat.locator(".printable figure").last).to_be_in_viewport()
        assert panel.bounding_box() == {"x": 0, "y": 0, **PHONE}
        shopper.snap("phone")
        # A keyboard, as a phone reports it.
        page.evaluate("""Object.defineProperty(visualViewport, "height", { value: 480 });
            visualViewport.dispatchEvent(new Event("resize"))""")
        expect(chat.locator("body")).to_have_css("height", "428px")
        shopper.snap("keyboard")
        place = shopper.box.bounding_box()
        assert place["y"] + place["height"] < 480

        page.evaluate("token => refundbot.setToken(token)", token("bea@example.com"))
        shopper.reads("signed in as bea@example.com")
        expect(chat.locator("body")).not_to_contain_text(case_id)
        shopper.fetched.clear()
        page.evaluate("token => refundbot.setToken(token)", token("bea@example.com", 900))
        page.evaluate("refundbot.close()")
        assert not any("token=" in address for address in shopper.fetched)
        assert page.evaluate("document.documentElement.style.overflow") == ""

        shopper.goes_to("left-open", f'data-token="{token("bea@example.com", 60)}"')
        page.evaluate("Date.now = ((now) => () => now() + 90_000)(Date.now); refundbot.open()")
        expect(panel.get_by_role("alert")).to_contain_text("Please reload the page")

        shopper.goes_to("signed-out")
        page.route(f"{server.url}/chat?*", lambda route: route.abort(), times=1)
        launcher.click()
        expect(panel.get_by_role("alert")).to_contain_text("can't be opened right now")
        shopper.snap("unavailable")
        page.keyboard.press("Escape")
        launcher.click()
        shopper.reads("Hello!")
        expect(chat.locator("body")).not_to_contain_text("bea@example.com")
        assert shopper.errors == []
