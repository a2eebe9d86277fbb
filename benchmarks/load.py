"""Many live tables in every game, each moving at a steady pace, over real sockets."""

import argparse
import asyncio
import gc
import time
from collections.abc import Callable
from statistics import quantiles

from standin.party import Party, parties
from standin.process import BotProcess, fresh_bot
from standin.server import DEADLINE, until

_SEATED_AT_ONCE = 4
_WHILE_SEATING = 30
"""Seconds between moves until all are seated, which at full pace a swamped bot would never be."""
_MEMORY_SAMPLES = 5


async def keep_moving(everyone: list[Party], place: int, every: Callable[[], float]) -> None:
    """Move on a fixed timetable, however slow the bot is. A new party follows one that finishes."""
    party = everyone[place]
    due = time.monotonic() + party.random.uniform(0, every())
    while True:
        await asyncio.sleep(due - time.monotonic())
        due += every()
        if party.finished:
            party = party.successor()
            everyone.append(party)
            await party.sit_down()
        await party.move()


async def measure(bot: BotProcess, everyone: list[Party], seconds: float) -> list[str]:
    discord = bot.discord

    def totals() -> list[float]:
        moves = sum(party.moves for party in everyone)
        api = discord.api
        return [moves, api.requests, api.counted, bot.cpu_seconds, time.process_time()]

    before, earlier, memory = totals(), len(discord.presses), [bot.megabytes]
    for _ in range(_MEMORY_SAMPLES):
        await asyncio.sleep(seconds / _MEMORY_SAMPLES)
        memory.append(bot.megabytes)
    moves, requests, counted, cpu, own_cpu = (b - a for a, b in zip(before, totals(), strict=True))
    presses = list(discord.presses.values())[earlier:]
    await asyncio.sleep(DEADLINE)

    waits = [press.wait * 1000 for press in presses if press.wait is not None]
    deferred = [press for press in presses if press.deferred]
    await until(lambda: all(press.answer for press in deferred), 30)
    cuts = quantiles(waits, n=100, method="inclusive")
    return [
        f"moves: {moves:,.0f} ({moves / seconds:.1f} a second), from {len(presses):,} interactions",
        f"acknowledged in ms: median {cuts[49]:.0f}, 90% {cuts[89]:.0f}, 99% {cuts[98]:.0f},"
        f" slowest {max(waits):.0f}",
        f"late or lost: {len(presses) - len(waits)}; deferred: {len(deferred)},"
        f" of which never answered: {sum(not press.answer for press in deferred)}",
        f"requests a move: {requests / moves:.2f}, of which {counted / moves:.3f} count",
        f"bot CPU: {cpu / seconds:.0%} of a core, {cpu / moves * 1000:.1f} ms a move",
        f"stand-in CPU: {own_cpu / seconds:.0%} of a core",
        f"bot memory in MB, start to end: {', '.join(f'{size:.0f}' for size in memory)}",
        f"errors logged: {len(bot.errors)}",
        *bot.errors[:5],
    ]


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=300, help="measured")
    parser.add_argument("--warm-up", type=float, default=30, metavar="SECONDS")
    parser.add_argument("--every", type=float, default=10, help="seconds between a table's moves")
    given = parser.parse_args()
    async with fresh_bot() as bot, asyncio.TaskGroup() as group:
        everyone, door = parties(bot.discord, given.tables), asyncio.Semaphore(_SEATED_AT_ONCE)
        playing: list[asyncio.Task[None]] = []

        def every() -> float:
            return float(given.every if len(playing) == given.tables else _WHILE_SEATING)

        async def seat(place: int) -> None:
            async with door:
                await everyone[place].sit_down()
            playing.append(group.create_task(keep_moving(everyone, place, every)))

        await bot.start()
        await asyncio.gather(*map(seat, range(given.tables)))
        await asyncio.sleep(given.warm_up)
        # A pause for the stand-in's own garbage would be counted against the bot.
        gc.disable()
        report = await measure(bot, everyone, given.seconds)
        for task in playing:
            task.cancel()
    print(f"{given.tables:,} tables, a move every {given.every:g} s, for {given.seconds:g} s")
    print("\n".join(report))


if __name__ == "__main__":
    asyncio.run(main())
