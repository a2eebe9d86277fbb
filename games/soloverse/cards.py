"""What a card is, and how a pack declares its cards."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypedDict, Unpack

from games.engine import Seat

if TYPE_CHECKING:
    from games.soloverse.state import State
    from games.soloverse.table import Table

Effect = Callable[["Table", Seat], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    text: str
    """What it does, in one line."""
    notes: str = ""
    """The small print."""
    art: str = ""
    copies: int = 1
    colour: str | None = None
    """None for a Chaos card."""
    symbol: str | None = None
    """What else it can be matched by: a digit, "Draw +2", "Reverse" or "Skip"."""
    effect: Effect | None = None
    """What happens when it is played or, for a trap, uncovered."""
    draw: int = 0
    """What it adds to a draw stack."""
    counter: int = 0
    """Its level as a counter that reflects and shields."""
    plain: bool = False
    """Whether it may be played as a Pure Chaos instead of for its effect."""
    useful: Callable[["State"], bool] | None = None
    """When this is false, its effect has nothing to work on and isn't offered."""
    user_last: bool = False
    """Whether others whom it empties go out ahead of its user."""
    trap: bool = False
    race: bool = False
    """A race needs three players at a live table."""
    on_wake: Callable[["Table", Seat, Seat], Seat | None] | None = None
    """For a stun: given its target and its user, who takes the target's turn, if anyone."""


class Traits(TypedDict, total=False):
    notes: str
    symbol: str | None
    draw: int
    counter: int
    plain: bool
    useful: Callable[["State"], bool]
    user_last: bool
    trap: bool
    race: bool
    on_wake: Callable[["Table", Seat, Seat], Seat | None]


CARDS: dict[str, Card] = {}
"""Every card of every pack, by name. A game's state holds only the names."""

_ORDER: dict[str, int] = {}


def in_order(names: Iterable[str]) -> list[str]:
    """Cards as a player would sort them: by colour and symbol, and Chaos cards last."""
    return sorted(names, key=_ORDER.__getitem__)


@dataclass(slots=True)
class CardSet:
    """A box of cards."""

    title: str
    cards: list[Card] = field(default_factory=list)

    def add(self, card: Card) -> None:
        self.cards.append(card)
        CARDS[card.name] = card
        _ORDER[card.name] = len(_ORDER) + (0 if card.colour else 10_000)

    def chaos(
        self, name: str, *, copies: int, art: str, text: str, **traits: Unpack[Traits]
    ) -> Callable[[Effect], Effect]:
        """Declare a Chaos card, whose effect is the decorated function."""

        def declare(effect: Effect) -> Effect:
            self.add(Card(name, text, art=art, copies=copies, effect=effect, **traits))
            return effect

        return declare

    def names(self) -> list[str]:
        """One name for each physical card."""
        return [card.name for card in self.cards for _ in range(card.copies)]
