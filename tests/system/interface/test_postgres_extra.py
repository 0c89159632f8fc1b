import subprocess
import sys

from tests.support.launching import ROOT

PROGRAM = """
import asyncio, pathlib, sys
from bot.app import driving, open_shop, tracing_for
from bot.ops import backups
from bot.settings import load_settings
from workflow.erasure.forgetting import Person, forget

async def serve(shop):
    async with driving(shop, is_there=bool):
        await asyncio.to_thread(forget, shop.db, Person("ava@example.com"))

folder = pathlib.Path(sys.argv[1])
settings = load_settings(folder, payouts="sandbox", database_url=None)
with open_shop(settings) as shop, tracing_for(shop):
    asyncio.run(serve(shop))
backups.back_up(settings, folder / "backup.zip")
backups.restore(settings, folder / "backup.zip")
print([name for name in sys.modules if name.startswith(("psycopg", "procrastinate", "langgraph.checkpoint.postgres"))])
"""


def test_a_shop_on_sqlite_loads_nothing_of_the_postgres_extra(tmp_path):
    done = subprocess.run([sys.executable, "-c", PROGRAM, tmp_path], cwd=ROOT, capture_output=True, text=True)
    assert (done.stdout, done.returncode) == ("[]\n", 0), done.stderr
