"""What one seat, or an onlooker, can see."""

from dataclasses import dataclass

from games.engine import Seat
from games.everything.cards import Character, DirectorCard
from games.everything.field import Field
from games.everything.state import DIRECTOR, Phase, State
from games.everything.vocabulary import ROUNDS, SUITS, Icon, Suit


@dataclass(slots=True)
class SideView:
    hand: int
    drafted: int
    team: tuple[Character, ...]
    """Those of the draft picks that can be seen, until they are placed."""
    waiting: int
    """How many are in reserve."""
    reserves: tuple[Character, ...]
    """Those of them that can be seen, by name."""


@dataclass(slots=True)
class View:
    solo: bool
    difficulty: str
    phase: Phase
    round: int
    current: int | None
    """The side whose turn it is."""
    field: Field
    sides: tuple[SideView, ...]
    sets: tuple[Icon, ...]
    card: DirectorCard | None
    full_heal: bool
    seat: Seat | None
    hand: tuple[Suit, ...] = ()
    deck: tuple[int, ...] = ()
    """How many of each suit this seat has left to draw."""
    discards: tuple[int, ...] = ()
    pile: tuple[Character, ...] = ()
    """The characters that this seat is choosing from."""
    lineup: tuple[Character | None, ...] = ()
    holding: int = 0

    @property
    def rounds_left(self) -> int:
        """Not counting this one."""
        return ROUNDS - self.round

    def total(self, side: int) -> int:
        """A side's HP, as far as it can be seen."""
        waiting = sum(card.hp for card in self.sides[side].reserves)
        return waiting + sum(fighter.hp for fighter in self.field.side(side))

    def hidden(self, side: int) -> bool:
        """Whether the side has a sub that can't be seen."""
        return self.sides[side].waiting > len(self.sides[side].reserves)

    def is_director(self, side: int) -> bool:
        return self.solo and side == DIRECTOR


def view_of(state: State, seat: Seat | None) -> View:
    view = View(
        solo=state.solo,
        difficulty=state.options.difficulty,
        phase=state.phase,
        round=state.round,
        current=state.to_play[0] if state.to_play and state.phase is Phase.BATTLE else None,
        field=state.field.copy(),
        sides=(_side_view(state, 0, seat), _side_view(state, 1, seat)),
        sets=state.sets,
        card=state.card,
        full_heal=state.options.heal == "full",
        seat=seat,
    )
    if seat is not None:
        side = state.sides[seat]
        view.hand = tuple([suit for suit in SUITS for _ in range(side.energy.hand.count(suit))])
        view.deck = tuple([side.energy.deck.count(suit) for suit in SUITS])
        view.discards = tuple([side.energy.discards.count(suit) for suit in SUITS])
        view.lineup, view.holding = tuple(side.lineup), side.holding
        if state.phase is Phase.FAVOURITES:
            view.pile = _by_name(state.aside)
        elif state.phase is Phase.DRAFT and len(side.team) == state.pile + bool(side.favourite):
            view.pile = _by_name(state.pile_for(seat))
    return view


def _side_view(state: State, index: int, seat: Seat | None) -> SideView:
    side = state.sides[index]
    # Solitaire has nobody to keep a secret from.
    if state.solo or index == seat or state.phase is Phase.OVER:
        team, reserves = tuple(side.team), _by_name(side.reserves)
    else:
        team = tuple([card for card in side.team if card.short == side.favourite])
        reserves = tuple([card for card in side.reserves if card.short == side.favourite])
    return SideView(len(side.energy.hand), len(side.team), team, len(side.reserves), reserves)


def _by_name(cards: list[Character]) -> tuple[Character, ...]:
    return tuple(sorted(cards, key=lambda card: card.short))
