"""What the staff's page asks for: a page of the queue, or one card. Nothing is remembered between two requests."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import to_jsonable_python

from bot.app import Shop
from bot.channels import recent_failures
from bot.chat.buttons import is_unpaid_order
from bot.chat.cards import CONVERSATION, MESSAGES_SHOWN, card, conversation_card
from bot.dialogue.memory import recall
from bot.presenting import labels, remedy
from bot.presenting.summary import Summary
from policies.fields import Strict, Text
from policies.verdict import Verdict
from workflow import processes
from workflow.case import cases, events, queue
from workflow.case.cases import Case
from workflow.case.queue import Place, Shelf, Wanted
from workflow.conversations import handovers, messages, photos
from workflow.conversations.handovers import Handover
from workflow.ledger import authority
from workflow.refusal import Refusal
from workflow.staff import Account
from workflow.store.database import Tx

LONGEST_TEXT = 200
LAST_MESSAGES = 10
_NOTHING_TO_READ: tuple[type[events.Data], ...] = (
    *(events.Opened, events.OrderFound, events.Proposed, events.Reminded, events.Escalated),
    *(events.Taken, events.Unassigned, events.Assigned),
)


def why_read_it(shown: Summary, viewer: str) -> str | None:
    """What keeps an eligible case from being approved from its row."""
    tx, case, quote = shown.tx, shown.case, shown.case.proposal
    standing = authority.standing(tx, case, viewer)
    if not standing.may_approve:
        return "Needs a colleague" if standing.approved_by else "Needs a manager"
    if standing.approved_by or not standing.would_be_final:
        return "Second approval" if standing.approved_by else "Needs two people"
    if case.urgent:
        return "Stop the shipment"
    if case.assignee not in (None, viewer):
        return "A colleague has it"
    if any(hold.cause == "rule" for hold in quote.holds):
        return "A rule asks for a person"
    if shown.signals:
        return "See their history"
    if photos.of_case(tx, case.id):
        return "See the photos"
    handled = case.reopened_from or any(not e.is_a(*_NOTHING_TO_READ) or "note" in e.texts for e in shown.events)
    partly = any(item.verdict != "eligible" for item in quote.items) or quote.questions
    noted = case.warning or quote.notes or shown.stored.flag
    return "Read the card" if handled or partly or noted or case.request.adjustment else None


def case_row(tx: Tx, case: Case, viewer: str) -> dict[str, Any]:
    shown, quote, in_review = Summary(tx, case), case.quote, case.status == "needs_review"
    may_be_promised = in_review and (case.reopened_from or events.only(shown.events, events.OfferAccepted))
    goods = shown.story.goods if may_be_promised else None
    gives = remedy.gives(quote) if quote else None
    approvable = in_review and not goods and case.verdict == "eligible" and gives is not None
    hint = "Alarm" if case.alarm else why_read_it(shown, viewer) if approvable else None
    state, state_text = case.status, remedy.status_text(shown)
    verdict = case.proposal.verdict if in_review else None
    owed = not goods and (case.status not in ("rejected", "resolved", "withdrawn") or shown.exchange)
    return {
        "id": case.id,
        "revision": case.revision,
        "title": f"Order {case.order_id}",
        "what": shown.asked_for[:LONGEST_TEXT],
        "detail": "Gift · " * case.request.gift + labels.reason(case.request.reason, case.request.fit),
        "state": verdict or state,
        "stateText": labels.VERDICT[verdict] if verdict else state_text,
        "amount": gives if owed else None,
        "proposal": case.proposal.digest() if in_review else None,
        "routine": approvable and hint is None,
        "hint": hint
        or (goods and f"Arrange the {goods}")
        or ("The law gives a remedy" if in_review and "legal_remedy" in case.proposal.missing else None)
        or ("Unpaid order" if in_review and is_unpaid_order(case) else None)
        or ("Goods still to come" if case.waits_for_goods and case.status != "needs_return" else None),
        "alarm": case.alarm is not None,
        "urgent": "Cancellation" if case.urgent else None,
        "assignee": case.assignee,
        "at": case.due_at and case.due_at.isoformat(),
        "atText": shown.clock,
        "overdue": case.overdue,
        "done": case.waits_on != "staff" and not (case.alarm or case.overdue),
    }


def _gift_wanted(tx: Tx, handover: Handover) -> str | None:
    if not (gift := recall(tx, handover.conversation_id).gift) or not gift.goods:
        return None
    return f"{gift.goods} → {gift.wanted or 'an exchange'}" if gift.remedy == "exchange" else f"{gift.goods} → credit"


def _change_wanted(tx: Tx, handover: Handover) -> str:
    """Their words from where the request began, since its last message is mostly the proof of the order."""
    others = handovers.all_open_in(tx, handover.conversation_id)
    end = min((other.opened_at for other in others if other.opened_at > handover.opened_at), default=None)
    said: list[str] = []
    for message in messages.of_conversation(tx, handover.conversation_id, MESSAGES_SHOWN):
        if end and message.at >= end:
            break
        if message.kind == "customer":
            said.append(message.body.get("text") or "")
        elif message.kind == "reply" and message.at < handover.opened_at:
            ended = message.body.get("outcome") != "unfinished" or any(message.at == o.opened_at for o in others)
            said = [] if ended else said
    return " · ".join(text for text in said if any(map(_is_a_word, text.split())))


def _is_a_word(text: str) -> bool:
    """As against an e-mail address or an order's number. Chinese has no spaces to set those apart."""
    return not text.isascii() or not any(letter == "@" or letter.isdigit() for letter in text)


def _wish(tx: Tx, handover: Handover) -> str | None:
    if handover.why == "gift":
        return _gift_wanted(tx, handover)
    return _change_wanted(tx, handover) if handover.is_urgent or handover.why == "shipped_change" else None


def conversation_row(tx: Tx, handover: Handover) -> dict[str, Any]:
    latest = messages.of_conversation(tx, handover.conversation_id, LAST_MESSAGES)
    said = [message for message in latest if message.kind in ("customer", "staff")]
    answered = bool(said) and said[-1].kind == "staff"
    return {
        "id": f"{CONVERSATION}{handover.id}",
        "title": f"Order {handover.order_id}" if handover.order_id else labels.HANDOVER[handover.why],
        "what": labels.HANDOVER[handover.why] if handover.order_id else None,
        "urgent": "Urgent" if handover.is_urgent and not handover.closed_at else None,
        "detail": (_wish(tx, handover) or (said and said[-1].body.get("text")) or "")[:LONGEST_TEXT],
        "isConversation": True,
        "state": None if handover.closed_at or answered else "needs_review",
        "stateText": "Closed" if handover.closed_at else "Answered" if answered else "Needs an answer",
        "at": handover.opened_at.isoformat(),
        "atText": "asked",
        "done": handover.closed_at is not None,
    }


PAGE_SIZE = 25
LONGEST_SEARCH = 200
SANDBOX = "Sandbox: payouts go to a stand-in bank. No real money moves."
RowId = Annotated[str, Field(pattern=rf"^(R-[A-Z0-9]{{1,20}}|{CONVERSATION}[0-9]{{1,9}})$")]
Search = Annotated[Text, Field(max_length=LONGEST_SEARCH)]


class QueueRequest(Strict):
    tab: Literal["cases", "conversations"] = "cases"
    status: Shelf = "to_do"
    verdict: Verdict | None = None
    mine: bool = False
    search: Search = ""
    after: Place | None = None
    shown: list[RowId] = Field(default_factory=list, max_length=PAGE_SIZE)
    """The rows that are on the screen, which keep their places whatever has become of them."""
    next: Place | None = None
    """Where the page after those rows starts."""


class CardRequest(Strict):
    id: RowId


def _find(tx: Tx, row_id: str) -> Case | Handover | None:
    if row_id.startswith(CONVERSATION):
        return handovers.find(tx, int(row_id.removeprefix(CONVERSATION)))
    return cases.find(tx, row_id)


def queue_page(tx: Tx, shop: Shop, viewer: Account, asked: QueueRequest) -> dict[str, Any]:
    if asked.tab == "cases":
        wanted = Wanted(asked.status, asked.verdict, viewer.name if asked.mine else None, asked.search)
        if wanted == Wanted():
            page = queue.to_do(tx, asked.after, PAGE_SIZE)
        else:
            page = queue.of_cases(tx, wanted, asked.after, PAGE_SIZE)
    else:
        page = queue.of_conversations(tx, asked.after, PAGE_SIZE)
    now_there = [CONVERSATION + key if key.isdecimal() else key for key in page.ids]
    row_ids = list(dict.fromkeys([*asked.shown, *now_there]))
    found = [one for row_id in row_ids[:PAGE_SIZE] if (one := _find(tx, row_id))]
    unseen = row_ids[PAGE_SIZE:]
    return {
        "rows": [
            case_row(tx, one, viewer.name) if isinstance(one, Case) else conversation_row(tx, one) for one in found
        ],
        "unseen": len(unseen),
        "unseenUrgent": _urgency(_find(tx, unseen[0])) if unseen else None,
        "next": to_jsonable_python(asked.next or page.next),
        "total": f"over {queue.MOST_COUNTED:,}" if page.total > queue.MOST_COUNTED else f"{page.total:,} in all",
        "counts": asdict(queue.counts(tx)),
        "notices": _notices(tx, shop),
    }


def _urgency(one: Case | Handover | None) -> str | None:
    if isinstance(one, Case):
        return "cancellation" if one.urgent else None
    return "urgent change" if one and one.is_urgent else None


def _notices(tx: Tx, shop: Shop) -> list[tuple[str, str]]:
    others = processes.running(tx) if shop.db.backend.is_shared else []
    notices = [
        *(("bad", process.problem) for process in others),
        ("bad", shop.desk.policy.problem),
        ("careful", recent_failures(tx)),
        ("quiet", SANDBOX if shop.settings.payouts == "sandbox" else None),
    ]
    return [(tone, text) for tone, text in notices if text]


def one_card(tx: Tx, shop: Shop, viewer: Account, asked: CardRequest) -> dict[str, Any]:
    found = _find(tx, asked.id)
    if found is None:
        raise Refusal("not_found", f"There is no {asked.id}.")
    if isinstance(found, Case):
        return {"case": card(tx, shop, found, viewer)}
    return {"conversation": conversation_card(tx, found)}
