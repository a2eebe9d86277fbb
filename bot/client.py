"""The Discord client, which owns everything that the cogs share."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Collection
from contextlib import AsyncExitStack

import discord
from discord import app_commands
from discord.ext import commands

from bot.packs import Shelf
from bot.sessions.clock import Clock
from bot.sessions.hall import Hall
from bot.sessions.pace import DAY
from bot.sessions.tasks import Tasks
from bot.settings import Settings
from storage.commands import last_synced, note_synced
from storage.database import Database

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


class WallClock:
    def now(self) -> float:
        return discord.utils.utcnow().timestamp()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class GameNight(commands.AutoShardedBot):
    database: Database
    hall: Hall
    unshown: Collection[int]
    """The tables whose messages may have fallen behind while the bot was down."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            # Messages are only counted, to tell when chat has buried a table.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            shard_count=settings.shard_count,
            shard_ids=settings.shards,
        )
        self.settings = settings
        self.clock = clock
        self.shelf = Shelf(settings.packs)
        self.tasks = Tasks()
        self._keeper: asyncio.Task[None] | None = None
        self._resources = AsyncExitStack()

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        resources = self._resources
        self.database = await resources.enter_async_context(Database.open(self.settings.database))
        self._keeper = asyncio.create_task(self._keep_resources())
        self.hall = Hall(self.settings, self.database, self.clock, self.tasks)
        resources.callback(self.hall.close)
        resources.push_async_callback(self.tasks.close)
        self.unshown = await self.hall.resume()
        await self.load_extension("cogs.extension")
        if 0 in self.settings.shards:
            await self._sync_commands()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await self.tasks.close()
        await super().close()
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await self._resources.aclose()

    async def _keep_resources(self) -> None:
        """Release the database even if the loop is wound up with no call to `close`.

        Its threads would otherwise keep the process alive.
        """
        async with self._resources:
            while True:
                await self.clock.sleep(365 * DAY)

    async def _sync_commands(self) -> None:
        """Discord allows only so many changes a day, so send the commands only if they differ."""
        assert self.application_id is not None
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        fingerprint = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        unchanged = fingerprint == await last_synced(self.database, self.application_id)
        if not unchanged or len(await self.tree.fetch_commands()) != len(ours):
            await self.tree.sync()
            await note_synced(self.database, self.application_id, fingerprint)
            log.info("Sent Discord %d commands", len(ours))


def create_bot(settings: Settings, clock: Clock | None = None) -> GameNight:
    """The client, not yet connected."""
    return GameNight(settings, clock or WallClock())
