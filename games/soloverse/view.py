"""What one seat, or an onlooker, can see."""

from dataclasses import dataclass

from games.engine import Seat
from games.soloverse import deck
from games.soloverse.cards import in_order
from games.soloverse.state import Solo, State, Top


@dataclass(slots=True)
class StackView:
    total: int
    card: str
    by: Seat


@dataclass(slots=True)
class View:
    turn: int
    current: Seat
    direction: int
    colours: tuple[str, ...]
    counts: list[int]
    """How many cards each seat holds."""
    stuns: list[tuple[str, ...]]
    solo: list[bool]
    """Who has called Solo!"""
    top_card: str
    top: Top
    deck: int
    stack: StackView | None
    seat: Seat | None
    hand: list[str]
    newest: str | None
    """The card that came into this hand last."""


def view_of(state: State, seat: Seat | None) -> View:
    stack = state.stack
    hand = [] if seat is None else state.hands[seat]
    return View(
        turn=state.turn,
        current=state.current,
        direction=state.direction,
        colours=state.colours,
        counts=[len(cards) for cards in state.hands],
        stuns=[tuple([stun.acts_as for stun in stuns]) if stuns else () for stuns in state.stuns],
        solo=[solo is Solo.CALLED for solo in state.solo],
        top_card=state.discards[-1],
        top=state.top,
        deck=0 if deck.is_empty(state) else len(state.deck),
        stack=StackView(stack.total, stack.card, stack.by) if stack else None,
        seat=seat,
        hand=in_order(hand),
        newest=hand[-1] if hand else None,
    )
