"""Which of a Shopify order's lines are tied, and which a person must look at."""

import pytest

from policies.balance import what_was_paid
from policies.order import MAY_HAVE_EARNED, SHARED_ON_A_GUESS
from tests.policies.quoting import quote_for
from tests.workflow.integrations.shopify.store import allocated, item, offer, three_for_two
from workflow.integrations.shopify.orders import MATE_CAME_BACK, MAY_BE_TAKEN_ON, TAKEN_ON
from workflow.integrations.shopify.records import WORK_SCOPES

FREE, HALF, TENTH = offer("Gift"), offer("HALF", percent=50, kind="Code"), offer("Sale", percent=10)
ON_ALL = offer("WELCOME", percent=10, kind="Code", target="ALL")


def goods(title, price, *pairs, quantity=1, bundle=None, **fields):
    group = bundle and {"id": f"gid://shopify/LineItemGroup/{bundle}", "title": "Tea set"}
    return item(title, price, quantity, **allocated(*pairs), lineItemGroup=group, **fields)


MUG = goods("Mug", 10)
TIED = {
    "an automatic offer": ([*three_for_two(), MUG], ["3 for 2", "3 for 2", None], [2667, 1333, 1000]),
    "a code": ([goods("Pot", 60, (HALF, 0)), goods("Cup", 20, (HALF, 10))], ["HALF"] * 2, [5250, 1750]),
    "a gift": ([goods("Pot", 90, (FREE, 0)), goods("Cup", 10, (FREE, 10))], ["Gift"] * 2, [8100, 900]),
    "a split line": ([goods("Cup", 20), goods("Cup", 20, (HALF, 10))], ["HALF"] * 2, [1500, 1500]),
    "some of a line": ([goods("Cup", 20, (FREE, 20), quantity=3)], ["Gift"], [4000]),
    "two of one bundle": (
        [goods("Pot", 30, bundle=1), goods("Cup", 5, bundle=1), goods("Pot", 30, bundle=2), goods("Jug", 9, bundle=2)],
        ["Tea set", "Tea set", "Tea set (2)", "Tea set (2)"],
        [3000, 500, 3000, 900],
    ),
    "a bundle that earned a gift": (
        [goods("Pot", 60, (FREE, 0), bundle=1), goods("Cup", 30, bundle=1), goods("Tea", 10, (FREE, 10)), MUG],
        [*["Gift + Tea set"] * 3, None],
        [5400, 2700, 900, 1000],
    ),
}
PLAIN = {
    "a share off some products": [goods("Pot", 60, (TENTH, 6)), goods("Cup", 20, (TENTH, 4), quantity=2), MUG],
    "an amount off some": [goods("Pot", 60, (offer(percent=None), 5)), goods("Cup", 5, (offer(percent=None), 5)), MUG],
    "half off two units": [goods("Cup", 20, (HALF, 20), quantity=2), MUG],
    "one on top of another": [goods("Cup", 20, (offer(percent=None), 20), (HALF, 10), quantity=2), MUG],
    "off the order, but for one line": [goods("Pot", 60, (ON_ALL, 6)), goods("Cup", 20, (ON_ALL, 0))],
    "a share that rounds to nothing": [goods("Pot", 60, (TENTH, 6)), goods("Bag", "0.04", (TENTH, 0))],
    "a share of a free sample": [goods("Pot", 60, (TENTH, 6)), goods("Sample", 0, (TENTH, 0))],
    "a gift card left out": [goods("Pot", 60, (TENTH, 6)), goods("Card", 50, (TENTH, 0), isGiftCard=True)],
    "a dent, by hand": [goods("Cup", 20), goods("Cup", 20, (offer("Dent", percent=50, kind="Manual"), 10))],
    "a subscription": [goods("Tea", 20), goods("Tea", 20, (TENTH, 2), sellingPlan={"name": "Monthly"})],
}


@pytest.fixture
def read(store, fetcher):
    async def read(items=None, **fields):
        if items:
            store.add_order(items=items, **fields)
        order = await fetcher.fetch("#1001")
        assert (what_was_paid(order).problem, what_was_paid(order).outstanding_minor) == (None, 0)
        return order

    return read


def groups(order):
    return [line.group for line in order.lines]


def doubts(order):
    return [line.doubts for line in order.lines]


def values(order):
    return [line.total_minor for line in what_was_paid(order).lines.values()]


@pytest.mark.parametrize(("items", "names", "worth"), TIED.values(), ids=TIED)
async def test_goods_that_shopify_ties_share_their_discount(read, items, names, worth):
    order = await read(items)
    assert (groups(order), values(order), any(doubts(order))) == (names, worth, False)


@pytest.mark.parametrize("items", PLAIN.values(), ids=PLAIN)
async def test_a_plain_discount_ties_nothing_and_leaves_no_doubt(read, items):
    order = await read(items, discountCodes=["HALF", "SHIP"])
    assert (any(groups(order)), any(doubts(order)), order.discount_codes) == (False, False, ["HALF", "SHIP"])


async def test_a_split_line_beside_other_goods_is_tied_with_a_doubt(read):
    order = await read([goods("Cup", 20), goods("Cup", 20, (FREE, 20)), MUG])
    assert groups(order) == ["Gift", "Gift", None]
    assert doubts(order) == [[SHARED_ON_A_GUESS], [SHARED_ON_A_GUESS], [MAY_HAVE_EARNED]]


@pytest.mark.parametrize("given", [(FREE, 20), (offer("Buy a pot, get a cup", percent=50), 10)], ids=["free", "half"])
async def test_a_person_looks_where_shopify_does_not_say_what_earned_a_reward(read, given):
    order = await read([goods("Pot", 60), goods("Cup", 20, given)])
    result = quote_for(order, items=[{"line_id": order.lines[0].id, "quantity": 1}])
    assert (groups(order), "lower the amount" in " ".join(result.notes)) == ([None, None], True)


async def test_a_unit_added_by_an_edit_is_no_part_of_an_offer(read):
    assert groups(await read([goods("Cup", 20, (TENTH, 2)), goods("Cup", 20)], edited=True)) == [None, None]


async def test_a_free_item_that_was_edited_off_leaves_the_others_at_what_they_cost(read, store):
    placed = store.add_order(items=three_for_two(), edited=True)
    store.add_refund(placed, lines=[(placed["lineItems"][1], 1)])
    assert values(await read()) == [4000]


async def test_a_free_item_taken_back_in_the_admin_is_pointed_out_on_the_rest(read, store):
    store.fulfil(placed := store.add_order(items=[*three_for_two(), MUG]))
    store.add_refund(placed, lines=[(placed["lineItems"][1], 1)])
    assert doubts(await read())[::2] == [[MATE_CAME_BACK], []]


@pytest.mark.parametrize(
    ("status", "doubt"),
    [("UNFULFILLED", []), ("ON_HOLD", []), ("IN_PROGRESS", [TAKEN_ON]), ("PENDING_FULFILLMENT", [TAKEN_ON])],
)
async def test_an_order_that_the_warehouse_has_taken_on_is_not_plainly_unshipped(read, status, doubt):
    assert doubts(await read([MUG], displayFulfillmentStatus=status)) == [doubt]


@pytest.mark.parametrize("may_see_them", [True, False])
async def test_fulfilment_orders_say_which_lines_were_taken_on(read, store, may_see_them):
    store.scopes |= set(WORK_SCOPES if may_see_them else ())
    placed = store.add_order(items=[item(name) for name in "ABCDEF"])
    sent, packed, asked, stopped, waiting, _unseen = placed["lineItems"]
    store.fulfil(placed, [(sent, 1)])
    store.assign(placed, [packed], "IN_PROGRESS")
    store.assign(placed, [asked], request="SUBMITTED")
    store.assign(placed, [stopped], "CANCELLED", "SUBMITTED")
    store.assign(placed, [stopped, waiting])
    told = [[TAKEN_ON], [TAKEN_ON], [], []] if may_see_them else [[MAY_BE_TAKEN_ON]] * 4
    assert doubts(await read()) == [[], *told, [MAY_BE_TAKEN_ON]]
