"""The X deck, and the damage formulas that draw on it."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

CRITICAL = 0
"""The 1+X card. Every other card is its number."""
X_CARDS = (1,) * 5 + (2,) * 6 + (3,) * 4 + (4,) * 2 + (CRITICAL,) * 3

_NUMBERS = [card for card in X_CARDS if card != CRITICAL]
_AVERAGE = (sum(_NUMBERS) + X_CARDS.count(CRITICAL)) / len(_NUMBERS)
_FORMULA = re.compile(r"(?P<fixed>[0-9]{1,2})|(?P<draws>[1-3]?)X(?P<plus>[+-][0-9])?")


class Formula(NamedTuple):
    draws: int
    plus: int

    @classmethod
    def parse(cls, text: str) -> Self:
        tidy = "".join(text.split()).upper().replace("−", "-").replace("–", "-")
        found = _FORMULA.fullmatch(tidy)
        if found is None:
            raise ValueError('should be a number or a formula such as "X", "X-1" or "2X+2", to 3X')
        if found["fixed"]:
            return cls(0, int(found["fixed"]))
        return cls(int(found["draws"] or 1), int(found["plus"] or 0))

    def __str__(self) -> str:
        if not self.draws:
            return str(max(1, self.plus))
        return f"{self.draws if self.draws > 1 else ''}X" + (f"{self.plus:+}" if self.plus else "")

    @property
    def average(self) -> float:
        return self.draws * _AVERAGE + self.plus

    def total(self, drawn: Sequence[int]) -> int:
        return sum(1 if card == CRITICAL else card for card in drawn) + self.plus


def x_name(card: int) -> str:
    return "1+X" if card == CRITICAL else str(card)
