"""How a game is named in a slash command."""

from discord import app_commands

from games.catalog import all_games
from games.engine import AnyGame, Refused, listed

GAME_CHOICES = [app_commands.Choice(name=g.title, value=g.name) for g in all_games().values()]


def game_named(name: str) -> AnyGame:
    if name not in all_games():
        raise Refused(f"I don't have that game. Try {listed(all_games(), 'or')}.")
    return all_games()[name]
