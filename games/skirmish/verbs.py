"""The verbs that cards are written in: what each needs, where it may stand, and how it reads."""

from typing import NamedTuple

from games.engine import Keyword


class Kind(Keyword):
    ATTACK = "attack"
    BUFF = "buff"
    COUNTER = "counter"


class Verb(Keyword):
    HEAL = "heal"
    DRAW = "draw"
    SACRIFICE = "sacrifice"
    CLEANSE = "cleanse"
    LEAP = "leap"
    SUMMON = "summon"
    RALLY = "rally"
    DRAIN = "drain"
    RUSH = "rush"
    BLOCK = "block"
    DODGE = "dodge"
    HURT = "hurt"
    PUSH = "push"
    PULL = "pull"
    SPIN = "spin"
    DISCARD = "discard"
    MIGHT = "might"
    ARMOUR = "armour"
    HASTE = "haste"
    REGENERATE = "regenerate"
    HIDE = "hide"
    WEAKEN = "weaken"
    SLOW = "slow"
    POISON = "poison"


class Usage(NamedTuple):
    text: str
    """The sentence on the card, where `n` is the amount."""
    most: int = 0
    """The largest amount allowed, or 0 if it takes none."""
    kinds: tuple[Kind, ...] = tuple(Kind)
    hostile: bool = False
    """Whether it befalls the other figure rather than the card's player."""
    lasts_as: str = ""
    """What a figure under it is said to have or be, if it is timed."""


_FIGHTING = (Kind.ATTACK, Kind.COUNTER)


def _hostile(text: str, most: int = 0, lasts_as: str = "") -> Usage:
    return Usage(text, most, _FIGHTING, True, lasts_as)


USAGE = {
    Verb.HEAL: Usage("Heal {n}", 20),
    Verb.DRAW: Usage("Draw {n:card}", 3),
    Verb.SACRIFICE: Usage("Lose {n} life", 10),
    Verb.CLEANSE: Usage("End the effects that others put on you"),
    Verb.LEAP: Usage("Leap to any free hex within {n}", 3),
    Verb.SUMMON: Usage("Summon {minion}"),
    Verb.RALLY: Usage("Your minions act now, as well as at the end of your turn"),
    Verb.DRAIN: Usage("Heal as much life as it took", kinds=(Kind.ATTACK,)),
    Verb.RUSH: Usage("Run up to {n} towards them", 5, _FIGHTING),
    Verb.BLOCK: Usage("Take {n} less damage", 20, (Kind.COUNTER,)),
    Verb.DODGE: Usage("Take no damage", kinds=(Kind.COUNTER,)),
    Verb.HURT: Usage("Deal {n} damage back", 10, (Kind.COUNTER,), hostile=True),
    Verb.PUSH: _hostile("Push them up to {n} away", 5),
    Verb.PULL: _hostile("Pull them up to {n} closer", 5),
    Verb.SPIN: _hostile("Turn their back to you"),
    Verb.DISCARD: _hostile("They discard {n:card} at random", 3),
    Verb.MIGHT: Usage("Your attack cards deal {n} more", 5, lasts_as="might"),
    Verb.ARMOUR: Usage("Attacks deal {n} less to you", 5, lasts_as="armour"),
    Verb.HASTE: Usage("You move {n} further", 2, lasts_as="haste"),
    Verb.REGENERATE: Usage("Heal {n} at the end of your turn", 5, lasts_as="regeneration"),
    Verb.HIDE: Usage("You can be aimed at only from next to you", lasts_as="hidden"),
    Verb.WEAKEN: _hostile("Their attack cards deal {n} less", 5, "weakness"),
    Verb.SLOW: _hostile("They move {n} less", 3, "slow"),
    Verb.POISON: _hostile("They lose {n} life at the end of their turn", 5, "poison"),
}
