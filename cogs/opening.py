"""Opening a table: `/play` and Rematch."""

from collections.abc import Callable
from contextlib import suppress

import discord
from discord import app_commands

from bot.sessions import lobby
from bot.sessions.table import Table
from cogs.at_table import TableCog, missing_permissions, new_thread
from cogs.desk import pressed, served
from cogs.naming import GAME_CHOICES, game_named
from cogs.replies import Reply
from cogs.screens.layout import Screen, note
from cogs.screens.lobby import LEVELS, PACES
from games.catalog import all_games
from games.engine import AnyGame, Refused, listed
from games.engine.levels import level_named
from games.engine.spelling import loosely
from storage.records import Pace, TableRecord
from storage.results import last_winner
from storage.servers import ServerSettings, Threads, settings_of


class Opening(TableCog):
    @app_commands.command(description="Open a table in this channel")
    @app_commands.describe(
        game="What to play",
        preset="A ready-made set of options",
        pace="How long each decision may take",
        computers="Start at once against this many computers",
        level="How well those computers play",
    )
    @app_commands.choices(
        game=GAME_CHOICES,
        pace=[app_commands.Choice(name=f"{p}: {PACES[p].lower()}", value=p.value) for p in Pace],
        level=[app_commands.Choice(name=level, value=level) for level in LEVELS],
    )
    @served
    async def play(
        self,
        reply: Reply,
        game: str,
        preset: str | None = None,
        pace: str | None = None,
        computers: app_commands.Range[int, 0, 9] | None = None,
        level: str = "normal",
    ) -> None:
        chosen = game_named(game)
        options = chosen.preset(preset)
        at_once = bool(computers) or chosen.rules.seats(options)[-1] == 1
        if at_once:
            chosen.check_seats(options, 1 + (computers or 0))
        settings = await self._settings_allowing(reply, chosen)
        record = TableRecord(
            guild=reply.guild,
            channel=reply.channel,
            parent=_parent_of(reply),
            game=chosen.name,
            options=options.model_dump(mode="json"),
            pace=Pace(pace) if pace else settings.pace,
            host=reply.user,
            seats=[],
            active_at=self.bot.clock.now(),
        )

        def add_computers(table: Table) -> None:
            for _ in range(computers or 0):
                lobby.add_computer(table, reply.user, level_named(level))

        await self._open(reply, record, settings, at_once, add_computers)

    @play.autocomplete("preset")
    async def _presets(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        game = all_games().get(interaction.namespace.game or "")
        presets = game.presets if game else {}
        return [
            app_commands.Choice(name=f"{name} — {presets[name].about}"[:100], value=name)
            for name in loosely(typed, presets, lambda name: (name, presets[name].about))
        ]

    @pressed("rematch")
    async def rematch(self, reply: Reply, table: str) -> None:
        ended = await self.bot.hall.get(int(table), reply.guild)
        record = lobby.rematch_of(ended.record, reply.person, self.bot.clock.now())
        settings = await self._settings_allowing(reply, ended.game)
        if self.bot.hall.is_busy(reply.guild, record.channel):
            raise Refused("There is already a new table here. Press its Join button, or /join.")
        alone = {person.id for person in record.people} <= {reply.user}
        at_once = alone and len(ended.record.people) == 1
        await self._open(reply, record, settings, at_once, lambda table: None)

    async def _settings_allowing(self, reply: Reply, game: AnyGame) -> ServerSettings:
        if why := missing_permissions(reply):
            raise Refused(f"{why} Ask someone who manages this server.")
        settings = await settings_of(self.bot.database, reply.guild)
        if game.name in settings.disabled_games:
            raise Refused(f"{game.title} is switched off on this server.")
        if settings.channels and (_parent_of(reply) or reply.channel) not in settings.channels:
            guild = reply.interaction.guild
            channels = (guild and guild.get_channel(channel) for channel in settings.channels)
            names = [f"#{channel.name}" for channel in channels if channel] or ["other channels"]
            raise Refused(f"On this server, games are played in {listed(names, 'or')}.")
        return settings

    async def _open(
        self,
        reply: Reply,
        record: TableRecord,
        settings: ServerSettings,
        at_once: bool,
        fill_seats: Callable[[Table], None],
    ) -> None:
        hall = self.bot.hall
        hall.check_room(reply.guild, {reply.user, *(p.id for p in record.people)}, new_table=True)
        winner = await last_winner(self.bot.database, record.parent or record.channel, record.game)
        wants_thread = (
            hall.is_busy(reply.guild, record.channel)
            or settings.threads is Threads.ALWAYS
            or (at_once and record.pace is Pace.SLOW)
        )
        thread = None
        if wants_thread and settings.threads is not Threads.NEVER and record.parent is None:
            thread = await new_thread(reply, all_games()[record.game].title)
        if thread:
            record.parent, record.channel = record.channel, thread.id

        def set_up(table: Table) -> None:
            lobby.join(table, reply.person)
            fill_seats(table)
            if at_once:
                lobby.start(table, reply.user, self.bot.shelf, winner)

        session = await hall.open(record, set_up)
        display = self.displays.of(session)
        if record.channel == reply.channel:
            await display.table.post_as(reply)
            await self.then_panel(reply, session)
            return
        display.update()
        await reply.send(_pointer(reply, session.game, record.channel), public=True)
        if thread:
            with suppress(discord.HTTPException):
                await thread.add_user(reply.interaction.user)


def _parent_of(reply: Reply) -> int | None:
    channel = reply.interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else None


def _pointer(reply: Reply, game: AnyGame, channel: int) -> Screen:
    return note(f"{game.emoji} <@{reply.user}> has opened {game.title} in <#{channel}>.")
