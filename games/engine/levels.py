"""The computer players that every game has, by name."""

from typing import Literal, get_args

from games.engine.game import AnyGame
from games.engine.playout import Agent, following, random_agent
from games.engine.questions import Refused
from games.engine.search import Search
from games.engine.wording import listed

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level == name.strip().lower():
            return level
    raise Refused(f"“{name}” isn't one of {listed(LEVELS, 'or')}.")


def agent_for(game: AnyGame, level: Level) -> Agent:
    match level:
        case "random":
            return random_agent
        case "easy":
            return following(game.easy)
        case "normal":
            return following(game.normal)
        case "hard":
            ahead = game.foresight
            instinct, others = following(ahead.instinct or game.normal), following(game.normal)
            return Search(instinct, others, ahead.turns, ahead.playouts, ahead.proof)
