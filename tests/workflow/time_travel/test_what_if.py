import pytest

from bot.cli.case_text import replay_text
from tests.support.shop import CUSTOMER, MANAGER, NO_RETURN_POLICY, line, order
from tests.workflow.time_travel.replaying import HOME_ONLY, everything, nodes, outcome, replayed, steps_of
from workflow.case import house_rules
from workflow.refusal import Refusal

RADIO = order(line("Radio", "100.00", category="electronics"), shipping="5.00")
SEALED = (
    NO_RETURN_POLICY + "  - {id: sealed, text: Not once opened., when: {facts: {opened: true}}, refundable: false}\n"
)
SEALED += "facts: {opened: 'Have you opened it?'}\n"


@pytest.fixture
async def refunded(shop):
    return await shop.act(await shop.case_for(RADIO, CUSTOMER, reason="changed_mind"), "approve")


async def test_each_change_gives_its_own_proposal_which_the_old_approval_does_not_cover(shop, refunded):
    before = everything(shop)
    for settings, policy, verdict, amount in [
        (["reason=damaged"], None, "eligible", "105.00"),
        (["category=home"], None, "eligible", "100.00"),
        (["requested_at=2026-03-19"], None, "ineligible", "0.00"),
        ([], NO_RETURN_POLICY.replace("percent: 15", "percent: 20").replace("2020", "2030"), "eligible", "80.00"),
        ([], SEALED, "needs_info", "0.00"),
        (["opened=yes"], SEALED, "ineligible", "0.00"),
    ]:
        result = await replayed(shop, refunded, *settings, policy=policy)
        assert outcome(result.fork) == ("needs_review", verdict, amount), settings
        assert "eligible, $85.00" in result.fork.stopped
        assert (result.same_outcome, result.warning) == (False, None)
    assert everything(shop) == before
    assert shop.paid() == ["85.00"]


async def test_a_change_that_alters_nothing_is_approved_as_the_case_was(shop, refunded):
    result = await replayed(
        shop, refunded, "opened=no", "requested_at=2026-03-19", "delivered_at=2026-03-06", policy=SEALED
    )
    assert (outcome(result.fork), result.same_path) == (("refunded", "eligible", "85.00"), True)


async def test_the_steps_before_the_fork_are_kept_and_a_quote_already_made_is_made_again(shop, refunded):
    real = [step.node for step in steps_of(shop, refunded)]
    for number in range(real.index("check_draft") + 1):
        fork = (await replayed(shop, refunded, "reason=damaged", from_step=number)).fork
        assert nodes(fork)[:number] == real[1 : number + 1]
        if number < real.index("assess"):
            assert nodes(fork) == real[1 : real.index("check_draft") + 1]
        else:
            change = "await_review" if real[number] == "check_draft" else "what_if"
            assert nodes(fork)[number:] == [change, "assess", "draft_suggestion", "check_draft"]
        assert outcome(fork) == ("needs_review", "eligible", "105.00")
    with pytest.raises(Refusal, match=r"was decided.*--from 5"):
        await replayed(shop, refunded, "reason=damaged", from_step=6)
    assert (await replayed(shop, refunded, from_step=6)).same_outcome


async def test_a_quote_made_again_shows_as_one_what_if_on_a_case_that_two_people_approved(shop):
    await shop.db.write(house_rules.keep, house_rules.HouseRules(two_person_limit={"USD": 100}))
    case = await shop.act(await shop.case_for(RADIO), "approve")
    case = await shop.act(case, "approve", by=MANAGER)
    for number in (3, 4, 5):
        result = await replayed(shop, case, "reason=changed_mind", from_step=number)
        assert replay_text(result, "USD", number).count("what_if") == 1
        assert outcome(result.fork) == ("needs_review", "eligible", "85.00")


async def test_a_change_outranks_a_later_edit_and_leaves_an_earlier_proposal_alone(shop):
    case = await shop.case_for(RADIO, reason="changed_mind")
    case = await shop.act(case, "edit", facts={"reason": "size_fit", "category": "home"}, note="As told.")
    for from_step, proposed in ((None, [10500, 10500]), (6, [8500, 10500])):
        fork = (await replayed(shop, case, "reason=damaged", from_step=from_step)).fork
        assert [event.data.amount_minor for event in fork.events if event.kind == "proposed"] == proposed


async def test_another_policy_can_take_the_case_another_way(shop, refunded):
    lost = await replayed(shop, refunded, "category=art", policy=HOME_ONLY)
    assert (nodes(lost.fork), lost.fork.case.status) == (["lookup_order", *["collect_policy"] * 3], "needs_policy")
    shop.policy_file.write_text(HOME_ONLY)
    case = await shop.act(await shop.case_for(order(id="B2")), "set_policy", rule_id="standard")
    found = await replayed(shop, await shop.act(case, "approve"), policy=NO_RETURN_POLICY)
    assert ("await_policy" in nodes(found.fork), found.fork.case.status) == (False, "refunded")


async def test_a_setting_that_makes_no_sense_is_named(shop, refunded):
    for settings, error in [
        (["reason"], "write FIELD=VALUE"),
        (["reason=bored"], "reason: Input should be 'damaged'"),
        (["delivered=2026-03-05"], "Did you mean delivered_at"),
        (["delivered_at=5/3/26"], "not a time like 2026-03-01"),
        (["requested_at=2025-01-01"], "before the order"),
        (["opened=perhaps"], "opened: write yes or no"),
        (["category="], "category: "),
        (["reason=late", "reason=other"], "given twice"),
    ]:
        with pytest.raises(Refusal, match=error):
            await replayed(shop, refunded, *settings, policy=SEALED)
