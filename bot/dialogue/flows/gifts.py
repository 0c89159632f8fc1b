"""Someone who was given a gift. They can prove nothing, so nothing is looked up: staff get their word, and vouch."""

from bot.dialogue import contact
from bot.dialogue.flows import handover
from bot.dialogue.memory import Draft, GiftClaim
from bot.dialogue.reading import Reading
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply
from policies.order import Order
from policies.ownership import mail_address
from workflow.case.gifts import MAX_ADDRESS, ever_in
from workflow.case.status import CLOSED
from workflow.conversations import known_orders
from workflow.outbox.addresses import mailbox
from workflow.store.orders import lookup_key

_OF_GOODS = ("refund", "replacement", "store_credit")
MAX_CLAIMS_KEPT = 10


def is_possible(draft: Draft) -> bool:
    """Whether a recipient could be making this request."""
    is_the_buyers = draft.gift == "bought" or draft.cancelling or draft.reason in ("duplicate_charge", "not_received")
    return draft.errand in _OF_GOODS and not (is_the_buyers or draft.sold_out_in)


def note(draft: Draft, reading: Reading) -> None:
    if reading.gift and draft.gift != "bought":
        draft.gift = "bought" if reading.gift == "bought" else "mentioned"


def ask_who_bought_it(turn: Turn, draft: Draft) -> list[Reply]:
    """Where that is in doubt. A recipient may know the buyer's e-mail address, and have the order's postcode."""
    proofs = [turn.memory.proof] if draft.order_id else [*draft.proofs, turn.memory.signed_in_as]
    claim = turn.memory.gift
    may_be_the_one_they_dropped = claim and not (claim.order_id or claim.was_sent) and any(proofs)
    by_postcode = may_be_the_one_they_dropped and not any(proof and "@" in proof for proof in proofs)
    is_in_doubt = draft.gift == "mentioned" or (draft.gift is None and by_postcode)
    if not is_in_doubt or not is_possible(draft) or turn.memory.signed_in_as:
        return []
    return [_who_bought_it(turn, draft)]


def may_have_been_given(turn: Turn, order: Order) -> bool:
    """A gift was sent to its recipient's own postcode and phone, so neither proves its order."""
    memory, chat = turn.memory, turn.conversation_id
    if not memory.may_have_gifts:
        return False
    is_still_to_be_found = memory.gift and memory.gift.was_sent and not turn.look_up(ever_in, chat)
    return bool(is_still_to_be_found) or any(
        o.id == order.id for o in contact.gift_orders(turn.tx, chat, memory.claimed)
    )


def _who_bought_it(turn: Turn, draft: Draft) -> Reply:
    return turn.ask(draft, "giver", turn.voice.say("ask_giver"), turn.buttons("gift", "bought_it"))


def is_the_buyer_after_all(turn: Turn) -> bool:
    reading, draft = turn.reading, turn.memory.draft
    is_asked = draft and draft.asked == "giver"
    if not (draft and (reading.pressed("bought_it") or (is_asked and reading.gift == "bought"))):
        return False
    if draft.errand == "gift":
        draft.errand, turn.memory.gift = "refund", None
    draft.gift, draft.asked = "bought", None
    return True


def take(turn: Turn) -> list[Reply]:
    """Empty if the message is for another step."""
    reading, draft = turn.reading, turn.memory.draft
    if draft and draft.errand == "gift":
        return [] if _is_a_detour(turn) else _carry_on(turn, draft)
    if reading.pressed("gift") or (draft and draft.asked == "giver" and reading.gift == "received"):
        return _begin(turn)
    if reading.gift != "received" or _is_in_hand(turn) or (draft and not is_possible(draft)):
        return []
    # A buyer may be returning their own because they were given another.
    return (
        [_who_bought_it(turn, draft)]
        if draft and "@" in ((draft.order_id and turn.memory.proof) or "")
        else _begin(turn)
    )


def _is_in_hand(turn: Turn) -> bool:
    reading = turn.reading
    has_a_case = any(case.status not in CLOSED for case in turn.gifts) and not reading.names_an_order
    is_with_staff = handover.awaiting_details(turn) or handover.staff_are_talking(turn)
    return bool(has_a_case or is_with_staff or reading.case_id or reading.sure_intent == "status")


def _is_a_detour(turn: Turn) -> bool:
    reading = turn.reading
    gives_up = reading.answer == "never_mind" or reading.sure_intent == "human" or reading.pressed("person")
    return bool(gives_up or reading.language_asked_for or (reading.has("question") and turn.passages()))


def _begin(turn: Turn) -> list[Reply]:
    memory, earlier = turn.memory, turn.memory.draft or Draft()
    draft = memory.draft = Draft(errand="gift", words=[*earlier.words, turn.verbatim], proofs=earlier.proofs)
    draft.typed_ids = turn.reading.order_ids or ([earlier.order_id] if earlier.order_id else earlier.typed_ids)
    draft.proofs = turn.reading.proofs or draft.proofs
    memory.may_have_gifts = True
    claim = GiftClaim(order_id=next(iter(draft.typed_ids), None))
    memory.claimed_before = [typed for typed in memory.claimed if typed != claim.order_id][-MAX_CLAIMS_KEPT:]
    memory.gift = claim
    for reading in turn.reread(draft.words):
        _note_in_passing(claim, reading)
    forget_what_a_postcode_proved(turn, claim.order_id)
    if memory.by_mail:
        # Staff read the answers anyway, so one mail asks for all of them.
        memory.draft, claim.email, say = None, memory.by_mail.address, turn.voice.say
        return handover.hand_over(turn, "gift", about_it=[say("gift_intro"), say("mail_ask_gift")])
    question = go_on(turn, draft)
    return [turn.tell("gift_intro"), *question[:-1], _with_a_way_back(turn, question[-1])]


def _with_a_way_back(turn: Turn, question: Reply) -> Reply:
    return Reply(question.text, question.choices + turn.offer("", turn.buttons("bought_it")).choices)


def forget_what_a_postcode_proved(turn: Turn, gifts_order: str | None) -> None:
    for order_id in turn.known_orders:
        is_this_one = gifts_order is None or lookup_key(gifts_order) == lookup_key(order_id)
        if is_this_one and mail_address(turn.order(order_id)) is None:
            known_orders.drop(turn.tx, turn.conversation_id, order_id)
    turn.look_afresh()


def _note_in_passing(claim: GiftClaim, reading: Reading) -> None:
    claim.reason = claim.reason or reading.reason
    claim.fit = next(iter(reading.fits)) if len(reading.fits) == 1 else claim.fit
    if reading.wish == "store_credit" or reading.pressed("gift_credit"):
        claim.remedy = "store_credit"
    elif reading.wish == "replacement" or reading.pressed("gift_exchange"):
        claim.remedy = "exchange"


def _carry_on(turn: Turn, draft: Draft) -> list[Reply]:
    reading, claim = turn.reading, turn.memory.gift or GiftClaim()
    words = None if reading.answer or reading.button else " ".join(turn.verbatim.split())[:MAX_ADDRESS]
    if draft.asked not in ("address", "wanted"):
        _note_in_passing(claim, reading)
    match draft.asked:
        case "packing_slip" | "buyer" if reading.order_ids:
            claim.order_id = reading.order_ids[0]
            forget_what_a_postcode_proved(turn, claim.order_id)
        case "packing_slip":
            return [turn.ask(draft, "buyer", turn.voice.say("ask_gift_buyer"))]
        case "buyer":
            claim.buyer = words or turn.verbatim[:MAX_ADDRESS]
        case "gift":
            claim.goods = words
        case "wanted":
            claim.wanted = words
        case "address":
            claim.address = None if reading.email and reading.length < 2 else words
        case "own_email" if reading.pressed("no_mail") or reading.answer == "no":
            claim.email = ""
        case "own_email" if mailbox(email := reading.pressed("email") or reading.email):
            claim.email = email
        case "own_email":
            return handover.missed(turn, [turn.tell("broken_email"), *go_on(turn, draft)])
        case "remedy" if claim.remedy is None:
            return handover.missed(turn, [turn.tell("gift_no_money"), *go_on(turn, draft)])
    return go_on(turn, draft)


def go_on(turn: Turn, draft: Draft) -> list[Reply]:
    memory, say = turn.memory, turn.voice.say
    claim = memory.gift = memory.gift or GiftClaim()
    if not (claim.order_id or claim.buyer):
        return [turn.ask(draft, "packing_slip", say("ask_gift_order"), turn.buttons("no_number"))]
    if not claim.goods:
        return [turn.ask(draft, "gift", say("ask_gift_item" if claim.reason else "ask_gift_item_and_reason"))]
    if claim.remedy is None:
        return [turn.ask(draft, "remedy", say("ask_gift_remedy"), turn.buttons("gift_credit", "gift_exchange"))]
    if claim.remedy == "exchange" and not claim.wanted:
        return [turn.ask(draft, "wanted", say("ask_gift_wanted"))]
    if claim.remedy == "exchange" and not claim.address:
        return [turn.ask(draft, "address", say("ask_gift_address"))]
    if claim.email is None:
        # An address that they gave in passing is likely to be the buyer's.
        known = {own: f"email:{own}"} if (own := memory.signed_in_as) else {}
        return [turn.ask(draft, "own_email", say("ask_gift_email"), known | turn.buttons("no_mail"))]
    memory.draft, memory.contact = None, claim.email or None
    return handover.hand_over(turn, "gift", about_it=[say("gift_passed_on")])
