"""How good a character is, judged from its card alone, so that it works for any pack."""

from collections.abc import Sequence
from functools import lru_cache

from games.everything.aiming import Use
from games.everything.cards import Ability, Character, Effect
from games.everything.field import Field
from games.everything.vocabulary import Aim, Limit, Suit, Trait, Type, Verb, When
from games.everything.worth import Judge, needs_opponent

_EXTRA = Character(
    name="Extra",
    short="Extra",
    art="🎭",
    type=Type.HUMAN,
    dice=(6, 4),
    abilities=(
        Ability(
            name="Shove",
            cost=(Suit.SPADES, Suit.CLUBS),
            effects=(Effect(verb=Verb.DAMAGE, to=Aim.OPPOSITE, amount=4),),
        ),
    ),
)
_REACH = 2
"""What it is worth not to need a foe opposite."""
_SYNERGY = 40
"""What it is worth to need just the suits that the rest of the team does."""
_TRAITS = {
    Trait.MAGIC_WEAKNESS: -1.5, Trait.MAGIC_IMMUNITY: 1, Trait.RESISTANCE: 1, Trait.ARMOUR: 2,
    Trait.SHIELD: 3.5, Trait.EXTRA_ENERGY: 6, Trait.GOES_FIRST: 1,
}  # fmt: skip
# How many times in a game an always-active ability is likely to count.
_OCCASIONS = {
    When.UPKEEP: 3, When.ATTACKED: 0, When.HURT: 1.5, When.ELIMINATED: 0.5,
    When.KILLS: 0.5, When.ANOTHER_FALLS: 1, When.ANOTHER_HEALS: 0.7,
}  # fmt: skip


def _in_rehearsal(card: Character, ability: Ability) -> float:
    """What the ability is worth half way through a game among ordinary characters."""
    field = Field.empty()
    for side, space in ((0, 1), (0, 3), (0, 5), (1, 1), (1, 2), (1, 3), (1, 4)):
        field.enter(_EXTRA, side, space)
    actor = field.enter(card, 0, 2)
    use = Use(actor, ability.name, 0, field.opposite(actor), legacy=1)
    return Judge(field, 4).ability(use, ability.effects)


@lru_cache(maxsize=1024)
def punch(card: Character) -> float:
    """What one use of its first ability is worth."""
    first = card.abilities[0]
    return _in_rehearsal(card, first) if first.activated else 0


@lru_cache(maxsize=1024)
def rating(card: Character) -> float:
    """Its HP, and what its abilities should add over a game."""
    value, best = float(card.hp), 0.0
    for ability in card.abilities:
        if ability.trait:
            value += _TRAITS[ability.trait]
        elif ability.when:
            value += _OCCASIONS[ability.when] * _in_rehearsal(card, ability)
        else:
            cards_spent = min(8, len(ability.cost) * (1 if ability.once is Limit.GAME else 4))
            best = max(best, cards_spent * (_in_rehearsal(card, ability) / len(ability.cost) - 1.5))
    return value + 0.3 * best + _REACH * (not needs_opponent(card))


def best_pick(pile: Sequence[Character], team: Sequence[Character]) -> Character:
    """The best of a pile, leaning towards the suits that the team already needs."""
    suits = [suit for card in team for suit in card.abilities[0].cost]

    def appeal(card: Character) -> float:
        cost = card.abilities[0].cost
        shared = sum(suits.count(suit) for suit in cost) / (len(cost) * len(suits) or 1)
        return rating(card) + _SYNERGY * shared

    return max(pile, key=appeal)
