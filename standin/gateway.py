"""The gateway: a websocket for each shard, which can be dropped and resumed."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_REPLAYABLE = 2000


@dataclass
class Link:
    """One websocket. What is put in its outbox is sent in order."""

    request: web.Request
    socket: web.WebSocketResponse
    outbox: asyncio.Queue[str] = field(default_factory=asyncio.Queue)

    def send(self, op: int, data: object = None) -> None:
        self.outbox.put_nowait(json.dumps({"op": op, "d": data}))

    async def pump(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.outbox.get())


@dataclass
class Shard:
    """A gateway session, which outlives its link so that missed events can be sent again."""

    number: int
    count: int
    link: Link | None
    id: str = field(default_factory=secrets.token_hex)
    sequence: int = 0
    sent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=_REPLAYABLE))

    def serves(self, guild: int) -> bool:
        return (guild >> 22) % self.count == self.number

    def dispatch(self, event: str, data: Mapping[str, Any]) -> None:
        self.sequence += 1
        frame = json.dumps({"op": _DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        if self.link:
            self.link.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, backend: Backend) -> None:
        self.shards: dict[int, Shard] = {}
        self.sign_ins = 0
        self.resumes = 0
        self._backend = backend
        backend.subscribers.append(self._forward)

    def reaches(self, guild: int) -> bool:
        return any(shard.link and shard.serves(guild) for shard in self.shards.values())

    def drop(self, *, resumable: bool = True) -> None:
        """Cut every link with no goodbye."""
        for shard in self.shards.values():
            if shard.link and (transport := shard.link.request.transport):
                transport.abort()
            shard.link = None
        if not resumable:
            self.shards.clear()

    async def revoke_token(self) -> None:
        for shard in list(self.shards.values()):
            if shard.link:
                await shard.link.socket.close(code=4004, message=b"Authentication failed.")

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        link = Link(request, web.WebSocketResponse(compress=False))
        await link.socket.prepare(request)
        link.send(_HELLO, {"heartbeat_interval": 41_250})
        pump = asyncio.create_task(link.pump())
        try:
            async for frame in link.socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(link, frame.json())
        finally:
            pump.cancel()
            for shard in self.shards.values():
                if shard.link is link:
                    shard.link = None
        return link.socket

    def _receive(self, link: Link, frame: dict[str, Any]) -> None:
        if frame["op"] == _HEARTBEAT:
            link.send(_ACK)
        elif frame["op"] == _IDENTIFY:
            self._identify(link, *frame["d"].get("shard", (0, 1)))
        elif frame["op"] == _RESUME:
            self._resume(link, frame["d"]["session_id"], frame["d"]["seq"] or 0)

    def _identify(self, link: Link, number: int, count: int) -> None:
        backend = self._backend
        shard = self.shards[number] = Shard(number, count, link)
        guilds = [guild for guild in backend.guilds.values() if shard.serves(guild.id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": shard.id,
            "resume_gateway_url": f"ws://{link.request.host}/gateway",
            "shard": [number, count],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        shard.dispatch("READY", ready)
        for guild in guilds:
            shard.dispatch("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
        self.sign_ins += 1

    def _resume(self, link: Link, session: str, received: int) -> None:
        shard = next((shard for shard in self.shards.values() if shard.id == session), None)
        if shard is None or shard.sent[0][0] > received + 1:
            link.send(_INVALID_SESSION, False)
            return
        shard.link = link
        for sequence, frame in shard.sent:
            if sequence > received:
                link.outbox.put_nowait(frame)
        shard.dispatch("RESUMED", {})
        self.resumes += 1

    def _forward(self, event: str, data: Mapping[str, Any]) -> None:
        guild = int(data.get("guild_id") or data["id"])
        for shard in self.shards.values():
            if shard.serves(guild):
                shard.dispatch(event, data)
