"""Writers side by side on PostgreSQL: which wait for each other, and the rules that span several orders."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager

import pytest

from bot.mail import mailer
from tests.support.databases import on_postgres
from tests.support.post import send_what_is_due
from tests.support.shop import AGENT, CUSTOMER, EMAIL, NO_RETURN_POLICY, Gate, order
from tests.workflow.returns.tees import publish, swap, tees
from workflow import staff
from workflow.case import cases, events, house_rules, timeline
from workflow.case.acts import Approve
from workflow.case.house_rules import HouseRules
from workflow.conversations import messages
from workflow.desk.opening import NewCase, open_case
from workflow.ledger import ledger
from workflow.orders import importing, merging
from workflow.orders.importing import import_posted
from workflow.refusal import Refusal
from workflow.store import imports, orders, tables
from workflow.store.locks import MOST_HELD
from workflow.store.shop import secret

pytestmark = on_postgres
A, B = orders.lock("A123"), orders.lock("B456")
WHILE_S = 0.3


@asynccontextmanager
async def uncommitted(shop, subject, work=lambda tx: None):
    """A writer that has done its work, and commits at the block's end."""
    written, freed = threading.Event(), threading.Event()

    def sit(tx):
        work(tx)
        written.set()
        assert freed.wait(20)

    sitting = asyncio.create_task(shop.db.write_on(subject, sit))
    try:
        assert await asyncio.to_thread(written.wait, 20)
        yield
    finally:
        freed.set()
        await sitting


async def waiting(work):
    task = asyncio.ensure_future(work)
    assert not (await asyncio.wait([task], timeout=WHILE_S))[0]
    return task


@pytest.fixture
def overlapping(monkeypatch):
    """Each approval stands still between its checks and its commit, for long enough that the others get as far."""
    reserve = ledger.reserve
    monkeypatch.setattr(ledger, "reserve", lambda *given: (time.sleep(WHILE_S), reserve(*given)))


async def at_once(shop, bought, **fields):
    await shop.imports(*bought)
    usual = {"reason": "damaged"} | fields
    asked = [NewCase.model_validate({"request_id": each.id, "order_id": each.id, **usual}) for each in bought]
    opened = await asyncio.gather(*(shop.desk.open(AGENT, new) for new in asked))
    await shop.rest()
    return [shop.case(case) for case, _ in opened]


async def approved_at_once(shop, waiting_cases):
    acts = (shop.desk.decide(AGENT, c.id, Approve(action="approve", revision=c.revision)) for c in waiting_cases)
    told = await asyncio.gather(*acts, return_exceptions=True)
    await shop.rest()
    return sorted(type(each).__name__ for each in told)


async def test_an_order_is_posted_and_refunded_while_another_is_held_whose_own_case_waits(shop):
    held = await shop.case_for(order())
    posted = order(id="B456", email="other@example.com").model_dump(mode="json")
    async with uncommitted(shop, A):
        await asyncio.to_thread(import_posted, shop.db, [posted])
        await shop.act(await shop.open(CUSTOMER, order_id="B456", proof="other@example.com"), "approve")
        assert shop.paid("B456") == ["40.00"]
        approving = await waiting(shop.act(held, "approve"))
    assert (await approving).status == "refunded"


async def test_a_change_of_staff_waits_for_the_writers_that_go_by_them(shop):
    async with uncommitted(shop, A):
        hiring = await waiting(shop.db.write(staff.add, "dee", "agent", "no password"))
    await hiring


async def test_a_rule_of_the_shop_is_written_with_the_whole_shop_whatever_the_writer_began_with(shop):
    async with uncommitted(shop, A):
        ruling = await waiting(shop.db.write_on(B, house_rules.keep, HouseRules(labels="http")))
    await ruling
    assert shop.read(house_rules.current).labels == "http"


async def test_two_writers_that_want_each_others_order_both_finish_without_a_deadlock(shop):
    both_have_one, runs = threading.Barrier(2), []

    def cross(tx, own, other):
        runs.append(own)
        if runs.count(own) == 1:
            both_have_one.wait(20)
            time.sleep(WHILE_S * (own == B))
        tx.hold(other)
        return tx.beside is not None

    # PostgreSQL would have found a deadlock, and its loser would have taken the whole shop.
    assert await asyncio.gather(shop.db.write_on(A, cross, A, B), shop.db.write_on(B, cross, B, A)) == [True, True]
    assert (runs.count(A), runs.count(B)) == (1, 2)


async def test_a_writer_of_very_many_orders_takes_the_shop_instead(shop):
    def many(tx):
        orders.hold(tx, *map(str, range(MOST_HELD + 1)))
        return tx.beside

    assert await shop.db.write_on(None, many) is None


async def test_a_case_is_read_again_once_its_order_is_free(shop):
    case = await shop.case_for(order())
    async with uncommitted(shop, A, lambda tx: cases.change(tx, case, draft="Mine")):
        reading = await waiting(shop.db.write_on(None, cases.get, case.id))
    assert (await reading).draft == "Mine"


async def test_two_spellings_of_a_new_order_get_one_row(shop):
    placed = order(id="#1001")
    async with uncommitted(shop, None, lambda tx: merging.merge(tx, placed, "answer")):
        respelt = placed.model_copy(update={"id": "1001"})
        merging_too = await waiting(shop.db.write_on(None, merging.merge, respelt, "answer"))
    await merging_too
    assert [row.id for row in shop.every_row()["orders"]] == ["#1001"]


async def test_one_request_id_for_two_orders_at_once_is_refused_for_the_second(shop):
    await shop.imports(order(), order(id="B456"))
    first, second = (NewCase(request_id="same", order_id=each, reason="damaged") for each in ("A123", "B456"))
    async with uncommitted(shop, A, lambda tx: open_case(tx, AGENT, first)):
        opening = await waiting(shop.desk.open(AGENT, second))
    with pytest.raises(Refusal, match="used for a different request"):
        await opening


async def test_the_daily_cap_holds_for_orders_that_are_decided_at_once(shop, overlapping):
    await shop.db.write(
        house_rules.keep, HouseRules(auto_approve_limit={"USD": 40_00}, auto_approve_daily_cap={"USD": 79_99})
    )
    decided = await at_once(shop, [order(id=f"S{n}", email=f"s{n}@example.com") for n in range(3)])
    assert sorted(case.status for case in decided) == ["needs_review", "needs_review", "refunded"]


async def test_a_customer_who_asks_on_three_orders_at_once_is_known_by_the_third(shop, overlapping):
    await shop.db.write(
        house_rules.keep, HouseRules(auto_approve_limit={"USD": 40_00}, auto_approve_daily_cap={"USD": 900_00})
    )
    decided = await at_once(shop, [order(id=f"S{n}") for n in range(3)])
    assert sorted(case.status for case in decided) == ["needs_review", "refunded", "refunded"]


async def test_a_rule_on_earlier_returns_sees_an_approval_on_another_order_at_the_same_moment(shop, overlapping):
    fee = "  - {id: second, text: A fee., when: {history: {returns: {at_least: 1}}}, fee: {percent: 10}}\n"
    shop.policy_file.write_text(NO_RETURN_POLICY + fee)
    both = await at_once(shop, [order(), order(id="B456")], reason="changed_mind")
    assert await approved_at_once(shop, both) == ["Case", "Refusal"]


async def test_the_last_one_in_stock_is_promised_to_one_of_two_orders(shop, overlapping):
    publish(shop)
    await shop.stocks(M=1, L=1)
    both = await at_once(shop, [tees(), tees(id="B456", email="other@example.com")], **swap())
    assert await approved_at_once(shop, both) == ["Case", "Refusal"]
    assert len(shop.every_row()["promised_stock"]) == 1


async def test_a_notice_that_commits_after_a_later_one_is_still_mailed(shop, post):
    slow, quick = await at_once(shop, [order(), order(id="B456", email="other@example.com")])
    await post.after()
    async with uncommitted(shop, A, lambda tx: messages.notify(tx, slow, "withdrawn")):
        await shop.db.write_on(B, messages.notify, quick, "withdrawn")
        mailing = await waiting(post.after())
    await mailing
    await post.after()
    assert post.endings().count(("withdrawn", "sent")) == 2


async def test_a_receipt_is_not_lost_to_a_notice_that_came_with_its_case(shop, post):
    def open_and_tell(tx):
        case, _ = open_case(tx, AGENT, NewCase(request_id="r", order_id="A123", reason="damaged"))
        messages.add(tx, "x:1", None, "notice", {"name": "withdrawal_received", "email": EMAIL}, case_id=case.id)

    await shop.imports(order())
    await shop.db.write(messages.save_conversation, "other", {})
    async with uncommitted(shop, A, open_and_tell):
        await shop.db.write_on(None, messages.add, "later", "other", "customer", {"text": "Hello"})
        collecting = await waiting(shop.db.write_on(None, mailer.collect))
    await collecting
    assert [name for name, _ in post.endings()] == ["received", "withdrawal_received"]


async def test_a_writer_that_others_may_be_waiting_for_does_not_watch_them_for_gaps(shop):
    def look(tx):
        return tx.last_with_no_gap(tables.messages), tx.beside

    assert await shop.db.write_on(A, look) == (0, None)


async def test_no_receipt_follows_a_decision_that_was_being_made_while_the_mailer_looked(shop, post):
    def decide(tx):
        cases.change(tx, case, status="rejected")
        timeline.add(tx, case, events.Rejected(override=False))

    await shop.imports(order())
    # Making it would play the mailer's try again.
    await shop.db.write(secret, "mail_secret")
    gate = shop.orders.before = Gate()
    case, _ = await shop.desk.open(AGENT, NewCase(request_id="r", order_id="A123", reason="damaged"))
    await send_what_is_due(shop.db, post.mailer)
    shop.clock.now += mailer.RECEIPT_RETRY
    async with uncommitted(shop, A, decide):
        mailing = await waiting(send_what_is_due(shop.db, post.mailer))
    await mailing
    gate.opened.set()
    assert post.endings() == [("received", "superseded")]


async def test_asking_for_a_link_waits_for_the_same_things_whether_or_not_the_address_has_orders(shop):
    await shop.imports(order())
    for chat in "ab":
        await shop.db.write(messages.save_conversation, chat, {})
    for email in (EMAIL, "nobody@example.com"):
        async with uncommitted(shop, A, lambda tx, email=email: mailer.send_link(tx, "a", email)):
            asking = await waiting(shop.db.write_on(None, mailer.send_link, "b", email))
        await asking
    async with uncommitted(shop, A):
        await asyncio.wait_for(shop.db.write_on(None, mailer.send_link, "b", EMAIL), 5)


async def test_a_page_of_cases_does_not_end_past_one_that_is_still_being_opened(shop):
    def opening(tx, order_id):
        return open_case(tx, AGENT, NewCase(request_id=order_id, order_id=order_id, reason="damaged"))

    def first_page(tx):
        return cases.page(tx, None, None, 0, 1)

    await shop.imports(order(), order(id="B456", email="other@example.com"))
    async with uncommitted(shop, A, lambda tx: opening(tx, "A123")):
        await shop.db.write_on(B, opening, "B456")
        listing = await waiting(shop.db.read_page(tables.cases, first_page, lambda found: found[-1].number))
    assert [case.order_id for case in await listing] == ["A123"]


async def test_an_import_that_has_to_begin_again_reports_each_flagged_order_once(shop, monkeypatch):
    await shop.act(await shop.case_for(order()), "approve")
    changed = order(lines=[{"name": "Teapot", "unit_price": "9.00", "quantity": 1}]).model_dump(mode="json")
    keep_counts, tries = imports.keep_counts, []

    def overtaken_once(tx, *given):
        tries.append(keep_counts(tx, *given))
        if len(tries) == 2:
            tx.begin_again()

    monkeypatch.setattr(imports, "keep_counts", overtaken_once)
    monkeypatch.setattr(importing, "BATCH", 1)
    tally = await asyncio.to_thread(import_posted, shop.db, [order(id="A100").model_dump(mode="json"), changed])
    assert len(tries) > 2
    assert (tally.flagged, len(tally.problems)) == (1, 1)
