"""npm's oidc-provider, a real OpenID Connect provider that insists on PKCE, as a process on a free local port."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.support import needs
from tests.support.launching import ROOT

MODULES = ROOT / "build" / "stand-ins" / "node" / "node_modules"
SECRET = "a client+secret/with~signs"


@contextmanager
def provider_for(desk):
    """Gives what an admin types in."""
    needs.require("stand-ins", shutil.which("node") and (MODULES / "oidc-provider").exists())
    command, env = ["node", Path(__file__).with_suffix(".js"), desk, SECRET], os.environ | {"NODE_PATH": str(MODULES)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = next(line.split()[1] for line in process.stdout if line.startswith("port "))
            # To a browser this is another site than the desk's 127.0.0.1.
            issuer = f"http://localhost:{port}"
            yield {"oidc_issuer": issuer, "oidc_client_id": "desk", "oidc_client_secret": SECRET, "public_url": desk}
        finally:
            process.kill()


def claims(subject, email, verified=True):
    return json.dumps({"sub": subject, "email": email, "email_verified": verified})


def approved(address, person):
    """Signs in at the provider, and gives the address that the browser is sent back to."""
    with httpx.Client(trust_env=False) as browser:
        form = browser.get(address, follow_redirects=True).raise_for_status()
        return browser.send(browser.post(form.url, data={"claims": person}).next_request).headers["location"]
