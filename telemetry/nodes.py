"""Wraps a graph node so that each run of it is a span, and is timed."""

import functools
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar, cast

from langgraph.errors import GraphBubbleUp
from langgraph.types import Command

from telemetry import metrics, names
from telemetry.spans import span

Node = TypeVar("Node", bound=Callable[..., Awaitable[Any]])


def traced(
    node: Node,
    expected: Mapping[type[Exception], str],
    following: str | None = None,
    try_number: Callable[[Any], int] | None = None,
) -> Node:
    """`following` is where the node leads, unless it says so itself. `try_number` reads the state before it."""

    @functools.wraps(node)
    async def run(state: Mapping[str, Any], **injected: Any) -> Any:
        attributes = {names.NODE: node.__name__, names.CASE_ID: state["case_id"]}
        attributes[names.TRY] = try_number(state) if try_number else 1
        with span(node.__name__, attributes, expected={GraphBubbleUp: names.PAUSED, **expected}) as current:
            started = time.perf_counter()
            try:
                update = await node(state, **injected)
            finally:
                metrics.count_node_time(node.__name__, time.perf_counter() - started)
            if route := update.goto if isinstance(update, Command) else following:
                current.set_attribute(names.ROUTE, str(route))
            return update

    return cast(Node, run)
