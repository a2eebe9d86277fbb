"""Finds the games: each package beside the engine offers one, as `GAME`."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module

import games
from games.engine import AnyGame


@cache
def all_games() -> Mapping[str, AnyGame]:
    """Every game, by the name that players type."""
    found = pkgutil.iter_modules(games.__path__)
    names = [module.name for module in found if module.ispkg and module.name != "engine"]
    return {name: import_module(f"games.{name}").GAME for name in names}
