"""One of the shop's own orders under its policy, and from there a first real case."""

import uuid
from dataclasses import dataclass
from typing import get_args

from fastapi import Response
from pydantic import ValidationError

from bot.chat.passes import STAFF_PATH
from bot.errors import UserError
from bot.presenting import labels
from bot.presenting.views import QuoteView
from bot.web.admin.visit import TheVisit, Visit, admin_router
from policies.fields import first_problem
from policies.money import display
from policies.order import Order
from policies.request import Item
from policies.rules import Policy, Reason
from workflow.desk import opening
from workflow.desk.context import Staff
from workflow.policy_source import PolicyUnavailable
from workflow.refusal import Refusal
from workflow.store import orders

REASONS = {reason: labels.reason(reason) for reason in get_args(Reason)}
EXAMPLES = 5

router = admin_router()


@dataclass(frozen=True)
class Trial:
    order: Order
    enquiry: opening.Enquiry
    free: dict[str, int]
    quote: QuoteView

    @property
    def lines(self) -> list[tuple[str, str, str, int, int]]:
        """Each one's id, title and price, the units that can be asked for, and those that are."""
        order, asked = self.order, {item.line_id: item.quantity for item in self.enquiry.items or ()}
        return [
            (x.id, x.title, display(order.minor(x.unit_price), order.currency), self.free[x.id], asked.get(x.id, 0))
            for x in order.lines
            if x.id in self.free
        ]


async def trial_of(visit: Visit, policies: list[Policy], otherwise: str = "") -> Trial:
    """By the inputs `order`, `reason`, and any `units.LINE`. It changes nothing.

    `otherwise` is the order to try if none was typed.
    """
    shop = visit.shop
    try:
        enquiry = opening.Enquiry.model_validate(
            {"order_id": visit.text("order") or otherwise, "reason": visit.text("reason") or "changed_mind"}
        )
        await shop.desk.fetch_for(enquiry)
        stored = await shop.db.read(opening.find_order, enquiry.order_id)
        free = {item.line_id: item.quantity for item in await shop.db.read(opening.free_items, stored)}
        typed = {line_id: visit.text(f"units.{line_id}") for line_id in free}
        counts = typed if any(typed.values()) else free
        items = [Item.model_validate({"line_id": i, "quantity": int(n)}) for i, n in counts.items() if n and int(n)]
    except ValueError as error:
        raise UserError(first_problem(error) if isinstance(error, ValidationError) else "Give whole numbers.") from None
    if not items:
        raise UserError("Choose at least one item." if free else "All of this order is refunded or in an open case.")
    enquiry = enquiry.model_copy(update={"order_id": stored.order.id, "items": items})
    return Trial(stored.order, enquiry, free, QuoteView.of(await shop.db.read(opening.preview, enquiry, policies)))


@router.get("/trial")
async def show(visit: TheVisit) -> Response:
    trial = problem = None
    try:
        trial = await trial_of(visit, await visit.shop.desk.policy.versions()) if visit.text("order") else None
    except (UserError, Refusal, PolicyUnavailable) as error:
        problem = str(error)
    examples = await visit.shop.db.read(orders.latest_ids, EXAMPLES)
    return visit.page(
        "trial.html", problem=problem, trial=trial, reasons=REASONS, examples=examples, request_id=uuid.uuid4().hex
    )


@router.post("/trial")
async def open_a_case(visit: TheVisit) -> Response:
    trial = await trial_of(visit, await visit.shop.desk.policy.versions())
    new = opening.NewCase(request_id=f"trial:{visit.text('request_id')[:40]}", **dict(trial.enquiry))
    case, _ = await visit.shop.desk.open(Staff(visit.account.name), new, "chat")
    return visit.done("", f"{STAFF_PATH}#{case.id}")
