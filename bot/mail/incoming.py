"""Takes a stranger's e-mail apart: who sent it, whether a person did, their own words, and their attachments."""

import hashlib
import re
import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import getaddresses
from itertools import takewhile
from typing import cast

import quotequail
from inscriptis import get_text
from lxml import html
from pydantic import ConfigDict, TypeAdapter, with_config

MAX_SECONDS = 20
MAX_CHARACTERS = 20_000
MAX_HTML_CHARACTERS = 2_000_000
MAX_ATTACHMENTS = 30
MAX_SUBJECT = 200
MAX_HEADER_IDS = 50

_FROM_A_PROGRAM = (
    *("List-Id", "List-Unsubscribe", "List-Post", "X-Autoreply", "X-Autorespond", "X-Failed-Recipients", "X-Loop"),
    "X-MS-Exchange-Inbox-Rules-Loop",
)
_SAYS_SO = {
    "Auto-Submitted": re.compile(r"^(?!no\b)"),
    "Precedence": re.compile(r"bulk|list|junk|auto"),
    "X-Auto-Response-Suppress": re.compile(r"all|autoreply"),
    "Return-Path": re.compile(r"^<\s*>$"),
    "X-Spam-Flag": re.compile(r"yes"),
    "Authentication-Results": re.compile(r"dmarc=fail"),
}
_NOBODY = re.compile(r"mailer.?daemon|postmaster|no.?reply|not.?reply|^bounces?\b|ne.?pas.?repondre")
# For the programs that set none of those headers.
_AUTOMATIC_SUBJECT = re.compile(
    r"\W*(auto(matic|mated)?[ -]?(reply|response)|auto:|out of (the )?office|undeliver|delivery (status|failure)"
    r"|mail delivery|automatische antwort|abwesenheit|unzustellbar|réponse automatique|absente? du bureau"
    r"|respuesta automática|fuera de la oficina|(qq)?自动[回答]复|系统退信)",
    re.IGNORECASE,
)
_PASSED_ON = re.compile(r"(\s*(re|fwd?|aw|wg|tr|rv|回复|答复|转发)\s*[:：])+\s*", re.IGNORECASE)
_HEADER_ID = re.compile(r"<(?![^>]*=\?)[!-;=?-~]{1,250}>")
_HEADER_LINE = re.compile(r"\*?[\w ]{1,12}[:：]")
_LABELLED = re.compile(r"[-\w ]+(: |：)")
_WIDER_CHARSETS = dict.fromkeys(("us-ascii", "ascii", "unknown-8bit"), "utf-8") | {
    "gb2312": "gb18030",
    "gbk": "gb18030",
}
_RULE = re.compile(r"[-_=]{4,}")


@dataclass(frozen=True)
class Attachment:
    name: str
    picture: bytes | None
    """None for a file that doesn't claim to be one."""
    is_inline: bool


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True)
class Incoming:
    digest: str
    """The same for each copy of it."""
    sender: str | None
    """None unless one person wrote it. It is only their word."""
    name: str = ""
    wants_replies_elsewhere: bool = False
    subject: str = ""
    is_passed_on: bool = False
    """Its subject is that of a mail which it answers or forwards."""
    header_id: str | None = None
    earlier_ids: list[str] = field(default_factory=list)
    """Those of its thread, the latest first."""
    text: str = ""
    """Without what it quotes."""
    with_quotes: str = ""
    attachments: list[Attachment] = field(default_factory=list)


_AS_JSON = TypeAdapter(Incoming)


def open_safely(raw: bytes, ours: Collection[str]) -> Incoming | None:
    """Slow, so not for the event loop. A made-up mail can keep these libraries busy for ever, hence the process."""
    command = [sys.executable, "-P", "-m", __name__, *ours]
    try:
        done = subprocess.run(command, input=raw, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        return None
    return None if done.returncode else _AS_JSON.validate_json(done.stdout)


def take_apart(raw: bytes, ours: Collection[str]) -> Incoming:
    """`ours` are the shop's own addresses, in lower case."""
    mail = message_from_bytes(raw, policy=policy.default)
    senders = getaddresses(list(map(str, mail.get_all("From", []))))
    name, address = senders[0] if len(senders) == 1 else ("", "")
    subject = " ".join(_clean(str(mail.get("Subject", ""))).split())[:MAX_SUBJECT]
    if not address.isascii() or address.lower() in ("", *ours) or _is_automatic(mail, address, subject):
        return Incoming("", None)
    parts = list(_parts(mail))
    texts = [_text_of(part) for part in parts if _is_its_text(part)]
    whole = _clean("\n".join(texts))
    raw_headers = {key.lower(): value for key, value in mail.raw_items()}
    ids = {key: _HEADER_ID.findall(raw_headers.get(key, "")) for key in ("message-id", "in-reply-to", "references")}
    known_by = ids["message-id"], address, raw_headers.get("date"), subject, whole
    passed_on = _PASSED_ON.match(subject)
    elsewhere = {each.lower() for _, each in getaddresses(list(map(str, mail.get_all("Reply-To", []))))}
    return Incoming(
        digest=hashlib.sha256(ascii(known_by).encode()).hexdigest()[:32],
        sender=address,
        name=" ".join(_clean(name).split())[:100],
        wants_replies_elsewhere=bool(elsewhere - {address.lower()}),
        subject=subject[passed_on.end() :] if passed_on else subject,
        is_passed_on=bool(passed_on),
        header_id=next(iter(ids["message-id"]), None),
        earlier_ids=[*ids["in-reply-to"], *reversed(ids["references"])][:MAX_HEADER_IDS],
        text=_own_words(whole[: 5 * MAX_CHARACTERS], ours)[:MAX_CHARACTERS],
        with_quotes=_clean("\n".join(_content(part) for part in parts if _is_its_text(part))[:MAX_HTML_CHARACTERS]),
        attachments=[_attachment(part) for part in parts if _is_a_file(part)][:MAX_ATTACHMENTS],
    )


def _clean(text: str) -> str:
    """A header's raw bytes come through as lone surrogates."""
    return text.encode(errors="surrogateescape").decode(errors="replace").replace("\0", "").replace("\xa0", " ")


def _is_automatic(mail: EmailMessage, address: str, subject: str) -> bool:
    said = ((_SAYS_SO.get(key.title()), value) for key, value in mail.raw_items())
    return (
        any(header in mail for header in _FROM_A_PROGRAM)
        or any(pattern and pattern.search(value.strip().lower()) for pattern, value in said)
        or mail.get_content_type() == "multipart/report"
        or bool(_NOBODY.search(address.lower().partition("@")[0]) or _AUTOMATIC_SUBJECT.match(subject))
    )


def _parts(part: EmailMessage) -> Iterator[EmailMessage]:
    """In order. Of alternatives, the plain text if there is one, with the others' attachments."""
    if part.get_content_maintype() != "multipart":
        yield part
        return
    groups = [list(_parts(cast(EmailMessage, child))) for child in part.iter_parts()]
    if part.get_content_subtype() != "alternative":
        yield from (each for group in groups for each in group)
        return
    texts = [[each for each in group if _is_its_text(each)] for group in groups]
    yield from next((group for group in texts if any(_content(each).strip() for each in group)), [])
    yield from (each for group in groups for each in group if not _is_its_text(each))


def _is_its_text(part: EmailMessage) -> bool:
    return part.get_content_type() in ("text/plain", "text/html") and not (part.is_attachment() or part.get_filename())


def _is_a_file(part: EmailMessage) -> bool:
    return not _is_its_text(part) and "signature" not in part.get_content_subtype()


def _attachment(part: EmailMessage) -> Attachment:
    name = " ".join(_clean(part.get_filename() or part.get_content_type()).split())[:100]
    is_a_picture = part.get_content_maintype() == "image" or re.search(r"(?i)\.(jpe?g|png|webp|hei[cf])$", name)
    content = part.get_payload(decode=True) if is_a_picture else None
    return Attachment(name, content if isinstance(content, bytes) else None, not part.is_attachment())


def _content(part: EmailMessage) -> str:
    """Programs often send UTF-8 as ASCII or with no name, and all of GB 18030 as its older subsets."""
    charset = part.get_content_charset() or "us-ascii"
    if wider := _WIDER_CHARSETS.get(charset):
        with suppress(UnicodeDecodeError):
            return cast(bytes, part.get_payload(decode=True)).decode(wider)
    return cast(str, part.get_content())


def _text_of(part: EmailMessage) -> str:
    content = _content(part)
    if part.get_content_subtype() == "plain" or not content.strip():
        return content
    page = html.document_fromstring(content[:MAX_HTML_CHARACTERS].encode(), html.HTMLParser(encoding="utf-8"))
    # As plain text has it, so that answers between two quotations are kept in the same way.
    for quotation in list(page.iter("blockquote")):
        quotation.clear(keep_tail=True)
        quotation.text = ">"
    lines = get_text(html.tostring(page, encoding="unicode")).splitlines()
    return "\n".join(line.strip() for line in lines)


def _own_words(text: str, ours: Collection[str]) -> str:
    (_, top), *quoted = quotequail.quote("\n".join(text.splitlines()), quote_intro_line=True)
    lines, below = top.strip().splitlines(), [line for _, part in quoted for line in part.splitlines()]
    if (inner := quotequail.unwrap(top)) and inner["type"] == "forward":
        end = len(inner.get("text_top", "").strip().splitlines())
        lines, below = lines[:end], lines[end:] + below
    # The library takes a last "PS: …" for one of the headers with which Outlook begins a quotation.
    from_us = next((place for place, line in enumerate(below[:12]) if any(a in line.lower() for a in ours)), 0)
    theirs = list(takewhile(lambda line: _LABELLED.match(line) or not line.strip(), below[:from_us]))
    lines, below = lines + theirs, below[len(theirs) :]
    # The library lacks some languages' words for "wrote" and "From", but any such line names the shop.
    for place, line in enumerate(lines):
        is_a_heading = _HEADER_LINE.match(line) or line.rstrip().endswith((":", "："))
        if is_a_heading and any(address in line.lower() for address in ours):
            lines, below = lines[:place], lines[place:] + below
            break
    while lines and (_RULE.match(lines[-1]) or not lines[-1].strip()):
        lines.pop()
    first_quote = next((place for place, line in enumerate(below[:6]) if line.startswith(">")), len(below))
    own = (line.rstrip() for line in (*lines, *below[first_quote:]) if not line.startswith(">"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(own).replace("\ufffc", "").replace("\ufeff", "")).strip()


if __name__ == "__main__":
    sys.stdout.buffer.write(_AS_JSON.dump_json(take_apart(sys.stdin.buffer.read(), sys.argv[1:])))
