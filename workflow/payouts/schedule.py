"""When a payout is next looked at, and when it becomes staff's business."""

from datetime import datetime, timedelta

# A first call that seemed lost may still be running at the provider, so even the first wait is not zero.
RETRY_WAITS = tuple(timedelta(seconds=seconds) for seconds in (2, 4, 8, 16, 30))
"""Waits between tries at a provider that is down, before staff get the case."""
# A call that timed out has outlived every usual limit. It is only looked for, and staff can't repeat it this soon.
IN_FLIGHT_LIMIT = timedelta(minutes=10)
"""The wait before staff can repeat a call that timed out."""
# With the provider's own time-out, a call that starts within this has ended by `call_over_at`.
START_WITHIN = timedelta(seconds=10)
# Longer than all the time-outs between asking for the provider's list and acting on it.
LIST_KEEPS = timedelta(minutes=5)
# An outage can last a long weekend. After that a person has to look, since much may have happened outside the desk.
RESUME_LIMIT = timedelta(days=4)
"""The longest outage after which a payout goes on by itself."""
UNSENT_WAIT_LIMIT = timedelta(minutes=5)
"""The longest wait between tries at a payout that was never sent."""
UNCLEAR_WAIT_LIMIT = timedelta(hours=1)
"""The longest wait between looks for one that got no clear answer."""
PENDING_WAIT_LIMIT = timedelta(hours=1)
# Card refunds take five to ten working days to settle.
PENDING_LIMIT = timedelta(days=15)
"""How long a refund may be pending before staff see it."""
# A bank can hand a refund back for up to 30 days, and a shop with no webhook would never hear of it.
WATCH_AFTER_SENDING = tuple(timedelta(days=days) for days in (1, 3, 7, 14, 31))
"""When a paid refund is checked again."""


def poll_at(now: datetime, since: datetime, limit: timedelta) -> datetime:
    """The longer nothing has changed, the less often we ask."""
    return now + max(RETRY_WAITS[0], min(limit, (now - since) / 2))


def may_resume(now: datetime, wanted_since: datetime) -> bool:
    return now - wanted_since < RESUME_LIMIT


def call_over_at(now: datetime) -> datetime:
    """When a call that starts now has been answered or has timed out, even if its process dies."""
    return now + RETRY_WAITS[-1]


def too_late_to_call(now: datetime, in_flight_until: datetime | None) -> bool:
    """For a process that stood still after it marked a payout as `sending`. Another may have sent it since."""
    return in_flight_until is not None and call_over_at(now) - in_flight_until > START_WITHIN


def watch_failure_at(now: datetime, sent_at: datetime) -> datetime | None:
    """A refund that was reported as failed and is paid after all most likely turns up soon, and rarely late."""
    later = watch_at(now, sent_at)
    return later and min(later, now + max(RETRY_WAITS[-1], (now - sent_at) * 4))


def watch_at(now: datetime, sent_at: datetime) -> datetime | None:
    return next((sent_at + after for after in WATCH_AFTER_SENDING if sent_at + after > now), None)
