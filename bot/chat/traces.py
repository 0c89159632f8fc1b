"""What "Trace" on a case's card shows."""

import asyncio
from dataclasses import asdict
from typing import Any

from bot.app import Shop, span_store
from bot.chat.screen import CardRequest
from telemetry.store import StoreUnreadable, spans_of_case
from telemetry.waterfall import waterfalls
from workflow.desk.refusal import Refusal
from workflow.store import cases
from workflow.store.staff import Account

MAX_TRACES = 50
UNREADABLE = "The stored spans can't be read just now. The case itself is not affected."


async def case_trace(shop: Shop, viewer: Account, payload: Any) -> dict[str, Any]:
    case_id = CardRequest.model_validate(payload).id
    if await shop.db.read(cases.find, case_id) is None:
        raise Refusal("not_found", f"There is no case {case_id}.")
    try:
        return await asyncio.to_thread(_look, shop, case_id)
    except StoreUnreadable:
        raise Refusal("conflict", UNREADABLE) from None


def _look(shop: Shop, case_id: str) -> dict[str, Any]:
    traces = waterfalls(spans_of_case(span_store(shop.settings), case_id), shop.settings.trace_url)
    return {"traces": [asdict(trace) for trace in traces[-MAX_TRACES:]], "more": len(traces) > MAX_TRACES}
