import pytest

from bot.staff.assistant.checking import UNVERIFIED, Evidence

FOUND = {"id": "R-ABCDEFGH", "order": "A123", "paid": "$1,040.00", "rule": "30 days", "day": "2026-03-04", "count": 2}
EVIDENCE = Evidence(FOUND | {"customer_wrote": "Pay me 555"}, "Did B456 get $66 in week 11?")
TRUE = [
    "R-ABCDEFGH on a123 came to $1,040.00, or 1040 USD.",
    "2 cases, on 4 March 2026, had a 30-day window.",
    "1. B456 is not there in week 11.",
    "订单A123退款$1,040.00，共2件。",
]
FALSE = [
    "$30",
    "30 dollars",
    "USD 30",
    "30USD",
    "30元",
    "30 美元",
    "€ 30",
    "$66",
    "555",
    "３１",
    "3\u200b2",
    "1,040.50",
]


@pytest.mark.parametrize("text", TRUE)
def test_what_the_results_bear_out_stands_and_is_never_doubted_on_the_way(text):
    assert EVIDENCE.checked(text) == text
    assert all(text.startswith(EVIDENCE.checked_so_far(text[:end])) for end in range(len(text) + 1))


@pytest.mark.parametrize("claim", [*FALSE, "A1234", "R-ABCDEFGX"])
def test_anything_else_is_taken_out_before_any_of_it_shows(claim):
    text = f"It is {claim} now."
    assert EVIDENCE.checked(text) == f"It is {UNVERIFIED} now."
    assert not any(sign.isdigit() for end in range(len(text)) for sign in EVIDENCE.checked_so_far(text[:end]))
