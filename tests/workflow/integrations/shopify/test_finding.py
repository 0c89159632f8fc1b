"""Which order a name means, and what happens when Shopify shows less than there is."""

from datetime import UTC, datetime

import pytest

from tests.workflow.integrations.shopify import server
from tests.workflow.integrations.shopify.store import days_ago, item
from workflow.case import customer_history
from workflow.integrations.shopify.client import Fault
from workflow.integrations.shopify.records import LINES
from workflow.orders.live import Live
from workflow.orders.source import SourceDown
from workflow.store import orders


@pytest.mark.parametrize("typed", ["#1001", "1001", " # 1001 ", "＃１００１"])
async def test_a_name_matches_exactly_with_or_without_its_sign(store, fetcher, typed):
    for name in ("#10011", "#1001-A", "EN1001", "#1001"):
        store.add_order(name)
    assert (await fetcher.fetch(typed)).id == "#1001"


async def test_a_part_of_a_name_is_no_order(store, fetcher):
    store.add_order("#10011")
    assert await fetcher.fetch("1001") is None


async def test_the_exact_name_is_found_behind_a_page_of_near_ones(store, fetcher):
    for name in [*(f"#1001{n}" for n in range(120)), "#1001"]:
        store.add_order(name)
    assert (await fetcher.fetch("1001")).id == "#1001"


@pytest.mark.parametrize(
    "typed", ['1" OR email:"ava@example.com', "100*", "1001\\", "name:1001", "(1001)", "#", "a\nb"]
)
async def test_a_text_that_could_change_the_search_is_never_sent(shopify, store, fetcher, typed):
    store.add_order("#1001")
    assert await fetcher.fetch(typed) is None
    assert shopify.requests == []


async def test_search_words_stay_inside_the_phrase(store, fetcher):
    store.add_order("#1001")
    assert await fetcher.fetch("7 OR -1001") is None
    assert store.searches[0] == 'name:"7 or -1001" OR name:"#7 or -1001"'


async def test_two_orders_of_one_name_are_not_chosen_between(store, fetcher):
    store.add_order("#1001")
    store.add_order("#1001", email="ben@example.com")
    with pytest.raises(SourceDown, match="2 orders"):
        await fetcher.fetch("#1001")


async def test_an_order_behind_the_sixty_day_limit_is_not_called_unknown(store, fetcher):
    store.add_order("#1001", createdAt=days_ago(90))
    store.add_order("#1002")
    assert await fetcher.fetch("1001")
    assert await fetcher.fetch("1000") is None
    store.scopes.remove("read_all_orders")
    with pytest.raises(SourceDown, match="read_all_orders"):
        await fetcher.fetch("1001")
    assert await fetcher.fetch("1002")
    assert await fetcher.fetch("1003") is None


@pytest.mark.parametrize("withheld", ["email", "phone", "address"])
async def test_withheld_customer_data_is_not_taken_for_none(store, fetcher, withheld):
    store.add_order()
    store.withheld = {withheld}
    for asking in (fetcher.fetch("1001"), fetcher.check()):
        with pytest.raises(SourceDown, match="customer data"):
            await asking


async def test_a_product_that_may_not_be_read_is_not_taken_for_a_deleted_one(store, fetcher):
    store.add_order()
    store.scopes.remove("read_products")
    with pytest.raises(SourceDown, match="product"):
        await fetcher.fetch("1001")


@pytest.mark.parametrize("scope", ["read_orders", "read_products", "read_customers", "read_all_orders"])
async def test_the_check_names_a_missing_scope(store, fetcher, scope):
    store.scopes = {"read_orders", "read_products", "read_customers", "read_all_orders"}
    store.add_order()
    await fetcher.check()
    assert await fetcher.fetch("1001")
    store.scopes.remove(scope)
    with pytest.raises(SourceDown, match=scope):
        await fetcher.check()


async def test_the_check_notices_a_retired_version(shopify, fetcher):
    shopify.version = "2028-01"
    with pytest.raises(SourceDown, match="Update refundbot"):
        await fetcher.check()


def long_order(store):
    order = store.add_order(items=[item(f"Part {n}", "1.00") for n in range(120)], paid=False)
    for _ in range(7):
        store.add_shipping(order, "2.00")
    sale = store.add_transaction(order, "SALE", "134.00")
    store.fulfil(order)
    refund = store.add_refund(order, lines=[(line, 1) for line in order["lineItems"][:60]])
    refund["transactions"] = [store.add_transaction(order, "REFUND", "5.00", parent=sale) for _ in range(12)]
    return order


async def test_every_long_list_is_read_to_its_end(store, fetcher):
    long_order(store)
    order = await fetcher.fetch("1001")
    assert [line.shipped for line in order.lines] == [True] * 120
    assert sum(line.refunded_quantity for line in order.lines) == 60
    assert (order.shipping, [refund.amount for refund in order.refunds]) == (14, [60])


@pytest.mark.parametrize("query", ["FindOrder", "query Order", "MoreLines", "ShippedUnits", "MoreRefundTransactions"])
async def test_a_failed_page_fails_the_whole_order(shopify, store, fetcher, query):
    long_order(store)
    shopify.fail_next(server.error_in_a_200("INTERNAL_SERVER_ERROR"), on=query)
    with pytest.raises(SourceDown):
        await fetcher.fetch("1001")


async def test_a_list_past_the_bound_is_not_used_in_part(store, fetcher, monkeypatch):
    long_order(store)
    monkeypatch.setattr("workflow.integrations.shopify.client.MAX_PAGES", 2)
    with pytest.raises(SourceDown, match="too large"):
        await fetcher.fetch("1001")


async def test_a_page_with_no_cursor_is_not_read_twice(client):
    page = {"nodes": [{"id": "1"}], "pageInfo": {"hasNextPage": True, "endCursor": None}}
    with pytest.raises(Fault, match="to its end"):
        await LINES.whole(client, {"id": "gid://shopify/Order/1", "lineItems": page})


async def test_an_order_that_changes_between_pages_is_not_used(shopify, store, fetcher):
    order = long_order(store)

    def change(run):
        order["updatedAt"] = days_ago(0)
        return run()

    shopify.fail_next(change, on="MoreLines")
    with pytest.raises(SourceDown, match="changed"):
        await fetcher.fetch("1001")


@pytest.mark.parametrize("name", ["transactions", "fulfillments"])
async def test_a_list_shorter_than_shopifys_count_is_not_used(store, fetcher, name):
    store.add_order(**{f"{name}Count": {"count": 300, "precision": "EXACT"}})
    with pytest.raises(SourceDown, match=f"only some of the order's {name}"):
        await fetcher.fetch("1001")


async def test_an_address_finds_its_own_orders_and_fetches_only_those_that_changed(shop, shopify, store, fetcher):
    shop.clock.now = datetime.now(UTC)
    store.add_order("#1001", email="O'Neil+x@example.com")
    changing = store.add_order("#1002", email="o'neil+x@example.com")
    store.add_order("#1003", email="o'neil+x@example.com.au")
    source = Live(shop.db, fetcher)

    await source.refresh_address("O'NEIL+x@example.com")
    assert store.searches[0] == 'email:"o\'neil+x@example.com"'
    assert sorted(order.id for order in shop.read(lambda tx: list(orders.every(tx)))) == ["#1001", "#1002"]
    assert not shop.read(customer_history.last_search, "#1001").too_many

    shopify.requests.clear()
    changing["updatedAt"] = days_ago(0)
    await source.refresh_address("o'neil+x@example.com")
    assert [each.variables["id"] for each in shopify.requests if each.operation == "Order"] == [changing["id"]]


@pytest.mark.parametrize("typed", ['a@b.c" OR name:"1001', "*@example.com", "ava@example.com\\"])
async def test_an_address_that_could_change_the_search_is_never_sent(shopify, fetcher, typed):
    assert (await fetcher.search(typed), shopify.requests) == (None, [])


async def test_sixty_days_of_orders_are_not_a_whole_history(store, fetcher):
    store.add_order("#1001")
    assert (await fetcher.search("ava@example.com")).is_all
    store.scopes.remove("read_all_orders")
    assert not (await fetcher.search("ava@example.com")).is_all
