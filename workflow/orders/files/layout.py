"""Finds a table's header row, its layout, and the column of each field.

`--map FIELD=COLUMN` names the column of any field below. Letter case, spaces and punctuation in a header don't
matter.

- An order needs `id`, `placed_at`, `name` or `sku`, `quantity` or `quantity_left`, and `unit_price` or `line_total`.
- `discount`, `tax`, `shipping`, `total` and `refunded` are about lines if they differ between an order's rows.
- A status is `unpaid`, `partially paid`, `paid`, `partially shipped`, `shipped`, `delivered`, `cancelled`,
  `refunded` or a usual synonym. With no such column the dates decide, and with no shipping date orders count as
  shipped.
- Times are the shop's own, unless the cell or its header names a zone, as in `Delivered (UTC)`.
- A quantity such as `0.75 kg` is one item. A price below zero is a discount, and a quantity below zero a refund. A
  row called `Shipping`, `Tip` or `COD fee` with no SKU is that part of the order.
- Rows with the same `group` are one bundle. If a bare `Group` holds your categories, pass `--map category=Group`.
- Products with the same `family`, or else the same name, are variants of one. An empty `stock` never runs out.
"""

import difflib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from typing import Literal, NamedTuple

from workflow.orders.files.amounts import currency_sign
from workflow.orders.files.cells import BadRow, clean, key, keys, quoted
from workflow.orders.files.contract import BadFile
from workflow.orders.files.dates import title_and_zone

Headers = dict[str, list[str]]


def headers_of(**fields: str) -> Headers:
    """The headers that each field goes by, best first."""
    return {field: keys(names) for field, names in fields.items()}


_CODES_OR_AMOUNTS = "coupon, coupons, voucher, gutschein, 优惠券, cupón"
CODE_OR_AMOUNT = frozenset(keys(_CODES_OR_AMOUNTS))
"""Headers under which one shop has the code, and another what it took off."""

SHEET = headers_of(
    id="order number, order no, order id, order, order nr, order num, order ref, order reference, invoice number,"
    "invoice no, invoice, 订单编号, 订单号, 主订单编号, 訂單編號, 单号, bestellnummer, id",
    email="email, email address, customer email, buyer email, email (billing), billing email, mail, 邮箱, 电子邮箱,"
    "电子邮件, 买家邮箱, 客户邮箱",
    phone="phone, phone number, telephone, tel, mobile, customer phone, phone (billing), billing phone, 联系手机,"
    "手机, 手机号, 手机号码, 联系电话, 电话, 收货人电话, 收件人手机, 收货人手机",
    postcode="postcode, postal code, zip, zip code, ship zipcode, shipping zip, shipping postcode,"
    "postcode (shipping), 邮编, 邮政编码",
    recipient="shipping name, ship name, ship to name, recipient, recipient name, delivery name, customer name,"
    "full name, 收货人姓名, 收货人, 收件人, 收件人姓名",
    street="shipping address1, shipping address 1, ship address1, delivery address1, address 1&2 (shipping),"
    "shipping address, address line 1, address 1, street address, street, address, 收货地址, 详细地址, straße",
    street_2="shipping address2, ship address2, delivery address2, address line 2, address 2",
    city="shipping city, ship city, delivery city, city (shipping), city, town, 城市, stadt",
    billing_postcode="postcode (billing), billing zip, billing postcode",
    country="country, country code, ship country, shipping country, country code (shipping), 国家",
    billing_country="country code (billing), billing country",
    # Not a bare "Region", which is as often a sales area.
    region="ship state, shipping state, shipping province, state code (shipping), delivery state, state/province,"
    "province, state",
    billing_region="state code (billing), billing state, billing province",
    customer_tags="customer tags, customer tag, 客户标签, 会员等级",
    currency="currency, currency code, order currency, 币种, 货币, währung",
    status="order status, status, 订单状态, 状态, 交易状态, fulfillment status, fulfilment status, delivery status",
    payment_status="payment status, financial status, 支付状态, 付款状态",
    placed_at="placed at, order date, date ordered, ordered, ordered at, ordered on, sale date, purchase date,"
    "date placed, placed, created at, created, order time, date, 订单创建时间, 下单时间, 下单日期, 订单日期, 订单时间,"
    "创建时间, 购买日期, 日期, bestelldatum",
    paid_at="paid at, date paid, paid date, payment date, 订单付款时间, 付款时间, 支付时间",
    shipped_at="shipped at, shipped, date shipped, shipped date, shipped on, ship date, shipping date, dispatched,"
    "dispatch date, fulfilled at, 发货时间, 发货日期, versanddatum",
    delivered_at="delivered at, delivered, delivery date, date delivered, delivered date, delivered on, received,"
    "确认收货时间, 收货时间, 收货日期, 签收时间, 签收日期, 送达时间, lieferdatum",
    carrier="carrier, shipping carrier, carrier name, courier, tracking company, tracking provider, shipping provider,"
    "物流公司, 快递公司, 承运商, versanddienstleister, transporteur, transportista",
    tracking_number="tracking number, tracking no, tracking code, tracking id, tracking, 物流单号, 快递单号, 运单号,"
    "sendungsnummer, numéro de suivi, número de seguimiento",
    tracking_url="tracking url, tracking link, 物流链接",
    expected_at="expected at, expected delivery, expected delivery date, estimated delivery, estimated delivery date,"
    "expected date, expected, eta, 预计送达时间, 预计送达日期, 预计送达",
    image_url="image url, image link, image src, product image, product image url, item image, image, picture, photo,"
    "商品图片, 图片链接, 图片",
    name="item name, product name, product, item, product title, item title, title, article, item description,"
    "description, name, 商品名称, 商品标题, 宝贝标题, 产品名称, 商品, 产品, 品名, 商品名稱, artikel, produkt",
    variant="variant, variation, variations, product variation, options, 规格, 商品规格, 商品属性",
    sku="sku, item sku, product sku, product code, item code, 商家编码, 商品编码, 货号, sku编码, artikelnummer",
    category="category, product category, categories, product type, 分类, 类目, 类别, 商品分类, 商品类目, 品类,"
    "kategorie",
    tags="tags, tag, product tags, 标签, 商品标签",
    # Not "Product group", "Item group" or "Warengruppe", which are categories, nor "Promotion", which may tie nothing.
    group="bundle id, bundle no, bundle number, bundle group, bundle name, bundle, offer group, promotion group,"
    "promo group, line item group, 套装编号, 套餐编号, 组合编号, 套装名称, 套餐名称, bundle nr, set nr, set nummer,"
    "group",
    quantity="quantity, qty, units, item quantity, quantity ordered, qty ordered, 数量,"
    "购买数量, 商品数量, 宝贝总数量, 數量, menge, anzahl",
    quantity_left="quantity (- refund), net quantity",
    unit_price="unit price, price each, price per unit, price per kg, price per lb, item price, price,"
    "item cost, 单价, 商品单价, 价格, 商品价格,"
    "售价, 單價, einzelpreis",
    line_total="line total, item total, line amount, 小计, 商品小计",
    line_discount="line discount, item discount, 商品优惠",
    line_tax="line tax, item tax, order line tax",
    taxable="taxable",
    refunded_quantity="refunded quantity, refunded qty, quantity refunded, 退款数量",
    discount="discount, discount amount, discounts, 优惠金额, 优惠, 折扣金额",
    order_discount="order discount, cart discount amount, cart discount, total discount, 订单优惠, 店铺优惠",
    discount_codes="discount codes, discount code, coupon codes, coupon code, promo codes, promo code, promotion code,"
    "voucher code, coupons used, 优惠码, 折扣码, 优惠券码, 优惠券代码, 優惠碼, 折扣碼, rabattcode, gutscheincode,"
    f"aktionscode, code promo, code de réduction, código de descuento, código promocional, {_CODES_OR_AMOUNTS}",
    tax="tax, taxes, tax amount, sales tax, vat, vat amount, gst, 税额, 税费, 税金",
    order_tax="order tax, order sales tax, order total tax amount, total tax, tax total",
    tax_included="tax included, taxes included, prices include tax, 是否含税",
    shipping="shipping, shipping cost, shipping fee, shipping amount, shipping charge, shipping price, postage,"
    "delivery fee, delivery charge, delivery cost, 运费, 邮费, 快递费, versandkosten",
    order_shipping="order shipping, order shipping amount, shipping total, total shipping, 买家应付邮费",
    shipping_discount="shipping discount, delivery discount",
    shipping_tax="shipping tax, order shipping tax amount",
    tip="tip, gratuity, 小费",
    duties="duties, duty, 关税",
    fees="cod fee, cod charge, cash on delivery fee, payment surcharge, surcharge, handling fee, order total fee,"
    "nachnahmegebühr, 货到付款手续费",
    total="total, total amount, total price, amount, 金额, 总价, 合计, 总金额, 实付金额, 实付款",
    order_total="order total, order total amount, grand total, 买家实际支付金额, 订单金额,订单总额, 订单总金额",
    paid="total paid, amount paid, paid amount, amount received, paid to date, 已付金额, 已收金额",
    deposit="deposit paid",
    is_paid="paid, is paid, 是否付款, bezahlt",
    outstanding="outstanding balance, outstanding, balance due, amount due, amount outstanding, 未付金额, 欠款",
    refunded_shipping="refunded shipping, shipping refunded, order shipping amount refunded",
    refunded="refunded, refunded amount, refund amount, amount refunded, order refund amount, refund, 退款金额",
    payment_method="payment method, payment method title, payment type, paid with, payment, 支付方式, 付款方式",
    payment_reference="payment reference, payment id, 支付单号",
)

_OF_PRODUCTS = {field: SHEET[field] for field in ("sku", "name", "category", "tags", "image_url", "currency")}
_OF_PRODUCTS |= headers_of(
    family="parent, parent sku, parent id, item group id, product id, style, handle, 商品id",
    variant="variant, variant name, variation, option, options, variante, 规格, 商品规格",
    size="size, größe, taille, talla, 尺码",
    colour="colour, color, farbe, couleur, 颜色",
    price="price, regular price, unit price, list price, retail price, preis, prix, precio, 价格, 售价, 单价",
    stock="stock, stock quantity, inventory, inventory quantity, on hand, available, quantity, qty, in stock, bestand,"
    "lagerbestand, 库存, 数量",
)

DATE_FIELDS = frozenset(["placed_at", "shipped_at", "delivered_at"])
SHIPMENT_FIELDS = ("carrier", "tracking_number", "tracking_url", "expected_at")
ADDRESS_FIELDS = {"name": "recipient", "line1": "street", "line2": "street_2", "city": "city"}
FOR_SHOW = (*SHIPMENT_FIELDS, *ADDRESS_FIELDS.values(), "image_url")
"""No amount rests on these, so nothing that is wrong with their columns stops an import."""
MONEY_FIELDS = frozenset(
    [
        *("unit_price", "line_total", "line_discount", "line_tax", "discount", "order_discount", "tax", "order_tax"),
        *("shipping", "order_shipping", "shipping_discount", "shipping_tax", "tip", "duties", "subtotal"),
        *("total", "order_total", "refunded", "outstanding", "fees", "paid", "deposit", "refunded_shipping"),
    ]
)


_UNIT = re.compile(r"(.+?)\s*(?:[(\[（](.{1,5})[)\]）]|\s(?:in )?([A-Z]{3}|[€£$¥]))")
_OTHER_FIELD_NAMES = {"order_id": "id", "price": "unit_price", "product": "name", "item": "name", "qty": "quantity"}
_SAME_MONEY = {"discount", "tax", "shipping", "total"}
_FEE = re.compile(r"fee(?!d)|charge(?!back)|gebühr|frais|费")
_NOT_A_FEE = re.compile(r"refund|discount|credit(?!card)|coffee|退|优惠")
NOT_MONEY = re.compile(r"(id|no|number|code|zip|phone|date|address\d?|street|编号|单号|时间)$|address|phone|street")
MAYBE_FEES = tuple(f"maybe_fee_{number}" for number in range(4))
"""Columns with a fee that may be the customer's or the shop's own. An order's total shows which."""


@dataclass(frozen=True, kw_only=True)
class Format:
    """One program's way of writing orders or products as a table."""

    headers: Headers
    fits: Callable[[set[str]], bool]
    """Given the header row, in the form of `key`."""
    lists: Literal["orders", "products"] = "orders"
    dates: Literal["dmy", "mdy"] | None = None
    """What to go by where the file itself leaves it open."""
    is_harmless: Callable[[str], bool] = lambda name: NOT_MONEY.search(name) is not None
    """Whether a column that is not read can't change what the customer paid."""
    is_fixed: bool = False
    """Its columns are known, so none is a fee under another name, or about either a line or the whole order."""
    is_unrounded: bool = False
    """Prices, taxes and discounts may have fractions of a cent."""
    prices_are_net: bool = False
    """A line's price is normally after the order's discount, and the order's tax includes that of its parts."""
    cash_comes_later: bool = False
    """A cash-on-delivery order shows as paid before any money has come."""


_ETSY = Format(
    headers=SHEET
    | headers_of(
        order_discount="discount amount",
        order_shipping="order shipping, order delivery, order postage",
        shipped_at="date shipped, date posted, date dispatched",
        postcode="ship zipcode, delivery zipcode, delivery postcode",
        country="ship country, delivery country",
    ),
    fits={"saledate", "itemname", "ordersalestax"}.issubset,
    dates="mdy",
)
_ANY_SHEET = Format(headers=SHEET, fits=lambda names: True)


class Exports(NamedTuple):
    """What vendors add to the files that can be read."""

    formats: Sequence[Format]
    card_gateways: tuple[str, ...]


@dataclass(frozen=True)
class Layout:
    format: Format
    row: int
    titles: list[str]
    columns: dict[str, int]
    signs: set[str]
    """Currencies that the headers name, as in "Price (EUR)"."""
    unread: list[int]
    """Columns that no field reads, and that were not set aside with --map ignore."""
    zones: dict[str, tzinfo]
    """By field, where its header names a time zone."""
    card_gateways: tuple[str, ...]

    def title(self, field: str) -> str:
        return self.titles[self.columns[field]] if field in self.columns else field


class Layouts:
    """All that a header row could be, given the columns that --map names."""

    def __init__(self, exports: Exports, given: dict[str, str]) -> None:
        products = Format(headers=_OF_PRODUCTS, fits=self._lists_products, lists="products")
        self._formats = [*exports.formats, products, _ETSY, _ANY_SHEET]
        self._card_gateways = exports.card_gateways
        known = [(field, name) for each in self._formats for field, names in each.headers.items() for name in names]
        self._mapped = _checked_map(given, {field for field, _ in known})
        self._names = {name for _, name in known} | {key(title) for title in self._mapped.values()} - {""}
        self._date_names = {name for field, name in known if field in (*DATE_FIELDS, "expected_at")}

    def score(self, cells: list[str]) -> int:
        """How much a row looks like a header."""
        return len({self._name_and_sign(clean(cell[:200]))[0] for cell in cells} & self._names - {""})

    def of(self, row: int, cells: list[str]) -> Layout:
        titles = [" ".join(clean(cell).split()) for cell in cells]
        names, signs = zip(*map(self._name_and_sign, titles), strict=True)
        form, mapped = next(each for each in self._formats if each.fits(set(names))), self._mapped
        ignored = {*keys(mapped.get("ignore", "")), key(mapped.get("ignore", ""))}
        columns = {}
        for field, title in mapped.items():
            if form.is_fixed and field.removeprefix("order_") in _SAME_MONEY:
                field = field.removeprefix("order_")
            # One --map may be given for an order file and a product file together.
            if field in form.headers and (form.lists == "orders" or key(title) in names):
                columns[field] = _column_called(title, titles, row)
        free = {i for i, title in enumerate(titles) if key(title) not in ignored} - set(columns.values())
        for field, known in form.headers.items():
            name = next((name for name in known if name in names and names.index(name) in free), None)
            if name and field not in columns:
                columns[field] = _only_column(name, list(names), titles, row, field)
                free.discard(columns[field])
        money_signs = {sign for field, i in columns.items() if field in {*MONEY_FIELDS, "price"} and (sign := signs[i])}
        if form.lists == "orders" and not form.is_fixed:
            fees = (i for i in sorted(free) if _FEE.search(names[i]) and not _NOT_A_FEE.search(names[i]))
            columns |= zip(MAYBE_FEES, fees, strict=False)
        zones = {field: zone for field, i in columns.items() if (zone := title_and_zone(titles[i])[1])}
        unread = sorted(free - set(columns.values()))
        layout = Layout(form, row, titles, columns, money_signs, unread, zones, self._card_gateways)
        if form.lists == "orders":
            _check_complete(layout)
        return layout

    def _name_and_sign(self, title: str) -> tuple[str, str | None]:
        if (found := _UNIT.fullmatch(title)) and (sign := currency_sign(found[2] or found[3])):
            return key(found[1]), sign
        untimed = key(title_and_zone(title)[0])
        return untimed if untimed in self._date_names else key(title), None

    def _lists_products(self, names: set[str]) -> bool:
        def has(*fields: str) -> bool:
            return any(field in self._mapped or not names.isdisjoint(_OF_PRODUCTS[field]) for field in fields)

        order_signs = {*SHEET["id"], *SHEET["placed_at"], *SHEET["email"]} - {"id"}
        order_signs |= {key(self._mapped[field]) for field in ("id", "placed_at") if field in self._mapped}
        # An order sheet with headers of its own has a price and a quantity too.
        counts_stock = "stock" in self._mapped or bool(names & set(_OF_PRODUCTS["stock"]) - set(SHEET["quantity"]))
        describes = has("sku", "name") and has("category", "tags")
        sells = has("sku") and (counts_stock or (has("price") and names.isdisjoint(SHEET["quantity"])))
        return names.isdisjoint(order_signs) and (describes or sells)


def _checked_map(given: dict[str, str], fields: set[str]) -> dict[str, str]:
    mapped = {}
    for spelling, title in given.items():
        field = re.sub(r"[\s.-]+", "_", spelling.strip().lower())
        if field == "price":
            mapped[field] = title
        field = _OTHER_FIELD_NAMES.get(field, field)
        if field not in fields and field != "ignore":
            nearest = difflib.get_close_matches(field, fields, n=1)
            hint = f"Did you mean {nearest[0]}?" if nearest else f"The fields are {', '.join(SHEET)}."
            raise BadFile(f"--map {spelling}: there is no such field. {hint}")
        mapped[field] = title
    return mapped


def _column_called(title: str, titles: list[str], row: int) -> int:
    if title in titles:
        return titles.index(title)
    if key(title) in (names := [key(other) for other in titles]):
        return names.index(key(title))
    nearest = difflib.get_close_matches(title, titles, n=1)
    hint = f"Did you mean {quoted(nearest[0])}?" if nearest else f"The columns are {_listed(titles)}."
    raise BadRow(row, f"--map names the column {quoted(title)}, which is not there. {hint}")


def _only_column(name: str, names: list[str], titles: list[str], row: int, field: str) -> int:
    first = names.index(name)
    if names.count(name) > 1 and field not in FOR_SHOW:
        raise BadRow(row, f"two columns are called {quoted(titles[first])}. Rename the one that is not the {field}.")
    return first


def _check_complete(layout: Layout) -> None:
    have = set(layout.columns) | ({"unit_price"} if "line_total" in layout.columns else set())
    have |= {"name"} if "sku" in have else set()
    have |= {"quantity"} if "quantity_left" in have else set()
    needed = ["id", "placed_at", "name", "quantity", "unit_price"]
    if missing := [field for field in needed if field not in have]:
        flags = " ".join(f"--map {field}=COLUMN" for field in missing)
        unread = _listed([layout.titles[i] for i in layout.unread])
        left = f" Not recognised: {unread}." if unread else ""
        raise BadRow(layout.row, f"no column was found for {', '.join(missing)}. Pass {flags}.{left}")


def _listed(titles: list[str]) -> str:
    return ", ".join(quoted(title) for title in titles[:20] if title)
