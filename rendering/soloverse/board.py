"""The public picture: the players down the left, the deck and the top card on the right."""

from PIL import Image, ImageFilter

from games.soloverse.cards import CARDS
from games.soloverse.view import View
from rendering import parts, sprites, theme
from rendering.canvas import Box, Canvas, Point
from rendering.lettering import Face
from rendering.scene import Scene
from rendering.soloverse import faces, notices
from rendering.soloverse.open_hands import OpenHands
from rendering.soloverse.seats import draw_seat
from rendering.theme import Colour

TALLEST = 1280

_SEATS_WIDTH = 344
_GAP = 10
_LEAST_ROW = 54
_LEAST_ROW_WITH_TOKENS = 70
_NARROW_NOTICE = 100
_CENTRE_HEIGHT = 460
_LEFT = 420
_RIGHT = theme.WIDTH - theme.MARGIN
_CARD_WIDTH = 212


def draw_board(view: View, scene: Scene) -> Image.Image:
    count, banners = len(view.counts), notices.in_force(view, scene)
    least = _LEAST_ROW_WITH_TOKENS if view.stones or view.crisis else _LEAST_ROW
    column = max(_CENTRE_HEIGHT, count * (least + _GAP) - _GAP)
    # Beside a long column of players there is room for the notices; otherwise they go below.
    room = len(banners) * (_NARROW_NOTICE + _GAP)
    beside = room <= column - _CENTRE_HEIGHT
    key = parts.HEADER + column + (0 if beside else len(banners) * (notices.HEIGHT + _GAP))
    foot = key + notices.key_height(view)
    hands = OpenHands(view, TALLEST - foot - theme.MARGIN)
    canvas = Canvas.picture(foot + hands.height + theme.MARGIN)

    top = parts.HEADER + (column - _CENTRE_HEIGHT - room * beside) // 2
    _draw_centre(canvas, top, view, scene)
    if beside:
        box = Box(_LEFT, top + _CENTRE_HEIGHT + _GAP, _RIGHT - _LEFT, _NARROW_NOTICE)
    else:
        box = Box(theme.MARGIN, parts.HEADER + column + _GAP, _RIGHT - theme.MARGIN, notices.HEIGHT)
    for index, notice in enumerate(banners):
        notices.draw(canvas, box.moved(0, index * (box.height + _GAP)), notice)
    notices.draw_key(canvas, key, view)
    hands.draw(canvas, foot, scene)

    parts.header(canvas, "Soloverse", f"Turn {view.turn}")
    step = (column + _GAP) // count
    for place, seat in enumerate(view.order):
        row = Box(theme.MARGIN, parts.HEADER + place * step, _SEATS_WIDTH, step - _GAP)
        draw_seat(canvas, row, view, scene, seat)
    if count - len(view.removed) > 2:
        _draw_direction(canvas, Box(378, parts.HEADER + 12, 30, column - 24), view.direction)
    return canvas.image


def _draw_direction(canvas: Canvas, box: Box, direction: int) -> None:
    tip = box.bottom if direction > 0 else box.y
    base, middle = tip - 28 * direction, box.centre[0]
    canvas.box(Box(middle - 3, box.y + 10, 6, box.height - 20), theme.MUTED, 3)
    canvas.polygon([(box.x, base), (box.right, base), (middle, tip)], theme.MUTED)


def _draw_centre(canvas: Canvas, top: int, view: View, scene: Scene) -> None:
    card = Box(_RIGHT - _CARD_WIDTH, top, _CARD_WIDTH, faces.height_for(_CARD_WIDTH))
    colour = faces.paint(view.top.colour) if view.top.colour else theme.RAISED
    canvas.paste(_glow(card.width, card.height, colour), card.inset(-30)[:2])
    canvas.paste(top_face(view, card.width), card[:2])
    if view.top.claimed:
        _draw_claim(canvas, card, view)
    _draw_deck(canvas, Box(_LEFT, top + (66 if view.recycle is None else 12), 118, 168), view.deck)
    if view.recycle is not None:
        _draw_recycle(canvas, (_LEFT + 62, top + 228), view.recycle)

    match_box = Box(_LEFT, card.bottom + 20, _RIGHT - _LEFT, 66)
    draw_match(canvas, match_box, view)
    news = match_box.moved(0, 78)
    if scene.result:
        _draw_note(canvas, news, parts.verdict(scene), theme.GOLD, Face.TEXT)
    elif view.stack:
        draw_stack(canvas, news, view.stack.total)
    elif view.top.claimed:
        _draw_note(canvas, news, f"{view.pile} discards at stake", theme.MINT)
    elif view.top_card != view.top.acts_as:
        acts_as = view.top.acts_as.replace("Specific ", "").replace("Chaos Draw", "Draw")
        _draw_note(canvas, news, f"As {acts_as}", theme.MUTED)
    else:
        by = view.top.by
        note = "The first card" if by is None else f"From {scene.players[by].name}"
        canvas.box(news, theme.PANEL, 18)
        canvas.text(news.centre, note, 28, theme.MUTED, face=Face.TEXT, within=news.width - 28)


def top_face(view: View, width: int) -> Image.Image:
    return faces.card_back(width) if view.top.claimed else faces.card_face(view.top_card, width)


def _draw_claim(canvas: Canvas, card: Box, view: View) -> None:
    x, y = card.centre
    canvas.paste(faces.card_face(view.top_card, 124), (x - 62, y - 70))
    parts.pill(canvas, (x, card.y + 44), f"CLAIMS {view.top.claimed} ×", theme.MINT, 28)


def _draw_recycle(canvas: Canvas, centre: Point, ready: bool) -> None:
    x, y = centre
    picture = faces.medallion("Recycle", 64)
    canvas.paste(picture if ready else parts.dimmed(picture), (x - 32, y - 36))
    ink = theme.MINT if ready else theme.MUTED
    canvas.text((x, y + 50), "Recycle" if ready else "spent", 26, ink, face=Face.TEXT)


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


@sprites.kept
def _glow(width: int, height: int, colour: Colour) -> Image.Image:
    mask = Image.new("L", (width + 60, height + 60))
    mask.paste(230, (24, 24, width + 36, height + 36))
    return sprites.tinted(mask.filter(ImageFilter.GaussianBlur(10)), colour)
