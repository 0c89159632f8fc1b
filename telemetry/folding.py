"""Makes one trace of the polls that told the same, so that no length of waiting can push a case's story out."""

import json
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from telemetry import names

POLL = "payout_poll"
_TALLY = (names.TIMES, names.SINCE_NS)


@dataclass(frozen=True)
class StoredSpan:
    trace_id: str
    id: str
    parent_id: str | None
    name: str
    start_ns: int
    end_ns: int
    attributes: dict[str, Any]


def by_trace(spans: list[StoredSpan]) -> list[list[StoredSpan]]:
    """Given the spans oldest first, a trace's root is its first, unless it was lost."""
    traces = defaultdict(list)
    for span in spans:
        traces[span.trace_id].append(span)
    return list(traces.values())


def _told(trace: list[StoredSpan]) -> str:
    steps = [(span.name, {k: v for k, v in span.attributes.items() if k not in _TALLY}) for span in trace]
    return json.dumps(steps, sort_keys=True)


def fold(traces: list[list[StoredSpan]]) -> list[list[StoredSpan]]:
    """The last of like polls stands for all. Nothing is folded across a decision, which may be why they changed."""
    kept: dict[str, list[StoredSpan]] = {}
    last_alike: dict[str, str] = {}
    for root, *steps in traces:
        if root.name == names.DECISION_SPAN:
            last_alike.clear()
        elif root.attributes.get(names.TRIGGER) == POLL:
            told = _told([root, *steps])
            if told in last_alike:
                earlier = kept.pop(last_alike[told])[0]
                times = earlier.attributes.get(names.TIMES, 1) + root.attributes.get(names.TIMES, 1)
                since_ns = earlier.attributes.get(names.SINCE_NS, earlier.start_ns)
                root = replace(root, attributes=root.attributes | {names.TIMES: times, names.SINCE_NS: since_ns})
            last_alike[told] = root.trace_id
        kept[root.trace_id] = [root, *steps]
    return list(kept.values())
