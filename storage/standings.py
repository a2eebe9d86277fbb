"""Reading the leaderboards."""

from dataclasses import dataclass

from storage.database import Database
from storage.records import Person


@dataclass(frozen=True, slots=True)
class Standing:
    person: Person
    rating: int | None
    games: int
    wins: int
    computer_games: int
    computer_wins: int


@dataclass(frozen=True, slots=True)
class BestScore:
    person: Person
    points: int
    title: str


async def top_players(database: Database, guild: int, game: str, limit: int) -> list[Standing]:
    """Those with a rating first, then those who have played only computers."""
    rows = await database.read(
        """
        SELECT user, name, account, CAST(round(rating) AS INTEGER),
            games, wins, computer_games, computer_wins
        FROM standings JOIN players USING (guild, user)
        WHERE guild = ? AND game = ?
        ORDER BY rating DESC, computer_wins DESC LIMIT ?
        """,
        (guild, game, limit),
    )
    return [Standing(Person(*row[:3]), *row[3:]) for row in rows]


async def top_scores(
    database: Database, guild: int, game: str, limit: int
) -> dict[str, list[BestScore]]:
    """The best solitaire scores on each of a game's boards."""
    rows = await database.read(
        """
        SELECT board, user, name, account, points, title FROM (
            SELECT *, row_number() OVER (PARTITION BY board ORDER BY points DESC, set_at) AS rank
            FROM best_scores WHERE guild = ? AND game = ?
        ) JOIN players USING (guild, user)
        WHERE rank <= ? ORDER BY board, rank
        """,
        (guild, game, limit),
    )
    boards: dict[str, list[BestScore]] = {}
    for row in rows:
        boards.setdefault(row["board"], []).append(BestScore(Person(*row[1:4]), *row[4:]))
    return boards
