"""The desk on a WooCommerce shop. `store.paid` is what the gateway has really paid."""

import json
import shutil
import threading
from datetime import UTC, datetime

import pytest

from tests.support.server import Server, eventually
from tests.support.shop import CUSTOMER, MANAGER, NO_RETURN_POLICY, Shop, units
from tests.workflow.integrations.stripe.account import API_KEY, Account
from tests.workflow.integrations.woocommerce.server import KEY, SECRET, lose_the_reply
from tests.workflow.integrations.woocommerce.store import Fatal, GatewayError, charge, item
from workflow.integrations.registry import TITLES
from workflow.integrations.stripe.payouts import StripeProvider
from workflow.integrations.woocommerce.payouts import WooCommerceProvider
from workflow.outbox.engine import take_a_turn
from workflow.payouts.order_updates import OrderUpdater
from workflow.payouts.reconcile import reconcile
from workflow.refusal import Refusal
from workflow.store import orders


class WooShop(Shop):
    async def rest(self):
        await super().rest()
        await take_a_turn(self.db, OrderUpdater(self.provider, TITLES))

    async def ask(self, order, place=None, **fields):
        """For one unit of the item in that place, or for everything."""
        await self.orders.refresh(order["number"])
        items = {} if place is None else {"items": units(1, str(order["line_items"][place]["id"]))}
        return await self.open(order_id=order["number"], **{"reason": "changed_mind"} | items | fields)

    async def approved(self, order, place=None, **fields):
        return await self.act(await self.ask(order, place, **fields), "approve")

    async def an_hour_later(self, case):
        for seconds in (2, 4, 8, 16, 30, 600, 3000):
            await self.wait(seconds=seconds)
        return self.case(case)

    async def elsewhere(self, order):
        await self.orders.refresh(order["number"])
        stored = self.read(orders.get, order["number"])
        assert stored.flag is None
        return stored.elsewhere.amount_minor, sum(stored.elsewhere.units.values())


@pytest.fixture
async def shop(tmp_path, empty_database, client, fetcher):
    shop = WooShop(tmp_path)
    shutil.copy(empty_database, shop.database_file)
    shop.clock.now = datetime.now(UTC).replace(microsecond=0)
    shop.provider, shop.fetcher = WooCommerceProvider(client), fetcher
    async with shop:
        yield shop


@pytest.fixture
def mugs(store):
    return store.add_order(item("Mug", "30.00", 3, "3.00"), shipping=[charge("5.00", "0.50")])


def fails(message, *, after_paying=False, error=GatewayError):
    def happen(pay=None):
        if after_paying:
            pay()
        raise error(message)

    return happen


async def test_refunds_name_their_lines_and_taxes_and_are_never_counted_twice(shop, store, mugs):
    first = await shop.approved(mugs, 0)
    (refund,) = store.refunds.values()
    assert (first.status, shop.payouts(first)[0].reference) == ("refunded", str(refund["id"]))
    assert [(each["quantity"], each["total"], each["total_tax"]) for each in refund["line_items"]] == [
        (-1, "-10.0", "-1.0")
    ]
    assert (await shop.elsewhere(mugs), mugs["line_items"][0].get("restocked")) == ((0, 0), None)

    store.refund_in_admin(mugs, "11.00", 0)
    assert await shop.elsewhere(mugs) == (1100, 1)
    await shop.approved(mugs, reason="damaged")

    assert (store.paid, mugs["status"]) == (["11.00", "11.00", "16.50"], "refunded")
    assert [each["total"] for each in store.refunds_of(mugs)[0]["shipping_lines"]] == ["-5.0"]
    assert await shop.elsewhere(mugs) == (1100, 1)
    assert (await reconcile(shop.db, shop.provider)).differences == []


async def test_a_smaller_amount_books_less_on_the_line(shop, store, mugs):
    case = await shop.act(await shop.ask(mugs, 0), "edit", amount="5.50", note="Scratched.")
    await shop.act(case, "approve")
    (line,) = store.refunds_of(mugs)[0]["line_items"]
    assert (store.paid, line["quantity"], line["total"], line["total_tax"]) == (["5.50"], -1, "-5.0", "-0.5")


async def test_staff_set_the_amount_where_a_plugin_has_lowered_the_total(shop, store):
    case = await shop.ask(store.add_order(total="30.00"))
    assert case.proposal.verdict == "needs_info"
    case = await shop.act(await shop.act(case, "edit", amount="30.00", note="10.00 was in points."), "approve")
    assert (case.status, store.paid) == ("refunded", ["30.00"])


async def test_a_dispute_stops_a_refund_until_it_is_won(shop, store, mugs):
    mugs.update(status="on-hold", meta_data=[{"key": "_stripe_status_before_hold", "value": "completed"}])
    case = await shop.ask(mugs, 0)
    assert case.proposal.missing == ["dispute"]
    mugs["status"] = "completed"
    await shop.act(case, "withdraw")
    assert ((await shop.approved(mugs, 0)).status, store.paid) == ("refunded", ["11.00"])


async def test_a_refund_in_wp_admin_after_the_approval_stops_ours(shop, store, mugs):
    case = await shop.ask(mugs)
    look_up = shop.provider.look_up

    async def overtaken(order):
        store.refund_in_admin(mugs, "11.00")
        return await look_up(order)

    shop.provider.look_up = overtaken
    assert ((await shop.act(case, "approve")).status, store.paid) == ("needs_review", ["11.00"])


@pytest.mark.parametrize("fault", [lose_the_reply, lambda run: run() and (403, "<html><title>Blocked</title>")])
async def test_a_refund_whose_reply_is_lost_is_found(shop, woo, store, mugs, fault):
    woo.fail_next(fault)
    case = await shop.approved(mugs, 0)
    assert (case.status, await shop.elsewhere(mugs)) == ("paying", (0, 0))
    await shop.restart()
    await shop.wait(seconds=2)
    assert (shop.case(case).status, store.paid, len(woo.writes)) == ("refunded", ["11.00"], 1)


async def test_a_gateway_that_outlasts_the_wait_is_asked_once_and_holds_up_no_other_case(shop, woo, store, mugs):
    impatient, go_on = woo.client(timeout_s=1), threading.Event()
    shop.provider = WooCommerceProvider(impatient)
    await shop.restart()
    store.at_the_gateway.append(lambda pay: (go_on.wait(30), pay()))
    slow = await shop.an_hour_later(await shop.approved(mugs, 0))
    other = await shop.approved(mugs, 0)
    assert (slow.status, other.status, store.paid) == ("needs_payment", "refunded", ["11.00"])

    go_on.set()
    eventually(lambda: all(each["refunded_payment"] for each in store.refunds.values()))
    await shop.wait(hours=1)
    await impatient.close()

    assert (shop.case(slow).status, store.paid, await shop.elsewhere(mugs)) == ("refunded", ["11.00"] * 2, (0, 0))


async def test_a_request_that_the_host_runs_late_is_not_sent_again(shop, woo, store, mugs):
    queued = []
    woo.fail_next(lambda run: queued.append(run) or (504, "Gateway Timeout"))
    case = await shop.an_hour_later(await shop.approved(mugs, 0))
    assert (await shop.act(case, "look_again")).status == "needs_payment"

    queued[0]()
    await shop.wait(hours=1)

    assert (shop.case(case).status, store.paid, len(woo.writes)) == ("refunded", ["11.00"], 1)


@pytest.mark.parametrize(
    ("where", "fault", "paid", "advice"),
    [
        ("at_the_gateway", fails("cURL error 28: Operation timed out", after_paying=True), ["11.00"], "own dashboard"),
        ("at_the_gateway", fails("Beim Erstatten ist ein Fehler aufgetreten."), [], "own dashboard"),
        ("after_the_gateway", fails("A plugin failed to make its credit note."), ["11.00"], "own dashboard"),
        ("at_the_gateway", fails("Out of memory", error=Fatal), [], "has not confirmed"),
        ("at_the_gateway", fails("Out of memory", error=Fatal, after_paying=True), ["11.00"], "has not confirmed"),
    ],
    ids=["paid and deleted", "words unknown", "deleted by a hook", "saved and unpaid", "paid and unconfirmed"],
)
async def test_what_woocommerce_cannot_vouch_for_is_left_to_a_manager(
    shop, woo, store, mugs, where, fault, paid, advice
):
    getattr(store, where).append(fault)
    case = await shop.an_hour_later(await shop.approved(mugs, 0))
    case = await shop.an_hour_later(await shop.act(case, "look_again"))

    (payout,) = shop.payouts(case)
    assert (case.status, payout.status, advice in payout.detail) == ("needs_payment", "unknown", True)
    assert ("refunded" in shop.told(case), store.paid, len(woo.writes)) == (False, paid, 1)
    with pytest.raises(Refusal, match="manager"):
        await shop.act(await shop.act(case, "claim"), "mark_paid", reference="re_1")

    case = await shop.act(await shop.act(shop.case(case), "claim", MANAGER), "mark_paid", MANAGER, reference="re_1")
    assert (case.status, store.paid, await shop.elsewhere(mugs)) == ("refunded", paid, (0, 0))


async def test_a_plain_no_can_be_tried_again(shop, woo, store, mugs):
    woo.may_write = False
    case = await shop.approved(mugs, 0)
    assert "write permissions" in shop.payouts(case)[0].detail
    woo.may_write = True
    store.at_the_gateway.append(fails("Insufficient funds for sk_live_abc123."))
    case = await shop.act(case, "retry_payout")
    assert shop.payouts(case)[-1].detail.endswith("Insufficient funds for [hidden]")
    assert ((await shop.act(case, "retry_payout")).status, store.paid) == ("refunded", ["11.00"])


@pytest.mark.parametrize("method", [("cod", ""), ("bacs", "typed by staff"), ("invoice", "INV-1")])
async def test_a_method_that_cannot_refund_is_paid_by_hand_and_its_goods_are_noted(shop, woo, store, mugs, method):
    mugs["payment_method"], mugs["transaction_id"] = method
    store.gateways["invoice"] = ["products"]
    case = await shop.approved(mugs, 0)
    assert (case.status, woo.writes) == ("needs_payment", [])

    woo.fail_next(lose_the_reply)
    await shop.act(await shop.act(case, "claim"), "mark_paid", reference="transfer 1")
    await shop.wait(seconds=2)

    (noted,) = store.refunds.values()
    assert (noted["amount"], noted["line_items"][0]["quantity"], store.paid) == (0, -1, [])
    assert await shop.elsewhere(mugs) == (0, 0)


async def test_a_payment_by_hand_that_staff_entered_in_wp_admin_counts_once(shop, store, mugs):
    mugs["payment_method"] = "bacs"
    case = await shop.act(await shop.approved(mugs, 0), "claim")
    store.refund_in_admin(mugs, "11.00", 0, through_the_gateway=False)
    await shop.act(case, "mark_paid", reference="transfer 1")
    assert (len(store.refunds), await shop.elsewhere(mugs)) == (1, (0, 0))


async def test_an_order_that_was_put_on_hold_is_not_paid_unseen(shop, woo, mugs):
    shop.policy_file.write_text(NO_RETURN_POLICY + "  - {id: back, text: Send it back., return_required: true}\n")
    case = await shop.approved(mugs, 0)
    mugs["status"] = "on-hold"
    case = await shop.act(case, "return_received")
    assert (case.status, "on hold" in shop.payouts(case)[0].detail, woo.writes) == ("needs_payment", True, [])


async def test_a_restored_backup_does_not_pay_again(shop, store, mugs):
    case = await shop.ask(mugs, 0)
    restore = await shop.back_up()
    await shop.act(case, "approve")
    await restore()
    with pytest.raises(Refusal, match="order changed"):
        await shop.act(case, "approve")
    case = await shop.act(shop.case(case), "approve")
    assert (store.paid, shop.payouts(case)[0].status) == (["11.00"], "held")


async def test_cancelling_takes_goods_off_and_back_into_stock_once(shop, store):
    order = store.add_order(item("Mug", "10.00"), item(), status="processing")
    await shop.approved(order, 0)
    assert (order["status"], [line.get("restocked", 0) for line in order["line_items"]]) == ("processing", [1, 0])

    case = await shop.act(await shop.ask(order, 1), "edit", amount="35.00", note="Engraved.")
    case = await shop.act(case, "approve")

    assert (order["status"], [line["restocked"] for line in order["line_items"]]) == ("cancelled", [1, 1])
    assert (store.paid, case.alarm, await shop.elsewhere(order)) == (["10.00", "35.00"], None, (0, 0))


@pytest.mark.parametrize(("place", "status", "alarm"), [(None, "cancelled", ""), (0, "processing", "Only editing")])
async def test_an_unpaid_order_is_cancelled_whole_or_by_staff(shop, store, place, status, alarm):
    order = store.add_order(item("Mug"), item(), status="processing", payment_method="cod", transaction_id="")
    case = await shop.act(await shop.ask(order, place), "resolve", how="cancelled")
    assert (order["status"], store.refunds, bool(case.alarm)) == (status, {}, bool(alarm))
    assert alarm in (case.alarm or "")


async def test_a_variation_with_no_sku_can_be_exchanged(shop, store):
    sizes = [{"attributes": [{"option": name}]} for name in "ML"]
    tee = store.add_product("Tee", *sizes)
    medium, large = store.variations[tee["id"]]
    order = store.add_order(item("Tee - M", "20.00", product_id=tee["id"], variation_id=medium["id"]))
    await shop.orders.refresh(order["number"])
    await shop.orders.refresh_stock(order["number"])
    wanted = [units(1, str(order["line_items"][0]["id"]))[0] | {"exchange_sku": f"#{large['id']}"}]
    quote = (await shop.ask(order, items=wanted, remedy="exchange", reason="size_fit")).proposal
    assert (quote.verdict, quote.amount_minor, [new.title for new in quote.exchange.items]) == (
        "eligible",
        0,
        ["Tee (L)"],
    )


async def test_stripe_can_pay_and_its_plugins_record_of_that_counts_once(shop, woo, store, mugs):
    with Account() as account:
        account.charge(3850, name=mugs["number"])
        shop.provider = StripeProvider(API_KEY, account.url)
        await shop.restart()
        for _ in range(2):
            assert (await shop.approved(mugs, 0)).status == "refunded"
            # As the plugin does when Stripe's webhook tells it.
            store.refund_in_admin(mugs, "11.00", through_the_gateway=False)
        await shop.provider.close()
    assert (account.paid(), woo.writes, await shop.elsewhere(mugs)) == ([1100, 1100], [], (0, 0))


async def test_a_customers_other_orders_are_fetched_with_their_case(shop, store, mugs):
    other, strangers = store.add_order(number="S-9"), store.add_order(email="dava@example.com")
    store.refund_in_admin(other, "40.00", 0)
    await shop.ask(mugs, 0, actor=CUSTOMER)
    assert shop.read(orders.get, "S-9").elsewhere.amount_minor == 4000
    assert shop.read(orders.find, strangers["number"]) is None


def test_from_init_to_one_refund_though_the_desk_is_killed_while_the_gateway_works(tmp_path, woo, store, mugs):
    reached, go_on = threading.Event(), threading.Event()
    store.at_the_gateway.append(lambda pay: (reached.set(), go_on.wait(30), pay()))
    woo.passes_the_header = False
    with Server(tmp_path) as desk:
        del desk.env["REFUNDBOT_PAYOUTS"]
        assert len(json.loads(desk.run("init", "--kind", "woocommerce", "--json").stdout)["missing"]) == 3
        desk.env |= {name: value for name, value in woo.environment.items() if "WOOCOMMERCE" in name}
        checks = {each["name"]: each for each in json.loads(desk.run("doctor", "--json", check=False).stdout)["checks"]}
        assert (checks["orders"]["status"], checks["payouts"]["status"]) == ("ok", "ok")

        case = desk.set_up(NO_RETURN_POLICY).start().open_case(f"#{mugs['number']}", "damaged")
        assert desk.act(case, "approve").is_success
        assert reached.wait(30)
        desk.kill()
        # As if the wait for a dead worker's call were over.
        desk.rows("UPDATE payouts SET in_flight_until = sent_at, next_check_at = sent_at RETURNING id")
        desk.start()
        eventually(lambda: "not confirmed" in (desk.get(f"/cases/{case['id']}")["payouts"][0]["detail"] or ""))
        assert (store.paid, desk.notices(case["id"]).count("refunded")) == ([], 0)
        go_on.set()

        desk.reaches(case["id"], "refunded")
        assert (store.paid, len(store.refunds)) == (["38.50"], 1)
        assert not any(half in desk.log.read_text() for half in (KEY, SECRET))
