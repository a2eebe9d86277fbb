"""Reading the leaderboards."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import Score
from storage.database import Database
from storage.ladders import Ladder, standing_from
from storage.players import person_from
from storage.ratings import Standing
from storage.records import Person

_JOINT_LEADERS = 3


@dataclass(frozen=True, slots=True)
class Board:
    """A ladder's ratings, or one of its tables of solitaire scores."""

    ladder: Ladder
    solitaire: str | None = None
    size: int = 0
    """How many are on it, if they have been counted."""


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int
    """Equals share one."""
    person: Person
    record: Standing | Score


async def boards_of(database: Database, guild: int, season: int) -> list[Board]:
    """Every board that has someone on it, by game: the overall one first."""
    rows = await database.read(
        """
        SELECT game, NULL AS board, count(*) FROM standings
        WHERE guild = :guild AND season = :season GROUP BY game
        UNION ALL
        SELECT game, board, count(*) FROM best_scores
        WHERE guild = :guild AND season = :season GROUP BY game, board
        ORDER BY game, board
        """,
        {"guild": guild, "season": season},
    )
    return [Board(Ladder(guild, season, game), solitaire, size) for game, solitaire, size in rows]


async def entries(database: Database, board: Board, start: int, count: int) -> list[Entry]:
    rows = await _ranked(
        database, board, f"ORDER BY merit DESC, player LIMIT {count} OFFSET {start}"
    )
    return [_entry(board, row) for row in rows]


async def leaders(database: Database, boards: Sequence[Board]) -> list[tuple[Board, Entry]]:
    """Who is top of each board, with a few of those who share the lead."""
    return [
        (board, entry)
        for board in boards
        for entry in await entries(database, board, 0, _JOINT_LEADERS)
        if entry.rank == 1
    ]


async def entry_of(database: Database, board: Board, player: int) -> Entry | None:
    rows = await _ranked(database, board, f"AND player = {player:d}")
    return _entry(board, rows[0]) if rows else None


async def position_of(database: Database, board: Board, player: int) -> int | None:
    """How many are listed before the player, which among equals is more than their rank tells."""
    rows = await database.read(
        f"""
        SELECT (
            SELECT count(*) FROM {_rows_of(board)}
            AND (merit > own.merit OR merit = own.merit AND player < own.player)
        ) FROM (SELECT * FROM {_rows_of(board)} AND player = :player) AS own
        """,
        {**_key(board), "player": player},
    )
    return rows[0][0] if rows else None


async def _ranked(database: Database, board: Board, which: str) -> Sequence[sqlite3.Row]:
    # The players are chosen from the index alone, so skipping to a late page reads no rows.
    return await database.read(
        f"""
        SELECT *, 1 + (SELECT count(*) FROM {_rows_of(board)} AND merit > own.merit) AS rank
        FROM (
            SELECT * FROM {_rows_of(board, by_player=True)}
            AND player IN (SELECT player FROM {_rows_of(board)} {which})
        ) AS own JOIN players ON id = player
        ORDER BY merit DESC, player
        """,
        _key(board),
    )


def _rows_of(board: Board, *, by_player: bool = False) -> str:
    where = "season = :season AND game = :game" + ("" if by_player else " AND guild = :guild")
    if board.solitaire is None:
        return f"standings WHERE {where}"
    return f"best_scores WHERE {where} AND board = :board"


def _key(board: Board) -> dict[str, object]:
    return {**board.ladder._asdict(), "board": board.solitaire}


def _entry(board: Board, row: sqlite3.Row) -> Entry:
    if board.solitaire is None:
        return Entry(row["rank"], person_from(row), standing_from(row))
    return Entry(row["rank"], person_from(row), Score(row["board"], row["merit"], row["title"]))
