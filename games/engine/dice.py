"""Chance, as one small value that is saved with the game."""

import secrets
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import shake_128
from typing import Self, TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


@dataclass(slots=True)
class Dice:
    """A SplitMix64 generator.

    `random.Random` would put 2.5 KB in every save, and may shuffle differently in a later Python.
    """

    state: int

    @classmethod
    def fresh(cls) -> Self:
        """Dice that nobody can predict."""
        return cls(secrets.randbits(64))

    def copy(self) -> "Dice":
        """Dice that will roll exactly as these will."""
        return Dice(self.state)

    def split(self) -> "Dice":
        """Dice that roll independently of these."""
        return Dice(self.below(1 << 64))

    def below(self, limit: int) -> int:
        """A number from 0 up to, but not including, `limit`."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((bits ^ (bits >> 31)) * limit) >> 64

    def skip(self, rolls: int) -> None:
        for _ in range(rolls):
            self.below(1)

    def roll(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Sorted by keys from a hash, which is quicker than a roll for each item."""
        listed, seed = list(items), self.below(1 << 64).to_bytes(8, "little")
        keys = struct.unpack(f"<{len(listed)}Q", shake_128(seed).digest(8 * len(listed)))
        return [listed[index] for index in sorted(range(len(listed)), key=keys.__getitem__)]
