"""Real servers on a real mailbox: a mail is taken once, wherever one is killed and however many read."""

import pytest

from tests.support.forked import ForkedServer
from tests.support.mail_programs import gmail
from tests.support.mail_server import text_of
from tests.support.sampling import sampled
from tests.support.server import eventually
from tests.support.shop import order
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY

REQUEST = "The kettle from order A123 arrived broken, please refund it."
STEPS = [f"transaction: bot.mail.inbox.{work} #1" for work in ("take", "_count_a_try", "_move_past")]


def sell(server):
    server.post("/orders", [order().model_dump(mode="json")]).raise_for_status()


def settled(server, account, smtp):
    eventually(lambda: account.count("UNSEEN") == 0 and any("We have your request" in text_of(x) for x in smtp.letters))
    counts = (f"SELECT count(*) FROM {what}" for what in ("cases", "letters", "messages WHERE kind = 'customer'"))
    return [server.rows(count)[0][0] for count in counts], len({letter["Message-ID"] for letter in smtp.letters})


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize("step", sampled(STEPS, 3))
def test_a_kill_neither_loses_a_mail_nor_takes_it_twice(launcher, tmp_path, dovecot, smtp, step):
    account, journal = dovecot.account(), tmp_path / "journal"
    faults = {"journal": str(journal), "kill_at": step}
    with ForkedServer(launcher(), tmp_path, faults, REFUNDBOT_IMAP_URL=account.url, **smtp.settings) as server:
        sell(server.set_up(ANY_TIME_POLICY).start())
        account.deliver(gmail(REQUEST))
        eventually(lambda: server.rows("SELECT 1 FROM mails WHERE status = 'sent'"))
        journal.touch()
        account.deliver(gmail("Yes", smtp.letters[0]))
        assert server.process.wait(30) != 0
        server.faults = {}
        assert settled(server.start(), account, smtp) == ([1, 2, 2], 2)
        assert "Fault:" not in server.log.read_text()


def test_two_servers_share_a_mailbox(team, dovecot, smtp):
    account = dovecot.account()
    both = [team.launch("serve", settings={"REFUNDBOT_IMAP_URL": account.url, **smtp.settings}) for _ in range(2)]
    sell(team.staffed(both[0].ready()))
    both[1].ready()
    account.deliver(gmail(REQUEST))
    eventually(lambda: smtp.letters)
    account.deliver(*[gmail("Yes", smtp.letters[0])] * 2)
    assert settled(both[0], account, smtp) == ([1, 2, 2], 2)
