"""Which WooCommerce shop, and which of its keys."""

import re
from typing import Self

from pydantic import BaseModel, HttpUrl, SecretStr, ValidationInfo, field_validator, model_validator

_THIS_MACHINE = re.compile(r"localhost|127\.[0-9]+\.[0-9]+\.[0-9]+|\[::1\]")
# People paste the address that they happen to have open.
_INSIDE_WORDPRESS = re.compile(r"/(wp-admin|wp-json|wp-login\.php|index\.php)(/.*)?$")


class Settings(BaseModel):
    orders: str
    payouts: str
    woocommerce_url: HttpUrl | None = None
    """The shop's `https://` address, with its folder if WordPress is in one."""
    woocommerce_key: SecretStr | None = None
    """The consumer key (`ck_…`) of a REST API key."""
    woocommerce_secret: SecretStr | None = None
    """Its consumer secret (`cs_…`)."""

    @field_validator("woocommerce_url")
    @classmethod
    def _home_of_the_shop(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url is None:
            return None
        if url.username or url.password:
            raise ValueError("must be the shop's address alone, with no user or password")
        if url.scheme != "https" and not _THIS_MACHINE.fullmatch(url.host or ""):
            raise ValueError("must begin with https://, since the key and customers' details travel there")
        return HttpUrl(f"{url.scheme}://{url.host}:{url.port}{_INSIDE_WORDPRESS.sub('', url.path or '')}")

    @field_validator("woocommerce_key", "woocommerce_secret")
    @classmethod
    def _one_half_of_a_key(cls, half: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        own, other = ("ck_", "cs_") if info.field_name == "woocommerce_key" else ("cs_", "ck_")
        if half and not re.fullmatch(rf"(?!{other})[!-~]+", half.get_secret_value()):
            raise ValueError(f"must be the value that begins with {own}, with no spaces")
        return half

    @model_validator(mode="after")
    def _woocommerce_pays_its_own_orders(self) -> Self:
        if self.payouts == "woocommerce" and self.orders != "woocommerce":
            raise ValueError(
                "REFUNDBOT_PAYOUTS: woocommerce needs REFUNDBOT_ORDERS=woocommerce, since a refund there names lines "
                "and a payment that only its own orders have"
            )
        return self
