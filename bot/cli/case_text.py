"""Quotes, cases, their steps and their replays, worded for a terminal or as JSON."""

import json
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from bot.cli.terminal import printable
from bot.presenting import labels, remedy
from bot.presenting.history import Entry
from bot.presenting.summary import Summary
from bot.presenting.views import QuoteView
from policies.money import to_text
from workflow.case import events
from workflow.case.cases import Case
from workflow.conversations import photos

# Time travel loads LangGraph, which listing or showing a case must not wait for.
if TYPE_CHECKING:
    from workflow.time_travel.fork import Run
    from workflow.time_travel.replay import Replay
    from workflow.time_travel.steps import Step

COLUMN = 48
LONGEST_VALUE = 60


def _text(lines: Iterable[str]) -> str:
    return "\n".join(printable(line).rstrip() for line in lines)


def _when(moment: datetime, timezone: str) -> str:
    return f"{moment.astimezone(ZoneInfo(timezone)) if moment.tzinfo else moment:%Y-%m-%d %H:%M}"


def _quoted(label: str, text: str) -> list[str]:
    """Each line is marked, so that what someone wrote can't pass for a line of ours."""
    return [f"      {label}{' ' * bool(label)}| {line}" for line in text.splitlines()]


def _quote_lines(quote: QuoteView) -> list[str]:
    gives = f"{quote.amount} {quote.currency}"
    if quote.exchange_items:
        gives = f"an exchange, and {gives} back" if Decimal(quote.amount) else "an exchange"
    lines = [f"{quote.verdict}: {gives}", quote.why]
    lines += [f"  [{clause.id}] {' '.join(clause.text.split())}" for clause in quote.clauses]
    lines += [f"  {step.amount:>12}  {step.label}" for step in quote.arithmetic]

    def money(amount: str) -> str | None:
        return f"{amount} {quote.currency}" if Decimal(amount) else None

    after_the_goods = remedy.AFTER_THE_GOODS if quote.exchange_items else ""
    facts = {
        "New goods": remedy.new_goods(quote.exchange_items),
        "The customer owes": money(quote.amount_due),
        "As store credit, not money": money(quote.store_credit),
        "Bonus": money(quote.bonus),
        "Goods released": quote.ships and remedy.WHEN[quote.ships],
        "Amount released": money(quote.amount) and quote.pay_on and remedy.WHEN[quote.pay_on] + after_the_goods,
        "Last day": quote.deadline,
        "Goods back by": quote.return_by,
        "Refund due by law": quote.refund_due or quote.refund_due_rule,
        "Missing": ", ".join(quote.missing),
    }
    lines += [f"{label}: {value}" for label, value in facts.items() if value]
    if quote.return_required:
        lines.append(f"The goods must come back{' first' * ((quote.ships or quote.pay_on) == 'inspection')}.")
    return [*lines, *(f"Note: {note}" for note in quote.notes)]


def quote_text(quote: QuoteView) -> str:
    asks = [f"{question} Pass --fact {name}=yes or {name}=no." for name, question in quote.questions.items()]
    return _text([*_quote_lines(quote), *asks])


def list_text(found: list[Summary], timezone: str) -> str:
    rows = [["CASE", "OPENED", "STATUS", "REASON", "PROPOSED", "ORDER"]]
    for shown in found:
        case, quote = shown.case, shown.suggestion
        amount = f"{to_text(quote.amount_minor, quote.currency)} {quote.currency}" if quote else "-"
        if quote and quote.exchange:
            amount = f"exchange + {amount}" if quote.amount_minor else "exchange"
        amount += " credit" * remedy.is_credit(quote)
        rows.append([case.id, _when(case.opened_at, timezone), case.status, case.request.reason, amount, case.order_id])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return _text("  ".join(map("{:{}{}}".format, row, "<<<<><", widths)) for row in rows)


def _entry_lines(entry: Entry, timezone: str) -> list[str]:
    repeats = f" ({entry.times} times, the last at {_when(entry.last_at, timezone)})" if entry.last_at else ""
    heading = f"  {_when(entry.at, timezone)}  {' '.join(entry.what.split())}{repeats}"
    return [heading, *(line for label, text in entry.said for line in _quoted(label, text))]


def _suggestion_lines(shown: Summary) -> list[str]:
    if not (quote := shown.suggestion):
        return []
    owed = to_text(shown.story.difference_owed(quote), quote.currency)
    as_it_stands = {"amount_due": owed, "notes": remedy.notes(shown, quote)}
    return _quote_lines(QuoteView.of(quote).model_copy(update=as_it_stands))


def record_text(shown: Summary, timezone: str) -> str:
    case, story, currency = shown.case, shown.story, shown.order.currency
    adjustment, opening = case.request.adjustment, shown.events[0].texts
    facts = {
        "Order": case.order_id,
        "Customer": case.order_snapshot and case.order.email,
        "Asked": f"{_when(case.request.asked_at, timezone)} ({timezone})",
        "Gift": case.request.gift and "asked by its recipient. The buyer is not told",
        "Reason": ", ".join(filter(None, (case.request.reason, case.request.fit))),
        "Items": shown.listed(case.request.items),
        "Adjustment": adjustment and f"{adjustment.kind}, {adjustment.amount} {currency}",
        "Refunded": f"{to_text(shown.refunded_minor - shown.bonus_minor, currency)} {currency}",
        "Bonus": shown.bonus_minor and f"{to_text(shown.bonus_minor, currency)} {currency}",
        "Held by": case.assignee,
        "Due": case.due_at and _when(case.due_at, timezone) + " (overdue)" * case.overdue,
        "Tracking": shown.tracking_number,
        "Reopens": case.reopened_from,
        "Back": shown.listed(shown.returned),
        "To send": story.message and f"with the approval: {' '.join(story.message.split())}",
        "Needed staff": " ".join(hold.why for hold in shown.holds),
        "Signals": " ".join(shown.signals),
        "Photos": len(photos.of_case(shown.tx, case.id)),
        "Warning": " ".join(" ".join(story.warnings()).split()),
        "Alarm": case.alarm,
        "To do": remedy.advice(shown),
    }
    sections = {
        "The request": [line for name in ("words", "proof") for line in _quoted(name, opening.get(name, ""))],
        "Remedy and return": [f"  {label}: {fact}" for label, fact in remedy.facts(shown)],
        "Suggestion": [f"  {line}" for line in _suggestion_lines(shown)],
        "Payouts": [
            f"  {p.id}  {p.status}  {to_text(p.amount_minor, p.currency)} {p.currency} to {p.method} ({p.provider})  "
            + "  ".join(filter(None, [p.reference, p.detail]))
            for p in shown.all_payouts
        ],
        "Timeline": [line for entry in shown.timeline for line in _entry_lines(entry, timezone)],
    }
    words = remedy.status_text(shown)
    status = case.status if words == labels.STATUS[case.status] else f"{case.status} ({words})"
    lines = [f"Case {case.id}: {status}", *(f"{f'{name}:':<12}{fact}" for name, fact in facts.items() if fact)]
    for heading, section in sections.items():
        lines += ["", heading, *section] if section else []
    return _text(lines)


@dataclass(frozen=True)
class _Stop:
    number: int | None
    node: str
    detail: str

    def __str__(self) -> str:
        return f"{'' if self.number is None else self.number:>3} {self.node:<17} {self.detail}".rstrip()


def _value(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def step_json(step: "Step") -> dict[str, Any]:
    changed = {key: {"from": before, "to": after} for key, (before, after) in step.changed.items()}
    place = {"step": step.number, "node": step.node, "next": step.next, "at": step.at.isoformat()}
    return place | {"changed": changed, "evidence": step.evidence}


def history_text(case: Case, steps: list["Step"], timezone: str) -> str:
    def short(value: Any) -> str:
        text = _value(value)
        return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 1] + "…"

    lines = [f"Case {case.id}: {case.status}", "", f"STEP  {'TIME':<19}  {'NODE':<16}  CHANGED"]
    for step in steps:
        changes = [f"{key}: {short(before)} -> {short(after)}" for key, (before, after) in step.changed.items()]
        if step.number == 0:
            changes = [f"status: {step.state['status']}", f"revision: {step.state['revision']}"]
        heading = f"{step.number:>4}  {step.at.astimezone(ZoneInfo(timezone)):%Y-%m-%d %H:%M:%S}  {step.node:<16}"
        for index, change in enumerate([*changes, *(f"+ {found}" for found in step.evidence)] or ["-"]):
            lines.append(f"{' ' * len(heading) if index else heading}  {change}")
    return _text([*lines, "", f"Next: {steps[-1].next}" if steps[-1].next else "The graph has ended."])


def state_text(case: Case, step: "Step") -> str:
    lines = [f"Case {case.id}, step {step.number}: after {step.node}, before {step.next or 'the end'}", ""]
    lines += [f"{f'{key}:':<17}{_value(value)}" for key, value in step.state.items() if key != "evidence"]
    return _text([*lines, "evidence:", *(f"  {found}" for found in step.state["evidence"])])


def _stops(run: "Run", currency: str) -> list[_Stop]:
    proposals = {event.revision: event.data for event in events.only(run.events, events.Proposed)}
    stops = []
    for step in run.path:
        state, detail = step.state, ""
        if step.node == "check_draft" and (proposal := proposals.get(state["revision"])):
            detail = f"{proposal.verdict}, {to_text(proposal.amount_minor, currency)} {currency}"
        elif step.node == "collect_policy":
            detail = "found" if state["policy_found"] else "not found"
        elif step.node.startswith("await_"):
            detail = state["act"]
        elif step.node == "close_case":
            detail = state["status"]
        stops.append(_Stop(step.number, step.node, detail))
    if run.steps and (pause := run.steps[-1].next):
        stops.append(_Stop(None, pause, "(waits here)"))
    return stops


def _side_json(run: "Run", currency: str) -> dict[str, Any]:
    quote = run.case.quote
    return {
        "path": [{"step": stop.number, "node": stop.node, "detail": stop.detail} for stop in _stops(run, currency)],
        "status": run.case.status,
        "verdict": quote and quote.verdict,
        "amount": quote and to_text(quote.amount_minor, currency),
        "policy_amount": quote and to_text(quote.policy_amount_minor, currency),
        "clauses": [clause.model_dump() for clause in quote.clauses] if quote else [],
        "why": quote and quote.why,
    }


def replay_json(replay: "Replay", currency: str) -> dict[str, Any]:
    sides = {"real": _side_json(replay.real, currency), "fork": _side_json(replay.fork, currency)}
    sameness = {"same_path": replay.same_path, "same_outcome": replay.same_outcome}
    return {"case_id": replay.real.case.id, "currency": currency, **sides, **sameness, "stopped": replay.fork.stopped}


def _side_by_side(real: list[_Stop], fork: list[_Stop]) -> Iterator[str]:
    matcher = SequenceMatcher(None, [stop.node for stop in real], [stop.node for stop in fork], autojunk=False)
    for _, real_from, real_to, fork_from, fork_to in matcher.get_opcodes():
        for left, right in zip_longest(real[real_from:real_to], fork[fork_from:fork_to]):
            same = not real or (left and right and (left.node, left.detail) == (right.node, right.detail))
            yield f"{' ' if same else '*'} {left or ''!s:<{COLUMN}}  {str(right or '')[4:]}"


def _outcome(run: "Run", currency: str) -> dict[str, str]:
    side = _side_json(run, currency)
    amount = side["amount"] and f"{side['amount']} {currency}"
    if side["amount"] != side["policy_amount"]:
        amount += f" (policy: {side['policy_amount']})"
    clauses = ", ".join(clause["id"] for clause in side["clauses"])
    facts = {"Status": side["status"], "Verdict": side["verdict"], "Amount": amount, "Clauses": clauses}
    return {label: fact or "-" for label, fact in (facts | {"Why": side["why"]}).items()}


def replay_text(replay: "Replay", currency: str, from_step: int | None) -> str:
    lines = [f"Case {replay.real.case.id}, forked at step {from_step or 0}. Nothing real was changed.", ""]
    lines += [f"      {'REAL':<{COLUMN - 4}}  FORK"]
    lines += [*_side_by_side(_stops(replay.real, currency), _stops(replay.fork, currency)), ""]
    real, fork = _outcome(replay.real, currency), _outcome(replay.fork, currency)
    for label in real:
        mark = " " if real[label] == fork[label] else "*"
        columns = (textwrap.wrap(printable(side[label]), COLUMN - 13) for side in (real, fork))
        for index, (left, right) in enumerate(zip_longest(*columns, fillvalue="")):
            lines.append(f"{'' if index else f'{mark}     {label}':<15}{left:<{COLUMN - 13}}  {right}")
    verdict = "The outcome is the same." if replay.same_outcome else "The outcome differs."
    return _text([*lines, "", verdict, *([f"The fork stops: {replay.fork.stopped}"] if replay.fork.stopped else [])])
