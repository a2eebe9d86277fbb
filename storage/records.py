"""What is kept about a table besides its match: who sits there, its options and its clocks."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from games.engine import Picks
from games.engine.levels import Level


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"
    """Ended with no result."""


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    account: str
    """Their account name, for pictures that can't write `name`."""


@dataclass(slots=True)
class SeatRecord:
    person: Person | None
    """None for a computer."""
    level: Level = "normal"
    """How the computer plays the seat, when it does."""
    invited: bool = False
    """Seated by someone else's Rematch, and not heard from since."""
    away: bool = False
    time_outs: int = 0
    """How many in a row."""
    turns: int = 0
    turns_away: int = 0
    orders: tuple[str, ...] = ()
    whispers: tuple[str, ...] = ()
    """What this seat alone has been told since its last turn."""
    wants_to_stop_until: float = 0

    @property
    def present(self) -> bool:
        """Whether a person is playing the seat now."""
        return self.person is not None and not self.away


@dataclass(frozen=True, slots=True)
class Wait:
    """The clock on one open question."""

    opened: float
    due: float | None
    """When the table answers by itself: for a computer, or because time is up."""
    remind: float | None = None
    picked: Picks = ()
    """The picks so far towards several-of-many, or a call waiting out a head start."""


@dataclass(frozen=True, slots=True)
class RatingChange:
    user: int
    before: int
    after: int


@dataclass(slots=True)
class TableRecord:
    guild: int
    channel: int
    parent: int | None
    game: str
    options: dict[str, Any]
    pace: Pace
    host: int
    seats: list[SeatRecord]
    active_at: float
    """When a person last did something here, or when it ended."""
    id: int = 0
    revision: int = 0
    message: int | None = None
    phase: Phase = Phase.LOBBY
    packs: tuple[str, ...] = ()
    """The chosen card packs, unless they are the built-in one alone."""
    rematches: int = 0
    waits: dict[int, Wait] = field(default_factory=dict)
    recent: tuple[str, ...] = ()
    """The last few public events, worded, with marks for the names."""
    paused_at: float | None = None
    notice: str = ""
    """Why it is paused or closed, or how it was decided."""
    places: tuple[int, ...] = ()
    changes: tuple[RatingChange, ...] = ()

    @property
    def open(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person]

    def seat_of(self, user: int) -> int | None:
        seats = enumerate(self.seats)
        return next((i for i, seat in seats if seat.person and seat.person.id == user), None)

    def copy(self) -> "TableRecord":
        return replace(self, seats=[replace(seat) for seat in self.seats], waits=dict(self.waits))

    def delay_clocks(self, seconds: float) -> None:
        """Give back time during which nobody could play."""

        def later(moment: float | None) -> float | None:
            return None if moment is None else moment + seconds

        self.active_at += seconds
        self.paused_at = later(self.paused_at)
        self.waits = {
            question: Wait(wait.opened + seconds, later(wait.due), later(wait.remind), wait.picked)
            for question, wait in self.waits.items()
        }
