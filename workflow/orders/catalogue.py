"""The product format: what a shop tells us that it sells, in a file, through the API or from its own service."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from policies.fields import Count, Strict
from policies.money import Amount, check_currency, to_minor
from policies.order import Id, Label, Labels, Link, Product

MAX_VARIANTS = 2_048
"""Variants of a product."""
MAX_STOCK = 10**9
_Name = Annotated[Label, Field(min_length=1)]


class Variant(Strict):
    sku: _Name
    name: Label | None = None
    """What the customer picks by, such as a size."""
    price: Amount
    """The list price. For an order in another currency, only variants of the same price are offered."""
    currency: Annotated[str, AfterValidator(check_currency)]
    stock: Annotated[Count, Field(ge=-MAX_STOCK, le=MAX_STOCK)] | None = None
    """Left out, it is always in stock. Below zero, as when oversold, there is none."""
    image_url: Link = None

    @model_validator(mode="after")
    def _can_be_paid(self) -> Self:
        to_minor(self.price, self.currency)
        return self


class Listing(Strict):
    """A product. Variants that you leave out stay as they are, so send a `stock` of 0 for one that is gone."""

    id: Id
    name: _Name
    category: Label | None = None
    tags: Labels = Field(default_factory=list)
    image_url: Link = None
    variants: Annotated[list[Variant], Field(max_length=MAX_VARIANTS, fail_fast=True)] = Field(default_factory=list)

    @model_validator(mode="after")
    def _skus_differ(self) -> Self:
        if len({variant.sku.casefold() for variant in self.variants}) < len(self.variants):
            raise ValueError("two variants have the same sku")
        return self

    def products(self) -> list[Product]:
        return [
            Product(
                *(variant.sku, self.name, self.category, self.tags, variant.image_url or self.image_url),
                family=self.id,
                variant=variant.name or None,
                price=f"{variant.price:f}",
                currency=variant.currency,
                stock=None if variant.stock is None else max(0, variant.stock),
            )
            for variant in self.variants
        ] or [Product(None, self.name, self.category, self.tags, self.image_url)]
