import json
import os
import pty
import select
import subprocess

import pytest
from dotenv import dotenv_values

from bot.errors import UserError
from bot.ops.doctor.checkup import examine
from bot.ops.starter import KINDS, choices_of, settings_of, write_starter_files
from bot.settings import load_settings
from tests.support.databases import on_postgres, on_sqlite
from tests.support.server import PASSWORD, REFUNDBOT

ANSWERS = {
    "SHOPIFY_STORE": "my-shop",
    "SHOPIFY_CLIENT_ID": "id",
    "SHOPIFY_CLIENT_SECRET": "secret",
    "ORDER_URL": "https://shop.example/orders",
    "PAYOUT_URL": "https://shop.example/refunds",
    "STRIPE_API_KEY": "rk_test_1",
    "WOOCOMMERCE_URL": "https://shop.example",
    "WOOCOMMERCE_KEY": "ck_1",
    "WOOCOMMERCE_SECRET": "cs_1",
}


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_names_what_is_missing_and_works_once_that_is_filled_in(tmp_path, monkeypatch, name):
    monkeypatch.setattr(os, "environ", {})
    (tmp_path / "policies").mkdir()
    kind, env = KINDS[name], tmp_path / ".env"
    write_starter_files(tmp_path, "Shop", "us", chosen := settings_of(kind))
    assert dotenv_values(env) == {f"REFUNDBOT_{setting}": value for setting, value in chosen.items()}

    for question in kind.questions:
        with pytest.raises(UserError, match=question.setting):
            load_settings(tmp_path)
        line = f"REFUNDBOT_{question.setting}="
        env.write_text(env.read_text().replace(f"# FILL IN:\n{line}", line + ANSWERS[question.setting]))

    settings = load_settings(tmp_path)
    assert {"ORDERS": settings.orders, "PAYOUTS": settings.payouts} == choices_of(kind)


def test_a_script_gets_secrets_of_its_own_and_is_told_what_is_missing(idle, monkeypatch):
    done = idle.run("init", "--kind", "own", "--json")
    made = {value for name, value in dotenv_values(idle.data / ".env").items() if name.endswith("_SECRET")}

    assert json.loads(done.stdout)["missing"] == ["REFUNDBOT_ORDER_URL", "REFUNDBOT_PAYOUT_URL"]
    assert len(made) == 3 and not any(secret in done.stdout for secret in made)
    monkeypatch.setattr(os, "environ", idle.env)
    (found,) = examine().values()
    assert found.status == "failed" and found.message.startswith("REFUNDBOT_ORDER_URL: is needed")


@on_postgres
def test_on_postgresql_the_first_machine_keeps_the_setting_and_the_next_is_told_to_copy_its_files(idle, tmp_path):
    assert f"The shop is kept in {idle.database}" in idle.run("init").stdout
    url = idle.env.pop("REFUNDBOT_DATABASE_URL")
    assert "admin" in idle.run("staff", "list").stdout
    idle.env["REFUNDBOT_DATABASE_URL"] = url
    idle.env["REFUNDBOT_DATA_DIR"] = str(tmp_path / "second")
    assert f"{idle.database} already holds a shop" in idle.run("init").stdout


@on_sqlite
def test_on_a_terminal_a_wrong_answer_is_asked_again_and_no_secret_is_shown(idle):
    turns = [
        ("name: ", "Ava's"),
        ("[us]: ", "uk"),
        ("[manual]: ", "7"),
        ("[manual]: ", "1"),
        ("com): ", "shop.example"),
        ("com): ", "avas"),
        ("ID: ", ""),
        ("not shown: ", "shpat_s3cret"),
        ("admin: ", "short"),
        ("confirmation: ", "short"),
        ("admin: ", PASSWORD),
        ("confirmation: ", PASSWORD),
        ("'refundbot doctor'.\r\n", None),
    ]
    ours, theirs = pty.openpty()
    ends = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    screen = ""
    with subprocess.Popen([*REFUNDBOT, "init"], env=idle.env, start_new_session=True, **ends) as process:
        try:
            for prompt, answer in turns:
                shown = ""
                while not shown.endswith(prompt):
                    assert select.select([ours], [], [], 30)[0], screen + shown
                    shown += os.read(ours, 4096).decode()
                screen += shown
                os.write(ours, f"{answer or ''}\n".encode())
            assert process.wait(30) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)

    assert "s3cret" not in screen and PASSWORD not in screen and "FILL IN" not in screen
    written = {
        "ORDERS": "shopify",
        "PAYOUTS": "shopify",
        "SHOPIFY_STORE": "avas",
        "SHOPIFY_ACCESS_TOKEN": "shpat_s3cret",
    }
    assert dotenv_values(idle.data / ".env") == {f"REFUNDBOT_{name}": value for name, value in written.items()}
    before = (idle.data / ".env").read_text()
    assert "REFUNDBOT_PAYOUTS=stripe" in idle.run("init", "--kind", "stripe").stdout
    assert (idle.data / ".env").read_text() == before
