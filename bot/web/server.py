"""The web server: the API, the health check, and the chat behind its two doors."""

import asyncio
import gc
import socket
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from importlib.metadata import version
from types import FrameType

import uvicorn
from fastapi import FastAPI

from bot.app import Role, Shop, check_policy, only_server, tracing_for
from bot.chat.boot import prepare_chainlit
from bot.errors import UserError
from bot.reloading import Reloader
from bot.web import api, webhooks
from bot.web.errors import handle_errors
from bot.web.guards import MAX_BODY_BYTES, Guards
from bot.web.metrics import Metrics
from telemetry.logs import set_up_logs
from workflow.chores import in_the_background, to_the_next_beat
from workflow.store import shop as shop_values

STOP_TIMEOUT_S = 3
# Socket.IO has its own heartbeat. This one only ends a socket whose peer vanished before that began.
PING_EVERY_S = 300
# A thread gives up the interpreter at each SQL statement, and may wait this long to get it back. The default is 5 ms.
SWITCH_INTERVAL_S = 0.001
# At the default of 700, one chat turn sets off several collections, which move its short-lived objects to the old ones.
NEW_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def web_app(shop: Shop, on_ready: Callable[[], None] = lambda: None, role: Role = "both") -> FastAPI:
    with shop.db.writing() as tx:
        cookie_secret = shop_values.secret(tx, "cookie_secret")
    prepare_chainlit(shop.settings.data_dir / "chat", cookie_secret)
    # These import Chainlit, which reads its settings as it is imported.
    from bot.chat.passes import CUSTOMER_PATH, STAFF_PATH
    from bot.chat.windows import Windows
    from bot.web.admin.routes import router as admin_pages
    from bot.web.customer_door import customer_door
    from bot.web.downloads import download_routes
    from bot.web.order_uploads import order_upload_routes
    from bot.web.photos import photo_routes
    from bot.web.return_slip import slip_routes
    from bot.web.staff_account import account_routes
    from bot.web.staff_door import Passwords, staff_door
    from bot.web.widget import widget_routes

    windows = Windows(shop)
    reloader = Reloader(shop, role, windows.is_open)
    reloader.on_change = windows.renew
    metrics = Metrics(shop)
    tracing = tracing_for(shop)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with tracing, metrics.running(), shop.db.listening(windows.notice):
            async with reloader.running(), in_the_background(windows.mount.keep_dropping_silent_sockets):
                tune_the_interpreter()
                on_ready()
                yield

    app = FastAPI(
        title="refundbot",
        version=version("refundbot"),
        openapi_url="/api/v1/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        # FastAPI's own would export each URL, and add a second exporter.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.shop, app.state.reloader = shop, reloader
    app.add_middleware(Guards, shop)
    handle_errors(app)
    handle_errors(windows.mount.app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        await shop.db.read(shop_values.payout_prefix)
        return {"status": "ok"}

    app.include_router(api.router)
    app.include_router(webhooks.router)
    app.include_router(metrics.router)
    app.include_router(customer_door(shop))
    app.include_router(widget_routes(shop))
    passwords = Passwords(shop.db)
    app.include_router(staff_door(shop, passwords))
    app.include_router(account_routes(shop, passwords))
    app.include_router(admin_pages)
    app.include_router(photo_routes(shop))
    app.include_router(slip_routes(shop))
    app.include_router(order_upload_routes(shop))
    app.include_router(download_routes(shop))
    for path in (CUSTOMER_PATH, STAFF_PATH):
        app.mount(path, windows.mount)
    return app


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise UserError(f"Can't listen on {host}:{port} ({error.strerror}). Choose another with --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class _Server(uvicorn.Server):
    """uvicorn's own wakes ten times a second, to see whether a signal has come."""

    _on_signal: Callable[[], object] = staticmethod(lambda: None)

    async def main_loop(self) -> None:
        signalled = asyncio.Event()
        self._on_signal = partial(asyncio.get_running_loop().call_soon_threadsafe, signalled.set)
        # The first tick of each second sets the Date header.
        while not await self.on_tick(0):
            with suppress(TimeoutError):
                async with asyncio.timeout(to_the_next_beat(1)):
                    await signalled.wait()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        self._on_signal()


def http_server(app: FastAPI, trusted_proxies: Sequence[str]) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        # Left to itself, uvicorn would believe any program on this machine, or FORWARDED_ALLOW_IPS.
        forwarded_allow_ips=list(trusted_proxies),
        ws_max_size=MAX_BODY_BYTES,
        ws_ping_interval=PING_EVERY_S,
        # Compression holds memory for each socket, and a chat's messages are too short to gain much from it.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=STOP_TIMEOUT_S,
    )
    return _Server(config)


def serve(shop: Shop, host: str, port: int, announce: Callable[[int], None], role: Role = "both") -> None:
    """Runs until stopped. `announce` gets the port once the server is ready."""
    set_up_logs(shop.settings.secret_values)
    with nullcontext() if shop.db.backend.is_shared else only_server(shop.settings):
        check_policy(shop)
        # A mistake in the shop's own wording stops the start here, and not the first customer.
        _ = shop.dialogue, shop.logo
        listener = listen(host, port)
        app = web_app(shop, lambda: announce(listener.getsockname()[1]), role)
        server = http_server(app, shop.settings.trusted_proxies)
        server.run([listener])
        if not server.started:
            raise UserError("The server could not start. The lines above say why.")


def tune_the_interpreter() -> None:
    """For a long-lived process, once start-up is over. What is loaded stays for good, so no collection need see it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(NEW_OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(SWITCH_INTERVAL_S)
