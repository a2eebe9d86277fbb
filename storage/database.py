"""The SQLite file: one connection that writes, one that reads, and the migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Self

import aiosqlite

Parameters = Sequence[object] | Mapping[str, object]
Transaction = aiosqlite.Connection

_BUSY_SECONDS = 1
_UPGRADE_SECONDS = 300


class StorageError(Exception):
    """The database can't be used just now. Nothing was changed."""


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        # Tasks that shared a connection freely would commit each other's half-done work.
        self._writing = asyncio.Lock()
        self._times_locked = 0

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        """Open the file, creating or upgrading it as needed."""
        async with AsyncExitStack() as stack:
            try:
                writer = await stack.enter_async_context(_connect(path))
                async with _alone_at(path):
                    await _migrate(writer, path)
                reader = await stack.enter_async_context(_connect(path))
            except sqlite3.Error as error:
                raise StorageError(f"can't use the database {path}: {error}") from error
            writer.row_factory = reader.row_factory = sqlite3.Row
            yield cls(writer, reader)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All that is written inside is on disk when it ends, or none of it is."""
        times_locked = self._times_locked
        async with self._writing:
            # A queue of writers mustn't each wait out the same lock in turn.
            if self._times_locked != times_locked:
                raise StorageError("database is locked")
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if isinstance(error, sqlite3.OperationalError):
                    self._times_locked += error.sqlite_errorcode == sqlite3.SQLITE_BUSY
                    raise StorageError(str(error)) from error
                raise

    async def empty_log(self) -> bool:
        """Drop the write-ahead log's old copies of pages. False if a reader still needs them."""
        async with self._writing:
            ((busy, _, _),) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    async def read(self, query: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        try:
            return list(await self._reader.execute_fetchall(query, parameters))
        except sqlite3.OperationalError as error:
            raise StorageError(str(error)) from error


def _connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)


@asynccontextmanager
async def _alone_at(path: Path) -> AsyncIterator[None]:
    """Wait for any other process that is opening the file, so that a migration runs once."""
    async with aiosqlite.connect(f"{path}.opening.lock", timeout=_UPGRADE_SECONDS) as lock:
        await lock.execute("BEGIN EXCLUSIVE")
        yield


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    scripts = sorted((files(__package__) / "migrations").iterdir(), key=lambda script: script.name)
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(scripts):
        raise StorageError(f"{path} was written by a newer Game Night; upgrade to open it")
    if version < 1 and await connection.execute_fetchall("SELECT 1 FROM sqlite_schema"):
        raise StorageError(f"{path} is another program's database; name a different file")
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
    )
    for number, script in enumerate(scripts[version:], start=version + 1):
        statements = script.read_text(encoding="utf-8")
        await connection.executescript(
            f"BEGIN IMMEDIATE; {statements}; PRAGMA user_version = {number}; COMMIT;"
        )
    # Only a write finds out that a file is read-only.
    await connection.executescript(f"PRAGMA user_version = {len(scripts)}")
