import json
import subprocess
import sys

from tests.support.launching import ROOT
from tests.support.server import PASSWORD
from tests.support.shop import order


def test_init_sets_a_shop_up_and_a_second_run_changes_nothing(idle):
    idle.run("init", "--name", "Ava's: Shop", "--password-stdin", stdin=PASSWORD)
    policy = idle.data / "policies" / "policy.yaml"
    assert "Ava's: Shop" in policy.read_text()
    assert (idle.data / ".env").stat().st_mode & 0o077 == 0
    policy.write_text("my own")

    assert "Nothing was changed" in idle.run("init").stdout

    assert policy.read_text() == "my own"
    assert idle.rows("SELECT name, role FROM staff") == [("admin", "admin")]


def test_an_export_imports_again_unchanged(idle, tmp_path):
    file = tmp_path / "orders.json"
    file.write_text(json.dumps([order().model_dump(mode="json")]))
    assert json.loads(idle.run("orders", "import", file, "--json").stdout)["added"] == 1
    file.write_text(idle.run("orders", "export").stdout)
    assert json.loads(idle.run("orders", "import", file, "--json").stdout)["unchanged"] == 1


def test_a_bad_setting_stops_the_start_with_its_name(idle):
    idle.data.mkdir()
    (idle.data / ".env").write_text("REFUNDBOT_ORDERS=pigeon\n")
    done = idle.run("serve", check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "REFUNDBOT_ORDERS" in done.stderr


def test_a_wrong_option_is_one_line(idle):
    done = idle.run("staff", "add", "ann", "--role", "queen", check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_the_manuals_diagram_is_the_compiled_graph(idle):
    assert idle.run("graph").stdout in (ROOT / "docs" / "reference" / "graph.md").read_text()


def test_the_command_line_loads_no_heavy_library_until_it_needs_one():
    loaded = subprocess.check_output([sys.executable, "-c", "import sys, bot.cli.main; print(*sys.modules)"], text=True)
    assert not {"chainlit", "langchain_openai", "langgraph", "sqlalchemy"} & set(loaded.split())


def test_showing_a_case_loads_neither_the_graph_nor_the_chat():
    program = "import sys, bot.app, bot.cli.case_text; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert not {"chainlit", "langchain_core", "langgraph"} & set(loaded.split())
