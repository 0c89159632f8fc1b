from datetime import UTC, date, datetime, timedelta

import pytest

from bot.chat.reports import report
from bot.presenting.report import Report
from tests.support.databases import on_both
from tests.support.shop import MANAGER, NO_RETURN_POLICY, NOW, line, order, units
from tests.workflow.returns.tees import approved, swap, tees
from workflow import staff
from workflow.case import events, timeline
from workflow.ledger import payouts
from workflow.payouts import outcome
from workflow.payouts.provider import Manual
from workflow.refusal import Refusal
from workflow.reports import figures, payout_book
from workflow.reports.figures import ProductCount, Refunded
from workflow.reports.period import Groups, read_period
from workflow.reports.selection import Selection
from workflow.returns.ports import SandboxMaker

ZONE = "America/New_York"
TODAY, TOMORROW = date(2026, 3, 10), date(2026, 3, 11)


def during(text="2026-03", **filters):
    return Selection(read_period(text, NOW, ZONE), **filters)


def drawn(shop, text=""):
    return shop.read(report, shop, shop.read(staff.find, MANAGER.name), text).props


def decided(shop, text="2026-03"):
    return figures.decisions_in_all(shop.read(figures.decisions, during(text), "day"))


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("7d", "2026-03-04", "2026-03-10"),
        (" Last 1 day ", "2026-03-10", "2026-03-10"),
        ("yesterday", "2026-03-09", "2026-03-09"),
        ("2024-02", "2024-02-01", "2024-02-29"),
        ("2025", "2025-01-01", "2025-12-31"),
        ("2026-01-05..2026-02", "2026-01-05", "2026-02-28"),
        ("2026-01-05 to today", "2026-01-05", "2026-03-10"),
    ],
)
def test_a_period_is_whole_days(text, first, last):
    period = during(text).period
    assert (str(period.first), str(period.last)) == (first, last)


@pytest.mark.parametrize("text", ["soon", "0d", "9999d", "2026-13", "2026-02-30", "2026-03..2026-01", "9999", ".."])
def test_anything_else_is_refused(text):
    with pytest.raises(Refusal, match="period"):
        during(text)


def test_days_follow_the_shops_clock_when_it_changes():
    period = during("2026-03-08").period
    assert (period.start, period.end - period.start) == (datetime(2026, 3, 8, 5, tzinfo=UTC), timedelta(hours=23))


def test_weeks_start_on_monday_and_groups_are_bounded():
    assert [day.day for day in Groups(during("2026-03-04..2026-03-16").period, "week").first_days] == [4, 9, 16]
    with pytest.raises(Refusal, match="shorter"):
        Groups(during("2020..2026").period, "day")


async def test_a_case_counts_on_the_shops_day_and_not_on_utcs(shop):
    await shop.wait(hours=12, minutes=59)
    await shop.case_for(order())
    await shop.wait(minutes=1)
    await shop.case_for(order(id="B"))
    counts = shop.read(figures.volume, during(), "day")
    assert {day: dict(count) for day, count in counts.items() if count} == {
        TODAY: {"needs_review": 1},
        TOMORROW: {"needs_review": 1},
    }


@on_both
async def test_only_succeeded_payouts_count_and_currencies_and_credit_stay_apart(shop):
    split = [{"method": "card", "amount": "30.00"}, {"method": "gift_card", "amount": "10.00"}]
    await shop.act(await shop.case_for(order(payments=split)), "approve")
    await shop.act(await shop.case_for(order(line(unit_price="300"), id="B", currency="JPY")), "approve")
    for status in ("pending", "unknown", "failed"):
        (payout,) = shop.payouts(await shop.act(await shop.case_for(order(id=status)), "approve"))
        await shop.db.write(payouts.overwrite, payout, status=status, next_check_at=None)

    month = date(2026, 3, 1)
    assert shop.read(figures.refunded, during(), "month") == {
        "JPY": {month: Refunded(300, 0, sandbox_minor=300)},
        "USD": {month: Refunded(3000, 1000, sandbox_minor=4000)},
    }
    book = shop.read(lambda tx: list(payout_book.entries(tx, ZONE)))
    assert [(e.status, e.moved, e.amount) for e in book[2:]] == [
        ("succeeded", "sandbox", "300"),
        ("pending", "unconfirmed", "40.00"),
        ("unknown", "unconfirmed", "40.00"),
        ("failed", "nothing", "40.00"),
    ]


async def test_a_payment_by_hand_is_dated_when_it_was_made_and_names_the_approver(shop):
    case = await shop.act(await shop.case_for(order()), "approve")
    (payout,) = shop.payouts(case)
    await shop.db.write(payouts.change, payout, status="failed", needs_staff=True, next_check_at=None)
    await shop.db.write(outcome.reflect, case)
    await shop.wait(days=1)
    case = await shop.act(shop.case(case), "claim", MANAGER)
    await shop.act(case, "mark_paid", MANAGER, reference="till-7")

    (entry,) = shop.read(lambda tx: list(payout_book.entries(tx, ZONE, during("2026-03-11").period)))
    assert (entry.date, entry.moved, entry.reference, entry.approved_by) == ("2026-03-11", "money", "till-7", ["ann"])


@on_both
async def test_every_figure_can_be_narrowed_to_a_product_or_a_reason(shop):
    await shop.act(await shop.case_for(order(line("Théière", quantity=2), line("Mug", "5.00"))), "approve")
    await shop.act(await shop.case_for(order(line("Mug", "5.00"), id="B"), reason="size_fit"), "approve")

    assert shop.read(figures.top_products, during()) == [ProductCount("Mug", 2, 2), ProductCount("Théière", 1, 2)]
    assert shop.read(figures.top_products, during(product="THÉI")) == [ProductCount("Théière", 1, 2)]
    assert shop.read(figures.reasons, during(product="théière")) == {"damaged": 1}
    assert shop.read(figures.reasons, during(product="%")) == {}
    assert shop.read(figures.refunded, during(reason="size_fit"), "day")["USD"][TODAY] == Refunded(
        500, sandbox_minor=500
    )
    assert shop.read(figures.decisions, during(product="mug", reason="damaged"), "day")[TODAY].followed == 1


@on_both
async def test_a_product_that_no_policy_covers_is_counted_too(shop):
    shop.policy_file.write_text(NO_RETURN_POLICY.replace("id: standard\n", "id: standard\n    when: {category: [a]}\n"))
    case = await shop.case_for(order(line("Voucher", variant="Pottery", quantity=3)), items=units(2))
    assert case.status == "needs_policy"
    assert shop.read(figures.top_products, during(product="pottery")) == [ProductCount("Voucher (Pottery)", 1, 2)]


async def test_decisions_are_timed_from_opening_and_overrides_are_counted(shop):
    first, second, third = [await shop.case_for(order(id=name)) for name in "ABC"]
    await shop.wait(hours=1)
    await shop.act(first, "approve")
    await shop.wait(hours=1)
    await shop.act(second, "reject", note="Seen before.")
    await shop.wait(hours=4)
    await shop.act(third, "resolve", how="repair")

    total = decided(shop)
    assert (total.followed, total.overridden) == (1, 1)
    assert (total.median_wait, total.long_wait) == (timedelta(hours=2), timedelta(hours=6))


@on_both
async def test_only_a_persons_first_final_decision_is_timed(shop):
    case, small = await shop.case_for(order()), await shop.case_for(order(id="B"))

    async def approve(case, actor, final):
        approved = events.Approved(digest="", final=final, approvers=[actor], total_minor=0, override=False)
        await shop.db.write(timeline.add, case, approved, actor)
        await shop.wait(days=1)

    await approve(case, "ann", False)
    await approve(case, "meg", True)
    await approve(case, "meg", True)
    await approve(small, events.SYSTEM, True)

    assert decided(shop) == figures.Decisions(automatic=1, followed=2, waits_s=[86_400])
    assert decided(shop, "2026-03-11").waits_s == [86_400]
    assert decided(shop, "2026-03-12").waits_s == []


async def test_the_report_covers_thirty_days_and_explains_a_bad_period(shop):
    await shop.act(await shop.case_for(order()), "approve")
    props = drawn(shop)
    assert props["title"] == "Report: 9 Feb 2026 to 10 Mar 2026"
    assert {"label": "Refunded in USD", "value": "$40.00"} in props["headlines"]
    assert "is not a period. Write one like 7d" in drawn(shop, "soon")["warnings"][0]


async def test_each_headline_is_a_total_of_the_export(shop):
    await shop.act(await shop.case_for(order(line(unit_price="7.00"), id="TRIAL")), "approve")
    shop.provider = Manual()
    await shop.restart()
    split = [{"method": "card", "amount": "30.00"}, {"method": "gift_card", "amount": "10.00"}]
    case = await shop.act(await shop.act(await shop.case_for(order(payments=split)), "approve"), "claim")
    for payout in shop.payouts(case):
        case = await shop.act(case, "mark_paid", payout_id=payout.id, reference=payout.method)

    book = shop.read(lambda tx: list(payout_book.entries(tx, ZONE)))
    assert {e.moved: e.amount for e in book} == {"sandbox": "7.00", "money": "30.00", "credit": "10.00"}
    assert [tuple(headline.values()) for headline in drawn(shop)["headlines"][5:8]] == [
        ("Refunded in USD", "$37.00"),
        ("Plus store credit and gift cards in USD", "$10.00"),
        ("Of which sandbox, not real USD", "$7.00"),
    ]


@on_both
async def test_what_was_paid_is_either_refunded_or_kept_and_a_bonus_is_neither(shop):
    await shop.stocks(S=(5, "15.00"), M=5, L=5, XL=(5, "25.00"))
    await shop.uses(exchanges=SandboxMaker())
    terms = ("exchange: {ships: approval}", "pay_on: approval", "bonus: {percent: 10}")
    asked = [swap(), swap("TEE-S"), swap("TEE-M") | {"reason": "defective"}, {"remedy": "store_credit"}, {}]
    for number, request in enumerate(asked):
        await approved(shop, *terms, bought=tees(id=f"T{number}"), **request)
    dearer = await approved(shop, *terms, **swap("TEE-XL"))
    assert shop.read(Report, during().period).for_programs()["kept"]["USD"]["exchanges"] == "35.00"
    await shop.act(dearer, "settle_difference", reference="INV-1")

    found = shop.read(Report, during().period).for_programs()
    # Six tees at 20.00: 25.00 went back as money, and 95.00 stayed.
    assert found["refunded"] == {"USD": {"money": "25.00", "credit": "20.00", "sandbox": "45.00"}}
    bonuses = {"exchange_bonus": "2.00", "credit_bonus": "2.00"}
    assert found["kept"] == {"USD": {"exchanges": "55.00", "replacements": "20.00", "credit": "20.00", **bonuses}}
    exported = sorted((e.kind, e.amount) for e in shop.read(lambda tx: list(payout_book.entries(tx, ZONE))))
    assert exported == [("bonus", "2.00"), ("refund", "20.00"), ("refund", "20.00"), ("refund", "5.00")]
    assert list(shop.read(figures.kept, during(reason="defective"), "month")["USD"].values()) == [figures.Kept(0, 2000)]
    assert shop.read(figures.kept, during("2026-02"), "month") == {}


@on_both
async def test_reasons_are_counted_in_units_by_product_and_by_variant(shop):
    both = order(line("Tee", quantity=2, variant="M"), line("Tee", variant="L (tall)"), line("Mugs (pair)"))
    await shop.case_for(both, reason="size_fit")
    await shop.case_for(order(line("Tee", variant="M"), id="B"))
    found = shop.read(Report, during().period).for_programs()
    assert found["reasons_by_product"] == [
        {"product": "Tee", "units": {"size_fit": 3, "damaged": 1}},
        {"product": "Mugs (pair)", "units": {"size_fit": 1}},
    ]
    assert found["reasons_by_variant"] == [
        {"product": "Tee", "variant": "M", "units": {"size_fit": 2, "damaged": 1}},
        {"product": "Tee", "variant": "L (tall)", "units": {"size_fit": 1}},
    ]
