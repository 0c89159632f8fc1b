"""Conversations about more than one order: a second in the same message, another instead, or an earlier one again."""

import re

from bot.dialogue import picking
from bot.dialogue.memory import Draft
from bot.dialogue.scene import Scene
from bot.dialogue.understanding import Understood, plain, understand
from workflow.conversations import known_orders
from workflow.store import orders
from workflow.store.orders import lookup_key

MAX_LINED_UP = 4
MAX_CLAUSES = 30
_ANOTHER = re.compile(r"\b(an)?other\b|different order|另|别的订单|其他订单")
_BETWEEN_CLAUSES = re.compile(r"[,.!?] |[;。、和跟]|,(?!\d{3}\b)|还有|\b(?:and|but|also|plus)\b", re.IGNORECASE)


def look_alike(one: str, other: str) -> bool:
    """Whether two different codes could be numbers of one shop, as A123 and G789 could."""
    keys = {lookup_key(one), lookup_key(other)}
    return len(keys) == 2 and len({re.sub(r"\d", "0", re.sub("[a-z]", "a", key)) for key in keys}) == 1


def _could_be_another(scene: Scene, code: str, order_id: str) -> bool:
    """Told by its form, since looking it up would be a guess that no limit counts."""
    titles = " ".join(line.title for line in scene.read(orders.get, order_id).order.lines).casefold()
    return look_alike(code, order_id) and code.casefold() not in titles and code != scene.memory.proof


def named_instead(scene: Scene, draft: Draft) -> str | None:
    heard = scene.heard
    if (
        not draft.order_id
        or not heard.order_ids
        or lookup_key(code := heard.order_ids[0]) == lookup_key(draft.order_id)
    ):
        return None
    # A short number by itself may as well be an amount.
    unlabelled = not (code.isdigit() and len(code) < 6) and _could_be_another(scene, code, draft.order_id)
    return code if heard.names_an_order or unlabelled else None


def line_up(scene: Scene, draft: Draft) -> None:
    """Gives each further order in the message that named this one a draft of its own, with its own reason."""
    order_id = str(draft.order_id)
    for message in draft.words:
        clauses = [understand(clause) for clause in _BETWEEN_CLAUSES.split(plain(message), MAX_CLAUSES)]
        own = [c for c in clauses if lookup_key(order_id) in map(lookup_key, c.order_ids)]
        if not own or any(clause.remark == "correction" for clause in clauses):
            continue
        others: dict[str, Understood] = {
            code: c for c in clauses for code in c.order_ids if _could_be_another(scene, code, order_id)
        }
        if others and not draft.next_up:
            draft.reason = own[0].reason or draft.reason
            draft.next_up = [
                Draft(
                    errand=draft.errand,
                    typed_ids=[code],
                    words=[message],
                    was_lined_up=True,
                    reason=clause.reason,
                    cancelling=clause.intent == "cancel" or (draft.cancelling and clause.intent == "other"),
                )
                for code, clause in list(others.items())[:MAX_LINED_UP]
            ]


def speaks_of_another(scene: Scene) -> bool:
    return bool(_ANOTHER.search(scene.heard.text))


def meant_without_a_number(scene: Scene) -> list[str]:
    """The order that was just offered, or the only one of theirs in this chat that holds the product named."""
    if (offered := scene.pressed("start")) and offered != "start":
        return [offered]
    if scene.heard.order_ids or speaks_of_another(scene):
        return []
    holding = [
        order_id
        for order_id in scene.read(known_orders.of_conversation, scene.conversation_id)
        if picking.pick(scene.heard.text, scene.read(orders.get, order_id).order.lines, {}).names_an_item
    ]
    return holding if len(holding) == 1 else []
