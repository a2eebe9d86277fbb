"""A game of Hotbox between two rounds, or paused in one."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from games.engine import Dice, Seat
from games.hotbox.cards import Character, Special, Verb

T = TypeVar("T")

LANES = range(5)
HAND_SIZE = 15
LAST_ROUND = 100
MOST_CHANGES = 15
"""To one line-up. Five reach any other, and a limit stops a player from stalling for ever."""

Lineup = tuple[Character | None, ...]
Team = tuple[Character, ...]
EMPTY = (None,) * len(LANES)


def with_lane(lanes: tuple[T, ...], lane: int, value: T) -> tuple[T, ...]:
    return (*lanes[:lane], value, *lanes[lane + 1 :])


class Row(NamedTuple):
    """One player's half of the battlefield. All of it is public."""

    cards: Lineup = EMPTY
    pins: tuple[Special | None, ...] = EMPTY
    lasting: tuple[Special, ...] = ()
    fallen: Lineup = EMPTY
    """Who was lost from each lane since the player last lined up."""

    def pinned_by(self, lane: int, verb: Verb) -> bool:
        pin = self.pins[lane]
        return pin is not None and pin.verb is verb

    def lined_up(self, cards: Lineup) -> "Row":
        return Row(cards, self.pins, self.lasting)


class Roll(NamedTuple):
    first: int
    second: int
    score: int
    """What it had to equal or stay under."""

    @property
    def total(self) -> int:
        return self.first + self.second

    @property
    def double(self) -> bool:
        return self.first == self.second

    @property
    def snake_eyes(self) -> bool:
        return self.total == 2

    @property
    def hotbox(self) -> bool:
        return self.total == 12

    @property
    def succeeds(self) -> bool:
        total = self.first + self.second
        return total != 12 and (total <= self.score or self.first == self.second)


class Outcome(StrEnum):
    STUNNED = auto()
    MISSED = auto()
    HIT = auto()
    """And no defence has been rolled: snake eyes came between."""
    BLOCKED = auto()
    DEFEATED = auto()
    CAPTURED = auto()
    SURVIVED = auto()
    """The attacker defended against its own hotbox."""
    BACKFIRED = auto()
    """The attacker fell to its own hotbox."""


class Clash(NamedTuple):
    """What happened in one lane."""

    attacker: Character
    defender: Character
    outcome: Outcome
    attack: Roll | None = None
    defence: Roll | None = None

    @property
    def defending(self) -> Character:
        """Who made the defence roll."""
        own_attack = self.outcome in (Outcome.SURVIVED, Outcome.BACKFIRED)
        return self.attacker if own_attack else self.defender


class Report(NamedTuple):
    """The latest attack, lane by lane."""

    seat: Seat
    clashes: tuple[Clash | None, ...] = EMPTY


class Stage(StrEnum):
    """Each is also the kind of the ask that is made in it."""

    PLACE = auto()
    ATTACK = auto()
    REGROUP = auto()


@dataclass(slots=True)
class State:
    dice: Dice
    teams: list[Team]
    """Each player's characters, in hand or in a lane, in order of name."""
    rows: list[Row]
    specials: list[tuple[Special, ...]]
    """Those that each player has kept, the newest last."""
    pile: tuple[Special, ...]
    undealt: Team = ()
    discards: Team = ()
    spent: tuple[Special, ...] = ()
    shown: frozenset[str] = frozenset()
    """The characters that have been face up, whose owners both players therefore know."""
    initiative: tuple[tuple[int, int], ...] = ()
    round: int = 0
    current: Seat = 0
    stage: Stage = Stage.PLACE
    draft: Lineup | None = None
    """The line-up that the current player is arranging, which only they can see."""
    changes: int = 0
    report: Report | None = None

    def copy(self) -> "State":
        return replace(
            self,
            dice=self.dice.copy(),
            teams=self.teams.copy(),
            rows=self.rows.copy(),
            specials=self.specials.copy(),
        )

    def hand(self, seat: Seat) -> list[Character]:
        fielded = self.rows[seat].cards
        return [card for card in self.teams[seat] if card not in fielded]
