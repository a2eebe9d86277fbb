"""Stops two processes from serving the same shard from one database."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager
from glob import escape
from pathlib import Path

from storage.database import StorageError


@contextmanager
def claim_shards(database: Path, count: int, shards: Collection[int]) -> Iterator[None]:
    """Hold a lock for each shard. The system releases them however the process ends."""
    database = database.resolve()
    with ExitStack() as locks:
        for shard in shards:
            lock = database.with_name(f"{database.name}.{shard}-of-{count}.lock")
            locks.enter_context(_locked(lock, f"another process is already serving shard {shard}"))
        for other in database.parent.glob(f"{escape(database.name)}.*-of-*.lock"):
            if not other.name.endswith(f"-of-{count}.lock"):
                with _locked(other, "another process is running with a different shard count"):
                    pass
        yield


@contextmanager
def _locked(file: Path, conflict: str) -> Iterator[None]:
    # SQLite's own file locks work the same on every system.
    with ExitStack() as stack:
        try:
            connection = stack.enter_context(closing(sqlite3.connect(file, timeout=0)))
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StorageError(f"{conflict} from this database") from error
            raise StorageError(f"can't write to the database's folder, {file.parent}") from error
        yield
