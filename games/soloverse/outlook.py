"""Who is ahead, for a search that stops early.

The weights are a logistic fit to the results of Core Games between two `normal` players.
"""

from math import exp, sqrt

from games.engine import Seat
from games.soloverse.cards import CARDS, Card
from games.soloverse.state import State

_REMOVED = 0.1


def chance_to_win(state: State, seat: Seat) -> float:
    odds = [_odds(state, each) for each in range(len(state.hands))]
    return odds[seat] / sum(odds)


def _odds(state: State, seat: Seat) -> float:
    hand, is_up = state.hands[seat], seat == state.current
    cards = [CARDS[name] for name in hand]
    quality = sum(map(_quality, cards)) - 0.6 * len({card.colour for card in cards} - {None})
    if not state.top.fitting(state.in_field).isdisjoint(hand):
        quality += 1 if is_up else 0.65
    if is_up and state.stack and all(card.draw != CARDS[state.stack.card].draw for card in cards):
        quality -= 0.2 * state.stack.total
    size = len(hand) + 1
    return exp(quality / sqrt(size)) / size * (_REMOVED if seat in state.removed else 1)


def _quality(card: Card) -> float:
    if card.colour:
        return 0.3 if card.effect else 0
    return -1 if card.bound else 0.5 if card.on_wake or card.not_last else 1.5
