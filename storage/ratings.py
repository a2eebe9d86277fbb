"""How a result changes its players' standings. Skill is rated by openskill's Plackett-Luce."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from openskill.models import PlackettLuce

from games.engine.levels import LEVELS, Level

PROVISIONAL_GAMES = 5
"""A rating is provisional until it rests on this many games."""
FORM_GAMES = 5

_MODEL = PlackettLuce()
_BELOW_ANY_RATING = -1_000_000


class Outcome(StrEnum):
    WIN = "W"
    DRAW = "D"
    LOSS = "L"

    @classmethod
    def of(cls, place: int, places: Sequence[int]) -> "Outcome":
        if place != 1:
            return cls.LOSS
        return cls.WIN if places.count(1) == 1 else cls.DRAW


@dataclass(frozen=True, slots=True)
class Placing:
    """How one seat finished."""

    player: int | None
    level: Level | None
    """A computer's."""
    place: int


@dataclass(frozen=True, slots=True)
class Standing:
    """One player on one ladder. All but the last two fields are about games between people."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    wins: int = 0
    draws: int = 0
    form: str = ""
    """The last few outcomes, oldest first."""
    streak: int = 0
    best_streak: int = 0
    computer_games: int = 0
    beaten: Mapping[Level, int] = field(default_factory=dict)
    """Wins over computers, by the strongest at the table."""

    @property
    def rating(self) -> int:
        """A cautious estimate, scaled so that a newcomer has 1,000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    @property
    def computer_wins(self) -> int:
        return sum(self.beaten.values())

    @property
    def merit(self) -> int:
        """What ranks go by. Those who have played only computers follow all who have a rating."""
        return self.rating if self.games else _BELOW_ANY_RATING + self.computer_wins


def after(before: Mapping[int, Standing], placings: Sequence[Placing]) -> dict[int, Standing]:
    """The standings of a game's people once it is counted. Newcomers may be left out of `before`.

    People are rated against each other alone, wherever computers came. Equal places are a tie.
    """
    places = [seat.place for seat in placings]
    people = {seat.player: seat.place for seat in placings if seat.player is not None}
    olds = [before.get(player, Standing()) for player in people]
    outcomes = [Outcome.of(place, places) for place in people.values()]
    if len(people) == 1:
        strongest = max((seat.level for seat in placings if seat.level), key=LEVELS.index)
        return dict.fromkeys(people, _against_computers(olds[0], outcomes[0], strongest))
    teams = [[_MODEL.rating(old.mu, old.sigma)] for old in olds]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in people.values()])
    return {
        player: _against_people(old, outcome, skill.mu, skill.sigma)
        for player, old, outcome, (skill,) in zip(people, olds, outcomes, rated, strict=True)
    }


def _against_people(old: Standing, outcome: Outcome, mu: float, sigma: float) -> Standing:
    streak = old.streak + 1 if outcome is Outcome.WIN else 0
    return replace(
        old,
        mu=mu,
        sigma=sigma,
        games=old.games + 1,
        wins=old.wins + (outcome is Outcome.WIN),
        draws=old.draws + (outcome is Outcome.DRAW),
        form=(old.form + outcome)[-FORM_GAMES:],
        streak=streak,
        best_streak=max(streak, old.best_streak),
    )


def _against_computers(old: Standing, outcome: Outcome, level: Level) -> Standing:
    won = {level: old.beaten.get(level, 0) + 1} if outcome is Outcome.WIN else {}
    return replace(old, computer_games=old.computer_games + 1, beaten={**old.beaten, **won})
