"""`/metrics`, for Prometheus."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from bot.app import Shop
from telemetry.setup import measuring
from workflow import staff
from workflow.gauges import gauges_of


class Metrics:
    def __init__(self, shop: Shop) -> None:
        self._shop = shop
        self._scrape: Callable[[], bytes] = bytes
        # Two scrapes at once would each get part of the other's answer, and a pile of them would take every thread.
        self._turn = asyncio.Lock()
        self.router = APIRouter(include_in_schema=False)
        self.router.get("/metrics")(self._answer)

    @contextmanager
    def running(self) -> Iterator[None]:
        with measuring(gauges_of(self._shop.db)) as self._scrape:
            yield

    async def _answer(self, request: Request) -> Response:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not await self._may_read(token.strip()):
            raise HTTPException(
                401, "Send 'Authorization: Bearer TOKEN', with REFUNDBOT_METRICS_TOKEN or a staff token."
            )
        async with self._turn:
            return Response(await asyncio.to_thread(self._scrape), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    async def _may_read(self, token: str) -> bool:
        own = self._shop.settings.metrics_token
        if own and secrets.compare_digest(token.encode(), own.get_secret_value().encode()):
            return True
        return await self._shop.db.read(staff.by_token, token) is not None
