"""Acknowledging an alarm, which also tries again whatever kept crashing or was given up on."""

from workflow.case import webhooks
from workflow.desk.sitting import Sitting
from workflow.ledger import payouts


def acknowledge(sitting: Sitting) -> None:
    tx, case = sitting.tx, sitting.case
    if case.crashes:
        for payout in payouts.of_case(tx, case.id):
            if payout.next_check_at:
                payouts.change(tx, payout, next_check_at=tx.now)
    webhooks.send_again(tx, case)
    sitting.record(case.status, alarm=None)
