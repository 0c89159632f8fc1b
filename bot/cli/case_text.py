"""Quotes and cases, worded for a terminal."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from bot.cli.inert import printable
from bot.presenting.case_record import CaseRecord
from bot.presenting.views import QuoteView
from policies.money import to_text
from workflow.case.cases import Case
from workflow.case.events import Event
from workflow.case.status import CLOSED
from workflow.case.story import Fate, in_words, message_fates

_FATES: dict[Fate, str] = {
    "held": "not sent yet",
    "sent": "sent with the approval",
    "sent_at_the_end": "sent on closing",
    "not_sent": "never sent",
}


def _text(lines: Iterable[str]) -> str:
    return "\n".join(printable(line).rstrip() for line in lines)


def _when(moment: datetime, timezone: str) -> str:
    return f"{moment.astimezone(ZoneInfo(timezone)) if moment.tzinfo else moment:%Y-%m-%d %H:%M}"


def _quoted(label: str, text: str) -> list[str]:
    """Each line is marked, so that what someone wrote can't pass for a line of ours."""
    return [f"      {label} | {line}" for line in text.splitlines()]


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


def list_text(found: list[Case], timezone: str) -> str:
    rows = [["CASE", "OPENED", "STATUS", "REASON", "PROPOSED", "ORDER"]]
    for case in found:
        quote = case.quote if case.status != "working" else None
        amount = f"{to_text(quote.amount_minor, quote.currency)} {quote.currency}" if quote else "-"
        rows.append([case.id, _when(case.opened_at, timezone), case.status, case.request.reason, amount, case.order_id])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return _text("  ".join(map("{:{}{}}".format, row, "<<<<><", widths)) for row in rows)


def _event_lines(event: Event, timezone: str, fate: Fate | None) -> list[str]:
    marks = [" (override)"] * bool(event.data.get("override")) + [" (first of two)"] * (
        event.kind == "settlement_agreed" or (event.kind == "approve" and event.data.get("final") is False)
    )
    if event.kind == "return_received":
        marks.append(f" ({sum(event.data['received'].values())} arrived, {event.data['condition'].replace('_', ' ')})")
    elif event.kind in ("offer", "accept_offer", "decline_offer", "withdraw_offer"):
        marks.append(f" ({in_words(event.data)})")
    elif event.kind in ("resolve", "settlement_agreed"):
        marks.append(f" ({event.data['how']})")
    heading = f"  {_when(event.at, timezone)}  {event.kind}{''.join(marks)}, by {event.actor.removeprefix(':')}"
    labels = {"message": f"message ({_FATES[fate]})"} if fate else {}
    texts = ({"cause": event.cause} if event.cause else {}) | event.texts
    return [heading, *(line for name, text in texts.items() for line in _quoted(labels.get(name, name), text))]


def record_text(record: CaseRecord, timezone: str) -> str:
    titles = {line.id: line.title for line in record.order.lines} if record.order else {}
    adjustment = record.adjustment
    history = [Event(case_id=record.id, **dict(event)) for event in record.events]
    fates = message_fates(history, record.status in CLOSED)
    facts = {
        "Order": record.order_id,
        "Customer": record.order and record.order.email,
        "Asked": f"{_when(record.requested_at, timezone)} ({timezone})",
        "Reason": record.reason,
        "Items": ", ".join(f"{i.quantity} × {titles.get(i.line_id, f'line {i.line_id}')}" for i in record.items),
        "Adjustment": adjustment and f"{adjustment.kind}, {adjustment.amount} {record.currency}",
        "Refunded": f"{record.refunded} {record.currency}",
        "Held by": record.assignee,
        "Due": record.due_at and _when(record.due_at, timezone) + " (overdue)" * record.overdue,
        "Tracking": record.tracking_number,
        "Reopens": record.reopened_from,
        "Back": ", ".join(f"{i.quantity} × {titles.get(i.line_id, f'line {i.line_id}')}" for i in record.returned),
        "To send": record.held_message and f"with the approval: {' '.join(record.held_message.split())}",
        "Signals": " ".join(record.signals),
        "Photos": len(record.photos),
        "Warning": record.warning and " ".join(record.warning.split()),
        "Alarm": record.alarm,
    }
    sections = {
        "Suggestion": [f"  {line}" for line in _quote_lines(record.suggestion)] if record.suggestion else [],
        "Payouts": [
            f"  {p.id}  {p.status}  {p.amount} {p.currency} to {p.method} ({p.provider})  "
            + "  ".join(filter(None, [p.reference, p.detail]))
            for p in record.all_payouts
        ],
        "Timeline": [line for event in history for line in _event_lines(event, timezone, fates.get(event.id))],
    }
    lines = [f"Case {record.id}: {record.status}", *(f"{f'{name}:':<12}{fact}" for name, fact in facts.items() if fact)]
    for heading, section in sections.items():
        lines += ["", heading, *section] if section else []
    return _text(lines)
