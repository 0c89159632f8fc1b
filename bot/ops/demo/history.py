"""The demo's past and its waiting cases: made-up people use the real chat, desk and graph on a moved clock.

Each story yields how long it waits before it goes on, so that all of them happen in the order of their times.
"""

import asyncio
import heapq
import itertools
import random
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.app import Shop, makers_for
from bot.ops.demo.sample import an_order
from policies.order import Order, Product
from workflow.case import cases, house_rules
from workflow.case.acts import ACT
from workflow.case.cases import Case
from workflow.case.gifts import Recipient
from workflow.case.house_rules import HouseRules
from workflow.desk.context import Customer, Staff
from workflow.desk.opening import NewCase
from workflow.ledger import dispatches
from workflow.orders.merging import merge_all
from workflow.payouts.provider import Manual
from workflow.policy_source import PolicySource
from workflow.returns.ports import Scan
from workflow.store import products

if TYPE_CHECKING:
    from bot.dialogue.conversation import Dialogue
    from workflow.runner.runner import Runner

DAYS, QUIET_ORDERS, CUSTOMERS = 105, 260, 150
_SEED = 7
_MOST_TURNS = 5
_HOUR, _DAY = timedelta(hours=1), timedelta(1)
# Whatever limits the demo is started with, the stories need these.
_RULES = HouseRules(
    agent_limit={"USD": 150_00}, two_person_limit={"USD": 500_00}, labels="sandbox", exchanges="sandbox"
)
# For the past only, so that the report has something to say of automatic approval.
_SMALL_ONES_APPROVED = {"auto_approve_limit": {"USD": 45_00}, "auto_approve_daily_cap": {"USD": 200_00}}


class Goods(NamedTuple):
    name: str
    category: str
    price: str
    sku: str
    variant: str | None = None
    tags: tuple[str, ...] = ()


# None of these is in the welcome text's orders, whose stock must stay as it is.
VASE = Goods("Glass vase", "home/decor", "34.00", "VASE")
PAN = Goods("Frying pan", "home/kitchen", "58.00", "PAN")
CUSHION = Goods("Velvet cushion", "home/textiles", "26.00", "CUSHION")
SPEAKER = Goods("Portable speaker", "electronics/audio", "79.00", "SPEAKER")
SHIRT = Goods("Flannel shirt", "clothing/tops", "45.00", "SHIRT-M", "M")
SWEATER = Goods("Merino sweater", "clothing/tops", "85.00", "SWEATER-M", "M")
SCARF = Goods("Silk scarf", "clothing", "29.00", "SCARF", tags=("final-sale",))
MIXER = Goods("Stand mixer", "home/kitchen", "280.00", "MIXER")
ARMCHAIR = Goods("Oak armchair", "home/furniture", "720.00", "ARMCHAIR")
COURSE = Goods("Weaving course", "workshops", "95.00", "COURSE")
_HOMEWARE = (VASE, VASE, PAN, CUSHION)


def _sizes() -> list[Product]:
    return [
        Product(
            f"{family}-{size}",
            x.name,
            x.category,
            [],
            family=family,
            variant=size,
            price=x.price,
            currency="USD",
            stock=40,
        )
        for x, family in ((SHIRT, "SHIRT"), (SWEATER, "SWEATER"))
        for size in "SML"
    ]


@dataclass
class _Town:
    """What all the stories share."""

    shop: Shop
    dialogue: "Dialogue"
    runner: "Runner"
    dice: random.Random
    order_numbers: "itertools.count[int]"

    def order(self, goods: Goods, placed_at: datetime, status: str = "delivered") -> Order:
        who = self.dice.randint(1, CUSTOMERS)
        shipping = Decimal("6.00" if Decimal(goods.price) < 50 else "0.00")
        line = {**goods._asdict(), "unit_price": goods.price, "quantity": 1}
        del line["price"]
        return an_order(
            f"P{next(self.order_numbers)}",
            placed_at,
            status,
            str(Decimal(goods.price) + shipping),
            line,
            shipping=shipping,
            email=f"customer{who}@example.com",
            address={"name": f"Customer {who}", "line1": f"{who} Sample Road", "city": "Shelbyville"},
        )


class _Visit:
    """One customer with one order, and what they and staff do about it."""

    def __init__(self, town: _Town, goods: Goods, days_ago: int | None = None, status: str = "delivered") -> None:
        self.town, self.db, self.goods = town, town.shop.db, goods
        age = town.dice.randint(4, 15) if days_ago is None else days_ago
        self.order = town.order(goods, self.db.clock() - age * _DAY - _HOUR, status)
        self.chat = f"demo-{self.order.id}"
        self._sent = itertools.count()
        with self.db.writing() as tx:
            merge_all(tx, [self.order])

    @property
    def case(self) -> Case:
        with self.db.reading() as tx:
            return cases.of_order(tx, self.order.id)[-1]

    async def says(self, text: str) -> list[str]:
        """Gives the buttons of the answer."""
        text = text.format(item=self.goods.name.lower(), order=self.order.id, email=self.order.email)
        replies = await self.town.dialogue.hear(self.chat, str(next(self._sent)), text)
        await self.town.runner.idle()
        return replies[-1].choices if replies else []

    async def asks(self, text: str) -> None:
        """Presses the first button of each answer, until the request is sent."""
        text += " My e-mail is {email}"
        for _ in range(_MOST_TURNS):
            buttons = await self.says(text)
            if await self.db.read(cases.of_order, self.order.id):
                return
            if not buttons:
                break
            text = buttons[0]
        raise RuntimeError(f"The demo's customer got no case about the {self.goods.name}.")

    async def act(self, who: str, action: str, *, by_hand: bool = False, **fields: object) -> None:
        desk, case = self.town.shop.desk, self.case
        act = ACT.validate_python({"action": action, "revision": case.revision, **fields})
        actor = Customer(self.chat) if who == "customer" else Staff(who)
        await (replace(desk, provider=Manual()) if by_hand else desk).decide(actor, case.id, act)
        await self.town.runner.idle()

    async def scan(self) -> None:
        label = await self.db.read(dispatches.label_of, self.case.id)
        assert label and label.tracking_number, "the sandbox makes a label with each approval"
        await self.town.shop.desk.scan(Scan(label.tracking_number, "in_transit", self.db.clock()))
        await self.town.runner.idle()

    def a_while(self) -> timedelta:
        return timedelta(minutes=self.town.dice.randint(10, 20 * 60))

    async def to_the_end(self) -> AsyncIterator[timedelta]:
        dice = self.town.dice
        who = dice.choice(("agent", "agent", "manager")) if Decimal(self.goods.price) < 100 else "manager"
        yield self.a_while()
        if self.case.status == "needs_review" and self.case.proposal.verdict == "ineligible":
            await self.act(who, "reject", note="Outside the policy.")
        elif self.case.status == "needs_review":
            await self.act(who, "approve")
        if self.case.status == "needs_return":
            yield _DAY + self.a_while()
            await self.scan()
            yield 2 * _DAY + self.a_while()
            await self.act(who, "return_received")
        # Only in a demo that is set to pay by hand.
        if self.case.status == "needs_payment":
            await self.act("manager", "claim")
            await self.act("manager", "mark_paid", reference=f"Transfer {self.order.id}", together=True)
        yield _HOUR
        if dice.random() < 0.6:
            await self.rates(dice.random() < (0.3 if self.case.status == "rejected" else 0.9))

    async def rates(self, good: bool) -> None:
        await self.says(self.town.dialogue.voices["en"].say("choice_rate_good" if good else "choice_rate_bad"))


Story = Callable[[_Town], AsyncIterator[timedelta]]
BROKEN = "The {item} from order {order} arrived broken."
FAULTY = "The {item} from order {order} is faulty."
UNWANTED = "I changed my mind about the {item} in order {order}."
TOO_SMALL = "The {item} from order {order} is too small."
CANCEL = "Please cancel order {order}."
ONE_SIZE_UP = TOO_SMALL + " Can I exchange it for size L?"
_KEEP_IT: dict[str, Any] = {
    "amount": "20.00",
    "keep_items": True,
    "note": "Only a dent.",
    "message": "If it still works, you can keep it.",
}


def _ended(text: str, goods: tuple[Goods, ...], ages: tuple[int, int] = (4, 15)) -> Story:
    async def story(town: _Town) -> AsyncIterator[timedelta]:
        status = "paid" if text == CANCEL else "delivered"
        visit = _Visit(town, town.dice.choice(goods), town.dice.randint(*ages), status)
        await visit.asks(text)
        async for wait in visit.to_the_end():
            yield wait

    return story


async def _kept_for_less(town: _Town) -> AsyncIterator[timedelta]:
    visit = _Visit(town, PAN)
    await visit.asks(BROKEN)
    yield visit.a_while()
    await visit.act("agent", "offer", **_KEEP_IT)
    yield visit.a_while()
    await visit.act("customer", "accept_offer")
    async for wait in visit.to_the_end():
        yield wait


async def _thought_again(town: _Town) -> AsyncIterator[timedelta]:
    visit = _Visit(town, PAN)
    await visit.asks(UNWANTED)
    yield _HOUR
    await visit.act("customer", "withdraw")


async def _only_a_question(town: _Town) -> AsyncIterator[timedelta]:
    visit = _Visit(town, town.dice.choice(_HOMEWARE))
    questions = ("Who pays for return shipping?", "Do I need a receipt?", "Where is my order {order}? I am {email}")
    await visit.says(town.dice.choice(questions))
    yield timedelta(minutes=1)
    if town.dice.random() < 0.6:
        await visit.rates(town.dice.random() < 0.85)


_PAST: list[tuple[int, Story]] = [
    (8, _ended(BROKEN, _HOMEWARE[:3])),
    (10, _ended(UNWANTED, _HOMEWARE, ages=(5, 32))),
    (3, _ended(UNWANTED, _HOMEWARE, ages=(38, 50))),
    (2, _ended(FAULTY, (SPEAKER, MIXER))),
    (3, _ended(UNWANTED, (SPEAKER,))),
    (5, _ended(ONE_SIZE_UP, (SHIRT, SWEATER))),
    (3, _ended(TOO_SMALL, (SHIRT,), ages=(5, 30))),
    (3, _ended(TOO_SMALL + " I'd like store credit.", (SHIRT, SWEATER))),
    (1, _ended(UNWANTED, (SCARF,))),
    (3, _ended(CANCEL, _HOMEWARE, ages=(0, 0))),
    (2, _kept_for_less),
    (1, _thought_again),
    (18, _only_a_question),
]


async def _waiting(town: _Town) -> AsyncIterator[timedelta]:
    """One of each kind, over the last day and a half."""

    async def asked(goods: Goods, text: str) -> _Visit:
        await (visit := _Visit(town, goods)).asks(text)
        return visit

    await town.shop.db.write(house_rules.keep, _RULES)
    on_its_way, exchange = await asked(SPEAKER, UNWANTED), await asked(SHIRT, ONE_SIZE_UP)
    sold_out, offer = await asked(SWEATER, ONE_SIZE_UP), await asked(PAN, BROKEN)
    yield 3 * _HOUR
    for visit in (on_its_way, exchange, sold_out):
        await visit.act("agent", "approve")
    await offer.act("agent", "offer", **_KEEP_IT)
    yield 14 * _HOUR
    await on_its_way.scan()
    await sold_out.act("agent", "sold_out")
    question, by_hand = await asked(SPEAKER, FAULTY), await asked(CUSHION, UNWANTED)
    second_approval = await asked(ARMCHAIR, BROKEN)
    yield 2 * _HOUR
    await question.act("agent", "ask", text="Does its light come on when you charge it?")
    await by_hand.act("manager", "approve", by_hand=True)
    # By the admin, so that a visitor who signs in as the manager can give the second.
    await second_approval.act("admin", "approve")
    yield 6 * _HOUR
    await asked(COURSE, UNWANTED)
    await asked(MIXER, FAULTY)
    yield 4 * _HOUR
    gift, recipient = _Visit(town, CUSHION), Recipient(email="recipient@example.com")
    new = NewCase(request_id=gift.chat, order_id=gift.order.id, reason="changed_mind", gift=recipient)
    await town.shop.desk.open(Staff("agent"), new)
    await asked(SHIRT, "The {item} from order {order} is too big. Can I exchange it for size S?")
    yield 4 * _HOUR
    await asked(VASE, BROKEN)
    talker = _Visit(town, PAN)
    await talker.says("I'd like to talk to a person")
    await talker.says("Will the {item} from order {order} work on an induction hob? My e-mail is {email}")
    yield 2 * _HOUR
    await _Visit(town, PAN, 0, "paid").asks(CANCEL)
    mover = _Visit(town, VASE, 0, "paid")
    await mover.says("I need to change the delivery address of order {order}. My e-mail is {email}")
    await mover.says("9 Other Street, Springfield 12345")


async def _play(town: _Town, today: datetime, set_clock: Callable[[datetime], None]) -> None:
    dice, db = town.dice, town.shop.db
    first_day, range_of_goods = today - DAYS * _DAY, (*_HOMEWARE, SPEAKER, SHIRT, SHIRT, SWEATER, SCARF)
    set_clock(first_day)
    days = sorted(dice.uniform(-15, DAYS - 4) for _ in range(QUIET_ORDERS))
    await db.write(merge_all, [town.order(dice.choice(range_of_goods), first_day + day * _DAY) for day in days])
    await db.write(products.save, _sizes())
    await db.write(house_rules.keep, _RULES.model_copy(update=_SMALL_ONES_APPROVED))
    stories = [story for count, story in _PAST for _ in range(count)]
    dice.shuffle(stories)
    # The longest takes just under six days, and all must be over by today.
    step = (DAYS - 6) * _DAY / len(stories)
    due = [(first_day + (n + dice.random()) * step, n, story(town)) for n, story in enumerate(stories)]
    due.append((today - 35.5 * _HOUR, len(due), _waiting(town)))
    heapq.heapify(due)
    while due:
        at, number, story = heapq.heappop(due)
        set_clock(at)
        if (wait := await anext(story, None)) is not None:
            heapq.heappush(due, (at + wait, number, story))
        await town.runner.idle()


def give_a_past(shop: Shop) -> None:
    """No model is asked and nothing is sent, whatever the settings say."""
    from bot.dialogue.conversation import Dialogue
    from workflow.runner.runner import running
    from workflow.state import Context

    db, desk, real_clock = shop.db, shop.desk, shop.db.clock

    def set_clock(at: datetime) -> None:
        db.clock = lambda: at

    async def live() -> None:
        # A source's lock belongs to one event loop, and the server will have another.
        past = replace(shop, desk=replace(desk, policy=PolicySource(desk.policy.location)))
        context = Context(db, shop.orders, past.desk.policy, desk.provider, None, makers_for(shop.settings))
        dialogue = Dialogue(past.desk, shop.orders, None, shop.settings.data_dir, languages=("en",))
        async with running(context) as runner:
            town = _Town(past, dialogue, runner, random.Random(_SEED), itertools.count(1001))
            await _play(town, real_clock(), set_clock)

    try:
        asyncio.run(live())
    finally:
        db.clock = real_clock
