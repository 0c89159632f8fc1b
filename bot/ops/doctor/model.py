"""Checks the model, with one small question in the form that the desk uses and one tool call."""

import asyncio
from collections.abc import Awaitable, Callable

from langchain_core.messages import BaseMessage, HumanMessage, ToolMessage
from langchain_core.tools import tool
from pydantic import BaseModel

from workflow.integrations.vendor import Finding
from workflow.llm.client import ChatClient, ModelClient, ModelDown

_ADVICE = {
    401: "The server refused the key. Check OPENAI_API_KEY.",
    403: "The key may not use this model. Check OPENAI_API_KEY and REFUNDBOT_MODEL.",
    404: "The server has no such model. Check REFUNDBOT_MODEL and the end of OPENAI_BASE_URL.",
    400: "The server refused the request. REFUNDBOT_MODEL must name one that takes a JSON schema.",
    429: "The server says that a quota or rate limit is used up. Check your account with it.",
}


class Readiness(BaseModel):
    ready: bool


@tool
def count_cases() -> str:
    """Counts the shop's open cases."""
    return "3"


async def _try_a_tool(chat: ChatClient) -> Finding | None:
    """Its result is sent back too, since that is where some models refuse."""
    thread: list[BaseMessage] = [HumanMessage("How many cases are open? Use the tool.")]
    advice = "The staff's assistant needs that, so set REFUNDBOT_MODEL to a model that can."
    try:
        plan = await chat.pick_tools(thread, [count_cases])
        if not plan.tool_calls:
            return Finding("warning", f"It follows a JSON schema, but did not call a tool when asked to. {advice}")
        results = [ToolMessage(count_cases.invoke({}), tool_call_id=call["id"]) for call in plan.tool_calls]
        await chat.pick_tools([*thread, plan, *results], [count_cases])
    except ModelDown as error:
        return Finding("failed", f"It follows a JSON schema, but a tool call failed. {error} {advice}")
    return None


def check_of(name: str, timeout_s: float) -> Callable[[], Awaitable[Finding]]:
    client, chat = ModelClient(name, Readiness, timeout_s), ChatClient(name, timeout_s)

    async def try_a_schema() -> Finding | None:
        try:
            answer = await client.ask("Answer in JSON, with ready set to true.", "Are you ready?")
        except ModelDown as error:
            otherwise = f"{error} Check that the server is up, and OPENAI_BASE_URL."
            return Finding("failed", _ADVICE.get(getattr(error.__cause__, "status_code", 0), otherwise))
        if answer is None:
            return Finding("failed", "Its answer did not follow the JSON schema. Set REFUNDBOT_MODEL to one that can.")
        return None

    async def check() -> Finding:
        schema, tools = await asyncio.gather(try_a_schema(), _try_a_tool(chat))
        return schema or tools or Finding("ok", f"{name} answers, follows a JSON schema and calls tools.")

    return check
