"""The interface that a game's renderer implements, and what it knows besides the view."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PIL.Image import Image

from games.engine import Question, Result
from rendering.lettering import can_write

V = TypeVar("V")

AVATARS = "🦊🐙🦉🐢🐼🦁🐸🐧🦄🐝"
COMPUTER_AVATAR = "🤖"


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    """One that the text font can write; see `legible`."""
    avatar: str


@dataclass(frozen=True, slots=True)
class Scene:
    players: tuple[Player, ...]
    result: Result | None = None


def legible(*names: str) -> str:
    """The first of these names that can be written with no missing glyph."""
    return next((name for name in names if name.strip() and can_write(name)), "Player")


class Renderer(ABC, Generic[V]):
    @abstractmethod
    def board(self, view: V, scene: Scene) -> Image:
        """The public picture, from an onlooker's view."""

    @abstractmethod
    def panel(self, view: V, scene: Scene, question: Question | None) -> Image:
        """A seat's private picture, with whatever helps to answer its open question."""

    @abstractmethod
    def card(self, face: Any) -> Image:
        """The picture for `/card`, from a CardEntry's face."""
