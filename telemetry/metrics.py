"""Every metric's name, and those that are counted as things happen. A label's values come from a fixed, small set."""

from typing import Literal, NamedTuple, get_args

from opentelemetry import metrics

from telemetry import names


class Gauge(NamedTuple):
    """A gauge is read from the tables, so a restart changes none. Each server reports the whole shop: use `max`."""

    name: str
    unit: str
    description: str
    label: str = ""


CASES = Gauge("refundbot.cases", "{case}", "Stored cases. A closed case's status is its outcome.", "status")
QUEUE_DEPTH = Gauge("refundbot.queue.depth", "{case}", "Open cases.", "waits_on")
"""`waits_on`: `staff`, `customer`, `goods` or `provider`"""
OLDEST_WAIT = Gauge("refundbot.queue.oldest_wait", "s", "The longest wait among open cases.", "waits_on")
CONVERSATIONS = Gauge("refundbot.conversations.waiting", "{conversation}", "Conversations that wait for a person.")
ALARMS = Gauge("refundbot.alarms", "{case}", "Cases with an alarm that no one has acknowledged.")
PAYOUTS = Gauge("refundbot.payouts", "{payout}", "Stored payouts, but for those that a later one replaced.", "status")
OLDEST_UNCLEAR = Gauge("refundbot.payouts.oldest_unclear", "s", "The longest that a payout's outcome has been unknown.")
LEGAL_TIME_LEFT = Gauge("refundbot.legal_deadline.left", "s", "Time to the nearest legal deadline of an open case.")

Retry = Literal["source_down", "wider_search"]
Fallback = Literal["draft", "understanding", "passage"]

_meter = metrics.get_meter(names.SERVICE)
_node_time = _meter.create_histogram(
    "refundbot.node.duration",
    "s",
    "One run of a node of the refund graph, without the wait at a pause.",
    explicit_bucket_boundaries_advisory=[0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60],
)
"""`node`"""
_policy_retries = _meter.create_counter("refundbot.policy.retries", "{try}", "Further tries at finding a policy.")
"""`why`: `source_down` or `wider_search`"""
_fallbacks = _meter.create_counter(
    "refundbot.model.fallbacks", "{task}", "Tasks that code did, since the model failed."
)
"""`task`: `draft`, `understanding` or `passage`"""
_tokens = _meter.create_histogram(
    "gen_ai.client.token.usage",
    "{token}",
    "Tokens of one model call.",
    explicit_bucket_boundaries_advisory=[4**power for power in range(14)],
)
"""`gen_ai.token.type` (`input` or `output`) and `gen_ai.request.model`"""


def start_at_zero() -> None:
    """Prometheus sees no increase in a series that first appears at 1."""
    for why in get_args(Retry):
        _policy_retries.add(0, {"why": why})
    for task in get_args(Fallback):
        _fallbacks.add(0, {"task": task})


def count_node_time(node: str, seconds: float) -> None:
    _node_time.record(seconds, {"node": node})


def count_policy_retry(why: Retry) -> None:
    _policy_retries.add(1, {"why": why})


def count_fallback(task: Fallback) -> None:
    _fallbacks.add(1, {"task": task})


def count_tokens(model: str, sent: int, received: int) -> None:
    """`model` is the name in the shop's settings, never one from a server's answer."""
    call = {names.OPERATION: "chat", names.MODEL_PROVIDER: "openai", names.MODEL: model}
    for kind, tokens in (("input", sent), ("output", received)):
        _tokens.record(tokens, call | {"gen_ai.token.type": kind})
