"""How `normal` means to spend its energy, and what moving or subbing would do for that."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.engine import Seat
from games.everything.aiming import Use
from games.everything.energy import DRAW
from games.everything.field import Field, Fighter
from games.everything.turn import use_option
from games.everything.view import View
from games.everything.vocabulary import SUITS, Limit, Suit
from games.everything.worth import Judge

_ROUNDS_AHEAD = 2
_POOR_VALUE = 0.8
"""In HP for each card. Below this, cards are better kept while there is still time."""
_LIKELY = 0.7
"""How much of an ability's cost must be expected before it is planned for."""
_HP_PRICE = 3
"""HP given up is certain and a plan is not, so the plan must promise this many times as much."""


@dataclass(frozen=True, slots=True)
class Planner:
    view: View
    seat: Seat

    def purchases(self, field: Field, with_hand: bool = True) -> Iterator[tuple[str, float]]:
        """Options to spend the next few rounds' energy on, best value first, with their gains."""
        ahead = min(self.view.rounds_left, _ROUNDS_AHEAD)
        judge, offers = Judge(field, self.view.rounds_left), []
        for fighter in field.side(self.seat):
            for ability in fighter.ready():
                cost = fighter.cost(ability)
                gain = judge.ability(Use(fighter, ability.name, fighter.boosts), ability.effects)
                if gain > _POOR_VALUE * len(cost) * bool(ahead):
                    offers.append((gain, use_option(fighter, ability), cost, ability.once))
        budget = self._budget(ahead, with_hand)
        for gain, option, cost, once in sorted(offers, key=lambda o: -o[0] / len(o[2])):
            most = 1 if once is Limit.GAME else ahead + 1 if once else ahead + 2
            uses = min(most, *(budget[suit] / cost.count(suit) for suit in cost))
            if uses >= _LIKELY:
                yield option, gain * uses
                for suit in cost:
                    budget[suit] -= uses

    def value(self, field: Field, with_hand: bool = True) -> float:
        return sum(gain for _, gain in self.purchases(field, with_hand))

    def gain_from_step(self, fighter: Fighter, space: int) -> float:
        """What a step of squad movement adds, given that it costs whatever is in hand."""
        now, then = self.view.field, self.view.field.copy()
        then.move(then.named(fighter.name), self.seat, space)
        return self.value(then, with_hand=False) - self.value(now)

    def gain_from_sub(self, leaving: Fighter) -> float:
        now, then = self.view.field, self.view.field.copy()
        then.enter(self.view.sides[self.seat].reserves[0], self.seat, leaving.space)
        return self.value(then) - self.value(now) - _HP_PRICE * leaving.hp

    def _budget(self, rounds: int, with_hand: bool) -> dict[Suit, float]:
        """The cards in hand, and those that the next rounds should bring."""
        view, wanted = self.view, DRAW * rounds
        from_deck = min(1, wanted / (sum(view.deck) or 1))
        from_discards = min(1, max(0, wanted - sum(view.deck)) / (sum(view.discards) or 1))
        return {
            suit: view.hand.count(suit) * with_hand + from_deck * to_draw + from_discards * spent
            for suit, to_draw, spent in zip(SUITS, view.deck, view.discards, strict=True)
        }
