"""Matches an order number with a proof, within the limits on guessing and on asking the shop's live system."""

from typing import Literal, NamedTuple

from bot.dialogue import limits, live_orders
from bot.dialogue.memory import ABOUT_A_CASE, Draft
from bot.dialogue.scene import Scene
from policies.order import Order
from policies.ownership import characters_of, owns
from workflow.case import cases
from workflow.conversations import known_orders
from workflow.orders import live
from workflow.rate_limits import Budget
from workflow.store import orders

Miss = Literal["no_match", "too_many_guesses", "source_down"]
_Kind = Literal["checked", "unchecked"]


class Match(NamedTuple):
    typed_id: str
    order: Order
    proof: str


def find(scene: Scene, draft: Draft, offered: list[str]) -> Match | Miss:
    """Each order that is tried is one guess, however many a message names and however it spells them."""
    miss: Miss = "no_match"
    for typed, proofs in _tries(draft, offered):
        found = _try(scene, draft, typed, proofs)
        if isinstance(found, Match) or found == "too_many_guesses":
            return found
        miss = found if found == "source_down" else miss
    return miss


def _tries(draft: Draft, offered: list[str]) -> list[tuple[str, list[str]]]:
    """A phone or postcode is tried on the first order alone, unless it is unclear which number was the order's."""
    spellings: dict[str, str] = {}
    for typed in draft.typed_ids:
        spellings.setdefault(orders.lookup_key(typed), typed)
    either_way = len(spellings) == 2 and draft.typed_ids[0] in draft.proofs[1:]
    tries = [
        (typed, [proof for proof in offered if place == 0 or either_way or "@" in proof])
        for place, typed in enumerate(spellings.values())
    ]
    return [(typed, proofs) for typed, proofs in tries if proofs]


def _try(scene: Scene, draft: Draft, typed: str, offered: list[str]) -> Match | Miss:
    known = scene.read(known_orders.of_conversation, scene.conversation_id)
    # Strangers' guesses at an order don't lock out an owner who has signed in, or has proved it here before.
    is_known = orders.lookup_key(typed) in map(orders.lookup_key, known)
    vouched = [proof for proof in (scene.memory.signed_in_as, is_known and scene.memory.proof) if proof]
    may_guess = _has_room(scene, _guesses(scene, typed, offered, "checked"))
    proofs = offered if may_guess else vouched
    named, unchecked = _orders_named(scene, draft, typed, proofs) if proofs else ([], False)
    # An outage costs no guess. Its own count keeps it from opening the stored copies to endless ones.
    budgets = _guesses(scene, typed, offered, "unchecked" if unchecked else "checked")
    tried = proofs if not unchecked or _has_room(scene, budgets) else vouched
    match = next((Match(typed, order, proof) for order in named for proof in tried if owns(order, proof)), None)
    # A neighbour's postcode fits by luck, so a hit with one is not free either.
    by_luck = match and match.order.id not in known and "@" not in match.proof
    if may_guess and (match is None or by_luck):
        for budget in budgets:
            scene.limiter.count(scene.tx, budget)
    return match or ("too_many_guesses" if not may_guess else "source_down" if unchecked else "no_match")


def _guesses(scene: Scene, typed: str, proofs: list[str], kind: _Kind) -> list[Budget]:
    order = orders.lookup_key(typed)
    budgets: list[Budget] = [
        (limits.WRONG_GUESSES_BY_VISITOR, scene.conversation_id),
        (limits.WRONG_GUESSES_BY_ORDER, order),
    ]
    if address := scene.address:
        budgets.append((limits.WRONG_GUESSES_BY_ADDRESS, address))
        budgets.append((limits.WRONG_GUESSES_ALIKE_BY_ADDRESS, f"{address} {order}"))
    for postcode in {characters_of(proof) for proof in proofs if "@" not in proof}:
        budgets.append((limits.WRONG_GUESSES_BY_POSTCODE, f"postcode {postcode}"))
        if address:
            budgets.append((limits.WRONG_GUESSES_ALIKE_BY_ADDRESS, f"{address} postcode {postcode}"))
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
    exists = bool(is_theirs or orders.rows(tx, [answer.order_id])) and live.keep_answer(tx, answer)
    # Someone can still ask after a request whose order the shop has since removed.
    return orders.named(tx, answer.order_id) if exists or draft.errand in ABOUT_A_CASE else [], False
