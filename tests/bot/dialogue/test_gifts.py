"""A gift's recipient gets credit or goods once staff have vouched for them, and the buyer is told nothing."""

import pytest

from bot.dialogue.conversation import Dialogue
from bot.dialogue.languages import LANGUAGES
from bot.dialogue.memory import recall
from bot.dialogue.understanding.reader import read
from bot.dialogue.wording import shipped
from tests.bot.dialogue.tables import cases
from tests.support.chat import Chat
from tests.support.shop import AGENT, CUSTOMER, EMAIL, MANAGER, line, order, units
from workflow.conversations import handovers
from workflow.desk.desk import StaffReply, reply
from workflow.desk.opening import NewCase
from workflow.erasure.forgetting import Person, forget
from workflow.refusal import Refusal
from workflow.store import orders

GIL = "gil@example.net"
TEE = line("Tee", "20.00", variant="M", sku="TEE-M")
FOR_AN_L = {"remedy": "exchange", "items": [{"line_id": "1", "quantity": 1, "exchange_sku": "TEE-L"}]}
SIDES = {
    "received": """I got this sweater as a gift | it was a present from my aunt | my sister bought me this scarf
        | I was gifted a hoodie and it's too big | I have a gift receipt | I received it for my birthday
        | ich habe den Pullover geschenkt bekommen | das war ein Geschenk von meiner Mutter | on me l'a offert
        | j'ai reçu ce pull en cadeau | me regalaron una camiseta | fue un regalo de mi hermana
        | 朋友送我的衣服太小了""",
    "bought": """I bought it as a gift | it was a present for my mum | ich habe es als Geschenk gekauft
        | c'était un cadeau pour ma mère | lo compré para regalar | 买来送朋友的""",
    "mentioned": "it was a gift | es war ein Geschenk | c'est un cadeau | es un regalo | 这是礼物",
    None: """I paid with a gift card | the free gift was missing | the gift wrap was torn | it wasn't a gift
        | I got a gift card | mit Geschenkkarte bezahlt | payé par carte cadeau | pagué con tarjeta regalo""",
}


BY_NUMBER = ("I got this as a gift, order A123", "the tee, too small", "Store credit")
BY_NAME = ("I got this as a gift", "I don't have the number", "Ava Stone", "the tee, too small", "Store credit")


async def claimed(shop, chat, said=BY_NUMBER, **fields):
    """The case that staff open from the recipient's conversation."""
    await chat.say(*said, GIL)
    new = {"request_id": "g", "order_id": "A123", "reason": "size_fit", "items": units()}
    new = NewCase.model_validate(new | {"gift": {"email": GIL, "address": "Gil, 1 Side St"}} | fields)
    case, _ = await shop.desk.open(AGENT, new, handover_id=shop.read(handovers.open_in, chat.id).id)
    await shop.rest()
    return shop.case(case)


def test_a_recipient_is_told_from_a_buyer():
    assert [(text, read(text).gift) for text, _ in cases(SIDES)] == cases(SIDES)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_recipient_learns_nothing_of_the_order_and_staff_get_what_they_need(shop, language):
    await shop.imports(order(TEE))
    dialogue, say = Dialogue(shop.desk, shop.orders, languages=[language]), shipped(language).say
    heard = []
    for number in ("A123", "Z999"):
        chat = Chat(shop, dialogue, number)
        texts = say("choice_gift"), number, "Tee M", say("choice_gift_exchange"), "L", "Gil, 1 Side St", GIL
        heard.append([await chat.say(text) for text in texts])
    assert heard[0] == heard[1]
    assert [each.why for each in shop.read(handovers.waiting)] == ["gift", "gift"]
    claim = shop.read(recall, "A123").gift
    assert (claim.order_id, claim.remedy, claim.address, claim.email) == ("A123", "exchange", "Gil, 1 Side St", GIL)


async def test_their_own_postcode_gets_a_recipient_neither_prices_nor_money(shop, chat):
    await shop.imports(order(TEE, email=None, postcode="62704"))
    said = await chat.say("It was a gift and doesn't fit. Order A123, postcode 62704")
    assert chat.choices == ["I was given it as a gift", "I bought it myself"]
    for text in ("I was given it as a gift", "never mind", "refund the tee of order A123, postcode 62704"):
        said += await chat.say(text)
    assert "$" not in said and "I was given it as a gift" in chat.choices
    buyer = chat.another("buyer")
    assert "$20.00" in await buyer.say("It was a gift and doesn't fit. Order A123, postcode 62704", "I bought it")


async def test_the_recipient_follows_the_case_and_the_buyer_hears_nothing(shop, post):
    await shop.imports(order(TEE, line()))
    buyer = Chat(shop, post.dialogue, "buyer")
    await buyer.say(f"where is my order A123? {EMAIL}")
    case = await claimed(shop, gil := buyer.another("gil"))
    case = await shop.act(case, "ask", text="Is it unworn?")
    await post.after(seconds=1)

    asked = ("where is my refund?", "A123", f"status of {case.id}, {EMAIL}", "never mind")
    said = [await buyer.say(text) for text in (*asked, "I want to return the tee from order A123, it's too small")]
    assert case.id not in "".join(said) and said[-1] == shipped("en").say("needs_a_person")
    with pytest.raises(Refusal, match="no case"):
        await shop.act(case, "withdraw", type(CUSTOMER)("buyer"))

    assert "passed that on" in await gil.say("yes, never worn")
    assert "Kettle" not in await gil.say("where is my order A123?")
    case = await shop.act(await shop.act(shop.case(case), "approve"), "claim")
    await shop.act(case, "mark_paid", reference="CARD-1")
    await post.after(minutes=10)
    assert {letter["To"] for letter in post.server.letters} == {GIL}
    assert "$20.00 as store credit" in await gil.another("phone").say(f"{case.id} {GIL}")
    assert "store credit" not in await gil.another("stranger").say(f"{case.id} eve@example.net")
    assert await buyer.say("return the tee from order A123, too small") == shipped("en").say("needs_a_person")


@pytest.mark.parametrize("turn", ["amount", "offer", "refund_instead", "sold_out", "reopen"])
async def test_no_act_turns_a_gift_into_money(shop, chat, turn):
    await shop.stocks(M=5, L=5)
    await shop.imports(order(TEE))
    case = await claimed(shop, chat, **(FOR_AN_L if turn in ("refund_instead", "sold_out") else {}))
    if turn == "amount":
        case = await shop.act(case, "edit", amount="15.00", note="Worn.")
    elif turn == "offer":
        await shop.act(case, "offer", amount="15.00", note="Worn.")
        await chat.say("hello", "I accept the offer")
    elif turn == "reopen":
        await shop.act(await shop.act(case, "reject", note="No.", message="No."), "reopen")
        case = max(shop.every_row()["cases"], key=lambda row: row.number)
    else:
        await shop.act(case, turn)
    if turn == "sold_out":
        assert "refund" not in await chat.say("any news?") and "Refund it instead" not in chat.choices
        await chat.say("I want my money back", "yes")
    if (case := shop.case(case)).status == "needs_review":
        await shop.act(case, "approve", MANAGER)
    assert [(each.method, each.provider) for each in shop.payouts(case)] == [("store_credit", "manual")]
    assert shop.paid() == []


async def test_only_staff_open_one_and_never_to_the_buyers_address_or_as_a_cancellation(shop):
    await shop.imports(order(TEE, status="paid", delivered_at=None))
    with pytest.raises(Refusal, match="Only staff"):
        await shop.open(CUSTOMER, gift={"email": GIL})
    with pytest.raises(Refusal, match="buyer's e-mail"):
        await shop.open(gift={"email": EMAIL.upper()})
    with pytest.raises(Refusal, match="Only the buyer can cancel"):
        await shop.act(await shop.open(gift={}), "approve")


async def test_a_recipient_can_take_it_back_and_be_forgotten(shop, chat):
    await shop.imports(order(TEE))
    case = await claimed(shop, chat)
    await chat.say("take back my request", "yes")
    assert shop.case(case).status == "withdrawn"
    assert forget(shop.db, Person(GIL)).cases == [case.id]
    left = str(shop.every_row())
    assert GIL not in left and "Side St" not in left and EMAIL in left


async def credited(shop, case, reference="CARD-1"):
    case = await shop.act(await shop.act(shop.case(case), "approve"), "claim")
    return await shop.act(case, "mark_paid", reference=reference)


async def test_a_gifts_credit_explains_none_of_the_shops_own_refunds(shop, chat):
    await shop.imports(order(TEE | {"quantity": 2}))
    await credited(shop, await claimed(shop, chat))
    await shop.imports(order(TEE | {"quantity": 2, "refunded_quantity": 1}, refunded="20.00"))
    elsewhere = shop.read(orders.get, "A123").elsewhere
    assert (elsewhere.amount_minor, elsewhere.units) == (20_00, {"1": 1})


@pytest.mark.parametrize("reason", ["damaged", "not_received"])
async def test_the_credit_has_none_of_the_buyers_shipping_or_extras(shop, reason):
    await shop.imports(order(TEE, shipping="9.00", tip="2.00"))
    assert shop.case(await shop.open(reason=reason, gift={})).quote.amount_minor == 20_00


@pytest.mark.parametrize("shipping", ["0", "1.00"])
async def test_the_buyer_is_not_told_what_the_credit_left(shop, chat, shipping):
    await shop.imports(order(TEE, shipping=shipping))
    await credited(shop, await claimed(shop, chat))
    said = await chat.another("buyer").say(f"I was overcharged by $2 on order A123 {EMAIL}")
    assert said == shipped("en").say("needs_a_person")


@pytest.mark.parametrize(("said", "to"), [((*BY_NAME, GIL), [GIL]), ((*BY_NAME, EMAIL), []), ((*BY_NUMBER, EMAIL), [])])
async def test_no_reply_in_a_recipients_chat_is_mailed_to_the_buyer(shop, post, said, to):
    await shop.imports(order(TEE))
    await Chat(shop, post.dialogue, "gil").say(*said, f"her email is {EMAIL}")
    await shop.db.write(reply, AGENT, StaffReply(handover_id=shop.read(handovers.open_in, "gil").id, id="1", text="Hi"))
    await post.after(minutes=5)
    assert [letter["To"] for letter in post.server.letters] == to


async def test_a_postcode_proves_a_recipients_own_order_and_never_the_gifts(shop, chat):
    await shop.imports(*(order(TEE, line(), id=name, email=None, postcode="62704") for name in ("A123", "B234")))
    ask = "refund the kettle of order {}, postcode 62704, it's broken".format
    case = await claimed(shop, chat, BY_NAME)
    phone = chat.another("phone")
    assert "$" not in await phone.say(f"{case.id} {GIL}", ask("A123"))
    assert "$40.00" in await phone.say("never mind", ask("B234"))
    assert "$40.00" in await chat.another("named").say(BY_NUMBER[0], "never mind", ask("B234"))
    unnamed = chat.another("unnamed")
    assert "$" not in await unnamed.say(BY_NAME[0], "never mind", ask("B234"))
    assert "$40.00" in await unnamed.say("I bought it myself")


async def test_a_reopened_gift_is_followed_by_its_first_number(shop, chat):
    await shop.imports(order(TEE))
    case = await claimed(shop, chat)
    await shop.act(await shop.act(case, "reject", note="No.", message="No."), "reopen")
    said = await chat.another("phone").say(f"{case.id} {GIL}")
    assert max(shop.every_row()["cases"], key=lambda row: row.number).id in said and "declined" not in said


@pytest.mark.parametrize("email", [EMAIL, GIL])
async def test_an_erasure_reaches_each_of_a_gifts_chats_and_the_name_in_a_reference(shop, chat, email):
    await shop.imports(order(TEE))
    case = await claimed(shop, chat, BY_NAME, gift={"email": GIL, "address": "Gil Moss, 1 Side St"})
    for device in ("phone", "tablet"):
        await chat.another(device).say(f"{case.id} {GIL}")
    await credited(shop, case, "card 7 for Moss")
    assert forget(shop.db, Person(email)).conversations == 3
    left = str(shop.every_row())
    assert "card 7 for" in left and not any(text in left for text in ("Ava Stone", "Moss", GIL))
