"""A restore never gives back access that was ended, or a customer who was erased."""

import shutil
from datetime import timedelta

from tests.support.databases import on_both, on_sqlite
from tests.support.dumps import as_bytes
from tests.support.shop import CUSTOMER, EMAIL, line
from tests.workflow.payouts.faults.steps import approved, paid_by_card, pay_by_hand
from workflow import staff
from workflow.conversations import known_orders, messages
from workflow.erasure.retention import Retention
from workflow.payouts import outcome
from workflow.store import orders


def access(tx):
    return staff.every(tx), staff.every_token(tx)


async def token_for(shop, name):
    return (await shop.run("staff", "token", name)).strip()


def say(tx, conversation_id, text):
    messages.save_conversation(tx, conversation_id, {"draft": {"words": [text]}})
    messages.add(tx, f"message-{len(text)}", conversation_id, "customer", {"text": text})


def everything(shop):
    files = (shop.database_file, shop.checkpoint_file)
    if shop.postgres:
        return as_bytes(shop.postgres).lower()
    return b"".join(file.read_bytes() for one in files for file in one.parent.glob(f"{one.name}*")).lower()


@on_both
async def test_accounts_and_tokens_do_not_go_back_and_everyone_is_signed_out(by_hand):
    shop = by_hand
    tokens = [await token_for(shop, name) for name in ("ann", "bob", "meg")]
    sign_in = await shop.db.write(staff.sign_in, "meg")
    await shop.back_up()
    await shop.run("staff", "disable", "ann")
    await shop.run("staff", "revoke", tokens[1])
    await shop.run("staff", "reset", "bob", "--password-stdin", stdin="a new password")
    await shop.run("staff", "role", "meg", "agent")
    await shop.run("staff", "add", "new", "--role", "admin", "--password-stdin", stdin="a new password")
    tokens.append(await token_for(shop, "new"))
    before = shop.read(access)

    await shop.restore()

    assert shop.read(access) == before
    assert [bool(shop.read(staff.by_token, token)) for token in tokens] == [False, False, True, True]
    assert not shop.read(staff.is_signed_in, "meg", sign_in)


def give_every_way_in(tx, name):
    account = staff.find(tx, name)
    staff.set_second_factor(tx, account, "sealed", 1)
    staff.set_recovery_codes(tx, account, ["spent", "unused"])
    staff.link_identity(tx, account, "https://id.example", name)
    return staff.new_link(tx, name, "reset", tx.now + timedelta(days=7))


@on_both
async def test_an_ended_second_factor_link_or_identity_stays_ended(by_hand):
    shop = by_hand
    links = [await shop.db.write(give_every_way_in, name) for name in ("ann", "bob")]
    await shop.back_up()
    await shop.run("staff", "drop-second-factor", "ann")
    await shop.db.write(staff.unlink_identity, shop.read(staff.find, "ann"))
    await shop.db.write(staff.set_recovery_codes, shop.read(staff.find, "bob"), ["unused"])

    await shop.restore()

    ann, bob = (shop.read(staff.find, name) for name in ("ann", "bob"))
    assert (ann.totp_secret, ann.identity, bob.totp_secret, bob.recovery_codes) == (None, None, "sealed", ("unused",))
    assert [shop.read(staff.by_link, link, "reset") for link in links] == [None, None]


@on_sqlite
async def test_a_new_machine_keeps_a_second_factor_but_no_link_or_recovery_code(by_hand):
    shop = by_hand
    link = await shop.db.write(give_every_way_in, "ann")
    await shop.back_up()

    await shop.restore("on a new machine")

    ann = shop.read(staff.find, "ann")
    assert (ann.totp_secret, ann.recovery_codes, shop.read(staff.by_link, link, "reset")) == ("sealed", (), None)


@on_sqlite
async def test_a_new_machine_lists_who_gets_in_and_what_is_ended_there_stays_ended(by_hand):
    shop = by_hand
    token, sign_in = await token_for(shop, "ann"), await shop.db.write(staff.sign_in, "meg")
    await shop.back_up()
    await shop.run("staff", "disable", "bob")
    later_token = await token_for(shop, "meg")
    await shop.back_up(later := shop.folder / "later.zip")

    said = await shop.restore("on a new machine", as_json=False)
    assert "refundbot staff disable ann" in said and f"refundbot staff revoke {staff.token_id(token)}" in said
    assert shop.read(staff.by_token, token) and not shop.read(staff.is_signed_in, "meg", sign_in)

    await shop.run("staff", "disable", "ann")
    await shop.restore(file=later)
    assert [account.name for account in shop.read(staff.every) if not account.disabled] == ["meg"]
    assert [one.id for one in shop.read(staff.every_token)] == [staff.token_id(later_token)]


@on_both
async def test_a_proof_that_lapsed_stays_lapsed_and_cannot_be_given_again(by_hand):
    shop = by_hand
    await shop.case_for(paid_by_card(), CUSTOMER)
    await shop.db.write(known_orders.add, CUSTOMER.conversation_id, "A123")
    await shop.back_up()
    await shop.imports(paid_by_card(email="owner@example.com"))
    await shop.restore()
    assert shop.read(known_orders.of_conversation, CUSTOMER.conversation_id) == []
    assert shop.read(orders.get, "A123").order.email == "owner@example.com"


@on_both
async def test_a_customer_who_was_forgotten_stays_forgotten(by_hand):
    shop = by_hand
    case = await approved(shop, paid_by_card("40.00", line("Mug for Zelda Quux")))
    other = await shop.case_for(paid_by_card(id="B2", email="bea@example.com"))
    await shop.act(other, "note", note=f"A friend of Zelda Quux, {EMAIL}")
    await shop.db.write(say, "api:hers", f"I am {EMAIL}")
    await shop.db.write(say, "api:beas", f"Zelda Quux sent me, {EMAIL}")
    await shop.db.write(known_orders.add, "api:beas", "B2")
    await shop.db.write(outcome.raise_alarm, case, "The bank says that Zelda Quux has closed her account.")
    await shop.back_up()
    await pay_by_hand(shop, await shop.act(shop.case(case), "acknowledge"))
    await shop.run("forget", EMAIL, "--name", "Zelda Quux", "--yes")

    await shop.restore()
    await shop.imports(paid_by_card("40.00", line("Mug for Zelda Quux")))

    assert [word for word in (EMAIL, "zelda", "quux", "api:hers") if word.encode() in everything(shop)] == []
    assert b"sent me" in everything(shop) and shop.read(orders.get, "B2").order.email == "bea@example.com"
    await pay_by_hand(shop, shop.case(case))
    assert await shop.books() == [("A123", "40.00", "TR-1")]


async def test_what_retention_erased_stays_erased(by_hand):
    shop = by_hand
    await pay_by_hand(shop, await approved(shop))
    await shop.db.write(say, "api:idle", "Just looking")
    await shop.back_up()
    await Retention(shop.db, timedelta()).erase_what_is_old()
    await shop.restore()
    assert [word for word in (EMAIL, "just looking") if word.encode() in everything(shop)] == []


async def test_going_forward_again_erases_nothing_and_raises_no_alarm(by_hand):
    shop = by_hand
    case = await approved(shop)
    await shop.back_up()
    await pay_by_hand(shop, case)
    await shop.db.write(say, "api:new", "Hello there")
    await shop.back_up(later := shop.folder / "later.zip")
    await shop.restore()
    await shop.restore(file=later)
    assert b"hello there" in everything(shop)
    assert (shop.case(case).status, shop.case(case).alarm) == ("refunded", None)


async def test_a_token_that_was_the_last_thing_before_the_backup_stays_revoked(by_hand):
    token = await token_for(by_hand, "ann")
    await by_hand.back_up()
    await by_hand.run("staff", "revoke", token)
    assert (await by_hand.restore())["carried_over"]
    assert not by_hand.read(staff.by_token, token)


@on_sqlite
async def test_a_shop_that_missed_a_disabling_does_not_undo_it(by_hand):
    await by_hand.back_up()
    await by_hand.run("staff", "disable", "bob")
    await by_hand.back_up(later := by_hand.folder / "later.zip")
    await by_hand.restore("on a new machine")
    await by_hand.run("staff", "role", "bob", "manager")
    await by_hand.restore(file=later)
    assert not by_hand.read(staff.active, "bob")


@on_sqlite
async def test_the_copies_that_a_killed_restore_left_are_named_and_then_cleared_away(by_hand):
    await by_hand.imports(paid_by_card())
    await by_hand.back_up()
    (left := by_hand.server.data / ".restore-killed").mkdir()
    shutil.unpack_archive(by_hand.zip, left)
    assert str(left) in await by_hand.run("forget", EMAIL, "--yes")
    await by_hand.restore()
    assert not left.exists()
