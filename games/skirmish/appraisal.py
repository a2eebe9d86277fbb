"""What cards and positions are worth, in points of life. It reads verbs, so it suits any pack."""

from functools import lru_cache
from math import exp

from games.engine import Seat
from games.skirmish import minions, reach
from games.skirmish.board import Board, Figure
from games.skirmish.field import RADIUS
from games.skirmish.hexes import Hex
from games.skirmish.pack import Card, Effect
from games.skirmish.state import State
from games.skirmish.verbs import USAGE, Verb

GAPS = range(2 * RADIUS + 1)
"""Every distance that there is on the field."""

# For each point of a verb's amount, and each round that it lasts.
_WORTH = {
    Verb.HEAL: 1.0, Verb.DRAW: 1.5, Verb.SACRIFICE: -1.0, Verb.DRAIN: 2.0, Verb.RUSH: 0.1,
    Verb.HURT: 1.0, Verb.PUSH: 0.2, Verb.PULL: 0.2, Verb.SPIN: 0.7, Verb.DISCARD: 1.5,
    Verb.MIGHT: 0.6, Verb.ARMOUR: 0.7, Verb.HASTE: 0.2, Verb.REGENERATE: 0.9, Verb.HIDE: 0.4,
    Verb.WEAKEN: 0.5, Verb.SLOW: 0.2, Verb.POISON: 0.9,
}  # fmt: skip
_CARD_IN_HAND = 1.5
_KNOCKOUT = 8.0
_LIFE_PER_ODDS = 5.0
"""The lead that makes a win e times as likely as a loss."""


def effect_worth(board: Board, user: Figure, effect: Effect) -> float:
    match effect.do:
        case Verb.HEAL:
            return min(effect.amount, board.most_life(user) - user.life)
        case Verb.SACRIFICE if effect.amount >= user.life:
            return -10 * _KNOCKOUT
        case Verb.CLEANSE:
            return sum(0.5 * e.amount * e.rounds for e in user.effects if e.by != user.seat)
        case Verb.SUMMON if effect.minion:
            room = len(board.minions(user.seat)) < minions.MOST_MINIONS
            return room * (1 + 1.5 * effect.minion.damage + 0.3 * effect.minion.life)
        case Verb.RALLY:
            return sum(f.minion.damage for f in board.minions(user.seat) if f.minion)
    return _WORTH.get(effect.do, 0) * (effect.amount or 1) * (effect.rounds or 1)


def effects_worth(board: Board, user: Figure, card: Card) -> float:
    return sum(effect_worth(board, user, effect) for effect in card.effects) if card.effects else 0


def attack_worth(board: Board, hero: Figure, card: Card, origin: Hex, target: Figure) -> float:
    """What an attack gains, less the card that it uses up."""
    worth = 0.0 if card.is_punch else -0.5
    for victim in reach.victims(board, card, origin, target):
        damage = reach.expected_damage(hero, card, origin, victim)
        if victim.minion:
            whole = 1.8 * victim.minion.damage + 0.2
            worth += whole * min(1, damage / victim.life) - 0.4 * damage * (not card.is_punch)
        else:
            worth += damage * (1 + 1 / victim.life) + _KNOCKOUT * (damage >= victim.life)
    return worth + effects_worth(board, hero, card) * (0.3 if target.minion else 1)


@lru_cache(maxsize=1024)
def threat_by_distance(cards: tuple[Card, ...]) -> tuple[float, ...]:
    """The damage to expect from one of these cards, by how far off its player begins the turn."""
    threats = [0.0] * len(GAPS)
    for card in cards:
        damage = max(1, card.formula.average) * (0.3 if card.behind_only else 1)
        for gap in GAPS[: card.reach + reach.STRAIGHT + 1]:
            dash = gap > card.reach + reach.TURNING
            threats[gap] += damage / len(cards) * (0.4 if dash else 1)
    return tuple(threats)


def outlook(state: State, seat: Seat) -> float:
    board = state.board
    if not board.round:
        return 1 / board.field.seats
    odds = {
        figure.seat: exp(_strength(state, figure) / _LIFE_PER_ODDS)
        for figure in board.figures
        if figure.minion is None
    }
    return odds.get(seat, 0) / sum(odds.values())


def _strength(state: State, hero: Figure) -> float:
    board, cards = state.board, state.cards[hero.seat]
    strength = hero.life + _CARD_IN_HAND * min(6, len(cards.hand)) - 2 * cards.dry_turns
    for timed in hero.effects:
        worth = _WORTH[timed.verb] * timed.amount * timed.rounds
        strength += -worth if USAGE[timed.verb].hostile else worth
    for figure in board.minions(hero.seat):
        strength += 1.5 * figure.minion.damage + 0.4 * figure.life if figure.minion else 0
    return strength + (hero.seat == board.current and board.turn.can_attack)
