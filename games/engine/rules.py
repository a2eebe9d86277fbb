"""The interface that a game's rules implement."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from games.engine.dice import Dice
from games.engine.events import Log
from games.engine.options import Options
from games.engine.packs import Pack
from games.engine.questions import Seat


class State(Protocol):
    """A whole game between two turns, as a slotted dataclass that pydantic can write as JSON."""

    dice: Dice

    def copy(self) -> Self:
        """A copy that shares nothing mutable. It is taken every turn, so write it by hand."""


S = TypeVar("S", bound=State)
V = TypeVar("V")
OptionsT = TypeVar("OptionsT", bound=Options)


@dataclass(frozen=True, slots=True)
class Score:
    """A solitaire result that counts for a table of best scores."""

    board: str
    """Which table, as its heading: "Hard"."""
    points: int
    title: str
    """What the score earned: "Advanced victory"."""


@dataclass(frozen=True, slots=True)
class Result:
    places: tuple[int, ...]
    """Each seat's place, from 1. Equals share one; a lone player who loses is 2."""
    score: Score | None = None

    @property
    def leaders(self) -> tuple[Seat, ...]:
        """The winner, or those who drew."""
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


def places_by(keys: Sequence[Any]) -> tuple[int, ...]:
    """Places for seats whose keys compare lowest-is-best: [7, 2, 7, 9] gives (2, 1, 2, 4)."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


class GameOver(Exception):
    """Raised by the rules, from any depth, to end the game."""

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self.result = result


@dataclass(frozen=True, slots=True)
class Occasion:
    """What a game may know about the table that it is set up on."""

    seats: int
    packs: tuple[Pack, ...] = ()
    """The chosen card packs. Copy what is used into the state: their files may change."""
    live: bool = True
    """False at a slow table, where races and calls can't be played."""
    last_winner: Seat | None = None
    """Who won this channel's last game of the same kind, if they are seated."""
    rematches: int = 0


class Rules(ABC, Generic[S, V, OptionsT]):
    """How one game is played, over its state S, its view V and its options."""

    state_type: type[S]
    view_type: type[V]

    @abstractmethod
    def seats(self, options: OptionsT) -> range:
        """How many may play."""

    @abstractmethod
    def set_up(self, options: OptionsT, occasion: Occasion, dice: Dice) -> S:
        """A new game. Raise Refused if these options or packs can't serve this many seats."""

    @abstractmethod
    async def play_turn(self, state: S, log: Log) -> None:
        """Play one turn, or one step of setting up. The state is saved between calls."""

    @abstractmethod
    def view(self, state: S, seat: Seat | None) -> V:
        """All that `seat` may know, or an onlooker if None, sharing nothing mutable with it."""

    @abstractmethod
    def redeal(self, state: S, seat: Seat, dice: Dice) -> None:
        """Replace all that `seat` can't know with something that it could equally well be.

        Sort hidden things before shuffling them, so that the outcome depends only on `dice` and
        on what the seat knows. The engine replaces `state.dice`.
        """

    @abstractmethod
    def pieces(self, state: S) -> Counter[str]:
        """Every card, wherever it lies. It is the same at every pause of a game."""

    @abstractmethod
    def outlook(self, state: S, seat: Seat) -> float:
        """A rough chance, from 0 to 1, that `seat` wins. A search uses it where it stops early."""
