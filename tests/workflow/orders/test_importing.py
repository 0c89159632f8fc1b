import shutil
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import event

from policies.order import Product
from tests.support.databases import commit_and_break, databases, on_both, on_postgres, rows
from tests.support.shop import Clock, line, order
from tests.workflow.orders.imports import every_row, records, run
from workflow.orders import merging
from workflow.orders.files.contract import BadFile, Record
from workflow.orders.importing import ABANDONED_AFTER, BATCH, MAY_BE_ACCEPTED, Importer, finish_unfinished, importing
from workflow.store import orders, products
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Database

JACKET = Product("J-1", "Trail jacket", "clothing", ["final-sale"])


@pytest.fixture
def db(tmp_path, empty_database):
    with closing(Database(databases.new() or shutil.copy(empty_database, tmp_path / "db"), Clock())) as db:
        yield db


def stored(db):
    with db.reading() as tx:
        return orders.get(tx, "A123")


@on_both
def test_a_conflicting_duplicate_names_both_places_and_leaves_nothing(db):
    before = every_row(db)
    with pytest.raises(BadFile, match=rf"row {BATCH + 2}: order A123 is also at row 1,"):
        run(db, [order(), *(order(id=n) for n in range(BATCH)), order(country="US")])
    assert every_row(db) == before


@on_both
def test_the_later_file_wins_but_frees_no_refund_and_a_repeat_changes_nothing(db):
    files = [order(refunded="5"), order(refunded="5")], [order(refunded="5", country="US")], [order()]
    assert run(db, *files).orders.added == 1
    assert (stored(db).order.country, stored(db).elsewhere.amount_minor) == ("US", 500)
    before = every_row(db)
    db.clock.now += timedelta(hours=1)
    assert run(db, *files).orders.unchanged == 1
    assert every_row(db) == before


def test_a_dry_run_gives_the_true_counts_and_changes_nothing(db):
    run(db, [order(), order(id="B")])
    file = [order(), order(id="B", country="US"), order(id="C", total="1"), JACKET]
    before = every_row(db)
    counts = run(db, file, dry_run=True)
    assert every_row(db) == before
    assert counts == run(db, file)


def test_a_correction_may_take_an_order_back(db):
    run(db, [order(disputed=True, refunded="40.00")])
    run(db, [corrected := order(status="paid", delivered_at=None)], correcting=True)
    assert (stored(db).order, stored(db).elsewhere.amount_minor) == (corrected, 0)


@on_both
def test_a_plan_is_made_again_for_an_order_that_moved_meanwhile(db):
    with db.reading() as tx:
        planned = merging.plan(tx, [merging.Report.of(order())], "export")
    run(db, [order(refunded="40.00")])
    with db.writing() as tx:
        merging.carry_out(tx, planned, "export")
    assert stored(db).elsewhere.amount_minor == 4000


def test_an_abandoned_import_is_dropped_and_cannot_be_accepted_later(db):
    before = every_row(db)
    importer = Importer(db, correcting=False)
    importer.read(records(order(id=n) for n in range(BATCH + 1)))
    db.clock.now += ABANDONED_AFTER * 2
    finish_unfinished(db)
    with pytest.raises(StorageUnavailable):
        importer.accept()
    assert every_row(db) == before


@pytest.mark.parametrize("products_first", [True, False])
def test_products_describe_the_lines_that_lack_a_category_whichever_came_first(db, products_first):
    sold = order(line("Coat", sku="j-1"), line("Trail jacket - Blue / M"), line(sku="J-1", category="own"), line())
    for file in ([JACKET], [sold]) if products_first else ([sold], [JACKET]):
        run(db, file)
    described = stored(db)
    assert [item.category for item in described.order.lines] == ["clothing", "clothing", "own", None]
    assert run(db, [described.order]).orders.unchanged == 1
    with db.writing() as tx:
        orders.replace(tx, described.order, described.elsewhere)
    assert run(db, [sold]).orders.unchanged == 1
    run(db, [Product("J-1", "Trail jacket", "outdoor", [])])
    assert stored(db).order.lines[0].category == "outdoor"


def test_a_product_gives_its_picture_and_one_without_is_stored_as_it_always_was(db):
    assert "image_url" not in products.as_text(JACKET)
    run(db, [order(line(sku="K", category="own", tags=["own"])), Product("K", None, None, [], "https://a.example/k")])
    assert stored(db).order.lines[0].image_url == "https://a.example/k"


def test_product_lines_are_distinct_and_include_what_never_sold(db):
    run(db, [order(), order(id="B"), JACKET])
    with db.reading() as tx:
        found = [(item.name, item.category) for item in orders.product_lines(tx)]
    assert found == [("Kettle", None), ("Trail jacket", "clothing")]


@on_postgres
def test_an_acceptance_whose_answer_is_lost_is_not_called_undone_and_is_finished(db):
    with importing(db) as importer:
        importer.read(records([order()]))
        event.listen(db.backend.engine, "commit", commit_and_break, once=True)
        with pytest.raises(StorageUnavailable, match=MAY_BE_ACCEPTED):
            importer.accept()
    finish_unfinished(db)
    assert (importer.may_take_effect, stored(db).order) == (True, order())


@on_postgres
def test_a_batch_of_a_large_import_is_not_found_by_reading_all_of_it(db):
    with importing(db) as importer:
        importer.read(records(Product(f"S{number}", None, None, []) for number in range(10 * BATCH)))
        ((import_id,),) = rows(db.place, "SELECT id FROM imports")
        batch = f"SELECT * FROM staged WHERE import_id = '{import_id}' AND key > '' ORDER BY key LIMIT {BATCH}"
        plan = str(rows(db.place, f"EXPLAIN {batch}"))
    assert ("Index Scan" in plan, "Sort" in plan) == (True, False)


@on_both
def test_what_a_database_cannot_hold_or_index_is_cleaned_on_its_way_in(db):
    email = "\u90ae" * 900 + "@example.com"
    with importing(db) as importer:
        importer.read([Record("caf\udce9.csv, row 2", order(email=email))])
        importer.accept()
        importer.apply()
    with db.reading() as tx:
        assert orders.latest_of_address(tx, email, 2) == ["A123"]
    assert stored(db).updated_at == db.clock.now
