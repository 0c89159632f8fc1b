"""Tells staff, on the case itself, of a webhook that is not getting through."""

from workflow.case import cases
from workflow.outbox.deliveries import Delivery
from workflow.payouts.outcome import raise_alarm
from workflow.store.database import Tx

# Some three minutes in: longer than a receiver's restart, and soon enough to stop a parcel by phone.
LATE_AT_TRY = 4


def alert(tx: Tx, delivery: Delivery, why: str, ended: bool) -> None:
    """One that is still being tried is worth an alarm only if a cancellation hangs on it."""
    what, data = delivery.body["type"], delivery.body["data"]
    if ended:
        # With its time, since an alarm that was raised before stays quiet.
        alarm = (
            f"The webhook {what} was given up on ({why}) at {tx.now:%Y-%m-%d %H:%M} UTC. Tell its receiver another "
            "way, or have it mended. Acknowledging this sends it again."
        )
    elif delivery.tries >= LATE_AT_TRY and any(item["cancellation"] for item in data["items"]):
        alarm = f"The webhook {what} is late ({why}). Check that the warehouse knows where this cancellation stands."
    else:
        return
    raise_alarm(tx, cases.get(tx, data["id"]), alarm)
