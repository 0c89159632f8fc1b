"""The settings that were saved in the browser, for when those very settings keep the server from starting."""

from collections.abc import Sequence
from contextlib import closing
from typing import get_args

from bot.errors import UserError
from bot.settings import PREFIX, place_alone
from bot.staff import second_factor
from bot.vault import Vault
from workflow import staff
from workflow.integrations.registry import VENDORS
from workflow.integrations.vendor import Port
from workflow.store import admin
from workflow.store.database import Database

BY = "the command line"
_ONE_CONNECTION = (("mail_oauth_", "smtp_", "imap_", "announce_email"), "oidc_", "webhook_")


def change_and_list(unset: Sequence[str], lost_key: bool) -> tuple[list[str], dict[str, str]]:
    """The names of those that were removed, and those that are left."""
    place = place_alone()
    with closing(Database(place.database)) as db, db.writing() as tx:
        saved = admin.saved(tx.sql)
        gone = {name.lower().removeprefix(PREFIX.lower()) for name in unset}
        if unknown := gone - saved.keys():
            raise UserError(f"{PREFIX}{min(unknown).upper()} is not among the saved settings.")
        if lost_key:
            gone |= _lost_with_the_key(place.vault, saved)
        if gone:
            admin.save(tx, dict.fromkeys(gone))
            admin.record(tx, BY, f"Removed {', '.join(sorted(gone))}.")
    kept = {name: each for name, each in sorted(saved.items()) if name not in gone}
    listed = {PREFIX + name.upper(): "[secret]" if each.is_sealed else each.value for name, each in kept.items()}
    return [PREFIX + name.upper() for name in sorted(gone)], listed


def drop_unreadable_second_factors() -> list[str]:
    """Gives the accounts' names."""
    place = place_alone()
    with closing(Database(place.database)) as db, db.writing() as tx:
        lost = second_factor.unreadable(place.vault, staff.every(tx))
        for account in lost:
            staff.set_second_factor(tx, account, None)
            admin.record(tx, BY, f"Took away {account.name}'s second factor, whose key was lost.")
    return [account.name for account in lost]


def _lost_with_the_key(vault: Vault, saved: dict[str, admin.Saved]) -> set[str]:
    """The secrets that can't be opened, and each connection that can't do without them."""
    lost = {name for name, each in saved.items() if each.is_sealed and not vault.can_unseal(each.value)}
    connections = [
        {question.setting.lower() for form in vendor.forms.values() for question in form.questions}
        | {port for port in get_args(Port) if port in saved and saved[port].value == name}
        for name, vendor in VENDORS.items()
    ]
    connections += [{name for name in saved if name.startswith(start)} for start in _ONE_CONNECTION]
    return lost.union(*(names & saved.keys() for names in connections if names & lost))
