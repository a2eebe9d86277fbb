"""Who is who. Records refer to a row of `players`, so erasing someone blanks just that row."""

import sqlite3

from storage.database import Database, Transaction
from storage.records import Person

ERASED = Person(0, "Former player", "Former player")
"""Stands in for anyone who has erased their data."""


def person_from(row: sqlite3.Row) -> Person:
    return ERASED if row["user"] is None else Person(row["user"], row["name"], row["account"])


async def enrol(transaction: Transaction, guild: int, person: Person) -> int:
    """The person's row, with their latest name. Someone erased is a stranger each time."""
    identity = (None,) * 3 if person == ERASED else (person.id, person.name, person.account)
    ((player,),) = await transaction.execute_fetchall(
        """
        INSERT INTO players (guild, user, name, account) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET name = excluded.name, account = excluded.account
        RETURNING id
        """,
        (guild, *identity),
    )
    return int(player)


async def find(database: Database, guild: int, user: int) -> tuple[int, Person] | None:
    """Someone's row and name, if they have finished a game on this server."""
    rows = await database.read("SELECT * FROM players WHERE user = ? AND guild = ?", (user, guild))
    return (rows[0]["id"], person_from(rows[0])) if rows else None
