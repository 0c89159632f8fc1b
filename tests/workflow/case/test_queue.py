import pytest
from sqlalchemy import event

from tests.support.databases import on_both, on_sqlite
from tests.support.shop import AGENT, EXAMPLE_POLICY, order
from workflow.case import queue
from workflow.case.queue import Wanted
from workflow.payouts.outcome import raise_alarm

NOT_SHIPPED = {"status": "paid", "delivered_at": None}


def listed(shop, size=2, **wanted):
    """Every page, end to end."""
    page = shop.read(queue.of_cases, Wanted(**wanted), None, size)
    ids = list(page.ids)
    while page.next:
        page = shop.read(queue.of_cases, Wanted(**wanted), page.next, size)
        ids += page.ids
    assert page.total == len(ids)
    return ids


@on_both
async def test_cancellations_come_first_then_alarms_then_deadlines(shop):
    oldest = await shop.case_for(order(id="A1"))
    await shop.wait(hours=1)
    newer = [await shop.case_for(order(id=f"B{number}")) for number in range(3)]
    paid = await shop.act(await shop.case_for(order(id="C1")), "approve")
    await shop.act(await shop.case_for(order(id="C2")), "approve")
    await shop.db.write(raise_alarm, paid, "Paid twice")
    cancellation = await shop.case_for(order(id="D1", **NOT_SHIPPED))

    for size in (1, 2, 25):
        assert listed(shop, size) == [case.id for case in (cancellation, paid, oldest, *newer)]
    assert shop.read(queue.counts) == queue.Counts(cases=6, urgent=1, conversations=0)


async def test_deciding_one_page_skips_nothing_on_the_next(shop):
    made = [await shop.case_for(order(id=f"A{number}")) for number in range(4)]
    first = shop.read(queue.of_cases, Wanted(), None, 2)
    for case in made[:2]:
        await shop.act(case, "approve")

    assert shop.read(queue.of_cases, Wanted(), first.next, 2).ids == [case.id for case in made[2:]]


async def test_goods_that_were_sent_and_never_came_are_to_do_again(shop):
    shop.policy_file.write_text(EXAMPLE_POLICY)
    await shop.restart()
    case = await shop.act(await shop.case_for(order()), "approve")
    await shop.act(case, "tracking", number="1Z")
    assert (listed(shop), listed(shop, shelf="needs_return"), listed(shop, shelf="open")) == ([], [case.id], [case.id])

    await shop.wait(days=90)
    await shop.wait(days=5)

    assert listed(shop) == [case.id]


@on_both
async def test_filters_narrow_the_queue_and_a_search_looks_everywhere(shop):
    closed = await shop.act(await shop.case_for(order(id="#1001", email="Bo@Example.com")), "reject", note="No")
    mine = await shop.act(await shop.case_for(order(id="#10012")), "take")
    late = await shop.case_for(order(id="77", placed_at="2025-01-01", delivered_at="2025-01-05"))

    assert listed(shop, assignee=AGENT.name) == [mine.id]
    assert listed(shop, verdict="ineligible") == [late.id]
    assert listed(shop, shelf="rejected") == [closed.id]
    for text in ("1001", " #1001 ", "bo@example.COM", "bo@", closed.id.lower(), closed.id[2:]):
        assert listed(shop, search=text, assignee="nobody") == [closed.id], text
    assert listed(shop, 1, search="100") == [mine.id, closed.id]
    assert listed(shop, search="%%%") == listed(shop, search="#") == []


@on_sqlite
@pytest.mark.parametrize(
    "wanted",
    [Wanted(), Wanted("open", "eligible", "ann"), Wanted("needs_policy"), Wanted("refunded"), Wanted(search="ava@")],
)
async def test_no_page_reads_a_whole_table(shop, wanted):
    await shop.case_for(order())
    sent = []
    with shop.db.reading() as tx:
        event.listen(tx.sql, "before_cursor_execute", lambda *call: sent.append(call[2:4]))
        queue.of_cases(tx, wanted, queue.Place(0, tx.now, 0), 1)
        queue.counts(tx)
        plans = [tx.sql.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values).all() for sql, values in list(sent)]

    steps = [step.detail for plan in plans for step in plan]
    assert steps
    assert [
        step for step in steps if step.startswith(("SCAN cases", "SCAN orders")) and "ix_cases_alarm" not in step
    ] == []
