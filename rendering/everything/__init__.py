"""Everything vs. Everything's pictures."""

from PIL.Image import Image

from games.engine import Question
from games.everything.cards import Character, DirectorCard
from games.everything.view import View
from rendering.everything.board import draw_board
from rendering.everything.faces import character_sheet, director_sheet
from rendering.everything.panel import draw_panel
from rendering.scene import Renderer, Scene


class EverythingRenderer(Renderer[View]):
    def board(self, view: View, scene: Scene) -> Image:
        return draw_board(view, scene)

    def panel(self, view: View, scene: Scene, question: Question | None) -> Image:
        return draw_panel(view, scene, question)

    def card(self, face: Character | DirectorCard) -> Image:
        return character_sheet(face) if isinstance(face, Character) else director_sheet(face)


RENDERER = EverythingRenderer()
