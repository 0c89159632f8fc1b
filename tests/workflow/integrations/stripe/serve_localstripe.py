"""Serves localstripe on 127.0.0.1 and prints the port. Its own command listens on every interface and saves to /tmp."""

import socket

from aiohttp import web
from localstripe.resources import Store
from localstripe.server import app

replies_to_lose = []


async def no_disputes(request):
    """localstripe has no disputes, and the provider sends nothing until it has read them."""
    return web.json_response({"object": "list", "data": [], "has_more": False})


async def lose_next_reply(request):
    replies_to_lose.append(True)
    return web.json_response({})


@web.middleware
async def losing(request, handler):
    response = await handler(request)
    if (request.method, request.path) == ("POST", "/v1/refunds") and replies_to_lose:
        replies_to_lose.pop()
        request.transport.abort()
    return response


if __name__ == "__main__":
    Store.dump_to_disk = lambda store: None
    app.router.add_get("/v1/disputes", no_disputes)
    app.router.add_post("/lose-next-reply", lose_next_reply)
    app.middlewares.append(losing)
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    web.run_app(app, sock=listener, print=None)
