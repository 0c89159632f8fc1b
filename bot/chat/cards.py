"""The cards of a case and of a conversation. All is worked out here; their JSX only lays it out, as text."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from bot.app import Shop
from bot.chat.buttons import buttons, can_be_reached, parcel_forms, said_to_have_shipped, variants
from bot.chat.payout_rows import all_the_credit, payout_row, where_to
from bot.dialogue import contact
from bot.dialogue.memory import GiftClaim, recall
from bot.dialogue.notices import read_out
from bot.dialogue.wording import shipped
from bot.presenting import labels, remedy
from bot.presenting.history import Entry, entry
from bot.presenting.summary import Summary
from policies.balance import what_was_paid
from policies.fields import local_day
from policies.matching import category_of
from policies.money import display, to_text
from policies.order import Order
from policies.rules import FAULTS, Fee, Policy, Rule, Window, in_force
from policies.translation import in_language
from policies.verdict import Quote
from workflow.case import cases, events, queue
from workflow.case.cases import Case
from workflow.case.events import Event
from workflow.case.status import GIVEN, UNDECIDED
from workflow.case.story import GOODS, in_words, is_a_withdrawal, units_of
from workflow.conversations import handovers, known_orders, letters, messages, photos
from workflow.conversations.handovers import Handover
from workflow.conversations.messages import Message
from workflow.desk import opening, payment
from workflow.desk.closing import grounds_for_rejecting
from workflow.desk.context import CaseContext, Staff
from workflow.desk.review import ONE_OFF_RULE_ID
from workflow.ledger import authority
from workflow.ledger.authority import Standing
from workflow.ledger.dispatches import SLIP
from workflow.returns.labels import link_to
from workflow.returns.ports import SandboxMaker
from workflow.staff import Account
from workflow.store import orders
from workflow.store.database import Tx
from workflow.store.orders import StoredOrder

PROOF_OF_POSTING = (
    "The customer has withdrawn by law, and has given a tracking number. Once it shows that the goods were sent, the "
    "shop may no longer wait for them: choose “Pay without a return” before the refund is due."
)
_YES_NO: dict[bool | None, str] = {True: "Yes", False: "No"}
CONVERSATION = "conversation:"
UNCONFIRMED = "Not confirmed. Anyone can write in another's name, so get a reply to yours before you act on it."
MESSAGES_SHOWN = 100
MOST_QUOTED = 10
LONGEST_FACT = 200
NOTHING_PROVED = "None, so don't give out order details"


def card(tx: Tx, shop: Shop, case: Case, viewer: Account) -> dict[str, Any]:
    shown = Summary(tx, case)
    stored, order, policy, story, rows = shown.stored, shown.order, shown.policy, shown.story, shown.payouts
    ctx = CaseContext(tx, Staff(viewer.name), case, stored, shop.desk.provider)
    ctx.story = story
    by_hand = payment.payable_by_hand([payout for payout in rows if payout.current])
    approvable = case.status == "needs_review" and bool(remedy.gives(case.proposal)) and not story.goods
    standing = authority.standing(tx, case, viewer.name) if approvable else None
    tracking, case_ids = shown.tracking_number, dict.fromkeys(event.case_id for event in story.history)
    remarks = (event for event in story.history if event.is_a(events.Noted, events.Asked, events.Answered))
    return {
        "id": case.id,
        "revision": case.revision,
        "status": case.status,
        "statusText": remedy.status_text(shown),
        "orderId": case.order_id,
        "freshness": _freshness(tx, shop, stored),
        "currency": order.currency,
        "what": shown.asked_for,
        "reason": case.request.reason,
        "reasonText": labels.reason(case.request.reason, case.request.fit),
        "gift": case.request.gift,
        "words": story.history[0].texts.get("words"),
        "contests": [_contest(tx, each) for each in handovers.contests(tx, list(case_ids), story.history[0].at)],
        "photos": [photo for case_id in case_ids for photo in photos.of_case(tx, case_id)],
        "photoWaived": case.request.facts.photo_waived,
        "facts": _recipient(shown) + _facts(case, order, policy, shown.events[0], tracking) + _to_pass_on(shop, ctx),
        "staffAmount": None
        if (set_by_staff := case.request.staff_amount_minor) is None
        else to_text(set_by_staff, order.currency),
        "questions": [
            {"name": name, "text": question, "answer": _YES_NO.get(case.request.facts.answers.get(name), "")}
            for name, question in policy.facts.items()
        ],
        "missing": case.quote.missing if case.quote else [],
        "lines": _lines(tx, case, stored, order),
        "quote": _quote(shown, case.quote) if case.quote else None,
        "rejectionOverrides": case.quote is not None and case.quote.policy_verdict == "eligible",
        "rejectionDraft": grounds_for_rejecting(case),
        "promised": story.goods and {"how": story.goods, "text": GOODS[story.goods], "accepted": bool(story.accepted)},
        "heldMessage": story.message,
        "returnWaived": case.request.return_waived,
        "parcels": parcel_forms(ctx),
        "remedy": {
            "kind": case.request.remedy,
            "isCredit": remedy.is_credit(case.quote),
            "isGiven": case.status in GIVEN,
            "facts": remedy.facts(shown),
            "advice": remedy.advice(shown),
            "label": _label(shop, shown),
        },
        "exchange": _exchange(shown),
        "waitsForGoods": case.waits_for_goods,
        "unshipped": _titled(order, case.cancelled_lines),
        "saidShipped": _titled(order, said_to_have_shipped(ctx)),
        "terms": _terms(case.request.staff_rule),
        "standing": _standing(standing) if standing else None,
        "offer": case.offer and f"{case.offer.by} has offered {in_words(case.offer)}. The customer has not answered.",
        "warnings": story.warnings() + [PROOF_OF_POSTING] * bool(tracking and _awaits_a_withdrawal(case)),
        "alarm": case.alarm,
        "holds": [hold.why for hold in shown.holds if hold.cause != "switched_off" and hold.why != case.warning],
        "signals": [text for text in shown.signals if all(hold.why != text for hold in shown.holds)],
        "assignee": case.assignee,
        "colleagues": [name for name in queue.who_can_hold_a_case(tx) if name != case.assignee],
        "dueAt": case.due_at and case.due_at.isoformat(),
        "dueText": shown.clock.capitalize(),
        "overdue": case.overdue,
        "tracking": tracking,
        "links": _links(case, shown.events),
        "payouts": [payout_row(tx, case, payout, payout in by_hand) for payout in rows],
        "allTheCredit": all_the_credit(tx, case, by_hand),
        "claimedBy": case.claimed_by,
        "remarks": [_entry(entry(event, order.currency)) for event in remarks],
        "timeline": [_entry(one) for one in shown.timeline],
        "transcript": lines_of_case(tx, case),
        "rules": _rules(shop, order, policy) if case.status == "needs_policy" or case.request.staff_rule else [],
        **buttons(shop, ctx),
        "sandbox": shop.settings.payouts == "sandbox" and not case.request.gift,
    }


def _contest(tx: Tx, handover: Handover) -> dict[str, Any]:
    said = messages.from_the_customer(tx, handover.conversation_id, handover.opened_at, handover.closed_at, MOST_QUOTED)
    return {
        "row": f"{CONVERSATION}{handover.id}",
        "at": handover.opened_at.isoformat(),
        "closedBy": handover.closed_by,
        "said": "\n".join(said),
    }


def _entry(entry: Entry) -> dict[str, Any]:
    repeats = {"times": entry.times, "lastAt": entry.last_at.isoformat()} if entry.last_at else {}
    return {"id": entry.id, "at": entry.at.isoformat(), "what": entry.what, "said": entry.said, **repeats}


def _freshness(tx: Tx, shop: Shop, stored: StoredOrder) -> dict[str, str]:
    check = orders.last_check(tx, stored.order.id) if shop.fetcher else None
    if check:
        text = "Order last checked" if check.found else "Order not in the shop's system, as of"
        return {"text": text, "at": check.asked_at.isoformat()}
    text = "Order never checked; imported" if shop.fetcher else "Order last updated"
    return {"text": text, "at": stored.updated_at.isoformat()}


def _links(case: Case, history: list[Event]) -> list[dict[str, str]]:
    back = [{"text": "Reopened from", "id": case.reopened_from}] if case.reopened_from else []
    return back + [{"text": "Reopened as", "id": e.data.case_id} for e in events.only(history, events.Reopened)]


def _awaits_a_withdrawal(case: Case) -> bool:
    return case.status == "needs_return" and is_a_withdrawal(case.proposal)


def _titled(order: Order, line_ids: set[str]) -> list[dict[str, str]]:
    return [{"id": line.id, "title": line.title} for line in order.lines if line.id in line_ids]


def _label(shop: Shop, shown: Summary) -> dict[str, Any] | None:
    """Its link and, where no real carrier will ever see it, the scans that can still be played."""
    row, waits = shown.label, shown.case.waits_for_goods
    if row is None or not (row.token and waits):
        return None
    is_ready = row.wanted and row.status == "succeeded"
    is_a_sample = is_ready and row.provider == shop.settings.labels == SandboxMaker.name and not shown.story.parcels
    scans = [("in_transit", "Play the first scan"), ("delivered", "Play the delivery")]
    played = {"approval": 0, "first_scan": 1}.get(shown.story.stage, 2)
    return {
        "url": link_to(row),
        "isPrepaid": is_ready and row.provider != SLIP,
        "scans": scans[played:] if is_a_sample else [],
    }


def _exchange(shown: Summary) -> dict[str, Any] | None:
    """For the forms that are about the new goods."""
    tx, case, request = shown.tx, shown.case, shown.case.request
    if request.remedy != "exchange":
        return None
    row, owed = shown.exchange, shown.story.difference_owed(case.quote) if case.quote else 0
    units = units_of(case)
    return {
        "granted": request.exchange_granted,
        "refused": bool(case.quote and not case.quote.exchange),
        "unsent": not (row and row.status == "succeeded"),
        "mayExist": bool(row and not row.surely_unmade),
        "owed": display(owed, shown.order.currency) if owed else None,
        "faults": FAULTS,
        "soldOut": request.sold_out,
        "wanted": {line_id: new.title for line_id, new in request.wanted.items()},
        "choices": {
            line.id: variants(tx, shown.order, line, units.get(line.id, 1), case.id)
            for line in (shown.order.lines if case.status in UNDECIDED else [])
        },
    }


def _terms(rule: Rule | None) -> dict[str, Any]:
    """What staff supplied before, as the form's fields."""
    if rule is None or rule.id != ONE_OFF_RULE_ID:
        return {"rule": rule.id} if rule else {}
    days = rule.window.days if isinstance(rule.window, Window) else None
    percent = rule.fee.percent if isinstance(rule.fee, Fee) else None
    return {
        "refuse": "yes" if rule.refundable is False else "",
        "days": "" if days is None else str(days),
        "percent": f"{percent:f}" if percent else "",
        "back": "yes" if rule.return_required else "",
    }


def _standing(standing: Standing) -> dict[str, Any]:
    so_far = f"Approved by {' and '.join(standing.approved_by)} so far." if standing.approved_by else None
    text = " ".join(filter(None, (so_far, standing.explanation)))
    return {"approvedBy": standing.approved_by, "final": standing.would_be_final, "text": text}


def _lines(tx: Tx, case: Case, stored: StoredOrder, order: Order) -> list[dict[str, Any]]:
    asked = {item.line_id: item.quantity for item in case.request.items}
    free = {i.line_id: i.quantity for i in opening.free_items(tx, stored, case.id)} if case.status in UNDECIDED else {}
    return [
        {
            "id": line.id,
            "title": line.title,
            "category": category_of(line, case.request) or "",
            "quantity": asked.get(line.id, 0),
            "most": free.get(line.id, 0),
        }
        for line in order.lines
        if line.id in asked or line.id in free
    ]


def _recipient(shown: Summary) -> list[tuple[str, str]]:
    rows = [("Recipient", shown.recipient.email), ("Recipient's address", shown.recipient.address)]
    return [(label, value) for label, value in rows if value]


def _facts(case: Case, order: Order, policy: Policy, opened: Event, tracking: str | None) -> list[tuple[str, str]]:
    facts = case.request.facts
    payments = what_was_paid(order).payments

    def day(moment: Any, corrected: Any = None) -> str | None:
        known = corrected or moment
        return f"{local_day(known, policy.timezone)}{' (set by staff)' if corrected else ''}" if known else None

    asked = {item.line_id for item in case.request.items}
    lines = [line for line in order.lines if line.id in asked] or order.lines
    sent = [line for line in lines if order.has_shipped(line)]
    parcels = [shipment for shipment in order.shipments if any(map(shipment.holds, lines))]

    def each_day(moments: Iterable[datetime | None], corrected: datetime | None = None) -> str | None:
        return day(None, corrected) or ", ".join(sorted({known for known in map(day, moments) if known}))

    shipped_by_staff = facts.shipped_at or next(iter(facts.shipped_lines.values()), None)
    labels_on = dict.fromkeys(" ".join(filter(None, (p.carrier, p.tracking_number or p.tracking_url))) for p in parcels)
    ways = ("" if p.method == "other" else f" by {p.method.replace('_', ' ')}" for p in payments)
    paid = ", ".join(
        display(order.minor(p.amount), order.currency) + way for p, way in zip(payments, ways, strict=True)
    )
    rows = [
        ("Buyer, who is not told" if case.request.gift else "Customer", order.email or order.phone or order.postcode),
        ("Paid", paid or "Nothing"),
        ("Order status", order.status.capitalize()),
        ("Ordered", day(order.placed_at)),
        ("Shipped", each_day(map(order.left_at, sent), shipped_by_staff)),
        ("Sent with", ", ".join(filter(None, labels_on))),
        ("Expected", each_day(parcel.expected_at for parcel in parcels if not parcel.delivered_at)),
        ("Delivered", each_day((order.arrived_at(line, policy.timezone) for line in sent), facts.delivered_at)),
        ("Asked", day(case.request.asked_at)),
        ("Tracking number", tracking),
        ("Photo", "Waived by staff" if facts.photo_waived else None),
        ("Opened by", None if opened.actor == events.CUSTOMER else opened.who),
        ("Country", " ".join(filter(None, (facts.country or order.country, facts.region_of(order))))),
        *((policy.facts.get(name, name), _YES_NO[answer]) for name, answer in facts.answers.items()),
    ]
    if quote := case.quote:
        days = {
            "Last day to ask": quote.deadline,
            "Goods back by": quote.return_by,
            "Refund due by law": quote.refund_due,
        }
        rows += [(label, str(last_day)) for label, last_day in days.items() if last_day]
    return [(label, value) for label, value in rows if value]


def _to_pass_on(shop: Shop, ctx: CaseContext) -> list[tuple[str, str]]:
    tx, case, rows = ctx.tx, ctx.case, []
    if not can_be_reached(shop, ctx):
        rows.append(("Reaching the customer", "No chat and no e-mail: tell them yourself"))
    told = messages.of_case(tx, case.id) if case.waits_for_goods else []
    instructions = [text for message in told if (text := message.body.get("instructions"))]
    return rows + [("Return instructions", in_language(text, "en")) for text in instructions[-1:]]


def _quote(shown: Summary, quote: Quote) -> dict[str, Any]:
    def money(minor: int) -> str:
        return display(minor, quote.currency)

    case, held = shown.case, {hold.why for hold in shown.holds}
    notes = [note for note in remedy.notes(shown, quote) if note not in held]
    if case.request.staff_amount_minor is not None:
        gave = f"{labels.VERDICT[quote.policy_verdict].lower()}, {money(quote.policy_amount_minor)}"
        notes.insert(0, f"Staff set this amount. The policy's own answer: {gave}.")
    if quote.verdict == "eligible":
        notes += [
            f"Left out: {item.title}. {item.why}"
            for item in quote.items
            if item.verdict != "eligible" and item.line_id not in quote.taken
        ]
    notes += [f"Ask the customer, then set it under Edit: {question}" for question in quote.questions.values()]
    return {
        "refundDueRule": quote.refund_due_rule and f"When the refund is due. {quote.refund_due_rule}",
        "verdict": quote.verdict,
        "verdictText": labels.VERDICT[quote.verdict],
        "amount": money(quote.amount_minor),
        "gives": remedy.gives(quote),
        "total": "Goes back" if quote.exchange else "Store credit" if remedy.is_credit(quote) else "Refund",
        "available": money(quote.available_minor),
        "draft": case.draft,
        "draftedBy": None if case.drafted_by == "template" else case.drafted_by,
        "clauses": [clause.model_dump() for clause in quote.clauses],
        "arithmetic": [(step.label, money(step.amount_minor)) for step in quote.arithmetic],
        "backTo": ", ".join(f"{money(share.amount_minor)} {where_to(share)}" for share in quote.shares),
        "notes": notes,
        "cancellation": any(item.cancellation for item in quote.taken_items),
    }


def _rules(shop: Shop, order: Order, judged_under: Policy) -> list[dict[str, str]]:
    policies = [*shop.desk.policy.last_good, in_force(shop.desk.policy.last_good, order.placed_at), judged_under]
    texts = {rule.id: rule.text for policy in policies for rule in policy.rules if rule.are_enough}
    return [{"id": rule_id, "text": text} for rule_id, text in texts.items()]


def _one_message(message: Message) -> dict[str, Any]:
    if message.kind == "staff":
        return {"id": message.id, "kind": "staff", "who": message.body["by"], "text": message.body["text"]}
    who = "Customer" if message.kind == "customer" else "Bot"
    text = read_out(shipped("en"), message).text
    if files := message.body.get("files"):
        text = f"{text}\n\n[Only in the mailbox: {', '.join(files)}]"
    by = f"{who}, by e-mail" if message.body.get("by_mail") else who
    by += " (sender not confirmed)" if message.body.get("is_unconfirmed") else ""
    return {"id": message.id, "kind": who.lower(), "who": by, "text": text, "photos": message.body.get("photos", [])}


def _said(stored: list[Message]) -> list[dict[str, Any]]:
    return [_one_message(message) for message in stored if message.kind != "step"]


def lines_of_case(tx: Tx, case: Case) -> list[dict[str, Any]]:
    """Its conversation or, where it has none, the notices that were written for the customer."""
    if case.conversation_id:
        return _said(messages.of_conversation(tx, case.conversation_id, MESSAGES_SHOWN))
    return _said(messages.of_case(tx, case.id)[-MESSAGES_SHOWN:])


def _how_far_shipped(order: Order) -> str:
    sent = sum(map(order.has_shipped, order.lines))
    return "shipped" if sent == len(order.lines) else "partly shipped" if sent else "not shipped"


def _to_change(order: Order) -> list[tuple[str, str | None]]:
    goods = ", ".join(f"{line.quantity} × {line.title}" for line in order.lines)
    return [("Goods", goods[:LONGEST_FACT]), ("The order's address", remedy.address_of(order))]


def _claimed(gift: GiftClaim) -> list[tuple[str, str | None]]:
    wants = {"store_credit": "Store credit", "exchange": f"An exchange: {gift.wanted or '…'}", None: None}[gift.remedy]
    return [
        ("Order, by their word", gift.order_id),
        ("Given by", gift.buyer),
        ("The gift", gift.goods),
        ("They want", wants),
        ("Send to", gift.address),
    ]


def _in_short(handover: Handover) -> str:
    return labels.HANDOVER[handover.why] + (f" (order {handover.order_id})" if handover.order_id else "")


def conversation_card(tx: Tx, handover: Handover) -> dict[str, Any]:
    proved = known_orders.of_conversation(tx, handover.conversation_id)
    memory = recall(tx, handover.conversation_id)
    given = [case.id for case in cases.of_conversation(tx, handover.conversation_id) if case.request.gift]
    claim = memory.gift if handover.why == "gift" or (handover.may_be_for_a_gift and not given) else None
    others = [each for each in handovers.all_open_in(tx, handover.conversation_id) if each.id != handover.id]
    stored = messages.of_conversation(tx, handover.conversation_id, MESSAGES_SHOWN)
    email = contact.for_replies(tx, handover.conversation_id)
    order = orders.get(tx, handover.order_id).order if handover.order_id else None
    about = [*(_to_change(order) if order else []), *(_claimed(claim) if claim else [])]
    about.append(("Also waiting", "; ".join(map(_in_short, others))))
    if memory.by_mail and not letters.any_is_confirmed(tx, handover.conversation_id):
        proved, about = [], [("Sender", UNCONFIRMED), *about]
    facts = [
        ("Order", order and f"{order.id}, {_how_far_shipped(order)}"),
        ("Proved orders", None if proved == [handover.order_id] else ", ".join(proved) or NOTHING_PROVED),
        ("E-mail", email or (memory.contact and f"None is sent: {memory.contact} may be the buyer's")),
    ]
    return {
        "id": handover.id,
        "title": labels.HANDOVER[handover.why],
        "closedBy": handover.closed_by,
        "openedAt": handover.opened_at.isoformat(),
        "caseId": handover.case_id or next(reversed(given), None),
        "urgent": handover.is_urgent,
        "orders": [handover.order_id] if handover.order_id else list(proved),
        "gift": claim and claim.model_dump(exclude_none=True) | {"handover_id": handover.id},
        "facts": [(label, value) for label, value in facts if value],
        "about": [(label, value) for label, value in about if value],
        "lines": _said(stored),
        "seen": stored[-1].number if stored else 0,
    }
