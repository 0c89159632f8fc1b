"""`refundbot --help` against importing Chainlit, each in a fresh process."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.served import REFUNDBOT
from benchmarks.speed.row import Row

AT_MOST = 0.25
HELP = [*REFUNDBOT, "--help"]
IMPORT = [sys.executable, "-c", "import chainlit; print(chainlit.__name__)"]


def _seconds(command: list[str], must_print: str, folder: Path) -> float:
    # Chainlit writes its configuration wherever it is imported.
    environment = os.environ | {"CHAINLIT_APP_ROOT": str(folder), "REFUNDBOT_DATA_DIR": str(folder)}
    started = time.perf_counter()
    printed = subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True, text=True).stdout
    if must_print not in printed:
        raise RuntimeError(f"{command} printed {printed!r}")
    return time.perf_counter() - started


def measure(folder: Path, quick: bool) -> list[Row]:
    rounds = 1 if quick else 8
    pairs = [(_seconds(HELP, "serve", folder), _seconds(IMPORT, "chainlit", folder)) for _ in range(rounds)]
    # The first round only fills the disk cache.
    ours, bare = map(statistics.median, zip(*(pairs[1:] or pairs), strict=True))
    figures = f"{ours:.2f} s", f"{bare:.2f} s", f"{ours / bare:.2f}×"
    return [Row("refundbot --help, against importing Chainlit", *figures, f"≤ {AT_MOST}×", ours / bare <= AT_MOST)]
