"""`/leaderboard`."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

import discord
from discord import app_commands

from cogs.desk import ServedCog, pressed, served
from cogs.naming import GAME_CHOICES, game_named
from cogs.replies import Reply
from cogs.screens import leaderboard as screens
from cogs.screens.layout import MOST_OPTIONS, Block, Screen
from cogs.screens.leaderboard import EVERY_GAME, Page, season_name, seasons_to_offer
from games.engine import Refused
from games.engine.spelling import exactly, loosely
from rendering import theme
from storage import players, standings
from storage.ladders import ALL_TIME, OVERALL
from storage.seasons import season_of
from storage.standings import Board

_ROWS = 10
_FEWEST_ROWS = 3


class Leaderboard(ServedCog):
    @app_commands.command(description="This server's best players")
    @app_commands.describe(
        game="Leave it out to see every game",
        season="A past season, or all time. Leave it out for this season",
    )
    @app_commands.choices(game=GAME_CHOICES)
    @served
    async def leaderboard(
        self,
        reply: Reply,
        game: str | None = None,
        season: app_commands.Range[str, 1, 40] | None = None,
    ) -> None:
        current = await self._current_season(reply.guild)
        chosen = _season_named(season, current) if season else current
        await reply.send(await self._screen(reply, Page(game or EVERY_GAME, chosen)), public=True)

    @leaderboard.autocomplete("season")
    async def _seasons(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        current = await self._current_season(interaction.guild_id or 0)
        found = loosely(typed, seasons_to_offer(current), lambda each: _spellings(each, current))
        names = map(season_name, found[:MOST_OPTIONS])
        return [app_commands.Choice(name=name, value=name) for name in names]

    @pressed("leaderboard")
    async def press_leaderboard(self, reply: Reply, game: str) -> None:
        page = Page(game, await self._current_season(reply.guild))
        await reply.send(await self._screen(reply, page))

    @pressed("ranks")
    async def turn_page(self, reply: Reply, _: str, game: str, season: str, number: str) -> None:
        page = Page(game, int(season), 0 if number == "me" else int(number))
        await reply.update(await self._screen(reply, page, find_reader=number == "me"))

    @pressed("ranks-game")
    async def choose_game(self, reply: Reply, season: str) -> None:
        await reply.update(await self._screen(reply, Page(reply.values[0], int(season))))

    @pressed("ranks-season")
    async def choose_season(self, reply: Reply, game: str) -> None:
        await reply.update(await self._screen(reply, Page(game, int(reply.values[0]))))

    async def _current_season(self, guild: int) -> int:
        return (await season_of(self.bot.database, guild)).number

    async def _screen(self, reply: Reply, page: Page, *, find_reader: bool = False) -> Screen:
        database, current = self.bot.database, await self._current_season(reply.guild)
        paged, led = _split(await standings.boards_of(database, reply.guild, page.season), page)
        rows = max(_FEWEST_ROWS, _ROWS // max(1, len(paged) + bool(led)))
        pages = ceil(max((board.size for board in paged), default=1) / rows)
        found = await players.find(database, reply.guild, reply.user)
        reader = found[0] if found else None
        if find_reader:
            page = replace(page, number=await self._position(paged, reader) // rows)
        page = page.within(pages)

        rankings = []
        for board in paged:
            if entries := await standings.entries(database, board, page.number * rows, rows):
                own = await standings.entry_of(database, board, reader) if reader else None
                rankings.append(screens.board_ranking(board, entries, own))
        if led and page.number == 0:
            leaders = await standings.leaders(database, led)
            rankings.append(screens.leaders_ranking("Leaders", leaders))
        blocks: Sequence[Block] = [_nobody_yet(page, current)]
        if rankings:
            blocks = screens.ranking_blocks("Leaderboard", page.season, rankings)
        return Screen([*blocks, *screens.controls(page, pages, current)], theme.GOLD)

    async def _position(self, boards: Sequence[Board], reader: int | None) -> int:
        for board in boards:
            position = reader and await standings.position_of(self.bot.database, board, reader)
            if position is not None:
                return position
        raise Refused("You aren't on this leaderboard yet. /play starts a game.")


def _split(boards: Sequence[Board], page: Page) -> tuple[list[Board], list[Board]]:
    """The boards to show in full, and those of which only the leader is shown."""
    if page.game != EVERY_GAME:
        return [board for board in boards if board.ladder.game == game_named(page.game).name], []
    overall = [board for board in boards if board.ladder.game == OVERALL]
    by_game = [board for board in boards if board not in overall]
    if len({board.ladder.game for board in by_game}) == 1:
        return by_game, []
    return overall, by_game


def _nobody_yet(page: Page, current: int) -> str:
    board = "" if page.game == EVERY_GAME else f"{game_named(page.game).title} "
    if page.season not in (current, ALL_TIME):
        return f"Nobody was on the {board}leaderboard in season {page.season}."
    when = "this season" if page.season > 1 else "yet"
    return f"Nobody is on the {board}leaderboard {when}. `/play` starts a game."


def _spellings(season: int, current: int) -> list[str]:
    names = {ALL_TIME: ["all"], current: ["this season", "this", "current", "now"]}
    last = ["last season", "last", "previous"] * (ALL_TIME != season == current - 1)
    return [season_name(season), *names.get(season, []), *last, *[str(season)] * bool(season)]


def _season_named(typed: str, current: int) -> int:
    for season in exactly(typed, seasons_to_offer(current), lambda s: _spellings(s, current)):
        return season
    numbers = "1" if current == 1 else f"a number from 1 to {current}"
    raise Refused(f"This server has had no such season. Try {numbers}, or “all time”.")
