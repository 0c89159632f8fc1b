"""What every language's folder must hold."""

import re
from typing import get_args

import pytest

from bot.dialogue.conversation import Dialogue
from bot.dialogue.languages import FOLDER, LANGUAGES
from bot.dialogue.languages.pack import Sign, pack
from bot.dialogue.reading import Context
from bot.dialogue.understanding.learning import heading
from bot.dialogue.understanding.reader import read
from bot.dialogue.wording import placeholders, shipped
from policies.rules import Reason
from tests.support.chat import Chat, only_case
from tests.support.shop import EMAIL, line, order

every_language = pytest.mark.parametrize("language", LANGUAGES)


@every_language
def test_its_wording_has_every_key_with_the_same_values(language):
    english, own = ({key: placeholders(text) for key, text in shipped(x).templates.items()} for x in ("en", language))
    assert own == english


@every_language
def test_every_phrase_compiles_and_none_matches_an_empty_message(language):
    own = pack(language)
    sections = (own.wishes, own.reasons, own.remarks, own.echoes, own.offers, own.states, own.places)
    sections += (own.changes, own.gifts, own.fits)
    cues = {name: cue for section in sections for name, cue in section.items()} | {s: own[s] for s in get_args(Sign)}
    assert [name for name, cue in cues.items() if cue("")] == []
    assert not any(cue("") for _, _, cue in own.intents)


@every_language
def test_its_weights_are_those_of_its_examples(language):
    first = (FOLDER / language / "weights.tsv").read_text(encoding="utf-8").partition("\n")[0]
    assert first == heading(language), "Run `make languages`."


@every_language
def test_what_the_bot_tells_customers_to_say_is_understood(language):
    def quoted(key):
        found = re.findall(r'["“„«]\s?([^"“”«»]+?)\s?["”“»]', shipped(language).templates[key])
        return [read(words, Context(language)) for words in found]

    assert [each.answer for key in ("ask_change", "carried_over") for each in quoted(key)] == ["never_mind"] * 2
    assert [each.offer_answer.stance for each in quoted("offer_stays")] == ["accept", "decline"]


@every_language
def test_a_buttons_words_still_work_when_it_is_gone(language):
    def typed(key):
        return read(shipped(language).say(key), Context(language))

    assert [typed(f"reason_{reason}").reason for reason in get_args(Reason)] == list(get_args(Reason))
    buttons = {"start": "refund", "status": "status", "order_status": "order_status", "person": "human"}
    assert {name: typed(f"choice_{name}").intent for name in buttons} == buttons
    assert typed("choice_contract").wish == "contract"


@every_language
async def test_a_request_can_be_made_by_buttons_alone(shop, language):
    await shop.imports(order(line("X-1"), line("Y-2", "1200.00", 2), currency="EUR"))
    chat, voice = Chat(shop, Dialogue(shop.desk, shop.orders, languages=[language]), "ava"), shipped(language)
    summary = await chat.say(voice.say("choice_start"), "A123", EMAIL, "Y-2", "2", voice.say("reason_damaged"))
    assert voice.money(240_000, "EUR") in summary
    await chat.say(voice.say("choice_yes"))
    await shop.act(only_case(chat), "approve")
    assert voice.money(240_000, "EUR") in await chat.say(voice.say("choice_status"))


@pytest.mark.parametrize(
    "text",
    [
        *("yes thanks for the offer but no", "sure, thanks for the insult", "ok thanks for the mugs only", "good bye"),
        *("yeah right", "it's fine now thanks", "ja, danke für nichts", "na ja", "passt jetzt", "oui merci pour rien"),
        *("ça marche maintenant", "sí, gracias por nada", "对了", "请问是", "十一十二号收到的"),
    ],
)
def test_politeness_hides_no_refusal_and_fillers_are_no_yes(text):
    assert (read(text).answer, read(text).offer_answer) == (None, None)


async def test_a_language_that_is_not_offered_is_understood_and_answered_in_one_that_is(shop):
    chat = Chat(shop, Dialogue(shop.desk, shop.orders, languages=["en"]), "li")
    assert await chat.say("我要退款") == shipped("en").say("ask_order")
    assert (await chat.say("请说中文")).startswith(shipped("en").say("language_missing"))
