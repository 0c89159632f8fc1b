"""Quotes and cases, worded for a terminal."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from bot.cli.inert import printable
from bot.presenting.history import Entry
from bot.presenting.summary import Summary
from bot.presenting.views import QuoteView
from policies.money import to_text
from workflow.conversations import photos


def _text(lines: Iterable[str]) -> str:
    return "\n".join(printable(line).rstrip() for line in lines)


def _when(moment: datetime, timezone: str) -> str:
    return f"{moment.astimezone(ZoneInfo(timezone)) if moment.tzinfo else moment:%Y-%m-%d %H:%M}"


def _quoted(label: str, text: str) -> list[str]:
    """Each line is marked, so that what someone wrote can't pass for a line of ours."""
    return [f"      {label}{' ' * bool(label)}| {line}" for line in text.splitlines()]


def _quote_lines(quote: QuoteView) -> list[str]:
    lines = [f"{quote.verdict}: {quote.amount} {quote.currency}", quote.why]
    lines += [f"  [{clause.id}] {' '.join(clause.text.split())}" for clause in quote.clauses]
    lines += [f"  {step.amount:>12}  {step.label}" for step in quote.arithmetic]
    facts = {
        "As store credit, not money": Decimal(quote.store_credit) and f"{quote.store_credit} {quote.currency}",
        "Last day": quote.deadline,
        "Goods back by": quote.return_by,
        "Refund due by law": quote.refund_due or quote.refund_due_rule,
        "Missing": ", ".join(quote.missing),
    }
    lines += [f"{label}: {value}" for label, value in facts.items() if value]
    lines += ["The goods must come back first."] if quote.return_required else []
    return [*lines, *(f"Note: {note}" for note in quote.notes)]


def quote_text(quote: QuoteView) -> str:
    asks = [f"{question} Pass --fact {name}=yes or {name}=no." for name, question in quote.questions.items()]
    return _text([*_quote_lines(quote), *asks])


def list_text(found: list[Summary], timezone: str) -> str:
    rows = [["CASE", "OPENED", "STATUS", "REASON", "PROPOSED", "ORDER"]]
    for shown in found:
        case, quote = shown.case, shown.suggestion
        amount = f"{to_text(quote.amount_minor, quote.currency)} {quote.currency}" if quote else "-"
        rows.append([case.id, _when(case.opened_at, timezone), case.status, case.request.reason, amount, case.order_id])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return _text("  ".join(map("{:{}{}}".format, row, "<<<<><", widths)) for row in rows)


def _entry_lines(entry: Entry, timezone: str) -> list[str]:
    repeats = f" ({entry.times} times, the last at {_when(entry.last_at, timezone)})" if entry.last_at else ""
    heading = f"  {_when(entry.at, timezone)}  {' '.join(entry.what.split())}{repeats}"
    return [heading, *(line for label, text in entry.said for line in _quoted(label, text))]


def case_text(shown: Summary, timezone: str) -> str:
    case, story, currency = shown.case, shown.story, shown.order.currency
    adjustment, opening = case.request.adjustment, shown.events[0].texts
    facts = {
        "Order": case.order_id,
        "Customer": case.order_snapshot and case.order.email,
        "Asked": f"{_when(case.request.asked_at, timezone)} ({timezone})",
        "Reason": case.request.reason,
        "Items": shown.listed(case.request.items),
        "Adjustment": adjustment and f"{adjustment.kind}, {adjustment.amount} {currency}",
        "Refunded": f"{to_text(shown.refunded_minor, currency)} {currency}",
        "Held by": case.assignee,
        "Due": case.due_at and _when(case.due_at, timezone) + " (overdue)" * case.overdue,
        "Tracking": shown.tracking_number,
        "Reopens": case.reopened_from,
        "Back": shown.listed(shown.returned),
        "To send": story.message and f"with the approval: {' '.join(story.message.split())}",
        "Signals": " ".join(shown.signals),
        "Photos": len(photos.of_case(shown.tx, case.id)),
        "Warning": " ".join(" ".join(story.warnings()).split()),
        "Alarm": case.alarm,
    }
    sections = {
        "The request": [line for name in ("words", "proof") for line in _quoted(name, opening.get(name, ""))],
        "Suggestion": [f"  {line}" for line in _quote_lines(QuoteView.of(shown.suggestion))]
        if shown.suggestion
        else [],
        "Payouts": [
            f"  {p.id}  {p.status}  {to_text(p.amount_minor, p.currency)} {p.currency} to {p.method} ({p.provider})  "
            + "  ".join(filter(None, [p.reference, p.detail]))
            for p in shown.all_payouts
        ],
        "Timeline": [line for entry in shown.timeline for line in _entry_lines(entry, timezone)],
    }
    lines = [f"Case {case.id}: {case.status}", *(f"{f'{name}:':<12}{fact}" for name, fact in facts.items() if fact)]
    for heading, section in sections.items():
        lines += ["", heading, *section] if section else []
    return _text(lines)
