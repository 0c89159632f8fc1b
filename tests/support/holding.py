"""Fails a write on PostgreSQL that leaves a row whose lock it does not hold, so any test there checks the locks too."""

from contextlib import contextmanager

from workflow.store import orders, tables
from workflow.store.database import Database
from workflow.store.locks import Lock, On

_OF_CASE = "(SELECT order_id FROM cases WHERE id = case_id)"
_OWN_ORDER = ("cases", "reservations", "payouts", "dispatches", "order_checks", "known_orders")
_OWN_CONVERSATION = ("messages", "photos", "handovers", "known_orders")
_NEEDS = [
    ("orders", On.ORDER, "id"),
    *((table, On.ORDER, "order_id") for table in _OWN_ORDER),
    *((table, On.ORDER, _OF_CASE) for table in ("events", "photos", "announcements", "gift_chats")),
    # Which reply a notice went out with is its conversation's to say.
    ("messages", On.ORDER, f"CASE WHEN reply_to IS NULL THEN {_OF_CASE} END"),
    ("promised_stock", On.ORDER, _OF_CASE),
    ("promised_stock", On.PRODUCT, "CASE WHEN sent_at IS NULL THEN product END"),
    ("products", On.PRODUCT, "key"),
    ("conversations", On.CONVERSATION, "id"),
    *((table, On.CONVERSATION, "conversation_id") for table in _OWN_CONVERSATION),
    ("imports", On.JOB, "'import ' || id"),
    ("staged", On.JOB, "'import ' || import_id"),
    ("hits", On.RATE_LIMIT, "digest"),
    ("processes", On.NOTE, "'processes'"),
    ("shop", On.NOTE, "CASE WHEN starts_with(key, 'searched ') THEN 'last_search' ELSE key END"),
]
# A row of these comes with one that is checked, or its key keeps two writers apart.
_UNCHECKED = {"event_texts", "policy_versions", "ratings", "spans", "urgent_news"}
_UNCHECKED |= {"mails", "deliveries", "sign_in_links", "staff_links"}
_NEEDS += [(table, On.SHOP, "''") for table in tables.metadata.tables.keys() - _UNCHECKED - {n[0] for n in _NEEDS}]
_WRITTEN = " UNION ".join(
    f"SELECT '{table}', {on.value}, {name} FROM {table} WHERE xmin = pg_current_xact_id_if_assigned()::xid"
    for table, on, name in _NEEDS
)


def check_every_write(patch):
    transaction = Database._transaction

    @contextmanager
    def checked(db, *given):
        with transaction(db, *given) as tx:
            yield tx
            for table, on, name in tx.sql.exec_driver_sql(_WRITTEN).all() if tx.beside else ():
                if name is not None:
                    lock = orders.lock(name) if on == On.ORDER else Lock(On(on), name)
                    assert lock.number in {held.number for held in tx._held}, f"{table} was written without {lock}"

    patch.setattr(Database, "_transaction", checked)
