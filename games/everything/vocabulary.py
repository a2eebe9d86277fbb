"""The words that cards are written in."""

from typing import Self

from games.engine import Keyword
from games.engine.spelling import squash

SPACES = 6
ROUNDS = 10
TEAM_SIZE = 6
MOST_IN_PLAY = 5


class Suit(Keyword):
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    SPADES = "spades"
    CLUBS = "clubs"

    @property
    def emoji(self) -> str:
        return _EMOJI[self]

    @property
    def sign(self) -> str:
        """For messages, where the black suits' emoji would be lost on a dark theme."""
        return _SIGNS[self]

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        word = squash(str(value)).removesuffix("s") + "s"
        return next(
            (suit for suit in cls if word == suit or value in (suit.emoji, suit.sign)), None
        )


SUITS = tuple(Suit)
_EMOJI = dict(zip(SUITS, "♥♦♠♣", strict=True))
_SIGNS = dict(zip(SUITS, "♥♦♤♧", strict=True))


class Type(Keyword):
    HUMAN = "Human"
    CARTOON = "Cartoon"
    MACHINE = "Machine"
    OTHER = "Other"


class Token(Keyword):
    BOOST = "boost"
    ACID = "acid"
    SPEED = "speed"
    BLOB = "blob"
    WEB = "web"
    COUNTER = "counter strike"
    RESISTANCE = "resistance"
    TARGET = "target"
    RAGE = "rage"
    CHAIN = "chain"
    BAT = "bat"
    MARKED = "marked"
    WARP_CORE = "warp core"
    MINE = "mine"


LASTING = (Token.BOOST, Token.ACID, Token.SPEED, Token.BLOB)
"""Upkeep leaves these. Every other token is a timer."""
POWERED = (Token.RAGE, Token.CHAIN, Token.BAT, Token.MARKED, Token.WARP_CORE, Token.MINE)
"""The card that places these says how much damage they do."""
COUNTER_DAMAGE = 2
TARGET_DAMAGE = 3


class Verb(Keyword):
    DAMAGE = "damage"
    CHARGE = "charge"
    HEAL = "heal"
    ADD_DIE = "add die"
    BOOST = "boost"
    INHERIT = "inherit"
    PLACE = "place"
    STEAL = "steal"
    REMOVE = "remove"
    MOVE = "move"
    SWAP = "swap"
    CHANGE_SIDES = "change sides"
    DRAW = "draw"
    COPY = "copy"
    BORROW = "borrow"
    SUMMON = "summon"
    REDIRECT = "redirect"


class Aim(Keyword):
    SELF = "self"
    OPPOSITE = "opposite"
    DIAGONALS = "diagonals"
    FRONT_THREE = "front three"
    ANY_FOE = "any foe"
    RANDOM_FOE = "random foe"
    WEAKEST_FOE = "weakest foe"
    STRONGEST_FOE = "strongest foe"
    ALL_FOES = "all foes"
    NEIGHBOURS = "neighbours"
    ANY_ALLY = "any ally"
    ALL_ALLIES = "all allies"
    ANYONE = "anyone"
    EVERYONE_ELSE = "everyone else"
    ATTACKER = "attacker"
    SAME = "same"


COUNTED = (Aim.ANY_FOE, Aim.ANY_ALLY, Aim.ANYONE, Aim.RANDOM_FOE)
"""These take `count` of the characters in reach."""
NARROWED = (*COUNTED, Aim.WEAKEST_FOE, Aim.STRONGEST_FOE)
"""These may have more characters in reach than they affect."""


class Plus(Keyword):
    """Something to count and add to damage."""

    OWN_BOOSTS = "own boosts"
    THEIR_BOOSTS = "their boosts"
    THEIR_DICE = "their dice"
    OPEN_SPACES = "open spaces"


class When(Keyword):
    UPKEEP = "upkeep"
    ATTACKED = "attacked"
    HURT = "hurt"
    ELIMINATED = "eliminated"
    KILLS = "kills"
    ANOTHER_FALLS = "another falls"
    ANOTHER_HEALS = "another heals"


class Trait(Keyword):
    MAGIC_WEAKNESS = "magic weakness"
    MAGIC_IMMUNITY = "magic immunity"
    RESISTANCE = "resistance"
    ARMOUR = "armour"
    SHIELD = "shield"
    EXTRA_ENERGY = "extra energy"
    GOES_FIRST = "goes first"


class Limit(Keyword):
    TURN = "turn"
    GAME = "game"


class Icon(Keyword):
    ATTACK = "attack"
    BOOST = "boost"
    WEB = "web"
    HEAL = "heal"
    COUNTER = "counter strike"
    RESISTANCE = "resistance"
    TARGET = "target"
    HUNT = "move boost attack"
