"""What staff should know about a quote, and why the desk may not decide it alone.

A doubt holds a case only where it could change the answer. The others stay on the card as notes.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, get_args

from policies import statutes
from policies.balance import Paid
from policies.matching import category_of
from policies.money import display
from policies.order import MAY_HAVE_EARNED, SHARED_ON_A_GUESS, Line
from policies.request import MAX_LINES_LISTED, money_left_for
from policies.rules import Law, problem_with_facts
from policies.situation import MAX_JUDGEMENTS, Scenarios, Situation
from policies.statutes import DAYS_TO_DELIVER
from policies.totals import Assessment, distinct, scenarios_of
from policies.verdict import Cause, Hold

UNTIL_IT_IS_PAID = "Nothing is sent until someone records that it is paid, or waives it."
MAX_CATEGORIES_TRIED = MAX_CODES_TRIED = 20
# Any other reason may be a fault or a failed delivery, for which nearly every country's law has a remedy.
_REFUSED_AUTOMATICALLY = ("changed_mind", "size_fit")


class _Note(NamedTuple):
    text: str
    holds_for: Cause | None = None


@dataclass(frozen=True)
class Doubts:
    situation: Situation
    paid: Paid
    scenarios: Scenarios[Assessment]
    outcome: Assessment

    def notes(self) -> list[str]:
        return [*(note for item in self.outcome.items for note in item.notes), *(note.text for note in self._notes)]

    def holds(self) -> list[Hold]:
        of_items = (hold for result in self.scenarios.results for item in result.items for hold in item.holds)
        noted = (Hold(cause=note.holds_for, why=note.text) for note in self._notes if note.holds_for)
        return distinct([*self._of_the_verdict(), *of_items, *self._of_the_date(), *noted])

    @cached_property
    def has_a_debt(self) -> bool:
        return any(payment.amount for payment in self.paid.payments) and self._outstanding > 0

    @cached_property
    def _notes(self) -> list[_Note]:
        about = self._the_balance, self._the_payment, self._the_order, self._the_offers, self._the_categories
        return [note for notes in (*about, self._the_request, self._the_exchange) for note in notes()]

    # Whether something could change the answer.

    def _supposing(self, **changes: dict[str, Any]) -> list[Assessment]:
        """Takes the fields to change in the `order`, the `request` and the `policy`."""
        parts = {name: getattr(self.situation, name).model_copy(update=fields) for name, fields in changes.items()}
        return scenarios_of(replace(self.situation, **parts), self.paid).results

    def _would_differ(self, **changes: dict[str, Any]) -> bool:
        def answers(results: list[Assessment]) -> set[Hashable]:
            return {(result.gist, *(item.decide for item in result.items)) for result in results}

        return answers(self._supposing(**changes)) != answers(self.scenarios.results)

    @property
    def _affordable_tries(self) -> int:
        return MAX_JUDGEMENTS // (len(self.scenarios.results) * max(1, len(self.situation.request.items)))

    def _if_money_goes_back(self, cause: Cause) -> Cause | None:
        """Neither a refusal nor another size turns on what the goods were worth."""
        wanted = self.situation.request.wanted.values()
        return cause if self.outcome.amount_minor or any(new.is_another_product for new in wanted) else None

    # Holds that are no news to staff, since the verdict or a note says as much.

    def _of_the_verdict(self) -> Iterator[Hold]:
        outcome, request = self.outcome, self.situation.request
        refused = [item for item in outcome.items if item.verdict == "ineligible"]
        if outcome.verdict == "needs_info":
            yield Hold(cause="legal_right" if "legal_remedy" in outcome.missing else "missing_fact", why=outcome.why)
        elif request.remedy == "exchange" and any(item.cancellation for item in outcome.items):
            yield Hold(cause="change", why="The customer wants other goods, and the order can still be changed.")
        elif outcome.verdict == "ineligible" and len(refused) < max(1, len(outcome.items)):
            yield Hold(cause="refusal", why=f"No rule refuses it. {outcome.why}")
        elif not all(item.decide == "automatic" for item in refused):
            which = "this" if outcome.verdict == "ineligible" else "some of this"
            yield Hold(cause="refusal", why=f"The policy refuses {which}, and no rule lets the desk say so.")
        elif refused and request.reason not in _REFUSED_AUTOMATICALLY:
            why = (
                "The desk refuses only a change of mind or a poor fit. For any other reason, the law may give a right."
            )
            yield Hold(cause="legal_right", why=why)
        elif self._may_have_a_right():
            why = "The law of the customer's country may give a right to their money back, with no fee."
            yield Hold(cause="legal_right", why=why)

    def _may_have_a_right(self) -> bool:
        """To more than they get: also under a law that the policy leaves out, or had the parcel been slow."""
        situation, items = self.situation, self.outcome.items
        order, policy, is_for_money = situation.order, situation.policy, situation.request.remedy == "refund"
        refused = {item.line_id for item in items if item.verdict == "ineligible"}
        docked = {item.line_id for item in items if is_for_money and (item.fee_minor or item.store_credit)}
        if not (refused or docked):
            return False
        may_be_there = situation.known_country or order.country or order.currency in statutes.currencies()
        supposed: dict[str, Any] = {"law": list(get_args(Law)) if may_be_there else policy.law}
        if policy.transit_days is not None:
            supposed["transit_days"] = policy.transit_days + DAYS_TO_DELIVER
        results = self._supposing(policy=supposed, request={"remedy": "refund", "wanted": {}})
        return any(item.right for result in results for item in result.items if item.line_id in refused | docked)

    def _of_the_date(self) -> Iterator[Hold]:
        """Tries each day on which the answer can turn, from that of the shipment to a month after the estimate."""
        situation, usual = self.situation, self.situation.policy.transit_days
        days = (situation.day_of("delivery", line) for line in situation.order.lines if situation.has_left(line))
        ages = {(situation.asked_on - dated.day).days + (usual or 0) for dated in days if dated.day and dated.estimated}
        if not ages or usual is None or self.outcome.verdict == "needs_info":
            return
        ranges = (when.days_since.get("delivery") for when in situation.policy.conditions if when.days_since)
        turns = {
            age - bound + day for each in ranges if each for bound in each.bounds for age in ages for day in (-1, 0, 1)
        }
        longest = usual + DAYS_TO_DELIVER
        tries = sorted({0, longest} | {turn for turn in turns if 0 < turn < longest})
        if len(tries) > max(2, self._affordable_tries) or any(
            self._would_differ(policy={"transit_days": n}) for n in tries
        ):
            yield Hold(cause="date", why="The delivery date is an estimate, and the real one could change the answer.")

    # Notes.

    def _money(self, minor: int) -> str:
        return display(minor, self.situation.order.currency)

    @cached_property
    def _outstanding(self) -> int:
        return self.situation.balance.outstanding_minor(self.situation.order, self.paid)

    @cached_property
    def _going(self) -> list[Line]:
        asked = {item.line_id for item in self.situation.request.items}
        return [line for line in self.situation.order.lines if line.id in asked]

    @cached_property
    def _staying(self) -> list[Line]:
        order, balance, is_refused = self.situation.order, self.situation.balance, self.outcome.verdict == "ineligible"
        going = {i.line_id: i.quantity for i in self.outcome.items if is_refused or i.verdict != "ineligible"}
        return [line for line in order.lines if balance.units_left(line) > going.get(line.id, 0)]

    def _the_balance(self) -> Iterator[_Note]:
        order, balance, money = self.situation.order, self.situation.balance, self._money
        left = money(money_left_for(self.situation.request, order, self.paid, balance))
        if elsewhere := balance.elsewhere.amount_minor:
            what = "" if any(balance.elsewhere.units.values()) else ", for unknown items"
            if shipping := balance.elsewhere.shipping_minor:
                what = f", {money(shipping)} of it for shipping"
            text = f"{money(elsewhere)} was refunded outside this desk{what}. {left} is left."
            yield _Note(text, "order" if self._may_have_been_for_these() else None)
        if ours := sum(balance.by_payment_minor.values()):
            yield _Note(f"Other cases on this order account for {money(ours)}. {left} is left.")
        if exchanged := balance.exchanged_minor:
            yield _Note(f"{money(exchanged)} of this order has paid for goods that were sent in exchange.")
        if overlap := balance.elsewhere.overlap_assumed_minor:
            text = f"{money(overlap)} of the refunds in the shop's export was assumed to be this desk's own payouts."
            yield _Note(text, "order")

    def _may_have_been_for_these(self) -> bool:
        """It makes no difference where the cap on what is left has taken all of it off already."""
        unexplained = self.situation.balance.unexplained_minor(self.situation.order, self.paid)
        if unexplained <= 0 or self.outcome.verdict != "eligible":
            return False
        return bool(self.outcome.exchange) or self.outcome.capped_minor < unexplained

    def _the_payment(self) -> Iterator[_Note]:
        order, paid, outcome, money = self.situation.order, self.paid, self.outcome, self._money
        captured, outstanding = sum(order.minor(payment.amount) for payment in paid.payments), self._outstanding
        figures = f"{money(captured)} was paid for an order of {money(captured + paid.outstanding_minor)}"
        if self.has_a_debt:
            text = f"{figures}: {money(outstanding)} is outstanding, and comes off any refund for goods."
            yield _Note(text, "order" if outcome.verdict == "eligible" else None)
        elif captured and paid.outstanding_minor > 0 and outcome.amount_minor:
            text = f"{figures}. The rest came off another refund: if its goods are not back yet, wait for them."
            yield _Note(text, "order")
        elif outstanding < 0 and not outcome.extras_minor:
            text = f"{figures}. The customer is owed {money(-outstanding)} more, which this amount leaves out."
            yield _Note(text, "order")
        cancels = any(item.cancellation for item in outcome.items)
        if order.duties and outcome.amount_minor and not outcome.extras_minor and cancels:
            duties = money(order.minor(order.duties))
            text = f"The order has {duties} of duties. Add any part of them that was for the cancelled items."
            yield _Note(text, "order")

    def _the_order(self) -> Iterator[_Note]:
        yield from (_Note(doubt, "order") for doubt in self.situation.order.doubts)
        for line, doubt in [(each, doubt) for each in self._going for doubt in each.doubts]:
            if doubt not in (MAY_HAVE_EARNED, SHARED_ON_A_GUESS):
                yield _Note(f"{line.title}: {doubt}", "order")
            elif self._staying:
                yield _Note(f"{line.title}: {doubt}", self._if_money_goes_back("promotion"))
        for line in (line for line in self._going if line.partly_shipped):
            some = (
                f"Only some of the {line.quantity} × {line.title} have shipped. Check how many, and whether this "
                "request is about those."
            )
            one = f"Only part of the order has shipped. Check whether {line.title} has."
            yield _Note(some if line.quantity > 1 else one, "order")

    def _the_offers(self) -> Iterator[_Note]:
        order, paid, going, staying = self.situation.order, self.paid, self._going, self._staying
        cause = self._if_money_goes_back("promotion")
        codes = distinct(when.discount_code[0] for when in self.situation.policy.conditions if when.discount_code)
        if order.discount_codes_are_unknown and any(
            self._would_differ(order={"discount_codes": [code]}) for code in codes[:MAX_CODES_TRIED]
        ):
            yield _Note(
                "The order's file has no column for discount codes, and one would change the answer.", "promotion"
            )
        elif order.discount_codes_are_unknown and codes[MAX_CODES_TRIED:]:
            yield _Note("The order's file has no column for discount codes. That may change the answer.", "promotion")
        has_a_say = len(order.lines) > 1 and any(when.discount_percent for when in self.situation.policy.conditions)
        if order.discount_is_guessed and order.discount and going and (staying or has_a_say):
            text = (
                f"The order doesn't say which items its discount of {self._money(order.minor(order.discount))} was "
                "for, so sharing it over all of them is a guess. It may be a free gift, or on one item only."
            )
            yield _Note(text, "promotion" if has_a_say else cause)
        bought, groups = {line.name for line in going if paid.lines[line.id].total_minor}, {x.group for x in going}
        keeps_paid_goods = any(paid.lines[line.id].total_minor for line in staying)

        with_a_price = {
            name
            for name, tied in paid.groups.items()
            if len(tied) > 1 and any(paid.lines[x.id].total_minor for x in tied)
        }

        def came_free(line: Line) -> bool:
            bought_as = paid.lines[line.id]
            if line.group in with_a_price:
                # Its group says what earned it, and one with a price bears its share of that.
                return line.group in groups and not bought_as.price_minor
            # A sample that never had a price says little, unless it is the same product or all that is kept.
            is_telling = line.unit_price or line.name in bought or not keeps_paid_goods
            return bought_as.price_minor == order.minor(line.discount) and bool(is_telling)

        at_full_price = {line.name for line in going if line.unit_price and not (line.discount or line.group)}
        if bought and (free := distinct(line.title for line in staying if came_free(line))):
            text = (
                f"The customer keeps {', '.join(free[:MAX_LINES_LISTED])}, which came free with this order. "
                "If that depended on buying these items, ask for it back or lower the amount."
            )
            yield _Note(text, cause)
        elif twin := next((line for line in staying if line.discount and line.name in at_full_price), None):
            text = (
                f"The customer keeps {twin.title} at a discount, and gives back one that had none. If the discount was "
                "for buying both, lower the amount."
            )
            yield _Note(text, cause)

    def _the_categories(self) -> Iterator[_Note]:
        """An item with no category matches no category's rule. Says so where one of those would change the answer."""
        request, policy = self.situation.request, self.situation.policy
        bare = [line for line in self._going if not category_of(line, request)]
        if not bare or request.staff_rule:
            return
        unknown = f"No category is known for {', '.join(distinct(line.title for line in bare))}."
        # The categories of one condition are interchangeable there, so its first stands for all.
        categories = distinct(when.category[0] for when in policy.conditions if when.category)
        tries = min(MAX_CATEGORIES_TRIED, self._affordable_tries)
        for category in categories[:tries]:
            guesses = request.guessed_categories | {line.id: category for line in bare}
            if self._would_differ(request={"guessed_categories": guesses}):
                yield _Note(f"{unknown} One such as '{category}' would change the answer.", "product")
                return
        if categories[tries:]:
            yield _Note(f"{unknown} That may change the answer.", "product")

    def _the_request(self) -> Iterator[_Note]:
        request = self.situation.request
        if problem := problem_with_facts(request.facts.answers, self.situation.policy.facts):
            yield _Note(problem, "missing_fact")
        if request.gift:
            yield _Note("This was a gift. The recipient gets credit or goods, and the buyer is not told.", "gift")
        if request.reason_doubt == "changed":
            yield _Note("The customer was shown a refusal, and then changed their reason or an answer.", "reason")
        elif (
            request.reason_doubt
            and request.reason == "other"
            and self._would_differ(request={"reason": "defective", "has_photo": True})
        ):
            yield _Note("The chat could not tell the reason. If it is a fault, the answer is another.", "reason")

    def _the_exchange(self) -> Iterator[_Note]:
        if (exchange := self.outcome.exchange) is None:
            return
        others = (new.title for new in exchange.items if self.situation.request.wanted[new.line_id].is_another_product)
        yield from (_Note(f"{title} is another product, so it is at its full price.") for title in others)
        if exchange.due_minor:
            yield _Note(f"The customer owes {self._money(exchange.due_minor)}. {UNTIL_IT_IS_PAID}")
