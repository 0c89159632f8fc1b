from email.message import EmailMessage

import pytest

from bot.channels import recent_failures
from bot.errors import UserError
from bot.settings import load_settings
from tests.support.mail_server import MailServer
from tests.support.shop import EMAIL, order
from workflow.outbox import addresses
from workflow.outbox.addresses import relay_at
from workflow.outbox.smtp import Connection

MAIL = {"smtp_url": "smtp://mail.example", "mail_from": "a@shop.example", "public_url": "https://shop.example"}


async def send(server, tls):
    letter = EmailMessage()
    letter["From"], letter["To"] = "refunds@shop.example", "ava@example.com"
    async with Connection(addresses.MailServer("127.0.0.1", server.port, tls, "shop", "pw")) as connection:
        return await connection.send(letter)


@pytest.mark.parametrize(
    ("url", "relay"),
    [
        ("smtp://a%40b:p%2Fw@mail.example", addresses.MailServer("mail.example", 587, "required", "a@b", "p/w")),
        ("smtp://mail.example:25", addresses.MailServer("mail.example", 25, "if_offered")),
        ("smtp://a:b@127.0.0.1:25", addresses.MailServer("127.0.0.1", 25, "none", "a", "b")),
        ("smtps://a:b@mail.example", addresses.MailServer("mail.example", 465, "implicit", "a", "b")),
    ],
)
def test_a_password_leaves_the_machine_only_under_tls(url, relay):
    assert relay_at(url) == relay


@pytest.mark.parametrize(("tls", "option"), [("required", "tls_context"), ("implicit", "implicit_tls")])
async def test_the_password_goes_only_to_a_server_with_a_trusted_certificate(certificate, monkeypatch, tls, option):
    file, context = certificate
    with MailServer(auth_require_tls=False, **{option: context}) as server:
        assert "certificate" in (await send(server, tls)).why
        assert server.logins == []
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
        assert await send(server, tls) is None
        assert (server.logins, server.recipients) == ([("shop", "pw")], ["ava@example.com"])


async def test_a_server_without_starttls_gets_no_password():
    with MailServer(auth_require_tls=False) as server:
        assert "STARTTLS" in (await send(server, "required")).why
        assert server.logins == server.letters == []


@pytest.mark.parametrize(
    ("name", "value", "problem"),
    [
        ("smtp_url", "http://mail.example", "must be smtp://"),
        ("smtp_url", "smtp://shop:hunter2/x@mail.example", "percent-encoded"),
        ("smtp_url", "smtp://shop@mail.example", "both a user and a password"),
        ("mail_from", None, "is needed"),
        ("mail_from", "a@shop.example\nBcc: eve", "one address"),
        ("public_url", None, "is needed"),
        ("public_url", "https://shop.example/refunds", "no path"),
        ("customer_secret", "hunter2", "32 characters"),
        ("embed_origins", "https://shop.example, *", "a scheme and a host"),
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is_shown(tmp_path, name, value, problem):
    with pytest.raises(UserError, match=f"^REFUNDBOT_{name.upper()}: .*{problem}") as error:
        load_settings(tmp_path, **MAIL | {name: value})
    assert "hunter2" not in str(error.value)


async def test_a_refused_login_names_the_shops_setting():
    with MailServer(auth_require_tls=False) as server:
        server.takes_logins = False
        trouble = await send(server, "none")
    assert ("REFUNDBOT_SMTP_URL" in trouble.why, trouble.final) == (True, False)


@pytest.mark.parametrize(
    ("step", "answer"),
    [
        ("to_sender", "550 no"),
        ("to_address", "553 5.7.1 <refunds@shop.example>: Sender address rejected: not owned by user shop"),
        ("to_address", "554 5.7.1 <ava@example.com>: Relay access denied"),
        ("to_address", "530 5.7.0 Must log in first"),
        ("to_letter", "554 Message rejected: Email address is not verified"),
        ("to_letter", "550 The from address does not match a verified identity"),
    ],
)
async def test_a_refused_sender_is_the_shops_problem_and_loses_no_mail(shop, smtp, post, step, answer):
    case = await shop.act(await shop.case_for(order()), "reject", note="no", message="It is too late.")
    setattr(smtp, step, answer)
    assert await post.after(seconds=1) == []
    banner = shop.read(recent_failures)
    assert ("REFUNDBOT_MAIL_FROM" in banner, EMAIL in banner, shop.case(case).alarm) == (True, False, None)

    setattr(smtp, step, "250 OK")
    assert "It is too late." in (await post.after(minutes=1))[-1]
    assert shop.read(recent_failures) is None


async def test_a_refused_recipient_is_not_blamed_on_the_shop(shop, smtp, post):
    await shop.case_for(order(email="sender@example.com"))
    smtp.to_address = "550 5.1.1 <sender@example.com>: Recipient address rejected: User unknown"
    await post.after(seconds=1)
    assert post.endings() == [("received", "refused")]
