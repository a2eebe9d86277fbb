"""`/season`, and seasons that turn over by themselves."""

import logging

from discord import ButtonStyle, app_commands
from discord.ext import commands

from bot.alarm import Alarm
from bot.client import GameNight
from bot.sessions.pace import MINUTE
from cogs.desk import Desk, ServedCog, pressed, served
from cogs.manage import require_manager
from cogs.replies import DELIVERY_ERRORS, Reply, is_passing
from cogs.screens.layout import Button, Option, Rendered, Screen, Select, control
from cogs.screens.leaderboard import EVERY_GAME, Page, leaders_ranking, ranking_blocks
from rendering import theme
from storage import seasons, standings
from storage.ladders import OVERALL
from storage.seasons import Ended, Season, Turnover

log = logging.getLogger(__name__)

_TURNOVERS = {
    Turnover.NEVER: ("By hand", "A season lasts until a manager ends it"),
    Turnover.MONTHLY: ("Monthly", "On the 1st of each month, announced in this channel"),
    Turnover.QUARTERLY: ("Quarterly", "On 1 January, April, July and October, announced here"),
}


class Seasons(ServedCog):
    def __init__(self, bot: GameNight, desk: Desk) -> None:
        super().__init__(bot, desk)
        self._alarm = Alarm(bot, "Turning seasons over", self._turn_over)

    @app_commands.command(description="Start a new season, or have seasons turn over by themselves")
    @app_commands.default_permissions(manage_guild=True)
    @served
    async def season(self, reply: Reply) -> None:
        await reply.send(await self._overview(reply))

    @pressed("season")
    async def back(self, reply: Reply) -> None:
        await reply.update(await self._overview(reply))

    @pressed("turnover")
    async def choose_turnover(self, reply: Reply) -> None:
        require_manager(reply)
        turnover, now = Turnover(reply.values[0]), self.bot.clock.now()
        await seasons.set_turnover(self.bot.database, reply.guild, turnover, reply.channel, now)
        await reply.update(await self._overview(reply))
        await self._alarm.ring()

    @pressed("season-ask")
    async def ask_to_end(self, reply: Reply, number: str) -> None:
        question = (
            f"## End season {number}?\nIts standings are kept and its champions are announced"
            " here. Everyone starts the next season unrated; all-time ratings carry on."
            " This can't be undone."
        )
        end = Button(f"End season {number}", control("season-end", number), ButtonStyle.danger)
        await reply.update(Screen([question, (end, Button("Cancel", control("season")))]))

    @pressed("season-end")
    async def end(self, reply: Reply, number: str) -> None:
        require_manager(reply)
        await seasons.end(self.bot.database, reply.guild, int(number), self.bot.clock.now())
        await reply.update(await self._overview(reply))
        await reply.send(await self._champions(reply.guild, int(number)), public=True)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._alarm.ring()

    async def _turn_over(self) -> float | None:
        database, ours, clock = self.bot.database, self.bot.hall.ours, self.bot.clock
        dues = []
        for ended in await seasons.turn_over(database, ours, clock.now()):
            if await self._announce(ended):
                await seasons.mark_announced(database, ended)
            else:
                dues.append(clock.now() + MINUTE)
        dues += filter(None, [await seasons.next_turnover(database, ours)])
        return min(dues, default=None)

    async def _announce(self, ended: Ended) -> bool:
        """False if it is worth trying again."""
        rendered = await Rendered.of(await self._champions(ended.guild, ended.number))
        try:
            await self.bot.get_partial_messageable(ended.channel).send(**rendered.to_send())
        except DELIVERY_ERRORS as error:
            log.info("Champions couldn't be announced in channel %d: %s", ended.channel, error)
            return not is_passing(error)
        return True

    async def _overview(self, reply: Reply) -> Screen:
        require_manager(reply)
        return _overview_screen(await seasons.season_of(self.bot.database, reply.guild))

    async def _champions(self, guild: int, season: int) -> Screen:
        boards = await standings.boards_of(self.bot.database, guild, season)
        by_game = [board for board in boards if board.ladder.game != OVERALL]
        # With one game played, the overall ladder would only repeat that game's.
        several = sum(board.solitaire is None for board in by_game) > 1
        leaders = await standings.leaders(self.bot.database, boards if several else by_game)
        rankings = [leaders_ranking("Champions", leaders)]
        final = Page(EVERY_GAME, season).button("Final standings", 0, enabled=True)
        news = f"Season {season} is over. Season {season + 1} has begun, and everyone starts level."
        blocks = ranking_blocks("Hall of fame", season, rankings)
        return Screen([*blocks, news, (final,)], theme.GOLD)


def _overview_screen(season: Season) -> Screen:
    lines = [f"## Season {season.number}"]
    if season.began_at:
        lines.append(f"It began on <t:{round(season.began_at)}:D>.")
    if season.ends_at:
        when, where = f"<t:{round(season.ends_at)}:f>", f"<#{season.announced_in}>"
        lines.append(f"It ends on {when}, with its champions announced in {where}.")
    options = [
        Option(label, turnover, detail, chosen=turnover is season.turnover)
        for turnover, (label, detail) in _TURNOVERS.items()
    ]
    start = Button("Start a new season", control("season-ask", season.number), ButtonStyle.primary)
    menu = Select("Turnover", control("turnover"), options)
    return Screen(["\n".join(lines), "**Seasons turn over**", menu, (start,)], theme.GOLD)
