"""Every command and button of a table, from sending it to its answer, over real sockets.

Each game is played at its smallest and largest table. Records have `benchmarks.records`.
"""

import argparse
import asyncio
import time
from collections import defaultdict
from statistics import median

from games.catalog import all_games
from games.engine import AnyGame
from standin.party import Party
from standin.process import fresh_bot
from standin.seen import Seen
from standin.server import Press, StandIn, until

_MOST_MOVES = 400
_LOOK_EVERY = 25


class Stopwatch:
    def __init__(self, discord: StandIn) -> None:
        self.discord = discord
        self.timings: defaultdict[str, list[float]] = defaultdict(list)

    async def time(self, name: str, press: Press) -> Seen | None:
        """Time one interaction, then let the other messages that it changed be sent."""
        await press.outcome()
        self.timings[name].append(1000 * (time.time() - press.sent_at))
        await self.discord.quiet()
        return press.answer


class Sitting:
    """One game, with every control used along the way."""

    def __init__(self, watch: Stopwatch, game: AnyGame, size: int, seed: int) -> None:
        self.watch, self.discord = watch, watch.discord
        self.party = Party(self.discord, self.discord.add_server(), game, seed, size)
        self.host, self.label = self.party.people[0], f"{game.name} {len(self.party.people)}p"

    async def play(self) -> None:
        party = self.party
        await self._command("play", game=party.game.name)
        await self._press("Options", party.tables[0], "options")
        for user in party.people[1:]:
            await self._command("join", user)
        await self._command("start")
        await until(party.choices)
        for number in range(_MOST_MOVES):
            if party.finished:
                await self._press("Rematch", party.tables[0], "rematch")
                break
            if number % _LOOK_EVERY == 0:
                await self._look_around()
            await self._move(number)
        await self._command("leave")
        await self._command("stop", party.people[1])

    async def _move(self, number: int) -> None:
        party = self.party
        if not (choice := await party.choose()):
            return
        if number % 2:
            asked = self.discord.autocomplete(choice.user, party.channel, "move", "choice")
            await self._time("/move's suggestions", asked)
            name, press = "/move", party.type(choice.user, choice.key)
        else:
            name, press = "A move by button", party.press(choice)
        await self._time(name, press)
        if number == 0 or party.finished:
            taken = self.watch.timings[f"{name}, {self.label}"][-1]
            self.watch.timings[f"The {'last' if number else 'first'} move, {self.label}"] += [taken]

    async def _look_around(self) -> None:
        game = self.party.game
        card = self.party.random.choice(game.wording.cards([game.pack] if game.pack else []))
        await self._command("card", name=card.name)
        await self._time(
            "/card's suggestions",
            self.discord.autocomplete(self.host, self.party.channel, "card", "name"),
        )
        for name in ("help", "rules", "board", "hand"):
            await self._command(name)
        await self._press("Rules", self.party.tables[0], "rules")
        await self._press("Cards", await self._press("Hand", self.party.tables[0], "hand"), "sheet")
        await self._command("hand")

    async def _command(self, command: str, user: int = 0, /, **options: str) -> None:
        press = self.discord.command(user or self.host, self.party.channel, command, **options)
        await self._time(f"/{command}", press)

    async def _press(self, name: str, seen: Seen | None, verb: str) -> Seen | None:
        assert seen is not None
        control = seen.controls(verb)[0]
        return await self._time(
            name, self.discord.press(self.host, self.party.channel, seen.id, control)
        )

    async def _time(self, name: str, press: Press) -> Seen | None:
        return await self.watch.time(f"{name}, {self.label}", press)


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.commands", description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="at each size of table")
    parser.add_argument("--seed", type=int, default=2027)
    given = parser.parse_args()
    async with fresh_bot(presses_per_second=1000) as bot:
        await bot.start()
        watch = Stopwatch(bot.discord)
        for game in all_games().values():
            for size in {2, game.rules.seats(game.options)[-1]}:
                for seed in range(given.seed, given.seed + given.games):
                    await Sitting(watch, game, size, seed).play()
    timings = watch.timings
    floor = median(ms for name, each in timings.items() if name.startswith("/help") for ms in each)
    print(f"{'Slowest first':<44}{'median ms':>10}{'worst':>8}{'× /help':>9}{'times':>7}")
    for name in sorted(timings, key=lambda name: -median(timings[name])):
        each, usual = timings[name], median(timings[name])
        print(f"{name:<44}{usual:10.1f}{max(each):8.1f}{usual / floor:9.1f}{len(each):7}")


if __name__ == "__main__":
    asyncio.run(main())
