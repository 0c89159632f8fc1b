"""A real SMTP server on a free local port, which keeps what it is sent."""

import asyncio
import base64
import re
import socket
import threading
from email import message_from_bytes, policy

from aiosmtpd.smtp import SMTP, AuthResult

FROM = "Example shop <refunds@shop.example>"


def text_of(letter):
    return letter.get_body(("plain",)).get_content().replace("\r\n", "\n")


def link_in(letter):
    return re.search(r"/chat/link/\S+", text_of(letter))[0]


class MailServer:
    """The `to_` fields are its answers. `offered` has every letter, and `letters` those that it took."""

    def __init__(self, implicit_tls=None, **options):
        self.letters, self.offered, self.recipients, self.logins = [], [], [], []
        self.to_sender = self.to_address = self.to_letter = "250 OK"
        self.takes_logins = True
        self._implicit_tls, self._options = implicit_tls, options
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.port = self._socket.getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"

    @property
    def settings(self):
        public = "https://refunds.shop.example"
        return {"REFUNDBOT_SMTP_URL": self.url, "REFUNDBOT_MAIL_FROM": FROM, "REFUNDBOT_PUBLIC_URL": public}

    def __enter__(self):
        self._stop = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))
        self._thread.start()
        return self

    def __exit__(self, *error):
        self._stop.set()
        self._thread.join()

    async def _serve(self):
        def session():
            return SMTP(self, hostname="mail.test", authenticator=self._log_in, **self._options)

        server = await asyncio.get_running_loop().create_server(session, sock=self._socket, ssl=self._implicit_tls)
        await asyncio.to_thread(self._stop.wait)
        server.close()

    def _log_in(self, server, session, envelope, mechanism, login):
        self.logins.append((login.login.decode(), login.password.decode()))
        return AuthResult(success=self.takes_logins, handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        self.logins.append(tuple(base64.b64decode(arguments[1]).decode().split("\x01")[:2]))
        return AuthResult(success=self.takes_logins, handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        if self.to_sender.startswith("250"):
            envelope.mail_from = address
        return self.to_sender

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.to_address.startswith("250"):
            envelope.rcpt_tos.append(address)
        return self.to_address

    async def handle_DATA(self, server, session, envelope):
        letter = message_from_bytes(envelope.content, policy=policy.default)
        self.offered.append(letter)
        if self.to_letter.startswith("250"):
            self.recipients += envelope.rcpt_tos
            self.letters.append(letter)
        return self.to_letter
