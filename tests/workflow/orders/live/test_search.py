"""A live source is asked for the orders of an e-mail address, and a customer's history counts them."""

import pytest

from bot.chat.forms import find_order
from tests.support.shop import AGENT, CUSTOMER, EMAIL, NO_RETURN_POLICY, line, order, units
from tests.workflow.time_travel.replaying import replayed
from workflow import signals
from workflow.case import house_rules
from workflow.case.customer_history import MOST_FETCHED
from workflow.case.house_rules import HouseRules
from workflow.desk import opening
from workflow.orders import live
from workflow.orders.source import SourceDown
from workflow.refusal import Refusal
from workflow.store import orders

OFTEN = "  - {id: often, text: Too often., when: {history: {return_rate: {at_least: 50}}}, refundable: false}\n"
NEW = "  - {id: new, text: New customers., when: {history: {orders: {at_most: 1}}}, refundable: false}\n"


def stored(shop, email=EMAIL):
    return sorted(shop.read(orders.latest_of_address, email, 100))


async def opened(shop, order_id="A123", by=CUSTOMER):
    await shop.orders.refresh(order_id)
    return await shop.open(by, order_id=order_id)


@pytest.fixture
async def automatic(shop):
    rules = HouseRules(auto_approve_limit={"USD": 40_00}, auto_approve_daily_cap={"USD": 100_00})
    await shop.db.write(house_rules.keep, rules)
    return shop


async def test_only_orders_with_that_very_address_are_kept(shop, service):
    service.has(order(id="B2", email="AVA@Example.com"), order(id="C3", email="dava@example.com"))
    await shop.orders.refresh_address(" Ava@example.com ")
    assert (stored(shop), stored(shop, "dava@example.com")) == (["A123", "B2"], [])

    for text in ("", "ava", "@", "a@b\nc", "a@" + "b" * 300):
        await shop.orders.refresh_address(text)
    assert service.searched == ["Ava@example.com"]


async def test_staff_find_an_order_by_its_address_and_an_outage_is_not_called_no_order(shop, service):
    service.search_fault = 503
    with pytest.raises(Refusal, match="could not be searched"):
        await find_order(shop, None, {"text": EMAIL})
    service.search_fault = None
    service.has(order(id="B2"))
    found = await find_order(shop, None, {"text": EMAIL})
    assert sorted(order_id for order_id, _ in found["choices"]) == ["A123", "B2"]


async def test_an_order_that_was_imported_in_another_spelling_gets_no_second_copy(shop, service):
    await shop.imports(order(id="#1001"))
    service.has(order(id="1001"))
    await shop.orders.refresh_address(EMAIL)
    assert stored(shop) == ["#1001", "A123"]


async def test_an_order_whose_address_was_corrected_leaves_the_old_address(shop, service):
    await shop.orders.refresh_address(EMAIL)
    service.has(order(email="eva@example.com"))
    await shop.orders.refresh_address(EMAIL)
    assert (stored(shop), stored(shop, "eva@example.com")) == ([], ["A123"])


@pytest.mark.parametrize(("others", "verdict"), [("delivered", "eligible"), ("unpaid", "ineligible")])
async def test_orders_that_were_never_fetched_count_in_the_policy_if_they_were_paid(shop, service, others, verdict):
    shop.policy_file.write_text(NO_RETURN_POLICY + OFTEN)
    await shop.act(await opened(shop, by=AGENT), "approve")
    service.has(order(id="B2"), order(id="C3", status=others, delivered_at=None))

    case = await opened(shop, "B2", AGENT)

    assert case.proposal.verdict == verdict
    assert (await replayed(shop, case)).warning is None


@pytest.mark.parametrize(("fault", "verdict"), [(None, "ineligible"), (503, "needs_info")])
async def test_a_quote_searches_where_a_rule_asks_about_history(shop, service, fault, verdict):
    shop.policy_file.write_text(NO_RETURN_POLICY + NEW)
    policies, service.search_fault = await shop.policy.versions(), fault
    enquiry = opening.QuoteRequest(order_id="A123", reason="damaged")
    await shop.desk.fetch_for(enquiry)
    assert shop.read(opening.preview, enquiry, policies, None).verdict == verdict


async def test_an_edit_searches_again_for_a_history_that_is_missing(shop, service):
    shop.policy_file.write_text(NO_RETURN_POLICY + NEW)
    service.has(order(id="B2"))
    service.search_fault = 503
    case = await opened(shop)
    assert case.proposal.missing == ["order_count"]
    service.search_fault = None
    assert (await shop.act(case, "edit", items=units(), note="Again.")).proposal.verdict == "eligible"


async def test_a_refund_on_an_order_that_was_never_fetched_stops_an_automatic_approval(automatic, service):
    service.has(order(line(unit_price="90.00"), id="B2", refunded="90.00"))
    case = await opened(automatic)
    assert (case.status, automatic.paid()) == ("needs_review", [])
    assert "This customer has had refunds outside this desk on 1 other order." in automatic.read(signals.of_case, case)


async def test_a_customer_with_more_orders_than_are_fetched_is_left_to_staff(automatic, service):
    service.has(*(order(id=f"B{n}", placed_at=f"2026-02-{n + 1:02}T12:00:00Z") for n in range(MOST_FETCHED)))
    case = await opened(automatic)
    assert (case.status, len(stored(automatic)), "B0" in stored(automatic)) == ("needs_review", MOST_FETCHED, False)


@pytest.mark.parametrize("fault", [503, '{"orders": [{"id": "B2"}]}'])
async def test_when_the_search_fails_the_desk_does_not_pay_but_staff_can(automatic, service, fault):
    service.search_fault = fault
    case = await opened(automatic)
    assert (case.status, automatic.paid()) == ("needs_review", [])
    assert "other orders could not be checked" in case.warning
    assert (await automatic.act(case, "approve")).status == "refunded"


@pytest.mark.parametrize("answer", [400, 401, 404, 422, 500, 502, "{}", pytest.param(lambda _: None, id="hangs up")])
async def test_a_service_with_no_search_works_as_before(automatic, service, answer):
    service.search_fault = answer
    assert (await opened(automatic)).status == "refunded"


@pytest.mark.parametrize("fault", [502, pytest.param(lambda _: None, id="hangs up")])
async def test_a_service_that_answers_nothing_is_down_and_not_without_a_search(shop, service, fault):
    service.fault = fault
    with pytest.raises(SourceDown):
        await shop.orders.refresh_address(EMAIL)


async def test_a_search_that_worked_lately_is_down_and_not_missing(shop, service):
    await shop.orders.refresh_address(EMAIL)
    await shop.restart()
    service.search_fault = 500
    with pytest.raises(SourceDown, match="500"):
        await shop.orders.refresh_address(EMAIL)
    shop.clock.now += live.KNOWN_TO_SEARCH_FOR
    await shop.orders.refresh_address(EMAIL)
