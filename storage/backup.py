"""Copying the database while the bot runs."""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage.database import StorageError


def back_up(database: Path, copy: Path) -> None:
    """Write a consistent copy to a new file."""
    if not database.is_file():
        raise StorageError(f"there is no database at {database}")
    if copy.exists():
        raise StorageError(f"{copy} already exists; name a new file")
    partial = copy.with_name(copy.name + ".partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(database)) as source:
            source.execute("VACUUM INTO ?", (str(partial),))
        # By the time the copy is restored, every message in Discord may be ahead of it.
        with closing(sqlite3.connect(partial)) as copied, copied:
            copied.execute("UPDATE tables SET unshown = true WHERE open")
        partial.replace(copy)
    except sqlite3.Error as error:
        partial.unlink(missing_ok=True)
        raise StorageError(f"can't back up {database} to {copy}: {error}") from error
