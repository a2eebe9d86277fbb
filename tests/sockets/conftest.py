import sys

import pytest

from games.catalog import all_games
from standin.audit import Audit
from standin.party import Party
from standin.process import fresh_bot

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture
async def bot():
    """The real bot, not yet started."""
    async with fresh_bot(presses_per_second=1000, log_level="DEBUG") as process:
        yield process


@pytest.fixture
async def audit(bot):
    return await Audit.of(bot)


@pytest.fixture
def new_party(bot):
    def make(guild=None):
        guild = guild or bot.discord.add_server()
        return Party(bot.discord, guild, all_games()["soloverse"], seed=1)

    return make


@pytest.fixture
async def party(bot, audit, new_party):
    """Two people, a few moves into a game."""
    party = new_party()
    await bot.start()
    await party.sit_down()
    await party.play(2)
    return party
