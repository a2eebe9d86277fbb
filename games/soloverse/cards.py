"""What a card is."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from games.engine import Seat

if TYPE_CHECKING:
    from games.soloverse.state import State, Top
    from games.soloverse.table import Table
    from games.soloverse.view import View

Effect = Callable[["Table", Seat], Awaitable[None]]
Worth = float | Callable[["View"], float]
"""How keen the computer is on a move. Drawing is -20, and a coloured card that fits 11 or more."""

PURE_CHAOS = "Pure Chaos"
CLONE = "Clone"


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    text: str
    """What it does, in one line."""
    notes: str = ""
    """The small print."""
    art: str = ""
    mark: str = ""
    """A number or a colour on its face, which tells it from the rest of its family."""
    copies: int = 1
    """How many its box puts in the deck."""
    family: str = "Chaos card"
    colour: str | None = None
    """None for a Chaos card."""
    symbol: str | None = None
    """What else it can be matched by: a digit, "Draw +2", "Reverse" or "Skip"."""
    number: int | None = None
    effect: Effect | None = None
    """What happens when it is played or, for a trap, uncovered."""
    draw: int = 0
    """What it adds to a draw stack."""
    aimed: bool = False
    """Whether it is a Specific Targeted draw."""
    penalty: int = 0
    """The extra cards for being wrong in a challenge. Without any, it can't be challenged."""
    counter: int = 0
    """Its level as a counter that reflects and shields."""
    sure: bool = False
    """Whether a win on it is safe from Anti-Fun."""
    plain: bool = False
    """Whether it may be played as a Pure Chaos instead of for its effect."""
    useful: Callable[["State", Seat], bool] | None = None
    """When this is false, its effect has nothing to work on and isn't offered."""
    not_last: bool = False
    """Whether it can't be played as a last card."""
    bound: bool = False
    """Whether it can't be discarded."""
    user_last: bool = False
    """Whether others whom it empties go out ahead of its user."""
    trap: bool = False
    race: bool = False
    """A race needs three players at a live table."""
    on_wake: Callable[["Table", Seat, Seat], Seat | None] | None = None
    """For a stun: given its target and its user, who takes the target's turn, if anyone."""
    follows: Callable[["Top", "Card"], bool] | None = None
    """For a Field: whether a coloured card may be played on that top."""
    worth: Worth = 0
    dread: Callable[["View"], bool] | None = None
    """Whether the computer would spend a counter to be shielded from it."""


class Traits(TypedDict, total=False):
    notes: str
    symbol: str | None
    plain: bool
    useful: Callable[["State", Seat], bool]
    not_last: bool
    user_last: bool
    trap: bool
    race: bool
    on_wake: Callable[["Table", Seat, Seat], Seat | None]
    worth: Worth
    dread: Callable[["View"], bool]


def never(state: "State", seat: Seat) -> bool:
    """The `useful` of a card that works through a power, and not by being played."""
    return False


CARDS: dict[str, Card] = {}
"""Every card of every pack, by name. A game's state holds only the names."""

CHAOS_CARDS: set[str] = set()
_ORDER: dict[str, int] = {}


def register(card: Card) -> None:
    CARDS[card.name] = card
    if not card.colour:
        CHAOS_CARDS.add(card.name)
    section = 0 if card.colour else card.draw or 99
    _ORDER[card.name] = 1000 * section + len(_ORDER)


def in_order(names: Iterable[str]) -> list[str]:
    """Cards as a player would sort them: by colour, then Chaos Draws, then the rest."""
    ordered = [*names]
    if len(ordered) > 1:
        ordered.sort(key=_ORDER.__getitem__)
    return ordered
