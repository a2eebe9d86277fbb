"""The cards that other players have shown, in as much room as a picture has left."""

from math import ceil

from games.soloverse.cards import CARDS, in_order
from games.soloverse.view import View
from rendering import theme
from rendering.canvas import Box, Canvas, Point
from rendering.lettering import Face
from rendering.scene import Scene
from rendering.soloverse import faces

_NAME_WIDTH = 168
_WIDTH = theme.WIDTH - 2 * theme.MARGIN
_GAP = 6
_MOST_NAMED = 3
_NAMED_WIDTH = 188
_LEAST_NAMED_STEP = 42
_STEPS = (58, 50, 42, 36, 30, 24)


class OpenHands:
    def __init__(self, view: View, room: int) -> None:
        self._hands = {
            seat: in_order(view.shown[seat])
            for seat in view.order
            if view.shown[seat] and seat != view.seat
        }
        # The largest cards that fit; failing that, the smallest, with long hands cut short.
        layouts = [(step, 99) for step in _STEPS] + [(_STEPS[-1], rows) for rows in (3, 2, 1)]
        for self._step, self._most_rows in layouts:
            self.height = sum(self._height_of(cards) + _GAP for cards in self._hands.values())
            if self.height <= room:
                return
        self._hands, self.height = {}, 0

    @property
    def _across(self) -> int:
        return (_WIDTH - _NAME_WIDTH) // self._step

    def _height_of(self, cards: list[str]) -> int:
        return min(self._most_rows, ceil(len(cards) / self._across)) * self._step + 4

    def draw(self, canvas: Canvas, top: int, scene: Scene) -> None:
        for seat, cards in self._hands.items():
            box = Box(theme.MARGIN, top + _GAP, _WIDTH, self._height_of(cards))
            canvas.box(box, theme.PANEL, 12)
            name, size = scene.players[seat].name, min(24, self._step - 4)
            at = (box.x + 12, box.centre[1])
            canvas.text(at, name, size, theme.GOLD, "l", Face.TEXT, _NAME_WIDTH - 20)
            self._draw_cards(canvas, (box.x + _NAME_WIDTH, box.y + 4), cards)
            top = box.bottom

    def _draw_cards(self, canvas: Canvas, corner: Point, cards: list[str]) -> None:
        (left, top), step = corner, self._step
        if len(cards) <= _MOST_NAMED and step >= _LEAST_NAMED_STEP:
            for name in cards:
                tile = faces.token(name, step - 4)
                if not CARDS[name].colour:
                    tile = faces.chip(name, _NAMED_WIDTH, step - 4)
                canvas.paste(tile, (left, top))
                left += tile.width + 4
            return
        places = self._most_rows * self._across
        for index, name in enumerate(cards[:places]):
            row, column = divmod(index, self._across)
            x, y = left + column * step, top + row * step
            if index == places - 1 and len(cards) > places:
                canvas.text((x + step // 2, y + step // 2), "…", 20, face=Face.TEXT)
            else:
                canvas.paste(faces.token(name, step - 4), (x, y))
