"""A table's one public message: edited in place, and posted again when lost or buried."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Protocol

import discord

from bot.client import GameNight
from bot.sessions import attendance
from bot.sessions.session import Session
from bot.sessions.table import Action, Table
from cogs.display.follower import Follower
from cogs.display.leftovers import Leftovers, table_of
from cogs.display.posted import Posted
from cogs.replies import DELIVERY_ERRORS, Handle, Reply
from cogs.screens.layout import Rendered, Screen, note
from cogs.screens.table import table_screen
from storage.database import StorageError
from storage.records import Pace, Phase, TableRecord

_CHANNEL_GONE = 10003
_POST_AGAIN = {10008, 30046, 50083}  # deleted; edited too often; in an archived thread
_PAUSES = {
    50001: "I need the View Channel permission here.",
    50013: "I need the Send Messages and Attach Files permissions here.",
    160005: "This thread is locked.",
}
_COUNTED_EDITS = 5
"""After so many edits through the channel, a live table is posted afresh through a token.

Those edits count against the bot's 50 requests a second, and a token's don't.
"""


class Surroundings(Protocol):
    """What the message needs from the rest of its table's display."""

    easel: asyncio.Lock
    leftovers: Leftovers

    def freshest_token(self) -> Handle | None: ...

    def is_buried(self) -> bool: ...


class TableMessage:
    def __init__(self, bot: GameNight, session: Session, surroundings: Surroundings) -> None:
        record = session.record
        self.posted = Posted(bot, record.channel, record.message) if record.message else None
        self.follower = Follower(bot, f"table {record.id}", self._follow)
        self.sending = asyncio.Lock()
        self._bot = bot
        self._session = session
        self._around = surroundings
        self._shown: Screen | None = None
        self._counted_edits = 0

    def adopt(self, handle: Handle | None) -> None:
        """Keep the token from a press, if it was a press on this message."""
        if handle is None or (pressed := handle.interaction.message) is None:
            return
        if self.posted and pressed.id == self.posted.message:
            self.posted.handle, self._counted_edits = handle, 0
        elif table_of(pressed) == self._session.record.id:
            self._around.leftovers.add(Posted(self._bot, pressed.channel.id, pressed.id, handle))

    def deleted(self, message: int) -> None:
        if self.posted and self.posted.message == message:
            self.posted = None
            self.follower.poke()

    async def post_as(self, reply: Reply) -> None:
        """Bring the table to the bottom of its channel, as the answer to an interaction."""
        async with self.sending:
            screen = table_screen(self._session.snapshot)
            if handle := await reply.send(screen, public=True):
                await self._replace(
                    Posted(self._bot, reply.channel, handle.message, handle), screen
                )
        self.follower.poke()

    async def _follow(self) -> None:
        async with self.sending:
            async with self._around.easel:
                record, screen = self._session.record, table_screen(self._session.snapshot)
                rendered = await Rendered.of(screen) if self._is_due(screen, record) else None
            try:
                if rendered:
                    await self._show(rendered, record)
            except discord.HTTPException as error:
                if error.code == _CHANNEL_GONE:
                    await self._tell_session(lambda table: table.close("Its channel has gone."))
                elif why := _PAUSES.get(error.code):
                    await self._tell_session(partial(attendance.pause, why=why))
                else:
                    raise
            await self._remember()
        # A live game changes too often for this to be worth a write.
        if record.phase is not Phase.PLAYING or record.pace is Pace.SLOW:
            with suppress(StorageError):
                await self._session.mark_shown(record.revision)

    def _posted_in(self, channel: int) -> Posted | None:
        return self.posted if self.posted and self.posted.channel == channel else None

    def _is_due(self, screen: Screen, record: TableRecord) -> bool:
        posted = self._posted_in(record.channel)
        if posted and screen == self._shown:
            return False
        return record.paused_at is None or bool(posted and posted.live_handle)

    def _should_move(self, record: TableRecord) -> bool:
        if record.paused_at is not None or record.phase is Phase.CLOSED:
            return False
        costly = self._counted_edits >= _COUNTED_EDITS and record.pace is Pace.LIVE
        return self._around.is_buried() or (costly and bool(self._around.freshest_token()))

    async def _show(self, rendered: Rendered, record: TableRecord) -> None:
        posted, self._shown = self._posted_in(record.channel), None
        if posted and not self._should_move(record):
            try:
                await posted.edit(rendered)
                self._shown = rendered.screen
                self._counted_edits += posted.handle is None
                return
            except discord.HTTPException as error:
                if error.code not in _POST_AGAIN:
                    raise
        if self._session.record.phase is not Phase.CLOSED:
            token = self._around.freshest_token()
            new = await Posted.send(self._bot, record.channel, rendered, token)
            await self._replace(new, rendered.screen)

    async def _replace(self, new: Posted, screen: Screen) -> None:
        old, self.posted, self._shown, self._counted_edits = self.posted, new, screen, 0
        await self._remember()
        if old and old.channel == new.channel:
            self._around.leftovers.add(old)
        elif old:
            with suppress(*DELIVERY_ERRORS):
                await old.edit(Rendered(note(f"This game goes on in <#{new.channel}>."), None))

    async def _remember(self) -> None:
        """Store which message this is. If the database refuses, the next update tries again."""
        posted = self._posted_in(self._session.record.channel)

        def remember(table: Table) -> None:
            if posted and posted.channel == table.record.channel:
                table.record.message = posted.message

        if posted and posted.message != self._session.record.message:
            with suppress(StorageError):
                await self._session.change(remember, by_person=False)

    async def _tell_session(self, action: Action) -> None:
        record = self._session.record
        if record.open and record.paused_at is None:
            await self._session.change(action, by_person=False)
