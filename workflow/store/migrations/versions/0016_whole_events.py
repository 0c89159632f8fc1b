"""Events, quotes and orders say outright what had to be inferred from their neighbours or from their wording."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

Json = dict[str, Any]

events = sa.table("events", *map(sa.column, ("id", "case_id", "kind", "actor")), sa.column("data", sa.JSON()))
texts = sa.table("event_texts", *map(sa.column, ("event_id", "name", "text")))
cases = sa.table("cases", sa.column("id"), *(sa.column(name, sa.JSON()) for name in ("request", "quote", "offer")))
payouts = sa.table("payouts", sa.column("id"), sa.column("amount_minor"))
OFFERS = ("offer", "accept_offer", "decline_offer", "withdraw_offer")
orders = sa.table("orders", sa.column("flag"))
FLAGS = {
    "The shop now reports other lines": "not_applied",
    "The shop now reports what looks": "another_order",
    "The shop's system now reports": "gone_back",
    "This is a second copy": "second_copy",
}
OF_RIGHTS = ("No approval is", "The shop no longer approves", "It was approved by", "The return was", "The approvers'")
UNWORDED = "One-off terms set by staff."


def upgrade() -> None:
    sql = op.get_bind()
    kinds = ("approve", "proposed", "policy_missing", "mark_paid", "lapsed", *OFFERS)
    after = 0
    page = sa.select(events).where(events.c.kind.in_(kinds)).order_by(events.c.id).limit(1000)
    while rows := sql.execute(page.where(events.c.id > after)).all():
        for event in rows:
            data = _completed(sql, event)
            if data.get("quote"):
                data = data | {"quote": _told(data["quote"])}
            if data != event.data:
                sql.execute(sa.update(events).filter_by(id=event.id), {"data": data})
        after = rows[-1].id
    for case in sql.execute(sa.select(cases).where(cases.c.offer.is_not(None))).all():
        offer = {"units": _units(case.request)} | case.offer
        sql.execute(sa.update(cases).filter_by(id=case.id), {"offer": offer})
    _name_flags_and_debts(sql)
    _word_one_off_terms(sql)
    _note_messages_that_went_with_an_approval(sql)


def _units(request: Json) -> dict[str, int]:
    return {item["line_id"]: item["quantity"] for item in request["items"]}


def _completed(sql: sa.Connection, event: sa.Row[Any]) -> Json:
    data: Json = event.data

    def of_the_case(column: str) -> Json:
        return sql.scalar(sa.select(cases.c[column]).filter_by(id=event.case_id)) or {}

    if event.kind == "approve" and "total_minor" not in data:
        total = (data.get("quote") or of_the_case("quote")).get("amount_minor", 0)
        return {"final": True, "approvers": [event.actor], "total_minor": total, "override": False} | data
    if event.kind == "proposed":
        return {"automatic": False} | data
    if event.kind == "policy_missing":
        return {"source_down": "could not be fetched" in data["why"]} | data
    if event.kind == "lapsed":
        return {"only_rights": data["why"].startswith(OF_RIGHTS)} | data
    if event.kind == "mark_paid" and "amount_minor" not in data:
        return data | {"amount_minor": sql.scalar(sa.select(payouts.c.amount_minor).filter_by(id=data["payout_id"]))}
    if event.kind in OFFERS:
        return {"units": _units(of_the_case("request")), "by": event.actor} | data
    return data


def _told(quote: Json) -> Json:
    """The quote, with fields for what its notes told whoever approved."""
    told: Json = {}
    for note in quote["notes"]:
        if flag := next((flag for start, flag in FLAGS.items() if note.startswith(start)), None):
            told["flag"] = flag
        elif note.endswith("is outstanding, and comes off any refund for goods."):
            told["notes_a_debt"] = True
    return quote | told


def _name_flags_and_debts(sql: sa.Connection) -> None:
    for start, flag in FLAGS.items():
        sql.execute(sa.update(orders).where(orders.c.flag.startswith(start)), {"flag": flag})
    telling = sa.or_(*(cases.c.quote.cast(sa.Text).contains(words) for words in (*FLAGS, "is outstanding")))
    for case in sql.execute(sa.select(cases).where(telling)).all():
        sql.execute(sa.update(cases).filter_by(id=case.id), {"quote": _told(case.quote)})


def _word_one_off_terms(sql: sa.Connection) -> None:
    """Their text is what a customer is told on a rejection."""
    unworded = cases.c.request["staff_rule"]["text"].as_string() == UNWORDED
    for case in sql.execute(sa.select(cases).where(unworded)).all():
        rule = case.request["staff_rule"]
        window = rule.get("window")
        if rule.get("refundable") is False:
            rule["text"] = "This item can't be returned for a refund."
        elif isinstance(window, dict):
            days = (window.get("days") or 0) + (rule.get("extra_days") or 0)
            ways = (
                [f"within {days} day{'' if days == 1 else 's'} of {window['from']}"]
                if window.get("days") is not None
                else []
            )
            ways += [f"until {window['until']}"] if window.get("until") else []
            rule["text"] = f"This item can be returned {', or '.join(ways)}."
        else:
            rule["text"] = "This item can be returned at any time."
        for item in case.quote["items"] if case.quote else ():
            if item.get("ground"):
                item["ground"] = item["ground"].replace(UNWORDED, rule["text"])
        changes = {"request": case.request} | ({"quote": case.quote} if case.quote else {})
        sql.execute(sa.update(cases).filter_by(id=case.id), changes)


def _note_messages_that_went_with_an_approval(sql: sa.Connection) -> None:
    """An edit's message was sent with the approval only if none of four kinds of event came between them."""
    told = events.outerjoin(texts, (texts.c.event_id == events.c.id) & (texts.c.name == "message"))
    history = sa.select(events, texts.c.text).select_from(told)
    edited = history.with_only_columns(events.c.case_id).where(events.c.kind == "edit", texts.c.text.is_not(None))
    for case_id in set(sql.scalars(edited)):
        held = None
        for event in sql.execute(history.where(events.c.case_id == case_id).order_by(events.c.id)).all():
            if event.kind in ("edit", "accept_offer", "return_received", "lapsed"):
                held = event.text if event.kind == "edit" else None
            elif event.kind == "approve" and event.data["final"]:
                if held and not event.text:
                    sql.execute(sa.insert(texts), {"event_id": event.id, "name": "message", "text": held})
                held = None
