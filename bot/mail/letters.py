"""A queued mail as the customer reads it."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime

from bot.dialogue.conversation import Dialogue
from bot.dialogue.notices import read_out
from bot.dialogue.wording import Voice
from bot.mail.links import LINK_PATH
from workflow.case import cases
from workflow.conversations import sign_in_links
from workflow.outbox.mails import Mail
from workflow.store import mail_feed
from workflow.store.database import Tx

_ANY_SERVER = SMTP.clone(cte_type="7bit")
_OWN_SUBJECTS = ("received", "question", "offer", "send_it_back", "reminder", "staff", "link", "withdrawal_received")


def plain_letter(stable_id: str, sender: Address, to: Address, subject: str, text: str, at: datetime) -> EmailMessage:
    letter = EmailMessage(_ANY_SERVER)
    letter["From"], letter["To"] = sender, to
    letter["Subject"] = " ".join(subject.split())
    letter["Date"] = format_datetime(at)
    # The same for every try, so that a mailbox can drop a second copy.
    letter["Message-ID"] = f"<{hashlib.sha256(stable_id.encode()).hexdigest()[:32]}@{sender.domain}>"
    letter["Auto-Submitted"] = "auto-generated"
    letter.set_content(text)
    return letter


@dataclass(frozen=True)
class Stationery:
    dialogue: Dialogue
    sender: Address
    public_url: str
    shop_name: Callable[[], str]

    def letter(self, tx: Tx, mail: Mail, to: Address) -> EmailMessage:
        voice, shop = self.dialogue.voice_of(tx, mail.conversation_id), self.shop_name()
        # Nothing that a customer or an import wrote goes into the subject.
        subject = voice.say(
            f"mail_subject_{mail.name if mail.name in _OWN_SUBJECTS else 'news'}", shop=shop, case_id=mail.case_id
        )
        return plain_letter(mail.id, self.sender, to, subject, self._text(tx, mail, voice, shop), tx.now)

    def _text(self, tx: Tx, mail: Mail, voice: Voice, shop: str) -> str:
        if mail.name == "link":
            url = f"{self.public_url}{LINK_PATH}/{sign_in_links.mint(tx, mail.id)}"
            return voice.say("mail_link", shop=shop, url=url, minutes=sign_in_links.LIFE_MINUTES)
        if mail.name == "received" and mail.case_id:
            news = voice.say("notice_received", case_id=mail.case_id, order_id=cases.get(tx, mail.case_id).order_id)
        elif message := mail_feed.message(tx, mail.id):
            news = read_out(voice, message).text
        else:
            raise LookupError(f"message {mail.id} is not stored")
        return f"{news}\n\n{voice.say('mail_footer', shop=shop, url=f'{self.public_url}/chat')}"
