import discord
import pytest

from bot.settings import Settings
from games.soloverse import GAME as SOLOVERSE
from tests.cogs.server import Server
from tests.games.soloverse.stage import deal


@pytest.fixture
def simcord_bot():
    """A placeholder: the real bot needs a clock made from the environment, so it comes second."""
    return discord.Client(intents=discord.Intents.none())


@pytest.fixture
async def server(simcord_env, tmp_path, monkeypatch):
    # simcord otherwise looks only every 50 ms to see whether the bot has gone quiet.
    monkeypatch.setitem(simcord_env._settle_internal.__kwdefaults__, "idle", 0.002)
    simcord_env.settle_timeout = 60
    server = Server(simcord_env, Settings(database=tmp_path / "test.db", search_workers=0))
    await server.restart()
    return server


@pytest.fixture
def staged(server, monkeypatch):
    """Starts Soloverse on a chosen deal, with a person for each hand, and returns those people."""

    async def start(hands, pace="live", **arrangement):
        state = deal(hands, live=pace == "live", **arrangement).match.save().state
        with monkeypatch.context() as patch:
            patch.setattr(SOLOVERSE.rules, "set_up", lambda *_: state.copy())
            return await server.start("soloverse", len(hands), pace=pace)

    return start
