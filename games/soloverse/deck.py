"""The deck, and the traps that lie face up in it."""

from games.soloverse.cards import CARDS
from games.soloverse.state import State


def is_empty(state: State) -> bool:
    """A deck of traps alone is empty."""
    return all(CARDS[name].trap for name in reversed(state.deck))


def lift_traps(state: State) -> list[str]:
    """Take off the traps that are showing, in the order that they come to light."""
    traps = []
    while state.deck and CARDS[state.deck[-1]].trap:
        traps.append(state.deck.pop())
    return traps


def put_back(state: State, names: list[str]) -> None:
    """Slide cards in at random depths, never on top."""
    for name in names:
        state.deck.insert(state.dice.below(len(state.deck)), name)


def bury_traps(state: State) -> None:
    """Put back any trap left on top, without setting it off."""
    put_back(state, lift_traps(state))


def take(state: State) -> str | None:
    """The top card that isn't a trap, unless the deck is empty."""
    bury_traps(state)
    return None if is_empty(state) else state.deck.pop()
