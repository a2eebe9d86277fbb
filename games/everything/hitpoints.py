"""HP dice. They are kept highest first."""

from collections.abc import Iterable
from functools import lru_cache

HpDice = tuple[int, ...]
FULL = 6
FACES = range(FULL, 0, -1)


def in_order(dice: Iterable[int]) -> HpDice:
    return tuple(sorted(dice, reverse=True))


@lru_cache(maxsize=4096)
def after_damage(dice: HpDice, damage: int) -> tuple[HpDice, ...]:
    """Every way to take the damage, from best to worst for the character.

    While a die shows no more than the damage left, one such die must go. The rest of the damage
    goes on a single die.

    >>> after_damage((3, 2, 1), 3)
    ((2, 1), (3,))
    """
    if damage >= sum(dice):
        return ((),)
    if not damage:
        return (dice,)
    ways: set[HpDice] = set()
    for index, die in enumerate(dice):
        others = dice[:index] + dice[index + 1 :]
        if die <= damage:
            ways.update(after_damage(others, damage - die))
        elif dice[-1] > damage:
            ways.add(in_order((*others, die - damage)))
    # More dice leave more to heal, and a high lowest die is harder to knock off.
    return tuple(sorted(ways, key=lambda way: (len(way), way[::-1]), reverse=True))


def missing(dice: HpDice) -> int:
    return FULL * len(dice) - sum(dice)


def after_healing(dice: HpDice, amount: int) -> HpDice:
    """Each point goes on the lowest die. Dice that were lost stay lost."""
    for _ in range(min(amount, missing(dice))):
        dice = in_order((*dice[:-1], dice[-1] + 1))
    return dice
