"""The baseline: a bare Chainlit app that says each message back, with the product's uvicorn and Python options."""

import os
import sys

from fastapi import FastAPI

from bot.web.server import http_server, listen, tune_the_interpreter


def main() -> None:
    # Chainlit reads this as it is imported.
    os.environ["CHAINLIT_APP_ROOT"] = os.environ["REFUNDBOT_DATA_DIR"]
    import chainlit as cl
    from chainlit import server

    @cl.on_message
    async def echo(message: cl.Message) -> None:
        await cl.Message(message.content).send()

    app = FastAPI()
    app.mount("/chat", server.app)
    tune_the_interpreter()
    listener = listen("127.0.0.1", int(sys.argv[-1]))
    print(f"Customer: http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    http_server(app, ["127.0.0.1"]).run([listener])


if __name__ == "__main__":
    main()
