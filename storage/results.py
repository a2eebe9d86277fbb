"""Recording a finished game, and all that it changes, inside the caller's transaction."""

import json
from collections.abc import Collection, Sequence
from dataclasses import astuple

from games.engine import Result
from storage import ladders, players, replays, seasons
from storage.database import Database, Transaction
from storage.ladders import ALL_TIME, OVERALL, Ladder
from storage.ratings import Placing
from storage.records import RatingChange, TableRecord

RATED_PER_DAY = 5
_DAY = 24 * 60 * 60
_OVER_THE_LIMIT = f"Unrated: these players have had {RATED_PER_DAY} rated games in 24 hours."


async def record_result(
    transaction: Transaction, table: TableRecord, result: Result, now: float
) -> tuple[RatingChange, ...]:
    """Returns how the season's ratings moved. If the day's limit stops that, the notice says so."""
    placings = [
        Placing(await players.enrol(transaction, table.guild, seat.person), None, place)
        if seat.person
        else Placing(None, seat.level, place)
        for seat, place in zip(table.seats, result.places, strict=True)
    ]
    people = [seat.player for seat in placings if seat.player is not None]
    counts = not table.packs
    if counts and len(people) > 1 and await _over_the_limit(transaction, people, now):
        counts, table.notice = False, f"{table.notice} {_OVER_THE_LIMIT}".lstrip()
    ladder = Ladder(table.guild, await seasons.current(transaction, table.guild), table.game)
    ((result_id,),) = await transaction.execute_fetchall(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (
            *(table.id, table.guild, table.parent or table.channel, table.game, ladder.season),
            *(now, counts, json.dumps(table.packs), table.notice),
            *(astuple(result.score) if result.score else (None,) * 3),
        ),
    )
    await transaction.executemany(
        "INSERT INTO placings (result, seat, player, level, place) VALUES (?, ?, ?, ?, ?)",
        [(result_id, seat, *astuple(placing)) for seat, placing in enumerate(placings)],
    )
    await replays.keep(transaction, table.id, result_id)
    if counts and len(placings) > 1:
        moves = await _rate(transaction, result_id, ladder, placings)
        moved = zip(table.people, moves, strict=False)
        return tuple(RatingChange(who.id, *move) for who, move in moved if who != players.ERASED)
    if counts and result.score:
        await ladders.keep_best_score(transaction, ladder, people[0], result.score)
    return ()


async def last_winner(database: Database, channel: int, game: str) -> int | None:
    """Who won the last game of this kind in a channel or its threads."""
    rows = await database.read(
        """
        SELECT user FROM placings LEFT JOIN players ON id = player
        WHERE place = 1 AND result = (SELECT max(id) FROM results WHERE channel = ? AND game = ?)
        """,
        (channel, game),
    )
    return rows[0]["user"] if len(rows) == 1 else None


async def _over_the_limit(transaction: Transaction, people: Collection[int], now: float) -> bool:
    """Whether just these people have had their fill of rated games, of any kind, in a day."""
    rows = await transaction.execute_fetchall(
        """
        SELECT (SELECT json_group_array(player) FROM placings WHERE result = id)
        FROM placings AS own JOIN results ON id = own.result
        WHERE own.player = :player AND counts AND own.result > coalesce((
            SELECT result FROM placings CROSS JOIN results ON id = result
            WHERE player = :player AND ended_at <= :since ORDER BY result DESC LIMIT 1
        ), 0)
        """,
        {"player": min(people), "since": now - _DAY},
    )
    companies = [set(json.loads(company)) - {None} for (company,) in rows]
    return companies.count(set(people)) >= RATED_PER_DAY


async def _rate(
    transaction: Transaction, result_id: int, ladder: Ladder, placings: Sequence[Placing]
) -> list[tuple[int, int]]:
    """Each person's rating before and after, or nothing if there was only one person."""
    before, after = await ladders.count(transaction, ladder, placings)
    if len(after[ladder]) == 1:
        return []
    moves = {p: (before[ladder][p].rating, new.rating) for p, new in after[ladder].items()}
    overall = after[Ladder(ladder.guild, ALL_TIME, OVERALL)]
    await transaction.executemany(
        "UPDATE placings SET was = ?, became = ?, overall = ? WHERE result = ? AND player = ?",
        [(*move, overall[player].rating, result_id, player) for player, move in moves.items()],
    )
    return list(moves.values())
