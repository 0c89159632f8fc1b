import asyncio
from datetime import timedelta

from limits import parse

from tests.support.databases import on_postgres, rows
from tests.support.shop import EMAIL
from workflow import rate_limits
from workflow.rate_limits import Limiter

BUDGET = (parse("3/hour"), EMAIL)


async def test_a_lone_server_counts_guesses_that_come_together_and_spends_no_budget_on_a_refusal(shop):
    limiter, wider = Limiter(shop.db, "door"), (parse("4/hour"), "an address")

    for _ in range(5):
        assert await limiter.guess(lambda: asyncio.sleep(0, "right"), BUDGET) == "right"
    wrong = await asyncio.gather(*(limiter.guess(lambda: asyncio.sleep(0.05), wider, BUDGET) for _ in range(20)))

    assert (wrong.count(None), wrong.count("too_many")) == (3, 17)
    assert [await limiter.admit(wider) for _ in range(2)] == [True, False]


@on_postgres
async def test_guesses_that_come_together_share_one_limit_and_a_right_one_is_free(pair):
    limiters = [Limiter(db, "door") for db in pair]

    for limiter in limiters * 2:
        assert await limiter.guess(lambda: asyncio.sleep(0, "right"), BUDGET) == "right"
    wrong = await asyncio.gather(*(limiter.guess(lambda: asyncio.sleep(0.05), BUDGET) for limiter in limiters * 10))

    assert (wrong.count(None), wrong.count("too_many")) == (3, 17)
    assert await Limiter(pair[0], "another door").admit(BUDGET)


@on_postgres
async def test_a_hit_names_nobody_and_goes_with_its_window(pair):
    db = pair[0]
    limiter = Limiter(db, "door")
    for _ in range(3):
        assert await limiter.admit(BUDGET, (parse("9/hour"), "nul \x00 and half a pair \ud800"))
        db.clock.now += timedelta(minutes=15)
    assert not await limiter.admit(BUDGET)
    assert "example" not in str(rows(db.place, "SELECT * FROM hits"))

    db.clock.now += timedelta(minutes=15)
    await db.write(rate_limits.drop_old)

    assert rows(db.place, "SELECT count(*) FROM hits") == [(4,)]
    assert [await limiter.admit(BUDGET) for _ in range(2)] == [True, False]
