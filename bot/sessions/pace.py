"""How long everything takes, in seconds."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.engine import Timing
from storage.records import Pace

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@dataclass(frozen=True, slots=True)
class Allowances:
    decide: Mapping[Timing, float]
    remind: float
    """The silence after which a player is mentioned."""
    idle_lobby: float
    idle_game: float
    """For a table that has no decision clock running: one person's, or a paused one."""


_RACE = 5

ALLOWANCES = {
    Pace.LIVE: Allowances(
        decide={
            Timing.TURN: MINUTE,
            Timing.SETUP: 3 * MINUTE,
            Timing.REACTION: MINUTE,
            Timing.BRIEF: 12,
            Timing.WINDOW: 10,
            Timing.RACE: _RACE,
        },
        remind=20,
        idle_lobby=30 * MINUTE,
        idle_game=2 * HOUR,
    ),
    Pace.SLOW: Allowances(
        decide={
            Timing.TURN: DAY,
            Timing.SETUP: 2 * DAY,
            Timing.REACTION: DAY,
            Timing.BRIEF: MINUTE,
            Timing.WINDOW: 0,
            Timing.RACE: _RACE,
        },
        remind=0,
        idle_lobby=2 * DAY,
        idle_game=7 * DAY,
    ),
}

# A computer takes as long with one option as with ten, so that its pause says nothing.
COMPUTER_TURN = 1.6
COMPUTER_FOLLOW_UP = 0.8
COMPUTER_REFLEX = (1.8, 4.2)
"""The range of its time to press in a race or to make a call, with Discord's own lag in mind."""
ROOM_FOR_CALLS = 3
"""How much longer it takes over a move that would end a person's chance to call."""

FALSE_CALL = 3
"""How long a false call stops its caller from calling on others."""
REMATCH = DAY
"""How long an ended table is kept."""
