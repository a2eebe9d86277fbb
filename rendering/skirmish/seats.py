"""Each player's sheet: hero, life, cards and timed effects."""

from games.skirmish.board import Figure
from games.skirmish.state import View
from games.skirmish.verbs import USAGE, Verb
from rendering import lettering, parts, theme
from rendering.canvas import Box, Canvas
from rendering.lettering import Face
from rendering.scene import Scene
from rendering.skirmish.faces import SEAT_COLOURS, art_of

_HEIGHT = 108
_EFFECTS_HEIGHT = 36
_GAP = 10
_WIDTH = (theme.WIDTH - 2 * theme.MARGIN - _GAP) // 2
_ICONS = {
    Verb.MIGHT: "💪", Verb.ARMOUR: "🛡️", Verb.HASTE: "👟", Verb.REGENERATE: "💚",
    Verb.HIDE: "🌫️", Verb.WEAKEN: "🥀", Verb.SLOW: "🐌", Verb.POISON: "🧪",
}  # fmt: skip


def height_for(seats: int) -> int:
    return (seats + 1) // 2 * (_HEIGHT + _EFFECTS_HEIGHT + _GAP)


def draw_seats(canvas: Canvas, top: int, view: View, scene: Scene) -> None:
    count, height = len(view.hands), _HEIGHT + _EFFECTS_HEIGHT
    for seat in range(count):
        row, column = divmod(seat, 2)
        shift = 1 if count == 3 and row else 2 * column
        left = theme.MARGIN + shift * (_WIDTH + _GAP) // 2
        _draw_seat(
            canvas, Box(left, top + row * (height + _GAP), _WIDTH, height), view, scene, seat
        )


def _draw_seat(canvas: Canvas, box: Box, view: View, scene: Scene, seat: int) -> None:
    board, player = view.board, scene.players[seat]
    hero, figure = board.heroes.get(seat), board.standing(seat)
    marked = seat in scene.result.leaders if scene.result else seat == board.current
    fallen = figure is None and board.round > 0
    canvas.box(box, theme.PANEL, 18, theme.GOLD if marked else None)
    art = "🪦" if fallen else art_of(hero) if hero else player.avatar
    canvas.disc((box.x + 50, box.y + 52), 80, SEAT_COLOURS[seat])
    parts.portrait(canvas, (box.x + 50, box.y + 52), art, 66)

    left, right = box.x + 100, box.right - 16
    ink = theme.GOLD if marked else theme.MUTED if fallen else theme.PAPER
    canvas.text((left, box.y + 28), player.name, 28, ink, "l", Face.TEXT, right - left - 58)
    title = hero.name if hero else "No hero yet"
    canvas.text((left, box.y + 60), title, 24, theme.MUTED, "l", within=right - left - 58)
    if hero is None:
        return
    life = figure.life if figure else 0 if fallen else hero.life
    low = life * 4 <= hero.life
    canvas.text((right, box.y + 44), str(life), 48, theme.CORAL if low else theme.PAPER, "r")
    bar = Box(left, box.y + 80, right - left, 14)
    canvas.box(bar, theme.NIGHT, 7)
    if life:
        full = max(bar.height, bar.width * life // hero.life)
        canvas.box(bar._replace(width=full), theme.CORAL if low else theme.MINT, 7)
    if figure:
        _draw_footing(canvas, Box(box.x + 14, box.y + 102, box.width - 30, 32), view, figure)


def _draw_footing(canvas: Canvas, box: Box, view: View, figure: Figure) -> None:
    """The cards, and then the effects: named if there is room, and by their icons if not."""
    y, deck = box.centre[1], view.decks[figure.seat]
    verbs = list(dict.fromkeys(timed.verb for timed in figure.effects))
    right = box.right
    if len(verbs) <= 3:
        held = view.hands[figure.seat]
        counts = f"hand {held}  deck {deck}" if len(verbs) <= 1 else f"{held} / {deck}"
        ink = theme.MUTED if deck else theme.CORAL
        right -= canvas.text((right, y), counts, 22, ink, "r", Face.TEXT) + 6
    amounts = [str(figure.level(verb)) if USAGE[verb].most else "" for verb in verbs]
    labels = [f"{USAGE[v].lasts_as} {n}".strip() for v, n in zip(verbs, amounts, strict=True)]
    if sum(lettering.width_of(label, 22) + 44 for label in labels) > right - box.x:
        labels = amounts if len(verbs) <= 5 else [""] * len(verbs)
    x = box.x
    for verb, label in zip(verbs, labels, strict=True):
        parts.portrait(canvas, (x + 16, y), _ICONS[verb], 32)
        ink = theme.CORAL if USAGE[verb].hostile else theme.MINT
        x += 40 + (canvas.text((x + 36, y), label, 22, ink, "l") + 4 if label else 0)
