"""A game as the bot sees it: rules, words, computer players and ways to set it up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from games.engine.dice import Dice
from games.engine.match import Match
from games.engine.packs import Pack
from games.engine.questions import Picks, Question, Refused
from games.engine.rules import Occasion, OptionsT, Rules, S, V
from games.engine.spelling import exactly
from games.engine.wording import Wording, counted, listed

Strategy = Callable[[V, Question, Dice], Picks]
"""A computer player. It sees what its seat sees. To let a call go by, it picks nothing."""


@dataclass(frozen=True, slots=True)
class Preset(Generic[OptionsT]):
    about: str
    options: OptionsT


@dataclass(frozen=True, slots=True)
class Foresight(Generic[V]):
    """How `hard` searches a game."""

    turns: int = 4
    """How many turns a playout lasts before the rules are asked for an outlook."""
    playouts: int = 500
    """The most for one decision. Aim for 200 ms of CPU."""
    proof: float = 0.7
    """By how many standard errors an answer must lead in order to overrule the instinct. Raise it
    where many answers are nearly equal, since one of them will lead by luck."""
    instinct: Strategy[V] | None = None
    """The answer to beat, if the game has a better one than `normal`'s that is too slow to play
    out futures with."""


@dataclass(frozen=True, slots=True, eq=False)
class Game(Generic[S, V, OptionsT]):
    name: str
    """What players type. It is also the name of the game's package and of its renderer."""
    title: str
    emoji: str
    blurb: str
    """The game in two lines."""
    credit: str
    rules: Rules[S, V, OptionsT]
    wording: Wording[V]
    options: OptionsT
    """What a table starts with when no preset is named."""
    presets: Mapping[str, Preset[OptionsT]]
    easy: Strategy[V]
    normal: Strategy[V]
    pack: Pack | None = None
    """The built-in cards, if hosts can add packs of the same type."""
    foresight: Foresight[V] = field(default_factory=Foresight)

    def preset(self, name: str | None) -> OptionsT:
        """The options of a preset, named as people type it, or Refused."""
        if name is None:
            return self.options
        for found in exactly(name, self.presets, lambda key: (key,)):
            return self.presets[found].options
        raise Refused(f"{self.title} has no such preset. Try {listed(self.presets, 'or')}.")

    def check_seats(self, options: OptionsT, seats: int) -> None:
        """Raise Refused unless that many can play."""
        allowed = self.rules.seats(options)
        if seats not in allowed:
            span = f"{allowed[0]} to " * (len(allowed) > 1) + counted(allowed[-1], "player")
            raise Refused(f"This game of {self.title} is for {span}, not {seats}.")

    def start(self, options: OptionsT, occasion: Occasion, dice: Dice) -> Match[S, V]:
        """Begin a game, with the built-in cards unless the occasion has packs, or raise Refused."""
        self.check_seats(options, occasion.seats)
        if self.pack and not occasion.packs:
            occasion = replace(occasion, packs=(self.pack,))
        return Match(self.rules, self.rules.set_up(options, occasion, dice))


AnyGame = Game[Any, Any, Any]
