import pytest

from policies.ownership import owns
from tests.support.shop import CUSTOMER, EMAIL, line, order, units
from workflow.desk import opening
from workflow.desk.context import Customer
from workflow.refusal import Refusal


async def refusal(shop, *args, **fields):
    with pytest.raises(Refusal) as refused:
        await shop.open(*args, **fields)
    return refused.value.code, refused.value.message, refused.value.case_id


async def test_anothers_order_gets_the_same_answer_as_an_unknown_one(shop):
    unknown = await refusal(shop, CUSTOMER, proof="eve@example.com")
    await shop.imports(order())
    assert await refusal(shop, CUSTOMER, proof="eve@example.com") == unknown
    assert shop.every_row()["cases"] == []


@pytest.mark.parametrize(
    ("fields", "proof", "owned"),
    [
        ({}, " AVA@Example.com ", True),
        ({"postcode": "78234"}, "78234", False),
        ({"email": None, "postcode": "02134-1234"}, "02134", True),
        ({"email": None, "phone": "+44 7700 900123"}, "07700 900123", True),
        ({"email": None, "postcode": "00000"}, "00000", False),
        ({"email": "noemail@example.com"}, "noemail@example.com", False),
        ({"email": None}, "", False),
    ],
)
def test_ownership_is_the_email_or_else_the_phone_or_postcode(fields, proof, owned):
    assert owns(order(**fields), proof) == owned


async def test_the_graph_confirms_ownership_on_the_fresh_order(shop):
    shop.orders.before = lambda: shop.imports(order(email="other@example.com"))
    case = await shop.case_for(order(), CUSTOMER)
    assert (case.status, case.order_snapshot, shop.told(case)) == ("rejected", None, ["unconfirmed"])


async def test_a_repeated_request_is_the_same_case_and_a_changed_one_is_a_conflict(shop):
    case = await shop.case_for(order(), request_id="once")
    assert await shop.open(request_id="once") == case
    assert (await refusal(shop, request_id="once", reason="late"))[0] == "conflict"


async def test_repeating_anothers_request_id_does_not_show_their_case(shop):
    await shop.case_for(order(), CUSTOMER, request_id="once")
    code, _, case_id = await refusal(shop, Customer("other-chat"), request_id="once", proof="eve@example.com")
    assert (code, case_id) == ("conflict", None)


async def test_units_in_an_open_case_cannot_be_asked_for_twice(shop):
    first = await shop.case_for(order(line(quantity=3)), items=units(2))
    code, _, case_id = await refusal(shop, items=units(2))
    assert (code, case_id) == ("conflict", first.id)
    assert (await shop.open()).quote.amount_minor == 4000


async def test_an_impossible_request_opens_no_case(shop):
    await shop.imports(order(shipping="5.00"))
    for fields in (
        {"items": units(2)},
        {"items": units(1, "9")},
        {"items": units() * 2},
        {"requested_at": "2025-01-01"},
        {"adjustment": {"kind": "shipping", "amount": "5.01"}},
        {"adjustment": {"kind": "goodwill", "amount": "45.01"}},
        {"adjustment": {"kind": "goodwill", "amount": "0"}},
    ):
        assert (await refusal(shop, **fields))[0] == "invalid", fields
    assert shop.every_row()["cases"] == []


async def test_an_order_id_may_be_typed_loosely(shop):
    await shop.imports(order(id="#A123"))
    assert (await shop.open(CUSTOMER, order_id="a123", proof=EMAIL)).order_id == "#A123"


async def test_a_preview_changes_nothing(shop):
    await shop.imports(order())
    before = shop.every_row()
    result = shop.read(opening.preview, opening.Enquiry(order_id="A123", reason="late"), await shop.policy.versions())
    assert (result.amount_minor, shop.every_row()) == (4000, before)


@pytest.mark.parametrize("fields", [{}, {"items": units()}], ids=["all that is left", "a named line"])
async def test_what_was_replaced_is_not_called_refunded_and_an_adjustment_can_still_pay(shop, fields):
    case = await shop.act(await shop.case_for(order()), "resolve", how="replacement", note="Sent")
    _, message, _ = await refusal(shop, **fields)
    assert f"Case {case.id} was settled another way (replacement)" in message
    assert "up to $40.00, open a case with an adjustment" in message
    assert "has been refunded" not in message
    await shop.act(await shop.open(adjustment={"kind": "goodwill", "amount": "40.00"}), "approve")
    assert shop.paid() == ["40.00"]
    assert "adjustment" not in (await refusal(shop, **fields))[1]


@pytest.mark.parametrize(
    ("progress", "fact", "event"),
    [({"status": "paid", "delivered_at": None}, "shipped_at", "shipped"), ({}, "delivered_at", "delivered")],
)
async def test_a_date_that_staff_recorded_is_noted_on_the_lines_other_cases_and_quotes(shop, progress, fact, event):
    edit = {"facts": {fact: "2026-03-03"}, "note": "From the courier"}
    first = await shop.case_for(order(line(quantity=2), line("Lamp"), **progress), items=units())
    first = await shop.act(first, "edit", **edit)
    note = f"On case {first.id}, staff recorded that Kettle was {event} on 2026-03-03."

    def noted(quote):
        return any(note in said for said in quote.notes)

    asked = opening.Enquiry(order_id="A123", reason="damaged", items=units())
    assert noted(shop.read(opening.preview, asked, shop.policy.last_good))
    second, lamp = await shop.open(items=units()), await shop.open(items=units(line_id="2"))
    assert [noted(case.proposal) for case in (first, second, lamp)] == [False, True, False]
    assert not noted((await shop.act(second, "edit", **edit)).proposal)
