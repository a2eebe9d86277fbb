"""What the client loads: builds the cogs, and hands each what it needs."""

from bot.client import GameNight
from cogs.desk import Desk
from cogs.display.displays import Displays
from cogs.history import History
from cogs.leaderboard import Leaderboard
from cogs.learn import Learn
from cogs.lobby import Lobby
from cogs.manage import Manage
from cogs.opening import Opening
from cogs.play import Play
from cogs.privacy import Privacy
from cogs.profile import Profiles
from cogs.replay import Replays
from cogs.retention import Retention
from cogs.seasons import Seasons
from cogs.seats import Seats


async def setup(bot: GameNight) -> None:
    desk, displays = Desk(bot), Displays(bot)
    served = [
        *(cog(bot, desk, displays) for cog in (Opening, Lobby, Seats, Play)),
        *(cog(bot, desk) for cog in (Learn, Manage, Seasons, Privacy)),
        *(cog(bot, desk) for cog in (Leaderboard, Profiles, History, Replays)),
    ]
    desk.route_to(served)
    bot.hall.audience = displays
    for cog in (desk, displays, Retention(bot), *served):
        await bot.add_cog(cog)
