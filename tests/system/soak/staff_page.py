"""A second manager, who also approves many cases at once. Only the staff's page can do that, and not the API."""

import threading
from contextlib import closing, suppress

import httpx
from websockets.exceptions import WebSocketException

from tests.support.visitors import Visitor
from tests.system.soak.killer import Killer

NAME = "second"


class StaffPage:
    def __init__(self, killer: Killer) -> None:
        self._killer, self._cookie, self._signing_in = killer, None, threading.Lock()
        self.token = killer.server.add_staff(NAME)

    def approve_those_of(self, prefix: str) -> int:
        """Ticks the listed cases whose order begins so. Returns how many were approved along with another.

        A kill may cut it off anywhere, and then the caller finds its case still waiting.
        """
        cut_off = (httpx.HTTPError, WebSocketException, OSError)
        with suppress(*cut_off), closing(Visitor(self._killer.any_server())) as visitor:
            with self._signing_in:
                visitor.cookie = self._cookie = self._cookie or visitor.try_password(NAME).cookies.get("access_token")
            if visitor.cookie and visitor.open_chat("/staff"):
                rows = self._press(visitor, "plain_cases", {}).get("rows", [])
                mine = [row for row in rows if row["orderId"].startswith(prefix)]
                ticked = [{name: row[name] for name in ("id", "revision", "proposal")} for row in mine]
                approved = self._press(visitor, "approve_plain", {"cases": ticked}).get("approved", [])
                return len(approved) if len(approved) > 1 else 0
        return 0

    def _press(self, visitor: Visitor, name: str, payload: dict) -> dict:
        return visitor.click(name, payload).raise_for_status().json()["response"]
