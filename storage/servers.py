"""Each server's settings, and which process looks after it."""

from collections.abc import Collection
from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from storage.database import Database
from storage.records import Pace


class Threads(StrEnum):
    WHEN_NEEDED = "when needed"
    ALWAYS = "always"
    NEVER = "never"


class ServerSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    channels: tuple[int, ...] = ()
    """Where tables may be opened. With none listed, anywhere."""
    disabled_games: tuple[str, ...] = ()
    pace: Pace = Pace.LIVE
    threads: Threads = Threads.WHEN_NEEDED


def on_shards(count: int, shards: Collection[int]) -> str:
    """An SQL condition: that the row's server is on one of these shards."""
    return f"(guild >> 22) % {count:d} IN ({', '.join(f'{shard:d}' for shard in shards)})"


async def settings_of(database: Database, guild: int) -> ServerSettings:
    rows = await database.read("SELECT settings FROM servers WHERE guild = ?", (guild,))
    return ServerSettings.model_validate_json(rows[0]["settings"] if rows else "{}")


async def change_settings(database: Database, guild: int, **changes: object) -> ServerSettings:
    patch = ServerSettings.model_validate(changes).model_dump_json(exclude_unset=True)
    async with database.transaction() as transaction:
        ((stored,),) = await transaction.execute_fetchall(
            """
            INSERT INTO servers (guild, settings) VALUES (:guild, :patch)
            ON CONFLICT DO UPDATE SET settings = json_patch(settings, :patch)
            RETURNING settings
            """,
            {"guild": guild, "patch": patch},
        )
    return ServerSettings.model_validate_json(stored)
