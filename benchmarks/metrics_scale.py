"""Times one reading of the gauges on a large shop: python -m benchmarks.metrics_scale [CASES]"""

import asyncio
import json
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.report_scale import NOW, copy_samples, decide_samples
from telemetry import metrics
from workflow.gauges import gauges_of
from workflow.store.database import Database


async def main(total: int, folder: Path) -> None:
    shop = await decide_samples(folder)
    with closing(Database(shop.settings.database_path, lambda: NOW)) as db:
        copy_samples(db, total, NOW)
        gauges, each_ms = gauges_of(db), {}
        for gauge, read in gauges.items():
            times = []
            for _ in range(5):
                started = time.perf_counter()
                read()
                times.append(time.perf_counter() - started)
            each_ms[gauge.name] = round(median(times) * 1000)
        still_open = sum(gauges[metrics.QUEUE_DEPTH]().values())
    print(json.dumps({"cases": total, "open": still_open, "ms": sum(each_ms.values()), "each_ms": each_ms}))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000, Path(scratch)))
