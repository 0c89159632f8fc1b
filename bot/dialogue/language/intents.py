"""Weighs a message's cues against each other. Both languages are always read, since customers mix them.

A bare mention weighs 3 and a phrase about 6, so "where is my refund" is more than its last word. Asking for the
policy or a person by name weighs 9 or 10. Each cue counts once.
"""

from collections import defaultdict

from bot.dialogue.language import chinese_intents, english_intents
from bot.dialogue.language.cues import Intent, chinese, either, english
from bot.dialogue.language.wishes import Wish
from policies.rules import Reason

_LANGUAGES = (english_intents, chinese_intents)
_ENOUGH = 2
_COMPLAINT = 2
# Of equal scores the earlier wins.
_INTENTS: tuple[Intent, ...] = ("human", "policy", "status", "cancel", "refund")
_BY_WISH: dict[Wish | None, tuple[Intent, float]] = {
    "contest": ("status", 5),
    "replacement": ("refund", 3),
    "shipping": ("refund", 3),
    "overcharge": ("refund", 3),
}
_GONE_FOR_GOOD = either(
    english("never|lost|stolen|missing|empty|(says|marked|shows) … delivered"), chinese("丢|少|缺|漏|空包|签收")
)
_STILL_SHOPPING = either(
    english("do you (have|sell|stock)|in stock|(from|in) my (account|cart|basket)"),
    chinese("有(别的|其他)|有没[大小别其]|推荐|[拍下填写]错了?地址"),
)
_ARRIVED_LATE = either(english("(arrived|came|delivered) … late"), chinese("才到|才收到|才送|到[得的]?太?晚"))


def _is_a_complaint(text: str, reason: Reason | None) -> bool:
    """Whether the reason alone asks for a refund. A parcel that is only slow is still awaited."""
    if _STILL_SHOPPING.search(text):
        return False
    if reason == "not_received":
        return bool(_GONE_FOR_GOOD.search(text))
    if reason == "late":
        return bool(_ARRIVED_LATE.search(text))
    if reason in ("defective", "damaged", "changed_mind") and any(x.NOT_GOODS.search(text) for x in _LANGUAGES):
        return any(language.RECEIVED.search(text) for language in _LANGUAGES)
    return reason not in (None, "other")


def intent_of(text: str, reason: Reason | None, wish: Wish | None) -> Intent:
    scores: defaultdict[Intent, float] = defaultdict(float)
    for language in _LANGUAGES:
        for intent, weight, cue in language.CUES + (language.UNDER_WAY if language.MONEY.search(text) else []):
            if cue.search(text):
                scores[intent] += weight
    if wish == "contract":
        scores["refund"], scores["status"] = max(scores["refund"], 5), 0
    elif wish == "withdraw":
        # It speaks of cancelling and of a refund, and asks for neither.
        scores["cancel"] = scores["refund"] = scores["status"] = 0
    elif wish in _BY_WISH:
        intent, weight = _BY_WISH[wish]
        scores[intent] += weight
    if _is_a_complaint(text, reason) and wish != "withdraw":
        # Regret is as good a reason to cancel as to return, and what is missing may be the refund itself.
        shared = reason == "changed_mind" and scores["cancel"] >= _ENOUGH
        if not shared and not (reason == "not_received" and scores["status"] >= scores["refund"] > 0):
            scores["refund"] += _COMPLAINT
    if scores["cancel"] >= 5 and not any(language.RECEIVED.search(text) for language in _LANGUAGES):
        # "Cancel it and refund me" is a cancellation, and its money comes back anyway.
        scores["refund"] = min(scores["refund"], scores["cancel"])
    best = max(_INTENTS, key=lambda intent: scores[intent])
    return best if scores[best] >= _ENOUGH else "other"
