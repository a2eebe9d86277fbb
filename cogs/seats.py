"""Coming and going: joining, leaving, resigning, claiming a win and stopping."""

from functools import partial

from discord import app_commands

from bot.sessions import attendance
from bot.sessions.session import Session
from cogs.at_table import TableCog
from cogs.desk import pressed, served
from cogs.replies import Reply
from cogs.screens.layout import note
from storage.records import Phase


class Seats(TableCog):
    @app_commands.command(description="Take a seat at this table, or take yours back")
    @served
    async def join(self, reply: Reply) -> None:
        await self._join(reply, await self.session_for(reply))

    @pressed("join")
    async def press_join(self, reply: Reply, table: str) -> None:
        await self._join(reply, await self.session_for(reply, table))

    async def _join(self, reply: Reply, session: Session) -> None:
        if session.record.seat_of(reply.user) is None:
            self.bot.hall.check_room(reply.guild, [reply.user], new_table=False)
        join = partial(attendance.join, person=reply.person)
        await self.then_panel(reply, session, lambda: session.change(join))

    @app_commands.command(description="Leave the table; in a game, a computer holds your seat")
    @served
    async def leave(self, reply: Reply) -> None:
        await self._leave(reply, await self.session_for(reply))

    @pressed("leave")
    async def press_leave(self, reply: Reply, table: str) -> None:
        await self._leave(reply, await self.session_for(reply, table))

    async def _leave(self, reply: Reply, session: Session) -> None:
        leave = partial(attendance.leave, user=reply.user)
        await self.then_panel(reply, session, lambda: session.change(leave))

    @app_commands.command(description="Close this table unrated, if the players agree")
    @served
    async def stop(self, reply: Reply) -> None:
        # Closing a table must work even when the bot has lost its permissions there.
        await self._stop(reply, await self.bot.hall.at(reply.guild, reply.channel, reply.user))

    @pressed("stop")
    async def press_stop(self, reply: Reply, table: str) -> None:
        await self._stop(reply, await self.session_for(reply, table))

    async def _stop(self, reply: Reply, session: Session) -> None:
        rights = reply.interaction.permissions
        moderator = rights.manage_messages or rights.manage_guild
        await session.change(partial(attendance.stop, user=reply.user, moderator=moderator))
        if session.record.phase is Phase.PLAYING:
            await reply.send(note("The game stops once every other player here has used `/stop`."))
        else:
            await reply.send(note("The table is closed, and nobody's rating has changed."))

    @pressed("resign")
    async def resign(self, reply: Reply, table: str) -> None:
        session = await self.session_for(reply, table)
        resign = partial(attendance.resign, user=reply.user)
        await self.then_panel(reply, session, lambda: session.change(resign))

    @pressed("claim")
    async def claim(self, reply: Reply, table: str) -> None:
        session = await self.session_for(reply, table)
        claim = partial(attendance.claim_win, user=reply.user)
        await self.then_panel(reply, session, lambda: session.change(claim))
