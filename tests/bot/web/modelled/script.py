"""From a seed, an order and all that is done to it, with what the model expects of each step.

No step depends on the product's answers, so a seed always gives the same script.
"""

import random
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace

from tests.bot.web.modelled.model import (
    ACTIONS,
    ANY_REVISION,
    GOODS,
    OPEN,
    PRICE_STEPS,
    ROLES,
    RULES,
    Acts,
    Model,
    Overtaken,
    Refused,
)

BANK_MOODS = {"pays": 4, "refuses": 3, "loses the reply": 2, "never hears": 2, "is down": 1.5}
WAREHOUSE_MOODS = {"pays": 3, "refuses": 3, "loses the reply": 2, "has run out": 1}
# A payout is no longer tried after four days, and a question lapses after fourteen. The model knows neither.
MOST_WAITS = 7
MOST_CASES = 8
MOST_STEPS_AT_REST = 6
# Acts that lead on to money are made more often than those which undo a case or leave it as it is.
EAGERNESS = dict.fromkeys((*ANY_REVISION, "reject", "withdraw", "feedback", "ask", "refund_instead"), 0.15)
EAGERNESS |= dict.fromkeys(("return_received", "mark_paid", "accept_offer", "settle_difference", "mark_sent"), 3)
EAGERNESS |= {"approve": 6, "new_label": 3, "retry_exchange": 2, "sold_out": 0.4, "resolve": 0.4, "release": 0.4}
# By status, the acts whose refusal is what keeps money in.
GUARDED = {
    "needs_review": ("approve", "approve", "approve", "offer", "resolve", "edit"),
    "needs_return": ("waive_return", "withdraw_approval", "reject", "sold_out", "return_received", "resolve"),
    "paying": ("claim", "reject", "withdraw"),
    "needs_payment": (
        "claim",
        "claim",
        "mark_paid",
        "retry_payout",
        "withdraw_approval",
        "reject",
        "withdraw",
        "resolve",
    ),
}


@dataclass(frozen=True)
class Step:
    action: str
    """An act, or "open", "wait" or "moods"."""
    fields: dict = field(default_factory=dict)
    case: int | None = None
    by: str = "meg"
    is_stale: bool = False
    outcome: str = "accepted"
    """Or "refused", "overtaken", or "repeated" for a case that is opened again."""
    after: Model | None = field(default=None, repr=False)


def text(cents):
    return f"{cents // 100}.{cents % 100:02}"


def _is_live(case):
    return case.status in OPEN or case.is_awaited or case.alarm


def predicted(model, step):
    after, outcome = deepcopy(model), "accepted"
    try:
        if step.action == "moods":
            vars(after).update(step.fields)
        elif step.case is None:
            getattr(after, step.action)(**step.fields)
        elif step.is_stale and step.action not in ANY_REVISION:
            raise Refused
        else:
            getattr(Acts(after, after.cases[step.case], step.by), step.action)(**step.fields)
    except Refused:
        after, outcome = model, "refused"
    except Overtaken:
        outcome = "overtaken"
    return replace(step, outcome=outcome, after=after)


class Script:
    def __init__(self, seed, length):
        self._chance = chance = random.Random(seed)
        prices = {line: chance.randrange(9_00, 60_00) for line in "123"[: chance.randint(1, 3)]}
        bought = Counter({line: chance.randint(2, 4) for line in prices})
        total = sum(prices[line] * count for line, count in bought.items())
        others = chance.sample(["paypal", "gift_card"], chance.randint(0, 2))
        paid = {method: chance.randrange(1, total // 3) for method in others}
        paid["card"] = total - sum(paid.values())
        self.rule = chance.choice([*RULES, "return", "keep", None])
        self.start = Model(prices, bought, paid, RULES.get(self.rule))
        # Each script has its own favourites, and so goes deeper in some direction than an even mix would.
        self._eagerness = {action: EAGERNESS.get(action, 1) * chance.choice([0.3, 1, 3]) for action in ACTIONS}
        self.steps, self._steps_at_rest = [], 0
        self._add(self._moods())
        while len(self.steps) < length and self._steps_at_rest < MOST_STEPS_AT_REST:
            self._add(self._next())
        self._add(Step("moods", {"bank": "pays", "warehouse": "pays"}))
        self._add(Step("wait"))

    @property
    def model(self):
        return self.steps[-1].after if self.steps else self.start

    def _add(self, step):
        self.steps.append(step := step if step.after else predicted(self.model, step))
        self._steps_at_rest = 0 if any(map(_is_live, self.model.cases)) else self._steps_at_rest + 1

    def _next(self):
        model, chance, last = self.model, self._chance, self.steps[-1]
        statuses = {case.status for case in model.cases}
        is_idle = not any(map(_is_live, model.cases))
        if not statuses or (
            len(model.cases) < MOST_CASES
            and chance.random() < (0.6 if is_idle else 0.12 if model.units_free() else 0.03)
        ):
            return self._opening()
        odds = 0.3 if "paying" in statuses else 0.05 if "needs_payment" in statuses else 0
        if model.waits < MOST_WAITS and chance.random() < odds:
            return Step("wait")
        if last.action != "moods" and chance.random() < 0.04 + odds / 2:
            return self._moods()
        if last.action not in ("moods", "wait") and last.outcome == "accepted" and chance.random() < 0.1:
            return self._repeat(last)
        return self._act()

    def _moods(self):
        moods = {"bank": BANK_MOODS, "warehouse": WAREHOUSE_MOODS}
        return Step("moods", {who: self._chance.choices(list(of), list(of.values()))[0] for who, of in moods.items()})

    def _repeat(self, last):
        """As after a lost answer or a double click."""
        if last.action == "open":
            return replace(last, outcome="repeated")
        return replace(last, is_stale=True, after=None)

    def _act(self):
        """Most acts are refused on most cases, so this looks for one of those that are not, or a near miss."""
        chance, model = self._chance, self.model
        weights = [15 if _is_live(case) else 1 for case in model.cases]
        (number,) = chance.choices(range(len(weights)), weights)
        if chance.random() < 0.08:
            return self._any(chance.choice(ACTIONS), number)
        if chance.random() < 0.3 and (near_miss := self._near_miss(number)):
            return near_miss
        # A weighted shuffle.
        in_turn = sorted(ACTIONS, key=lambda action: chance.expovariate(self._eagerness[action]))
        tried = (predicted(model, self._any(action, number)) for action in in_turn)
        step = next(step for step in tried if step.outcome != "refused")
        return replace(step, is_stale=True, after=None) if chance.random() < 0.05 else step

    def _near_miss(self, number):
        """An act that suits the status, and is refused for who asks or for what has gone before."""
        chance, case = self._chance, self.model.cases[number]
        suited = GUARDED.get(case.status, ("reopen",))
        names = chance.sample(list(ROLES), len(ROLES))
        actions = chance.sample(suited, min(3, len(suited)))
        tried = (predicted(self.model, self._any(action, number, by)) for action in actions for by in names)
        return next((step for step in tried if step.outcome == "refused"), None)

    def _any(self, action, number, by=None):
        chance, case = self._chance, self.model.cases[number]
        by = by or (case.claimed_by if case.claimed_by and chance.random() < 0.7 else chance.choice(list(ROLES)))
        # Staff who pay by hand what the bank has paid are beyond the desk's reach.
        if action in ("mark_paid", "mark_sent") and any(s.arrived and s.state == "unknown" for s in case.sendings):
            action = "release"
        return Step(action, self._fields(action, case), number, by)

    def _items(self, out_of, wish=None):
        """Now and then one too many."""
        chance = self._chance
        lines = sorted(chance.sample(sorted(out_of), chance.randint(1, len(out_of))))
        counts = {line: chance.randint(1, out_of[line]) + (chance.random() < 0.08) for line in lines}
        skus = {line: {"exchange_sku": f"{line}-{wish}"} if wish else {} for line in lines}
        return [{"line_id": line, "quantity": count, **skus[line]} for line, count in counts.items()]

    def _amount(self, most):
        """At the limit and just over it, as well as under."""
        return text(max(1, self._chance.choice([most, most + 1, *[self._chance.randint(0, most)] * 4])))

    def _opening(self):
        chance, model = self._chance, self.model
        (remedy,) = chance.choices(["refund", "store_credit", "exchange", "goodwill", "all"], [4, 2, 6, 1, 0.5])
        fields = {"request_id": f"request-{len(self.steps)}"}
        if remedy == "goodwill":
            fields["adjustment"] = {"kind": "goodwill", "amount": self._amount(model.money_left)}
        elif remedy != "all":
            wish = chance.choice(list(PRICE_STEPS)) if remedy == "exchange" else None
            out_of = model.units_free() if model.units_free() and chance.random() < 0.85 else model.bought
            fields |= {"remedy": remedy, "items": self._items(out_of, wish)}
        return Step("open", fields, by=chance.choice(list(ROLES)))

    def _fields(self, action, case):
        chance, model = self._chance, self.model
        amount = self._amount(model.money_for(case))
        payout = chance.randrange(len(case.payouts)) if case.payouts else None
        match action:
            case "feedback" | "ask" | "answer":
                return {"text": "Which one?"}
            case "set_policy":
                return {"rule_id": chance.choice(list(RULES))}
            case "edit":
                items = self._items(model.bought, case.wish if case.remedy == "exchange" else None)
                changes = [("amount", amount), ("keep_items", chance.random() < 0.6), ("items", items)]
                return dict(chance.sample(changes[: 2 if case.goodwill else 3], chance.randint(1, 2)))
            case "offer" if chance.random() < 0.7:
                return {"how": "refund", "amount": amount, "keep_items": chance.random() < 0.5}
            case "offer":
                return {"how": chance.choice(GOODS)}
            case "resolve":
                return {
                    "how": chance.choice([None, "other", "cancelled", *GOODS, *[how for _, how in case.agreed] * 6])
                }
            case "return_received":
                some = self._items(case.asked_back.units if case.asked_back else model.bought)
                condition = chance.choice(["as_expected"] * 4 + ["worse"])
                items = chance.choice([None, None, some, some, []])
                return {"items": items, "condition": condition, "corrects": chance.random() < 0.15}
            case "choose" if case.units and chance.random() < 0.5:
                wish = chance.choice(list(PRICE_STEPS))
                items = [{"line_id": line, "exchange_sku": f"{line}-{wish}"} for line in case.units]
                return {"remedy": "exchange", "items": items}
            case "choose":
                return {"remedy": chance.choice(["refund", "store_credit"])}
            case "settle_difference":
                return chance.choice([{"waived": True}, {"reference": "paid"}])
            case "mark_paid" | "correct_payment":
                ways = [{}, {"payout_id": payout}]
                if action == "mark_paid" and case.payouts:
                    part = self._amount(case.payouts[payout].amount)
                    ways += [{"together": True}, {"payout_id": payout, "amount": part}]
                return {"reference": f"transfer {len(self.steps)}", **chance.choice(ways)}
            case "tracking":
                return {"number": "9400 1"}
            case "assign":
                return {"to": chance.choice([*ROLES, "nobody"])}
        return {}
