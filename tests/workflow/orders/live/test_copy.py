"""The stored copy of an order, under what the source says."""

import asyncio
from datetime import timedelta

import pytest

from tests.support.shop import Gate, line, order, units
from tests.workflow.banks import faulty
from workflow.orders.source import SourceDown
from workflow.payouts.provider import Manual
from workflow.refusal import Refusal
from workflow.store import orders

TWO = line(quantity=2)


def stored(shop):
    return shop.read(orders.get, "A123")


async def opened(shop, **fields):
    await shop.orders.refresh("A123")
    return await shop.open(**fields)


@pytest.mark.parametrize("newer", [order(line(unit_price="35.00")), None], ids=["changed", "removed"])
async def test_a_slow_answer_does_not_overwrite_a_newer_one(shop, service, fetcher, monkeypatch, newer):
    await shop.orders.refresh("A123")
    gate, fetch = Gate(), fetcher.fetch

    async def slowly(order_id):
        found = await fetch(order_id)
        if not gate.reached.is_set():
            await gate()
        return found

    monkeypatch.setattr(fetcher, "fetch", slowly)
    slow = asyncio.create_task(shop.orders.refresh("A123"))
    await gate.reached.wait()
    shop.clock.now += timedelta(seconds=1)
    service.has(newer) if newer else service.orders.clear()
    await shop.orders.refresh("A123")
    gate.opened.set()

    assert await slow is (newer is not None)
    assert stored(shop).order == (newer or order())
    assert shop.read(orders.last_check, "A123").asked_at == shop.clock.now


async def test_a_clock_that_was_set_back_does_not_freeze_the_copy(shop, service):
    await shop.orders.refresh("A123")
    shop.clock.now -= timedelta(hours=1)
    service.has(order(disputed=True))

    await shop.orders.refresh("A123")

    assert stored(shop).order.disputed


async def test_a_blip_is_retried_and_an_outage_is_not_a_check(shop, service):
    service.fault = lambda handler: setattr(service, "fault", None)
    assert await shop.orders.refresh("A123")
    checked = shop.read(orders.last_check, "A123")

    service.fault, shop.clock.now = 503, shop.clock.now + timedelta(hours=1)
    with pytest.raises(SourceDown):
        await shop.orders.refresh("A123")

    assert (len(service.asked), shop.read(orders.last_check, "A123")) == (2 + 3, checked)


async def test_another_spelling_of_an_imported_order_is_the_same_order(shop, service):
    await shop.imports(order(id="#1001"))
    service.has(order(id="1001", disputed=True))

    await shop.orders.refresh("1001")

    assert [(o.id, o.disputed) for o in shop.read(orders.named, "1001")] == [("#1001", True)]


async def test_a_forgotten_customer_does_not_come_back(shop, chat):
    await shop.db.write(orders.mark_forgotten, "A123")

    assert "couldn't find" in await chat.say("Refund order A123, ava@example.com")
    assert "ava@example.com" not in str(shop.every_row()["orders"])


@pytest.mark.parametrize(
    ("status", "flag"), [("delivered", "not_applied"), ("shipped", "gone_back")], ids=["on", "back"]
)
async def test_changed_lines_lapse_an_approval_even_if_the_status_went_back(shop, service, status, flag):
    shop.provider = Manual()
    await shop.restart()
    case = await shop.act(await opened(shop), "approve")
    service.has(order(line(unit_price="4.00"), status=status))

    with pytest.raises(Refusal, match="lapsed"):
        await shop.act(case, "claim")

    assert (stored(shop).flag, stored(shop).order.lines, shop.case(case).claimed_by) == (flag, order().lines, None)


@pytest.mark.parametrize(("seen_meanwhile", "at_last", "elsewhere"), [(40, 40, 0), (50, 50, 1000), (10, 10, 1000)])
async def test_our_own_refund_seen_while_under_way_counts_once(shop, service, seen_meanwhile, at_last, elsewhere):
    service.has(order(TWO))
    await faulty(shop, "lose reply")
    case = await shop.act(await opened(shop, items=units(1)), "approve")
    service.has(order(TWO, refunded=seen_meanwhile))
    await shop.orders.refresh("A123")
    await shop.orders.refresh("A123")
    assert stored(shop).elsewhere.amount_minor == seen_meanwhile * 100

    await shop.wait(seconds=5)
    service.has(order(TWO, refunded=at_last))
    await shop.orders.refresh("A123")

    assert (shop.case(case).status, shop.paid()) == ("refunded", ["40.00"])
    assert stored(shop).elsewhere.amount_minor == elsewhere


@pytest.mark.parametrize(("ends_with", "elsewhere"), [("mark_paid", 0), ("release", 4000)])
async def test_a_refund_seen_during_a_claim_is_ours_only_once_it_is_recorded(shop, service, ends_with, elsewhere):
    service.has(order(TWO))
    shop.provider = Manual()
    await shop.restart()
    case = await shop.act(await shop.act(await opened(shop, items=units(1)), "approve"), "claim")
    service.has(order(TWO, refunded="40.00"))
    await shop.orders.refresh("A123")

    await shop.act(case, ends_with, **({"reference": "bank-1"} if ends_with == "mark_paid" else {}))
    await shop.orders.refresh("A123")

    assert stored(shop).elsewhere.amount_minor == elsewhere


async def test_a_service_can_say_that_a_dispute_is_over_or_a_fulfilment_was_cancelled(shop, service):
    service.has(order(status="shipped", delivered_at=None, shipped_at="2026-03-02", disputed=True))
    await shop.orders.refresh("A123")
    service.orders["a123"] = order(line(shipped=False), status="paid", delivered_at=None).model_dump_json()
    case = await opened(shop)
    assert (case.quote.verdict, case.quote.items[0].cancellation, stored(shop).flag) == ("eligible", True, None)


async def test_an_order_that_was_imported_without_its_zeros_is_still_found_at_the_source(shop, service):
    await shop.imports(order(id="731"))
    service.has(order(id="00731"))
    await shop.orders.refresh("00731")
    await shop.act(await shop.open(order_id="00731"), "approve")
    assert shop.paid("731") == ["40.00"]
