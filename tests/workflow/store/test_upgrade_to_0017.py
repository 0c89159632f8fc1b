"""Rows as releases before schema 0017 wrote them."""

import json
from contextlib import closing
from importlib import import_module

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import insert, update

from bot.dialogue.notices import read_out
from bot.dialogue.wording import voices
from tests.support.databases import on_both, on_sqlite, rows
from tests.support.shop import CUSTOMER, order
from workflow import staff
from workflow.conversations import messages
from workflow.outbox import channels, deliveries, mails
from workflow.store import storable, tables
from workflow.store.database import Database


def upgrade(place):
    with closing(Database(place)) as db, db.writing() as tx, Operations.context(MigrationContext.configure(tx.sql)):
        import_module("workflow.store.migrations.versions.0017_one_list_of_channels").upgrade()


@on_both
@pytest.mark.parametrize(
    ("stored", "on"),
    [
        ({}, set()),
        ({"webhooks": "on"}, {"webhook"}),
        ({"announce_channels": "announce_email announce_url"}, {"announce_email", "announce_url"}),
        ({"mail_bookmark": "3 9", "webhooks": "on"}, {"mail", "webhook"}),
    ],
)
async def test_the_channels_that_were_on_stay_on_with_what_waits_for_them(shop, stored, on):
    with shop.db.writing() as tx:
        for key, value in stored.items():
            tx.sql.execute(insert(tables.shop), {"key": key, "value": value})
        deliveries.add(tx, "msg_1", "webhook", {})

    upgrade(shop.database)

    assert shop.read(channels.switched_on) == on
    assert shop.read(mails.bookmark) == ((3, 9) if "mail" in on else None)
    await shop.db.write(channels.use_only, on)
    assert shop.read(deliveries.Delivery.find, "msg_1").status == "waiting"


@on_both
async def test_a_token_that_a_disabled_account_had_kept_stays_dead(shop):
    with shop.db.writing() as tx:
        anns, megs = (staff.new_token(tx, staff.find(tx, name)) for name in ("ann", "meg"))
        sign_in = staff.sign_in(tx, "ann")
        tx.sql.execute(update(tables.staff).filter_by(name="ann"), {"disabled_at": tx.now})

    upgrade(shop.database)

    with shop.db.writing() as tx:
        staff.enable(tx, staff.find(tx, "ann"))
        assert (staff.by_token(tx, anns), staff.is_signed_in(tx, "ann", sign_in)) == (None, False)
        assert staff.by_token(tx, megs).name == "meg"


@on_both
@pytest.mark.parametrize(("keep_items", "said"), [(True, "offer_keep"), (False, "outlook_return")])
async def test_an_offer_still_says_whether_the_goods_go_back(shop, keep_items, said):
    case, voice = await shop.case_for(order(), CUSTOMER), voices()["en"]
    terms = {"how": "refund", "amount_minor": 1500, "currency": "USD", "keep_items": keep_items}
    await shop.db.write(messages.notify, case, "offer", **terms)

    upgrade(shop.database)

    assert voice.say(said) in read_out(voice, shop.read(messages.of_case, case.id)[-1]).text


@on_sqlite
async def test_text_that_postgres_refuses_becomes_what_would_be_stored_today(shop):
    file, said, address = shop.database, {"text": "a\0b \ud800 😀, and a typed \\u0000"}, "é" * 1_001
    columns = "id, lookup_key, email, body, elsewhere, updated_at"
    for order_id in ("N\0L", "NL", "twin\0", "twin\ufffd"):
        values = order_id, address, json.dumps({"id": order_id})
        rows(file, f"INSERT INTO orders ({columns}) VALUES (?, 'k', ?, ?, '{{}}', '2026-03-10')", *values)
    rows(file, "INSERT INTO conversations VALUES ('chat', ?, '2026-03-10')", json.dumps(said))
    rows(file, "INSERT INTO known_orders VALUES ('chat', ?, 0)", "N\0L")

    upgrade(file)

    assert rows(file, "SELECT state FROM conversations") == [(storable.as_json(said),)]
    assert rows(file, "SELECT DISTINCT email FROM orders") == [(storable.key(address),)]
    stored = {order_id: json.loads(body)["id"] for order_id, body in rows(file, "SELECT id, body FROM orders")}
    assert stored == {"N\ufffdL": "N\ufffdL", "NL": "NL", "twin\0": "twin\ufffd", "twin\ufffd": "twin\ufffd"}
    assert rows(file, "SELECT order_id FROM known_orders") == [("N\ufffdL",)]
