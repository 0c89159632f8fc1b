import pytest

from tests.support.makers import TrackedBooks
from tests.support.shop import CUSTOMER, units
from tests.workflow.returns.tees import approved, publish, tees
from workflow.conversations import messages
from workflow.payouts.provider import Unclear


async def test_with_no_carrier_the_customer_gets_a_slip_and_pays_no_fee(shop):
    case = await approved(shop, "label: {fee: 6.00}")
    (told,) = [message.body for message in shop.read(messages.of_case, case.id) if message.kind == "notice"]
    assert (told["label"], told["link"]) == ("slip", f"/returns/{shop.label(case).token}")
    assert case.proposal.amount_minor == 2000


async def test_the_labels_fee_comes_out_of_the_refund(shop, post):
    case = await shop.act(await approved(shop, "label: {fee: 6.00}"), "return_received")
    assert (shop.paid(), post.statuses, shop.told(case)[:2]) == (
        ["14.00"],
        ["succeeded"],
        ["send_it_back", "label_ready"],
    )


async def test_a_policy_can_give_no_label(shop, post):
    assert (shop.label(await approved(shop, "label: none")), post.made) == (None, [])


@pytest.mark.parametrize("faults", [["lose reply"], ["drop", "lose reply"]])
async def test_a_bad_line_buys_one_label(shop, post, faults):
    post.sends = list(faults)
    case = await approved(shop)
    for _ in range(4):
        await shop.wait(seconds=31)
    assert (post.statuses, shop.told(case).count("label_ready")) == (["succeeded"], 1)


async def test_a_second_approval_keeps_the_label(shop, post):
    case = await shop.act(await shop.act(await approved(shop), "withdraw_approval"), "approve")
    assert (case.status, post.statuses) == ("needs_return", ["succeeded"])


async def test_a_label_that_a_restored_backup_forgot_is_taken_over(shop, post):
    publish(shop)
    case = await shop.case_for(tees(), reason="size_fit")
    restore = await shop.back_up()
    await shop.act(case, "approve")
    await restore()
    case = await shop.act(shop.case(case), "approve")
    assert (post.statuses, shop.label(case).reference) == (["succeeded"], "made-1")


async def test_a_refused_label_leaves_a_slip_and_no_fee(shop, post):
    post.sends = ["refuse"]
    case = await approved(shop, "label: {fee: 6.00}")
    assert (case.status, case.proposal.amount_minor, "No such street." in case.alarm) == ("needs_review", 2000, True)

    case = await shop.act(await shop.act(case, "approve"), "new_label")

    assert (shop.label(case).status, case.proposal.amount_minor) == ("succeeded", 2000)


@pytest.mark.parametrize(("ending", "fields"), [("withdraw", {}), ("reject", {"note": "x"}), ("waive_return", {})])
async def test_a_label_that_the_case_has_no_use_for_is_voided(shop, post, ending, fields):
    case = await shop.act(await approved(shop), ending, **fields)
    assert (post.statuses, shop.label(case).status) == (["voided"], "voided")


async def test_a_label_that_is_never_used_is_voided_when_the_time_is_up(shop, post):
    case = await approved(shop)
    for _ in range(3):
        await shop.wait(days=16)
    assert (shop.case(case).status, post.statuses) == ("withdrawn", ["voided"])


async def test_a_label_whose_purchase_was_unclear_is_voided_once_it_is_found(shop, post):
    post.sends = ["lose reply"]
    await shop.act(await approved(shop), "withdraw")
    await shop.wait(minutes=1)
    assert post.statuses == ["voided"]


async def test_a_scanned_label_is_neither_voided_nor_expired(shop, post):
    case = await shop.scan(await approved(shop))
    for _ in range(3):
        await shop.wait(days=16)
    case = shop.case(case)
    assert (case.status, case.overdue) == ("needs_return", True)
    await shop.act(case, "reject", note="Lost")
    assert post.statuses == ["succeeded"]


async def test_goods_that_came_another_way_void_the_label_and_staff_hear_of_its_fee(shop, post):
    case = await shop.act(await approved(shop, "label: {fee: 6.00}"), "tracking", CUSTOMER, number="1Z999")
    case = await shop.act(case, "return_received")
    assert (post.statuses, "keeps $6.00" in case.alarm) == (["voided"], True)


async def test_waiving_the_return_drops_the_labels_fee(shop, post):
    case = await shop.act(await shop.act(await approved(shop, "label: {fee: 6.00}"), "waive_return"), "approve")
    assert (shop.paid(), post.statuses, case.alarm) == (["20.00"], ["voided"], None)


@pytest.mark.parametrize(("stage", "steps"), [("approval", 0), ("first_scan", 1), ("delivery", 2), ("inspection", 3)])
async def test_the_policy_says_when_to_pay(shop, post, stage, steps):
    case = await approved(shop, f"pay_on: {stage}")
    paid = [len(shop.paid())]
    for status in ("in_transit", "delivered"):
        case = await shop.scan(case, status)
        paid.append(len(shop.paid()))
    assert case.waits_on == "goods"
    case = await shop.act(case, "return_received")

    assert [*paid, len(shop.paid())] == [0] * steps + [1] * (4 - steps)
    assert (case.status, case.waits_on, shop.history(case).count("closed")) == ("refunded", None, 1)


async def test_scans_come_twice_and_out_of_order(shop, post):
    case = await approved(shop, "pay_on: first_scan")
    for status in ("delivered", "in_transit", "delivered"):
        case = await shop.scan(case, status, "94001")
    assert (shop.paid(), shop.history(case).count("scan")) == (["20.00"], 1)


@pytest.mark.parametrize(("given_by", "paid"), [({"by": CUSTOMER}, []), ({}, ["20.00"])])
async def test_only_a_number_that_the_shop_vouches_for_releases_money(shop, given_by, paid):
    case = await shop.act(await approved(shop, "pay_on: delivery"), "tracking", number="1z 999", **given_by)
    case = await shop.scan(case, "delivered", "1Z999")
    assert (shop.paid(), "scan" in shop.history(case)) == (paid, True)


async def test_a_late_scan_of_an_empty_parcel_pays_nothing(shop, post):
    case = await shop.act(await approved(shop, "pay_on: delivery"), "return_received", items=[])
    case = await shop.scan(await shop.act(case, "approve"), "delivered")
    assert (case.status, shop.paid()) == ("needs_return", [])


async def test_a_carrier_with_no_webhook_is_asked(shop):
    carrier = TrackedBooks()
    await shop.uses(carrier)
    await approved(shop, "pay_on: first_scan")
    carrier.progress = "in_transit"
    await shop.wait(hours=5)
    assert shop.paid() == ["20.00"]


async def test_goods_that_never_follow_an_early_refund_raise_an_alarm(shop, post):
    case = await approved(shop, "pay_on: approval")
    for _ in range(3):
        await shop.wait(days=16)
    case = shop.case(case)
    assert (case.status, "have not come" in case.alarm, post.statuses) == ("refunded", True, ["voided"])
    assert (await shop.act(case, "waive_return")).waits_on is None


async def test_a_short_parcel_after_an_early_refund_is_recorded_and_the_rest_is_still_awaited(shop, post):
    case = await approved(shop, "pay_on: approval", bought=tees(2))
    case = await shop.act(case, "return_received", items=units(1))
    assert (case.status, case.waits_on, "Less came back" in case.alarm) == ("refunded", "goods", True)
    assert ((await shop.act(case, "return_received")).waits_on, shop.paid()) == (None, ["40.00"])


async def test_a_scan_is_proof_of_sending_so_staff_hear_when_the_law_wants_the_refund_paid(shop, post):
    publish(shop, top="law: [eu]\n")
    case = await shop.case_for(tees(country="DE"), CUSTOMER, reason="changed_mind")
    case = await shop.scan(await shop.act(case, "approve"))
    await shop.wait(days=14)
    assert (shop.case(case).status, shop.case(case).overdue) == ("needs_return", True)


async def test_staff_hear_of_a_parcel_that_was_paid_at_its_first_scan_and_never_came(shop, post):
    case = await shop.scan(await approved(shop, "pay_on: first_scan"))
    for _ in range(3):
        await shop.wait(days=16)
    assert "has not arrived" in shop.case(case).alarm


async def test_a_parcel_that_has_left_holds_no_units_that_are_added_later(shop, post):
    case = await approved(shop, "pay_on: first_scan", bought=tees(3), items=units(1))
    case = await shop.scan(await shop.act(case, "withdraw_approval"))
    case = await shop.act(await shop.act(case, "edit", items=units(3), note="All three"), "approve")
    assert shop.told(case)[-1] == "send_it_back"
    await shop.act(await shop.scan(case, "delivered"), "new_label")
    assert (shop.paid(), len(post.made)) == ([], 2)


@pytest.mark.parametrize(("law", "status", "days"), [("law: [eu]\n", "in_transit", 16), ("", "delivered", 8)])
async def test_a_new_approval_keeps_the_clock_that_a_scan_started(shop, post, law, status, days):
    publish(shop, top=law)
    case = await shop.case_for(tees(country="DE"), CUSTOMER, reason="changed_mind")
    case = await shop.scan(await shop.act(case, "approve"), status)
    await shop.act(await shop.act(case, "withdraw_approval"), "approve")
    for _ in range(days):
        await shop.wait(days=1)
    assert shop.case(case).overdue


async def test_a_voiding_whose_reply_was_lost_is_recorded_though_a_scan_came_between(shop, post):
    case, void = await approved(shop), post.void

    async def lose_the_reply(job):
        await void(job)
        return Unclear("No reply.")

    post.void = lose_the_reply
    await shop.scan(await shop.act(case, "withdraw"))
    await shop.wait(minutes=1)
    assert (post.statuses, shop.label(case).status) == (["voided"], "voided")


@pytest.mark.parametrize(("bought_anew", "statuses"), [(True, ["voided", "succeeded"]), (False, ["voided"])])
async def test_a_label_that_turns_up_after_the_goods_came_without_it_is_voided(shop, post, bought_anew, statuses):
    listed = post.look_up

    async def without_the_first(job):
        return Unclear("No list.") if post.made and job.key == post.made[0].key else await listed(job)

    post.sends, post.look_up = ["lose reply"], without_the_first
    case = await approved(shop)
    for _ in range(8):
        await shop.wait(minutes=30)
    assert shop.told(case)[-1] == "label_failed"
    if bought_anew:
        await shop.scan(await shop.act(shop.case(case), "new_label"))
    await shop.act(shop.case(case), "return_received")
    post.look_up = listed
    await shop.wait(hours=2)
    assert post.statuses == statuses
