"""The ground: its size, each seat's edge, and obstacles that favour nobody."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache

from games.engine import Dice, Seat
from games.skirmish.hexes import (
    STEPS,
    Hex,
    disc,
    distance,
    hex_at,
    length,
    mirrored,
    rotated,
    sight_lines,
)

RADIUS = 4
HEXES = disc(RADIUS)

# For each number of seats, the middle of the first seat's edge.
_HOMES = {2: hex_at(-2, 4), 3: hex_at(-2, 4), 4: hex_at(-4, 3)}


@dataclass(frozen=True, slots=True)
class Field:
    seats: int
    obstacles: tuple[Hex, ...] = ()

    @property
    def ground(self) -> frozenset[Hex]:
        """Every hex that can be stood on."""
        return _ground(self.obstacles)

    def home(self, seat: Seat) -> list[Hex]:
        """The three hexes of the seat's own edge."""
        middle = images(_HOMES[self.seats], self.seats)[seat]
        rim = (spot for spot in HEXES if length(spot) == RADIUS)
        return [spot for spot in rim if distance(spot, middle) <= 1]

    def in_sight(self, start: Hex, end: Hex) -> bool:
        """Whether no obstacle is in the way. A line may graze one, but not pass between two."""
        for line in sight_lines(end - start):
            for offset in line:
                if start + offset in self.obstacles:
                    break
            else:
                return True
        return False


def images(spot: Hex, seats: int) -> tuple[Hex, ...]:
    """The hexes that are to each seat, clockwise, what `spot` is to the first."""
    if seats == 4:
        return spot, -mirrored(spot), -spot, mirrored(spot)
    return tuple(rotated(spot, seat * 6 // seats) for seat in range(seats))


def lay_out(seats: int, count: int, dice: Dice) -> Field:
    """A field with `count` obstacles that looks the same from every edge, and is in one piece.

    Any multiple of 3 up to 18 can be laid out for any number of seats.
    """
    homes = {spot for seat in range(seats) for spot in Field(seats).home(seat)}
    groups = sorted(
        {tuple(sorted(set(images(spot, seats)))) for spot in HEXES if spot not in homes}
    )
    while True:
        field = Field(seats)
        for group in dice.shuffled(groups):
            fuller = Field(seats, tuple(sorted(field.obstacles + group)))
            if len(fuller.obstacles) <= count and _in_one_piece(fuller):
                field = fuller
            if len(field.obstacles) == count:
                return field


def routes(start: Hex, free: Container[Hex]) -> Iterator[tuple[Hex, ...]]:
    """A shortest way from `start` to each hex that can be walked to, nearest first."""
    paths: list[tuple[Hex, ...]] = [(start,)]
    seen = {start}
    for path in paths:
        yield path
        for step in STEPS:
            if (spot := path[-1] + step) in free and spot not in seen:
                seen.add(spot)
                paths.append((*path, spot))


def _in_one_piece(field: Field) -> bool:
    ground = field.ground
    return sum(1 for _ in routes(min(ground), ground)) == len(ground)


@lru_cache(maxsize=1024)
def _ground(obstacles: tuple[Hex, ...]) -> frozenset[Hex]:
    return frozenset(HEXES).difference(obstacles)
