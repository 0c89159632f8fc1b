import asyncio
from datetime import timedelta
from types import SimpleNamespace

from bot.channels import WebhookSender
from tests.support.databases import on_postgres, rows
from tests.support.server import eventually
from tests.support.shop import order
from workflow import chores
from workflow.chores import doing, periodic
from workflow.outbox import deliveries
from workflow.outbox.engine import Trouble, take_a_turn
from workflow.store.postgres import jobs

PERIOD = timedelta(hours=6)
HOLDERS_BEAT = "SELECT last_heartbeat FROM procrastinate_workers w JOIN procrastinate_jobs ON worker_id = w.id"


@on_postgres
async def test_a_slow_round_runs_in_one_process_and_a_failed_one_is_made_by_another(pair, monkeypatch):
    monkeypatch.setattr(chores, "LOOK_EVERY_S", 0.02)
    monkeypatch.setattr(jobs, "HEARTBEAT_EVERY_S", 0.02)
    seen, rounds = SimpleNamespace(busy=0, most=0), []

    def chore(db):
        async def work():
            seen.busy += 1
            seen.most = max(seen.most, seen.busy)
            # Or a long turn would be taken for stalled.
            beat = rows(db.place, "SELECT max(last_heartbeat) FROM procrastinate_workers")
            await asyncio.to_thread(eventually, lambda: rows(db.place, HOLDERS_BEAT) > beat)
            await asyncio.sleep(0.1)
            seen.busy -= 1
            rounds.append(db)
            if len(rounds) == 1:
                raise RuntimeError

        return periodic(db, "tidying", "last_retention", PERIOD, work)

    async with doing(pair[0], [chore(pair[0])]), doing(pair[1], [chore(pair[1])]):
        await asyncio.to_thread(eventually, lambda: len(rounds) == 2)
        await asyncio.sleep(0.2)
        assert set(rounds) == set(pair) and len(rounds) == 2
        pair[0].clock.now += PERIOD + timedelta(seconds=1)
        await asyncio.to_thread(eventually, lambda: len(rounds) == 3)

    assert seen.most == 1


def sending_with(send):
    sender = WebhookSender("", "")
    sender.send = send
    return sender


async def test_a_sender_that_wakes_to_a_time_out_does_not_revive_what_another_has_sent(shop):
    async def freeze(delivery):
        await shop.wait(minutes=2)
        await take_a_turn(shop.db, sending_with(lambda _: asyncio.sleep(0)))
        return Trouble("the webhook did not answer in time")

    await shop.db.write(deliveries.add, "msg_1", "webhook", {})
    await take_a_turn(shop.db, sending_with(freeze))

    assert rows(shop.database, "SELECT status, next_try_at FROM deliveries") == [("sent", None)]


async def test_a_mailer_that_wakes_leaves_the_rest_of_a_batch_that_another_has_sent(shop, post):
    for order_id in "ABC":
        await shop.case_for(order(id=order_id))
    frozen = post.mailer
    send = frozen.connection.send

    async def freeze_and_send(letter):
        assert len(await post.after(minutes=2)) == 3
        return await send(letter)

    frozen.connection.send = freeze_and_send
    await take_a_turn(shop.db, frozen)

    assert len(post.server.letters) == 4
