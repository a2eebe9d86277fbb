"""Reading and writing tables."""

import json
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from storage.database import Database, Transaction
from storage.records import TableRecord
from storage.saves import UnreadableSave

_RECORDS = TypeAdapter(TableRecord)


@dataclass(frozen=True, slots=True)
class Listing:
    """Enough about a table to find it and to wake it, without loading it."""

    id: int
    guild: int
    channel: int
    parent: int | None
    open: bool
    people: frozenset[int]
    due: float


def listing_of(record: TableRecord, due: float) -> Listing:
    people = frozenset(person.id for person in record.people)
    return Listing(record.id, record.guild, record.channel, record.parent, record.open, people, due)


async def write(
    transaction: Transaction, record: TableRecord, save: bytes | None, due: float, now: float
) -> int:
    """Store a table, new or not, and return its id."""
    ((table_id,),) = await transaction.execute_fetchall(
        """
        INSERT INTO tables
            (id, guild, channel, parent, open, people, due, unshown, counted_to, record, save)
        VALUES (:id, :guild, :channel, :parent, :open, :people, :due, true, :now, :record, :save)
        ON CONFLICT (id) DO UPDATE SET
            channel = :channel, parent = :parent, open = :open, people = :people, due = :due,
            unshown = true, counted_to = :now, outage = 0, record = :record, save = :save
        RETURNING id
        """,
        {
            "id": record.id or None,
            "guild": record.guild,
            "channel": record.channel,
            "parent": record.parent,
            "open": record.open,
            "people": json.dumps([person.id for person in record.people]),
            "due": due,
            "now": now,
            "record": _RECORDS.dump_json(record),
            "save": save,
        },
    )
    return int(table_id)


async def read(database: Database, table_id: int) -> tuple[TableRecord, bytes | None]:
    ((stored, save, outage),) = await database.read(
        "SELECT record, save, outage FROM tables WHERE id = ?", (table_id,)
    )
    try:
        record = _RECORDS.validate_json(stored)
    except ValidationError as error:
        raise UnreadableSave(str(error)) from error
    record.id = table_id
    record.delay_clocks(outage)
    return record, save


async def resume(database: Database, ours: str, now: float) -> tuple[list[Listing], list[int]]:
    """Give our shards' tables back the downtime. Returns them, and those with stale messages."""
    async with database.transaction() as transaction:
        rows = await transaction.execute_fetchall(
            f"""
            WITH downtime AS MATERIALIZED (
                SELECT max(0, :now - max(counted_to)) AS seconds FROM tables WHERE {ours}
            )
            UPDATE tables
            SET outage = outage + seconds, due = due + seconds, counted_to = :now
            FROM downtime WHERE {ours}
            RETURNING id, guild, channel, parent, open, people, due, unshown
            """,
            {"now": now},
        )
    listings = [
        Listing(table_id, guild, channel, parent, bool(is_open), frozenset(json.loads(people)), due)
        for table_id, guild, channel, parent, is_open, people, due, _ in rows
    ]
    return listings, [row["id"] for row in rows if row["unshown"]]


async def mark_shown(database: Database, table_id: int) -> None:
    async with database.transaction() as transaction:
        await transaction.execute("UPDATE tables SET unshown = false WHERE id = ?", (table_id,))


async def set_aside(database: Database, table_id: int) -> None:
    """Free the channel of a table that can't be read, keeping its bytes for repair."""
    async with database.transaction() as transaction:
        await transaction.execute(
            "UPDATE tables SET open = false, unshown = false, due = 9e99 WHERE id = ?", (table_id,)
        )


async def delete(database: Database, table_id: int) -> None:
    async with database.transaction() as transaction:
        await transaction.execute("DELETE FROM tables WHERE id = ?", (table_id,))
