"""A player's private picture: what to match, then the hand with its playable cards lit."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from math import ceil

from PIL import Image

from games.engine import Question
from games.soloverse import plays
from games.soloverse.cards import CARDS
from games.soloverse.view import View
from rendering import parts, theme
from rendering.canvas import Box, Canvas
from rendering.lettering import Face
from rendering.soloverse import board, faces

_TOP = 108
_INNER = theme.WIDTH - 2 * theme.MARGIN
_GAP = 14
_MOST_FACES = 18
_CHIP = 56
_CHIP_STEP = _CHIP + 10
_TILES_ACROSS = 3

_PLAYED_FROM_HAND = ("turn", "drawn", "stack", "reflect", "shield", "spoil")

Lit = Callable[[str], bool | None]
"""Whether a card can be played now, or None if no card is being asked for."""


def draw_hand(view: View, question: Question | None) -> Image.Image:
    playing = question is not None and question.kind in _PLAYED_FROM_HAND
    playable = {plays.parse(option).card for option in question.options} if question else set()

    def lit(name: str) -> bool | None:
        return name in playable if playing else None

    held = Counter(view.hand)
    if len(held) > _MOST_FACES:
        canvas = _draw_by_colour(held, lit)
    else:
        drawn = view.newest if question and question.kind == "drawn" else None
        canvas = _draw_faces(held, lit, drawn)
    _draw_target(canvas, view)
    return canvas.image


def _draw_target(canvas: Canvas, view: View) -> None:
    canvas.paste(faces.card_face(view.top_card, 52), (theme.MARGIN, 17))
    board.draw_match(canvas, Box(theme.MARGIN + 66, 20, 372, 66), view)
    rest = Box(theme.MARGIN + 452, 20, _INNER - 452, 66)
    if view.stack:
        board.draw_stack(canvas, rest, view.stack.total)
    else:
        note = f"You hold {len(view.hand)}"
        canvas.text((rest.right, rest.centre[1]), note, 30, theme.MUTED, "r", Face.TEXT)


def _draw_faces(held: Counter[str], lit: Lit, drawn: str | None) -> Canvas:
    across = 4 if len(held) <= 4 else 5 if len(held) in (5, 7, 8, 9, 10) else 6
    width = (_INNER - (across - 1) * _GAP) // across
    height = faces.height_for(width)
    rows = max(1, ceil(len(held) / across))
    canvas = Canvas.picture(_TOP + rows * (height + _GAP) + 10)
    left = theme.MARGIN + max(0, across - len(held)) * (width + _GAP) // 2
    for index, (name, copies) in enumerate(held.items()):
        row, column = divmod(index, across)
        box = Box(left + column * (width + _GAP), _TOP + row * (height + _GAP), width, height)
        _place(canvas, box, faces.card_face(name, width, lit(name) is False), lit(name), copies)
        if name == drawn:
            parts.pill(canvas, (box.centre[0], box.bottom), "DRAWN", theme.SKY, 20)
    if not held:
        canvas.text((theme.WIDTH // 2, _TOP + height // 2), "No cards left", 44, theme.MUTED)
    return canvas


def _draw_by_colour(held: Counter[str], lit: Lit) -> Canvas:
    """Too many for faces: a line of symbols for each colour, then the Chaos cards by name."""
    lines: dict[str, list[str]] = {}
    for name in held:
        lines.setdefault(CARDS[name].colour or "", []).append(name)
    chaos = lines.pop("", [])
    rows = len(lines) + ceil(len(chaos) / _TILES_ACROSS)
    canvas = Canvas.picture(_TOP + rows * _CHIP_STEP + 14)

    def place(name: str, box: Box) -> None:
        _place(canvas, box, _chip(name, box.width, lit(name) is False), lit(name), held[name])

    left, y = theme.MARGIN + 124, _TOP
    room = theme.WIDTH - theme.MARGIN - left + 10
    step = min(_CHIP_STEP + 6, room // max(map(len, lines.values()), default=1))
    for colour, names in lines.items():
        ink = theme.mix(faces.paint(colour), theme.PAPER, 0.45)
        canvas.text((theme.MARGIN, y + _CHIP // 2), colour, 30, ink, "l", within=114)
        for index, name in enumerate(names):
            place(name, Box(left + index * step, y, step - 10, _CHIP))
        y += _CHIP_STEP
    step = (_INNER + 10) // _TILES_ACROSS
    for index, name in enumerate(chaos):
        row, column = divmod(index, _TILES_ACROSS)
        place(name, Box(theme.MARGIN + column * step, y + row * _CHIP_STEP, step - 10, _CHIP))
    return canvas


def _place(canvas: Canvas, box: Box, sprite: Image.Image, lit: bool | None, copies: int) -> None:
    small = box.height == _CHIP
    if lit:
        canvas.box(box.inset(-4 if small else -5), theme.GOLD, 15 if small else box.width // 7)
    canvas.paste(sprite, box[:2])
    if copies > 1:
        corner = (box.right - 8, box.y + 6) if small else (box.right - 20, box.y + 16)
        parts.pill(canvas, corner, f"×{copies}", theme.PAPER, 17 if small else 24)


@lru_cache(maxsize=1024)
def _chip(name: str, width: int, dim: bool) -> Image.Image:
    if dim:
        return parts.dimmed(_chip(name, width, False))
    card, canvas, box = CARDS[name], Canvas.sprite(width, _CHIP), Box(0, 0, width, _CHIP)
    if card.colour:
        fill = faces.paint(card.colour)
        canvas.box(box, fill, 12)
        faces.draw_symbol(canvas, box.centre, card.symbol or "", min(44, width), theme.ink_on(fill))
    else:
        canvas.box(box, theme.INK, 12, theme.PAPER, 2)
        canvas.paste(faces.medallion(name, 46), (6, 5))
        label = Box(60, 2, width - 68, _CHIP - 4)
        canvas.paragraph(label, faces.short_name(card), 24, align="l", face=Face.DISPLAY)
    return canvas.image
