"""The public picture: two rows, with the Director's card laid between them."""

from collections.abc import Collection, Sequence

from PIL import Image

from games.everything.cards import Order
from games.everything.ending import title_for
from games.everything.state import Phase
from games.everything.view import View
from games.everything.vocabulary import MOST_IN_PLAY, ROUNDS, SPACES, TEAM_SIZE
from rendering import parts, theme
from rendering.canvas import Box, Canvas
from rendering.everything import symbols, tiles
from rendering.everything.symbols import EDGE, INSIDE, column
from rendering.lettering import Face
from rendering.scene import Scene

STRIP = 68
"""The height of a side's strip, with the gap that follows it."""
NUMBERS = 50
_WITH_CARD = 140


def draw_board(view: View, scene: Scene) -> Image.Image:
    canvas = Canvas.picture(parts.HEADER + 2 * STRIP + field_height(view) + EDGE)
    _draw_header(canvas, view, scene)
    draw_strip(canvas, parts.HEADER, view, scene, 1)
    top = parts.HEADER + STRIP
    if view.phase in (Phase.BATTLE, Phase.OVER):
        draw_field(canvas, top, view, 0)
    else:
        draw_team(canvas, top, view, 1)
        draw_numbers(canvas, top + tiles.HEIGHT + NUMBERS // 2)
        draw_team(canvas, top + tiles.HEIGHT + NUMBERS, view, 0)
    draw_strip(canvas, top + field_height(view) + 12, view, scene, 0)
    return canvas.image


def field_height(view: View) -> int:
    return 2 * tiles.HEIGHT + (_WITH_CARD if view.card else NUMBERS)


def draw_field(canvas: Canvas, top: int, view: View, near: int, lit: Collection[str] = ()) -> None:
    """Both rows, with the `near` side's below."""
    band = Box(EDGE, top + tiles.HEIGHT, INSIDE, field_height(view) - 2 * tiles.HEIGHT)
    middle = band.centre[1]
    if view.card:
        edge = theme.CORAL if view.card.uber else theme.RAISED
        canvas.box(Box(EDGE, band.y + 9, INSIDE, band.height - 18), theme.INK, 16, edge, 2)
        _draw_orders(canvas, middle - 36, view.card.top)
        _draw_orders(canvas, middle + 36, view.card.bottom)
        canvas.box(Box(EDGE + 12, middle - 1, INSIDE - 24, 2), theme.PANEL, 0)
    draw_numbers(canvas, middle, 28 if view.card else 34)
    tiles.draw_row(canvas, top, view.field, 1 - near, lit)
    tiles.draw_row(canvas, band.bottom, view.field, near, lit)


def draw_numbers(canvas: Canvas, y: int, size: int = 34) -> None:
    for space in range(SPACES):
        centre = (column(space, 0, 0).centre[0], y)
        canvas.disc(centre, size, theme.PANEL)
        canvas.text(centre, str(space + 1), size * 3 // 4, theme.MUTED)


def draw_team(canvas: Canvas, top: int, view: View, side: int) -> None:
    """A side before the first round."""
    seen = view.sides[side]
    if view.field.side(side):
        tiles.draw_row(canvas, top, view.field, side)
    elif view.is_director(side):
        tiles.draw_cards(canvas, top, (), MOST_IN_PLAY)
    else:
        tiles.draw_cards(canvas, top, seen.team, seen.drafted - len(seen.team))


def draw_strip(canvas: Canvas, top: int, view: View, scene: Scene, side: int) -> None:
    """Whose side it is, what it has in hand and in reserve, and its HP."""
    box, seen = Box(EDGE, top, INSIDE, STRIP - 12), view.sides[side]
    y, director = box.centre[1], view.is_director(side)
    won = scene.result is not None and (
        not scene.result.leaders if director else side in scene.result.leaders
    )
    marked = won or side == view.current
    canvas.box(box, theme.PANEL, 18, theme.GOLD if marked else None, 3)
    avatar = "🎬" if director else scene.players[side].avatar
    parts.portrait(canvas, (box.x + 30, y), "🏆" if won else avatar, 44)

    right = box.right - 16
    if view.round or seen.waiting:
        total = f"{view.total(side)}{'+?' * view.hidden(side)} HP"
        right -= canvas.text((right, y), total, 34, align="r") + 16
        right = _draw_reserves(canvas, right, y, view, side)
    if view.round and not director and view.phase is not Phase.OVER:
        right = parts.pill(canvas, (right, y), f"{seen.hand} energy", theme.RAISED, 22, "r").x - 10

    left, ink = box.x + 62, theme.GOLD if marked else theme.PAPER
    name = "Director" if director else scene.players[side].name
    left += canvas.text((left, y), name, 28, ink, "l", Face.TEXT, right - left) + 16
    if director and view.card:
        canvas.text((left, y), view.card.name, 28, theme.CORAL, "l", within=right - left)
    elif director:
        style = " and ".join(map(symbols.icon_word, view.sets)) or "Ten at random"
        canvas.text((left, y), style, 26, theme.MUTED, "l", within=right - left)


def round_note(view: View) -> str:
    match view.phase:
        case Phase.FAVOURITES:
            return "Favourites"
        case Phase.DRAFT:
            done = min(side.drafted for side in view.sides[: 1 if view.solo else 2])
            return f"Pick {done + 1} of {TEAM_SIZE}"
        case Phase.MUSTER:
            return "Setting up"
    return "Last round" if view.round == ROUNDS else f"Round {view.round} of {ROUNDS}"


def _draw_header(canvas: Canvas, view: View, scene: Scene) -> None:
    if scene.result is None:
        parts.header(canvas, "Everything vs. Everything", round_note(view))
    elif view.solo:
        margin = view.total(0) - view.total(1)
        score = f"Score {margin} on {view.difficulty}".replace("-", "−")
        parts.header(canvas, title_for(margin), score, theme.GOLD)
    else:
        parts.header(canvas, "Game over", parts.verdict(scene), theme.GOLD)


def _draw_reserves(canvas: Canvas, right: int, y: int, view: View, side: int) -> int:
    """Draw leftwards from `right`, and return where it stops."""
    seen = view.sides[side]
    for card in seen.reserves:
        canvas.disc((right - 22, y), 46, symbols.paint(card))
        parts.portrait(canvas, (right - 22, y), symbols.art_of(card), 40)
        right -= 48
    if view.hidden(side):
        canvas.disc((right - 22, y), 44, theme.DUSK, theme.MUTED, 2)
        canvas.text((right - 22, y), "?", 28, theme.MUTED)
        right -= 48
    if seen.waiting and not view.is_director(side):
        right -= canvas.text((right - 2, y), "Sub", 22, theme.MUTED, "r", Face.TEXT) + 6
    return right - 8


def _draw_orders(canvas: Canvas, y: int, orders: Sequence[Order | None]) -> None:
    for space, order in enumerate(orders):
        if order:
            box = column(space, y, 0)
            parts.portrait(canvas, (box.x + 25, y), symbols.icon_art(order.icon), 40)
            times = symbols.multiplier(order)
            word = (box.x + 49, y - 11 if times else y)
            canvas.text(word, symbols.icon_word(order.icon), 22, align="l", within=box.width - 56)
            if times:
                canvas.text((box.x + 49, y + 11), times, 24, theme.GOLD, "l")
