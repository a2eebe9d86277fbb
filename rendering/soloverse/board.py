"""The public picture: the players down the left, the deck and the top card on the right."""

from functools import lru_cache

from PIL import Image, ImageFilter

from games.soloverse.cards import CARDS
from games.soloverse.view import View
from rendering import parts, theme
from rendering.canvas import Box, Canvas
from rendering.lettering import Face
from rendering.scene import Scene
from rendering.soloverse import faces
from rendering.soloverse.seats import draw_seat
from rendering.theme import Colour

_SEATS_WIDTH = 344
_GAP = 10
_LEAST_ROW = 54
_CENTRE_HEIGHT = 460
_LEFT = 420
_CARD_WIDTH = 212


def draw_board(view: View, scene: Scene) -> Image.Image:
    count = len(view.counts)
    column = max(_CENTRE_HEIGHT, count * (_LEAST_ROW + _GAP) - _GAP)
    canvas = Canvas.picture(parts.HEADER + column + theme.MARGIN)
    _draw_centre(canvas, parts.HEADER + (column - _CENTRE_HEIGHT) // 2, view, scene)
    parts.header(canvas, "Soloverse", f"Turn {view.turn}")
    step = (column + _GAP) // count
    for seat in range(count):
        row = Box(theme.MARGIN, parts.HEADER + seat * step, _SEATS_WIDTH, step - _GAP)
        draw_seat(canvas, row, view, scene, seat)
    if count > 2:
        _draw_direction(canvas, Box(378, parts.HEADER + 12, 30, column - 24), view.direction)
    return canvas.image


def _draw_direction(canvas: Canvas, box: Box, direction: int) -> None:
    tip = box.bottom if direction > 0 else box.y
    base, middle = tip - 28 * direction, box.centre[0]
    canvas.box(Box(middle - 3, box.y + 10, 6, box.height - 20), theme.MUTED, 3)
    canvas.polygon([(box.x, base), (box.right, base), (middle, tip)], theme.MUTED)


def _draw_centre(canvas: Canvas, top: int, view: View, scene: Scene) -> None:
    right = theme.WIDTH - theme.MARGIN
    card = Box(right - _CARD_WIDTH, top, _CARD_WIDTH, faces.height_for(_CARD_WIDTH))
    colour = faces.paint(view.top.colour) if view.top.colour else theme.RAISED
    canvas.image.paste(colour, card.inset(-30)[:2], _glow(card.width, card.height))
    canvas.paste(faces.card_face(view.top_card, card.width), card[:2])
    _draw_deck(canvas, Box(_LEFT, top + 66, 118, 168), view.deck)

    match_box = Box(_LEFT, card.bottom + 20, right - _LEFT, 66)
    draw_match(canvas, match_box, view)
    news = match_box.moved(0, 78)
    if scene.result:
        _draw_note(canvas, news, parts.verdict(scene), theme.GOLD, Face.TEXT)
    elif view.stack:
        draw_stack(canvas, news, view.stack.total)
    elif view.top_card != view.top.acts_as:
        _draw_note(canvas, news, f"As {view.top.acts_as}", theme.MUTED)
    else:
        by = view.top.by
        note = "The first card" if by is None else f"From {scene.players[by].name}"
        canvas.box(news, theme.PANEL, 18)
        canvas.text(news.centre, note, 28, theme.MUTED, face=Face.TEXT, within=news.width - 28)


def draw_match(canvas: Canvas, box: Box, view: View) -> None:
    """What the next card must match."""
    colour, symbol = view.top.colour, view.top.symbol
    if colour is None:
        _draw_note(canvas, box, "No colour yet", theme.MUTED)
        return
    fill = faces.paint(colour)
    canvas.box(box, fill, 18)
    parts.portrait(canvas, (box.x + 36, box.centre[1]), faces.emblem(colour), 48)
    called = CARDS[view.top.acts_as].colour is None
    text = f"{colour} or {symbol}" if symbol else f"{colour} is called" if called else colour
    middle = (box.centre[0] + 26, box.centre[1])
    canvas.text(middle, text, 36, theme.ink_on(fill), within=box.width - 84)


def draw_stack(canvas: Canvas, box: Box, total: int) -> None:
    _draw_note(canvas, box, f"Stack: draw {total}", theme.CORAL)


def _draw_note(canvas: Canvas, box: Box, text: str, ink: Colour, face: Face = Face.DISPLAY) -> None:
    canvas.box(box, theme.PANEL, 18, ink, 3)
    canvas.text(box.centre, text, 34, ink, face=face, within=box.width - 28)


def _draw_deck(canvas: Canvas, box: Box, count: int) -> None:
    for layer in reversed(range(min(3, count // 12 + 1))):
        canvas.box(box.moved(5 * layer, -5 * layer), theme.DUSK, 16, theme.PAPER, 3)
    x, y = box.centre
    canvas.text((x, y - 14), str(count), 50, theme.CORAL if count < 12 else theme.PAPER)
    canvas.text((x, y + 30), "deck", 26, theme.MUTED, face=Face.TEXT)


@lru_cache(maxsize=1)
def _glow(width: int, height: int) -> Image.Image:
    mask = Image.new("L", (width + 60, height + 60))
    mask.paste(230, (24, 24, width + 36, height + 36))
    return mask.filter(ImageFilter.GaussianBlur(10))
