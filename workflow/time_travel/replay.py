"""Forks a case, and sets the fork beside what really happened."""

from dataclasses import dataclass

from workflow.case import events
from workflow.case.events import Event
from workflow.case.status import UNDECIDED
from workflow.refusal import Refusal
from workflow.time_travel.fork import Run, run_fork
from workflow.time_travel.record import Record
from workflow.time_travel.steps import Step, are_whole
from workflow.time_travel.what_if import NOTHING, WhatIf


@dataclass(frozen=True)
class Replay:
    real: Run
    fork: Run
    same_path: bool | None
    """None where the real case's checkpoints don't show all of its path."""
    same_outcome: bool
    warning: str | None


async def replay(record: Record, steps: list[Step], what_if: WhatIf, from_step: int | None) -> Replay:
    at = None if from_step is None else step_numbered(steps, from_step)
    if at and what_if.changes_something and not _is_undecided(record, at):
        earlier = [step.number for step in steps[: at.number] if _is_undecided(record, step)]
        way_out = f"Use --from {earlier[-1]} or an earlier step." if earlier else "Leave --from out."
        raise Refusal("invalid", f"At step {at.number} the case was decided, so a change does nothing. {way_out}")
    real = Run(record.case, record.events, steps)
    unchanged = await run_fork(record, steps, NOTHING, None)
    fork = await run_fork(record, steps, what_if, at) if what_if.changes_something else unchanged
    same_path = _nodes(real) == _nodes(fork) if are_whole(steps) else None
    return Replay(real, fork, same_path, _outcome(real) == _outcome(fork), _warning(real, unchanged))


def step_numbered(steps: list[Step], number: int) -> Step:
    if not 0 <= number < len(steps):
        has = f"Its steps are 0 to {len(steps) - 1}." if steps else "It has no checkpoints."
        raise Refusal("invalid", f"The case has no step {number}. {has}")
    return steps[number]


def missing_checkpoints(history: list[Event], steps: list[Step]) -> str | None:
    if are_whole(steps):
        return None
    if not steps and len(history) == 1:
        return "The graph has not run for this case yet, so it has no checkpoints."
    which = "earlier checkpoints" if steps else "checkpoints"
    return f"This case's {which} were {'erased with its personal data' if _was_erased(history) else 'lost'}."


def _was_erased(history: list[Event]) -> bool:
    return any(event.is_a(events.Erased) for event in history)


def _is_undecided(record: Record, step: Step) -> bool:
    proposal = record.proposal_at(step.state["revision"])
    return step.state["status"] in UNDECIDED and not (proposal and proposal.data.automatic)


def _nodes(run: Run) -> list[str]:
    return [step.node for step in run.path]


def _outcome(run: Run) -> tuple[object, ...]:
    quote = run.case.quote
    return run.case.status, quote and (quote.verdict, quote.amount_minor, [clause.id for clause in quote.clauses])


def _proposals(run: Run) -> list[tuple[str, int]]:
    return [(e.data.verdict, e.data.amount_minor) for e in events.only(run.events, events.Proposed)]


def _warning(real: Run, unchanged: Run) -> str | None:
    """A difference that the record causes must not be taken for the effect of a change."""
    if (_outcome(real), _proposals(real)) == (_outcome(unchanged), _proposals(unchanged)):
        return None
    if real.case.status == "working":
        return "The real case is still being worked on, so the fork has got further."
    if _was_erased(real.events):
        cause = "The customer's details have been erased, and the policy may have asked about them."
    else:
        cause = "It may have been judged by an earlier release, or before the customer's other orders were imported."
    return f"Even with nothing changed, the fork's proposals or outcome differ from the real case's. {cause}"
