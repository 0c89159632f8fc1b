"""The admin pages of a real server, as a browser with no scripts uses them."""

import time

import httpx
from lxml import html

from tests.support.bank import SECRET
from tests.support.server import PASSWORD


def words_of(answer):
    return " ".join(html.fromstring(answer.text).text_content().split())


class Admin(httpx.Client):
    def __init__(self, server):
        super().__init__(base_url=server.url, trust_env=False, follow_redirects=True, timeout=60)
        self.server = server

    def signs_in(self, name="boss"):
        assert self.post("/staff/login", data={"username": name, "password": PASSWORD}).url.path == "/staff"
        return self

    def page(self, path=""):
        return self.get(f"/staff/admin/{path}")

    def submit(self, path, typed=(), files=None, form=0):
        """Sends that page's form with all that it holds, and what is `typed` over it. None clears a tick."""
        page = self.get(path) if path.startswith("/") else self.page(path)
        chosen = html.fromstring(page.raise_for_status().text).xpath("//form[@method='post']")[form]
        values = {
            name: value for name, value in (dict(chosen.form_values()) | dict(typed)).items() if value is not None
        }
        return self.post(chosen.action or page.url, data=values, files=files)

    def saves(self, path, typed=(), **more):
        """Gives the words of the page that follows."""
        answer = self.submit(path, typed, **more)
        assert answer.status_code == 200, words_of(answer)
        return words_of(answer)

    def is_refused(self, path, typed=(), **more):
        answer = self.submit(path, typed, **more)
        assert answer.status_code in (409, 422), words_of(answer)
        return words_of(answer)


def through(bank):
    return {"payouts": "http", "payout_url": bank.settings["REFUNDBOT_PAYOUT_URL"], "payout_secret": SECRET}


def chat(server, text):
    answer = server.post(f"/conversations/{time.monotonic()}/messages", {"id": "1", "text": text})
    return " ".join(reply["text"] for reply in answer.json()["replies"])
