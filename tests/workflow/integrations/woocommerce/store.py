"""A shop's orders, products and gateways, and what WooCommerce's source does with them. It is not WooCommerce.

`paid` is the gateway's own book, which is where the money really moves. `at_the_gateway` queues what happens to the
next refund there: a function of `pay`, which may call it, wait, or raise.
"""

import itertools
from datetime import UTC, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal

MONEY = ("subtotal", "subtotal_tax", "total", "total_tax", "amount")
CHARGES = ("line_items", "shipping_lines", "fee_lines")


class WpError(Exception):
    def __init__(self, code, message, status=500):
        super().__init__(message)
        self.code, self.status = code, status


class Fatal(Exception):
    """PHP dies where it stands, and cleans nothing up."""


class GatewayError(Exception):
    pass


def days_ago(days):
    return (datetime.now(UTC) - timedelta(days=days)).strftime("%Y-%m-%dT%H:%M:%S")


def rounded(amount, places):
    return str(Decimal(amount).quantize(Decimal(10) ** -places, ROUND_HALF_UP))


def charge(total, tax=0, **fields):
    taxes = [{"id": 1, "total": str(tax)}] if tax else []
    return {"total": str(total), "total_tax": str(tax), "taxes": taxes, "meta_data": [], **fields}


def item(name="Kettle", total="40.00", quantity=1, tax=0, **fields):
    """`total` is for all of its units, after coupons and without tax."""
    usual = {"name": name, "quantity": quantity, "subtotal": str(total), "subtotal_tax": str(tax), "sku": ""}
    return charge(total, tax, **usual | {"product_id": 0, "variation_id": 0, "image": {"id": "", "src": ""}} | fields)


def as_served(value, places):
    """Each figure is rounded on its own, to `dp` places."""
    if isinstance(value, list):
        return [as_served(each, places) for each in value]
    if not isinstance(value, dict):
        return value
    return {name: rounded(each, places) if name in MONEY else as_served(each, places) for name, each in value.items()}


class Store:
    def __init__(self):
        self._ids = itertools.count(101)
        self.orders, self.refunds, self.products, self.variations, self.categories = {}, {}, {}, {}, []
        self.currency, self.decimals = "USD", 2
        self.gateways = {"stripe": ["products", "refunds"], "cod": ["products"], "bacs": ["products"]}
        self.searches_numbers = False
        self.paid, self.at_the_gateway, self.after_the_gateway = [], [], []

    def add_order(self, *items, shipping=(), fees=(), **fields):
        order_id = fields.pop("id", None) or next(self._ids)
        given = zip(CHARGES, (items or [item()], shipping, fees), strict=True)
        parts = {name: [each | {"id": next(self._ids)} for each in charges] for name, charges in given}
        total = sum(Decimal(each["total"]) + Decimal(each["total_tax"]) for some in parts.values() for each in some)
        address = {"first_name": "Ava", "last_name": "Stone", "address_1": "12 Elm Street", "address_2": ""}
        address |= {"city": "San Antonio", "state": "TX", "postcode": "78234", "country": "US", "phone": ""}
        status = fields.get("status", "completed")
        self.orders[order_id] = {
            "id": order_id,
            "type": "shop_order",
            "number": str(order_id),
            "status": status,
            "currency": self.currency,
            "total": rounded(total, self.decimals),
            "prices_include_tax": False,
            "billing": address | {"email": fields.pop("email", "ava@example.com")},
            "shipping": address,
            "payment_method": "stripe",
            "payment_method_title": "Credit Card",
            "transaction_id": f"ch_{order_id}",
            "date_created": "2001-01-01T00:00:00",
            "date_created_gmt": days_ago(5),
            "date_modified_gmt": days_ago(4),
            "date_paid_gmt": days_ago(5) if status in ("processing", "completed") else None,
            "date_completed_gmt": days_ago(4) if status == "completed" else None,
            "coupon_lines": [],
            "meta_data": [],
            **parts,
        } | fields
        return self.orders[order_id]

    def add_product(self, name, *variations, **fields):
        stock = {"manage_stock": False, "stock_quantity": None, "stock_status": "instock", "backorders_allowed": False}
        usual = {"status": "publish", "sku": "", "price": "20", "attributes": [], **stock}
        kind = "variable" if variations else "simple"
        product = {"id": next(self._ids), "name": name, "type": kind, "categories": [], "tags": [], **usual} | fields
        self.products[product["id"]] = product
        inherited = usual | {"sku": product["sku"], "image": None}
        self.variations[product["id"]] = [{"id": next(self._ids)} | inherited | each for each in variations]
        return product

    def add_category(self, name, parent=None):
        category = {"id": next(self._ids), "name": name, "slug": name.lower()}
        self.categories.append(category | {"parent": parent["id"] if parent else 0})
        return category

    def refunds_of(self, order):
        return [each for each in reversed([*self.refunds.values()]) if each["parent"] == order["id"]]

    def left_of(self, order):
        return Decimal(order["total"]) - sum(Decimal(each["amount"]) for each in self.refunds_of(order))

    def search(self, text):
        def fits(order):
            fields = [*order["billing"].values(), *(each["name"] for each in order["line_items"])]
            fields += [order["number"]] * self.searches_numbers
            return text == str(order["id"]) or text.casefold() in " ".join(fields).casefold()

        return list(filter(fits, self.listed()))

    def listed(self):
        orders = [each for each in self.orders.values() if each["type"] == "shop_order" and each["status"] != "trash"]
        return sorted(orders, key=lambda each: (each["date_created_gmt"], each["id"]), reverse=True)

    def refund_in_admin(self, order, amount, *units, through_the_gateway=True):
        """Each of `units` is the place of an item, of which one goes back."""
        lines = [{"id": order["line_items"][place]["id"], "quantity": 1, "refund_total": amount} for place in units]
        body = {"amount": amount, "line_items": lines, "api_refund": through_the_gateway, "api_restock": False}
        return self.create_refund(order, body)

    def create_refund(self, order, body):
        """Both flags are true unless they are given as booleans. No line is checked against what is left of it."""
        pays, restocks = (body.get(flag) is not False for flag in ("api_refund", "api_restock"))
        amount, left = Decimal(body["amount"]), self.left_of(order)
        refund = {"id": next(self._ids), "parent": order["id"], "amount": amount, "reason": body.get("reason", "")}
        refund |= {"refunded_payment": False, "date_created_gmt": days_ago(0), "meta_data": []}
        asked = {each["id"]: each for each in body.get("line_items", ())}
        refund |= {name: _negated(order[name], asked) for name in CHARGES}
        try:
            if not 0 <= amount <= left:
                raise GatewayError("Invalid refund amount.")
            self.refunds[refund["id"]] = refund
            if pays:
                self._pay(order, amount)
                refund["refunded_payment"] = True
            for line in order["line_items"] if restocks else ():
                self._restock(line, asked.get(line["id"], {}).get("quantity", 0))
            while self.after_the_gateway:
                self.after_the_gateway.pop()()
        except GatewayError as error:
            self.refunds.pop(refund["id"], None)
            raise WpError("woocommerce_rest_cannot_create_order_refund", str(error)) from None
        order["status"] = order["status"] if left > amount else "refunded"
        order["date_modified_gmt"] = days_ago(0)
        refund["meta_data"] = body.get("meta_data", [])
        return refund

    def _pay(self, order, amount):
        if "refunds" not in self.gateways.get(order["payment_method"], ()):
            raise GatewayError("Die Zahlungsart dieser Bestellung kann nicht automatisch erstatten.")
        happen = self.at_the_gateway.pop(0) if self.at_the_gateway else lambda pay: pay()
        happen(lambda: self.paid.append(str(amount)))

    def cancel(self, order):
        order["status"] = "cancelled"
        for line in order["line_items"]:
            self._restock(line, line["quantity"] - line.get("restocked", 0))

    def _restock(self, line, quantity):
        line["restocked"] = line.get("restocked", 0) + quantity


def _negated(charges, asked):
    found = []
    for each in charges:
        given = asked.get(each["id"], {})
        total = Decimal(str(given.get("refund_total", 0)))
        tax = sum(Decimal(str(one["refund_total"])) for one in given.get("refund_tax", ()))
        if total or tax or given.get("quantity"):
            meta = [{"id": 1, "key": "_refunded_item_id", "value": str(each["id"])}]
            found.append(charge(-total, -tax, id=each["id"] + 9000, quantity=-given.get("quantity", 0), meta_data=meta))
    return found
