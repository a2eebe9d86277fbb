"""A match's save as bytes. This is the one place where stored state is checked."""

import zlib
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from games.engine import AnyGame, Save

FORMAT = 1
"""The first byte of a save. When a game's state changes shape, raise it and upgrade in `decode`."""


class UnreadableSave(Exception):
    pass


def encode(game: AnyGame, save: Save[Any]) -> bytes:
    return bytes([FORMAT]) + zlib.compress(_adapter(game).dump_json(save), 1)


def decode(game: AnyGame, stored: bytes) -> Save[Any]:
    if stored[:1] != bytes([FORMAT]):
        raise UnreadableSave(f"the save isn't in format {FORMAT}")
    try:
        return _adapter(game).validate_json(zlib.decompress(stored[1:]))
    except (zlib.error, ValidationError) as error:
        raise UnreadableSave(str(error)) from error


@cache
def _adapter(game: AnyGame) -> TypeAdapter[Save[Any]]:
    return TypeAdapter(Save[game.rules.state_type])  # type: ignore[name-defined]
