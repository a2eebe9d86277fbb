"""The latest attack: its card, its X cards, and what came of it."""

from games.skirmish.board import Board
from games.skirmish.x_deck import CRITICAL, x_name
from rendering import parts, theme
from rendering.canvas import Box, Canvas
from rendering.lettering import Face
from rendering.skirmish.faces import SEAT_COLOURS, art_of

HEIGHT = 88

_X_ROOM = 290


def draw_blow(canvas: Canvas, top: int, board: Board) -> None:
    box = Box(theme.MARGIN, top, theme.WIDTH - 2 * theme.MARGIN, HEIGHT)
    canvas.box(box, theme.PANEL, 18)
    blow, y = board.blow, box.centre[1]
    if blow is None:
        canvas.text(box.centre, "No blow has been struck", 26, theme.MUTED, face=Face.TEXT)
        return
    hero = board.heroes[blow.by]
    card = hero.card[blow.card]
    canvas.disc((box.x + 46, y), 70, SEAT_COLOURS[blow.by])
    parts.portrait(canvas, (box.x + 46, y), art_of(card), 58)

    if blow.dealt is None:
        right = parts.pill(canvas, (box.right - 16, y), "?", theme.RAISED, 40, "r").x
    else:
        fill = theme.RED if blow.dealt else theme.RAISED
        right = parts.pill(canvas, (box.right - 16, y), f"{-blow.dealt}", fill, 40, "r").x
    right = _draw_x_cards(canvas, right - 14, y, blow.drawn)

    left = box.x + 94
    title = f"{card.name}  {card.damage}" if blow.drawn else card.name
    note = f"Countered: {', '.join(blow.counters)}" if blow.counters else f"{hero.name}'s attack"
    ink = theme.SKY if blow.counters else theme.MUTED
    canvas.text((left, y - 16), title, 30, align="l", within=right - left)
    canvas.text((left, y + 19), note, 23, ink, "l", Face.TEXT, right - left)


def _draw_x_cards(canvas: Canvas, right: int, y: int, drawn: tuple[int, ...]) -> int:
    """Draw them up to `right`, narrower in a long chain, and return where they begin."""
    step = min(62, _X_ROOM // max(1, len(drawn)))
    left = right - step * len(drawn)
    for index, card in enumerate(drawn):
        box = Box(left + index * step + 4, y - 34, step - 4, 68)
        critical = card == CRITICAL
        canvas.box(box, theme.GOLD if critical else theme.PAPER, 9)
        name = "1+" if critical and step < 50 else x_name(card)
        canvas.text(box.centre, name, 28 if critical else 40, theme.INK, within=step - 8)
    return left - 6
