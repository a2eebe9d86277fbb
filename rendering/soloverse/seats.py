"""One player's row on the board: roomy for a few players, a single line for many."""

from games.soloverse.view import View
from rendering import parts, theme
from rendering.canvas import Box, Canvas
from rendering.lettering import Face
from rendering.scene import Scene
from rendering.soloverse import faces

_COUNT_WIDTH = 28
_LEAST_BADGE = 14


def draw_seat(canvas: Canvas, row: Box, view: View, scene: Scene, seat: int) -> None:
    marked = seat in scene.result.leaders if scene.result else seat == view.current
    removed = seat in view.removed
    canvas.box(row, theme.NIGHT if removed else theme.PANEL, 18, theme.GOLD if marked else None)
    player, cards = scene.players[seat], view.counts[seat]
    tall, slim = row.height >= 140, row.height < 70

    # A tall row keeps its lower part for the cards.
    head = Box(row.x, row.y, row.width, row.height * 11 // 20 if tall else row.height)
    face = min(head.height - 14, 72)
    middle = head.centre[1] + (4 if tall else 0)
    avatar = "🏆" if scene.result and marked else "👻" if removed else player.avatar
    parts.portrait(canvas, (row.x + 12 + face // 2, middle), avatar, face)
    ink = theme.MUTED if removed else theme.CORAL if cards == 1 else theme.PAPER
    size = 52 if tall else 36 if slim else 42
    right = row.right - 26 - canvas.text((row.right - 16, middle), str(cards), size, ink, "r")
    left = row.x + face + 24

    name_at = (left, middle)
    if slim:
        right = _draw_badges(
            canvas, Box(left + 50, row.y, right - left - 50, row.height), view, seat, 34
        )
    elif tall:
        strip = Box(row.x + 16, head.bottom + 6, row.width - 32, row.bottom - head.bottom - 22)
        _draw_cards(canvas, strip, view, seat)
    else:
        name_at = (left, middle - 17)
        _draw_cards(canvas, Box(left, middle + 1, right - left, 30), view, seat)
    colour = theme.GOLD if marked else theme.MUTED if removed else theme.PAPER
    canvas.text(name_at, player.name, 32 if tall else 26, colour, "l", Face.TEXT, right - left)


def _draw_cards(canvas: Canvas, strip: Box, view: View, seat: int) -> None:
    """The backs of the seat's cards, in the room that its badges leave."""
    badge = min(strip.height + 2, 56)
    room = _draw_badges(canvas, strip, view, seat, badge) - strip.x
    width = strip.height * 5 // 7
    shown = min(view.counts[seat], max(0, (room - width) // 7 + 1))
    if shown:
        spread = min(width * (shown - 1) * 7 // 10, room - width)
        canvas.paste(faces.fan(width, shown, spread), strip[:2])


def _badges(view: View, seat: int) -> list[tuple[str, int]]:
    """The cards that lie before the seat, each with how many there are."""
    stuns = view.stuns[seat]
    badges = [(stuns[-1], len(stuns))] if stuns else []
    badges += [("Vaccine", 1)] * (view.vaccine == seat)
    if view.crisis and view.crisis.held[seat]:
        badges.append(("Crisis", view.crisis.held[seat]))
    return badges + [(stone, 1) for stone in (view.stones[seat] if view.stones else ())]


def _draw_badges(canvas: Canvas, strip: Box, view: View, seat: int, size: int) -> int:
    """Draw them leftwards from the strip's end, smaller if need be. Returns where they stop."""
    x, y = strip.right, strip.centre[1]
    if seat in view.removed or view.solo[seat]:
        word, fill = ("SOLO!", theme.RED) if view.solo[seat] else ("OUT", theme.MUTED)
        x = parts.pill(canvas, (x, y), word, fill, 20 if size < 40 else 28, "r").x - 4
    badges = _badges(view, seat)
    counts = _COUNT_WIDTH * sum(copies > 1 for _, copies in badges)
    size = max(_LEAST_BADGE, min(size, (x - strip.x - counts) // max(1, len(badges)) - 2))
    for name, copies in badges:
        if copies > 1:
            x -= canvas.text((x, y), f"×{copies}", 22, theme.GOLD, "r") + 2
        x -= size
        canvas.paste(faces.medallion(name, size), (x, y - size // 2))
        x -= 2
    return x - 4
