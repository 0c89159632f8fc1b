import pytest

from tests.support.shop import NO_RETURN_POLICY, line, order, units
from workflow import nodes
from workflow.policy_source import PolicyUnavailable
from workflow.refusal import Refusal

NARROW_POLICY = """\
name: Narrow shop
rules:
  - {id: kitchen, text: Kitchen goods have 30 days., when: {category: home/kitchen}, window: {days: 30}}
  - {id: lamps, text: Lamps have 14 days., when: {category: lamps}, window: {days: 14}}
  - {id: our-fault, text: We refund shipping., when: {reason: damaged}, refund_shipping: true}
"""


@pytest.fixture(autouse=True)
def narrow_policy(shop, monkeypatch):
    shop.policy_file.write_text(NARROW_POLICY)
    monkeypatch.setattr(nodes, "FIRST_BACK_OFF_S", 0)


async def tries(shop, case):
    return (await shop.checkpoint(case)).values["policy_tries"]


@pytest.mark.parametrize(
    ("item", "expected_tries", "clause"),
    [
        (line(category="home/kitchen"), 1, "kitchen"),
        (line(category="home/bath"), 2, "kitchen"),
        (line("Desk lamp"), 3, "lamps"),
    ],
)
async def test_each_try_widens_the_search_and_a_wider_find_is_shown_as_a_guess(shop, item, expected_tries, clause):
    case = await shop.case_for(order(item))
    assert (case.status, await tries(shop, case), case.quote.clauses[0].id) == ("needs_review", expected_tries, clause)
    assert any("guess" in note for note in case.quote.notes) == (expected_tries > 1)


async def test_after_three_tries_staff_name_a_rule(shop):
    case = await shop.case_for(order(shipping="5.00"))
    assert (case.status, await tries(shop, case), case.warning) == ("needs_policy", 3, "No rule covers Kettle.")

    await shop.act(await shop.act(case, "set_policy", rule_id="lamps"), "approve")

    assert shop.paid() == ["45.00"]


async def test_staff_may_give_one_off_terms(shop):
    case = await shop.case_for(order())
    case = await shop.act(case, "set_policy", terms={"window": {"days": 9, "from": "purchase"}, "fee": {"percent": 10}})
    await shop.act(case, "approve")
    assert shop.paid() == ["36.00"]


@pytest.mark.parametrize("fields", [{"rule_id": "absent"}, {"rule_id": "our-fault"}, {"terms": {"fee": "none"}}])
async def test_a_rule_that_decides_nothing_is_refused(shop, fields):
    case = await shop.case_for(order())
    with pytest.raises(Refusal) as refused:
        await shop.act(case, "set_policy", **fields)
    assert (refused.value.code, shop.case(case)) == ("invalid", case)


async def test_a_source_that_fails_is_tried_again_without_widening(shop, monkeypatch):
    failures, versions = [PolicyUnavailable("down")] * 2, shop.policy.versions

    async def flaky():
        if failures:
            raise failures.pop()
        return await versions()

    monkeypatch.setattr(shop.policy, "versions", flaky)
    case = await shop.case_for(order(line(category="lamps")))
    assert (case.status, await tries(shop, case), case.quote.notes) == ("needs_review", 3, [])


async def test_a_source_that_stays_down_is_not_mistaken_for_no_rule(shop):
    shop.policy_file.unlink()
    case = await shop.case_for(order())
    assert (case.status, await tries(shop, case)) == ("needs_policy", 3)
    assert "could not be fetched" in case.warning


async def test_once_the_source_is_back_the_whole_policy_applies_and_not_only_the_named_rule(shop):
    shop.policy_file.unlink()
    case = await shop.case_for(order(line(tags=["final-sale"])), reason="changed_mind")
    shop.policy_file.write_text(NO_RETURN_POLICY)

    case = await shop.act(case, "set_policy", rule_id="standard")

    assert (case.status, case.quote.verdict) == ("needs_review", "ineligible")


async def test_an_edit_that_brings_in_an_uncovered_item_collects_policy_again(shop):
    case = await shop.case_for(order(line(category="lamps"), line("Rug")), items=units())
    case = await shop.act(case, "edit", note="The rug", items=units(1, "2"))
    assert (case.status, case.warning) == ("needs_policy", "No rule covers Rug.")


async def test_a_cancellation_needs_no_rule(shop):
    case = await shop.case_for(order(status="paid", delivered_at=None))
    assert (case.status, case.quote.amount_minor) == ("needs_review", 4000)


async def test_a_case_keeps_the_policy_that_it_was_judged_under(shop):
    case = await shop.case_for(order(line(category="lamps")))
    shop.policy_file.write_text(NARROW_POLICY.replace("days: 14", "days: 1"))
    await shop.restart()
    await shop.act(case, "approve")
    assert shop.paid() == ["40.00"]
