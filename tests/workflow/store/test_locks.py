"""Writers side by side on PostgreSQL: which wait for each other, and the rules that span several orders."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager

import pytest

from tests.support.databases import on_postgres
from tests.support.shop import AGENT, CUSTOMER, NO_RETURN_POLICY, order
from tests.workflow.returns.tees import publish, swap, tees
from workflow import staff
from workflow.case import cases, house_rules
from workflow.case.acts import Approve
from workflow.case.house_rules import HouseRules
from workflow.conversations import messages
from workflow.desk.opening import NewCase, open_case
from workflow.ledger import ledger
from workflow.orders import merging
from workflow.refusal import Refusal
from workflow.store import orders
from workflow.store.locks import MOST_HELD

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


async def test_a_case_is_paid_while_another_order_is_held_and_its_own_waits(shop):
    held = await shop.case_for(order())
    await shop.imports(order(id="B456", email="other@example.com"))
    async with uncommitted(shop, A):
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
