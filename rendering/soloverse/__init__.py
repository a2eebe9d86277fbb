"""Soloverse's pictures."""

from PIL.Image import Image

from games.engine import Question
from games.soloverse.cards import CARDS
from games.soloverse.view import View
from rendering.parts import card_sheet
from rendering.scene import Renderer, Scene
from rendering.soloverse.board import draw_board
from rendering.soloverse.faces import card_face
from rendering.soloverse.hand import draw_hand


class SoloverseRenderer(Renderer[View]):
    def board(self, view: View, scene: Scene) -> Image:
        return draw_board(view, scene)

    def panel(self, view: View, scene: Scene, question: Question | None) -> Image:
        return draw_hand(view, scene, question)

    def card(self, face: str) -> Image:
        return card_sheet(card_face(face, 280), face, CARDS[face].text)


RENDERER = SoloverseRenderer()
