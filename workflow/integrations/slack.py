"""Announcements to a chat's incoming webhook, in Slack's form, which other chats take too."""

import html
import json
from dataclasses import dataclass, field

from workflow.case.announcements import Announcer
from workflow.outbox.deliveries import Delivery, post
from workflow.outbox.engine import Trouble

_WORTH_ANOTHER_TRY = (408, 429)


@dataclass
class SlackAnnouncer(Announcer):
    kind = "announce_url"
    url: str = field(repr=False)

    def body(self, subject: str, text: str) -> dict[str, str]:
        return {"text": html.escape(f"{subject}\n{text}", quote=False)}

    async def send(self, delivery: Delivery) -> Trouble | None:
        answer = await post(self.url, json.dumps(delivery.body), {"webhook-id": delivery.id})
        if isinstance(answer, Trouble):
            return answer
        status = answer.status_code
        is_final = status < 500 and status not in _WORTH_ANOTHER_TRY
        return None if answer.is_success else Trouble(f"the webhook answered {status}", is_final)
