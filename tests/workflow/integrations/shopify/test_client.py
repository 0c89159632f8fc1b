import asyncio
import socket
import time

import pytest
from opentelemetry import trace
from pydantic import ValidationError

from bot.app import open_shop
from bot.settings import Settings
from tests.workflow.integrations.shopify import server
from tests.workflow.integrations.shopify.server import CLIENT_ID, CLIENT_SECRET, STORE, TOKEN
from workflow.integrations.shopify.client import (
    MAX_TRIES,
    Client,
    ClientCredentials,
    Denied,
    FixedToken,
    MaybeExecuted,
    NotExecuted,
)

QUERY = "query Names { orders(first: 1) { nodes { name } } }"
NO_ORDERS = {"orders": {"nodes": []}}
CLOSE = "mutation Close($id: ID!) { orderClose(input: {id: $id}) { order { email } } }"


@pytest.fixture
def closed(shopify):
    """The orders that the mutation has run on."""
    gids = []

    def close(info, input):
        gids.append(input["id"])
        return {"order": {"email": "ava@example.com"}}

    shopify.mutations["orderClose"] = close
    return gids


@pytest.fixture
async def app(shopify):
    client = shopify.client(ClientCredentials(CLIENT_ID, CLIENT_SECRET))
    yield client
    await client.close()


async def test_calls_at_once_share_one_token(shopify, app):
    assert await asyncio.gather(*(app.call(QUERY) for _ in range(5))) == [NO_ORDERS] * 5
    assert len(shopify.granted) == 1


async def test_a_token_is_renewed_before_it_expires(shopify, app):
    shopify.token_life_s = 0.2
    await app.call(QUERY)
    await asyncio.sleep(0.11)
    await app.call(QUERY)
    assert [request.headers["x-shopify-access-token"] for request in shopify.requests] == shopify.granted


async def test_a_revoked_token_is_replaced_and_the_mutation_runs_once(shopify, app, closed):
    await app.call(QUERY)
    shopify.tokens.clear()
    await app.call(CLOSE, {"id": "1"})
    assert (len(shopify.granted), closed) == (2, ["1"])


async def test_a_new_token_that_is_turned_down_too_ends_the_call(shopify, app):
    shopify.fail_next(server.answer(401), times=9)
    with pytest.raises(NotExecuted, match="CLIENT_SECRET"):
        await app.call(QUERY)
    assert len(shopify.requests) == 2


@pytest.mark.parametrize(
    ("credentials", "setting"),
    [(FixedToken("mistaken"), "ACCESS_TOKEN"), (ClientCredentials(CLIENT_ID, "mistaken"), "CLIENT_SECRET")],
)
async def test_wrong_credentials_name_the_setting_and_not_its_value(shopify, credentials, setting):
    client = shopify.client(credentials)
    with pytest.raises(NotExecuted, match=f"REFUNDBOT_SHOPIFY_{setting}") as fault:
        await client.call(QUERY)
    await client.close()
    assert "mistaken" not in str(fault.value)


@pytest.mark.parametrize("fault", [server.throttle(0.2), server.answer(429, **{"Retry-After": "0.2"})])
async def test_a_throttled_call_waits_as_long_as_shopify_says(shopify, client, closed, fault):
    shopify.fail_next(fault)
    began = time.monotonic()
    await client.call(CLOSE, {"id": "1"})
    assert time.monotonic() - began >= 0.2
    assert closed == ["1"]


@pytest.mark.parametrize(("wait_s", "tries"), [(0.01, MAX_TRIES), (3600, 1)])
async def test_throttling_is_not_waited_out_for_ever(shopify, client, wait_s, tries):
    shopify.fail_next(server.throttle(wait_s), times=99)
    with pytest.raises(NotExecuted, match="limiting"):
        await client.call(QUERY)
    assert len(shopify.requests) == tries


@pytest.mark.parametrize(
    "fault",
    [
        server.lose_the_reply,
        server.answer(500, after_running=True),
        server.answer(200, b"<html>", after_running=True),
        server.error_in_a_200("INTERNAL_SERVER_ERROR", after_running=True),
        server.error_in_a_200(None, after_running=True),
    ],
)
async def test_a_mutation_that_may_have_run_is_never_repeated(shopify, client, closed, fault):
    shopify.fail_next(fault)
    with pytest.raises(MaybeExecuted):
        await client.call(CLOSE, {"id": "1"})
    assert closed == ["1"]


async def test_a_call_that_timed_out_may_still_be_running(shopify):
    client = shopify.client(timeout_s=0.4)
    shopify.fail_next(server.answer_late(0.6))
    with pytest.raises(MaybeExecuted) as fault:
        await client.call(QUERY)
    await client.close()
    assert fault.value.in_flight


async def test_a_denied_mutation_did_not_run_but_one_with_a_denied_result_did(store, client, closed):
    store.withheld = {"email"}
    with pytest.raises(MaybeExecuted):
        await client.call(CLOSE, {"id": "1"})
    store.scopes = {"read_orders"}
    with pytest.raises(Denied):
        await client.call(CLOSE, {"id": "2"})
    assert closed == ["1"]


@pytest.mark.parametrize(
    "query",
    [
        "query { orders(first: 1) { nodes { invented } } }",
        "query { orders(first: 250) { nodes { lineItems(first: 250) { nodes { id } } } } }",
        "query {",
    ],
)
async def test_a_query_that_is_invalid_or_too_dear_did_not_run(client, query):
    with pytest.raises(NotExecuted, match="turned the request down"):
        await client.call(query)


@pytest.mark.parametrize(("status", "words"), [(402, "frozen"), (404, "SHOPIFY_STORE"), (301, "SHOPIFY_STORE")])
async def test_a_store_that_turns_calls_away_is_explained(shopify, client, status, words):
    shopify.fail_next(server.answer(status, Location=shopify.url))
    with pytest.raises(NotExecuted, match=words):
        await client.call(QUERY)
    assert len(shopify.requests) == 1


async def test_a_refused_connection_ran_nothing():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        client = Client(f"http://127.0.0.1:{deaf.getsockname()[1]}", FixedToken(TOKEN))
        with pytest.raises(NotExecuted, match="connection"):
            await client.call(CLOSE, {"id": "1"})
        await client.close()


async def test_a_call_has_a_span_that_shopify_is_told_of(shopify, client, exported):
    await client.call(QUERY)
    [span] = exported.get_finished_spans()
    assert dict(span.attributes) == {"graphql.operation.type": "query", "graphql.operation.name": "Names"}
    assert trace.format_span_id(span.context.span_id) in shopify.requests[0].headers["traceparent"]


@pytest.mark.parametrize(
    "credentials",
    [{"shopify_access_token": TOKEN}, {"shopify_client_id": CLIENT_ID, "shopify_client_secret": CLIENT_SECRET}],
)
async def test_the_settings_reach_the_store_with_either_kind_of_credentials(shopify, tmp_path, credentials):
    shopify.store.add_order("#1001")
    where = {"shopify_store": STORE, "shopify_api_base": shopify.url}
    with open_shop(Settings(data_dir=tmp_path, orders="shopify", **where, **credentials)) as shop:
        assert await shop.orders.refresh("1001")
        await shop.fetcher.close()


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({}, "SHOPIFY_STORE: is needed"),
        ({"shopify_store": "www.my-shop.example", "shopify_access_token": TOKEN}, "myshopify.com"),
        ({"shopify_store": STORE, "shopify_client_id": CLIENT_ID}, "needs REFUNDBOT_SHOPIFY_CLIENT_ID and"),
        ({"shopify_store": STORE, "shopify_client_id": CLIENT_ID, "shopify_access_token": TOKEN}, "not both"),
    ],
)
def test_settings_that_cannot_work_stop_the_start(tmp_path, given, words):
    with pytest.raises(ValidationError, match=words):
        Settings(data_dir=tmp_path, orders="shopify", **given)
