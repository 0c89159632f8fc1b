"""Judges one item against the rules that apply to it, and then against the law."""

import re
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from policies import law
from policies.matching import Applied, rules_for
from policies.order import Line, Shipment
from policies.rules import Bonus, Event, Fee, LabelFee, ReturnTime, Rule, Terms, Window
from policies.situation import FACT_OF_EVENT, Situation
from policies.values import next_on_or_after
from policies.verdict import Cause, Clause, Hold, ItemQuote, Judged

PAYMENT_CHECK = "The customer reports a double charge. Check the payments; the goods are not refunded."
NOT_SHIPPED = "It has not shipped yet, so it can be cancelled but not exchanged."
USUAL_TRANSIT_DAYS, GRACE_DAYS = 5, 3
_GIFT_CARD = re.compile(
    r"gift[\s_-]?(cards?|certificates?)\b(?! (holder|box|tin|envelope|sleeve))|\be-?gift\b|\bvouchers?\b|gutschein"
    r"|geschenkkarte|cartes?[ -]cadeau|(tarjeta|vale|cheque|buono|carta)s? (de )?regalo|(store|shop) credit"
    r"|cadeau(bon|kaart)|(present|gave)kort|礼品卡|礼券|代金券|购物卡|储值卡",
    re.IGNORECASE,
)


def judge(situation: Situation, line: Line, quantity: int, value_minor: int) -> Judged:
    known: dict[str, Any] = {"line_id": line.id, "title": line.title, "quantity": quantity, "value_minor": value_minor}
    if situation.request.reason == "duplicate_charge":
        return Judged(ItemQuote(**known, verdict="needs_info", why=PAYMENT_CHECK, missing=["payment_check"]))
    applied = rules_for(line, situation)
    known["clauses"] = [Clause(id=rule.id, text=rule.text) for rule in applied.rules if _is_cited(rule, situation)]
    known["holds"] = _holds(line, applied, situation)
    known["notes"] = [hold.why for hold in known["holds"] if hold.cause != "rule"] + _estimate(line, applied, situation)
    known |= {name: getattr(applied.terms, name) for name in ("decide", "return_address", "return_instructions")}
    known["bonus"] = applied.terms.bonus if isinstance(applied.terms.bonus, Bonus) else None
    by_the_shop = _return if situation.has_left(line) else _cancellation
    item = ItemQuote(**known | by_the_shop(line, applied, situation))
    fee = applied.terms.fee
    if fee and (_is_a_replacement_by_law(line, situation) or _was_a_free_exchange(line, situation)):
        fee = None
    judged = (
        Judged(item, fee, applied.rule_behind("fee").id)
        if isinstance(fee, Fee) and not item.cancellation
        else Judged(item)
    )
    judged = law.lift(judged, line, applied.terms, situation)
    judged = replace(judged, item=_for_its_remedy(judged.item, line, applied, situation))
    if _needs_its_group(judged.item, line, applied, situation):
        judged = replace(judged, whole_group=applied.rule_behind("whole_group").text)
    if wait_until := _still_on_its_way(judged.item, line, situation):
        why = f"The parcel is still on its way. It counts as overdue from {wait_until}."
        waiting = {"verdict": "ineligible", "why": why, "ground": why, "wait_until": wait_until, "right": None}
        return Judged(judged.item.model_copy(update=waiting | {"notes": []}))
    if judged.fee and situation.request.reason == "not_received":
        note = f"The rule '{judged.fee_rule_id}' sets a fee even for a parcel that never came."
        judged = replace(judged, item=judged.item.holding("lost_parcel", note))
    if _lacks_its_photo(judged.item, line, applied, situation):
        why = f"The rule '{applied.rule_behind('photo_required').id}' asks for a photo, and there is none yet."
        return Judged(judged.item.model_copy(update={"verdict": "needs_info", "why": why, "missing": ["photo"]}))
    return judged


def _is_cited(rule: Rule, situation: Situation) -> bool:
    """A gift gets no prepaid label, so a rule that only prices one says nothing true of it."""
    if not situation.request.gift or rule.label in (None, "none"):
        return True
    return any(getattr(rule, name) is not None for name in Terms.model_fields if name != "label")


def _for_its_remedy(item: ItemQuote, line: Line, applied: Applied, situation: Situation) -> ItemQuote:
    terms, request = applied.terms, situation.request
    if request.remedy == "store_credit" or request.gift:
        item = item.model_copy(update={"store_credit": True})
    if request.gift:
        # A gift comes back with a slip, which no carrier scans.
        waits = (name for name in ("pay_on", "ships") if getattr(item, name) != "approval")
        item = item.model_copy(update={**dict.fromkeys(waits, "inspection"), "refund_shipping": False})
    if request.remedy != "exchange":
        return item
    # The deadlines of a right to money don't run while the customer has chosen goods.
    changes: dict[str, Any] = {"right": None, "refund_shipping": False}
    wanted = request.wanted.get(line.id)
    if item.cancellation:
        changes |= {"verdict": "ineligible", "why": NOT_SHIPPED, "ground": NOT_SHIPPED}
    elif wanted is None:
        changes |= {"verdict": "needs_info", "why": "Nothing has been chosen in its place.", "missing": ["items"]}
    elif terms.exchange is False and not _is_a_replacement_by_law(line, situation):
        why, ground = "The policy does not allow an exchange for it.", applied.rule_behind("exchange").text
        changes |= {"verdict": "ineligible", "why": why, "ground": ground, "missing": []}
    return item.model_copy(update=changes)


def _is_a_replacement_by_law(line: Line, situation: Situation) -> bool:
    wanted = situation.request.wanted.get(line.id)
    return bool(wanted and wanted.is_the_same) and law.must_put_right(situation)


def _was_a_free_exchange(line: Line, situation: Situation) -> bool:
    """That the shop had nothing to send must not bring a fee."""
    if not situation.request.was_sold_out:
        return False
    as_first_asked = replace(situation, request=situation.request.model_copy(update={"remedy": "exchange"}))
    return not isinstance(rules_for(line, as_first_asked).terms.fee, Fee)


def _needs_its_group(item: ItemQuote, line: Line, applied: Applied, situation: Situation) -> bool:
    """Another size leaves the group whole, a lost parcel can't come back, and the law goes item by item."""
    if not (applied.terms.whole_group and line.group) or situation.request.reason == "not_received":
        return False
    wanted = situation.request.wanted.get(line.id)
    return not ((wanted and not wanted.is_another_product) or item.right or law.must_put_right(situation))


def _can_only_be_exchanged(applied: Applied, situation: Situation) -> bool:
    """One rule must say both, or a general rule on exchanges would open up every final sale.

    Where the shop then has nothing to send, such an item gives store credit.
    """
    request = situation.request
    asked = (request.remedy == "exchange" or request.was_sold_out) and bool(applied.terms.exchange)
    return asked and bool(applied.rule_behind("refundable").exchange)


def _still_on_its_way(item: ItemQuote, line: Line, situation: Situation) -> date | None:
    """For a parcel that is reported lost too early, the day from which it is overdue."""
    if situation.request.reason != "not_received" or item.verdict != "eligible" or item.cancellation:
        return None
    day = overdue_on(line, item.deadline, situation)
    return day if day and situation.asked_on < day else None


def overdue_on(line: Line, last_day_to_ask: date | None, situation: Situation) -> date | None:
    """For a line that has shipped. None if it has arrived, or there is no date to count from."""
    if situation.is_shown_delivered(line):
        return None
    transit_days = situation.policy.transit_days
    transit = timedelta(USUAL_TRANSIT_DAYS if transit_days is None else transit_days)
    shipped_on = situation.day_of("shipment", line).day

    def due(shipment: Shipment) -> date | None:
        if shipment.expected_at:
            return situation.local(shipment.expected_at)
        # The order's date may be that of an earlier parcel. Staff's is about this one.
        own = None if situation.request.facts.shipped_at else shipment.shipped_at
        left_on = max(filter(None, (shipped_on, own and situation.local(own))), default=None)
        return left_on and left_on + transit

    awaited = [shipment for shipment in situation.order.shipments_of(line) if not shipment.delivered_at]
    last_due = max(filter(None, map(due, awaited or [Shipment()])), default=None)
    if last_due is None:
        return None
    # Waiting must not use up the time to ask.
    return law.no_later_than_allowed(min(last_due + timedelta(GRACE_DAYS), last_day_to_ask or date.max), situation)


def _lacks_its_photo(item: ItemQuote, line: Line, applied: Applied, situation: Situation) -> bool:
    request = situation.request
    if not applied.terms.photo_required or request.has_photo or request.facts.photo_waived:
        return False
    nothing_to_show = item.cancellation or request.reason == "not_received"
    return item.verdict == "eligible" and not nothing_to_show and not law.may_withdraw(line, applied.terms, situation)


def _refusal(applied: Applied) -> dict[str, Any]:
    why = "The policy does not allow a refund for it."
    return {"verdict": "ineligible", "why": why, "ground": applied.rule_behind("refundable").text}


def _cancellation(line: Line, applied: Applied, situation: Situation) -> dict[str, Any]:
    if applied.terms.refundable is False:
        return _refusal(applied) | {"cancellation": True}
    why = "It has not shipped, so it can be cancelled."
    return {"verdict": "eligible", "why": why, "cancellation": True, "clauses": []}


def _return(line: Line, applied: Applied, situation: Situation) -> dict[str, Any]:
    terms, request = applied.terms, situation.request
    lost = request.reason == "not_received"
    found: dict[str, Any] = {
        "return_required": bool(terms.return_required) and not lost and not request.goods_are_back,
        "refund_shipping": bool(terms.refund_shipping) or lost,
        "store_credit": bool(terms.store_credit) or terms.refundable is False,
        "pay_on": terms.pay_on or "inspection",
        "ships": terms.exchange.ships if terms.exchange else "inspection",
        "label": _label(applied, situation),
    }
    if terms.refundable is False and not _can_only_be_exchanged(applied, situation):
        return found | {"store_credit": bool(terms.store_credit)} | _refusal(applied)
    if terms.window is None:
        return found | {"verdict": "needs_info", "why": "No rule covers it.", "missing": ["policy"]}

    found |= {"verdict": "eligible", "why": "There is no time limit."}
    if isinstance(terms.window, Window):
        end = _end_of(terms.window, terms.extra_days or 0, line, situation)
        if end is None:
            return found | _undated(terms.window.start, line, situation)
        deadline, how = end
        found |= {"deadline": deadline, "why": f"Asked on {situation.asked_on}; the last day is {deadline}{how}."}
        if situation.asked_on > deadline:
            return found | {"verdict": "ineligible", "ground": applied.rule_behind("window").text, "is_late": True}
    if found["return_required"] and terms.goods_back_within:
        found |= _return_by(terms.goods_back_within, line, situation)
    return found


def _label(applied: Applied, situation: Situation) -> LabelFee | str:
    terms, request = applied.terms, situation.request
    if not terms.return_required or request.reason == "not_received":
        return "none"
    if isinstance(terms.label, LabelFee) and (not request.prepaid_label or law.must_put_right(situation)):
        return "free"
    return terms.label or "free"


def _end_of(window: Window, extra_days: int, line: Line, situation: Situation) -> tuple[date, str] | None:
    """The last day, and how it was counted."""
    ends = []
    if window.days is not None:
        start, days = situation.day_of(window.start, line), window.days + extra_days
        if start.day is None:
            return None
        ends.append((start.day + timedelta(days), f", {days} day{'' if days == 1 else 's'} from {start.event}"))
    if window.until:
        day = next_on_or_after(window.until, situation.local(situation.order.placed_at))
        ends.append((day + min(timedelta(extra_days), date.max - day), ""))
    return max(ends)


def _return_by(limit: ReturnTime, line: Line, situation: Situation) -> dict[str, Any]:
    if limit.start == "request":
        return {"return_by": situation.asked_on + timedelta(limit.days)}
    start = situation.day_of(limit.start, line).day
    return {"return_by": start + timedelta(limit.days)} if start else _undated(limit.start, line, situation)


def _undated(event: Event, line: Line, situation: Situation) -> dict[str, Any]:
    event = situation.day_of(event, line).event
    return {"verdict": "needs_info", "why": f"The date of {event} is not known.", "missing": [FACT_OF_EVENT[event]]}


def _holds(line: Line, applied: Applied, situation: Situation) -> list[Hold]:
    reason, has_left = situation.request.reason, situation.has_left(line)
    found: list[tuple[Cause, str]] = []
    if applied.terms.decide == "staff":
        found.append(("rule", f"The rule '{applied.rule_behind('decide').id}' leaves it to staff."))
    if guess := situation.request.guessed_categories.get(line.id):
        why = f"{line.title} has no rule of its own. Treating it as '{guess}' is a guess: please check."
        found.append(("product", why))
    if _GIFT_CARD.search(" | ".join([line.name, line.category or "", *line.other_categories, *line.tags])):
        why = f"{line.title} looks like a gift card. Check that it is unspent, and void it, before you approve."
        found.append(("product", why))
    if not has_left and any(each.tracking_number or each.tracking_url for each in situation.order.shipments_of(line)):
        why = f"{line.title} has tracking but no date of shipment. Check that the parcel has not left."
        found.append(("cancellation", why))
    if not has_left and reason in ("damaged", "defective"):
        found.append(("cancellation", f"The order shows {line.title} as unshipped, yet the customer reports a fault."))
    if has_left and reason in ("not_received", "late") and not situation.is_shown_delivered(line):
        why = "No delivery is on record, so the parcel may still arrive. Check with the carrier."
        found.append(("lost_parcel", why))
    elif has_left and reason == "not_received":
        delivered_at = situation.request.facts.delivered_at or situation.delivery_on_record(line)
        when = f" on {situation.local(delivered_at)}" if delivered_at else ""
        found.append(("lost_parcel", f"The order shows a delivery{when}. Check with the carrier."))
    return [Hold(cause=cause, why=why) for cause, why in found]


def _estimate(line: Line, applied: Applied, situation: Situation) -> list[str]:
    policy, window, delivery = situation.policy, applied.terms.window, situation.day_of("delivery", line)
    if not (delivery.estimated and situation.has_left(line)):
        return []
    counts_from_delivery = isinstance(window, Window) and window.start == "delivery"
    if counts_from_delivery or policy.law or any(when.days_since for when in policy.conditions):
        return [f"The delivery date, {delivery.day}, is an estimate: {policy.transit_days} days after shipment."]
    return []
