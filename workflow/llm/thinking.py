"""A chat model that gets its own thinking back with each tool call, as some insist. It takes seconds to import."""

from typing import Any

from langchain_core.language_models import LanguageModelInput
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from openai import BaseModel

THOUGHTS = "thoughts"
"""The key of a message's `additional_kwargs` that holds them."""
# Gemini signs a call under the first. OpenRouter and DeepSeek put the others on the message. LangChain drops all three.
_FIELDS = ("extra_content", "reasoning_details", "reasoning_content")


def _thoughts_in(part: dict[str, Any]) -> dict[str, Any]:
    return {name: part[name] for name in _FIELDS if part.get(name) is not None}


class ThinkingChat(ChatOpenAI):
    def _create_chat_result(
        self, response: dict[str, Any] | BaseModel, generation_info: dict[str, Any] | None = None
    ) -> ChatResult:
        whole = response.model_dump(warnings=False) if isinstance(response, BaseModel) else response
        message = whole["choices"][0]["message"]
        by_call: dict[str, dict[str, Any]] = {}
        for position, call in enumerate(message.get("tool_calls") or []):
            if not call.get("id") or call["id"] in by_call:
                call["id"] = f"call{position:05}"
            by_call[call["id"]] = _thoughts_in(call)
        result = super()._create_chat_result(whole, generation_info)
        if _thoughts_in(message) or any(by_call.values()):
            result.generations[0].message.additional_kwargs[THOUGHTS] = [_thoughts_in(message), by_call]
        return result

    def _get_request_payload(
        self, input_: LanguageModelInput, *, stop: list[str] | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, stop=stop, **kwargs)
        # A request to the Responses API has no `messages`.
        for ours, sent in zip(self._convert_input(input_).to_messages(), payload.get("messages", []), strict=False):
            on_the_message, by_call = ours.additional_kwargs.get(THOUGHTS, [{}, {}])
            sent.update(on_the_message)
            for call in sent.get("tool_calls", []):
                call.update(by_call.get(call["id"], {}))
        return payload
