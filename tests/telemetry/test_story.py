"""What staff read under Trace and in the timeline when something is slow or fails. What must stay out is a marker."""

import asyncio
import re
import shutil
import socket
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from bot.chat.traces import waterfalls
from bot.presenting.summary import Summary
from telemetry.store import SpanStore
from tests.support.bank import SECRET
from tests.support.databases import on_both
from tests.support.model_server import ModelServer
from tests.support.shop import MANAGER, Shop, order
from tests.workflow.payouts.faults.steps import after_the_retries, approved, paid_by_card
from workflow.drafting import ModelDrafter
from workflow.integrations.http.orders import HttpFetcher
from workflow.integrations.http.payouts import HttpProvider
from workflow.refusal import Refusal
from workflow.store.postgres.spans import PostgresSpanStore

CODE_NAME = re.compile(r"\b[a-z]+_[a-z_]+\b|\b[A-Z][a-z]+[A-Z]\w+|unclear")
MOST_SPANS = 80


@asynccontextmanager
async def closing(client):
    try:
        yield client
    finally:
        await client.close()


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/zqxpath"


@pytest.fixture
async def shop(tmp_path, empty_database, bank):
    shop = Shop(tmp_path)
    shutil.copy(empty_database, shop.database_file)
    provider = shop.provider = HttpProvider(bank.url, SECRET, timeout_s=1)
    async with shop:
        yield shop
    await provider.close()


@pytest.fixture
def read(shop, tmp_path, monkeypatch):
    """Gives a case's story, having checked all of it for code names, and every exported span for markers."""
    store = (
        PostgresSpanStore(shop.postgres.url, MOST_SPANS) if shop.postgres else SpanStore(tmp_path / "kept", MOST_SPANS)
    )
    provider, exported = TracerProvider(shutdown_on_exit=False), InMemorySpanExporter()
    for exporter in (store, exported):
        provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)

    def read(case):
        traces = waterfalls(store.of_case(case.id))
        steps = [
            " | ".join(filter(None, (row.get("title") or row["what"], row["detail"], row["cause"])))
            for one in traces
            for row in (one, *one["bars"])
        ]
        entries = shop.read(lambda tx: Summary(tx, shop.case(case)).timeline)
        lines = [f"{entry.what} ×{entry.times}" if entry.last_at else entry.what for entry in entries]
        assert not CODE_NAME.search(" ".join(steps + lines).replace("re_1", "").replace(str(tmp_path), ""))
        assert "zqx" not in "".join(span.to_json() for span in exported.get_finished_spans()).lower()
        return SimpleNamespace(titles=[(one["title"], one["times"]) for one in traces], steps=steps, timeline=lines)

    yield read
    provider.shutdown()


@on_both
async def test_polls_are_folded_and_push_nothing_out_even_when_their_answers_alternate(shop, bank, read):
    bank.on_pay = ["pending"]
    case = await approved(shop)
    bank.on_list = [None, None, 503] * 14
    for _ in range(42):
        await shop.wait(hours=1)
    bank.refunds[0]["status"] = "succeeded"
    await shop.wait(hours=1)

    story, poll = read(case), "The desk checked on the payout"
    assert story.titles[1:] == [("Approved by ann", 1), (poll, 28), (poll, 14), (poll, 1)]
    assert "Looked for the rule" in story.steps
    assert [step.partition("provider | ")[2] or step for step in story.steps if "the refund" in step] == [
        "not there",
        "Sent the refund | accepted, and pending",
        "pending",
        "The payout service answered 503 when asked for the order's refunds.",
        "paid",
    ]
    assert story.timeline[3:] == [
        "Refund sent to the provider",
        "The provider has the refund as pending (re_1)",
        "Still pending. The payout service answered 503 when asked for the order's refunds.",
        "The provider has paid the refund (re_1)",
        "Refunded",
    ]


async def test_an_error_and_then_a_hang_are_told_with_each_look_up(shop, bank, read):
    loop, released = asyncio.get_running_loop(), asyncio.Event()

    def hang(request):
        asyncio.run_coroutine_threadsafe(released.wait(), loop).result()
        return 503

    bank.on_pay = [500, hang]
    case = await after_the_retries(shop, await approved(shop))
    released.set()
    bank.book(**bank.calls[0])
    await shop.act(case, "look_again", by=MANAGER)

    story, no_answer = read(case), "No clear answer, so it may or may not have been paid."
    assert [step for step in story.steps if step.startswith("Sent")] == [
        "Sent the refund | it may or may not have been paid | The payout service answered with an error (500).",
        "Sent the refund | it may or may not have been paid | The payout service did not answer in time.",
    ]
    assert story.titles[-1] == ("Provider checked again by meg", 1)
    assert story.timeline[2:] == [
        "Approved by ann",
        "Refund sent to the provider",
        f"{no_answer} The payout service answered with an error (500).",
        "A look-up found no such refund, so the same request was sent again",
        f"{no_answer} The payout service did not answer in time.",
        "Still no clear outcome. A look-up found no such refund at the provider.",
        "Handed to staff, since the payout needs a person",
        "Provider checked again by meg",
        "A look-up found the refund, paid (re_1)",
        "Refunded",
    ]


async def test_a_long_outage_is_a_few_lines(shop, bank, read):
    bank.on_pay = [503] * 100
    case = await after_the_retries(shop, await approved(shop))
    for _ in range(20):
        await shop.wait(hours=1)
    story = read(case)
    assert (len(bank.calls), len(story.titles), len(story.timeline)) == (26, 3, 9)
    assert story.timeline[-1].endswith("(503). ×20")


async def test_a_providers_own_words_are_on_the_case_and_in_no_span(shop, bank, read):
    bank.pay = lambda request: (422, {"message": "Zqxava's card is closed"})
    story = read(await approved(shop))
    assert "Sent the refund | refused | The payout service refused (422)." in story.steps
    assert "The refund failed. The payout service refused (422): Zqxava's card is closed" in story.timeline


async def test_a_provider_that_is_not_there(shop, read, closed_port):
    async with closing(HttpProvider(closed_port, SECRET)) as shop.provider:
        await shop.restart()
        story = read(await approved(shop, paid_by_card()))
    why = "The connection to the payout service failed (nothing listens at its address)."
    assert f"Looked for the refund at the provider | {why}" in story.steps
    assert story.timeline[-1] == f"Not sent yet. {why}"


async def test_an_order_source_that_is_not_there(shop, read, closed_port, monkeypatch):
    monkeypatch.setattr("workflow.orders.live.RETRY_WAITS_S", (0,))
    async with closing(HttpFetcher(closed_port, SECRET)) as shop.fetcher:
        await shop.restart()
        case = await shop.case_for(order(id="ZQX1"))
        with pytest.raises(Refusal):
            await shop.act(case, "approve")
    story, why = read(case), "failed (nothing listens at its address)."
    assert [step.endswith(why) for step in story.steps if "shop's system" in step] == [True] * 4
    assert "Not done: “Approved”, tried by ann | The order could not be checked." in story.steps
    assert story.timeline[1].endswith(why)


@pytest.mark.parametrize(
    ("policy", "why"),
    [(None, "The policy can't be read (No such file or directory)"), ("name: [zqx", "The policy has an error")],
)
async def test_a_policy_that_cannot_be_had(shop, read, monkeypatch, policy, why):
    monkeypatch.setattr("workflow.nodes.FIRST_BACK_OFF_S", 0)
    shop.policy_file.write_text(policy) if policy else shop.policy_file.unlink()
    story = read(await shop.case_for(order()))
    assert f"Looked for the rule | try 3 | {why}." in story.steps
    assert why in story.timeline[-1]


async def test_a_model_that_refuses_the_key(shop, read, monkeypatch):
    with ModelServer() as model:
        monkeypatch.setenv("OPENAI_BASE_URL", model.url)
        model.script = [401]
        shop.drafter = ModelDrafter("small")
        await shop.restart()
        story = read(await shop.case_for(order()))
    assert "Asked the model small | The model's server does not accept the API key (401)." in story.steps


async def test_a_fault_of_our_own_is_told_once_and_without_its_message(shop, read):
    async def crash():
        raise KeyError("zqxava@example.com")

    shop.orders.before = crash
    assert read(await shop.case_for(order())).steps == [
        "The desk took up waiting work",
        "Worked on the case",
        "Checked the order | A fault in the desk itself. The server's log has the details.",
    ]
