"""Records: `/leaderboard`."""

from discord import app_commands

from cogs.desk import ServedCog, pressed, served
from cogs.naming import GAME_CHOICES, game_named
from cogs.replies import Reply
from cogs.screens.layout import Screen
from cogs.screens.leaderboard import leaderboard_screen, ratings_section, scores_section
from games.catalog import all_games
from storage import standings


class Records(ServedCog):
    @app_commands.command(description="This server's best players")
    @app_commands.describe(game="Leave it out to see every game")
    @app_commands.choices(game=GAME_CHOICES)
    @served
    async def leaderboard(self, reply: Reply, game: str | None = None) -> None:
        await reply.send(await self._leaderboard(reply, game), public=True)

    @pressed("leaderboard")
    async def press_leaderboard(self, reply: Reply, game: str) -> None:
        await reply.send(await self._leaderboard(reply, game))

    async def _leaderboard(self, reply: Reply, name: str | None) -> Screen:
        database, sections = self.bot.database, []
        games = [game_named(name)] if name else all_games().values()
        most_players, most_scores = (10, 3) if name else (4, 1)
        for game in games:
            if players := await standings.top_players(
                database, reply.guild, game.name, most_players
            ):
                sections.append(ratings_section(game, players))
            boards = await standings.top_scores(database, reply.guild, game.name, most_scores)
            sections += [scores_section(game, board, scores) for board, scores in boards.items()]
        return leaderboard_screen(sections)
