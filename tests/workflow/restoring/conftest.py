import asyncio
import json
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.bank import SECRET
from tests.support.databases import databases
from tests.support.server import Server
from tests.support.shop import Shop
from tests.workflow.payouts.faults.steps import ANY_TIME_POLICY
from workflow.integrations.http.payouts import HttpProvider
from workflow.payouts.provider import Manual


class RunningClock:
    """The commands go by the real time, so this does too, and can be put forward."""

    ahead = timedelta()
    held_at = None

    def __call__(self):
        return (self.held_at or datetime.now(UTC)) + self.ahead

    def hold(self):
        """Until the next backup, so that no retry falls due on a slow machine."""
        self.held_at = datetime.now(UTC)


class ShopWithCommands(Shop):
    """The desk runs in this process, and the real commands work on its data folder."""

    def __init__(self, folder, empty_database, **settings):
        super().__init__(folder, ANY_TIME_POLICY)
        self.clock, self.folder, self.zip = RunningClock(), folder, folder / "shop.zip"
        self.server = Server(folder, REFUNDBOT_DATABASE_URL=self.postgres.url if self.postgres else "", **settings)
        self.server.data.mkdir()
        self.database_file = self.server.data / "refundbot.sqlite"
        self.checkpoint_file = self.server.data / "refundbot.checkpoints.sqlite"
        if not self.postgres:
            shutil.copy(empty_database, self.database_file)

    async def wait(self, **duration):
        self.clock.ahead += timedelta(**duration)
        await self.rest()

    async def run(self, *arguments, **options):
        return (await asyncio.to_thread(self.server.run, *arguments, **options)).stdout

    async def back_up(self, file=None):
        self.clock.ahead, self.clock.held_at = timedelta(), None
        await self.run("backup", file or self.zip)

    async def restore(self, where="over the shop", file=None, as_json=True):
        await self.stop()
        if where != "over the shop":
            shutil.rmtree(self.server.data)
            self.server.data.mkdir()
            if self.postgres:
                self.postgres = databases.empty()
                self.server.env["REFUNDBOT_DATABASE_URL"] = self.postgres.url
            elif where == "over a damaged file":
                self.database_file.write_bytes(b"no database" * 1000)
        said = await self.run("restore", file or self.zip, *["--json"] * as_json)
        await self.start()
        return json.loads(said) if as_json else said

    async def books(self):
        rows = json.loads(await self.run("export", "--json"))
        return [(row["order_id"], row["amount"], row["reference"]) for row in rows if row["moved"] == "money"]


@pytest.fixture
async def shop(tmp_path, empty_database, bank):
    """Pays through the `http` provider, at `bank`."""
    shop = ShopWithCommands(tmp_path, empty_database, **bank.settings)
    shop.provider = HttpProvider(bank.url, SECRET)
    async with shop:
        yield shop
    await shop.provider.close()


@pytest.fixture
async def by_hand(tmp_path, empty_database):
    shop = ShopWithCommands(tmp_path, empty_database, REFUNDBOT_PAYOUTS="manual")
    shop.provider = Manual()
    async with shop:
        yield shop
