import shutil
import ssl
import subprocess

import pytest

from tests.support.chat import Chat
from tests.support.post import Correspondent


@pytest.fixture
def chat(shop, post):
    return Chat(shop, post.dialogue, "ava-chat")


@pytest.fixture
def ava(post, dovecot):
    customer = Correspondent(post, dovecot.account())
    yield customer
    customer.inbox.mailbox.close()


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not on PATH")
    folder = tmp_path_factory.mktemp("tls")
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert"
    names = "-subj /CN=mail -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{command} {names}".split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cert", folder / "key")
    return folder / "cert", context
