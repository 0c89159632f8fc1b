"""What staff can do about a payout that needs them. None of it can cause a blind resend.

Who may, and when, is in `rights`.
"""

from workflow.desk.actors import is_manager, name_of
from workflow.desk.acts import MarkPaid
from workflow.desk.refusal import Refusal
from workflow.desk.sitting import Seat, Sitting
from workflow.payouts import lapsing, ledger, order_updates, outcome
from workflow.store import payouts
from workflow.store.payouts import BY_HAND, Payout


def payable_by_hand(current: list[Payout]) -> list[Payout]:
    return [payout for payout in current if payout.needs_staff and payout.status != "pending"]


def worth_another_look(current: list[Payout]) -> list[Payout]:
    return [p for p in current if p.provider != BY_HAND and p.needs_staff and p.status not in ("failed", "held")]


def worth_a_new_attempt(current: list[Payout]) -> list[Payout]:
    return [payout for payout in current if payout.status == "failed"]


def _current(sitting: Sitting) -> list[Payout]:
    return payouts.current_of_case(sitting.tx, sitting.case.id)


def check_may_settle(seat: Seat, chosen: list[Payout]) -> None:
    if any(payout.unclear for payout in chosen) and not is_manager(seat.tx, seat.actor):
        raise Refusal("forbidden", "The provider may have paid this already. Only a manager can settle it by hand.")


def claim(sitting: Sitting) -> None:
    tx, case = sitting.tx, sitting.case
    why = lapsing.what_changed(tx, case, sitting.stored)
    if why and ledger.nothing_was_paid(tx, case):
        sitting.case = lapsing.lapse(tx, case, why)
        sitting.overtaken = sitting.case.warning
    else:
        sitting.record("needs_payment", claimed_by=name_of(sitting.actor), warning=why)


def release(sitting: Sitting) -> None:
    sitting.record("needs_payment", claimed_by=None)


def mark_paid(sitting: Sitting, act: MarkPaid) -> None:
    tx = sitting.tx
    chosen = [payout for payout in payable_by_hand(_current(sitting)) if act.payout_id in (None, payout.id)]
    if len(chosen) != 1:
        raise Refusal("invalid", "Name one of the payouts that are waiting to be paid by hand, with payout_id.")
    check_may_settle(sitting, chosen)
    (payout,) = chosen
    event_id = sitting.record("needs_payment", {"payout_id": payout.id, "reference": act.reference})
    paid = {"status": "succeeded", "reference": act.reference, "needs_staff": False, "sent_at": tx.now}
    if payout.provider == BY_HAND:
        payouts.change(tx, payout, **paid)
    else:
        # An unclear payout keeps its status and its polling, in case the provider's refund turns up after all.
        status = "cancelled" if payout.status in ("reserved", "held") else payout.status
        payouts.change(tx, payout, replaced=True, needs_staff=False, status=status)
        payouts.add(tx, sitting.case, event_id, payout.share, BY_HAND, **paid)
    sitting.case = outcome.reflect(tx, sitting.case)
    order_updates.after_payouts(tx, sitting.provider, sitting.case.id)


def look_again(sitting: Sitting) -> None:
    for payout in worth_another_look(_current(sitting)):
        payouts.change(sitting.tx, payout, needs_staff=False, tries=0, next_check_at=sitting.tx.now)
    sitting.record(outcome.status_for(_current(sitting)))


def retry_payout(sitting: Sitting) -> None:
    """A new approval of a payout that definitely failed, and so the only thing that makes a new key."""
    tx, provider = sitting.tx, sitting.provider
    chosen = worth_a_new_attempt(_current(sitting))
    others_need_staff = any(payout.needs_staff for payout in _current(sitting) if payout not in chosen)
    data = {"payout_ids": [payout.id for payout in chosen], "digest": sitting.case.proposal.digest()}
    approval_id = sitting.record("needs_payment" if others_need_staff else "paying", data)
    for payout in chosen:
        payouts.change(tx, payout, replaced=True, needs_staff=False)
        payouts.add(tx, sitting.case, approval_id, payout.share, provider.name, next_check_at=tx.now)
