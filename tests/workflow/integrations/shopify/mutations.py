"""`refundCreate` and `orderCancel` for the stand-in, after Shopify's documentation.

By default it ignores idempotency keys and has no cap on money, so a single refund is the desk's own doing.
"""

from collections import Counter
from decimal import Decimal

from graphql import GraphQLError, value_from_ast_untyped

from tests.workflow.integrations.shopify.server import Shopify
from tests.workflow.integrations.shopify.store import ZERO, amount_of, bag, days_ago, moved

WAREHOUSE = "gid://shopify/Location/1"


class RefundingShopify(Shopify):
    """`on_refund` has a step for each call: a transaction's status, or `("error", words)` for a user error.

    `on_cancel` likewise has "slow" for a job that waits for `finish_job`, or `("error", words)`.
    """

    def reset(self, store=None):
        super().reset(store)
        self.store.scopes.add("read_locations")
        self.honours_keys = False
        self.on_refund, self.on_cancel = [], []
        self.refund_calls, self.cancel_calls, self.mails = [], [], []
        self.restocked = Counter()
        self._answers, self._jobs = {}, {}
        self.mutations = {"refundCreate": self._create_refund, "orderCancel": self._cancel}
        self.queries = {"order": self._order, "node": lambda info, id: self._jobs.get(id) or self.store.find(id)}

    def handle_error(self, request, client_address):
        """A desk that was killed mid-call is no news."""

    @property
    def environment(self):
        return super().environment | {"REFUNDBOT_ORDERS": "shopify", "REFUNDBOT_PAYOUTS": "shopify"}

    def paid(self, name="#1001"):
        sent = (t for t in self.store.named(name)["transactions"] if t["kind"] == "REFUND")
        return [str(amount_of(t["amountSet"])) for t in sent if t["status"] not in ("FAILURE", "ERROR")]

    def taken_off(self, name="#1001"):
        """The units in all of the order's refunds, by title."""
        listed = (each for refund in self.store.named(name)["refunds"] for each in refund["refundLineItems"])
        return sum((Counter({each["lineItem"]["title"]: each["quantity"]}) for each in listed), Counter())

    def _order(self, info, id):
        order = self.store.order(id)
        return order and order | {"suggestedRefund": lambda **asked: self._suggest(order, **asked)}

    def _suggest(self, order, **asked):
        lines = []
        for wanted in asked.get("refundLineItems", ()):
            line = self.store.find(wanted["lineItemId"])
            how = wanted["restockType"] if line.get("restockable", True) else "NO_RESTOCK"
            place = None if how == "NO_RESTOCK" else {"id": WAREHOUSE}
            lines.append({"lineItem": line, "quantity": wanted["quantity"], "restockType": how, "location": place})
        left = bag(_shipping_left(order), order["presentmentCurrencyCode"])
        return {"refundLineItems": lines, "shipping": {"maximumRefundableSet": left}}

    def _create_refund(self, info, input):
        directive = next((d for d in info.field_nodes[0].directives if d.name.value == "idempotent"), None)
        if directive is None:
            raise GraphQLError("The @idempotent directive is required for this mutation.")
        key = value_from_ast_untyped(directive.arguments[0].value, _variables(info))
        self.refund_calls.append((key, input))
        if self.honours_keys and key in self._answers:
            first, refund = self._answers[key]
            return _created(refund) if first == input else _refused("Idempotency key was used with another payload.")
        step = self.on_refund.pop(0) if self.on_refund else "SUCCESS"
        order = self.store.order(input["orderId"])
        if problem := step[1] if isinstance(step, tuple) else self._problem_with(order, input):
            return _refused(problem)
        lines = [(self.store.find(each["lineItemId"]), each) for each in input.get("refundLineItems", ())]
        refund = self.store.add_refund(order, lines=[(line, each["quantity"]) for line, each in lines])
        refund["note"] = input.get("note")
        for line, each in lines:
            self.restocked[line["title"]] += each["quantity"] * (each.get("restockType") in ("CANCEL", "RETURN"))
        if "shipping" in input:
            amount = bag(input["shipping"]["amount"], order["presentmentCurrencyCode"])
            refund["refundShippingLines"] = [{"id": self.store.gid("RefundShippingLine"), "subtotalAmountSet": amount}]
        for each in input.get("transactions", ()):
            parent = self.store.find(each["parentId"])
            made = self.store.add_transaction(order, "REFUND", each["amount"], parent=parent, status=step)
            refund["transactions"].append(made)
        if input.get("notify"):
            self.mails.append("refund")
        self._answers[key] = input, refund
        return _created(refund)

    def _problem_with(self, order, input):
        if input.get("currency") != order["presentmentCurrencyCode"]:
            return "Currency must be the presentment currency."
        for each in input.get("refundLineItems", ()):
            line = next((line for line in order["lineItems"] if line["id"] == each["lineItemId"]), None)
            if line is None or not 0 < each["quantity"] <= line["refundableQuantity"]():
                return "Quantity cannot refund more items than were purchased."
            if each.get("restockType", "NO_RESTOCK") != "NO_RESTOCK" and not each.get("locationId"):
                return "You need to set a location to restock items."
        if Decimal(input.get("shipping", {}).get("amount", 0)) > _shipping_left(order):
            return "Shipping refund is more than is refundable."
        for each in input.get("transactions", ()):
            parent = next((t for t in order["transactions"] if t["id"] == each.get("parentId")), {})
            if parent.get("kind") not in ("SALE", "CAPTURE") or parent["gateway"] != each["gateway"]:
                return "Unable to find parent transaction."
            if (each["kind"], each["orderId"]) != ("REFUND", order["id"]):
                return "Transactions must be refunds of this order."
        return None

    def _cancel(self, info, **asked):
        self.cancel_calls.append(asked)
        order = self.store.order(asked["orderId"])
        step = self.on_cancel.pop(0) if self.on_cancel else None
        if order["cancelledAt"] or isinstance(step, tuple):
            error = {"code": "INVALID", "message": step[1] if step else "The order has already been canceled."}
            return {"jobResult": None, "orderCancelUserErrors": [error]}
        job = {"id": self.store.gid("OrderCancelJobResult"), "status": "STARTED", "errors": [], "asked": asked}
        self._jobs[job["id"]] = job
        answer = {"jobResult": dict(job), "orderCancelUserErrors": []}
        if step != "slow":
            self.finish_job()
        return answer

    def finish_job(self, error=None):
        job = list(self._jobs.values())[-1]
        if error:
            job.update(status="FAILED", errors=[{"code": "INVALID", "message": error}])
            return
        asked = job["asked"]
        order = self.store.order(asked["orderId"])
        left = [(line, units) for line in order["lineItems"] if (units := line["refundableQuantity"]())]
        refunding = asked.get("refund") or any(asked.get("refundMethod", {}).values())
        money = moved(order, "SALE", "CAPTURE") - moved(order, "REFUND") if refunding else 0
        if left or money:
            self.store.add_refund(order, money, lines=left)
        for line, units in left:
            self.restocked[line["title"]] += units * asked["restock"]
        if asked.get("notifyCustomer"):
            self.mails.append("cancellation")
        order["cancelledAt"], job["status"] = days_ago(0), "SUCCEEDED"


def _variables(info):
    return getattr(info.variable_values, "coerced", info.variable_values)


def _shipping_left(order):
    charged = sum((amount_of(line["discountedPriceSet"]) for line in order["shippingLines"]), ZERO)
    gone = (each for refund in order["refunds"] for each in refund["refundShippingLines"])
    return charged - sum(amount_of(each["subtotalAmountSet"]) for each in gone)


def _created(refund):
    return {"refund": refund, "userErrors": []}


def _refused(message):
    return {"refund": None, "userErrors": [{"field": None, "message": message}]}
