"""Recording a finished game, and all that it changes, inside the caller's transaction."""

from collections.abc import Sequence

from games.engine import Result, Score
from storage import replays
from storage.database import Database, Transaction
from storage.ratings import Skill, rate
from storage.records import Person, RatingChange, TableRecord


async def record_result(
    transaction: Transaction, table: TableRecord, result: Result, now: float
) -> tuple[RatingChange, ...]:
    counts = not table.packs
    winner = result.leaders[0] if len(result.leaders) == 1 else None
    replay = await replays.take_replay(transaction, table.id)
    await transaction.execute(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
        (table.id, table.guild, table.parent or table.channel, table.game, now, counts, replay),
    )
    await transaction.executemany(
        "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?)",
        [
            (table.id, index, *_holder(seat.person, seat.level), place, index == winner)
            for index, (seat, place) in enumerate(zip(table.seats, result.places, strict=True))
        ],
    )
    await transaction.executemany(
        "INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?)",
        [(table.guild, person.id, person.name, person.account) for person in table.people],
    )
    if not counts:
        return ()
    if len(table.seats) == 1:
        if result.score:
            await _keep_best_score(transaction, table, result.score, now)
        return ()
    return await _update_standings(transaction, table, result.places, winner)


async def last_winner(database: Database, channel: int, game: str) -> int | None:
    """Who won the last game of this kind in a channel or its threads."""
    rows = await database.read(
        """
        SELECT user FROM placings WHERE won AND result = (
            SELECT id FROM results WHERE channel = ? AND game = ?
            ORDER BY ended_at DESC, id DESC LIMIT 1
        )
        """,
        (channel, game),
    )
    return rows[0]["user"] if rows else None


def _holder(person: Person | None, level: str) -> tuple[int | None, str | None]:
    return (person.id, None) if person else (None, level)


async def _update_standings(
    transaction: Transaction, table: TableRecord, places: Sequence[int], winner: int | None
) -> tuple[RatingChange, ...]:
    people = {index: seat.person.id for index, seat in enumerate(table.seats) if seat.person}
    rated = len(people) > 1
    before = [await _skill(transaction, table, user) for user in people.values()]
    after = rate(before, [places[index] for index in people]) if rated else before
    await transaction.executemany(
        """
        INSERT INTO standings VALUES (
            :guild, :game, :user, :mu, :sigma, :rating,
            :rated, :rated AND :won, NOT :rated, NOT :rated AND :won
        )
        ON CONFLICT DO UPDATE SET
            mu = :mu, sigma = :sigma, rating = coalesce(:rating, rating),
            games = games + excluded.games, wins = wins + excluded.wins,
            computer_games = computer_games + excluded.computer_games,
            computer_wins = computer_wins + excluded.computer_wins
        """,
        [
            {
                "guild": table.guild,
                "game": table.game,
                "user": user,
                "mu": skill.mu,
                "sigma": skill.sigma,
                "rating": skill.rating if rated else None,
                "rated": rated,
                "won": index == winner,
            }
            for (index, user), skill in zip(people.items(), after, strict=True)
        ],
    )
    changes = zip(people.values(), before, after, strict=True) if rated else ()
    return tuple(RatingChange(user, round(a.rating), round(b.rating)) for user, a, b in changes)


async def _skill(transaction: Transaction, table: TableRecord, user: int) -> Skill:
    rows = await transaction.execute_fetchall(
        "SELECT mu, sigma FROM standings WHERE guild = ? AND game = ? AND user = ?",
        (table.guild, table.game, user),
    )
    return next((Skill(*row) for row in rows), Skill())


async def _keep_best_score(
    transaction: Transaction, table: TableRecord, score: Score, now: float
) -> None:
    await transaction.execute(
        """
        INSERT INTO best_scores VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE
        SET points = excluded.points, title = excluded.title, set_at = excluded.set_at
        WHERE excluded.points > points
        """,
        (table.guild, table.game, score.board, table.people[0].id, score.points, score.title, now),
    )
