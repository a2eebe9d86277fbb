"""`gamenight run`: connect to Discord, and stay there until told to stop."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.client import GameNight, create_bot
from bot.logs import start_logging
from bot.settings import PREFIX, Settings
from games.engine import Refused
from storage.claims import claim_shards

log = logging.getLogger(__name__)

_GRACE = 5
"""Seconds for the answers under way to be sent. Docker allows ten before it kills."""
_REJECTED = "Discord rejected DISCORD_TOKEN. Reset it, and copy it again."
_SENT_AWAY = {4004: _REJECTED, 4011: f"Discord needs more shards. Raise {PREFIX}SHARD_COUNT."}


async def serve(settings: Settings) -> None:
    token = _token(settings)
    start_logging(settings.log_level, token)
    with claim_shards(settings.database, settings.shard_count, settings.shards):
        async with create_bot(settings) as bot:
            await until_terminated(asyncio.create_task(_stay_connected(bot, token)))
            await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
            await bot.tasks.finish(_GRACE)
    log.info("Stopped")


async def until_terminated(work: asyncio.Task[None]) -> None:
    """Wait for `work`, which SIGTERM cancels as Ctrl-C would."""
    loop = asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: work.done() or loop.call_soon_threadsafe(work.cancel))
    with suppress(asyncio.CancelledError):
        await work


def _token(settings: Settings) -> str:
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise Refused("DISCORD_TOKEN isn't set. Put it in .env, as .env.example shows.")
    if not (token.isascii() and token.isprintable()):
        raise Refused("DISCORD_TOKEN has a character that no token has. Copy it again.")
    return token


async def _stay_connected(bot: GameNight, token: str) -> None:
    try:
        await bot.login(token)
    except discord.LoginFailure as error:
        raise Refused(_REJECTED) from error
    except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
        cause = " ".join(str(error).split())[:200] or "no answer"
        raise Refused(f"Discord can't be reached: {cause}") from error
    # All that is loaded by now lives for good. Searching it for garbage would stall every table.
    gc.freeze()
    print(f"Signed in as {bot.user}. Invite it to a server with:", flush=True)
    print(bot.invite_link, flush=True)
    try:
        await bot.connect()
    except discord.ConnectionClosed as error:
        otherwise = f"Discord closed the connection for good, with code {error.code}."
        raise Refused(_SENT_AWAY.get(error.code, otherwise)) from error
