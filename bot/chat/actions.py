"""What the staff's page can call. Any visitor can call any of them with any payload, so each starts at one check."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from bot.app import Shop
from bot.chat import forms, plain_cases, receiving, screen, traces
from bot.chat.adapter import SIGNED_OUT, Pass
from bot.chat.forms import in_the_forms_words, typed_amount
from bot.chat.passes import actor_of, still_valid
from bot.presenting.summary import Summary
from policies.order import Id
from workflow.case import cases
from workflow.case.acts import ACT
from workflow.conversations import saved_replies
from workflow.desk import opening
from workflow.desk.context import Staff, account_of
from workflow.desk.desk import StaffReply, reply
from workflow.ledger import dispatches
from workflow.refusal import Refusal
from workflow.returns.ports import Progress, SandboxMaker, Scan
from workflow.staff import Account
from workflow.store import storable
from workflow.store.backend import StorageUnavailable
from workflow.store.database import Tx

log = logging.getLogger(__name__)

Asked = TypeVar("Asked", bound=BaseModel)
Answer = dict[str, Any]
Action = Callable[[Shop, Account, Any], Awaitable[Answer]]


class _Decision(BaseModel):
    case_id: Id
    act: Any


class _PlayedScan(BaseModel):
    case_id: Id
    status: Progress


def signed_in(tx: Tx, holder: Pass | None) -> Account:
    actor = actor_of(holder)
    if actor is None or not still_valid(tx, holder):
        raise Refusal("forbidden", SIGNED_OUT)
    return account_of(tx, actor)


def _reading(form: type[Asked], look: Callable[[Tx, Shop, Account, Asked], Answer]) -> Action:
    return lambda shop, viewer, payload: shop.db.read(look, shop, viewer, form.model_validate(payload))


def _currency_of_case(tx: Tx, case_id: str) -> str:
    if (case := cases.find(tx, case_id)) is None:
        raise Refusal("not_found", f"There is no case {case_id}.")
    return Summary(tx, case).order.currency


async def _decide(shop: Shop, viewer: Account, payload: Any) -> Answer:
    sent = _Decision.model_validate(payload)
    act = sent.act
    if isinstance(act, dict) and isinstance(typed := act.get("amount"), str):
        currency = await shop.db.read(_currency_of_case, sent.case_id)
        act = act | {"amount": typed_amount(typed, currency) if typed.strip() else None}
    case = await shop.desk.decide(Staff(viewer.name), sent.case_id, ACT.validate_python(act))
    return {"case_id": case.id, "revision": case.revision}


def _sample_number(tx: Tx, case_id: str) -> str:
    label = dispatches.label_of(tx, case_id)
    if not (label and label.provider == SandboxMaker.name and label.tracking_number):
        raise Refusal("conflict", "Only a sandbox label's scans can be played.")
    return label.tracking_number


async def _play_scan(shop: Shop, viewer: Account, payload: Any) -> Answer:
    sent = _PlayedScan.model_validate(payload)
    await shop.desk.scan(Scan(await shop.db.read(_sample_number, sent.case_id), sent.status))
    return {}


async def _reply(shop: Shop, viewer: Account, payload: Any) -> Answer:
    await shop.db.write_on(None, reply, Staff(viewer.name), StaffReply.model_validate(payload))
    return {}


async def _open_case(shop: Shop, viewer: Account, payload: Any) -> Answer:
    match payload:
        case {"new": {"order_id": str(order_id), "adjustment": {"amount": str(typed)} as adjustment}}:
            stored = await shop.db.read(opening.find_order, storable.text(order_id))
            adjustment["amount"] = typed_amount(typed, stored.order.currency)
    sent = forms.Opening.model_validate(payload)
    case, _ = await shop.desk.open(Staff(viewer.name), sent.new, words=sent.words, handover_id=sent.handover_id)
    return {"case_id": case.id}


def _replies(tx: Tx, viewer: Account) -> Answer:
    listed = saved_replies.listed(tx)
    return {"replies": [{"title": r.title, "text": r.text, "removable": r.may_be_removed_by(viewer)} for r in listed]}


def _changing_replies(form: type[Asked], change: Callable[[Tx, Account, Asked], None]) -> Action:
    async def action(shop: Shop, viewer: Account, payload: Any) -> Answer:
        await shop.db.write(change, viewer, form.model_validate(payload))
        return await shop.db.read(_replies, viewer)

    return action


ACTIONS: dict[str, Action] = {
    "queue": _reading(screen.QueueRequest, screen.queue_page),
    "card": _reading(screen.CardRequest, screen.one_card),
    "parcel": _reading(receiving.ParcelRequest, receiving.find_parcel),
    "order": forms.find_order,
    "trace": traces.case_trace,
    "decide": _decide,
    "plain_cases": lambda shop, viewer, payload: shop.db.read(plain_cases.listing, viewer),
    "approve_plain": plain_cases.approve,
    "reply": _reply,
    "replies": lambda shop, viewer, payload: shop.db.read(_replies, viewer),
    "save_reply": _changing_replies(saved_replies.NewReply, saved_replies.save),
    "remove_reply": _changing_replies(saved_replies.Named, saved_replies.remove),
    "play_scan": _play_scan,
    "open_case": _open_case,
}


async def answer(shop: Shop, holder: Pass | None, name: str, payload: Any) -> Answer:
    try:
        viewer = await shop.db.read(signed_in, holder)
        return {"ok": True} | await ACTIONS[name](shop, viewer, payload)
    except ValidationError as error:
        return {"ok": False, "message": in_the_forms_words(error)}
    except (Refusal, StorageUnavailable) as refusal:
        return {"ok": False, "message": str(refusal)}
    except Exception:
        # Chainlit would show the exception to the visitor, and report success.
        log.exception("The chat action %s failed", name)
        return {"ok": False, "message": "Something went wrong at the server. Its log has the details."}
