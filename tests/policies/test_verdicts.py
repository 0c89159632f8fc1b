from datetime import date

import pytest

from tests.policies.quoting import EXAMPLE, after, quote_for
from tests.support.shop import line, order, units

RADIO = line("Radio", "99.99", category="Electronics/audio")
FINAL_SALE = line(tags=["final-sale"])


@pytest.mark.parametrize(
    ("item", "reason", "verdict", "amount_minor", "clauses"),
    [
        (line(), "changed_mind", "eligible", 4000, ["standard"]),
        (line(), "damaged", "eligible", 4500, ["standard", "our-fault"]),
        (RADIO, "changed_mind", "eligible", 8500, ["standard", "electronics"]),
        (RADIO, "defective", "eligible", 10499, ["standard", "electronics", "our-fault"]),
        (line(category="electronics-cases"), "changed_mind", "eligible", 4000, ["standard"]),
        (FINAL_SALE, "size_fit", "ineligible", 0, ["standard", "final-sale"]),
        (FINAL_SALE, "damaged", "eligible", 4500, ["standard", "our-fault"]),
    ],
)
def test_later_rules_override_only_the_terms_that_they_set(item, reason, verdict, amount_minor, clauses):
    result = quote_for(order(item, shipping="5.00"), reason)
    assert (result.verdict, result.amount_minor, [c.id for c in result.clauses]) == (verdict, amount_minor, clauses)


@pytest.mark.parametrize(
    ("asked_at", "verdict"), [("2026-04-04T03:59:59Z", "eligible"), ("2026-04-04T04:00:00Z", "ineligible")]
)
def test_a_window_ends_at_the_shops_midnight_even_across_a_change_of_clocks(asked_at, verdict):
    result = quote_for(order(), asked_at=asked_at)
    assert (result.verdict, result.deadline) == (verdict, date(2026, 4, 3))


@pytest.mark.parametrize(("delivered_at", "day"), [("2026-03-05T02:00:00Z", 3), ("2026-03-05", 4)])
def test_a_window_starts_on_the_shops_day_of_the_event(delivered_at, day):
    assert quote_for(order(delivered_at=delivered_at)).deadline == date(2026, 4, day)


def test_a_missing_delivery_date_is_estimated_from_the_shipment_and_marked():
    result = quote_for(order(delivered_at=None, shipped_at="2026-03-02"))
    assert result.deadline == date(2026, 4, 6)
    assert "estimate" in result.notes[0]


def test_a_window_with_no_date_and_no_estimate_needs_info():
    policy = EXAMPLE.model_copy(update={"transit_days": None})
    result = quote_for(order(delivered_at=None, shipped_at="2026-03-02"), policy=policy)
    assert (result.verdict, result.amount_minor, result.missing) == ("needs_info", 0, ["delivered_at"])


def test_an_ineligible_item_does_not_spoil_the_others():
    result = quote_for(order(FINAL_SALE, line("Mug", "9.00")))
    assert (result.verdict, result.amount_minor, result.taken) == ("eligible", 900, ["2"])


def test_what_never_arrived_need_not_be_returned():
    assert quote_for(order(), "damaged").return_required
    assert not quote_for(order(), "not_received").return_required


def test_a_cancellation_has_no_window_fee_or_return():
    result = quote_for(order(RADIO, status="paid", delivered_at=None), asked_at="2027-01-01")
    assert (result.amount_minor, result.return_required, result.deadline) == (9999, False, None)


def test_a_cancellation_gives_back_shipping_when_nothing_is_left_to_ship():
    bought = order(line(quantity=2), status="paid", delivered_at=None, shipping="5.00")
    first = quote_for(bought, items=units())
    assert (first.amount_minor, quote_for(bought, balance=after(first)).amount_minor) == (4000, 4500)


@pytest.mark.parametrize(
    ("bought", "fields", "verdict"),
    [
        (order(status="unpaid"), {}, "ineligible"),
        (order(discount="40.00"), {}, "ineligible"),
        (order(disputed=True), {}, "needs_info"),
        (order(), {"reason": "duplicate_charge"}, "needs_info"),
        (order(), {"items": units(2)}, "needs_info"),
    ],
    ids=["unpaid", "free", "disputed", "double charge", "more than was bought"],
)
def test_no_money_is_proposed_where_none_is_clearly_owed(bought, fields, verdict):
    result = quote_for(bought, **fields)
    assert (result.verdict, result.amount_minor, result.shares, result.taken) == (verdict, 0, [], [])
