"""The server, with a route that counts what its chats hold and have done."""

import gc

from bot.cli.main import main
from bot.web import server


def _probed(*arguments, build=server.web_app):
    app = build(*arguments)
    from chainlit.chat_context import chat_contexts
    from chainlit.config import config
    from chainlit.server import sio
    from chainlit.session import ws_sessions_id

    from bot.chat import window

    config.project.session_timeout = 0
    sio.eio.ping_timeout = 0.5
    drawings = []

    def transcript(tx, *rest, draw=window.transcript):
        drawings.append(tx.now)
        return draw(tx, *rest)

    window.transcript = transcript

    @app.get("/counts")
    async def counts():
        gc.collect()
        windows = sum(type(thing) is window.CustomerWindow for thing in gc.get_objects())
        return {"drawings": len(drawings), "held": [windows, len(ws_sessions_id), len(chat_contexts)]}

    @app.get("/sockets")
    async def sockets():
        """Those that connect after this are pinged at once."""
        sio.eio.ping_interval = 0
        return list(sio.eio.sockets)

    return app


if __name__ == "__main__":
    server.web_app = _probed
    main()
