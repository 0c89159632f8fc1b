"""The provider alone, through the SDK."""

import logging
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from policies.balance import Share
from tests.support.launching import ROOT
from tests.support.shop import order
from tests.workflow.integrations.stripe.account import API_KEY, LOSE_THE_REPLY, error
from tests.workflow.integrations.stripe.paying import Hold, card_order
from workflow.integrations.stripe.payouts import MAX_PAGES, PAGE_SIZE, StripeProvider
from workflow.payouts.provider import Refused, Statement, Unclear


def share(reference, method="card"):
    return Share(payment_index=0, method=method, reference=reference, amount_minor=1)


def payout(amount_minor=1000, currency="USD", reference="pi_1"):
    return SimpleNamespace(
        key="key-1", amount_minor=amount_minor, currency=currency, payment_reference=reference, share=share(reference)
    )


def test_only_stripes_own_payments_can_be_refunded(provider):
    assert all(provider.can_refund(share(reference)) for reference in ("pi_3Ab", "ch_3Ab", "py_3Ab"))
    assert provider.can_refund(share("pi_3Ab", "paypal"))
    others = (None, "8XY123", "cs_test_1", "in_1", "pi_", "pi_1_secret_2", "ch_1/refunds", "pi_1\n")
    assert not any(provider.can_refund(share(reference)) for reference in others)
    assert not any(provider.can_refund(share("pi_1", method)) for method in ("gift_card", "store_credit", "cash"))


@pytest.mark.parametrize(("reference", "field"), [("pi_1", "payment_intent"), ("ch_1", "charge")])
async def test_a_refund_names_its_payment_its_amount_and_our_key(provider, account, reference, field):
    account.charge(4000)
    refund = await provider.send(payout(reference=reference))
    assert account.posts == [("key-1", {field: reference, "amount": "1000", "metadata[refundbot_key]": "key-1"})]
    assert (refund.id, refund.key, refund.payment_reference) == ("re_1", "key-1", reference)
    assert await provider.look_up(card_order(reference=reference)) == Statement([refund])


async def test_a_repeated_key_is_one_refund_only_until_stripe_forgets_it(provider, account):
    account.charge(4000)
    assert await provider.send(payout()) == await provider.send(payout())
    assert isinstance(await provider.send(payout(2000)), Unclear)
    assert account.paid() == [1000]
    account.forget_keys()
    await provider.send(payout())
    assert account.paid() == [1000, 1000]


@pytest.mark.parametrize(
    ("currency", "ours", "stripes"),
    [("ISK", 5, 500), ("UGX", 5, 500), ("HUF", 1045, 1045), ("TWD", 845, 845), ("MGA", 500, 5), ("KWD", 5120, 5120)],
)
async def test_special_currencies_go_out_and_come_back_in_the_right_unit(provider, account, currency, ours, stripes):
    account.charge(100_000, currency.lower())
    await provider.send(payout(ours, currency))
    assert account.paid() == [stripes]
    (refund,) = (await provider.look_up(card_order("1000", currency=currency))).refunds
    assert (refund.amount_minor, refund.currency) == (ours, currency)


@pytest.mark.parametrize(("currency", "ours"), [("MGA", 550), ("MGA", 20), ("KWD", 5124), ("IQD", 5000)])
async def test_an_amount_that_stripe_cannot_take_is_refused_and_never_rounded(provider, account, currency, ours):
    account.charge(100_000, currency.lower())
    assert isinstance(await provider.send(payout(ours, currency)), Refused)
    assert account.paid() == []


async def test_each_status_of_a_refund_is_mapped(provider, account):
    account.charge(4000)
    expected = {"succeeded": "succeeded", "failed": "failed", "canceled": "failed"}
    expected |= dict.fromkeys(("pending", "requires_action", "something_new", None), "pending")
    ids = {account.book("pi_1", 1, status=theirs)["id"]: ours for theirs, ours in expected.items()}
    assert {refund.id: refund.status for refund in (await provider.look_up(card_order())).refunds} == ids


async def test_only_a_dispute_that_is_won_or_closed_allows_a_refund(provider, account):
    account.charge(4000)
    allowing = ["won", "warning_closed"]
    blocking = ["needs_response", "under_review", "warning_needs_response", "warning_under_review", "lost"]
    blocking += ["appeal_needs_response", "appeal_under_review", "prevented", "something_new"]
    for status in allowing + blocking:
        account.disputes.clear()
        account.dispute("pi_1", status)
        account.dispute("pi_1", "won")
        assert (await provider.look_up(card_order())).disputed == (status in blocking), status


async def test_a_look_up_reads_every_page_of_every_stripe_payment(provider, account):
    account.charge(3000)
    account.charge(500, name="2")
    for _ in range(2 * PAGE_SIZE + 1):
        account.book("pi_1", 1)
    account.book("ch_2", 7)
    parts = [("card", "30", "pi_1"), ("gift_card", "5", "GIFT-9"), ("card", "5", "ch_2")]
    payments = [dict(zip(("method", "amount", "reference"), part, strict=True)) for part in parts]
    statement = await provider.look_up(order(payments=payments))
    assert [refund.payment_reference for refund in statement.refunds] == ["pi_1"] * (2 * PAGE_SIZE + 1) + ["ch_2"]


async def test_a_list_that_is_not_read_to_its_end_is_no_statement(provider, account):
    account.charge(4000)
    for _ in range(PAGE_SIZE + 1):
        account.book("pi_1", 1)
    empty = {"object": "list", "data": []}
    for second_page in (error(500), LOSE_THE_REPLY, (200, empty), (200, empty | {"has_more": True}), (200, "<html>")):
        account.after_list = [None, second_page]
        assert isinstance(await provider.look_up(card_order()), Unclear), second_page
    for _ in range((MAX_PAGES - 1) * PAGE_SIZE):
        account.book("pi_1", 1)
    assert "to its end" in (await provider.look_up(card_order())).why


async def test_disputes_that_cannot_be_read_are_no_statement(provider, account):
    account.charge(4000)
    account.after_list = [lambda: account.instead_of_read.append(error(403))]
    assert "disputes" in (await provider.look_up(card_order())).why


async def test_only_stripes_verdict_on_the_request_is_a_refusal_and_nothing_is_retried(provider, account):
    codes = ("charge_already_refunded", "charge_disputed", "refund_disputed_payment", "charge_not_refundable", None)
    refusals = [error(400, code) for code in codes]
    refusals += [error(404, "resource_missing"), error(402, "card_declined", kind="card_error")]
    unclear = [error(status) for status in (401, 403, 409, 424, 429, 500, 502, 503)]
    unclear += [error(400, code) for code in ("idempotency_key_in_use", "approval_required", "rate_limit")]
    unclear += [error(409, "idempotency_key_in_use"), error(429, "lock_timeout"), error(400, kind="idempotency_error")]
    unclear += [error(400, kind="api_error"), (400, "<html>"), (404, {}), (200, {}), (200, "<html>"), LOSE_THE_REPLY]
    for answer in refusals + unclear:
        account.instead_of_refund = [answer]
        assert type(await provider.send(payout())) is (Refused if answer in refusals else Unclear), answer
    assert len(account.posts) == len(refusals + unclear)


async def test_a_reply_that_never_comes_times_out_as_unclear(account):
    account.charge(4000)
    account.after_refund = [hold := Hold(then=LOSE_THE_REPLY)]
    provider = StripeProvider(API_KEY, account.url, timeout_s=0.3)
    answer = await provider.send(payout())
    await provider.close()
    async with hold:
        assert answer.in_flight
        assert account.paid() == [1000]


async def test_no_secret_reaches_a_detail_or_the_log(provider, account, caplog):
    caplog.set_level(logging.DEBUG)
    wrong = StripeProvider("sk_test_wrong9999", account.url)
    answers = [await wrong.look_up(card_order()), await wrong.send(payout())]
    await wrong.close()
    assert all("REFUNDBOT_STRIPE_API_KEY" in answer.why for answer in answers)
    account.instead_of_refund = [error(status, message=f"The key '{API_KEY}' is odd.") for status in (400, 403, 500)]
    answers += [await provider.send(payout()) for _ in range(3)]
    assert "sk_test" not in repr(answers) + caplog.text


def test_the_sdk_is_loaded_only_when_chosen_and_sends_and_keeps_no_telemetry(account, tmp_path):
    account.charge(4000)
    program = f"""
import asyncio, sys
import bot.app, bot.web.webhooks
assert "stripe" not in sys.modules
from policies.order import Order
from workflow.integrations.stripe.payouts import StripeProvider
order = Order.model_validate_json({card_order().model_dump_json()!r})
print(asyncio.run(StripeProvider({API_KEY!r}, {account.url!r}).look_up(order)))
"""
    env = os.environ | {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", program], env=env, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.startswith("Statement"), done.stderr
    assert not any("telemetry" in str(headers).lower() for headers in account.requests)
    assert list(tmp_path.iterdir()) == []
