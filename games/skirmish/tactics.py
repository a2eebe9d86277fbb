"""How the normal computer player plans a turn: one action, and the best that could follow it."""

from collections.abc import Sequence

from games.engine import Seat
from games.skirmish import actions, reach
from games.skirmish.actions import Do
from games.skirmish.appraisal import GAPS, attack_worth, effects_worth, threat_by_distance
from games.skirmish.board import Figure
from games.skirmish.hexes import STEPS, Hex, distance
from games.skirmish.pack import PUNCH, Card
from games.skirmish.state import View
from games.skirmish.verbs import Kind, Verb

# Found by self-play. None of them is sensitive.
_CAUTION = 0.5
"""What a point of damage that might be taken next turn costs."""
_AMBITION = 0.2
"""What a point of damage that might be dealt next turn gains."""
_HURRY = 0.1
"""The cost of each hex that an enemy hero is out of range."""
_COVER = 0.6
"""The share of an enemy's threat that is left when an obstacle is between."""
_CARD_COST = 0.5
_LEAP_COST = 1.5


class Tactics:
    def __init__(self, view: View, seat: Seat) -> None:
        self.view = view
        self.board = board = view.board
        self.hero = board.hero(seat)
        self.enemies = board.enemies(seat)
        self.attacks = [*actions.held(board, seat, view.hand, Kind.ATTACK), PUNCH]
        self.longest = max(card.reach for card in self.attacks)
        # With no attack card in hand, the hero stands where the next one drawn could be used.
        coming = tuple(self.attacks[:-1]) or board.heroes[seat].attacks
        self.promise = threat_by_distance(coming)
        self.wanted_gap = max((card.reach for card in coming), default=1)
        self.threats = [(enemy, self._threat(enemy)) for enemy in self.enemies]

    def best(self, options: Sequence[str]) -> str:
        board, hero, turn = self.board, self.hero, self.board.turn
        offered = {option: actions.parse(option) for option in options}
        stands = {a.spot: self._stand(a.spot) for a in offered.values() if a.do is Do.GO}
        stay = stands[hero.at] = self._stand(hero.at)
        cards, both = board.heroes[hero.seat].card, turn.actions > 1
        retreat = max(stands.values()) if both else stay
        exposed = hero.facing != (wary := board.wary_facing(hero.seat, hero.at))

        def worth(option: str) -> float:
            do, spot, target, name = offered[option]
            if do is Do.ATTACK:
                gain = attack_worth(board, hero, cards[name], spot, board.figure_at(target))
                return gain + (retreat if spot == hero.at else stands[spot]) + 0.01
            if do is Do.GO:
                return stands[spot] + (self._strike(spot) if both else 0) - 0.01
            if do is Do.PLAY:
                return self._buff(cards[name], stay, retreat)
            if do is Do.FACE:
                return stay + (0.3 if exposed and spot == wary else -1)
            return stay

        return max(options, key=worth)

    def landing(self, spot: Hex) -> float:
        mine = self.board.current == self.hero.seat
        strike = self._strike(spot) if mine and self.board.turn.can_attack else 0
        return strike + self._stand(spot)

    def summoning(self, spot: Hex) -> float:
        return -min((distance(spot, enemy.at) for enemy in self.enemies), default=0)

    def _buff(self, card: Card, stay: float, retreat: float) -> float:
        hero, both = self.hero, self.board.turn.actions > 1
        gain = effects_worth(self.board, hero, card) - _CARD_COST
        for effect in card.effects:
            if effect.do is Verb.LEAP and both:
                beside = {enemy.at + step for enemy in self.enemies for step in STEPS}
                spots = [
                    s for s in beside & self.board.free() if distance(hero.at, s) <= effect.amount
                ]
                return gain - _LEAP_COST + max(map(self.landing, [hero.at, *spots]))
        return gain + (max(retreat, stay + self._strike(hero.at)) if both else stay)

    def _strike(self, origin: Hex) -> float:
        """The best attack from a hex."""
        board, best = self.board, 0.0
        for enemy in self.enemies:
            if distance(origin, enemy.at) <= self.longest:
                for card in self.attacks:
                    if reach.can_aim(board, card, origin, enemy):
                        best = max(best, attack_worth(board, self.hero, card, origin, enemy))
        return best

    def _stand(self, spot: Hex) -> float:
        """How good a hex is to end the turn on: out of their reach, and with them in ours."""
        worth, nearest = 0.0, GAPS[-1]
        for enemy, threat in self.threats:
            gap = distance(spot, enemy.at)
            danger = threat[gap]
            if enemy.minion is None:
                nearest = min(nearest, gap)
                if danger and gap > 1 and not self.board.field.in_sight(spot, enemy.at):
                    danger *= _COVER
            worth -= _CAUTION * danger
        return (
            worth + _AMBITION * self.promise[nearest] - _HURRY * max(0, nearest - self.wanted_gap)
        )

    def _threat(self, enemy: Figure) -> list[float]:
        if minion := enemy.minion:
            return [1.5 * minion.damage * (gap <= minion.speed + 1) for gap in GAPS]
        cards = self.board.heroes[enemy.seat].attacks
        armed = min(1, 0.4 + 0.2 * self.view.hands[enemy.seat])
        return [armed * threat for threat in threat_by_distance(cards)]
