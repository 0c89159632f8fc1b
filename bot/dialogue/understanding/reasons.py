"""A customer's reason, and any wish for other than a plain refund. The text is masked, so no word of a name counts."""

from typing import get_args

from bot.dialogue.languages.pack import Cue, Pack, Sign
from bot.dialogue.reading import Changed, Gift, Wish
from policies.request import Fit
from policies.rules import Reason

_FAULTS: tuple[Reason, ...] = ("not_as_described", "damaged", "defective")
# The first that holds wins: a fault before a change of mind, and the narrower kinds first.
_REASONS: tuple[Reason, ...] = (
    "duplicate_charge", "size_fit", "wrong_item", *_FAULTS, "not_received", "late", "changed_mind", "other"
)  # fmt: skip


def _is_stated(pack: Pack, cue: Cue, text: str, *unless: Sign) -> bool:
    return cue(text) and any(not any(pack[sign].near(text, *m.span()) for sign in unless) for m in cue.matches(text))


def _against(reason: Reason | None = None) -> tuple[Sign, ...]:
    return ("denied", "supposed", "no_fault") if reason in _FAULTS else ("denied", "supposed")


def wish_of(pack: Pack, text: str) -> Wish | None:
    return next((wish for wish in get_args(Wish) if _is_stated(pack, pack.wishes[wish], text, "declined")), None)


def asks_for_money(pack: Pack, text: str) -> bool:
    return _is_stated(pack, pack["money_back"], text, "declined")


def change_of(pack: Pack, text: str) -> Changed | None:
    stated = (what for what in get_args(Changed) if _is_stated(pack, pack.changes[what], text, "declined"))
    return next(stated, None)


def reason_beside(pack: Pack, text: str, what: Changed) -> Reason | None:
    """An address that is incomplete, or has a part missing, is no fault of the goods."""
    if _is_stated(pack, pack.reasons["not_received"], text, *_against()):
        return "not_received"
    for match in pack.changes[what].matches(text):
        text = text[: match.start()] + " " * len(match[0]) + text[match.end() :]
    return reason_of(pack, text, knows_the_goods=False)[0]


def gift_of(pack: Pack, text: str) -> Gift | None:
    stated = [side for side in get_args(Gift) if _is_stated(pack, pack.gifts[side], text, "denied")]
    return "mentioned" if {"bought", "received"} <= set(stated) else next(iter(stated), None)


def fits_of(pack: Pack, text: str) -> frozenset[Fit]:
    return frozenset(fit for fit, cue in pack.fits.items() if _is_stated(pack, cue, text, *_against()))


def reason_of(pack: Pack, text: str, *, knows_the_goods: bool) -> tuple[Reason | None, bool]:
    """What is denied or only supposed is no reason. Also says whether another reading would pay differently."""
    stated = [reason for reason in _REASONS if _is_stated(pack, pack.reasons[reason], text, *_against(reason))]
    if _is_stated(pack, pack["sent_wrong"], text, *_against()):
        stated = list(dict.fromkeys(["wrong_item", *(reason for reason in stated if reason != "size_fit")]))
    if not set(stated) - {"late", "changed_mind", "other"} and _is_stated(pack, pack["missing"], text, *_against()):
        # It may be a part of goods that came, or goods by a name that we don't know.
        return "not_received", knows_the_goods
    at_fault = any(reason in _FAULTS for reason in stated)
    in_doubt = at_fault and ("size_fit" in stated or _is_stated(pack, pack["casts_doubt"], text, *_against()))
    return next(iter(stated), None), in_doubt
