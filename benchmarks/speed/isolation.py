"""Runs one measure in a process and a folder of its own."""

import importlib
import multiprocessing
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path

from benchmarks.speed.row import Row


def _measure(name: str, quick: bool) -> list[Row]:
    with tempfile.TemporaryDirectory(prefix=f"refundbot-{name}-") as folder, redirect_stdout(sys.stderr):
        return importlib.import_module(f"benchmarks.speed.{name}").measure(Path(folder), quick)


def in_a_fresh_process(name: str, quick: bool) -> list[Row]:
    """So that no measure inherits another's heap, threads or telemetry."""
    print(f"Measuring {name}…", file=sys.stderr, flush=True)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(_measure, name, quick).result()
