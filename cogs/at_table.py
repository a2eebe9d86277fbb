"""What the cogs that act on a table have in common."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.client import GameNight
from bot.sessions import attendance
from bot.sessions.session import Session
from bot.sessions.table import require_seat
from cogs.desk import Desk, ServedCog
from cogs.display.displays import Displays
from cogs.replies import DELIVERY_ERRORS, Reply
from cogs.screens.panel import Showing
from games.engine import Refused, listed


class TableCog(ServedCog):
    def __init__(self, bot: GameNight, desk: Desk, displays: Displays) -> None:
        super().__init__(bot, desk)
        self.displays = displays

    async def session_for(self, reply: Reply, table: str | None = None) -> Session:
        """The table that a control names, or else the one where a command was typed."""
        hall = self.bot.hall
        if table is None:
            session = await hall.at(reply.guild, reply.channel, reply.user)
        else:
            session = await hall.get(int(table), reply.guild)
        if session.record.open and reply.channel == session.record.channel:
            await _mind_permissions(reply, session)
        if reply.interaction.message and not reply.from_private:
            # Acknowledging a press on the table gives a token that reaches it, and a panel too.
            self.displays.of(session).table.adopt(await reply.acknowledge())
        return session

    async def then_panel(
        self,
        reply: Reply,
        session: Session,
        act: Callable[[], Awaitable[object]] | None = None,
        showing: Showing | None = None,
    ) -> None:
        """Do something, and answer with the player's panel, which explains any refusal."""
        if act is None:
            require_seat(session.record, reply.user)
        panel, showing = self.displays.of(session).panel(reply.user), showing or Showing()
        with panel.answering():
            try:
                if act:
                    await act()
            except Refused as refusal:
                if session.record.seat_of(reply.user) is None:
                    raise
                showing = replace(showing, notice=str(refusal))
            await panel.answer(reply, showing)


def missing_permissions(reply: Reply) -> str:
    """What the bot needs in this channel and lacks, as a sentence, or else nothing."""
    interaction = reply.interaction
    granted, channel = interaction.app_permissions, interaction.channel
    needs = {"View Channel": granted.view_channel, "Attach Files": granted.attach_files}
    if isinstance(channel, discord.Thread):
        needs["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needs["Send Messages"] = granted.send_messages
    missing = [name for name, held in needs.items() if not held]
    return f"I need to be allowed {listed(missing)} here." if missing else ""


async def new_thread(reply: Reply, title: str) -> discord.Thread | None:
    """A public thread beside where the user is, if the bot can make one there and post in it."""
    channel, granted = reply.interaction.channel, reply.interaction.app_permissions
    allowed = granted.create_public_threads and granted.send_messages_in_threads
    if allowed and isinstance(channel, discord.TextChannel) and not channel.is_news():
        with suppress(*DELIVERY_ERRORS):
            name = f"{title} with {reply.person.name}"
            kind = discord.ChannelType.public_thread
            return await channel.create_thread(name=name, type=kind, auto_archive_duration=4320)
    return None


async def _mind_permissions(reply: Reply, session: Session) -> None:
    paused = session.record.paused_at is not None
    if why := missing_permissions(reply):
        if not paused or why != session.record.notice:
            await session.change(partial(attendance.pause, why=why), by_person=False)
        raise Refused(f"This table is paused. {why} Once I am, press any button to go on.")
    if paused:
        await session.change(attendance.unpause, by_person=False)
