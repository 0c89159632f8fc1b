import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.model_server import READY, ModelServer, calls, picks
from workflow import staff as accounts
from workflow.store.database import Database

TRAPS = "![x](http://elsewhere.example/x.png) [here](/staff/logout) <img src=x> www.elsewhere.example a@b.example"


@pytest.mark.exhaustive
def test_staff_watch_an_answer_arrive_with_its_charts_until_their_account_is_disabled(demo):
    with ModelServer() as model:
        server = demo.start(REFUNDBOT_MODEL="small-model", OPENAI_BASE_URL=model.url).server
        server.token = server.add_staff("scripts")
        case = server.open_case("A123", "damaged")
        server.act(case, "approve")
        server.reaches(case["id"], "refunded")
        staff = demo.staff()
        page = staff.page

        month, held = {"period": "30d"}, threading.Event()
        look = calls(("amounts_refunded", month), ("reasons", month | {"by": "week"}), ("find_cases", month))
        words = [f"{TRAPS}\n\nSo far the shop has ", held, "refunded $61.16, and not $99.00."]
        model.script = [look, READY, picks((2, "bar"), (3, "table")), words]
        staff.write("what did we refund, and why?")
        staff.sees("So far the shop has")
        answer = page.locator(".step", has_text="So far the shop has")
        expect(answer).not_to_contain_text("refunded")
        expect(answer.locator(".message-content").locator("a, img")).to_have_count(0)
        # Longer than the page follows any other answer.
        page.wait_for_timeout(1_600)
        held.set()
        expect(answer).to_contain_text("refunded $61.16, and not [unverified].")
        expect(answer).to_contain_text(TRAPS)
        expect(page.get_by_role("figure", name="Reasons by week")).to_contain_text("Numbers")
        expect(page.get_by_role("figure", name="Cases")).to_contain_text("$61.16")
        expect(page.get_by_role("figure", name="Reasons by week")).to_be_in_viewport(ratio=0.9)
        staff.photograph("assistant")
        staff.write("/clear")
        staff.sees("has forgotten")

        frames, held = [], threading.Event()
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(str(frame))))
        page.reload()
        staff.sees("Hello, manager")
        model.script = [READY, ["This much is fine, ", held, "but zqx is not for you."]]
        staff.write("anything else?")
        staff.sees("This much is fine")
        staff.write("are you there?")
        staff.sees("still on your last question")
        assert "what did we refund" not in str(model.requests[-1])
        # In this process, so that the next word is there before the page is turned out.
        with closing(Database(server.data / "refundbot.sqlite")) as db:
            with db.writing() as tx:
                accounts.disable(tx, accounts.find(tx, "manager"))
            held.set()
        expect(page.get_by_label("Password")).to_be_visible()
        assert "This much" in str(frames) and "zqx" not in str(frames)
