from sqlalchemy import insert

from bot.chat.reports import report
from bot.presenting.report import Report
from tests.support.databases import on_both
from tests.support.shop import AGENT, EMAIL, MANAGER, NOW, line, order, units
from workflow import staff
from workflow.case import cases
from workflow.erasure import erasing
from workflow.reports import return_rates
from workflow.reports.period import read_period
from workflow.reports.return_rates import Units
from workflow.store import shop as shop_values
from workflow.store import tables

MARCH = read_period("2026-03", NOW, "America/New_York")


def rates(shop, period=MARCH):
    return shop.read(lambda tx: return_rates.of_period(tx, period, with_customers=True))


def tees(name, quantity, size="M", **fields):
    return order(line("Tee", "20.00", quantity, variant=size, sku=f"TEE-{size}"), id=name, **fields)


async def back(shop, bought, quantity=1, **request):
    case = await shop.case_for(bought, items=units(quantity), **{"reason": "size_fit"} | request)
    return await shop.act(case, "approve")


@on_both
async def test_the_rate_is_of_the_same_orders_with_too_small_apart_and_small_samples_last(shop):
    await back(shop, tees("A", 20), 3, fit="too_small")
    await back(shop, tees("B", 10, placed_at="2026-03-01"), fit="too_big")
    await back(shop, tees("C", 20, "L"), 8)
    await back(shop, order(id="ONE"), reason="damaged")
    await back(shop, tees("FEBRUARY", 5, placed_at="2026-03-01T04:59:00Z"), 5)
    await shop.case_for(tees("UNDECIDED", 10), reason="size_fit")

    found = rates(shop)
    assert [(row.title, row.units) for row in found.variants] == [
        ("Tee (L)", Units(20, 8, other_fit=8)),
        ("Tee (M)", Units(40, 4, too_small=3, too_big=1)),
        ("Kettle", Units(1, 1, faulty=1)),
    ]
    assert [(row.title, row.units.rate) for row in found.products] == [("Tee", 0.2), ("Kettle", 1)]
    assert rates(shop, read_period("2026-02", NOW, MARCH.timezone)).whole == Units(5, 5, other_fit=5)


@on_both
async def test_goods_that_never_came_are_neither_sold_nor_returned_and_a_repair_is_no_return(shop):
    unshipped = {"status": "paid", "delivered_at": None}
    await back(shop, tees("CANCELLED", 3, **unshipped), 2, reason="changed_mind")
    await back(shop, tees("LOST", 1), reason="not_received")
    await shop.act(await shop.case_for(tees("REPAIRED", 1)), "resolve", how="repair")
    await shop.act(await shop.case_for(tees("SWAPPED", 1)), "resolve", how="exchange")
    await shop.imports(
        tees("UNPAID", 9, status="unpaid", delivered_at=None),
        order(line(quantity=2, refunded_quantity=1), id="BACK-BEFORE", refunded="40.00"),
        order(line(quantity=2, refunded_quantity=1), id="OFF-BEFORE", refunded="40.00", **unshipped),
    )
    assert rates(shop).whole == Units(6, 2, faulty=1, refunded_elsewhere=1)


async def test_only_managers_see_who_returns_most_and_neither_a_gift_nor_an_erased_customer_is_listed(shop):
    await back(shop, tees("A", 4), 2)
    await shop.imports(tees("B", 1, email=EMAIL.upper()))
    await back(shop, tees("GONE", 5, email="gone@example.com"), 5)
    await shop.db.write(erasing.erase_order, "GONE")
    gift = await back(shop, tees("GIFT", 3, email="giver@example.com"), 3)
    with shop.db.writing() as tx:
        cases.change(tx, gift, request=gift.request.model_copy(update={"gift": True}))

    found = rates(shop)
    assert [(one.email, one.orders, one.units.returned, one.units.sold) for one in found.customers] == [
        (EMAIL, 2, 2, 5)
    ]
    assert found.whole.returned == 10
    for who, sees in ((AGENT, False), (MANAGER, True)):
        drawn = str(shop.read(report, shop, shop.read(staff.find, who.name), "2026-03").props)
        assert (EMAIL in drawn, "downloads/customers" in drawn) == (sees, sees)


async def test_it_says_so_while_a_live_source_has_given_only_some_orders(shop):
    await back(shop, tees("A", 1))
    with shop.db.writing() as tx:
        tx.sql.execute(insert(tables.order_checks), {"order_id": "A", "asked_at": NOW, "found": True})
    (warning,) = shop.read(Report, MARCH).warnings()
    assert "return rates are too high" in warning
    await shop.db.write(shop_values.keep, "last_import", NOW.isoformat())
    assert shop.read(Report, MARCH).warnings() == []


async def test_goods_of_one_name_and_no_variant_are_told_apart_by_sku(shop):
    await back(shop, order(line("Tee", "20.00", sku="TEE-L"), line("Tee", "20.00", 10, sku="TEE-S")))
    found = rates(shop)
    assert [(row.sku, row.units.sold, row.units.returned) for row in found.variants] == [
        ("TEE-L", 1, 1),
        ("TEE-S", 10, 0),
    ]
    assert [row.units.sold for row in found.products] == [11]
