"""A whole desk in a folder: tables, runner and sandbox bank, on a clock that moves only when told to."""

import asyncio
import itertools
import shutil
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

from sqlalchemy import select

from policies.money import to_text
from policies.order import Order, Product
from tests.support.databases import databases
from workflow import staff
from workflow.case import cases, house_rules, timeline
from workflow.case.acts import ACT
from workflow.conversations import messages
from workflow.desk import opening
from workflow.desk.context import Customer, Staff
from workflow.desk.desk import Desk
from workflow.ledger import dispatches, payouts
from workflow.orders import merging
from workflow.orders.live import Live
from workflow.orders.source import Imported
from workflow.payouts.sandbox import Sandbox
from workflow.policy_source import PolicySource
from workflow.returns.ports import Makers, Scan
from workflow.runner.drive import thread_of
from workflow.runner.runner import running
from workflow.state import Context
from workflow.store import products, tables
from workflow.store.database import Database, backend_for

NOW = datetime(2026, 3, 10, 15, tzinfo=UTC)
EMAIL = "ava@example.com"
AGENT, OTHER_AGENT, MANAGER = Staff("ann"), Staff("bob"), Staff("meg")
CUSTOMER = Customer("ava-chat")

EXAMPLE_POLICY = """\
name: Example shop
effective_from: 2020-01-01
timezone: America/New_York
transit_days: 5
law: []
rules:
  - id: standard
    text: You can return an item within 30 days of delivery.
    window: {days: 30, from: delivery}
    return_required: true
  - id: electronics
    text: Electronics have 14 days, and a 15% restocking fee.
    when: {category: [electronics]}
    window: {days: 14, from: delivery}
    fee: {percent: 15}
  - id: our-fault
    text: If it arrived damaged or wrong, there is no fee and we refund shipping.
    when: {reason: [damaged, defective, wrong_item]}
    fee: none
    refund_shipping: true
  - id: final-sale
    text: Final-sale items can't be returned for a change of mind.
    when: {tag: [final-sale], reason: [changed_mind, size_fit]}
    refundable: false
"""
NO_RETURN_POLICY = EXAMPLE_POLICY.replace("    return_required: true\n", "")


def line(name="Kettle", unit_price="40.00", quantity=1, **fields):
    return {"name": name, "unit_price": unit_price, "quantity": quantity, **fields}


def order(*lines, **fields):
    """Order A123, delivered six days before NOW. With no lines, it is one kettle at 40.00."""
    usual = {
        "id": "A123",
        "email": EMAIL,
        "currency": "USD",
        "status": "delivered",
        "placed_at": "2026-03-01T15:00:00Z",
        "delivered_at": "2026-03-04T15:00:00Z",
        "lines": list(lines) or [line()],
    }
    return Order.model_validate(usual | fields)


def units(quantity=1, line_id="1"):
    return [{"line_id": line_id, "quantity": quantity}]


def sandbox_at(place):
    """The bank whose books are in this file, or in this PostgreSQL database."""
    return Sandbox(backend_for(place).sandbox_books(place))


class Clock:
    def __init__(self):
        self.now = NOW

    def __call__(self):
        return self.now


class CountingOrders(Imported):
    """The imported orders, noting each look-up. `before` is awaited first, to hold or fail one."""

    def __init__(self):
        self.look_ups = []
        self.before = None

    async def refresh(self, order_id):
        self.look_ups.append(order_id)
        if self.before:
            await self.before()
        return True


class Shop:
    """Set `provider`, `fetcher` or `drafter` and restart to use them. `bank` is always the sandbox."""

    def __init__(self, folder, policy=NO_RETURN_POLICY):
        self.clock = Clock()
        self.policy_file = folder / "policy.yaml"
        self.policy_file.write_text(policy)
        self.database_file = folder / "desk.sqlite"
        self.checkpoint_file = folder / "desk.checkpoints.sqlite"
        self.postgres = databases.new()
        self.bank = self.provider = sandbox_at(folder / "bank.sqlite")
        self.orders = CountingOrders()
        self.fetcher = self.drafter = None
        self.makers = Makers()
        self._request_numbers = itertools.count(1)
        self._running = AsyncExitStack()

    @property
    def database(self):
        return self.postgres or self.database_file

    @property
    def checkpoints(self):
        return self.postgres or self.checkpoint_file

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.stop()

    async def start(self):
        self.db = Database(self.database, self.clock)
        self._running.callback(self.db.close)
        await self.db.write(_hire_staff)
        self.policy = PolicySource(str(self.policy_file))
        self.desk = Desk(self.db, self.provider, self.policy)
        if self.fetcher:
            self.orders = Live(self.db, self.fetcher)
            self.desk = Desk(self.db, self.provider, self.policy, self.orders)
        self.context = Context(self.db, self.orders, self.policy, self.provider, self.drafter, self.makers)
        self.runner = await self._running.enter_async_context(running(self.context))
        await self.rest()

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def back_up(self):
        """Returns a function that puts the tables back as they are now."""
        await self.stop()
        if self.postgres:
            backup = databases.kept(databases.cluster.copy(self.postgres))
        else:
            backup = shutil.copy(self.database_file, self.database_file.with_name("backup"))
        await self.start()

        async def restore():
            await self.stop()
            if self.postgres:
                self.postgres = backup
            else:
                shutil.copy(backup, self.database_file)
            await self.start()

        return restore

    async def rest(self):
        """Returns when all that is due has been done."""
        await self.runner.sweep()
        await self.runner.idle()

    async def wait(self, **duration):
        self.clock.now += timedelta(**duration)
        await self.rest()

    async def uses(self, labels=None, exchanges=None):
        """Starts again with this carrier, and this sender of exchanges."""
        self.makers = Makers(labels, exchanges)
        names = {"labels": labels.name if labels else "slip", "exchanges": exchanges.name if exchanges else "manual"}
        await self.db.write(lambda tx: house_rules.keep(tx, house_rules.current(tx).model_copy(update=names)))
        await self.restart()

    async def stocks(self, name="Tee", price="20.00", **stock):
        """A variant for each keyword, with a SKU like TEE-L. A value is its stock, or (stock, price)."""
        pairs = {size: given if isinstance(given, tuple) else (given, price) for size, given in stock.items()}
        variants = [
            Product(f"{name.upper()}-{size}", name, None, [], None, name.lower(), size, cost, "USD", count)
            for size, (count, cost) in pairs.items()
        ]
        await self.db.write(products.save, variants)

    async def scan(self, case, status="in_transit", number=None):
        await self.desk.scan(Scan(number or self.label(case).tracking_number, status))
        await self.rest()
        return self.case(case)

    def label(self, case):
        return self.read(dispatches.label_of, case.id)

    def exchange(self, case):
        return self.read(dispatches.exchange_of, self.case(case))

    async def imports(self, *orders):
        return await self.db.write(merging.merge_all, list(orders))

    async def open(self, actor=AGENT, *, proof=EMAIL, **fields):
        """Opens a case, and returns it as it is once the graph has paused."""
        usual = {"request_id": f"request-{next(self._request_numbers)}", "order_id": "A123", "reason": "damaged"}
        new = opening.NewCase.model_validate(usual | fields)
        if isinstance(actor, Customer):
            await self.db.write_on(messages.lock(chat := actor.conversation_id), messages.save_conversation, chat, {})
        case, _ = await self.db.write_on(None, opening.open_case, actor, new, proof=proof)
        await self.rest()
        return self.case(case)

    async def case_for(self, order, actor=AGENT, **fields):
        await self.imports(order)
        return await self.open(actor, order_id=order.id, **fields)

    async def act(self, case, action, by=AGENT, **fields):
        """Acts on the revision in `case`, and returns the case as it is once the graph has paused."""
        act = ACT.validate_python({"revision": case.revision, "action": action, **fields})
        try:
            await self.desk.decide(by, case.id, act)
        finally:
            await self.rest()
        return self.case(case)

    def read(self, query, *args):
        with self.db.reading() as tx:
            return query(tx, *args)

    def case(self, case):
        return self.read(cases.get, case.id)

    def payouts(self, case):
        return self.read(payouts.of_case, case.id)

    def history(self, case):
        return [event.kind for event in self.read(timeline.of_case, case.id)]

    def told(self, case, kind="notice"):
        return [message.body["name"] for message in self.read(messages.of_case, case.id) if message.kind == kind]

    def paid(self, order_id="A123"):
        """The refunds in the bank's own books."""
        return [to_text(refund.amount_minor, refund.currency) for refund in self.bank.refunds(order_id)]

    def every_row(self):
        with self.db.reading() as tx:
            return {name: tx.sql.execute(select(table)).all() for name, table in tables.metadata.tables.items()}

    async def checkpoint(self, case):
        return await self.runner.graph.aget_state(thread_of(case.id))


class Gate:
    """Holds whoever awaits it until it is opened, to force a race at a chosen call."""

    def __init__(self):
        self.reached = asyncio.Event()
        self.opened = asyncio.Event()

    async def __call__(self):
        self.reached.set()
        await self.opened.wait()


def _hire_staff(tx):
    if not staff.any_exist(tx):
        for person, role in ((AGENT, "agent"), (OTHER_AGENT, "agent"), (MANAGER, "manager")):
            staff.add(tx, person.name, role, "no password")
