"""The public picture: both line-ups, with the latest dice between them."""

from PIL import Image

from games.hotbox.state import LAST_ROUND
from games.hotbox.view import View
from rendering import parts, theme
from rendering.canvas import Canvas
from rendering.hotbox import faces, middle
from rendering.hotbox.rows import BAR, GAP, draw_bar, draw_row
from rendering.scene import Scene


def draw_board(view: View, scene: Scene) -> Image.Image:
    canvas = Canvas.picture(parts.HEADER + field_height(dice=True) + theme.MARGIN)
    if scene.result:
        parts.header(canvas, "Hotbox", parts.verdict(scene), theme.GOLD)
    else:
        parts.header(canvas, "Hotbox", _progress(view))
    draw_field(canvas, parts.HEADER, view, scene, dice=True)
    return canvas.image


def field_height(dice: bool) -> int:
    return 2 * (BAR + faces.HEIGHT + 2 * GAP) + (middle.DICE if dice else middle.CHANCES)


def draw_field(canvas: Canvas, top: int, view: View, scene: Scene, dice: bool) -> None:
    """The battlefield from the near seat's side, with dice or else chances down the middle."""
    near, far, bottom = view.near, 1 - view.near, top + field_height(dice)
    draw_bar(canvas, top, view, scene, far)
    draw_row(canvas, top + BAR + GAP, view, far)
    between = top + BAR + faces.HEIGHT + 2 * GAP
    if dice:
        middle.draw_dice(canvas, between, view, scene)
    else:
        middle.draw_chances(canvas, between, view)
    draw_row(canvas, bottom - BAR - GAP - faces.HEIGHT, view, near)
    draw_bar(canvas, bottom - BAR, view, scene, near)


def _progress(view: View) -> str:
    if not view.round:
        return "Placing cards"
    limit = f" of {LAST_ROUND}" if view.round > LAST_ROUND - 20 else ""
    return f"Specials left: {view.pile} · Round {view.round}{limit}"
