"""One player's row on the board: roomy for a few players, a single line for many."""

from games.soloverse.view import View
from rendering import parts, theme
from rendering.canvas import Box, Canvas, Point
from rendering.lettering import Face
from rendering.scene import Scene
from rendering.soloverse import faces


def draw_seat(canvas: Canvas, row: Box, view: View, scene: Scene, seat: int) -> None:
    marked = seat in scene.result.leaders if scene.result else seat == view.current
    canvas.box(row, theme.PANEL, 18, theme.GOLD if marked else None)
    player, cards = scene.players[seat], view.counts[seat]
    tall, slim = row.height >= 140, row.height < 78

    # A tall row keeps its lower part for the cards.
    head = Box(row.x, row.y, row.width, row.height * 11 // 20 if tall else row.height)
    face = min(head.height - 14, 72)
    middle = head.centre[1] + (4 if tall else 0)
    won = scene.result and marked
    parts.portrait(canvas, (row.x + 12 + face // 2, middle), "🏆" if won else player.avatar, face)
    ink = theme.CORAL if cards == 1 else theme.PAPER
    size = 52 if tall else 36 if slim else 42
    right = row.right - 26 - canvas.text((row.right - 16, middle), str(cards), size, ink, "r")
    left = row.x + face + 24

    name_at = (left, middle)
    if slim:
        right = _draw_badges(canvas, (right, middle), view, seat, 34)
    elif tall:
        strip = Box(row.x + 16, head.bottom + 6, row.width - 32, row.bottom - head.bottom - 22)
        _draw_cards(canvas, strip, view, seat)
    else:
        name_at = (left, middle - 18)
        _draw_cards(canvas, Box(left, middle + 4, right - left, 30), view, seat)
    colour = theme.GOLD if marked else theme.PAPER
    canvas.text(name_at, player.name, 32 if tall else 26, colour, "l", Face.TEXT, right - left)


def _draw_cards(canvas: Canvas, strip: Box, view: View, seat: int) -> None:
    """The backs of the seat's cards, in the room that its badges leave."""
    badge = min(strip.height + 4, 56)
    room = _draw_badges(canvas, (strip.right, strip.centre[1]), view, seat, badge) - strip.x
    width = strip.height * 5 // 7
    shown = min(view.counts[seat], max(0, (room - width) // 7 + 1))
    step = min(width * 0.7, (room - width) / max(1, shown - 1))
    for index in range(shown):
        canvas.paste(faces.card_back(width), (strip.x + round(index * step), strip.y))


def _draw_badges(canvas: Canvas, end: Point, view: View, seat: int, size: int) -> int:
    """Draw Solo! and the next stun leftwards from `end`, and return where they stop."""
    x, y = end
    if view.solo[seat]:
        x = parts.pill(canvas, (x, y), "SOLO!", theme.RED, 20 if size < 40 else 28, "r").x - 6
    if stuns := view.stuns[seat]:
        if len(stuns) > 1:
            x -= canvas.text((x, y), f"×{len(stuns)}", 22, theme.GOLD, "r") + 4
        x -= size
        canvas.paste(faces.medallion(stuns[-1], size), (x, y - size // 2))
        x -= 6
    return x
