"""The tables, which are the record. Any change here needs a migration."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    LargeBinary,
    MetaData,
    Table,
    UniqueConstraint,
    column,
    desc,
    false,
    text,
)

from workflow.store.columns import Integer, Json, Key, Text, UtcTime

# In an older database a primary, foreign or unique key may have another name, so a migration must look it up.
metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def _required(name: str, *args: Any, **options: Any) -> Column[Any]:
    return Column(name, *args, nullable=False, **options)


shop = Table("shop", metadata, Column("key", Text, primary_key=True), _required("value", Text))

staff = Table(
    "staff",
    metadata,
    Column("name", Text, primary_key=True),
    _required("role", Text),
    _required("password_hash", Text),
    _required("created_at", UtcTime),
    Column("disabled_at", UtcTime),
    Column("changed_at", UtcTime),
    # All that lets someone in is in this one row, so that a restore keeps it together.
    _required("is_invited", Boolean, server_default=false()),
    Column("email", Text),
    Column("totp_secret", Text),
    Column("recovery_codes", Text),
    Column("oidc_issuer", Text),
    Column("oidc_subject", Text),
    Column("totp_step", Integer),
)

staff_links = Table(
    "staff_links",
    metadata,
    Column("digest", Text, primary_key=True),
    _required("staff_name", Text, ForeignKey("staff.name")),
    _required("purpose", Text),
    Column("made_by", Text),
    _required("expires_at", UtcTime),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    _required("staff_name", Text, ForeignKey("staff.name")),
    _required("created_at", UtcTime),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("id", Text, primary_key=True),
    _required("staff_name", Text, ForeignKey("staff.name")),
    _required("at", UtcTime),
)

# Saved in the browser. A secret is sealed with a key that is kept outside the database.
settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    _required("value", Text),
    _required("is_sealed", Boolean),
)

# Used only on PostgreSQL, to bring what an admin saved in one data folder to the others.
shop_files = Table(
    "shop_files",
    metadata,
    Column("path", Text, primary_key=True),
    Column("content", LargeBinary),
    _required("at", UtcTime),
)

admin_log = Table(
    "admin_log",
    metadata,
    Column("number", Integer, primary_key=True),
    _required("at", UtcTime),
    _required("by", Text),
    _required("what", Text),
)

# No foreign key, since the order may have got no further than an import's staged rows.
forgotten_orders = Table(
    "forgotten_orders", metadata, Column("order_id", Text, primary_key=True), _required("at", UtcTime)
)

orders = Table(
    "orders",
    metadata,
    Column("id", Text, primary_key=True),
    _required("lookup_key", Key, index=True),
    Column("email", Key, index=True),
    # JSON kept as text, so that an import can compare and copy it without parsing it.
    _required("body", Text),
    _required("elsewhere", Text),
    Column("flag", Text),
    _required("updated_at", UtcTime),
    Column("number_key", Text, index=True),
    Column("alias_key", Key),
    # Set where an earlier release stored one order twice. The copy is kept for its cases, and is never found.
    Column("copy_of", Text),
    Index(
        None, "alias_key", sqlite_where=text("alias_key IS NOT NULL"), postgresql_where=text("alias_key IS NOT NULL")
    ),
)

order_checks = Table(
    "order_checks",
    metadata,
    Column("order_id", Text, ForeignKey("orders.id"), primary_key=True),
    _required("asked_at", UtcTime),
    _required("found", Boolean),
    Column("elsewhere_before", Text),
    Column("elsewhere_after", Text),
)

products = Table(
    "products",
    metadata,
    Column("key", Text, primary_key=True),
    Column("name_key", Key, index=True),
    _required("body", Text),
    Column("family", Key, index=True),
    Column("counted_at", UtcTime),
)

imports = Table(
    "imports",
    metadata,
    Column("id", Text, primary_key=True),
    _required("state", Text),
    _required("correcting", Boolean),
    _required("applied", Integer),
    _required("counts", Json),
    _required("touched_at", UtcTime),
)

staged = Table(
    "staged",
    metadata,
    Column("import_id", Text, ForeignKey("imports.id"), primary_key=True),
    Column("key", Text, primary_key=True),
    _required("file_number", Integer),
    _required("place", Text),
    _required("digest", Text),
    _required("body", Text),
    Column("email", Text),
    Column("elsewhere", Text),
    Column("problem", Text),
)

policy_versions = Table("policy_versions", metadata, Column("id", Text, primary_key=True), _required("body", Json))

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    _required("state", Json),
    _required("updated_at", UtcTime),
)

cases = Table(
    "cases",
    metadata,
    Column("number", Integer, primary_key=True),
    _required("id", Text, unique=True),
    _required("request_id", Text, unique=True),
    _required("request_digest", Text),
    _required("order_id", Text, ForeignKey("orders.id"), index=True),
    Column("conversation_id", Text, ForeignKey("conversations.id"), index=True),
    _required("status", Text),
    _required("revision", Integer),
    _required("request", Json),
    Column("order_snapshot", Json),
    Column("policy_id", Text, ForeignKey("policy_versions.id")),
    Column("quote", Json),
    Column("draft", Text),
    Column("drafted_by", Text),
    Column("warning", Text),
    Column("alarm", Text),
    Column("last_act", Json),
    Column("claimed_by", Text),
    _required("crashes", Integer),
    Column("next_run_at", UtcTime, index=True),
    _required("opened_at", UtcTime, index=True),
    _required("updated_at", UtcTime),
    Column("closed_at", UtcTime),
    Column("assignee", Text, index=True),
    Column("reopened_from", Text),
    Column("offer", Json),
    Column("verdict", Text),
    Column("waits_on", Text),
    _required("urgent", Boolean, server_default=false()),
    _required("overdue", Boolean, server_default=false()),
    Column("waiting_since", UtcTime),
    Column("remind_at", UtcTime, index=True),
    Column("due_at", UtcTime),
    Column("last_trace", Text),
    Column("cause_trace", Text),
    Column("caused_at", UtcTime),
    Index("ix_cases_queue", "waits_on", desc(column("urgent")), "due_at", "number"),
    Index(None, "overdue", "due_at"),
    Index(None, "status", "number"),
    Index(
        "ix_cases_alarm", "alarm", sqlite_where=text("alarm IS NOT NULL"), postgresql_where=text("alarm IS NOT NULL")
    ),
)

events = Table(
    "events",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("case_id", Text, ForeignKey("cases.id"), index=True),
    _required("revision", Integer),
    _required("kind", Text),
    _required("actor", Text),
    _required("at", UtcTime),
    _required("data", Json),
    Index(None, "kind", "at"),
)

# Events are never changed, so what people wrote is kept here, where it can be erased.
event_texts = Table(
    "event_texts",
    metadata,
    Column("event_id", Integer, ForeignKey("events.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    _required("text", Text),
)

# The transcript and the outbox in one.
messages = Table(
    "messages",
    metadata,
    Column("number", Integer, primary_key=True),
    _required("id", Text, unique=True),
    Column("conversation_id", Text, ForeignKey("conversations.id")),
    Column("case_id", Text, ForeignKey("cases.id"), index=True),
    _required("kind", Text),
    _required("body", Json),
    Column("reply_to", Text, index=True),
    _required("at", UtcTime),
    Index(None, "conversation_id", "number"),
)

# Two approvals that read the same balance would take the same `turn` on a part, so the database refuses the second.
reservations = Table(
    "reservations",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("case_id", Text, ForeignKey("cases.id"), index=True),
    _required("order_id", Text, ForeignKey("orders.id")),
    _required("kind", Text),
    _required("part", Text),
    _required("turn", Integer),
    _required("taken", BigInteger),
    _required("left_before", BigInteger),
    _required("value_minor", BigInteger),
    Column("released_at", UtcTime),
    UniqueConstraint("order_id", "kind", "part", "turn"),
    CheckConstraint("taken > 0 AND taken <= left_before", name="within_what_is_left"),
)

_CURRENT = text("NOT replaced AND status <> 'cancelled'")
payouts = Table(
    "payouts",
    metadata,
    Column("id", Text, primary_key=True),
    _required("key", Text, unique=True),
    _required("case_id", Text, ForeignKey("cases.id"), index=True),
    _required("order_id", Text, ForeignKey("orders.id"), index=True),
    _required("approval_id", Integer, ForeignKey("events.id")),
    _required("payment_index", Integer),
    _required("method", Text),
    Column("payment_reference", Text),
    _required("amount_minor", BigInteger),
    _required("currency", Text),
    _required("provider", Text),
    _required("status", Text),
    Column("reference", Text),
    Column("detail", Text),
    _required("needs_staff", Boolean),
    _required("replaced", Boolean),
    _required("resend_refused", Boolean),
    _required("tries", Integer),
    _required("version", Integer),
    Column("sent_at", UtcTime, index=True),
    Column("next_check_at", UtcTime, index=True),
    _required("created_at", UtcTime),
    Column("in_flight_until", UtcTime),
    _required("part", Integer, server_default="0"),
    Column("paid_instead", Json),
    CheckConstraint("amount_minor > 0", name="positive"),
    Index(
        "uq_payouts_current",
        "case_id",
        "payment_index",
        "part",
        unique=True,
        sqlite_where=_CURRENT,
        postgresql_where=_CURRENT,
    ),
)

dispatches = Table(
    "dispatches",
    metadata,
    Column("number", Integer, primary_key=True),
    _required("id", Text, unique=True),
    _required("key", Text, unique=True),
    _required("kind", Text),
    _required("case_id", Text, ForeignKey("cases.id"), index=True),
    _required("order_id", Text, ForeignKey("orders.id"), index=True),
    _required("approval_id", Integer, ForeignKey("events.id")),
    _required("provider", Text),
    _required("status", Text),
    _required("wanted", Boolean),
    _required("needs_staff", Boolean),
    *(Column(name, Text) for name in ("handle", "reference", "carrier", "tracking_number")),
    Column("tracking_key", Key, index=True),
    Column("url", Text),
    Column("qr_url", Text),
    Column("token", Key, index=True),
    Column("detail", Text),
    _required("resend_refused", Boolean),
    Column("sold_out", Json),
    _required("tries", Integer),
    _required("version", Integer),
    Column("sent_at", UtcTime),
    Column("next_check_at", UtcTime, index=True),
    Column("in_flight_until", UtcTime),
    _required("created_at", UtcTime),
    Index(
        "uq_dispatches_wanted",
        "case_id",
        "kind",
        unique=True,
        sqlite_where=text("wanted"),
        postgresql_where=text("wanted"),
    ),
)

promised_stock = Table(
    "promised_stock",
    metadata,
    Column("case_id", Text, ForeignKey("cases.id"), primary_key=True),
    Column("product", Text, primary_key=True, index=True),
    _required("quantity", Integer),
    Column("sent_at", UtcTime),
)

# The orders that a conversation has proved to be its own, so that any device can follow their cases.
known_orders = Table(
    "known_orders",
    metadata,
    Column("conversation_id", Text, ForeignKey("conversations.id"), primary_key=True),
    Column("order_id", Text, ForeignKey("orders.id"), primary_key=True, index=True),
    _required("lapsed", Boolean, server_default=false()),
)

# Each conversation in which a gift's recipient has had its case. The case itself names only the latest.
gift_chats = Table(
    "gift_chats",
    metadata,
    Column("conversation_id", Text, ForeignKey("conversations.id"), primary_key=True),
    Column("case_id", Text, ForeignKey("cases.id"), primary_key=True, index=True),
)

handovers = Table(
    "handovers",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("conversation_id", Text, ForeignKey("conversations.id"), index=True),
    Column("case_id", Text, ForeignKey("cases.id")),
    _required("why", Text),
    _required("opened_at", UtcTime),
    Column("closed_at", UtcTime, index=True),
    Column("closed_by", Text),
    Column("order_id", Text),
)

saved_replies = Table(
    "saved_replies", metadata, Column("title", Text, primary_key=True), _required("text", Text), _required("by", Text)
)

# The channels that have yet to tell staff of an urgent hand-over.
urgent_news = Table(
    "urgent_news",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("handover_id", Integer, ForeignKey("handovers.id"), primary_key=True),
)

# A customer's one tap on how it went, for a case or for a conversation that opened none.
ratings = Table(
    "ratings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("case_id", Text, ForeignKey("cases.id")),
    _required("good", Boolean),
    _required("at", UtcTime, index=True),
)

# What is to go out by e-mail, and how it ended. The words stay in `messages`.
mails = Table(
    "mails",
    metadata,
    Column("number", Integer, primary_key=True),
    _required("id", Text, unique=True),
    _required("name", Text),
    Column("conversation_id", Text, ForeignKey("conversations.id"), index=True),
    Column("case_id", Text, ForeignKey("cases.id"), index=True),
    Column("recipient", Key, index=True),
    _required("status", Text),
    Column("detail", Text),
    _required("tries", Integer),
    Column("next_try_at", UtcTime, index=True),
    _required("created_at", UtcTime),
    Column("ended_at", UtcTime),
    _required("sender_refused", Boolean, server_default=false()),
    Index(None, "status", "ended_at"),
)

# Each e-mail that the desk has taken from the shop's mailbox. Its words are in `messages`, under the same id.
letters = Table(
    "letters",
    metadata,
    Column("id", Text, primary_key=True),
    Column("conversation_id", Text, ForeignKey("conversations.id"), index=True),
    Column("header_id", Key, index=True),
    Column("subject", Text),
    _required("is_confirmed", Boolean),
    _required("needs_a_reader", Boolean),
    _required("at", UtcTime),
    Column("lapses_at", UtcTime, index=True),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("number", Integer, primary_key=True),
    _required("id", Text, unique=True),
    _required("kind", Text),
    _required("body", Json),
    _required("status", Text),
    Column("detail", Text),
    _required("tries", Integer),
    Column("next_try_at", UtcTime, index=True),
    _required("created_at", UtcTime),
    Column("ended_at", UtcTime),
    Index(None, "kind", "ended_at"),
)

announcements = Table(
    "announcements",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("event_id", Integer, ForeignKey("events.id"), primary_key=True),
    _required("case_id", Text, ForeignKey("cases.id")),
    _required("what", Text),
    _required("at", UtcTime),
)

sign_in_links = Table(
    "sign_in_links",
    metadata,
    Column("digest", Text, primary_key=True),
    _required("mail_id", Text, ForeignKey("mails.id"), index=True),
    _required("expires_at", UtcTime),
)

photos = Table(
    "photos",
    metadata,
    Column("number", Integer, primary_key=True),
    _required("id", Text, unique=True),
    _required("conversation_id", Text, ForeignKey("conversations.id"), index=True),
    Column("message_id", Text),
    Column("case_id", Text, ForeignKey("cases.id"), index=True),
    _required("at", UtcTime),
    _required("thumbnail", LargeBinary),
    _required("picture", LargeBinary),
)

# These three are used only on PostgreSQL, for what a lone server keeps in memory or in its data folder.
hits = Table(
    "hits",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    _required("until", UtcTime),
)

processes = Table(
    "processes", metadata, Column("id", Text, primary_key=True), _required("seen_at", UtcTime), _required("body", Json)
)

# Written and read by `postgres.spans`.
spans = Table(
    "spans",
    metadata,
    Column("number", BigInteger, primary_key=True),
    *(Column(name, Text) for name in ("case_id", "conversation", "parent_id")),
    *(_required(name, Text) for name in ("trace_id", "id", "name", "attributes")),
    *(_required(name, BigInteger) for name in ("start_ns", "end_ns")),
    Index(None, "case_id", "conversation"),
)
