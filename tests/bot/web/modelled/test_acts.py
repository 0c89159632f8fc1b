"""Seeded scripts of acts, sent to the real API and held against a model after every step."""

from collections import Counter
from datetime import timedelta

import httpx
import pytest
from fastapi import FastAPI

from bot.web import api
from bot.web.errors import handle_errors
from policies.balance import BONUS, NO_PAYMENT, what_was_paid
from policies.order import Product
from tests.bot.web.modelled import model
from tests.bot.web.modelled.model import ACTIONS, ANY_REVISION, PRICE_STEPS, ROLES, RULES, cents
from tests.bot.web.modelled.script import Script, text
from tests.support.databases import on_both
from tests.support.makers import Books
from tests.support.shop import line, order
from workflow import staff
from workflow.case import house_rules
from workflow.case.acts import ACT
from workflow.ledger import ledger
from workflow.payouts.provider import Refund, Refused, Statement, Unclear
from workflow.store import orders, products

STEPS = 60
# Between them, these have every act accepted. `test_the_usual_seeds_...` says when they no longer do.
USUAL_SEEDS = (21, 35, 91, 104, 229, 412, 430)
MORE_SEEDS = range(1000, 1300)

POLICY = f"""\
name: Modelled shop
effective_from: 2020-01-01
timezone: UTC
law: []
rules:
  - id: bonus
    text: Credit is worth more.
    when: {{remedy: store_credit}}
    bonus: {{percent: {model.BONUS_PERCENT}}}
""" + "".join(
    f"""\
  - id: {name}
    text: These are the terms.
    when: {{tag: {name}}}
    window: {{days: 30, from: delivery}}
    return_required: {terms.comes_back}
    pay_on: {"approval" if terms.pays_first else "inspection"}
    exchange: {{ships: {"approval" if terms.ships_first else "inspection"}}}
"""
    if terms.refundable
    else f"  - {{id: {name}, text: No returns., when: {{tag: {name}}}, refundable: false}}\n"
    for name, terms in RULES.items()
)


class Bank:
    """It ignores keys, so a single payment is the desk's own doing."""

    name, mood = "http", "pays"

    def __init__(self):
        self.paid = []

    def can_refund(self, share):
        return share.method != "gift_card"

    def issues_credit(self, order):
        return True

    async def look_up(self, order):
        return Unclear("Down.") if self.mood == "is down" else Statement([refund for _, refund in self.paid])

    async def send(self, payout):
        if self.mood == "refuses":
            return Refused("No.")
        refund = Refund(f"re_{len(self.paid)}", payout.key, "succeeded", payout.amount_minor, "USD")
        if self.mood in ("pays", "loses the reply"):
            self.paid.append(({NO_PAYMENT: "credit", BONUS: "bonus"}.get(payout.payment_index, payout.method), refund))
        return refund if self.mood == "pays" else Unclear("No reply.")


class Warehouse(Books):
    mood = "pays"

    async def send(self, job):
        self.sends = [{"refuses": "refuse", "has run out": "sold out", "loses the reply": "lose reply"}.get(self.mood)]
        return await super().send(job)


def _hire(tx):
    staff.add(tx, "max", "manager", "no password")
    limits = {"agent_limit": {"USD": model.AGENT_LIMIT}, "two_person_limit": {"USD": model.TWO_PERSON_LIMIT}}
    house_rules.keep(tx, house_rules.HouseRules(**limits))
    return {name: staff.new_token(tx, staff.find(tx, name)) for name in ROLES}


class Run(httpx.AsyncClient):
    def __init__(self, shop, script):
        app = FastAPI()
        app.state.shop = shop
        app.include_router(api.router)
        handle_errors(app)
        super().__init__(transport=httpx.ASGITransport(app), base_url="http://desk/api/v1", trust_env=False)
        self.shop, self.script, self.model = shop, script, script.start
        self.bank, self.warehouse = Bank(), Warehouse()
        self.cases, self.earlier_revisions = [], Counter()

    async def set_up(self):
        shop, sold = self.shop, self.model
        self.tokens = await shop.db.write(_hire)
        self.headers["Authorization"] = f"Bearer {self.tokens['meg']}"
        shop.provider = self.bank
        shop.policy_file.write_text(POLICY)
        await shop.uses(labels=Books(), exchanges=self.warehouse)
        tags = [self.script.rule or "unheard-of"]
        lines = [
            line(f"Tee {n}", text(sold.prices[n]), sold.bought[n], sku=f"{n}-sold", tags=tags) for n in sold.prices
        ]
        payments = [{"method": way, "reference": way, "amount": text(paid)} for way, paid in sold.paid.items()]
        await shop.imports(order(*lines, payments=payments))
        variants = [
            Product(f"{n}-{wish}", f"Tee {n}", None, [], None, n, wish, text(price + more), "USD", None)
            for n, price in sold.prices.items()
            for wish, more in (PRICE_STEPS | {"sold": 0}).items()
        ]
        await shop.db.write(products.save, variants)

    async def take(self, step):
        # So that what happens later is later.
        self.shop.clock.now += timedelta(milliseconds=1)
        if step.action == "moods":
            self.bank.mood, self.warehouse.mood = step.fields["bank"], step.fields["warehouse"]
        elif step.action == "wait":
            for _ in range(8):
                await self.shop.wait(minutes=61)
            await self.compare(step.after)
        else:
            await self.ask(step)
        self.model = step.after

    async def ask(self, step):
        changes_nothing = step.outcome in ("refused", "repeated")
        before = changes_nothing and self.shop.every_row()
        path, body = self.request_for(step)
        answer = await self.post(path, json=body, headers={"Authorization": f"Bearer {self.tokens[step.by]}"})
        await self.shop.rest()

        expected = {"refused": (403, 409, 422), "overtaken": (409,), "repeated": (200,)}
        assert answer.status_code in expected.get(step.outcome, (201 if step.case is None else 200,)), answer.text
        if step.is_stale and step.action not in ANY_REVISION:
            assert answer.json()["error"]["code"] == "stale_revision"
        if step.case is not None and step.outcome == "accepted":
            assert step.action in self.cases[step.case]["actions"]
        if changes_nothing:
            assert self.shop.every_row() == before
            self.check_the_books(step.after)
        else:
            await self.compare(step.after)

    def request_for(self, step):
        if step.case is None:
            return "/cases", {"order_id": "A123", "reason": "size_fit", **step.fields}
        case = self.cases[step.case]
        revision = self.earlier_revisions[case["id"]] if step.is_stale else case["revision"]
        body = {"action": step.action, "revision": revision, "note": "Why not.", **step.fields}
        if (number := body.get("payout_id")) is not None:
            meant = self.model.cases[step.case].payouts[number]
            body["payout_id"] = next(
                shown["id"]
                for shown in reversed(case["payouts"])
                if (_goes_to(shown), cents(shown["amount"]), shown["status"]) == (meant.to, meant.amount, meant.state)
            )
        return f"/cases/{case['id']}/decisions", body

    async def compare(self, expected):
        cases = (await self.get("/cases")).raise_for_status().json()["cases"]
        for old, new in zip(self.cases, cases, strict=False):
            if old["revision"] != new["revision"]:
                self.earlier_revisions[old["id"]] = old["revision"]
        self.cases = cases
        self.check_the_books(expected)
        assert [_as_shown(case) for case in cases] == [_as_modelled(case) for case in expected.cases]
        assert self.shop.read(_left) == (expected.units_left, expected.money_left)

    def check_the_books(self, expected):
        """The first of these hold whatever the model says."""
        paid, sold = self.bank.paid, self.script.start
        by_hand = [p for case in self.cases for p in case["payouts"] if p["provider"] == "manual"]
        gone = [(to, refund.amount_minor) for to, refund in paid]
        gone += [(_goes_to(p), cents(p["amount"])) for p in by_hand if p["status"] == "succeeded"]
        assert len({refund.key for _, refund in paid}) == len(paid)
        assert sum(amount for to, amount in gone if to != "bonus") <= sum(sold.paid.values())
        assert all(sum(amount for to, amount in gone if to == way) <= most for way, most in sold.paid.items())
        sent = Counter(sku for parcel in self.warehouse.sent for sku, count in parcel for _ in range(count))
        assert Counter(sku.partition("-")[0] for sku in sent.elements()) <= sold.bought

        assert Counter((to, refund.amount_minor) for to, refund in paid) == expected.at_the_bank
        assert sent == expected.at_the_warehouse


def _goes_to(payout):
    return "bonus" if payout["kind"] == "bonus" else payout["method"].removeprefix("store_")


def _left(tx):
    stored = orders.get(tx, "A123")
    balance, sold = ledger.balance(tx, stored), stored.order
    units = Counter({each.id: balance.units_left(each) for each in sold.lines})
    return units, balance.available_minor(sold, what_was_paid(sold))


def _as_shown(case):
    return {name: case[name] for name in ("status", "remedy", "assignee", "claimed_by", "waits_for_goods")} | {
        "units": dict(model.units_in(case["items"])),
        "back": dict(model.units_in(case["returned"])),
        "proposed": case["status"] == "needs_review" and cents(case["suggestion"]["amount"]),
        "refunded": cents(case["refunded"]),
        "alarm": bool(case["alarm"]),
    }


def _as_modelled(case):
    return {name: getattr(case, name) for name in ("status", "remedy", "assignee", "claimed_by", "alarm")} | {
        "waits_for_goods": case.is_awaited,
        "units": dict(case.units),
        "back": dict(case.back),
        "proposed": case.status == "needs_review" and case.proposal.amount,
        "refunded": sum(payout.amount for payout in case.payouts if payout.state == "succeeded"),
    }


@on_both
@pytest.mark.parametrize("seed", [*USUAL_SEEDS, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in MORE_SEEDS)])
async def test_the_desk_does_what_the_model_does(shop, seed, request):
    script, taken = Script(seed, STEPS), []
    async with Run(shop, script) as run:
        await run.set_up()
        try:
            for step in script.steps:
                taken.append(step)
                await run.take(step)
        except Exception as error:
            story = [f"Under the rule {script.rule}: {script.start}", *map(str, taken)]
            error.add_note("\n".join([*story, f"To replay: pytest --exhaustive '{request.node.nodeid}'"]))
            raise

    # The bank has now been paying for hours, so nothing may be left to the desk.
    assert {"working", "paying"}.isdisjoint(case["status"] for case in run.cases)
    for case in run.cases:
        if case["status"] == "refunded":
            assert case["refunded"] == case["suggestion"]["amount"]


def test_the_model_knows_every_act_that_the_api_takes():
    assert set(ACTIONS) == set(ACT.json_schema()["discriminator"]["mapping"])


def test_the_usual_seeds_have_every_act_accepted():
    steps = [step for seed in USUAL_SEEDS for step in Script(seed, STEPS).steps]
    assert set(ACTIONS) - {step.action for step in steps if step.outcome == "accepted"} == set()
