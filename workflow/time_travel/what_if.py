"""What a fork is to suppose: other facts, or another policy."""

import difflib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated

from pydantic import Field, ValidationError

from policies.fields import Moment, Strict, first_problem
from policies.order import Label, Order
from policies.request import Request
from policies.rules import NO_POLICY, Answers, Policy, Reason, in_force
from policies.values import Country
from workflow.case import cases, policy_versions
from workflow.case.cases import Case
from workflow.refusal import Refusal
from workflow.store.database import Tx
from workflow.time_travel.record import Record

_DATES = ("requested_at", "shipped_at", "delivered_at")


class Supposed(Strict):
    """The fields of `case replay --set`, which also takes any fact that the policy declares, as `yes` or `no`."""

    reason: Reason | None = None
    requested_at: Moment | None = None
    """Moves the day of asking, and no later act."""
    shipped_at: Moment | None = None
    delivered_at: Moment | None = None
    category: Annotated[Label, Field(min_length=1)] | None = None
    """For all of the case's items."""
    country: Country | None = None
    region: Annotated[Label, Field(min_length=1)] | None = None
    photo: bool | None = None
    answers: Answers = Field(default_factory=dict)

    def over(self, request: Request) -> Request:
        facts = request.facts
        categories = {item.line_id: self.category for item in request.items if self.category}
        known = self.model_dump(include={"shipped_at", "delivered_at", "country", "region"}, exclude_none=True)
        known |= {"categories": facts.categories | categories, "answers": facts.answers | self.answers}
        changes = {
            "facts": facts.model_copy(update=known),
            "reason": self.reason or request.reason,
            "asked_at": self.requested_at or request.asked_at,
            "has_photo": request.has_photo if self.photo is None else self.photo,
            "guessed_categories": {} if self.category else request.guessed_categories,
        }
        return request.model_copy(update=changes)


@dataclass(frozen=True)
class WhatIf:
    supposed: Supposed
    policy: Policy | None

    @property
    def changes_something(self) -> bool:
        return self != NOTHING

    def apply(self, tx: Tx, case: Case) -> Case:
        request, policy_id = self.supposed.over(case.request), case.policy_id
        if self.policy and (policy_id := policy_versions.keep(tx, self.policy)) != case.policy_id:
            request = request.model_copy(update={"guessed_categories": {}})
        return cases.change(tx, case, request=request, policy_id=policy_id)


NOTHING = WhatIf(Supposed(), None)


def read_what_if(record: Record, settings: Sequence[str], drafts: list[Policy]) -> WhatIf:
    """`settings` are as typed: FIELD=VALUE."""
    order = record.stored.order
    # A draft is usually dated in the future, so a single one is used whatever its date.
    policy = drafts[0] if len(drafts) == 1 else in_force(drafts, order.placed_at) if drafts else None
    if policy is NO_POLICY:
        raise Refusal("invalid", f"None of those versions was in force on {order.placed_at.date()}, the order's day.")
    supposed = _read_settings(settings, (policy or record.policy).facts)
    _check_dates(supposed, order)
    return WhatIf(supposed, policy)


def _read_settings(settings: Sequence[str], facts: Collection[str]) -> Supposed:
    fields = [*(name for name in Supposed.model_fields if name != "answers"), *facts]
    given: dict[str, str] = {}
    for setting in settings:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise Refusal("invalid", f"--set {setting[:60]!r}: write FIELD=VALUE, such as reason=damaged.")
        if name not in fields:
            hint = "".join(f" Did you mean {near}?" for near in difflib.get_close_matches(name, fields, n=1))
            raise Refusal("invalid", f"--set {name[:60]!r}: choose from {', '.join(fields)}.{hint}")
        if name in given:
            raise Refusal("invalid", f"--set {name}: it is given twice.")
        given[name] = value
    answers = {name: given.pop(name) for name in facts if name in given}
    try:
        return Supposed.model_validate(given | {"answers": answers})
    except ValidationError as error:
        problem = error.errors()[0]
        cause = f"{problem['loc'][-1]}: write yes or no" if problem["type"] == "bool_parsing" else first_problem(error)
        raise Refusal("invalid", f"--set {cause}.") from None


def _check_dates(supposed: Supposed, order: Order) -> None:
    for name in _DATES:
        # A day's grace, since a date with no zone may be in any.
        if (moment := getattr(supposed, name)) and moment.date() < order.placed_at.date() - timedelta(1):
            raise Refusal("invalid", f"--set {name}: {moment.date()} is before the order, of {order.placed_at.date()}.")
