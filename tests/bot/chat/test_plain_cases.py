import asyncio

import pytest

from bot.chat import plain_cases
from tests.bot.chat.pressing import app_of
from tests.support.chat import only_case
from tests.support.databases import on_both
from tests.support.shop import AGENT, CUSTOMER, EMAIL, MANAGER, OTHER_AGENT, line, order
from workflow import staff
from workflow.case import events, house_rules, timeline
from workflow.case.house_rules import HouseRules
from workflow.conversations import handovers, messages
from workflow.refusal import Refusal


async def waiting(shop, order_id, price="40.00", request=None, **facts):
    """Each has a customer of its own, so that none has a history."""
    bought = order(line(unit_price=price), id=order_id, email=f"{order_id}@example.com", **facts)
    return await shop.case_for(bought, **request or {})


def listed(shop, who=AGENT):
    return shop.read(plain_cases.listing, shop.read(staff.active, who.name))["rows"]


def orders_listed(shop, who=AGENT):
    return [row["orderId"] for row in listed(shop, who)]


async def approve(shop, rows, who=AGENT):
    ticked = [{name: row[name] for name in ("id", "revision", "proposal")} for row in rows]
    answer = await plain_cases.approve(app_of(shop), shop.read(staff.active, who.name), {"cases": ticked})
    await shop.rest()
    return answer


@on_both
async def test_two_people_and_a_double_click_pay_each_ticked_case_once(shop):
    made = [await waiting(shop, "A"), await waiting(shop, "B", "12.50", currency="EUR"), await waiting(shop, "C")]
    rows = listed(shop)
    assert [(row["customer"], row["what"], row["gives"]) for row in rows[:2]] == [
        ("A@example.com", "1 × Kettle", "$40.00"),
        ("B@example.com", "1 × Kettle", "€12.50"),
    ]
    people = (AGENT, AGENT, MANAGER)
    answers = await asyncio.gather(*(approve(shop, rows[:2] * 2, who) for who in people))
    assert [shop.paid(order_id) for order_id in "ABC"] == [["40.00"], ["12.50"], []]
    for case in made[:2]:
        (winner,) = [who.name for who, answer in zip(people, answers, strict=True) if case.id in answer["approved"]]
        assert [event.actor for event in shop.read(timeline.of_case, case.id, events.Approved)] == [winner]
        refusals = [answer["skipped"][case.id] for answer in answers if case.id in answer["skipped"]]
        assert refusals == [f"It was already approved by {winner}."] * 2


async def test_only_what_needs_no_look_is_listed_or_approved(shop):
    await shop.db.write(house_rules.keep, HouseRules(agent_limit={"USD": 100_00}, two_person_limit={"USD": 500_00}))
    await shop.act(await waiting(shop, "MINE"), "take")
    others = [
        await waiting(shop, "LARGE", "100.01"),
        await waiting(shop, "FOR-TWO", "500.01"),
        await waiting(shop, "LATE", placed_at="2025-01-01", delivered_at="2025-01-05"),
        await waiting(shop, "UNSHIPPED", status="paid", delivered_at=None),
        await waiting(shop, "LOST", request={"reason": "not_received"}),
        await waiting(shop, "GIFT", request={"gift": {"email": "recipient@example.com"}, "remedy": "store_credit"}),
        await shop.act(await waiting(shop, "EDITED"), "edit", amount="5.00", note="Used"),
    ]
    assert (orders_listed(shop), orders_listed(shop, MANAGER)) == (["MINE"], ["LARGE"])
    answer = await approve(
        shop, [{"id": c.id, "revision": c.revision, "proposal": c.proposal.digest()} for c in others]
    )
    assert answer["approved"] == []
    assert [shop.case(case) for case in others] == others


async def test_what_changed_after_the_list_was_shown_is_skipped_with_its_reason(shop):
    names = ("EDITED", "TAKEN", "NOTED", "REFUNDED", "CALLED", "OVER", "SAME")
    made = {name: await waiting(shop, name, "90.00" if name == "OVER" else "40.00") for name in names}
    rows = listed(shop)
    await shop.act(made["EDITED"], "edit", MANAGER, amount="5.00", note="Used")
    await shop.act(made["TAKEN"], "take", OTHER_AGENT)
    await shop.act(made["NOTED"], "note", OTHER_AGENT, note="Ring first")
    await shop.imports(order(id="REFUNDED", email="REFUNDED@example.com", refunded="15.00"))
    await shop.db.write(messages.save_conversation, "chat", {})
    await shop.db.write(handovers.ask, "chat", "shipped_change", None, "CALLED")
    await shop.db.write(house_rules.keep, HouseRules(agent_limit={"USD": 80_00}))
    answer = await approve(shop, rows)
    assert {name: answer["skipped"].get(case.id, "").split(",")[0] for name, case in made.items()} == {
        "EDITED": plain_cases.CHANGED,
        "TAKEN": "A colleague has it.",
        "NOTED": "Read the card.",
        "REFUNDED": "The order changed after this proposal was made",
        "CALLED": "The customer is waiting for a person.",
        "OVER": "Needs a manager.",
        "SAME": "",
    }
    assert {name: shop.paid(name) for name in names if shop.paid(name)} == {"SAME": ["40.00"]}


async def test_a_case_from_the_chat_is_plain_until_the_customer_writes_again(shop, chat):
    await shop.imports(order())
    await chat.say(f"The kettle in order A123 came broken, my e-mail is {EMAIL}", "yes")
    rows = listed(shop)
    await shop.wait(minutes=1)
    await chat.say("Oh, it works after all")
    answer = await approve(shop, rows)
    assert answer["skipped"] == {only_case(chat).id: "The customer has written since they asked."}
    assert (listed(shop), shop.paid()) == ([], [])


async def test_a_case_is_not_plain_once_a_file_has_come_that_only_the_mailbox_has(shop):
    await shop.case_for(order(), CUSTOMER)
    assert orders_listed(shop) == ["A123"]
    await shop.db.write(messages.add, "mail", CUSTOMER.conversation_id, "customer", {"text": "", "files": ["a.pdf"]})
    assert orders_listed(shop) == []


async def test_a_case_over_the_automatic_limit_is_plain_and_a_run_has_bounds(shop, monkeypatch):
    rules = HouseRules(auto_approve_limit={"USD": 10_00}, auto_approve_daily_cap={"USD": 10_00})
    await shop.db.write(house_rules.keep, rules)
    for order_id in "ABC":
        await waiting(shop, order_id)
    rows = listed(shop)
    monkeypatch.setattr(plain_cases, "MOST_AT_ONCE", 2)
    assert orders_listed(shop) == ["A", "B"]
    with pytest.raises(Refusal, match="Tick from 1 to 2 cases"):
        await approve(shop, rows)
    monkeypatch.setattr(plain_cases, "LONGEST_RUN_S", -1)
    assert "was not tried" in (await approve(shop, rows[:1]))["skipped"][rows[0]["id"]]
    assert [shop.paid(order_id) for order_id in "ABC"] == [[], [], []]
