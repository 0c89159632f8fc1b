"""Codes from an authenticator app (RFC 6238), and the recovery codes for when it is lost."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

import pyotp
import segno
from limits import parse_many

from bot.errors import UserError
from bot.vault import Vault, WrongKey
from workflow import staff
from workflow.rate_limits import StoredCounts
from workflow.staff import Account
from workflow.store import admin
from workflow.store.database import Tx

RECOVERY_CODES = 10
# By account, since only someone who has its password gets this far.
WRONG_CODES = parse_many("5/15minutes; 20/day")
"""Wrong codes from an authenticator app, for one account."""
# Apart, so that whoever uses up the tries above doesn't shut the owner out.
WRONG_RECOVERY_CODES = parse_many("20/15minutes")
_FROM_AN_APP = re.compile(r"[0-9]{6}")
_SECRET = re.compile(r"[A-Z2-7]{32}")

Verdict = Literal["right", "wrong", "too_many", "unreadable"]


@dataclass(frozen=True)
class Offer:
    """A secret that is not yet anyone's. It travels in the form until a code shows that the app has it."""

    secret: str = field(repr=False)

    @classmethod
    def of(cls, posted: str = "") -> "Offer":
        return cls(posted if _SECRET.fullmatch(posted) else pyotp.random_base32())

    def address(self, shop: str, name: str) -> str:
        # A colon would end the shop's name, and a long one makes a picture that is too fine to scan.
        return pyotp.TOTP(self.secret).provisioning_uri(name=name, issuer_name=shop.replace(":", " ")[:40])

    def picture(self, shop: str, name: str) -> str:
        return segno.make(self.address(shop, name)).svg_data_uri(scale=4, light="white")


def _bare(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed[:100]).lower()


def _step_of(secret: str, code: str, now: datetime, after: int = 0) -> int | None:
    """A phone's clock may be half a minute out."""
    app = pyotp.TOTP(secret)
    step = int(now.timestamp()) // app.interval
    near = (each for each in (step + 1, step, step - 1) if each > after)
    return next((each for each in near if secrets.compare_digest(app.generate_otp(each).encode(), code.encode())), None)


def switch_on(tx: Tx, vault: Vault, account: Account, offer: Offer, typed: str) -> list[str]:
    """Signs the account out everywhere, and gives its recovery codes."""
    if (step := _step_of(offer.secret, _bare(typed), tx.now)) is None:
        raise UserError("That isn't the code that the app shows now. Try the next, and check your phone's clock.")
    staff.set_second_factor(tx, account, vault.seal(offer.secret), step)
    admin.record(tx, account.name, "Set up a second factor.")
    return new_recovery_codes(tx, account)


def new_recovery_codes(tx: Tx, account: Account) -> list[str]:
    """Each has 80 bits, so a fast hash will do, and needs no key that could be lost."""
    codes = ["-".join(re.findall(".{5}", secrets.token_hex(10))) for _ in range(RECOVERY_CODES)]
    staff.set_recovery_codes(tx, account, [staff.digest_of(_bare(code)) for code in codes])
    return codes


def take_code(tx: Tx, vault: Vault, account: Account, typed: str) -> Verdict:
    """The account must have been read in this write transaction, so that of two tries with one code only one wins."""
    assert account.totp_secret
    code, step = _bare(typed), None
    if is_from_an_app := bool(_FROM_AN_APP.fullmatch(code)):
        try:
            step = _step_of(vault.unseal(account.totp_secret), code, tx.now, account.totp_step)
        except WrongKey:
            return "unreadable"
    # Stored, so that a restart gives no new tries. A new second factor starts afresh.
    counts = StoredCounts("second_factor")
    budgets = [(limit, account.totp_secret) for limit in (WRONG_CODES if is_from_an_app else WRONG_RECOVERY_CODES)]
    if not counts.has_room(tx, *budgets):
        return "too_many"
    if step:
        staff.set_totp_step(tx, account, step)
    elif (digest := staff.digest_of(code)) in account.recovery_codes:
        staff.set_recovery_codes(tx, account, [each for each in account.recovery_codes if each != digest])
        admin.record(tx, account.name, f"Used a recovery code, and has {len(account.recovery_codes) - 1} left.")
    else:
        counts.hit(tx, *budgets)
        return "wrong"
    return "right"


def unreadable(vault: Vault, accounts: Iterable[Account]) -> list[Account]:
    """Those whose secret was sealed with a key that is not here."""
    return [each for each in accounts if each.totp_secret and not vault.can_unseal(each.totp_secret)]
