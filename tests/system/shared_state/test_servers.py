"""Two servers on one data folder and a worker on another, all started together."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from bot.dialogue.limits import WRONG_GUESSES_BY_VISITOR
from tests.support.bank import SECRET, Bank
from tests.support.databases import databases
from tests.support.mail_server import MailServer, link_in, text_of
from tests.support.pictures import opened, picture
from tests.support.server import eventually
from tests.support.shop import EMAIL
from tests.support.team import Team, at_rest, sell, waiting_case
from tests.support.webhook_receiver import Receiver

pytestmark = pytest.mark.needs("postgres")
SILENCE_S = 2


@pytest.fixture(scope="module")
def shop(launcher, tmp_path_factory):
    folder, place = tmp_path_factory.mktemp("shared"), databases.cluster.migrated()
    with Bank() as bank, MailServer() as smtp, Receiver() as hook, Team(launcher(), folder, place, bank) as team:
        settings = smtp.settings | {"REFUNDBOT_WEBHOOK_URL": hook.url, "REFUNDBOT_WEBHOOK_SECRET": SECRET}
        settings["REFUNDBOT_DATA_DIR"] = str(folder / "data")
        servers = [team.launch("serve", "--no-worker", settings=settings, silence_s=SILENCE_S) for _ in range(2)]
        team.launch("worker", silence_s=SILENCE_S).ready()
        yield SimpleNamespace(servers=[team.staffed(each.ready()) for each in servers], smtp=smtp, hook=hook)
        assert team.faults_logged() == []
    databases.cluster.drop(place)


def together(shop, times, work):
    with ThreadPoolExecutor(times) as threads:
        return list(threads.map(lambda number: work(shop.servers[number % 2], number), range(times)))


def relay(server, conversation, message_id, text):
    answer = server.post(f"/conversations/{conversation}/messages", {"id": str(message_id), "text": text})
    return " ".join(reply["text"] for reply in answer.raise_for_status().json()["replies"])


def asked(staff, name, **payload):
    return staff.click(name, payload).json()["response"]


def test_wrong_passwords_sent_to_both_at_once_share_one_limit(shop, visit):
    answers = together(shop, 16, lambda server, _: visit(server).try_password("nobody", "a guess").status_code)
    assert sorted(answers) == [401] * 10 + [429] * 6


def test_guesses_at_orders_sent_to_both_at_once_share_one_limit(shop):
    together(shop, 12, lambda server, n: relay(server, "guesser", n, f"Refund order Z{100 + n}, eve@example.com"))
    sell(shop.servers[0], "G123")

    for server in shop.servers:
        assert "too many tries" in relay(server, "guesser", server.port, f"Refund order G123, {EMAIL}")
    ((hits,),) = server.rows("SELECT count(*) FROM hits WHERE until > now() AT TIME ZONE 'UTC' + interval '30 minutes'")
    assert hits == 2 * WRONG_GUESSES_BY_VISITOR.amount, "one for the visitor and one for the order, at each guess"


def test_turns_that_reach_both_at_once_are_each_taken_once(shop):
    one = shop.servers[0]
    sell(one, "T123")
    request = f"My kettle from order T123 arrived broken, {EMAIL}"

    (summary,) = set(together(shop, 4, lambda server, _: relay(server, "twice", "request", request)))
    together(shop, 8, lambda server, number: relay(server, "twice", number // 2, "yes"))

    assert "40.00" in summary
    assert one.rows("SELECT count(*) FROM cases WHERE order_id = 'T123'") == [(1,)]
    assert one.rows("SELECT count(*) FROM messages WHERE conversation_id = 'api:twice' AND kind = 'customer'") == [(5,)]


def test_photos_cookies_and_traces_cross_over_and_signing_out_closes_the_other_chat(shop, visit):
    one, other = shop.servers
    sell(one, "P123")
    uploader, signer = visit(one).as_guest(), visit(other).as_staff("manager")
    photo = uploader.request("POST", "/chat/project/file", files={"file": ("a.jpg", picture())}).json()["id"]
    customer, staff = visit(other, uploader), visit(one, signer)
    customer.open_chat("/chat")
    staff.open_chat("/staff")

    customer.write(f"My kettle from order P123 arrived broken, {EMAIL}", photo)
    customer.write("yes")
    ((case_id,),) = one.rows("SELECT case_id FROM photos WHERE id = ?", photo)

    assert opened(staff.request("GET", f"/staff/photos/{photo}").content).size == (640, 480)
    from_the_other_and_the_worker = ("The customer wrote", "await_review")
    eventually(lambda: all(name in str(asked(staff, "trace", id=case_id)) for name in from_the_other_and_the_worker))
    assert signer.click("card", {"id": case_id}, session=staff.session).json()["response"]["ok"]
    assert not uploader.click("card", {"id": case_id}, session="elsewhere").json()["response"]["ok"]
    signer.request("POST", "/staff/logout")
    assert not signer.click("card", {"id": case_id}, session=staff.session).json()["response"]["ok"]
    staff.until("reload")
    assert not staff.is_signed_in()


def test_a_link_works_once_on_either_and_a_refused_one_is_news_on_both(shop, visit):
    one, other = shop.servers
    sell(one, "L123")
    relay(one, "link", 1, f"I want a refund but lost my order number, {EMAIL}")
    (letter,) = eventually(lambda: [each for each in shop.smtp.letters if "/chat/link/" in text_of(each)])
    assert [visit(server).request("POST", link_in(letter)).status_code for server in (other, one)] == [303, 410]

    at_rest(one)
    desks = [visit(server).as_staff("manager") for server in shop.servers]
    shop.smtp.to_address = "550 No such user"
    for desk in desks:
        desk.open_chat("/staff")
    relay(one, "link-2", 1, f"I want a refund but lost my order number, {EMAIL}")
    started = time.monotonic()
    for desk in desks:
        while "was refused" not in str(asked(desk, "queue")["notices"]):
            desk.until("window_message")
    shop.smtp.to_address = "250 OK"
    assert time.monotonic() - started < 20, "the desks were told, and did not wait for their next look"


def test_a_reply_is_mailed_only_if_no_server_has_the_customers_window(shop, visit):
    one, other = shop.servers
    customers, staff = [visit(server).as_guest() for server in (one, other, other)], visit(one).as_staff("manager")
    staff.open_chat("/staff")
    for customer in customers:
        customer.open_chat("/chat")
        customer.write(f"I want to talk to a person, {EMAIL}")
    customers[-1].close()
    waiting = "SELECT id FROM handovers WHERE conversation_id LIKE 'guest:%' ORDER BY id"
    for (handover_id,) in one.rows(waiting):
        assert asked(staff, "reply", handover_id=handover_id, id="1", text="Here I am.")["ok"]

    shown = "SELECT sum(json_array_length(body -> 'showing')) FROM processes"
    endings = "SELECT status FROM mails WHERE name = 'staff' ORDER BY number"
    eventually(lambda: len(one.rows(endings)) == 3 and one.rows(shown) == [(2,)])
    one.rows("UPDATE mails SET next_try_at = created_at WHERE name = 'staff'")

    eventually(lambda: one.rows(endings) == [("seen",), ("seen",), ("sent",)])


def test_a_slow_webhook_is_not_repeated_and_a_frozen_sender_is_replaced(shop):
    one, hook = shop.servers[0], shop.hook
    case = waiting_case(one, "W123")
    waiting = "SELECT id FROM deliveries WHERE status = 'waiting'"
    eventually(lambda: not one.rows(waiting))
    assert len(dict(hook.calls)) == len(hook.calls)
    hook.calls.clear()
    hook.answering.clear()

    # With the second frozen, it is the first that makes the call.
    at_rest(one)
    first, second = shop.servers
    second.process.send_signal(signal.SIGSTOP)
    first.act(case, "withdraw").raise_for_status()
    eventually(lambda: hook.calls)
    second.process.send_signal(signal.SIGCONT)
    one.rows("UPDATE deliveries SET next_try_at = created_at WHERE status = 'waiting'")
    time.sleep(0.7)
    assert len(hook.calls) == 1

    first.process.send_signal(signal.SIGSTOP)
    hook.answering.set()
    eventually(lambda: not one.rows(waiting))
    first.process.send_signal(signal.SIGCONT)

    assert [message_id for message_id, _ in hook.calls] == [hook.calls[0][0]] * 2
