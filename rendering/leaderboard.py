"""The leaderboard's picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL.Image import Image

from rendering import parts, theme
from rendering.canvas import Box, Canvas
from rendering.lettering import Face

_ROW = 56
_STEP = _ROW + 8
_HEADING = 58
_COLUMN = 118
_MEDALS = {1: theme.GOLD, 2: (200, 208, 222), 3: (216, 148, 92)}


@dataclass(frozen=True, slots=True)
class Line:
    rank: int | None
    name: str
    cells: tuple[str, ...]
    """The first is what the ranks go by."""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    emoji: str
    columns: tuple[str, ...]
    lines: tuple[Line, ...]


def draw_leaderboard(note: str, sections: Sequence[Section]) -> Image:
    height = sum(_HEADING + _STEP * len(section.lines) for section in sections)
    canvas = Canvas.picture(parts.HEADER + height + theme.MARGIN - 8)
    parts.header(canvas, "Leaderboard", note)
    y = parts.HEADER
    for section in sections:
        column = _COLUMN if len(section.columns) > 2 else 2 * _COLUMN
        right = theme.WIDTH - theme.MARGIN - 4
        middles = [right - column * i - column // 2 for i in range(len(section.columns))][::-1]
        room = middles[0] - column // 2 - theme.MARGIN - 62
        parts.portrait(canvas, (theme.MARGIN + 28, y + 26), section.emoji, 44)
        canvas.text((theme.MARGIN + 62, y + 26), section.title, 30, theme.SKY, "l", within=room)
        for x, heading in zip(middles, section.columns, strict=True):
            canvas.text((x, y + 30), heading, 22, theme.MUTED, face=Face.TEXT, within=column - 6)
        y += _HEADING
        for line in section.lines:
            row = Box(theme.MARGIN, y, theme.WIDTH - 2 * theme.MARGIN, _ROW)
            _draw_line(canvas, row, line, room)
            for index, (x, cell) in enumerate(zip(middles, line.cells, strict=True)):
                ink = theme.PAPER if index else theme.GOLD
                canvas.text((x, row.centre[1]), cell, 28 if index else 32, ink, within=column - 8)
            y += _STEP
    return canvas.image


def _draw_line(canvas: Canvas, row: Box, line: Line, room: int) -> None:
    canvas.box(row, theme.PANEL, 16, theme.GOLD if line.rank == 1 else None, 3)
    badge, fill = (row.x + 30, row.centre[1]), _MEDALS.get(line.rank or 0, theme.RAISED)
    canvas.disc(badge, 40, fill)
    canvas.text(badge, str(line.rank or "–"), 26, theme.ink_on(fill), within=36)
    canvas.text((row.x + 62, row.centre[1]), line.name, 28, align="l", face=Face.TEXT, within=room)
