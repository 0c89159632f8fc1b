"""What a checkpoint holds: ids, counters and evidence. Paused cases outlive releases, so keys are never renamed."""

import operator
from dataclasses import dataclass, field
from typing import Annotated, Any, TypedDict

from workflow.case.cases import Case
from workflow.case.status import Status
from workflow.drafting import Drafter
from workflow.orders.source import OrderSource
from workflow.payouts.provider import Provider
from workflow.policy_source import PolicySource
from workflow.returns.ports import Makers
from workflow.store.database import Database


class CaseState(TypedDict):
    case_id: str
    revision: int
    """The revision that this run last saw. A node writes only if the case is still there."""
    status: Status
    order_found: bool
    policy_found: bool
    policy_tries: int
    policy_failures: int
    """Tries on which the source was down. The others each widened the search."""
    draft: dict[str, Any] | None
    draft_rounds: int
    draft_problem: str | None
    act: str | None
    """The act that ended the last pause."""
    evidence: Annotated[list[str], operator.add]
    """What each step found, in words."""


Update = dict[str, Any]


@dataclass(frozen=True)
class Context:
    """What the nodes work with. It is not checkpointed, so the runner passes it on every run."""

    db: Database
    orders: OrderSource
    policy: PolicySource
    provider: Provider
    drafter: Drafter | None
    makers: Makers = field(default_factory=Makers)


def position(case: Case) -> Update:
    return {"revision": case.revision, "status": case.status}


def from_the_tables(case: Case) -> CaseState:
    """The start of a run, whether the case is new or its checkpoint can't be used."""
    return CaseState(
        case_id=case.id,
        revision=case.revision,
        status=case.status,
        order_found=case.order_snapshot is not None,
        policy_found=case.policy_id is not None or case.request.staff_rule is not None,
        policy_tries=0,
        policy_failures=0,
        draft=None,
        draft_rounds=0,
        draft_problem=None,
        act=case.last_act.action if case.last_act else None,
        evidence=[],
    )
