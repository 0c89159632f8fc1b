"""Each mail is taken once, whatever happens to the mailbox, the connection or the database."""

import asyncio
import json
import stat
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl

import pytest

from bot.channels import recent_failures
from bot.errors import UserError
from bot.mail import imap, inbox
from bot.mail.imap import Mailbox
from bot.ops.doctor.services import check_inbox, check_mail
from bot.settings import load_settings
from tests.support.databases import on_both
from tests.support.imap_server import PASSWORD, ImapServer
from tests.support.local_server import LocalServer
from tests.support.mail_programs import gmail
from tests.support.mail_server import FROM, MailServer, text_of
from tests.support.pictures import picture
from tests.support.shop import EMAIL, order
from workflow.conversations import handovers
from workflow.erasure import forgetting
from workflow.outbox.addresses import inbox_at
from workflow.outbox.oauth import RENEWED_FILE

REQUEST = "The kettle from order A123 arrived broken, please refund it."


def settings_for(folder, **given):
    usual = {"smtp_url": "smtp://127.0.0.1:25", "mail_from": FROM, "public_url": "https://refunds.shop.example"}
    return load_settings(folder, **usual | given)


@on_both
async def test_two_readers_and_a_second_copy_make_one_answer(shop, ava):
    await shop.imports(order())
    mail, other = gmail(REQUEST), ava.another_reader()
    ava.account.deliver(mail, b"Received: by another route\r\n" + mail.as_bytes())
    await asyncio.gather(ava.inbox.take_a_turn(), other.take_a_turn())
    other.mailbox.close()
    assert (len(await ava.letters()), ava.unread) == (1, 0)


async def test_a_mailbox_whose_numbers_begin_again_is_not_answered_again(shop, ava):
    await shop.imports(order())
    old, new = gmail(REQUEST), gmail("Where is my order A123?")
    await ava.send(gmail("Hello"), gmail("Hello"), old)
    with ava.account.client() as client:
        client.create("Moved")
    ava.account.url = ava.account.url.replace("INBOX", "Moved")
    ava.inbox.mailbox.close()
    ava.inbox = ava.another_reader()
    (letter,) = await ava.send(old, new, folder="Moved")
    assert letter["In-Reply-To"] == new["Message-ID"]


async def test_a_restored_backup_answers_nothing_again(shop, ava):
    await shop.imports(order())
    await ava.letters()
    restore = await shop.back_up()
    ava.inbox.mailbox.close()
    ava.inbox = ava.another_reader()
    await ava.exchange(gmail(REQUEST))
    await restore()
    ava.inbox.mailbox.close()
    ava.inbox = ava.another_reader()
    assert await ava.letters() == []


async def test_what_people_have_read_or_answered_and_what_is_old_stays_theirs(shop, ava):
    await shop.imports(order())
    now = shop.clock.now = datetime.now(UTC)
    ava.account.deliver(gmail(REQUEST), at=now - timedelta(days=5))
    ava.account.deliver(gmail(REQUEST), flags="\\Seen", at=now - timedelta(hours=3))
    ava.account.deliver(gmail(REQUEST), flags="\\Answered")
    ava.account.deliver(gmail(REQUEST), at=now - timedelta(days=30))
    ava.account.deliver(waiting := gmail(REQUEST), at=now - timedelta(hours=3))
    ava.account.deliver(just_opened := gmail(REQUEST), flags="\\Seen")
    assert {each["In-Reply-To"] for each in await ava.letters()} == {waiting["Message-ID"], just_opened["Message-ID"]}


async def test_a_mail_that_ends_every_try_is_left_and_holds_up_no_other(shop, ava):
    class Killed(BaseException):
        pass

    def deadly(raw, ours):
        if b"deadly" in raw:
            raise Killed
        return take_apart(raw, ours)

    await shop.imports(order())
    take_apart, ava.inbox.open_mail = ava.inbox.open_mail, deadly
    ava.account.deliver(gmail(REQUEST, subject="deadly"), gmail(REQUEST))
    for _ in range(inbox.MAX_TRIES):
        with pytest.raises(Killed):
            await ava.inbox.take_a_turn()
    assert (len(await ava.letters()), ava.unread) == (1, 1)


async def test_a_reply_too_large_to_fetch_reaches_staff(shop, ava, monkeypatch):
    monkeypatch.setattr(imap, "MAX_MEGABYTES", 1)
    await shop.case_for(order())
    (receipt,) = await ava.letters()
    answer = await ava.exchange(gmail("The film", receipt, files={"a.pdf": bytes(1_100_000)}))
    assert "passed your e-mail to our team" in text_of(answer)
    assert (len(shop.read(handovers.waiting)), ava.unread) == (1, 1)


async def test_staff_are_told_while_no_mail_can_be_read_and_none_is_lost(shop, ava, caplog):
    await shop.imports(order())
    good, ava.inbox.mailbox = ava.inbox.mailbox, Mailbox(inbox_at(ava.account.url.replace(PASSWORD, "wrong-word")))
    assert await ava.send(gmail(REQUEST)) == []
    assert "refused the sign-in; check REFUNDBOT_IMAP_URL" in shop.read(recent_failures)
    assert "wrong-word" not in caplog.text
    ava.inbox.mailbox = good
    assert (len(await ava.letters()), shop.read(recent_failures)) == (1, None)
    good._client.socket().shutdown(2)
    assert (len(await ava.send(gmail(REQUEST))), shop.read(recent_failures)) == (1, None)


@on_both
async def test_forgetting_a_customer_takes_their_mail_and_it_is_not_read_again(shop, ava):
    await shop.imports(order())
    mail = gmail(f"{REQUEST}\nAva Stone", subject="My zebra kettle", files={"a.jpg": picture()})
    await ava.exchange(mail)
    await asyncio.to_thread(forgetting.forget, shop.db, forgetting.Person(EMAIL))
    assert await ava.send(mail) == []
    assert not any(trace in str(shop.every_row()) for trace in (EMAIL, "zebra", "Stone", "mail.example", "JFIF"))


@pytest.mark.needs("dovecot")
async def test_the_servers_certificate_is_checked(certificate, tmp_path, monkeypatch):
    with ImapServer((certificate[0], certificate[0].with_name("key"))) as server:
        secure = settings_for(tmp_path, imap_url=f"imaps://refunds@shop.example:{PASSWORD}@127.0.0.1:{server.tls_port}")
        assert "its certificate is not trusted" in (await check_inbox(secure)).message
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
        assert (await check_inbox(secure)).status == "ok"
        upgraded = Mailbox(imap.MailServer("127.0.0.1", server.port, "required", "a", PASSWORD, folder="INBOX"))
        assert await upgraded.open()
        assert upgraded._client.socket().version().startswith("TLS")
        upgraded.close()


async def test_no_password_goes_to_another_machine_without_tls(dovecot):
    assert inbox_at("imap://a:b@mail.example").tls == "required"
    with pytest.raises(imap.MailboxDown, match="offers no TLS"):
        await Mailbox(imap.MailServer("127.0.0.1", dovecot.port, "required", "a", PASSWORD, folder="INBOX")).open()


async def test_the_doctor_names_a_wrong_folder_and_replies_that_go_elsewhere(dovecot, tmp_path):
    url = dovecot.account().url
    assert "Replies go to refunds@shop.example" in (await check_inbox(settings_for(tmp_path, imap_url=url))).message
    assert "INBOX2 can't be opened" in (await check_inbox(settings_for(tmp_path, imap_url=f"{url}2"))).message


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"imap_url": "imaps://me@mail.example"}, "REFUNDBOT_IMAP_URL: needs a user, and either a password"),
        ({"imap_url": "imaps://me:se/cret@mail.example"}, "REFUNDBOT_IMAP_URL: must be imaps://"),
        ({"imap_url": "imaps://me:123/cret@mail.example"}, "REFUNDBOT_IMAP_URL: must be imaps://"),
        ({"imap_url": "imaps://a:b@mail.example", "smtp_url": None}, "REFUNDBOT_SMTP_URL: is needed"),
        ({"mail_oauth_url": "http://id.example/token"}, "REFUNDBOT_MAIL_OAUTH_URL: must be the https://"),
        ({"mail_oauth_url": "https://id.example/token"}, "REFUNDBOT_MAIL_OAUTH_CLIENT_ID: is needed"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, given, said):
    with pytest.raises(UserError) as error:
        settings_for(tmp_path, **given)
    assert said in str(error.value)
    assert "cret" not in str(error.value)


class Issuer(BaseHTTPRequestHandler):
    """Like Microsoft's, it sends a new refresh token with each answer."""

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.server.asked.append(form)
        granted = {"access_token": PASSWORD, "expires_in": "3599", "refresh_token": f"renewed-{len(self.server.asked)}"}
        is_good = form.get("client_secret") == "right"
        self.send_response(200 if is_good else 401)
        self.end_headers()
        self.wfile.write(json.dumps(granted if is_good else {"error": "invalid_client"}).encode())

    def log_message(self, *arguments):
        pass


async def test_oauth_signs_in_to_both_servers(dovecot, tmp_path):
    with LocalServer(Issuer) as issuer, MailServer(auth_require_tls=False) as smtp:
        issuer.asked = []

        def settings(**given):
            urls = {
                "imap_url": f"imap://refunds@shop.example@127.0.0.1:{dovecot.port}",
                "smtp_url": f"smtp://refunds@shop.example@127.0.0.1:{smtp.port}",
                "mail_oauth_url": f"http://127.0.0.1:{issuer.server_port}/token",
            }
            return settings_for(
                tmp_path, **urls | {"mail_oauth_client_id": "id", "mail_oauth_client_secret": "right"} | given
            )

        first = settings(mail_oauth_refresh_token="given")
        assert [(await check(first)).status for check in (check_inbox, check_mail)] == ["ok", "ok"]
        assert smtp.logins == [("user=refunds@shop.example", f"auth=Bearer {PASSWORD}")]
        for again in (
            {"mail_oauth_refresh_token": "given"},
            {"mail_oauth_refresh_token": "new"},
            {"mail_oauth_scope": "s"},
        ):
            assert (await check_inbox(settings(**again))).status == "ok"
        assert [form.get("refresh_token") for form in issuer.asked] == ["given", "renewed-1", "new", None]
        assert (issuer.asked[-1]["grant_type"], issuer.asked[-1]["scope"]) == ("client_credentials", "s")
        assert stat.S_IMODE((tmp_path / RENEWED_FILE).stat().st_mode) == 0o600
        for check in (check_inbox, check_mail):
            assert "no token (invalid_client)" in (await check(settings(mail_oauth_client_secret="wrong"))).message
