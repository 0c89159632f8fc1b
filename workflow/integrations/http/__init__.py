"""The shop's own services, asked over signed HTTP."""

from workflow.integrations.vendor import Form, Question, ShopKind, Vendor


def _form(choice: str, service: str) -> Form:
    questions = (
        Question(f"{service.upper()}_URL", f"The URL of your {service} service"),
        Question(f"{service.upper()}_SECRET", f"The {service} service's secret (whsec_…)"),
    )
    return Form(choice, "Your developer gives you these. The desk signs each request with the secret.", questions)


VENDOR = Vendor(
    title="your payout service",
    ports={
        "orders": ("order_url", "order_secret"),
        "payouts": ("payout_url", "payout_secret"),
        "labels": ("label_url", "label_secret"),
        "exchanges": ("exchange_url", "exchange_secret"),
    },
    kind=ShopKind(
        "own",
        "your own system gives orders and pays refunds, over HTTP",
        (
            Question("ORDER_URL", "The URL of your order service"),
            Question("PAYOUT_URL", "The URL of your payout service"),
        ),
        signing_secrets=("ORDER_SECRET", "PAYOUT_SECRET", "WEBHOOK_SECRET"),
        place=2,
    ),
    forms={
        "orders": _form("Your own system", "order"),
        "payouts": _form("Through your own system", "payout"),
        "labels": _form("Your own system", "label"),
        "exchanges": _form("Your own system", "exchange"),
    },
    env="""\
# http: your own services, and the secrets that the desk signs its requests with.
#REFUNDBOT_ORDER_URL=
#REFUNDBOT_ORDER_SECRET=
#REFUNDBOT_PAYOUT_URL=
#REFUNDBOT_PAYOUT_SECRET=
#REFUNDBOT_PAYOUT_STORE_CREDIT=false
#REFUNDBOT_PRODUCT_URL=
#REFUNDBOT_LABEL_URL=
#REFUNDBOT_LABEL_SECRET=
#REFUNDBOT_EXCHANGE_URL=
#REFUNDBOT_EXCHANGE_SECRET=
""",
)
