"""Banners for the rules in force at the whole table."""

from itertools import chain
from math import ceil
from typing import NamedTuple

from games.soloverse.cards import CARDS
from games.soloverse.packs import crisis
from games.soloverse.view import View
from rendering import theme
from rendering.canvas import Box, Canvas
from rendering.scene import Scene
from rendering.soloverse import faces
from rendering.theme import Colour

HEIGHT = 76
_PICTURE = 60
_KEY_ACROSS = 3
_KEY_STEP = 56


class Notice(NamedTuple):
    card: str
    title: str
    text: str
    ink: Colour


def in_force(view: View, scene: Scene) -> list[Notice]:
    notices = []
    if field := view.in_field:
        notices.append(Notice(field, field, CARDS[field].text.removesuffix("."), theme.MINT))
    if count := view.crisis:
        title = f"{count.rule}: {sum(count.held)} of {count.total} Crisis"
        notices.append(Notice(crisis.NAME, title, crisis.MEANINGS[count.rule], theme.CORAL))
    if view.vaccine is not None:
        text = f"No Chaos until {scene.players[view.vaccine].name}'s turn"
        notices.append(Notice("Vaccine", "Vaccine", text, theme.SKY))
    return notices


def draw(canvas: Canvas, box: Box, notice: Notice) -> None:
    canvas.box(box, theme.PANEL, 18)
    canvas.paste(faces.medallion(notice.card, _PICTURE), (box.x + 8, box.centre[1] - _PICTURE // 2))
    left = box.x + _PICTURE + 18
    width = box.right - left - 8
    canvas.text((left, box.y + 22), notice.title, 28, notice.ink, "l", within=width)
    canvas.paragraph(Box(left, box.y + 38, width, box.height - 42), notice.text, 23, align="l")


def key_height(view: View) -> int:
    """Open hands need the room more than the key to the Stones does."""
    held = sum(map(len, view.stones or ())) if view.lit_by is None else 0
    return ceil(held / _KEY_ACROSS) * _KEY_STEP


def draw_key(canvas: Canvas, top: int, view: View) -> None:
    """Name the Stones that the players' rows show as pictures."""
    if not (view.stones and key_height(view)):
        return
    step = (theme.WIDTH - 2 * theme.MARGIN + 8) // _KEY_ACROSS
    for index, name in enumerate(sorted(chain(*view.stones))):
        row, column = divmod(index, _KEY_ACROSS)
        corner = (theme.MARGIN + column * step, top + 8 + row * _KEY_STEP)
        canvas.paste(faces.chip(name, step - 8, _KEY_STEP - 8), corner)
