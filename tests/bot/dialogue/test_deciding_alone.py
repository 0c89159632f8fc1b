"""What the chat says and notes where the desk may decide with no person."""

import pytest

from bot.dialogue.languages import LANGUAGES
from bot.dialogue.reading import Context
from bot.dialogue.understanding.reader import read
from bot.dialogue.wording import shipped
from tests.bot.dialogue.tables import cases
from tests.support.chat import Chat, items_of, only_case
from tests.support.shop import EMAIL, NO_RETURN_POLICY, line, order
from workflow.case import house_rules
from workflow.case.house_rules import HouseRules
from workflow.conversations import handovers

REVIEW = "Have a person review it"
COAT = line("Coat", tags=["final-sale"], category="clothing")
KETTLE = line(category="home")
FITS = {
    "too_small": """too tight | it runs small | I need a size up | snug around the waist | fällt klein aus | viel zu eng
        | elle est trop serrée | il me faut la taille au-dessus | me queda pequeña | 太紧了 | 想换大一码""",
    "too_big": """runs large | way too baggy | can I get a smaller size | die Hose ist zu weit | ça taille grand
        | me queda enorme | 有点大""",
    "": "it doesn't fit | it's not too small, I just don't like it | what if it's too big? | passt nicht | 不合适",
    "too_big too_small": "too tight at the waist and too long | zu eng und zu lang",
}


@pytest.fixture
async def automatic(shop):
    rules = "    decide: automatic\n  - {id: sets, text: Sets come back whole., whole_group: true}\n"
    shop.policy_file.write_text(NO_RETURN_POLICY + rules)
    limits = HouseRules(auto_approve_limit={"USD": 500_00}, auto_approve_daily_cap={"USD": 5000_00})
    await shop.db.write(house_rules.keep, limits)
    await shop.restart()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_that_a_refusal_names_contest_it_in_any_chat(language):
    assert read(shipped(language).say("choice_contest"), Context("en")).wish == "contest"


async def test_a_refusal_says_why_that_no_person_made_it_and_how_to_reach_one(shop, automatic, post):
    await shop.imports(order(COAT))
    chat = Chat(shop, post.dialogue, "ava")
    assert "declined automatically" in await chat.say(f"I changed my mind about the coat, order A123 {EMAIL}")
    await chat.dialogue.hear(chat.id, "yes", "yes")
    (letter,) = await post.after(seconds=1)
    assert all(words in letter for words in ("Final-sale items", "decided automatically", REVIEW))

    phone = chat.another("phone")
    assert "Final-sale items" in await phone.say(f"where is my refund for order A123? {EMAIL}")
    assert phone.choices == [REVIEW]
    await phone.say(REVIEW, "It was not marked as final sale")
    assert [(each.why, each.case_id) for each in shop.read(handovers.waiting)] == [("contest", only_case(chat).id)]


async def test_a_refused_part_only_adds_to_the_approval_and_can_be_contested(shop, automatic, post):
    await shop.imports(order(COAT, KETTLE))
    chat = Chat(shop, post.dialogue, "ava")
    await chat.say(f"I changed my mind about everything in order A123 {EMAIL}", "yes")
    await post.after(minutes=10)
    assert {name for name, status in post.endings() if status == "sent"} == {"partly_refused", "refunded"}
    assert "$40.00 has been refunded" in await chat.say("where is my refund?")
    await chat.say(REVIEW, "The coat too, please")
    assert [each.why for each in shop.read(handovers.waiting)] == ["contest"]


def test_which_way_it_does_not_fit_is_read_unless_it_is_denied():
    assert [(text, " ".join(sorted(read(text).fits))) for text, _ in cases(FITS)] == cases(FITS)


@pytest.mark.parametrize(
    ("texts", "fit"),
    [
        (["the tee is too tight"], "too_small"),
        (["return the tee", "Too big"], "too_big"),
        (["the tee doesn't fit, swap it for an S"], "too_big"),
        (["the tee is too tight, swap it for an S"], None),
    ],
)
async def test_the_fit_comes_from_words_a_button_or_the_new_size(shop, chat, texts, fit):
    await shop.stocks(S=5, M=5)
    await shop.imports(order(line("Tee", "20.00", variant="M", sku="TEE-M")))
    await chat.say(f"Order A123 {EMAIL}, {texts[0]}", *texts[1:], "yes")
    assert only_case(chat).request.fit == fit


@pytest.mark.parametrize(
    ("texts", "doubt"),
    [
        (["It arrived damaged"], None),
        (["Something else"], None),
        (["the lining whistles"] * 2, "unread"),
        (["I changed my mind", "actually it arrived damaged"], "changed"),
        (["I changed my mind", "never mind", "the coat from order A123 arrived damaged"], "changed"),
        (["I changed my mind", "never mind", "the kettle from order A123 arrived damaged"], None),
    ],
)
async def test_a_reason_that_was_unread_or_changed_after_a_refusal_is_noted(shop, automatic, chat, texts, doubt):
    await shop.imports(order(COAT, KETTLE))
    await chat.say(f"return the coat, order A123 {EMAIL}", *texts, "yes")
    case = only_case(chat)
    assert case.request.reason_doubt == doubt
    assert doubt != "changed" or case.status == "needs_review"


async def test_a_part_of_a_bundle_names_the_rest_and_a_button_adds_it(shop, automatic, chat):
    await shop.imports(order(line("Jacket", group="suit"), line("Trousers", group="suit"), KETTLE))
    said = await chat.say(f"I changed my mind about the jacket, order A123 {EMAIL}")
    assert "Jacket can only come back together with:\n• 1 × Trousers" in said
    assert (said.endswith("Which of them is this about?"), chat.choices[:2]) == (True, ["Jacket", "Trousers"])
    assert "can only come back together" in await chat.say("just the jacket")
    assert "$80.00" in await chat.say(chat.choices[0])
    await chat.say("yes")
    assert (items_of(only_case(chat)), only_case(chat).request.reason_doubt) == ({"1": 1, "2": 1}, None)


@pytest.mark.parametrize(
    ("text", "reason"),
    cases({
        "wrong_item": """you sent me the wrong size | ordered a medium, received a small, so it's too tight
            | the tag says L but I ordered M, it doesn't fit | vous m'avez envoyé la mauvaise taille | 尺码发错了""",
        "size_fit": "I ordered the wrong size | I got the wrong size, my mistake | the color is fine but it ran small",
        "defective": """the color faded after one wash, I don't want it | it's pilling already | the seam is crooked
            | der Pulli ist eingelaufen | le pull a rétréci | la camiseta se encogió""",
    }),
)  # fmt: skip
def test_the_shops_fault_is_not_taken_for_a_poor_fit_or_a_change_of_mind(text, reason):
    assert read(text).reason == reason


@pytest.mark.parametrize(("name", "text"), [("Leggings", "too tight"), ("Shorts", "they're too short")])
def test_a_word_for_a_poor_fit_names_no_goods(name, text):
    assert read(text, Context(order=order(line(name)), free={"1": 1})).reason == "size_fit"


@pytest.mark.parametrize(
    "text",
    [
        "The blue shirt is too small. Please exchange for a large.",
        "can I swap for the large?",
        "I'd like it in large instead",
    ],
)
def test_the_size_that_is_wanted_is_not_taken_for_another_line_of_the_order(text):
    bought = order(line("Shirt", variant="Blue / M"), line("Shirt", variant="White / L"))
    assert "2" not in read(text, Context(order=bought, free={"1": 1, "2": 1})).goods.quantities


@pytest.mark.parametrize("text", ["can i do an exchange", "too small lol. how do i send em back"])
async def test_a_question_about_their_own_goods_begins_the_request(chat, text):
    assert "order number" in await chat.say(text)


async def test_a_rule_about_the_label_answers_who_pays_and_one_about_a_customer_answers_nothing(shop, chat):
    rules = (
        "  - {id: label, text: We keep $6.00 for the label., label: {fee: {USD: 6}}}\n"
        "  - {id: kim, text: Kim pays a restocking fee., when: {email: kim@example.com}, fee: {percent: 9}}\n"
    )
    shop.policy_file.write_text(NO_RETURN_POLICY + rules)
    assert "$6.00" in await chat.say("are returns free or do you charge for the label?")
    assert "Kim" not in await chat.say("is there a restocking fee?")
