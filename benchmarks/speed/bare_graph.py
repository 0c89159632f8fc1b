"""The baseline for whole cases: six empty nodes and one interrupt, on the library's own SQLite saver."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from itertools import pairwise
from pathlib import Path
from typing import TypedDict

from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt

NODES = ("look_up", "collect", "assess", "review", "pay", "close")


class State(TypedDict):
    answer: str


async def _empty(state: State) -> None:
    """Async, since LangGraph would send a plain function to a thread."""


async def _review(state: State) -> State:
    return {"answer": interrupt("review")}


@asynccontextmanager
async def bare_graph(path: Path) -> AsyncIterator[Callable[[int], Awaitable[None]]]:
    """Gives a function that takes one thread to its interrupt, and from there to the end."""
    builder = StateGraph(State)
    for name in NODES:
        builder.add_node(name, _review if name == "review" else _empty)
    for edge in pairwise((START, *NODES, END)):
        builder.add_edge(*edge)

    async with AsyncSqliteSaver.from_conn_string(str(path)) as saver:
        graph = builder.compile(saver)

        async def whole_case(number: int) -> None:
            thread = {"configurable": {"thread_id": str(number)}}
            paused = await graph.ainvoke({"answer": ""}, thread, durability="sync")
            ended = await graph.ainvoke(Command(resume="approve"), thread, durability="sync")
            if "__interrupt__" not in paused or ended != {"answer": "approve"}:
                raise RuntimeError(f"The bare graph gave {paused}, and then {ended}.")

        yield whole_case
