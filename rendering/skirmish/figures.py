"""What stands on the field, and the marks of what it has just done."""

from itertools import pairwise
from math import hypot

from PIL import Image

from games.skirmish.board import Board, Figure
from games.skirmish.hexes import STEPS
from rendering import parts, sprites, theme
from rendering.canvas import Box, Canvas, Point
from rendering.skirmish.faces import SEAT_COLOURS, art_of
from rendering.skirmish.ground import HEX, Grid, lay_tile, offset
from rendering.theme import Colour


def draw_traces(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Blows, graves and footprints. They are drawn first, so that they hide no number."""
    for _, struck in board.shots:
        lay_tile(canvas, grid, struck, theme.RED)
    for shooter, struck in board.shots:
        _draw_shot(canvas, grid.centre(shooter), grid.centre(struck))
    for group in board.graves:
        for hero in group:
            canvas.art(grid.centre(hero.at), "🪦", 48)
    for figure in board.figures:
        colour = SEAT_COLOURS[figure.seat]
        for start, end in pairwise(map(grid.centre, figure.trail)):
            dots = max(1, round(hypot(end[0] - start[0], end[1] - start[1]) / 20))
            for dot in range(dots):
                canvas.disc(_between(start, end, dot / dots), 12, theme.PAPER)
        if figure.trail:
            canvas.disc(grid.centre(figure.trail[0]), 28, colour, theme.PAPER)


def draw_figures(canvas: Canvas, grid: Grid, board: Board) -> None:
    for figure in board.figures:
        art = art_of(figure.minion or board.heroes[figure.seat])
        pointing = None if figure.minion else offset(STEPS[figure.facing])
        sprite = _token(art, SEAT_COLOURS[figure.seat], pointing)
        canvas.paste(sprite, Box.around(grid.centre(figure.at), *sprite.size)[:2])
    for figure in board.figures:
        _draw_badges(canvas, grid, figure)


def _draw_badges(canvas: Canvas, grid: Grid, figure: Figure) -> None:
    """Its life and the latest change, above or below it: whichever its point is not."""
    x, y = grid.centre(figure.at)
    at = (x, y - 33 if offset(STEPS[figure.facing])[1] > 0 else y + 33)
    parts.pill(canvas, at, str(figure.life), theme.INK, 21, "r" if figure.change else "m")
    if figure.change:
        fill = theme.MINT if figure.change > 0 else theme.RED
        parts.pill(canvas, at, f"{figure.change:+}", fill, 21, "l")
    if figure.letter:
        parts.pill(canvas, (x - 24, y - 17), figure.letter, SEAT_COLOURS[figure.seat], 20)


def _draw_shot(canvas: Canvas, start: Point, end: Point) -> None:
    """A streak that widens towards its target."""
    scale = 13 / hypot(end[0] - start[0], end[1] - start[1])
    across, down = (end[0] - start[0]) * scale, (end[1] - start[1]) * scale
    edges = [(end[0] - way * down, end[1] + way * across) for way in (1, -1)]
    canvas.polygon([start, *edges], theme.CORAL)


def _between(start: Point, end: Point, share: float) -> Point:
    x, y = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return x, y


@sprites.kept
def _token(art: str, colour: Colour, pointing: Point | None) -> Image.Image:
    """A hero is a drop that points the way it faces. A minion has no facing, and is a disc."""
    canvas, middle = Canvas.sprite(HEX + 24, HEX + 24), HEX // 2 + 12
    radius = 31 if pointing else 27
    across, down = (part / hypot(*pointing) for part in pointing) if pointing else (0, 0)
    # The drop sits back in its hex, so that its tip isn't lost under a neighbour.
    x, y = round(middle - across * 5), round(middle - down * 5)
    for fill, outer in ((theme.PAPER, radius + 2), (colour, radius - 1)):
        canvas.disc((x, y), 2 * outer, fill)
        if pointing:
            corners = ((1.62, 0), (0.62, 0.78), (0.62, -0.78))
            turned = ((on * across - off * down, on * down + off * across) for on, off in corners)
            canvas.polygon([(x + dx * outer, y + dy * outer) for dx, dy in turned], fill)
    parts.portrait(canvas, (x, y), art, 2 * radius - 12)
    return canvas.image
