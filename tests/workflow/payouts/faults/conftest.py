import shutil

import pytest

from tests.support.bank import SECRET
from tests.support.shop import Shop
from workflow.integrations.http.payouts import HttpProvider


@pytest.fixture
async def shop(tmp_path, empty_database, bank):
    """Pays through the `http` provider, at `bank`."""
    shop = Shop(tmp_path)
    shutil.copy(empty_database, shop.database_file)
    provider = shop.provider = HttpProvider(bank.url, SECRET)
    async with shop:
        yield shop
    await provider.close()
