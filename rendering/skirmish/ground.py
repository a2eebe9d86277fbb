"""The field as a picture: where each hex lies, and the tiles that it is laid from."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from games.skirmish.field import Field
from games.skirmish.hexes import Hex, axial, disc, length
from rendering import theme
from rendering.canvas import Box, Canvas, Point
from rendering.theme import Colour

HEIGHT = 612

_WIDTH = theme.WIDTH - 2 * theme.MARGIN
_SURROUND = (21, 25, 40)
_GRASSES = ((78, 138, 92), (70, 129, 86), (86, 146, 96))
_UNDERGROWTH = (34, 66, 54)
_EARTH = (70, 52, 48)
_OBSTACLES = "🪨🌲"
_RIM = 10


@dataclass(frozen=True, slots=True)
class Grid:
    """Rows are closer than on a true hex grid, as if the table were seen from a chair."""

    radius: int
    top: int

    @property
    def box(self) -> Box:
        return Box(theme.MARGIN, self.top, _WIDTH, HEIGHT)

    @property
    def size(self) -> int:
        """The width of a hex."""
        return (_WIDTH - 2 * _RIM) // (2 * self.radius + 1) // 2 * 2

    @property
    def row_height(self) -> int:
        return self.size * 25 // 32

    def offset(self, spot: Hex) -> Point:
        column, row = axial(spot)
        return (2 * column + row) * self.size // 2, row * self.row_height

    def centre(self, spot: Hex) -> Point:
        (x, y), (right, down) = self.box.centre, self.offset(spot)
        return x + right, y + down - 4


def draw_ground(canvas: Canvas, grid: Grid, field: Field) -> None:
    canvas.box(grid.box, _SURROUND, 20)
    canvas.image.paste(_meadow(grid.radius), grid.box.inset(_RIM)[:2])
    for spot in field.obstacles:
        lay_tile(canvas, grid, spot, _UNDERGROWTH)
    for spot in field.obstacles:
        x, y = grid.centre(spot)
        canvas.art((x, y - grid.size // 16), _OBSTACLES[length(spot) % 2], grid.size * 4 // 5)


def lay_tile(canvas: Canvas, grid: Grid, spot: Hex, colour: Colour) -> None:
    x, y = grid.centre(spot)
    canvas.polygon(_outline(grid, x, y, shrink=2), colour)


def _outline(grid: Grid, x: int, y: int, shrink: int) -> list[tuple[float, float]]:
    half, third = grid.size / 2 - shrink, (grid.row_height - 1.6 * shrink) / 3
    corners = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
    return [(x + across * half, y + down * third) for across, down in corners]


@lru_cache(maxsize=2)
def _meadow(radius: int) -> Image.Image:
    """The bare field. It is opaque, so that pasting it is a plain copy."""
    grid = Grid(radius, 0)
    canvas = Canvas(Image.new("RGB", (theme.WIDTH, HEIGHT), _SURROUND))
    for colour, depth in ((_EARTH, 10), (_UNDERGROWTH, 0)):
        for spot in disc(radius):
            x, y = grid.centre(spot)
            canvas.polygon(_outline(grid, x, y + depth, shrink=-1), colour)
    for spot in disc(radius):
        column, row = axial(spot)
        lay_tile(canvas, grid, spot, _GRASSES[(column - row) % 3])
    inner = grid.box.inset(_RIM)
    return canvas.image.crop((inner.x, inner.y, inner.right, inner.bottom))
