"""The card on which an admin uploads an order export."""

import uuid

from bot.app import Shop
from bot.chat.bubbles import Bubble
from workflow import staff
from workflow.orders.files.contract import MB
from workflow.store.database import Tx

IMPORT_PATH = "/staff/orders/import"
MAX_IMPORT_BYTES = 100 * MB
MAX_FILES = 10
ADMINS_ONLY = "Only an admin can upload orders."


def may_upload(tx: Tx, name: str) -> bool:
    account = staff.active(tx, name)
    return account is not None and account.role == "admin"


def upload_card(tx: Tx, shop: Shop, viewer: str) -> Bubble:
    card_id = f"upload:{uuid.uuid4()}"
    if not may_upload(tx, viewer):
        return Bubble(card_id, ADMINS_ONLY)
    props = {"id": card_id, "path": IMPORT_PATH, "maxMegabytes": MAX_IMPORT_BYTES // MB, "maxFiles": MAX_FILES}
    return Bubble(card_id, element="Upload", props=props)
