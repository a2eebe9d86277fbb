"""A player's private picture: what to match, then the hand with its playable cards lit."""

from collections import Counter
from collections.abc import Callable
from math import ceil

from PIL import Image

from games.engine import Question
from games.soloverse import plays
from games.soloverse.boxes import POWERS
from games.soloverse.cards import CARDS
from games.soloverse.script import PROMPTS
from games.soloverse.view import View
from rendering import parts, theme
from rendering.canvas import Box, Canvas
from rendering.lettering import Face
from rendering.scene import Scene
from rendering.soloverse import board, faces
from rendering.soloverse.open_hands import OpenHands

_TOP = 108
_INNER = theme.WIDTH - 2 * theme.MARGIN
_GAP = 14
_MOST_FACES = 18
_CHIP = 56
_CHIP_STEP = _CHIP + 10
_TILES_ACROSS = 3

Lit = Callable[[str], bool | None]
"""Whether a card can be played now, or None if no card is being asked for."""


def draw_hand(view: View, scene: Scene, question: Question | None) -> Image.Image:
    choosing = question is not None and PROMPTS[question.kind].from_hand
    offered = {_card_of(option) for option in question.options} if question else set()
    if question and question.kind == "turn":
        # A Field may have these played through a power rather than by name.
        offered.update(filter(view.fits, view.hand))

    def lit(name: str) -> bool | None:
        return name in offered if choosing else None

    held = Counter(view.hand)
    if len(held) > _MOST_FACES:
        canvas = _draw_by_colour(held, lit)
    else:
        drawn = view.newest if question and question.kind == "drawn" else None
        canvas = _draw_faces(held, lit, drawn)
    _draw_target(canvas, view)
    return _with_extras(canvas, view, scene)


def _card_of(option: str) -> str:
    return POWERS[option].card if option in POWERS else plays.parse(option).card


def _with_extras(hand: Canvas, view: View, scene: Scene) -> Image.Image:
    """The hand with the seat's Stones and any open hands below it, as far as there is room."""
    top = hand.image.height - 14
    own = view.stones[view.seat] if view.stones and view.seat is not None else ()
    rows = ceil(len(own) / _TILES_ACROSS)
    rows *= top + rows * _CHIP_STEP + 14 <= board.TALLEST
    foot = top + rows * _CHIP_STEP
    hands = OpenHands(view, board.TALLEST - foot - theme.MARGIN)
    if not (rows or hands.height):
        return hand.image
    canvas = Canvas.picture(min(board.TALLEST, foot + hands.height + theme.MARGIN))
    canvas.image.paste(hand.image)
    step = (_INNER + 10) // _TILES_ACROSS
    for index, name in enumerate(own if rows else ()):
        row, column = divmod(index, _TILES_ACROSS)
        corner = (theme.MARGIN + column * step, top + 4 + row * _CHIP_STEP)
        canvas.paste(faces.chip(name, step - 10, _CHIP), corner)
    hands.draw(canvas, foot, scene)
    return canvas.image


def _draw_target(canvas: Canvas, view: View) -> None:
    canvas.paste(board.top_face(view, 52), (theme.MARGIN, 17))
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
        _place(canvas, box, faces.card_face(name, width), lit(name))
        if lit(name) is False:
            canvas.paste(faces.shade(width), box[:2])
        if copies > 1:
            parts.pill(canvas, (box.right - 20, box.y + 16), f"×{copies}", theme.PAPER, 24)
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
    across = _TILES_ACROSS + (len(lines) + len(chaos) / _TILES_ACROSS > 20)
    rows = len(lines) + ceil(len(chaos) / across)
    down = min(_CHIP_STEP, (board.TALLEST - _TOP - 14) // rows)
    height = down * _CHIP // _CHIP_STEP
    canvas = Canvas.picture(_TOP + rows * down + 14)

    def place(name: str, box: Box) -> None:
        sprite = faces.chip(name, box.width, height, held[name], lit(name) is False)
        _place(canvas, box, sprite, lit(name))

    left, y = theme.MARGIN + 134, _TOP
    room = theme.WIDTH - theme.MARGIN - left + 10
    step = min(_CHIP_STEP + 6, room // max(map(len, lines.values()), default=1))
    for colour, names in lines.items():
        ink = theme.mix(faces.paint(colour), theme.PAPER, 0.45)
        canvas.text((theme.MARGIN, y + height // 2), colour, 30, ink, "l", within=124)
        for index, name in enumerate(names):
            place(name, Box(left + index * step, y, step - 10, height))
        y += down
    step = (_INNER + 10) // across
    for index, name in enumerate(chaos):
        row, column = divmod(index, across)
        place(name, Box(theme.MARGIN + column * step, y + row * down, step - 10, height))
    return canvas


def _place(canvas: Canvas, box: Box, sprite: Image.Image, lit: bool | None) -> None:
    small = box.height <= _CHIP
    if lit:
        canvas.box(box.inset(-4 if small else -5), theme.GOLD, 15 if small else box.width // 7)
    canvas.paste(sprite, box[:2])
