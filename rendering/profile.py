"""A profile's picture: a few headline figures, the rating's chart, and tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from PIL import Image, ImageDraw

from rendering import theme
from rendering.canvas import Box, Canvas
from rendering.leaderboard import Section, draw_sections, height_of
from rendering.lettering import Face

_TOP = 84
_TILE = 108
_CHART = 270
_SPACE = 12
_INNER = theme.WIDTH - 2 * theme.MARGIN
_OVERSAMPLE = 2


@dataclass(frozen=True, slots=True)
class Chart:
    ratings: Sequence[int]
    """Two or more, a game apart."""
    first: str
    caption: str
    last: str


def draw_profile(
    name: str,
    figures: Sequence[tuple[str, str]],
    chart: Chart | None,
    sections: Sequence[Section],
    foot: str,
) -> Image.Image:
    chart_at = _TOP + (_TILE + _SPACE) * bool(figures)
    tables_at = chart_at + (_CHART + _SPACE) * bool(chart)
    canvas = Canvas.picture(tables_at + height_of(sections, foot))
    canvas.text((theme.MARGIN, 44), name, 44, align="l", face=Face.TEXT, within=_INNER - 130)
    canvas.text((theme.WIDTH - theme.MARGIN, 46), "All time", 26, theme.MUTED, "r", Face.TEXT)
    for index, (label, figure) in enumerate(figures):
        step = (_INNER + _SPACE) // len(figures)
        tile = Box(theme.MARGIN + index * step, _TOP, step - _SPACE, _TILE)
        x, ink = tile.centre[0], theme.PAPER if index else theme.GOLD
        canvas.box(tile, theme.PANEL)
        canvas.text((x, tile.y + 40), figure, 48, ink, within=tile.width - 16)
        canvas.text((x, tile.y + 84), label, 22, theme.MUTED, face=Face.TEXT, within=tile.width - 8)
    if chart:
        _draw_chart(canvas, Box(theme.MARGIN, chart_at, _INNER, _CHART), chart)
    draw_sections(canvas, tables_at, sections, foot)
    return canvas.image


def _draw_chart(canvas: Canvas, box: Box, chart: Chart) -> None:
    canvas.box(box, theme.PANEL)
    plot = Box(box.x + 84, box.y + 28, box.width - 112, box.height - 82)
    ticks = _ticks(min(chart.ratings), max(chart.ratings))

    def depth(rating: int) -> float:
        return plot.height * (ticks[-1] - rating) / (ticks[-1] - ticks[0])

    stride = plot.width / (len(chart.ratings) - 1)
    points = [(index * stride, depth(rating)) for index, rating in enumerate(chart.ratings)]
    under = Image.new("L", plot[2:])
    ImageDraw.Draw(under).polygon([*points, plot[2:], (0, plot.height)], fill=40)
    canvas.image.paste(theme.GOLD, plot[:2], under)
    for tick in ticks:
        y = plot.y + round(depth(tick))
        canvas.box(Box(plot.x, y - 1, plot.width, 2), theme.RAISED, 0)
        canvas.text((plot.x - 12, y), str(tick), 22, theme.MUTED, "r", Face.TEXT)
    _draw_line(canvas, plot, points)
    canvas.disc((plot.right, plot.y + round(points[-1][1])), 20, theme.GOLD, theme.PAPER)
    y = box.bottom - 26
    canvas.text((plot.x, y), chart.first, 22, theme.MUTED, "l", Face.TEXT)
    canvas.text((plot.centre[0], y), chart.caption, 22, theme.SKY, face=Face.TEXT)
    canvas.text((plot.right + 8, y), chart.last, 22, theme.MUTED, "r", Face.TEXT)


def _draw_line(canvas: Canvas, plot: Box, points: Sequence[tuple[float, float]]) -> None:
    spill = 4
    sheet = plot.inset(-spill)
    large = Image.new("L", (sheet.width * _OVERSAMPLE, sheet.height * _OVERSAMPLE))
    scaled = [((x + spill) * _OVERSAMPLE, (y + spill) * _OVERSAMPLE) for x, y in points]
    ImageDraw.Draw(large).line(scaled, fill=255, width=4 * _OVERSAMPLE, joint="curve")
    canvas.image.paste(theme.GOLD, sheet[:2], large.reduce(_OVERSAMPLE))


def _ticks(low: int, high: int) -> range:
    """Two to six round numbers that span these ratings."""
    steps = (base * 10**power for power in count(1) for base in (1, 2, 5))
    spans = (range(low // step * step, (high // step + 1) * step + 1, step) for step in steps)
    return next(span for span in spans if len(span) <= 6)
