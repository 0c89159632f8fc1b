"""Whether a process has the shop's settings for moving money, where several share a database.

The settings in force stay so for as long as any process runs with them. So one that is started with others changes
nothing, and a deliberate change takes effect when the last of the old processes stops.
"""

import logging

from bot.settings import PREFIX
from workflow.refusal import Refusal
from workflow.store import processes
from workflow.store.database import Tx
from workflow.store.processes import MoneySettings, Process

log = logging.getLogger(__name__)

_WAY_OUT = "Give it the shop's settings or, to change those, restart every server and worker with the new ones."


def _difference(these: MoneySettings, those: MoneySettings) -> str:
    return " and ".join(f"{PREFIX}{name.upper()}={value}" for name, value in these if value != getattr(those, name))


def _mismatch(who: str, own: MoneySettings, in_force: MoneySettings | None) -> str | None:
    if in_force is None or in_force == own:
        return None
    return f"{who} has {_difference(own, in_force)}, but the shop runs with {_difference(in_force, own)}."


def put_forward(tx: Tx, server: Process, others: list[Process]) -> None:
    old = processes.in_force(tx)
    if old != server.money and all(other.money != old for other in others):
        processes.put_in_force(tx, server.money)
        if old:
            new = server.money
            log.warning("The shop now runs with %s, in place of %s.", _difference(new, old), _difference(old, new))


def problem_of(tx: Tx, me: Process, others: list[Process]) -> str | None:
    if mismatch := _mismatch(me.name, me.money, processes.in_force(tx)):
        return f"{mismatch} It drives no cases{' and takes no decisions' if me.serves else ''}. {_WAY_OUT}"
    peers = [other for other in others if other.money == me.money]
    # A shop may do without a policy, but only a server can show that this one does.
    if me.has_policy or (any(p.serves for p in (me, *peers)) and not any(peer.has_policy for peer in peers)):
        return None
    return f"{me.name} has no policy, so it drives no cases. Set {PREFIX}POLICY, or fill its folder 'policies'."


def check(own: MoneySettings, tx: Tx) -> None:
    """An approval fixes who pays, so one made with the wrong settings would be left for staff to pay by hand."""
    if mismatch := _mismatch("The process that took this", own, processes.in_force(tx)):
        raise Refusal("conflict", f"{mismatch} Nothing was changed. {_WAY_OUT}")
