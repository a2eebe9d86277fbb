"""The leaderboard's picture, whose tables a profile uses too."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL.Image import Image

from rendering import lettering, parts, theme
from rendering.canvas import Box, Canvas, Point
from rendering.lettering import Face
from rendering.theme import Colour

_ROW = 58
_STEP = _ROW + 8
_HEADING = 58
_GAP = 22
_FOOT = 34
_NAME_AT = theme.MARGIN + 64
_PIP = 25
_MEDALS = {1: theme.GOLD, 2: (200, 208, 222), 3: (216, 148, 92)}
_OUTCOMES = {"W": theme.MINT, "D": theme.MUTED, "L": theme.RED}
_OWN = theme.mix(theme.PANEL, theme.BLUE, 0.45)


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    width: int


FORM = Column("Form", 5 * _PIP + 16)
"""Its cells are runs of W, D and L."""


@dataclass(frozen=True, slots=True)
class Line:
    badge: int | str
    """A rank, or an emoji."""
    name: str
    cells: tuple[str, ...]
    """The first stands out."""
    own: bool = False
    apart: bool = False
    """Whether it comes from another page."""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    emoji: str
    columns: Sequence[Column]
    lines: Sequence[Line]

    @property
    def height(self) -> int:
        return _HEADING + sum(_STEP + _GAP * line.apart for line in self.lines)


def draw_leaderboard(title: str, note: str, sections: Sequence[Section], foot: str) -> Image:
    canvas = Canvas.picture(parts.HEADER + height_of(sections, foot))
    parts.header(canvas, title, note)
    draw_sections(canvas, parts.HEADER, sections, foot)
    return canvas.image


def height_of(sections: Sequence[Section], foot: str) -> int:
    return sum(section.height for section in sections) + _FOOT * bool(foot) + theme.MARGIN - 8


def draw_sections(canvas: Canvas, y: int, sections: Sequence[Section], foot: str) -> None:
    for section in sections:
        _draw_section(canvas, y, section)
        y += section.height
    canvas.text((theme.WIDTH // 2, y + 18), foot, 22, theme.MUTED, face=Face.TEXT)


def _draw_section(canvas: Canvas, y: int, section: Section) -> None:
    x = theme.WIDTH - theme.MARGIN - 6 - sum(column.width for column in section.columns)
    room, middles = x - _NAME_AT - 4, []
    parts.portrait(canvas, (theme.MARGIN + 32, y + 27), section.emoji, 44)
    _label(canvas, Box(_NAME_AT, y, room, 54), section.title, theme.SKY, Face.DISPLAY)
    for column in section.columns:
        middles.append(x + column.width // 2)
        canvas.text((middles[-1], y + 31), column.heading, 22, theme.MUTED, face=Face.TEXT)
        x += column.width
    y += _HEADING
    for line in section.lines:
        if line.apart:
            for shift in (-20, 0, 20):
                canvas.disc((theme.WIDTH // 2 + shift, y + _GAP // 2 - 4), 8, theme.MUTED)
            y += _GAP
        _draw_row(canvas, Box(theme.MARGIN, y, theme.WIDTH - 2 * theme.MARGIN, _ROW), line, room)
        for column, middle, cell in zip(section.columns, middles, line.cells, strict=True):
            at, within = (middle, y + _ROW // 2), column.width - 8
            if column == FORM:
                _draw_form(canvas, at, cell)
            elif middle == middles[0]:
                canvas.text(at, cell, 32, theme.GOLD, within=within)
            else:
                canvas.text(at, cell, 27, face=Face.TEXT, within=within)
        y += _STEP


def _draw_row(canvas: Canvas, row: Box, line: Line, room: int) -> None:
    edge = theme.GOLD if line.badge == 1 else theme.SKY if line.own else None
    canvas.box(row, _OWN if line.own else theme.PANEL, 16, edge, 3)
    centre, left = (row.x + 32, row.centre[1]), _NAME_AT
    if isinstance(line.badge, str):
        parts.portrait(canvas, centre, line.badge, 42)
    elif line.badge < 100:
        fill = _MEDALS.get(line.badge, theme.RAISED)
        canvas.disc(centre, 42, fill)
        canvas.text(centre, str(line.badge), 26, theme.ink_on(fill))
    else:
        tag = parts.pill(canvas, (row.x + 11, centre[1]), str(line.badge), theme.RAISED, 24, "l")
        left = tag.right + 10
    _label(
        canvas, Box(left, row.y, room + _NAME_AT - left, _ROW), line.name, theme.PAPER, Face.TEXT
    )


def _label(canvas: Canvas, box: Box, text: str, colour: Colour, face: Face) -> None:
    """On one line if it fits, and on two rather than be cut short."""
    lines = lettering.wrapped(text, 22, face, box.width)
    if len(lines) == 2:
        for line, shift in zip(lines, (-12, 12), strict=True):
            canvas.text((box.x, box.centre[1] + shift), line, 22, colour, "l", face, box.width)
    else:
        canvas.text((box.x, box.centre[1]), text, 29, colour, "l", face, box.width)


def _draw_form(canvas: Canvas, centre: Point, form: str) -> None:
    """Newest on the right. Wins sit high and losses low, so that its shape tells without colour."""
    for slot, outcome in enumerate(form[-5:].rjust(5), -2):
        x = centre[0] + slot * _PIP
        if fill := _OUTCOMES.get(outcome):
            at = (x, centre[1] + 6 * ("WDL".index(outcome) - 1))
            canvas.box(Box.around(at, _PIP - 2, 28), fill, 7)
            canvas.text(at, outcome, 18, theme.ink_on(fill))
        else:
            canvas.disc((x, centre[1]), 8, theme.RAISED)
