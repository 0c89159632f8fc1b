"""Discount codes and groups, as later reports and erasure treat them."""

import pytest

from tests.support.shop import line, order, units
from workflow.orders.masking import without_person
from workflow.orders.merging import merge
from workflow.store import orders


def shirts(group=None, **fields):
    paid, free = line("Shirt", "20.00", 2, group=group), line("Shirt", "20.00", discount="20.00", group=group)
    return order(paid, free, line(), **fields)


def offers(stored):
    return [each.group for each in stored.lines], stored.discount_codes


TIED = shirts("3 for 2", discount_codes=["THREE"])


@pytest.mark.parametrize("trust", ["export", "answer", "books"])
async def test_an_order_with_a_refund_takes_a_new_group_and_pays_no_more_for_it(shop, trust):
    await shop.act(await shop.case_for(shirts(), items=units(2)), "approve")
    (outcome,) = await shop.db.write(merge, TIED, trust)
    stored = shop.read(orders.get, "A123")
    assert (outcome.counted_as, outcome.problem, stored.flag) == ("updated", None, None)
    assert offers(stored.order) == offers(TIED)
    assert (await shop.open(items=units(line_id="2"))).quote.amount_minor == 0


async def test_an_export_with_no_such_columns_takes_nothing_back_unless_it_is_a_correction(shop):
    await shop.imports(TIED)
    assert (await shop.imports(shirts())).unchanged == 1
    await shop.db.write(merge, shirts(), "correction")
    assert offers(shop.read(orders.get, "A123").order) == offers(shirts())


async def test_a_group_that_a_refund_rested_on_is_not_undone(shop):
    await shop.act(await shop.case_for(TIED, items=units(line_id="2")), "approve")
    await shop.db.write(merge, shirts(), "correction")
    assert (await shop.imports(shirts("Renamed"))).flagged == 0
    apart = order(*(each.model_dump() | {"group": each.group and each.id} for each in TIED.lines))
    assert (await shop.imports(apart)).flagged == 1
    assert offers(shop.read(orders.get, "A123").order) == (["Renamed", "Renamed", None], ["THREE"])


def test_erasure_takes_a_name_out_of_codes_and_groups_and_keeps_the_groups_apart():
    names = ["For Ava", "For Ava", "For Jo Park", "Tea set"]
    bought = order(*(line(group=name) for name in names), discount_codes=["ava10", "SAVA10", "JOPARK-5"])
    erased = without_person(bought, ["Jo Park"])
    assert offers(erased) == (
        ["[erased] 1", "[erased] 1", "[erased] 2", "Tea set"],
        ["[erased] 1", "SAVA10", "[erased] 2"],
    )
    assert without_person(bought, stored=erased) == without_person(erased) == erased
