"""The headers that each field goes by, best first."""

from workflow.orders.files.cells import keys

Headers = dict[str, list[str]]


def _headers(**fields: str) -> Headers:
    return {field: keys(names) for field, names in fields.items()}


SHEET = _headers(
    id="order number, order no, order id, order, order nr, order num, order ref, order reference, invoice number,"
    "invoice no, invoice, 订单编号, 订单号, 主订单编号, 訂單編號, 单号, bestellnummer, id",
    email="email, email address, customer email, buyer email, email (billing), billing email, mail, 邮箱, 电子邮箱,"
    "电子邮件, 买家邮箱, 客户邮箱",
    phone="phone, phone number, telephone, tel, mobile, customer phone, phone (billing), billing phone, 联系手机,"
    "手机, 手机号, 手机号码, 联系电话, 电话, 收货人电话, 收件人手机, 收货人手机",
    postcode="postcode, postal code, zip, zip code, ship zipcode, shipping zip, shipping postcode,"
    "postcode (shipping), 邮编, 邮政编码",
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
    name="item name, product name, product, item, product title, item title, title, article, item description,"
    "description, name, 商品名称, 商品标题, 宝贝标题, 产品名称, 商品, 产品, 品名, 商品名稱, artikel, produkt",
    variant="variant, variation, variations, product variation, options, 规格, 商品规格, 商品属性",
    sku="sku, item sku, product sku, product code, item code, 商家编码, 商品编码, 货号, sku编码, artikelnummer",
    category="category, product category, categories, product type, 分类, 类目, 类别, 商品分类, 商品类目, 品类,"
    "kategorie",
    tags="tags, tag, product tags, 标签, 商品标签",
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
ETSY = SHEET | _headers(
    order_discount="discount amount",
    order_shipping="order shipping, order delivery, order postage",
    shipped_at="date shipped, date posted, date dispatched",
    postcode="ship zipcode, delivery zipcode, delivery postcode",
    country="ship country, delivery country",
)
# Its "Discount Amount" is one coupon's part of "Cart Discount Amount".
WOOCOMMERCE = {field: names for field, names in SHEET.items() if field != "discount"} | _headers(
    shipped_at="shipped at, date shipped, completed date",
    payment_reference="transaction id",
)
SHOPIFY = _headers(
    id="name, order name, order number, order",
    email="email",
    phone="phone",
    shipping_phone="shipping phone",
    billing_phone="billing phone",
    postcode="shipping zip",
    billing_postcode="billing zip",
    country="shipping country",
    billing_country="billing country",
    region="shipping province",
    billing_region="billing province",
    customer_tags="customer tags",
    currency="currency",
    payment_status="financial status",
    status="fulfillment status",
    placed_at="created at",
    shipped_at="fulfilled at",
    delivered_at="delivered at",
    cancelled_at="cancelled at, canceled at",
    name="lineitem name",
    sku="lineitem sku",
    category="category",
    tags="lineitem tags",
    quantity="lineitem quantity",
    unit_price="lineitem price",
    line_discount="lineitem discount",
    taxable="lineitem taxable",
    needs_shipping="lineitem requires shipping",
    line_status="lineitem fulfillment status",
    subtotal="subtotal",
    discount="discount amount",
    shipping="shipping",
    tax="taxes",
    duties="duties",
    total="total",
    refunded="refunded amount",
    outstanding="outstanding balance",
    payment_method="payment method",
    payment_reference="payment reference, payment id",
    **{f"tax_{n}_{part}": f"tax {n} {part}" for n in range(1, 6) for part in ("name", "value")},
)
PRODUCTS = {field: SHEET[field] for field in ("sku", "name", "category", "tags")}
SHOPIFY_PRODUCTS = _headers(
    handle="handle, url handle",
    name="title",
    sku="variant sku, sku",
    category="type, custom product type",
    taxonomy="product category, standardized product type",
    tags="tags",
    price="variant price, price",
    **{f"option_{n}": f"option{n} value" for n in range(1, 4)},
)

DATE_FIELDS = frozenset(["placed_at", "shipped_at", "delivered_at"])
MONEY_FIELDS = frozenset(
    [
        *("unit_price", "line_total", "line_discount", "line_tax", "discount", "order_discount", "tax", "order_tax"),
        *("shipping", "order_shipping", "shipping_discount", "shipping_tax", "tip", "duties", "subtotal"),
        *("total", "order_total", "refunded", "outstanding", "fees", "paid", "deposit", "refunded_shipping"),
    ]
)
