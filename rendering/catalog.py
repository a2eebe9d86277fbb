"""Finds a game's renderer: the module of the same name offers it, as `RENDERER`."""

from importlib import import_module
from typing import Any

from games.engine import AnyGame
from rendering.scene import Renderer


def renderer_for(game: AnyGame) -> Renderer[Any]:
    renderer: Renderer[Any] = import_module(f"rendering.{game.name}").RENDERER
    return renderer
