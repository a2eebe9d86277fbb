"""Everything that the whole table can see."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine import Seat
from games.skirmish.field import Field
from games.skirmish.hexes import Facing, Hex, ahead, bearing, distance
from games.skirmish.pack import Hero, Minion
from games.skirmish.verbs import Verb


class Timed(NamedTuple):
    verb: Verb
    amount: int
    rounds: int
    by: Seat
    """It counts down at the start of this seat's turns."""


@dataclass(slots=True)
class Figure:
    """A hero or a minion, on the field."""

    seat: Seat
    at: Hex
    life: int
    facing: Facing = 0
    minion: Minion | None = None
    letter: str = ""
    """What tells a minion from the others."""
    effects: tuple[Timed, ...] = ()
    trail: tuple[Hex, ...] = ()
    """Where it has just been, for the picture."""
    change: int = 0
    """The life that it has just gained or lost, for the picture."""

    def copy(self) -> "Figure":
        return Figure(
            self.seat, self.at, self.life, self.facing, self.minion, self.letter, self.effects,
            self.trail, self.change,
        )  # fmt: skip

    def level(self, verb: Verb) -> int:
        """The sum of its timed effects of one sort."""
        return sum(e.amount for e in self.effects if e.verb is verb) if self.effects else 0

    def pace(self, base: int) -> int:
        """How far it goes on a move that is normally `base` hexes."""
        return max(0, base + min(2, self.level(Verb.HASTE)) - self.level(Verb.SLOW))

    def has_back_to(self, spot: Hex) -> bool:
        return self.minion is None and ahead(spot - self.at, self.facing) < 0

    def go(self, *path: Hex) -> None:
        self.trail = (*(self.trail or (self.at,)), *path)
        self.at = path[-1]


class Blow(NamedTuple):
    """The latest attack."""

    by: Seat
    card: str
    drawn: tuple[int, ...]
    """Its X cards."""
    dealt: int | None = None
    """The damage done in all, once every target has answered."""
    counters: tuple[str, ...] = ()


class Turn(NamedTuple):
    """What is left of the action phase. A buff uses an action without saying which."""

    actions: int = 2
    moved: bool = False
    attacked: bool = False
    may_turn: bool = False
    """Whether the move just made may still end with a turn."""

    @property
    def can_move(self) -> bool:
        return self.actions > 0 and not self.moved

    @property
    def can_attack(self) -> bool:
        return self.actions > 0 and not self.attacked


@dataclass(slots=True)
class Board:
    field: Field
    first: Seat
    current: Seat
    heroes: dict[Seat, Hero]
    figures: list[Figure]
    round: int = 0
    """0 while heroes are being chosen."""
    turn: Turn = Turn()  # noqa: RUF009 (a named tuple is immutable)
    graves: tuple[tuple[Figure, ...], ...] = ()
    """The fallen heroes, earliest first, with those who fell together in one group."""
    blow: Blow | None = None
    shots: tuple[tuple[Hex, Hex], ...] = ()
    """Where blows have just come from and gone, for the picture."""

    def copy(self) -> "Board":
        return Board(
            self.field, self.first, self.current, dict(self.heroes),
            [figure.copy() for figure in self.figures],
            self.round, self.turn, self.graves, self.blow, self.shots,
        )  # fmt: skip

    def standing(self, seat: Seat) -> Figure | None:
        """The seat's hero, if it is on the field."""
        for figure in self.figures:
            if figure.seat == seat and figure.minion is None:
                return figure
        return None

    def hero(self, seat: Seat) -> Figure:
        figure = self.standing(seat)
        assert figure is not None
        return figure

    def figure_at(self, spot: Hex) -> Figure:
        return next(figure for figure in self.figures if figure.at == spot)

    def enemies(self, seat: Seat) -> list[Figure]:
        return [figure for figure in self.figures if figure.seat != seat and figure.life > 0]

    def rivals(self, seat: Seat) -> list[Figure]:
        """The enemy heroes."""
        return [figure for figure in self.enemies(seat) if figure.minion is None]

    def minions(self, seat: Seat) -> list[Figure]:
        return [figure for figure in self.figures if figure.seat == seat and figure.minion]

    def free(self) -> frozenset[Hex]:
        return self.field.ground.difference([figure.at for figure in self.figures])

    def wary_facing(self, seat: Seat, spot: Hex) -> Facing:
        """Towards the nearest enemy hero: how a hero stands unless told otherwise."""
        nearest = min(
            (rival.at for rival in self.rivals(seat)), key=lambda at: distance(spot, at), default=0
        )
        return bearing(nearest - spot)

    def name_of(self, figure: Figure) -> str:
        if figure.minion:
            return f"{figure.minion.name} {figure.letter}"
        return self.heroes[figure.seat].name

    def most_life(self, figure: Figure) -> int:
        return (figure.minion or self.heroes[figure.seat]).life
