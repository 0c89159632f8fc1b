"""How much the data folder grows for each case that is asked for in chat, approved, paid and closed."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.speed.row import Row
from benchmarks.speed.workload import as_in_a_server, at_once, order_id, working

AT_MOST_KB = 60


def _bytes_in(file: Path) -> int:
    """Whole pages, with indexes and unused space, as the file is once its log has been folded in."""
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]


async def grown_by(folder: Path, count: int) -> dict[str, int]:
    async with working(folder) as people:
        settings = people.shop.settings
        files = {"tables": settings.database_path, "checkpoints": settings.checkpoints_path}
        await people.stock(count)
        before = {name: _bytes_in(file) for name, file in files.items()}

        async def whole_case(number: int) -> None:
            await people.see_through(await people.ask_in_chat(number))

        await at_once(whole_case, range(count))
        await people.rest()
        people.check_paid_once(map(order_id, range(count)))
        return {name: _bytes_in(file) - before[name] for name, file in files.items()}


def measure(folder: Path, quick: bool) -> list[Row]:
    count = 8 if quick else 500
    with as_in_a_server(folder):
        grown = asyncio.run(grown_by(folder, count))
    # The span store stops growing at its limit, which these cases do not reach.
    grown["spans"] = _bytes_in(folder / "traces.sqlite")
    each_kb = {name: size / count / 1000 for name, size in grown.items()}
    parts, total = ", ".join(f"{name} {kb:.1f}" for name, kb in each_kb.items()), sum(each_kb.values())
    return [Row("Stored per closed case", parts, "", f"{total:.0f} KB", f"≤ {AT_MOST_KB} KB", total <= AT_MOST_KB)]
