"""Matches what people type against names, whatever the case, spacing or word order."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

_WORD = re.compile(r"[^\W\d_]+|\+?\d+")
_SPACED_PLUS = re.compile(r"\+\s+")


def words(text: str) -> list[str]:
    """Runs of letters and of digits, without case or accents: "R+2!" gives ["r", "+2"]."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _WORD.findall(_SPACED_PLUS.sub("+", plain.casefold()))


def squash(text: str) -> str:
    return "".join(words(text))


def exactly(text: str, items: Iterable[T], spellings: Callable[[T], Iterable[str]]) -> list[T]:
    """The items that `text` spells in full, or failing that, in full but in another order."""
    typed = words(text)
    if not typed:
        return []
    spelt = [(item, [words(spelling) for spelling in spellings(item)]) for item in items]
    keys: tuple[Callable[[list[str]], object], ...] = (_run_together, sorted)
    for key in keys:
        found = [item for item, ways in spelt if any(key(way) == key(typed) for way in ways)]
        if found:
            return found
    return []


def loosely(text: str, items: Iterable[T], spellings: Callable[[T], Iterable[str]]) -> list[T]:
    """The items with a spelling in which each typed word begins a word. Numbers match whole."""
    typed = words(text)
    return [
        item
        for item in items
        if any(_begins_words(typed, words(spelling)) for spelling in spellings(item))
    ]


def _run_together(parts: list[str]) -> str:
    # Numbers stay apart: "1 2" isn't 12.
    return "".join(part if part.isalpha() else f"{part} " for part in parts)


def _begins_words(typed: list[str], spelt: list[str]) -> bool:
    for start in sorted(typed, key=len, reverse=True):
        fits = (w for w in spelt if (w.startswith(start) if start.isalpha() else w == start))
        word = next(fits, None)
        if word is None:
            return False
        spelt.remove(word)
    return True
