"""The settings for approval limits and clocks."""

from datetime import timedelta
from decimal import Decimal
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, ValidationError, model_validator
from pydantic_settings import NoDecode

from policies.money import Amount, check_currency, to_minor
from workflow.case.house_rules import ByCurrency, HouseRules

_AMOUNT: TypeAdapter[Decimal] = TypeAdapter(Amount)
_USUAL = HouseRules()


def _by_currency(listed: str | ByCurrency) -> ByCurrency:
    if not isinstance(listed, str):
        return listed
    limits: ByCurrency = {}
    for part in listed.split(","):
        code, _, typed = part.strip().partition(" ")
        try:
            amount = _AMOUNT.validate_python(typed)
        except ValidationError:
            raise ValueError(
                "write currencies and amounts like 'USD 100, EUR 92.50', with no thousands marks"
            ) from None
        if (currency := check_currency(code)) in limits:
            raise ValueError(f"{currency} is named twice")
        limits[currency] = to_minor(amount, currency)
    return limits


_Limit = Annotated[ByCurrency, NoDecode, BeforeValidator(_by_currency), Field(default_factory=dict)]
_Hours = Annotated[int, Field(ge=1, le=24 * 365)]
_Days = Annotated[int, Field(ge=1, le=365)]


class HouseSettings(BaseModel):
    agent_limit: _Limit
    two_person_limit: _Limit
    auto_approve_limit: _Limit
    auto_approve_daily_cap: _Limit
    remind_after_hours: _Hours = _USUAL.remind_after // timedelta(hours=1)
    escalate_after_hours: _Hours = _USUAL.escalate_after // timedelta(hours=1)
    answer_within_days: _Days = _USUAL.answer_within.days
    return_within_days: _Days = _USUAL.return_within.days

    @model_validator(mode="after")
    def _automatic_approval_is_capped(self) -> Self:
        if uncapped := self.auto_approve_limit.keys() - self.auto_approve_daily_cap.keys():
            raise ValueError(f"REFUNDBOT_AUTO_APPROVE_DAILY_CAP: needs {min(uncapped)}, as the limit names it")
        return self

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules(
            agent_limit=self.agent_limit,
            two_person_limit=self.two_person_limit,
            auto_approve_limit=self.auto_approve_limit,
            auto_approve_daily_cap=self.auto_approve_daily_cap,
            remind_after=timedelta(hours=self.remind_after_hours),
            escalate_after=timedelta(hours=self.escalate_after_hours),
            answer_within=timedelta(days=self.answer_within_days),
            return_within=timedelta(days=self.return_within_days),
        )
