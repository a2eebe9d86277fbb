"""A game of Soloverse between two turns."""

from dataclasses import dataclass, field
from enum import StrEnum

from games.engine import Dice, Seat
from games.soloverse.cards import Card


@dataclass(frozen=True, slots=True)
class Top:
    """What the next card is played against."""

    acts_as: str
    """The top discard or, if that is a Clone, the card that it copied."""
    colour: str | None
    """None while a colour has yet to be named."""
    symbol: str | None
    by: Seat | None

    def fits(self, card: Card) -> bool:
        """Whether `card` is a coloured card that matches."""
        if card.colour is None:
            return False
        return card.colour == self.colour or card.symbol == self.symbol


@dataclass(frozen=True, slots=True)
class Claim:
    """The evidence for a challenge: a hand, and the card that it claimed not to match."""

    hand: tuple[str, ...]
    against: Top


@dataclass(frozen=True, slots=True)
class Stack:
    """Draws that the current player must take or pass on."""

    total: int
    card: str
    """The last draw card, which decides what may be stacked."""
    by: Seat
    """Who passed it on, and so gets it back if it is reflected."""
    countered: int = 0
    """The level of the counter that passed it on, if one did."""
    claim: Claim | None = None
    """Only a stack's first card can be challenged."""


@dataclass(frozen=True, slots=True)
class Stun:
    card: str
    acts_as: str
    by: Seat


@dataclass(frozen=True, slots=True)
class Out:
    """A player with no cards, who wins unless something stops them."""

    seat: Seat
    stoppable: bool


class Solo(StrEnum):
    """Where a player stands with the call for one card left."""

    NOT_DUE = "not due"
    EXPOSED = "exposed"
    CALLED = "called"
    UNNOTICED = "unnoticed"


@dataclass(slots=True)
class State:
    dice: Dice
    colours: tuple[str, ...]
    live: bool
    hands: list[list[str]]
    deck: list[str]
    """Its top is the last card."""
    discards: list[str]
    top: Top
    current: Seat
    stuns: list[tuple[Stun, ...]]
    """Before each seat, the newest last."""
    solo: list[Solo]
    direction: int = 1
    turn: int = 0
    stack: Stack | None = None
    out: tuple[Out, ...] = ()
    """In the order in which they ran out."""
    aside: tuple[str, ...] = ()
    """Cards that this table can't use."""
    sprung: list[str] = field(default_factory=list)
    """Traps that have gone off in the draw under way."""

    def copy(self) -> "State":
        return State(
            self.dice.copy(), self.colours, self.live, [hand[:] for hand in self.hands],
            self.deck[:], self.discards[:], self.top, self.current, self.stuns[:], self.solo[:],
            self.direction, self.turn, self.stack, self.out, self.aside, self.sprung[:],
        )  # fmt: skip
