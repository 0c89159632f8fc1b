"""Checks that the shop's accounts can approve what its limits ask of them."""

from bot.ops.doctor import storage
from bot.ops.doctor.finding import Finding, worst_of
from bot.settings import PREFIX, Settings
from workflow import staff
from workflow.store import orders
from workflow.store.database import Tx

_ADD = "'refundbot staff add NAME --role manager'"
# What a currency that is left out comes to. For automatic approval, leaving one out is a fair choice.
_WITHOUT = {"agent_limit": "a manager", "two_person_limit": "two people", "auto_approve_limit": None}


def _roles_and_currencies(tx: Tx) -> tuple[list[str], set[str]]:
    return [account.role for account in staff.every(tx) if not account.disabled], orders.currencies(tx)


async def check(settings: Settings) -> Finding:
    stored = await storage.read(settings, _roles_and_currencies)
    if stored is None:
        return Finding("off", "Not checked until the database is in order.")
    roles, sold_in = stored
    problems = [*_of_accounts(settings, roles), *_of_currencies(settings, sold_in)]
    limited = settings.agent_limit or settings.two_person_limit
    limits = "They can meet the limits." if limited else "With no limits set, any one can approve any amount."
    return worst_of(problems, Finding("ok", f"Active accounts: {len(roles)}. {limits}"))


def _of_accounts(settings: Settings, roles: list[str]) -> list[Finding]:
    causes = []
    if not roles:
        causes.append("No account is active")
    if len(roles) == 1 and settings.two_person_limit:
        causes.append(f"{PREFIX}TWO_PERSON_LIMIT needs two accounts, and only one is active")
    if set(roles) == {"agent"} and settings.agent_limit:
        causes.append(f"{PREFIX}AGENT_LIMIT needs a manager or an admin, and none is active")
    return [Finding("failed", f"{'. '.join(causes)}. Add one with {_ADD}.")] if causes else []


def _of_currencies(settings: Settings, sold_in: set[str]) -> list[Finding]:
    problems = []
    for name, needs in _WITHOUT.items():
        limit, variable = getattr(settings, name), PREFIX + name.upper()
        missing = ", ".join(sorted(sold_in - limit.keys()))
        if not (limit and missing):
            continue
        if sold_in.isdisjoint(limit):
            problems.append(Finding("failed", f"{variable} names no currency of your orders. Add {missing}."))
        elif needs:
            problems.append(Finding("warning", f"Add {missing} to {variable}, or every such refund needs {needs}."))
    return problems
