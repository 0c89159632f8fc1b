"""Mail as the common programs lay it out: their headers, parts, quotations and signatures."""

import html
import textwrap
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid

from tests.support.mail_server import text_of

AVA = "Ava Stone <ava@example.com>"
SHOP = "Example shop <refunds@shop.example>"


def _mail(sender, subject, replying_to, prefix="Re: ", **headers):
    mail = EmailMessage(SMTP)
    mail["From"], mail["To"], mail["Date"] = sender, SHOP, formatdate()
    mail["Message-ID"] = make_msgid(domain="mail.example")
    if replying_to:
        subject = prefix + replying_to["Subject"].removeprefix("Re: ")
        mail["In-Reply-To"] = replying_to["Message-ID"]
        mail["References"] = f"{replying_to['References'] or ''} {replying_to['Message-ID']}".strip()
    if subject:
        mail["Subject"] = subject
    for name, value in headers.items():
        mail[name.replace("_", "-")] = value
    return mail


def _wrapped(text):
    return "\n".join(textwrap.fill(line, 76, break_long_words=False) for line in text.splitlines())


def _quoted(letter):
    return "\n".join(f"> {line}".rstrip() for line in text_of(letter).splitlines())


def _divs(text):
    return "".join(f"<div>{html.escape(line) or '<br>'}</div>" for line in text.splitlines())


def _attach(mail, files, disposition="attachment"):
    for name, content in files.items():
        kind = {"jpg": "image/jpeg", "png": "image/png", "heic": "image/heic", "pdf": "application/pdf"}[
            name[-4:].strip(".")
        ]
        mail.add_attachment(content, *kind.split("/"), filename=name, disposition=disposition)
    return mail


def gmail(text, replying_to=None, subject="", sender=AVA, files=None, wrote=None, **headers):
    mail, plain, rich = _mail(sender, subject, replying_to, **headers), _wrapped(text), _divs(text)
    if replying_to:
        wrote = wrote or "On Tue, Mar 10, 2026 at 3:00\u202fPM Example shop <\nrefunds@shop.example> wrote:"
        plain += f"\n\n{wrote}\n\n{_quoted(replying_to)}\n"
        rich += (
            f'<br><div class="gmail_quote"><div dir="ltr" class="gmail_attr">{html.escape(wrote)}<br></div>'
            f'<blockquote class="gmail_quote">{_divs(text_of(replying_to))}</blockquote></div>'
        )
    mail.set_content(plain, cte="quoted-printable")
    mail.add_alternative(f'<div dir="ltr">{rich}</div>', "html")
    return _attach(mail, files or {})


def outlook(text, replying_to=None, subject="", sender=AVA, files=None, labels=None, **headers):
    mail, plain = _mail(sender, subject, replying_to, "RE: ", **headers), text.replace("\n", "\n\n")
    if replying_to:
        values = (SHOP, "Tuesday, March 10, 2026 3:00 PM", sender, replying_to["Subject"])
        names = labels or ("From: ", "Sent: ", "To: ", "Subject: ")
        block = "\n".join(name + value for name, value in zip(names, values, strict=True))
        plain += f"\n\n{block}\n\n{text_of(replying_to)}"
    mail.set_content(plain, charset="gb2312" if labels and "发" in labels[0] else "windows-1252", cte="base64")
    return _attach(mail, files or {})


def outlook_html(text, replying_to=None, subject="", sender=AVA, files=None, **headers):
    mail, rich = _mail(sender, subject, replying_to, "RE: ", **headers), _divs(text)
    if replying_to:
        rich += (
            '<div id="appendonsend"></div><hr style="display:inline-block;width:98%"><div id="divRplyFwdMsg">'
            f"<b>From:</b> {html.escape(SHOP)}<br><b>Sent:</b> Tuesday, March 10, 2026 3:00 PM<br>"
            f"<b>To:</b> {html.escape(sender)}<br><b>Subject:</b> {html.escape(replying_to['Subject'])}"
            f"<div>&nbsp;</div></div>{_divs(text_of(replying_to))}"
        )
    style = '<style type="text/css" style="display:none">P {margin-top:0}</style>'
    mail.set_content(f"<html><head>{style}</head><body>{rich}</body></html>", "html")
    return _attach(mail, files or {})


def iphone(text, replying_to=None, subject="", sender=AVA, files=None, **headers):
    """A reply is HTML alone, with the line about the sender inside the quotation. Photos are inline."""
    mail = _mail(sender, subject, replying_to, **headers)
    if replying_to:
        wrote = html.escape(f"On Mar 10, 2026, at 3:00\u202fPM, {SHOP} wrote:")
        rich = (
            f'<html><body dir="auto">{_divs(text)}<br><div dir="ltr">Sent from my iPhone</div><div dir="ltr"><br>'
            f'<blockquote type="cite">{wrote}<br><br></blockquote></div>'
            f'<blockquote type="cite">\ufeff{_divs(text_of(replying_to))}</blockquote></body></html>'
        )
        mail.set_content(rich, "html")
        mail.make_alternative()
    else:
        mail.set_content(text if files else f"{text}\n\nSent from my iPhone")
    _attach(mail, files or {}, "inline")
    if files and not replying_to:
        mail.add_attachment("\n\nSent from my iPhone", disposition="inline")
    return mail


PROGRAMS = (gmail, outlook, outlook_html, iphone)
