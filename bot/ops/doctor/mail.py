"""Checks the SMTP server as far as naming the sender. No recipient is given, so nothing can be sent."""

from contextlib import closing, suppress

import aiosmtplib

from bot.mail.addresses import sender
from bot.mail.relay import relay_at
from bot.mail.smtp import QUIT_TIMEOUT_S
from bot.ops.doctor.finding import Finding
from bot.settings import Settings

TIMEOUT_S = 10


async def check(settings: Settings) -> Finding:
    if not (settings.smtp_url and settings.mail_from):
        return Finding("off", "REFUNDBOT_SMTP_URL is not set, so customers get no e-mail.")
    relay, address = relay_at(settings.smtp_url.get_secret_value()), sender(settings.mail_from).addr_spec
    server = f"{relay.host}:{relay.port}"
    start_tls = None if relay.tls == "if_offered" else relay.tls == "required"
    with closing(aiosmtplib.SMTP(hostname=relay.host, port=relay.port, timeout=TIMEOUT_S)) as client:
        try:
            await client.connect(
                username=relay.user, password=relay.password, use_tls=relay.tls == "implicit", start_tls=start_tls
            )
            await client.mail(address)
        except aiosmtplib.SMTPAuthenticationError:
            return Finding("failed", f"{server} refused the user and password. Check them in REFUNDBOT_SMTP_URL.")
        except aiosmtplib.SMTPSenderRefused as error:
            advice = "Check REFUNDBOT_MAIL_FROM, and whether REFUNDBOT_SMTP_URL needs a user and password."
            return Finding("failed", f"{server} answered {error.code} to the sender {address}. {advice}")
        except (aiosmtplib.SMTPException, OSError, ValueError) as error:
            advice = "Check REFUNDBOT_SMTP_URL: port 465 usually takes smtps://, and 587 smtp://."
            return Finding("failed", f"No usable connection to {server} ({str(error) or 'timed out'}). {advice}")
        with suppress(aiosmtplib.SMTPException, OSError):
            await client.quit(timeout=QUIT_TIMEOUT_S)
    return Finding("ok", f"{server} accepts {address} as a sender.")
