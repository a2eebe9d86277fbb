"""`/history`."""

import discord
from discord import app_commands

from cogs.desk import ServedCog, pressed, served
from cogs.naming import GAME_CHOICES
from cogs.replay import recording_of
from cogs.replies import Reply
from cogs.screens.history import GAMES_PER_PAGE, Selection, history_screen
from cogs.screens.layout import Screen
from cogs.screens.leaderboard import EVERY_GAME
from cogs.screens.past import result_screen
from games.engine import Refused
from storage import history, players


class History(ServedCog):
    @app_commands.command(name="history", description="Finished games, with their replays")
    @app_commands.describe(game="Only this game", player="Only this player's games")
    @app_commands.choices(game=GAME_CHOICES)
    @served
    async def list_games(
        self, reply: Reply, game: str | None = None, player: discord.User | None = None
    ) -> None:
        selection = Selection(game or EVERY_GAME, player.id if player else 0)
        await reply.send(await self._screen(reply, selection))

    @pressed("history")
    async def turn_page(self, reply: Reply, _: str, game: str, user: str, page: str) -> None:
        await reply.update(await self._screen(reply, Selection(game, int(user), int(page))))

    @pressed("history-game")
    async def choose_game(self, reply: Reply, user: str) -> None:
        await reply.update(await self._screen(reply, Selection(reply.values[0], int(user))))

    @pressed("past")
    async def open_game(self, reply: Reply, game: str, user: str, page: str) -> None:
        past = await history.numbered(self.bot.database, reply.guild, int(reply.values[0]))
        back = Selection(game, int(user), int(page)).button("History")
        await reply.update(result_screen(await recording_of(self.bot.database, past), back))

    async def _screen(self, reply: Reply, selection: Selection) -> Screen:
        database, player, whose = self.bot.database, None, ""
        if selection.user:
            if not (found := await players.find(database, reply.guild, selection.user)):
                who = "You haven't" if selection.user == reply.user else "They haven't"
                raise Refused(f"{who} finished a game on this server yet.")
            player, whose = found[0], found[1].name
        game = None if selection.game == EVERY_GAME else selection.game
        start = selection.page * GAMES_PER_PAGE
        games = await history.latest(database, reply.guild, game, player, start, GAMES_PER_PAGE + 1)
        return history_screen(selection, whose, games, reply.user)
