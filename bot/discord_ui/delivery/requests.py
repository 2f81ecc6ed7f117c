"""Every HTTP request that discord.py makes passes through here, its own retries too."""

import asyncio
import re
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp

from bot.discord_ui.delivery.merging import Merger
from bot.discord_ui.delivery.reconnecting import Logins
from bot.sessions.workers.pacing import Pacer, caller

_COUNTED = re.compile(r"/api/v\d+/(?!interactions/|webhooks/)")
_MESSAGES = re.compile(r"/api/v\d+/channels/(\d+)/messages(/\d+)?")
_INVALID = (401, 403, 429)
_PATIENCE = 20  # seconds. A connection that an outage left hanging would otherwise be given five minutes.


class Requests(aiohttp.TraceConfig):
    def __init__(self, pacer: Pacer, merger: Merger) -> None:
        super().__init__()
        self._pacer, self._merger, self._logins = pacer, merger, Logins()
        self.on_request_start.append(self._starting)
        self.on_request_end.append(self._answered)
        self.on_request_exception.append(self._failed)

    async def _starting(
        self, _: object, request: SimpleNamespace, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        request.call = request.timeout = None
        if _COUNTED.match(sent.url.path):
            request.call = await self._pacer.wait_to_call(caller.get())
        elif aiohttp.hdrs.UPGRADE in sent.headers:
            await self._logins.wait()
        else:
            return
        request.timeout = await asyncio.timeout(_PATIENCE).__aenter__()

    async def _answered(
        self, _: object, request: SimpleNamespace, sent: aiohttp.TraceRequestEndParams
    ) -> None:
        await self._end(request)
        status, headers = sent.response.status, sent.response.headers
        if status == HTTPStatus.SWITCHING_PROTOCOLS:
            self._logins.note()
        if status in _INVALID and headers.get("X-RateLimit-Scope") != "shared":
            self._pacer.note_invalid(caller.get().server)
        if request.call:
            self._pacer.answered(request.call)
        left, resets = headers.get("X-RateLimit-Remaining"), headers.get("X-RateLimit-Reset-After")
        if left and resets and (route := _MESSAGES.fullmatch(sent.url.path)):
            self._merger.note_room(int(route[1]), int(left), float(resets), editing=bool(route[2]))

    async def _failed(
        self, _: object, request: SimpleNamespace, sent: aiohttp.TraceRequestExceptionParams
    ) -> None:
        await self._end(request, sent.exception)

    async def _end(self, request: SimpleNamespace, error: BaseException | None = None) -> None:
        """Raises TimeoutError if it was our patience that ended the request."""
        if timeout := request.timeout:
            request.timeout = None
            await timeout.__aexit__(error and type(error), error, None)
