"""`/profile`."""

import discord
from discord import app_commands

from cogs.desk import ServedCog, served
from cogs.replies import Reply
from cogs.screens.profile import profile_screen
from cogs.screens.text import tidy_name
from games.engine import Refused
from storage import players, profiles, standings
from storage.ladders import ALL_TIME, OVERALL, Ladder


class Profiles(ServedCog):
    @app_commands.command(description="A player's ratings, record and best scores")
    @app_commands.describe(player="Leave it out for your own")
    @served
    async def profile(self, reply: Reply, player: discord.User | None = None) -> None:
        database, other = self.bot.database, player and player.id != reply.user
        found = await players.find(database, reply.guild, player.id if player else reply.user)
        if found is None:
            who = f"{tidy_name(player.display_name)} hasn't" if player and other else "You haven't"
            raise Refused(f"{who} finished a game on this server yet. /play starts one.")
        subject, person = found
        asker = await players.find(database, reply.guild, reply.user) if other else None
        rivalry = None
        if asker:
            rivalry = asker[1], await profiles.head_to_head(database, subject, asker[0])
        overall = standings.Board(Ladder(reply.guild, ALL_TIME, OVERALL))
        entry = await standings.entry_of(database, overall, subject)
        profile = await profiles.profile_of(database, subject)
        screen = profile_screen(person, profile, entry.rank if entry else None, rivalry)
        await reply.send(screen, public=True)
