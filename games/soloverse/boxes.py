"""How a pack declares its cards and words, and the named points at which it joins the turn."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, TypeVar, Unpack

from games.engine import Ask, Occasion, Seat
from games.soloverse.cards import Card, Effect, Traits, Worth, register

if TYPE_CHECKING:
    from games.soloverse.options import SoloverseOptions
    from games.soloverse.state import State
    from games.soloverse.table import Table

F = TypeVar("F")

Handover = tuple[Seat, str, Seat]
"""A card passing between hands: from whom, which, and to whom."""

Call = tuple[Ask, Effect]
"""A button that a seat may press out of turn, and what happens if they do."""

Act = Callable[["Table", Seat], Awaitable[bool]]
"""Uses a power, and returns whether that was the seat's whole move."""


class Moment(Enum):
    """When a power can be used."""

    TURN = auto()
    STACK = auto()
    COUNTERED = auto()
    """Facing a counter that has reflected something other than a draw."""
    GROUP_DRAW = auto()
    LOST_RACE = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Power:
    """A move other than playing a card. Each can be made once in a turn."""

    name: str
    """The option, and its label."""
    card: str
    detail: str
    act: Act
    offered: Callable[["Table", Seat], bool] | None
    moments: Sequence[Moment]
    from_hand: bool
    """Whether its card must be shown from the hand, and counts as the turn's Chaos card."""
    worth: Worth


class Point(list[F]):
    """The functions that run at one point of the game. Decorate a function with it to add one."""

    def __call__(self, function: F) -> F:
        self.append(function)
        return function


@dataclass(slots=True)
class Hooks:
    gather: Point[Callable[[list[str], "SoloverseOptions", Occasion], None]] = field(
        default_factory=Point
    )
    """Changes the list of cards that are about to be shuffled."""
    lay_out: Point[Callable[["Table", "SoloverseOptions", Occasion], None]] = field(
        default_factory=Point
    )
    """Finishes setting up, once hands are dealt."""
    turn_begins: Point[Effect] = field(default_factory=Point)
    """A seat's playable turn is starting."""
    powers: Point[Power] = field(default_factory=Point)
    bars: Point[Callable[["State", Card], bool]] = field(default_factory=Point)
    """Whether a card that fits can't be played in the ordinary way."""
    calls: Point[Callable[["Table"], Iterable[Call]]] = field(default_factory=Point)
    """What may be called while a player thinks."""
    amount: Point[Callable[["Table", Seat, Sequence[Seat], int], Awaitable[int]]] = field(
        default_factory=Point
    )
    """Changes how many cards a user makes some victims take."""
    disarm: Point[Callable[["Table", Seat, Card], Awaitable[bool]]] = field(default_factory=Point)
    """Whether a trap that a seat has uncovered is stopped."""
    handed_over: Point[Callable[["Table", Sequence[Handover]], Awaitable[None]]] = field(
        default_factory=Point
    )
    hands_wiped: Point[Callable[["Table", Seat], None]] = field(default_factory=Point)
    """A seat has had every hand discarded."""
    seats_changed: Point[Callable[["Table", Seat], None]] = field(default_factory=Point)
    """A seat has had players removed or restored."""
    sudden_win: Point[Callable[["Table"], None]] = field(default_factory=Point)
    """Ends the game if what someone has just gained wins it."""
    before_win: Point[Effect] = field(default_factory=Point)
    """A seat with no cards is about to win."""
    turn_ends: Point[Callable[["Table"], Awaitable[None]]] = field(default_factory=Point)


BOXES: dict[str, "Box"] = {}
"""Every box, by the name under which options and saves know it."""

POWERS: dict[str, Power] = {}


class Box:
    """A pack, or one colour's cards."""

    def __init__(self, name: str, title: str, adds: str = "", needs: Sequence[str] = ()) -> None:
        self.name, self.title, self.adds, self.needs = name, title, adds, needs
        self.cards: list[Card] = []
        self.hooks = Hooks()
        BOXES[name] = self

    def add(self, card: Card) -> None:
        self.cards.append(card)
        register(card)

    def chaos(
        self, name: str, *, copies: int, art: str, text: str, **traits: Unpack[Traits]
    ) -> Callable[[Effect], Effect]:
        """Declare a Chaos card, whose effect is the decorated function."""

        def declare(effect: Effect) -> Effect:
            self.add(Card(name, text, art=art, copies=copies, effect=effect, **traits))
            return effect

        return declare

    def power(
        self,
        name: str,
        card: str,
        detail: str,
        *,
        worth: Worth,
        offered: Callable[["Table", Seat], bool] | None = None,
        moments: Sequence[Moment] = (Moment.TURN,),
        from_hand: bool = False,
    ) -> Callable[[Act], Act]:
        """Declare a power of `card`, which the decorated function carries out."""

        def declare(act: Act) -> Act:
            power = Power(name, card, detail, act, offered, moments, from_hand, worth)
            POWERS[name] = self.hooks.powers(power)
            return act

        return declare

    def names(self) -> list[str]:
        """One name for each physical card."""
        return [card.name for card in self.cards for _ in range(card.copies)]


@lru_cache(maxsize=256)
def hooks_of(packs: tuple[str, ...]) -> Hooks:
    """The hooks of these packs together. One that several of them share runs once."""
    merged = Hooks()
    for point in fields(Hooks):
        each = (getattr(BOXES[pack].hooks, point.name) for pack in packs)
        getattr(merged, point.name).extend(dict.fromkeys(chain(*each)))
    return merged
