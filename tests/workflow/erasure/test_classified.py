"""A new table or column must be put here, and if it is personal, into `workflow/erasure` and the marker test."""

from sqlalchemy import inspect

from policies.order import Order, Shipment
from tests.support.databases import on_sqlite
from workflow.orders.masking import PERSONAL_FIELDS, PERSONAL_IN_PARTS

# By table: the columns that can hold a customer's personal data, and those that never do.
COLUMNS = {
    "alembic_version": ("", "version_num"),
    "shop": ("", "key value"),
    "staff": (
        "",
        "name role password_hash created_at disabled_at changed_at is_invited email totp_secret totp_step "
        "recovery_codes oidc_issuer oidc_subject",
    ),
    "staff_links": ("", "digest staff_name purpose made_by expires_at"),
    "tokens": ("", "digest staff_name created_at"),
    "sign_ins": ("", "id staff_name at"),
    "settings": ("", "name value is_sealed"),
    "shop_files": ("", "path content at"),
    "admin_log": ("", "number at by what"),
    "saved_replies": ("", "title text by"),
    "forgotten_orders": ("", "order_id at"),
    "orders": ("email body", "id lookup_key elsewhere flag updated_at number_key alias_key copy_of"),
    "order_checks": ("", "order_id asked_at found elsewhere_before elsewhere_after"),
    "products": ("", "key name_key body family counted_at"),
    "promised_stock": ("", "case_id product quantity sent_at"),
    "dispatches": (
        "reference tracking_number tracking_key url qr_url token detail",
        "number id key kind case_id order_id approval_id provider status wanted needs_staff handle carrier tries "
        "version sent_at next_check_at in_flight_until created_at resend_refused sold_out",
    ),
    "imports": ("", "id state correcting applied counts touched_at"),
    "staged": ("email body", "import_id key file_number place digest elsewhere problem"),
    "policy_versions": ("", "id body"),
    "conversations": ("id state", "updated_at"),
    "cases": (
        "request_id conversation_id request order_snapshot quote draft warning alarm",
        "number id request_digest order_id status revision policy_id drafted_by last_act claimed_by crashes "
        "next_run_at opened_at updated_at closed_at assignee reopened_from offer verdict waits_on urgent overdue "
        "waiting_since remind_at due_at last_trace cause_trace caused_at",
    ),
    "events": ("data", "id case_id revision kind actor at"),
    "event_texts": ("text", "event_id name"),
    "messages": ("conversation_id body", "number id case_id kind reply_to at"),
    "reservations": ("", "id case_id order_id kind part turn taken left_before value_minor released_at"),
    "payouts": (
        "payment_reference reference detail",
        "id key case_id order_id approval_id payment_index method amount_minor currency provider status needs_staff "
        "replaced resend_refused tries version sent_at next_check_at created_at in_flight_until part paid_instead",
    ),
    "known_orders": ("conversation_id", "order_id lapsed"),
    "handovers": ("conversation_id", "id case_id why opened_at closed_at closed_by order_id"),
    "gift_chats": ("conversation_id", "case_id"),
    "urgent_news": ("", "channel handover_id"),
    "ratings": ("", "id case_id good at"),
    "mails": (
        "conversation_id recipient detail",
        "number id name case_id status tries next_try_at created_at ended_at sender_refused",
    ),
    "letters": ("conversation_id header_id subject", "id is_confirmed needs_a_reader at lapses_at"),
    "sign_in_links": ("digest", "mail_id expires_at"),
    "photos": ("conversation_id thumbnail picture", "number id message_id case_id at"),
    "hits": ("", "digest id until"),
    "processes": ("", "id seen_at body"),
    "spans": ("", "number case_id conversation parent_id trace_id id name attributes start_ns end_ns"),
    "announcements": ("", "channel event_id case_id what at"),
    "deliveries": ("", "number id kind body status detail tries next_try_at created_at ended_at"),
}


@on_sqlite
async def test_every_column_is_classified_as_personal_or_not(shop):
    with shop.db.reading() as tx:
        database = inspect(tx.sql)
        found = {table: sorted(c["name"] for c in database.get_columns(table)) for table in database.get_table_names()}
    assert found == {table: sorted(" ".join(kinds).split()) for table, kinds in COLUMNS.items()}


def test_every_field_of_an_order_is_classified():
    kept = (
        "id country currency status disputed tax_included placed_at shipped_at delivered_at lines discount tax "
        "shipping shipping_tax tip duties total payments refunded refunds fees refunded_shipping "
        "discount_is_guessed payments_are_assumed doubts shipments discount_codes discount_codes_are_unknown"
    )
    assert set(Order.model_fields) == {*PERSONAL_FIELDS, *kept.split()}
    of_a_shipment = {"carrier", "shipped_at", "expected_at", "delivered_at", "line_ids"}
    assert set(Shipment.model_fields) - set(PERSONAL_IN_PARTS) == of_a_shipment
