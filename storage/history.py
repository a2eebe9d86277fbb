"""Reading finished games."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from games.engine import Refused, Score
from storage.database import Database, Parameters
from storage.players import ERASED, person_from
from storage.records import Pace, Person, Phase, RatingChange, SeatRecord, TableRecord


@dataclass(frozen=True, slots=True)
class PastGame:
    id: int
    season: int
    ended_at: float
    record: TableRecord
    """The table as it ended, as far as that is kept: seats, places and rating changes."""
    score: Score | None


async def latest(
    database: Database, guild: int, game: str | None, player: int | None, start: int, count: int
) -> list[PastGame]:
    """A server's games, newest first: all of them, or those of one game or one player."""
    source = "results WHERE guild = :guild"
    if player is not None:
        source = "placings CROSS JOIN results ON id = result WHERE player = :player"
    chosen = f"""
        SELECT id FROM {source} {"AND game = :game" if game else ""}
        ORDER BY {"id" if player is None else "result"} DESC LIMIT :count OFFSET :start
    """
    parameters = {"guild": guild, "game": game, "player": player, "start": start, "count": count}
    return await _read(database, chosen, parameters)


async def numbered(database: Database, guild: int, number: int) -> PastGame:
    return await _one(database, "id", guild, number)


async def played_at(database: Database, guild: int, table_id: int) -> PastGame:
    return await _one(database, "table_id", guild, table_id)


async def _one(database: Database, column: str, guild: int, value: int) -> PastGame:
    chosen = f"SELECT id FROM results WHERE {column} = ? AND guild = ?"
    for past in await _read(database, chosen, (value, guild)):
        return past
    raise Refused("This server has no such game on record. /history lists those it has.")


async def _read(database: Database, chosen: str, parameters: Parameters) -> list[PastGame]:
    rows = await database.read(
        f"""
        SELECT results.*, placings.*, user, name, account
        FROM results JOIN placings ON result = results.id LEFT JOIN players ON players.id = player
        WHERE results.id IN ({chosen}) ORDER BY results.id DESC, seat
        """,
        parameters,
    )
    return [_past_game(list(seats)) for _, seats in groupby(rows, key=lambda row: row["id"])]


def _past_game(seats: Sequence[sqlite3.Row]) -> PastGame:
    row = seats[0]
    people: list[Person | None] = [person_from(s) if s["player"] else None for s in seats]
    record = TableRecord(
        guild=row["guild"],
        channel=row["channel"],
        parent=None,
        game=row["game"],
        options={},
        pace=Pace.LIVE,
        host=ERASED.id,
        seats=[SeatRecord(p, s["level"] or "normal") for p, s in zip(people, seats, strict=True)],
        active_at=row["ended_at"],
        phase=Phase.FINISHED,
        packs=tuple(json.loads(row["packs"])),
        notice=row["notice"],
        places=tuple(seat["place"] for seat in seats),
        changes=tuple(
            RatingChange(seat["user"], seat["was"], seat["became"])
            for seat in seats
            if seat["user"] and seat["became"] is not None
        ),
    )
    score = None if row["board"] is None else Score(row["board"], row["points"], row["title"])
    return PastGame(row["id"], row["season"], row["ended_at"], record, score)
