"""A whole return as the customer meets it: other goods, store credit, stock that runs out, and where the parcel is."""

from dataclasses import replace

import pytest

from bot.chat.window import transcript
from bot.dialogue.conversation import Dialogue
from bot.dialogue.languages import LANGUAGES
from bot.dialogue.wording import shipped
from policies.order import Product
from tests.support.chat import Chat, only_case
from tests.support.makers import Books
from tests.support.shop import EMAIL, line, order
from tests.workflow.returns.tees import publish, tees
from workflow.ledger import dispatches
from workflow.store import products

WHOSE = f"Order A123, {EMAIL}."
TOO_SMALL = f"The tee is too small. {WHOSE}"
SWAP = f"The tee is too small, can I exchange it? {WHOSE}"
FOR_AN_L = f"The tee is too small, can I swap it for an L? {WHOSE}"
MONEY, CREDIT = "Refund it instead", "Store credit instead"


@pytest.fixture(autouse=True)
async def stocked(shop):
    publish(shop, "exchange: {ships: first_scan}")
    await shop.stocks(S=(5, "15.00"), M=5, L=1, XL=(5, "25.00"), XXL=0)
    await shop.imports(tees())


@pytest.fixture
async def chat(shop, stocked):
    await shop.uses(Books(), Books())
    return Chat(shop, Dialogue(shop.desk, shop.orders, public_url="https://desk.example"), "ava-chat")


def wanted(chat):
    request = only_case(chat).request
    return request.remedy, [new.sku for new in request.wanted.values()]


async def approved(chat, *texts):
    await chat.say(*texts, "yes")
    return await chat.shop.act(only_case(chat), "approve")


def shown(shop, chat):
    return [bubble.text for bubble in shop.read(transcript, chat.dialogue, chat.id, "en")]


async def run_out(chat):
    await chat.say(FOR_AN_L, "yes")
    return await chat.shop.act(only_case(chat), "sold_out")


async def test_a_whole_exchange(shop, chat):
    assert "in place of Tee (M)" in await chat.say(SWAP)
    assert chat.choices == ["S · $5.00 less", "L", "XL · $5.00 more", MONEY]
    summary = await chat.say("one size up")
    assert "In its place:\n• 1 × Tee (L)" in summary
    assert "once the carrier has scanned your parcel. There is no difference to pay." in summary
    assert MONEY in chat.choices
    case = await approved(chat)
    assert wanted(chat) == ("exchange", ["TEE-L"])
    said = [await chat.say("thanks"), await chat.say("send the label again")]
    assert all(shop.label(case).url in text and "give me the tracking" not in text for text in said)
    said.append(await chat.say("I have sent it back"))
    assert "If you used our label" in said[-1]
    await shop.scan(case)
    await chat.say("thanks")
    said.append(await chat.say("has my exchange shipped?"))
    assert "released for delivery:\n• 1 × Tee (L)" in said[-1]
    assert "The carrier scanned your return on March 10, 2026" in said[-1]
    await shop.act(shop.case(case), "return_received")
    await chat.say("thanks")
    said.append(await chat.say("did you get my parcel?"))
    assert "We have received and checked your return." in said[-1]
    assert not any(word in text for text in said for word in ("refund", "pay"))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_an_exchange_by_buttons_alone(shop, chat, language):
    chat, say = Chat(shop, Dialogue(shop.desk, shop.orders, languages=[language]), "any"), shipped(language).say
    await chat.say(say("choice_start"), "A123", EMAIL, say("reason_size_fit"), say("choice_goods_instead"))
    assert shipped(language).money(500, "USD") in await chat.say(chat.choices[2])
    await chat.say(say("choice_yes"))
    assert wanted(chat) == ("exchange", ["TEE-XL"])


async def test_a_size_in_the_first_message_is_not_asked_again_and_can_be_changed(chat):
    assert "• 1 × Tee (L)" in await chat.say(FOR_AN_L)
    assert "difference of $5.00 before they are sent. Nothing is charged" in await chat.say("make it XL instead")
    assert "difference of $5.00 back" in await chat.say("Choose something else", "small")
    await chat.say("yes")
    assert wanted(chat) == ("exchange", ["TEE-S"])


async def test_a_size_that_cannot_be_had_is_said_so_and_a_doubt_is_asked_about(chat):
    assert "sold out of Tee (XXL)" in await chat.say(FOR_AN_L.replace(" L?", " XXL?"))
    assert "doesn't come in that size" in await chat.say("XS")
    await chat.say("L or XL")
    assert chat.choices == ["L", "XL · $5.00 more", MONEY]
    assert "get back $20.00" in await chat.say("no, just give me my money back")
    await chat.say("yes")
    assert wanted(chat) == ("refund", [])


@pytest.mark.parametrize("answer", ["no", "none of these"])
async def test_whoever_wants_none_of_them_is_shown_the_refund(chat, answer):
    assert "get back $20.00" in await chat.say(SWAP, answer)


async def test_an_exchange_can_be_taken_back(chat):
    assert "neither new goods nor money" in await chat.say(FOR_AN_L, "yes", "take back my request")


async def test_words_that_make_no_choice_get_the_question_again(chat):
    await run_out(chat)
    (_, again) = await chat.dialogue.hear(chat.id, "vague", "hmm the zebra")
    assert again.choices == ["Choose something else", MONEY, CREDIT]


async def test_a_yes_is_not_to_goods_that_have_run_out_since(shop, chat):
    await chat.say(FOR_AN_L)
    await shop.stocks(L=0)
    assert "sold out of Tee (L)" in await chat.say("yes")
    assert shop.every_row()["cases"] == []


async def test_two_lines_cannot_both_have_the_last_one(shop, chat):
    lines = (line("Tee", "20.00", variant=size, sku=f"TEE-{size}") for size in "SM")
    await shop.imports(order(*lines, id="B234"))
    await chat.say(f"Everything in B234 is too small, can I exchange it? {EMAIL}", "L")
    assert "L" not in chat.choices
    await chat.say("XL", "yes")
    assert [new.sku for new in only_case(chat, "B234").request.wanted.values()] == ["TEE-L", "TEE-XL"]


async def test_a_fault_gets_the_same_again(chat):
    assert "In its place:\n• 1 × Tee (M)" in await chat.say(f"The tee arrived torn, please send a new one. {WHOSE}")
    await chat.say("yes")
    assert only_case(chat).proposal.exchange.is_a_replacement


async def test_a_poor_fit_is_offered_the_exchange_beside_the_refund(chat):
    summary = await chat.say(TOO_SMALL)
    assert "get back $20.00" in summary
    assert "In stock: S · L · XL." in summary
    assert "get back $20.00" in await chat.say("it's the M")
    assert "get back $20.00" in await chat.say("the M")
    await chat.say("the L please", "yes")
    assert wanted(chat) == ("exchange", ["TEE-L"])


async def test_where_the_policy_gives_only_the_other_remedy_that_is_offered(shop, chat):
    publish(shop, "exchange: false")
    said = await chat.say(FOR_AN_L)
    assert "doesn't allow an exchange" in said
    assert "get back $20.00" in said
    publish(shop, "refundable: false", "exchange: {ships: inspection}")
    said = await chat.another("other").say(f"I changed my mind about the tee. {WHOSE}")
    assert "doesn't seem to cover" in said
    assert "You can ask for an exchange instead." in said


async def test_with_nothing_in_stock_the_refund_is_offered(shop, chat):
    await shop.stocks(S=0, L=0, XL=0)
    said = await chat.say(SWAP)
    assert "nothing in stock" in said
    assert "get back $20.00" in said


async def test_staff_arrange_what_the_desk_cannot(shop, chat):
    await shop.imports(order(id="B234"))
    await chat.say(f"It is too small, can I exchange it? Order B234, {EMAIL}", "yes")
    request = only_case(chat, "B234").request
    assert (request.remedy, request.wants_replacement) == ("refund", True)


class Stockroom:
    """A shop's live system, whose order the desk has not seen before."""

    async def fetch(self, order_id):
        return tees(id="B234")

    async def variants(self, order):
        tee = Product("TEE-M", "Tee", None, [], None, "tee", "M", "20.00", "USD", 1)
        return [tee, replace(tee, sku="TEE-XXL", variant="XXL", image_url="https://shop.example/xxl.jpg")]

    async def close(self):
        pass


async def test_a_live_source_is_asked_what_is_in_stock(shop):
    shop.fetcher = Stockroom()
    await shop.restart()
    (question,) = await Dialogue(shop.desk, shop.orders).hear("ava", "1", SWAP.replace("A123", "B234"))
    assert (question.choices, question.pictures) == (["XXL", MONEY], {"XXL": "https://shop.example/xxl.jpg"})


async def test_store_credit_is_offered_with_its_bonus_and_money_stays_one_press_away(shop, chat):
    publish(shop, "bonus: {percent: 10}", "pay_on: approval")
    summary = await chat.say(TOO_SMALL)
    assert "get back $20.00" in summary
    assert "$22.00 in store credit" in summary
    assert "$20.00 back as money" in await chat.say(CREDIT)
    assert MONEY in chat.choices
    await approved(chat)
    assert wanted(chat) == ("store_credit", [])
    assert "We have given you $22.00 as store credit" in await chat.say("thanks")
    said = await chat.say("where is my return?")
    assert "no record of your return yet" in said
    assert "closed" not in said
    assert (await chat.say("tracking number 1Z999AA10123456784")).endswith(f"{only_case(chat).id}.")


async def test_store_credit_is_understood_in_the_first_message(chat):
    await chat.say(f"The tee is too small, I'd like store credit. {WHOSE}", "yes")
    assert wanted(chat) == ("store_credit", [])


async def test_a_slip_is_on_the_desks_own_address(shop):
    chat = Chat(shop, Dialogue(shop.desk, shop.orders, public_url="https://desk.example"), "ava-chat")
    case = await approved(chat, TOO_SMALL)
    await chat.say("thanks")
    assert f"https://desk.example/returns/{shop.label(case).token}" in await chat.say("where's my label?")


@pytest.mark.parametrize(
    ("words", "choice"),
    [
        (["Choose something else", "XL"], ("exchange", ["TEE-XL"])),
        (["I'll take the XL then"], ("exchange", ["TEE-XL"])),
        ([MONEY], ("refund", [])),
        (["just refund me"], ("refund", [])),
        ([CREDIT], ("store_credit", [])),
        (["XL", "store credit please"], ("store_credit", [])),
    ],
)
async def test_when_stock_runs_out_the_customer_chooses_again(chat, words, choice):
    await run_out(chat)
    await chat.say(*words)
    assert only_case(chat).is_choosing
    assert "You have asked us to settle" in await chat.say("yes")
    assert (only_case(chat).status, wanted(chat)) == ("needs_review", choice)


async def test_the_choice_can_be_made_in_another_chat_and_only_once(shop, chat):
    await run_out(chat)
    assert "Sorry, I can only help" in await chat.say("the weather is nice")

    def buttons():
        bubbles = shop.read(transcript, chat.dialogue, chat.id, "en")
        return next(bubble.props["choices"] for bubble in bubbles if "has sold out" in bubble.text)

    await chat.say("thanks")
    assert buttons() == ["Choose something else", MONEY, CREDIT]
    await chat.say(MONEY)
    phone = chat.another("phone")
    assert "has sold out" in await phone.say(f"Has my exchange shipped? {WHOSE}")
    await phone.say(CREDIT, "yes")
    assert "no longer waits for a choice" in await chat.say("yes")
    assert (wanted(chat), buttons()) == (("store_credit", []), [])


async def test_what_staff_could_not_find_is_not_offered_again_and_another_request_waits(shop, chat):
    await shop.imports(order(id="B234"))
    await chat.say(FOR_AN_L, "yes", "the kettle in order B234 is broken")
    await shop.act(only_case(chat), "sold_out")
    (question,) = await chat.dialogue.hear(chat.id, "pressed", "Choose something else")
    assert question.choices == ["S · $5.00 less", "XL · $5.00 more", MONEY]
    await chat.say("the first one", "yes")
    assert wanted(chat) == ("exchange", ["TEE-S"])
    assert "Here is your request for order B234" in await chat.say("Go on with my request")


@pytest.mark.parametrize("order_id", [None, "A123"])
async def test_a_customer_who_signs_in_is_shown_the_choice(shop, chat, order_id):
    await run_out(chat)
    mailed = chat.another("by-link")
    await shop.db.write(chat.dialogue.sign_in, mailed.id, EMAIL, order_id)
    assert any("has sold out" in bubble.text for bubble in shop.read(transcript, chat.dialogue, mailed.id, "en"))
    await mailed.say(MONEY, "yes")
    assert wanted(chat) == ("refund", [])


async def test_someone_whose_parcel_has_left_is_not_told_to_send_it_again(shop, chat):
    case = await approved(chat, FOR_AN_L)
    await shop.stocks(L=0)
    await shop.scan(case)
    assert "The carrier scanned your return" in await chat.say("where is my return?")
    summary = await chat.say(CREDIT)
    await approved(chat)
    notice = shown(shop, chat)[-1]
    assert all("nothing more to send" in text and "label" not in text for text in (summary, notice))


@pytest.mark.parametrize(("qr_url", "answer"), [("https://post.example/qr", "Show the QR"), (None, "copy shop")])
async def test_someone_with_no_printer_is_told_what_to_do(shop, chat, qr_url, answer):
    case = await approved(chat, FOR_AN_L)
    await shop.db.write(lambda tx: dispatches.change(tx, shop.label(case), qr_url=qr_url))
    assert answer in await chat.say("i dont have a printer, what do i do")


async def test_a_slip_needs_no_printer(shop, stocked):
    chat = Chat(shop, Dialogue(shop.desk, shop.orders), "ava-chat")
    case = await approved(chat, FOR_AN_L)
    assert f"Write {case.id}" in await chat.say("I can't print that")


async def test_a_question_about_an_approved_request_gets_its_standing_and_a_person(chat):
    await approved(chat, SWAP, "XL")
    said = await chat.say("how do i pay the 5?")
    assert ("our team will get in touch to collect it" in said, chat.choices) == (True, ["Talk to a person"])


@pytest.mark.parametrize("text", ["actually can i exchange it for an XL instead", "can i have store credit instead"])
async def test_an_approved_request_can_be_taken_back_for_another(shop, chat, text):
    await approved(chat, FOR_AN_L)
    assert "take this request back and ask again" in await chat.say(text)
    await chat.say(chat.choices[0], "yes")
    assert only_case(chat).status == "withdrawn"


async def test_the_first_parcels_delivery_is_not_told_of_the_new_goods(shop, chat):
    await shop.act(await shop.scan(await approved(chat, FOR_AN_L)), "return_received")
    said = await chat.say("where is my order?")
    assert ("released for delivery" in said, "shown as delivered" in said) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        "I don't want store credit or an exchange, the tee is too small.",
        "No exchange or store credit please, the tee is too small.",
    ],
)
async def test_remedies_that_are_turned_down_in_a_list_are_not_asked_for(chat, text):
    await chat.say(f"{text} {WHOSE}", "yes")
    assert wanted(chat) == ("refund", [])


async def test_an_empty_shelf_is_not_offered_to_the_next_customer(shop, chat):
    await run_out(chat)
    assert shop.read(products.by_sku, "TEE-L").stock == 0


async def test_a_customer_hears_that_a_difference_which_they_paid_comes_back(shop, chat):
    case = await shop.act(await approved(chat, SWAP, "XL"), "settle_difference", reference="INV-7")
    await shop.act(case, "withdraw")
    assert any("You paid $5.00" in text for text in shown(shop, chat))


async def test_a_voided_label_does_not_hide_why_the_request_was_closed(shop, chat):
    await approved(chat, FOR_AN_L)
    for _ in range(3):
        await shop.wait(days=16)
    assert "didn't reach us in time" in await chat.say("any news on my request?")


async def test_goods_that_need_not_come_back_hold_up_no_replacement(shop, chat):
    shop.policy_file.write_text(shop.policy_file.read_text().replace("required: true", "required: false"))
    assert "send the new goods right away" in await chat.say(f"The tee is torn, please send a new one. {WHOSE}")
