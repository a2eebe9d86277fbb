"""A server's seasons, and when they turn over. `ours` is a condition from `servers.on_shards`."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum

from games.engine import Refused
from storage.database import Database, Transaction

_CURRENT = "SELECT 1 + coalesce(max(number), 0) FROM seasons WHERE guild = :guild"


class Turnover(StrEnum):
    NEVER = "never"
    MONTHLY = "monthly"
    QUARTERLY = "quarterly"

    def next_after(self, now: float) -> float | None:
        """The start of the next calendar month or quarter, in UTC."""
        if self is Turnover.NEVER:
            return None
        today, months = datetime.fromtimestamp(now, UTC), 1 if self is Turnover.MONTHLY else 3
        years, month = divmod(((today.month - 1) // months + 1) * months, 12)
        return datetime(today.year + years, month + 1, 1, tzinfo=UTC).timestamp()


@dataclass(frozen=True, slots=True)
class Season:
    number: int
    began_at: float | None
    """None for a server's first."""
    turnover: Turnover
    ends_at: float | None
    announced_in: int | None


@dataclass(frozen=True, slots=True)
class Ended:
    """A season whose champions have yet to be announced."""

    guild: int
    number: int
    channel: int


async def current(transaction: Transaction, guild: int) -> int:
    """The number of the server's season, which begins with the first thing recorded about it."""
    await transaction.execute("INSERT OR IGNORE INTO servers (guild) VALUES (?)", (guild,))
    ((number,),) = await transaction.execute_fetchall(_CURRENT, {"guild": guild})
    return int(number)


async def season_of(database: Database, guild: int) -> Season:
    ((number, began_at, turnover, ends_at, channel),) = await database.read(
        f"""
        SELECT ({_CURRENT}), (SELECT max(ended_at) FROM seasons WHERE guild = :guild),
            turnover, turnover_at, turnover_channel
        FROM (SELECT 1) LEFT JOIN servers ON guild = :guild
        """,
        {"guild": guild},
    )
    return Season(number, began_at, Turnover(turnover or Turnover.NEVER), ends_at, channel)


async def set_turnover(
    database: Database, guild: int, turnover: Turnover, channel: int, now: float
) -> None:
    async with database.transaction() as transaction:
        await transaction.execute(
            """
            INSERT INTO servers (guild, turnover, turnover_at, turnover_channel)
            VALUES (:guild, :turnover, :at, :channel)
            ON CONFLICT DO UPDATE
            SET turnover = :turnover, turnover_at = :at, turnover_channel = :channel
            """,
            {
                "guild": guild,
                "turnover": turnover,
                "at": turnover.next_after(now),
                "channel": channel,
            },
        )


async def end(database: Database, guild: int, number: int, now: float) -> None:
    """End this season, or raise Refused. The caller announces its champions."""
    async with database.transaction() as transaction:
        if number != await current(transaction, guild):
            raise Refused(f"Season {number} has already ended.")
        if not await _end(transaction, guild, now, announce_in=None):
            raise Refused(f"Nobody is on season {number}'s leaderboard yet, so it is still new.")


async def next_turnover(database: Database, ours: str) -> float | None:
    ((due,),) = await database.read(f"SELECT min(turnover_at) FROM servers WHERE {ours}")
    return None if due is None else float(due)


async def turn_over(database: Database, ours: str, now: float) -> list[Ended]:
    """End the seasons that are due. Returns all that are unannounced, from before a restart too."""
    due = "SELECT guild, turnover, turnover_channel FROM servers WHERE turnover_at <= ?"
    # One transaction each, so that moves aren't held up when every server's month ends at once.
    for guild, *_ in await database.read(f"{due} AND {ours}", (now,)):
        async with database.transaction() as transaction:
            still_due = await transaction.execute_fetchall(f"{due} AND guild = ?", (now, guild))
            for _, turnover, channel in still_due:
                await _end(transaction, guild, now, channel)
                await transaction.execute(
                    "UPDATE servers SET turnover_at = ? WHERE guild = ?",
                    (Turnover(turnover).next_after(now), guild),
                )
    rows = await database.read(
        f"SELECT guild, number, announce_in FROM seasons WHERE announce_in AND {ours}"
    )
    return [Ended(*row) for row in rows]


async def mark_announced(database: Database, ended: Ended) -> None:
    async with database.transaction() as transaction:
        await transaction.execute(
            "UPDATE seasons SET announce_in = NULL WHERE guild = ? AND number = ?",
            (ended.guild, ended.number),
        )


async def _end(transaction: Transaction, guild: int, now: float, announce_in: int | None) -> bool:
    """End the season, unless its leaderboard is empty."""
    number = await current(transaction, guild)
    cursor = await transaction.execute(
        """
        INSERT INTO seasons SELECT :guild, :number, :now, :channel
        WHERE EXISTS (SELECT 1 FROM standings WHERE guild = :guild AND season = :number)
            OR EXISTS (SELECT 1 FROM best_scores WHERE guild = :guild AND season = :number)
        """,
        {"guild": guild, "number": number, "now": now, "channel": announce_in},
    )
    return cursor.rowcount == 1
