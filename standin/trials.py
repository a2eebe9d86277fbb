"""Games played under abuse, and audited. The tests run small ones, and the benchmarks large."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random

from standin.audit import Audit
from standin.party import Party, parties
from standin.process import BotProcess, fresh_bot
from standin.server import until

_LONGEST_GAME = 3600


@dataclass
class Trial:
    bot: BotProcess
    audit: Audit
    parties: list[Party]
    random: Random
    faults: list[str] = field(default_factory=list)
    figures: Counter[str] = field(default_factory=Counter)

    async def each(self, act: Callable[[Party], Awaitable[object]]) -> None:
        await asyncio.gather(*map(act, self.parties))

    @property
    def moves(self) -> int:
        return sum(party.moves for party in self.parties)

    async def sees_moves(self, count: int) -> bool:
        goal = self.moves + count
        return await until(lambda: self.moves >= goal)

    async def conclude(self) -> None:
        for party in self.parties:
            self.faults += await self.audit.faults(party)
        self.faults += self.bot.errors
        self.figures["tables"] = len(self.parties)
        self.figures["games finished"] = sum(party.finished for party in self.parties)
        self.figures["moves answered"] = self.moves

    async def count_old_copies(self) -> int:
        """One that was posted as the bot lost its gateway session stays until it is pressed."""
        await until(lambda: all(len(party.tables) == 1 for party in self.parties), 30)
        self.figures["old copies left"] = sum(len(party.tables) - 1 for party in self.parties)
        return self.figures["old copies left"]


@asynccontextmanager
async def trial(tables: int, seed: int) -> AsyncIterator[Trial]:
    """A running bot and people who have yet to sit down. It ends with the audit."""
    async with fresh_bot(seed, presses_per_second=1000, log_level="DEBUG") as bot:
        running = Trial(bot, await Audit.of(bot), parties(bot.discord, tables, seed), Random(seed))
        await bot.start()
        yield running
        await running.conclude()


async def kills(count: int, tables: int, seed: int = 0) -> Trial:
    """SIGKILL the bot again and again in mid-play. A party that finishes makes way for another."""
    async with trial(tables, seed) as run:
        await run.each(Party.sit_down)
        playing = list(run.parties)

        async def play_on(place: int) -> None:
            while True:
                party = playing[place]
                await party.sit_down()
                await party.play(10_000, _LONGEST_GAME)
                playing[place] = party.successor()
                run.parties.append(playing[place])

        async with asyncio.TaskGroup() as group:
            players = [group.create_task(play_on(place)) for place in range(tables)]
            for _ in range(count):
                if not await run.sees_moves(tables):
                    run.faults.append("play didn't go on after a restart")
                await asyncio.sleep(run.random.uniform(0, 0.3))
                await run.bot.kill()
                run.bot.discord.give_up()
                run.figures["kills"] += 1
                if run.figures["kills"] == count:
                    for player in players:
                        player.cancel()
                await run.bot.start()

        # With nobody pressing, the bot must bring every message up to date by itself.
        for party in run.parties:
            if run.audit.commits(party, last=1) and not await run.audit.is_current(party):
                run.faults.append(f"the message in channel {party.channel} wasn't caught up")
        await run.each(Party.sit_down)
        await run.each(lambda party: party.play(2))
        await run.count_old_copies()
    return run


async def bad_network(tables: int, moves: int, seed: int = 0, drop_every: float = 5) -> Trial:
    """One request in ten fails, the gateway keeps dropping, and chat keeps burying the tables."""
    async with trial(tables, seed) as run:
        discord = run.bot.discord
        discord.api.failure_rate = 0.1

        async def disturb() -> None:
            while True:
                await asyncio.sleep(run.random.uniform(0, 2 * drop_every))
                run.figures["gateway drops"] += 1
                discord.gateway.drop(resumable=run.figures["gateway drops"] % 10 > 0)
                for party in run.parties:
                    for _ in range(0 if party.finished else 3):
                        discord.say(party.people[0], party.channel, "chat")

        async with asyncio.TaskGroup() as group:
            disturbing = group.create_task(disturb())
            await run.each(Party.sit_down)
            await run.each(lambda party: party.play(moves, _LONGEST_GAME))
            disturbing.cancel()
        await run.count_old_copies()
        run.figures["requests"] = discord.api.requests
        run.figures["failed requests"] = discord.api.failures.total()
    return run


async def overlapping_presses(tables: int, bursts: int, seed: int = 0) -> Trial:
    """Every move is a burst: one choice pressed twice and typed, among other people's presses."""
    async with trial(tables, seed) as run:
        await run.each(Party.sit_down)
        run.bot.discord.api.latency = 0.03

        async def hammer(party: Party) -> None:
            for _ in range(bursts):
                if party.finished or not (choice := await party.choose()):
                    continue
                others = party.random.choices(party.choices(), k=2)
                presses = [party.press(each) for each in (choice, choice, *others)]
                presses.append(party.type(choice.user, choice.key))
                if party.random.random() < 0.2:
                    presses += [
                        party.discord.command(u, party.channel, "board") for u in party.people
                    ]
                run.figures["presses"] += len(presses)
                await asyncio.gather(*map(party.count, presses[:5]))

        await run.each(hammer)
        if await run.count_old_copies():
            run.faults.append("an old copy of a table is still showing")
    return run
