"""The public interface as text. `make pins` writes it beside this file, where the tests compare it."""

import json
import tempfile
from pathlib import Path
from typing import Literal, get_args, get_origin

from typer.main import get_command

from bot.cli.main import app
from bot.settings import PREFIX, Settings
from tests.support.server import Server
from tests.support.shop import EXAMPLE_POLICY
from workflow.graph import build_graph
from workflow.state import CaseState

NAMES = Path(__file__).with_name("names.txt")
OPENAPI = Path(__file__).with_name("openapi.json")


def commands(command=None, path="refundbot"):
    """Each command's full name, with its arguments and flags."""
    command = command or get_command(app)
    if not hasattr(command, "commands"):
        return {path: command.params}
    return {k: v for name, each in command.commands.items() for k, v in commands(each, f"{path} {name}").items()}


def settings():
    return [PREFIX + name.upper() for name in Settings.model_fields]


def _choices(annotation):
    return get_args(annotation) if get_origin(annotation) is Literal else ["VALUE"]


def _usages(parameters):
    """One line for each spelling and choice, so that an addition leaves the old lines as they are."""
    for place, argument in enumerate((p for p in parameters if p.param_type_name == "argument"), 1):
        name = argument.name.upper() + ("..." if argument.nargs == -1 else "")
        yield f"{name if argument.required else f'[{name}]'} (argument {place})"
    for option in (p for p in parameters if p.param_type_name == "option"):
        values = [""] if option.is_flag else _choices(option.type_descriptor.annotation)
        notes = " (required)" * option.required + " (repeatable)" * option.multiple
        for flag in (*option.opts, *option.secondary_opts):
            yield from (f"{flag} {value}".strip() + notes for value in values)


def names():
    lines = [f"setting {name}" for name in settings()]
    for path, parameters in commands().items():
        lines += [f"command {path}", *(f"command {path} {usage}" for usage in _usages(parameters))]
    lines += [f"node {name}" for name in build_graph().builder.nodes]
    lines += [f"state {key}" for key in CaseState.__annotations__]
    return sorted(lines)


def openapi(folder):
    with Server(folder) as server:
        document = server.set_up(EXAMPLE_POLICY).start().get("/openapi.json")
    del document["info"]["version"]
    return document


if __name__ == "__main__":
    NAMES.write_text("\n".join(names()) + "\n", encoding="utf-8")
    with tempfile.TemporaryDirectory() as temporary:
        OPENAPI.write_text(json.dumps(openapi(temporary), indent=1, sort_keys=True) + "\n", encoding="utf-8")
