"""A whole game, and the part of it that one seat can see."""

from dataclasses import dataclass

from games.engine import Dice, Seat
from games.skirmish.board import Board
from games.skirmish.pack import Hero


@dataclass(slots=True)
class Cards:
    """One seat's cards. The top of the deck is its end."""

    deck: list[str]
    hand: list[str]
    discards: list[str]
    dry_turns: int = 0
    """How many turns running have begun with an empty deck."""

    def copy(self) -> "Cards":
        return Cards(self.deck[:], self.hand[:], self.discards[:], self.dry_turns)

    def discard(self, name: str) -> None:
        self.hand.remove(name)
        self.discards.append(name)


@dataclass(slots=True)
class State:
    dice: Dice
    board: Board
    roster: tuple[Hero, ...]
    """The heroes that nobody has taken."""
    cards: list[Cards]
    x_deck: list[int]
    x_drawn: list[int]

    def copy(self) -> "State":
        return State(
            self.dice.copy(), self.board.copy(), self.roster,
            [cards.copy() for cards in self.cards], self.x_deck[:], self.x_drawn[:],
        )  # fmt: skip


@dataclass(slots=True)
class View:
    board: Board
    roster: tuple[Hero, ...]
    """The heroes on offer, until the fight begins."""
    hands: list[int]
    decks: list[int]
    dry_turns: list[int]
    seat: Seat | None
    hand: list[str]


def view_of(state: State, seat: Seat | None) -> View:
    return View(
        board=state.board.copy(),
        roster=() if state.board.round else state.roster,
        hands=[len(cards.hand) for cards in state.cards],
        decks=[len(cards.deck) for cards in state.cards],
        dry_turns=[cards.dry_turns for cards in state.cards],
        seat=seat,
        hand=[] if seat is None else state.cards[seat].hand[:],
    )
