import asyncio

import pytest

from bot.channels import recent_failures, senders
from bot.errors import UserError
from bot.settings import Settings, load_settings
from tests.support.databases import on_both
from tests.support.mail_server import FROM, MailServer, text_of
from tests.support.post import send_what_is_due
from tests.support.shop import EMAIL, line, order
from tests.support.webhook_server import SECRET, WebhookServer
from tests.workflow.returns.tees import approved, swap
from workflow.case import cases, events, house_rules, timeline
from workflow.case.announcements import Announcer
from workflow.conversations import handovers, messages
from workflow.outbox import deliveries, engine
from workflow.outbox.channels import use_only

BOTH = {"announce_email", "announce_url"}
BACK_OFF = Announcer.back_off


class Channels:
    """The shop's senders, which take turns only when told to."""

    def __init__(self, shop, hook, smtp, folder):
        self.shop, self.hook, self.smtp = shop, hook, smtp
        mail = {"smtp_url": smtp.url, "mail_from": FROM, "public_url": "https://refunds.shop.example"}
        self.settings = Settings(data_dir=folder, announce_url=hook.url, announce_email="team@shop.example", **mail)

    @property
    def senders(self):
        return senders(self.settings, lambda: "Tom & Co")

    async def after(self, **duration):
        """The texts that reach the webhook."""
        before = len(self.hook.texts)
        await self.shop.wait(**duration)
        await send_what_is_due(self.shop.db, *self.senders)
        return self.hook.texts[before:]


@pytest.fixture
async def told(shop, tmp_path):
    await shop.db.write(use_only, BOTH)
    with WebhookServer() as hook, MailServer() as smtp:
        yield Channels(shop, hook, smtp, tmp_path)


@on_both
async def test_a_case_is_announced_once_on_each_channel_and_a_cancellation_first(shop, told):
    case = await shop.case_for(order())
    stop = await shop.case_for(order(id="#B7", status="paid", delivered_at=None), reason="changed_mind")
    await shop.restart()

    (text,) = await told.after(seconds=5)

    assert text.splitlines() == [
        "Tom &amp; Co: 1 new cancellation, 1 new case",
        f"• Cancellation: {stop.id}, order B7, $40.00, changed mind, needs a decision",
        f"• New: {case.id}, order A123, $40.00, damaged, needs a decision",
        "https://refunds.shop.example/staff",
    ]
    (letter,) = told.smtp.letters
    assert (letter["Subject"], letter["To"]) == ("Tom & Co: 1 new cancellation, 1 new case", "team@shop.example")
    assert text_of(letter).splitlines() == text.splitlines()[1:]
    await shop.act(case, "edit", note="Less", amount="10.00")
    assert await told.after(minutes=2) == []


async def test_staff_hear_of_goods_to_send_and_of_goods_that_never_came_for_them(shop, told):
    await shop.stocks(M=1, L=1)
    case = await approved(shop, "exchange: {ships: approval}", **swap())
    (text,) = await told.after(seconds=5)
    assert f"{case.id}, order A123, exchange, size fit, needs a person" in text

    await shop.act(await shop.act(case, "claim"), "mark_sent")
    for _ in range(2):
        await told.after(days=20)
        texts = await told.after(minutes=2)
    assert f"Overdue: {case.id}, order A123, exchange, size fit, waits for the goods" in texts[0]


async def test_staff_hear_of_their_reminders_and_overdue_cases_but_not_of_a_customers(shop, told):
    rules = shop.read(house_rules.current)
    case = await shop.act(await shop.case_for(order()), "take")
    await shop.act(await shop.case_for(order(id="B7")), "ask", text="Which colour?")
    await told.after(seconds=5)

    await shop.wait(seconds=rules.remind_after.total_seconds())
    (reminder,) = await told.after(seconds=5)
    await shop.wait(days=(rules.answer_within.days + 3) // 2)
    (overdue,) = await told.after(seconds=5)

    assert f"Reminder: {case.id}" in reminder and "held by ann" in reminder
    assert f"Overdue: {case.id}" in overdue and "B7" not in reminder + overdue


async def test_what_needs_nobody_is_not_announced(shop, told):
    limits = {"auto_approve_limit": {"USD": 1000}, "auto_approve_daily_cap": {"USD": 1000}}
    await shop.db.write(house_rules.keep, shop.read(house_rules.current).model_copy(update=limits))
    assert (await shop.case_for(order(line(unit_price="5.00")))).status == "refunded"
    assert shop.every_row()["announcements"] == []
    await shop.act(await shop.case_for(order(id="B7")), "reject", note="No")

    assert await told.after(minutes=1) == []


async def test_nothing_is_kept_or_sent_later_for_a_channel_that_is_off(shop, told):
    await shop.case_for(order())
    await shop.db.write(use_only, set())
    await shop.case_for(order(id="B7"))
    await shop.db.write(use_only, BOTH)

    assert await told.after(minutes=1) == []


async def test_a_burst_of_300_is_one_message_and_the_next_waits_a_minute(shop, told):
    first = await shop.case_for(order())

    def burst(tx):
        for number in range(299):
            case = cases.add(tx, f"burst-{number}", "", first.order_id, None, first.request)
            timeline.add(
                tx, cases.change(tx, case, next_run_at=None), timeline.latest(tx, first.id, events.Proposed).data
            )

    await shop.db.write(burst)
    (text,) = await told.after(seconds=5)
    assert "300 new cases" in text and "and 285 more" in text and len(told.smtp.letters) == 1

    await shop.case_for(order(id="B7"))
    assert await told.after(seconds=30) == []
    assert len(await told.after(seconds=30)) == 1


async def test_no_text_from_an_order_is_a_mention_a_link_or_a_header(shop, told):
    for order_id in ("<!channel>", "@here", "www.evil.example", "<https://evil.example|x>", "A1 Bcc: x@evil.example"):
        await shop.case_for(order(line("<!everyone> kettle"), id=order_id))

    (text,) = await told.after(seconds=5)

    assert "5 new cases" in text
    for sent in (text, text_of(told.smtp.letters[0])):
        assert not any(part in sent for part in ("<", "@", "evil", "channel", "kettle", EMAIL))
    assert told.smtp.recipients == ["team@shop.example"]


async def test_an_outage_is_retried_under_one_id_while_later_news_gathers(shop, told):
    told.hook.status = 429
    await shop.case_for(order())
    await told.after(seconds=5)
    for order_id in ("B1", "B2"):
        await shop.case_for(order(id=order_id))
        await told.after(minutes=2)
    await shop.restart()
    told.hook.status = 200

    first, second = [*await told.after(minutes=5), *await told.after(minutes=1)]

    assert "1 new case" in first and "2 new cases" in second
    assert len({delivery_id for delivery_id, _ in told.hook.calls}) == 2
    assert len(told.smtp.letters) == 3 and shop.read(recent_failures) is None


@pytest.mark.parametrize(("status", "tries"), [(503, len(BACK_OFF) + 1), (404, 1), (302, 1)])
async def test_tries_are_bounded_and_staff_see_the_failure_but_not_the_url(shop, told, caplog, status, tries):
    told.hook.status = status
    await shop.case_for(order())
    await told.after(seconds=5)
    for wait in (*BACK_OFF, BACK_OFF[-1]):
        await told.after(seconds=wait.total_seconds())

    shown = shop.read(recent_failures)
    assert len(told.hook.calls) == tries
    assert "An announcement to the webhook" in shown and str(status) in shown
    assert SECRET not in shown + caplog.text + str(shop.every_row())


async def test_a_webhook_that_stalls_delays_no_case(shop, told, monkeypatch):
    monkeypatch.setattr(deliveries, "TIMEOUT_S", 1.5)
    case = await shop.case_for(order())
    await shop.wait(seconds=5)
    told.hook.answering.clear()
    sending = asyncio.create_task(engine.take_a_turn(shop.db, told.senders[-1]))

    async with asyncio.timeout(10):
        while not told.hook.calls:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert (await shop.act(case, "approve")).status == "refunded"
    await sending
    told.hook.answering.set()

    assert [row.detail for row in shop.every_row()["deliveries"]] == ["the webhook did not answer in time"]


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ({"announce_email": "team@shop.example"}, "REFUNDBOT_SMTP_URL: is needed"),
        ({"announce_email": "a@shop.example\nBcc: b@shop.example"}, "REFUNDBOT_ANNOUNCE_EMAIL: must be one address"),
        ({"announce_url": f"hooks.example/{SECRET}"}, "REFUNDBOT_ANNOUNCE_URL: must be"),
    ],
)
def test_a_bad_setting_stops_the_start(tmp_path, settings, error):
    with pytest.raises(UserError, match=error) as raised:
        load_settings(tmp_path, **settings)
    assert SECRET not in str(raised.value)


@on_both
async def test_a_change_before_shipping_is_announced_at_once_and_only_once(shop, told):
    await shop.db.write(messages.save_conversation, "ava", {})
    await shop.db.write(handovers.ask, "ava", "asked")
    assert await told.after(seconds=5) == []

    await shop.db.write(handovers.ask, "ava", "change_address", None, "#B7")
    (text,) = await told.after()
    assert text.splitlines()[:2] == [
        "Tom &amp; Co: 1 order to change before it ships",
        "• Urgent, before it ships: order B7, another address",
    ]
    assert len(told.smtp.letters) == 1

    await shop.db.write(handovers.ask, "ava", "change_address", None, "#B7")
    assert await told.after(minutes=2) == []

    await shop.db.write(handovers.ask, "ava", "change_code", None, "#B7")
    await shop.db.write(handovers.ask, "ava", "change_address", None, "#B8")
    (text,) = await told.after()
    assert "order B7, a discount code" in text and "order B8, another address" in text
