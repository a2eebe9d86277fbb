"""Characters and specials as a game holds them, and what each special's verb means."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from games.engine import Keyword


class Colour(Keyword):
    """Decoration only: no rule reads it."""

    RED = auto()
    ORANGE = auto()
    YELLOW = auto()
    GREEN = auto()
    TEAL = auto()
    BLUE = auto()
    PURPLE = auto()
    PINK = auto()
    BROWN = auto()
    GREY = auto()


class Verb(Keyword):
    RALLY = auto()
    REROLL = auto()
    WEAKEN = auto()
    GUARD = auto()
    STRIKE = auto()
    CHARM = auto()
    RAID = auto()
    REVIVE = auto()
    STUN = auto()
    HAMPER = auto()
    TRIP = auto()
    MARK = auto()
    BOMB = auto()


class Use(Enum):
    """Where a special goes when it is used."""

    AT_ONCE = auto()
    LASTING = auto()
    """Beside its user's line-up, until it runs out."""
    PIN = auto()
    """On an opposing card, which can't leave its lane until the special has acted."""


@dataclass(frozen=True, slots=True)
class Meaning:
    use: Use
    text: str
    """`{n}` is the special's amount, if the verb takes one."""
    tag: str = ""
    """A word or two for the board, while it is in play."""

    @property
    def takes_amount(self) -> bool:
        return "{n}" in self.text


MEANINGS = {
    Verb.RALLY: Meaning(Use.LASTING, "Your cards have +{n} attack this round.", "+{n} attack"),
    Verb.REROLL: Meaning(Use.LASTING, "Each of your misses this round rolls once more.", "Reroll"),
    Verb.WEAKEN: Meaning(
        Use.LASTING, "Opposing cards have −{n} defence this round.", "Foes −{n} defence"
    ),
    Verb.GUARD: Meaning(
        Use.LASTING, "Your cards have +{n} defence until your next round.", "+{n} defence"
    ),
    Verb.STRIKE: Meaning(Use.AT_ONCE, "An opposing card must defend at −{n} or be defeated."),
    Verb.CHARM: Meaning(Use.AT_ONCE, "An opposing card must defend at −{n} or be captured."),
    Verb.RAID: Meaning(Use.AT_ONCE, "Your opponent discards a character from hand at random."),
    Verb.REVIVE: Meaning(Use.AT_ONCE, "Take any character from the discard pile into your hand."),
    Verb.STUN: Meaning(Use.PIN, "Pin an opposing card. It sits out its next attack.", "Stunned"),
    Verb.HAMPER: Meaning(
        Use.PIN, "Pin an opposing card. Its next attack is at −{n}.", "−{n} attack"
    ),
    Verb.TRIP: Meaning(Use.PIN, "Pin an opposing card. Its next attack is a hotbox.", "Will trip"),
    Verb.MARK: Meaning(
        Use.PIN, "Pin an opposing card. Its next defence roll is at −{n}.", "−{n} defence"
    ),
    Verb.BOMB: Meaning(
        Use.PIN,
        "Pin an opposing card. After its side next attacks, it must defend at −{n} or be defeated.",
        "Bomb",
    ),
}


class Character(NamedTuple):
    name: str
    art: str
    colour: Colour
    attack: int
    defence: int
    partner: str = ""
    """The other half of its Dynamic Duo."""
    partner_art: str = ""


class Special(NamedTuple):
    name: str
    art: str
    verb: Verb
    amount: int = 0

    @property
    def use(self) -> Use:
        return MEANINGS[self.verb].use

    @property
    def text(self) -> str:
        return MEANINGS[self.verb].text.format(n=self.amount)

    @property
    def tag(self) -> str:
        return MEANINGS[self.verb].tag.format(n=self.amount)
