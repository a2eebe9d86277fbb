"""People who play any game at random, knowing only what the bot shows them."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from random import Random

from games.catalog import all_games
from games.engine import AnyGame
from standin.seen import Component, Seen, keys_of
from standin.server import Press, StandIn, until

_NAMES = ("Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo")
_START_OVER = ":!again"
_MAIN_BUTTON = 3
_TRIES = 40


@dataclass(frozen=True, slots=True)
class Choice:
    """A button, or one entry of a menu, on someone's panel."""

    user: int
    panel: int
    control: Component
    key: str


class Party:
    """The people at one table."""

    def __init__(
        self, discord: StandIn, guild: int, game: AnyGame, seed: int, size: int = 2
    ) -> None:
        allowed = game.rules.seats(game.options)
        seats = min(max(size, allowed[0]), allowed[-1])
        self.discord, self.guild, self.game = discord, guild, game
        self.channel = discord.add_channel(guild)
        self.people = [discord.add_person(guild, name) for name in _NAMES[:seats]]
        self.random = Random(seed)
        self.typing = 0.2
        """The share of moves made by `/move` and its autocomplete rather than by a press."""
        self.sent: Counter[str] = Counter()
        """The key of every choice that has been sent."""
        self.moves = 0
        """How many of those were answered with no complaint."""

    def successor(self) -> "Party":
        """As many new people, for the same game in another channel."""
        seed = self.random.getrandbits(32)
        return Party(self.discord, self.guild, self.game, seed, len(self.people))

    @property
    def tables(self) -> list[Seen]:
        """Every lobby and board in the channel, newest first."""
        return [seen for seen in self.discord.history(self.channel) if seen.is_table]

    def table_has(self, verb: str) -> bool:
        return any(table.controls(verb) for table in self.tables)

    @property
    def finished(self) -> bool:
        return self.table_has("rematch")

    def panel(self, user: int) -> Seen | None:
        private = self.discord.history(self.channel, user)
        return next((seen for seen in private if seen.controls("sheet", "rules", "rematch")), None)

    def choices(self) -> list[Choice]:
        found = []
        for user in self.people:
            if panel := self.panel(user):
                for control in panel.controls("pick", "picks"):
                    found += [Choice(user, panel.id, control, key) for key in keys_of(control)]
        return [choice for choice in found if not choice.key.endswith(_START_OVER)]

    async def sit_down(self, **options: str) -> None:
        """Open a table, join it and start, trying again whatever goes unanswered."""
        host = self.people[0]
        for _ in range(_TRIES):
            await self._connection()
            absent = [user for user in self.people if not self.panel(user)]
            if self.table_has("hand") or self.finished:
                return
            if not self.tables:
                await self.command(host, "play", game=self.game.name, **options)
                await until(lambda: self.tables, 3)
            elif absent:
                await self.command(absent[0], "join")
            else:
                await self.command(host, "start")
                await until(lambda: self.table_has("hand"), 3)
        raise TimeoutError(f"no game of {self.game.name} would start")

    async def command(self, user: int, name: str, **options: str) -> Press:
        return await self.discord.command(user, self.channel, name, **options).outcome()

    async def choose(self) -> Choice | None:
        """Something to do, once there is anything. The bot's suggestions get more of a chance."""
        await self._connection()
        if not await until(lambda: self.choices() or self.finished, 0.5):
            await self._look_again()
        if not (choices := self.choices()):
            return None
        weights = [5 if choice.control.get("style") == _MAIN_BUTTON else 1 for choice in choices]
        return self.random.choices(choices, weights)[0]

    def press(self, choice: Choice) -> Press:
        self.sent[choice.key] += 1
        values = [choice.key] if "options" in choice.control else []
        return self.discord.press(choice.user, self.channel, choice.panel, choice.control, values)

    def type(self, user: int, key: str) -> Press:
        self.sent[key] += 1
        return self.discord.command(user, self.channel, "move", choice=key)

    async def move(self) -> None:
        """Try to make one move."""
        if not (choice := await self.choose()):
            return
        if self.random.random() >= self.typing:
            press = self.press(choice)
        else:
            asked = self.discord.autocomplete(choice.user, self.channel, "move", "choice")
            listed = (await asked.outcome()).suggestions
            keys = [key for key in listed if not key.endswith(_START_OVER)]
            keep = choice.key in keys or not keys
            press = self.type(choice.user, choice.key if keep else self.random.choice(keys))
        await self.count(press)

    async def count(self, press: Press) -> None:
        answer = (await press.outcome()).answer
        self.moves += answer is not None and "⚠️" not in answer.text

    async def play(self, moves: int, seconds: float = 120) -> None:
        """Make so many more moves, or finish the game, or raise TimeoutError."""
        goal = self.moves + moves
        async with asyncio.timeout(seconds):
            while self.moves < goal and not self.finished:
                await self.move()

    async def _connection(self) -> None:
        if not await until(lambda: self.discord.gateway.reaches(self.guild)):
            raise TimeoutError("the bot is offline")

    async def _look_again(self) -> None:
        """Panels stop refreshing when the bot restarts, so someone presses Hand."""
        user = self.random.choice(self.people)
        panel = self.panel(user)
        away = panel and panel.controls("join")
        for seen in [panel] if panel and away else self.tables[:1]:
            for control in seen.controls("join" if away else "hand")[:1]:
                await self.discord.press(user, self.channel, seen.id, control).outcome()


def parties(discord: StandIn, count: int, seed: int = 0, per_server: int = 10) -> list[Party]:
    """Parties of two, three and four for each game in turn."""
    games = list(all_games().values())
    guilds = [discord.add_server() for _ in range(0, count, per_server)]
    return [
        Party(discord, guilds[n // per_server], games[n % len(games)], seed + n, 2 + n % 3)
        for n in range(count)
    ]
