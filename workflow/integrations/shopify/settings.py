"""Which Shopify store, and which app's credentials."""

import re
from typing import Self

from pydantic import BaseModel, HttpUrl, SecretStr, field_validator, model_validator

_STORE = re.compile(r"(?:https://)?([a-z0-9][a-z0-9-]*)(?:\.myshopify\.com)?/?")
_NAME = "REFUNDBOT_SHOPIFY_"


class Settings(BaseModel):
    orders: str
    payouts: str
    exchanges: str
    shopify_store: str | None = None
    """The store's `myshopify.com` address, and not your own domain."""
    shopify_access_token: SecretStr | None = None
    """The fixed token of an older app, in place of a client ID and secret."""
    shopify_client_id: str | None = None
    """Of an app from the Dev Dashboard."""
    shopify_client_secret: SecretStr | None = None
    """Of the same app."""
    shopify_api_base: HttpUrl | None = None
    """For tests: an address to call in place of the store's."""

    @field_validator("shopify_store")
    @classmethod
    def _at_shopify(cls, store: str | None) -> str | None:
        """The credentials are sent to this host, so it can't be the shop's own domain."""
        if store is None:
            return None
        if not (found := _STORE.fullmatch(store.strip().lower())):
            raise ValueError("must be the store's address at Shopify, such as my-shop.myshopify.com")
        return f"{found[1]}.myshopify.com"

    @field_validator("shopify_access_token")
    @classmethod
    def _fits_a_header(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[!-~]+", token.get_secret_value()):
            raise ValueError("must be the token alone, with no spaces")
        return token

    @model_validator(mode="after")
    def _shopify_is_complete(self) -> Self:
        pair = (self.shopify_client_id, self.shopify_client_secret)
        if self.shopify_access_token and any(pair):
            raise ValueError(f"{_NAME}ACCESS_TOKEN: set either this or {_NAME}CLIENT_ID and its secret, not both")
        if self.shopify_store and not (self.shopify_access_token or all(pair)):
            raise ValueError(f"{_NAME}STORE: needs {_NAME}CLIENT_ID and {_NAME}CLIENT_SECRET, or {_NAME}ACCESS_TOKEN")
        if self.payouts == "shopify" and self.orders != "shopify":
            raise ValueError(
                "REFUNDBOT_PAYOUTS: shopify needs REFUNDBOT_ORDERS=shopify, since a refund there names lines and "
                "payments by ids that only Shopify's own orders have"
            )
        if self.exchanges == "shopify" and self.orders != "shopify":
            raise ValueError(
                "REFUNDBOT_EXCHANGES: shopify needs REFUNDBOT_ORDERS=shopify, since an exchange there takes its "
                "products and its address from Shopify's own order"
            )
        return self
