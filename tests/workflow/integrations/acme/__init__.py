"""A made-up shop platform with every part that a vendor can have. Its store is a folder of JSON files."""

from workflow.integrations.vendor import Form, Question, ShopKind, Vendor

VENDOR = Vendor(
    title="Acme",
    ports={"orders": ("acme_store",), "payouts": ("acme_store",)},
    kind=ShopKind("acme", "Acme has the orders and pays", (Question("ACME_STORE", "The store's folder"),)),
    forms={"orders": Form("Acme", "", (Question("ACME_STORE", "The store's folder"),)), "payouts": Form("Acme")},
    env="# acme: the store's folder.\n#REFUNDBOT_ACME_STORE=\n",
    webhook_secret="acme_webhook_secret",
    has_exports=True,
)
