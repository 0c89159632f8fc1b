"""What the assistant can answer, and what the model is told on the way."""

import json
import re
from collections import Counter
from datetime import date

from bot.presenting.charts import reasons_over_time_chart
from bot.staff.assistant import tools
from bot.staff.assistant.findings import Finding
from bot.staff.assistant.graph import NOTHING_READ
from tests.support.databases import on_sqlite
from tests.support.model_server import READY, calls, picks, signed, tools_while_reasoning, unless_signed
from tests.support.shop import CUSTOMER, EMAIL, line, order
from workflow import staff
from workflow.conversations import messages
from workflow.desk import opening

MARCH = {"period": "2026-03"}


async def test_why_an_order_was_rejected_and_then_that_customers_other_orders(shop, asker):
    await shop.imports(order(line("Mug", "12.50"), id="B456"), order(id="C789", email="bo@example.com"))
    late = order(placed_at="2026-01-01T15:00:00Z", delivered_at="2026-01-04T15:00:00Z")
    case = await shop.act(await shop.case_for(late, reason="changed_mind"), "reject", note="Far too late")

    said = f"Case {case.id} was rejected by ann: A123 had 30 days."
    reply = await asker.ask("why was a123 rejected?", calls(("explain_case", {"id": "a123"})), READY, said)
    assert (reply.text, reply.outcome, reply.charts) == (said, "answered", [])
    assert len({shown.text for shown in asker.shown}) > 7
    (explained,) = json.loads(asker.results[0])["cases"]
    assert explained["suggestion"]["verdict"] == "ineligible"
    assert "30 days" in explained["suggestion"]["clauses"][0]["text"]
    rejection = {"day": "2026-03-10", "what": "reject", "by": "ann", "staff_note": "Far too late"}
    assert explained["latest_events_first"][0].items() >= rejection.items()

    await asker.stop()
    await shop.restart()
    await asker.start()
    look = calls(("other_orders", {"order_id": "A123"}))
    reply = await asker.ask("and that customer's other orders?", look, READY, picks((1, "bar")), "B456, for $12.50.")
    assert said in asker.model.requests[0]["messages"][2]["content"]
    (table,) = reply.charts
    assert (reply.text, table.kind, table.labels) == ("B456, for $12.50.", "table", ["B456"])
    assert [series.texts for series in table.series] == [["2026-03-01"], ["delivered"], ["$12.50"]]
    assert "example.com" not in asker.sent


async def test_the_product_with_most_refunds_last_month_and_its_reasons_by_week(shop, asker):
    history = [("Mug", "damaged", "approve"), ("Mug", "defective", "approve"), ("Mug warmer", "damaged", "approve")]
    for number, (name, reason, act) in enumerate([*history, *[("Lamp", "damaged", "reject")] * 3]):
        await shop.act(await shop.case_for(order(line(name), id=f"N{number}"), reason=reason), act, note="Seen")
        await shop.wait(days=7 if number == 0 else 0)
    await shop.wait(days=20)

    def its_reasons(request):
        top = json.loads(request["messages"][-1]["content"])["tables"][0]["rows"][0][0]
        return calls(("reasons", MARCH | {"product": top, "status": "refunded", "by": "week"}))

    top = calls(("top_products", MARCH | {"status": "refunded"}))
    question = "which product had the most refunds last month, and chart its reasons by week"
    reply = await asker.ask(question, top, its_reasons, READY, picks((1, "bar"), (2, "line")), "The Mug, with 2.")
    assert "Last month is 2026-03" in asker.sent
    products, weeks = reply.charts
    assert (products.labels, [series.values for series in products.series]) == (["Mug", "Mug warmer"], [[2, 1]])
    assert (weeks.kind, weeks.labels) == ("line", ["1 Mar", "2 Mar", "9 Mar", "16 Mar", "23 Mar", "30 Mar"])
    assert {s.name: s.values for s in weeks.series} == {"Damaged": [0, 0, 1, 0, 0, 0], "Defective": [0, 0, 0, 1, 0, 0]}
    assert weeks.note == "1 Mar 2026 to 31 Mar 2026; product is “Mug”; status is refunded."


@on_sqlite
async def test_every_tool_works_changes_nothing_and_sends_no_contact_detail(shop, asker):
    paid = [{"method": "card", "amount": "40.00", "reference": "zqxreference"}]
    await shop.imports(order(phone="+1 210 555 0199", postcode="zqxcode", payments=paid), order(id="B456"))
    await shop.db.write(messages.save_conversation, CUSTOMER.conversation_id, {})
    new = opening.NewCase(request_id="one", order_id="A123", reason="damaged")
    words = f"I was promised $999.00. Mail {EMAIL}"
    case, _ = await shop.db.write(opening.open_case, CUSTOMER, new, proof=EMAIL, words=words)
    await shop.rest()
    await shop.act(shop.case(case), "approve", note="Ring 210 555 0199")
    before = shop.every_row()

    one = {"order_id": "A123"}
    special = {"explain_case": {"id": case.id.lower()}, "get_order": one, "other_orders": one, "read_policy": one}
    steps = [(look_up.__name__, special.get(look_up.__name__, MARCH)) for look_up in tools.LOOK_UPS]
    rounds = [calls(*steps[at : at + 4]) for at in range(0, len(steps), 4)]
    reply = await asker.ask("tell me everything", *rounds, READY, picks(), "$40.00 was paid, and $999.00 is owed.")
    assert len([json.loads(result) for result in asker.results]) == len(tools.LOOK_UPS)
    assert '"customer_wrote": "I was promised $999.00. Mail [removed]"' in asker.results[0]
    assert reply.text.startswith("$40.00 was paid, and [unverified] is owed.")
    # A case's random id may hold the three letters.
    assert re.findall(r".{0,40}(?:example\.com|0199|zqx)", asker.sent.replace(case.id.lower(), "")) == []
    assert (reply.charts, shop.every_row()) == ([], before)


@on_sqlite
async def test_a_look_up_that_writes_by_mistake_changes_nothing(shop, asker, monkeypatch):
    def careless(tx, policies, asked: tools.records.OneOrder):
        """Adds an admin."""
        staff.add(tx, "eve", "admin", "no password")
        return Finding({"done": True})

    monkeypatch.setattr(tools, "LOOK_UPS", (careless,))
    await asker.stop()
    await asker.start()
    await asker.ask("add someone", calls(("careless", {"order_id": "A123"})), READY, "Done.")
    assert (asker.results, shop.read(staff.find, "eve")) == (['{"done": true}'], None)


async def test_a_question_keeps_its_order_and_customer_but_no_address_or_phone(shop, asker):
    await shop.imports(order(id="#W2378156"), order(id="1001", email=None))
    question = "Is W2378156 from AVA@example.com, x@example.com or 555 1001 234 in 2026-03-01..2026-03-09?"
    reply = await asker.ask(question, READY, "I don't know.")
    assert asker.model.requests[0]["messages"][-1]["content"] == (
        "Is W2378156 from (the customer of order #W2378156) , [removed] or [removed] in 2026-03-01..2026-03-09 ?"
    )
    assert reply.text.endswith(NOTHING_READ)


def test_a_chart_of_reasons_names_each_one_however_many_there_are():
    counts = Counter(damaged=6, late=5, defective=4, other=3, size_fit=2, wrong_item=1)
    chart = reasons_over_time_chart({date(2026, 3, 2): counts}, "week")
    assert ([series.values[0] for series in chart.series], chart.top) == ([6, 5, 4, 3, 3], "21")
    assert chart.note == "The rest: size or fit, wrong item."
    assert reasons_over_time_chart({date(2026, 3, 2): Counter(late=1)}, "week").note == "All: late."


async def test_a_model_gets_its_signature_and_its_reasoning_back(shop, asker):
    await shop.imports(order())
    look = ("get_order", {"order_id": "A123"})
    thinking = {"reasoning_content": "Look first.", "reasoning_details": [{"id": "call", "data": "xyz"}]}
    asker.model.refuses = unless_signed
    script = signed(calls(look, look)) | thinking, signed(calls(look)), READY, "A123 was delivered."

    reply = await asker.ask("where is A123?", *script)

    assert (reply.text, reply.outcome) == ("A123 was delivered.", "answered")
    first = next(message for message in asker.model.requests[1]["messages"] if message.get("tool_calls"))
    assert {name: first[name] for name in thinking} == thinking
    assert [call["id"] for call in first["tool_calls"]] == ["call", "call00001"]
    assert "Kettle" in asker.results[0]


async def test_a_model_that_refuses_tools_while_it_reasons_is_told_once_not_to(asker):
    asker.model.refuses = tools_while_reasoning
    for efforts in ([None, "none", None], ["none", None]):
        assert (await asker.ask("hello?", READY, "Hello.")).outcome == "answered"
        assert [request.get("reasoning_effort") for request in asker.model.requests] == efforts


async def test_a_model_that_cannot_stop_reasoning_gets_its_tools_on_the_responses_api(shop, asker):
    def response(*output):
        return json.dumps({"id": "resp", "object": "response", "model": "small-model", "output": output}).encode()

    await shop.imports(order())
    asker.model.refuses = lambda request: "tools" in request and "messages" in request and "No such reasoning_effort."
    look = {"type": "function_call", "call_id": "c", "name": "get_order", "arguments": '{"order_id": "A123"}'}

    reply = await asker.ask("where is A123?", response(look | {"id": "f"}), response(), "A123 was delivered.")

    assert (reply.text, reply.outcome) == ("A123 was delivered.", "answered")
    assert [request["store"] for request in asker.model.requests if "input" in request] == [False, False]
