"""A real Dovecot on a free local port. Any user signs in with PASSWORD, which also does for an OAuth token."""

import grp
import imaplib
import itertools
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from tests.support import needs

PASSWORD = "open-sesame"
_CONFIG = """\
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
disable_plaintext_auth = no
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
default_login_user = {login}
default_internal_user = {internal}
default_internal_group = {group}
first_valid_uid = 1
mail_fsync = never
mail_location = maildir:{folder}/mail/%u
{tls}
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={folder}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class ImapServer:
    """`certificate` is the paths of one and of its key."""

    def __init__(self, certificate=None):
        self._program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
        needs.require("dovecot", self._program)
        self.port, self.tls_port = _free_port(), _free_port() if certificate else 0
        self._certificate, self._numbers = certificate, itertools.count(1)

    def __enter__(self):
        # Not among the tests' folders, which only their owner can enter.
        self._folder = folder = Path(tempfile.mkdtemp(prefix="imap-"))
        is_root = os.geteuid() == 0
        owner = pwd.getpwnam("nobody") if is_root else pwd.getpwuid(os.geteuid())
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", owner.pw_uid, owner.pw_gid)
        own = owner.pw_name, owner.pw_name, grp.getgrgid(owner.pw_gid).gr_name
        users = dict(
            zip(("login", "internal", "group"), ("dovenull", "dovecot", "dovecot") if is_root else own, strict=True)
        )
        tls = "ssl = yes\nssl_cert = <{}\nssl_key = <{}".format(*self._certificate) if self._certificate else "ssl = no"
        values = {"uid": owner.pw_uid, "gid": owner.pw_gid, "port": self.port, "tls_port": self.tls_port, "tls": tls}
        (folder / "conf").write_text(_CONFIG.format(folder=folder, password=PASSWORD, **users, **values))
        self._process = subprocess.Popen([self._program, "-F", "-c", folder / "conf"])
        for _ in range(400):
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return self
            time.sleep(0.025)
        raise AssertionError("Dovecot did not start.")

    def __exit__(self, *error):
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self._folder, ignore_errors=True)

    def account(self):
        return Account(self, f"desk{next(self._numbers)}@shop.example")


class Account:
    def __init__(self, server, user):
        self.server, self.user = server, user
        self.url = f"imap://{quote(user)}:{PASSWORD}@127.0.0.1:{server.port}/INBOX"

    @contextmanager
    def client(self):
        with imaplib.IMAP4("127.0.0.1", self.server.port) as client:
            client.login(self.user, PASSWORD)
            client.select()
            yield client

    def deliver(self, *mails, flags=None, at=None, folder="INBOX"):
        with self.client() as client:
            for mail in mails:
                raw = mail if isinstance(mail, bytes) else mail.as_bytes()
                assert client.append(folder, flags, at, raw)[0] == "OK"

    def count(self, flag):
        with self.client() as client:
            return len(client.search(None, flag)[1][0].split())
