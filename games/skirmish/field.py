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

# For each number of seats: the field's radius, and the middle of the first seat's edge.
_LAYOUTS = {2: (4, hex_at(-2, 4)), 3: (4, hex_at(-2, 4)), 4: (5, hex_at(-5, 4))}


@dataclass(frozen=True, slots=True)
class Field:
    seats: int
    obstacles: tuple[Hex, ...] = ()

    @property
    def radius(self) -> int:
        return _LAYOUTS[self.seats][0]

    @property
    def ground(self) -> frozenset[Hex]:
        """Every hex that can be stood on."""
        return _ground(self.radius, self.obstacles)

    def home(self, seat: Seat) -> list[Hex]:
        """The three hexes of the seat's own edge."""
        middle = images(_LAYOUTS[self.seats][1], self.seats)[seat]
        rim = (spot for spot in disc(self.radius) if length(spot) == self.radius)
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


def obstacle_count(seats: int, one_in: int) -> int:
    """The nearest to one hex in `one_in` that can be shared evenly. 0 asks for none."""
    return round(len(disc(Field(seats).radius)) / one_in / seats) * seats if one_in else 0


def lay_out(seats: int, count: int, dice: Dice) -> Field:
    """A field with `count` obstacles that looks the same from every edge, and is in one piece."""
    field = Field(seats)
    homes = {spot for seat in range(seats) for spot in field.home(seat)}
    for spot in dice.shuffled(disc(field.radius)):
        if len(field.obstacles) >= count:
            break
        added = set(images(spot, seats)) - homes - set(field.obstacles)
        fuller = Field(seats, tuple(sorted([*field.obstacles, *added])))
        if len(added) == seats and _in_one_piece(fuller):
            field = fuller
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
def _ground(radius: int, obstacles: tuple[Hex, ...]) -> frozenset[Hex]:
    return frozenset(disc(radius)).difference(obstacles)
