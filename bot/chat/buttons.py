"""What one member of staff can do on a case's card, and why not. The rules are the desk's own."""

from collections import Counter
from typing import Any

from bot.app import Shop
from policies.balance import what_was_paid
from policies.money import display
from policies.order import Line, Order
from policies.statutes import FAULTS
from workflow.case import events, gifts
from workflow.case.acts import Action
from workflow.case.cases import Case
from workflow.case.status import UNDECIDED
from workflow.case.story import GOODS, to_come_back
from workflow.conversations import messages
from workflow.desk import exchanging, opening
from workflow.desk.context import CaseContext
from workflow.desk.rights import Needless
from workflow.ledger import authority, dispatches, ledger
from workflow.store.database import Tx

_MISSED: dict[Action, str] = {
    "approve": "Approve",
    "offer": "Make an offer",
    "ask": "Ask the customer",
    "waive_return": "Pay without a return",
    "retry_payout": "Approve a new attempt",
    "claim": "Pay by hand",
    "release": "Release the claim",
    "reject": "Reject",
    "resolve": "Settle another way",
    "reopen": "Reopen",
    "assign": "Take or assign",
}
"""The buttons that someone might look for."""
_MISSED_FOR_GOODS: dict[Action, str] = {
    "waive_return": "Send without a return",
    "claim": "Send by hand",
    "retry_exchange": "Try the exchange again",
}
UNREACHABLE = "They have no chat and get no e-mail, so ask them yourself."


def is_unpaid_order(case: Case) -> bool:
    return case.order_snapshot is not None and case.order_snapshot.status == "unpaid"


def can_be_reached(shop: Shop, ctx: CaseContext) -> bool:
    email = gifts.recipient_of(ctx.tx, ctx.case).email if ctx.case.request.gift else ctx.stored.order.email
    return bool((shop.settings.smtp_url and email) or messages.chat_of(ctx.tx, ctx.case))


def buttons(shop: Shop, ctx: CaseContext) -> dict[str, Any]:
    """The acts that the desk would take from this person, less those that would be no use, and some short cuts."""
    case, story, obstacles = ctx.case, ctx.story, shop.desk.obstacles(ctx)
    why_not = {act: no.message for act, no in obstacles.items() if no and not isinstance(no, Needless)}
    if (no := obstacles.get("approve")) and no.code == "forbidden":
        # The card says who has approved and who must, with or without a button.
        del why_not["approve"]
    if "ask" in obstacles and not can_be_reached(shop, ctx):
        why_not["ask"] = UNREACHABLE
    nothing_left = not ledger.balance(ctx.tx, ctx.stored, [case.id]).available_minor(
        ctx.stored.order, what_was_paid(ctx.stored.order)
    )
    useful = {
        "feedback": bool(shop.settings.model) and not story.goods,
        "answer": case.offer is None,
        "offer": not is_unpaid_order(case),
        "withdraw": False,
        "return_received": case.status == "needs_return" or bool(units_to_record(ctx) - story.back),
        "take": case.assignee != ctx.name,
        "unassign": case.assignee is not None,
    }
    allowed = [act for act, no in obstacles.items() if no is None and act not in why_not]
    short_cuts = {
        "cancel_unpaid": "resolve" in allowed and is_unpaid_order(case) and nothing_left,
        "shipped": "edit" in allowed and case.urgent and not is_unpaid_order(case),
        "not_shipped": "edit" in allowed and bool(said_to_have_shipped(ctx)),
        "correct_return": "return_received" in allowed and bool(story.parcels),
    }
    actions = [act for act in allowed if useful.get(act, True)] + [name for name, shown in short_cuts.items() if shown]
    reasons: dict[str, list[str]] = {}
    row = dispatches.exchange_of(ctx.tx, case)
    for act, label in (_MISSED | _MISSED_FOR_GOODS if row and row.status != "succeeded" else _MISSED).items():
        if act in why_not and useful.get(act, True):
            reasons.setdefault(why_not[act], []).append(label)
    settling = _settling(ctx, nothing_left) if "resolve" in actions else None
    if settling and settling["refused"]:
        reasons.setdefault(settling["refused"], []).append(f"Settle with {GOODS.get(story.goods or '', 'goods')}")
    return {
        "actions": actions,
        "whyNot": [(", ".join(labels), why) for why, labels in reasons.items()],
        "settling": settling,
        "offering": _offering(ctx, nothing_left) if "offer" in actions else None,
    }


def said_to_have_shipped(ctx: CaseContext) -> set[str]:
    """The case's lines that have shipped on staff's word alone."""
    order, request = ctx.stored.order, ctx.case.request
    asked = {item.line_id for item in request.items} - request.unshipped_lines(order)
    return {line.id for line in order.lines if line.id in asked and not order.has_shipped(line)}


def units_to_record(ctx: CaseContext) -> Counter[str]:
    """What the customer was asked to send, less any units that another case has taken since."""
    asked = ctx.story.return_asked()
    wanted = to_come_back(asked) if asked else Counter[str]()
    if not wanted or ctx.case.status not in UNDECIDED:
        return wanted
    return wanted & Counter({i.line_id: i.quantity for i in opening.free_items(ctx.tx, ctx.stored, ctx.case.id)})


def parcel_forms(ctx: CaseContext) -> dict[str, Any] | None:
    """For the forms that record a parcel, and that correct the record."""
    story = ctx.story
    if (asked := story.return_asked()) is None:
        return None
    wanted, back = units_to_record(ctx), story.back
    lines = [(item.line_id, item.title, most) for item in asked.taken_items if (most := wanted[item.line_id])]
    return {
        "some": bool(back),
        "restock": ctx.case.request.reason not in FAULTS,
        "restocked": bool(story.restocked),
        "awaited": [
            {"id": line_id, "title": title, "quantity": left, "most": left}
            for line_id, title, most in lines
            if (left := most - back[line_id]) > 0
        ],
        "recorded": [
            {"id": line_id, "title": title, "quantity": min(back[line_id], most), "most": most}
            for line_id, title, most in lines
        ],
        "condition": "worse" if any(parcel.data.condition == "worse" for parcel in story.parcels) else "as_expected",
    }


def variants(tx: Tx, order: Order, line: Line, quantity: int = 1, case_id: str | None = None) -> list[tuple[str, str]]:
    """What is in stock to send for a line, as a form's options."""
    return [
        (product.sku or "", f"{product.title}, {product.price} {product.currency or order.currency}")
        for product in exchanging.choices_for(tx, order, line, quantity, case_id)
    ]


def _goods_come_first(case: Case) -> bool:
    """The customer has asked for goods, or the law gives them a repair or a replacement before any money."""
    by_law = case.quote is not None and "legal_remedy" in case.quote.missing and case.request.reason in FAULTS
    return case.request.wants_replacement or case.request.remedy == "exchange" or by_law


def _value(ctx: CaseContext) -> int:
    return authority.goods_value(ctx.stored.order, ctx.case.request)


def _settling(ctx: CaseContext, nothing_left: bool) -> dict[str, Any]:
    story, request = ctx.story, ctx.case.request
    standings = {how: authority.standing_on_goods(ctx.tx, ctx.stored, story, how, ctx.name) for how in GOODS}
    ways = [how for how, standing in standings.items() if standing.may_approve]
    # The case's own exchange has buttons of its own, which keep two people from sending it.
    ways = [how for how in ways if how == "repair"] if dispatches.exchange_of(ctx.tx, ctx.case) else ways
    ways += ["cancelled", "other"] if nothing_left else ["other"]
    agreed = story.agreements[-1].data if story.agreements else None
    usual = (
        (agreed and agreed.how) or story.goods or ("other" if request.reason == "duplicate_charge" else "replacement")
    )
    moved_on = any(event.is_a(events.OfferAccepted, events.ChangedToRefund) for event in story.history)
    return {
        "ways": ways,
        "agreed": agreed and agreed.how,
        "asked": request.wants_replacement and usual in ways and ctx.case.status == "needs_review" and not moved_on,
        "usual": usual if usual in ways else "",
        "reference": (agreed and agreed.reference) or "",
        "value": display(_value(ctx), ctx.stored.order.currency),
        "firstOfTwo": [how for how, one in standings.items() if one.may_approve and not one.would_be_final],
        "refused": None if usual in ways else standings[usual].explanation,
    }


def _offering(ctx: CaseContext, nothing_left: bool) -> dict[str, Any]:
    room = authority.room_for(ctx.tx, ctx.stored, ctx.case, ctx.name)
    quote = ctx.case.proposal
    within = room is None or _value(ctx) <= room
    money, goods = [] if nothing_left else ["refund"], list(GOODS) if within else []
    return {
        # The form starts with the first.
        "ways": goods + money if _goods_come_first(ctx.case) else money + goods,
        "most": display(min(quote.available_minor, quote.available_minor if room is None else room), quote.currency),
        "capped": not within or (room is not None and room < quote.amount_minor),
    }
