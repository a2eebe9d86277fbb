"""Matches what people type against names, whatever the case, spacing or word order."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")

_WORD = re.compile(r"[^\W\d_]+|\+?\d+")
_SPACED_PLUS = re.compile(r"\+\s+")


def words(text: str) -> list[str]:
    """Runs of letters and of digits, without case or accents: "R+2!" gives ["r", "+2"]."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _WORD.findall(_SPACED_PLUS.sub("+", plain.casefold()))


def squash(text: str) -> str:
    return "".join(words(text))


class Index(Generic[T]):
    """Items with their spellings taken apart once, to be searched many times."""

    def __init__(self, items: Iterable[T], spellings: Callable[[T], Iterable[str]]) -> None:
        self._spelt = [(item, [words(way) for way in spellings(item)]) for item in items]

    def exactly(self, text: str) -> list[T]:
        """The items that `text` spells in full, or failing that, in full but in another order."""
        typed = words(text)
        keys: tuple[Callable[[list[str]], object], ...] = (_run_together, sorted)
        for key in keys if typed else ():
            wanted = key(typed)
            if found := [item for item, ways in self._spelt if wanted in map(key, ways)]:
                return found
        return []

    def loosely(self, text: str) -> list[T]:
        """The items with a spelling in which each typed word begins a word. Numbers match whole."""
        typed = sorted(words(text), key=len, reverse=True)
        return [item for item, ways in self._spelt if any(_begins(typed, way) for way in ways)]


def exactly(text: str, items: Iterable[T], spellings: Callable[[T], Iterable[str]]) -> list[T]:
    return Index(items, spellings).exactly(text)


def loosely(text: str, items: Iterable[T], spellings: Callable[[T], Iterable[str]]) -> list[T]:
    return Index(items, spellings).loosely(text)


def _run_together(parts: list[str]) -> str:
    # Numbers stay apart: "1 2" isn't 12.
    return "".join(part if part.isalpha() else f"{part} " for part in parts)


def _begins(typed: list[str], spelling: list[str]) -> bool:
    unused = spelling[:]
    for start in typed:
        fits = (w for w in unused if (w.startswith(start) if start.isalpha() else w == start))
        word = next(fits, None)
        if word is None:
            return False
        unused.remove(word)
    return True
