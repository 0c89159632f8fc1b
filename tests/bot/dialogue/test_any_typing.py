"""A figure that is typed is read as that figure or not at all, and junk is never a yes."""

from datetime import date
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_currency, format_decimal
from hypothesis import example, given
from hypothesis import strategies as st

from bot.chat.forms import typed_amount
from bot.dialogue.reading import Context
from bot.dialogue.understanding.reader import read
from policies.money import to_major
from tests.support.properties import examples, odd_text
from tests.support.shop import line, order
from workflow.refusal import Refusal

CURRENCIES = ("USD", "EUR", "JPY", "KWD")
ORDERS = {code: order(line("Kettle", "40", 30), line("Mug", "9", 30), currency=code) for code in CURRENCIES}
LOCALES = ("en_US", "en_GB", "en_IN", "de_DE", "de_CH", "fr_FR", "es_ES", "zh_CN")
minors = st.integers(1, 999) | st.integers(1, 99_999_999) | st.integers(1, 999).map(lambda n: n * 1000)


def asked(question, language="en", currency="USD"):
    return Context(language, question, order=ORDERS[currency], free={"1": 30, "2": 30}, among=["1"])


@st.composite
def written_sums(draw):
    currency, locale = draw(st.sampled_from(CURRENCIES)), draw(st.sampled_from(LOCALES))
    amount = to_major(draw(minors), currency)
    ways = [format_currency(amount, currency, locale=locale), format_decimal(amount, locale=locale), str(amount)]
    return draw(st.sampled_from(ways)), amount, currency, locale[:2]


@examples(120)
@given(written_sums())
@example(("1,500 KWD", Decimal("1.5"), "KWD", "de"))
@example(("1.000", Decimal(1000), "KWD", "de"))
def test_a_sum_as_any_country_writes_it_is_read_as_that_sum_or_not_at_all(written):
    text, amount, currency, language = written
    assert read(text, asked("amount", language, currency)).amount in (amount, None)


@examples(80)
@given(written_sums())
def test_a_sum_that_staff_type_is_taken_as_that_sum_or_asked_for_again(written):
    text, amount, currency, _ = written
    try:
        assert Decimal(typed_amount(text, currency)) == amount
    except Refusal as refusal:
        assert text[:40] in refusal.message


@examples(30)
@given(minors, st.sampled_from(["{}", "${}", "{} dollars", "I paid ${} for it.", "It was {} USD"]))
def test_a_sum_that_is_written_plainly_is_read(cents, sentence):
    amount = to_major(cents, "USD")
    assert read(sentence.format(amount), asked("amount")).amount == amount


@examples(50)
@given(
    st.integers(1, 30),
    st.sampled_from(
        [
            *(
                ("en", form)
                for form in ("{} kettles", "kettle x{}", "{}x kettle", "I want to return {} of the kettles")
            ),
            *(("de", "{} Kettle bitte"), ("fr", "je veux retourner {} Kettle"), ("zh", "退{}个Kettle")),
        ]
    ),
)
def test_a_count_is_read_as_that_count_of_that_product(count, form):
    language, sentence = form
    assert read(sentence.format(count), asked("items", language)).goods.quantities == {"1": count}


@examples(50)
@given(
    st.from_regex(r"([A-Z]{1,3}-?)?[1-9][0-9]{3,6}(-[0-9]{1,4})?", fullmatch=True),
    st.sampled_from(["#{}", "order {}", "My order number is {}.", "Bestellung {} bitte", "订单{}退款", "commande #{}"]),
)
def test_an_order_number_is_read_whole(number, sentence):
    assert read(sentence.format(number)).order_ids == [number]


@examples(50)
@given(
    st.dates(date(2020, 1, 1), date(2030, 1, 1)), st.sampled_from(["short", "medium", "long"]), st.sampled_from(LOCALES)
)
def test_a_date_is_no_sum_count_or_order_number(day, length, locale):
    sentences = {"en": "The kettle came on {}", "de": "Kettle kam am {}", "fr": "Kettle est arrivé le {}"}
    sentences |= {"es": "Kettle llegó el {}", "zh": "那个Kettle是{}到的"}
    heard = read(sentences[locale[:2]].format(format_date(day, length, locale)), asked("items", locale[:2]))
    assert (heard.amount, heard.order_ids, heard.goods.count) == (None, [], None)
    # With None, the customer is asked how many.
    assert heard.goods.quantities in ({"1": 1}, {"1": None})


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("The kettle came on March 2", 1),
        ("The kettle came 2nd March, or 3 March", 1),
        ("Kettle kam am 02.03.26", 1),
        ("It came on March 2, 3 kettles are broken", 3),
        ("In March 2 kettles broke", 2),
        ("On 02/03/2026 4 kettles broke", 4),
    ],
)
def test_a_count_is_told_from_the_date_beside_it(text, count):
    assert read(text, asked("items")).goods.quantities == {"1": count}


def test_a_yes_beside_words_that_could_not_be_decoded_is_no_yes():
    assert read("yes \ufffd\ufffd\ufffd", asked("confirm")).answer is None


@examples(80)
@given(odd_text.filter(lambda text: "yes" not in text), st.sampled_from(["confirm", "amount", "quantity", "fact"]))
def test_junk_is_never_a_yes(text, question):
    heard = read(text, asked(question))
    assert (heard.answer == "yes", heard.fact is True, heard.offer_answer and heard.offer_answer.stance) in (
        (False, False, None),
        (False, False, "no"),
    )
