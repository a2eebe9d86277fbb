"""The HTTP side: simcord's routes behind a real socket, with failures on request."""

import asyncio
import json
import re
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatch
from io import BytesIO
from random import Random
from typing import Any

import discord
from aiohttp import web
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.http import router

TOKEN = "made-up.bot.token"

FAILURES = ("429", "500", "503", "request lost", "response lost")
"""The last takes effect before the connection drops, so the bot can't tell that it did."""


@dataclass(frozen=True, slots=True)
class Exchange:
    """A request that took effect."""

    at: float
    method: str
    path: str
    body: Any
    uploaded: int
    response: Any

    @property
    def token(self) -> str | None:
        """The interaction's token that it was made with, if any."""
        return self.path.split("/")[3] if _is_by_token(self.path) else None

    @property
    def message(self) -> dict[str, Any] | None:
        """The message as the request left it."""
        response = self.response if isinstance(self.response, dict) else {}
        message: dict[str, Any] = response.get("resource", {}).get("message", response)
        return message if "components" in message else None

    @property
    def is_private(self) -> bool:
        return bool(self.message and self.message["flags"] & discord.MessageFlags.ephemeral.flag)


class Api:
    def __init__(self, backend: Backend, seed: int) -> None:
        self.failure_rate = 0.0
        self.planned: list[tuple[str, str]] = []
        """Failures to come, each for the next "METHOD /path" that fits its pattern."""
        self.latency = 0.0
        """The most that a request is held up on its way in, so that they overtake each other."""
        self.watchers: list[Callable[[Exchange], None]] = []
        self.requests = 0
        self.counted = 0
        """Those that count against Discord's 50 a second."""
        self.failures: Counter[str] = Counter()
        self._backend = backend
        self._random = Random(seed)

    async def serve(self, request: web.Request) -> web.Response:
        path = "/" + request.match_info["path"]
        try:
            body, files = await _read(request)
        except ConnectionError:
            return _hang_up(request)  # The bot died while it was sending.
        self.requests += 1
        self.counted += not _is_by_token(path)
        if not _is_by_token(path) and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json(401, {"code": 0, "message": "401: Unauthorized"})
        if self.latency:
            await asyncio.sleep(self._random.uniform(0, self.latency))
        match failure := self._failure(f"{request.method} {path}"):
            case "429":
                return _json(429, {"message": "Rate limited", "retry_after": 0.2, "global": False})
            case "500" | "503":
                return _json(int(failure), {"code": 0, "message": "Something broke"})
            case "request lost":
                return _hang_up(request)
        response = self._dispatch(request, path, body, files)
        return _hang_up(request) if failure else response

    def _failure(self, request: str) -> str | None:
        failure: str | None
        if plan := next((plan for plan in self.planned if fnmatch(request, plan[0])), None):
            self.planned.remove(plan)
            failure = plan[1]
        else:
            failing = self._random.random() < self.failure_rate
            failure = self._random.choice(FAILURES) if failing else None
        if failure:
            self.failures[failure] += 1
        return failure

    def _dispatch(
        self, request: web.Request, path: str, body: Any, files: dict[str, bytes]
    ) -> web.Response:
        at, backend = time.time(), self._backend
        uploads = [discord.File(BytesIO(data), name) for name, data in files.items()]
        try:
            result = router.dispatch(
                backend, request.method, path, json=body, params=dict(request.query), files=uploads
            )
        except BackendError as error:
            return _json(error.status, error.to_json())
        finally:
            # simcord would keep every payload for ever.
            backend.http_requests.clear()
            backend.transcript.clear()
        exchange = Exchange(at, request.method, path, body, sum(map(len, files.values())), result)
        for watcher in self.watchers:
            watcher(exchange)
        return web.Response(status=204) if result is None else _json(200, result)


def _is_by_token(path: str) -> bool:
    return path.startswith(("/interactions/", "/webhooks/"))


async def _read(request: web.Request) -> tuple[Any, dict[str, bytes]]:
    content = await request.read()
    _, is_form, boundary = request.headers.get("Content-Type", "").partition("boundary=")
    if not is_form:
        return json.loads(content or "null"), {}
    # aiohttp's streaming reader would be most of the stand-in's work under load.
    body, files = None, {}
    for part in content.split(f"--{boundary}".encode())[1:-1]:
        headers, _, data = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if named := re.search(rb'filename="(.+?)"', headers):
            files[named[1].decode()] = data
        else:
            body = json.loads(data)
    return body, files


def _json(status: int, payload: object) -> web.Response:
    # discord.py parses only this exact type, and takes a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(status=status, body=json.dumps(payload).encode(), headers=headers)


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response(status=499)
