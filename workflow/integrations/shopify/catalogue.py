"""What a Shopify store can send in exchange: the variants of an order's products, with their prices and stock."""

from collections import defaultdict
from dataclasses import replace

from pydantic import AliasPath, Field

from policies.order import Order, Product, web_address
from workflow.integrations.shopify import ids
from workflow.integrations.shopify.client import Client, Paged, Shape, at
from workflow.store.products import key_of_sku

# Each takes a call, and someone is waiting.
MAX_PRODUCTS = 50
"""Products of an order whose variants are read."""
_ON_SALE = ("ACTIVE", "UNLISTED")

_PICTURE = "preview { image { url(transform: { maxWidth: 400, maxHeight: 400 }) } }"
VARIANT = """
  id sku title inventoryPolicy sellableOnlineQuantity inventoryItem { tracked }
  product { id title status isGiftCard hasOnlyDefaultVariant }
"""
_OFFER = f"""
  {VARIANT} price media(first: 1) {{ nodes {{ {_PICTURE} }} }}
  contextualPricing(context: {{ country: $country }}) {{ price {{ amount currencyCode }} }}
"""
VARIANTS = Paged("Variants", "product", "variants", _OFFER, 75, variables=", $country: CountryCode")
BOUGHT = Paged(
    "MoreBought", "order", "lineItems", f"id variant {{ id }} product {{ id featuredMedia {{ {_PICTURE} }} }}", 100
)
PRODUCTS = f"query ProductsOfOrder($id: ID!) {{ shop {{ currencyCode }} order(id: $id) {{ id {BOUGHT.first(25)} }} }}"


class Variant(Shape):
    id: str
    sku: str | None
    title: str
    inventory_policy: str
    sellable_online_quantity: int
    tracked: bool = at("inventoryItem.tracked")
    family: str = at("product.id")
    name: str = at("product.title")
    status: str = at("product.status")
    is_gift_card: bool = at("product.isGiftCard")
    is_the_only_one: bool = at("product.hasOnlyDefaultVariant")

    @property
    def stock(self) -> int | None:
        """A gift card is money, which is never sent as goods."""
        if self.status not in _ON_SALE or self.is_gift_card:
            return 0
        return max(0, self.sellable_online_quantity) if self.tracked and self.inventory_policy == "DENY" else None

    @property
    def product(self) -> Product:
        """With no category or tags: a line has its own, and must not get those of another product with its SKU."""
        variant = None if self.is_the_only_one else self.title
        return Product(self.sku, self.name, None, [], family=self.family, variant=variant, stock=self.stock)


class _Offer(Variant):
    price: str
    market_price: str = at("contextualPricing.price.amount")
    market_currency: str = at("contextualPricing.price.currencyCode")
    image_url: str | None = Field(None, validation_alias=AliasPath("media", "nodes", 0, "preview", "image", "url"))


class Bought(Shape):
    """A line of the order. Its variant or product may have been deleted since."""

    id: str
    variant_gid: str | None = at("variant.id", None)
    family: str | None = at("product.id", None)
    image_url: str | None = at("product.featuredMedia.preview.image.url", None)


async def variants_for(client: Client, order: Order) -> list[Product]:
    gid = await ids.order_gid_as_typed(client, order.id)
    answer = await client.call(PRODUCTS, {"id": gid}) if gid else {}
    if not answer.get("order"):
        return []
    lines = map(Bought.model_validate, await BOUGHT.whole(client, answer["order"]))
    pictures = {line.family: line.image_url for line in lines if line.family}
    by_sku: dict[str, list[Product]] = defaultdict(list)
    for family in list(pictures)[:MAX_PRODUCTS]:
        for offer in map(_Offer.model_validate, await VARIANTS.whole(client, {"id": family}, country=order.country)):
            prices = {answer["shop"]["currencyCode"]: offer.price, offer.market_currency: offer.market_price}
            picture = web_address(offer.image_url or pictures[family])
            if (offer.sku or "").strip():
                product = replace(
                    offer.product, image_url=picture, price=prices.get(order.currency), currency=order.currency
                )
                by_sku[key_of_sku(offer.sku)].append(product)
    return [_one_of(sharing) for sharing in by_sku.values()]


def _one_of(sharing: list[Product]) -> Product:
    """A SKU that several variants share names none of them. With no price, it is never offered."""
    first = sharing[0]
    if len(sharing) == 1:
        return first
    is_one_product = all(each.family == first.family for each in sharing)
    return Product(
        first.sku, first.name if is_one_product else None, None, [], family=first.family if is_one_product else None
    )
