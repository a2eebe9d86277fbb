"""What the table saw, move by move: public views and worded events, with no names in them."""

import lzma
import zlib
from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from games.engine import AnyGame
from storage.database import Transaction


def frame(game: AnyGame, view: object, lines: Sequence[str]) -> bytes:
    """One line of JSON: the events' sentences, then the view that they led to."""
    return b"[%s,%s]\n" % (to_json(lines), _views(game).dump_json(view))


async def add_frame(transaction: Transaction, table_id: int, number: int, frame: bytes) -> None:
    await transaction.execute(
        "INSERT INTO frames VALUES (?, ?, ?)", (table_id, number, zlib.compress(frame, 1))
    )


async def take_replay(transaction: Transaction, table_id: int) -> bytes:
    """Remove a table's frames, and return them compressed together, which is far smaller."""
    rows = await transaction.execute_fetchall(
        "DELETE FROM frames WHERE table_id = ? RETURNING number, frame", (table_id,)
    )
    frames = (zlib.decompress(row["frame"]) for row in sorted(rows, key=lambda row: row["number"]))
    return lzma.compress(b"".join(frames), preset=0)


@cache
def _views(game: AnyGame) -> TypeAdapter[Any]:
    return TypeAdapter(game.rules.view_type)
