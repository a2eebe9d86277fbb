"""Deleting a server's data after the bot has left it. `ours` is from `servers.on_shards`."""

import json
from collections.abc import Collection

from storage.database import Database

KEPT_FOR_DAYS = 30
_KEPT_FOR = KEPT_FOR_DAYS * 24 * 60 * 60
_BATCH = 200


async def take_roll(database: Database, ours: str, present: Collection[int], now: float) -> None:
    """Start the count for each server that the bot isn't in, and stop it for each that it is."""
    async with database.transaction() as transaction:
        await transaction.execute(
            f"INSERT OR IGNORE INTO servers (guild) SELECT DISTINCT guild FROM tables WHERE {ours}"
        )
        await transaction.execute(
            f"""
            UPDATE servers SET removed_at = iif(removed_at IS NULL, :now, NULL)
            WHERE {ours} AND (removed_at IS NULL) != (guild IN (SELECT value FROM json_each(:in)))
            """,
            {"now": now, "in": json.dumps(list(present))},
        )


async def next_deletion(database: Database, ours: str) -> float | None:
    ((first,),) = await database.read(f"SELECT min(removed_at) FROM servers WHERE {ours}")
    return None if first is None else float(first) + _KEPT_FOR


async def overdue(database: Database, ours: str, now: float) -> list[int]:
    rows = await database.read(
        f"SELECT guild FROM servers WHERE removed_at + ? <= ? AND {ours}", (_KEPT_FOR, now)
    )
    return [guild for (guild,) in rows]


async def delete_server(database: Database, guild: int) -> None:
    """Results go a few at a time, so that other servers' moves aren't held up."""
    deleted = _BATCH
    while deleted == _BATCH:
        async with database.transaction() as transaction:
            cursor = await transaction.execute(
                "DELETE FROM results WHERE id IN (SELECT id FROM results WHERE guild = ? LIMIT ?)",
                (guild, _BATCH),
            )
            deleted = cursor.rowcount
    async with database.transaction() as transaction:
        await transaction.execute("UPDATE tables SET open = false WHERE guild = ?", (guild,))
        for table in ("standings", "best_scores", "players", "tables", "servers"):
            await transaction.execute(f"DELETE FROM {table} WHERE guild = ?", (guild,))
