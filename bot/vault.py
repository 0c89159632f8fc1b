"""Seals the secrets that the database holds. The key is kept outside it, so a backup or a dump gives none away."""

import base64
import hashlib
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from bot.errors import UserError

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

KEY_FILE = "secret.key"


class WrongKey(UserError):
    pass


@dataclass(frozen=True)
class Vault:
    folder: Path
    given: str | None = field(repr=False)
    """In place of the key file."""
    is_shared: bool = False
    """Other machines may use the database, and would lack a key that was made here."""

    def seal(self, secret: str) -> str:
        self.have_a_key()
        return self._cipher().encrypt(secret.encode()).decode()

    def unseal(self, sealed: str) -> str:
        from cryptography.fernet import InvalidToken

        try:
            return self._cipher().decrypt(sealed).decode()
        except (InvalidToken, FileNotFoundError):
            raise WrongKey(
                f"The secrets that were saved in the browser can't be opened. Put the shop's {KEY_FILE} in "
                f"{self.folder}, or set its REFUNDBOT_SECRET_KEY. If it is lost, run 'refundbot settings --lost-key'."
            ) from None

    def can_unseal(self, sealed: str) -> bool:
        with suppress(WrongKey):
            self.unseal(sealed)
            return True
        return False

    def have_a_key(self) -> None:
        """A new one is linked into place, so that of two processes one wins, and neither reads half a key."""
        if not (self.given or (self.folder / KEY_FILE).exists()):
            if self.is_shared:
                raise UserError(
                    "On PostgreSQL, secrets and second factors can be saved only once every server and worker has "
                    "the same REFUNDBOT_SECRET_KEY, of 32 or more random characters."
                )
            new = self.folder / f".{KEY_FILE}.{secrets.token_hex(4)}"
            with os.fdopen(os.open(new, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
                print(secrets.token_hex(32), file=file, flush=True)
                os.fsync(file.fileno())
            with suppress(FileExistsError):
                os.link(new, self.folder / KEY_FILE)
            new.unlink()

    def _cipher(self) -> "Fernet":
        from cryptography.fernet import Fernet

        key = self.given or (self.folder / KEY_FILE).read_text(encoding="utf-8")
        return Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.strip().encode()).digest()))
