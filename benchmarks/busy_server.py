"""Fills a database with a large server's results, for `benchmarks.records`."""

import random
from collections.abc import Iterator, Sequence
from itertools import accumulate

from games.catalog import all_games
from games.engine import AnyGame, Dice, Occasion
from games.engine.levels import agent_for
from games.engine.playout import play_out
from storage import ladders, replays, results
from storage.database import Database
from storage.records import Pace, Person, SeatRecord, TableRecord

_MINUTES_APART = 3


async def fill(
    database: Database, guild: int, people: Sequence[Person], count: int, now: float
) -> None:
    """Random results with no replays, over two seasons. The first people play the most."""
    chance, games = random.Random(1), list(all_games())
    activity = list(accumulate(1 / (rank + 10) for rank in range(len(people))))
    rows, placings = [], []
    for number in range(1, count + 1):
        seated = chance.choices(range(len(people)), cum_weights=activity, k=chance.randint(1, 3))
        # Everyone plays at least once, and nobody plays alone.
        players = list({*seated, number % len(people), (number + 1) % len(people)})
        chance.shuffle(players)
        season, ended = 1 + (number > count // 2), now - (count - number) * _MINUTES_APART * 60
        rows.append((number, -number, guild, chance.choice(games), season, ended))
        placings += [
            (number, seat, player + 1, seat + 1, chance.randint(1500, 1600))
            for seat, player in enumerate(players)
        ]
    async with database.transaction() as transaction:
        await transaction.execute("INSERT INTO servers (guild) VALUES (?)", (guild,))
        await transaction.execute("INSERT INTO seasons VALUES (?, 1, ?, NULL)", (guild, now))
        await transaction.executemany(
            "INSERT INTO players VALUES (NULL, ?, ?, ?, ?)",
            [(guild, person.id, person.name, person.account) for person in people],
        )
        await transaction.executemany(
            "INSERT INTO results VALUES (?, ?, ?, ?3, ?, ?, ?, true, '[]', '', NULL, NULL, NULL)",
            rows,
        )
        await transaction.executemany(
            "INSERT INTO placings VALUES (?, ?, ?, NULL, ?, ?, ?5, ?5)", placings
        )
    await ladders.rebuild(database, guild)


async def play(
    database: Database, guild: int, game: AnyGame, people: Sequence[Person], seed: int, now: float
) -> None:
    """Play a whole game on the default options, and record it as a table would."""
    allowed, dice = game.rules.seats(game.options), Dice(seed)
    seats = [SeatRecord(person) for person in people[: min(4, allowed[-1])]]
    table = TableRecord(
        guild, guild, None, game.name, {}, Pace.LIVE, 0, seats, now, id=10**9 + seed
    )
    match = game.start(game.options, Occasion(len(seats)), dice.split())

    def frames() -> Iterator[bytes]:
        while True:
            public = [event for event in match.take_events() if event.only_for is None]
            if public:
                yield replays.frame(game, match.view(None), [*map(game.wording.event, public)])
            if not play_out(match, [agent_for(game, "normal")] * len(seats), dice, limit=1):
                return

    async with database.transaction() as transaction:
        for number, frame in enumerate(frames()):
            await replays.add_frame(transaction, table.id, number, frame)
        assert match.result is not None
        await results.record_result(transaction, table, match.result, now)
