"""Card packs: TOML files of data that a game's pydantic model checks."""

import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from importlib.resources.abc import Traversable
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from games.engine.spelling import squash

MAX_PACK_BYTES = 1 << 20


class PackError(Exception):
    """A pack can't be used. The message has a line for each fault: file, card, field and cause."""


class Keyword(StrEnum):
    """A word from a fixed list, such as a suit or a verb, in any letter case and spacing."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((word for word in cls if squash(word) == squash(str(value))), None)


class PackModel(BaseModel):
    """Any table in a pack file. A misspelt field is an error, not a silently weaker card."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)


class NamedModel(PackModel):
    """A card, or a part of one, that pictures are cached by. Hashing all of it would be slow."""

    name: str

    def __hash__(self) -> int:
        return hash(self.name)


def one_line(text: str) -> str:
    """Validates a pack's words: spacing and accents are tidied, and unseen characters refused."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if not line.isprintable():
        raise ValueError("has a character that can't be shown")
    return line


def typeable(name: str) -> str:
    """Validates a name that players will type."""
    if not squash(name):
        raise ValueError("needs a letter or a digit, so that it can be typed")
    return one_line(name)


def repeated(names: Iterable[str]) -> list[str]:
    """The names that would be typed just like an earlier one."""
    spelt = [(squash(name), name) for name in names]
    counts = Counter(key for key, _ in spelt)
    return list({key: name for key, name in spelt if counts[key] > 1}.values())


class Pack(PackModel):
    """The top of a pack file. Each game adds its lists of cards."""

    game: str
    name: Annotated[str, Field(min_length=1, max_length=40), AfterValidator(one_line)]
    about: str = Field(default="", max_length=100)


P = TypeVar("P", bound=Pack)


def load_pack(file: Traversable, models: Mapping[str, type[P]]) -> P:
    """Read a pack for one of the games in `models`, or raise PackError."""
    try:
        with file.open("rb") as stream:
            raw = stream.read(MAX_PACK_BYTES + 1)
        if len(raw) > MAX_PACK_BYTES:
            raise PackError(f"{file.name}: a pack can be 1 MiB at most")
        data = tomllib.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise PackError(f"{file.name}: save the file as UTF-8") from error
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise PackError(f"{file.name}: {error}") from error

    game = squash(str(data.get("game", "")))
    if game not in models:
        raise PackError(f"{file.name}: game: should be one of {', '.join(models)}")
    try:
        return models[game].model_validate({**data, "game": game})
    except ValidationError as error:
        faults = (f"{file.name}: {_explain(fault, data)}" for fault in error.errors())
        raise PackError("\n".join(faults)) from error


def _explain(fault: ErrorDetails, data: Any) -> str:
    """Word a fault, calling each card on the way to it by its name rather than its position."""
    path: list[str] = []
    for step in fault["loc"]:
        if isinstance(step, int) and isinstance(data, list) and step < len(data):
            data = data[step]
            name = data.get("name") if isinstance(data, dict) else None
            path[-1] += f' "{name}"' if name else f" {step + 1}"
        else:
            data = data.get(step, data) if isinstance(data, dict) else data
            path.append(str(step))
    return ": ".join([*path, fault["msg"].removeprefix("Value error, ")])
