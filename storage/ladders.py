"""Writing the standings. A result counts on four ladders: its game's and the overall one, each for
the season and for all time."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import fields
from itertools import groupby
from typing import NamedTuple

from games.engine import Score
from storage import ratings
from storage.database import Database, Transaction
from storage.ratings import Placing, Standing

ALL_TIME = 0
OVERALL = ""

_PLAIN_FIELDS = [field.name for field in fields(Standing) if field.name != "beaten"]
_COLUMNS = ["guild", "season", "game", "player", "rating", "merit", "beaten", *_PLAIN_FIELDS]


class Ladder(NamedTuple):
    guild: int
    season: int
    game: str

    @property
    def with_totals(self) -> list["Ladder"]:
        """This ladder, and those that its results also count on."""
        seasons, games = (self.season, ALL_TIME), (self.game, OVERALL)
        return [Ladder(self.guild, season, game) for season in seasons for game in games]


Ladders = dict[Ladder, dict[int, Standing]]
"""Standings by ladder and player."""


def standing_from(row: sqlite3.Row) -> Standing:
    return Standing(**{name: row[name] for name in _PLAIN_FIELDS}, beaten=json.loads(row["beaten"]))


async def count(
    transaction: Transaction, ladder: Ladder, placings: Sequence[Placing]
) -> tuple[Ladders, Ladders]:
    """Count a game of two or more seats. Returns its people's standings before and after."""
    players = [seat.player for seat in placings if seat.player is not None]
    rows = await transaction.execute_fetchall(
        """
        SELECT * FROM standings
        WHERE player IN (SELECT value FROM json_each(?)) AND season IN (?, ?) AND game IN (?, ?)
        """,
        (json.dumps(players), ladder.season, ALL_TIME, ladder.game, OVERALL),
    )
    before = {each: dict.fromkeys(players, Standing()) for each in ladder.with_totals}
    for row in rows:
        before[Ladder(ladder.guild, row["season"], row["game"])][row["player"]] = standing_from(row)
    after = {each: ratings.after(standings, placings) for each, standings in before.items()}
    await write(transaction, after)
    return before, after


async def write(transaction: Transaction, ladders: Mapping[Ladder, Mapping[int, Standing]]) -> None:
    """Store these standings, except those of people who have been erased."""
    await transaction.executemany(
        f"""
        INSERT OR REPLACE INTO standings ({", ".join(_COLUMNS)})
        SELECT {", ".join("?" * len(_COLUMNS))} FROM players WHERE id = ? AND user IS NOT NULL
        """,
        [
            (*ladder, player, *_cells(standing), player)
            for ladder, standings in ladders.items()
            for player, standing in standings.items()
        ],
    )


async def keep_best_score(
    transaction: Transaction, ladder: Ladder, player: int, score: Score
) -> None:
    await transaction.executemany(
        """
        INSERT INTO best_scores VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET merit = excluded.merit, title = excluded.title
        WHERE excluded.merit > merit
        """,
        [
            (player, season, ladder.game, score.board, ladder.guild, score.points, score.title)
            for season in (ladder.season, ALL_TIME)
        ],
    )


async def rebuild(database: Database, guild: int) -> None:
    """Work out a server's standings afresh from its results, as a change of model would need."""
    ladders: Ladders = defaultdict(dict)
    async with database.transaction() as transaction:
        rows = await transaction.execute_fetchall(
            """
            SELECT id, season, game, player, level, place FROM results JOIN placings ON result = id
            WHERE guild = ? AND counts ORDER BY id, seat
            """,
            (guild,),
        )
        for (_, season, game), seats in groupby(rows, key=lambda row: row[:3]):
            if len(placings := [Placing(*seat[3:]) for seat in seats]) > 1:
                for ladder in Ladder(guild, season, game).with_totals:
                    ladders[ladder] |= ratings.after(ladders[ladder], placings)
        await transaction.execute("DELETE FROM standings WHERE guild = ?", (guild,))
        await write(transaction, ladders)


def _cells(standing: Standing) -> list[object]:
    rating = standing.rating if standing.games else None
    plain = (getattr(standing, name) for name in _PLAIN_FIELDS)
    return [rating, standing.merit, json.dumps(standing.beaten), *plain]
