"""Whether an order is the asker's: they know its e-mail address, or its phone or postcode where it has none."""

import re
import unicodedata

from policies.order import Order

_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")
_PLACEHOLDERS = {"na", "none", "null", "unknown", "noemail", "noreply", "nomail", "tbd"}
# Enough of a phone number to be someone's own, with or without the country code and the trunk zero.
_PHONE_DIGITS = 9


def _plain(text: str | None) -> str:
    return unicodedata.normalize("NFKC", text or "").strip().casefold()


def characters_of(text: str | None) -> str:
    return re.sub(r"[\W_]", "", _plain(text))


def _is_placeholder(characters: str) -> bool:
    return len(set(characters)) < 2 or characters in _PLACEHOLDERS


def _email_of(order: Order) -> str | None:
    email = _plain(order.email)
    return email if _EMAIL.fullmatch(email) and characters_of(email.partition("@")[0]) not in _PLACEHOLDERS else None


def mail_address(order: Order) -> str | None:
    """As the shop spelt it, since folding its case could turn it into someone else's. None for a placeholder."""
    return order.email.strip() if order.email and _email_of(order) else None


def owns(order: Order, proof: str) -> bool:
    if email := _email_of(order):
        return _plain(proof) == email
    given = characters_of(proof)
    if len(given) < 3 or _is_placeholder(given):
        return False
    phone = characters_of(order.phone)
    by_phone = given.isdigit() and len(given) >= 7 and phone[-_PHONE_DIGITS:] == given[-_PHONE_DIGITS:]
    # A ZIP+4 is known to its owner by the first five digits.
    zip_code = re.fullmatch(r"(\d{5})-\d{4}", _plain(order.postcode))
    return by_phone or given == characters_of(order.postcode) or (zip_code is not None and given == zip_code[1])


def proofs_still_hold(before: Order, after: Order) -> bool:
    """Whether all that showed the order to be someone's still does."""
    proofs = [_email_of(before)] if _email_of(before) else [before.phone, before.postcode]
    return all(owns(after, proof) for proof in proofs if proof and owns(before, proof))
