"""Staff offer something other than what was asked for, and the customer accepts or declines it."""

from typing import Any

from policies.request import Request
from workflow.assessing import quote_now
from workflow.case import cases, policy_versions
from workflow.case.acts import Offer, RefundInstead
from workflow.case.story import GOODS, in_words, units_of
from workflow.conversations import messages
from workflow.desk import review
from workflow.desk.context import ActContext
from workflow.ledger import authority
from workflow.refusal import Refusal


def _as_offered(request: Request, offered: dict[str, Any]) -> Request:
    terms = {"staff_amount_minor": offered["amount_minor"], "return_waived": offered["keep_items"]}
    return request.model_copy(update=terms | {"wants_replacement": False})


def offer(ctx: ActContext, act: Offer) -> None:
    """An offer that is still open gives way to this one."""
    tx, case = ctx.tx, ctx.case
    currency = case.proposal.currency
    offered: dict[str, Any] = {"how": act.how, "amount_minor": 0, "currency": currency, "keep_items": act.keep_items}
    basis: dict[str, Any] = {"units": units_of(case)}
    data = {}
    if act.amount is None:
        basis["value_minor"] = authority.goods_value(ctx.stored.order, case.request)
        ctx.check_role(basis["value_minor"])
    else:
        offered["amount_minor"] = review.checked_amount(ctx, act.amount)
        ctx.check_role(offered["amount_minor"])
        policy = policy_versions.get(tx, case.policy_id)
        quote = quote_now(tx, ctx.stored, _as_offered(case.request, offered), policy)
        if quote.is_override and not act.note:
            raise Refusal("invalid", "This offer is not what the policy suggests, so give your reason as a note.")
        offered |= {"return_required": quote.return_required, "store_credit_minor": quote.store_credit_minor}
        data = {"digest": quote.digest()}
    standing = offered | basis | {"by": ctx.name}
    # With no one waited on, the wait starts afresh, so a corrected offer gets its full time.
    ctx.record("needs_customer", offered | basis | data, offer=standing, warning=None, waits_on=None)
    if case.offer:
        messages.notify(tx, ctx.case, "offer_withdrawn")
    messages.notify(tx, ctx.case, "offer", **offered, text=act.message, closes_on=cases.last_day(tx, ctx.case))


def withdraw(ctx: ActContext) -> None:
    ctx.record("working", ctx.case.offer, warning=None)
    messages.notify(ctx.tx, ctx.case, "offer_withdrawn")


def accept(ctx: ActContext) -> None:
    """An accepted refund is assessed again like any edit, and `automatic` then gives it its maker's approval."""
    offered = ctx.case.offer or {}
    how = offered["how"]
    if how == "refund":
        request = _as_offered(ctx.case.request, offered)
        ctx.record("working", offered, request=request, warning=f"The customer has accepted {in_words(offered)}.")
    else:
        ctx.record("working", offered, warning=f"The customer has accepted {GOODS[how]}.")
        messages.notify(ctx.tx, ctx.case, "offer_accepted", how=how)


def decline(ctx: ActContext) -> None:
    offered = ctx.case.offer or {}
    ctx.record("working", offered, warning=f"The customer has declined {in_words(offered)}.")
    messages.notify(ctx.tx, ctx.case, "offer_declined")


def refund_instead(ctx: ActContext, act: RefundInstead) -> None:
    """Ends the promise of goods. It pays nothing: the refund then needs its approval like any other."""
    how = ctx.story.goods
    ctx.record("working", {"how": how}, warning=None)
    messages.notify(ctx.tx, ctx.case, "refund_instead", how=how, text=act.message)
