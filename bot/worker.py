"""A process that drives cases and serves nobody."""

import asyncio
import signal
from collections.abc import Callable

from bot.app import Shop, check_policy, driving, tracing_for
from telemetry.logs import set_up_logs
from telemetry.setup import measuring


def work(shop: Shop, announce: Callable[[], None]) -> None:
    """Runs until stopped."""
    set_up_logs(shop.settings.secret_values)
    check_policy(shop)
    # The gauges describe the tables, and the servers report them.
    with tracing_for(shop), measuring({}):
        asyncio.run(_until_stopped(shop, announce))


async def _until_stopped(shop: Shop, announce: Callable[[], None]) -> None:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with driving(shop, "worker"):
        announce()
        await stopped.wait()
