"""The deck, and the traps that lie face up in it."""

from collections.abc import Iterable

from games.soloverse.cards import CARDS
from games.soloverse.state import State


def is_empty(state: State) -> bool:
    """A deck of traps alone is empty."""
    deck = state.deck
    return not deck or (CARDS[deck[-1]].trap and all(CARDS[name].trap for name in deck))


def lift_traps(state: State) -> list[str]:
    """Take off the traps that are showing, in the order that they come to light."""
    traps = []
    while state.deck and CARDS[state.deck[-1]].trap:
        traps.append(state.deck.pop())
    return traps


def put_back(state: State, names: Iterable[str]) -> None:
    """Slide cards in at random depths, never on top."""
    for name in names:
        state.deck.insert(state.dice.below(len(state.deck)), name)


def bury_traps(state: State) -> None:
    """Put back any trap left on top, without setting it off."""
    if state.deck and CARDS[state.deck[-1]].trap:
        put_back(state, lift_traps(state))


def shuffle_in(state: State, names: Iterable[str]) -> None:
    state.deck = state.dice.shuffled([*state.deck, *names])
    bury_traps(state)


def take(state: State) -> str | None:
    """The top card that isn't a trap, unless the deck is empty."""
    if state.deck and not CARDS[state.deck[-1]].trap:
        return state.deck.pop()
    bury_traps(state)
    return None if is_empty(state) else state.deck.pop()


def turn_up(state: State) -> str | None:
    """Turn cards until one is coloured, putting the others back. None if there is no such card."""
    if not any(CARDS[name].colour for name in state.deck):
        return None
    while not CARDS[name := state.deck.pop()].colour:
        put_back(state, [name])
    bury_traps(state)
    return name
