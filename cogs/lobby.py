"""The lobby: computers, options and starting."""

from functools import partial

from discord import app_commands

from bot.sessions import lobby
from bot.sessions.session import Session
from bot.sessions.table import Action
from cogs.at_table import TableCog, new_thread
from cogs.desk import pressed, served
from cogs.replies import Reply
from cogs.screens.panel import Sheet, Showing
from games.engine.levels import level_named
from storage.records import Pace
from storage.results import last_winner
from storage.servers import Threads, settings_of


class Lobby(TableCog):
    @app_commands.command(description="Start the game that you are hosting")
    @served
    async def start(self, reply: Reply) -> None:
        await self._start(reply, await self.session_for(reply))

    @pressed("start")
    async def press_start(self, reply: Reply, table: str) -> None:
        await self._start(reply, await self.session_for(reply, table))

    async def _start(self, reply: Reply, session: Session) -> None:
        bot, record = self.bot, session.record
        winner = await last_winner(bot.database, record.parent or record.channel, record.game)
        start = partial(lobby.start, user=reply.user, shelf=bot.shelf, last_winner=winner)

        async def start_and_move() -> None:
            await session.change(start)
            if session.record.pace is Pace.SLOW and session.record.parent is None:
                threads = (await settings_of(bot.database, reply.guild)).threads
                if threads is not Threads.NEVER and (
                    thread := await new_thread(reply, session.game.title)
                ):
                    await bot.hall.move(session, thread.id)

        await self.then_panel(reply, session, start_and_move)

    @pressed("computer")
    async def add_computer(self, reply: Reply, table: str) -> None:
        session = await self.session_for(reply, table)
        await session.change(partial(lobby.add_computer, user=reply.user))

    @pressed("options")
    async def options(self, reply: Reply, table: str) -> None:
        session = await self.session_for(reply, table)
        lobby.require_host(session.record, reply.user)
        await self.then_panel(reply, session, showing=Showing(Sheet.OPTIONS))

    @pressed("preset")
    async def preset(self, reply: Reply, table: str) -> None:
        await self._set(reply, table, partial(lobby.set_preset, preset=reply.values[0]))

    @pressed("pace")
    async def pace(self, reply: Reply, table: str) -> None:
        await self._set(reply, table, partial(lobby.set_pace, pace=Pace(reply.values[0])))

    @pressed("option")
    async def option(self, reply: Reply, table: str, name: str) -> None:
        await self._set(reply, table, partial(lobby.set_option, name=name, values=reply.values))

    @pressed("packs")
    async def packs(self, reply: Reply, table: str) -> None:
        shelf = self.bot.shelf
        await self._set(reply, table, partial(lobby.set_packs, shelf=shelf, names=reply.values))

    @pressed("level")
    async def level(self, reply: Reply, table: str) -> None:
        seat, level = reply.values[0].split(":")
        await self._set(
            reply, table, partial(lobby.set_level, seat=int(seat), level=level_named(level))
        )

    @pressed("remove")
    async def remove(self, reply: Reply, table: str) -> None:
        seat, user = reply.values[0].split(":")
        occupant = int(user) if user else None
        await self._set(reply, table, partial(lobby.remove, seat=int(seat), occupant=occupant))

    async def _set(self, reply: Reply, table: str, change: Action) -> None:
        session, action = await self.session_for(reply, table), lobby.as_host(reply.user, change)
        await self.then_panel(
            reply, session, lambda: session.change(action), Showing(Sheet.OPTIONS)
        )
