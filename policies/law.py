"""Lifts an item's terms to the statutory floor. It only ever changes them in the customer's favour."""

import functools
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

import holidays

from policies.matching import any_in_common
from policies.order import Line
from policies.rules import Law, Terms
from policies.situation import FACT_OF_EVENT, Situation
from policies.statutes import CLAIMS, DAYS_TO_DELIVER, EXEMPT_TAGS, RIGHTS, STATE_OF, Claim, Right
from policies.verdict import ItemQuote, Judged, LegalRight


def lift(judged: Judged, line: Line, terms: Terms, situation: Situation) -> Judged:
    if judged.item.verdict == "needs_info":
        return judged
    rights = [(right, _last_day(right, line, situation)) for right in _rights(line, terms, situation)]
    for right, last_day in rights:
        if _in_time(right, last_day, line, situation):
            return Judged(_under(right, last_day, judged, situation))
    ends = [day for _, day in rights if day]
    for claim in _claims(situation):
        end = (situation.day_of("delivery", line).day or situation.asked_on) + timedelta(claim.days)
        if situation.asked_on <= end:
            return _for_a_person(claim, end, judged, situation)
        ends.append(end)
    item, last_day = judged.item, max(ends, default=None)
    if item.verdict != "ineligible" or not last_day:
        return judged
    if last_day > (item.deadline or date.min):
        item = item.model_copy(
            update={"deadline": last_day, "why": f"{item.why} The legal period ended on {last_day}."}
        )
    if situation.never_sent and any(right.covers_whole_order for right, _ in rights):
        item = item.holding(
            "legal_right",
            f"{situation.never_sent[0].title} was cancelled before it shipped. If the customer was still waiting for "
            "it when they asked, their legal period had not begun.",
        )
    return Judged(item)


def no_later_than_allowed(overdue_on: date, situation: Situation) -> date:
    """A parcel is overdue, at the latest, once the time that the law gives a shop to deliver is over."""
    late_on = situation.local(situation.order.placed_at) + timedelta(DAYS_TO_DELIVER + 1)
    return late_on if late_on < overdue_on and _claims(situation) else overdue_on


def may_withdraw(line: Line, terms: Terms, situation: Situation) -> bool:
    """Whether the law lets the customer have their money back without giving a reason."""
    rights = [right for right in _rights(line, terms, situation) if right.faults is None]
    return any(_in_time(right, _last_day(right, line, situation), line, situation) for right in rights)


def must_put_right(situation: Situation) -> bool:
    """Whether the law has the shop repair or replace such goods, at no cost to the customer."""
    return bool(_claims(situation))


def citing_its_right(item: ItemQuote) -> ItemQuote:
    if item.right is None or item.right.clause in item.clauses:
        return item
    return item.model_copy(update={"clauses": [*item.clauses, item.right.clause]})


def _laws(situation: Situation) -> list[Law]:
    """These rights are the buyer's."""
    return [] if situation.request.gift else situation.policy.law


def _rights(line: Line, terms: Terms, situation: Situation) -> list[Right]:
    exempt = any_in_common(EXEMPT_TAGS, line.tags) if terms.law_exempt is None else terms.law_exempt
    return [
        right
        for right in RIGHTS
        if right.law in _laws(situation)
        and (situation.request.reason in right.faults if right.faults else not exempt)
        and (right.covers_whole_order or situation.has_left(line))
        and situation.country in right.countries
    ]


def _claims(situation: Situation) -> list[Claim]:
    return [
        claim
        for claim in CLAIMS
        if claim.law in _laws(situation)
        and situation.request.reason in claim.reasons
        and situation.country in claim.countries
    ]


def _for_a_person(claim: Claim, end: date, judged: Judged, situation: Situation) -> Judged:
    item = judged.item
    cited: dict[str, Any] = {"clauses": [*item.clauses, claim.clause]}
    if item.verdict == "ineligible":
        why = f"The shop's terms give no refund, but they can't refuse this. {claim.clause.text}"
        asking = {"verdict": "needs_info", "why": why, "missing": ["legal_remedy"], "ground": None, "deadline": end}
        return Judged(item.model_copy(update=cited | asking))
    if not (judged.fee or item.store_credit):
        return judged
    if situation.request.reason == "not_received":
        return Judged(item.model_copy(update=cited | {"store_credit": False}))
    note = f"The customer need not accept the shop's fee or store credit. {claim.clause.text}"
    return replace(judged, item=item.holding("legal_right", note))


@functools.cache
def _calendar(country: str) -> holidays.HolidayBase:
    return holidays.country_holidays(STATE_OF.get(country, country))


def _last_day(right: Right, line: Line, situation: Situation) -> date | None:
    delivered = situation.day_of("delivery", line).day if situation.has_left(line) else None
    if delivered and right.covers_whole_order:
        delivered = None if situation.awaited else situation.last_delivery
    if delivered is None:
        return None
    day = delivered + timedelta(right.days)
    if not right.ends_on_a_working_day:
        return day
    return _calendar(situation.country).get_nth_working_day(day - timedelta(1), 1)


def _in_time(right: Right, last_day: date | None, line: Line, situation: Situation) -> bool:
    if last_day:
        return situation.asked_on <= last_day
    if not situation.has_left(line) or (right.covers_whole_order and situation.awaited):
        return True
    earliest = situation.day_of("shipment", line).day or situation.local(situation.order.placed_at)
    if situation.asked_on <= earliest + timedelta(right.days):
        return True
    return situation.scenario.whether(FACT_OF_EVENT[situation.day_of("delivery", line).event], right.days)


def _under(right: Right, last_day: date | None, judged: Judged, situation: Situation) -> ItemQuote:
    item, asked_on = judged.item, situation.asked_on
    better: dict[str, Any] = {}
    if item.verdict == "ineligible" or (item.deadline and last_day and item.deadline < last_day):
        why = f"Asked on {asked_on}; by law the last day is {last_day}." if last_day else "The law allows it."
        if not last_day and not item.cancellation and right.covers_whole_order and situation.awaited:
            awaited = situation.awaited[0].title
            why = f"The legal period starts with the order's last delivery, and {awaited} has not been delivered."
            item = item.holding("date", f"This is in time only because no delivery of {awaited} is on record.")
        better |= {"verdict": "eligible", "why": why, "deadline": last_day, "ground": None}
    if item.store_credit:
        better["store_credit"] = False
    if item.return_by:
        # Where the statute sets no time for sending back, the shop's date still can't cut its period short.
        floor = asked_on + timedelta(right.days_to_send_back) if right.days_to_send_back else last_day
        if floor and item.return_by < floor:
            better["return_by"] = floor

    waits = right.due_waits_for_goods and (item.return_required or situation.request.goods_back_at is not None)
    legal = LegalRight(
        clause=right.clause,
        shipping_if_all_goes_back=right.gives_shipping,
        due_rule=right.due_rule,
        due=None if waits else asked_on + timedelta(right.due_days),
        due_days=right.due_days,
    )
    item = item.model_copy(update=better | {"right": legal})
    return citing_its_right(item) if better or judged.fee else item
