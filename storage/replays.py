"""What the table saw, move by move: public views and worded events, with no names in them."""

import asyncio
import json
import lzma
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from games.engine import AnyGame
from storage.database import Database, Transaction


@dataclass(frozen=True, slots=True)
class Replay:
    """A finished game's frames. Each is decoded only if it is looked at."""

    game: AnyGame
    frames: Sequence[bytes]

    def lines(self, step: int) -> list[str]:
        # The sentences come first, so the view, which is far longer, needn't be parsed.
        lines: list[str] = json.JSONDecoder().raw_decode(self.frames[step].decode(), 1)[0]
        return lines

    def view(self, step: int) -> Any:
        """Raises ValidationError if the game's view has changed shape since."""
        return _views(self.game).validate_json(to_json(json.loads(self.frames[step])[1]))


def frame(game: AnyGame, view: object, lines: Sequence[str]) -> bytes:
    """One line of JSON: the events' sentences, then the view that they led to."""
    return b"[%s,%s]\n" % (to_json(lines), _views(game).dump_json(view))


async def add_frame(transaction: Transaction, table_id: int, number: int, frame: bytes) -> None:
    await transaction.execute(
        "INSERT INTO frames VALUES (?, ?, ?)", (table_id, number, zlib.compress(frame, 1))
    )


async def keep(transaction: Transaction, table_id: int, result: int) -> None:
    """Turn a table's frames into a result's replay. Compressed together, they are far smaller."""
    rows = await transaction.execute_fetchall(
        "DELETE FROM frames WHERE table_id = ? RETURNING number, frame", (table_id,)
    )
    frames = (zlib.decompress(row["frame"]) for row in sorted(rows, key=lambda row: row["number"]))
    packed = await asyncio.to_thread(lambda: lzma.compress(b"".join(frames), preset=1))
    await transaction.execute("INSERT INTO replays VALUES (?, ?)", (result, packed))


async def read(database: Database, game: AnyGame, result: int) -> Replay:
    rows = await database.read("SELECT frames FROM replays WHERE result = ?", (result,))
    frames = await asyncio.to_thread(lzma.decompress, rows[0]["frames"]) if rows else b""
    return Replay(game, frames.splitlines())


@cache
def _views(game: AnyGame) -> TypeAdapter[Any]:
    return TypeAdapter(game.rules.view_type)
