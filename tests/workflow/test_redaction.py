import time

import pytest

from workflow.llm.redaction import redact

PERSONAL = [
    "ava@example.com",
    "ａｖａ＠ｅｘａｍｐｌｅ．ｃｏｍ",
    "a\u200bva@\u200bexample.com",
    "josé.o'neil+shop@mail.example.co.uk",
    "ava @ example . com",
    "ava at example dot com",
    "ava dot lee AT example.com",
    "ava(at)example(dot)com",
    "ava [at] example [dot] com",
    "ava at gmail",
    "ava%40example.com",
    "ava#example.com",
    "ava艾特example点com",
    "张三@例子.中国",
    "+1 (415) 555-0123",
    "415.555.0123",
    "555-0123",
    "030 / 123 456 78",
    "１３８　００１３　８０００",
    "138–0013–8000",
    "幺三八零零一三八零零零",
    "four one five, five five five, oh one two three",
    "٠٥٠١٢٣٤٥٦٧",
    "pi_3MtwBwLkdIwHu7ix28a3tqPa",
    "ｃｈ＿３ＭｔｗＢｗ",
    "credit_card_9513926",
    "PAYID-MXYZABC",
    "8MC585209K746392H",
    "gid://shopify/OrderTransaction/55",
    "4242 4242 4242 4242",
    "**** 4242",
    "GB29 NWBK 6016 1331 9268 19",
]


@pytest.mark.parametrize("personal", PERSONAL)
def test_personal_data_goes_in_any_spelling_and_the_rest_stays(personal):
    assert redact(f"Order A123: {personal} is mine") == "Order A123: [removed] is mine"


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("邮箱是ava@example.com水壶坏了", "邮箱是[removed]水壶坏了"),
        ("电话13800138000请退款", "电话[removed]请退款"),
        ("card ending in 4242", "card ending in [removed]"),
        ("transaction id: AB12-99X", "transaction id: [removed]"),
        ("交易号：T9981", "交易号:[removed]"),
    ],
)
def test_only_the_personal_part_of_a_sentence_goes(text, left):
    assert redact(text) == left


@pytest.mark.parametrize(
    "text",
    [
        "Order #100234 came on 2026-03-04, and 2 of 3 mugs were broken.",
        "It arrived at noon. Refund $12345.67 or 1,234,567 yen",
        "It was left at the door.",
        "七日内可无理由退货",
    ],
)
def test_dates_amounts_and_short_order_numbers_stay(text):
    assert redact(text) == text


@pytest.mark.parametrize("unit", ["a", "a dot ", "1 ", "a.", "a at ", "点a", "*"])
def test_the_longest_message_is_redacted_quickly(unit):
    started = time.process_time()
    redact((unit * 2_000)[:2_000])
    assert time.process_time() - started < 0.5
