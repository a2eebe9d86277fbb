"""Playing: `/move`, `/hand`, `/board`, and the buttons on the panel and the table."""

from functools import partial

import discord
from discord import app_commands

from bot.sessions import moves, offers
from bot.sessions.offers import Key
from bot.sessions.session import Session
from bot.sessions.table import require_playing
from cogs.at_table import TableCog
from cogs.desk import pressed, served
from cogs.replies import Reply
from cogs.screens.layout import MOST_OPTIONS
from cogs.screens.panel import Sheet, Showing, awaited
from cogs.screens.table import table_screen
from games.engine import Refused, Timing
from games.engine.spelling import exactly
from storage.database import StorageError

_LONGEST_MOVE = 500


class Play(TableCog):
    @app_commands.command(description="Make your move")
    @app_commands.describe(choice="Pick from the list, or type it")
    @served
    async def move(self, reply: Reply, choice: app_commands.Range[str, 1, _LONGEST_MOVE]) -> None:
        session = await self.session_for(reply)

        async def make_move() -> None:
            seat, snapshot = require_playing(session.record, reply.user), session.snapshot
            calls = session.game.wording.calls
            if key := Key.parse(choice):
                await self._pick(reply, session, [key])
            elif called := exactly(choice, calls, lambda option: (calls[option],)):
                await self._call(reply, session, called[0])
            else:
                await self._pick(
                    reply, session, [o.key for o in offers.understand(snapshot, seat, choice)]
                )

        await self.then_panel(reply, session, make_move)

    @move.autocomplete("choice")
    async def _choices(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            user = interaction.user.id
            session = await self.bot.hall.at(
                interaction.guild_id or 0, interaction.channel_id or 0, user
            )
            seat = require_playing(session.record, user)
        except (Refused, StorageError):
            return []
        found = offers.suggestions(offers.offers_for(session.snapshot, seat), typed)
        return [app_commands.Choice(name=o.entry, value=str(o.key)) for o in found[:MOST_OPTIONS]]

    @pressed("pick")
    async def pick(self, reply: Reply, table: str, key: str) -> None:
        await self._pick_keys(reply, table, [key])

    @pressed("picks")
    async def picks(self, reply: Reply, table: str, menu: str) -> None:
        await self._pick_keys(reply, table, reply.values)

    async def _pick_keys(self, reply: Reply, table: str, texts: list[str]) -> None:
        session = await self.session_for(reply, table)
        keys = [key for text in texts if (key := Key.parse(text))]
        await self.then_panel(reply, session, lambda: self._pick(reply, session, keys))

    async def _pick(self, reply: Reply, session: Session, keys: list[Key]) -> None:
        picks = tuple(key.option for key in keys)
        await session.pick(reply.user, keys[0].question, picks, reply.pressed_at, keys[0].held)
        self.desk.forgive(reply.user)

    @pressed("call")
    async def call(self, reply: Reply, table: str, option: str) -> None:
        await self._call(reply, await self.session_for(reply, table), option)

    async def _call(self, reply: Reply, session: Session, option: str) -> None:
        seat = require_playing(session.record, reply.user)
        for question in session.snapshot.questions_for(seat):
            if question.timing in (Timing.CALL, Timing.RACE) and option in question.options:
                await self._pick(reply, session, [Key(question.id, 0, option)])
                return
        if label := session.game.wording.calls.get(option):
            raise session.false_call(reply.user, f"There is no “{label}” to call just now.")
        raise Refused("You have already pressed that, or it isn't open to you.")

    @pressed("react")
    async def react(self, reply: Reply, table: str) -> None:
        session = await self.session_for(reply, table)
        hold = partial(moves.hold_window, user=reply.user)
        await self.then_panel(reply, session, lambda: session.change(hold))

    @pressed("pass")
    async def let_pass(self, reply: Reply, table: str) -> None:
        session = await self.session_for(reply, table)
        question = awaited(session.snapshot, require_playing(session.record, reply.user))
        if question is None or question.timing is not Timing.WINDOW:
            raise Refused("You have nothing to pass on just now.")
        await self._pick(reply, session, [Key(question.id, 0, name) for name in question.default])

    @pressed("orders")
    async def orders(self, reply: Reply, table: str) -> None:
        session = await self.session_for(reply, table)
        give = partial(moves.set_orders, user=reply.user, orders=reply.values)
        await self.then_panel(reply, session, lambda: session.change(give), Showing(Sheet.MORE))

    @app_commands.command(description="Show your private panel")
    @served
    async def hand(self, reply: Reply) -> None:
        await self.then_panel(reply, await self.session_for(reply))

    @pressed("hand")
    async def press_hand(self, reply: Reply, table: str) -> None:
        await self.then_panel(reply, await self.session_for(reply, table))

    @pressed("sheet")
    async def turn_panel(self, reply: Reply, table: str, sheet: str, page: str) -> None:
        session = await self.session_for(reply, table)
        await self.then_panel(reply, session, showing=Showing(Sheet(sheet), int(page)))

    @app_commands.command(description="Bring the table to the bottom of the channel")
    @served
    async def board(self, reply: Reply) -> None:
        session = await self.session_for(reply)
        if session.record.seat_of(reply.user) is None or reply.channel != session.record.channel:
            await reply.send(table_screen(session.snapshot))
        else:
            await self.displays.of(session).table.post_as(reply)
