import time

import pytest
from opentelemetry import trace

from telemetry import names
from tests.support.example_service import ORDER_SECRET
from tests.support.shop import order
from workflow.integrations.http.orders import MAX_ANSWER_BYTES, HttpFetcher
from workflow.orders.source import SourceDown

A123 = order().model_dump_json(exclude_defaults=True)
FAULTS = {
    "an error": (500, "answered 500"),
    "too many requests": (429, "answered 429"),
    "no content": (204, "answered 204"),
    "a wrong secret": (401, "REFUNDBOT_ORDER_SECRET"),
    "a redirect": (302, "redirect"),
    "a dropped connection": (lambda handler: None, "connection"),
    "another order": (A123.replace("A123", "A1234"), "another order"),
    "a web page": ("<html>Log in</html>", "JSON"),
    "an empty body": ("", "JSON"),
    "null": ("null", "not a valid order"),
    "an empty list": ("[]", "not a valid order"),
    "a misspelt key": (A123.replace('"email"', '"emial"'), "did you mean 'email'"),
    "a key twice": (A123.replace("{", '{"status": "paid",', 1), "given twice"),
    "half a cent": (A123.replace('"40.00"', "40.005"), "unit_price"),
    "deep nesting": ("[" * 100_000, "JSON"),
    "Latin-1": (A123.replace("Kettle", "Café").encode("latin-1"), "UTF-8"),
    "a huge body": (A123 + " " * MAX_ANSWER_BYTES, "over the limit"),
}


@pytest.mark.parametrize("name", FAULTS)
async def test_only_a_404_means_that_there_is_no_such_order(service, fetcher, name):
    service.fault, cause = FAULTS[name]

    with pytest.raises(SourceDown, match=cause) as down:
        await fetcher.fetch("A123")

    assert service.asked == ["A123"]
    assert "ava@" not in str(down.value)


async def test_an_id_reaches_the_service_as_one_parameter(service, fetcher):
    odd = "#A 1&id=A123/../订单"
    service.has(order(id=odd))

    assert (await fetcher.fetch(odd)).id == odd
    assert await fetcher.fetch("Z9") is None
    assert service.asked == [odd, "Z9"]


async def test_numbers_and_a_byte_order_mark_are_read_exactly(service, fetcher):
    service.fault = "\ufeff" + A123.replace('"40.00"', "40.1").replace('"A123"', "1001")

    found = await fetcher.fetch("#1001")

    assert (found.id, str(found.lines[0].unit_price)) == ("1001", "40.10")


async def test_each_try_is_a_span_that_the_service_is_told_of(shop, service, exported):
    service.fault = lambda handler: setattr(service, "fault", None)

    await shop.orders.refresh("A123")

    spans = [span for span in exported.get_finished_spans() if span.name == names.FETCH_ORDER_SPAN]
    cause = "The connection to the order service at REFUNDBOT_ORDER_URL failed (it hung up without a proper answer)."
    assert [dict(span.attributes) for span in spans] == [
        {names.TRY: 1, names.ERROR_TYPE: "SourceDown", names.CAUSE: cause},
        {names.TRY: 2, names.ORDER_FOUND: True},
    ]
    told = [headers["traceparent"].split("-")[2] for headers in service.headers]
    assert told == [trace.format_span_id(span.context.span_id) for span in spans]


async def test_an_answer_that_trickles_in_is_cut_off(service):
    def trickle(handler):
        handler.send_response(200)
        handler.end_headers()
        for _ in range(100):
            handler.wfile.write(b" ")
            time.sleep(0.05)

    service.fault, fetcher = trickle, HttpFetcher(service.url, ORDER_SECRET, timeout_s=0.3)
    with pytest.raises(SourceDown, match="in time"):
        await fetcher.fetch("A123")
    await fetcher.close()
