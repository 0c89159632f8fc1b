"""Every way into a real server, tried by everyone. Whoever a row doesn't name must be refused, with nothing changed."""

import itertools
import json
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import pytest

from tests.support.databases import another_program
from tests.support.pictures import picture
from tests.support.server import eventually
from tests.support.shop import EMAIL, line, order
from tests.support.visitors import Visitor
from tests.system.access import listing
from workflow.store.postgres import Postgres
from workflow.store.postgres.backend import SANDBOX_TABLE
from workflow.store.tables import metadata

ADMIN = ("admin",)
MANAGERS = ("manager", *ADMIN)
STAFF = ("agent", *MANAGERS)
OWNER = ("owner",)
CUSTOMERS = ("another customer", *OWNER)
EVERYONE = ("stranger", "disabled", *CUSTOMERS, *STAFF)
NO_ONE = ()
PRIVATE = (EMAIL, "Heirloom")
TO_THE_CHAT = ("/chat", "/chat#withdraw", "/chat/login?tried=1")


class Route(NamedTuple):
    allowed: tuple
    refusals: tuple = (401,)
    path: str | None = None
    sent: dict | None = None


class Act(NamedTuple):
    state: str
    fields: dict | None = None
    allowed: tuple = STAFF
    name: str | None = None


def _admins(path=None, **form):
    return Route(ADMIN, (303, 401, 403), path, {"data": form, "headers": {"X-In-Place": "1"}} if form else None)


def an_order(order_id, price="40.00", category="home", email=EMAIL):
    now = datetime.now(UTC)
    dates = {"placed_at": now - timedelta(5), "delivered_at": now - timedelta(2)}
    return order(line("Heirloom vase", price, category=category), id=order_id, email=email, **dates).model_dump(
        mode="json"
    )


ADJUSTMENT = {"order_id": "A123", "reason": "other", "adjustment": {"kind": "goodwill", "amount": "1.00"}}
SIZES = [{"sku": sku, "name": sku, "price": cost, "currency": "USD"} for sku, cost in (("SHORT", "40"), ("TALL", "45"))]
VASES = {"id": "vase", "name": "Vase", "variants": SIZES}
EXPORT = json.dumps([an_order("UPLOADED")]).encode()
UPLOAD = json.dumps({"files": [{"name": "orders.json", "size": len(EXPORT)}], "dry_run": False})
A_PHOTO = {"files": {"file": ("photo.jpg", picture(size=(40, 30)), "image/jpeg")}}
OPEN = Route(EVERYONE)
# These have tables or tests of their own, below.
BY_ACT = BY_ACTION = BY_ITS_TEST = None

BEHIND_EACH_DOOR = {
    "GET /public/{filename:path}": Route(EVERYONE, path="/public/desk.css"),
    "GET /assets/{filename:path}": Route(NO_ONE, (400, 404, 422), path="/assets/..%2F..%2Fserver.py"),
    "GET /avatars/{avatar_id:str}": Route(EVERYONE, path="/avatars/default"),
    "GET /favicon": OPEN,
    "GET /logo": OPEN,
    "GET /auth/config": OPEN,
    "GET /project/translations": OPEN,
    "POST /set-session-cookie": OPEN,
    "GET /user": Route((*CUSTOMERS, *STAFF)),
    "GET /project/settings": Route((*CUSTOMERS, *STAFF)),
    "POST /project/action": BY_ACTION,
    "SOCKET /ws/socket.io": BY_ITS_TEST,
}
ROUTES = {
    **{
        way.replace(" ", f" {door}"): route and route._replace(path=route.path and door + route.path)
        for door in ("/chat", "/staff")
        for way, route in BEHIND_EACH_DOOR.items()
    },
    "GET /": OPEN,
    "GET /widget.js": OPEN,
    "GET /healthz": OPEN,
    "GET /metrics": Route(STAFF),
    "GET /api/v1/openapi.json": OPEN,
    "HEAD /api/v1/openapi.json": OPEN,
    "GET /chat": OPEN,
    "GET /chat/": OPEN,
    "GET /chat/login": OPEN,
    "GET /chat/withdraw": OPEN,
    "GET /chat/link/{token}": Route(NO_ONE, (410,), "/chat/link/made-up"),
    "GET /chat/case/{token}": Route(NO_ONE, (410,), "/chat/case/made-up"),
    "POST /chat/link/{token}": Route(NO_ONE, (410,), "/chat/link/made-up"),
    "POST /chat/project/file": Route(CUSTOMERS, sent=A_PHOTO),
    "GET /chat/photos/{photo_id}": Route(OWNER, (404,)),
    "GET /returns/{token}": Route(NO_ONE, (404,), "/returns/made-up"),
    "GET /returns/{token}/qr.svg": Route(NO_ONE, (404,), "/returns/made-up/qr.svg"),
    "GET /staff": Route(STAFF, (303,)),
    "GET /staff/": Route(STAFF, (303,)),
    "GET /logo.png": Route(NO_ONE, (404,)),
    "GET /setup": Route(NO_ONE, (404,)),
    "POST /setup": Route(NO_ONE, (404,), sent={"data": {"name": "eve", "password": "x" * 9, "again": "x" * 9}}),
    "GET /staff/static/{name}": Route(EVERYONE, path="/staff/static/admin.css"),
    **{
        f"GET /staff/admin{page}": _admins() for page in ("", "/", "/checks", "/changes", "/trial", "/wording", "/help")
    },
    "GET /staff/admin/{slug}": _admins("/staff/admin/mail"),
    "POST /staff/admin/{slug}": _admins("/staff/admin/shop", shop_name="Heirs", own_language="en"),
    "GET /staff/admin/policy": _admins(),
    "POST /staff/admin/policy": _admins(yaml="{name: Heirs, rules: []}", applies="now", do="check"),
    "POST /staff/admin/trial": BY_ITS_TEST,
    "POST /staff/admin/wording": _admins(**{"text.thanks": "Not at all."}),
    "POST /staff/admin/help": _admins(title="Postage", text="We pay it."),
    "GET /staff/admin/staff": _admins(),
    "POST /staff/admin/staff": _admins(name="invited", role="admin"),
    "GET /staff/admin/staff/account": _admins("/staff/admin/staff/account?name=agent"),
    "POST /staff/admin/staff/account": _admins(name="agent", do="token"),
    "GET /staff/account": Route(STAFF, (303,)),
    "GET /staff/account/second-factor": Route(STAFF, (303,)),
    # With no password given.
    **{
        f"POST /staff/account/{form}": Route(NO_ONE, (401, 422))
        for form in ("password", "email", "second-factor", "second-factor/off", "recovery-codes")
    },
    "GET /staff/link/{token}": Route(NO_ONE, (410,), "/staff/link/made-up"),
    "POST /staff/link/{token}": Route(NO_ONE, (410,), "/staff/link/made-up"),
    "GET /staff/login/code": Route(NO_ONE),
    "POST /staff/login/code": Route(NO_ONE),
    "GET /staff/login/forgot": OPEN,
    "POST /staff/login/forgot": OPEN,
    "GET /staff/login/oidc": Route(NO_ONE, (404,)),
    "GET /staff/login/oidc/callback": Route(NO_ONE, (404,)),
    "GET /staff/login": OPEN,
    "POST /staff/login": Route(NO_ONE, sent={"data": {"username": "disabled", "password": "correct horse"}}),
    "POST /staff/logout": BY_ITS_TEST,
    "POST /staff/project/file": Route(NO_ONE, (403,), sent=A_PHOTO),
    "GET /staff/photos/{photo_id}": Route(STAFF, (404,)),
    "GET /staff/downloads/{file}": Route(MANAGERS, (303, 403), "/staff/downloads/customers.csv"),
    "POST /staff/orders/import": Route(ADMIN, (401, 403), sent={"params": {"upload": UPLOAD}, "content": EXPORT}),
    "POST /webhooks/stripe": Route(NO_ONE, (400,), sent={"json": {"type": "refund.updated"}}),
    "POST /webhooks/easypost": Route(NO_ONE, (400,), sent={"json": {"description": "tracker.updated"}}),
    "POST /api/v1/products": Route(STAFF, sent={"json": [{"id": "tee", "name": "T-shirt"}]}),
    "POST /api/v1/orders": Route(STAFF, sent={"json": [an_order("POSTED")]}),
    "POST /api/v1/quotes": Route(STAFF, sent={"json": {"order_id": "A123", "reason": "damaged"}}),
    "POST /api/v1/cases": Route(STAFF, sent={"json": {"request_id": "by the API", **ADJUSTMENT}}),
    "GET /api/v1/cases": Route(STAFF),
    "GET /api/v1/cases/{id}": Route(STAFF),
    "POST /api/v1/cases/{id}/decisions": BY_ACT,
    "POST /api/v1/scans": BY_ITS_TEST,
    "POST /api/v1/conversations/{id}/photos": Route(STAFF, sent={"content": picture()}),
    "POST /api/v1/conversations/{id}/messages": Route(STAFF, sent={"json": {"id": "1", "text": "hello"}}),
}
CLOSED_ROUTES = [
    *("POST /login", "POST /auth/jwt", "POST /auth/header", "GET /auth/oauth/github", "PUT /feedback", "POST /mcp"),
    *("POST /project/threads", "GET /project/thread/1", "DELETE /project/thread", "PUT /project/element"),
    *("GET /project/share/1", "GET /project/file/1", "GET /copilot/index.js", "GET /openapi.json"),
]
EVENTS = {"connect", "disconnect", "connection_successful", "client_message", "clear_session"}
ACTIONS = {
    "queue": lambda shop: {},
    "card": lambda shop: {"id": shop.case_id},
    "trace": lambda shop: {"id": shop.case_id},
    "order": lambda shop: {"text": EMAIL},
    "parcel": lambda shop: {"text": shop.case_id},
    "play_scan": lambda shop: {"case_id": shop.labelled["id"], "status": "in_transit"},
    "reply": lambda shop: {"handover_id": shop.handover_id, "id": "1", "text": "We are looking into it."},
    "open_case": lambda shop: {"new": {"request_id": "in the chat", **ADJUSTMENT}},
    "decide": BY_ACT,
    "plain_cases": lambda shop: {},
    "approve_plain": lambda shop: {"cases": [{"id": shop.case_id, "revision": 0, "proposal": "an earlier one"}]},
    "replies": lambda shop: {},
    "save_reply": lambda shop: {"title": "Sorry", "text": "We are sorry."},
    "remove_reply": lambda shop: {"title": "Thanks"},
}
# What only those who may use the command are sent.
COMMANDS = {
    "/queue": (STAFF, '"cue": "queue"'),
    "/plain": (STAFF, '"cue": "plain"'),
    "/new": (STAFF, '"cue": "new"'),
    "/receive": (STAFF, '"cue": "receive"'),
    "/report": (STAFF, '"name": "Report"'),
    "/clear": (STAFF, "no assistant to ask"),
    "/upload": (ADMIN, '"name": "Upload"'),
    "/help": (STAFF, "/queue shows"),
}
NOTE = {"note": "Checked."}
ACTS = {
    "set_policy": Act("uncovered", {"rule_id": "standard"}),
    "approve": Act("in review"),
    "approve over the limit": Act("large", allowed=MANAGERS, name="approve"),
    "edit": Act("in review", {"amount": "5.00", **NOTE}),
    "feedback": Act("in review", {"text": "Shorter."}),
    "ask": Act("in review", {"text": "Which one?"}),
    "offer": Act("in review", {"amount": "5.00", **NOTE}),
    "offer over the limit": Act("large", {"amount": "200.00", **NOTE}, MANAGERS, "offer"),
    "reject": Act("in review", NOTE),
    "resolve": Act("in review", {"how": "repair"}),
    "goods over the limit": Act("large", {"how": "replacement"}, MANAGERS, "resolve"),
    "withdraw": Act("in review"),
    "withdraw_offer": Act("offered"),
    "withdraw_question": Act("asked"),
    "withdraw_approval": Act("on its way"),
    "refund_instead": Act("accepted"),
    "note": Act("in review", NOTE),
    "take": Act("in review"),
    "assign": Act("in review", {"to": "colleague"}),
    "unassign": Act("a colleague's", allowed=MANAGERS),
    "take from a colleague": Act("a colleague's", allowed=MANAGERS, name="take"),
    "answer": Act("asked", {"text": "The blue one."}),
    "accept_offer": Act("offered"),
    "decline_offer": Act("offered"),
    "tracking": Act("on its way", {"number": "1Z999"}),
    "return_received": Act("on its way"),
    "waive_return": Act("on its way"),
    "waive_return over the limit": Act("large, on its way", allowed=MANAGERS, name="waive_return"),
    "new_label": Act("on its way, with no label"),
    "sold_out": Act("an exchange"),
    "choose": Act("an exchange, sold out", {"remedy": "refund"}),
    "settle_difference": Act("a dearer exchange, approved", {"waived": True}),
    "mark_sent": Act("an exchange, approved, in the agent's hands", allowed=("agent",)),
    "retry_exchange": Act("an exchange, approved, refused"),
    "claim": Act("failed"),
    "claim an unclear payout": Act("unclear", allowed=MANAGERS, name="claim"),
    "release": Act("claimed by a colleague", allowed=MANAGERS),
    "mark_paid": Act("claimed by the agent", {"reference": "T-1"}, ("agent",)),
    "correct_payment": Act("claimed by a colleague, and paid", {"reference": "T-2"}),
    "look_again": Act("unclear"),
    "retry_payout": Act("failed"),
    "acknowledge": Act("alarmed"),
    "reopen": Act("rejected"),
}


class Shop:
    """The server with everyone at it. The owner's order A123 has a case, a photo and a wish for a person."""

    def __init__(self, server):
        self.server, self._numbers = server, itertools.count()
        self._open = ExitStack()
        self._tables = self._open.enter_context(another_program(server.database))
        self.people = {who: Visitor(server) for who in EVERYONE}
        self.colleague = server.add_staff("colleague", "agent")
        server.post("/orders", [an_order("A123"), an_order("B234", email="bea@example.com")]).raise_for_status()
        for who, role in {"agent": "agent", "manager": None, "admin": "admin", "disabled": "admin"}.items():
            self.people[who].token = server.add_staff(who, role) if role else server.token
            self.people[who].as_staff(who).open_chat("/staff")
        server.run("staff", "disable", "disabled")
        self.people["disabled"].until("reload")
        for who in CUSTOMERS:
            self.people[who].as_guest().open_chat("/chat")
        owner = self.people["owner"]
        self.photo_id = owner.request("POST", "/chat/project/file", **A_PHOTO).json()["id"]
        owner.write(f"The vase from order A123 arrived broken, my e-mail is {EMAIL}", self.photo_id)
        owner.write("yes")
        owner.write("I want to talk to a person")
        ((self.case_id,),) = server.rows("SELECT id FROM cases WHERE order_id = 'A123'")
        ((self.handover_id,),) = server.rows("SELECT max(id) FROM handovers")
        server.post("/products", [VASES]).raise_for_status()
        self.labelled = self.case("on its way")

    def close(self):
        for part in (*self.people.values(), self._open):
            part.close()

    def sql(self, statement, *values):
        return self.server.rows(statement, *values) if values else self._tables.execute(statement).fetchall()

    def rest(self):
        driven = "SELECT 1 FROM cases WHERE next_run_at IS NOT NULL"
        paid = f"SELECT 1 FROM payouts WHERE next_check_at < '{datetime.now(UTC) + timedelta(hours=1):%F %T}'"
        eventually(lambda: not self.sql(f"{driven} UNION {paid} UNION {paid.replace('payouts', 'dispatches')}"))

    def everything(self):
        self.rest()
        # On PostgreSQL these hold what a lone server keeps in memory, or among its traces.
        names = metadata.tables.keys() - {"hits", "processes", "spans"}
        found = {name: sorted(self.sql(f"SELECT * FROM {name}"), key=repr) for name in names}
        if isinstance(self.server.database, Postgres):
            return found | {"bank": self.sql(f"SELECT * FROM {SANDBOX_TABLE} ORDER BY number")}
        return found | {"bank": self.server.rows("SELECT * FROM refunds", file="sandbox-bank.sqlite")}

    def case(self, state):
        """A new one, on an order that the owner has proved."""
        server, order_id = self.server, f"ACT{next(self._numbers)}"
        kind = {"price": "400.00"} if "large" in state else {"category": "art"} if state == "uncovered" else {}
        server.post("/orders", [an_order(order_id, **kind)]).raise_for_status()
        proved = "INSERT INTO known_orders (conversation_id, order_id) SELECT conversation_id, ? FROM cases"
        self.sql(f"{proved} WHERE id = ?", order_id, self.case_id)
        new = [{"line_id": "1", "quantity": 1, "exchange_sku": "TALL" if "dearer" in state else "SHORT"}]
        case = server.open_case(order_id, **{"remedy": "exchange", "items": new} if "exchange" in state else {})

        def act(action, token=None, **fields):
            server.act(server.get(f"/cases/{case['id']}"), action, token, **fields).raise_for_status()
            self.rest()

        if state == "asked":
            act("ask", text="Which one?")
        elif state == "offered":
            act("offer", how="repair")
        elif state == "accepted":
            act("offer", how="repair")
            act("accept_offer")
        elif state == "rejected":
            act("reject", **NOTE)
        elif state == "a colleague's":
            act("take", self.colleague)
        elif state == "alarmed":
            self.sql("UPDATE cases SET alarm = 'Look at this.' WHERE id = ?", case["id"])
        elif "on its way" in state:
            act("approve")
            if "no label" in state:
                self.sql("UPDATE dispatches SET wanted = false WHERE case_id = ?", case["id"])
        elif "sold out" in state:
            act("sold_out")
        elif "exchange, approved" in state:
            act("approve")
            # The sandbox would send it at once, and never refuses.
            change = "UPDATE dispatches SET {} WHERE kind = 'exchange' AND case_id = ?"
            self.sql(change.format("provider = 'manual'"), case["id"])
            act("return_received")
            if "hands" in state:
                act("claim", self.people["agent"].token)
            if "refused" in state:
                self.sql(change.format("provider = 'sandbox', status = 'failed'"), case["id"])
        elif state in ("failed", "unclear") or "claimed" in state:
            act("approve")
            # The sandbox bank never fails by itself.
            status = "unknown" if state == "unclear" else "failed"
            self.sql("UPDATE payouts SET status = ?, needs_staff = true WHERE case_id = ?", status, case["id"])
            self.sql("UPDATE cases SET status = 'needs_payment' WHERE id = ?", case["id"])
            if "claimed" in state:
                act("claim", self.colleague if "colleague" in state else self.people["agent"].token)
            if "paid" in state:
                act("mark_paid", self.colleague, reference="T-1")
        return server.get(f"/cases/{case['id']}")

    def refuses(self, who, attempt):
        """Returns the answer, once it is clear that it changed nothing and gave nothing away."""
        before = self.everything()
        answer = attempt(self.people[who])
        assert self.everything() == before, who
        assert not any(word in answer.text for word in PRIVATE), who
        return answer


@pytest.fixture(scope="module")
def shop(server):
    with closing(Shop(server)) as shop:
        yield shop


def others(allowed):
    return [who for who in EVERYONE if who not in allowed]


def went_through(click):
    assert click.status_code in (200, 401, 403), click.text
    return click.status_code == 200 and click.json()["response"]["ok"]


def test_every_way_in_is_in_a_table(server):
    served = {kind: set(ways) for kind, ways in json.loads((server.folder / listing.FILE).read_text()).items()}
    acts = {act.name or name for name, act in ACTS.items()}
    tabled = {"routes": set(ROUTES), "events": EVENTS, "actions": set(ACTIONS), "commands": set(COMMANDS), "acts": acts}
    assert served == tabled


@pytest.mark.parametrize("way", [way for way, route in ROUTES.items() if route])
def test_a_route(shop, way):
    route, (method, path) = ROUTES[way], way.split()

    def attempt(visitor):
        filled = route.path or path.format(id=shop.case_id, photo_id=shop.photo_id)
        return visitor.request(method, filled, **route.sent or {})

    for who in others(route.allowed):
        assert shop.refuses(who, attempt).status_code in route.refusals, who
    for who in route.allowed:
        answer = shop.refuses(who, attempt) if route.allowed == EVERYONE else attempt(shop.people[who])
        assert answer.is_success or answer.headers.get("location") in TO_THE_CHAT, (who, answer.text)


def test_a_trials_case(shop):
    def attempt(visitor):
        return visitor.request("POST", "/staff/admin/trial", data={"order": "TRIED", "request_id": "1"})

    shop.people["admin"].request("POST", "/api/v1/orders", json=[an_order("TRIED")]).raise_for_status()
    assert {shop.refuses(who, attempt).status_code for who in others(ADMIN)} == {401, 403}
    assert attempt(shop.people["admin"]).status_code == 303


def test_a_scan(shop):
    scan = {"tracking_number": shop.labelled["label"]["tracking_number"], "status": "delivered"}

    def attempt(visitor):
        return visitor.request("POST", "/api/v1/scans", json=scan)

    assert {shop.refuses(who, attempt).status_code for who in others(STAFF)} == {401}
    assert {attempt(shop.people[who]).status_code for who in STAFF} == {200}


def test_a_slip_opens_to_whoever_has_its_link_and_leaves_no_trace(shop):
    before = shop.everything()
    page = shop.people["stranger"].request("GET", shop.labelled["label"]["url"])
    assert (page.status_code, EMAIL in page.text, shop.everything()) == (200, False, before)
    headers = [page.headers.get(name) for name in ("cache-control", "referrer-policy", "x-robots-tag", "set-cookie")]
    assert headers == ["no-store", "no-referrer", "noindex, nofollow", None]


@pytest.mark.parametrize("way", CLOSED_ROUTES)
def test_a_route_of_chainlits_that_the_desk_does_not_use(shop, way):
    method, path = way.split()
    for who in ("stranger", "owner", "admin"):
        assert shop.refuses(who, lambda v: v.request(method, f"/chat{path}", json={})).status_code in (404, 405)


@pytest.mark.parametrize("door", ["/chat", "/staff"])
def test_a_new_socket(shop, visit, door):
    before, drawn = shop.everything(), {}
    for who, visitor in shop.people.items():
        again = visit()
        again.cookie = visitor.cookie
        drawn[who] = json.dumps(again.open_chat(door))
        again.emit("clear_session")
    assert (drawn["stranger"], drawn["disabled"]) == ("null", '["reload", {}]')
    assert {who for who in EVERYONE if '"name": "Desk"' in drawn[who]} == set(STAFF)
    assert {who for who in EVERYONE if shop.case_id in drawn[who]} == set(OWNER)
    assert shop.everything() == before


def test_someone_elses_session_id_opens_nothing(shop, visit):
    session = shop.people["manager"].session
    for who in others(["manager"]):
        assert shop.refuses(who, lambda v: v.click("queue", {}, session=session)).status_code in (401, 403)
    borrower = visit().as_guest()
    borrower.session = session
    assert borrower.open_chat("/staff") is None
    assert went_through(shop.people["manager"].click("queue", {}))


def test_signing_out_is_nothing_to_those_who_are_not_signed_in(shop):
    for who in others(STAFF):
        assert shop.refuses(who, lambda visitor: visitor.request("POST", "/staff/logout")).is_success


@pytest.mark.parametrize("door", ["/chat", "/staff"])
@pytest.mark.parametrize("name", [name for name, payload in ACTIONS.items() if payload])
def test_a_chat_action(shop, name, door):
    def attempt(visitor):
        return visitor.click(name, ACTIONS[name](shop), door)

    for who in others(STAFF):
        assert not went_through(shop.refuses(who, attempt)), who
    for who in STAFF:
        assert went_through(attempt(shop.people[who])), who


def records(shop):
    """All but the conversations, and a case's last trace, which a customer's message does change."""
    talk = ("messages", "conversations", "handovers")
    tables = {table: rows for table, rows in shop.everything().items() if table not in talk}
    columns = [column.name for column in metadata.tables["cases"].c if column.name != "last_trace"]
    return tables | {"cases": shop.sql(f"SELECT {', '.join(columns)} FROM cases ORDER BY number")}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_typed_command(shop, command):
    (allowed, sign), before = COMMANDS[command], records(shop)
    for who in ("disabled", *CUSTOMERS, *STAFF):
        assert (sign in shop.people[who].write(command)) == (who in allowed), who
    assert records(shop) == before


@pytest.mark.parametrize("wish", ["withdraw request {}", "what is the status of {}", "I accept the offer on {}"])
def test_another_customers_words_reach_no_case(shop, visit, wish):
    case, other = shop.case("offered"), visit().as_guest()
    other.open_chat("/chat")
    other.write("Where is my refund for order B234? My e-mail is bea@example.com")
    before = records(shop)
    heard = "".join(other.write(text) for text in (wish.format(case["id"]), "bea@example.com", "yes"))
    assert records(shop) == before
    assert not any(word in heard for word in (EMAIL, case["order_id"], "repair"))


@pytest.mark.parametrize("name", ACTS)
def test_an_act(shop, name):
    act = ACTS[name]
    case = shop.case(act.state)

    def body():
        return {"action": act.name or name, "revision": case["revision"], **(act.fields or {})}

    def by_the_api(visitor):
        return visitor.request("POST", f"/api/v1/cases/{case['id']}/decisions", json=body())

    def in_the_chat(visitor):
        return visitor.click("decide", {"case_id": case["id"], "act": body()})

    for who in others(act.allowed):
        assert shop.refuses(who, by_the_api).status_code in ((403, 409) if who in STAFF else (401,)), who
        assert not went_through(shop.refuses(who, in_the_chat)), who
    # Two of those who may, each by another way, so that no refusal above was for a bad request.
    assert went_through(answer := in_the_chat(shop.people[act.allowed[0]])), answer.text
    case = shop.case(act.state)
    assert (answer := by_the_api(shop.people[act.allowed[1 % len(act.allowed)]])).status_code == 200, answer.text
