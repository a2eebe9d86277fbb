"""The stand-in itself: servers and people, and their interactions with the bot."""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Self

from aiohttp import web
from discord import InteractionResponseType, InteractionType
from simcord._clock import Clock
from simcord.backend import Backend, serializers
from simcord.backend.cdn import CdnStore
from simcord.interactions import base_payload

from standin.api import Api, Exchange
from standin.gateway import Gateway
from standin.seen import Component, Seen

DEADLINE = 3
PATIENCE = 120
"""How long to wait for what must happen, however busy the machine is."""

_DEFERRED_PATIENCE = 15
_DEFERRALS = (
    InteractionResponseType.deferred_channel_message.value,
    InteractionResponseType.deferred_message_update.value,
)


async def until(happened: Callable[[], object], seconds: float = PATIENCE) -> bool:
    """Wait for something, and say whether it came in time."""
    deadline = time.monotonic() + seconds
    while not (done := happened()) and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    return bool(done)


@dataclass(slots=True)
class Press:
    """Any interaction, and what came of it."""

    sent_at: float
    wait: float | None = None
    """Until its acknowledgement, unless that came too late or never."""
    deferred: bool = False
    answer: Seen | None = None
    suggestions: Sequence[str] = ()
    settled: asyncio.Event = field(default_factory=asyncio.Event)

    async def outcome(self) -> Self:
        """Wait for the answer as a person would: longer, if the bot has said that one is coming."""
        for seconds in (DEADLINE, _DEFERRED_PATIENCE):
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self.settled.wait()
            if not self.deferred:
                break
        return self


class StandIn:
    port: int

    def __init__(self, seed: int) -> None:
        self.backend = Backend(clock=_WallClock())
        self.backend.cdn = _Digests()
        self.api = Api(self.backend, seed)
        self.gateway = Gateway(self.backend)
        self.presses: dict[str, Press] = {}
        self.api.watchers.append(self._note_answer)

    @classmethod
    @asynccontextmanager
    async def open(cls, seed: int = 0) -> AsyncIterator[Self]:
        self, app = cls(seed), web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_route("*", "/api/{path:.*}", self.api.serve)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
            self.port = runner.addresses[0][1]
            yield self
        finally:
            await runner.cleanup()

    async def sees_requests(self, total: int) -> bool:
        return await until(lambda: self.api.requests >= total)

    async def quiet(self) -> None:
        """Let every picture of a move be sent, so that the next move overtakes none."""
        seen = None
        while seen != (seen := self.api.requests):  # noqa: ASYNC110
            await asyncio.sleep(0.06)

    def give_up(self) -> None:
        """Stop waiting for answers from a bot that has died."""
        for press in self.presses.values():
            press.settled.set()

    def add_server(self, shard: int = 0, shards: int = 1) -> int:
        return self.backend.create_guild("Server", shard_id=shard, shard_count=shards).id

    def add_channel(self, guild: int) -> int:
        return self.backend.create_channel(guild, "games").id

    def add_person(self, guild: int, name: str) -> int:
        return self.backend.add_member(guild, self.backend.make_user(name).id).user_id

    def say(self, user: int, channel: int, text: str) -> None:
        self.backend.create_message(channel, user, text)

    def history(self, channel: int, private_to: int | None = None) -> Iterator[Seen]:
        """The bot's public messages, or else those that one person alone sees, newest first."""
        for message in reversed(self.backend.messages[channel].values()):
            if message.is_ephemeral == bool(private_to) and message.visible_to(private_to):
                yield Seen(message.id, message.components)

    def digest_of(self, picture: Component) -> bytes | None:
        return self.backend.cdn.get(picture["media"]["url"])

    def command(self, user: int, channel: int, name: str, /, **options: str | int) -> Press:
        data = self._command(name, options)
        return self._interact(InteractionType.application_command, user, channel, data)

    def autocomplete(self, user: int, channel: int, name: str, option: str) -> Press:
        data = self._command(name, {option: ""})
        data["options"][0]["focused"] = True
        return self._interact(InteractionType.autocomplete, user, channel, data)

    def press(
        self, user: int, channel: int, message: int, control: Component, values: Sequence[str] = ()
    ) -> Press:
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        pressed = self.backend.get_message(channel, message)
        return self._interact(
            InteractionType.component,
            user,
            channel,
            {**data, "values": list(values)} if values else data,
            serializers.message_payload(self.backend, pressed),
        )

    def _command(self, name: str, options: dict[str, str | int]) -> dict[str, Any]:
        given = [
            {"name": option, "value": value, "type": 3 if isinstance(value, str) else 4}
            for option, value in options.items()
        ]
        return {"id": "1", "name": name, "type": 1, "options": given}

    def _interact(
        self,
        kind: InteractionType,
        user: int,
        channel: int,
        data: dict[str, Any],
        message: Any = None,
    ) -> Press:
        backend = self.backend
        guild = backend.get_channel(channel).guild_id
        record, payload = base_payload(
            backend, type=kind.value, channel_id=channel, guild_id=guild, user_id=user, data=data
        )
        if message:
            payload["message"], record.source_message_id = message, int(message["id"])
        press = self.presses[record.token] = Press(time.time())
        backend.emit("INTERACTION_CREATE", payload)
        return press

    def _note_answer(self, exchange: Exchange) -> None:
        if not (press := self.presses.get(exchange.token or "")):
            return
        if exchange.path.endswith("/callback"):
            press.wait = exchange.at - press.sent_at
            press.deferred = exchange.body["type"] in _DEFERRALS
            choices = (exchange.body.get("data") or {}).get("choices", ())
            press.suggestions = [choice["value"] for choice in choices]
            if press.deferred:
                return
        if not press.settled.is_set() and (message := exchange.message):
            press.answer = Seen(int(message["id"]), message["components"])
        press.settled.set()


class _WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class _Digests(CdnStore):
    """Keeps each picture's SHA-256 in place of the picture: a long run uploads gigabytes."""

    def store_attachment(
        self,
        attachment_id: int,
        channel_id: int,
        filename: str,
        data: bytes,
        description: str | None,
    ) -> dict[str, Any]:
        digest = hashlib.sha256(data).digest()
        return super().store_attachment(attachment_id, channel_id, filename, digest, description)
