"""Starts the runner that suits the database."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from workflow.runner import in_process
from workflow.runner.runner import Runner
from workflow.state import Context
from workflow.store.place import Place


def running(
    context: Context, checkpoints: Place, *, drives: Callable[[], bool] = lambda: True
) -> AbstractAsyncContextManager[Runner]:
    """Only on PostgreSQL can the driving be left to others."""
    if isinstance(checkpoints, Path):
        return in_process.running(context, checkpoints)
    from workflow.runner import on_postgres

    return on_postgres.running(context, checkpoints, drives=drives)
