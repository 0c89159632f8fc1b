"""Return labels, bought through EasyPost."""

from workflow.integrations.vendor import Form, Question, Vendor

VENDOR = Vendor(
    title="EasyPost",
    ports={"labels": ("easypost_api_key", "return_address")},
    forms={
        "labels": Form(
            "Prepaid labels from EasyPost",
            "It needs the return address above.",
            (
                Question("EASYPOST_API_KEY", "EasyPost's API key"),
                Question("EASYPOST_WEBHOOK_SECRET", "The secret of a webhook that points at /webhooks/easypost"),
                Question("EASYPOST_OUNCES_PER_ITEM", "What one item weighs, packed, in ounces"),
            ),
        )
    },
    env="""\
# easypost: an API key, the secret of a webhook that points at /webhooks/easypost, and what one item weighs, packed.
#REFUNDBOT_EASYPOST_API_KEY=
#REFUNDBOT_EASYPOST_WEBHOOK_SECRET=
#REFUNDBOT_EASYPOST_OUNCES_PER_ITEM=16
""",
    webhook_secret="easypost_webhook_secret",
)
