"""The real command, which also writes down every way in that its server has."""

import json
import sys
from pathlib import Path
from typing import get_args

from fastapi.routing import iter_route_contexts

from bot.cli.main import main
from bot.web import server
from workflow.case.acts import Act

PROGRAM = [sys.executable, "-m", "tests.system.access.listing"]
FILE = "ways-in.json"


def _routes(app, prefix=""):
    for route in iter_route_contexts(app.routes):
        if route.methods:
            yield from (f"{method} {prefix}{route.path}" for method in route.methods)
        elif hasattr(inner := getattr(route.app, "app", route.app), "routes"):
            yield from _routes(inner, prefix + route.path)
        else:
            yield f"SOCKET {prefix}{route.path}"


def _listed(shop, *arguments, build=server.web_app):
    app = build(shop, *arguments)
    from chainlit.config import config
    from chainlit.server import sio

    from bot.chat.commands import COMMANDS

    kinds = get_args(get_args(Act)[0])
    ways = {
        "routes": list(_routes(app)),
        "events": list(sio.handlers["/"]),
        "actions": list(config.code.action_callbacks),
        "commands": list(COMMANDS),
        "acts": [name for kind in kinds for name in get_args(kind.model_fields["action"].annotation)],
    }
    Path(shop.settings.data_dir.parent, FILE).write_text(json.dumps(ways))
    return app


if __name__ == "__main__":
    server.web_app = _listed
    main()
