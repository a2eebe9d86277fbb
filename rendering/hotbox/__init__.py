"""Hotbox's pictures."""

from PIL.Image import Image

from games.engine import Question
from games.hotbox.cards import Character, Special
from games.hotbox.view import View
from rendering.hotbox.board import draw_board
from rendering.hotbox.panel import draw_panel
from rendering.hotbox.sheets import character_sheet, special_sheet
from rendering.scene import Renderer, Scene


class HotboxRenderer(Renderer[View]):
    def board(self, view: View, scene: Scene) -> Image:
        return draw_board(view, scene)

    def panel(self, view: View, scene: Scene, question: Question | None) -> Image:
        return draw_panel(view, scene, question)

    def card(self, face: Character | Special) -> Image:
        return character_sheet(face) if isinstance(face, Character) else special_sheet(face)


RENDERER = HotboxRenderer()
