"""Where a hero can go, whom a card can hit, and for how much."""

from games.skirmish.board import Board, Figure
from games.skirmish.hexes import STEPS, Hex, distance
from games.skirmish.pack import Area, Card
from games.skirmish.verbs import Verb

STRAIGHT = 3
TURNING = 2


def destinations(board: Board, hero: Figure) -> list[Hex]:
    free, found = board.free(), []
    straight, turning = hero.pace(STRAIGHT), hero.pace(TURNING)
    for facing, step in enumerate(STEPS):
        spot = hero.at
        for _ in range(straight if facing == hero.facing else turning):
            spot += step
            if spot not in free:
                break
            found.append(spot)
    return found


def is_dash(hero: Figure, spot: Hex) -> bool:
    """Whether a destination is so far that the hero must keep its facing."""
    return distance(hero.at, spot) > hero.pace(TURNING)


def can_aim(board: Board, card: Card, origin: Hex, target: Figure) -> bool:
    gap = distance(origin, target.at)
    if gap > card.reach or (card.behind_only and not target.has_back_to(origin)):
        return False
    return gap == 1 or (not target.level(Verb.HIDE) and board.field.in_sight(origin, target.at))


def victims(board: Board, card: Card, origin: Hex, target: Figure) -> list[Figure]:
    """Everyone hit when the current seat aims a card at `target`, who comes first."""
    if card.area is Area.ONE:
        return [target]
    others = [figure for figure in board.enemies(board.current) if figure is not target]
    if card.area is Area.SPLASH:
        return [target, *(figure for figure in others if distance(figure.at, target.at) == 1)]
    return [target, *(figure for figure in others if can_aim(board, card, origin, figure))]


def modifier(attacker: Figure, card: Card, origin: Hex, target: Figure) -> int:
    """What is added to the card's formula."""
    if card.is_punch:
        return 0
    bonus = card.behind_bonus if card.behind_bonus and target.has_back_to(origin) else 0
    return bonus + attacker.level(Verb.MIGHT) - attacker.level(Verb.WEAKEN)


def damage_to(target: Figure, formula_total: int) -> int:
    """A formula deals at least 1. Only an ability of the target's can make that 0."""
    return max(0, max(1, formula_total) - target.level(Verb.ARMOUR))


def expected_damage(attacker: Figure, card: Card, origin: Hex, target: Figure) -> float:
    total = card.formula.average + modifier(attacker, card, origin, target)
    return max(0, max(1, total) - target.level(Verb.ARMOUR))


def after_counter(card: Card, damage: int) -> int:
    for effect in card.effects:
        if effect.do is Verb.DODGE:
            return 0
        if effect.do is Verb.BLOCK:
            damage = max(0, damage - effect.amount)
    return damage
