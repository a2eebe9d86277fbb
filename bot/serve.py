"""`gamenight run`: connect to Discord, and stay there until told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.client import create_bot
from bot.settings import Settings
from games.engine import Refused
from storage.claims import claim_shards

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    if settings.token is None:
        raise Refused("DISCORD_TOKEN isn't set. Put it in .env, as .env.example shows.")
    with claim_shards(settings.database, settings.shard_count, settings.shards):
        async with create_bot(settings) as bot:
            try:
                await bot.login(settings.token.get_secret_value().strip())
            except discord.LoginFailure as error:
                raise Refused(
                    "Discord rejected DISCORD_TOKEN. Reset it, and copy it again."
                ) from error
            except (aiohttp.ClientError, discord.HTTPException) as error:
                raise Refused(f"Discord can't be reached: {error}") from error
            print(f"Signed in as {bot.user}. Invite it to a server with:", flush=True)
            print(bot.invite_link, flush=True)
            await until_terminated(asyncio.create_task(bot.connect()))
    log.info("Stopped")


async def until_terminated(work: asyncio.Task[None]) -> None:
    """Wait for `work`, which SIGTERM cancels as Ctrl-C would."""
    loop = asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(work.cancel))
    with suppress(asyncio.CancelledError):
        await work
