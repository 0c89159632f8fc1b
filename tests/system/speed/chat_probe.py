"""The server, with a route that counts what its chats hold and have done."""

import gc

from bot.cli.main import main
from bot.web import server


def _probed(*arguments, build=server.web_app):
    app = build(*arguments)
    from chainlit.chat_context import chat_contexts
    from chainlit.config import config
    from chainlit.session import ws_sessions_id

    from bot.chat import window

    config.project.session_timeout = 0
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

    return app


if __name__ == "__main__":
    server.web_app = _probed
    main()
