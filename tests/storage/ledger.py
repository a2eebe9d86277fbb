"""Records results as a table would, without playing them."""

from itertools import count

from games.engine import Result
from storage.records import Pace, Person, SeatRecord, TableRecord
from storage.results import record_result

_tables = count(1_000_000)


def person(number):
    return Person(10**17 + number, f"Name{number:04}", f"account{number:04}")


async def record(
    database, seats, places=None, *, guild=1, game="soloverse", at=0.0, score=None, packs=()
):
    """`seats` has people, and levels for computers. They finish in that order unless told."""
    held = [SeatRecord(s) if isinstance(s, Person) else SeatRecord(None, s) for s in seats]
    table = TableRecord(
        guild, 7, None, game, {}, Pace.LIVE, 0, held, at, next(_tables), packs=packs
    )
    result = Result(tuple(places or range(1, len(seats) + 1)), score)
    async with database.transaction() as transaction:
        table.changes = await record_result(transaction, table, result, at)
    return table


def file_bytes(path):
    """The database with its write-ahead log."""
    return b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
