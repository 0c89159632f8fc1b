"""A WooCommerce shop: its orders and products, refunds and cancellations through it, and its export files."""

from workflow.integrations.vendor import Question, ShopKind, Vendor

_ACCESS = ("woocommerce_url", "woocommerce_key", "woocommerce_secret")

VENDOR = Vendor(
    title="WooCommerce",
    ports={"orders": _ACCESS, "payouts": _ACCESS},
    kind=ShopKind(
        "woocommerce",
        "orders are read from WooCommerce, and refunds are paid there",
        (
            Question("WOOCOMMERCE_URL", "The shop's address (https://…)"),
            Question("WOOCOMMERCE_KEY", "A Read/Write REST API key's consumer key (ck_…)", secret=True),
            Question("WOOCOMMERCE_SECRET", "Its consumer secret (cs_…)", secret=True),
        ),
        place=4,
    ),
    env="""\
# woocommerce: the shop's address, and a Read/Write key from WooCommerce, Settings, Advanced, REST API.
#REFUNDBOT_WOOCOMMERCE_URL=
#REFUNDBOT_WOOCOMMERCE_KEY=
#REFUNDBOT_WOOCOMMERCE_SECRET=
""",
    has_exports=True,
)
