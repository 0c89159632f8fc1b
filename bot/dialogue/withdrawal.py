"""The withdrawal function of Directive 2011/83/EU, Article 11a: a statement, its confirmation and its receipt.

The statement is taken whatever the policy says of the goods, and even where its order can't be found. It never closes
a case. Taking back a refund request is the opposite act, and is in `own_cases`.
"""

import re
from collections import Counter
from typing import Any
from zoneinfo import ZoneInfo

from bot.dialogue import identity, items, limits, other_orders, own_cases, people
from bot.dialogue.links import ADDRESS
from bot.dialogue.memory import Draft
from bot.dialogue.notices import statement
from bot.dialogue.scene import Scene
from bot.dialogue.understanding import label_of, plain, understand
from bot.dialogue.wording import Reply, shipped
from policies.ownership import mail_address
from policies.request import Item
from policies.rules import Policy, in_force
from workflow.case import cases, events, timeline
from workflow.case.cases import Case
from workflow.case.status import CLOSED
from workflow.conversations import handovers, known_orders, messages, photos
from workflow.desk import opening
from workflow.payouts.outcome import raise_alarm
from workflow.rate_limits import Budget
from workflow.store import orders

MAX_NAME = 100
MAX_DETAILS = 200
_INTRODUCTION = re.compile(
    r"(my name is|my name's|name:|i am|i'm|it's|this is|我叫|我是|我的?名字[是叫]|姓名:?) ?", re.I
)
_NAME = re.compile(r"[^\W\d_][^\d@?!:/<>]*")
# With none of these, "I want to withdraw" may mean either act.
_OF_A_REQUEST = re.compile("refund|return|request|claim|case|cancel|退|申请|售后|服务单")
_WITHDRAWS = re.compile("withdr|撤")
_AGREES = re.compile(r"(yes\W+)?(i )?(confirm( the| my)?( withdrawal)?|withdraw( it)?)|确[认定]解除(合同)?")


def is_offered(policies: list[Policy]) -> bool:
    """Orders keep the version that they were placed under, so any version counts."""
    return any("eu" in policy.law for policy in policies)


def take(scene: Scene) -> list[Reply]:
    """Empty if the message is for another step."""
    heard, draft = scene.heard, scene.memory.draft
    if draft and draft.errand == "contract":
        return [] if _is_a_detour(scene) else _carry_on(scene, draft)
    by_label = label_of(scene.hearing.message) == label_of(scene.voice.say("choice_contract"))
    if heard.wish == "contract" or by_label or scene.pressed("contract"):
        return _begin(scene)
    unclear = heard.wish == "withdraw" and _WITHDRAWS.search(heard.text) and not _OF_A_REQUEST.search(heard.text)
    if not unclear or heard.case_id or (draft and draft.errand == "withdraw"):
        return []
    if any(case.status not in CLOSED for case in own_cases.of(scene)):
        return [scene.tell("ask_which_withdrawal", "contract", "take_back")]
    return _begin(scene) if is_offered(scene.desk.policy.last_good) else []


def _is_a_detour(scene: Scene) -> bool:
    heard = scene.heard
    answers_an_offer = heard.offer_answer and heard.offer_answer.stance in ("accept", "decline")
    asks_aside = heard.language_asked_for or scene.hearing.passages or heard.intent in ("human", "status")
    gives_up = heard.never_mind or (heard.no and scene.memory.draft and scene.memory.draft.asked == "change")
    return bool(answers_an_offer or asks_aside or gives_up or scene.pressed("never_mind") or scene.pressed("person"))


def _begin(scene: Scene) -> list[Reply]:
    earlier, known = scene.memory.draft, scene.read(known_orders.of_conversation, scene.conversation_id)
    # As with a cancellation, it is about the whole order unless they name a part.
    draft = scene.memory.draft = Draft(errand="contract", cancelling=True, words=[scene.hearing.message])
    if earlier:
        draft.typed_ids, draft.proofs = [earlier.order_id] if earlier.order_id else earlier.typed_ids, earlier.proofs
    draft.typed_ids = draft.typed_ids or (known if len(known) == 1 else [])
    identity.take_details(scene, draft)
    return [scene.tell("contract_intro"), *go_on(scene, draft)]


def _carry_on(scene: Scene, draft: Draft) -> list[Reply]:
    heard, message = scene.heard, plain(scene.hearing.message)
    if draft.asked == "confirm" and (
        scene.pressed("confirm_contract") or heard.yes or _AGREES.fullmatch(label_of(message))
    ):
        return go_on(scene, draft, agreed=True)
    if draft.asked == "confirm" and (heard.no or scene.pressed("change")):
        return [scene.ask(draft, "change", scene.voice.say("ask_contract_change"), scene.buttons("name", "never_mind"))]
    if scene.pressed("unmatched"):
        draft.unmatched = True
    elif scene.pressed("name"):
        draft.name = None
    elif scene.pressed("no_email"):
        draft.receipt_to = ""
    elif draft.asked == "name":
        draft.name = _name_in(scene, message)
    elif draft.asked == "details":
        describes_it = message and not (heard.yes or heard.no or heard.wish == "contract")
        draft.typed_ids = [ADDRESS.sub("…", message)[:MAX_DETAILS]] if describes_it else []
    elif draft.order_id or draft.unmatched:
        _take_a_change(scene, draft, message)
    else:
        identity.take_details(scene, draft)
    return go_on(scene, draft)


def _name_in(scene: Scene, message: str) -> str | None:
    heard = scene.heard
    name = message[intro.end() :] if (intro := _INTRODUCTION.match(message)) else message
    name = name.replace(heard.email or "@", "").strip(" ,.。")
    says_something_else = heard.yes or heard.no or heard.thanks or heard.wish or heard.intent != "other"
    fits = len(name) <= MAX_NAME and _NAME.fullmatch(name) and not ADDRESS.search(name)
    return name if fits and not says_something_else else None


def _take_a_change(scene: Scene, draft: Draft, message: str) -> None:
    heard = scene.heard
    if order_id := other_orders.named_instead(scene, draft) or (
        draft.unmatched and heard.names_an_order and heard.order_ids[0]
    ):
        draft.typed_ids, draft.order_id, draft.unmatched, draft.asked = [order_id], None, False, None
        draft.quantities, draft.rivals, draft.kept, draft.words = {}, [], [], [message]
    elif heard.email:
        draft.receipt_to = heard.email
    elif heard.no and draft.asked == "receipt":
        draft.receipt_to = ""
    elif "name" in heard.text or heard.text.startswith(("我叫", "姓名", "我的名字")):
        draft.name = _name_in(scene, message) if _INTRODUCTION.match(message) else None
    elif draft.order_id:
        left = _left(scene, draft.order_id)
        items.take_button(scene, draft, left)
        items.take_text(draft, heard, scene.read(orders.get, draft.order_id).order, left)


def _left(scene: Scene, order_id: str) -> dict[str, int]:
    """Goods in an open case can be withdrawn from too."""
    free = Counter({i.line_id: i.quantity for i in opening.free_items(scene.tx, scene.read(orders.get, order_id))})
    return dict(sum(opening.units_in_open_cases(scene.tx, order_id).values(), free))


def go_on(scene: Scene, draft: Draft, *, agreed: bool = False) -> list[Reply]:
    """Asks for the next of the Article's three details, or for the confirmation. With `agreed`, submits."""
    say = scene.voice.say
    if questions := _ask_for_the_contract(scene, draft):
        return questions
    if draft.name is None:
        return [scene.ask(draft, "name", say("ask_name"))]
    order = scene.read(orders.get, draft.order_id).order if draft.order_id else None
    typed = next((proof for proof in draft.proofs if "@" in proof), None)
    address = (mail_address(order) if order else typed) if draft.receipt_to is None else draft.receipt_to
    if address is None and scene.send_link:
        return [scene.ask(draft, "receipt", say("ask_receipt"), scene.buttons("no_email"))]
    goods = [line for line in order.lines if line.id in draft.quantities] if order else []
    content = {
        "order_id": draft.order_id or draft.typed_ids[0],
        "items": [{"title": line.title, "quantity": draft.quantities[line.id]} for line in goods],
        "customer": draft.name,
        "email": address if scene.send_link else None,
    }
    text = say("confirm_contract", statement=statement(scene.voice, content))
    if agreed and text == draft.shown:
        return _submit(scene, draft, content)
    draft.shown = text
    return [scene.ask(draft, "confirm", text, scene.buttons("confirm_contract", "change", "never_mind"))]


def _ask_for_the_contract(scene: Scene, draft: Draft) -> list[Reply]:
    if draft.unmatched:
        return [] if draft.typed_ids else [scene.ask(draft, "details", scene.voice.say("ask_contract_details"))]
    just_identified = draft.order_id is None
    if just_identified and (questions := identity.identify(scene, draft)):
        return questions
    order = scene.read(orders.get, str(draft.order_id)).order
    left = _left(scene, order.id)
    for message in draft.words if just_identified else []:
        items.take_text(draft, understand(message), order, left)
    question = items.next_question(scene, draft, order, left) if left else None
    if not left:
        draft.quantities = {}
    return [question] if question else []


def _submit(scene: Scene, draft: Draft, content: dict[str, Any]) -> list[Reply]:
    tx, policies = scene.tx, scene.desk.policy.last_good
    budgets: list[Budget] = [(limits.STATEMENTS_BY_VISITOR, scene.conversation_id)]
    if draft.order_id is None and scene.address:
        budgets.append((limits.HANDOVERS_BY_ADDRESS, scene.address))
    if not scene.limiter.count(tx, *budgets):
        return [scene.tell("too_many_statements")]
    # The address is only the visitor's word, so nobody can be flooded through it.
    if content["email"] and not scene.limiter.count(tx, (limits.RECEIPTS_BY_RECIPIENT, content["email"].casefold())):
        content["email"] = None
    scene.memory.draft, policy = None, in_force(policies, tx.now)
    moment = tx.now.astimezone(ZoneInfo(policy.timezone))
    opened, concerned = _cases_for(scene, draft) if draft.order_id else (None, [])
    for case in concerned:
        timeline.add(tx, case, events.WithdrawalDeclared(), events.CUSTOMER, text=statement(shipped("en"), content))
        if case is not opened:
            raise_alarm(tx, case, f"The customer withdrew from the contract on {moment.date()}. See the timeline.")
    body = content | {"name": "withdrawal_received", "shop": policy.name, "at": moment.isoformat(timespec="seconds")}
    case_id = concerned[0].id if concerned else None
    messages.add(tx, f"{scene.message_id}:receipt", scene.conversation_id, "notice", body, case_id=case_id)
    if not concerned:
        handovers.ask(tx, scene.conversation_id, "withdrawal")
        scene.memory.more_for_staff, scene.memory.contact = True, scene.memory.contact or content["email"]
        return [scene.tell("handed_over")]
    return [scene.tell("submitted" if case is opened else "contract_noted", case_id=case.id) for case in concerned]


def _cases_for(scene: Scene, draft: Draft) -> tuple[Case | None, list[Case]]:
    """Opens one for the goods that are in none. Also gives every open case that the statement bears on."""
    tx, stored = scene.tx, scene.read(orders.get, str(draft.order_id))
    held = opening.units_in_open_cases(tx, stored.order.id)
    concerned = [cases.get(tx, case_id) for case_id, units in held.items() if units.keys() & draft.quantities.keys()]
    goods = [
        Item(line_id=free.line_id, quantity=min(free.quantity, count))
        for free in opening.free_items(tx, stored)
        if (count := draft.quantities.get(free.line_id))
    ]
    if not goods:
        return None, concerned
    new = opening.NewCase(
        request_id=scene.message_id,
        order_id=stored.order.id,
        reason="changed_mind",
        items=goods,
        requested_at=people.first_asked(scene, stored.order),
    )
    case, _ = opening.open_case(tx, scene.customer, new, proof=scene.memory.proof, words="\n".join(draft.words))
    photos.file_with(tx, case.id, scene.memory.photos)
    return case, [case, *concerned]
