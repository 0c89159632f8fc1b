"""Runs the assistant's graph for one member of staff at a time, within its bounds."""

import asyncio
import contextvars
import logging
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from limits import parse

from bot.staff.assistant import graph
from bot.staff.assistant.graph import MAX_ROUNDS, Context, Outcome, Picks, Reply, build_graph
from bot.staff.assistant.tools import tools_over
from telemetry import names
from telemetry.spans import fail, new_trace
from workflow.case import cases
from workflow.erasure import assistant_threads
from workflow.llm.client import ChatClient, ModelClient, ModelDown
from workflow.llm.redaction import plain, redact
from workflow.policy_source import PolicySource
from workflow.rate_limits import Limiter
from workflow.reports.period import timezone_of
from workflow.store import orders
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database, Tx

log = logging.getLogger(__name__)

LONGEST_QUESTION = 1_000
"""Characters in a question to the assistant."""
QUESTIONS = parse("60/hour")
"""One person's questions to it."""
CALL_TIMEOUT_S = 60
# A chart can be picked without the model, so it is not worth a long wait.
CHART_TIMEOUT_S = 20
STOP_AGAIN_AFTER_S = 2
TIME_LIMIT_S = 120
"""Time for its answer."""
# Three nodes a round, and the few around them. The round limit always comes first.
_MOST_NODES = 3 * MAX_ROUNDS + 10

_OTHER_WAYS = "Search and /report still work."
_ENDINGS: dict[Outcome, str] = {
    "time_limit": f"I stopped, since that took over {TIME_LIMIT_S} seconds. Ask something narrower, or use /report.",
    "model_down": f"The model is not answering. Try again in a while. {_OTHER_WAYS}",
    "stopped": "Stopped.",
    "failed": f"I couldn't answer because of a fault at the server. Its log has the details. {_OTHER_WAYS}",
}
_WORD = re.compile(r"#?\w(?:[\w.@+%-]*\w)?", re.ASCII)
_DAYS = re.compile(r"20\d\d-\d\d(?:-\d\d)?\.\.20\d\d-\d\d(?:-\d\d)?")


class NotNow(Exception):
    """The question was not taken. The text tells the person why."""


class Assistant:
    def __init__(self, model: str, db: Database, policy: PolicySource) -> None:
        self._db = db
        self._policy = policy
        self._chat = ChatClient(model, CALL_TIMEOUT_S)
        self._chart_role = ModelClient(model, Picks, CHART_TIMEOUT_S)
        self._limiter = Limiter(db, "assistant")
        self._answering: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def running(self, saver: BaseCheckpointSaver[str]) -> AsyncIterator[None]:
        """It shares the runner's checkpointer, since only one may set a damaged file aside."""
        self._saver = saver
        self._graph = build_graph(tools_over(self._db, lambda: self._policy.last_good), saver)
        try:
            yield
        finally:
            await asyncio.gather(*map(self._stop, list(self._answering)))

    async def ask(self, name: str, question: str, show: Callable[[Reply], None]) -> asyncio.Task[None]:
        """The caller has checked that `name` is staff. The last reply shown has an outcome, unless it never began."""
        if len(question) > LONGEST_QUESTION:
            raise NotNow(f"That is too long. Keep a question to {LONGEST_QUESTION:,} characters.")
        if name not in self._answering and not await self._limiter.admit((QUESTIONS, name)):
            raise NotNow(f"That is more than {QUESTIONS.amount} questions in an hour. {_OTHER_WAYS}")
        # After the wait for the count, in which another question may have begun.
        if name in self._answering:
            raise NotNow("I'm still on your last question. Wait for it, or type /clear to stop it.")
        task = asyncio.create_task(self._answer(name, question, show), context=contextvars.Context())
        self._answering[name] = task
        task.add_done_callback(lambda _: self._answering.pop(name))
        return task

    async def clear(self, name: str) -> None:
        await self._stop(name)
        await self._saver.adelete_thread(assistant_threads.thread_of(name))

    async def _stop(self, name: str) -> None:
        if task := self._answering.get(name):
            if not task.cancelling():
                task.cancel()
            # A library below may swallow a cancellation, and the answer would then go on to its end.
            while (await asyncio.wait([task], timeout=STOP_AGAIN_AFTER_S))[1]:
                task.cancel()

    async def _answer(self, name: str, question: str, show: Callable[[Reply], None]) -> None:
        with new_trace(names.ASSISTANT_SPAN, {names.OPERATION: "invoke_workflow"}) as current:

            def pass_on(reply: Reply) -> None:
                if reply.outcome:
                    current.set_attribute(names.ASSISTANT_OUTCOME, reply.outcome)
                show(reply)

            def end(outcome: Outcome) -> None:
                if outcome != "stopped":
                    fail(current, outcome)
                pass_on(Reply(_ENDINGS[outcome], outcome=outcome))

            try:
                await self._run(assistant_threads.thread_of(name), question, pass_on)
            except TimeoutError:
                end("time_limit")
            except ModelDown as error:
                log.warning("The model did not answer the assistant. %s", error)
                end("model_down")
            except asyncio.CancelledError:
                end("stopped")
                raise
            except StorageUnavailable as error:
                log.error("The assistant could not answer. %s", error)
                end("failed")
            except Exception:
                log.exception("The assistant could not answer")
                end("failed")

    async def _run(self, thread_id: str, question: str, show: Callable[[Reply], None]) -> None:
        erasure = await self._db.read(assistant_threads.last_erasure)
        now = self._db.clock().astimezone(ZoneInfo(timezone_of(self._policy.last_good)))
        config: RunnableConfig = {"configurable": {"thread_id": thread_id}, "recursion_limit": _MOST_NODES}
        turns = graph.recent((await self._graph.aget_state(config)).values.get("turns", []), now)
        oldest = datetime.fromisoformat(turns[0]["at"]) if turns else now
        config["metadata"] = {assistant_threads.SINCE: oldest.timestamp()}
        try:
            async with asyncio.timeout(TIME_LIMIT_S):
                asked = await self._db.read(for_the_model, question)
                context = Context(self._chat, self._chart_role, now, show)
                # A question is never resumed, so one checkpoint at its end is enough.
                await self._graph.ainvoke({"question": asked}, config, context=context, durability="exit")
        finally:
            # Cancelled between its delete and its commit, this would leave the cases' checkpoint file locked.
            tidying = asyncio.create_task(self._tidy(thread_id, erasure))
            try:
                await asyncio.shield(tidying)
            finally:
                while not tidying.done():
                    with suppress(asyncio.CancelledError):
                        await asyncio.wait([tidying])

    async def _tidy(self, thread_id: str, erasure: str | None) -> None:
        await self._saver.aprune([thread_id])
        # An erasure in the meantime may have been of someone whom this run has just written down.
        if await self._db.read(assistant_threads.last_erasure) != erasure:
            await asyncio.to_thread(assistant_threads.drop_and_scrub, self._db.backend, thread_id)


def for_the_model(tx: Tx, question: str) -> str:
    """Redacted, without losing which order or customer it is about."""
    question, pieces, done = plain(question), [], 0
    for word in _WORD.finditer(question):
        # Only words that would be lost anyway, or an order 1001 would split a phone number and save its halves.
        if redact(word[0]) != word[0] and (kept := _stand_in(tx, word[0])):
            pieces += [redact(question[done : word.start()]), kept]
            done = word.end()
    return " ".join(filter(None, [*pieces, redact(question[done:])]))


def _stand_in(tx: Tx, word: str) -> str | None:
    if "@" in word:
        return next((f"(the customer of order {one})" for one in orders.latest_of_address(tx, word, 1)), None)
    return word if _DAYS.fullmatch(word) or orders.named(tx, word) or cases.find(tx, word.upper()) else None
