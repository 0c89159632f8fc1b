"""A case's checkpoints, as numbered steps. It only reads, so it can run beside the server."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from langgraph.graph import START
from langgraph.types import StateSnapshot

from workflow.graph import RefundGraph, build_graph
from workflow.runner.drive import thread_of
from workflow.store.backend import Backend
from workflow.store.checkpoints import UNREADABLE

# A case with a hundred edits has about 400.
MAX_CHECKPOINTS = 5_000
START_OF_A_RUN = "start"


class Unreadable(Exception):
    pass


@dataclass(frozen=True)
class Step:
    number: int
    node: str
    """What has just run. `start` is the state taken from the tables."""
    next: str | None
    at: datetime
    state: dict[str, Any]
    changed: dict[str, tuple[Any, Any]]
    """Before and after, for each key but `evidence`."""
    evidence: list[str]
    """What this step added."""


def read_steps(backend: Backend, case_id: str) -> list[Step]:
    try:
        with backend.reading_checkpoints() as saver:
            return steps_in(build_graph(saver), case_id)
    except (sqlite3.Error, *UNREADABLE) as error:
        raise Unreadable(f"{backend.checkpoints_name} can't be read ({type(error).__name__}).") from error


def steps_in(graph: RefundGraph, case_id: str) -> list[Step]:
    return _numbered(list(graph.get_state_history(thread_of(case_id), limit=MAX_CHECKPOINTS))[::-1])


def _numbered(snapshots: Sequence[StateSnapshot]) -> list[Step]:
    steps: list[Step] = []
    ran = START
    for snapshot in snapshots:
        following = snapshot.next[0] if snapshot.next else None
        # LangGraph also saves a run's input before applying it, which changes nothing yet.
        if following != START:
            state, before = snapshot.values, steps[-1].state if steps else {}
            keys = [key for key in state if key != "evidence" and (key not in before or before[key] != state[key])]
            step = Step(
                number=len(steps),
                node=START_OF_A_RUN if ran == START else ran,
                next=following,
                at=datetime.fromisoformat(snapshot.created_at or ""),
                state=state,
                changed={key: (before.get(key), state[key]) for key in keys},
                evidence=state["evidence"][len(before.get("evidence", [])) :],
            )
            steps.append(step)
        ran = following or START
    return steps


def are_whole(steps: Sequence[Step]) -> bool:
    """Whether they go back to the case's opening."""
    return bool(steps) and not steps[0].state["order_found"] and steps[0].next == "lookup_order"
