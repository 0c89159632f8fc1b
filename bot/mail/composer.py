"""How a customer's mail reads and looks: its text, the same in HTML under the shop's name and logo, and its thread."""

import html
import io
from collections.abc import Callable
from dataclasses import dataclass, field
from email.headerregistry import Address
from email.message import EmailMessage
from pathlib import Path
from string import Template
from typing import cast

from PIL import Image, ImageOps

from bot.dialogue.conversation import Dialogue
from bot.dialogue.links import ADDRESS, without_addresses
from bot.dialogue.memory import recall
from bot.dialogue.notices import read_out, trusted_links, with_links
from bot.dialogue.wording import Voice, paragraphs
from bot.errors import UserError
from bot.mail import references
from workflow.case import cases
from workflow.case.cases import Case
from workflow.conversations import handovers, letters, messages, sign_in_links
from workflow.conversations.letters import Taken
from workflow.conversations.messages import Message
from workflow.outbox import smtp
from workflow.outbox.addresses import mailbox
from workflow.outbox.mails import Mail
from workflow.store.database import Tx

ANSWER = "answer"
LINK_PATH = "/chat/link"
FOLDER = "brand"
# Twice the size at which it is shown, for sharp screens.
LOGO_SIZE = (480, 120)
_PAGE = Template(Path(__file__).with_name("letter.html").read_text(encoding="utf-8"))
_LOGO_ID = "logo@refundbot"
_OWN_SUBJECTS = (
    *("received", "question", "offer", "send_it_back", "label_ready", "sold_out"),
    *("reminder", "staff", "link", "withdrawal_received", ANSWER),
)
_LOGO = '<img src="cid:{id}" alt="" width="{width}" height="{height}" style="display:block;margin:0 0 8px">'
_LINK = '<a href="{url}" style="color:#0f766e">{url}</a>'
_BUTTON = (
    '<a href="{url}" style="display:inline-block;margin:8px 0;padding:11px 18px;border-radius:8px;background:#0f766e;'
    'color:#ffffff;font-weight:600;text-decoration:none">{label}</a>'
)


@dataclass
class _Words:
    text: str
    case: Case | None = None
    links: set[str] = field(default_factory=set)
    """The addresses in it that may be followed."""
    buttons: dict[str, str] = field(default_factory=dict)
    """By address, its label."""


@dataclass(frozen=True)
class Composer:
    sender: Address
    public_url: str
    shop_name: Callable[[], str]
    dialogue: Dialogue
    logo: bytes | None = None
    reads_replies: bool = False

    def letter(self, tx: Tx, mail: Mail, to: Address) -> EmailMessage:
        voice, shop = self.dialogue.voice_of(tx, mail.conversation_id), self.shop_name()
        voice, reference = voice.by_mail if self.reads_replies else voice, references.reference(tx, mail, to.addr_spec)
        theirs = self._their_letter(tx, mail, to)
        if mail.name == "link":
            url = f"{self.public_url}{LINK_PATH}/{sign_in_links.mint(tx, mail.id)}"
            text = voice.say("mail_link", shop=shop, url=url, minutes=sign_in_links.LIFE_MINUTES)
            words, small_print = _Words(text, buttons={url: voice.say("link_button")}), ""
        else:
            words = self._with_its_footer(tx, self._news(tx, mail, voice), voice, to)
            is_unasked = mail.name == ANSWER and theirs and not theirs.is_confirmed
            small_print = paragraphs(
                voice.say("mail_unconfirmed") if is_unasked else None,
                voice.say("mail_reference", reference=reference) if self.reads_replies else None,
            )
        sender = Address(self.sender.display_name or " ".join(shop.split()), addr_spec=self.sender.addr_spec)
        subject, text = _subject(mail, theirs, voice, shop), paragraphs(words.text, small_print)
        letter = smtp.plain_letter(mail.id, sender, to, subject, text, tx.now, reference)
        _add_html(letter, voice, shop, self.logo, words, small_print)
        letter["Content-Language"] = voice.language
        if mail.name == ANSWER:
            letter.replace_header("Auto-Submitted", "auto-replied")
        # A reply keeps References, also where a provider has replaced the Message-ID.
        thread = [f"<thread.{reference}@{self.sender.domain}>"] * self.reads_replies
        if theirs and theirs.header_id:
            letter.set_raw("In-Reply-To", theirs.header_id)
            thread.append(theirs.header_id)
        if thread:
            letter.set_raw("References", "\n ".join(thread))
        return letter

    def _their_letter(self, tx: Tx, mail: Mail, to: Address) -> Taken | None:
        if mail.name == ANSWER:
            return letters.find(tx, mail.id.removesuffix(f":{ANSWER}"))
        post = recall(tx, mail.conversation_id).by_mail
        is_theirs = mail.name == "staff" or (post and post.address.casefold() == to.addr_spec.casefold())
        return letters.latest_in(tx, mail.conversation_id) if is_theirs else None

    def _news(self, tx: Tx, mail: Mail, voice: Voice) -> _Words:
        case = cases.get(tx, mail.case_id) if mail.case_id else None
        if case and mail.name == "received":
            return _Words(voice.say("notice_received", case_id=case.id, order_id=case.order_id), case)
        if mail.name == ANSWER:
            said = [m for m in messages.replies_to(tx, mail.id.removesuffix(f":{ANSWER}")) if m.kind == "reply"]
        else:
            said = list(filter(None, [messages.find(tx, mail.id)]))
        if not said:
            raise LookupError(f"message {mail.id} is not stored")
        words = _Words("", case or _case_in(tx, said[-1]))
        for message in said:
            reply = read_out(voice, message)
            choices = [f"• {choice}" for choice in reply.choices if self.reads_replies]
            options = "\n".join([voice.say("mail_choices"), *choices]) if choices else None
            words.text = paragraphs(words.text, with_links(voice, reply, self.public_url).text, options)
            words.links |= trusted_links(voice, message)
            if paper := reply.printable:
                for name, url in zip(paper.names(voice), (paper.url, paper.qr_url), strict=True):
                    words.buttons |= {self.public_url + url if url.startswith("/") else url: name} if url else {}
        return words

    def _with_its_footer(self, tx: Tx, words: _Words, voice: Voice, to: Address) -> _Words:
        case, url = words.case, f"{self.public_url}/chat"
        if case and mailbox(references.address_of(tx, case)) == to:
            url = self.public_url + references.case_link(tx, case)
            words.buttons[url] = voice.say("mail_open_case")
        gift = voice.say("mail_gift", case_id=case.id) if case and case.request.gift else None
        words.text = paragraphs(words.text, gift, voice.say("mail_footer", shop=self.shop_name(), url=url))
        words.links |= voice.links | {url}
        return words


def _case_in(tx: Tx, message: Message) -> Case | None:
    """The one that a reply of the bot's or of staff's is about."""
    waiting = handovers.all_open_in(tx, str(message.conversation_id))
    case_id = message.body.get("follows") or next((each.case_id for each in waiting if each.case_id), None)
    return cases.find(tx, case_id) if case_id else None


def _subject(mail: Mail, theirs: Taken | None, voice: Voice, shop: str) -> str:
    """Gmail keeps a thread together only under one subject. Nothing else that a customer wrote goes into one."""
    if mail.name in (ANSWER, "staff") and theirs and theirs.subject:
        return f"Re: {without_addresses(theirs.subject).replace('=?', '= ?')}"
    about = mail.name if mail.name in _OWN_SUBJECTS else "news"
    return voice.say(f"mail_subject_{about}", shop=shop, case_id=mail.case_id)


def logo_in(data_dir: Path) -> bytes | None:
    """As a small PNG, which every mail program shows."""
    file = next(iter(sorted(path for path in (data_dir / FOLDER).glob("*") if path.stem.lower() == "logo")), None)
    if file is None:
        return None
    try:
        with Image.open(file, formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            logo = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise UserError(f"{file} can't be used as the logo. Save it as a PNG or a JPEG.") from None
    logo.thumbnail(LOGO_SIZE)
    logo.save(out := io.BytesIO(), "PNG", optimize=True)
    return out.getvalue()


def _add_html(letter: EmailMessage, voice: Voice, shop: str, logo: bytes | None, words: _Words, small: str) -> None:
    heading, text = html.escape(shop), words.text
    if logo:
        width, height = (max(1, side // 2) for side in Image.open(io.BytesIO(logo)).size)
        heading = _LOGO.format(id=_LOGO_ID, width=width, height=height) + heading
    for url, name in words.buttons.items():
        text = text.replace(voice.say("named_link", name=name, url=url), url)
    body, foot = (_as_html(each, words) for each in (text.removesuffix(shop), small))
    letter.add_alternative(_PAGE.substitute(language=voice.language, heading=heading, body=body, foot=foot), "html")
    if logo:
        part = cast(EmailMessage, letter.get_body(("html",)))
        part.add_related(logo, "image", "png", cid=f"<{_LOGO_ID}>", disposition="inline", filename="logo.png")


def _as_html(text: str, words: _Words) -> str:
    def line(said: str) -> str:
        if said in words.buttons:
            return _BUTTON.format(url=html.escape(said), label=html.escape(words.buttons[said]))
        written, end = "", 0
        for link in (found for found in ADDRESS.finditer(said) if found[0] in words.links and "://" in found[0]):
            written += html.escape(said[end : link.start()]) + _LINK.format(url=html.escape(link[0]))
            end = link.end()
        return written + html.escape(said[end:])

    blocks = ("<br>".join(map(line, block.splitlines())) for block in text.split("\n\n") if block.strip())
    return "\n".join(f'<p style="margin:0 0 14px">{block}</p>' for block in blocks)
