"""Runs every check, side by side. None moves money, sends a message or changes stored data."""

import asyncio
import difflib
import os
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from bot.dialogue.wording import voices
from bot.errors import UserError
from bot.ops.doctor import services, storage
from bot.settings import PREFIX, Settings, data_dir, load_settings, peek_at_saved
from bot.staff import oidc, second_factor
from policies.reader import PolicyError, read_versions
from policies.rules import NO_POLICY, in_force
from telemetry import logs
from telemetry.causes import Failure
from telemetry.logs import Secrets
from workflow import staff
from workflow.integrations import registry
from workflow.integrations.vendor import Connection, Finding, Port, worst_of
from workflow.policy_source import PolicyUnavailable, fetch
from workflow.store import orders
from workflow.store.database import Tx, utc_now

# Longer than any provider's own limit for a call, so that its words come first.
TIMEOUT_S = 20
MAX_MESSAGE_LENGTH = 1_000
_OWN_PAYOUTS = {
    "manual": Finding("ok", "Staff pay each refund by hand."),
    "sandbox": Finding("warning", "The sandbox moves no real money. Set REFUNDBOT_PAYOUTS before customers come."),
}
_OWN_LABELS = {
    "slip": Finding("off", "Customers get a return slip, and buy their own postage."),
    "sandbox": Finding("warning", "No carrier takes the sandbox's labels. Set REFUNDBOT_LABELS before customers come."),
}
_OWN_EXCHANGES = {
    "manual": Finding("ok", "Staff send each exchange by hand."),
    "sandbox": Finding("warning", "The sandbox sends no real goods. Set REFUNDBOT_EXCHANGES before customers come."),
}

Check = Callable[[], Awaitable[Finding]]

_NO_DATABASE = Finding("off", "Not checked until the database is in order.")
_ADD = "'refundbot staff add NAME --role manager'"
# What a currency that is left out comes to. For automatic approval, leaving one out is a fair choice.
_WITHOUT = {"agent_limit": "a manager", "two_person_limit": "two people", "auto_approve_limit": None}


def examine() -> dict[str, Finding]:
    try:
        settings = load_settings()
        settings = settings.with_changes(settings.unsealed(peek_at_saved(settings)))
    except UserError as error:
        advice = f"Set it in {data_dir() / '.env'} or the environment. Nothing else was checked."
        return {"settings": Finding("failed", f"{str(error).rstrip('.')}. {advice}")}
    logs.set_up_logs(settings.secret_values)
    return asyncio.run(run_all(checks_for(settings), Secrets(settings.secret_values)))


async def findings_for(settings: Settings, names: Iterable[str]) -> dict[str, Finding]:
    """For a running server, whose chats must not wait while a vendor's library loads."""
    return await run_all(await asyncio.to_thread(checks_for, settings, names), Secrets(settings.secret_values))


def checks_for(settings: Settings, names: Iterable[str] | None = None) -> dict[str, Check]:
    """Clients are built here, since loading them would use up the other checks' time."""

    def plain(check: Callable[..., Awaitable[Finding]], *more: object) -> Callable[[], Check]:
        return lambda: partial(check, settings, *more)

    def of_a_port(port: Port, own: Mapping[str, Finding]) -> Callable[[], Check]:
        return lambda: _vendor_check(port, settings) or _known(own[getattr(settings, port)])

    builders = {
        "settings": plain(_check_names),
        "database": plain(storage.check_database),
        "policy": plain(_check_policy),
        "wording": plain(_check_wording),
        "approvals": plain(_check_approvals),
        "sign_in": plain(_check_sign_in),
        "orders": lambda: _vendor_check("orders", settings) or partial(_check_imported_orders, settings),
        "payouts": of_a_port("payouts", _OWN_PAYOUTS),
        "labels": of_a_port("labels", _OWN_LABELS),
        "exchanges": of_a_port("exchanges", _OWN_EXCHANGES),
        "model": lambda: _model_check(settings),
        "mail": plain(services.check_mail),
        "inbox": plain(services.check_inbox),
        "webhooks": plain(services.check_receiver, "webhook", "REFUNDBOT_WEBHOOK_URL", settings.webhook_url),
        "announcements": plain(services.check_announcements),
        "collector": plain(services.check_collector),
    }
    return {name: builders[name]() for name in (builders if names is None else names)}


def _known(found: Finding) -> Check:
    async def check() -> Finding:
        return found

    return check


def _vendor_check(port: Port, settings: Settings) -> Check | None:
    connection: Connection | None = registry.connect(port, settings)

    async def check(connection: Connection) -> Finding:
        try:
            return await connection.check()
        except Failure as failure:
            return Finding("failed", str(failure))
        finally:
            await connection.close()

    return partial(check, connection) if connection else None


def _model_check(settings: Settings) -> Check:
    if not settings.model:
        unset = "REFUNDBOT_MODEL is not set, so rules and templates do all the reading and wording."
        return _known(Finding("off", unset))
    from bot.ops.doctor import model

    try:
        return model.check_of(settings.model, TIMEOUT_S)
    except Exception as error:
        # The client library raises whatever its HTTP library does.
        return _known(Finding("failed", f"Its client can't be set up ({type(error).__name__}). Check OPENAI_BASE_URL."))


async def run_all(checks: dict[str, Check], secrets: Secrets, timeout_s: float = TIMEOUT_S) -> dict[str, Finding]:
    async def run(check: Check) -> Finding:
        try:
            found = await asyncio.wait_for(check(), timeout_s)
        except TimeoutError:
            found = Finding("failed", f"No answer in {timeout_s:g} seconds. Check its address, and any firewall.")
        except Exception as error:
            found = Finding("failed", f"The check itself stopped. {logs.describe(error)}")
        # Some of it is another server's text, on its way to a terminal.
        text = " ".join(secrets.hide(found.message, MAX_MESSAGE_LENGTH).split())
        return replace(found, message="".join(filter(str.isprintable, text)))

    return dict(zip(checks, await asyncio.gather(*map(run, checks.values())), strict=True))


async def _check_names(settings: Settings) -> Finding:
    """A misspelt limit is otherwise no limit at all."""
    known = [name.upper() for name in Settings.model_fields]
    given = {name.upper().removeprefix(PREFIX) for name in os.environ if name.upper().startswith(PREFIX)}
    problems = []
    for name in sorted(given - set(known)):
        guess = "".join(f" Did you mean {PREFIX}{near}?" for near in difflib.get_close_matches(name, known, n=1))
        problems.append(Finding("warning", f"{PREFIX}{name} is not a setting.{guess}"))
    return worst_of(problems, Finding("ok", f"All are valid. The data folder is {settings.data_dir}."))


async def _check_policy(settings: Settings) -> Finding:
    """Not through `PolicySource`, which would hide a broken edit behind the last good version."""
    try:
        contents = await fetch(settings.policy_location)
        versions = read_versions(contents) if contents else []
    except PolicyUnavailable as error:
        return Finding(
            "failed", f"{error} Check {PREFIX}POLICY." if settings.policy else f"{error} Run 'refundbot init'."
        )
    except PolicyError as error:
        return Finding("failed", f"{str(error).rstrip('.')}. 'refundbot policy check FILE' lists every error.")
    if not versions:
        return Finding("failed", f"There is no .yaml file in {settings.policy_location}. Put your policy there.")
    if (policy := in_force(versions, utc_now())) is NO_POLICY:
        return Finding("failed", "No version is in force yet. Set an earlier effective_from.")
    return Finding("ok", f"“{policy.name}” is in force, for orders placed from {policy.effective_from} on.")


async def _check_wording(settings: Settings) -> Finding:
    folder = settings.data_dir / "wording"
    try:
        voices(folder, settings.languages)
    except (UserError, OSError) as error:
        return Finding("failed", str(error))
    offered = f"Languages: {', '.join(settings.languages)}."
    if unused := sorted(file.name for file in folder.glob("*.yaml") if file.stem not in settings.languages):
        return Finding("warning", f"wording/{unused[0]} is not used, as {PREFIX}LANGUAGES doesn't offer it. {offered}")
    if folder.exists():
        return Finding("ok", f"Your own wording is valid. {offered}")
    return Finding("off", f"The usual wording is used. {offered}")


async def _check_imported_orders(settings: Settings) -> Finding:
    sold_in = await storage.read(settings, orders.currencies)
    if sold_in is None:
        return _NO_DATABASE
    if sold_in:
        return Finding("ok", "They come from imported files and the API.")
    return Finding("warning", "None is stored. Run 'refundbot orders import FILE'.")


async def _check_sign_in(settings: Settings) -> Finding:
    problems = []
    accounts = await storage.read(settings, staff.every) or []
    if lost := [account.name for account in second_factor.unreadable(settings.vault, accounts)]:
        advice = (
            f"Put the shop's secret.key back, or set its {PREFIX}SECRET_KEY, or run 'refundbot settings --lost-key'."
        )
        problems.append(Finding("warning", f"The second factor of {', '.join(lost)} can't be read. {advice}"))
    if not settings.oidc_issuer:
        if stranded := [account.name for account in accounts if account.can_sign_in and not account.password_hash]:
            problems.append(Finding("warning", f"With no provider, these need a reset link: {', '.join(stranded)}."))
        return worst_of(
            problems, Finding("off", f"Staff sign in by password. A second factor is {settings.second_factor}.")
        )
    try:
        await oidc.check(settings)
    except oidc.NotSignedIn as error:
        return Finding("failed", str(error))
    return worst_of(problems, Finding("ok", f"{oidc.provider_name(settings)} answers. Sign in through it to be sure."))


def _roles_and_currencies(tx: Tx) -> tuple[list[str], set[str]]:
    return [account.role for account in staff.every(tx) if account.can_sign_in], orders.currencies(tx)


async def _check_approvals(settings: Settings) -> Finding:
    """Whether the shop's accounts can approve what its limits ask of them."""
    stored = await storage.read(settings, _roles_and_currencies)
    if stored is None:
        return _NO_DATABASE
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
