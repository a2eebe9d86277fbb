"""Hears of each commit and of what happens in the channels, and updates the right messages."""

import asyncio
import logging
import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import discord
from cachetools import TLRUCache
from discord.ext import commands

from bot.client import GameNight
from bot.sessions.session import Session
from cogs.display.follower import Follower
from cogs.display.leftovers import Leftovers, table_of
from cogs.display.panels import Panel
from cogs.display.posted import Posted
from cogs.display.table_message import TableMessage
from cogs.replies import Handle, is_passing
from cogs.screens.layout import Rendered
from cogs.screens.panel import awaited
from cogs.screens.table import reminder_screen
from games.engine import Refused, Seat
from storage.database import StorageError

log = logging.getLogger(__name__)

_BURIED_UNDER = 6
_CAUGHT_UP_A_SECOND = 20
"""After a restart. It leaves most of the bot's 50 requests a second for play."""
_KEPT_FOR = 20 * 60
"""Longer than any token lives."""
_KEPT_ONCE_ENDED = 60


@dataclass(slots=True)
class Traces:
    """The little that is remembered about a table even while its display is put away."""

    message: int | None = None
    chat: int = 0
    """How many messages have been sent since the table's."""
    reminders: list[tuple[Posted, set[int]]] = field(default_factory=list)
    """Each with the questions that it is about."""


class Display:
    """One table's messages: the table, each player's panel, and reminders."""

    def __init__(
        self, bot: GameNight, session: Session, traces: Traces, easel: asyncio.Lock
    ) -> None:
        self.session = session
        self.easel = easel
        self.leftovers = Leftovers(bot, session.record.id, self._in_use)
        self.table = TableMessage(bot, session, self)
        self._bot = bot
        self._traces = traces
        self._panels: dict[int, Panel] = {}
        self._to_remind: set[Seat] = set()
        self._reminding = asyncio.Lock()
        self._reminders = Follower(bot, f"table {session.record.id}: a reminder", self._remind)

    def panel(self, user: int) -> Panel:
        if user not in self._panels:
            self._panels[user] = Panel(self._bot, self.session, user, self.easel)
        return self._panels[user]

    def update(self, reminded: Sequence[Seat] = ()) -> None:
        if self._traces.message != self.session.record.message:
            self._traces.message, self._traces.chat = self.session.record.message, 0
        self.table.follower.poke()
        for panel in self._panels.values():
            panel.poke()
        self._to_remind.update(reminded)
        if self._to_remind or self._traces.reminders:
            self._reminders.poke()

    def is_buried(self) -> bool:
        return self._traces.chat >= _BURIED_UNDER

    def freshest_token(self) -> Handle | None:
        table = self.table.posted
        handles = [table and table.handle, *(panel.handle for panel in self._panels.values())]
        usable = [
            handle
            for handle in handles
            if isinstance(handle, Handle)
            and handle.interaction.channel_id == self.session.record.channel
            and handle.expires > self._bot.clock.now()
        ]
        return max(usable, key=lambda handle: handle.expires, default=None)

    async def _in_use(self) -> set[int]:
        """The public messages that are wanted, once any post that is under way has been made."""
        async with self.table.sending, self._reminding:
            wanted = [self.table.posted, *(posted for posted, _ in self._traces.reminders)]
            return {posted.message for posted in wanted if posted}

    async def _remind(self) -> None:
        snapshot, reminders = self.session.snapshot, self._traces.reminders
        still_open = {question.id for question in snapshot.questions}
        for reminder in [each for each in reminders if not each[1] & still_open]:
            reminders.remove(reminder)
            self.leftovers.add(reminder[0])
        seats = sorted(self._to_remind)
        waiting = {seat: question.id for seat in seats if (question := awaited(snapshot, seat))}
        if waiting:
            rendered = await Rendered.of(reminder_screen(snapshot, list(waiting)))
            channel = snapshot.record.channel
            try:
                async with self._reminding:
                    posted = await Posted.send(self._bot, channel, rendered, self.freshest_token())
                    reminders.append((posted, set(waiting.values())))
            except discord.HTTPException as error:
                if is_passing(error):
                    raise
                log.info("table %d: a reminder was refused: %s", snapshot.record.id, error)
        self._to_remind.difference_update(seats)


def _put_away_at(_table: int, display: Display, used_at: float) -> float:
    return used_at + (_KEPT_FOR if display.session.record.open else _KEPT_ONCE_ENDED)


class Displays(commands.Cog):
    def __init__(self, bot: GameNight) -> None:
        self._bot = bot
        self._displays = TLRUCache[int, Display](math.inf, _put_away_at, bot.clock.now)
        self._traces: dict[int, Traces] = {}
        # Pictures that answer no press take turns here, and each shows the state when its turn
        # comes. So a busy bot skips the states in between, and keeps its time for the presses.
        self._easel = asyncio.Lock()

    def of(self, session: Session) -> Display:
        record = session.record
        if (display := self._displays.get(record.id)) is None:
            traces = self._traces.setdefault(record.id, Traces())
            traces.message = traces.message or record.message
            display = Display(self._bot, session, traces, self._easel)
        self._displays[record.id] = display
        return display

    def table_changed(self, session: Session, reminded: Sequence[Seat]) -> None:
        # Whoever opens a table posts its first message, so as to do it through their reply.
        if session.record.revision > 1 or reminded:
            self.of(session).update(reminded)

    def table_forgotten(self, table_id: int) -> None:
        self._displays.pop(table_id, None)
        self._traces.pop(table_id, None)

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        unshown, self._bot.unshown = self._bot.unshown, ()
        self._bot.tasks.start(self._catch_up(unshown))

    async def _catch_up(self, tables: Iterable[int]) -> None:
        """Show what was committed, but perhaps not shown, before the bot went down."""
        for count, table_id in enumerate(tables, start=1):
            with suppress(Refused, StorageError):
                self.of(await self._bot.hall.get(table_id)).update()
            if count % _CAUGHT_UP_A_SECOND == 0:
                await self._bot.clock.sleep(1)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author == self._bot.user:
            if display := self._displays.get(table_of(message) or 0):
                display.leftovers.add(Posted(self._bot, message.channel.id, message.id))
        elif message.guild:
            for table in self._bot.hall.open_in(
                message.guild.id, lambda t: t.channel == message.channel.id
            ):
                self._traces.setdefault(table.id, Traces()).chat += 1

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.guild_id, event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.guild_id, event.channel_id, event.message_ids)

    async def _deleted(self, guild: int | None, channel: int, messages: set[int]) -> None:
        for table in self._bot.hall.open_in(guild or 0, lambda table: table.channel == channel):
            with suppress(Refused):
                session = await self._bot.hall.get(table.id)
                if session.record.message in messages:
                    self.of(session).table.deleted(session.record.message)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._bot.hall.close_all(guild.id, lambda _: True, "The bot left the server.")

    async def _channel_gone(self, guild: int, channel: int) -> None:
        await self._bot.hall.close_all(
            guild, lambda table: channel in (table.channel, table.parent), "Its channel has gone."
        )
