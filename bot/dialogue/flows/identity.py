"""Finds the order that a customer means, if it is theirs. Someone else's order and no order get the same answers."""

import textwrap
from datetime import timedelta
from typing import Literal, NamedTuple

from bot.dialogue import limits
from bot.dialogue.flows import gifts, handover
from bot.dialogue.memory import ABOUT_A_CASE, Draft
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from policies.balance import what_was_paid
from policies.order import Order
from policies.ownership import characters_of, owns
from workflow.case import cases
from workflow.case.gifts import follow_in, recipient_of
from workflow.case.status import CLOSED
from workflow.conversations import known_orders
from workflow.orders import live
from workflow.rate_limits import Budget
from workflow.store import orders
from workflow.store.orders import look_alike, lookup_key

ORDERS_OFFERED = 10
# Imports don't arrive in the order of sale, so the latest orders are picked from a wider net.
_ORDERS_READ = 100
_NAMES_IN_A_LABEL = 50
_SEARCH_HOLDS_FOR = timedelta(minutes=5)

_Miss = Literal["no_match", "too_many_guesses", "source_down"]


class _Match(NamedTuple):
    order: Order
    proof: str


def forget_a_lapsed_order(turn: Turn) -> None:
    """The order's contact details may have changed in mid-request. They are then asked for their proof again."""
    begun = [draft for draft in (turn.memory.draft, turn.memory.put_aside) if draft]
    for draft in (*begun, *(lined_up for each in begun for lined_up in each.next_up)):
        is_their_gift = draft.sold_out_in and any(case.id == draft.sold_out_in for case in turn.gifts)
        if draft.order_id and draft.order_id not in turn.known_orders and not is_their_gift:
            draft.typed_ids, draft.proofs = [draft.order_id], []
            draft.quantities, draft.rivals, draft.kept = {}, [], []
            draft.order_id = draft.asked = draft.shown = draft.case_id = None


def take_details(turn: Turn, draft: Draft) -> None:
    """Notes the order number and the proof in a message."""
    reading, typed = turn.reading, draft.typed_ids
    codes, number = reading.order_ids, reading.code if reading.code and reading.code.isdigit() else None
    corrects_it = codes and typed and look_alike(codes[0], typed[0])
    if picked := reading.pressed("order"):
        draft.typed_ids = [picked]
    elif reading.case_id:
        draft.typed_ids, draft.proofs = [reading.case_id], reading.proofs or draft.proofs
        draft.case_id = reading.case_id
    elif draft.asked == "proof" and corrects_it and (reading.has("correction") or not codes[0].isdigit()):
        draft.typed_ids, draft.proofs = codes, reading.proofs
    elif draft.asked == "order" and number and not typed:
        # Asked for the order, they sent only a number, even if it looks like a phone's.
        draft.typed_ids = [number]
    elif reading.proofs or reading.names_an_order:
        draft.proofs = reading.proofs or draft.proofs
        if codes and (reading.names_an_order or draft.asked != "proof"):
            draft.typed_ids = codes
        elif codes and reading.email:
            # What was first taken for the number may have been a size or a discount code.
            draft.typed_ids = list(dict.fromkeys([*typed[:1], codes[0]]))
    elif draft.asked == "proof":
        draft.proofs = reading.maybe_proofs or draft.proofs
        if number and typed and typed[0].isdigit():
            # What was taken for the order may have been the postcode.
            draft.typed_ids, draft.proofs = [typed[0], number], [number, typed[0]]
    elif codes and draft.proofs and typed and "@" not in draft.proofs[0]:
        # After a failed look-up, a bare code may correct either half.
        draft.typed_ids, draft.proofs = [codes[0], typed[0]], [draft.proofs[0], codes[0]]
    elif codes:
        draft.typed_ids = codes
    elif draft.asked == "order" and reading.code and not reading.means_something:
        draft.typed_ids = [reading.code]


def named_instead(turn: Turn, draft: Draft) -> str | None:
    """Another order is told by its form, since looking it up would be a guess that no limit counts."""
    reading = turn.reading
    code = next(iter(reading.order_ids), None)
    if not (draft.order_id and code) or lookup_key(code) == lookup_key(draft.order_id):
        return None
    # A short number by itself may as well be an amount.
    looks_like_one = look_alike(code, draft.order_id) and not (code.isdigit() and len(code) < 6)
    return code if reading.names_an_order or (looks_like_one and code != turn.memory.proof) else None


def identify(turn: Turn, draft: Draft) -> list[Reply]:
    """Sets `draft.order_id`, or returns what to ask."""
    reading, say = turn.reading, turn.voice.say
    has_none = reading.pressed("no_number") or reading.wish == "no_order_number"
    if draft.asked == "email" and reading.email and not reading.order_ids:
        return _send_link(turn, draft, reading.email)
    if not draft.typed_ids or has_none:
        theirs = their_orders(turn)
        draft.typed_ids = [] if has_none and not turn.memory.signed_in_as else _meant(turn, draft, theirs)
        if not draft.typed_ids:
            return _without_a_number(turn, draft, theirs, has_none=bool(has_none))
    # The same details again would only cost another guess.
    elif draft.asked in ("order", "proof") and not (reading.gives_details or reading.code or reading.maybe_proofs):
        return _ask_again(turn, draft)
    found = _look_up(turn, draft)
    if found == "source_down" and draft.errand == "contract":
        return [turn.ask(draft, "order", say("source_down"), turn.buttons(_way_out(draft)))]
    if found == "source_down":
        return handover.keep_unchecked(turn, draft)
    if found == "too_many_guesses":
        return [turn.tell("too_many_guesses", _way_out(draft))]
    if found == "no_match" and turn.memory.by_mail:
        return _not_of_this_address(turn, draft)
    return _ask_again(turn, draft) if found == "no_match" else []


def _not_of_this_address(turn: Turn, draft: Draft) -> list[Reply]:
    """A number that they didn't call an order's may be anything, such as a product's code."""
    was_named = any(r.names_an_order or r.case_id for r in (turn.reading, *turn.reread(draft.words[-1:])))
    draft.typed_ids, draft.proofs, draft.case_id = [], [], None
    if not (was_named or draft.asked):
        return identify(turn, draft)
    buttons = {_label(turn, order): f"order:{order.id}" for order in their_orders(turn)}
    return [turn.ask(draft, "order", turn.voice.say("mail_not_found"), buttons | turn.buttons(_way_out(draft)))]


def look_for_a_gift(turn: Turn, draft: Draft) -> None:
    """Its recipient reaches its case by the case's number and their own address. That proves no order."""
    if draft.order_id or not draft.typed_ids:
        return
    typed, proofs = draft.typed_ids[0], [proof for proof in (*draft.proofs, turn.memory.signed_in_as) if proof]
    is_asked_after = draft.errand in ABOUT_A_CASE and lookup_key(typed) not in map(lookup_key, turn.known_orders)
    case = next((c for c in turn.gifts if c.id == typed or (is_asked_after and _is_of(c.order_id, typed))), None)
    if case is None and typed == draft.case_id and (named := cases.find(turn.tx, typed)):
        email = (recipient_of(turn.tx, named).email or "").casefold()
        may_guess = turn.limiter.has_room(turn.tx, *_guesses(turn, typed, proofs, "checked"))
        if may_guess and email in map(str.casefold, proofs):
            follow_in(turn.tx, case := named, turn.conversation_id)
            turn.memory.contact, turn.memory.may_have_gifts = email, True
            gifts.forget_what_a_postcode_proved(turn, case.order_id)
    if case:
        draft.typed_ids, draft.errand = [], draft.errand if draft.errand in ABOUT_A_CASE else "status"


def _is_of(order_id: str, typed: str) -> bool:
    return lookup_key(order_id) == lookup_key(typed)


def _ask_again(turn: Turn, draft: Draft) -> list[Reply]:
    typed, say = draft.typed_ids[0], turn.voice.say
    if not draft.proofs:
        key = "ask_case_proof" if typed == draft.case_id else "ask_proof"
        return [turn.ask(draft, "proof", say(key, order_id=typed, case_id=typed))]
    buttons = turn.buttons(_way_out(draft), *(["no_number"] if turn.send_link else []))
    buttons |= turn.buttons("gift") if gifts.is_possible(draft) and not draft.change else {}
    return [turn.ask(draft, "order", say("not_found"), buttons)]


def _way_out(draft: Draft) -> str:
    """The button for someone whose order can't be found. That must not cost them their right to withdraw."""
    return "unmatched" if draft.errand == "contract" else "leave_request"


# With no number.


def has_searched(turn: Turn) -> bool:
    """False where a live source may have orders of their address that the desk lacks."""
    memory, now = turn.memory, turn.tx.now
    is_fresh = memory.searched_at and now - memory.searched_at < _SEARCH_HOLDS_FOR
    if is_fresh or not (memory.signed_in_as and turn.asked and isinstance(turn.asked.source, live.Live)):
        return True
    budgets: list[Budget] = [(limits.LOOK_UPS_BY_VISITOR, memory.signed_in_as)]
    memory.searched_at = now if turn.asked.orders_of(memory.signed_in_as, turn.limiter, budgets) else None
    return memory.searched_at is not None


def their_orders(turn: Turn) -> list[Order]:
    """The latest first: those of the address that they are signed in with, and those proved in this chat."""
    email = turn.memory.signed_in_as
    has_searched(turn)
    listed = map(turn.order, orders.latest_of_address(turn.tx, email, _ORDERS_READ) if email else [])
    theirs = {
        order.id: order for order in (*(o for o in listed if owns(o, str(email))), *map(turn.order, turn.known_orders))
    }
    return sorted(theirs.values(), key=lambda order: order.placed_at.date(), reverse=True)[:ORDERS_OFFERED]


def order_with_a_choice_open(turn: Turn, typed_id: str | None) -> str | None:
    """For someone who has signed in: one of theirs whose exchange has sold out."""
    theirs = [o.id for o in their_orders(turn) if not typed_id or lookup_key(o.id) == lookup_key(typed_id)]
    return next((i for i in theirs if any(case.is_choosing for case in turn.cases_of(i))), None)


def _meant(turn: Turn, draft: Draft, theirs: list[Order]) -> list[str]:
    """The only one with the product that they name. Or their only one, if little speaks for another."""

    def has_an_open_case(order: Order) -> bool:
        return any(case.status not in CLOSED for case in turn.cases_of(order.id))

    if turn.memory.by_mail and len(theirs) == 1 and not (draft.asked or turn.reading.has("another_order")):
        return [theirs[0].id]
    if turn.reading.has("another_order") or draft.errand in ABOUT_A_CASE:
        return []
    holding = [order.id for order in theirs if any(r.goods.named for r in turn.reread(draft.words[-1:], order.id))]
    is_untouched = not (turn.memory.signed_in_as or any(turn.cases_of(order.id) for order in theirs))
    # "Can I have credit instead?" is about the request that they have made.
    goes_on = draft.errand in ("order_status", "contract") or (
        (draft.errand in ("replacement", "store_credit") or draft.change) and any(map(has_an_open_case, theirs))
    )
    meant = holding or [order.id for order in theirs if is_untouched or goes_on]
    if turn.letter and len(meant) != 1 and not (holding or draft.asked):
        # A question would cost a day, and they see which order it is before anything is done.
        if draft.cancelling or (draft.change and draft.change.what in ("address", "code", "item")):
            meant = [order.id for order in theirs if order.status == "paid" and not order.has_shipped(order.lines[0])]
        elif turn.letter.answers:
            meant = list(turn.known_orders)
    return meant if len(meant) == 1 else []


def _without_a_number(turn: Turn, draft: Draft, theirs: list[Order], *, has_none: bool) -> list[Reply]:
    say, labels = turn.voice.say, {_label(turn, order): order for order in theirs}
    buttons = {label: f"order:{order.id}" for label, order in labels.items()}
    pictures = {label: next(filter(None, (x.image_url for x in o.lines)), None) for label, o in labels.items()}
    if turn.memory.signed_in_as:
        text = say("ask_own_order" if theirs else "no_orders" if has_searched(turn) else "source_down")
        return [turn.ask(draft, "order", text, buttons or turn.buttons(_way_out(draft)), pictures)]
    if not (has_none or draft.asked == "email"):
        return [turn.ask(draft, "order", say("ask_order"), buttons | turn.buttons("no_number"), pictures)]
    if turn.send_link is None:
        return [turn.ask(draft, "order", say("no_number"), turn.buttons(_way_out(draft)))]
    if turn.reading.email:
        return _send_link(turn, draft, turn.reading.email)
    return [turn.ask(draft, "email", say("ask_email"), turn.buttons(_way_out(draft)))]


def _send_link(turn: Turn, draft: Draft, email: str) -> list[Reply]:
    if turn.send_link:
        turn.send_link(turn.tx, turn.conversation_id, email)
    return [turn.ask(draft, "email", turn.voice.say("link_sent"), turn.buttons(_way_out(draft)))]


def _label(turn: Turn, order: Order) -> str:
    paid = sum(order.minor(payment.amount) for payment in what_was_paid(order).payments)
    day, amount = turn.voice.day(order.placed_at.date()), turn.voice.money(paid, order.currency)
    names = ", ".join(dict.fromkeys(line.name for line in order.lines))
    titles = textwrap.shorten(names, _NAMES_IN_A_LABEL, placeholder="…").strip("…") or names[:_NAMES_IN_A_LABEL]
    titles += "…" * (len(names) > _NAMES_IN_A_LABEL)
    return turn.voice.say("own_order", order_id=order.id, titles=titles, day=day, amount=amount)


# Matching a number with a proof, within the limits on guessing and on asking the shop's live system.


def _look_up(turn: Turn, draft: Draft) -> _Match | _Miss:
    memory = turn.memory
    given = draft.proofs or [number for number in turn.reading.maybe_proofs if number != draft.typed_ids[0]]
    offered = [proof for proof in (*given, memory.signed_in_as, memory.proof) if proof]
    if memory.by_mail:
        offered = [memory.by_mail.address]
    found = _find(turn, draft, offered)
    if isinstance(found, _Match):
        draft.order_id, memory.proof = found.order.id, found.proof
        if "@" in found.proof and not handover.has_a_recipients_address(turn):
            memory.contact = found.order.email
        known_orders.add(turn.tx, turn.conversation_id, found.order.id)
    elif found == "source_down":
        draft.proofs = given
    # A live source's answer may have replaced a stored order, and the conversation may have gained one.
    turn.look_afresh()
    return found


def _find(turn: Turn, draft: Draft, offered: list[str]) -> _Match | _Miss:
    """Each order that is tried is one guess, however many a message names and however it spells them."""
    spellings = {lookup_key(typed): typed for typed in reversed(draft.typed_ids)}
    either_way = len(spellings) == 2 and draft.typed_ids[0] in draft.proofs[1:]
    miss: _Miss = "no_match"
    for place, key in enumerate(dict.fromkeys(map(lookup_key, draft.typed_ids))):
        # A phone or postcode is tried on the first order alone, unless it is unclear which number was the order's.
        if proofs := [proof for proof in offered if place == 0 or either_way or "@" in proof]:
            found = _try(turn, draft, spellings[key], proofs)
            if isinstance(found, _Match) or found == "too_many_guesses":
                return found
            miss = found if found == "source_down" else miss
    return miss


def _try(turn: Turn, draft: Draft, typed: str, offered: list[str]) -> _Match | _Miss:
    known, has_room = turn.known_orders, turn.limiter.has_room
    # Strangers' guesses at an order don't lock out an owner who has signed in, or has proved it here before.
    is_known = lookup_key(typed) in map(lookup_key, known)
    vouched = [proof for proof in (turn.memory.signed_in_as, is_known and turn.memory.proof) if proof]
    may_guess = has_room(turn.tx, *_guesses(turn, typed, offered, "checked"))
    proofs = offered if may_guess else vouched
    named, unchecked = _orders_named(turn, draft, typed, proofs) if proofs else ([], False)
    # An outage costs no guess. Its own count keeps it from opening the stored copies to endless ones.
    budgets = _guesses(turn, typed, offered, "unchecked" if unchecked else "checked")
    tried = proofs if not unchecked or has_room(turn.tx, *budgets) else vouched
    matches = (_Match(order, proof) for order in named for proof in tried if owns(order, proof))
    match = next((m for m in matches if "@" in m.proof or not gifts.may_have_been_given(turn, m.order)), None)
    # A neighbour's postcode fits by luck, so a hit with one is not free either.
    by_luck = match and match.order.id not in known and "@" not in match.proof
    if may_guess and (match is None or by_luck):
        for budget in budgets:
            turn.limiter.count(turn.tx, budget)
    return match or ("too_many_guesses" if not may_guess else "source_down" if unchecked else "no_match")


def _guesses(turn: Turn, typed: str, proofs: list[str], kind: Literal["checked", "unchecked"]) -> list[Budget]:
    order = lookup_key(typed)
    budgets: list[Budget] = [
        (limits.WRONG_GUESSES_BY_VISITOR, turn.conversation_id),
        (limits.WRONG_GUESSES_BY_ORDER, order),
    ]
    if address := turn.address:
        budgets.append((limits.WRONG_GUESSES_BY_ADDRESS, address))
        budgets.append((limits.WRONG_GUESSES_ALIKE_BY_ADDRESS, f"{address} {order}"))
    for postcode in {characters_of(proof) for proof in proofs if "@" not in proof}:
        budgets.append((limits.WRONG_GUESSES_BY_POSTCODE, f"postcode {postcode}"))
        if address:
            budgets.append((limits.WRONG_GUESSES_ALIKE_BY_ADDRESS, f"{address} postcode {postcode}"))
    return [(limit, f"{kind}:{who}") for limit, who in budgets]


def _orders_named(turn: Turn, draft: Draft, typed: str, proofs: list[str]) -> tuple[list[Order], bool]:
    """Also says whether the source gave no answer. A request's number stands for its order's."""
    tx, case = turn.tx, cases.find(turn.tx, typed)
    order_id = case.order_id if case and not case.request.gift else typed
    if turn.asked is None or not isinstance(turn.asked.source, live.Live):
        return orders.named(tx, order_id), False
    budgets: list[Budget] = [(limits.LOOK_UPS_BY_VISITOR, turn.conversation_id)]
    budgets += [(limits.LOOK_UPS_BY_ADDRESS, turn.address)] if turn.address else []
    answer = turn.asked.order(tx, order_id, turn.limiter, budgets)
    if answer is None:
        return orders.named(tx, order_id), True
    # Only its owner brings an order into the table.
    is_theirs = answer.order is not None and any(owns(answer.order, proof) for proof in proofs)
    exists = bool(is_theirs or orders.rows(tx, [answer.order_id])) and live.keep_answer(tx, answer)
    # Someone can still ask after a request whose order the shop has since removed.
    return orders.named(tx, answer.order_id) if exists or draft.errand in ABOUT_A_CASE else [], False
