from datetime import timedelta

import pytest

from tests.support.databases import on_both
from tests.support.post import send_what_is_due
from workflow.outbox import channels, deliveries
from workflow.outbox.deliveries import Delivery, Sender
from workflow.outbox.engine import Trouble


class Pager(Sender):
    """All that a new channel has to be."""

    kind = "pager"
    back_off = (timedelta(seconds=1), timedelta(seconds=5))

    def __init__(self, answer):
        self.answer, self.calls = answer, []

    async def send(self, delivery):
        self.calls.append(delivery.id)
        return self.answer()


async def after(shop, pager, **duration):
    await shop.wait(**duration)
    await send_what_is_due(shop.db, pager)
    return shop.read(Delivery.find, "page_1")


@pytest.fixture(autouse=True)
async def page(shop):
    await shop.db.write(channels.use_only, {"pager"})
    await shop.db.write(deliveries.add, "page_1", "pager", {})


@on_both
async def test_a_new_sender_gets_its_retries_an_ending_and_pruning(shop):
    pager = Pager(lambda: Trouble("it is off"))

    pages = [await after(shop, pager, seconds=seconds) for seconds in (0, 1, 4, 1, 60)]

    assert [page.tries for page in pages] == [1, 2, 2, 3, 3]
    assert (pages[-1].status, pages[-1].detail, len(pager.calls)) == ("gave_up", "it is off", 3)
    await shop.db.write(deliveries.add, "page_2", "pager", {})
    assert await after(shop, pager, days=31) is None


async def test_tries_that_never_finish_are_bounded_too(shop):
    pager = Pager(lambda: 1 / 0)
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            await after(shop, pager, seconds=5)

    page = await after(shop, pager, seconds=5)

    assert (page.status, page.detail, len(pager.calls)) == ("gave_up", "no try was finished", 3)


async def test_switching_a_channel_off_ends_what_waits_for_it_and_nothing_else(shop):
    await shop.db.write(deliveries.add, "order_1", "order_update", {})
    await shop.db.write(channels.use_only, {"webhook"})

    assert [row.status for row in shop.read(Delivery.where)] == ["switched_off", "waiting"]
