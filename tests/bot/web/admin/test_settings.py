import json
import stat
import threading
import zipfile

import jwt
import pytest
from lxml import html

from bot.errors import UserError
from bot.vault import Vault
from bot.web.admin.forms import FORMS
from tests.support.admin import Admin, chat, through, words_of
from tests.support.bank import SECRET
from tests.support.databases import on_sqlite
from tests.support.mail_server import MailServer
from tests.support.pictures import opened, picture
from tests.support.server import Server, eventually
from tests.support.team import sell
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY


def test_a_page_that_is_saved_untouched_changes_nothing(server, admin):
    before = server.rows("SELECT * FROM admin_log")
    for slug in (*FORMS, "wording"):
        assert "saved." in admin.saves(slug)
    assert server.rows("SELECT * FROM admin_log") == before
    assert admin.page("nonsense").status_code == 404


@on_sqlite
def test_a_new_way_to_pay_is_tried_first_and_then_used_with_no_restart(server, admin, bank):
    wrong = through(bank) | {"payout_url": "http://127.0.0.1:1/refunds"}
    assert "Nothing was saved" in admin.is_refused("payouts", wrong)
    assert "“The payout service's secret (whsec_…)” is needed" in admin.is_refused(
        "payouts", wrong | {"payout_secret": ""}
    )
    assert server.rows("SELECT * FROM settings WHERE name LIKE 'payout%'") == []

    admin.saves("payouts", through(bank))
    sell(server, "P1")
    case = server.open_case("P1")
    server.act(case, "approve").raise_for_status()
    server.reaches(case["id"], "refunded")
    assert bank.paid("P1") == ["40.00"]

    record = words_of(admin.page("changes"))
    assert "boss" in record
    assert "“How are refunds paid?” set to http" in record
    server.run("backup", backup := server.folder / "backup.zip")
    with zipfile.ZipFile(backup) as packed:
        kept = b"".join(map(packed.read, packed.namelist()))
    everywhere = [record, admin.page("payouts").text, server.log.read_text(), server.run("settings").stdout]
    assert not any(SECRET in text for text in everywhere)
    assert not any(SECRET.encode() in content for content in (kept, *(f.read_bytes() for f in server.data.glob("*.*"))))
    assert stat.S_IMODE((server.data / "secret.key").stat().st_mode) == 0o600
    checks = {each["name"]: each for each in json.loads(server.run("doctor", "--json", check=False).stdout)["checks"]}
    assert "by hand" not in checks["payouts"]["message"]

    elsewhere = {"payout_url": bank.settings["REFUNDBOT_PAYOUT_URL"] + "/2"}
    assert "again, since it would go to another address" in admin.is_refused("payouts", elsewhere)
    admin.saves("payouts", {"payouts": "manual"})
    assert server.rows("SELECT name FROM settings WHERE name LIKE 'payout%'") == [("payouts",)]


def test_a_save_waits_for_a_call_that_is_under_way_and_warns_of_unfinished_refunds(server, admin, bank):
    admin.saves("payouts", through(bank))
    sell(server, "P2")
    reached, release, pay = threading.Event(), threading.Event(), bank.pay
    bank.pay = lambda request: (reached.set(), release.wait(30), pay(request))[-1]
    case = server.open_case("P2")
    server.act(case, "approve").raise_for_status()
    assert reached.wait(30)
    assert "still to be paid through your payout service: 1" in admin.is_refused("payouts", {"payouts": "manual"})
    threading.Timer(4, release.set).start()
    admin.saves("payouts", {"payouts": "manual", "anyway": "on"})
    assert ("payout_secret",) in server.rows("SELECT name FROM settings")
    assert ([each["status"] for each in server.get(f"/cases/{case['id']}")["payouts"]], bank.paid("P2")) == (
        ["succeeded"],
        ["40.00"],
    )


def test_limits_hold_at_once_and_the_environment_wins(server, admin):
    agent = server.add_staff("ann", "agent")
    assert "“An agent may approve up to” write currencies" in admin.is_refused("limits", {"agent_limit": "10"})
    assert "Set by REFUNDBOT_RETURN_WITHIN_DAYS" in admin.saves(
        "limits", {"agent_limit": "USD 10", "return_within_days": "3"}
    )
    sell(server, "L1")
    assert server.act(server.open_case("L1"), "approve", agent).status_code == 403
    assert server.rows("SELECT * FROM settings WHERE name = 'return_within_days'") == []


def test_mail_goes_out_once_its_server_is_saved(server, admin):
    with MailServer(auth_require_tls=False) as smtp:
        typed = {"mail_from": "refunds@shop.example", "public_url": "https://refunds.shop.example"}
        typed |= {"smtp_host": "127.0.0.1", "smtp_port": str(smtp.port), "smtp_user": "a@b", "smtp_password": "p/w#@ é"}
        smtp.takes_logins = False
        assert "refused the user and password" in admin.is_refused("mail", typed)
        smtp.takes_logins = True
        admin.saves("mail", typed)
        assert "p/w" not in admin.page("mail").text
        admin.saves("mail", {"mail_from": "desk@shop.example"})
        assert smtp.logins[-1] == ("a@b", "p/w#@ é")
        assert "Type the SMTP password again" in admin.is_refused("mail", {"smtp_host": "localhost"})
        sell(server, "M1")
        server.open_case("M1")
        assert "desk@shop.example" in eventually(lambda: smtp.letters)[0]["From"]
        admin.saves("mail", {"smtp_host": ""})


def test_the_name_the_logo_and_the_languages_reach_the_chat(server, admin):
    assert "can't be used as the logo" in admin.is_refused("shop", files={"logo": ("a.png", b"<svg/>")})
    typed = {
        "shop_name": "<b>Fünf</b> & Co",
        "own_language": "de",
        "offers_fr": None,
        "offers_es": None,
        "offers_zh": None,
    }
    admin.saves("shop", typed, files={"logo": ("a.jpg", picture(size=(1000, 500)))})
    page = admin.get("/chat").text
    assert ('lang="de"' in page, "&lt;b&gt;Fünf&lt;/b&gt; &amp; Co" in page, "/logo.png" in page) == (True,) * 3
    assert opened(admin.get("/logo.png").content).size == (240, 120)
    admin.saves("shop", {"own_language": "en", "logo.remove": "on"})
    assert admin.get("/logo.png").status_code == 404


def test_the_widget_is_let_onto_a_new_site(admin):
    admin.saves("site", {"embed_origins": "https://Shop.example/"})
    assert "frame-ancestors https://shop.example" in admin.get("/chat").headers["content-security-policy"]


def test_wording_and_help_pages_are_used_at_once(server, admin):
    assert "has no value {nope}" in admin.is_refused("wording?search=only help", {"text.off_topic": "Hm {nope}"})
    admin.saves("wording?search=only help", {"text.off_topic": 'No: that is 100% "beyond" me'})
    assert 'No: that is 100% "beyond" me' in chat(server, "tell me a joke")
    admin.saves("wording", {"text.off_topic": ""})
    assert not (server.data / "wording" / "en.yaml").exists()

    page = {
        "title": "../Postage",
        "text": "## Who pays the return postage?\r\n\r\nWe pay the postage for every return.",
    }
    assert "en/postage.md is saved" in admin.saves("help", page)
    assert "We pay the postage" in chat(server, "Who pays for return postage?")
    assert "of that name already" in admin.is_refused("help", page)
    assert admin.page("help?page=../secret.key").status_code == 404
    admin.saves("help?page=en/postage.md", {"delete": "1"})
    assert "We pay the postage" not in chat(server, "Who pays for return postage?")


def test_a_page_that_was_left_open_overwrites_no_colleagues_words(server, admin):
    def left_open(path):
        return dict(html.fromstring(admin.page(path).text).xpath("//form[@method='post']")[0].form_values())

    stale = left_open("wording")
    admin.saves("wording", {"text.welcome": "Hello from Kim"})
    assert "“Welcome” was changed after you opened" in admin.is_refused("wording", stale | {"text.welcome": "Hi"})
    admin.saves("wording", stale | {"text.reply_time": "We answer by noon."})
    saved = (server.data / "wording" / "en.yaml").read_text()
    assert "Hello from Kim" in saved
    assert "We answer by noon." in saved

    admin.saves("help", {"title": "Postage", "text": "We pay.\r\nAlways."})
    stale = left_open(page := "help?page=en/postage.md")
    for _sent_twice in range(2):
        admin.saves(page, stale | {"text": "You pay."})
    for typed in ({"text": "Nobody pays."}, {"delete": "1"}):
        assert "was changed after you opened" in admin.is_refused(page, stale | typed)
    assert (server.data / "help" / "en" / "postage.md").read_text() == "You pay.\n"


def test_a_trial_changes_nothing_until_a_case_is_opened(server, admin):
    sell(server, "T1")
    assert "There is no order T0" in words_of(admin.page("trial?order=T0"))
    assert "The policy gives 40.00 USD" in words_of(admin.page("trial?order=t1&reason=damaged"))
    assert server.get("/cases?order_id=T1")["cases"] == []
    answer = admin.submit("trial?order=t1&reason=damaged")
    (case,) = server.get("/cases?order_id=T1")["cases"]
    assert (answer.url.fragment, case["reason"]) == (case["id"], "damaged")


def test_the_overview_has_the_doctors_findings(admin):
    assert "Staff pay each refund by hand" in words_of(admin.page("checks"))


@pytest.mark.databases("sqlite")
def test_a_restore_keeps_the_settings_and_a_lost_key_has_a_way_out(tmp_path, bank):
    with Server(tmp_path, REFUNDBOT_PAYOUTS="") as server:
        server.set_up(ANY_TIME_POLICY).add_staff("boss", "admin")
        server.run("backup", tmp_path / "backup.zip")
        with Admin(server.start()) as admin:
            admin.signs_in().saves("payouts", through(bank))
            admin.saves("limits", {"agent_limit": "USD 10"})
        server.stop()
        server.run("restore", tmp_path / "backup.zip")
        assert "REFUNDBOT_PAYOUT_SECRET=[secret]" in server.run("settings").stdout
        assert "REFUNDBOT_PAYOUT_SECRET=[secret]" in server.run("settings", "--lost-key").stdout
        (server.data / "secret.key").unlink()
        assert "Put the shop's secret.key" in server.run("serve", "--port", "0", check=False).stderr
        assert server.run("settings", "--lost-key").stdout == "REFUNDBOT_AGENT_LIMIT=USD 10\n"
        server.start()


def test_a_page_that_was_left_open_undoes_nothing(server, admin):
    form = html.fromstring(admin.page("limits").text).xpath("//form[@method='post']")[0]
    admin.saves("limits", {"two_person_limit": "USD 20"})
    late = admin.post("/staff/admin/limits", data=dict(form.form_values()) | {"remind_after_hours": "5"})
    assert "have changed since you opened this page" in words_of(late)
    assert ("USD 20",) in server.rows("SELECT value FROM settings")
    admin.saves("limits", {"two_person_limit": ""})


@pytest.mark.parametrize(
    ("page", "typed", "why"),
    [
        ("limits", {"retention_days": "1.000"}, "no thousands mark"),
        ("limits", {"agent_limit": "EUR 1.000"}, "no thousands mark"),
        ("limits", {"retention_days": "30"}, "will be erased now"),
        ("payouts", {"payouts": "http", "payout_url": "https://kim:pw@bank.example/"}, "can't hold a user"),
    ],
)
def test_what_may_be_a_costly_slip_is_not_saved(server, admin, page, typed, why):
    before = server.rows("SELECT * FROM settings")
    assert why in admin.is_refused(page, typed)
    assert server.rows("SELECT * FROM settings") == before


def test_an_address_that_would_lock_its_admin_out_is_refused(server, admin):
    form = html.fromstring(admin.page("site").text).xpath("//form[@method='post']")[0]
    typed = dict(form.form_values()) | {"public_url": "https://desk.example"}
    here = {"Host": "desk.example", "Origin": "http://desk.example"}
    assert "save it there" in words_of(admin.post("/staff/admin/site", data=typed, headers=here))


def test_a_webhook_is_added_without_the_customers_secret(admin):
    admin.saves("site", {"customer_secret": "x" * 32})
    assert "saved." in admin.saves("site", {"webhook_url": "http://127.0.0.1:1/hook", "webhook_secret": SECRET})
    admin.saves("site", {f"{name}.remove": "on" for name in ("customer_secret", "webhook_url", "webhook_secret")})


def test_a_mailboxs_token_goes_to_no_other_server_unasked(admin):
    oauth = {"mail_oauth_url": "http://127.0.0.1:1/token", "mail_oauth_client_id": "desk"}
    admin.saves("mail", {"smtp_host": "", **oauth, "mail_oauth_client_secret": "kept"})
    elsewhere = {"smtp_host": "127.0.0.1", "smtp_port": "1", "smtp_user": "desk"}
    assert "Type “Client secret” again" in admin.is_refused("mail", elsewhere)
    admin.saves("mail", {**dict.fromkeys(oauth, ""), "mail_oauth_client_secret.remove": "on"})


def test_wording_with_pasted_spaces_is_kept_whole(server, admin):
    admin.saves("wording", {"text.ask_order": "Please note:\u00a0your order\u00a0#, and no more."})
    assert "Please note: your order #, and no more." in chat(server, "I want a refund")
    admin.saves("wording", {"text.ask_order": ""})


def test_a_language_whose_wording_is_broken_is_not_offered(server, admin):
    admin.saves("shop", {"own_language": "en", "offers_fr": None})
    (broken := server.data / "wording" / "fr.yaml").write_text("welcome: [")
    assert "fr.yaml" in admin.is_refused("shop", {"offers_fr": "on"})
    broken.unlink()


def test_a_shared_database_gets_no_key_that_only_one_machine_has(tmp_path):
    with pytest.raises(UserError, match="the same REFUNDBOT_SECRET_KEY"):
        Vault(tmp_path, None, is_shared=True).seal("secret")
    assert list(tmp_path.iterdir()) == []


def test_what_a_backup_holds_makes_no_pass_for_an_admin(server, admin):
    ((key,),) = server.rows("SELECT value FROM shop WHERE key = 'cookie_secret'")
    ((name, token),) = admin.cookies.items()
    claims = jwt.decode(token, key, ["HS256"])
    with Admin(server) as other:
        others = jwt.decode(other.signs_in("manager").cookies[name], key, ["HS256"])["metadata"]["sign_in"]
    answers = []
    for sign_in in (claims["metadata"]["sign_in"], others, *(row[0] for row in server.rows("SELECT id FROM sign_ins"))):
        made = jwt.encode(claims | {"metadata": claims["metadata"] | {"sign_in": sign_in}}, key, "HS256")
        answer = server.http.get(f"{server.url}/staff/admin/changes", headers={"Cookie": f"{name}={made}"})
        answers.append(answer.status_code)
    assert (answers[0], set(answers[1:])) == (200, {303})
