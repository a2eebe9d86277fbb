"""The way in for every command and press: limits, routing, deferral and the one error handler."""

import asyncio
import inspect
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import wraps
from time import perf_counter
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.client import GameNight
from cogs.replies import Reply
from cogs.screens.layout import note
from cogs.screens.text import plain
from games.engine import Refused
from storage.database import StorageError

log = logging.getLogger(__name__)

P = ParamSpec("P")
C = TypeVar("C", bound="ServedCog")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

_DEFER_AFTER = 1
_BURST_SECONDS = 6
_PEOPLE_TRACKED = 10_000
_NO_DATABASE = "I can't reach my database just now, so nothing has changed. Try again in a moment."


class Desk(commands.Cog):
    """Presses are routed here by custom id rather than through discord.py's dynamic items, which
    leave a press unanswered if its button has just been edited away."""

    def __init__(self, bot: GameNight) -> None:
        self._bot = bot
        self._handlers: dict[str, tuple[Callable[..., Awaitable[None]], int]] = {}
        self._caught_up_at: OrderedDict[int, float] = OrderedDict()

    def route_to(self, cogs: Iterable["ServedCog"]) -> None:
        for cog in cogs:
            for _, method in inspect.getmembers(cog, inspect.ismethod):
                if verb := getattr(method, "verb", None):
                    self._handlers[verb] = method, len(inspect.signature(method).parameters) - 1

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.guild_id:
            await self.serve(interaction, self._dispatch)

    async def serve(
        self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        """Run `work`, and see that the interaction is answered whatever happens."""
        reply = Reply(interaction)
        if task := asyncio.current_task():
            self._bot.tasks.owe(task)
        timer = asyncio.get_running_loop().call_later(_DEFER_AFTER, self._defer, reply)
        try:
            self._limit_rate(reply.user)
            await work(reply)
        except Exception as error:
            await reply.send(note(f"⚠️ {plain(self._explanation(error, reply))}"))
        finally:
            timer.cancel()
        await reply.acknowledge()

    def forgive(self, user: int) -> None:
        """The limit is on presses that achieve nothing, never on playing quickly."""
        self._caught_up_at.pop(user, None)

    def _limit_rate(self, user: int) -> None:
        now, rate = perf_counter(), self._bot.settings.presses_per_second
        caught_up_at = max(now, self._caught_up_at.get(user, now))
        if caught_up_at > now + _BURST_SECONDS:
            raise Refused(f"That's more than {rate} presses a second. Wait a moment.")
        self._caught_up_at[user] = caught_up_at + 1 / rate
        self._caught_up_at.move_to_end(user)
        if len(self._caught_up_at) > _PEOPLE_TRACKED:
            self._caught_up_at.popitem(last=False)

    def _defer(self, reply: Reply) -> None:
        async def defer() -> None:
            await reply.acknowledge()

        self._bot.tasks.start(defer())

    def _explanation(self, error: Exception, reply: Reply) -> str:
        if isinstance(error, Refused):
            return str(error)
        here = self._bot.hall.open_in(reply.guild, lambda table: table.channel == reply.channel)
        place = f"table {here[0].id}" if here else f"channel {reply.channel}"
        if isinstance(error, StorageError):
            log.warning("%s: the database refused a request: %s", place, error)
            return _NO_DATABASE
        log.error("%s: a request failed", place, exc_info=error)
        return "Something went wrong on my side. /hand shows where your game stands."

    async def _dispatch(self, reply: Reply) -> None:
        verb, _, rest = str(dict(reply.interaction.data or {}).get("custom_id")).partition(":")
        if verb not in self._handlers:
            raise Refused("That button is out of date. /help lists the commands.")
        handler, count = self._handlers[verb]
        await handler(reply, *rest.split(":", count - 1)[:count])


class ServedCog(commands.Cog):
    """A cog whose commands and presses are served through the desk."""

    def __init__(self, bot: GameNight, desk: Desk) -> None:
        self.bot = bot
        self.desk = desk


def served(
    command: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Make a method that takes a Reply into a slash command's callback."""

    @wraps(command)
    async def callback(
        cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await cog.desk.serve(interaction, lambda reply: command(cog, reply, *args, **kwargs))

    return callback


def pressed(verb: str) -> Callable[[Handler], Handler]:
    """Mark a method as the handler of `control(verb, ...)`, whose arguments it gets as text."""

    def mark(handler: Handler) -> Handler:
        handler.__dict__["verb"] = verb
        return handler

    return mark
