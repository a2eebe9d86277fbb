"""A seat's private picture: the battlefield from their side, and their hand under it."""

from math import ceil

from PIL import Image

from games.engine import Question
from games.hotbox import moves
from games.hotbox.state import LANES, Stage
from games.hotbox.view import View
from rendering import theme
from rendering.canvas import Canvas
from rendering.hotbox import faces
from rendering.hotbox.board import draw_field, field_height
from rendering.hotbox.rows import GAP, lane_box
from rendering.scene import Scene

_EDGE = 16
_MOST_TILES = 20


def draw_panel(view: View, scene: Scene, question: Question | None) -> Image.Image:
    dice = _shows_dice(view, question)
    names = {card.name for card in view.team}
    tiles = [faces.short_special(special) for special in view.specials]
    tiles += [faces.short_character(card, card.partner in names) for card in view.hand]
    hand_top, step = _EDGE + field_height(dice) + GAP, faces.SHORT + GAP
    lines = ceil(min(len(tiles), _MOST_TILES) / len(LANES))
    canvas = Canvas.picture(hand_top + lines * step - GAP + _EDGE)
    draw_field(canvas, _EDGE, view, scene, dice)
    for index, tile in enumerate(tiles[:_MOST_TILES]):
        line, lane = divmod(index, len(LANES))
        box = lane_box(lane, hand_top + line * step, faces.SHORT)
        if index == _MOST_TILES - 1 and len(tiles) > _MOST_TILES:
            canvas.box(box, theme.PANEL)
            canvas.text(box.centre, f"{len(tiles) - index} more", 32)
        else:
            canvas.paste(tile, box[:2])
    return canvas.image


def _shows_dice(view: View, question: Question | None) -> bool:
    """A player who has just rolled wants to see how it went. Otherwise they want the chances."""
    if question is None or question.kind == moves.SNAKE_EYES:
        return True
    return view.stage is Stage.REGROUP
