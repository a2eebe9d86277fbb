"""The computer players that every game has, by name."""

from typing import Literal, get_args

from games.engine.game import AnyGame
from games.engine.playout import Agent, following, random_agent
from games.engine.search import Search

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def agent_for(game: AnyGame, level: Level) -> Agent:
    match level:
        case "random":
            return random_agent
        case "easy":
            return following(game.easy)
        case "normal":
            return following(game.normal)
        case "hard":
            return Search(following(game.normal))
