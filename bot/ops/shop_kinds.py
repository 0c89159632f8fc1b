"""The kinds of shop that `init` offers, and the settings that each one needs. Names have no prefix."""

import base64
import secrets
from dataclasses import dataclass
from typing import Literal

KindName = Literal["shopify", "own", "stripe", "manual"]


@dataclass(frozen=True)
class Question:
    setting: str
    wording: str
    secret: bool = False


@dataclass(frozen=True)
class Kind:
    about: str
    fixed: dict[str, str]
    questions: tuple[Question, ...] = ()
    signing_secrets: tuple[str, ...] = ()

    def settings(self) -> dict[str, str]:
        """One that only the shop can know is blank."""
        made = {name: f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}" for name in self.signing_secrets}
        return self.fixed | made | {question.setting: "" for question in self.questions}


SHOPIFY_ID = Question("SHOPIFY_CLIENT_ID", "The Shopify app's client ID")
SHOPIFY_SECRET = Question("SHOPIFY_CLIENT_SECRET", "The Shopify app's client secret", secret=True)
SHOPIFY_TOKEN = Question("SHOPIFY_ACCESS_TOKEN", "Or an older app's access token", secret=True)

KINDS: dict[KindName, Kind] = {
    "shopify": Kind(
        "orders are read from Shopify, and refunds are paid there",
        {"ORDERS": "shopify", "PAYOUTS": "shopify"},
        (Question("SHOPIFY_STORE", "The store's address (NAME.myshopify.com)"), SHOPIFY_ID, SHOPIFY_SECRET),
    ),
    "own": Kind(
        "your own system gives orders and pays refunds, over HTTP",
        {"ORDERS": "http", "PAYOUTS": "http"},
        (
            Question("ORDER_URL", "The URL of your order service"),
            Question("PAYOUT_URL", "The URL of your payout service"),
        ),
        ("ORDER_SECRET", "PAYOUT_SECRET", "WEBHOOK_SECRET"),
    ),
    "stripe": Kind(
        "you import order files, and Stripe pays refunds",
        {"ORDERS": "imported", "PAYOUTS": "stripe"},
        (Question("STRIPE_API_KEY", "A restricted Stripe key (rk_…)", secret=True),),
    ),
    "manual": Kind(
        "you import order files, and staff pay refunds by hand", {"ORDERS": "imported", "PAYOUTS": "manual"}
    ),
}
