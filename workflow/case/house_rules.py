"""The shop's approval limits and clocks. A server stores them as it starts, so every transaction can read them."""

from datetime import timedelta
from typing import Literal

from pydantic import BaseModel, Field

from workflow.store import shop
from workflow.store.columns import parsed
from workflow.store.database import Tx

ByCurrency = dict[str, int]
"""Minor units. Empty means that the shop has set none."""


class HouseRules(BaseModel, frozen=True):
    agent_limit: ByCurrency = Field(default_factory=dict)
    two_person_limit: ByCurrency = Field(default_factory=dict)
    auto_approve_limit: ByCurrency = Field(default_factory=dict)
    auto_approve_daily_cap: ByCurrency = Field(default_factory=dict)
    remind_after: timedelta = timedelta(hours=24)
    escalate_after: timedelta = timedelta(hours=72)
    answer_within: timedelta = timedelta(days=14)
    return_within: timedelta = timedelta(days=30)
    labels: str = "slip"
    exchanges: str = "manual"
    """These two name who an approval leaves them to."""
    unshipped: Literal["assumed", "confirmed", "stoppable"] = "assumed"
    """That an order has not shipped is an import's word, or a live source's, or the desk can also cancel it there."""


def keep(tx: Tx, rules: HouseRules) -> None:
    shop.keep(tx, "house_rules", rules.model_dump_json())


def current(tx: Tx) -> HouseRules:
    return parsed(HouseRules, shop.setting(tx, "house_rules") or "{}")
