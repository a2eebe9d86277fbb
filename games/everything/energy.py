"""A player's twenty energy cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.engine import Dice
from games.everything.cards import Character
from games.everything.vocabulary import SUITS, Suit

DECK_SIZE = 20
DRAW = 3


@dataclass(slots=True)
class Energy:
    deck: list[Suit]
    hand: list[Suit]
    paying: list[Suit]
    """The cost of the ability that is being resolved."""
    discards: list[Suit]
    lost: int = 0
    """How many cards resistance has removed from the game."""

    def copy(self) -> "Energy":
        return Energy(self.deck[:], self.hand[:], self.paying[:], self.discards[:], self.lost)

    def draw(self, count: int, dice: Dice) -> int:
        """Returns how many there were to draw."""
        for drawn in range(count):
            if not self.deck:
                self.deck, self.discards = dice.shuffled(self.discards), []
            if not self.deck:
                return drawn
            self.hand.append(self.deck.pop())
        return count

    def pay(self, cost: Iterable[Suit], onto: list[Suit]) -> None:
        for suit in cost:
            self.hand.remove(suit)
            onto.append(suit)

    def discard_hand(self) -> None:
        self.pay(self.hand[:], self.discards)


def affords(hand: Sequence[Suit], cost: Sequence[Suit]) -> bool:
    return len(cost) <= len(hand) and all(hand.count(suit) >= cost.count(suit) for suit in cost)


def proposed_deck(team: Iterable[Character]) -> list[Suit]:
    """Suits in proportion to the team's costs. First abilities, the most used, count double."""
    demand = dict.fromkeys(SUITS, 0.0)
    for card in team:
        for ability, weight in zip(card.abilities, (2, 1), strict=False):
            for suit in ability.cost:
                demand[suit] += weight / len(ability.cost)
    deck: list[Suit] = []
    for _ in range(DECK_SIZE):
        deck.append(max(SUITS, key=lambda suit: (demand[suit] + 0.001) / (deck.count(suit) + 0.5)))
    return sorted(deck)
