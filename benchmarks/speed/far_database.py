"""A throw-away PostgreSQL on this machine, and a relay that makes it seem to be on another."""

import asyncio
import multiprocessing
import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

HOST = "127.0.0.1"
# Debian keeps the server's programs off the PATH.
INITDB = shutil.which("initdb") or max(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None)


@contextmanager
def cluster() -> Iterator[int]:
    """Gives its port. It has the server's usual settings, so each commit waits for the disk."""
    # PostgreSQL refuses to run as root.
    owner = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="refundbot-postgres-") as folder:
        if owner:
            shutil.chown(folder, owner)

        def run(program: str, *arguments: str) -> None:
            command = [str(Path(str(INITDB)).resolve().with_name(program)), "-D", f"{folder}/data", *arguments]
            subprocess.run(command, cwd=folder, user=owner, check=True, capture_output=True)

        with socket.create_server((HOST, 0)) as free:
            port = free.getsockname()[1]
        run("initdb", "--no-sync", "--username=shop", "--encoding=UTF8", "--auth=trust")
        run("pg_ctl", "start", "-w", "-l", f"{folder}/log", "-o", f"-h {HOST} -p {port} -k {folder}")
        try:
            yield port
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


class _End(asyncio.Protocol):
    other: asyncio.Transport

    def __init__(self, delay_s: float) -> None:
        self._delay_s = delay_s

    def data_received(self, data: bytes) -> None:
        asyncio.get_running_loop().call_later(self._delay_s, self.other.write, data)

    def connection_lost(self, error: Exception | None) -> None:
        asyncio.get_running_loop().call_later(self._delay_s, self.other.close)


async def _relay(listener: socket.socket, port: int, delay_s: float) -> None:
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        client, _ = await loop.sock_accept(listener)
        near, far = _End(0), _End(delay_s)
        # The server says nothing until it is spoken to.
        near.other, _ = await loop.create_connection(lambda: far, HOST, port)  # noqa: B023
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        far.other = cast(asyncio.Transport, (await loop.connect_accepted_socket(lambda: near, client))[0])  # noqa: B023


def _run_the_relay(listener: socket.socket, port: int, delay_s: float) -> None:
    asyncio.run(_relay(listener, port, delay_s))


@contextmanager
def far_away(port: int, delay_s: float) -> Iterator[int]:
    """Gives another port, on which each answer comes that much later."""
    with socket.create_server((HOST, 0)) as listener:
        relay = multiprocessing.get_context("spawn").Process(target=_run_the_relay, args=(listener, port, delay_s))
        relay.start()
        try:
            yield listener.getsockname()[1]
        finally:
            relay.terminate()
            relay.join()
