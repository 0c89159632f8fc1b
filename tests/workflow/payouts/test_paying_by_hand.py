import asyncio

import pytest

from tests.support.shop import AGENT, CUSTOMER, MANAGER, OTHER_AGENT, order
from tests.workflow.banks import faulty
from workflow.payouts.provider import Manual
from workflow.refusal import Refusal

CARD_AND_CASH = [{"method": "card", "amount": "30.00"}, {"method": "cash", "amount": "10.00"}]


@pytest.fixture
async def case(shop):
    shop.provider = Manual()
    await shop.restart()
    return await shop.act(await shop.case_for(order(), CUSTOMER), "approve")


async def test_the_customer_hears_refunded_only_once_the_reference_is_recorded(shop, case):
    case = await shop.act(case, "claim")
    assert (case.status, shop.told(case)) == ("needs_payment", ["approved"])

    case = await shop.act(case, "mark_paid", reference="TR-1")

    assert (case.status, shop.told(case), shop.history(case)[-1]) == ("refunded", ["approved", "refunded"], "closed")
    assert [(p.status, p.amount_minor, p.reference) for p in shop.payouts(case)] == [("succeeded", 4000, "TR-1")]
    assert shop.paid() == []


async def test_paying_starts_with_a_claim(shop, case):
    with pytest.raises(Refusal, match="Claim the case"):
        await shop.act(case, "mark_paid", reference="TR-1")
    assert shop.case(case) == case


async def test_of_two_claims_one_holds_and_the_other_is_told_who(shop, case):
    claims = (shop.act(case, "claim", by) for by in (AGENT, OTHER_AGENT))
    told = await asyncio.gather(*claims, return_exceptions=True)
    won, lost = sorted(told, key=lambda each: isinstance(each, Refusal))
    assert won.claimed_by == (AGENT, OTHER_AGENT)[told.index(won)].name
    assert f"{won.claimed_by} chose 'claim' first" in lost.message


async def test_a_claim_keeps_everyone_else_out(shop, case):
    case = await shop.act(case, "claim")
    before = shop.every_row()
    others = {
        "claim": {},
        "release": {},
        "mark_paid": {"reference": "x"},
        "reject": {"note": "x"},
        "resolve": {"how": "other"},
    }
    for action, fields in others.items():
        with pytest.raises(Refusal, match="ann"):
            await shop.act(case, action, OTHER_AGENT, **fields)
    with pytest.raises(Refusal):
        await shop.act(case, "withdraw", CUSTOMER)
    assert shop.every_row() == before


async def test_a_manager_can_release_anothers_claim(shop, case):
    case = await shop.act(await shop.act(case, "claim"), "release", MANAGER)
    assert (await shop.act(case, "claim", OTHER_AGENT)).claimed_by == "bob"


async def test_a_claim_checks_the_order_afresh(shop, case):
    await shop.imports(order(refunded="15.00"))
    with pytest.raises(Refusal, match="lapsed"):
        await shop.act(case, "claim")
    case = shop.case(case)
    assert (case.status, case.quote.amount_minor) == ("needs_review", 2500)


async def test_a_share_that_the_provider_cannot_refund_is_paid_by_hand(shop):
    await faulty(shop)
    case = await shop.act(await shop.case_for(order(payments=CARD_AND_CASH)), "approve")
    assert (case.status, shop.paid()) == ("needs_payment", ["30.00"])
    case = await shop.act(await shop.act(case, "claim"), "mark_paid", reference="Till 2")
    assert (case.status, shop.paid()) == ("refunded", ["30.00"])


async def test_an_approval_does_not_lapse_under_someone_who_is_paying_by_hand(shop):
    provider = await faulty(shop)
    provider.lists = False
    case = await shop.act(await shop.act(await shop.case_for(order(payments=CARD_AND_CASH)), "approve"), "claim")
    await shop.imports(order(payments=CARD_AND_CASH, disputed=True))
    provider.lists = True

    await shop.wait(minutes=1)

    case = shop.case(case)
    assert (case.status, case.claimed_by, shop.paid()) == ("needs_payment", "ann", [])
