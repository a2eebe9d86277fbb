"""What every game is built from. `docs/adding-a-game.md` is the guided tour."""

from games.engine.dice import Dice
from games.engine.events import Event, Facts, Log
from games.engine.game import AnyGame, Foresight, Game, Preset, Strategy
from games.engine.match import AnyMatch, Match, Move, Save
from games.engine.options import Item, Menu, Options, switch
from games.engine.packs import Keyword, NamedModel, Pack, PackError, PackModel, load_pack
from games.engine.questions import (
    Answer,
    Ask,
    IllegalAnswer,
    Picks,
    Question,
    Refused,
    Seat,
    StaleAnswer,
    Timing,
    choose,
    choose_many,
    each_answer,
    first_answer,
)
from games.engine.rules import GameOver, Occasion, Result, Rules, Score, State, places_by
from games.engine.wording import (
    CardEntry,
    Choice,
    Page,
    Tone,
    Wording,
    clipped,
    counted,
    fill,
    listed,
    named,
    who,
)

__all__ = [
    "Answer", "AnyGame", "AnyMatch", "Ask", "CardEntry", "Choice", "Dice", "Event", "Facts",
    "Foresight", "Game", "GameOver", "IllegalAnswer", "Item", "Keyword", "Log", "Match", "Menu",
    "Move", "NamedModel", "Occasion", "Options", "Pack", "PackError", "PackModel", "Page", "Picks",
    "Preset", "Question", "Refused", "Result", "Rules", "Save", "Score", "Seat", "StaleAnswer",
    "State", "Strategy", "Timing", "Tone", "Wording", "choose", "choose_many", "clipped", "counted",
    "each_answer", "fill", "first_answer", "listed", "load_pack", "named", "places_by", "switch",
    "who",
]  # fmt: skip
