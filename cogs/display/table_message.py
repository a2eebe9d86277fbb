"""A table's one public message: edited in place, and posted again when lost or buried."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.client import GameNight
from bot.sessions import attendance
from bot.sessions.session import Session
from bot.sessions.table import Action, Table
from cogs.display.follower import Follower
from cogs.display.posted import Posted
from cogs.replies import DELIVERY_ERRORS, Handle, Reply
from cogs.screens.layout import Rendered, Screen, note
from cogs.screens.table import table_screen
from storage.database import StorageError
from storage.records import Pace, Phase

_CHANNEL_GONE = 10003
_POST_AGAIN = {10008, 30046, 50083}  # deleted; edited too often; in an archived thread
_PAUSES = {
    50001: "I need the View Channel permission here.",
    50013: "I need the Send Messages and Attach Files permissions here.",
    160005: "This thread is locked.",
}


class TableMessage:
    def __init__(
        self,
        bot: GameNight,
        session: Session,
        freshest_token: Callable[[], Handle | None],
        is_buried: Callable[[], bool],
    ) -> None:
        record = session.record
        self.posted = Posted(bot, record.channel, record.message) if record.message else None
        self.follower = Follower(bot, f"table {record.id}", self._follow)
        self._bot = bot
        self._session = session
        self._freshest_token = freshest_token
        self._is_buried = is_buried
        self._shown: Screen | None = None
        self._sending = asyncio.Lock()

    def adopt(self, handle: Handle | None) -> None:
        """Keep the token from a press, if it was a press on this message."""
        if handle and self.posted and handle.message == self.posted.message:
            self.posted.handle = handle

    def deleted(self, message: int) -> None:
        if self.posted and self.posted.message == message:
            self.posted = None
            self.follower.poke()

    async def post_as(self, reply: Reply) -> None:
        """Bring the table to the bottom of its channel, as the answer to an interaction."""
        async with self._sending:
            screen = table_screen(self._session.snapshot)
            if handle := await reply.send(screen, public=True):
                await self._replace(
                    Posted(self._bot, reply.channel, handle.message, handle), screen
                )
        self.follower.poke()

    async def _follow(self) -> None:
        async with self._sending:
            snapshot = self._session.snapshot
            record = snapshot.record
            try:
                await self._show(table_screen(snapshot), record.channel, record.paused_at is None)
            except discord.HTTPException as error:
                if error.code == _CHANNEL_GONE:
                    await self._tell_session(lambda table: table.close("Its channel has gone."))
                elif why := _PAUSES.get(error.code):
                    await self._tell_session(partial(attendance.pause, why=why))
                else:
                    raise
        # A live game changes too often for this to be worth a write.
        if record.phase is not Phase.PLAYING or record.pace is Pace.SLOW:
            with suppress(StorageError):
                await self._session.mark_shown(record.revision)

    async def _show(self, screen: Screen, channel: int, allowed: bool) -> None:
        posted = self.posted if self.posted and self.posted.channel == channel else None
        if posted and screen == self._shown:
            return
        if not allowed and not (posted and posted.live_handle):
            return
        rendered, self._shown = await Rendered.of(screen), None
        if posted and not (allowed and self._is_buried()):
            try:
                await posted.edit(rendered)
                self._shown = screen
                return
            except discord.HTTPException as error:
                if error.code not in _POST_AGAIN:
                    raise
        if self._session.record.phase is not Phase.CLOSED:
            new = await Posted.send(self._bot, channel, rendered, self._freshest_token())
            await self._replace(new, screen)

    async def _replace(self, new: Posted, screen: Screen) -> None:
        old, self.posted, self._shown = self.posted, new, screen

        def remember(table: Table) -> None:
            table.record.message = new.message

        with suppress(StorageError):
            await self._session.change(remember, by_person=False)
        if old and old.channel == new.channel:
            await old.discard()
        elif old:
            with suppress(*DELIVERY_ERRORS):
                await old.edit(Rendered(note(f"This game goes on in <#{new.channel}>."), None))

    async def _tell_session(self, action: Action) -> None:
        record = self._session.record
        if record.open and record.paused_at is None:
            await self._session.change(action, by_person=False)
