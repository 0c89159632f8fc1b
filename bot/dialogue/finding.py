"""Matches an order number with a proof, within the limits on guessing and on asking the shop's live system."""

from typing import Literal, NamedTuple

from bot.dialogue import limits, live_orders
from bot.dialogue.limiters import Budget
from bot.dialogue.memory import ABOUT_A_CASE, Draft
from bot.dialogue.scene import Scene
from policies.order import Order
from workflow.orders import answers
from workflow.orders.ownership import owns
from workflow.store import cases, orders

Miss = Literal["no_match", "too_many_guesses", "source_down"]
_Kind = Literal["checked", "unchecked"]


class Match(NamedTuple):
    typed_id: str
    order: Order
    proof: str


def find(scene: Scene, draft: Draft, offered: list[str]) -> Match | Miss:
    may_guess = _has_room(scene, _guesses(scene, draft, "checked"))
    # Strangers' guesses at an order don't lock out an owner who has signed in.
    vouched = [scene.memory.signed_in_as] if scene.memory.signed_in_as else []
    proofs = offered if may_guess else vouched
    match, kinds = None, set[_Kind]()
    for typed in draft.typed_ids if proofs else []:
        named, unchecked = _orders_named(scene, draft, typed, proofs)
        kinds.add("unchecked" if unchecked else "checked")
        tried = proofs if not unchecked or _has_room(scene, _guesses(scene, draft, "unchecked")) else vouched
        if match := next((Match(typed, o, proof) for o in named for proof in tried if owns(o, proof)), None):
            break
    # Naming an order of one's own as well doesn't make a guess at another free.
    if proofs and may_guess and (match is None or match.typed_id != draft.typed_ids[0]):
        # An outage costs no guess. Its own count keeps it from opening the stored copies to endless ones.
        for budget in (budget for kind in kinds for budget in _guesses(scene, draft, kind)):
            scene.limiter.count(scene.tx, budget)
    if match:
        return match
    if not may_guess and offered:
        return "too_many_guesses"
    return "source_down" if "unchecked" in kinds else "no_match"


def _guesses(scene: Scene, draft: Draft, kind: _Kind) -> list[Budget]:
    budgets: list[Budget] = [(limits.WRONG_GUESSES_BY_VISITOR, scene.conversation_id)]
    budgets += [(limits.WRONG_GUESSES_BY_ADDRESS, scene.address)] if scene.address else []
    budgets += [(limits.WRONG_GUESSES_BY_ORDER, orders.lookup_key(typed)) for typed in draft.typed_ids]
    return [(limit, f"{kind}:{who}") for limit, who in budgets]


def _has_room(scene: Scene, budgets: list[Budget]) -> bool:
    return scene.limiter.has_room(scene.tx, *budgets)


def _look_ups(scene: Scene) -> list[Budget]:
    budgets: list[Budget] = [(limits.LOOK_UPS_BY_VISITOR, scene.conversation_id)]
    return budgets + ([(limits.LOOK_UPS_BY_ADDRESS, scene.address)] if scene.address else [])


def _orders_named(scene: Scene, draft: Draft, typed: str, proofs: list[str]) -> tuple[list[Order], bool]:
    """Also says whether the source gave no answer. A request's number stands for its order's."""
    tx, case = scene.tx, cases.find(scene.tx, typed)
    order_id = case.order_id if case else typed
    if scene.asked is None:
        return orders.named(tx, order_id), False
    answer = live_orders.answer_about(tx, scene.asked, order_id, scene.limiter, _look_ups(scene))
    if answer is None:
        return orders.named(tx, order_id), True
    # Only its owner brings an order into the table.
    is_theirs = answer.order is not None and any(owns(answer.order, proof) for proof in proofs)
    exists = bool(is_theirs or orders.rows(tx, [answer.order_id])) and answers.keep(tx, answer)
    # Someone can still ask after a request whose order the shop has since removed.
    return orders.named(tx, answer.order_id) if exists or draft.errand in ABOUT_A_CASE else [], False
