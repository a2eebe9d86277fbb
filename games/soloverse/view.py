"""What one seat, or an onlooker, can see."""

from dataclasses import dataclass

from games.engine import Seat
from games.soloverse import deck
from games.soloverse.cards import CARDS, CLONE, PURE_CHAOS, Card, in_order, never
from games.soloverse.state import Crisis, Solo, State, Top, ring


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
    order: tuple[Seat, ...]
    removed: tuple[Seat, ...]
    colours: tuple[str, ...]
    counts: list[int]
    """How many cards each seat holds."""
    shown: list[tuple[str, ...]]
    stuns: list[tuple[str, ...]]
    solo: list[bool]
    """Who has called Solo!"""
    top_card: str
    top: Top
    deck: int
    pile: int
    """How many discards there are."""
    stack: StackView | None
    vaccine: Seat | None
    lit_by: Seat | None
    recycle: bool | None
    in_field: str | None
    stones: tuple[tuple[str, ...], ...] | None
    crisis: Crisis | None
    seat: Seat | None
    hand: list[str]
    newest: str | None
    """The card that came into this hand last."""

    @property
    def rivals(self) -> tuple[Seat, ...]:
        """The others in play, starting with whoever follows this seat."""
        return ring(self.order, self.removed, self.direction)[self.seat or 0]

    def fits(self, name: str) -> bool:
        return name in self.top.fitting(self.in_field)


def acting(top: Top, name: str) -> Card:
    """What a card would be if it were played on `top`."""
    if name != CLONE:
        return CARDS[name]
    copied = CARDS[top.acts_as]
    return CARDS[PURE_CHAOS] if copied.useful is never else copied


def view_of(state: State, seat: Seat | None) -> View:
    stack, top = state.stack, state.top
    hand = [] if seat is None else state.hands[seat]
    # By position: this runs for every decision that a search plays out.
    return View(
        state.turn,
        state.current,
        state.direction,
        state.order,
        state.removed,
        state.colours,
        list(map(len, state.hands)),
        state.shown[:],
        [tuple([stun.acts_as for stun in stuns]) if stuns else () for stuns in state.stuns],
        [solo is Solo.CALLED for solo in state.solo],
        top.acts_as if top.claimed else state.discards[-1],
        top,
        0 if deck.is_empty(state) else len(state.deck),
        len(state.discards) + len(state.face_down),
        StackView(stack.total, stack.card, stack.by) if stack else None,
        state.vaccine.by if state.vaccine else None,
        state.lit_by,
        state.recycle,
        state.in_field,
        state.stones.held if state.stones else None,
        state.crisis,
        seat,
        in_order(hand),
        hand[-1] if hand else None,
    )
