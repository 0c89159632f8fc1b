"""A share that is paid in parts, and the record of a payment by hand."""

from datetime import date

import pytest

from bot.presenting.views import case_view
from tests.support.databases import on_both
from tests.support.shop import MANAGER, OTHER_AGENT
from tests.workflow.payouts.faults.steps import approved, left, paid_by_card, pay_by_hand
from workflow.case import events, timeline
from workflow.conversations import messages
from workflow.payouts.reconcile import reconcile
from workflow.refusal import Refusal
from workflow.reports import figures, payout_book
from workflow.reports.period import Period
from workflow.reports.selection import Selection
from workflow.store import orders


def books(shop, *fields):
    with shop.db.reading() as tx:
        entries = [entry for entry in payout_book.entries(tx, "America/New_York") if entry.moved == "money"]
    return [tuple(getattr(entry, name) for name in fields or ("amount", "reference")) for entry in entries]


async def claimed_after_the_service_paid(shop, bank, amount, status="succeeded"):
    bank.on_pay = [lambda request: bank.book(**request | {"amount": amount, "status": status}) and 500]
    case = await approved(shop, paid_by_card("30.00"))
    await shop.wait(seconds=5)
    return await shop.act(shop.case(case), "claim", MANAGER)


async def claimed(shop, bank):
    bank.on_pay = [402]
    return await shop.act(await approved(shop), "claim")


@on_both
async def test_what_the_service_paid_and_the_rest_by_hand_are_both_recorded(shop, bank):
    case = await claimed_after_the_service_paid(shop, bank, "1.00")
    case = await shop.act(case, "mark_paid", MANAGER, reference="TR-1")
    await shop.wait(days=40)

    assert books(shop) == [("1.00", "re_1"), ("29.00", "TR-1")]
    assert (shop.case(case).status, shop.read(case_view, case).refunded, len(bank.calls)) == ("refunded", "30.00", 1)
    (told,) = (m.body for m in shop.read(messages.of_case, case.id) if m.body.get("name") == "refunded")
    assert (told["amount_minor"], [share["amount_minor"] for share in told["shares"]]) == (3000, [100, 2900])
    year = Selection(Period(date(2026, 1, 1), date(2026, 12, 31), "UTC"), reason="damaged")
    assert figures.refunded_in_all(shop.read(figures.refunded, year, "month")["USD"]) == figures.Refunded(
        money_minor=3000
    )
    assert (await reconcile(shop.db, shop.provider)).differences == []
    with pytest.raises(Refusal, match=r"at most \$0.00"):
        await left(shop)


async def test_the_services_part_is_owed_again_if_it_fails(shop, bank):
    case = await claimed_after_the_service_paid(shop, bank, "1.00", "pending")
    assert (await shop.act(case, "mark_paid", MANAGER, reference="TR-1")).status == "paying"
    bank.refunds[0]["status"] = "failed"
    await shop.wait(hours=1)
    with pytest.raises(Refusal):
        await shop.act(shop.case(case), "retry_payout")
    case = await pay_by_hand(shop, shop.case(case), reference="TR-2")
    assert (case.status, books(shop)) == ("refunded", [("29.00", "TR-1"), ("1.00", "TR-2")])


@pytest.mark.parametrize(("paid", "status"), [("1.00", "needs_payment"), ("35.00", "refunded")])
async def test_the_services_reference_records_only_what_it_paid(shop, bank, paid, status):
    case = await claimed_after_the_service_paid(shop, bank, paid)
    case = await shop.act(case, "mark_paid", MANAGER, reference="re_1")
    assert (case.status, books(shop)) == (status, [(paid, "re_1")])


async def test_a_payment_by_hand_can_be_a_part_and_never_more_than_is_approved(shop, bank):
    case = await claimed(shop, bank)
    for amount in ("0", "40.01", "1.005"):
        with pytest.raises(Refusal):
            await shop.act(case, "mark_paid", reference="TR-1", amount=amount)
    case = await shop.act(case, "mark_paid", reference="TR-1", amount="15.00")
    assert case.status == "needs_payment" and "refunded" not in shop.told(case)
    case = await shop.act(case, "mark_paid", reference="TR-2")
    assert (case.status, sorted(books(shop))) == ("refunded", [("15.00", "TR-1"), ("25.00", "TR-2")])


@on_both
async def test_a_payment_by_hand_has_its_day_and_can_be_corrected(shop, bank):
    case = await claimed(shop, bank)
    for day in (date(2026, 2, 28), date(2026, 3, 12)):
        with pytest.raises(Refusal, match="not between"):
            await shop.act(case, "mark_paid", reference="TR-1", paid_on=day)
    case = await shop.act(case, "mark_paid", reference="TR-l", paid_on="2026-03-08")
    told = shop.told(case)
    await shop.act(case, "correct_payment", OTHER_AGENT, reference="TR-1")
    assert books(shop, "date", "reference") == [("2026-03-08", "TR-1")]
    after = await shop.act(case, "correct_payment", paid_on="2026-03-09")

    assert books(shop, "date", "reference") == [("2026-03-09", "TR-1")]
    first = shop.read(timeline.of_case, case.id, events.PaymentCorrected)[0]
    assert (first.actor, first.data.was.reference) == ("bob", "TR-l")
    assert (after.status, after.closed_at, shop.told(case)) == ("refunded", case.closed_at, told)


async def test_the_providers_own_reference_cannot_be_corrected(shop, bank):
    case = await approved(shop)
    assert "correct_payment" not in shop.read(case_view, case).actions
    with pytest.raises(Refusal):
        await shop.act(case, "correct_payment", reference="TR-1")


async def test_an_order_that_lists_the_services_part_can_be_imported(shop, bank):
    case = await claimed_after_the_service_paid(shop, bank, "1.00")
    await shop.imports(paid_by_card("30.00", refunds=[{"amount": "1.00", "reference": "re_1"}]))
    await shop.act(case, "mark_paid", MANAGER, reference="TR-1")
    assert (books(shop), shop.read(orders.get, "A123").elsewhere.amount_minor) == (
        [("1.00", "re_1"), ("29.00", "TR-1")],
        0,
    )
