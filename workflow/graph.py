"""The refund graph: one thread for each case. Paused cases outlive releases, so nodes are never renamed."""

import functools
from collections.abc import Awaitable, Callable
from typing import Any, Literal, get_args

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command

from telemetry import names
from telemetry.nodes import traced
from workflow import nodes
from workflow.case.cases import Superseded
from workflow.case.status import CLOSED, PAUSE_OF, PAYABLE
from workflow.nodes import assess, check_draft, close_case, collect_policy, draft_suggestion, issue_refund, lookup_order
from workflow.state import CaseState, Context

RefundGraph = CompiledStateGraph[CaseState, Context, CaseState, CaseState]
Step = Callable[..., Awaitable[Any]]


def onward(state: CaseState) -> str:
    """Where a case belongs, going by its status and the act that led to it."""
    status = state["status"]
    if status in CLOSED:
        return "close_case"
    if status in PAYABLE:
        return "issue_refund"
    if status != "working":
        return PAUSE_OF[status]
    if not state["order_found"]:
        return "lookup_order"
    return "draft_suggestion" if state["act"] == "feedback" else "assess"


def at_start(state: CaseState) -> str:
    step = onward(state)
    return "collect_policy" if step == "assess" and not state["policy_found"] else step


def after_order_lookup(state: CaseState) -> Literal["collect_policy", "close_case"]:
    return "collect_policy" if state["order_found"] else "close_case"


def after_policy_lookup(state: CaseState) -> Literal["assess", "collect_policy", "await_policy"]:
    if state["policy_found"]:
        return "assess"
    return "await_policy" if state["status"] == "needs_policy" else "collect_policy"


def after_assessing(state: CaseState) -> Literal["draft_suggestion", "collect_policy"]:
    return "draft_suggestion" if state["policy_found"] else "collect_policy"


def after_check(state: CaseState) -> Literal["draft_suggestion", "await_review"]:
    return "draft_suggestion" if state["draft_problem"] else "await_review"


def after_payout(state: CaseState) -> Literal["await_payout", "await_return", "await_customer", "assess", "close_case"]:
    if state["status"] in PAYABLE:
        return "await_payout"
    if state["status"] in ("needs_return", "needs_customer"):
        return "await_return" if state["status"] == "needs_return" else "await_customer"
    return "close_case" if state["status"] in CLOSED else "assess"


AFTER_PAUSE: dict[str, list[str]] = {
    "await_policy": ["assess", "close_case"],
    "await_review": ["issue_refund", "await_return", "assess", "draft_suggestion", "await_customer", "close_case"],
    "await_customer": ["assess", "close_case"],
    "await_return": ["issue_refund", "assess", "await_customer", "close_case"],
    "await_payout": ["assess", "await_return", "await_customer", "close_case"],
}

ROUTERS: dict[str, Callable[[CaseState], str]] = {
    "lookup_order": after_order_lookup,
    "collect_policy": after_policy_lookup,
    "assess": after_assessing,
    "check_draft": after_check,
    "issue_refund": after_payout,
    **dict.fromkeys(AFTER_PAUSE, onward),
}
STRAIGHT_ON = {"draft_suggestion": "check_draft", "close_case": END}
TRY_NUMBERS: dict[str, Callable[[CaseState], int]] = {
    "collect_policy": lambda state: state["policy_tries"] + 1,
    "draft_suggestion": lambda state: state["draft_rounds"] + 1,
    "check_draft": lambda state: max(state["draft_rounds"], 1),
}


def _leads_to(node: str) -> tuple[str, ...]:
    return tuple(AFTER_PAUSE.get(node) or get_args(ROUTERS[node].__annotations__["return"]))


def _choosing_the_next(node: Step, router: Callable[[CaseState], str]) -> Step:
    """As a conditional edge would, for which LangGraph copies every channel of the graph at each step."""
    allowed = _leads_to(node.__name__)

    @functools.wraps(node)
    async def run(state: CaseState, **injected: Any) -> Command[Any]:
        update = await node(state, **injected)
        if (following := router(state | update)) not in allowed:
            raise LookupError(f"{node.__name__} does not lead to {following}")
        return Command(update=update, goto=following)

    return run


async def _enter(state: CaseState) -> str:
    """LangGraph would send a plain function to a thread."""
    return at_start(state)


def build_graph(checkpointer: BaseCheckpointSaver[Any] | None = None) -> RefundGraph:
    graph = StateGraph(CaseState, context_schema=Context)
    steps: list[Step] = [lookup_order, collect_policy, assess, draft_suggestion, check_draft, issue_refund, close_case]
    for step in (*steps, *map(nodes.pause, AFTER_PAUSE)):
        name, router = step.__name__, ROUTERS.get(step.__name__)
        node = _choosing_the_next(step, router) if router else step
        node = traced(node, {Superseded: names.SUPERSEDED}, STRAIGHT_ON.get(name), TRY_NUMBERS.get(name))
        graph.add_node(name, node, destinations=_leads_to(name) if router else None)

    # A new case starts at lookup_order. The other entries are for a case whose checkpoint is lost or out of date.
    entries = [name for name in graph.nodes if name not in ("check_draft", "await_payout")]
    graph.add_conditional_edges(START, _enter, entries)
    for name, following in STRAIGHT_ON.items():
        graph.add_edge(name, following)
    return graph.compile(checkpointer, name="refund")
