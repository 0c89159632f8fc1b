"""The withdrawal function of Directive 2011/83/EU, Article 11a: a statement, its confirmation and its receipt.

The statement is taken whatever the policy says of the goods, and even where its order can't be found. It never closes
a case. Taking back a refund request is the opposite act, and is in `earlier_requests`.
"""

from collections import Counter
from zoneinfo import ZoneInfo

from bot.dialogue import limits
from bot.dialogue.flows import earlier_requests, handover, identity, items
from bot.dialogue.links import ADDRESS
from bot.dialogue.memory import Draft
from bot.dialogue.notices import statement
from bot.dialogue.turn import Turn
from bot.dialogue.wording import Reply, shipped
from policies.ownership import mail_address
from policies.request import Item
from policies.rules import NO_POLICY, Policy, in_force
from workflow.case import cases, events, timeline
from workflow.case.cases import Case
from workflow.case.status import CLOSED
from workflow.conversations import handovers, messages, photos
from workflow.desk import opening
from workflow.payouts.outcome import raise_alarm
from workflow.rate_limits import Budget
from workflow.store import orders

MAX_DETAILS = 200


def is_offered(policies: list[Policy]) -> bool:
    """Orders keep the version that they were placed under, so any version counts."""
    return any("eu" in policy.law for policy in policies)


def is_meant(turn: Turn) -> bool:
    reading, draft = turn.reading, turn.memory.draft
    if draft and draft.errand == "contract":
        return not _is_a_detour(turn, draft)
    if reading.wish == "contract" or reading.pressed("contract") or turn.typed(turn.voice.say("choice_contract")):
        return True
    is_unclear = reading.wish == "either_withdrawal" and not (reading.case_id or (draft and draft.errand == "withdraw"))
    return is_unclear and (_has_an_open_request(turn) or is_offered(turn.policies))


def take(turn: Turn) -> list[Reply]:
    """Empty if the message is for another step."""
    draft = turn.memory.draft
    if not is_meant(turn):
        return []
    if draft and draft.errand == "contract":
        return _carry_on(turn, draft)
    if turn.reading.wish == "either_withdrawal" and _has_an_open_request(turn):
        return [turn.tell("ask_which_withdrawal", "contract", "take_back")]
    return _begin(turn)


def _has_an_open_request(turn: Turn) -> bool:
    return any(case.status not in CLOSED for case in earlier_requests.of(turn))


def _is_a_detour(turn: Turn, draft: Draft) -> bool:
    reading = turn.reading
    asks_aside = reading.language_asked_for or reading.sure_intent in ("human", "status") or turn.passages()
    gives_up = reading.answer == "never_mind" or (reading.answer, draft.asked) == ("no", "change")
    return bool(reading.answers_an_offer or asks_aside or gives_up or reading.button in ("never_mind", "person"))


def _begin(turn: Turn) -> list[Reply]:
    earlier = turn.memory.draft
    # As with a cancellation, it is about the whole order unless they name a part.
    draft = turn.memory.draft = Draft(errand="contract", cancelling=True, words=[turn.verbatim])
    if post := turn.memory.by_mail:
        draft.name, draft.receipt_to = post.name, post.address
    if earlier:
        draft.typed_ids, draft.proofs = [earlier.order_id] if earlier.order_id else earlier.typed_ids, earlier.proofs
    identity.take_details(turn, draft)
    return [turn.tell("contract_intro"), *go_on(turn, draft)]


def _carry_on(turn: Turn, draft: Draft) -> list[Reply]:
    reading = turn.reading
    # "Yes, take it back" has the words of the opposite act.
    echoes_it = reading.echo == "withdraw" and reading.wish in ("contract", "either_withdrawal")
    if draft.asked == "confirm" and (reading.pressed("confirm_contract") or reading.answer == "yes" or echoes_it):
        return go_on(turn, draft, agreed=True)
    if draft.asked == "confirm" and (reading.answer == "no" or reading.pressed("change")):
        return [turn.ask(draft, "change", turn.voice.say("ask_contract_change"), turn.buttons("name", "never_mind"))]
    if reading.pressed("unmatched"):
        draft.unmatched = True
    elif reading.pressed("no_email") or (reading.answer, draft.asked) == ("no", "receipt"):
        draft.receipt_to = ""
    elif draft.asked == "name" or reading.pressed("name") or (draft.name and reading.has("name")):
        draft.name = reading.name
    elif draft.asked == "details":
        describes_it = turn.verbatim and not (reading.answer or reading.wish == "contract")
        draft.typed_ids = [" ".join(ADDRESS.sub("…", turn.verbatim).split())[:MAX_DETAILS]] if describes_it else []
    elif not (draft.order_id or draft.unmatched):
        identity.take_details(turn, draft)
    elif identity.named_instead(turn, draft) or (draft.unmatched and reading.names_an_order):
        draft.typed_ids, draft.order_id, draft.unmatched, draft.asked = reading.order_ids[:1], None, False, None
        draft.quantities, draft.rivals, draft.kept, draft.words = {}, [], [], [turn.verbatim]
    elif reading.email:
        draft.receipt_to = reading.email
    elif draft.order_id:
        items.take(draft, reading, _left(turn, draft.order_id))
    return go_on(turn, draft)


def _left(turn: Turn, order_id: str) -> dict[str, int]:
    """Goods in an open case can be withdrawn from too."""
    free = Counter(turn.free(order_id))
    return dict(sum(opening.units_in_open_cases(turn.tx, order_id).values(), free))


def go_on(turn: Turn, draft: Draft, *, agreed: bool = False) -> list[Reply]:
    """Asks for the next of the Article's three details, or for the confirmation. With `agreed`, submits."""
    say = turn.voice.say
    if questions := _ask_for_the_contract(turn, draft):
        return questions
    if draft.name is None:
        return [turn.ask(draft, "name", say("ask_name"))]
    order = turn.order(draft.order_id) if draft.order_id else None
    typed = next((proof for proof in draft.proofs if "@" in proof), None)
    address = (mail_address(order) if order else typed) if draft.receipt_to is None else draft.receipt_to
    if address is None and turn.send_link:
        return [turn.ask(draft, "receipt", say("ask_receipt"), turn.buttons("no_email"))]
    goods = [line for line in order.lines if line.id in draft.quantities] if order else []
    content: messages.Body = {
        "order_id": draft.order_id or draft.typed_ids[0],
        "items": [{"title": line.title, "quantity": draft.quantities[line.id]} for line in goods],
        "customer": draft.name,
        "email": address if turn.send_link or turn.memory.by_mail else None,
    }
    text = say("confirm_contract", statement=statement(turn.voice, content))
    if agreed and text == draft.shown:
        return _submit(turn, draft, content)
    draft.shown = text
    return [turn.ask(draft, "confirm", text, turn.buttons("confirm_contract", "change", "never_mind"))]


def _ask_for_the_contract(turn: Turn, draft: Draft) -> list[Reply]:
    if draft.unmatched:
        return [] if draft.typed_ids else [turn.ask(draft, "details", turn.voice.say("ask_contract_details"))]
    just_identified = draft.order_id is None
    if just_identified and (questions := identity.identify(turn, draft)):
        return questions
    order = turn.order(str(draft.order_id))
    left = _left(turn, order.id)
    for reading in turn.reread(draft.words, order.id) if just_identified else []:
        items.take(draft, reading, left)
    question = items.next_question(turn, draft, order, left) if left else None
    if not left:
        draft.quantities = {}
    return [question] if question else []


def _submit(turn: Turn, draft: Draft, content: messages.Body) -> list[Reply]:
    tx, policies = turn.tx, turn.desk.policy.last_good
    budgets: list[Budget] = [(limits.STATEMENTS_BY_VISITOR, turn.conversation_id)]
    if draft.order_id is None and turn.address:
        budgets.append((limits.HANDOVERS_BY_ADDRESS, turn.address))
    if not turn.limiter.count(tx, *budgets):
        return [turn.tell("too_many_statements")]
    # The address is only the visitor's word, so nobody can be flooded through it.
    if content["email"] and not turn.limiter.count(tx, (limits.RECEIPTS_BY_RECIPIENT, content["email"].casefold())):
        content["email"] = None
    opened, concerned = _cases_for(turn, draft) if draft.order_id else (None, [])
    turn.memory.draft, policy = None, in_force(policies, tx.now)
    moment = tx.now.astimezone(ZoneInfo(policy.timezone))
    for case in concerned:
        timeline.add(tx, case, events.WithdrawalDeclared(), events.CUSTOMER, text=statement(shipped("en"), content))
        if case is not opened:
            raise_alarm(tx, case, f"The customer withdrew from the contract on {moment.date()}. See the timeline.")
    shop = turn.voice.say("page_desk") if policy is NO_POLICY else policy.name
    content.update({"name": "withdrawal_received", "shop": shop, "at": moment.isoformat(timespec="seconds")})
    case_id = concerned[0].id if concerned else None
    messages.add(tx, f"{turn.message_id}:receipt", turn.conversation_id, "notice", content, case_id=case_id)
    if not concerned:
        handovers.ask(tx, turn.conversation_id, "withdrawal")
        turn.memory.more_for_staff, turn.memory.contact = True, turn.memory.contact or content["email"]
        return [turn.tell("handed_over")]
    return [turn.tell("submitted" if case is opened else "contract_noted", case_id=case.id) for case in concerned]


def _cases_for(turn: Turn, draft: Draft) -> tuple[Case | None, list[Case]]:
    """Opens one for the goods that are in none. Also gives every open case that the statement bears on."""
    tx, stored = turn.tx, turn.look_up(orders.get, str(draft.order_id))
    held = opening.units_in_open_cases(tx, stored.order.id)
    concerned = [cases.get(tx, case_id) for case_id, units in held.items() if units.keys() & draft.quantities.keys()]
    concerned = [case for case in concerned if not case.request.gift]
    goods = [
        Item(line_id=free.line_id, quantity=min(free.quantity, count))
        for free in opening.free_items(tx, stored)
        if (count := draft.quantities.get(free.line_id))
    ]
    if not goods:
        return None, concerned
    new = opening.NewCase(
        request_id=turn.message_id,
        order_id=stored.order.id,
        reason="changed_mind",
        items=goods,
        requested_at=handover.first_asked(turn, stored.order),
    )
    case, _ = opening.open_case(tx, turn.customer, new, proof=turn.memory.proof, words="\n".join(draft.words))
    photos.file_with(tx, case.id, turn.memory.photos)
    return case, [case, *concerned]
