"""Work in the background that belongs to no case, and that only one process may do at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from workflow.store import shop
from workflow.store.database import Database, Tx


@dataclass(frozen=True)
class Chore:
    kind: str
    """It is stored with the chore's jobs, so it never changes."""
    alone: Callable[[], Coroutine[None, None, None]]
    """On SQLite, whose one server has nobody to take turns with. It runs until it is cancelled."""
    is_due: Callable[[Tx], bool]
    take_a_turn: Callable[[], Awaitable[object]]


def periodic(
    db: Database,
    kind: str,
    key: shop.Setting,
    period: timedelta,
    alone: Callable[[], Coroutine[None, None, None]],
    work: Callable[[], Awaitable[None]],
) -> Chore:
    """Due at each start too. `key` holds when a round last finished, so one that a kill cuts short is made again."""
    started_at = db.clock()

    def is_due(tx: Tx) -> bool:
        last = shop.setting(tx, key)
        return last is None or datetime.fromisoformat(last) < max(started_at, tx.now - period)

    async def take_a_turn() -> None:
        if await db.read(is_due):
            await work()
            await db.write(lambda tx: shop.keep(tx, key, tx.now.isoformat()))

    return Chore(kind, alone, is_due, take_a_turn)


def doing(db: Database, chores: Sequence[Chore]) -> AbstractAsyncContextManager[None]:
    if isinstance(db.place, Path):
        return in_the_background(*(chore.alone for chore in chores))
    from workflow.runner.chores_on_postgres import taking_turns

    return taking_turns(db, db.place, chores)


@asynccontextmanager
async def in_the_background(*loops: Callable[[], Coroutine[None, None, None]]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(loop()) for loop in loops]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
