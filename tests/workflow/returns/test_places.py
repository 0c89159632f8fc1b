import pytest

from tests.support.makers import Books
from tests.support.shop import CUSTOMER, line, order
from workflow.case import house_rules
from workflow.conversations import messages
from workflow.payouts.provider import Unclear

POLICY = """\
name: Tees
currency: USD
law: [eu]
return_instructions: Send it to 1 Mill Lane.
rules:
  - {id: standard, text: Thirty days., window: {days: 30}, return_required: true, label: {fee: 6.00}}
  - id: europe
    text: From Germany, it goes to Leipzig.
    when: {region: [DE]}
    return_address: {name: Tees, line1: Am Hafen 2, city: Leipzig, postcode: "04179", country: DE}
    return_instructions: {en: Hand it in at a parcel shop., de: Geben Sie es im Paketshop ab.}
  - id: rugs
    text: Rugs go to their maker.
    when: {name: rug}
    return_address: {name: Weavers, line1: 3 Loom Road, city: Dalton, region: GA, postcode: "30720", country: US}
"""
LEIPZIG = "Tees\nAm Hafen 2\n04179 Leipzig\nDE"


@pytest.fixture
async def carrier(shop):
    shop.policy_file.write_text(POLICY)
    await shop.uses(labels=(books := Books()))
    return books


async def approved(shop, bought):
    return await shop.act(await shop.case_for(bought, CUSTOMER, reason="size_fit"), "approve")


def told(shop, case, language="en"):
    notice = next(m for m in reversed(shop.read(messages.of_case, case.id)) if m.body["name"] == "send_it_back")
    return notice.in_language(language, None).body["instructions"]


async def test_a_rule_sets_the_labels_address_and_the_instructions(shop, carrier):
    german, american = await approved(shop, order(country="DE")), await approved(shop, order(id="B1", country="US"))
    assert [job.to and job.to.city for job in carrier.jobs] == ["Leipzig", None]
    assert told(shop, german, "de") == f"Geben Sie es im Paketshop ab.\n{LEIPZIG}"
    assert told(shop, american) == "Send it to 1 Mill Lane."


async def test_postage_stays_the_customers_in_a_withdrawal_and_not_for_a_fault(shop, carrier):
    withdrawal = await shop.case_for(order(country="DE", shipping="5.00"), reason="changed_mind")
    fault = await shop.case_for(order(id="B1", country="DE", shipping="5.00"), reason="defective")
    assert (withdrawal.proposal.amount_minor, withdrawal.proposal.label_fee_minor) == (39_00, 6_00)
    assert (fault.proposal.amount_minor, fault.proposal.label_fee_minor) == (45_00, 0)


async def test_the_country_is_not_guessed_where_the_address_turns_on_it(shop, carrier):
    shop.policy_file.write_text(POLICY.replace("law: [eu]\n", ""))
    assert (await shop.case_for(order(), reason="size_fit")).proposal.missing == ["country"]


async def test_goods_go_to_where_the_warehouse_is_today(shop, carrier):
    case = await shop.case_for(order(country="DE"), CUSTOMER, reason="size_fit")
    shop.policy_file.write_text(POLICY.replace("Am Hafen 2", "Ringstraße 9"))
    await shop.policy.versions()
    assert "Ringstraße 9" in told(shop, await shop.act(case, "approve"))
    assert carrier.jobs[0].to.line1 == "Ringstraße 9"


async def test_goods_for_two_addresses_get_no_label_and_no_fee_and_each_is_named(shop, carrier):
    case = await approved(shop, order(line(), line("Rug", "60.00"), country="US"))
    assert (carrier.jobs, case.proposal.amount_minor, case.proposal.holds[0].cause) == ([], 100_00, "addresses")
    assert told(shop, case) == "Kettle:\nSend it to 1 Mill Lane.\n\nRug:\nWeavers\n3 Loom Road\nDalton GA 30720\nUS"


async def test_a_label_for_the_wrong_address_is_voided_and_replaced(shop, carrier):
    case = await shop.act(await approved(shop, order(country="US")), "withdraw_approval")
    await shop.act(await shop.act(case, "edit", note="They moved", facts={"country": "DE"}), "approve")
    await shop.rest()
    assert (sorted(carrier.statuses), carrier.jobs[-1].to.city) == (["succeeded", "voided"], "Leipzig")


async def test_a_rules_address_takes_the_place_of_an_earlier_rules_instructions(shop, carrier):
    case = await approved(shop, order(line("Rug"), country="DE"))
    assert told(shop, case) == "Weavers\n3 Loom Road\nDalton GA 30720\nUS"


async def test_an_old_order_is_held_where_todays_version_has_two_addresses_for_it(shop, carrier, tmp_path):
    (folder := tmp_path / "versions").mkdir()
    (folder / "old.yaml").write_text(POLICY[: POLICY.index("  - id: europe")])
    (folder / "new.yaml").write_text("effective_from: 2026-03-09\n" + POLICY)
    shop.policy_file = folder
    limits = {"auto_approve_limit": {"USD": 500_00}, "auto_approve_daily_cap": {"USD": 500_00}}
    await shop.db.write(lambda tx: house_rules.keep(tx, house_rules.current(tx).model_copy(update=limits)))
    await shop.restart()
    case = await shop.case_for(order(line(), line("Rug"), country="US"), CUSTOMER, reason="size_fit")
    assert case.status == "needs_review"
    case = await shop.act(case, "approve")
    assert ("Weavers" in told(shop, case), carrier.jobs, "keeps $6.00" in case.alarm) == (True, [], True)


@pytest.mark.parametrize(("used", "statuses"), [(0, ["succeeded", "succeeded"]), (1, ["voided", "succeeded"])])
async def test_a_scan_spares_a_replaced_label_only_if_it_is_that_labels(shop, carrier, used, statuses):
    async def down(job):
        return Unclear("No answer.")

    case = await shop.act(await approved(shop, order(country="US")), "withdraw_approval")
    void, carrier.void = carrier.void, down
    case = await shop.act(await shop.act(case, "edit", note="They moved", facts={"country": "DE"}), "approve")
    await shop.scan(case, "in_transit", carrier.made[used].tracking_number)
    carrier.void = void
    await shop.wait(hours=1)
    assert carrier.statuses == statuses
