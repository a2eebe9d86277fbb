"""`/replay`: stepping through a finished game, its animation and its move log."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands

from bot.client import GameNight
from cogs.desk import Desk, ServedCog, pressed, served
from cogs.naming import game_named
from cogs.replies import DELIVERY_ERRORS, Reply
from cogs.screens.history import headline, who_played
from cogs.screens.layout import MOST_OPTIONS, Attachment, Rendered, Screen, note
from cogs.screens.past import Recording, step_screen, verdict
from cogs.screens.text import plain
from games.engine import Refused, clipped
from games.engine.spelling import loosely
from rendering.replay import animate
from storage import history, players, replays
from storage.database import Database
from storage.history import PastGame

_MOST_WAITING = 5


class Replays(ServedCog):
    def __init__(self, bot: GameNight, desk: Desk) -> None:
        super().__init__(bot, desk)
        # An animation takes seconds of a core that games need too, so they are drawn in turn.
        self._animating = asyncio.Lock()
        self._waiting: set[int] = set()

    @app_commands.command(description="Step through a finished game")
    @app_commands.describe(number="A game's number in /history. Leave it out for your last game")
    @served
    async def replay(
        self, reply: Reply, number: app_commands.Range[int, 1, 2**53 - 1] | None = None
    ) -> None:
        if number:
            past = await history.numbered(self.bot.database, reply.guild, number)
        else:
            past = await self._last_game(reply)
        await reply.send(step_screen(await self._replayable(past), 0))

    @replay.autocomplete("number")
    async def _recent(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[int]]:
        guild = interaction.guild_id or 0
        recent = await history.latest(self.bot.database, guild, None, None, 0, MOST_OPTIONS)
        names = {past.id: f"{headline(past)} · {who_played(past)}" for past in recent}
        return [
            app_commands.Choice(name=clipped(names[number], 100), value=number)
            for number in loosely(str(typed), names, lambda number: [names[number]])
        ]

    @pressed("replay")
    async def step(self, reply: Reply, _: str, number: str, step: str) -> None:
        past = await history.numbered(self.bot.database, reply.guild, int(number))
        await reply.update(step_screen(await self._replayable(past), int(step)))

    @pressed("replay-table")
    async def from_table(self, reply: Reply, table: str) -> None:
        past = await history.played_at(self.bot.database, reply.guild, int(table))
        await reply.send(step_screen(await self._replayable(past), 0))

    @pressed("log")
    async def move_log(self, reply: Reply, number: str) -> None:
        past = await history.numbered(self.bot.database, reply.guild, int(number))
        recording = await recording_of(self.bot.database, past)
        content = await asyncio.to_thread(recording.move_log)
        await reply.send(note(Attachment(_file_name(past, "txt"), content)))

    @pressed("animate")
    async def animation(self, reply: Reply, number: str) -> None:
        past = await history.numbered(self.bot.database, reply.guild, int(number))
        recording = await self._replayable(past)
        if reply.user in self._waiting or len(self._waiting) >= _MOST_WAITING:
            raise Refused("I'm still drawing other animations. Try again in a moment.")
        self._waiting.add(reply.user)
        try:
            if handle := await reply.send(note("Drawing the animation…")):
                async with self._animating:
                    screen = await asyncio.to_thread(_animation_screen, recording)
                with suppress(*DELIVERY_ERRORS):
                    await handle.edit(Rendered(screen, None))
        finally:
            self._waiting.discard(reply.user)

    async def _last_game(self, reply: Reply) -> PastGame:
        """The asker's, or else the server's."""
        found = await players.find(self.bot.database, reply.guild, reply.user)
        player = found[0] if found else None
        for past in await history.latest(self.bot.database, reply.guild, None, player, 0, 1):
            return past
        raise Refused("Nobody has finished a game here yet. /play starts one.")

    async def _replayable(self, past: PastGame) -> Recording:
        recording = await recording_of(self.bot.database, past)
        if not recording.steps:
            raise Refused("That game ended before anyone had moved, so it has no replay.")
        return recording


async def recording_of(database: Database, past: PastGame) -> Recording:
    return Recording(past, await replays.read(database, game_named(past.record.game), past.id))


def _file_name(past: PastGame, suffix: str) -> str:
    return f"{past.record.game}-{past.id}.{suffix}"


def _animation_screen(recording: Recording) -> Screen:
    gif, shown = animate(recording.steps, recording.still)
    about = f"{recording.title}. {verdict(recording.snapshot)}"
    skipping = f" · {shown} of its {recording.steps} steps" * (shown < recording.steps)
    picture = Attachment(_file_name(recording.past, "gif"), gif, f"An animation of {about}")
    return note(picture, f"-# {plain(about)}{skipping}")
