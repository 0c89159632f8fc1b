"""What a shop's products say about an order's lines, and what it can send in exchange."""

import time
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from policies.order import Product, web_address
from workflow.integrations.woocommerce.client import PAGE_SIZE, Client, Fault
from workflow.integrations.woocommerce.records import Code, Figure, Item, Picture, Shape, Words

# Each takes a call, and someone is waiting.
MAX_PRODUCTS = 20
"""Products of an order whose variations are read."""
MAX_DEPTH = 10
CATEGORIES_KEEP_S = 300


def _if_readable(price: object, read: ValidatorFunctionWrapHandler) -> object:
    """An import may have left "12,50" there, which must not keep an order from being read."""
    try:
        return read(price)
    except ValidationError:
        return None


class Term(Shape):
    """A category or a tag."""

    id: int = 0
    name: Words = ""
    slug: str = ""
    parent: int = 0


class Choice(Shape):
    option: Words = ""


class Offer(Shape):
    """A product with no variations, or one variation."""

    id: int
    sku: Code = ""
    """A variation with none of its own has its product's."""
    status: str = "publish"
    price: Annotated[Figure | None, WrapValidator(_if_readable)] = None
    manage_stock: bool | Literal["parent"] = False
    stock_quantity: Figure | None = None
    stock_status: str = "instock"
    backorders_allowed: bool = False
    attributes: list[Choice] = Field(default_factory=list)
    image: Picture = Picture()


class Listed(Offer):
    name: Words = ""
    type: str = "simple"
    virtual: bool = False
    downloadable: bool = False
    categories: list[Term] = Field(default_factory=list)
    tags: list[Term] = Field(default_factory=list)
    images: list[Picture] = Field(default_factory=list)

    @property
    def is_gift_card(self) -> bool:
        return "gift" in self.type


def sku_of(item: Item) -> str | None:
    """Many shops give no SKUs, and an exchange needs one. wp-admin too calls such a product by its id."""
    product_id = item.variation_id or item.product_id
    return item.sku or (f"#{product_id}" if product_id else None)


class Catalogue:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._categories: dict[int, Term] = {}
        self._categories_until = 0.0

    async def products_of(self, items: Iterable[Item]) -> dict[int, Listed]:
        """Without those that have been deleted."""
        ids, found = list(dict.fromkeys(item.product_id for item in items if item.product_id)), []
        for start in range(0, len(ids), PAGE_SIZE):
            some = ",".join(map(str, ids[start : start + PAGE_SIZE]))
            found += (await self._client.rows("products", 1, include=some, _fields=",".join(Listed.model_fields))).rows
        return {product.id: product for product in map(Listed.model_validate, found) if product.id in ids}

    async def categories_of(self, product: Listed) -> list[str]:
        """Each with its parents, the deepest first. Then each by its bare name, which is how the shop knows it."""
        own = [each for each in product.categories if each.name and each.slug != "uncategorized"]
        if own and time.monotonic() >= self._categories_until:
            rows, _ = await self._client.rows("products/categories", _fields="id,name,parent")
            self._categories = {each.id: each for each in map(Term.model_validate, rows)}
            self._categories_until = time.monotonic() + CATEGORIES_KEEP_S
        paths = sorted(map(self._path, own), key=len, reverse=True)
        return list(dict.fromkeys([*map("/".join, paths), *(name for path in paths for name in path[1:])]))

    def _path(self, category: Term) -> list[str]:
        path, known = [category.name], self._categories.get(category.id)
        while known and len(path) < MAX_DEPTH and (known := self._categories.get(known.parent)):
            path.insert(0, known.name)
        return path

    async def variants_of(self, items: Iterable[Item]) -> list[Product]:
        products = list((await self.products_of(items)).values())[:MAX_PRODUCTS]
        # Prices are in the shop's own currency, which need not be the order's.
        currency = (await self._client.one("data/currencies/current") or {}).get("code") if products else None
        found = []
        for product in products:
            if product.type != "variable":
                found.append(_variant(product, product, currency))
                continue
            route = f"products/{product.id}/variations"
            rows, is_whole = await self._client.rows(route, _fields=",".join(Offer.model_fields))
            if not is_whole:
                raise Fault("A product has too many variations to be read from WooCommerce in full.")
            found += [_variant(offer, product, currency) for offer in map(Offer.model_validate, rows)]
            if product.sku:
                # For a line that has this SKU to find the variations by. With no price, it is never offered.
                found.append(Product(product.sku, product.name, None, [], family=_family(product), stock=0))
        return found


def _family(product: Listed) -> str:
    return f"woocommerce-{product.id}"


def _variant(offer: Offer, product: Listed, currency: str | None) -> Product:
    """With no category or tags, since a line has its own."""
    is_a_variation = offer is not product
    has_a_sku = offer.sku and not (is_a_variation and offer.sku == product.sku)
    choices = ", ".join(each.option for each in offer.attributes if each.option) if is_a_variation else ""
    return Product(
        offer.sku if has_a_sku else f"#{offer.id}",
        product.name,
        None,
        [],
        image_url=web_address(offer.image.src or next((each.src for each in product.images), None)),
        family=_family(product),
        variant=choices or None,
        price=None if offer.price is None or offer.price < 0 else f"{offer.price:f}",
        currency=currency,
        stock=_stock(offer, product),
    )


def _stock(offer: Offer, product: Listed) -> int | None:
    """A gift card is money, which is never sent as goods."""
    if not {offer.status, product.status} <= {"publish"} or product.is_gift_card or offer.stock_status == "outofstock":
        return 0
    counted = product if offer.manage_stock == "parent" else offer
    if not counted.manage_stock or counted.backorders_allowed:
        return None
    return max(0, int(counted.stock_quantity or 0))
