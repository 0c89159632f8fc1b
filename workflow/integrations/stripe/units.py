"""Amounts as Stripe counts them. For a few currencies that is not ISO 4217's minor unit, which is ours."""

from policies.money import digits

# ISK and UGX have no decimals but keep two zeros at Stripe, and MGA loses its two. HUF and TWD are not here: their
# whole-number rule is for transfers to the shop's bank, not for charges.
_STRIPE_DIGITS = {"ISK": 2, "UGX": 2, "MGA": 0}
# Three decimals in ISO 4217, but not on Stripe's list of such currencies. A guess could be wrong tenfold.
_UNDOCUMENTED = ("IQD", "LYD")


def to_stripe(amount_minor: int, currency: str) -> int | None:
    """None where Stripe has no way to say exactly this amount. What was approved is never rounded."""
    return _shift(amount_minor, currency, 1)


def from_stripe(amount: int, currency: str) -> int | None:
    return _shift(amount, currency, -1)


def _shift(amount: int, currency: str, direction: int) -> int | None:
    if currency in _UNDOCUMENTED:
        return None
    places = direction * (_STRIPE_DIGITS.get(currency, digits(currency)) - digits(currency))
    whole, rest = divmod(amount * int(10 ** max(places, 0)), int(10 ** max(-places, 0)))
    return None if rest else whole
