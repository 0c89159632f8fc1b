"""Staff accounts and every way of signing in, on one real server with a real mail server and provider."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import parse_qs, urlsplit

import pyotp
import pytest
from lxml import html

from bot.mail.incoming import take_apart
from bot.staff.oidc import vouched_email
from tests.support.admin import Admin, words_of
from tests.support.databases import on_sqlite
from tests.support.identity_provider import approved, claims, provider_for
from tests.support.mail_server import FROM, MailServer, text_of
from tests.support.server import PASSWORD, eventually
from workflow.store.tables import metadata

NEW = {"password": "a new password", "again": "a new password"}
MINE = {"current": PASSWORD}
NOT_YOURS = "No account or open invitation here is yours"


@pytest.fixture(scope="module")
def boss(server):
    with Admin(server) as boss:
        yield boss.signs_in()


@pytest.fixture(scope="module")
def post(server, boss):
    with MailServer() as post:
        assert "sends no e-mail, so ask an admin" in words_of(boss.get("/staff/login/forgot"))
        boss.saves(
            "mail", {"smtp_host": "127.0.0.1", "smtp_port": post.port, "mail_from": FROM, "public_url": server.url}
        )
        yield post


@pytest.fixture(scope="module")
def identity_provider(server, boss):
    with provider_for(server.url) as typed:
        assert "The provider refuses" in boss.is_refused("sign-in", typed | {"oidc_client_secret": "wrong"})
        page = boss.saves("sign-in", typed)
        assert f"{server.url}/staff/login/oidc/callback" in page
        assert typed["oidc_client_secret"] not in boss.page("sign-in").text + stored(server)
        yield


@pytest.fixture
def browser(server):
    with ExitStack() as browsers:
        yield lambda: browsers.enter_context(Admin(server))


def stored(server):
    return repr(
        [server.rows(f"SELECT * FROM {table}") for table in metadata.tables.keys() - {"hits", "processes", "spans"}]
    )


def shown(answer):
    assert answer.status_code == 200, words_of(answer)
    return html.fromstring(answer.text).xpath("string(//pre)")


def do(boss, name, what, **more):
    return boss.post("/staff/admin/staff/account", data={"name": name, "do": what, **more})


def invite(boss, name, email="", role="agent"):
    return shown(boss.submit("staff", {"name": name, "email": email, "role": role}))


def is_in(browser):
    return browser.get("/staff/account").url.path == "/staff/account"


def tries(browser, name, password=PASSWORD, **more):
    return browser.post("/staff/login", data={"username": name, "password": password, **more})


def gives(browser, code):
    return browser.post("/staff/login/code", data={"code": code})


def enrols(browser, path="/staff/account/second-factor"):
    """Gives the app, the code that was used, and the recovery codes."""
    app = pyotp.TOTP(shown(browser.get(path)).replace(" ", ""))
    code = app.now()
    return app, code, shown(browser.post(path, data=MINE | {"secret": app.secret, "code": code})).split()


def letters_to(post, address):
    return [letter for letter in post.letters if letter["To"] == address]


def link_in(letter):
    return re.search(r"http\S+", text_of(letter))[0]


def test_an_invitation_is_shown_and_mailed_and_works_once(server, boss, post, browser):
    link = invite(boss, "Ivy", "Ivy@Example.com", "manager")
    (letter,) = eventually(lambda: letters_to(post, "ivy@example.com"))
    assert not any(each.rpartition("/")[2] in stored(server) for each in (link, link_in(letter)))
    assert take_apart(letter.as_bytes(), []).sender is None
    assert letter["Reply-To"] == "ivy@example.com"
    assert tries(browser(), "ivy", "").status_code == 401

    ivy = browser()
    assert [ivy.get(link).status_code for _ in range(2)] == [200, 200]
    assert "differ" in words_of(ivy.post(link, data=NEW | {"again": "another one"}))
    assert ivy.post(link_in(letter), data=NEW).url.path == "/staff"
    assert {browser().post(each, data=NEW).status_code for each in (link, link_in(letter))} == {410}
    assert ("boss", "Invited ivy (ivy@example.com) as manager.") in server.rows('SELECT "by", what FROM admin_log')
    assert "already an account" in boss.is_refused("staff", {"name": "IVY"})
    assert "Another account has" in boss.is_refused("staff", {"name": "other", "email": "ivy@example.com"})


@pytest.mark.parametrize("end", ["disabled", "new password", "new address", "new link", "too old", "maker demoted"])
def test_a_link_ends(server, boss, browser, end):
    server.add_staff(end, "agent")
    maker = boss
    if end == "maker demoted":
        server.add_staff("maker", "admin")
        maker = browser().signs_in("maker")
    link = shown(do(maker, end, "link"))
    assert boss.get(link).status_code == 200
    {
        "disabled": lambda: [do(boss, end, what) for what in ("disable", "enable")],
        "new password": lambda: browser().signs_in(end).post("/staff/account/password", data=MINE | NEW),
        "new address": lambda: do(boss, end, "email", email="moved@example.com"),
        "new link": lambda: do(boss, end, "link"),
        "too old": lambda: server.rows("UPDATE staff_links SET expires_at = '2020-01-01 00:00:00.000000'"),
        "maker demoted": lambda: do(boss, "maker", "role", role="agent"),
    }[end]()
    assert browser().post(link, data=NEW).status_code == 410


def test_the_last_admin_stays_and_cannot_get_round_their_own_password(boss):
    invite(boss, "not here yet", role="admin")
    for what in ("role", "disable"):
        assert "the last admin" in words_of(do(boss, "boss", what, role="agent"))
    for what in ("link", "email", "drop_second_factor"):
        assert "under My account" in words_of(do(boss, "boss", what))
    assert boss.page("staff").status_code == 200


def test_a_token_is_shown_once_and_can_be_revoked(server, boss):
    token = shown(do(boss, "manager", "token"))
    assert server.call("GET", "/cases", token=token).status_code == 200
    assert token not in boss.page("staff/account?name=manager").text + stored(server)
    token_id = re.search(r"Made the API token (\w+)", words_of(boss.page("changes")))[1]
    do(boss, "manager", "revoke", token=token_id)
    assert [server.call("GET", "/cases", token=each).status_code for each in (token, server.token)] == [401, 200]


def test_a_mailed_reset_gives_no_name_away_and_leaves_the_second_factor(server, post, browser):
    server.add_staff("rae", "agent")
    rae, stranger = browser().signs_in("rae"), browser()
    assert rae.post("/staff/account/email", data={"current": "wrong", "email": "x@example.com"}).status_code == 422
    rae.post("/staff/account/email", data=MINE | {"email": "rae@example.com"}).raise_for_status()
    _, _, codes = enrols(rae)

    names = ("nobody", "rae", "RAE@example.com", "rae", "rae")
    answers = {stranger.post("/staff/login/forgot", data={"who": n}, headers={"Host": "x.test"}).text for n in names}
    assert len(answers) == 1
    eventually(lambda: len(letters_to(post, "rae@example.com")) >= 3)
    eventually(lambda: not server.rows("SELECT 1 FROM deliveries WHERE status = 'waiting'"))
    links = [link_in(letter) for letter in letters_to(post, "rae@example.com")]
    assert [link.startswith(f"{server.url}/staff/link/") for link in links] == [True] * 3
    assert is_in(rae)

    assert stranger.post(links[0], data=NEW).url.path == "/staff/login/code"
    assert (is_in(stranger), is_in(rae)) == (False, False)
    assert gives(stranger, codes[0]).url.path == "/staff"
    assert [stranger.post("/staff/login/forgot").status_code for _ in range(6)][-2:] == [200, 429]


def test_a_code_works_once_and_guesses_run_out(server, boss, browser):
    server.add_staff("tom", "agent")
    tom, other = browser().signs_in("tom"), browser().signs_in("tom")
    app, used, codes = enrols(tom)
    assert (is_in(tom), is_in(other)) == (True, False)
    assert not any(each in stored(server) for each in (app.secret, codes[0], codes[0].replace("-", "")))

    racers = [browser(), browser()]
    assert {tries(racer, "tom").url.path for racer in (*racers, other)} == {"/staff/login/code"}
    assert other.get(f"/staff/link/{other.cookies['second_step']}").status_code == 410
    assert (gives(other, used).status_code, is_in(other)) == (401, False)
    following = app.at(time.time() + 30)
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(lambda racer: gives(racer, following).status_code, racers)) == [200, 401]
    assert [gives(other, used).status_code for _ in range(4)] == [401, 401, 401, 429]

    assert gives(other, f" {codes[0].upper()} ").url.path == "/staff"
    loser = next(racer for racer in racers if not is_in(racer))
    assert gives(loser, codes[0]).status_code == 401
    assert len(shown(tom.post("/staff/account/recovery-codes", data=MINE)).split()) == 10
    assert gives(loser, codes[1]).status_code == 401

    do(boss, "tom", "drop_second_factor")
    assert (is_in(tom), "has ended" in words_of(gives(loser, ""))) == (False, True)
    assert is_in(tom.signs_in("tom"))


def test_a_required_second_factor_is_set_up_before_anything_else(server, boss, browser):
    server.add_staff("una", "agent")
    boss.saves("sign-in", {"second_factor": "required"})
    try:
        una = browser()
        assert "This shop asks everyone" in words_of(tries(una, "una"))
        assert (gives(una, "123456").status_code, is_in(una)) == (422, False)
        enrols(una, "/staff/login/code")
        assert "requires a second factor" in words_of(una.post("/staff/account/second-factor/off", data=MINE))
    finally:
        boss.saves("sign-in", {"second_factor": "optional"})
    assert "Second factor: off" in words_of(una.post("/staff/account/second-factor/off", data=MINE))


def test_signing_in_leads_back_only_to_the_desks_own_pages(browser):
    assert (
        browser().submit("/staff/admin/limits", {"username": "boss", "password": PASSWORD}).url.path.endswith("limits")
    )
    for wanted in ("//x.test", "https://x.test/staff", "/staff/../chat", "/staff\n", "/staff@x.test"):
        page = html.fromstring(browser().get("/staff/login", params={"next": wanted}).text)
        assert page.forms[0].fields["next"] == "/staff"


def leaves_for_the_provider(browser):
    return browser.get("/staff/login/oidc", follow_redirects=False).headers["location"]


def comes_as(browser, subject, email="oli@example.com", verified=True):
    return browser.get(approved(leaves_for_the_provider(browser), claims(subject, email, verified)))


def test_the_provider_lets_in_the_invited_by_address_and_from_then_on_by_subject(
    server, boss, identity_provider, browser
):
    link = invite(boss, "oli", "oli@example.com")
    assert "doesn't vouch" in words_of(comes_as(browser(), "unproved", verified=False))
    assert NOT_YOURS in words_of(comes_as(browser(), "stranger", "stranger@example.com"))

    oli = browser()
    assert comes_as(oli, "first", "OLI@example.com").url.path == "/staff"
    assert oli.get(link).status_code == 410
    assert NOT_YOURS in words_of(comes_as(browser(), "heir"))

    _, _, codes = enrols(oli)
    assert comes_as(again := browser(), "first", "renamed@example.com").url.path == "/staff/login/code"
    assert (is_in(again), gives(again, codes[0]).url.path) == (False, "/staff")
    server.rows("UPDATE sign_ins SET at = '2020-01-01 00:00:00.000000' WHERE staff_name = 'oli'")
    assert "sign out and in again" in words_of(again.post("/staff/account/recovery-codes"))
    do(boss, "oli", "disable")
    assert NOT_YOURS in words_of(comes_as(browser(), "first"))


def test_an_invitation_that_has_ended_is_none_to_the_provider(server, boss, identity_provider, browser):
    invite(boss, "late", "late@example.com")
    server.rows("UPDATE staff_links SET expires_at = '2020-01-01 00:00:00.000000'")
    assert NOT_YOURS in words_of(comes_as(browser(), "late", "late@example.com"))


def test_the_providers_answer_counts_only_for_the_sign_in_that_asked(boss, identity_provider, browser):
    invite(boss, "pat", "pat@example.com")
    pat, other, person = browser(), browser(), claims("pat", "pat@example.com")
    address = leaves_for_the_provider(pat)
    leaves_for_the_provider(other)
    assert "another browser" in words_of(other.get(approved(address, person)))
    for proof in ("nonce", "code_challenge"):
        address = leaves_for_the_provider(pat)
        anothers = address.replace(parse_qs(urlsplit(address).query)[proof][0], "A" * 43)
        assert "no usable answer" in words_of(pat.get(approved(anothers, person)))
    assert (is_in(pat), is_in(other)) == (False, False)
    assert comes_as(pat, "pat", "pat@example.com").url.path == "/staff"


GOOGLE, ENTRA = "https://accounts.google.com", "https://login.microsoftonline.com/tenant/v2.0"


@pytest.mark.parametrize(
    ("issuer", "email", "said", "is_vouched"),
    [
        (GOOGLE, "a@gmail.com", {"email_verified": True}, True),
        (GOOGLE, "a@shop.example", {"email_verified": True, "hd": "shop.example"}, True),
        (GOOGLE, "a@shop.example", {"email_verified": True}, False),
        (ENTRA, "a@shop.example", {"xms_edov": True}, True),
        (ENTRA, "a@shop.example", {"preferred_username": "a@shop.example"}, False),
        ("https://id.example", "a@shop.example", {"email_verified": "false"}, False),
        ("https://id.example", "\N{KELVIN SIGN}@shop.example", {"email_verified": True}, False),
    ],
)
def test_which_addresses_a_provider_vouches_for(issuer, email, said, is_vouched):
    assert vouched_email(issuer, {"email": email, **said}) == (email if is_vouched else None)


@on_sqlite
def test_a_locked_out_admin_and_a_lost_key_have_ways_out(server, browser):
    """Last, since it takes the saved secrets away."""
    server.add_staff("kim", "admin")
    enrols(kim := browser().signs_in("kim"))
    server.run("staff", "drop-second-factor", "kim")
    app, _, codes = enrols(kim.signs_in("kim"))

    (server.data / "secret.key").unlink()
    tries(again := browser(), "kim")
    assert [gives(again, code).status_code for code in (app.now(), codes[0])] == [503, 200]
    assert "kim" in server.run("settings", "--lost-key").stderr
    assert (is_in(kim), is_in(kim.signs_in("kim"))) == (False, True)
