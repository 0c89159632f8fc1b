"""Who is acting. Rights are read from the database for each act, because a sign-in cookie can't be revoked."""

from dataclasses import dataclass

from workflow.case import events
from workflow.refusal import Refusal
from workflow.store import staff
from workflow.store.database import Tx


@dataclass(frozen=True)
class Staff:
    name: str


@dataclass(frozen=True)
class Customer:
    conversation_id: str


Actor = Staff | Customer


def name_of(actor: Actor) -> str:
    return actor.name if isinstance(actor, Staff) else events.CUSTOMER


def account_of(tx: Tx, actor: Actor) -> staff.Account:
    account = staff.active(tx, actor.name) if isinstance(actor, Staff) else None
    if account is None:
        raise Refusal("forbidden", "Only staff can do that.")
    return account


def is_manager(tx: Tx, actor: Actor) -> bool:
    return account_of(tx, actor).role != "agent"
