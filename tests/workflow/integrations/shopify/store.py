"""A Shopify store's records, as dicts under the schema's own field names.

A field may be a function, which gets the field's arguments. A connection is a plain list, which the server pages.
Amounts are given in the presentment currency. The shop's own currency always has other figures, so reading the wrong
one shows.
"""

import re
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import count

ZERO = Decimal(0)
SCOPES = ("write_orders", "read_all_orders", "read_products", "read_customers")
_CONFIRMED = re.compile(r"confirmation_number:(\w+)")
_PHRASE = re.compile(r'name:"([^"\\*]*)"')


def days_ago(days):
    return (datetime.now(UTC) - timedelta(days=days)).strftime("%Y-%m-%dT%H:%M:%SZ")


def bag(amount, currency):
    return {
        "presentmentMoney": {"amount": str(Decimal(amount)), "currencyCode": currency},
        "shopMoney": {"amount": str(Decimal(amount) * 7), "currencyCode": "DKK"},
    }


def amount_of(money_bag):
    return Decimal(money_bag["presentmentMoney"]["amount"])


def item(title="Electric kettle", price="40.00", quantity=1, *, discount=0, tax=0, duty=0, **fields):
    """For `Store.add_order`. `discount`, `tax` and `duty` are for the whole line; `fields` are the LineItem's."""
    return title, Decimal(price), quantity, Decimal(discount), Decimal(tax), Decimal(duty), fields


def offer(name="Summer", *, percent=100, kind="Automatic", target="ENTITLED"):
    """A discount application. `kind` is Automatic, Code, Script or Manual, and no `percent` means a fixed amount."""
    typename = "DiscountCodeApplication" if kind == "Code" else f"{kind}DiscountApplication"
    value = {"__typename": "PricingPercentageValue", "percentage": percent} if percent else {"__typename": "MoneyV2"}
    return {"__typename": typename, "title": name, "code": name, "targetSelection": target, "value": value}


def allocated(*pairs):
    """For `item`: pairs of an `offer` and what it took off the line."""
    return {"discount": sum(Decimal(amount) for _, amount in pairs), "offers": pairs}


def three_for_two():
    """Three shirts at 20.00 on two lines, of which the second is free."""
    deal = offer("3 for 2")
    return [item("Shirt", "20.00", 2, **allocated((deal, 0))), item("Shirt", "20.00", **allocated((deal, 20)))]


def sold(variant, quantity=1, **fields):
    """An `item` of a variant from `Store.add_product`."""
    price = variant["contextualPricing"]({"country": "US"})["price"]["amount"]
    known = {"variant": variant, "product": variant["product"], "sku": variant["sku"], "variantTitle": variant["title"]}
    return item(variant["product"]["title"], price, quantity, **known | fields)


def product(kind="", tags=(), category=None):
    described = {"productType": kind, "tags": list(tags), "category": category and {"fullName": category}}
    return described | {"id": "gid://shopify/Product/1", "featuredMedia": None, "variants": []}


def picture(url):
    return {"__typename": "MediaImage", "preview": {"image": {"url": lambda **_: url}}}


def moved(order, *kinds, statuses=("SUCCESS",)):
    matching = (each for each in order["transactions"] if each["kind"] in kinds and each["status"] in statuses)
    return sum((amount_of(each["amountSet"]) for each in matching), ZERO)


def _progress(order):
    if not any(each["status"] == "SUCCESS" for each in order["fulfillments"]):
        return "UNFULFILLED"
    goods = (line["unfulfilledQuantity"] for line in order["lineItems"] if not line["nonFulfillableQuantity"])
    return "PARTIALLY_FULFILLED" if any(left() if callable(left) else left for left in goods) else "FULFILLED"


class Store:
    def __init__(self):
        self.orders = []
        self.scopes = set(SCOPES)
        self.withheld = set()
        """Protected customer data that the app has no approval for: email, phone, address, name."""
        self.searches = []
        self.products = [product()]
        self.shop = {"currencyCode": "DKK", "customerAccountsV2": {"customerAccountsVersion": "NEW_CUSTOMER_ACCOUNTS"}}
        self._numbers = count(5_000_000_001)

    def gid(self, kind):
        return f"gid://shopify/{kind}/{next(self._numbers)}"

    def add_product(self, title="Tee", price="20.00", *, status="ACTIVE", **stock):
        """A variant for each keyword, with a SKU like TEE-L. A value is its stock, or (stock, price).

        The price is that of the US market. A country with no market gets the shop's own.
        """
        made = product() | {"id": self.gid("Product"), "title": title, "status": status, "isGiftCard": False}
        made["hasOnlyDefaultVariant"] = False
        for size, given in stock.items():
            units, cost = given if isinstance(given, tuple) else (given, price)
            own = bag(cost, "USD")
            variant = {"id": self.gid("ProductVariant"), "sku": f"{title.upper()}-{size}", "title": size, "media": []}
            variant |= {"product": made, "price": own["shopMoney"]["amount"], "sellableOnlineQuantity": units}
            variant |= {"inventoryPolicy": "DENY", "inventoryItem": {"tracked": True}}
            variant["contextualPricing"] = lambda context, own=own: {
                "price": own["presentmentMoney" if context.get("country") == "US" else "shopMoney"]
            }
            made["variants"].append(variant)
        self.products.append(made)
        return {variant["title"]: variant for variant in made["variants"]}

    def named(self, name):
        return next(order for order in self.orders if order["name"] == name)

    def order(self, gid):
        return next((order for order in self._visible() if order["id"] == gid), None)

    def find(self, gid):
        """An order, or a line, fulfilment, transaction or refund of one."""
        lists = ("lineItems", "fulfillments", "transactions", "refunds", "fulfillmentOrders")
        parts = (part for order in self._visible() for part in (order, *(p for name in lists for p in order[name])))
        return next((part for part in parts if part["id"] == gid), None)

    def search(self, query=None, **_):
        """As loose as Shopify's: a phrase matches inside a name, and what it can't parse filters nothing."""
        self.searches.append(query)
        if number := _CONFIRMED.fullmatch(query or ""):
            return [order for order in self._visible() if order["confirmationNumber"] == number[1]]
        if address := re.fullmatch(r'email:"([^"\\]*)"', query or ""):
            alike = [order for order in self._visible() if address[1] in (order["email"] or "").lower()]
            return sorted(alike, key=lambda order: order["processedAt"], reverse=True)
        phrases = [_PHRASE.fullmatch(term) for term in (query or "").split(" OR ")]
        if not all(phrases):
            return self._visible()
        return [o for o in self._visible() if any(phrase[1].casefold() in o["name"].casefold() for phrase in phrases)]

    def _visible(self):
        return [o for o in self.orders if "read_all_orders" in self.scopes or o["createdAt"] >= days_ago(60)]

    def add_order(
        self, name="#1001", items=None, *, currency="USD", shipping=0, shipping_tax=0, tip=0, paid=True, **fields
    ):
        """With `paid`, one card sale covers the total. `fields` are the Order's own."""
        placed = fields.get("createdAt", days_ago(5))
        address = {"zip": "78234", "countryCodeV2": "US", "provinceCode": "TX", "phone": None}
        address |= {"name": "Ava Stone", "firstName": "Ava", "lastName": "Stone", "company": None}
        address |= {"address1": "12 Elm Street", "address2": "Flat 3", "city": "San Antonio"}
        order = {
            "id": self.gid("Order"),
            "name": name,
            "confirmationNumber": None,
            "email": "ava@example.com",
            "phone": None,
            "customer": {"tags": []},
            "shippingAddress": address,
            "billingAddress": address,
            "createdAt": placed,
            "processedAt": placed,
            "updatedAt": placed,
            "cancelledAt": None,
            "currencyCode": "DKK",
            "presentmentCurrencyCode": currency,
            "taxesIncluded": False,
            "dutiesIncluded": False,
            "edited": False,
            "discountCodes": [],
            "displayFulfillmentStatus": lambda: _progress(order),
            "fulfillmentOrders": [],
            "test": False,
            "totalTipReceivedSet": bag(tip, currency),
            "totalPriceSet": bag(tip, currency),
            **{name: [] for name in ("lineItems", "shippingLines", "transactions", "refunds", "fulfillments")},
            **{name: [] for name in ("disputes", "additionalFees", "tags", "returns", "marks")},
            "metafields": lambda namespace, **_: [each for each in order["marks"] if each["namespace"] == namespace],
            "transactionsCount": lambda: {"count": len(order["transactions"]), "precision": "EXACT"},
            "fulfillmentsCount": lambda: {"count": len(order["fulfillments"]), "precision": "EXACT"},
            "totalReceivedSet": lambda: bag(moved(order, "SALE", "CAPTURE") - moved(order, "CHANGE"), currency),
            "totalRefundedSet": lambda: bag(moved(order, "REFUND"), currency),
            **fields,
        }
        for each in items or [item()]:
            self.add_line(order, each)
        if Decimal(tip):
            tip_line = item("Tip", tip, requiresShipping=False, taxable=False, product=None, sku=None)
            self.add_line(order, tip_line)["nonFulfillableQuantity"] = 1
            self._charge(order, -Decimal(tip))
        if Decimal(shipping):
            self.add_shipping(order, shipping, shipping_tax)
        if paid:
            self.add_transaction(order, "SALE", amount_of(order["totalPriceSet"]))
        self.orders.append(order)
        return order

    def add_line(self, order, described):
        title, price, quantity, discount, tax, duty, fields = described
        currency = order["presentmentCurrencyCode"]

        def left():
            listed = (each for refund in order["refunds"] for each in refund["refundLineItems"])
            return line["quantity"] - sum(each["quantity"] for each in listed if each["lineItem"] is line)

        def unfulfilled():
            sent = (p for f in order["fulfillments"] if f["status"] == "SUCCESS" for p in f["fulfillmentLineItems"])
            return max(0, left() - sum(part["quantity"] for part in sent if part["lineItem"] is line))

        variant = fields.get("variantTitle")
        offers = fields.get("offers", [(offer(percent=None, target="ALL"), discount)] if discount else [])
        line = {
            "id": self.gid("LineItem"),
            "title": title,
            "name": f"{title} - {variant}" if variant else title,
            "variantTitle": None,
            "sku": None,
            "product": product(),
            "variant": None,
            "restockable": True,
            "image": None,
            "quantity": quantity,
            "currentQuantity": left,
            "refundableQuantity": left,
            "unfulfilledQuantity": unfulfilled,
            "nonFulfillableQuantity": 0,
            "requiresShipping": True,
            "isGiftCard": False,
            "taxable": True,
            "originalUnitPriceSet": bag(price, currency),
            "discountAllocations": [
                {"allocatedAmountSet": bag(amount, currency), "discountApplication": its} for its, amount in offers
            ],
            "lineItemGroup": None,
            "sellingPlan": None,
            "taxLines": [{"priceSet": bag(tax, currency)}] if tax else [],
            "duties": [{"id": self.gid("Duty"), "price": bag(duty, currency), "taxLines": []}] if duty else [],
            **fields,
        }
        order["lineItems"].append(line)
        self._charge(order, price * quantity - discount + (0 if order["dutiesIncluded"] else duty), tax)
        return line

    def add_shipping(self, order, price, tax=0, *, discount=0):
        currency = order["presentmentCurrencyCode"]
        charged = Decimal(price) - Decimal(discount)
        line = {
            "id": self.gid("ShippingLine"),
            "isRemoved": False,
            "originalPriceSet": bag(price, currency),
            "discountedPriceSet": bag(charged, currency),
            "taxLines": [{"priceSet": bag(tax, currency)}] if Decimal(tax) else [],
        }
        order["shippingLines"].append(line)
        self._charge(order, charged, Decimal(tax))
        return line

    def _charge(self, order, price, tax=ZERO):
        total = amount_of(order["totalPriceSet"]) + price + (0 if order["taxesIncluded"] else tax)
        order["totalPriceSet"] = bag(total, order["presentmentCurrencyCode"])

    def add_transaction(self, order, kind, amount, *, parent=None, status="SUCCESS", gateway=None, **fields):
        gateway = gateway or (parent["gateway"] if parent else "shopify_payments")
        card = {"__typename": "CardPaymentDetails", "company": "Visa"}
        transaction = {
            "id": self.gid("OrderTransaction"),
            "kind": kind,
            "status": status,
            "gateway": gateway,
            "manualPaymentGateway": gateway in ("manual", "Cash on Delivery (COD)", "Bank Deposit"),
            "paymentDetails": card if gateway == "shopify_payments" else None,
            "amountSet": bag(amount, order["presentmentCurrencyCode"]),
            "parentTransaction": parent,
            "errorCode": None,
            "createdAt": days_ago(0),
            "order": order,
            **fields,
        }
        order["transactions"].append(transaction)
        return transaction

    def add_refund(self, order, amount=0, *, lines=(), parent=None, status="SUCCESS", **fields):
        """`lines` are pairs of a line and a quantity. With no amount it has no transaction, as after an order edit."""
        currency = order["presentmentCurrencyCode"]
        refund = {
            "id": self.gid("Refund"),
            "note": None,
            "createdAt": days_ago(0),
            "order": order,
            "refundLineItems": [{"lineItem": line, "quantity": quantity} for line, quantity in lines],
            "refundShippingLines": [],
            "transactions": [],
            "totalRefundedSet": lambda: bag(moved(refund, "REFUND"), currency),
            **fields,
        }
        if Decimal(amount):
            parent = parent or next(t for t in order["transactions"] if t["kind"] in ("SALE", "CAPTURE"))
            refund["transactions"].append(self.add_transaction(order, "REFUND", amount, parent=parent, status=status))
        order["refunds"].append(refund)
        return refund

    def fulfil(self, order, lines=None, *, shipped=None, delivered=None, status="SUCCESS", **fields):
        """All of the order, or `lines` as pairs of a line and a quantity."""
        everything = [(line, line["quantity"]) for line in order["lineItems"] if not line["nonFulfillableQuantity"]]
        fulfilment = {
            "id": self.gid("Fulfillment"),
            "status": status,
            "displayStatus": "DELIVERED" if delivered else "FULFILLED",
            "createdAt": shipped or days_ago(4),
            "estimatedDeliveryAt": None,
            "deliveredAt": delivered,
            "trackingInfo": [],
            "location": {"id": "gid://shopify/Location/2", "isActive": True},
            "fulfillmentLineItems": [
                {"id": self.gid("FulfillmentLineItem"), "lineItem": line, "quantity": number}
                for line, number in lines or everything
            ],
            **fields,
        }
        order["fulfillments"].append(fulfilment)
        return fulfilment

    def assign(self, order, lines, status="OPEN", request="UNSUBMITTED"):
        """A fulfilment order for all of these lines."""
        units = [{"lineItem": line, "remainingQuantity": line["quantity"]} for line in lines]
        made = {"id": self.gid("FulfillmentOrder"), "status": status, "requestStatus": request, "lineItems": units}
        order["fulfillmentOrders"].append(made)

    def dispute(self, order, status="NEEDS_RESPONSE"):
        order["disputes"].append({"id": self.gid("OrderDisputeSummary"), "status": status, "initiatedAs": "CHARGEBACK"})
