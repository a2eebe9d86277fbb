"""One player's half of a picture: their name and count, and their five lanes."""

from games.engine import Seat
from games.hotbox import odds
from games.hotbox.state import LANES
from games.hotbox.view import View
from rendering import parts, theme
from rendering.canvas import Box, Canvas
from rendering.hotbox import faces
from rendering.lettering import Face
from rendering.scene import Scene

GAP = 8
BAR = 56
_MOST_TAGS = 1


def lane_box(lane: int, top: int, height: int = faces.HEIGHT) -> Box:
    return Box(theme.MARGIN + lane * (faces.WIDTH + GAP), top, faces.WIDTH, height)


def draw_bar(canvas: Canvas, top: int, view: View, scene: Scene, seat: Seat) -> None:
    box = Box(theme.MARGIN, top, theme.WIDTH - 2 * theme.MARGIN, BAR)
    marked = seat in scene.result.leaders if scene.result else seat == view.current
    canvas.box(box, theme.PANEL, 18, theme.GOLD if marked else None, 3)
    player, y, count = scene.players[seat], box.centre[1], view.cards_left[seat]
    parts.portrait(canvas, (box.x + 30, y), "🏆" if scene.result and marked else player.avatar, 44)

    x = box.right - 16
    x -= 8 + canvas.text((x, y + 2), "left", 24, theme.MUTED, "r", Face.TEXT)
    x -= 16 + canvas.text((x, y), str(count), 40, theme.CORAL if count < 5 else theme.PAPER, "r")
    if held := view.specials_held[seat]:
        x -= 20 + canvas.text((x, y), str(held), 30, theme.GOLD, "r")
        faces.star(canvas, (x, y), 34)
        x -= 28
    lasting = view.rows[seat].lasting
    for special in lasting[:5]:
        if len(lasting) <= _MOST_TAGS:
            x = parts.pill(canvas, (x, y), faces.tag(special), theme.GOLD, 22, "r").x - 3
        parts.portrait(canvas, (x - 20, y), faces.art_of(special.art), 40)
        x -= 46
    left, colour = box.x + 62, theme.GOLD if marked else theme.PAPER
    canvas.text((left, y), player.name, 28, colour, "l", Face.TEXT, x - left)


def draw_row(canvas: Canvas, top: int, view: View, seat: Seat) -> None:
    row, foe = view.rows[seat], view.rows[1 - seat]
    for lane in LANES:
        box, card, pin = lane_box(lane, top), row.cards[lane], row.pins[lane]
        if card:
            scores, duo = odds.scores(card, lane, row, foe), odds.in_duo(card, row)
            canvas.paste(faces.character(card, *scores, duo, pin), box[:2])
        elif lost := row.fallen[lane]:
            canvas.paste(faces.fallen(lost), box[:2])
        else:
            canvas.box(box, theme.NIGHT, 16, theme.PANEL, 3)
