import json
import stat

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.errors import UserError
from tests.support.databases import on_sqlite
from tests.support.server import PASSWORD, Server


@pytest.fixture
def staff(server, monkeypatch):
    """Runs a staff command beside the server. In this process, since each start would take a second."""
    monkeypatch.setenv("REFUNDBOT_DATA_DIR", str(server.data))

    def staff(*arguments, stdin=None):
        done = CliRunner().invoke(app, ["staff", *arguments, "--json"], stdin, catch_exceptions=False)
        return json.loads(done.stdout)

    return staff


def works(server, token):
    return server.call("GET", "/cases", token=token).status_code == 200


def test_a_reset_ends_the_old_password_and_its_open_chat(server, staff, visit):
    token = server.add_staff("rita")
    rita = visit().as_staff("rita")
    rita.open_chat("/staff")
    with pytest.raises(UserError, match="at least 8"):
        staff("reset", "rita", "--password-stdin", stdin="short")
    assert rita.is_signed_in()

    assert staff("reset", "Rita", "--password-stdin", stdin="a new password\n")["tokens"] == 1
    rita.until("reload")
    assert not rita.is_signed_in()
    assert not rita.click("queue", {}).json()["response"]["ok"]
    assert visit().try_password("rita").status_code == 401
    assert visit().as_staff("rita", "a new password").is_signed_in()
    assert works(server, token)


def test_enabling_an_account_revives_no_old_sign_in_or_token(server, staff, visit):
    token = server.add_staff("dan", "agent")
    dan = visit().as_staff("dan")
    staff("disable", "dan")
    assert {"name": "dan", "role": "agent", "disabled": True} in staff("list")["staff"]
    with pytest.raises(UserError, match="no active account"):
        staff("token", "dan")
    staff("enable", "dan")
    staff("role", "dan", "manager")
    assert {"name": "dan", "role": "manager", "disabled": False} in staff("list")["staff"]
    assert not dan.is_signed_in()
    assert not works(server, token)
    assert visit().as_staff("dan").is_signed_in()


def test_one_token_is_revoked_by_its_id_or_by_itself(server, staff):
    first = server.add_staff("tom")
    second, third = staff("token", "tom"), staff("token", "tom")
    listed = staff("tokens")["tokens"]
    assert [token["id"] for token in listed if token["name"] == "tom"][1:] == [second["id"], third["id"]]
    staff("revoke", second["id"])
    staff("revoke", first)
    for wrong in ("", "%", second["id"], third["id"][:4]):
        with pytest.raises(UserError, match="no such token"):
            staff("revoke", wrong)
    assert [works(server, token) for token in (first, second["token"], third["token"])] == [False, False, True]
    stored = b"".join(file.read_bytes() for file in server.data.glob("refundbot.sqlite*"))
    stored += str([server.rows(f"SELECT * FROM {table}") for table in ("staff", "tokens")]).encode()
    assert third["token"].encode() not in stored
    assert PASSWORD.encode() not in stored


def test_signing_out_ends_that_browsers_pass_and_no_other(server, visit):
    server.add_staff("sam")
    office, home = visit().as_staff("sam"), visit().as_staff("sam")
    office.request("POST", "/staff/logout")
    assert (office.is_signed_in(), home.is_signed_in()) == (False, True)


@on_sqlite
def test_secret_files_in_a_folder_that_was_already_there_become_private(tmp_path):
    with Server(tmp_path) as shop:
        shop.add_staff("ann")
        files = [shop.data / name for name in (".env", "refundbot.sqlite", "refundbot.checkpoints.sqlite")]
        for file in files:
            file.touch()
            file.chmod(0o664)
        shop.run("backup", tmp_path / "backup.zip")
        private = [*files, shop.data / "sandbox-bank.sqlite", tmp_path / "backup.zip"]
        assert {stat.S_IMODE(file.stat().st_mode) for file in private} == {0o600}
