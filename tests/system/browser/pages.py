"""Chromium, and what people do in it."""

import json
import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from bot.ops.demo.sample import PASSWORD

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_FEATURES_OFF = (
    # Each window would draw its address bar's pop-ups and keep a spare process, which costs as much as our page does.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton",
    "SpareRendererForSitePerProcess",
    # The flag replaces Playwright's own, so these are repeated: those that call out, and those that it relies on.
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
    "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding,ThirdPartyStoragePartitioning",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
QUIET += ["--disable-gpu", f"--disable-features={','.join(_FEATURES_OFF)}"]
DESKTOP = {"width": 1100, "height": 900}
PHONE = {"width": 390, "height": 844}


class Visitor:
    """One page, and what a person does on it."""

    def __init__(self, context):
        self.page = context.new_page()
        self.hosts, self.errors = set(), []
        self.page.on("request", lambda request: self.hosts.add(urlsplit(request.url).hostname))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))

    def write(self, text):
        expect(self.page.locator("#chat-submit")).to_be_visible()
        self.page.locator("#chat-input").fill(text)
        self.page.locator("#chat-submit").click()

    def press(self, label):
        self.page.get_by_role("button", name=label).last.click()

    def sees(self, text):
        expect(self.page.get_by_text(text).last).to_be_visible()

    def row(self, order_id):
        return self.page.locator(".row", has=self.page.get_by_text(f"Order {order_id}", exact=True)).first

    def card(self, order_id, status="needs_review"):
        """Searches for the order's newest case, unless one of its cards is open."""
        if not self.page.locator("article[data-case] h2", has_text=f"Order {order_id}R-").is_visible():
            self.page.get_by_label("Search").fill(order_id)
            expect(self.page.get_by_label("Verdict")).to_be_disabled()
            expect(self.page.locator(".queue ul")).to_have_attribute("aria-busy", "false")
            self.row(order_id).locator(".opener").click()
        card = self.page.locator(f"article[data-status={status}]", has_text=f"Order {order_id}R-")
        expect(card).to_be_visible()
        return card

    def conversation(self):
        self.press("Conversations")
        self.page.locator("[data-row^=conversation] .opener").last.click()
        return self.page.locator("[data-conversation]")

    def request(self, text, *choices):
        self.write(f"{text}, my e-mail is ava@example.com")
        for choice in (*choices, "Yes, send it"):
            self.press(choice)
        self.sees("Passed it to our team")

    def photograph(self, name):
        """Set SCREENSHOTS to a folder to keep pictures at both widths. Nothing may be wider than the page."""
        for size, viewport in (("phone", PHONE), ("desktop", DESKTOP)):
            self.page.set_viewport_size(viewport)
            assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.wait_for_timeout(400)
                self.page.screenshot(path=Path(folder) / f"{name}-{size}.png")


def attach(visitor, name, data):
    """Chainlit may replace the field just as it is filled, and the page then hears nothing."""
    page = visitor.page
    page.evaluate("window.heard = false; addEventListener('change', () => heard = true, {capture: true, once: true})")
    file = {"name": name, "mimeType": "image/heic" if name.endswith(".heic") else "image/jpeg", "buffer": data}
    for _ in range(3):
        page.locator("#upload-button-input").set_input_files(file)
        if page.evaluate("heard"):
            return
    raise AssertionError("The page took no file.")


def loaded(image):
    expect(image).to_have_js_property("naturalWidth", 320)


def browser_set_to(demo, folder, settings, **options):
    """Chromium's own cookie settings are kept in a profile."""
    (folder / "Default").mkdir(parents=True)
    (folder / "Default" / "Preferences").write_text(json.dumps({"profile": settings}))
    chromium = demo.browser.browser_type
    return chromium.launch_persistent_context(folder, executable_path=CHROMIUM, args=QUIET, viewport=PHONE, **options)


class Demo:
    def __init__(self, browser, server):
        self.browser, self.server, self.visitors = browser, server, []

    def start(self, **settings):
        self.server.env.update(settings)
        self.server.migrated_at(self.server.data / "demo" / "refundbot.sqlite")
        self.server.start("demo --empty")
        self.server.data /= "demo"
        return self

    def visit(self, path, context=None):
        visitor = Visitor(context or self.browser.new_context(viewport=DESKTOP))
        visitor.page.goto(self.server.url + path)
        self.visitors.append(visitor)
        return visitor

    def customer(self):
        customer = self.visit("/")
        customer.sees("Hello!")
        return customer

    def staff(self, name="manager", context=None, password=PASSWORD):
        member = self.visit("/staff", context)
        member.page.get_by_label("Name").fill(name)
        member.page.get_by_label("Password").fill(password)
        member.photograph("sign-in")
        member.press("Sign in")
        member.sees(f"Hello, {name}")
        return member
