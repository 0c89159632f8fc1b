"""A local Admin API that executes requests on Shopify's published schema. It is not Shopify.

`mutations` maps a mutation's name to `resolver(info, **arguments)`, and `queries` does so for further root fields.
`fail_next` queues a fault for one request. A fault is a function of `run`, which executes the request and gives the
`Reply`; it returns the reply to send, or None to drop the connection.
"""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl

from graphql import GraphQLError, execute_sync, get_named_type, get_operation_ast, parse, validate

from tests.support.local_server import LocalServer
from tests.workflow.integrations.shopify.schema import access, cost, schema
from tests.workflow.integrations.shopify.store import Store
from workflow.integrations.shopify.client import API_VERSION, Client, FixedToken

STORE = "example-shop.myshopify.com"
TOKEN = "fixed-token-of-the-stand-in"
CLIENT_ID, CLIENT_SECRET = "id-of-the-stand-in", "secret-of-the-stand-in"
MAX_COST = 1_000
MAX_PAGE = 250


@dataclass
class Reply:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    operation: str
    query: str
    variables: dict
    headers: dict


def lose_the_reply(run):
    run()


def drop_the_request(run):
    return None


def answer(status=200, body=None, *, after_running=False, **headers):
    def fault(run):
        if after_running:
            run()
        return Reply(body or {"errors": "Something went wrong"}, status, headers)

    return fault


def error_in_a_200(code, message="Something went wrong", *, after_running=False):
    return answer(200, {"errors": [{"message": message, "extensions": {"code": code}}]}, after_running=after_running)


def throttle(wait_s=0.01):
    bucket = {"maximumAvailable": 2000, "currentlyAvailable": 0, "restoreRate": 100}
    figures = {"requestedQueryCost": wait_s * 100, "actualQueryCost": None, "throttleStatus": bucket}
    errors = [{"message": "Throttled", "extensions": {"code": "THROTTLED"}}]
    return answer(200, {"errors": errors, "extensions": {"cost": figures}})


def answer_late(seconds):
    def fault(run):
        reply = run()
        time.sleep(seconds)
        return reply

    return fault


@lru_cache(maxsize=256)
def _checked(query):
    try:
        document = parse(query)
    except GraphQLError as error:
        return None, [error]
    return document, validate(schema(), document)


def _page(nodes, first=None, after=None, **_):
    if first is None or not 0 <= first <= MAX_PAGE:
        raise GraphQLError(f"first must be given, and at most {MAX_PAGE}")
    start = int(after or 0)
    edges = [{"node": node, "cursor": str(n)} for n, node in enumerate(nodes[start : start + first], start + 1)]
    info = {"hasNextPage": start + first < len(nodes), "endCursor": edges[-1]["cursor"] if edges else None}
    return {"nodes": [edge["node"] for edge in edges], "edges": edges, "pageInfo": info}


def _type_of(value, *_):
    return value.get("__typename") or value["id"].split("/")[3]


class Shopify(LocalServer):
    def __init__(self, store=None):
        schema()
        super().__init__(_Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.lock = threading.RLock()
        self.reset(store)

    def reset(self, store=None):
        self.store = store or Store()
        self.mutations, self.queries = {}, {}
        self.requests, self.faults = [], []
        self.tokens, self.granted = {TOKEN}, []
        self.token_life_s = 86_399
        self.version = API_VERSION

    @property
    def settings(self):
        return {"shopify_store": STORE, "shopify_access_token": TOKEN, "shopify_api_base": self.url}

    @property
    def environment(self):
        return {f"REFUNDBOT_{name.upper()}": value for name, value in self.settings.items()}

    def client(self, credentials=None, **options):
        return Client(self.url, credentials or FixedToken(TOKEN), **options)

    def fail_next(self, fault, *, on="", times=1):
        """`on` is a text that the request's query must contain, such as a mutation's name."""
        self.faults += [(on, fault)] * times

    def grant(self, form):
        if form != {"grant_type": "client_credentials", "client_id": CLIENT_ID, "client_secret": CLIENT_SECRET}:
            return Reply({"error": "invalid_client"}, 400)
        with self.lock:
            self.granted.append(token := f"granted-token-{len(self.granted) + 1}")
            self.tokens.add(token)
        return Reply({"access_token": token, "scope": ",".join(self.store.scopes), "expires_in": self.token_life_s})

    def graphql(self, body, headers):
        if headers.get("x-shopify-access-token") not in self.tokens:
            return Reply({"errors": "[API] Invalid API key or access token"}, 401)
        query, variables = body["query"], body.get("variables") or {}
        document, errors = _checked(query)
        name = document and get_operation_ast(document).name
        with self.lock:
            self.requests.append(Request(name.value if name else "", query, variables, headers))
            due = next((each for each in self.faults if each[0] in query), None)
            if due:
                self.faults.remove(due)

        def run():
            if errors:
                return Reply({"errors": [error.formatted for error in errors]})
            with self.lock:
                return Reply(self._execute(document, variables), headers={"X-Shopify-API-Version": self.version})

        return due[1](run) if due else run()

    def _execute(self, document, variables):
        if (asked := cost(document, variables)) > MAX_COST:
            return {"errors": [{"message": f"Query cost is {asked}", "extensions": {"code": "MAX_COST_EXCEEDED"}}]}
        store = self.store
        root = {
            "order": lambda id: store.order(id),
            "orders": store.search,
            "shop": store.shop,
            "product": lambda id: next((each for each in store.products if each["id"] == id), None),
            **dict.fromkeys(("node", "refund", "fulfillment", "fulfillmentOrder"), lambda id: store.find(id)),
            "currentAppInstallation": {"accessScopes": [{"handle": scope} for scope in sorted(self._scopes())]},
        }
        result = execute_sync(
            schema(), document, root, variable_values=variables, field_resolver=self._resolve, type_resolver=_type_of
        )
        if result.errors and not any(error.path for error in result.errors):
            return {"errors": [error.formatted for error in result.errors]}
        return result.formatted

    def _scopes(self):
        return self.store.scopes | {scope.replace("write_", "read_") for scope in self.store.scopes}

    def _resolve(self, source, info, **arguments):
        name, parent, result = info.field_name, info.parent_type, get_named_type(info.return_type).name
        needs, protected = access(parent.name, name, result)
        if needs and not all(scopes & self._scopes() for scopes in needs):
            raise GraphQLError(f"Access denied for {name} field.", extensions={"code": "ACCESS_DENIED"})
        if protected in self.store.withheld:
            raise GraphQLError(f"This app is not approved to use the {name} field.")
        if parent is schema().mutation_type:
            return self.mutations[name](info, **arguments)
        if parent is schema().query_type and name in self.queries:
            value = self.queries[name](info, **arguments)
        elif callable(value := source[name]):
            value = value(**arguments)
        if name == "shippingLines" and not arguments.get("includeRemovals"):
            value = [line for line in value if not line["isRemoved"]]
        if result.endswith("Connection"):
            return _page(value, **arguments)
        return value[: arguments["first"]] if arguments.get("first") is not None else value


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.path == "/admin/oauth/access_token":
            reply = self.server.grant(dict(parse_qsl(body)))
        elif self.path == f"/admin/api/{API_VERSION}/graphql.json":
            reply = self.server.graphql(json.loads(body), {k.lower(): v for k, v in self.headers.items()})
        else:
            reply = Reply({"errors": "Not Found"}, 404)
        if reply is None:
            return
        content = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {"Content-Length": len(content), **reply.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass
