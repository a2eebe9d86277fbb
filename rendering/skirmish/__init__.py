"""Skirmish's pictures."""

from PIL.Image import Image

from games.engine import Question
from games.skirmish import card_text
from games.skirmish.pack import Card, Hero
from games.skirmish.state import View
from rendering.parts import card_sheet
from rendering.scene import Renderer, Scene
from rendering.skirmish.board import draw_board
from rendering.skirmish.faces import card_face, hero_face
from rendering.skirmish.panel import draw_panel


class SkirmishRenderer(Renderer[View]):
    def board(self, view: View, scene: Scene) -> Image:
        return draw_board(view, scene)

    def panel(self, view: View, scene: Scene, question: Question | None) -> Image:
        return draw_panel(view, question)

    def card(self, face: Card | Hero) -> Image:
        if isinstance(face, Hero):
            picture, text = hero_face(face), f"{face.style}. {face.story}"
        else:
            picture, text = card_face(face), card_text.full_text(face)
        return card_sheet(picture, face.name, text)


RENDERER = SkirmishRenderer()
