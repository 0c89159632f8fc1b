"""Checks what the shop has written: its settings' names, its policy and its own wording."""

import difflib
import os

from bot.dialogue.wording import voices
from bot.errors import UserError
from bot.ops.doctor.finding import Finding, worst_of
from bot.settings import PREFIX, Settings
from policies.reader import PolicyError, read_versions
from policies.rules import NO_POLICY, in_force
from workflow.policy_source import PolicyUnavailable, fetch
from workflow.store.database import utc_now


async def check_names(settings: Settings) -> Finding:
    """A misspelt limit is otherwise no limit at all."""
    known = [name.upper() for name in Settings.model_fields]
    given = {name.upper().removeprefix(PREFIX) for name in os.environ if name.upper().startswith(PREFIX)}
    problems = []
    for name in sorted(given - set(known)):
        guess = "".join(f" Did you mean {PREFIX}{near}?" for near in difflib.get_close_matches(name, known, n=1))
        problems.append(Finding("warning", f"{PREFIX}{name} is not a setting.{guess}"))
    return worst_of(problems, Finding("ok", f"All are valid. The data folder is {settings.data_dir}."))


async def check_policy(settings: Settings) -> Finding:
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
    return Finding("ok", f"“{policy.name}” has been in force since {policy.effective_from}.")


async def check_wording(settings: Settings) -> Finding:
    folder = settings.data_dir / "wording"
    try:
        voices(folder)
    except (UserError, OSError) as error:
        return Finding("failed", str(error))
    return (
        Finding("ok", "Your own wording is valid.") if folder.exists() else Finding("off", "The usual wording is used.")
    )
