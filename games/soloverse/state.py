"""A game of Soloverse between two turns."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from games.engine import Dice, Seat
from games.soloverse.cards import CARDS, Card


class Top(NamedTuple):
    """What the next card is played against."""

    acts_as: str
    """The top discard, or what it copied, became or was claimed to be."""
    colour: str | None
    """None while a colour has yet to be named."""
    symbol: str | None
    by: Seat | None
    claimed: int = 0
    """For a face-down play, how many cards it is said to be."""
    laid: int = 0
    """How many it really is, for as long as it can be called."""

    def matches(self, card: Card) -> bool:
        """Whether `card` is a coloured card of the same colour or symbol."""
        if card.colour is None:
            return False
        return card.colour == self.colour or card.symbol == self.symbol

    def fitting(self, in_field: str | None) -> frozenset[str]:
        """The coloured cards that may follow under that Field."""
        return _fitting(self.acts_as, self.colour, self.symbol, in_field)


@lru_cache(maxsize=1024)
def _fitting(
    acts_as: str, colour: str | None, symbol: str | None, in_field: str | None
) -> frozenset[str]:
    top = Top(acts_as, colour, symbol, None)
    follows = (CARDS[in_field].follows if in_field else None) or Top.matches
    return frozenset(name for name, card in CARDS.items() if card.colour and follows(top, card))


@dataclass(frozen=True, slots=True)
class Claim:
    """The evidence for a challenge: a hand, and the card that it claimed not to match."""

    hand: tuple[str, ...]
    against: Top
    in_field: str | None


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
    cornered: tuple[Seat, ...] = ()
    """Those who have used a last resort, and can't answer it again."""


@dataclass(frozen=True, slots=True)
class Waiting:
    """A card that lies before a player until a later turn."""

    card: str
    acts_as: str
    by: Seat


@dataclass(frozen=True, slots=True)
class Out:
    """A player with no cards, who wins unless something stops them."""

    seat: Seat
    stoppable: bool


@dataclass(frozen=True, slots=True)
class Parcel:
    """A card set aside in the middle of an effect."""

    card: str
    owner: Seat
    seen_by: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Use:
    """A player's latest use of a sort of power that can't be aimed the same way twice running."""

    sort: str
    by: Seat
    seats: tuple[Seat, ...]
    age: int = 0
    """How many of its user's playable turns have begun since, up to two."""


@dataclass(frozen=True, slots=True)
class Stones:
    held: tuple[tuple[str, ...], ...]
    spare: tuple[str, ...] = ()
    barred: tuple[Seat, ...] = ()
    """Those who may never hold one again."""
    grab_owed: bool = False
    """Whether the holder of five has had a chance to try for the sixth."""
    repeated: bool = False
    """Whether Repetition has been used on someone since its holder's last playable turn."""
    last_turn: tuple[Seat, Seat] | None = None
    """Who has just had a turn that can be repeated, and the seat that play moved on from."""


@dataclass(frozen=True, slots=True)
class Crisis:
    rule: str
    total: int
    held: tuple[int, ...]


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
    stuns: list[tuple[Waiting, ...]]
    """Before each seat, the newest last."""
    solo: list[Solo]
    shown: list[tuple[str, ...]]
    """The cards of each hand that everyone knows of."""
    order: tuple[Seat, ...]
    """Who sits where. Players keep their seat number when they change places."""
    packs: tuple[str, ...] = ("core",)
    direction: int = 1
    turn: int = 0
    stack: Stack | None = None
    out: tuple[Out, ...] = ()
    """In the order in which they ran out."""
    aside: tuple[str, ...] = ()
    """Cards that this table can't use at present."""
    sprung: list[str] = field(default_factory=list)
    """Traps that have gone off in the draw under way."""
    gone: tuple[str, ...] = ()
    """Cards removed from the game."""
    face_down: tuple[str, ...] = ()
    """Discards that nobody may look at, the newest last."""
    parcels: tuple[Parcel, ...] = ()
    peek: tuple[Seat, Seat] | None = None
    """Who is looking at whose hand."""
    removed: tuple[Seat, ...] = ()
    """In the order in which they went."""
    lost: tuple[Seat, ...] = ()
    """Those of them who can't be restored."""
    uses: tuple[Use, ...] = ()
    vaccine: Waiting | None = None
    lit_by: Seat | None = None
    """Whose Illumination keeps hands face up."""
    recycle: bool | None = None
    """Whether it is ready, or None if it isn't in this game."""
    in_field: str | None = None
    field_deck: tuple[str, ...] = ()
    """In no order: each is picked at random as it is turned."""
    stones: Stones | None = None
    crisis: Crisis | None = None

    def copy(self) -> "State":
        return State(
            self.dice.copy(), self.colours, self.live, [hand[:] for hand in self.hands],
            self.deck[:], self.discards[:], self.top, self.current, self.stuns[:], self.solo[:],
            self.shown[:], self.order, self.packs, self.direction, self.turn, self.stack, self.out,
            self.aside, self.sprung[:], self.gone, self.face_down, self.parcels, self.peek,
            self.removed, self.lost, self.uses, self.vaccine, self.lit_by, self.recycle,
            self.in_field, self.field_deck, self.stones, self.crisis,
        )  # fmt: skip

    @property
    def players(self) -> int:
        """How many are in play."""
        return len(self.hands) - len(self.removed)


@lru_cache(maxsize=1024)
def ring(
    order: tuple[Seat, ...], removed: tuple[Seat, ...], direction: int
) -> tuple[tuple[Seat, ...], ...]:
    """For each seat, everyone else who is in play, in play order."""
    way = order[::direction]
    places = map(way.index, range(len(way)))
    return tuple(tuple(s for s in way[at + 1 :] + way[:at] if s not in removed) for at in places)
