"""A desk that looks orders up in Shopify and pays by hand."""

import pytest

from tests.workflow.integrations.shopify.store import item
from workflow.integrations.registry import exports
from workflow.integrations.shopify.ids import line_id
from workflow.orders.files.contract import Options, Record
from workflow.orders.files.reading import read_file
from workflow.payouts.provider import Manual
from workflow.refusal import Refusal
from workflow.store import orders
from workflow.store.orders import FLAGS

EXPORT = """\
Name,Email,Financial Status,Fulfillment Status,Fulfilled at,Currency,Subtotal,Shipping,Taxes,Total,Created at,\
Lineitem quantity,Lineitem name,Lineitem price,Payment Method,Payment Reference
#1001,ava@example.com,paid,fulfilled,2026-03-02 09:00:00 +0000,USD,80.00,0.00,0.00,80.00,2026-03-01 15:00:00 +0000,\
2,Kettle - Silver,40.00,Shopify Payments,c123.1
"""


@pytest.fixture
def placed(store):
    placed = store.add_order(
        items=[item("Kettle", quantity=2, variantTitle="Silver")], createdAt="2026-03-01T15:00:00Z"
    )
    store.fulfil(placed, shipped="2026-03-02T09:00:00Z", delivered="2026-03-04T15:00:00Z")
    return placed


@pytest.fixture
async def shop(shop):
    shop.provider = Manual()
    await shop.restart()
    return shop


@pytest.fixture
def go_live(shop, fetcher):
    async def go_live():
        shop.fetcher = fetcher
        await shop.restart()
        await shop.orders.refresh("1001")

    return go_live


@pytest.fixture
async def imported(shop, tmp_path):
    (tmp_path / "export.csv").write_text(EXPORT)
    read = read_file(tmp_path / "export.csv", Options(), exports())
    await shop.imports(*(each.value for each in read if isinstance(each, Record)))


async def ask_for_one(shop, line):
    return await shop.open(order_id="#1001", items=[{"line_id": line, "quantity": 1}])


async def refund_by_hand(shop, store, placed, line):
    case = await shop.act(await shop.act(await ask_for_one(shop, line), "approve"), "claim")
    store.add_refund(placed, "40.00", lines=[(placed["lineItems"][0], 1)])
    assert (await shop.act(case, "mark_paid", reference="in the admin")).status == "refunded"


async def test_a_payout_made_by_hand_in_shopifys_admin_counts_once(shop, store, placed, go_live):
    await go_live()
    line = line_id(placed["lineItems"][0]["id"])
    await refund_by_hand(shop, store, placed, line)
    second = await ask_for_one(shop, line)
    assert (second.proposal.verdict, second.proposal.amount_minor) == ("eligible", 4000)


async def test_an_imported_order_becomes_the_live_one(shop, placed, imported, go_live):
    await go_live()
    [order] = shop.read(orders.named, "1001")
    assert order.payments[0].reference == placed["transactions"][0]["id"]
    assert (await ask_for_one(shop, order.lines[0].id)).proposal.amount_minor == 4000


async def test_an_imported_order_with_a_payout_keeps_its_lines_and_its_ledger(shop, store, placed, imported, go_live):
    await refund_by_hand(shop, store, placed, "1")
    await go_live()
    second = await ask_for_one(shop, "1")
    assert (second.proposal.amount_minor, second.proposal.available_minor) == (4000, 4000)
    assert FLAGS["not_applied"] in second.proposal.notes


async def test_a_case_from_before_going_live_is_paid_once_staff_pick_its_item_again(shop, placed, imported, go_live):
    case = await ask_for_one(shop, "1")
    await go_live()
    with pytest.raises(Refusal):
        await shop.act(case, "approve")
    items = [{"line_id": line_id(placed["lineItems"][0]["id"]), "quantity": 1}]
    case = await shop.act(await shop.act(shop.case(case), "edit", note="Went live", items=items), "approve")
    assert [payout.amount_minor for payout in shop.payouts(case)] == [4000]
