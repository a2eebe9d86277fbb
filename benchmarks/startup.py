"""Starting with many unfinished slow tables, against starting with none."""

import argparse
import asyncio
import shutil
import time
from statistics import median

from games.catalog import all_games
from standin.audit import query
from standin.party import Party, parties
from standin.process import BotProcess, fresh_bot
from standin.server import until
from storage.database import Database
from storage.servers import Threads, change_settings

_WATCHED_SECONDS = 5
_COPIES = """
    WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < ?1)
    INSERT INTO tables (guild, channel, open, people, due, unshown, counted_to, record, save)
    SELECT n / 10, n, open, people, due, unshown, counted_to,
        CAST(json_set(CAST(record AS TEXT), '$.guild', n / 10, '$.channel', n) AS BLOB), save
    FROM copy JOIN tables ON id = 1 + n % ?2
"""


async def fill(bot: BotProcess, tables: int) -> Party:
    """Play a few slow moves of each game, then copy those tables. Returns the first one's party."""
    seated = parties(bot.discord, len(all_games()))
    async with Database.open(bot.database) as database:
        await change_settings(database, seated[0].guild, threads=Threads.NEVER)
    await bot.start()
    for party in seated:
        await party.sit_down(pace="slow")
        await party.play(3)
    await bot.terminate()
    query(bot.database, _COPIES, tables - len(seated), len(seated))
    return seated[0]


async def start(bot: BotProcess, party: Party) -> list[float]:
    """Seconds and CPU seconds up to its first answer, its memory, and its requests soon after."""
    api, began = bot.discord.api, time.monotonic()
    before = api.counted
    await bot.start()
    asked = bot.discord.command(party.people[0], party.channel, "help")
    if not await until(lambda: asked.answer):
        raise RuntimeError(f"the bot didn't answer:\n{bot.output[-2000:]}")
    figures = [time.monotonic() - began, bot.cpu_seconds, bot.megabytes]
    await asyncio.sleep(_WATCHED_SECONDS)
    figures.append(api.counted - before)
    await bot.terminate()
    return figures


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.startup", description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    async with fresh_bot() as full:
        party, folder = await fill(full, given.tables), full.folder / "empty"
        folder.mkdir()
        async with BotProcess(full.discord, folder) as empty:
            shutil.copy(full.database, empty.database)
            query(empty.database, "DELETE FROM tables")
            runs = [[await start(bot, party) for bot in (empty, full)] for _ in range(given.runs)]
    print(f" tables  seconds  CPU seconds   MB  requests   (medians of {given.runs})")
    for tables, figures in zip((0, given.tables), zip(*runs, strict=True), strict=True):
        seconds, cpu, memory, requests = map(median, zip(*figures, strict=True))
        print(f"{tables:7,} {seconds:8.2f} {cpu:12.2f} {memory:4.0f} {requests:9.0f}")


if __name__ == "__main__":
    asyncio.run(main())
