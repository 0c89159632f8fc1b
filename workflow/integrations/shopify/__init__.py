"""A Shopify store: its orders and products, refunds, returns and exchanges through it, and its export files."""

from workflow.integrations.vendor import Form, Question, ShopKind, Vendor

VENDOR = Vendor(
    title="Shopify",
    ports={"orders": ("shopify_store",), "payouts": (), "exchanges": ()},
    kind=ShopKind(
        "shopify",
        "orders are read from Shopify, and refunds are paid there",
        (
            Question("SHOPIFY_STORE", "The store's address (NAME.myshopify.com)"),
            Question("SHOPIFY_CLIENT_ID", "The Shopify app's client ID"),
            Question(
                "SHOPIFY_CLIENT_SECRET",
                "The Shopify app's client secret",
                secret=True,
                goes_with="SHOPIFY_CLIENT_ID",
                otherwise=Question("SHOPIFY_ACCESS_TOKEN", "Or an older app's access token", secret=True),
            ),
        ),
        place=1,
    ),
    forms={
        "orders": Form(
            "Shopify",
            "In Shopify's Dev Dashboard, create an app with the scopes write_orders, read_all_orders, read_products, "
            "read_customers, read_locations and write_returns, and install it on your store. Under its Settings, "
            "allow protected customer data (email, phone, address and name), and copy the ID and secret.",
            (
                Question("SHOPIFY_STORE", "The store's address (NAME.myshopify.com)"),
                Question("SHOPIFY_CLIENT_ID", "The app's client ID"),
                Question("SHOPIFY_CLIENT_SECRET", "The app's client secret"),
                Question("SHOPIFY_ACCESS_TOKEN", "Or an older app's access token"),
            ),
        ),
        "payouts": Form("Through Shopify", "Back to the order's own payment. Your orders must come from Shopify too."),
        "exchanges": Form("Shopify, as a new order", "Your orders must come from Shopify too."),
    },
    env="""\
# shopify: a Shopify store, with its app's client ID and secret. An older app has an access token in their place.
#REFUNDBOT_SHOPIFY_STORE=
#REFUNDBOT_SHOPIFY_CLIENT_ID=
#REFUNDBOT_SHOPIFY_CLIENT_SECRET=
#REFUNDBOT_SHOPIFY_ACCESS_TOKEN=
""",
    has_exports=True,
    card_gateways=["shopify ?payments"],
)
