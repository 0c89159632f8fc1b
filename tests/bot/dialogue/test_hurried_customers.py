"""Someone who says yes to a summary unread must not be left with a decision that they never asked for."""

import pytest

from bot.dialogue.memory import recall
from tests.support.chat import items_of, only_case
from tests.support.shop import EMAIL, line, order
from workflow.case import cases, house_rules
from workflow.case.house_rules import HouseRules
from workflow.conversations import handovers

POLICY = """\
name: Clothes
currency: USD
rules:
  - {id: all, text: A month., window: {days: 30}, return_required: true, decide: automatic, bonus: {percent: 10}}
  - {id: sale, text: Sale goods give credit., when: {tag: sale}, store_credit: true}
  - {id: final, text: Final sale., when: {tag: final, reason: [changed_mind, size_fit]}, refundable: false}
"""
DRESS, LARGE = (line("Linen Dress", variant=size, sku=f"DRESS-{size}") for size in "ML")
JEANS = line("Jeans", variant="30", sku="JEANS-30")
UNSHIPPED = {"status": "paid", "delivered_at": None}


@pytest.fixture(autouse=True)
async def clothes(shop):
    shop.policy_file.write_text(POLICY)
    limits = {"auto_approve_limit": {"USD": 500_00}, "auto_approve_daily_cap": {"USD": 500_00}}
    await shop.db.write(house_rules.keep, HouseRules(**limits, unshipped="stoppable"))
    await shop.stocks("Dress", "40.00", S=5, M=5, L=5)
    await shop.stocks("Jeans", "40.00", **{"30": 5, "31": 5})


async def asked_after(chat, text, *lines, **fields):
    await chat.shop.imports(order(*lines, **fields))
    await chat.say(text, f"A123, {EMAIL}")
    draft = chat.shop.read(recall, chat.id).draft
    return draft and draft.asked


@pytest.mark.parametrize(
    "text",
    [
        "please cancel the gift wrap, I don't need it",
        "Bitte die Geschenkverpackung stornieren",
        "cancel the express shipping, standard is fine",
        "changed my mind, black please",
        "I've changed my mind about the colour, can I have black",
        "J'ai changé d'avis, je la préfère en noir",
        "He cambiado de opinión, lo prefiero en negro",
        "I changed my mind, please deliver to my office",
        "I don't need it until March, can you send it later",
        "cancel my order if you can't change the address to 4 Pine Rd",
        "If it won't get here by Saturday I'll have to cancel. When does it ship?",
        "the dress is 20% off today, can I get a refund of the difference",
        "please reduce the quantity to 1, cancel the rest",
        "cancel the medium dress, a large suits me better",
    ],
)
async def test_nothing_but_their_own_word_leads_to_a_cancellation(shop, chat, text):
    await asked_after(chat, text, DRESS | {"quantity": 3}, **UNSHIPPED)
    await chat.say("yes", "yes")
    assert shop.read(cases.of_order, "A123") == []


@pytest.mark.parametrize(
    "text",
    [
        "please cancel my order if it hasn't shipped",
        "cancel the dress, I changed my mind",
        "Ich möchte meine Bestellung stornieren",
        "je voudrais annuler ma commande",
        "quiero cancelar mi pedido",
        "我要取消订单",
    ],
)
async def test_a_plain_cancellation_takes_no_more_questions(chat, text):
    assert await asked_after(chat, text, DRESS, **UNSHIPPED) == "confirm"


async def test_second_thoughts_after_a_cancellation_reach_staff_as_urgent(shop, chat):
    await asked_after(chat, "cancel my order", DRESS, **UNSHIPPED)
    await chat.say("yes", "wait I only meant the ribbon!")
    assert shop.read(handovers.open_in, chat.id).is_urgent


@pytest.mark.parametrize(
    "text",
    [
        "I'll take the M, please refund the other dress",
        "I've decided on the L. Want to return the other",
        "Ich nehme das Kleid in M, das andere möchte ich zurückgeben",
        "turns out I'm an L. need to return the spare dress",
        "the M is too big?? no sorry the L is too big. returning that",
        "I'd like to return the bigger of the two dresses",
        "I ordered the dress in M and L and need to return the one that doesn't fit",
    ],
)
async def test_of_two_sizes_the_one_that_stays_is_not_taken_for_the_one_that_goes(chat, text):
    assert await asked_after(chat, text, DRESS, LARGE) == "items"


@pytest.mark.parametrize(
    "text",
    [
        "My husband ordered this dress for me, too small, please dont tell him",
        "It was a gift, too small, I don't want my sister to know",
        "my mom ordered this for my birthday and it is too small",
        "Mon mari m'a acheté cette robe, elle est trop petite",
    ],
)
async def test_a_recipient_who_knows_the_buyers_address_is_not_taken_for_the_buyer(shop, chat, text):
    await shop.imports(order(DRESS))
    await chat.say(f"{text}. Order A123, {EMAIL}", "yes", "yes")
    assert (shop.read(cases.of_order, "A123"), EMAIL in chat.choices) == ([], False)


@pytest.mark.parametrize(
    ("text", "bought"),
    [
        ("too big, I'd have swapped for an S but I'd rather just get refunded", DRESS),
        ("can't get them over my hips lol. 31 please", JEANS),
        ("I don't want a refund, I want jeans that fit. These are too big.", JEANS),
        ("they are too tight", JEANS),
        ("a little tight. could you do a 31 and ill send these back", JEANS),
        ("I ordered the wrong size by mistake, need a 31", JEANS),
    ],
)
async def test_money_or_another_size_is_not_guessed(chat, text, bought):
    await asked_after(chat, text, bought)
    draft = chat.shop.read(recall, chat.id).draft
    assert draft.asked in ("remedy", "reason") or (draft.errand == "replacement") == (bought is JEANS)


async def test_goods_with_two_reasons_are_taken_one_at_a_time(shop, chat):
    await asked_after(chat, "The dress is too big and the jeans have a hole in the pocket. Refund both", DRESS, JEANS)
    assert "This is about Jeans (30)" in await chat.say("too big", "yes")
    await chat.say("there's a hole in them", "yes")
    found = [(items_of(case), case.request.reason) for case in shop.read(cases.of_order, "A123")]
    assert found == [({"1": 1}, "size_fit"), ({"2": 1}, "damaged")]


async def test_so_are_goods_with_two_remedies(shop, chat):
    assert (
        await asked_after(chat, "swap the dress for a L and refund the jeans, both too small", DRESS, JEANS) == "remedy"
    )
    await chat.say("an exchange", "yes", "my money back", "yes")
    found = [(items_of(case), case.request.remedy) for case in shop.read(cases.of_order, "A123")]
    assert found == [({"1": 1}, "exchange"), ({"2": 1}, "refund")]


async def test_not_wanting_it_is_no_reason_to_be_refused_for(chat):
    text = "the beads are all over my floor, I don't want it"
    assert await asked_after(chat, text, DRESS | {"tags": ["final"]}) == "reason"
    assert "declined automatically" in await chat.say("I just don't want it")


async def test_keeping_it_for_some_money_back_is_no_return(chat):
    assert await asked_after(chat, "tiny mark on the hem, I'll keep it but could I get 10% back?", DRESS) == "amount"


@pytest.mark.parametrize(
    "text", ["this dress just doesn't work for me", "The colour is wrong for my skin tone, return it"]
)
async def test_taste_is_no_fault(chat, text):
    await asked_after(chat, text, DRESS)
    await chat.say("yes")
    assert only_case(chat).request.reason == "changed_mind"


async def test_credit_that_the_policy_imposes_comes_with_its_bonus(chat):
    await asked_after(chat, "return the dress, too big", DRESS | {"tags": ["sale"]})
    await chat.say("yes")
    assert only_case(chat).proposal.store_credit_minor == 44_00


async def test_a_late_request_is_told_its_last_day(chat):
    await asked_after(chat, "return the dress, too big", DRESS, placed_at="2026-01-01", delivered_at="2026-01-04")
    await chat.say("yes")
    assert "February 3, 2026" in await chat.say("thanks")


@pytest.mark.parametrize("text", ["30s are way too tight, refund please", "too tight, I used WELCOME10, refund please"])
async def test_a_size_or_a_code_does_not_hide_the_orders_number(chat, text):
    assert await asked_after(chat, text, JEANS) == "confirm"


async def test_a_condition_in_the_answer_goes_to_staff(shop, chat):
    await asked_after(chat, "If it won't make it by Saturday please cancel", DRESS, **UNSHIPPED)
    await chat.say("only cancel if it won't arrive by Saturday")
    assert (shop.read(handovers.open_in, chat.id).is_urgent, shop.read(cases.of_order, "A123")) == (True, [])


@pytest.mark.parametrize(
    "text",
    ["too small, credit is fine", "can I return the dress for a gift card? too big", "too long, I'll do the credit"],
)
async def test_credit_in_other_words_is_not_paid_as_money(chat, text):
    await asked_after(chat, text, DRESS)
    await chat.say("yes")
    assert only_case(chat).request.remedy == "store_credit"


@pytest.mark.parametrize(
    ("text", "lines", "question"),
    [
        ("Got the dress and the jeans to compare. The jeans won! How do I return the other?", [DRESS, JEANS], "items"),
        ("Wore one dress, don't love it. I'd like to return the unworn ones", [DRESS | {"quantity": 3}], "quantity"),
        ("too big, I'm usually a large but reviews said size down. exchange please", [DRESS], "variant"),
    ],
)  # fmt: skip
async def test_words_that_point_two_ways_are_asked_about(chat, text, lines, question):
    assert await asked_after(chat, text, *lines) == question


@pytest.mark.parametrize("text", ["too small, I want to return it", "it's a bit large on me, sending it back"])
async def test_a_plain_return_for_a_poor_fit_takes_no_more_questions(chat, text):
    assert await asked_after(chat, text, DRESS) == "confirm"


@pytest.mark.parametrize("yes", ["good to go", "yep thats it", "ya", "fine by me", "all good, thanks"])
async def test_a_yes_in_everyday_words_sends_the_request(chat, yes):
    await asked_after(chat, "refund the dress, too big", DRESS)
    await chat.say(yes)
    assert only_case(chat).status == "needs_return"


@pytest.mark.parametrize(
    "text",
    [
        "das Kleid ist zu groß, Geld zurück bitte",
        "la robe est trop grande, remboursez-moi",
        "el vestido me queda grande, quiero el reembolso",
    ],
)
async def test_clothes_with_english_names_are_known_in_other_languages(chat, text):
    await asked_after(chat, text, JEANS, DRESS)
    assert chat.shop.read(recall, chat.id).draft.quantities == {"2": 1}


async def test_whether_it_is_too_late_to_cancel_is_answered_from_the_order(chat):
    assert await asked_after(chat, "Is it too late to cancel?", DRESS, **UNSHIPPED) in ("course", "confirm")


async def test_an_answer_about_the_remedy_that_names_no_money_is_not_taken_for_it(chat):
    assert await asked_after(chat, "the dress is too big", DRESS) == "remedy"
    assert "money back, or" in await chat.say("whatever is quickest")
    await chat.say("send the small", "yes")
    assert only_case(chat).request.wanted["1"].sku == "DRESS-S"


async def test_a_reason_that_is_not_understood_takes_a_tap_and_no_person(chat):
    await asked_after(chat, "refund the dress", DRESS)
    assert "Which of these is closest?" in await chat.say("my cat has opinions")
    await chat.say("I changed my mind", "yes")
    assert (only_case(chat).request.reason, only_case(chat).request.reason_doubt) == ("changed_mind", None)


async def test_two_products_that_share_one_description_are_asked_about(chat):
    assert await asked_after(chat, "refund the stripe shirt", line("Stripe Top"), line("Crew Shirt")) == "items"


async def test_words_about_their_clothes_are_never_off_topic(chat):
    assert "order number" in await chat.say("got the camel coat and, well. what are my options")


async def test_before_they_have_come_such_words_ask_where_they_are(chat):
    text = "I fly out Friday and need the dress before then, is it going to make it??"
    assert await asked_after(chat, text, DRESS, status="shipped", shipped_at="2026-03-09", delivered_at=None) is None


async def test_goods_rather_than_a_refund_are_goods(chat):
    await asked_after(chat, "the dress is too small", DRESS)
    await chat.say("id rather get a bigger one than a refund", "yes")
    assert only_case(chat).request.remedy == "exchange"


async def test_a_yes_with_words_that_we_cant_read_is_checked_and_is_no_miss(shop, chat):
    await asked_after(chat, "refund the dress, too big", DRESS)
    assert ("exactly as shown" in await chat.say("Yes, how kind"), shop.read(cases.of_order, "A123")) == (True, [])
    await chat.say("Yes, how kind")
    assert only_case(chat).status == "needs_return"


async def test_a_plural_size_keeps_no_other_goods(chat):
    text = "Sending back the size 30 jeans and the dress, both too small. The 32s fit. Refund please"
    await asked_after(chat, text, JEANS, JEANS | {"variant": "32"}, DRESS | {"variant": "S"})
    draft = chat.shop.read(recall, chat.id).draft
    assert draft.asked == "items" or draft.quantities == {"1": 1, "3": 1}


async def test_that_the_other_one_is_fine_asks_for_no_replacement(chat):
    await chat.say("one of the dresses has a hole", "other ones fine")
    assert chat.shop.read(recall, chat.id).draft.errand == "refund"


async def test_an_orders_number_or_an_address_names_no_size(shop, chat):
    await shop.imports(order(DRESS, id="L678", email="s.lee@example.com"))
    assert "Shall I send it" in await chat.say("return the dress from order L678, too small, s.lee@example.com")
