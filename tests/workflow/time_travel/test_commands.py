"""The commands, on the files of a shop that is running."""

import asyncio
import json

import pytest

from bot.cli.main import app
from bot.errors import UserError
from tests.support.databases import on_both, rows
from tests.support.shop import CUSTOMER, NO_RETURN_POLICY, order
from tests.workflow.time_travel.replaying import everything
from workflow.erasure import erasing
from workflow.refusal import Refusal


@pytest.fixture
async def run(shop, monkeypatch, capsys, tmp_path_factory):
    settings = {"DATA_DIR": tmp_path_factory.mktemp("data"), "POLICY": shop.policy_file}
    url = shop.postgres.url if shop.postgres else f"sqlite:///{shop.database_file}"
    for name, value in (settings | {"DATABASE_URL": url}).items():
        monkeypatch.setenv(f"REFUNDBOT_{name}", str(value))
    monkeypatch.setenv("SQLITE_TMPDIR", str(settings["DATA_DIR"]))

    async def run(*arguments):
        await asyncio.to_thread(app, ["case", *map(str, arguments)], standalone_mode=False)
        return capsys.readouterr()

    return run


@pytest.fixture
async def case(shop, run):
    return await shop.act(await shop.case_for(order(), CUSTOMER), "approve")


@on_both
async def test_history_lists_what_each_step_changed(run, case):
    steps = json.loads((await run("history", case.id.lower(), "--json")).out)["steps"]
    assert [(step["step"], step["node"]) for step in steps[:2]] == [(0, "start"), (1, "lookup_order")]
    assert (steps[1]["changed"], steps[1]["evidence"]) == (
        {"order_found": {"from": False, "to": True}},
        ["order found"],
    )
    assert (steps[-1]["node"], steps[-1]["next"]) == ("close_case", None)
    assert "status: needs_review -> paying" in (await run("history", case.id)).out
    state = json.loads((await run("history", case.id, "--step", 5, "--json")).out)["state"]
    assert (state["status"], state["evidence"][-1]) == ("needs_review", "assessed as eligible")
    assert "before await_review" in (await run("history", case.id, "--step", 5)).out
    for number in (-1, 9):
        with pytest.raises(Refusal, match="Its steps are 0 to 8"):
            await run("history", case.id, "--step", number)


@on_both
async def test_replay_shows_both_sides_and_changes_nothing(shop, run, case, tmp_path_factory):
    draft = tmp_path_factory.mktemp("draft") / "draft.yaml"
    draft.write_text(NO_RETURN_POLICY.replace("days: 30", "days: 3"))
    before = everything(shop)
    shown = json.loads((await run("replay", case.id, "--policy", draft, "--set", "reason=late", "--json")).out)
    sides = [[shown[side][key] for key in ("status", "verdict", "amount")] for side in ("real", "fork")]
    assert sides == [["refunded", "eligible", "40.00"], ["needs_review", "ineligible", "0.00"]]
    assert [clause["id"] for clause in shown["fork"]["clauses"]] == ["standard"]
    lines = [text.split() for text in (await run("replay", case.id, "--policy", draft, "--from", 2)).out.splitlines()]
    assert ["*", "Verdict", "eligible", "ineligible"] in lines
    assert ["1", "lookup_order", "lookup_order"] in lines
    assert everything(shop) == before


@pytest.mark.parametrize("fate", ["lost", "erased", "can't be read"])
async def test_with_no_checkpoints_history_says_why_and_replay_goes_by_the_record(shop, run, case, fate):
    await shop.stop()
    if fate == "can't be read" and shop.postgres:
        rows(shop.postgres, "UPDATE checkpoint_blobs SET type = 'damaged'")
    else:
        shop.db.backend.drop_checkpoints([case.id])
    if fate == "erased":
        await shop.start()
        await shop.db.write(erasing.erase_case, shop.case(case))
    elif fate != "lost" and not shop.postgres:
        shop.checkpoint_file.write_bytes(b"not a database" * 100)
    with pytest.raises(UserError, match=f"{fate}.*case show"):
        await run("history", case.id)
    shown = json.loads((await run("replay", case.id, "--json")).out)
    assert (shown["same_path"], shown["same_outcome"], fate in shown["warnings"][0]) == (None, True, True)


async def test_history_says_when_only_the_later_steps_are_left(shop, run):
    case = await shop.case_for(order())
    shop.db.backend.drop_checkpoints([case.id])
    await shop.act(case, "approve")
    shown = await run("history", case.id)
    assert ("issue_refund" in shown.out, "earlier checkpoints were lost" in shown.err) == (True, True)
