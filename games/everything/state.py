"""A game between two turns."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from games.engine import Dice, Seat
from games.everything.cards import Character, DirectorCard
from games.everything.energy import Energy
from games.everything.field import Field
from games.everything.options import EverythingOptions
from games.everything.vocabulary import SPACES, Icon

DIRECTOR = 1
"""His side, in solitaire."""
BENCH = SPACES
"""The sub's place in a line-up, after the six spaces."""


class Phase(StrEnum):
    FAVOURITES = auto()
    DRAFT = auto()
    MUSTER = auto()
    BATTLE = auto()
    OVER = auto()


@dataclass(slots=True)
class Side:
    """What one side has off the field. The Director has only reserves."""

    energy: Energy
    team: list[Character] = field(default_factory=list)
    """The draft picks, until they are placed."""
    favourite: str | None = None
    lineup: list[Character | None] = field(default_factory=list)
    """The planned placement, while it is being made."""
    holding: int = 0
    """The place in the line-up that the player has picked up."""
    reserves: list[Character] = field(default_factory=list)
    """The sub, or the Director's characters still to come, the next one last."""
    boost_spaces: list[int] = field(default_factory=list)
    """All that a duel uses of this side's ten Director cards, the next one last."""

    def copy(self) -> "Side":
        return Side(
            self.energy.copy(), self.team[:], self.favourite, self.lineup[:],
            self.holding, self.reserves[:], self.boost_spaces[:],
        )  # fmt: skip


@dataclass(slots=True)
class State:
    dice: Dice
    options: EverythingOptions
    """With `mode` settled as solo or duel."""
    scoring: bool
    phase: Phase
    sides: list[Side]
    field: Field
    aside: list[Character]
    """Characters that are in no pile and on no team, shuffled, the top one last."""
    piles: list[list[Character]]
    script: list[DirectorCard]
    """The Director's deck, the next card last."""
    shown: list[str]
    """The Director cards that have been played."""
    out: list[str]
    """The characters that have been eliminated or replaced."""
    to_play: list[int]
    """The sides whose turns are still to come this round, the current one first."""
    sets: tuple[Icon, ...] = ()
    card: DirectorCard | None = None
    """The one played last."""
    boxed: int = 0
    """How many characters were set aside where nothing in this game can reach them."""
    pile: int = 0
    """How many piles each player has finished with."""
    round: int = 0

    @property
    def solo(self) -> bool:
        return self.options.mode == "solo"

    @property
    def seats(self) -> range:
        return range(1 if self.solo else 2)

    def is_director(self, side: int) -> bool:
        return side == DIRECTOR and self.solo

    def seat_for(self, side: int) -> Seat:
        """Who makes a side's choices. The player makes the Director's."""
        return 0 if self.solo else side

    def pile_for(self, seat: Seat) -> list[Character]:
        """The second seat starts on the fourth pile, so the players swap piles half way."""
        return self.piles[(self.pile + 3 * seat) % len(self.piles)]

    def total(self, side: int) -> int:
        waiting = sum(card.hp for card in self.sides[side].reserves)
        return waiting + sum(fighter.hp for fighter in self.field.side(side))

    def copy(self) -> "State":
        return replace(
            self,
            dice=self.dice.copy(),
            sides=[side.copy() for side in self.sides],
            field=self.field.copy(),
            aside=self.aside[:],
            piles=[pile[:] for pile in self.piles],
            script=self.script[:],
            shown=self.shown[:],
            out=self.out[:],
            to_play=self.to_play[:],
        )
