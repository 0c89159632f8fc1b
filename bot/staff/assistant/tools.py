"""The researcher's tools, and the ToolNode that runs them. All that they are given is a way to read."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import Any, get_type_hints

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest, ToolInvocationError

from bot.staff.assistant import records, statistics
from bot.staff.assistant.findings import Finding
from policies.fields import first_problem
from policies.rules import Policy
from telemetry import names
from telemetry.spans import fail, span
from workflow.refusal import Refusal
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

LookUp = Callable[[Tx, list[Policy], Any], Finding]

LOOK_UPS: tuple[LookUp, ...] = (
    records.explain_case,
    records.get_order,
    records.other_orders,
    records.find_cases,
    records.read_policy,
    statistics.top_products,
    statistics.reasons,
    statistics.cases_opened,
    statistics.amounts_refunded,
    statistics.staff_decisions,
    statistics.staff_touch,
    statistics.return_rate,
)


def tools_over(db: Database, policies: Callable[[], list[Policy]]) -> list[BaseTool]:
    def tool(look_up: LookUp) -> BaseTool:
        form = get_type_hints(look_up)["asked"]

        def read(tx: Tx, asked: Any) -> Finding:
            # Closing rolls back, so not even a mistake in a look-up could change anything.
            with closing(tx.sql.begin_nested()):
                return look_up(tx, policies(), asked)

        async def run(**arguments: Any) -> tuple[str, Finding]:
            found = await db.read(read, form.model_validate(arguments))
            return found.text, found

        return StructuredTool(
            name=look_up.__name__,
            description=look_up.__doc__ or "",
            args_schema=form,
            coroutine=run,
            response_format="content_and_artifact",
        )

    return [tool(look_up) for look_up in LOOK_UPS]


def tool_node(tools: list[BaseTool]) -> ToolNode:
    return ToolNode(tools, messages_key="steps", handle_tool_errors=_failure, awrap_tool_call=_traced)


def _failure(error: Exception) -> str:
    if isinstance(error, ToolInvocationError):
        return f"Failed: {first_problem(error.source)}"
    if isinstance(error, Refusal):
        return f"Failed: {error}"
    if not isinstance(error, StorageUnavailable):
        log.error("A tool of the assistant failed", exc_info=error)
    return "Failed: the records could not be read."


async def _traced(request: ToolCallRequest, run: Callable[[ToolCallRequest], Awaitable[Any]]) -> Any:
    # A name that the model made up is text, and could be anyone's words.
    name = request.tool.name if request.tool else "unknown"
    with span(names.tool_span(name), {names.OPERATION: "execute_tool", names.TOOL: name}) as current:
        result: ToolMessage = await run(request)
        if result.status == "error":
            fail(current, "tool_error")
        return result
