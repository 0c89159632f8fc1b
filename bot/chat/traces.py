"""What "Trace" on a case's card shows: its stored spans in plain words, as one waterfall for each trace."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import product
from typing import Any

from bot.app import Shop, span_store
from bot.chat.screen import CardRequest
from bot.presenting import labels
from policies.rules import Remedy
from telemetry import names
from telemetry.store import POLL, StoredSpan, StoreUnreadable, by_trace, fold
from workflow.case import cases, events
from workflow.integrations.registry import VENDORS
from workflow.integrations.vendor import call_span
from workflow.refusal import Refusal
from workflow.staff import Account

MAX_DEPTH = 8
UNREADABLE = "The stored spans can't be read just now. The case itself is not affected."

_TRIGGERS = {
    "restart": "The desk went on after a restart",
    "retry": "The desk tried again after a fault",
    "clock": "A reminder or a deadline came due",
    POLL: "The desk checked on the payout",
    "webhook": "The provider reported a change",
    "scan": "The carrier reported a scan",
    "sweep": "The desk took up waiting work",
}
_STEPS = {
    names.WORKFLOW_SPAN: "Worked on the case",
    names.OTHER_CASE_SPAN: "Went on to a linked case",
    names.FETCH_ORDER_SPAN: "Asked the shop's system for the order",
    names.SEARCH_ORDERS_SPAN: "Asked the shop's system for the customer's orders",
    **{call_span(name): f"Called {vendor.title}" for name, vendor in VENDORS.items()},
    names.SETTLE_SPAN: "Saw to the payout",
    names.LOOK_UP_SPAN: "Looked for the refund at the provider",
    names.SEND_SPAN: "Sent the refund",
    names.DISPATCH_SPANS["label"]: "Saw to the return label",
    names.DISPATCH_SPANS["exchange"]: "Saw to the exchange",
    names.DISPATCH_SEND_SPAN: "Asked for it to be created",
    names.QUESTION_SPAN: "Answered a question about the policy",
    "plan": "Chose what to search for",
    "search": "Searched the policy and help pages",
    "judge": "Weighed what was found",
    "lookup_order": "Checked the order",
    "collect_policy": "Looked for the rule",
    "assess": "Worked out what is owed",
    "draft_suggestion": "Worded the suggestion",
    "check_draft": "Checked the suggestion",
    "issue_refund": "Began paying",
    "close_case": "Closed the case",
}
_PAUSES = {
    "await_policy": ("Waiting for staff to supply a policy", "Took up what staff decided"),
    "await_review": ("Waiting for a decision", "Took up the decision"),
    "await_customer": ("Waiting for the customer", "Stopped waiting for the customer"),
    "await_return": ("Waiting for the goods", "Stopped waiting for the goods"),
    "await_payout": ("Waiting for the payout", "Stopped waiting for the payout"),
}
_FINDINGS: dict[str, dict[Any, str]] = {
    names.CHANNEL: {"api": "through the API"},
    names.CASE_STATUS: {status: f"now “{words}”" for status, words in labels.STATUS.items()},
    names.ORDER_FOUND: {True: "found", False: "it has no such order"},
    names.FOUND: {"nothing": "not there", "pending": "pending", "succeeded": "paid", "failed": "it has failed"},
    names.OUTCOME: {"pending": "accepted, and pending", "succeeded": "paid", "failed": "failed", "refused": "refused"},
    names.SUPERSEDED: {True: "dropped, since someone acted meanwhile"},
}
_REWORDED: dict[Remedy, dict[str, str]] = {
    "refund": {},
    "store_credit": {
        _STEPS["issue_refund"]: "Began issuing the credit",
        _STEPS[names.SEND_SPAN]: "Issued the credit",
        _STEPS[names.LOOK_UP_SPAN]: "Looked for the credit at the provider",
        **{labels.STATUS[status]: words for status, words in labels.OF_CREDIT.items()},
    },
    "exchange": {
        _STEPS["issue_refund"]: "Began the exchange",
        _PAUSES["await_payout"][0]: "Waiting for the exchange",
        _PAUSES["await_payout"][1]: "Stopped waiting for the exchange",
        events.Claimed.label: "Claimed",
        **{labels.STATUS[status]: words for status, words in labels.OF_ANY_REMEDY.items()},
    },
}
"""The graph's steps and statuses are named for money, and serve for goods and credit too."""
_COUNTS = {
    names.TRY: "try {}",
    names.SEARCH_ROUND: "round {}",
    names.OTHER_REFUNDS: "other refunds on the order: {}",
    names.INPUT_TOKENS: "{} tokens in",
    names.OUTPUT_TOKENS: "{} out",
}
_REFUSALS = {
    "forbidden": "That was not theirs to do.",
    "not_found": "There was no such case or order.",
    "stale_revision": "The case had changed since they saw it.",
    "conflict": "That was not possible as the case or its order stood.",
    "invalid": "What they entered could not be used.",
    "unavailable": "The order could not be checked.",
}
_FAULTS = {"StorageUnavailable": "The database could not be used.", "unclear": "The provider gave no clear answer."}
_OUR_OWN_FAULT = "A fault in the desk itself. The server's log has the details."


async def case_trace(shop: Shop, viewer: Account, payload: Any) -> dict[str, Any]:
    case_id = CardRequest.model_validate(payload).id
    if (case := await shop.db.read(cases.find, case_id)) is None:
        raise Refusal("not_found", f"There is no case {case_id}.")
    try:
        return await asyncio.to_thread(_look, shop, case_id, case.request.remedy)
    except StoreUnreadable:
        raise Refusal("conflict", UNREADABLE) from None


def _look(shop: Shop, case_id: str, remedy: Remedy) -> dict[str, Any]:
    traces = waterfalls(span_store(shop).of_case(case_id), shop.settings.trace_url)
    parts = [part for trace in traces for part in (trace, *trace["bars"])]
    for part, name, (usual, own) in product(parts, ("title", "what", "detail"), _REWORDED[remedy].items()):
        if part.get(name):
            part[name] = part[name].replace(usual, own)
    return {"traces": traces}


def waterfalls(spans: list[StoredSpan], url_template: str | None = None) -> list[dict[str, Any]]:
    """`spans` come oldest first."""
    return [_waterfall(trace, url_template) for trace in fold(by_trace(spans))]


def _waterfall(spans: list[StoredSpan], url_template: str | None) -> dict[str, Any]:
    first, known = spans[0], {span.id for span in spans}
    children = defaultdict(list)
    for span in spans:
        # A parent is missing while it runs, and for good if its process was killed.
        children[span.parent_id if span.parent_id in known else None].append(span)

    def below(parent_id: str | None, depth: int = 0) -> Iterator[tuple[StoredSpan, int]]:
        for span in children[parent_id] if depth <= MAX_DEPTH else ():
            yield span, depth
            yield from below(span.id, depth + 1)

    def cause(span: StoredSpan) -> str | None:
        """A failure passes up through the steps around it, and is told once, where it began."""
        own = _cause(span)
        return None if own and any(_cause(inner) == own for inner, _ in below(span.id)) else own

    root = first if first.parent_id is None or first.name == names.OTHER_CASE_SPAN else None
    bars = [
        {
            "id": span.id,
            "span": span.name,
            "what": _step(span),
            "detail": _detail(span),
            "cause": cause(span),
            "failed": names.ERROR_TYPE in span.attributes,
            "depth": max(depth - bool(root), 0),
            "start_ms": (span.start_ns - first.start_ns) / 1e6,
            "took_ms": (span.end_ns - span.start_ns) / 1e6,
        }
        for span, depth in below(None)
        if span is not root
    ]
    return {
        "trace_id": first.trace_id,
        "title": _title(root) if root else "Part of a step that is unfinished or was cut short",
        "detail": root and _detail(root),
        "cause": root and cause(root),
        "at": _moment(first.start_ns),
        "times": first.attributes.get(names.TIMES, 1),
        "since": _moment(first.attributes.get(names.SINCE_NS, first.start_ns)),
        "took_ms": (max(span.end_ns for span in spans) - first.start_ns) / 1e6,
        "url": url_template and url_template.replace("{trace_id}", first.trace_id),
        "bars": bars,
    }


def _moment(nanoseconds: int) -> str:
    return datetime.fromtimestamp(nanoseconds / 1e9, UTC).isoformat()


def _title(root: StoredSpan) -> str:
    has = root.attributes
    if root.name == names.TURN_SPAN:
        return "The customer wrote"
    if root.name == names.OTHER_CASE_SPAN:
        return "Set off by a step on another case"
    if root.name != names.DECISION_SPAN:
        return _TRIGGERS.get(has.get(names.TRIGGER, ""), _TRIGGERS["sweep"])
    who, act = events.who_is(has.get(names.ACTOR, "staff")), has.get(names.ACT, "")
    deed = events.KINDS[{"open": "opened", "reopen": "reopened"}.get(act, act)].label
    failed = names.REFUSED in has or names.ERROR_TYPE in has
    return f"Not done: “{deed}”, tried by {who}" if failed else f"{deed} by {who}"


def _step(span: StoredSpan) -> str:
    if span.name in _PAUSES:
        waiting, going_on = _PAUSES[span.name]
        return waiting if names.PAUSED in span.attributes else going_on
    model = span.name.removeprefix(names.model_span(""))
    return _STEPS.get(span.name, span.name) if model == span.name else f"Asked the model {model}"


def _detail(span: StoredSpan) -> str:
    has = {name: value for name, value in span.attributes.items() if (name, value) != (names.TRY, 1)}
    findings = [words.get(has.get(name)) for name, words in _FINDINGS.items()]
    counts = [form.format(has[name]) for name, form in _COUNTS.items() if has.get(name)]
    if span.name == names.SEND_SPAN and names.ERROR_TYPE in has:
        findings.append("it may or may not have been paid")
    if span.name == names.DISPATCH_SEND_SPAN and names.ERROR_TYPE in has:
        findings.append("it may or may not have been created")
    return ", ".join(filter(None, [*findings, *counts]))


def _cause(span: StoredSpan) -> str | None:
    has = span.attributes
    if names.CAUSE in has:
        return str(has[names.CAUSE])
    if names.ERROR_TYPE in has:
        return _FAULTS.get(has[names.ERROR_TYPE], _OUR_OWN_FAULT)
    return _REFUSALS.get(has.get(names.REFUSAL, ""))
