"""Hex geometry. Rows run east to west, and the middle of the field is hex 0."""

from functools import cache

Hex = int
"""Axial coordinates packed into one number, so that a step is an addition, hexes sort in reading
order, and the geometry of any pair can be looked up by their difference."""
Facing = int
"""An index into STEPS and COMPASS."""

_ROW = 32
_NUDGE = 1e-3

STEPS = (1, _ROW, _ROW - 1, -1, -_ROW, 1 - _ROW)
COMPASS = ("east", "south-east", "south-west", "west", "north-west", "north-east")


def hex_at(column: int, row: int) -> Hex:
    return row * _ROW + column


def axial(spot: Hex) -> tuple[int, int]:
    row = (spot + _ROW // 2) // _ROW
    return spot - row * _ROW, row


@cache
def length(offset: Hex) -> int:
    column, row = axial(offset)
    return max(abs(column), abs(row), abs(column + row))


def distance(start: Hex, end: Hex) -> int:
    return length(end - start)


@cache
def disc(radius: int) -> tuple[Hex, ...]:
    """The hexes within `radius` of the middle, in reading order."""
    span = range(-radius, radius + 1)
    return tuple(hex_at(c, r) for r in span for c in span if abs(c + r) <= radius)


def rotated(spot: Hex, sixths: int) -> Hex:
    """Turned clockwise about the middle."""
    column, row = axial(spot)
    for _ in range(sixths):
        column, row = -row, column + row
    return hex_at(column, row)


def mirrored(spot: Hex) -> Hex:
    """With east and west exchanged."""
    column, row = axial(spot)
    return hex_at(-column - row, row)


@cache
def ahead(offset: Hex, facing: Facing) -> int:
    """How far `offset` lies along a facing, in quarters of a hex. Behind is negative."""
    (column, row), (step_column, step_row) = axial(offset), axial(STEPS[facing])
    return (2 * column + row) * (2 * step_column + step_row) + 3 * row * step_row


@cache
def bearing(offset: Hex) -> Facing:
    """The facing that looks most nearly along `offset`."""
    return max(range(6), key=lambda facing: ahead(offset, facing))


@cache
def sight_lines(offset: Hex) -> tuple[tuple[Hex, ...], ...]:
    """The hexes between the middle and `offset`, once for each side of the line between them.

    The two differ only where that line runs exactly between two hexes.
    """
    (column, row), steps = axial(offset), length(offset)
    return tuple(
        tuple(
            _nearest(column * step / steps + nudge, row * step / steps + 2 * nudge)
            for step in range(1, steps)
        )
        for nudge in (_NUDGE, -_NUDGE)
    )


def _nearest(column: float, row: float) -> Hex:
    exact = (column, row, -column - row)
    whole = [round(value) for value in exact]
    worst = max(range(3), key=lambda axis: abs(whole[axis] - exact[axis]))
    whole[worst] -= sum(whole)
    return hex_at(whole[0], whole[1])
