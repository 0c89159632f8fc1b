"""The one way to a model: calls to an OpenAI-compatible server, each bounded in time and tries."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import aclosing
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from opentelemetry.trace import SpanKind
from pydantic import BaseModel, SecretStr

from telemetry import causes, content, metrics, names
from telemetry.spans import explain, span

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage, BaseMessage
    from langchain_core.tools import BaseTool

RETRIES = 1
# Some models reason unless told not to, and then refuse tools. Those that can't stop take tools on the Responses API.
_WAYS_TO_CALL_TOOLS: tuple[dict[str, Any], ...] = (
    {},
    {"reasoning_effort": "none"},
    {"use_responses_api": True, "store": False},
)
_STATUSES = {
    400: "turned the request down",
    401: "does not accept the API key",
    403: "does not allow this API key to use it",
    404: "knows no such model or address",
    429: "is limiting calls, or the account has no credit",
}
_ROLES = {"human": "user", "ai": "assistant"}

Form = TypeVar("Form", bound=BaseModel)


class ModelDown(causes.Failure):
    """The server refused, could not be reached or was too slow. The text is ours, since the server's may quote us."""


def _why(error: Exception) -> str:
    from openai import APIConnectionError, APIStatusError, APITimeoutError

    if isinstance(error, TimeoutError | APITimeoutError):
        return "The model did not answer in time."
    if isinstance(error, APIConnectionError):
        return f"The connection to the model's server failed ({causes.of_connection(error)})."
    if isinstance(error, APIStatusError):
        status = error.status_code
        return f"The model's server {_STATUSES.get(status, 'answered with an error')} ({status})."
    return "The model's answer was cut short, or could not be read."


def _options(name: str, timeout_s: float) -> dict[str, Any]:
    # The client insists on a key, even for a local server that takes none.
    key = SecretStr(os.environ.get("OPENAI_API_KEY") or "none")
    return {"model": name, "api_key": key, "timeout": timeout_s, "max_retries": RETRIES, "stream_usage": True}


async def _call(
    name: str, timeout_s: float, request: Callable[[], Awaitable[dict[str, Any]]], sent: Iterable[tuple[str, str]]
) -> dict[str, Any]:
    """Every call passes through here. `request` gives the model's message under "raw"."""
    attributes = {names.OPERATION: "chat", names.MODEL_PROVIDER: "openai", names.MODEL: name}
    with span(names.model_span(name), attributes, kind=SpanKind.CLIENT) as current:
        content.heard(current, sent)
        try:
            async with asyncio.timeout(timeout_s):
                answer = await request()
        except Exception as error:
            explain(_why(error))
            raise
        content.said(current, [answer["raw"].text], answer["raw"].response_metadata.get("finish_reason") or "stop")
        if usage := answer["raw"].usage_metadata:
            current.set_attribute(names.INPUT_TOKENS, usage["input_tokens"])
            current.set_attribute(names.OUTPUT_TOKENS, usage["output_tokens"])
            metrics.count_tokens(name, usage["input_tokens"], usage["output_tokens"])
        return answer


class ModelClient(Generic[Form]):
    def __init__(self, name: str, form: type[Form], timeout_s: float) -> None:
        """`timeout_s` covers a whole call, with its retry."""
        # It takes seconds to import, which a shop with no model should not pay.
        from langchain_openai import ChatOpenAI

        self._name = name
        self._timeout_s = timeout_s
        chat = ChatOpenAI(**_options(name, timeout_s))
        self._chat: Any = chat.with_structured_output(form, method="json_schema", include_raw=True)

    async def ask(self, instructions: str, *texts: str) -> Form | None:
        """None stands for an answer that could not be read. The caller redacts what people wrote."""
        from openai import ContentFilterFinishReasonError, LengthFinishReasonError, OpenAIError

        messages = [("system", instructions), *(("user", text) for text in texts)]
        try:
            answer = await _call(self._name, self._timeout_s, lambda: self._chat.ainvoke(messages), messages)
        except (LengthFinishReasonError, ContentFilterFinishReasonError):
            return None
        except (OpenAIError, TimeoutError) as error:
            raise ModelDown(_why(error)) from error
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            # The client library trips in many ways over a server that is not quite compatible.
            return None
        parsed: Form | None = answer["parsed"]
        return parsed


class ChatClient:
    """Calls whose answer has no fixed form. The caller redacts what people wrote."""

    def __init__(self, name: str, timeout_s: float) -> None:
        from workflow.llm.thinking import ThinkingChat

        self._name = name
        self._timeout_s = timeout_s
        self._ways = [ThinkingChat(**_options(name, timeout_s), **way) for way in _WAYS_TO_CALL_TOOLS]
        self._chat = self._ways[0]

    async def pick_tools(self, messages: Sequence["BaseMessage"], tools: Sequence["BaseTool"]) -> "AIMessage":
        from openai import BadRequestError

        async def send() -> "AIMessage":
            while True:
                way = self._ways[0]
                try:
                    return await way.bind_tools(tools).ainvoke(messages)
                except BadRequestError as error:
                    if "reasoning_effort" not in str(error) or way is self._ways[-1]:
                        raise
                    self._ways = [other for other in self._ways if other is not way]

        return await self._answer(send, messages)

    async def stream(self, messages: Sequence["BaseMessage"], on_text: Callable[[str], None], longest: int) -> str:
        """Gives `on_text` all the text so far at each token, and hangs up once it is longer than `longest`."""

        async def listen() -> Any:
            chunks: Any = self._chat.astream(messages)
            async with aclosing(chunks):
                whole: Any = await anext(chunks)
                on_text(whole.text)
                async for chunk in chunks:
                    whole += chunk
                    on_text(whole.text)
                    if len(whole.text) > longest:
                        return whole
            if not whole.response_metadata.get("finish_reason"):
                raise EOFError
            return whole

        return (await self._answer(listen, messages)).text

    async def _answer(
        self, send: Callable[[], Awaitable["AIMessage"]], messages: Sequence["BaseMessage"]
    ) -> "AIMessage":
        async def request() -> dict[str, Any]:
            return {"raw": await send()}

        sent = ((_ROLES.get(one.type, one.type), one.text) for one in messages)
        try:
            message: AIMessage = (await _call(self._name, self._timeout_s, request, sent))["raw"]
        except Exception as error:
            # A stream that breaks raises whatever the HTTP library does, and there is no rule to fall back on.
            raise ModelDown(_why(error)) from error
        return message
