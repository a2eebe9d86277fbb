"""`gamenight demo`: the real bot, on a simulated Discord, in a browser."""

import asyncio
import time
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord
import simcord

from bot.client import WallClock, create_bot
from bot.settings import Settings
from storage.claims import claim_shards
from storage.servers import Threads, change_settings

SEATS = ("Amber", "Blue", "Coral", "Jade")
_TICK = 0.25

_WELCOME = (
    "Welcome to the Game Night demo. Type `/play` below, pick a game and send it."
    " Then press **Add computer** and **Start**, or change **Viewing as** to join as someone else."
)


class SimulatedClock(WallClock):
    """Its sleeps end when the simulation's time is advanced, and hold up nothing until then."""

    def __init__(self, env: simcord.Env) -> None:
        self._env = env

    async def sleep(self, seconds: float) -> None:
        await self._env.external_wait(asyncio.sleep(seconds), reason="a clock")


async def run_demo(settings: Settings, port: int, open_browser: bool) -> None:
    with claim_shards(settings.database, 1, [0]):
        # The server is built before the bot starts, at the simulation's fixed first moment, so
        # that its ids are the same each time and saved games and ratings still belong to it.
        async with simcord.run(
            discord.Client(intents=discord.Intents(guilds=True)), settle_timeout=30
        ) as env:
            guild = env.create_guild("Game Night")
            channel = guild.create_text_channel("game-night")
            managers = guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
            first, *others = (env.create_user(name) for name in SEATS)
            seats = [guild.add_member(first, roles=[managers]), *map(guild.add_member, others)]
            greeter = guild.create_webhook(channel, "Demo")
            await env.advance_time(max(0, time.time() - env.now().timestamp()))
            await greeter.send(_WELCOME)

            bot = create_bot(settings, SimulatedClock(env))
            await env.restart_bot(bot)
            assert bot.user is not None
            await bot.user.edit(username="Game Night")
            # The page shows one channel, so a table in a thread would be out of sight.
            await change_settings(bot.database, guild.id, threads=Threads.NEVER)
            async with env.preview(channel, viewers=seats, layout="channel", port=port) as preview:
                turn = _queue_presses(preview)
                print(f"The demo is at {preview.url}\nCtrl-C stops it.", flush=True)
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await _keep_time(env, preview, turn)


def _queue_presses(preview: simcord.Preview) -> asyncio.Lock:
    """Have the page's presses take turns with whoever holds the lock.

    simcord fails a press that arrives while time is advancing, and its page then locks for good.
    It has no hook for this, which is one reason why its version is pinned.
    """
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            return await act(context_id, body)

    preview._action = act_in_turn  # type: ignore[method-assign]
    return turn


async def _keep_time(env: simcord.Env, preview: simcord.Preview, turn: asyncio.Lock) -> None:
    """Advance the simulation along with the real clock until the page ends the session."""
    closed = asyncio.ensure_future(preview.wait_closed())
    last = time.monotonic()
    while not (await asyncio.wait([closed], timeout=_TICK))[0]:
        async with turn:
            now, before = time.monotonic(), len(env.http_requests)
            await env.advance_time(min(now - last, 5))
            last = now
            # Refreshing turns down any press that is on its way, so do it only for a change.
            if len(env.http_requests) != before:
                with suppress(simcord.SetupError):  # The page may have just ended the session.
                    await preview.refresh()
