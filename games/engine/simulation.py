"""Many games between computer players."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from games.engine.dice import Dice
from games.engine.game import AnyGame
from games.engine.match import AnyMatch
from games.engine.options import Options
from games.engine.playout import Agent, play_out
from games.engine.rules import Occasion


@dataclass(frozen=True, slots=True)
class Outcome:
    decisions: int
    leaders: tuple[int, ...]
    """The agents in first place, by their position in the list given."""


def simulate(
    game: AnyGame,
    options: Options,
    agents: Sequence[Agent],
    games: int,
    seed: int,
    watch: Callable[[int, AnyMatch], None] | None = None,
) -> Iterator[Outcome]:
    """Play `games` games. Each deal is played once with the agents in each rotation of seats.

    `watch` is given the game's number and its match as it begins and after every turn.
    """
    seeds, count = Dice(seed), len(agents)
    deal = seeds
    for number in range(games):
        shift = number % count
        if shift == 0:
            deal = seeds.split()
        order = [(seat + shift) % count for seat in range(count)]
        seated = [agents[index] for index in order]
        match, dice = game.start(options, Occasion(count), deal.copy()), seeds.split()
        decisions = 0
        while watch and match.result is None:
            watch(number, match)
            turn = match.turns
            while match.turns == turn and match.result is None:
                decisions += play_out(match, seated, dice, limit=1)
        decisions += play_out(match, seated, dice)
        if match.result is None:
            raise RuntimeError(f"game {number} of seed {seed} doesn't end")
        if watch:
            watch(number, match)
        yield Outcome(decisions, tuple(order[seat] for seat in match.result.leaders))
