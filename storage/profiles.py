"""One player's all-time record."""

from dataclasses import dataclass

from games.engine import Score
from storage.database import Database
from storage.ladders import ALL_TIME, standing_from
from storage.ratings import Standing

CHARTED_GAMES = 200


@dataclass(frozen=True, slots=True)
class Profile:
    standings: dict[str, Standing]
    """By game, with the overall one."""
    scores: list[tuple[str, Score]]
    """The best on each solitaire board, with its game."""
    ratings: list[tuple[float, int]]
    """When each of the latest rated games ended, and the overall rating after it."""


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """How often a player finished ahead of, level with and behind another."""

    ahead: int
    level: int
    behind: int


async def profile_of(database: Database, player: int) -> Profile:
    own = "WHERE player = ? AND season = ?"
    standings = await database.read(f"SELECT * FROM standings {own}", (player, ALL_TIME))
    scores = await database.read(
        f"SELECT game, board, merit, title FROM best_scores {own}", (player, ALL_TIME)
    )
    ratings = await database.read(
        """
        SELECT ended_at, overall FROM placings JOIN results ON id = result
        WHERE player = ? AND overall IS NOT NULL ORDER BY result DESC LIMIT ?
        """,
        (player, CHARTED_GAMES),
    )
    return Profile(
        {row["game"]: standing_from(row) for row in standings},
        [(game, Score(*score)) for game, *score in scores],
        [(at, rating) for at, rating in reversed(ratings)],
    )


async def head_to_head(database: Database, player: int, other: int) -> HeadToHead:
    """Over every game that both finished, rated or not."""
    (counts,) = await database.read(
        """
        SELECT count(*) FILTER (WHERE own.place < other.place),
            count(*) FILTER (WHERE own.place = other.place),
            count(*) FILTER (WHERE own.place > other.place)
        FROM placings AS own JOIN placings AS other USING (result)
        WHERE own.player = ? AND other.player = ?
        """,
        (player, other),
    )
    return HeadToHead(*counts)
