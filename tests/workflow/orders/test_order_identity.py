"""A later report never changes what a case is about, and never gives one order a second balance."""

from datetime import timedelta
from importlib import import_module

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import text

from tests.support.databases import on_both
from tests.support.shop import line, order, units
from workflow.orders import merging
from workflow.orders.files.contract import BadFile, Record
from workflow.orders.importing import importing
from workflow.refusal import Refusal
from workflow.store import orders

CAP, COAT, HAT = line("Cap", "20.00", sku="CAP"), line("Coat", "300.00", sku="COAT"), line("Hat", "20.00")
SMALL, LARGE = line("Tee", "10.00", sku="S"), line("Tee", "25.00", sku="L")
PAID = [{"method": "card", "amount": "40.00", "reference": "pi_1"}]
OTHER_PAYMENT = [PAID[0] | {"reference": "pi_2"}]
STRANGERS = {"email": "bo@example.com", "placed_at": "2026-01-05", "lines": [HAT]}


def names(shop):
    return {each.id: each.name for each in shop.read(orders.get, "A123").order.lines}


def import_files(shop, *files, correcting=False):
    with importing(shop.db, correcting=correcting) as importer:
        for file in files:
            importer.read(Record("row", each) for each in file)
        expected = importer.preview().orders
        importer.accept()
        tally = importer.apply().orders
    assert tally == expected
    return tally


@pytest.mark.parametrize(
    ("first", "later", "paid"),
    [
        ([CAP, COAT], [COAT, CAP], "20.00"),
        ([CAP, COAT], [HAT, COAT, CAP], "20.00"),
        ([CAP, COAT], [COAT, CAP | {"name": "Wool cap"}], "20.00"),
        ([SMALL, LARGE], [LARGE, SMALL], "10.00"),
        ([HAT, HAT | {"discount": "5.00"}], [HAT | {"discount": "5.00"}, HAT], "20.00"),
        ([CAP | {"id": "1"}, COAT | {"id": "x"}], [COAT | {"id": "1"}, CAP | {"id": "x"}], "20.00"),
    ],
    ids=["sorted", "added", "renamed", "one name", "one product", "ids swapped"],
)
async def test_a_case_stays_on_its_product(shop, first, later, paid):
    case = await shop.case_for(order(*first), items=units())
    await shop.imports(order(*later))
    case = await shop.act(case, "edit", note="Looked again.", items=units())
    await shop.act(case, "approve")
    assert shop.paid() == [paid]


async def test_sorted_rows_are_no_change_even_after_a_refund(shop):
    await shop.act(await shop.case_for(order(CAP, COAT, discount="0.01"), items=units()), "approve")
    tally = await shop.imports(order(COAT, CAP, discount="0.01"))
    assert (tally.unchanged, tally.flagged) == (1, 0)


async def test_a_case_says_that_its_product_has_gone_and_finds_it_again_if_it_is_back(shop):
    case = await shop.case_for(order(CAP), items=units())
    await shop.imports(order(COAT))
    await shop.imports(order(HAT, COAT))
    with pytest.raises(Refusal, match="order changed"):
        await shop.act(case, "approve")
    assert "It was Cap" in shop.case(case).quote.why
    assert (shop.paid(), names(shop)) == ([], {"2": "Coat", "3": "Hat"})
    await shop.imports(order(COAT, CAP))
    assert names(shop) == {"1": "Cap", "2": "Coat"}


async def test_a_line_that_is_added_has_its_position_or_its_own_id(shop):
    await shop.case_for(order(CAP), items=units())
    await shop.imports(order(CAP, COAT, HAT | {"id": "hat-7"}))
    assert names(shop) == {"1": "Cap", "2": "Coat", "hat-7": "Hat"}


async def test_refunded_units_stay_refunded_when_their_product_is_renamed(shop):
    await shop.imports(order(HAT | {"refunded_quantity": 1}, COAT, refunded="20.00"))
    await shop.imports(order(COAT, HAT | {"name": "Sun hat"}, refunded="20.00"))
    assert [item.title for item in (await shop.open()).quote.items] == ["Coat"]


async def test_the_rest_of_a_part_payment_can_come_in_after_a_refund(shop):
    two = [line(), HAT]
    await shop.act(await shop.case_for(order(*two, payments=PAID), items=units()), "approve")
    assert not (await shop.imports(order(*two, payments=[PAID[0] | {"amount": "60.00"}]))).flagged
    await shop.act(await shop.open(), "approve")
    assert shop.paid() == ["20.00", "20.00"]


@on_both
@pytest.mark.parametrize(
    "spelling", ["1001", "＃１００１", "001001", "1001 .", "1001.0", "1,001", "WC-1001", "No. 1001"]
)
async def test_an_order_is_one_however_its_number_is_spelt(shop, spelling):
    await shop.act(await shop.case_for(order(id="#1001", payments=PAID)), "approve")
    assert import_files(shop, [order(id=spelling, payments=PAID)]).unchanged == 1
    with pytest.raises(Refusal, match="has been refunded"):
        await shop.open(order_id=spelling)


async def test_two_spellings_in_one_import_are_one_order(shop):
    assert import_files(shop, [order(id="SO-7")], [order(id="so7", disputed=True)]).added == 1
    assert [each.disputed for each in shop.read(lambda tx: list(orders.every(tx)))] == [True]


async def test_another_order_with_a_like_number_is_kept_apart(shop):
    assert import_files(shop, [order(id="#1001"), order(id="1001", **STRANGERS)]).added == 2


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (order(id="1001"), order(id="WC-1001")),
        (order(id="1001", payments=PAID), order(id="WC-1001", payments=OTHER_PAYMENT)),
        (order(id="1001", payments=PAID), order(HAT, id="B-1001", payments=PAID)),
        (order(id="A-1001", payments=PAID), order(id="B-1001", payments=PAID)),
    ],
    ids=["no reference", "another payment", "one checkout in two parts", "two prefixes"],
)
async def test_a_prefix_makes_another_order_unless_payment_and_goods_agree(shop, first, second):
    assert import_files(shop, [first, second]).added == 2


async def test_another_customers_order_of_the_same_goods_that_day_is_told_by_its_payment(shop):
    await shop.case_for(order(placed_at="2026-03-01T09:00:00Z", payments=PAID))
    other = {"email": "bo@example.com", "payments": OTHER_PAYMENT}
    tally = await shop.imports(order(placed_at="2026-03-01T11:30:00Z", **other))
    assert tally.problems[0]["problem"] == merging.NUMBER_IS_TAKEN
    assert (await shop.imports(order(placed_at="2026-03-01T09:00:00Z", **other))).updated == 1


@pytest.mark.parametrize("same", [None, *STRANGERS])
async def test_another_order_under_a_stored_number_is_not_imported(shop, same):
    await shop.case_for(order())
    other = order(**{name: value for name, value in STRANGERS.items() if name != same})
    for correcting in (False, True):
        assert import_files(shop, [other], correcting=correcting).problems[0]["problem"] == merging.NUMBER_IS_TAKEN
    assert shop.read(orders.get, "A123").order == order()
    with pytest.raises(BadFile, match="a number of its own"):
        import_files(shop, [order()], [other])


@pytest.mark.parametrize("changed", STRANGERS)
async def test_the_customer_the_date_or_the_goods_can_be_corrected(shop, changed):
    await shop.imports(order())
    assert (await shop.imports(order(**{changed: STRANGERS[changed]}))).updated == 1


async def test_a_mistaken_order_with_no_case_can_be_replaced(shop):
    await shop.imports(order(refunded="5.00"))
    import_files(shop, [order(**STRANGERS)], correcting=True)
    stored = shop.read(orders.get, "A123")
    assert (stored.order, stored.elsewhere.amount_minor) == (order(**STRANGERS), 0)


async def migrated_with_both_spellings(shop, *steps):
    """Runs the migration on tables in which two rows of one order have each had their `steps`."""
    opened = []
    for (order_id, lines), step in zip([("#1001", [CAP, COAT, HAT]), ("1001", [HAT, COAT, CAP])], steps, strict=True):
        await shop.db.write(lambda tx: tx.sql.execute(text("UPDATE orders SET number_key = NULL")))
        await shop.imports(order(*lines, id=order_id))
        shop.clock.now += timedelta(minutes=1)
        case = step and await shop.open(order_id=order_id, items=units(1, step[0]))
        opened.append(await shop.act(case, "approve") if step and step[1] == "paid" else case)

    def upgrade(tx):
        for name in ("number_key", "alias_key"):
            tx.sql.execute(text(f"DROP INDEX ix_orders_{name}"))
        for name in ("number_key", "alias_key", "copy_of"):
            tx.sql.execute(text(f"ALTER TABLE orders DROP COLUMN {name}"))
        with Operations.context(MigrationContext.configure(tx.sql)):
            import_module("workflow.store.migrations.versions.0014_one_row_for_an_order").upgrade()

    await shop.db.write(upgrade)
    await shop.restart()
    return opened


@on_both
async def test_an_order_that_was_stored_and_refunded_under_two_spellings_gets_one_balance(shop):
    await migrated_with_both_spellings(shop, ("1", "paid"), ("2", "paid"))
    for spelling in ("1001", "#1001"):
        assert [each.id for each in shop.read(orders.named, spelling)] == ["1001"]
    rest = (await shop.open(order_id="#1001")).quote
    assert ([item.title for item in rest.items], rest.available_minor) == (["Hat"], 2000)
    assert import_files(shop, [order(CAP, COAT, HAT, id="#1001")]).unchanged == 1


async def test_an_open_case_on_a_second_copy_is_not_paid_as_well(shop):
    _, waiting = await migrated_with_both_spellings(shop, ("1", "paid"), ("3", "open"))
    with pytest.raises(Refusal, match="order changed"):
        await shop.act(waiting, "approve")
    assert shop.case(waiting).quote.amount_minor == 0
    assert "second copy of order #1001" in " ".join(shop.case(waiting).quote.notes)


async def test_the_only_case_on_an_order_that_was_stored_twice_goes_on(shop):
    waiting, _ = await migrated_with_both_spellings(shop, ("1", "open"), None)
    await shop.act(waiting, "approve")
    assert shop.paid("#1001") == ["20.00"]


async def test_a_report_that_is_silent_on_payments_does_not_settle_a_part_payment(shop):
    await shop.imports(order(line(), HAT, payments=PAID))
    await shop.imports(order(line(), HAT))
    assert (await shop.open(items=units(1, "2"))).quote.amount_minor == 0
