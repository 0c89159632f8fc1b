"""Approving many cases at once: which are plain enough for that, their list, and the approvals one by one."""

import logging
import time
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from bot.app import Shop
from bot.chat.cards import MESSAGES_SHOWN
from bot.chat.screen import LONGEST_TEXT, why_read_it
from bot.presenting import labels, remedy
from bot.presenting.summary import Summary
from policies.fields import Count, Strict
from policies.money import digits
from policies.order import Id
from policies.verdict import Cause
from workflow.case import cases, events, queue
from workflow.case.acts import Approve
from workflow.case.cases import Case
from workflow.conversations import handovers, known_orders, messages
from workflow.desk.context import Staff
from workflow.refusal import Refusal
from workflow.staff import Account
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Tx

log = logging.getLogger(__name__)

# Few enough that a person does read the list.
MOST_AT_ONCE = 25
"""Cases that are approved together."""
MOST_LOOKED_AT = 300
"""Eligible cases in the queue from which those are picked."""
# Each approval may wait for the shop's system, and a proxy gives up on an answer after about a minute.
LONGEST_RUN_S = 25
NOTE = "Approved from the list of plain cases."
CHANGED = "It has changed since the list was drawn up."
# These say only that the desk may not pay by itself, and cast no doubt on the case.
_NO_DOUBT: tuple[Cause, ...] = ("switched_off", "limit", "daily_cap")


class Ticked(Strict):
    """A case as the list showed it."""

    id: Id
    revision: Count
    proposal: Annotated[str, Field(max_length=64)]


class Approvals(Strict):
    cases: list[Ticked]


def why_not_plain(shown: Summary, viewer: str) -> str | None:
    """Stricter than the queue's own button, beside which the card is open."""
    case = shown.case
    if case.status != "needs_review":
        approved = events.last(shown.events, events.Approved)
        if approved and case.status in ("paying", "needs_return", "needs_payment", "refunded"):
            return f"It was already approved by {approved.who}."
        return f"It no longer waits for a decision: {remedy.status_text(shown)}"
    quote = case.proposal
    if quote.verdict != "eligible" or not remedy.gives(quote):
        return "The policy does not suggest approving it."
    if case.alarm:
        return "It has an alarm."
    if hint := why_read_it(shown, viewer):
        return f"{hint}."
    if case.request.gift:
        return "It is a gift."
    if doubts := [hold.why for hold in (*quote.holds, *shown.holds) if hold.cause not in _NO_DOUBT]:
        return doubts[0]
    if quote.missing or quote.is_override or shown.story.goods or shown.story.warnings():
        return "Read the card."
    return _why_hear_them_first(shown.tx, case)


def _why_hear_them_first(tx: Tx, case: Case) -> str | None:
    """Nothing records what staff have read, so all that the customer has added counts as unread."""
    chats = {*known_orders.followers(tx, case.order_id, case.conversation_id), *filter(None, [case.conversation_id])}
    if handovers.any_open_about(tx, case.order_id, case.id, chats):
        return "The customer is waiting for a person."
    for chat in chats:
        theirs = [said for said in messages.of_conversation(tx, chat, MESSAGES_SHOWN) if said.kind == "customer"]
        if any(said.at > case.opened_at for said in theirs):
            return "The customer has written since they asked."
        if any(said.body.get("photos") or said.body.get("files") for said in theirs):
            return "The customer has sent a photo or a file."
    return None


def _row(shown: Summary) -> dict[str, Any]:
    case, quote, order = shown.case, shown.case.proposal, shown.order
    waits = quote.return_required and (quote.ships if quote.exchange else quote.pay_on) != "approval"
    words = shown.events[0].texts.get("words") or ""
    return {
        "id": case.id,
        "revision": case.revision,
        "proposal": quote.digest(),
        "orderId": case.order_id,
        "customer": order.email or order.phone or order.postcode,
        "what": shown.asked_for,
        "reason": labels.reason(case.request.reason, case.request.fit),
        "words": words[:LONGEST_TEXT] + "…" * (len(words) > LONGEST_TEXT),
        "gives": remedy.gives(quote),
        "when": "after the return" if waits else "now",
        "minor": quote.amount_minor,
        "currency": quote.currency,
        "digits": digits(quote.currency),
        "isExchange": quote.exchange is not None,
    }


def listing(tx: Tx, viewer: Account) -> dict[str, Any]:
    """In the queue's order."""
    page = queue.of_cases(tx, queue.Wanted("needs_review", "eligible"), None, MOST_LOOKED_AT)
    rows: list[dict[str, Any]] = []
    for case_id in page.ids:
        shown = Summary(tx, cases.get(tx, case_id))
        if why_not_plain(shown, viewer.name):
            continue
        if len(rows) == MOST_AT_ONCE:
            return {"rows": rows, "more": f"These are the first {MOST_AT_ONCE}. More follow once you approve them."}
        rows.append(_row(shown))
    return {"rows": rows, "more": page.next and f"Only the first {MOST_LOOKED_AT} eligible cases were looked through."}


def _still_as_shown(ticked: Ticked, viewer: str, tx: Tx, case: Case) -> None:
    """A note, a colleague's hold or a customer's message leaves the revision as it is, so that alone won't do."""
    if case.status == "needs_review" and (case.revision, case.proposal.digest()) != (ticked.revision, ticked.proposal):
        raise Refusal("stale_revision", CHANGED)
    if why := why_not_plain(Summary(tx, case), viewer):
        raise Refusal("conflict", why)


async def approve(shop: Shop, viewer: Account, payload: Any) -> dict[str, Any]:
    """Each is an ordinary approval in a transaction of its own, so one that is refused holds up no other."""
    wanted = {ticked.id: ticked for ticked in Approvals.model_validate(payload).cases}
    if not 0 < len(wanted) <= MOST_AT_ONCE:
        raise Refusal("invalid", f"Tick from 1 to {MOST_AT_ONCE} cases. Nothing was approved.")
    approved: list[str] = []
    skipped: dict[str, str] = {}
    deadline = time.monotonic() + LONGEST_RUN_S
    for ticked in wanted.values():
        if time.monotonic() > deadline:
            skipped[ticked.id] = "It was not tried, because those before it took too long."
            continue
        act = Approve(action="approve", revision=ticked.revision, note=NOTE)
        check = partial(_still_as_shown, ticked, viewer.name)
        try:
            await shop.desk.decide(Staff(viewer.name), ticked.id, act, only_if=check)
        except (Refusal, StorageUnavailable) as refusal:
            skipped[ticked.id] = str(refusal)
        except Exception:
            # Its reader must still learn which of the others were approved.
            log.exception("Approving %s among others failed", ticked.id)
            skipped[ticked.id] = "Something went wrong at the server. Open the case to see how it stands."
        else:
            approved.append(ticked.id)
    return {"approved": approved, "skipped": skipped}
