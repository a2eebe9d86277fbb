"""Remembers which slash commands Discord has been sent."""

from storage.database import Database


async def last_synced(database: Database, application: int) -> str | None:
    rows = await database.read(
        "SELECT fingerprint FROM synced_commands WHERE application = ?", (application,)
    )
    return rows[0]["fingerprint"] if rows else None


async def note_synced(database: Database, application: int, fingerprint: str) -> None:
    async with database.transaction() as transaction:
        await transaction.execute(
            "INSERT OR REPLACE INTO synced_commands VALUES (?, ?)", (application, fingerprint)
        )
