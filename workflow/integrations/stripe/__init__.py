"""Refunds of payments that were taken through Stripe."""

from workflow.integrations.vendor import Form, Question, ShopKind, Vendor

VENDOR = Vendor(
    title="Stripe",
    ports={"payouts": ("stripe_api_key",)},
    kind=ShopKind(
        "stripe",
        "you import order files, and Stripe pays refunds",
        (Question("STRIPE_API_KEY", "A restricted Stripe key (rk_…)", secret=True),),
        place=3,
    ),
    forms={
        "payouts": Form(
            "Through Stripe",
            "In Stripe's dashboard, under Developers, create a restricted key that may write Refunds, and read "
            "Charges, Payment Intents and Disputes. Your orders must carry Stripe's payment ids.",
            (
                Question("STRIPE_API_KEY", "A restricted Stripe key (rk_…)"),
                Question("STRIPE_WEBHOOK_SECRET", "A webhook's signing secret, if you point one at /webhooks/stripe"),
            ),
        )
    },
    env="""\
# stripe: a restricted key, and the signing secret of a webhook that points at /webhooks/stripe.
#REFUNDBOT_STRIPE_API_KEY=
#REFUNDBOT_STRIPE_WEBHOOK_SECRET=
""",
    webhook_secret="stripe_webhook_secret",
    card_gateways=["stripe"],
)
