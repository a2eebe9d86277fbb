"""How long the records' commands take on a large server, and the bytes that a game takes up.

Each is timed from reaching its cog until the simulated Discord has its reply, picture included.
"""

import argparse
import asyncio
import shutil
from collections import defaultdict
from collections.abc import Awaitable, Callable
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any
from unittest.mock import patch

import discord
import simcord

from benchmarks import busy_server
from bot.client import create_bot
from bot.demo import SimulatedClock
from bot.settings import Settings
from cogs.desk import Desk
from cogs.replies import Reply
from games.catalog import all_games
from storage.backup import back_up
from storage.database import Database
from storage.records import Person

_REAL_GAMES = 20
_ASKERS = 9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--results", type=int, default=200_000)
    parser.add_argument("--keep", type=Path, help="a file to keep the results in, for later runs")
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        file = Path(folder, "bench.db")
        if given.keep and given.keep.exists():
            shutil.copy(given.keep, file)
        asyncio.run(_run(file, given.keep, given.players, given.results))


async def _run(file: Path, keep: Path | None, players: int, results: int) -> None:
    idle = discord.Client(intents=discord.Intents(guilds=True))
    async with simcord.run(idle, settle_timeout=120) as env:
        guild, now = env.create_guild(), env.now().timestamp()
        channel = guild.create_text_channel("games")
        role = guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
        users = [env.create_user(f"Player {number}") for number in range(_ASKERS)]
        askers = [guild.add_member(user, roles=[role]) for user in users]
        ids = [*(asker.id for asker in askers), *range(10**17, 10**17 + players - _ASKERS)]
        people = [Person(user, f"Player {n}", f"player{n}") for n, user in enumerate(ids)]
        async with Database.open(file) as database:
            if not await database.read("SELECT 1 FROM results LIMIT 1"):
                await busy_server.fill(database, guild.id, people, results, now)
                if keep:
                    back_up(file, keep)
            ((size,),) = await database.read(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            )
            print(f"{size / results:,.0f} bytes a result, with its share of standings")
            longest = await _add_real_games(database, guild.id, people, now)
        settings = Settings(database=file, search_workers=0, presses_per_second=1000)
        await env.restart_bot(create_bot(settings, SimulatedClock(env)))
        await _time_commands(channel, askers, longest)


async def _add_real_games(
    database: Database, guild: int, people: list[Person], now: float
) -> dict[str, int]:
    """Returns each game's result with the largest replay."""
    for seed, (game, _) in enumerate(product(all_games().values(), range(_REAL_GAMES))):
        await busy_server.play(database, guild, game, people[seed:], seed, now)
    sizes = await database.read(
        """
        SELECT game, id, max(length(frames)), avg(length(frames))
        FROM replays CROSS JOIN results ON id = result GROUP BY game
        """
    )
    for game, _, most, mean in sizes:
        print(f"{mean:,.0f} bytes a replay of {game}, and at most {most:,}")
    return {game: result for game, result, *_ in sizes}


async def _time_commands(
    channel: simcord.ChannelHandle, askers: list[simcord.MemberActor], longest: dict[str, int]
) -> None:
    timings: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    serve, spent = Desk.serve, []

    async def timed_serve(
        desk: Desk, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[None]]
    ) -> None:
        wall, cpu = perf_counter(), process_time()
        await serve(desk, interaction, work)
        spent.append((1000 * (perf_counter() - wall), 1000 * (process_time() - cpu)))

    async def timed(name: str, action: Awaitable[Any]) -> Any:
        answer = (await action).response
        assert "⚠️" not in str(answer.components), answer.components
        timings[name].append(spent[-1])
        return answer.message

    with patch.object(Desk, "serve", timed_serve):
        for asker, other in zip(askers, askers[1:] + askers[:1], strict=True):
            await _one_round(timed, channel, asker, other, longest)
        for game, number in longest.items():
            step = await timed(f"/replay {game}", askers[0].slash(channel, "replay", number=number))
            gif = await timed(f"Animate {game}", askers[0].click(step, label="Animate"))
            print(f"{gif.attachments[0].size / 2**20:.1f} MiB for its animation: {game}")
        for asker in askers:
            about = await timed("/privacy", asker.slash(channel, "privacy"))
            warning = await timed("/privacy", asker.click(about, label="Erase my data"))
            await timed("Erase", asker.click(warning, label="Erase everything"))

    print(f"{'Slowest first':<32}{'median ms':>10}{'worst':>10}{'CPU ms':>10}{'worst':>10}")
    for name in sorted(timings, key=lambda name: -median(wall for wall, _ in timings[name])):
        clocks = zip(*timings[name], strict=True)
        print(f"{name:<32}" + "".join(f"{median(ms):10.0f}{max(ms):10.0f}" for ms in clocks))


async def _one_round(
    timed: Callable[[str, Awaitable[Any]], Awaitable[Any]],
    channel: simcord.ChannelHandle,
    asker: simcord.MemberActor,
    other: simcord.MemberActor,
    longest: dict[str, int],
) -> None:
    async def slash(name: str, command: str, **options: object) -> Any:
        return await timed(f"/{command} {name}".strip(), asker.slash(channel, command, **options))

    await slash("", "leaderboard")
    await slash("of one game", "leaderboard", game=next(iter(longest)))
    board = await slash("for all time", "leaderboard", season="all time")
    await timed("Find me", asker.click(board, label="Find me"))
    await slash("with head-to-head", "profile", player=other)
    await slash("of one player", "history", player=other)
    games = await slash("", "history")
    newest = games.components[0].children[2].children[0]
    opened = asker.select(games, [newest.options[0].value], custom_id=newest.custom_id)
    await timed("A result from /history", opened)
    for game, number in longest.items():
        step = await slash(game, "replay", number=number)
        await timed("Move log", asker.click(step, label="Move log"))
    await slash("", "season")
    await slash("", "settings")
    await timed("Export", asker.click(await slash("", "privacy"), label="Export my data"))


if __name__ == "__main__":
    main()
