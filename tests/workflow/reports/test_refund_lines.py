"""The accountant's breakdown adds up to each payout, and says no more tax went back than was charged."""

from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from policies.balance import BONUS, Balance, what_was_paid
from policies.request import all_that_is_left
from tests.policies.quoting import after, policy_of, quote_for
from tests.policies.strategies import REASONS, SEED, orders, rules, some_of
from tests.support.databases import on_both
from tests.support.shop import MANAGER, line, order, units
from tests.workflow.returns.tees import approved, publish, swap
from workflow.ledger import payouts
from workflow.payouts import outcome
from workflow.payouts.provider import Manual
from workflow.reports import payout_book, refund_lines
from workflow.reports.refund_lines import PARTS, Portion
from workflow.returns.ports import SandboxMaker

TEE = line("Tee", "20.00", 2, sku="TEE-M", variant="M", tax="4.00")
SHIPPED = {"shipping": "5.00", "shipping_tax": "0.50", "country": "US"}


def book(shop):
    """Each row's SKU, units and parts. It also checks every sum, against the payouts' own export."""
    rows = shop.read(lambda tx: list(refund_lines.lines(tx, "UTC")))
    totals = Counter()
    for row in rows:
        assert sum(Decimal(getattr(row, part)) for part in PARTS) == Decimal(row.total)
        totals[row.payout_id] += Decimal(row.total)
    paid = shop.read(lambda tx: [e for e in payout_book.entries(tx, "UTC") if e.status == "succeeded"])
    assert totals == {entry.payout_id: Decimal(entry.amount) for entry in paid}
    return [(r.sku, r.quantity, {p: getattr(r, p) for p in PARTS if Decimal(getattr(r, p))}) for r in rows]


def in_all(rows):
    return {part: str(total) for part in PARTS if (total := sum(Decimal(row[2].get(part, 0)) for row in rows))}


@seed(SEED)
@settings(max_examples=60, deadline=None, database=None)
@given(orders(), rules(), st.data())
def test_any_refund_adds_up_to_each_payout_however_it_is_paid_in_parts(bought, rules, data):
    policy, balance, tax = policy_of(*(f"{rule}, bonus: {{percent: 10}}" for rule in rules)), Balance(), 0
    while left := all_that_is_left(bought, balance):
        asked = {"items": some_of(left, data), "remedy": data.draw(st.sampled_from(["refund", "store_credit"]))}
        asked["adjustment"] = data.draw(st.sampled_from([None, None, {"kind": "goodwill", "amount": "7"}]))
        asked["staff_amount_minor"] = data.draw(st.sampled_from([None, None, None, 1, 4_000]))
        quote = quote_for(bought, data.draw(REASONS), policy=policy, balance=balance, **asked)
        if not quote.amount_minor:
            break
        portions = []
        for share in quote.shares:
            first = data.draw(st.integers(1, share.amount_minor))
            for amount in filter(None, (first, share.amount_minor - first)):
                portions.append(Portion(str(len(portions)), share.payment_index, amount))

        of_each, whole, again = (
            refund_lines.divided(quote, bought, portions),
            refund_lines.of_quote(quote, bought),
            Counter(),
        )
        for portion in portions:
            assert sum(of_each[portion.id].values()) == portion.amount_minor
            again.update({} if portion.payment_index == BONUS else of_each[portion.id])
        assert {key: amount for key, amount in again.items() if amount} == whole
        assert all(amount > 0 for (_, part), amount in whole.items() if part in ("goods", "tax", "shipping_tax"))
        if not any(step.label in refund_lines.ADJUSTING for step in quote.arithmetic):
            assert not any(part == "adjustment" for _, part in whole)
        tax += sum(amount for (_, part), amount in whole.items() if part == "tax")
        balance = after(quote, balance)
    assert tax <= sum(each.tax_minor + each.included_tax_minor for each in what_was_paid(bought).lines.values())


@on_both
async def test_a_refund_is_broken_down_by_sku_with_its_fees_shipping_and_country(shop):
    await shop.uses(SandboxMaker())
    terms = ("pay_on: approval", "fee: {percent: 10}", "refund_shipping: true", "label: {fee: 3}")
    await approved(shop, *terms, bought=order(TEE, line("Mug", "8.00", sku="007"), **SHIPPED))
    assert book(shop) == [
        ("TEE-M", 2, {"goods": "40.00", "tax": "4.00", "restocking_fee": "-4.40"}),
        ("007", 1, {"goods": "8.00", "restocking_fee": "-0.80"}),
        (None, None, {"shipping": "5.00", "shipping_tax": "0.50", "label_fee": "-3.00"}),
    ]
    assert shop.read(lambda tx: {row.country for row in refund_lines.lines(tx, "UTC")}) == {"US"}


async def test_tax_that_prices_include_is_taken_out_of_them_in_any_currency(shop):
    fields = {"currency": "JPY", "tax_included": True, "shipping": "550", "shipping_tax": "50"}
    case = await shop.case_for(order(line("Bowl", "1100", 3, tax="300"), **fields), items=units(2))
    await shop.act(case, "approve")
    assert in_all(book(shop)) == {"goods": "2000", "tax": "200", "shipping": "500", "shipping_tax": "50"}


@pytest.mark.parametrize(
    ("amount", "parts"),
    [("22.00", {"tax": "2.00", "adjustment": "-20.00"}), ("46.00", {"tax": "4.00", "adjustment": "2.00"})],
)
async def test_what_staff_take_off_lowers_the_tax_and_what_they_add_has_none(shop, amount, parts):
    case = await shop.case_for(order(TEE, **SHIPPED), reason="changed_mind")
    await shop.act(await shop.act(case, "edit", amount=amount, note="Agreed."), "approve")
    assert in_all(book(shop)) == {"goods": "40.00", **parts}
    assert shop.read(lambda tx: list(refund_lines.lines(tx, "UTC")))[-1].note == "Changed by staff"


async def test_a_cap_is_an_adjustment(shop):
    await shop.act(await shop.case_for(order(TEE, refunded="11.00"), reason="changed_mind"), "approve")
    assert book(shop) == [("TEE-M", 2, {"goods": "40.00", "tax": "3.00", "adjustment": "-10.00"})]


@on_both
async def test_split_payments_and_parts_by_hand_share_each_amount_and_give_the_units_once(shop):
    shop.provider = Manual()
    await shop.restart()
    split = [{"method": "card", "amount": "33.00"}, {"method": "gift_card", "amount": "16.50"}]
    case = await shop.act(
        await shop.act(await shop.case_for(order(TEE, payments=split, **SHIPPED)), "approve"), "claim"
    )
    case = await shop.act(case, "mark_paid", payout_id=shop.payouts(case)[0].id, reference="first", amount="10.01")
    early = book(shop)
    await shop.wait(days=1)
    for payout in (payout for payout in shop.payouts(case) if payout.status != "succeeded"):
        case = await shop.act(case, "mark_paid", payout_id=payout.id, reference="rest")

    rows = book(shop)
    assert (rows[: len(early)], [row[1] for row in rows if row[0]]) == (early, [2, 0, 0])
    assert in_all(rows) == {"goods": "40.00", "tax": "4.00", "shipping": "5.00", "shipping_tax": "0.50"}


async def test_a_failed_payout_has_no_rows_and_one_that_was_paid_twice_has_its_tax_once(shop):
    case = await shop.act(await shop.case_for(order(TEE)), "approve")
    await shop.db.write(payouts.change, shop.payouts(case)[0], status="failed", needs_staff=True, next_check_at=None)
    await shop.db.write(outcome.reflect, case)
    assert book(shop) == []
    await shop.act(await shop.act(shop.case(case), "claim", MANAGER), "mark_paid", MANAGER, reference="till-7")
    assert book(shop) == [("TEE-M", 2, {"goods": "40.00", "tax": "4.00"})]
    await shop.db.write(payouts.overwrite, shop.payouts(case)[0], status="succeeded")
    assert in_all(book(shop)) == {"goods": "40.00", "tax": "4.00", "adjustment": "44.00"}


async def test_an_exchange_gives_back_only_the_tax_on_the_difference_and_a_bonus_has_none(shop):
    await shop.stocks(S=(5, "15.00"), M=5)
    await shop.uses(exchanges=SandboxMaker())
    terms = ("exchange: {ships: approval}", "pay_on: approval", "bonus: {percent: 10}")
    await approved(shop, *terms, bought=order(TEE), **swap("TEE-S"))
    assert book(shop) == [("TEE-M", 1, {"goods": "20.00", "tax": "0.50", "new_goods": "-15.00"})]
    await shop.wait(hours=1)
    await approved(shop, *terms, bought=order(TEE, id="B"), remedy="store_credit")
    assert in_all(book(shop)[1:]) == {"goods": "40.00", "tax": "4.00", "bonus": "4.40"}


async def test_goods_that_give_only_store_credit_are_on_that_payout(shop):
    publish(shop, "pay_on: approval")
    rule = "  - {id: sale, text: Credit., when: {tag: sale}, store_credit: true}\n"
    shop.policy_file.write_text(shop.policy_file.read_text() + rule)
    await shop.act(await shop.case_for(order(TEE, line(sku="K", tags=["sale"])), reason="changed_mind"), "approve")
    rows = shop.read(lambda tx: {(row.sku, row.method, row.total) for row in refund_lines.lines(tx, "UTC")})
    assert rows == {("TEE-M", "other", "44.00"), ("K", "store_credit", "40.00")}


async def test_staffs_amount_leaves_the_tax_and_the_label_fee_of_what_the_policy_gave(shop):
    await shop.uses(SandboxMaker())
    publish(shop, "pay_on: approval", "label: {fee: 3}")
    rule = "  - {id: sale, text: No., when: {tag: sale}, refundable: false}\n"
    shop.policy_file.write_text(shop.policy_file.read_text() + rule)
    case = await shop.case_for(order(TEE, line("Coat", "100.00", tags=["sale"])), reason="size_fit")
    await shop.act(await shop.act(case, "edit", amount="42.00", note="A dollar more."), "approve")
    assert in_all(book(shop)) == {"goods": "140.00", "tax": "4.00", "label_fee": "-3.00", "adjustment": "-99.00"}


@on_both
async def test_units_that_go_back_one_at_a_time_give_back_all_of_their_tax(shop):
    await shop.imports(order(line("Tee", "10.00", 3, tax="4.79"), tax_included=True))
    for _ in range(3):
        await shop.act(await shop.open(items=units()), "approve")
    assert in_all(book(shop)) == {"goods": "25.21", "tax": "4.79"}


@pytest.mark.parametrize(("country", "region"), [("DE", None), ("US", "CA")])
async def test_a_corrected_country_does_not_keep_the_old_ones_region(shop, country, region):
    case = await shop.case_for(order(TEE, country="US", region="CA"))
    await shop.act(await shop.act(case, "edit", facts={"country": country}, note="Moved."), "approve")
    assert shop.read(lambda tx: {(r.country, r.region) for r in refund_lines.lines(tx, "UTC")}) == {(country, region)}
