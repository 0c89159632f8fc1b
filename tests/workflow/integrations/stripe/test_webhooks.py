"""An event only prompts a look-up, whenever and however often it comes."""

import pytest

from tests.support.server import Server
from tests.support.shop import NO_RETURN_POLICY, units
from tests.workflow.integrations.stripe.account import API_KEY, LOSE_THE_REPLY, WEBHOOK_SECRET, error, event, signature
from tests.workflow.integrations.stripe.paying import Hold, approved, card_order, deliver, post, start_approval


async def test_an_event_before_the_calls_reply_makes_one_record(shop, account):
    account.charge(4000)
    account.after_refund = [hold := Hold()]
    await start_approval(shop, case := await shop.case_for(card_order()))
    async with hold:
        due_at = shop.payouts(case)[0].next_check_at
        await deliver(shop, event(account.refunds[0], "refund.created"))
        assert shop.payouts(case)[0].next_check_at == due_at
    await shop.rest()
    assert (account.paid(), len(account.posts), shop.told(case)) == ([4000], 1, ["approved", "refunded"])
    assert shop.history(case).count("payout_succeeded") == len(shop.payouts(case)) == 1


async def test_an_event_is_not_lost_to_an_older_reply_that_arrives_after_it(shop, account):
    account.charge(4000)
    account.after_refund = [hold := Hold()]
    await start_approval(shop, case := await shop.case_for(card_order()))
    async with hold:
        account.refunds[0]["status"] = "failed"
        await deliver(shop, event(account.refunds[0], "refund.failed"))
    await shop.rest()
    assert (shop.case(case).status, len(account.posts)) == ("needs_payment", 1)
    assert shop.payouts(case)[0].status == "failed"


async def test_events_never_bring_a_resend_forward(shop, account):
    account.charge(4000)
    account.after_refund = [hold := Hold(then=LOSE_THE_REPLY)]
    await start_approval(shop, case := await shop.case_for(card_order()))
    async with hold:
        not_yet_listed = account.refunds.pop()
        await deliver(shop, event(not_yet_listed))
    await shop.rest()
    await deliver(shop, event(not_yet_listed))
    await shop.rest()
    account.refunds.append(not_yet_listed)
    await shop.wait(seconds=2)
    assert (len(account.posts), shop.case(case).status) == (1, "refunded")


async def test_an_event_during_a_look_up_is_not_lost(shop, account):
    account.charge(4000)
    case = await approved(shop)
    account.after_list = [hold := Hold()]
    await deliver(shop, event(account.refunds[0]))
    async with hold:
        account.refunds[0]["status"] = "failed"
        await deliver(shop, event(account.refunds[0], "refund.failed"))
    await shop.rest()
    assert shop.case(case).status == "needs_payment"


async def test_an_event_whose_look_up_fails_is_not_lost(shop, account):
    account.charge(4000)
    case = await approved(shop)
    await shop.wait(days=40)
    account.refunds[0]["status"] = "failed"
    account.instead_of_read = [error(503)]
    await deliver(shop, event(account.refunds[0], "refund.failed"))
    await shop.rest()
    await shop.wait(seconds=2)
    assert shop.case(case).status == "needs_payment"


async def test_a_repeated_event_changes_no_total(shop, account):
    account.charge(10000)
    first = await approved(shop, card_order("10.00", "15.00", "75.00"), items=units())
    await deliver(shop, body := event(account.refunds[0]))
    second = await shop.act(await shop.open(items=units(line_id="2")), "approve")
    await deliver(shop, body)
    await shop.rest()
    recorded = [p.amount_minor for case in (first, second) for p in shop.payouts(case) if p.status == "succeeded"]
    assert account.paid() == recorded == [1000, 1500]
    assert shop.told(first) == ["approved", "refunded"]


async def test_a_stale_success_does_not_undo_a_late_failure(shop, account):
    account.charge(4500)
    case = await approved(shop, card_order("45.00"))
    success = event(account.refunds[0])
    account.refunds[0]["status"] = "failed"
    for body in (event(account.refunds[0], "refund.failed"), success):
        await deliver(shop, body)
        await shop.rest()
        assert shop.case(case).status == "needs_payment"
        assert shop.told(case) == ["approved", "refunded", "payout_failed"]
        assert [payout.status for payout in shop.payouts(case)] == ["failed"]
    assert (account.paid(), len(account.posts)) == ([], 1)


@pytest.fixture
async def refund_event(shop, account):
    account.charge(4000)
    await approved(shop)
    return event(account.refunds[0])


async def test_an_event_that_stripe_did_not_just_sign_changes_nothing(shop, refund_event):
    before = shop.every_row()
    wrong = [signature(refund_event, "whsec_other"), signature(refund_event, age_s=301), signature(b"{}")]
    for headers in [{}, *({"Stripe-Signature": value} for value in [*wrong, "t=x", b"t=1,v1=\xe9"])]:
        response = await post(shop, refund_event, headers)
        assert (response.status_code, response.json()["error"]["code"]) == (400, "bad_signature")
    assert (await post(shop, b"\xff", {"Stripe-Signature": signature(b"\xff")})).status_code == 400
    signed = {"Stripe-Signature": signature(refund_event)}
    assert (await post(shop, refund_event, signed, secret=None)).status_code == 404
    assert shop.every_row() == before


async def test_an_event_about_anything_else_is_accepted_and_ignored(shop, account, refund_event):
    before, ours = shop.every_row(), account.refunds[0]
    others = [ours | {"metadata": metadata} for metadata in ({}, None, {"refundbot_key": "another-desk"})]
    for body in [*map(event, others), event(ours | {"object": "charge"}), b"[]", b"not JSON"]:
        await deliver(shop, body)
    assert shop.every_row() == before


def test_a_running_server_pays_through_stripe_and_hears_of_a_late_failure(tmp_path, account):
    account.charge(4000)
    settings = {
        "REFUNDBOT_PAYOUTS": "stripe",
        "REFUNDBOT_STRIPE_API_KEY": API_KEY,
        "REFUNDBOT_STRIPE_API_BASE": account.url,
        "REFUNDBOT_STRIPE_WEBHOOK_SECRET": WEBHOOK_SECRET,
    }
    with Server(tmp_path, **settings) as server:
        server.set_up(NO_RETURN_POLICY).start()
        server.post("/orders", [card_order().model_dump(mode="json")]).raise_for_status()
        case = server.open_case("A123", "damaged", requested_at="2026-03-10T15:00:00Z")
        server.act(case, "approve").raise_for_status()
        server.reaches(case["id"], "refunded")
        assert account.paid() == [4000]

        account.refunds[0]["status"] = "failed"
        body, url = event(account.refunds[0], "refund.failed"), f"{server.url}/webhooks/stripe"
        assert server.http.post(url, content=body).status_code == 400
        assert server.http.post(url, content=body, headers={"Stripe-Signature": signature(body)}).status_code == 200
        assert server.reaches(case["id"], "needs_payment")["refunded"] == "0.00"
        assert not any(secret in server.log.read_text() for secret in (API_KEY, WEBHOOK_SECRET))
