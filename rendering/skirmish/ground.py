"""The field as a picture: where each hex lies, and the tiles that it is laid from."""

from dataclasses import dataclass
from functools import cache

from PIL import Image

from games.skirmish.field import HEXES, Field
from games.skirmish.hexes import Hex, axial, length
from rendering import theme
from rendering.canvas import Box, Canvas, Point
from rendering.theme import Colour

HEX = 80
"""The width of a hex."""

_ROW = 62
"""Rows are closer than on a true hex grid, as if the table were seen from a chair."""
_HEIGHT = 612
_WIDTH = theme.WIDTH - 2 * theme.MARGIN
_SURROUND = (21, 25, 40)
_GRASSES = ((78, 138, 92), (70, 129, 86), (86, 146, 96))
_UNDERGROWTH = (34, 66, 54)
_EARTH = (70, 52, 48)
_OBSTACLES = "🪨🌲"
_RIM = 10


def offset(spot: Hex) -> Point:
    column, row = axial(spot)
    return (2 * column + row) * HEX // 2, row * _ROW


@dataclass(frozen=True, slots=True)
class Grid:
    """Where the field lies in a picture."""

    top: int

    @property
    def box(self) -> Box:
        return Box(theme.MARGIN, self.top, _WIDTH, _HEIGHT)

    def centre(self, spot: Hex) -> Point:
        right, down = offset(spot)
        return theme.WIDTH // 2 + right, self.top + _HEIGHT // 2 - 4 + down


def draw_ground(canvas: Canvas, grid: Grid, field: Field) -> None:
    canvas.box(grid.box, _SURROUND, 20)
    canvas.image.paste(_meadow(), grid.box.inset(_RIM)[:2])
    for spot in field.obstacles:
        lay_tile(canvas, grid, spot, _UNDERGROWTH)
    for spot in field.obstacles:
        x, y = grid.centre(spot)
        canvas.art((x, y - 5), _OBSTACLES[length(spot) % 2], 64)


def lay_tile(canvas: Canvas, grid: Grid, spot: Hex, colour: Colour) -> None:
    x, y = grid.centre(spot)
    canvas.polygon(_outline(x, y, shrink=2), colour)


def _outline(x: int, y: int, shrink: int) -> list[tuple[float, float]]:
    half, third = HEX / 2 - shrink, (_ROW - 1.6 * shrink) / 3
    corners = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
    return [(x + across * half, y + down * third) for across, down in corners]


@cache
def _meadow() -> Image.Image:
    """The bare field. It is opaque, so that pasting it is a plain copy."""
    grid = Grid(0)
    canvas = Canvas(Image.new("RGB", (theme.WIDTH, _HEIGHT), _SURROUND))
    for colour, depth in ((_EARTH, 10), (_UNDERGROWTH, 0)):
        for spot in HEXES:
            x, y = grid.centre(spot)
            canvas.polygon(_outline(x, y + depth, shrink=-1), colour)
    for spot in HEXES:
        column, row = axial(spot)
        lay_tile(canvas, grid, spot, _GRASSES[(column - row) % 3])
    inner = grid.box.inset(_RIM)
    return canvas.image.crop((inner.x, inner.y, inner.right, inner.bottom))
