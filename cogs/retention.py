"""Deletes a server's data once the bot has been gone from it for long enough."""

import logging

import discord
from discord.ext import commands

from bot.alarm import Alarm
from bot.client import GameNight
from storage import retention

log = logging.getLogger(__name__)


class Retention(commands.Cog):
    def __init__(self, bot: GameNight) -> None:
        self._bot = bot
        self._alarm = Alarm(bot, "Deleting old servers' data", self._catch_up)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._alarm.ring()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def on_servers_changed(self, _: discord.Guild) -> None:
        # Until every shard is ready, a server that isn't listed may just be yet to arrive.
        if self._bot.is_ready():
            await self._alarm.ring()

    async def _catch_up(self) -> float | None:
        bot = self._bot
        database, ours, now = bot.database, bot.hall.ours, bot.clock.now()
        await retention.take_roll(database, ours, [guild.id for guild in bot.guilds], now)
        for guild in await retention.overdue(database, ours, now):
            bot.hall.forget_server(guild)
            await retention.delete_server(database, guild)
            await database.empty_log()
            log.info("Deleted the data of server %d", guild)
        return await retention.next_deletion(database, ours)
