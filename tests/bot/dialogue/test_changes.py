"""Before an order ships, a wish to change it reaches staff as urgent, and never becomes a cancellation."""

import pytest

from bot.chat.cards import conversation_card
from bot.dialogue.conversation import Dialogue
from bot.dialogue.languages import LANGUAGES
from bot.dialogue.understanding.reader import read
from bot.dialogue.wording import shipped
from tests.bot.dialogue.tables import cases
from tests.support.chat import Chat, only_case
from tests.support.shop import AGENT, EMAIL, line, order
from workflow.conversations import handovers
from workflow.desk.desk import StaffReply, reply
from workflow.refusal import Refusal

TEE = line("Tee", "20.00", variant="M", sku="TEE-M")
WISHES = {
    "address": """typo in my address | can I change my address after ordering? | I put the wrong house number
        | please send it to my office instead | the delivery address is my old one | I forgot my apartment number
        | I've moved, can the parcel go to the new place | don't cancel, just update the shipping address
        | Ich habe die falsche Lieferadresse angegeben | Kann ich die Adresse noch ändern? | Hausnummer ist falsch
        | je me suis trompée d'adresse | pouvez-vous modifier l'adresse de livraison ? | mon adresse est incomplète
        | puse mal la dirección | quiero cambiar la dirección de envío | 地址填错了 | 能改一下收货地址吗""",
    "variant": """I ordered the wrong size | I picked the wrong colour | can I swap to L before it ships
        | could you change the size on my order | I meant to order a medium | ordered an S by mistake, I need an M
        | ich habe die falsche Größe bestellt | bitte auf L ändern
        | je me suis trompé de taille
        | puis-je changer la couleur ? | me equivoqué de talla | ¿puedo cambiar el color?
        | 尺码拍错了 | 帮我改成L码""",
    "code": """forgot my discount code | I didn't enter my promo code at checkout
        | can you apply SAVE10 coupon to my order
        | habe den Rabattcode vergessen | j'ai oublié mon code promo | se me olvidó poner el cupón
        | 忘了用优惠券""",
    "item": """can I add a scarf to my order | I forgot to order the socks
        | kann ich der Bestellung noch etwas hinzufügen
        | puis-je ajouter un article à ma commande
        | quiero añadir un gorro a mi pedido
        | 我想再加一件""",
    "other": """I need to amend my order | Bestellung ändern | modifier ma commande | modificar mi pedido
        | 修改订单""",
    None: """what is the return address? | I want to change my email address | it was delivered to the wrong address
        | I changed my mind | you sent the wrong size | what happens if I order the wrong size? | cancel my order
        | I ordered the wrong size and returned it, where is my refund? | I never got my verification code
        | wie lautet die Rücksendeadresse | j'ai changé d'avis | cambié de opinión | 退货地址是什么 | 我改变主意了""",
}


def unshipped(*lines, **fields):
    return order(*(lines or [TEE]), status="paid", delivered_at=None, **fields)


def waiting(chat):
    return [(each.why, each.order_id) for each in chat.shop.read(handovers.waiting)]


def test_a_wish_to_change_is_read_in_many_wordings():
    found = [(text, (change := read(text).change) and change.what) for text, _ in cases(WISHES)]
    assert found == cases(WISHES)


@pytest.mark.parametrize(
    ("text", "why", "asks"),
    [
        ("There's a typo in my address", "change_address", True),
        ("Please change the address to 1234 Elm Street, postcode 62704", "change_address", False),
        ("I forgot my discount code SAVE10, can you refund the difference?", "change_code", False),
        ("I ordered the wrong size", "change_variant", True),
        ("can I swap to L before it ships", "change_variant", False),
        ("I'd like an exchange", "change_variant", True),
    ],
)
async def test_it_goes_to_staff_as_soon_as_the_order_is_known(shop, chat, text, why, asks):
    await shop.imports(unshipped(TEE, line()))
    said = await chat.say(text, "A123", EMAIL)
    assert "urgent" in said and "can't promise" in said
    assert ("I'll pass it on" in said) == asks
    for details in ("Flat 4, 22 Broken Hill Road, 90210", "and quickly please"):
        assert await chat.say(details) == shipped("en").say("passed_on")
    assert waiting(chat) == [(why, "A123")]
    assert shop.every_row()["cases"] == []


@pytest.mark.parametrize(
    "texts",
    [
        ["The tee is too small"],
        ["I got the wrong item"],
        ["I accidentally ordered the tee in the wrong size"],
        ["change the tee to an L, or else cancel it"],
        ["I was after the v-neck kind of tee"],
        ["return the tee", "the vibes are off somehow"],
    ],
)
async def test_a_doubt_is_asked_about_and_only_their_word_cancels(shop, chat, texts):
    await shop.imports(unshipped())
    assert "change the order, or cancel it?" in await chat.say(f"Order A123, {EMAIL}. {texts[0]}", *texts[1:])
    assert "Shall I send" not in await chat.say("yes")
    assert "would be a cancellation" in await chat.say("cancel")
    await chat.say("yes")
    assert only_case(chat).urgent


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_cancellations_summary_offers_a_change_instead(shop, language):
    await shop.imports(unshipped())
    chat, say = Chat(shop, Dialogue(shop.desk, shop.orders, languages=[language]), "ava"), shipped(language).say
    await chat.say(say("choice_order_status"), "A123", EMAIL, say("choice_cancel"))
    assert say("ask_new_other") in await chat.say(say("choice_change_instead"))
    assert waiting(chat) == [("change_other", "A123")]


async def test_a_slip_that_is_given_as_the_reason_to_cancel_is_a_cancellation(shop, chat):
    await shop.imports(unshipped())
    assert "would be a cancellation" in await chat.say(f"Cancel order A123, I gave the wrong address. {EMAIL}")
    assert "urgent" in await chat.say("actually, can you just fix the address?")


async def test_once_it_has_shipped_a_size_is_an_exchange_and_an_address_goes_to_staff(shop, chat):
    await shop.stocks(M=5, L=5)
    await shop.imports(order(TEE, status="shipped", shipped_at="2026-03-09T15:00:00Z", delivered_at=None))
    assert "this would be an exchange" in await chat.say(f"can I change the size to L? order A123 {EMAIL}")
    assert "1 × Tee (L)" in await chat.say("Too small")
    other = chat.another("phone")
    assert "already shipped" in await other.say(f"wrong address on order A123, {EMAIL}")
    assert waiting(chat) == [("shipped_change", "A123")]


async def test_in_an_order_that_has_shipped_in_part_it_depends_on_the_goods(shop, chat):
    await shop.imports(order(TEE | {"shipped": False}, line(shipped=True)))
    assert "Which item" in await chat.say(f"I ordered the wrong size, order A123 {EMAIL}")
    assert "urgent" in await chat.say("Tee (M)")


async def test_a_cancellation_is_linked_while_it_is_open_and_leaves_nothing_to_change_once_paid(shop, chat):
    await shop.imports(unshipped())
    said = await chat.say(f"cancel order A123, {EMAIL}", "yes", "wait, don't cancel, just change it to an L")
    case = only_case(chat)
    assert f"{case.id} to cancel is still open" in said
    assert shop.read(handovers.open_in, chat.id).case_id == case.id
    await shop.act(case, "approve")
    assert "has been cancelled" in await chat.another("phone").say(f"wrong address on order A123, {EMAIL}")


async def test_each_order_and_reason_waits_until_staff_close_it(shop, chat):
    await shop.imports(unshipped(), unshipped(id="B234"))
    await chat.say(
        f"Wrong address on order A123, {EMAIL}", "the address should be 12 Elm St", "swap it for a large please"
    )
    await chat.say("I also forgot my discount code on order B234", "the delivery address is my old one")
    each = [("change_address", "A123"), ("change_variant", "A123"), ("change_code", "B234")]
    assert waiting(chat) == each
    card = shop.read(conversation_card, shop.read(handovers.open_in, chat.id))
    assert "B234" in dict(card["about"])["Also waiting"]
    await shop.db.write(reply, AGENT, StaffReply(handover_id=card["id"], id="1", done=True, seen=card["seen"]))
    assert waiting(chat) == each[1:]


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Wrong address on order 1001 and order 1002", ["1001", "1002"]),
        ("Forgot my discount code on orders 1001 and 1002", ["1001", "1002"]),
        ("Wrong address on order 1001, 1002 Elm Street is right", ["1001"]),
    ],
)
async def test_one_message_may_change_several_orders(shop, chat, text, orders):
    await shop.imports(unshipped(id="1001"), unshipped(id="1002"))
    await chat.say(f"{text}, {EMAIL}")
    assert [order_id for _, order_id in waiting(chat)] == orders


async def test_a_change_leaves_a_contest_open(shop, chat):
    await shop.imports(order(), unshipped(id="B234"))
    await shop.act(await shop.open(), "reject", note="No.", message="No.")
    await chat.say("Have a person review it", f"A123 {EMAIL}", "it was new", "typo in my address on order B234")
    assert waiting(chat) == [("contest", None), ("change_address", "B234")]


@pytest.mark.parametrize("answer", [None, "It ships tomorrow."])
async def test_a_change_is_urgent_in_a_chat_that_waits_and_an_older_card_does_not_close_it(shop, chat, answer):
    await shop.imports(unshipped())
    await chat.say(f"where is my order A123? {EMAIL}", "talk to a person")
    card = shop.read(conversation_card, shop.read(handovers.open_in, chat.id))
    await shop.db.write(reply, AGENT, StaffReply(handover_id=card["id"], id="1", text=answer))
    await chat.say("I ordered the wrong size")
    with pytest.raises(Refusal, match="written again"):
        await shop.db.write(reply, AGENT, StaffReply(handover_id=card["id"], id="2", done=True, seen=card["seen"]))
    assert waiting(chat) == [("change_variant", "A123")]
