"""Acts that leave the status and the proposal alone. They keep the revision, so they spoil no colleague's click."""

from datetime import timedelta

from workflow.case import cases, events
from workflow.desk.actors import name_of
from workflow.desk.acts import Assign, Tracking
from workflow.desk.sitting import Sitting
from workflow.refusal import Refusal
from workflow.store import staff

MAX_PER_CASE = 200
REPEATS_WITHIN = timedelta(minutes=15)


def _record(sitting: Sitting, assignee: str | None, text: str | None = None) -> None:
    tx, act = sitting.tx, sitting.act
    if sum(event.kind == act.action for event in events.of_case(tx, sitting.case.id)) >= MAX_PER_CASE:
        raise Refusal("conflict", f"A case takes '{act.action}' at most {MAX_PER_CASE} times.")
    data = {"to": assignee} if assignee != sitting.case.assignee else {}
    sitting.case = cases.change(tx, sitting.case, assignee=assignee)
    events.add(tx, sitting.case, act.action, name_of(sitting.actor), data, note=act.note, text=text)


def _hand_to(sitting: Sitting, name: str | None) -> None:
    if sitting.case.assignee != name:
        _record(sitting, name)


def _is_a_repeat(sitting: Sitting) -> bool:
    """As when the answer was lost, and the sender tries again."""
    last = [e for e in events.of_case(sitting.tx, sitting.case.id, "note") if e.actor == sitting.name]
    return (
        bool(last) and last[-1].texts.get("note") == sitting.act.note and sitting.tx.now - last[-1].at < REPEATS_WITHIN
    )


def take(sitting: Sitting) -> None:
    _hand_to(sitting, name_of(sitting.actor))


def unassign(sitting: Sitting) -> None:
    _hand_to(sitting, None)


def assign(sitting: Sitting, act: Assign) -> None:
    account = staff.active(sitting.tx, act.to)
    if account is None:
        raise Refusal("invalid", f"There is no active account '{act.to}'.")
    _hand_to(sitting, account.name)


def note(sitting: Sitting) -> None:
    if not _is_a_repeat(sitting):
        _record(sitting, sitting.case.assignee)


def tracking(sitting: Sitting, act: Tracking) -> None:
    _record(sitting, sitting.case.assignee, act.number)
